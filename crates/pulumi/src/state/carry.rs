//! Takes the inputs or the outputs of one resource through one hop.

use std::collections::HashMap;

use super::delta::{self, Delta};
use super::json::{self, Layout, Member as Entry, Object, Splices};
use super::{Obstacle, Site, Status};
use crate::Token;
use crate::rules::{Effect, Kind, Member, Property, Reshape, Rules, Side, Type};

/// How many objects may lie inside each other.
pub const MAX_DEPTH: usize = 64;

/// The names of the inputs that a bridged provider filled in itself.
const DEFAULTS: &str = "__defaults";

pub struct Carrier<'a, 'r> {
    pub layout: &'a Layout<'a>,
    pub rules: &'r Rules,
    pub side: Side,
    pub sites: &'a mut Vec<Site<'r>>,
    /// The properties that lead to the one at hand.
    pub path: Vec<Step<'r>>,
    /// A release inside the hop wrote the resource, so a secret may hold either shape.
    pub is_between: bool,
    pub is_too_deep: bool,
}

#[derive(Clone, Copy)]
pub struct Step<'r> {
    pub owner: &'r Token,
    pub name: &'r str,
    pub property: &'r Property,
}

impl<'r> Carrier<'_, 'r> {
    /// Each function here returns the new text of its value, if that differs.
    pub fn resource(&mut self, text: &str, owner: &'r Token, rules: &'r Member) -> Option<String> {
        let object = Object::of(text)?;
        let record = object.member(delta::KEY);
        let before = record.map(|it| serde_json::from_str::<serde_json::Value>(it.value));
        self.is_too_deep |= matches!(before, Some(Err(_)));
        let before = before.and_then(Result::ok);
        let mut after = before.clone();
        let mut splices = self.object(&object, owner, rules, Delta(after.as_mut()));
        if let Some((record, after)) = record.zip(after.filter(|it| Some(it) != before.as_ref())) {
            splices.put(record.value, Some(self.layout.printed(record.key, &after)));
        }
        splices.apply(text)
    }

    fn object<'t>(
        &mut self,
        object: &Object<'t>,
        owner: &'r Token,
        member: &'r Member,
        mut delta: Delta,
    ) -> Splices<'t> {
        let mut splices = Splices::default();
        if self.path.len() >= MAX_DEPTH {
            self.is_too_deep = true;
            return splices;
        }
        let defaults = object.get(DEFAULTS).and_then(json::items);
        let properties = member.side(self.side);
        // Several rules may lead to one name, which only one value can have.
        let mut taken: HashMap<&str, &Entry> = HashMap::new();
        for (name, property) in properties {
            self.path.push(Step {
                owner,
                name,
                property,
            });
            let filled =
                (defaults.iter().flatten()).find(|it| json::string(it) == Some(name.into()));
            // Another rule may be about to free the new name.
            let successor = (property.new_name())
                .filter(|new| properties.get(*new).and_then(Property::new_name).is_none())
                .and_then(|new| object.member(new).or(taken.get(new).copied()));
            match (object.member(name), successor) {
                (Some(old), Some(new)) => self.both(old, new),
                (Some(entry), None) => {
                    let is_set = entry.value != "null" && filled.is_none();
                    let (value, new_name) = self.property(entry, property, is_set, &mut delta);
                    splices.put(entry.value, value);
                    taken.extend(new_name.map(|new| (new, entry)));
                    for key in [Some(&entry.key), filled].into_iter().flatten() {
                        splices.put(key, new_name.map(json::quoted));
                    }
                }
                // It was carried before, and what it holds may still need a person.
                (None, Some(new)) => {
                    let name = property.new_name().unwrap_or_default();
                    let has_rule = properties
                        .get(name)
                        .is_some_and(|it| it.holds != Type::Other);
                    if !has_rule && taken.insert(name, new).is_none() {
                        let value = self.value(new.value, &property.holds, delta.property(name));
                        splices.put(new.value, value);
                    }
                }
                (None, None) => self.unset(property),
            }
            self.path.pop();
        }
        splices
    }

    /// A provider fills in both names of an output while one is deprecated.
    fn both(&mut self, old: &Entry, new: &Entry) {
        if old.value != "null" && old.value != new.value && self.side == Side::Input {
            self.found(Status::Left(Obstacle::NameTaken));
        }
    }

    fn unset(&mut self, property: &Property) {
        let is_needed = matches!(property.effect(), Some(Effect::Required | Effect::Note));
        if is_needed && self.side == Side::Input {
            self.found(Status::Unset);
        }
    }

    fn property(
        &mut self,
        entry: &Entry,
        property: &'r Property,
        is_set: bool,
        delta: &mut Delta,
    ) -> (Option<String>, Option<&'r str>) {
        match property.effect() {
            Some(Effect::Manual | Effect::Changed | Effect::Converted { .. })
                if is_set && self.side == Side::Input =>
            {
                self.found(Status::Changed);
            }
            // An SDK writes its own default into the inputs.
            Some(Effect::Note) => self.unset(property),
            _ if !is_set => self.unset(property),
            _ => {}
        }
        let shape = match pending(entry.value, property, self.is_between) {
            Ok(shape) => shape,
            Err(obstacle) => return self.left(obstacle),
        };
        if shape.is_some_and(|shape| !delta.reshape(&entry.name, shape)) {
            return self.left(Obstacle::RawState);
        }
        let mut inside = delta.property(&entry.name);
        let value = match shape {
            None => self.value(entry.value, &property.holds, inside),
            Some(Reshape::ToList) => {
                let item = self.value(entry.value, &property.holds, inside.item("arr", "0"));
                Some((self.layout).wrapped(entry.key, item.as_deref().unwrap_or(entry.value)))
            }
            Some(Reshape::ToItem) => {
                let items = json::items(entry.value).unwrap_or_default();
                let old = items.first().copied().unwrap_or("null");
                let item = self.value(old, &property.holds, inside);
                Some(self.layout.unwrapped(item.as_deref().unwrap_or(old)))
            }
        };
        let new_name = property.new_name();
        if let Some(new) = new_name {
            delta.rename(&entry.name, new);
        }
        if shape.is_some() || new_name.is_some() {
            let is_empty = matches!(value.as_deref().unwrap_or(entry.value), "null" | "[]");
            self.found(Status::Carried { is_empty });
        }
        (value, new_name)
    }

    fn left(&mut self, obstacle: Obstacle) -> (Option<String>, Option<&'r str>) {
        self.found(Status::Left(obstacle));
        (None, None)
    }

    /// A list and its item are both taken for either, so that a carried state reads as well.
    fn value(&mut self, text: &str, holds: &Type, mut delta: Delta) -> Option<String> {
        let key = (Kind::Object, holds.object()?.clone());
        let ((_, owner), member) = self.rules.members.get_key_value(&key)?;
        if member.side(self.side).is_empty() {
            return None;
        }
        let mut item = holds;
        while let Type::List(inner) = item {
            item = inner;
        }
        let mut splices = Splices::default();
        if let Some(items) = json::items(text) {
            // Lists nest no deeper than their type, but for the one that a hop adds.
            let inner = match holds {
                Type::List(inner) => inner,
                _ => holds,
            };
            let fits = |text: &&str| matches!(inner, Type::List(_)) || !text.starts_with('[');
            for (index, text) in items.into_iter().enumerate().filter(|it| fits(&it.1)) {
                let delta = delta.item("arr", &index.to_string());
                splices.put(text, self.value(text, inner, delta));
            }
            return splices.apply(text);
        }
        let object = Object::of(text)?;
        if object.is_secret() {
            self.found(Status::Left(Obstacle::Secret));
        }
        match item {
            _ if object.is_special() => {}
            Type::Map(inner) => {
                for entry in &object.0 {
                    let delta = delta.item("map", &entry.name);
                    splices.put(entry.value, self.value(entry.value, inner, delta));
                }
            }
            _ => splices = self.object(&object, owner, member, delta),
        }
        splices.apply(text)
    }

    fn found(&mut self, status: Status) {
        self.sites.push(Site {
            rules: self.rules,
            side: self.side,
            path: self.path.clone(),
            status,
        });
    }
}

/// The change of shape that a value has yet to make.
fn pending(
    value: &str,
    property: &Property,
    is_between: bool,
) -> Result<Option<Reshape>, Obstacle> {
    let Some(shape) = property.reshape().filter(|_| value != "null") else {
        return Ok(None);
    };
    let is_in_doubt = shape == Reshape::ToItem || is_between && property.new_name().is_none();
    match (shape, json::items(value)) {
        (_, None) if is_in_doubt && json::is_secret(value) => Err(Obstacle::Secret),
        (Reshape::ToList, None) => Ok(Some(shape)),
        (Reshape::ToList, Some(_)) => Ok(None),
        (Reshape::ToItem, Some(items)) if items.len() > 1 => Err(Obstacle::SeveralItems),
        (Reshape::ToItem, Some(_)) => Ok(Some(shape)),
        (Reshape::ToItem, None) => Ok(None),
    }
}
