//! The things that an API manages, each with the operations on it.

use std::collections::BTreeMap;

use underpin_interface::graph::Entry;

use super::words::{singular, snake, squashed};
use crate::model::kind;
use crate::{Family, Model};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Create,
    Update,
    Read,
    Delete,
}

#[derive(Default)]
pub struct Thing<'a> {
    /// In snake case, and singular.
    pub noun: String,
    /// In a path, the thing that holds it.
    pub parent: Option<String>,
    pub operations: Vec<(Action, &'a Entry)>,
}

impl<'a> Thing<'a> {
    pub fn first(&self, action: Action) -> Option<&'a Entry> {
        self.operations
            .iter()
            .find(|it| it.0 == action)
            .map(|it| it.1)
    }
}

/// Those that can be created, by a key that is the same in each version of the API.
pub fn of(model: &Model) -> BTreeMap<String, Thing<'_>> {
    let mut things = BTreeMap::<_, Thing>::new();
    for entry in model
        .graph
        .entries
        .iter()
        .filter(|it| it.kind == kind::OPERATION)
    {
        let found = match model.family {
            Family::Botocore | Family::Smithy => by_name(&entry.name),
            Family::OpenApi => by_path(&entry.name),
        };
        if let Some((action, mut nouns)) = found {
            let thing = things.entry(squashed(&nouns.concat())).or_default();
            thing.noun = nouns.pop().unwrap_or_default();
            thing.parent = nouns.pop();
            thing.operations.push((action, entry));
        }
    }
    // `Create` before `Put`, and `POST` before `PUT`.
    things.values_mut().for_each(|it| {
        it.operations
            .sort_by_key(|it| (it.0, !it.1.name.starts_with("Create"), &it.1.name))
    });
    things.retain(|_, it| it.first(Action::Create).is_some() && !it.noun.is_empty());
    things
}

fn by_name(name: &str) -> Option<(Action, Vec<String>)> {
    let name = snake(name);
    let (verb, noun) = name.split_once('_')?;
    let action = match verb {
        "create" | "put" | "register" => Action::Create,
        "update" | "modify" => Action::Update,
        "describe" | "get" => Action::Read,
        "delete" | "deregister" => Action::Delete,
        _ => return None,
    };
    Some((action, vec![singular(noun)]))
}

fn by_path(name: &str) -> Option<(Action, Vec<String>)> {
    let (method, path) = name.split_once(' ')?;
    let is_item = path
        .trim_end_matches('/')
        .rsplit('/')
        .next()?
        .starts_with('{');
    let action = match (method, is_item) {
        ("POST", false) | ("PUT", _) => Action::Create,
        ("PATCH", _) | ("POST", true) => Action::Update,
        ("GET", _) => Action::Read,
        ("DELETE", _) => Action::Delete,
        _ => return None,
    };
    let steps = path
        .split('/')
        .filter(|it| !it.is_empty() && !it.contains('{'));
    let noun = |step: &str| singular(&snake(step.trim_end_matches(".json")));
    Some((action, steps.map(noun).collect()))
}
