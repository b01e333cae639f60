//! Smithy's JSON AST, in versions 1 and 2.

use std::collections::{BTreeMap, HashMap, HashSet};

use underpin_edit::Error;
use underpin_interface::graph::{Facet, Facets, Form, Member, Shape, ShapeId};

use super::{Ids, Operation, bounds, flag, forget_single_uses, rule, service, values, wire};
use crate::Family;
use crate::model::facet;
use crate::source::{At, Source};

const TARGET: &str = "target";

const PRELUDE: [(&str, &str); 20] = [
    ("smithy.api#BigDecimal", "bigDecimal"),
    ("smithy.api#BigInteger", "bigInteger"),
    ("smithy.api#Blob", "blob"),
    ("smithy.api#Boolean", "boolean"),
    ("smithy.api#Byte", "byte"),
    ("smithy.api#Document", "document"),
    ("smithy.api#Double", "double"),
    ("smithy.api#Float", "float"),
    ("smithy.api#Integer", "integer"),
    ("smithy.api#Long", "long"),
    ("smithy.api#PrimitiveBoolean", "boolean"),
    ("smithy.api#PrimitiveByte", "byte"),
    ("smithy.api#PrimitiveDouble", "double"),
    ("smithy.api#PrimitiveFloat", "float"),
    ("smithy.api#PrimitiveInteger", "integer"),
    ("smithy.api#PrimitiveLong", "long"),
    ("smithy.api#PrimitiveShort", "short"),
    ("smithy.api#Short", "short"),
    ("smithy.api#String", "string"),
    ("smithy.api#Timestamp", "timestamp"),
];
const UNIT: &str = "smithy.api#Unit";

/// Each trait, and botocore's word for it.
const PROTOCOLS: [(&str, &str); 7] = [
    ("aws.protocols#awsJson1_0", "json"),
    ("aws.protocols#awsJson1_1", "json"),
    ("aws.protocols#awsQuery", "query"),
    ("aws.protocols#ec2Query", "ec2"),
    ("aws.protocols#restJson1", "rest-json"),
    ("aws.protocols#restXml", "rest-xml"),
    ("smithy.protocols#rpcv2Cbor", "smithy-rpc-v2-cbor"),
];
const LOCATIONS: [(&str, &str); 7] = [
    ("httpHeader", "header"),
    ("httpLabel", "uri"),
    ("httpPayload", "payload"),
    ("httpPrefixHeaders", "headers"),
    ("httpQuery", "querystring"),
    ("httpQueryParams", "querystring"),
    ("httpResponseCode", "statusCode"),
];

/// By id, but with no namespace for those of the prelude.
#[derive(Default)]
struct Traits<'a>(BTreeMap<&'a str, At<'a>>);

impl<'a> Traits<'a> {
    fn add(&mut self, holder: At<'a>) {
        let short = |(id, at): (&'a str, _)| (id.strip_prefix("smithy.api#").unwrap_or(id), at);
        self.0.extend(holder.entries_of("traits").map(short));
    }

    fn get(&self, id: &str) -> Option<At<'a>> {
        self.0.get(id).copied()
    }

    fn has(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    fn text(&self, id: &str) -> Option<&'a str> {
        self.get(id)?.node.text()
    }

    fn facets(&self) -> Facets {
        let mut facets = Vec::new();
        for (id, is_length) in [("length", true), ("range", false)] {
            self.get(id)
                .into_iter()
                .for_each(|it| bounds(&mut facets, it, is_length));
        }
        rule(&mut facets, "pattern", self.text("pattern"));
        rule(
            &mut facets,
            "uniqueItems",
            self.has("uniqueItems").then_some(""),
        );
        flag(&mut facets, facet::DEPRECATED, self.has("deprecated"));
        flag(&mut facets, "sensitive", self.has("sensitive"));
        facets
    }
}

struct Reader<'s, 'a> {
    source: &'s mut Source<'a>,
    shapes: HashMap<&'a str, At<'a>>,
    ids: Ids<'a>,
    /// How many shapes have each name, in all namespaces.
    namesakes: HashMap<&'a str, usize>,
}

