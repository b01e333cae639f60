//! A digest of a plan that can be committed: it is the same for the same plan, and holds no value.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::plan::{Plan, Planned};
use crate::providers::offline;
use crate::standin::invent;
use crate::value::{Sort, Value, differences};
use crate::world::World;
use crate::{Action, Error, Result};

const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    underpin_snapshot: u32,
    instances: BTreeMap<String, Entry>,
    /// One digest for all, since a lone output is often short enough to guess.
    outputs: Entry,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    action: Action,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    changed: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unknown: BTreeSet<String>,
    /// Of the planned values, less those marked as sensitive.
    digest: String,
}

impl Snapshot {
    pub(crate) fn of(plan: &Plan, world: &World, scratch: &str) -> Self {
        // What differs from run to run: the folder, and what `random` and the like drew.
        let drawn = world.state.objects.iter().filter(|object| {
            world.is_made_up && offline::is_self_contained(&object.source, &object.type_name)
        });
        let results = drawn.flat_map(|object| {
            let block = world.old_block(object.kind, &object.type_name);
            object.attributes.fields().filter(move |(name, _)| {
                block
                    .members
                    .get(*name)
                    .is_some_and(|member| !member.settable())
            })
        });
        let passing: BTreeSet<_> = results
            .filter_map(|(_, value)| value.text())
            .filter(|text| !text.is_empty())
            .chain([scratch])
            .collect();
        let steady = |leaf: &Value| match leaf.text() {
            Some(text)
                if invent::is_made_up(leaf)
                    || passing
                        .iter()
                        .any(|part| text == *part || (part.len() > 3 && text.contains(part))) =>
            {
                "(made up)".into()
            }
            _ => leaf.clone(),
        };
        let entry = |action, before: &Value, after: &Planned| {
            let found = differences(before, &after.value);
            let paths = |is_unknown| {
                found
                    .iter()
                    .filter(move |it| (it.sort == Sort::Unknown) == is_unknown)
                    .map(|it| it.path.to_string())
            };
            Entry {
                action,
                changed: paths(false)
                    .filter(|_| matches!(action, Action::Update | Action::Replace))
                    .collect(),
                unknown: paths(true).collect(),
                digest: crate::sha256(
                    canonical(&public(&after.value, &after.sensitive).map_leaves(&steady))
                        .to_string(),
                )[..16]
                    .into(),
            }
        };
        let outputs = Planned {
            value: Value::object(
                plan.outputs
                    .iter()
                    .map(|(name, output)| (name.as_str(), output.value.clone())),
            ),
            sensitive: plan
                .outputs
                .iter()
                .map(|(name, output)| (name.as_str(), output.sensitive.clone()))
                .collect(),
        };
        Self {
            underpin_snapshot: FORMAT,
            instances: plan
                .changes
                .iter()
                .map(|change| {
                    (
                        change.address.clone(),
                        entry(change.action, &change.before, &change.after),
                    )
                })
                .collect(),
            outputs: entry(Action::Keep, &outputs.value, &outputs),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let not_one = || Error::new("it is not a snapshot that verify wrote");
        let document: Json =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| not_one())?;
        match document["underpin_snapshot"].as_u64() {
            Some(format) if format != u64::from(FORMAT) => Err(Error::new(format!(
                "it has format {format}, and this version reads {FORMAT}"
            ))),
            _ => serde_json::from_value(document).map_err(|_| not_one()),
        }
    }

    /// The addresses whose plan is another, and `outputs` if any of those is.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let addresses: BTreeSet<_> = self
            .instances
            .keys()
            .chain(other.instances.keys())
            .collect();
        let differing = addresses
            .into_iter()
            .filter(|address| self.instances.get(*address) != other.instances.get(*address));
        differing
            .cloned()
            .chain((self.outputs != other.outputs).then(|| "outputs".into()))
            .collect()
    }
}

fn public(value: &Value, sensitive: &Json) -> Value {
    match value {
        _ if *sensitive == true => "(sensitive)".into(),
        Value::List(items) => Value::List(
            items
                .iter()
                .enumerate()
                .map(|(index, item)| public(item, &sensitive[index]))
                .collect(),
        ),
        Value::Object(fields) => Value::object(
            fields
                .iter()
                .map(|(name, value)| (name.as_str(), public(value, &sensitive[name.as_str()]))),
        ),
        _ => value.clone(),
    }
}

/// With no nulls, so that an argument that a provider gains changes nothing.
fn canonical(value: &Value) -> Json {
    match value {
        Value::Unknown => "(unknown)".into(),
        Value::List(items) => {
            let mut items: Vec<_> = items.iter().map(canonical).collect();
            // The order of a set follows its values, and so changes with those that were made up.
            if items
                .iter()
                .any(|item| item.to_string().contains("(made up)"))
            {
                items.sort_by_cached_key(Json::to_string);
            }
            items.into()
        }
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, value)| !value.leaves().is_empty())
            .map(|(name, value)| (name.as_str(), canonical(value)))
            .collect(),
        _ => value.to_json(),
    }
}
