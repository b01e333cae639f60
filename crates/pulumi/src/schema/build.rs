//! Turns the selected entries of one schema, and the types that they reach, into a graph.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde_json::Value;
use underpin_edit::Error;
use underpin_interface::graph::{
    Entry, Facet, Facets, Flow, Form, Graph, Member, Shape, ShapeId, Values,
};
use underpin_interface::{Name, Version};

use super::Schema;
use super::select::Selected;
use super::spec::{self, Properties, Reference, Spec, Text};
use crate::Token;

pub const RESOURCE: &str = "resource";
pub const FUNCTION: &str = "function";
pub const CONFIG: &str = "config";
/// A type that nothing uses.
pub const TYPE: &str = "type";

// The keys of facets. A value follows `ALIAS` and `CONSTANT`.
pub const ALIAS: &str = "alias ";
pub const ALWAYS_READ: &str = "always there in TypeScript";
pub const ARGUMENTS: &str = "arguments";
pub const COMPONENT: &str = "a component";
pub const CONSTANT: &str = "constant ";
pub const DOTNET_NAME: &str = "the .NET name";
pub const FIXED: &str = "the fixed value";
pub const ORDER: &str = "the order of arguments";
pub const PLAIN: &str = "plain";
pub const REPLACES: &str = "replaces";
pub const SECRET: &str = "secret";

/// The root of each entry has two members: its inputs, and then its outputs.
pub struct Built {
    pub graph: Graph,
    /// The newest version of each other package that these entries refer to.
    pub dependencies: BTreeMap<String, Version>,
}

struct Builder<'a> {
    schema: &'a Schema<'a>,
    built: Built,
    scalars: HashMap<Name, ShapeId>,
    types: HashMap<&'a str, ShapeId>,
    /// Types that have an id and no shape yet.
    waiting: Vec<(&'a str, &'a Range<usize>, ShapeId)>,
}

pub fn build(schema: &Schema, selected: &[Selected], side: usize) -> Result<Built, Error> {
    let mut builder = Builder {
        schema,
        built: Built {
            graph: Graph::default(),
            dependencies: BTreeMap::new(),
        },
        scalars: HashMap::new(),
        types: HashMap::new(),
        waiting: Vec::new(),
    };
    for entry in selected {
        let (token, root) = match entry.sides[side] {
            Some((token, at)) => (token, builder.root(entry.kind, token, at)?),
            // Every package has these, whether or not its schema spells them out.
            None => match entry.sides[1 - side] {
                Some((token, _)) if entry.kind == CONFIG || Token::new(token).is_provider() => {
                    (token, builder.entry(entry.kind, &spec::Entry::default()))
                }
                _ => continue,
            },
        };
        builder.built.graph.entries.push(Entry {
            key: entry.sides[0].map(|it| it.0.into()),
            ..Entry::new(entry.kind, token, root)
        });
    }
    while let Some((token, at, id)) = builder.waiting.pop() {
        builder.built.graph[id] = builder.declared(token, &schema.parse(token, at)?);
    }
    Ok(builder.built)
}

