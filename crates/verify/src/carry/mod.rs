//! Takes an object's values through the packs, as `upgrade` takes its code.
//!
//! This shares no code with the rewriter, and never sees the new code's values, so it can judge
//! them.

mod functions;
mod pass;
mod template;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use underpin_interface::{Kind, Name, Source, Version};
use underpin_rules::{Op, Packs, Path, Rule};

pub use template::Owners;
use template::Scope;

use crate::value::Value;

/// One provider's way from the old code to the new.
pub struct Route<'a> {
    pub packs: &'a Packs,
    pub source: &'a Source,
    pub from: &'a Version,
    pub to: &'a Version,
    pub owners: &'a Owners<'a>,
}

/// An object, and what the packs did to it. Values are in the written shape.
#[derive(Clone, Debug, Default)]
pub struct Carried {
    pub type_name: Name,
    pub value: Value,
    /// The id that imports it, once it has another type or is extracted.
    pub import: Option<String>,
    /// For an extracted object: the arguments that tie it to its parent.
    pub ties: Vec<Name>,
    /// For an extracted object: the results that were its parent's.
    pub reads: Vec<Name>,
    /// For an extracted object: the parent's path that it comes from.
    pub origin: Path,
    /// The paths that a rule wrote.
    pub written: Vec<Path>,
    /// The paths whose value a `convert` changed, and those that a `refresh` rule did.
    pub converted: Vec<Path>,
    pub refreshed: Vec<Path>,
    /// The paths that a rule emptied, or whose new value cannot be worked out.
    pub vacated: Vec<Path>,
    pub undecided: Vec<Path>,
    /// The attributes that hold something else now, each with that value if it can be worked out.
    pub redefined: BTreeMap<Name, Option<Value>>,
    pub extracted: Vec<Carried>,
}

/// Which deprecated forms the new code has given up.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub keeps_type: bool,
    /// The new code's arguments. A deprecated one that it still sets stays where it is.
    pub keeps: &'a Value,
}

impl Route<'_> {
    /// `state` gives what `value` leaves unset to the `set` and `import` of a rule.
    pub fn carry(
        &self,
        kind: Kind,
        type_name: &str,
        value: Value,
        state: &Value,
        choice: Choice,
    ) -> Carried {
        let mut carried = Carried {
            type_name: type_name.into(),
            value,
            ..Carried::default()
        };
        let packs = self.packs.for_source(self.source);
        for deprecated in [false, true] {
            let applies = |rule: &&Rule| {
                rule.deprecated == deprecated
                    && rule.since <= self.to.release()
                    && (deprecated || *self.from < rule.since)
            };
            for pack in &packs {
                let rules =
                    |type_name: &str| pack.rules(kind, type_name).iter().filter(applies).collect();
                let anew = Choice {
                    keeps_type: false,
                    keeps: &Value::Null,
                };
                for child in &mut carried.extracted {
                    pass::apply(
                        child,
                        rules(&child.type_name),
                        &Value::Null,
                        anew,
                        self.owners,
                    );
                }
                let rules = rules(&carried.type_name);
                pass::apply(&mut carried, rules, state, choice, self.owners);
            }
        }
        // At a barrier the type changes before the version does.
        if !choice.keeps_type && carried.type_name == type_name {
            let mut rules = packs.iter().flat_map(|pack| pack.rules(kind, type_name));
            let ahead = rules.find(|rule| {
                matches!(rule.op, Op::Retype(_))
                    && !rule.deprecated
                    && rule.since > self.to.release()
            });
            pass::apply(
                &mut carried,
                Vec::from_iter(ahead),
                state,
                choice,
                self.owners,
            );
        }
        carried
    }

    /// What a made-up object's attributes would hold, by what the packs say they used to mean.
    pub fn former_meanings(&self, type_name: &str, object: &Value) -> Vec<(Name, Value)> {
        let packs = self.packs.for_source(self.source);
        let rules = packs
            .iter()
            .flat_map(|pack| pack.rules(Kind::Resource, type_name));
        let former = |rule: &Rule| match (&rule.op, &rule.path[..]) {
            (Op::Meaning { back: Some(back) }, [name]) if *self.from < rule.since => {
                let scope = Scope {
                    names: vec![("self", object), ("new", object.get(name))],
                    owners: self.owners,
                };
                Some((
                    name.clone(),
                    scope
                        .eval(back)
                        .filter(|value| value.text().is_some_and(|text| !text.is_empty()))?,
                ))
            }
            _ => None,
        };
        rules.filter_map(former).collect()
    }
}
