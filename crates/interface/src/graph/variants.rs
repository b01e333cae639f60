//! Pairs the alternatives of two unions, which have no keys.

use std::collections::{HashMap, HashSet};

use super::{Form, Graph, ShapeId};

#[derive(Default)]
pub(super) struct Matching {
    pub pairs: Vec<[ShapeId; 2]>,
    /// On each side, those with no partner.
    pub rest: [Vec<ShapeId>; 2],
}

/// A shape that is no union is its own only alternative.
pub(super) fn matching(graphs: [&Graph; 2], ids: [ShapeId; 2]) -> Matching {
    let of_side = |side: usize| {
        let (shape, other) = (&graphs[side][ids[side]], &graphs[1 - side][ids[1 - side]]);
        let is_namesake = |id: &ShapeId| graphs[1 - side][*id].name == shape.name;
        let is_inside_other = shape.name.is_some()
            && shape.name != other.name
            && matches!(&other.form, Form::Union(all) if all.iter().any(is_namesake));
        match &shape.form {
            Form::Union(all) if !is_inside_other => all.clone(),
            _ => vec![ids[side]],
        }
    };
    let mut found = Matching {
        pairs: Vec::new(),
        rest: [0, 1].map(of_side),
    };
    // A whole shape that shares the union's name says nothing of which alternative it became.
    let same_name = graphs[0][ids[0]].name == graphs[1][ids[1]].name;
    let union_name = graphs[0][ids[0]].name.as_ref().filter(|_| same_name);
    let name = |graph: &Graph, id: ShapeId| {
        let name = graph[id].name.as_ref().filter(|it| Some(*it) != union_name);
        name.map(|it| it.to_string())
    };
    found.pair_by(graphs, name);
    found.rest = [0, 1].map(|side| flattened(graphs[side], &found.rest[side], ids[side]));
    found.pair_by(graphs, name);
    for depth in [2, 1, 0] {
        found.pair_by(graphs, |graph, id| Some(outline(graph, id, depth)));
    }
    // Two named records that have neither the name nor the members in common are two things.
    for side in [0, 1] {
        found.pair_by(graphs, |graph, id| {
            let must_be_inline = std::ptr::eq(graph, graphs[side]);
            let is_named = graph[id].name.is_some() && matches!(graph[id].form, Form::Record(_));
            (!must_be_inline || !is_named).then(|| graph[id].form.word().to_owned())
        });
    }
    // With one alternative on each side but for null, this is a change of type.
    let is_null = |side: usize, id: ShapeId| graphs[side][id].form.word() == "null";
    let is_alone = |side: usize| {
        found.rest[side]
            .iter()
            .filter(|it| !is_null(side, **it))
            .count()
            == 1
    };
    if is_alone(0) && is_alone(1) && found.pairs.iter().all(|it| is_null(0, it[0])) {
        found.pair_by(graphs, |graph, id| {
            (graph[id].form.word() != "null").then(String::new)
        });
    }
    found
}

impl Matching {
    /// In order, where several have the same key.
    fn pair_by(&mut self, graphs: [&Graph; 2], key: impl Fn(&Graph, ShapeId) -> Option<String>) {
        let [old, new] = &mut self.rest;
        if old.is_empty() || new.is_empty() {
            return;
        }
        let mut waiting = HashMap::<_, Vec<_>>::new();
        for (index, id) in new.iter().enumerate().rev() {
            if let Some(key) = key(graphs[1], *id) {
                waiting.entry(key).or_default().push(index);
            }
        }
        let mut is_taken = vec![false; new.len()];
        old.retain(|id| {
            let partner = key(graphs[0], *id).and_then(|key| waiting.get_mut(&key)?.pop());
            if let Some(index) = partner {
                is_taken[index] = true;
                self.pairs.push([*id, new[index]]);
            }
            partner.is_none()
        });
        let mut is_taken = is_taken.into_iter();
        new.retain(|_| is_taken.next() == Some(false));
    }
}

fn flattened(graph: &Graph, variants: &[ShapeId], whole: ShapeId) -> Vec<ShapeId> {
    let (mut flat, mut seen) = (Vec::new(), HashSet::new());
    let mut stack = Vec::from_iter(variants.iter().rev().copied());
    let mut has_null = false;
    while let Some(id) = stack.pop() {
        match &graph[id].form {
            _ if !seen.insert(id) => {}
            Form::Union(inner) => stack.extend(inner.iter().rev().filter(|it| **it != whole)),
            form if form.word() == "null" && std::mem::replace(&mut has_null, true) => {}
            _ => flat.push(id),
        }
    }
    flat
}

/// The form, the members and the values. With more `depth`, also facets and what is inside.
fn outline(graph: &Graph, id: ShapeId, depth: u8) -> String {
    let shape = &graph[id];
    let inner = |id: ShapeId| match (&graph[id].name, depth) {
        (_, 0) => String::new(),
        (Some(name), _) if !matches!(graph[id].form, Form::Scalar(_)) => name.to_string(),
        _ => outline(graph, id, depth - 1),
    };
    let mut parts: Vec<String> = match &shape.form {
        Form::List(item) | Form::Map(item) => vec![inner(*item)],
        Form::Record(members) => (members.iter())
            .map(|it| {
                format!(
                    "{} {} {}",
                    it.name,
                    it.required && depth > 0,
                    inner(it.shape)
                )
            })
            .collect(),
        _ => Vec::new(),
    };
    parts.extend((shape.values.iter().flat_map(|it| &it.known)).map(|it| it.to_string()));
    parts.extend(
        (shape.facets.iter().filter(|_| depth > 0)).map(|(key, facet)| match facet {
            super::Facet::Part(_) => key.to_string(),
            _ => format!("{key} {facet:?}"),
        }),
    );
    parts.sort_unstable();
    format!("{}({})", shape.form.word(), parts.join(","))
}
