//! Which resources of a stack export the first update on a new version would replace.
//!
//! No engine or provider runs. What the schemas and the state leave open is undecided, and what the
//! rest relies on is listed.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use underpin_edit::{Error, Span};

use crate::Token;
use crate::derive::Derived;
use crate::rules::{Effect, Fate, Rules, Side};
use crate::schema::Schema;
use crate::state::export::{Export, Resource};
use crate::state::{self, Carried, Site, Status};

/// What is known of the change.
#[derive(Clone, Copy)]
pub enum Known<'a> {
    /// What the two give, and the old one.
    Schemas(&'a Derived, &'a Schema<'a>),
    /// The hops of one package, in order.
    Packs(&'a [&'a Rules]),
}

pub struct Verified {
    pub resources: Vec<Judged>,
    /// Why nothing can be said of the stack as a whole.
    pub doubt: Option<&'static str>,
    /// Each with the URNs that it is about.
    pub assumptions: Vec<(&'static str, Vec<String>)>,
}

pub struct Judged {
    pub urn: String,
    pub span: Span,
    pub outcome: Outcome,
    /// The URN that an alias moves it to.
    pub moved_to: Option<String>,
    pub properties: Vec<String>,
    /// To follow the URN. Empty where it is kept.
    pub message: String,
}

/// The gravest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Kept,
    /// It stays, and a program reads an output in the old shape.
    Stale,
    Updated,
    Undecided,
    Replaced,
    Destroyed,
}

const IMPORT: &str = "Import the copy that `underpin upgrade --state` writes.";
const PREVIEW: &str = "Run `pulumi preview`.";

const SAME_VALUES: &str =
    "The program is upgraded, and gives each input the value that it had. It was not read.";
const HIDDEN: &str = "The provider changes nothing that its schema hides, such as its own \
    defaults, state upgrades and rules for replacing a resource or the provider itself. Only \
    `pulumi preview` shows those.";
const PACK: &str = "The pack lists all that changes for these resources. Two schemas say more.";
const NO_TRANSFORM: &str = "The provider does not convert the old state of these itself. One with \
    a state transform does, and then replaces nothing.";
const RAW_STATE: &str = "The provider upgrades the Terraform state that these resources record.";
const READERS: &str =
    "These read a resource that is replaced or destroyed, and are not replaced in turn.";
const UNKNOWN_TYPE: &str = "The old schema lacks the type of these, and it does not change.";
const OTHER_PACKAGES: &str = "Every other package stays on its version.";

pub fn verify(text: &str, package: &str, known: Known) -> Result<Verified, Error> {
    let export = Export::read(text)?;
    let hops = match known {
        Known::Schemas(derived, _) => vec![&derived.rules],
        Known::Packs(hops) => hops.to_vec(),
    };
    let carried = state::carry(text, &export, &hops)?.resources;
    let mut judge = Judge {
        known,
        hops: &hops,
        assumed: BTreeMap::new(),
    };
    let (mut resources, mut has_others) = (Vec::new(), false);
    // The rest were replaced already, and only wait to be deleted.
    let live = || {
        export
            .resources
            .iter()
            .zip(&carried)
            .filter(|it| !it.0.fields.is_true("delete"))
    };
    for (resource, carried) in live() {
        let token = Token::new(&*resource.token);
        has_others |= ![package, "pulumi"].contains(&token.package());
        // The engine makes these itself, and does not count them.
        let name = resource.urn.rsplit("::").next().unwrap_or_default();
        if token.is_provider() && name.split('_').next() == Some("default") {
            continue;
        }
        let is_concerned = token.package() == package
            && !token.is_provider()
            // The stack reads such a resource, and does not own it.
            && !resource.fields.is_true("external")
            && !hops.iter().all(|it| state::has_arrived(resource.version.as_ref(), it));
        let mut judged = Judged {
            urn: carried.urn.clone(),
            span: carried.span,
            outcome: Outcome::Kept,
            moved_to: (carried.token != token).then(|| {
                carried
                    .urn
                    .replacen(&format!("{token}::"), &format!("{}::", carried.token), 1)
            }),
            properties: Vec::new(),
            message: String::new(),
        };
        if is_concerned {
            judge.resource(resource, carried, &mut judged);
        }
        resources.push(judged);
    }
    let is_lost = |it: &&Judged| it.outcome >= Outcome::Replaced;
    let lost: HashSet<_> = resources
        .iter()
        .filter(is_lost)
        .map(|it| &*it.urn)
        .collect();
    for (resource, _) in live().filter(|it| !lost.contains(&*it.0.urn)) {
        if resource.dependencies().any(|it| lost.contains(&*it)) {
            judge.assume(READERS, resource);
        }
    }
    let general = [
        (SAME_VALUES, true),
        (HIDDEN, true),
        (PACK, matches!(known, Known::Packs(_))),
        (OTHER_PACKAGES, has_others),
    ];
    let general = general
        .into_iter()
        .filter(|it| it.1)
        .map(|it| (it.0, Vec::new()));
    Ok(Verified {
        assumptions: general.chain(judge.assumed).collect(),
        doubt: export.is_interrupted.then_some(
            "An update of this stack was cut short, so its state may not be what exists. Run \
             `pulumi refresh`, and export it again.",
        ),
        resources,
    })
}

struct Judge<'a> {
    known: Known<'a>,
    hops: &'a [&'a Rules],
    assumed: BTreeMap<&'static str, Vec<String>>,
}

