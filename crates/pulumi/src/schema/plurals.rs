//! The bridge names a list in the plural and its lone item in the singular. So a property that
//! went, and one that came with the other number and the other shape, are one.

use std::collections::{HashMap, HashSet};

use underpin_interface::Name;
use underpin_interface::graph::{Form, Graph, ShapeId};

use crate::bridge::names;

/// A record of the new graph, the index of a member, and that member's old name.
pub type Rename = (ShapeId, usize, Name);

/// The records that are paired whatever else changed: those of one entry, or of one name.
pub fn namesakes(graphs: [&Graph; 2]) -> Vec<[ShapeId; 2]> {
    let [old, new] = graphs.map(|graph| {
        let sides = graph.entries.iter().flat_map(|entry| {
            let sides = graph[entry.root].members().iter();
            sides.map(|side| ((entry.kind, entry.key(), &*side.name), side.shape))
        });
        let types = graph
            .shapes()
            .filter_map(|(id, shape)| Some((("", shape.name.as_ref()?, ""), id)));
        sides.chain(types)
    });
    let new: HashMap<_, _> = new.collect();
    old.filter_map(|(key, old)| Some([old, *new.get(&key)?]))
        .collect()
}

pub fn find(graphs: [&Graph; 2], records: impl IntoIterator<Item = [ShapeId; 2]>) -> Vec<Rename> {
    let mut renames = Vec::new();
    for ids in records {
        let members = [0, 1].map(|side| graphs[side][ids[side]].members());
        let keys = |side: usize| members[side].iter().map(|it| it.key());
        if keys(0).eq(keys(1)) {
            continue;
        }
        // What one side lacks, by the name that it has as a list, and by what its items then are.
        let lone = |side: usize| {
            let (graph, others) = (graphs[side], HashSet::<_>::from_iter(keys(1 - side)));
            let own = members[side].iter().enumerate();
            let lone = own.filter(move |(_, it)| it.key.is_none() && !others.contains(&it.name));
            lone.map(move |(index, member)| {
                let name = names::snake_case(&member.name);
                let (name, item, is_list) = match graph[member.shape].form {
                    Form::List(item) => (name, item, true),
                    _ => (names::plural(&name), member.shape, false),
                };
                (
                    (name, graph[item].form.word(), is_list == (side == 0)),
                    index,
                )
            })
        };
        let mut removed: HashMap<_, _> = lone(0).collect();
        if !removed.is_empty() {
            let rename = |(key, index)| {
                Some((
                    ids[1],
                    index,
                    members[0][removed.remove(&key)?].name.clone(),
                ))
            };
            renames.extend(lone(1).filter_map(rename));
        }
    }
    renames
}

pub fn pair(new: &mut Graph, renames: Vec<Rename>) {
    for (record, index, key) in renames {
        if let Form::Record(members) = &mut new[record].form {
            members[index].key = Some(key);
        }
    }
}
