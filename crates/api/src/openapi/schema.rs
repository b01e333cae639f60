//! Schemas. `$ref` and `allOf` are flattened, so a shape is what all of its parts say together.

use std::collections::{BTreeMap, HashMap, HashSet};

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Facet, Flow, Form, Member, Shape, ShapeId, Values};

use super::Reader;
use super::keywords::{self, Applies};
use super::types::Types;
use crate::model::facet;
use crate::source::{At, Target, is_remote};

/// Of those in one `allOf` that only say `readOnly`, `nullable` or the like.
const MOST_ANNOTATIONS: usize = 8;

#[derive(Default)]
pub struct Schemas<'a> {
    /// By the nodes that all apply to one value.
    known: HashMap<Vec<usize>, ShapeId>,
    /// Those with an id and no content yet. Reading them in turn needs no stack.
    pending: Vec<(ShapeId, Vec<Target<'a>>)>,
    /// For a schema with a discriminator, those that extend it.
    subtypes: HashMap<usize, Vec<Target<'a>>>,
}

/// A use of a schema, past the wrappers that only refer to it and annotate it.
pub struct Use<'a> {
    target: Target<'a>,
    wrappers: Vec<At<'a>>,
}

/// The parts that declare one property, each with the named schema that it comes from.
type Declarations<'a> = Vec<(At<'a>, Option<usize>)>;

