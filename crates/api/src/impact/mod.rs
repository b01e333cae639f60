//! Which resources and arguments of a provider the breaks of its API reach.
//!
//! A provider's schema does not say which operations it calls, so each link is made from names that
//! agree, and carries them as its evidence. What has no such link is listed, and never guessed.

mod arguments;
mod effect;
mod link;
mod things;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use underpin_interface::graph::Direction;
use underpin_interface::{Name, Provider};

use self::arguments::{Spots, Walk};
pub use self::effect::Effect;
use self::link::Link;
use self::things::{Action, Thing};
use crate::{Finding, Model, Pair};

#[derive(Debug, Serialize)]
pub struct Impact {
    /// All that are linked to the API, whether or not a break reaches them.
    pub resources: Vec<Resource>,
    pub new_resources: Vec<NewResource>,
    /// The paths of the breaks that reach no linked resource.
    pub unlinked: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Resource {
    pub name: Name,
    /// If not, the arguments fit but the name does not, so it may belong to another API.
    pub is_certain: bool,
    pub evidence: String,
    pub operations: Vec<Name>,
    pub effects: Vec<Effect>,
    /// The versions of its state before and after, if it needs a migration.
    pub state_migration: Option<[u64; 2]>,
}

#[derive(Debug, Serialize)]
pub struct NewResource {
    /// A proposal, after the names of the resources beside it.
    pub name: String,
    pub operations: Vec<Name>,
}

impl Impact {
    /// `provider` is one that was built on the old model.
    pub fn new(pair: &Pair, findings: &[Finding], provider: &Provider) -> Self {
        let models @ [old, new] = pair.models();
        let things = things::of(old);
        let links = link::all(old, &things, provider);
        let breaks = Vec::from_iter(findings.iter().filter(|it| it.is_breaking()));
        let mut is_linked = vec![false; breaks.len()];
        let mut resources = Vec::new();
        for link in &links {
            let thing = &things[link.thing];
            let spots = spots(old, thing, link);
            let mut effects = Vec::new();
            for (finding, is_linked) in breaks.iter().zip(&mut is_linked) {
                let found = effect::of(models, thing, &spots, finding);
                *is_linked |= !found.is_empty();
                effects.extend(found);
            }
            effects.sort_by_key(|it| (it.argument.is_none(), it.argument.clone()));
            let version = link.schema.version;
            resources.push(Resource {
                name: link.resource.clone(),
                is_certain: link.is_certain,
                evidence: link.evidence.clone(),
                operations: names(thing),
                state_migration: (effects.iter().any(|it| it.moves_state))
                    .then_some([version, version.saturating_add(1)]),
                effects,
            });
        }
        let unlinked = breaks.iter().zip(is_linked).filter(|it| !it.1);
        Self {
            resources,
            new_resources: new_resources(&things, &links, new, provider),
            unlinked: Vec::from_iter(BTreeSet::from_iter(unlinked.map(|it| it.0.path.clone()))),
        }
    }
}

fn names(thing: &Thing) -> Vec<Name> {
    thing
        .operations
        .iter()
        .map(|it| it.1.name.clone())
        .collect()
}

fn spots<'a>(model: &'a Model, thing: &Thing<'a>, link: &Link<'a>) -> Spots<'a> {
    let (mut spots, noun) = (Spots::default(), words::squashed(&thing.noun));
    let mut walk = Walk {
        graph: &model.graph,
        noun: &noun,
        spots: &mut spots,
        is_shallow: false,
    };
    for (_, operation) in &thing.operations {
        for direction in Direction::BOTH {
            walk.operation(operation, direction, &link.schema.block);
        }
    }
    spots
}

/// What the new model can create, read and delete, and neither the old one nor the provider knows.
fn new_resources(
    known: &BTreeMap<String, Thing>,
    links: &[Link],
    new: &Model,
    provider: &Provider,
) -> Vec<NewResource> {
    let prefix = |link: &Link| {
        Some(
            link.resource
                .strip_suffix(&known[link.thing].noun)?
                .to_owned(),
        )
    };
    let prefix = links
        .iter()
        .filter(|it| it.is_certain)
        .filter_map(prefix)
        .min_by_key(String::len);
    let things = things::of(new);
    let served = link::all(new, &things, provider);
    let moved = BTreeSet::from_iter(
        known
            .values()
            .flat_map(|it| &it.operations)
            .map(|it| it.1.key()),
    );
    let is_new = |(key, thing): &(&String, &Thing)| {
        !known.contains_key(*key)
            && !thing
                .operations
                .iter()
                .any(|it| it.1.aliases.iter().any(|it| moved.contains(it)))
            && !served.iter().any(|it| it.thing == *key && it.is_certain)
            && thing
                .first(Action::Read)
                .and(thing.first(Action::Delete))
                .is_some()
    };
    let resource = |(_, thing): (_, &Thing)| NewResource {
        name: format!("{}{}", prefix.as_deref().unwrap_or_default(), thing.noun),
        operations: names(thing),
    };
    things.iter().filter(is_new).map(resource).collect()
}
