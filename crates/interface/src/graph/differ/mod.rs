//! Walks two graphs side by side. Each pair of shapes is compared once, however it is reached.

mod entries;
mod gather;

use std::collections::{BTreeMap, HashMap, HashSet};

use self::entries::pair_entries;
use super::variants::matching;
use super::{Change, Entry, Facet, Facets, Fact, Flow, Form, Graph, Member, ShapeId, Step};
use crate::Name;

/// Shapes that were split or merged pair with several others, but never with this many on average.
const PAIRS_PER_SHAPE: usize = 16;

/// Between changed shapes and the entries that reach them, which can grow as their product.
const MOST_LINKS: usize = 20_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Tangled {
    #[error(
        "the shapes of the two sides pair up in more than {0} ways, which is too many to compare"
    )]
    Pairs(usize),
    #[error(
        "the changed shapes are reached in more than {MOST_LINKS} ways, which is too many to list"
    )]
    Links,
}

/// In the order of their sites. What no entry of both graphs reaches is not compared.
pub fn diff<'a>(old: &'a Graph, new: &'a Graph) -> Result<Vec<Change<'a>>, Tangled> {
    let mut walk = Walk {
        graphs: [old, new],
        nodes: Vec::new(),
        known: HashMap::new(),
        trail: Vec::new(),
        edges: Vec::new(),
        found: Vec::new(),
    };
    let (pairs, mut changes) = pair_entries(old, new);
    let mut roots = Vec::new();
    for [old, new] in &pairs {
        let place = walk.mark(Mark::Entry(old));
        roots.push(walk.node([old.root, new.root], place, [None; 2]));
    }
    let limit = 1000 + PAIRS_PER_SHAPE * (old.shapes().len() + new.shapes().len());
    let mut next = 0;
    while let Some(&(ids, at)) = walk.nodes.get(next) {
        if next > limit {
            return Err(Tangled::Pairs(limit));
        }
        walk.inside(ids, at);
        next += 1;
    }
    changes.extend(walk.changes(&roots, &pairs)?);
    changes.sort_by(|a, b| a.site.cmp(&b.site));
    Ok(changes)
}

