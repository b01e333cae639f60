//! The record by which a bridged provider rebuilds Terraform's state from a resource's outputs.
//!
//! It mirrors the outputs, and the bridge stops with an error where the two disagree. So each edit
//! of the outputs has one here, which keeps what the bridge rebuilds the same.

use serde_json::{Value, json};

use crate::bridge::names::snake_case;
use crate::rules::Reshape;

pub const KEY: &str = "__pulumi_raw_state_delta";

/// The part for one value. `None` where the value has none, or one that holds the raw state whole
/// and so reads no output. Pulumi keeps those as secrets.
pub struct Delta<'a>(pub Option<&'a mut Value>);

impl Delta<'_> {
    /// That of an item of a list (`arr`) or a map (`map`).
    pub fn item(&mut self, collection: &str, key: &str) -> Delta<'_> {
        self.part(collection, "el", key)
    }

    pub fn property(&mut self, name: &str) -> Delta<'_> {
        self.part("obj", "ps", name)
    }

    fn part(&mut self, kind: &str, slot: &str, key: &str) -> Delta<'_> {
        Delta((self.of(kind)).and_then(|it| it.get_mut(slot)?.get_mut(key)))
    }

    /// Through `plu`, which says that Terraform holds the value in a list of one.
    fn of(&mut self, kind: &str) -> Option<&mut Value> {
        let mut node = self.0.as_deref_mut()?;
        while node.get("plu").is_some() {
            node = node.get_mut("plu")?.get_mut("i")?;
        }
        node.get_mut(kind).filter(|it| it.is_object())
    }

    /// False where no record can say it, since Terraform's own type changed.
    pub fn reshape(&mut self, name: &str, shape: Reshape) -> bool {
        let Some(object) = self.of("obj") else {
            return true;
        };
        let empty = json!({});
        let old = Some(&object["ps"][name]).filter(|it| !it.is_null());
        let old = old.unwrap_or(&empty);
        let is_whole = ["replace", "ciphertext", "plaintext"].map(|it| old.get(it).is_some());
        let new = match shape {
            _ if is_whole.contains(&true) => return true,
            Reshape::ToList if old.get("plu").is_none() => return false,
            Reshape::ToList => match &old["plu"]["i"] {
                item if item.is_null() || *item == empty => json!({"arr": {}}),
                item => json!({"arr": {"el": {"0": item}}}),
            },
            Reshape::ToItem if *old != empty && old.get("arr").is_none() => return false,
            Reshape::ToItem => json!({"plu": {"i": old["arr"]["el"].get("0").unwrap_or(&empty)}}),
        };
        put(object, "ps", name, new);
        true
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        let Some(object) = self.of("obj") else {
            return;
        };
        let mut take = |slot: &str| object.get_mut(slot)?.as_object_mut()?.remove(old);
        let (inner, terraform) = (take("ps"), take("renamed"));
        if let Some(inner) = inner {
            put(object, "ps", new, inner);
        }
        let terraform = terraform.unwrap_or_else(|| snake_case(old).into());
        if terraform != snake_case(new) {
            put(object, "renamed", new, terraform);
        }
        // The bridge leaves out what is empty.
        if let Some(object) = object.as_object_mut() {
            object.retain(|_, slot| *slot != json!({}));
        }
    }
}

fn put(object: &mut Value, slot: &str, key: &str, value: Value) {
    if !object[slot].is_object() {
        object[slot] = json!({});
    }
    object[slot][key] = value;
}
