//! Carries a stack export across hops.
//!
//! Only the names and the shapes that a rule changes are edited, and every other byte stays.
//! Nothing here decrypts a secret, and nothing that it returns but the new text holds a value.

mod carry;
mod delta;
pub(crate) mod export;
mod json;

use std::collections::HashSet;

use underpin_edit::{Error, Span};
use underpin_interface::Version;

use self::carry::{Carrier, MAX_DEPTH, Step};
use self::export::{Export, Resource};
use self::json::{Layout, Object, Splices};
use crate::Token;
use crate::rules::{Fate, Kind, Member, Property, Rules, Side};

pub struct Migration<'r> {
    /// `None` where nothing has to change.
    pub text: Option<String>,
    /// All of the export's, in its order.
    pub resources: Vec<Carried<'r>>,
}

pub struct Carried<'r> {
    pub urn: String,
    /// Its URN in the original.
    pub span: Span,
    /// Its type after the last hop.
    pub token: Token,
    /// What the hops say of its type.
    pub fates: Vec<&'r Fate>,
    pub sites: Vec<Site<'r>>,
}

/// A property of one resource that a rule is about.
pub struct Site<'r> {
    pub rules: &'r Rules,
    pub side: Side,
    pub status: Status,
    path: Vec<Step<'r>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// It has its new name and shape in the copy.
    Carried { is_empty: bool },
    /// It should have been carried, and stays as it is.
    Left(Obstacle),
    /// An input that is set, and that the new version no longer takes as it is.
    Changed,
    /// An input that may get its value from elsewhere than the program, or that must now have one.
    Unset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Secret,
    SeveralItems,
    NameTaken,
    RawState,
}

pub fn migrate<'r>(text: &str, hops: &[&'r Rules]) -> Result<Migration<'r>, Error> {
    carry(text, &Export::read(text)?, hops)
}

pub(crate) fn carry<'r>(
    text: &str,
    export: &Export,
    hops: &[&'r Rules],
) -> Result<Migration<'r>, Error> {
    let start = |resource: &Resource| {
        let urn = resource.fields.get("urn").unwrap_or(text);
        Carried {
            urn: resource.urn.to_string(),
            span: Span::of(urn, text),
            token: Token::new(&*resource.token),
            fates: Vec::new(),
            sites: Vec::new(),
        }
    };
    let mut resources: Vec<_> = export.resources.iter().map(start).collect();
    let mut carried: Option<String> = None;
    for rules in hops {
        let next = match &carried {
            None => hop(text, export, rules, &mut resources)?,
            Some(text) => hop(text, &Export::read(text)?, rules, &mut resources)?,
        };
        carried = next.or(carried);
    }
    Ok(Migration {
        text: carried.filter(|it| it != text),
        resources,
    })
}

fn hop<'r>(
    text: &str,
    export: &Export,
    rules: &'r Rules,
    found: &mut [Carried<'r>],
) -> Result<Option<String>, Error> {
    let (layout, mut splices) = (Layout::of(text), Splices::default());
    for (resource, carried) in export.resources.iter().zip(found) {
        let key = (Kind::Resource, carried.token.clone());
        let Some(((_, token), member)) = rules.members.get_key_value(&key) else {
            continue;
        };
        // The engine configures a provider anew, and needs the old one as it was to delete with it.
        if token.is_provider() || has_arrived(resource.version.as_ref(), rules) {
            continue;
        }
        let is_later = resource.version.as_ref().is_some_and(|it| *it > rules.from);
        let is_between = is_later && rules.from != Version::default() && rules.from < rules.to;
        for (field, side) in [("inputs", Side::Input), ("outputs", Side::Output)] {
            let mut carrier = Carrier {
                layout: &layout,
                rules,
                side,
                sites: &mut carried.sites,
                path: Vec::new(),
                is_between,
                is_too_deep: false,
            };
            let values = resource.fields.get(field).unwrap_or("{}");
            splices.put(values, carrier.resource(values, token, member));
            if carrier.is_too_deep {
                let urn = &resource.urn;
                let message = format!("the {field} of {urn} nest deeper than {MAX_DEPTH} objects");
                return Err(Error::new(message));
            }
        }
        rename_dependencies(resource, member, &mut splices);
        carried.fates.extend(&member.fate);
        // The state keeps the old type: an alias moves it, in an update that the user reviews.
        if let Some(Fate::Renamed { to, .. }) = &member.fate {
            carried.token = to.clone();
        }
    }
    Ok(splices.apply(text))
}

/// Whether the provider that wrote a resource is past this hop.
pub(crate) fn has_arrived(version: Option<&Version>, rules: &Rules) -> bool {
    rules.from < rules.to && version.is_some_and(|it| *it >= rules.to)
}

fn rename_dependencies<'a>(resource: &Resource<'a>, member: &Member, splices: &mut Splices<'a>) {
    let by_input = resource.fields.get("propertyDependencies");
    let by_input = by_input.and_then(Object::of).unwrap_or_default();
    let mut taken = HashSet::new();
    for input in &by_input.0 {
        let new = member.inputs.get(&*input.name).and_then(Property::new_name);
        let free = new.filter(|new| by_input.member(new).is_none() && taken.insert(*new));
        splices.put(input.key, free.map(json::quoted));
    }
}

impl<'r> Site<'r> {
    /// Old names, with no indexes, and no keys of maps, which are values.
    pub fn path(&self) -> String {
        Vec::from_iter(self.path.iter().map(|step| step.name)).join(".")
    }

    pub fn property(&self) -> &'r Property {
        self.last().property
    }

    /// The type that the property is part of, and its name.
    pub fn subject(&self) -> (&'r Token, &'r str) {
        (self.last().owner, self.last().name)
    }

    pub fn rule(&self) -> String {
        let (owner, name) = self.subject();
        self.rules.rule_id(owner, Some(name))
    }

    /// Whether a change to it replaces the resource. `None` where nothing says.
    pub fn replaces(&self) -> Option<bool> {
        let is_forced = self
            .path
            .iter()
            .any(|it| it.property.replaces == Some(true));
        is_forced.then_some(true).or(self.property().replaces)
    }

    fn last(&self) -> Step<'r> {
        self.path[self.path.len() - 1]
    }
}

impl Obstacle {
    /// To follow the name of the property.
    pub fn why(self) -> &'static str {
        match self {
            Self::Secret => "is a secret, whose inside is neither read nor changed",
            Self::SeveralItems => "holds several items, and the new version takes one",
            Self::NameTaken => "is set under both its old and its new name, to different values",
            Self::RawState => "is one that the provider rebuilds Terraform's state from",
        }
    }

    pub fn next(self) -> &'static str {
        match self {
            Self::Secret => {
                "Run `pulumi preview`. If it shows a change here, edit the value in an export made \
                 with `--show-secrets`, and import that."
            }
            Self::SeveralItems => "Reduce it to one item on the old version, and export again.",
            Self::NameTaken => "Set only one of them on the old version, and export again.",
            Self::RawState => {
                "The provider converts it itself. Run `pulumi refresh --run-program` before the \
                 first update, so that the program reads the new shape."
            }
        }
    }
}