pub fn read<'a>(source: &mut Source<'a>, version: At<'a>) -> Result<(), Error> {
    if !matches!(version.value().split('.').next(), Some("1" | "2")) {
        return Err(source.error(version, "only versions 1 and 2 of Smithy are read"));
    }
    source.model.family = Family::Smithy;
    let shapes = source.entries_of(source.root(), "shapes")?;
    let mut reader = Reader {
        shapes: shapes.iter().copied().collect(),
        ids: Ids::new(source, &shapes),
        namesakes: HashMap::new(),
        source,
    };
    for (id, ty) in PRELUDE {
        reader
            .ids
            .0
            .insert(id, reader.source.add(Shape::of(simple(ty))));
    }
    let unit = Shape {
        name: Some("Unit".into()),
        ..Shape::of(Form::Record(Vec::new()))
    };
    reader.ids.0.insert(UNIT, reader.source.add(unit));
    for (id, _) in &shapes {
        *reader.namesakes.entry(local(id)).or_default() += 1;
    }
    let mut entries = Vec::new();
    for (id, at) in shapes {
        match reader.source.needed(at, "type")? {
            ty @ ("operation" | "service") => entries.push((ty, id, at)),
            "resource" | "apply" => {}
            ty => reader.source.model.graph[reader.ids.0[id]] = reader.shape(ty, id, at)?,
        }
    }
    for (ty, id, at) in entries {
        reader.entry(ty, id, at)?;
    }
    forget_single_uses(&mut source.model.graph);
    Ok(())
}

fn local(id: &str) -> &str {
    id.split_once('#').map_or(id, |it| it.1)
}

fn simple(ty: &str) -> Form {
    match ty {
        "document" => Form::Any,
        "enum" => Form::Scalar("string".into()),
        "intEnum" => Form::Scalar("integer".into()),
        _ => Form::Scalar(ty.into()),
    }
}

/// A shape's mixins and then itself, each with its id.
type Lineage<'a> = Vec<(&'a str, At<'a>)>;

