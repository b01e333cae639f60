//! botocore's models and Smithy's, which say the same things in different words.

pub mod botocore;
pub mod smithy;

use std::collections::HashMap;

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{
    Bound, Facet, Facets, Flow, Form, Graph, Member, Shape, ShapeId, Values,
};

use crate::model::{facet, kind, role};
use crate::source::{At, Source};

/// Every shape has an id before any is read, since they refer to each other in any order.
struct Ids<'a>(HashMap<&'a str, ShapeId>);

impl<'a> Ids<'a> {
    fn new(source: &mut Source, shapes: &[(&'a str, At<'a>)]) -> Self {
        Self(
            shapes
                .iter()
                .map(|it| (it.0, source.add(Shape::default())))
                .collect(),
        )
    }

    /// The shape that `at` names under `key`.
    fn named(&self, source: &Source<'a>, at: At<'a>, key: &str) -> Result<ShapeId, Error> {
        let name = source.needed(at, key)?;
        let unknown = || source.error(at, format!("the model has no shape `{name}`"));
        self.0.get(name).copied().ok_or_else(unknown)
    }

    fn inner(
        &self,
        source: &Source<'a>,
        at: At<'a>,
        part: &str,
        key: &str,
    ) -> Result<ShapeId, Error> {
        let missing = || source.error(at, format!("this needs `{part}`"));
        self.named(source, at.get(part).ok_or_else(missing)?, key)
    }
}

struct Operation<'a> {
    at: At<'a>,
    name: &'a str,
    /// The input and the output.
    ports: [Option<ShapeId>; 2],
    errors: Vec<ShapeId>,
    /// The method and the URI.
    http: Option<(&'a str, &'a str)>,
    is_deprecated: bool,
}

impl Operation<'_> {
    fn add(self, source: &mut Source) {
        let mut members = Vec::new();
        let ports = [("input", Flow::INPUT), ("output", Flow::OUTPUT)];
        for ((name, flow), shape) in ports.into_iter().zip(self.ports) {
            // So that an operation may gain an input with optional members.
            let shape = shape.unwrap_or_else(|| source.record(Vec::new()));
            members.push(Member {
                flow,
                ..source.member(self.at, name, role::BODY, shape)
            });
        }
        members.push(errors(source, self.at, self.errors));
        let (method, uri) = self.http.unwrap_or(("POST", "/"));
        let mut facets = vec![(
            facet::URI.into(),
            Facet::Rule(format!("{method} {uri}").into()),
        )];
        flag(&mut facets, facet::DEPRECATED, self.is_deprecated);
        source.entry(self.at, kind::OPERATION, self.name, members, facets);
    }
}

fn errors(source: &mut Source, at: At, shapes: Vec<ShapeId>) -> Member {
    let error = |id: ShapeId| {
        let name = source.model.graph[id].name.clone().unwrap_or_default();
        source.member(at, &name, role::ERROR, id)
    };
    let members = shapes.into_iter().map(error).collect();
    let errors = source.record(members);
    Member {
        flow: Flow::OUTPUT,
        ..source.member(at, "errors", role::BODY, errors)
    }
}

fn service(source: &mut Source, at: At, protocols: Vec<&str>, shared_errors: Vec<ShapeId>) {
    let protocol = source.add(Shape {
        values: values(protocols.into_iter().map(Name::from)),
        ..Shape::scalar("string")
    });
    let protocol = Member {
        flow: Flow::INPUT,
        ..source.member(at, "protocol", role::BODY, protocol)
    };
    let members = vec![protocol, errors(source, at, shared_errors)];
    source.entry(at, kind::SERVICE, "service", members, Vec::new());
}

/// Every enum is open: clients must take values that they do not know.
fn values(known: impl Iterator<Item = Name>) -> Option<Box<Values>> {
    let known = Vec::from_iter(known);
    (!known.is_empty()).then(|| {
        Box::new(Values {
            known,
            is_open: true,
        })
    })
}

fn flag(facets: &mut Facets, key: &str, is_set: bool) {
    facets.extend(is_set.then(|| (key.into(), Facet::Flag)));
}

fn rule(facets: &mut Facets, key: &str, text: Option<&str>) {
    facets.extend(text.map(|it| (key.into(), Facet::Rule(it.into()))));
}

/// `at` has `min` and `max`. A length of at least 0 says nothing.
fn bounds(facets: &mut Facets, at: At, is_length: bool) {
    for key in ["min", "max"] {
        let Some(written) = at.get(key) else { continue };
        let bound = written.number().map(|value| Bound {
            value,
            is_exclusive: false,
        });
        let facet = match (key, bound) {
            (_, None) => Facet::Rule(written.value()),
            ("max", Some(bound)) => Facet::Most(bound),
            (_, Some(bound)) if is_length && bound.value <= 0.0 => continue,
            (_, Some(bound)) => Facet::Least(bound),
        };
        facets.push((key.into(), facet));
    }
}

/// Where a member is sent and under which name, unless that is the body and its own name.
fn wire(facets: &mut Facets, member: &str, location: Option<&str>, name: Option<&str>) {
    let name = name.unwrap_or(member);
    let text = match location {
        Some(location @ ("header" | "headers")) => format!("{location} {}", name.to_lowercase()),
        Some(location @ ("uri" | "statusCode" | "payload")) => location.into(),
        Some(location) => format!("{location} {name}"),
        None if name != member => format!("body {name}"),
        None => return,
    };
    rule(facets, facet::WIRE, Some(&text));
}

/// These formats name even a list of strings. With one use, it is better known by that use.
fn forget_single_uses(graph: &mut Graph) {
    let mut uses = HashMap::<_, usize>::new();
    for (_, shape) in graph.shapes() {
        let mut count = |id| *uses.entry(id).or_default() += 1;
        match &shape.form {
            Form::List(id) | Form::Map(id) => count(*id),
            _ => shape.members().iter().for_each(|it| count(it.shape)),
        }
    }
    for (id, count) in uses {
        if count == 1 && !matches!(graph[id].form, Form::Record(_)) {
            graph[id].name = None;
        }
    }
}