impl Builder<'_> {
    fn root(&mut self, kind: &str, token: &str, at: &Range<usize>) -> Result<ShapeId, Error> {
        let entry = match kind {
            TYPE => {
                let shape = self.named(token).unwrap_or_else(|| self.scalar(token));
                return Ok(self.sides([shape; 2], Vec::new()));
            }
            CONFIG => {
                let config: Spec = self.schema.parse(token, at)?;
                spec::Entry {
                    input_properties: config.properties,
                    required_inputs: config.required,
                    ..spec::Entry::default()
                }
            }
            _ => self.schema.parse(token, at)?,
        };
        Ok(self.entry(kind, &entry))
    }

    fn entry(&mut self, kind: &str, entry: &spec::Entry) -> ShapeId {
        let (inputs, required) = match &entry.inputs {
            Some(inputs) => (&inputs.properties, &inputs.required),
            None => (&entry.input_properties, &entry.required_inputs),
        };
        let takes_arguments = kind == FUNCTION && inputs.as_ref().is_some_and(|it| !it.is_empty());
        let inputs = self.record(inputs, required);
        let is_value = |it: &Spec| {
            it.reference.is_some()
                || it.one_of.is_some()
                || it.additional_properties.is_some()
                || it.kind.as_deref().is_some_and(|kind| kind != "object")
        };
        let outputs = match &entry.outputs {
            Some(result) if is_value(result) => self.shape(result),
            Some(result) => self.record(&result.properties, &result.required),
            None => self.record(&entry.properties, &entry.required),
        };
        let mut facets = flags([
            ("deprecated", is_stated(&entry.deprecation_message)),
            (COMPONENT, entry.is_component),
            (ARGUMENTS, takes_arguments),
        ]);
        facets.extend(
            entry
                .aliases()
                .map(|it| (format!("{ALIAS}{it}").into(), Facet::Flag)),
        );
        if let Some(order) = entry
            .multi_argument_inputs
            .as_ref()
            .filter(|it| !it.is_empty())
        {
            let order = Vec::from_iter(order.iter().map(|it| &**it)).join(", ");
            facets.push((ORDER.into(), Facet::Note(order.into())));
        }
        self.sides([inputs, outputs], facets)
    }

    fn sides(&mut self, [inputs, outputs]: [ShapeId; 2], facets: Facets) -> ShapeId {
        let side = |name, shape, flow| Member {
            flow,
            ..Member::new(Name::new_static(name), shape)
        };
        let members = [
            side("inputs", inputs, Flow::INPUT),
            side("outputs", outputs, Flow::OUTPUT),
        ];
        self.built.graph.add(Shape {
            facets,
            ..Shape::of(Form::Record(members.into()))
        })
    }

    fn record(&mut self, properties: &Option<Properties>, required: &Option<Vec<Text>>) -> ShapeId {
        let members = self.members(properties, required);
        self.built.graph.add(Shape::of(members))
    }

    fn members(&mut self, properties: &Option<Properties>, required: &Option<Vec<Text>>) -> Form {
        let mut required = Vec::from_iter(required.iter().flatten());
        required.sort_unstable();
        let member = |(name, spec): (&Text, &Spec)| Member {
            required: required.binary_search(&name).is_ok(),
            facets: facets(spec),
            ..Member::new(&**name, self.shape(spec))
        };
        let properties = properties
            .iter()
            .flatten()
            .map(|(name, spec)| (name, &**spec));
        Form::Record(properties.map(member).collect())
    }

    fn declared(&mut self, token: &str, spec: &Spec) -> Shape {
        let mut shape = Shape {
            name: Some(token.into()),
            ..Shape::default()
        };
        let Some(values) = &spec.values else {
            shape.form = self.members(&spec.properties, &spec.required);
            let node = spec.language.as_ref().and_then(|it| it.nodejs.as_ref());
            let always = node
                .iter()
                .flat_map(|it| it.required_outputs.iter().flatten());
            let always: HashSet<_> = always.map(String::as_str).collect();
            if let Form::Record(members) = &mut shape.form {
                let optional = members.iter_mut().filter(|it| !it.required);
                for member in optional.filter(|it| always.contains(&*it.name)) {
                    member.facets.extend(flags([(ALWAYS_READ, true)]));
                }
            }
            return shape;
        };
        shape.form = Form::Scalar(spec.kind.as_deref().unwrap_or("string").into());
        let (mut known, mut seen) = (Vec::new(), HashSet::new());
        for it in values {
            let value = text(&it.value);
            if seen.insert(value.clone()) {
                let name = it.name.as_deref().map_or(value.clone(), Name::from);
                (shape.facets).push((format!("{CONSTANT}{value}").into(), Facet::Note(name)));
                known.push(value);
            }
        }
        shape.values = Some(Box::new(Values {
            known,
            is_open: false,
        }));
        shape
    }

    fn shape(&mut self, spec: &Spec) -> ShapeId {
        let mut inner = |spec: &Option<Box<Spec>>, default| match spec {
            Some(spec) => self.shape(spec),
            None => self.scalar(default),
        };
        let form = match (&spec.reference, &spec.one_of, spec.kind.as_deref()) {
            (Some(reference), ..) => return self.reference(reference),
            (_, Some(all), _) => Form::Union(all.iter().map(|it| self.shape(it)).collect()),
            (.., Some("array")) => Form::List(inner(&spec.items, "any")),
            (.., Some("object")) => Form::Map(inner(&spec.additional_properties, "string")),
            (.., kind) => return self.scalar(kind.unwrap_or("any")),
        };
        self.built.graph.add(Shape::of(form))
    }

    fn reference(&mut self, text: &str) -> ShapeId {
        let reference = Reference::parse(text);
        let package = reference.package.filter(|it| it.0 != self.schema.name);
        if let Some((name, Ok(version))) = package.map(|it| (it.0, it.1.parse::<Version>())) {
            let newest = self.built.dependencies.entry(name.into()).or_default();
            *newest = version.max(newest.clone());
        }
        let is_own_type = reference.section == "types" && package.is_none();
        let named = is_own_type.then(|| self.named(&reference.token)).flatten();
        named.unwrap_or_else(|| match &*reference.token {
            "Any" => self.scalar("any"),
            "provider" => {
                let name = package.map_or(&*self.schema.name, |it| it.0);
                self.scalar(&format!("{RESOURCE} {}", Token::provider(name)))
            }
            token if reference.section == "resources" => {
                self.scalar(&format!("{RESOURCE} {token}"))
            }
            token => self.scalar(token),
        })
    }

    fn named(&mut self, token: &str) -> Option<ShapeId> {
        if let Some(id) = self.types.get(token) {
            return Some(*id);
        }
        let (token, at) = self.schema.types.get_key_value(token)?;
        let id = self.built.graph.add(Shape::default());
        self.types.insert(token, id);
        self.waiting.push((token, at, id));
        Some(id)
    }

    fn scalar(&mut self, name: &str) -> ShapeId {
        if let Some(id) = self.scalars.get(name) {
            return *id;
        }
        let shape = if name == "any" {
            Shape::default()
        } else {
            Shape::scalar(name)
        };
        let id = self.built.graph.add(shape);
        self.scalars.insert(name.into(), id);
        id
    }
}

