//! Paths, webhooks and callbacks, and their parameters.

use std::collections::{BTreeMap, HashMap};

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Facet, Facets, Flow, Form, Member, Shape};

use super::Reader;
use crate::model::{facet, kind, role};
use crate::source::{At, Target};

const METHODS: [&str; 9] = [
    "get", "put", "post", "delete", "options", "head", "patch", "trace", "query",
];

/// What holds a set of operations.
#[derive(Clone, Copy)]
enum Holder<'h> {
    Path(&'h str),
    Webhook(&'h str),
    /// With the name and the key of the operation that registers it.
    Callback(&'h str, [&'h str; 2]),
}

/// The path with no names in its braces, and those names.
fn template(path: &str) -> (String, Vec<&str>) {
    let mut pieces = path.split('{');
    let (mut bare, mut names) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        bare.extend(["{}", rest]);
        names.push(name);
    }
    (bare, names)
}

/// What is said of the life of an operation, a parameter or a property.
pub fn lifecycle(at: At, facets: &mut Facets) {
    facets.extend(
        at.is("deprecated")
            .then(|| (facet::DEPRECATED.into(), Facet::Flag)),
    );
    for key in [facet::SUNSET, facet::STABILITY] {
        facets.extend(at.get(key).map(|it| (key.into(), Facet::Note(it.value()))));
    }
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn paths(&mut self) -> Result<(), Error> {
        let root = self.source.root();
        for (path, item) in self.source.entries_of(root, "paths")? {
            if !path.starts_with("x-") {
                self.path_item(Holder::Path(path), item)?;
            }
        }
        // Azure's way to tell operations apart by their queries.
        for (path, item) in root.entries_of("x-ms-paths") {
            self.path_item(Holder::Path(path), item)?;
        }
        for (name, item) in root
            .entries_of("webhooks")
            .chain(root.entries_of("x-webhooks"))
        {
            self.path_item(Holder::Webhook(name), item)?;
        }
        // Paths that differ only in the names of their parameters are not allowed, and do occur.
        let entries = &mut self.source.model.graph.entries;
        let mut counts = HashMap::<_, usize>::new();
        entries
            .iter()
            .for_each(|it| *counts.entry(it.key().clone()).or_default() += 1);
        entries
            .iter_mut()
            .for_each(|it| drop(it.key.take_if(|key| counts[key] > 1)));
        Ok(())
    }

    fn path_item(&mut self, holder: Holder, written: At<'a>) -> Result<(), Error> {
        if written.node.is_null() {
            return Ok(());
        }
        let (item, _) = self.source.resolved(written, "a path")?;
        let get = |key| written.get(key).or(item.get(key));
        let usual = METHODS
            .into_iter()
            .filter_map(|method| Some((method, get(method)?)));
        for (method, at) in usual.chain(item.entries_of("additionalOperations")) {
            let at = self.source.resolved(at, "an operation")?.0;
            self.operation(holder, &method.to_uppercase(), item, at)?;
        }
        Ok(())
    }

    fn operation(
        &mut self,
        holder: Holder,
        method: &str,
        item: At<'a>,
        at: At<'a>,
    ) -> Result<(), Error> {
        let (kind, [name, key], placeholders) = match holder {
            Holder::Path(path) => {
                let (bare, names) = template(path);
                (
                    kind::OPERATION,
                    [path, &bare].map(|it| format!("{method} {it}")),
                    names,
                )
            }
            Holder::Webhook(name) => (
                kind::WEBHOOK,
                [name; 2].map(|it| format!("{method} webhook {it}")),
                Vec::new(),
            ),
            Holder::Callback(name, owner) => (
                kind::WEBHOOK,
                owner.map(|it| format!("{method} callback {name} of {it}")),
                Vec::new(),
            ),
        };
        let (request, response) = match kind {
            kind::OPERATION => (Flow::INPUT, Flow::OUTPUT),
            _ => (Flow::OUTPUT, Flow::INPUT),
        };
        let mut parameters = BTreeMap::new();
        for written in [
            self.source.items_of(item, "parameters")?,
            self.source.items_of(at, "parameters")?,
        ]
        .concat()
        {
            let target = self.source.resolved(written, "a parameter")?;
            let [location, name] = ["in", "name"].map(|key| self.source.needed(target.0, key));
            parameters.insert(parameter_key(location?, name?), target);
        }
        let (in_body, in_request): (Vec<_>, Vec<_>) = (parameters.into_values())
            .partition(|it| matches!(it.0.text_of("in"), Some("body" | "formData")));
        let mut members = Vec::new();
        let mut exploded = Vec::new();
        let mut undeclared: BTreeMap<_, _> = placeholders.into_iter().zip(0..).collect();
        for target in in_request {
            let written = target.0;
            let [location, name] =
                ["in", "name"].map(|key| written.text_of(key).unwrap_or_default());
            let mut member = self.parameter(target, location, name)?;
            if location == "path" && kind == kind::OPERATION {
                // Its name is never sent, so it is paired by its position.
                let position = undeclared.remove(name);
                member.key = position.map(|it| format!("path.{it}").into());
                member.required = true;
            }
            if location == "query"
                && member.facet(facet::WIRE).is_none()
                && written.get("schema").is_some()
            {
                exploded.push(member.name.clone());
            }
            members.push(member);
        }
        for (name, position) in undeclared {
            let shape = self.source.add(Shape::scalar("string"));
            members.push(Member {
                key: Some(format!("path.{position}").into()),
                required: true,
                ..self
                    .source
                    .member(at, &format!("path.{name}"), role::PARAMETER, shape)
            });
        }
        members.extend(self.request_body(at, in_body)?);
        if kind == kind::OPERATION {
            members.push(self.security(at)?);
            members.push(self.server(&[at, item]));
        }
        members.iter_mut().for_each(|it| it.flow = request);
        members.push(Member {
            flow: response,
            ..self.responses(at)?
        });
        self.source.spend(at, members.len())?;

        let mut facets = Vec::new();
        lifecycle(at, &mut facets);
        let id = at.text_of("operationId");
        facets.extend(id.map(|it| (facet::OPERATION_ID.into(), Facet::Note(it.into()))));
        let entry = self.source.entry(at, kind, &name, members, facets);
        entry.key = Some(key.as_str().into());
        let root = entry.root;
        self.exploded
            .extend(exploded.into_iter().map(|it| (root, it)));

        for (callback, written) in at
            .entries_of("callbacks")
            .filter(|_| kind == kind::OPERATION)
        {
            let (targets, _) = self.source.resolved(written, "a callback")?;
            let targets = Vec::from_iter(targets.entries().filter(|it| !it.0.starts_with("x-")));
            for (url, item) in &targets {
                let label = if targets.len() > 1 {
                    format!("{callback} {url}")
                } else {
                    callback.into()
                };
                self.path_item(Holder::Callback(&label, [&name, &key]), *item)?;
            }
        }
        Ok(())
    }

    /// Also a header of a response.
    pub(super) fn parameter(
        &mut self,
        (at, component): Target<'a>,
        location: &str,
        name: &str,
    ) -> Result<Member, Error> {
        let content = at.entries_of("content").next();
        let schema = match content {
            _ if self.is_swagger => Some(at),
            Some((_, media)) => media.get("schema"),
            None => at.get("schema"),
        };
        let shape = self.schema_or_any(schema)?;
        let mut member =
            self.source
                .member(at, &format!("{location}.{name}"), role::PARAMETER, shape);
        member.key = Some(parameter_key(location, name));
        member.required = at.is("required");
        member.origin = self.origin(at, component);
        lifecycle(at, &mut member.facets);
        let style = match content {
            Some((media_type, _)) => Some(media_type.into()),
            None => self.style(at, location, schema)?,
        };
        member
            .facets
            .extend(style.map(|it| (facet::WIRE.into(), Facet::Rule(it))));
        Ok(member)
    }

    /// `None` for OpenAPI 3's default, and where a style makes no difference.
    fn style(
        &mut self,
        at: At<'a>,
        location: &str,
        schema: Option<At<'a>>,
    ) -> Result<Option<Name>, Error> {
        let usual = if matches!(location, "query" | "cookie") {
            "form"
        } else {
            "simple"
        };
        let (style, explodes) = match at.text_of("collectionFormat") {
            _ if !self.is_swagger => {
                let style = at.text_of("style").unwrap_or(usual);
                (
                    style,
                    at.get("explode")
                        .and_then(At::boolean)
                        .unwrap_or(style == "form"),
                )
            }
            Some("multi") => (usual, true),
            Some("ssv") => ("spaceDelimited", false),
            Some("pipes") => ("pipeDelimited", false),
            Some("tsv") => ("tabDelimited", false),
            _ => (usual, false),
        };
        if (style, explodes) == (usual, usual == "form") {
            return Ok(None);
        }
        let is_scalar = schema.map(|it| self.is_scalar(it)).transpose()? == Some(true);
        Ok(match style {
            "label" | "matrix" if is_scalar => Some(style.into()),
            _ if is_scalar => None,
            "deepObject" => Some(style.into()),
            _ => Some(format!("{style}, explode: {explodes}").into()),
        })
    }

    /// An object in a query is sent as one parameter for each of its properties.
    pub(super) fn explode(&mut self) -> Result<(), Error> {
        let top = self.source.root();
        for of_root in std::mem::take(&mut self.exploded).chunk_by(|a, b| a.0 == b.0) {
            let (graph, root) = (&self.source.model.graph, of_root[0].0);
            let names = std::collections::HashSet::<_>::from_iter(of_root.iter().map(|it| &it.1));
            let mut members = Vec::new();
            for whole in graph[root].members() {
                let parts = graph[whole.shape].members();
                if parts.is_empty() || !names.contains(&whole.name) {
                    members.push(whole.clone());
                    continue;
                }
                members.extend(parts.iter().map(|part| Member {
                    name: format!("query.{}", part.name).into(),
                    role: role::PARAMETER,
                    required: part.required && whole.required,
                    flow: part.flow.and(whole.flow),
                    origin: None,
                    ..part.clone()
                }));
            }
            self.source.spend(top, members.len())?;
            self.source.model.graph[root].form = Form::Record(members);
        }
        Ok(())
    }
}

fn parameter_key(location: &str, name: &str) -> Name {
    match location {
        "header" => format!("header.{}", name.to_lowercase()),
        _ => format!("{location}.{name}"),
    }
    .into()
}
