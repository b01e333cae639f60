//! Compares two templates twice: with the parameters' defaults, and with any values.
//!
//! What happens with the defaults is taken as certain. What could happen only with other values is
//! reported as open.

use std::collections::{HashMap, HashSet};

use underpin_edit::Error;

use crate::catalog::top;
use crate::compare::Answer::{self, Maybe, No, Yes};
use crate::compare::keys;
use crate::eval::Stack;
use crate::pairing::{Pairing, pair};
use crate::template::Resource;
use crate::update::Update;
use crate::value::Value;
use crate::words::{self, MOST_NAMES, Policy, listed, sentences};
use crate::{Catalog, Change, Kind, Plan, Rename, Template, outside, sections};

const BY_DEFAULT: &str = "This holds where the parameters have their defaults";
const BY_OTHER_VALUES: &str = "This turns on the stack's parameters, region or account";

/// What an ordinary update from `old` to `new` does. `given` are the values of parameters.
pub fn plan(
    old: &Template,
    new: &Template,
    catalog: &Catalog,
    given: &[(String, String)],
) -> Result<Plan, Error> {
    let [old_parameters, new_parameters] = [old, new].map(|it| it.index("Parameters"));
    let is_declared = |name| old_parameters.contains_key(name) || new_parameters.contains_key(name);
    if let Some((name, _)) = given.iter().find(|(name, _)| !is_declared(name.as_str())) {
        return Err(Error::new(format!(
            "neither template has a parameter `{name}`"
        )));
    }
    let update = |takes_default: &dyn Fn(&str) -> bool| -> Result<_, Error> {
        let [old, new] = [old, new].map(|it| Stack::new(it, given, takes_default));
        Ok(Update::new(old?, new?, catalog))
    };
    // The stack has no value of its own for a parameter that is new.
    let any = update(&|name| !old_parameters.contains_key(name))?;
    let planner = Planner {
        usual: update(&|_| true)?,
        pairs: pair(&any.old, &any.new),
        any,
        catalog,
    };
    let names = new.section("Parameters").iter().map(|it| it.name());
    let open = names.filter(|name| given.iter().all(|(key, _)| key != name));
    let mut plan = Plan {
        resources: new.resources.iter().map(|it| it.id.clone()).collect(),
        open_parameters: open.map(String::from).collect(),
        ..Plan::default()
    };
    planner.resources(&mut plan);
    (plan.changes).extend(sections::changes(&planner.any, &|id| planner.new_id(id)));
    outside::add(&planner.any, catalog, &mut plan);
    Ok(plan)
}

struct Planner<'t> {
    usual: Update<'t>,
    any: Update<'t>,
    pairs: HashMap<usize, Pairing>,
    catalog: &'t Catalog,
}

fn about(resource: &Resource, kind: Kind, summary: impl Into<String>) -> Change {
    Change {
        type_name: Some(resource.type_name.clone()),
        ..Change::new(&resource.id, kind, resource.key, summary)
    }
}

fn policy(body: &Value, attribute: &str) -> Policy {
    let has_snapshot = match body.get("Type").text() {
        Some("AWS::RDS::DBCluster") => true,
        Some("AWS::RDS::DBInstance") => body.at("Properties/DBClusterIdentifier") == Value::Absent,
        _ => false,
    };
    match body.get(attribute) {
        Value::Absent if has_snapshot && attribute == "DeletionPolicy" => Policy::Snapshot,
        Value::Text(text) if text == "Retain" || text == "RetainExceptOnCreate" => Policy::Retain,
        Value::Text(text) if text == "Snapshot" => Policy::Snapshot,
        Value::Absent | Value::Text(_) => Policy::Delete,
        _ => Policy::Open,
    }
}

/// The policy with the defaults, unless other values could delete what it keeps.
fn safe_policy([usual, any]: [&Stack; 2], at: usize, attribute: &str) -> Policy {
    match [usual, any].map(|stack| policy(&stack.resources[at].1, attribute)) {
        [Policy::Retain, other] => other,
        [usual, _] => usual,
    }
}