/// Sites share their beginnings, and are spelled out only where something changed.
enum Mark<'a> {
    Entry(&'a Entry),
    Shape(&'a Name),
    Below(usize, Step),
}

#[derive(Clone, Copy)]
struct At<'a> {
    node: usize,
    /// An index of the trail.
    place: usize,
    flow: Flow,
    members: [Option<&'a Member>; 2],
}

struct Walk<'a> {
    graphs: [&'a Graph; 2],
    nodes: Vec<([ShapeId; 2], At<'a>)>,
    known: HashMap<[ShapeId; 2], usize>,
    trail: Vec<Mark<'a>>,
    edges: Vec<(usize, usize, Flow)>,
    found: Vec<(At<'a>, [Option<ShapeId>; 2], Fact<'a>)>,
}

impl<'a> Walk<'a> {
    fn mark(&mut self, mark: Mark<'a>) -> usize {
        self.trail.push(mark);
        self.trail.len() - 1
    }

    fn below(&mut self, at: At<'a>, step: Step) -> At<'a> {
        let place = self.mark(Mark::Below(at.place, step));
        At { place, ..at }
    }

    fn node(&mut self, ids: [ShapeId; 2], place: usize, members: [Option<&'a Member>; 2]) -> usize {
        *self.known.entry(ids).or_insert_with(|| {
            let node = self.nodes.len();
            let flow = Flow::BOTH;
            self.nodes.push((
                ids,
                At {
                    node,
                    place,
                    flow,
                    members,
                },
            ));
            node
        })
    }

    fn note(&mut self, at: At<'a>, ids: [ShapeId; 2], fact: Fact<'a>) {
        self.found.push((at, ids.map(Some), fact));
    }

    /// A use of a shape on each side. What is the shapes' own is left to a node for the pair.
    fn follow(&mut self, ids: [ShapeId; 2], at: At<'a>) {
        let [old, new] = [0, 1].map(|side| &self.graphs[side][ids[side]]);
        let is_alike = old.form.word() == new.form.word();
        let is_same = old.name.is_some() && old.name == new.name;
        if is_alike && old.name != new.name {
            let (old, new) = (old.name.as_ref(), new.name.as_ref());
            self.note(at, ids, Fact::Retargeted { old, new });
        }
        let are_enums = [old, new]
            .iter()
            .all(|it| it.name.is_some() && it.values.is_some());
        // A scalar can be a part of itself, and only a node ends such a circle.
        let is_part = matches!(self.trail[at.place], Mark::Below(_, Step::Part(_)));
        let may_recur = is_part && old.facets.iter().any(|it| matches!(it.1, Facet::Part(_)));
        let has_parts = may_recur
            || is_alike && (are_enums || !matches!(old.form, Form::Any | Form::Scalar(_)));
        let has_union = [old, new]
            .iter()
            .any(|it| matches!(it.form, Form::Union(_)));
        if !is_same && !has_parts && !has_union {
            return self.inside(ids, at);
        }
        let node = match (self.known.get(&ids), &old.name) {
            (Some(node), _) => *node,
            (None, Some(name)) if is_same || (is_alike && !has_union) || new.name.is_some() => {
                let place = self.mark(Mark::Shape(name));
                self.node(ids, place, [None; 2])
            }
            _ => self.node(ids, at.place, at.members),
        };
        self.edges.push((at.node, node, at.flow));
    }

    fn inside(&mut self, ids: [ShapeId; 2], at: At<'a>) {
        let [old, new] = [0, 1].map(|side| &self.graphs[side][ids[side]]);
        match (&old.form, &new.form) {
            (Form::Union(_), Form::Union(_)) => self.variants(ids, at),
            (Form::Any, Form::Union(_)) | (Form::Union(_), Form::Any) => {
                return self.retyped(ids, at);
            }
            // The other shape is compared with one of the variants, facets and all.
            (Form::Union(_), _) | (_, Form::Union(_)) => return self.variants(ids, at),
            (Form::Record(old), Form::Record(new)) => self.members(old, new, at),
            (Form::List(old), Form::List(new)) => {
                let at = self.below(at, Step::Item);
                self.follow([*old, *new], at);
            }
            (Form::Map(old), Form::Map(new)) => {
                let at = self.below(at, Step::Value);
                self.follow([*old, *new], at);
            }
            (old, new) if old.word() == new.word() => {}
            (Form::Scalar(_), Form::Scalar(_)) => self.retyped(ids, at),
            _ => return self.retyped(ids, at),
        }
        match (&old.values, &new.values) {
            (Some(old), Some(new)) if old.known != new.known => {
                let (removed, added) = (
                    lacking(&old.known, &new.known),
                    lacking(&new.known, &old.known),
                );
                if !removed.is_empty() {
                    self.note(at, ids, Fact::ValuesRemoved(removed));
                }
                if !added.is_empty() {
                    self.note(at, ids, Fact::ValuesAdded(added));
                }
            }
            (Some(_), Some(_)) | (None, None) => {}
            (_, new) => self.note(at, ids, Fact::Enumerated(new.is_some())),
        }
        self.facets([&old.facets, &new.facets], ids, at);
    }

    fn retyped(&mut self, ids: [ShapeId; 2], at: At<'a>) {
        let graphs = self.graphs;
        let [mut old, mut new] = [0, 1].map(|side| graphs[side].describe(ids[side]));
        if old == new {
            [old, new] = [0, 1].map(|side| graphs[side][ids[side]].form.word().into());
        }
        let is_alike =
            |[old, new]: [ShapeId; 2]| graphs[0][old].form.word() == graphs[1][new].form.word();
        let (fact, inner) = match (&graphs[0][ids[0]].form, &graphs[1][ids[1]].form) {
            (_, Form::List(item)) if is_alike([ids[0], *item]) => {
                (Fact::Wrapped { old, new }, Some([ids[0], *item]))
            }
            (Form::List(item), _) if is_alike([*item, ids[1]]) => {
                (Fact::Unwrapped { old, new }, Some([*item, ids[1]]))
            }
            _ => (Fact::Type { old, new }, None),
        };
        self.note(at, ids, fact);
        if let Some(inner) = inner {
            self.follow(inner, at);
        }
    }

    fn members(&mut self, old: &'a [Member], new: &'a [Member], at: At<'a>) {
        for members in paired(old, new, Member::key) {
            let Some(first) = members[0].or(members[1]) else {
                continue;
            };
            let side = usize::from(members[0].is_none());
            // What only the heir changed is the heir's.
            let is_inherited = members.iter().flatten().all(|it| it.origin.is_some());
            let origin = first
                .origin
                .filter(|_| is_inherited)
                .and_then(|it| self.graphs[side][it].name.as_ref());
            let place = origin.map_or(at.place, |name| self.mark(Mark::Shape(name)));
            let flow = members
                .iter()
                .flatten()
                .fold(at.flow, |flow, it| flow.and(it.flow));
            let step = Step::Member(first.name.clone());
            let at = self.below(
                At {
                    place,
                    flow,
                    members,
                    ..at
                },
                step,
            );
            let shapes = members.map(|it| it.map(|it| it.shape));
            match members {
                [Some(old), Some(new)] => self.member(old, new, at),
                [Some(_), None] => self.found.push((at, shapes, Fact::MemberRemoved)),
                _ => {
                    let required = first.required;
                    self.found
                        .push((at, shapes, Fact::MemberAdded { required }));
                }
            }
        }
    }

    fn member(&mut self, old: &'a Member, new: &'a Member, at: At<'a>) {
        let ids = [old.shape, new.shape];
        if old.name != new.name {
            self.note(at, ids, Fact::MemberRenamed(&new.name));
        }
        if old.required != new.required {
            let fact = match new.required {
                true => Fact::NewlyRequired,
                false => Fact::NoLongerRequired,
            };
            self.note(at, ids, fact);
        }
        if old.flow != new.flow {
            let (old, new) = (old.flow, new.flow);
            let flow = Flow::new(old.input != new.input, old.output != new.output);
            self.note(At { flow, ..at }, ids, Fact::Flow { old, new });
        }
        self.facets([&old.facets, &new.facets], ids, at);
        self.follow(ids, at);
    }

    fn facets(&mut self, [old, new]: [&'a Facets; 2], ids: [ShapeId; 2], at: At<'a>) {
        for [old, new] in paired(old, new, |it| &it.0) {
            let Some((key, _)) = old.or(new) else {
                continue;
            };
            match [old, new].map(|it| it.map(|it| &it.1)) {
                [Some(Facet::Part(old)), Some(Facet::Part(new))] => {
                    let at = self.below(at, Step::Part(key.clone()));
                    self.follow([*old, *new], at);
                }
                [old, new] if old != new => self.note(at, ids, Fact::Facet { key, old, new }),
                _ => {}
            }
        }
    }

    fn variants(&mut self, ids: [ShapeId; 2], at: At<'a>) {
        let [old, new] = self.graphs;
        let found = matching(self.graphs, ids);
        let is_real = |it: &&[ShapeId; 2]| old[it[0]].form.word() != "null";
        let are_several = found.pairs.iter().filter(is_real).count() > 1;
        let mut counts = HashMap::new();
        for pair in found.pairs {
            let mut at = at;
            if are_several {
                let label = old.describe(pair[0]);
                let count = counts.entry(label.clone()).or_insert(0);
                *count += 1;
                let label = if *count > 1 {
                    format!("{label} {count}")
                } else {
                    label
                };
                at = self.below(at, Step::Variant(label.into()));
            }
            self.follow(pair, at);
        }
        let [removed, added] = found.rest;
        for id in removed {
            self.found
                .push((at, [Some(id), None], Fact::VariantRemoved(old.describe(id))));
        }
        for id in added {
            self.found
                .push((at, [None, Some(id)], Fact::VariantAdded(new.describe(id))));
        }
    }
}

fn lacking<'a>(all: &'a [Name], other: &[Name]) -> Vec<&'a Name> {
    let other = HashSet::<_>::from_iter(other);
    all.iter().filter(|it| !other.contains(it)).collect()
}

fn paired<'a, T>(old: &'a [T], new: &'a [T], key: fn(&T) -> &Name) -> Vec<[Option<&'a T>; 2]> {
    if old.iter().map(key).eq(new.iter().map(key)) {
        return old
            .iter()
            .zip(new)
            .map(|(a, b)| [Some(a), Some(b)])
            .collect();
    }
    let mut pairs = BTreeMap::<_, [_; 2]>::new();
    for (side, all) in [old, new].into_iter().enumerate() {
        all.iter()
            .for_each(|it| pairs.entry(key(it)).or_default()[side] = Some(it));
    }
    pairs.into_values().collect()
}
