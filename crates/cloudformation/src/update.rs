//! What an update does to each resource that stays, under one assumption about the parameters.

use std::collections::BTreeSet;

use crate::catalog::{Schema, top};
use crate::compare::Answer::{self, Maybe, No, Yes};
use crate::compare::{Comparison, keys};
use crate::eval::{Stack, Truth};
use crate::value::Value;
use crate::{Catalog, attributes, unmarked};

#[derive(Clone, Default, PartialEq)]
pub struct Effect {
    pub is_created: bool,
    pub replaced: Answer,
    /// Whether code that cannot be seen offline carries out the change.
    pub is_opaque: bool,
    /// The top-level properties whose values change, or may.
    pub changed: Vec<String>,
    pub causes: Vec<(Cause, String)>,
    /// The resources through which a cause comes.
    pub through: BTreeSet<String>,
}

/// Why a change to a path replaces the resource, or may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    CreateOnly,
    /// It is create-only, and whether it changes is open.
    OpenValue,
    Conditional,
    /// The schema does not have the property.
    Unlisted,
}

pub struct Update<'t> {
    pub old: Stack<'t>,
    pub new: Stack<'t>,
    /// In the order of the new template's resources.
    pub effects: Vec<Effect>,
}

pub fn is_nested(type_name: &str) -> bool {
    matches!(
        type_name,
        "AWS::CloudFormation::Stack" | "AWS::Serverless::Application"
    ) || type_name.ends_with("::MODULE")
}

pub fn is_custom(type_name: &str) -> bool {
    type_name.starts_with("Custom::") || type_name == "AWS::CloudFormation::CustomResource"
}

impl From<Truth> for Answer {
    fn from(truth: Truth) -> Self {
        match truth {
            Truth::Known(true) => Yes,
            Truth::Known(false) => No,
            Truth::Open(_) => Maybe,
        }
    }
}

impl<'t> Update<'t> {
    pub fn new(old: Stack<'t>, new: Stack<'t>, catalog: &Catalog) -> Self {
        let (order, effects) = (new.order(), vec![Effect::default(); new.resources.len()]);
        let mut update = Self { old, new, effects };
        // One round settles all, unless a transform lets references form a circle. Such a
        // template is undecided as a whole.
        for at in order {
            update.effects[at] = update.effect(at, catalog);
        }
        update
    }

    /// Whether a resource of the old template leaves the stack.
    pub fn removes(&self, old_position: usize) -> Answer {
        let before = self.old.resources[old_position].0;
        let id = &self.old.template.resources[old_position].id;
        match self
            .new
            .template
            .position(id)
            .map(|at| self.new.resources[at].0)
        {
            Some(after) if after == before || after == Truth::Known(true) => No,
            Some(Truth::Open(_)) => Answer::from(before).min(Maybe),
            _ => before.into(),
        }
    }

    pub fn differs(&self, old: &Value, new: &Value) -> Answer {
        Comparison(&|id, attribute| self.read_changes(id, attribute)).differs(old, new)
    }

    fn read_changes(&self, id: &str, attribute: &Value) -> Answer {
        let Some(at) = self.new.template.position(id) else {
            return No;
        };
        let (effect, type_name) = (
            &self.effects[at],
            &self.new.template.resources[at].type_name,
        );
        let is_stable = |name| attributes::is_stable(type_name, name, &effect.changed);
        match effect.replaced {
            _ if effect.is_created => Yes,
            No if effect.changed.is_empty() || *attribute == Value::Absent => No,
            No if attribute.text().is_some_and(is_stable) => No,
            replaced => replaced.max(Maybe),
        }
    }

    fn effect(&self, at: usize, catalog: &Catalog) -> Effect {
        let resource = &self.new.template.resources[at];
        let mut effect = Effect::default();
        let exists = Answer::from(self.new.resources[at].0);
        let before = self.old.template.position(&resource.id);
        let existed = before.map_or(No, |before| self.old.resources[before].0.into());
        let Some(before) = before.filter(|_| existed != No && exists != No) else {
            effect.is_created = exists != No;
            return effect;
        };
        if self.old.template.resources[before].type_name != resource.type_name {
            effect.replaced = existed;
            return effect;
        }
        let (old, new) = (self.old.properties(before), self.new.properties(at));
        let mut names = BTreeSet::new();
        for side in [old, new] {
            property_names(side, &mut names);
        }
        names.retain(|name| self.differs(&old.at(name), &new.at(name)) != No);
        effect.changed = names.into_iter().map(String::from).collect();
        if effect.changed.is_empty() && self.differs(old, new) == No {
            return effect;
        }
        let type_name = &resource.type_name;
        match catalog.schema(type_name) {
            Some(mut schema) if !is_nested(type_name) && !is_custom(type_name) => {
                let policy = self.new.resources[at].1.get("UpdatePolicy");
                (schema.conditional).extend(unmarked::paths(type_name, [old, new], policy));
                self.find_causes(&schema, old, new, &mut effect);
            }
            _ => effect.is_opaque = true,
        }
        let is_forced = effect.causes.iter().any(|it| it.0 == Cause::CreateOnly);
        // All the properties come from one function, which cannot be looked into.
        effect.is_opaque |= effect.changed.is_empty();
        if is_forced {
            effect.replaced = existed;
        } else if effect.is_opaque || !effect.causes.is_empty() {
            effect.replaced = Maybe;
        }
        effect
    }

    fn find_causes(&self, schema: &Schema, old: &Value, new: &Value, effect: &mut Effect) {
        // An object with another identifier is another object, whatever else its schema says.
        let identifier = &schema.identifier;
        let mut seen = BTreeSet::new();
        for &path in (schema.create_only.iter().chain(&schema.conditional)).chain(identifier) {
            if !effect.changed.iter().any(|it| it == top(path)) || !seen.insert(path) {
                continue;
            }
            let after = new.at(path);
            let cause = match self.differs(&old.at(path), &after) {
                No => continue,
                _ if !schema.create_only.contains(&path) => Cause::Conditional,
                Maybe => Cause::OpenValue,
                Yes => Cause::CreateOnly,
            };
            effect.causes.push((cause, path.replace('/', ".")));
            after.visit(&mut |value| match value {
                Value::Resource(id, attribute) if self.read_changes(id, attribute) != No => {
                    effect.through.insert(id.clone());
                }
                _ => {}
            });
        }
        let unlisted =
            (effect.changed.iter()).filter(|it| !schema.properties.contains(&it.as_str()));
        (effect.causes).extend(unlisted.map(|name| (Cause::Unlisted, name.clone())));
    }

    /// The attributes beside the properties, such as `DependsOn`, that differ.
    pub fn changed_attributes(
        &self,
        before: usize,
        at: usize,
        new_id: &impl Fn(&str) -> String,
    ) -> Vec<String> {
        let (old, new) = (&self.old.resources[before].1, &self.new.resources[at].1);
        let differs = |&key: &&str| match (key, old.get(key).with_ids(new_id), new.get(key)) {
            ("Properties", ..) => false,
            ("DependsOn", Value::List(old), Value::List(new)) => {
                BTreeSet::from_iter(&old) != BTreeSet::from_iter(new)
            }
            (_, old, new) => old != *new,
        };
        keys(old, new)
            .into_iter()
            .filter(differs)
            .map(String::from)
            .collect()
    }
}

fn property_names<'v>(properties: &'v Value, names: &mut BTreeSet<&'v str>) {
    names.extend(properties.entries().map(|(name, _)| name.as_str()));
    if let Value::Choice(_, branches) = properties {
        branches.values().for_each(|it| property_names(it, names));
    }
}