impl Planner<'_> {
    fn new_id(&self, id: &str) -> String {
        let at = self.any.old.template.position(id);
        match at.and_then(|at| self.pairs.get(&at)) {
            Some(Pairing::Renamed(to)) => self.any.new.template.resources[*to].id.clone(),
            _ => id.into(),
        }
    }

    fn resources(&self, plan: &mut Plan) {
        let (old, new) = (self.any.old.template, self.any.new.template);
        let mut renamed = HashSet::new();
        for (before, resource) in old.resources.iter().enumerate() {
            let removal = self.removal(before);
            let is_gone = removal.as_ref().is_some_and(|it| it.is_certain);
            plan.changes.extend(removal);
            match (new.position(&resource.id), self.pairs.get(&before)) {
                (Some(at), _) if !is_gone => plan.changes.extend(self.staying(before, at)),
                (None, Some(Pairing::Renamed(to))) if self.any.removes(before) != No => {
                    renamed.insert(*to);
                    plan.renames.push(Rename {
                        from: resource.id.clone(),
                        to: new.resources[*to].id.clone(),
                    });
                }
                _ => {}
            }
        }
        for (at, resource) in new.resources.iter().enumerate() {
            if old.position(&resource.id).is_none() && !renamed.contains(&at) {
                plan.changes.push(about(resource, Kind::Added, "was added"));
            }
        }
    }

    fn removal(&self, before: usize) -> Option<Change> {
        let (old, new) = (self.any.old.template, self.any.new.template);
        let resource = &old.resources[before];
        let stays = new.position(&resource.id);
        let (usually, ever) = (self.usual.removes(before), self.any.removes(before));
        if usually.max(ever) == No {
            let summary = "was removed, and its condition had kept it out of the stack";
            return stays.is_none().then(|| Change {
                is_in_old: true,
                ..about(resource, Kind::Updated, summary)
            });
        }
        // The policy that counts is the one that the stack has now.
        let mut policy = safe_policy([&self.usual.old, &self.any.old], before, "DeletionPolicy");
        if let Some(at) = stays.filter(|_| policy == Policy::Retain) {
            policy = safe_policy([&self.usual.new, &self.any.new], at, "DeletionPolicy");
        }
        // A loop or an included file may declare it still.
        let may_be_made = stays.is_none() && *self.any.new.rest.get("Resources") != Value::Absent;
        let is_certain = usually == Yes && !may_be_made;
        let verb = match (policy, is_certain) {
            (Policy::Retain | Policy::Open, true) => "leaves the stack",
            (Policy::Retain | Policy::Open, _) => "may leave the stack",
            (_, true) => "is deleted",
            _ => "may be deleted",
        };
        let id = |at: &usize| new.resources[*at].id.clone();
        let pairing = self.pairs.get(&before);
        let (kind, candidates, summary) = match pairing {
            Some(Pairing::Renamed(to)) => {
                let summary = format!(
                    "is renamed to `{}`. In an ordinary update it {verb}, and another takes its \
                     place",
                    id(to)
                );
                (Kind::Renamed, vec![id(to)], summary)
            }
            Some(Pairing::Ambiguous(all)) => {
                let shown: Vec<_> = all.iter().take(MOST_NAMES).map(id).collect();
                let summary = format!(
                    "{verb}. It may have become {}, but several resources are alike: say which \
                     with `upgrade --rename`",
                    listed(&shown, "or")
                );
                (Kind::Ambiguous, shown, summary)
            }
            Some(Pairing::Edited(to)) => {
                let summary = format!(
                    "{verb}. `{}` is new, with the same type and another {}. If that is a rename, \
                     make it first, and the edit in a second step",
                    id(to),
                    listed(self.edits(before, *to), "and")
                );
                (Kind::Deleted, vec![id(to)], summary)
            }
            None if stays.is_some() => (Kind::Deleted, vec![], format!("{verb}, by its condition")),
            None => (Kind::Deleted, vec![], verb.into()),
        };
        let collision = match pairing {
            Some(Pairing::Renamed(to) | Pairing::Edited(to)) => self.collision(before, *to, false),
            _ => None,
        };
        let summary = sentences([
            Some(summary),
            words::fate(&resource.type_name, "DeletionPolicy", policy),
            collision,
            (usually == Yes && ever != Yes).then(|| BY_DEFAULT.into()),
            (usually != Yes).then(|| BY_OTHER_VALUES.into()),
            may_be_made.then(|| "A transform may still make it".into()),
        ]);
        let in_new = stays.or(match pairing {
            Some(Pairing::Renamed(to)) => Some(*to),
            _ => None,
        });
        Some(Change {
            is_certain: is_certain && policy != Policy::Open,
            is_retained: policy == Policy::Retain,
            candidates,
            span: in_new.map_or(resource.key, |at| new.resources[at].key),
            is_in_old: in_new.is_none(),
            ..about(resource, kind, summary)
        })
    }

    /// The properties that are written differently.
    fn edits(&self, before: usize, at: usize) -> Vec<String> {
        let old = (self.any.old.properties(before)).with_ids(&|id| self.new_id(id));
        let new = self.any.new.properties(at);
        let edited = keys(&old, new)
            .into_iter()
            .filter(|key| old.get(key) != new.get(key));
        let edited: Vec<_> = edited.map(String::from).collect();
        match edited.is_empty() {
            true => vec!["Properties".into()],
            false => edited,
        }
    }

    /// Whether the properties that name an object are set, and stay the same.
    fn collision(&self, before: usize, at: usize, is_replacement: bool) -> Option<String> {
        let type_name = &self.any.new.template.resources[at].type_name;
        let schema = self.catalog.schema(type_name)?;
        let (old, new) = (
            self.usual.old.properties(before),
            self.usual.new.properties(at),
        );
        let is_set = |path: &&str| !new.at(path).may_be_absent();
        let create_only = || schema.create_only.iter().copied().filter(is_set);
        // A read-only part such as `CidrBlock` comes from a property such as
        // `DestinationCidrBlock`.
        let source = |&part: &&str| match schema.properties.contains(&top(part)) {
            true => schema
                .identifier
                .iter()
                .copied()
                .filter(is_set)
                .find(|it| *it == part),
            false => create_only().find(|path| {
                path.ends_with(part) && !part.ends_with("Id") && !part.ends_with("Arn")
            }),
        };
        let is_own_name = |path: &&str| {
            (path.strip_suffix("Name")).is_some_and(|of| !of.is_empty() && type_name.ends_with(of))
        };
        let by_identifier: Option<Vec<_>> = schema.identifier.iter().map(source).collect();
        let names = by_identifier.or_else(|| Some(vec![create_only().find(is_own_name)?]))?;
        let is_same = |path: &&str| self.usual.differs(&old.at(path), &new.at(path)) == No;
        let collides = !names.is_empty() && names.iter().all(is_same);
        (collides && !(is_replacement && schema.deletes_first)).then(|| words::collision(&names))
    }

    fn staying(&self, before: usize, at: usize) -> Option<Change> {
        let resource = &self.any.new.template.resources[at];
        let old_type = &self.any.old.template.resources[before].type_name;
        let (usual, any) = (&self.usual.effects[at], &self.any.effects[at]);
        let effect = if usual.replaced == No { any } else { usual };
        if effect.replaced == No {
            return self.in_place(before, at);
        }
        if *old_type != resource.type_name {
            let summary = format!(
                "changes its type from `{old_type}` to `{}`, which CloudFormation refuses. Only \
                 deleting it and creating another gets there",
                resource.type_name
            );
            return Some(about(resource, Kind::Replaced, summary));
        }
        if effect.is_opaque {
            let summary = format!("changes, and {}", words::opaque(old_type));
            return Some(Change {
                properties: effect.changed.clone(),
                ..about(resource, Kind::Undecided, summary)
            });
        }
        let attribute = "UpdateReplacePolicy";
        let policy = safe_policy([&self.usual.new, &self.any.new], at, attribute);
        let is_forced = usual.replaced == Yes;
        let verb = if is_forced { "is" } else { "may be" };
        let is_conditional = Answer::from(self.usual.old.resources[before].0) == Maybe;
        let summary = sentences([
            Some(format!("{verb} replaced, after {}", words::causes(effect))),
            words::fate(old_type, attribute, policy)
                .filter(|_| is_forced || policy != Policy::Delete),
            self.collision(before, at, true).filter(|_| is_forced),
            (is_forced && any.replaced != Yes).then(|| BY_DEFAULT.into()),
            (usual.replaced == No || is_conditional).then(|| BY_OTHER_VALUES.into()),
        ]);
        Some(Change {
            is_certain: is_forced && policy != Policy::Open,
            is_retained: policy == Policy::Retain,
            properties: effect.causes.iter().map(|it| it.1.clone()).collect(),
            ..about(resource, Kind::Replaced, summary)
        })
    }

    fn in_place(&self, before: usize, at: usize) -> Option<Change> {
        let resource = &self.any.new.template.resources[at];
        if self.usual.effects[at].is_created {
            let summary = format!("is created, by its condition. {BY_DEFAULT}");
            return Some(about(resource, Kind::Added, summary));
        }
        let mut properties = self.any.effects[at].changed.clone();
        properties.extend(
            self.any
                .changed_attributes(before, at, &|id| self.new_id(id)),
        );
        let summary = format!("is updated in place: {}", listed(&properties, "and"));
        (!properties.is_empty()).then(|| Change {
            properties,
            ..about(resource, Kind::Updated, summary)
        })
    }
}
