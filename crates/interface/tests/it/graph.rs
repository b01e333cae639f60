use std::collections::BTreeSet;

use proptest::prelude::*;
use underpin_interface::graph::{
    Bound, Change, Direction, Effect, Entry, Facet, Flow, Form, Graph, Member, Shape, ShapeId, diff,
};

/// Records `S0`, `S1` and so on, each with a member `leaf` and one for each of its links. Each entry
/// takes the first of its pair and gives the second.
fn linked(links: &[Vec<usize>], entries: &[[usize; 2]], leaf: impl Fn(usize) -> Shape) -> Graph {
    let mut graph = Graph::default();
    let ids: Vec<ShapeId> = links.iter().map(|_| graph.add(Shape::default())).collect();
    for (index, links) in links.iter().enumerate() {
        let mut members = vec![Member::new("leaf", graph.add(leaf(index)))];
        let link = |(at, to): (usize, &usize)| Member::new(format!("m{at}"), ids[*to]);
        members.extend(links.iter().enumerate().map(link));
        graph[ids[index]] = Shape {
            name: Some(format!("S{index}").into()),
            ..Shape::of(Form::Record(members))
        };
    }
    for (index, [input, output]) in entries.iter().enumerate() {
        let port = |name, to: &usize, flow| Member {
            flow,
            ..Member::new(name, ids[*to])
        };
        let ports = vec![
            port("in", input, Flow::INPUT),
            port("out", output, Flow::OUTPUT),
        ];
        let root = graph.add(Shape::of(Form::Record(ports)));
        graph
            .entries
            .push(Entry::new("operation", format!("E{index}"), root));
    }
    graph
}

fn string(_: usize) -> Shape {
    Shape::scalar("string")
}

fn names(change: &Change, direction: Direction) -> BTreeSet<String> {
    let entries = change.entries(direction).iter();
    entries.map(|it| it.name.to_string()).collect()
}

/// The changes where `S0.leaf` goes from one shape to another.
fn leaf_changes(sides: [fn(&mut Graph) -> Shape; 2]) -> Vec<(String, Effect)> {
    let [old, new] = sides.map(|leaf| {
        let mut graph = linked(&[vec![]], &[[0, 0]], string);
        let id = graph.shapes().next().unwrap().1.members()[0].shape;
        graph[id] = leaf(&mut graph);
        graph
    });
    let changes = diff(&old, &new).unwrap();
    changes
        .iter()
        .map(|it| (it.to_string(), it.fact.effect()))
        .collect()
}

#[test]
fn one_value_that_becomes_a_list_is_one_change() {
    assert_eq!(
        leaf_changes([
            |_| string(0),
            |graph| Shape::of(Form::List(graph.add(string(0))))
        ]),
        [(
            "`S0.leaf` changed from `string` to `list of string`".into(),
            Effect::Shifts
        )]
    );
}

#[test]
fn a_shape_inside_a_new_union_is_still_compared() {
    fn at_most(value: f64) -> Shape {
        let is_exclusive = false;
        Shape {
            facets: vec![(
                "maxLength".into(),
                Facet::Most(Bound {
                    value,
                    is_exclusive,
                }),
            )],
            ..string(0)
        }
    }
    assert_eq!(
        leaf_changes([
            |_| at_most(9.0),
            |graph| Shape::of(Form::Union(vec![
                graph.add(Shape::scalar("null")),
                graph.add(at_most(5.0))
            ]))
        ]),
        [
            ("`S0.leaf` can now be `null`".into(), Effect::Widens),
            (
                "`S0.leaf` now has maxLength 5, instead of 9".into(),
                Effect::Narrows
            )
        ]
    );
}

#[test]
fn an_alias_pairs_an_entry_only_if_the_old_name_is_gone() {
    let old = linked(&[vec![]], &[[0, 0], [0, 0]], string);
    let mut new = old.clone();
    new.entries[0].name = "A".into();
    new.entries[0].aliases = vec!["E1".into(), "E0".into()];
    let changes = diff(&old, &new).unwrap();
    assert_eq!(
        Vec::from_iter(changes.iter().map(Change::to_string)),
        ["`E0` was renamed to `A`"]
    );
}

#[test]
fn a_long_chain_needs_no_stack() {
    const LENGTH: usize = 20_000;
    let links = Vec::from_iter((0..LENGTH).map(|it| vec![(it + 1) % LENGTH]));
    let old = linked(&links, &[[0, 1]], string);
    let new = linked(&links, &[[0, 1]], |_| Shape::scalar("integer"));
    assert_eq!(diff(&old, &new).unwrap().len(), LENGTH);
}

#[test]
fn cycles_that_pair_in_every_way_are_refused() {
    let [old, new] = [211, 223].map(|length| {
        let links = Vec::from_iter((0..length).map(|it| vec![(it + 1) % length]));
        linked(&links, &[[0, 0]], string)
    });
    assert!(
        diff(&old, &new)
            .unwrap_err()
            .to_string()
            .contains("too many")
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_shape_is_reported_once_with_exactly_the_entries_that_reach_it(
        links in prop::collection::vec(prop::collection::vec(0..12_usize, 0..3), 12),
        entries in prop::collection::vec([0..12_usize, 0..12_usize], 1..90),
        changed in prop::collection::btree_set(0..12_usize, 0..5),
    ) {
        let old = linked(&links, &entries, string);
        let new = linked(&links, &entries, |it| {
            Shape::scalar(if changed.contains(&it) { "integer" } else { "string" })
        });
        let reaches = |from: usize, to: usize| {
            let (mut seen, mut stack) = (BTreeSet::new(), vec![from]);
            while let Some(node) = stack.pop() {
                if seen.insert(node) {
                    stack.extend(&links[node]);
                }
            }
            seen.contains(&to)
        };
        let mut expected = Vec::new();
        for &shape in &changed {
            let sets = [0, 1].map(|port| {
                let reaching = entries.iter().enumerate().filter(|it| reaches(it.1[port], shape));
                BTreeSet::from_iter(reaching.map(|it| format!("E{}", it.0)))
            });
            if sets.iter().any(|it| !it.is_empty()) {
                expected.push((format!("S{shape}.leaf"), sets));
            }
        }
        let changes = diff(&old, &new).unwrap();
        let mut found = Vec::from_iter(
            changes.iter().map(|it| (it.site.to_string(), Direction::BOTH.map(|to| names(it, to)))),
        );
        expected.sort();
        found.sort();
        prop_assert_eq!(found, expected);
    }
}