impl<'a> Reader<'_, 'a> {
    pub(super) fn schema_or_any(&mut self, at: Option<At<'a>>) -> Result<ShapeId, Error> {
        match at {
            Some(at) => Ok(self.schema(&[at])?.0),
            None => Ok(self.source.add(Shape::default())),
        }
    }

    pub(super) fn types(&mut self, at: At<'a>) -> Result<Types<'a>, Error> {
        let parts = self.flattened(vec![(at, None)])?;
        Ok(Types::of(&Vec::from_iter(parts.iter().map(|it| it.0))))
    }

    pub(super) fn is_scalar(&mut self, at: At<'a>) -> Result<bool, Error> {
        Ok(self
            .types(at)?
            .names
            .is_some_and(|all| !all.contains(&"array") && !all.contains(&"object")))
    }

    /// A client of such a base gets and sends its subtypes, which no operation need name.
    pub(super) fn find_subtypes(&mut self) -> Result<(), Error> {
        let root = self.source.root();
        let all = root.get("components").and_then(|it| it.get("schemas"));
        for (name, at) in all
            .or(root.get("definitions"))
            .into_iter()
            .flat_map(At::entries)
        {
            self.source.model.declared.insert(name.into());
            let references = at.items_of("allOf").filter_map(|it| it.get("$ref"));
            for reference in references {
                // What no operation reaches is not read, so its faults are none of ours.
                if let Ok((base, _)) = self.source.target(reference) {
                    self.schemas
                        .subtypes
                        .entry(base.id())
                        .or_default()
                        .push((at, Some(name.into())));
                }
            }
        }
        Ok(())
    }

    fn unwrapped(&mut self, at: At<'a>) -> Result<Use<'a>, Error> {
        let (mut target, mut wrappers) = ((at, None), Vec::new());
        while let Some(inner) = keywords::wrapped(target.0) {
            // A component that adds `nullable` to another is a shape in its own right.
            if target.1.is_some() && keywords::is_nullable(target.0) {
                break;
            }
            let next = match inner.node.text() {
                Some(reference) if is_remote(reference) => break,
                Some(_) if target.0.get("$ref").is_some() => self.source.target(inner)?,
                _ => (inner, target.1.clone()),
            };
            self.source.spend(at, 1)?;
            if wrappers.len() > underpin_yaml::MAX_DEPTH {
                return Err(self.source.error(
                    at,
                    "this `$ref` goes in a circle, or through too many others",
                ));
            }
            wrappers.push(target.0);
            let beside = target.0.items_of("allOf");
            wrappers.extend(
                beside
                    .filter(|it| keywords::is_trivial(*it))
                    .take(MOST_ANNOTATIONS),
            );
            target = next;
        }
        Ok(Use { target, wrappers })
    }

    /// The shape of a value that all of `nodes` describe, and how each of them is used.
    pub(super) fn schema(&mut self, nodes: &[At<'a>]) -> Result<(ShapeId, Vec<Use<'a>>), Error> {
        let uses: Vec<_> = nodes
            .iter()
            .map(|it| self.unwrapped(*it))
            .collect::<Result<_, _>>()?;
        let mut targets = Vec::from_iter(uses.iter().map(|it| it.target.clone()));
        if targets.len() > 1 {
            let mut seen = HashSet::new();
            targets.retain(|it| seen.insert(it.0.id()) && !keywords::is_trivial(it.0));
        }
        let mut shape = self.shape(targets);
        let adds_null = |it: &Use| it.wrappers.iter().any(|it| keywords::is_nullable(*it));
        if uses.iter().any(adds_null) {
            let null = self.source.add(Shape::scalar("null"));
            shape = self.source.add(Shape::of(Form::Union(vec![shape, null])));
        }
        Ok((shape, uses))
    }

    fn shape(&mut self, targets: Vec<Target<'a>>) -> ShapeId {
        let mut key = Vec::from_iter(targets.iter().map(|it| it.0.id()));
        key.sort_unstable();
        let id = *self.schemas.known.entry(key).or_insert_with(|| {
            let id = self.source.add(Shape::default());
            self.schemas.pending.push((id, targets.clone()));
            id
        });
        if let [(_, name @ Some(_))] = &targets[..] {
            self.source.model.graph[id].name.clone_from(name);
        }
        id
    }

    pub(super) fn build_schemas(&mut self) -> Result<(), Error> {
        while let Some((id, targets)) = self.schemas.pending.pop() {
            let place = targets.first().and_then(|it| self.source.place(it.0));
            let shape = self.build(id, targets)?;
            let slot = &mut self.source.model.graph[id];
            *slot = Shape {
                name: slot.name.take(),
                place,
                ..shape
            };
        }
        Ok(())
    }

    /// Each part with the named schema that it is inherited from.
    pub(super) fn flattened(
        &mut self,
        targets: Vec<Target<'a>>,
    ) -> Result<Vec<(At<'a>, Option<Target<'a>>)>, Error> {
        let (mut parts, mut seen) = (Vec::new(), HashSet::new());
        let is_alone = targets.len() == 1;
        let origin = |it: &Target<'a>| it.1.is_some().then(|| it.clone());
        let mut stack = Vec::from_iter(
            targets
                .iter()
                .rev()
                .map(|it| (it.0, origin(it).filter(|_| !is_alone))),
        );
        while let Some((at, from)) = stack.pop() {
            if !seen.insert(at.id()) {
                continue;
            }
            if at.node.entries().is_none() && at.boolean().is_none() && !at.node.is_null() {
                return Err(self
                    .source
                    .error(at, "a schema must be an object, `true` or `false`"));
            }
            let inner = self.source.items_of(at, "allOf")?;
            self.source.spend(at, 1 + inner.len())?;
            stack.extend(inner.into_iter().rev().map(|it| (it, from.clone())));
            match at.get("$ref") {
                Some(reference) if !reference.node.text().is_some_and(is_remote) => {
                    let target = self.source.target(reference)?;
                    stack.push((target.0, origin(&target).or(from.clone())));
                }
                Some(reference) => {
                    let warning = format!(
                        "`{}` is not fetched, so only its address is compared",
                        reference.value()
                    );
                    self.source.model.warnings.push(warning);
                }
                None => {}
            }
            parts.push((at, from));
        }
        Ok(parts)
    }

    pub(super) fn subschemas(
        &mut self,
        parts: &[At<'a>],
        facets: &mut Vec<(Applies, Name, Facet)>,
    ) -> Result<(), Error> {
        for (key, (applies, nodes)) in keywords::subschemas(parts) {
            facets.push((applies, key, Facet::Part(self.schema(&nodes)?.0)));
        }
        let discriminator = parts.first().and_then(|it| it.get(facet::DISCRIMINATOR));
        if let Some(mapping) = discriminator.and_then(|it| it.get("mapping")) {
            let known = mapping.entries().map(|it| it.0.into()).collect();
            let values = Some(Box::new(Values {
                known,
                is_open: true,
            }));
            let shape = self.source.add(Shape {
                values,
                ..Shape::scalar("string")
            });
            facets.push((Applies::Always, facet::MAPPING.into(), Facet::Part(shape)));
        }
        let is_base = |it: &&At| {
            it.get("discriminator").is_some() && it.get("oneOf").or(it.get("anyOf")).is_none()
        };
        let Some(base) = parts.first().filter(is_base) else {
            return Ok(());
        };
        let (mut bases, mut seen) = (vec![base.id()], HashSet::from([base.id()]));
        while let Some(base) = bases.pop() {
            for (at, name) in self
                .schemas
                .subtypes
                .get(&base)
                .cloned()
                .unwrap_or_default()
            {
                if seen.insert(at.id()) {
                    let key = format!("{}{}", facet::SUBTYPE, name.clone().unwrap_or_default());
                    facets.push((
                        Applies::Always,
                        key.into(),
                        Facet::Part(self.shape(vec![(at, name)])),
                    ));
                    bases.push(at.id());
                }
            }
        }
        Ok(())
    }

    pub(super) fn properties(
        &mut self,
        lineage: &[(At<'a>, Option<Target<'a>>)],
    ) -> Result<Vec<Member>, Error> {
        let mut declared = BTreeMap::<_, Declarations>::new();
        let mut required = HashMap::<_, Declarations>::new();
        let mut origins = HashMap::new();
        for (part, from) in lineage {
            let origin = from.as_ref().map(|it| it.0.id());
            origins.insert(origin, from);
            for (name, at) in self.source.entries_of(*part, "properties")? {
                declared.entry(name).or_default().push((at, origin));
            }
            for at in part.items_of("required") {
                let name = at.node.text().unwrap_or_default();
                declared.entry(name).or_default();
                required.entry(name).or_default().push((at, origin));
            }
        }
        let mut members = Vec::new();
        for (name, declarations) in declared {
            let demands = required.get(name).map_or(&[][..], Vec::as_slice);
            let all = || declarations.iter().chain(demands);
            let Some(&(first, origin)) = all().next() else {
                continue;
            };
            self.source.spend(first, all().count())?;
            let (shape, uses) = self.schema(&Vec::from_iter(declarations.iter().map(|it| it.0)))?;
            let mut member = Member::new(name, shape);
            member.required = !demands.is_empty();
            member.place = self.source.place(first);
            // A property that the heir adds to is the heir's.
            if let (Some((at, name)), true) = (origins[&origin], all().all(|it| it.1 == origin)) {
                member.origin = self.origin(*at, name.clone());
            }
            let written = || {
                uses.iter()
                    .flat_map(|it| it.wrappers.iter().chain([&it.target.0]))
            };
            let says = |key| written().any(|it| it.is(key));
            member.flow = match (says("readOnly"), says("writeOnly")) {
                (true, false) => Flow::OUTPUT,
                (false, true) => Flow::INPUT,
                _ => Flow::BOTH,
            };
            for wrapper in uses.iter().flat_map(|it| &it.wrappers) {
                keywords::annotations(*wrapper, &mut member.facets);
            }
            members.push(member);
        }
        Ok(members)
    }
}