fn facets(spec: &Spec) -> Facets {
    let mut facets = flags([
        ("deprecated", is_stated(&spec.deprecation_message)),
        (SECRET, spec.secret),
        (
            REPLACES,
            spec.replace_on_changes || spec.will_replace_on_changes,
        ),
    ]);
    let mut note = |key, text: Option<Name>| {
        facets.extend(text.map(|it| (Name::new_static(key), Facet::Note(it))));
    };
    for (key, value) in [("default", &spec.default), (FIXED, &spec.constant)] {
        note(key, (!value.is_null()).then(|| value.to_string().into()));
    }
    let dotnet = spec
        .language
        .as_ref()
        .and_then(|it| it.csharp.as_ref()?.name.as_deref());
    note(DOTNET_NAME, dotnet.map(Name::from));
    // A digit for each level of lists and maps that takes no `Output`.
    let levels = std::iter::successors(Some(spec), |it| {
        it.items.as_deref().or(it.additional_properties.as_deref())
    });
    let plain = ('0'..='9').zip(levels).filter(|it| it.1.plain == true);
    note(
        PLAIN,
        Some(Name::from_iter(plain.map(|it| it.0))).filter(|it| !it.is_empty()),
    );
    facets
}

fn flags<const N: usize>(all: [(&'static str, bool); N]) -> Facets {
    let set = all.into_iter().filter(|it| it.1);
    set.map(|it| (Name::new_static(it.0), Facet::Flag))
        .collect()
}

fn is_stated(text: &Option<Text>) -> bool {
    text.as_deref().is_some_and(|it| !it.is_empty())
}

fn text(value: &Value) -> Name {
    value
        .as_str()
        .map_or_else(|| value.to_string().into(), Name::from)
}
