//! botocore's `service-2.json`.

use std::collections::{HashMap, HashSet};

use underpin_edit::Error;
use underpin_interface::graph::{Facet, Form, Member, Shape};

use super::{Ids, Operation, bounds, flag, forget_single_uses, rule, service, values, wire};
use crate::Family;
use crate::model::facet;
use crate::source::{At, Source};

const TARGET: &str = "shape";

pub fn read(source: &mut Source) -> Result<(), Error> {
    let root = source.root();
    source.model.family = Family::Botocore;
    let shapes = source.entries_of(root, "shapes")?;
    let ids = Ids::new(source, &shapes);
    for (name, at) in shapes {
        source.model.graph[ids.0[name]] = shape(source, &ids, name, at)?;
    }
    for (name, at) in source.entries_of(root, "operations")? {
        source.mapping(at, "an operation")?;
        let target = |it| ids.named(source, it, TARGET);
        let [input, output] = ["input", "output"].map(|key| at.get(key).map(target).transpose());
        let errors = at
            .items_of("errors")
            .map(target)
            .collect::<Result<_, _>>()?;
        let http = at.get("http");
        let input_shape = at.get("input").and_then(|it| it.text_of(TARGET));
        let input_shape = root
            .get("shapes")
            .zip(input_shape)
            .and_then(|(all, it)| source.child(all, it));
        let uri = http
            .and_then(|it| it.text_of("requestUri"))
            .map(|it| by_members(it, input_shape));
        let operation = Operation {
            at,
            name,
            ports: [input?, output?],
            errors,
            http: http.and_then(|it| it.text_of("method")).zip(uri.as_deref()),
            is_deprecated: at.is("deprecated"),
        };
        operation.add(source);
    }
    if let Some(metadata) = root.get("metadata") {
        let names = ["serviceId", "endpointPrefix", "signingName"];
        source.model.names = names
            .iter()
            .filter_map(|it| Some(metadata.text_of(it)?.into()))
            .collect();
        let mut protocols = Vec::from_iter(metadata.texts_of("protocols"));
        if protocols.is_empty() {
            protocols.extend(metadata.text_of("protocol"));
        }
        service(source, metadata, protocols, Vec::new());
    }
    forget_single_uses(&mut source.model.graph);
    Ok(())
}

/// With the name of the member in each label, since the label's own name is never sent.
fn by_members(uri: &str, input: Option<At>) -> String {
    if !uri.contains('{') {
        return uri.into();
    }
    let members = input.into_iter().flat_map(|it| it.entries_of("members"));
    let labels = members.filter(|it| it.1.text_of("location") == Some("uri"));
    let names = HashMap::<_, _>::from_iter(
        labels.filter_map(|(name, at)| Some((at.text_of("locationName")?, name))),
    );
    let piece = |piece: &str| match piece.find(['+', '}']).map(|end| piece.split_at(end)) {
        Some((label, rest)) => format!("{}{rest}", names.get(label).unwrap_or(&label)),
        None => piece.into(),
    };
    Vec::from_iter(uri.split('{').map(piece)).join("{")
}

fn shape<'a>(
    source: &mut Source<'a>,
    ids: &Ids<'a>,
    name: &str,
    at: At<'a>,
) -> Result<Shape, Error> {
    let mut facets = Vec::new();
    let ty = source.needed(at, "type")?;
    let form = match ty {
        "structure" if at.is("document") => Form::Any,
        "structure" => Form::Record(members(source, ids, at)?),
        "list" => Form::List(ids.inner(source, at, "member", TARGET)?),
        "map" => {
            facets.push((
                "keys".into(),
                Facet::Part(ids.inner(source, at, "key", TARGET)?),
            ));
            Form::Map(ids.inner(source, at, "value", TARGET)?)
        }
        scalar => Form::Scalar(scalar.into()),
    };
    bounds(
        &mut facets,
        at,
        matches!(ty, "string" | "blob" | "list" | "map"),
    );
    rule(&mut facets, "pattern", at.text_of("pattern"));
    rule(&mut facets, facet::WIRE, at.text_of("timestampFormat"));
    rule(
        &mut facets,
        "exactly one member",
        at.is("union").then_some(""),
    );
    flag(&mut facets, facet::DEPRECATED, at.is("deprecated"));
    flag(&mut facets, "sensitive", at.is("sensitive"));
    Ok(Shape {
        name: Some(name.into()),
        form,
        values: values(at.items_of("enum").map(At::value)),
        facets,
        place: source.place(at),
    })
}

fn members<'a>(
    source: &mut Source<'a>,
    ids: &Ids<'a>,
    holder: At<'a>,
) -> Result<Vec<Member>, Error> {
    let required = HashSet::<_>::from_iter(holder.texts_of("required"));
    let payload = holder.text_of("payload");
    let mut members = Vec::new();
    for (name, at) in source.entries_of(holder, "members")? {
        let mut member = Member::new(name, ids.named(source, at, TARGET)?);
        let is_token = at.is("idempotencyToken");
        member.required = required.contains(name) && !is_token;
        member.place = source.place(at);
        let location = at
            .text_of("location")
            .or((payload == Some(name)).then_some("payload"));
        wire(
            &mut member.facets,
            name,
            location,
            at.text_of("locationName"),
        );
        flag(&mut member.facets, facet::DEPRECATED, at.is("deprecated"));
        flag(&mut member.facets, facet::TOKEN, is_token);
        members.push(member);
    }
    Ok(members)
}
