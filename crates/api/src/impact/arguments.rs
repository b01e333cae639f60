//! Walks an operation and a resource's schema side by side, by the names of their members.

use std::collections::{HashMap, HashSet};

use underpin_interface::graph::{self, Direction, Entry, Graph, ShapeId};
use underpin_interface::{Block, Form, Member, Name, Type};

use super::words::{singular, squashed};
use crate::model::role;

/// Members that hold the whole thing, after its noun or alone.
const WRAPPERS: [&str; 10] = [
    "",
    "attribute",
    "config",
    "configuration",
    "data",
    "description",
    "detail",
    "info",
    "input",
    "property",
];

/// A place in a resource, and the way to it in an operation.
#[derive(Clone)]
pub struct Spot<'a> {
    pub operation: &'a Entry,
    pub direction: Direction,
    pub members: Vec<&'a str>,
    pub path: Vec<&'a str>,
    /// `None` at the top of the resource.
    pub argument: Option<&'a Member>,
    pub block: Option<&'a Block>,
}

#[derive(Default)]
pub struct Spots<'a> {
    /// Where the values of each shape are kept.
    pub shapes: HashMap<ShapeId, Vec<Spot<'a>>>,
    /// By the record and the member's name.
    pub members: HashMap<(ShapeId, Name), Vec<Spot<'a>>>,
    /// The arguments at the top that a member was found for.
    pub matched: Vec<&'a str>,
    /// Whether a required member at the top has no argument.
    pub lacks_required: bool,
}

pub struct Walk<'a, 'w> {
    pub graph: &'a Graph,
    /// Squashed.
    pub noun: &'w str,
    pub spots: &'w mut Spots<'a>,
    /// Whether to stop at the top of the resource.
    pub is_shallow: bool,
}

/// With no `query.` or the like before it.
pub fn bare_name(member: &graph::Member) -> &str {
    match member.name.split_once('.') {
        Some((_, name)) if member.role == role::PARAMETER => name,
        _ => &member.name,
    }
}

impl<'a> Walk<'a, '_> {
    pub fn operation(&mut self, operation: &'a Entry, direction: Direction, block: &'a Block) {
        let top = Spot {
            operation,
            direction,
            members: Vec::new(),
            path: Vec::new(),
            argument: None,
            block: Some(block),
        };
        // The schema is a finite tree, so only a spot's own shapes can go in a circle.
        let mut spots = vec![(operation.root, top)];
        while let Some((first, spot)) = spots.pop() {
            let (mut shapes, mut seen) = (vec![first], HashSet::new());
            while let Some(id) = shapes.pop() {
                if seen.insert(id) {
                    self.spots.shapes.entry(id).or_default().push(spot.clone());
                    match &self.graph[id].form {
                        graph::Form::List(inner) | graph::Form::Map(inner) => shapes.push(*inner),
                        graph::Form::Union(variants) => shapes.extend(variants),
                        _ => self.members(id, &spot, &mut shapes, &mut spots),
                    }
                }
            }
        }
    }

    fn members(
        &mut self,
        holder: ShapeId,
        spot: &Spot<'a>,
        same: &mut Vec<ShapeId>,
        below: &mut Vec<(ShapeId, Spot<'a>)>,
    ) {
        let (Some(block), is_top) = (spot.block, spot.path.is_empty()) else {
            return;
        };
        for member in self.graph[holder]
            .members()
            .iter()
            .filter(|it| it.flow.has(spot.direction))
        {
            match member.role {
                role::BODY | role::MEDIA_TYPE => same.push(member.shape),
                role::STATUS if member.name.starts_with('2') => same.push(member.shape),
                role::STATUS | role::ERROR | role::SCHEME => {}
                _ => match argument(
                    self.graph,
                    member,
                    block,
                    is_top.then_some(self.noun),
                    spot.direction,
                ) {
                    Some((name, argument)) => {
                        self.spots.matched.extend(is_top.then_some(name));
                        let mut spot = spot.clone();
                        spot.members.push(bare_name(member));
                        spot.path.push(name);
                        (spot.argument, spot.block) =
                            (Some(argument), argument.nested().map(|it| &*it.block));
                        self.spots
                            .members
                            .entry((holder, member.name.clone()))
                            .or_default()
                            .push(spot.clone());
                        below.extend((!self.is_shallow).then_some((member.shape, spot)));
                    }
                    None if is_top && self.is_wrapper(member) => same.push(member.shape),
                    // A provider's own settings may fill a path.
                    None => {
                        self.spots.lacks_required |=
                            is_top && member.required && member.role != role::PARAMETER
                    }
                },
            }
        }
    }

    fn is_wrapper(&self, member: &graph::Member) -> bool {
        let name = singular(&squashed(&member.name));
        let rest = name.strip_prefix(self.noun).unwrap_or(&name);
        WRAPPERS.contains(&rest) && has_members(self.graph, member.shape)
    }
}

/// At the top of a resource, `virtualNodeName` is also `name` if the noun is `virtualnode`.
pub fn argument<'a>(
    graph: &Graph,
    member: &graph::Member,
    block: &'a Block,
    noun: Option<&str>,
    direction: Direction,
) -> Option<(&'a str, &'a Member)> {
    let name = squashed(bare_name(member));
    let short = noun.and_then(|it| name.strip_prefix(it));
    let is_record = has_members(graph, member.shape);
    let fits = |argument: &Member| {
        let is_alike = match &argument.form {
            Form::Nested(_) => is_record,
            // Such as tags, or a policy as JSON.
            Form::Value(ty) => !is_record || matches!(ty, Type::Map(_) | Type::Dynamic),
        };
        is_alike && (direction == Direction::Output || argument.settable())
    };
    let candidates = Vec::from_iter(
        (block.members.iter())
            .filter(|it| fits(it.1))
            .map(|it| (squashed(it.0), it)),
    );
    let found = |wanted: &str| {
        let exact = candidates.iter().find(|it| it.0 == wanted);
        exact.or_else(|| {
            candidates
                .iter()
                .find(|it| singular(&it.0) == singular(wanted))
        })
    };
    let (_, (name, argument)) = found(&name).or_else(|| found(short?))?;
    Some((name.as_str(), argument))
}

/// Whether it is an object with properties, or a collection of such.
pub fn has_members(graph: &Graph, mut id: ShapeId) -> bool {
    const MOST_COLLECTIONS: usize = 4;
    for _ in 0..MOST_COLLECTIONS {
        match &graph[id].form {
            graph::Form::List(inner) | graph::Form::Map(inner) => id = *inner,
            graph::Form::Union(variants) => {
                let Some(first) = variants.iter().find(|it| graph[**it].form.word() != "null")
                else {
                    break;
                };
                id = *first;
            }
            _ => break,
        }
    }
    !graph[id].members().is_empty()
}