impl<'a> Reader<'_, 'a> {
    fn name(&self, id: &'a str) -> &'a str {
        if self.namesakes[local(id)] > 1 {
            id
        } else {
            local(id)
        }
    }

    fn lineage(&mut self, id: &'a str, at: At<'a>) -> Result<(Lineage<'a>, Traits<'a>), Error> {
        let (mut lineage, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![(id, at)]);
        while let Some((id, at)) = stack.pop() {
            if !seen.insert(id) {
                continue;
            }
            lineage.push((id, at));
            for mixin in at.items_of("mixins") {
                self.source.spend(mixin, 1)?;
                self.ids.named(self.source, mixin, TARGET)?;
                let id = self.source.needed(mixin, TARGET)?;
                stack.extend(self.shapes.get(id).map(|at| (id, *at)));
            }
        }
        lineage.reverse();
        let mut traits = Traits::default();
        for (_, at) in &lineage {
            if let Some(mixin) = traits.0.remove("mixin") {
                for id in mixin.texts_of("localTraits") {
                    traits
                        .0
                        .remove(id.strip_prefix("smithy.api#").unwrap_or(id));
                }
            }
            traits.add(*at);
            self.source.spend(*at, traits.0.len())?;
        }
        Ok((lineage, traits))
    }

    fn shape(&mut self, ty: &str, id: &'a str, at: At<'a>) -> Result<Shape, Error> {
        let (lineage, traits) = self.lineage(id, at)?;
        let mut facets = traits.facets();
        rule(&mut facets, facet::WIRE, traits.text("timestampFormat"));
        rule(
            &mut facets,
            "exactly one member",
            (ty == "union").then_some(""),
        );
        let listed = traits.get("enum").into_iter().flat_map(At::items);
        let mut known = Vec::from_iter(listed.filter_map(|it| Some(it.get("value")?.value())));
        let form = match ty {
            "structure" | "union" => Form::Record(self.members(id, &lineage)?),
            "list" | "set" => Form::List(self.part(&lineage, at, "member")?),
            "map" => {
                facets.push(("keys".into(), Facet::Part(self.part(&lineage, at, "key")?)));
                Form::Map(self.part(&lineage, at, "value")?)
            }
            _ if !matches!(ty, "enum" | "intEnum") && PRELUDE.iter().all(|it| it.1 != ty) => {
                return Err(self.source.error(at, format!("Smithy has no type `{ty}`")));
            }
            _ => {
                for (name, member) in lineage.iter().flat_map(|it| it.1.entries_of("members")) {
                    self.source.spend(member, 1)?;
                    let value = member
                        .get("traits")
                        .and_then(|it| it.get("smithy.api#enumValue"));
                    known.push(value.map_or(name.into(), At::value));
                }
                simple(ty)
            }
        };
        Ok(Shape {
            name: Some(self.name(id).into()),
            form,
            values: values(known.into_iter()),
            facets,
            place: self.source.place(at),
        })
    }

    /// The item of a list, or the key or the value of a map, with the constraints on that use.
    fn part(&mut self, lineage: &Lineage<'a>, at: At<'a>, key: &str) -> Result<ShapeId, Error> {
        let holder = lineage
            .iter()
            .rfind(|it| it.1.get(key).is_some())
            .map_or(at, |it| it.1);
        let shape = self.ids.inner(self.source, holder, key, TARGET)?;
        let mut traits = Traits::default();
        holder.get(key).into_iter().for_each(|it| traits.add(it));
        let facets = traits.facets();
        Ok(match &self.source.model.graph[shape] {
            Shape {
                form: form @ Form::Scalar(_),
                name: None,
                ..
            } if !facets.is_empty() => {
                let form = form.clone();
                self.source.add(Shape {
                    facets,
                    ..Shape::of(form)
                })
            }
            _ => shape,
        })
    }

    fn members(&mut self, id: &'a str, lineage: &Lineage<'a>) -> Result<Vec<Member>, Error> {
        let mut found = BTreeMap::<_, (_, _, Traits)>::new();
        for &(owner, holder) in lineage {
            for (name, at) in self.source.entries_of(holder, "members")? {
                self.source.spend(at, 1)?;
                let member = found.entry(name).or_insert((owner, at, Traits::default()));
                (member.0, member.1) = (owner, at);
                member.2.add(at);
            }
        }
        let mut members = Vec::new();
        for (name, (mut owner, at, mut traits)) in found {
            if let Some(applied) = self.shapes.get(format!("{id}${name}").as_str()) {
                owner = id;
                traits.add(*applied);
            }
            let mut facets = traits.facets();
            let location = LOCATIONS.iter().find(|it| traits.has(it.0));
            let names = location
                .iter()
                .map(|it| it.0)
                .chain(["jsonName", "xmlName"]);
            let wire_name = names.into_iter().find_map(|it| traits.text(it));
            wire(&mut facets, name, location.map(|it| it.1), wire_name);
            let default = traits.get("default").filter(|it| !it.node.is_null());
            facets.extend(default.map(|it| (facet::DEFAULT.into(), Facet::Note(it.value()))));
            facets.extend(
                traits
                    .text("timestampFormat")
                    .map(|it| (facet::FORMAT.into(), Facet::Rule(it.into()))),
            );
            flag(&mut facets, facet::TOKEN, traits.has("idempotencyToken"));
            members.push(Member {
                required: traits.has("required") && !traits.has("idempotencyToken"),
                origin: (owner != id).then(|| self.ids.0[owner]),
                facets,
                place: self.source.place(at),
                ..Member::new(name, self.ids.named(self.source, at, TARGET)?)
            });
        }
        Ok(members)
    }

    fn entry(&mut self, ty: &str, id: &'a str, at: At<'a>) -> Result<(), Error> {
        let (lineage, traits) = self.lineage(id, at)?;
        if traits.has("mixin") {
            return Ok(());
        }
        let target = |it| self.ids.named(self.source, it, TARGET);
        let errors = lineage.iter().flat_map(|it| it.1.items_of("errors"));
        let errors: Vec<_> = errors.map(target).collect::<Result<_, _>>()?;
        if ty == "operation" {
            let port = |key| at.get(key).filter(|it| it.text_of(TARGET) != Some(UNIT));
            let [input, output] = ["input", "output"].map(|key| port(key).map(target).transpose());
            let http = traits.get("http");
            let operation = Operation {
                at,
                name: self.name(id),
                ports: [input?, output?],
                errors,
                http: http.and_then(|it| it.text_of("method").zip(it.text_of("uri"))),
                is_deprecated: traits.has("deprecated"),
            };
            self.source.spend(at, operation.errors.len())?;
            operation.add(self.source);
            return Ok(());
        }
        let protocols = PROTOCOLS
            .iter()
            .filter(|it| traits.has(it.0))
            .map(|it| it.1)
            .collect();
        service(self.source, at, protocols, errors);
        // A model may hold several services.
        let is_first = self.source.model.names.is_empty();
        let name = self.name(id);
        if let Some(entry) = self
            .source
            .model
            .graph
            .entries
            .last_mut()
            .filter(|_| !is_first)
        {
            entry.name = name.into();
        }
        let about = traits.get("aws.api#service");
        let names = ["sdkId", "endpointPrefix", "arnNamespace"].map(|key| about?.text_of(key));
        self.source
            .model
            .names
            .extend(names.into_iter().flatten().chain([name]).map(Into::into));
        Ok(())
    }
}
