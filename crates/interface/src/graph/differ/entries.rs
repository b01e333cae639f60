//! Pairs the entries of two graphs, by their keys and then by their aliases.

use std::collections::BTreeMap;

use crate::graph::{Change, Entry, Fact, Graph, Owner, Site};

/// Also gives the changes to entries as a whole.
pub fn pair_entries<'a>(old: &'a Graph, new: &'a Graph) -> (Vec<[&'a Entry; 2]>, Vec<Change<'a>>) {
    let [mut unpaired, all_new] = [old, new]
        .map(|graph| BTreeMap::from_iter(graph.entries.iter().map(|it| ((it.kind, it.key()), it))));
    let (mut pairs, mut changes) = (Vec::new(), Vec::new());
    let mut note = |entry: &'a Entry, fact, sides: [Option<&Entry>; 2]| {
        changes.push(Change {
            site: Site {
                owner: Owner::Entry(entry.kind, entry.name.clone()),
                path: Vec::new(),
            },
            fact,
            members: [None; 2],
            shapes: sides.map(|it| it.map(|it| it.root)),
            holders: Vec::new(),
            inputs: [entry].into(),
            outputs: [entry].into(),
        });
    };
    for (key, &new) in &all_new {
        let aliases = new.aliases.iter().map(|it| (new.kind, it));
        let mut keys = [*key]
            .into_iter()
            .chain(aliases.filter(|it| !all_new.contains_key(it)));
        match keys.find_map(|it| unpaired.remove(&it)) {
            Some(old) => {
                if old.name != new.name {
                    note(old, Fact::EntryRenamed(new), [Some(old), Some(new)]);
                }
                pairs.push([old, new]);
            }
            None => note(new, Fact::EntryAdded, [None, Some(new)]),
        }
    }
    for old in unpaired.into_values() {
        note(old, Fact::EntryRemoved, [Some(old), None]);
    }
    (pairs, changes)
}
