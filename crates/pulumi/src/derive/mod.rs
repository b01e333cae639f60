//! The rules that two schemas give by themselves.
//!
//! A value is carried only where the schemas leave no doubt: one item became a list of such, or the
//! reverse, under the same name or the bridge's other number of it. All else needs a person.

mod leads;

use std::collections::{BTreeSet, HashMap, HashSet};

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{self, Direction, Fact, Form, Graph, Owner, ShapeId, Step};

use crate::Token;
use crate::rules::{Advice, Change, Effect, Fate, Kind, Member, Property, Reshape, Rules, Type};
use crate::schema::{self, CONFIG, FUNCTION, Languages, Place, REPLACES, RESOURCE, Schema, Seen};

/// The rules, and what only `verify` needs.
#[derive(Clone, Debug, Default)]
pub struct Derived {
    pub rules: Rules,
    /// The resources whose state no resource of the new version takes over.
    pub gone: BTreeSet<Token>,
    /// The inputs whose default changed.
    pub defaults: BTreeSet<(Token, String)>,
}

/// A schema that has no version counts as 0.0.0.
pub fn rules(old: &Schema, new: &Schema) -> Result<Rules, Error> {
    Ok(derived(old, new)?.rules)
}

pub fn derived(old: &Schema, new: &Schema) -> Result<Derived, Error> {
    if old.name != new.name {
        let (old, new) = (&old.name, &new.name);
        return Err(Error::new(format!(
            "the schemas are of two packages: `{old}` and `{new}`"
        )));
    }
    Ok(schema::compare(old, new)?.derived)
}

struct Deriver<'a> {
    derived: Derived,
    graphs: [&'a Graph; 2],
    /// Old types that stand for several new ones, so that no one rule fits every use.
    split: HashSet<&'a Name>,
    /// For each side, the shapes that hold a property that replaces the resource.
    forcing: [HashSet<ShapeId>; 2],
    /// The old entries whose resource marks some input as replacing it, in the new schema.
    marking: HashSet<&'a Name>,
}

pub(crate) fn from_facts<'a>(
    [old, new]: [&Schema; 2],
    graphs: [&'a Graph; 2],
    seen: &'a [Seen],
    is_gone: impl Fn(&str) -> bool,
) -> Derived {
    let mut targets = HashMap::<_, HashSet<_>>::new();
    for it in seen {
        if let Fact::Retargeted {
            old: Some(old),
            new,
        } = it.change.fact
        {
            targets.entry(old).or_default().insert(new);
        }
    }
    let split = targets
        .into_iter()
        .filter(|(old, new)| new.len() > 1 || !is_gone(old));
    let forcing = graphs.map(leads::forcing);
    let marking = graphs[1]
        .entries
        .iter()
        .filter(|it| forcing[1].contains(&it.root));
    let version = new.version.as_ref().map(|it| format!("@{it}"));
    let rules = Rules {
        package: old.name.clone(),
        from: old.version.clone().unwrap_or_default(),
        to: new.version.clone().unwrap_or_default(),
        id: format!("pulumi:{}{}", new.name, version.unwrap_or_default()),
        sdk: old.sdk.clone(),
        ..Rules::default()
    };
    let mut deriver = Deriver {
        derived: Derived {
            rules,
            ..Derived::default()
        },
        graphs,
        split: split.map(|it| it.0).collect(),
        marking: marking.map(graph::Entry::key).collect(),
        forcing,
    };
    let mut notes = HashMap::new();
    for it in seen
        .iter()
        .filter(|it| it.ruling.breaking() || it.ruling.kind == "default")
    {
        match it.place.path {
            [Step::Member(name), inside @ ..] => deriver.property(it, name, inside.is_empty()),
            _ if matches!(it.place.owner, Owner::Shape(_)) => {
                notes.insert((it.place.owner.name(), it.direction), advice(it));
            }
            _ => deriver.whole(it),
        }
        if let Fact::Retargeted {
            old: Some(old),
            new: Some(new),
        } = it.change.fact
            && !deriver.split.contains(old)
        {
            let (to, key) = (Token::new(&**new), (Kind::Object, Token::new(&**old)));
            let member = deriver.derived.rules.members.entry(key).or_default();
            member.fate = Some(Fate::Renamed { to, aliased: false });
        }
    }
    leads::add(&mut deriver.derived.rules, graphs[0], &notes);
    deriver.derived
}