impl Judge<'_> {
    fn assume(&mut self, text: &'static str, resource: &Resource) {
        self.assumed
            .entry(text)
            .or_default()
            .push(resource.urn.to_string());
    }

    fn resource(&mut self, resource: &Resource, carried: &Carried, judged: &mut Judged) {
        let whole = self
            .whole(resource, carried)
            .map(|(outcome, why)| (outcome, why, None));
        let has_raw_state = resource.has_raw_state();
        let of_site = |site: &Site| {
            let (outcome, why) = self.site(site, has_raw_state)?;
            Some((
                outcome,
                format!("`{}` {why}", site.path()),
                Some(site.path()),
            ))
        };
        let reasons: BTreeSet<_> = carried
            .sites
            .iter()
            .filter_map(of_site)
            .chain(whole)
            .collect();
        let Some(&(outcome, ..)) = reasons.last() else {
            return;
        };
        let gravest = || reasons.iter().filter(|it| it.0 == outcome);
        let verb = match outcome {
            Outcome::Destroyed => "would be destroyed",
            Outcome::Replaced => "would be replaced",
            Outcome::Undecided => "may be replaced",
            Outcome::Updated => "would be updated in place",
            Outcome::Stale | Outcome::Kept => "stays, but",
        };
        let colon = if outcome > Outcome::Stale { ":" } else { "" };
        let why = Vec::from_iter(gravest().map(|it| &*it.1)).join(" ");
        judged.message = format!("{verb}{colon} {why}");
        if outcome >= Outcome::Replaced && resource.fields.is_true("protect") {
            judged.message += " It is protected, so the update would stop there.";
        }
        judged.outcome = outcome;
        judged.properties = BTreeSet::from_iter(gravest().flat_map(|it| it.2.clone()))
            .into_iter()
            .collect();
        if carried
            .sites
            .iter()
            .any(|it| matches!(it.status, Status::Carried { .. }))
        {
            self.assume(
                if has_raw_state {
                    RAW_STATE
                } else {
                    NO_TRANSFORM
                },
                resource,
            );
        }
    }

    fn whole(&mut self, resource: &Resource, carried: &Carried) -> Option<(Outcome, String)> {
        let token = Token::new(&*resource.token);
        if let Known::Schemas(derived, old) = self.known {
            if derived.gone.contains(&token) {
                let why = "no resource of the new version takes over its type. Move it to another \
                    type with `pulumi state delete` and `pulumi import`.";
                return Some((Outcome::Destroyed, why.into()));
            }
            if !old.has_resource(token.as_str()) {
                self.assume(UNKNOWN_TYPE, resource);
            }
        }
        let of_fate = |fate: &&Fate| match fate {
            Fate::Manual(advice) => Some(format!(
                "{} {}",
                advice.why,
                advice.next.as_deref().unwrap_or(PREVIEW)
            )),
            Fate::Renamed { to, aliased: false } => Some(format!(
                "its type is now `{to}`, and it is kept only if the program gives it an alias, as \
                 `underpin upgrade` does. {PREVIEW}"
            )),
            _ => None,
        };
        let of_component = || {
            let why = "it is a component, and no schema says what its new code makes.";
            (!resource.fields.is_true("custom")).then(|| format!("{why} {PREVIEW}"))
        };
        // A pack is about a major version, and a schema about one release.
        let of_age = || {
            let (version, from) = (resource.version.as_ref()?, &self.hops.first()?.from);
            let is_older = match self.known {
                Known::Schemas(..) => version < from,
                Known::Packs(_) => version.major < from.major,
            };
            is_older.then(|| {
                format!(
                    "version {version} wrote it, and nothing was compared before {from}. Give that \
                     version as --from."
                )
            })
        };
        let why = carried
            .fates
            .iter()
            .find_map(of_fate)
            .or_else(of_component)
            .or_else(of_age);
        why.map(|why| (Outcome::Undecided, why))
    }

    /// What one property does to its resource, and why, to follow the property's name.
    fn site(&self, site: &Site, has_raw_state: bool) -> Option<(Outcome, String)> {
        let change = site.property().change.as_ref();
        let is_input = site.side == Side::Input;
        let by_mark = |if_marked, cause: &str, next: &str| {
            let (outcome, mark) = match site.replaces() {
                Some(true) => (if_marked, ", and a change to it replaces the resource"),
                Some(false) => (Outcome::Updated, ""),
                None => (
                    Outcome::Undecided,
                    ", and nothing says whether a change to it replaces the resource",
                ),
            };
            Some((outcome, format!("{cause}{mark}. {next}")))
        };
        let next = change
            .and_then(|it| it.advice.next.as_deref())
            .unwrap_or(PREVIEW);
        match site.status {
            Status::Carried { .. } if !is_input => {
                Some((Outcome::Stale, format!("is read in its old form. {IMPORT}")))
            }
            Status::Carried { is_empty } if is_empty || has_raw_state => None,
            Status::Carried { .. } => {
                by_mark(Outcome::Replaced, "has its old form in the state", IMPORT)
            }
            Status::Left(obstacle) if is_input || obstacle == state::Obstacle::RawState => {
                by_mark(Outcome::Undecided, obstacle.why(), obstacle.next())
            }
            Status::Left(obstacle) => Some((
                Outcome::Stale,
                format!("{}. {}", obstacle.why(), obstacle.next()),
            )),
            Status::Changed => {
                by_mark(Outcome::Undecided, "is set, and cannot stay as it is", next)
            }
            Status::Unset if change?.effect == Effect::Required => {
                by_mark(Outcome::Undecided, "is not set, and now has to be", next)
            }
            Status::Unset => {
                let (owner, name) = site.subject();
                let has_new_default = match self.known {
                    Known::Schemas(derived, _) => {
                        derived.defaults.contains(&(owner.clone(), name.into()))
                    }
                    Known::Packs(_) => site.property().replaces == Some(true),
                };
                by_mark(Outcome::Undecided, "may get another default", next)
                    .filter(|_| has_new_default)
            }
        }
    }
}
