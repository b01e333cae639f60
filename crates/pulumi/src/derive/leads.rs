//! What follows for a property from the types that it holds.

use std::collections::{HashMap, HashSet};

use underpin_interface::Name;
use underpin_interface::graph::{self, Direction, Form, Graph, Owner, ShapeId};

use super::{key, side, unchanged};
use crate::Token;
use crate::rules::{Advice, Change, Effect, Kind, Rules};
use crate::schema::REPLACES;

/// Lists each property that leads to a type with rules. `notes` are about types as a whole, such
/// as enums, and go to the properties that hold them.
pub fn add(rules: &mut Rules, old: &Graph, notes: &HashMap<(&Name, Direction), Advice>) {
    if notes.is_empty() && rules.members.keys().all(|it| it.0 != Kind::Object) {
        return;
    }
    for direction in Direction::BOTH {
        let holders = holders(old, direction);
        let has_rules = |rules: &mut Rules, name: &Name| {
            let member = rules.members.get_mut(&(Kind::Object, Token::new(&**name)));
            member.is_some_and(|it| it.fate.is_some() || !side(it, direction).is_empty())
        };
        let is_changed =
            |name: &&Name| has_rules(rules, name) || notes.contains_key(&(*name, direction));
        let mut waiting = Vec::from_iter(holders.keys().copied().filter(is_changed));
        waiting.sort_unstable();
        let mut done = HashSet::<_>::from_iter(waiting.iter().copied());
        while let Some(name) = waiting.pop() {
            for (owner, held) in &holders[name] {
                let (kind, token) = key(owner, &rules.package);
                let member = rules.members.entry((kind, token)).or_default();
                let property = side(member, direction).entry(held.name.to_string());
                let property = property.or_insert_with(|| unchanged(old, held));
                let change = match (notes.get(&(name, direction)), property.holds.object()) {
                    (Some(advice), _) => Some((Effect::Note, advice.clone())),
                    (None, None) => Some((Effect::Changed, within_union(&held.name, name))),
                    (None, Some(_)) => None,
                };
                let change = change.map(|(effect, advice)| Change { effect, advice });
                property.change = property.change.take().or(change);
                if let Some((name, _)) = holders.get_key_value(owner.name())
                    && kind == Kind::Object
                    && done.insert(name)
                {
                    waiting.push(name);
                }
            }
        }
    }
}

fn within_union(property: &str, token: &str) -> Advice {
    let name = Token::new(token).short();
    Advice {
        why: format!("`{property}` holds one of several types, and `{name}` among them changed."),
        next: Some("If the value is of that type, change it as `underpin diff` says.".into()),
    }
}

/// For each type that is used in a direction, the properties that hold it.
fn holders(graph: &Graph, direction: Direction) -> HashMap<&Name, Vec<(Owner, &graph::Member)>> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    let root = |entry: &graph::Entry| {
        let side = graph[entry.root].members()[direction as usize].shape;
        (Owner::Entry(entry.kind, entry.name.clone()), side)
    };
    let mut records = Vec::from_iter(graph.entries.iter().map(root));
    while let Some((owner, id)) = records.pop() {
        for member in graph[id].members() {
            let mut inside = vec![member.shape];
            while let Some(id) = inside.pop() {
                let Some(name) = &graph[id].name else {
                    inside.extend(parts(&graph[id].form));
                    continue;
                };
                let known = holders.entry(name).or_default();
                records.extend(known.is_empty().then(|| (Owner::Shape(name.clone()), id)));
                known.push((owner.clone(), member));
            }
        }
    }
    holders
}

/// The shapes that hold, at any depth, a property that replaces the resource.
pub fn forcing(graph: &Graph) -> HashSet<ShapeId> {
    let (mut edges, mut waiting) = (Vec::new(), Vec::new());
    for (id, shape) in graph.shapes() {
        let inside = (shape.members().iter().map(|it| &it.shape)).chain(parts(&shape.form));
        let has_parts = |it: &&ShapeId| !matches!(graph[**it].form, Form::Scalar(_) | Form::Any);
        edges.extend(inside.filter(has_parts).map(|it| (*it, id)));
        waiting.extend(
            (shape
                .members()
                .iter()
                .any(|it| it.facet(REPLACES).is_some()))
            .then_some(id),
        );
    }
    edges.sort_unstable();
    let mut found = HashSet::new();
    while let Some(id) = waiting.pop() {
        if found.insert(id) {
            let above = edges[edges.partition_point(|it| it.0 < id)..].iter();
            waiting.extend(above.take_while(|it| it.0 == id).map(|it| it.1));
        }
    }
    found
}

fn parts(form: &Form) -> &[ShapeId] {
    match form {
        Form::List(inner) | Form::Map(inner) => std::slice::from_ref(inner),
        Form::Union(all) => all,
        _ => &[],
    }
}
