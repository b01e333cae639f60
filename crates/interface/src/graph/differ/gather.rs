//! Makes changes of what the walk found, each with the entries that reach it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::{MOST_LINKS, Mark, Tangled, Walk};
use crate::graph::reach::reaching;
use crate::graph::{Change, Direction, Entry, Owner, Site};

impl<'a> Walk<'a> {
    fn site(&self, mut place: usize) -> Site {
        let mut path = Vec::new();
        let owner = loop {
            match &self.trail[place] {
                Mark::Entry(entry) => break Owner::Entry(entry.kind, entry.name.clone()),
                Mark::Shape(name) => break Owner::Shape((*name).clone()),
                Mark::Below(above, step) => {
                    path.push(step.clone());
                    place = *above;
                }
            }
        };
        path.reverse();
        Site { owner, path }
    }

    /// One for each fact at a site, even where a shape was split or a member is inherited.
    pub(super) fn changes(
        self,
        roots: &[usize],
        pairs: &[[&'a Entry; 2]],
    ) -> Result<Vec<Change<'a>>, Tangled> {
        let mut targets = Vec::from_iter(self.found.iter().map(|it| it.0.node));
        targets.dedup();
        let [inputs, outputs] = Direction::BOTH.map(|direction| {
            let edges = self.edges.iter().filter(|it| it.2.has(direction));
            let edges = edges.map(|it| (it.0, it.1));
            reaching(self.nodes.len(), edges, roots, &targets, MOST_LINKS).ok_or(Tangled::Links)
        });
        let reached = [inputs?, outputs?];
        let mut merged = BTreeMap::new();
        for found @ (at, _, fact) in &self.found {
            let (first, holders, lists) = merged
                .entry((self.site(at.place), fact.summary()))
                .or_insert((found, Vec::new(), [BTreeSet::new(), BTreeSet::new()]));
            holders.push(self.nodes[at.node].0);
            if at.members[0].is_some_and(|it| it.required) {
                *first = found;
            }
            let target = targets.partition_point(|it| *it < at.node);
            for direction in Direction::BOTH.into_iter().filter(|it| at.flow.has(*it)) {
                lists[direction as usize].insert(reached[direction as usize].list_of[target]);
            }
        }
        let mut shared = HashMap::<_, Arc<[_]>>::new();
        let mut entries = |direction: usize, lists: BTreeSet<usize>| {
            let known = shared
                .entry((direction, lists))
                .or_insert_with_key(|(_, lists)| {
                    let all = lists.iter().flat_map(|it| &reached[direction].lists[*it]);
                    BTreeSet::from_iter(all)
                        .into_iter()
                        .map(|it| pairs[*it][0])
                        .collect()
                });
            known.clone()
        };
        let mut changes = Vec::new();
        for ((site, _), ((at, shapes, fact), holders, [inputs, outputs])) in merged {
            let (inputs, outputs) = (entries(0, inputs), entries(1, outputs));
            if !inputs.is_empty() || !outputs.is_empty() {
                let (fact, members, shapes) = (fact.clone(), at.members, *shapes);
                changes.push(Change {
                    site,
                    fact,
                    members,
                    shapes,
                    holders,
                    inputs,
                    outputs,
                });
            }
        }
        Ok(changes)
    }
}
