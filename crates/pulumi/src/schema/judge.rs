//! Makes one change of all the facts that say the same, and rules on it.

use std::collections::{BTreeMap, HashMap, HashSet};

use underpin_interface::Name;
use underpin_interface::graph::{self, Direction, Fact, Graph, Owner, Step};

use super::build::{COMPONENT, CONFIG, RESOURCE, TYPE};
use super::policy::{self, Languages, Ruling};
use crate::Token;

/// How many of the entries that use a type its message names.
const MOST_USERS: usize = 3;

#[derive(Clone, Debug)]
pub struct Change {
    /// A token, or `config`.
    pub owner: Name,
    /// The properties inside it, such as `.rules[]`.
    pub path: String,
    pub ruling: Ruling,
    /// As an input, and as an output. Neither for a whole resource or function.
    pub used_as: [bool; 2],
    /// The resources and functions that reach a type.
    pub users: Vec<Name>,
    /// The resources whose stored state no longer fits.
    pub stale: Vec<Name>,
}

/// A fact, and what it means in one direction.
pub(crate) struct Seen<'a> {
    pub change: &'a graph::Change<'a>,
    pub direction: Direction,
    pub place: Place<'a>,
    pub ruling: Ruling,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place<'a> {
    pub owner: &'a Owner,
    /// Without the step to an entry's inputs or outputs.
    pub path: &'a [Step],
}

pub(crate) fn see<'a>(changes: &'a [graph::Change<'a>], graphs: [&Graph; 2]) -> Vec<Seen<'a>> {
    let mut seen = Vec::new();
    for change in changes {
        let (owner, path) = (&change.site.owner, &change.site.path[..]);
        let skipped = usize::from(matches!(owner, Owner::Entry(..))).min(path.len());
        let path = &path[skipped..];
        seen.extend(change.directions().filter_map(|direction| {
            Some(Seen {
                change,
                direction,
                place: Place { owner, path },
                ruling: policy::rule(change, direction, graphs)?,
            })
        }));
    }
    seen
}

/// `is_gone` tells whether the new schema lacks a type.
pub(crate) fn merge(seen: &[Seen], old: &Graph, is_gone: impl Fn(&str) -> bool) -> Vec<Change> {
    let mut new_names = HashMap::new();
    for it in seen {
        if let Fact::MemberRenamed(name) = it.change.fact {
            new_names.insert(it.place, name);
        }
    }
    let mut merged = BTreeMap::<_, Change>::new();
    for it in seen {
        let mut ruling = it.ruling.clone();
        let mut owner = it.place.owner.name();
        let mut path = String::from_iter(it.place.path.iter().map(Step::to_string));
        let mut is_type = matches!(it.place.owner, Owner::Shape(_));
        match (&it.change.fact, new_names.get(&it.place)) {
            // A property is only ever renamed along with its shape.
            (Fact::MemberRenamed(_), _) => continue,
            (Fact::Wrapped { .. } | Fact::Unwrapped { .. }, Some(name)) => {
                ruling.summary = format!("is now `{name}`, and {}", ruling.summary);
            }
            (
                Fact::Retargeted {
                    old: Some(old),
                    new: Some(new),
                },
                _,
            ) if is_gone(old) => {
                (owner, path, is_type) = (old, String::new(), true);
                ruling.summary = format!("was renamed to `{new}`");
            }
            _ => {}
        }
        // These have other words for an output, and are one change all the same.
        let likeness = match it.change.fact {
            Fact::MemberAdded { .. } | Fact::NewlyRequired => String::new(),
            _ => ruling.summary.clone(),
        };
        let change = (merged.entry((owner, path.clone(), likeness))).or_insert_with(|| Change {
            owner: owner.clone(),
            path,
            ruling: ruling.clone(),
            used_as: [false; 2],
            users: Vec::new(),
            stale: Vec::new(),
        });
        if ruling.breaking() && !change.ruling.breaking() {
            change.ruling = ruling;
        } else {
            change.ruling.languages = change.ruling.languages | ruling.languages;
        }
        let entries = it
            .change
            .entries(it.direction)
            .iter()
            .filter(|it| it.kind != TYPE);
        let is_whole = !is_type && it.change.site.path.is_empty();
        change.used_as[it.direction as usize] |= !is_whole && entries.clone().next().is_some();
        change.users.extend(
            entries
                .clone()
                .filter(|_| is_type)
                .map(|it| it.name.clone()),
        );
        let has_state = |entry: &&&graph::Entry| {
            entry.kind == RESOURCE
                && old[entry.root].facet(COMPONENT).is_none()
                && !Token::new(&*entry.name).is_provider()
        };
        let stale = entries.filter(|_| outdates_state(it)).filter(has_state);
        change.stale.extend(stale.map(|it| it.name.clone()));
    }
    let mut changes = Vec::from_iter(merged.into_values());
    for names in changes
        .iter_mut()
        .flat_map(|it| [&mut it.users, &mut it.stale])
    {
        names.sort_unstable();
        names.dedup();
    }
    // The config is the default provider's inputs, and a schema lists it twice.
    let key = |it: &Change| (it.path.clone(), it.ruling.kind, it.ruling.languages.ids());
    let configured: HashSet<_> = changes
        .iter()
        .filter(|it| it.owner == CONFIG)
        .map(key)
        .collect();
    changes.retain(|it| !Token::new(&*it.owner).is_provider() || !configured.contains(&key(it)));
    changes
}

/// Whether the value that a state holds is no longer of the type that the provider expects.
fn outdates_state(seen: &Seen) -> bool {
    match seen.change.fact {
        Fact::Wrapped { .. } | Fact::Unwrapped { .. } => true,
        Fact::Type { .. } => {
            seen.direction == Direction::Output && seen.ruling.languages == Languages::ALL
        }
        _ => false,
    }
}

impl Change {
    pub(crate) fn of_package(name: &str, path: &str, ruling: Ruling) -> Self {
        Self {
            owner: name.into(),
            path: format!(".{path}"),
            ruling,
            used_as: [false; 2],
            users: Vec::new(),
            stale: Vec::new(),
        }
    }

    /// What happened and what it breaks, to follow the name.
    pub fn summary(&self) -> String {
        let mut text = self.ruling.summary.clone();
        let usage = match self.used_as {
            [true, true] => "an input and an output",
            [true, false] => "an input",
            [false, true] => "an output",
            [false, false] => "",
        };
        if !usage.is_empty() && self.ruling.breaking() {
            text += &format!(". It is {usage}");
            if !self.users.is_empty() {
                let users = self.users.iter().take(MOST_USERS).map(ToString::to_string);
                text += " of ";
                text += &underpin_edit::listed(users, self.users.len(), "and");
            }
        }
        if self.ruling.languages != Languages::NONE {
            text += &format!(". This breaks {}", self.ruling.languages);
        }
        if !self.stale.is_empty() {
            text += ", and needs a state transform";
        }
        text
    }
}