impl Deriver<'_> {
    fn whole(&mut self, seen: &Seen) {
        let key = key(seen.place.owner, &self.derived.rules.package);
        let fate = match seen.change.fact {
            Fact::EntryRenamed(new) => Fate::Renamed {
                to: Token::new(&*new.name),
                aliased: true,
            },
            // A state that still has the old type says so itself.
            _ if seen.ruling.kind == "alias" => {
                let Fact::Facet { key, .. } = seen.change.fact else {
                    return;
                };
                self.derived
                    .gone
                    .extend(key.split_once(' ').map(|it| Token::new(it.1)));
                return;
            }
            _ if seen.ruling.destroys || seen.ruling.languages == Languages::ALL => {
                self.derived
                    .gone
                    .extend(seen.ruling.destroys.then(|| key.1.clone()));
                Fate::Manual(advice(seen))
            }
            _ => Fate::Note(advice(seen)),
        };
        let member = self.derived.rules.members.entry(key).or_default();
        if matches!(fate, Fate::Manual(_)) || matches!(member.fate, None | Some(Fate::Note(_))) {
            member.fate = Some(fate);
        }
    }

    /// `is_own` says that the fact is of the property itself, and not of its items.
    fn property(&mut self, seen: &Seen, name: &Name, is_own: bool) {
        let [old, new] = seen.change.members;
        let Place { owner, .. } = seen.place;
        let is_certain = is_own
            && !self.split.contains(owner.name())
            // Any value may be a list already.
            && old.is_some_and(|it| !matches!(self.graphs[0][it.shape].form, Form::Any));
        let carried = |shape| Effect::Carried {
            name: new.map(|it| it.name.to_string()).filter(|it| it != name),
            shape: Some(shape),
        };
        let mut name = name.to_string();
        let effect = match seen.change.fact {
            Fact::MemberRenamed(_) => return,
            Fact::Retargeted { old: Some(old), .. } if !self.split.contains(old) => return,
            Fact::Wrapped { .. } if is_certain => carried(Reshape::ToList),
            Fact::Unwrapped { .. } if is_certain => carried(Reshape::ToItem),
            Fact::MemberAdded { .. } | Fact::NewlyRequired
                if seen.direction == Direction::Input =>
            {
                name = new.map_or(name, |it| it.name.to_string());
                Effect::Required
            }
            Fact::Facet { .. } => Effect::Note,
            _ if seen.ruling.languages != Languages::ALL => Effect::Note,
            _ if old.map(|it| &it.name) == new.map(|it| &it.name) => Effect::Changed,
            _ => Effect::Manual,
        };
        let key = key(owner, &self.derived.rules.package);
        if seen.ruling.kind == "default" {
            self.derived.defaults.insert((key.1.clone(), name.clone()));
        }
        let replaces = self.replaces(seen);
        let member = self.derived.rules.members.entry(key).or_default();
        let property = (side(member, seen.direction).entry(name)).or_insert_with(|| Property {
            replaces,
            ..old
                .map(|it| unchanged(self.graphs[0], it))
                .unwrap_or_default()
        });
        let gravity = |effect: &Effect| match effect {
            Effect::Note => 0,
            Effect::Required => 1,
            Effect::Carried { .. } => 2,
            _ => 3,
        };
        if property.effect().map(gravity) < Some(gravity(&effect)) {
            let advice = advice(seen);
            property.change = Some(Change { effect, advice });
        }
    }

    /// The mark is a hint that not every provider gives. So its absence counts only where the
    /// resource has it on another input.
    fn replaces(&self, seen: &Seen) -> Option<bool> {
        let forces = |side: usize| {
            seen.change.members[side].is_some_and(|it| {
                it.facet(REPLACES).is_some() || self.forcing[side].contains(&it.shape)
            })
        };
        let mut resources = seen.change.inputs.iter().filter(|it| it.kind == RESOURCE);
        match forces(0) || forces(1) {
            true => Some(true),
            false => resources
                .all(|it| self.marking.contains(&it.name))
                .then_some(false),
        }
    }
}

fn key(owner: &Owner, package: &str) -> (Kind, Token) {
    let token = Token::new(&**owner.name());
    match owner {
        Owner::Entry(RESOURCE, _) => (Kind::Resource, token),
        Owner::Entry(FUNCTION, _) => (Kind::Function, token),
        Owner::Entry(CONFIG, _) => (Kind::Resource, Token::provider(package)),
        _ => (Kind::Object, token),
    }
}

fn side(
    member: &mut Member,
    direction: Direction,
) -> &mut std::collections::BTreeMap<String, Property> {
    match direction {
        Direction::Input => &mut member.inputs,
        Direction::Output => &mut member.outputs,
    }
}

fn advice(seen: &Seen) -> Advice {
    let Place { owner, path } = seen.place;
    let name = match path {
        [] => Token::new(&**owner.name()).short(),
        _ => String::from_iter(path.iter().map(Step::to_string))[1..].to_owned(),
    };
    let (summary, languages) = (&seen.ruling.summary, seen.ruling.languages);
    let why = match languages {
        Languages::ALL | Languages::NONE => format!("`{name}` {summary}."),
        _ => format!("`{name}` {summary}, which can break {languages}."),
    };
    let next = match seen.ruling.kind {
        "nesting" => "Give it in the new shape, and change each read.",
        _ => seen.ruling.advice(),
    };
    Advice {
        why,
        next: Some(next.into()),
    }
}

fn unchanged(graph: &Graph, member: &graph::Member) -> Property {
    Property {
        holds: holds(graph, member.shape),
        optional: !member.required,
        replaces: member.facet(REPLACES).map(|_| true),
        ..Property::default()
    }
}

fn holds(graph: &Graph, id: ShapeId) -> Type {
    let shape = &graph[id];
    match (&shape.form, &shape.name) {
        (Form::List(item), _) => Type::List(holds(graph, *item).into()),
        (Form::Map(value), _) => Type::Map(holds(graph, *value).into()),
        (Form::Record(_), Some(name)) => Type::Object(Token::new(&**name)),
        (Form::Scalar(word), None) => match word.as_str() {
            "string" => Type::String,
            "integer" => Type::Integer,
            "number" => Type::Number,
            "boolean" => Type::Boolean,
            _ => Type::Other,
        },
        _ => Type::Other,
    }
}
