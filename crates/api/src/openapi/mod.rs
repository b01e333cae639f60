//! OpenAPI 2, 3.0 and 3.1, read into the same shapes so that any two can be compared.

mod keywords;
mod message;
mod operation;
mod schema;
mod security;

use std::collections::HashMap;

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Flow, Member, Shape, ShapeId, Values};

use self::schema::Schemas;
use crate::model::{kind, role};
use crate::source::{At, Source};

struct Reader<'s, 'a> {
    source: &'s mut Source<'a>,
    /// Whether this is OpenAPI 2.
    is_swagger: bool,
    schemas: Schemas<'a>,
    /// What was made of a component that is no schema, by its node and the media types around it.
    components: HashMap<(usize, Vec<&'a str>), ShapeId>,
    /// The root of each operation, and the members of it that stand for several parameters.
    exploded: Vec<(ShapeId, Name)>,
}

pub fn read<'a>(source: &mut Source<'a>, version: At<'a>) -> Result<(), Error> {
    let is_swagger = match version.value().split('.').next() {
        Some("2") => true,
        Some("3") => false,
        _ => return Err(source.error(version, "only versions 2 and 3 of OpenAPI are read")),
    };
    let root = source.root();
    if let Some(info) = root.get("info") {
        source
            .model
            .names
            .extend(info.text_of("title").map(Name::from));
        source.model.version = info.text_of("version").map(String::from);
    }
    let mut reader = Reader {
        schemas: Schemas::default(),
        components: HashMap::new(),
        exploded: Vec::new(),
        is_swagger,
        source,
    };
    reader.find_subtypes()?;
    reader.service();
    reader.paths()?;
    reader.build_schemas()?;
    reader.explode()
}

impl<'a> Reader<'_, 'a> {
    fn service(&mut self) {
        let root = self.source.root();
        let members = Vec::from_iter(self.servers(root));
        self.source
            .entry(root, kind::SERVICE, "service", members, Vec::new());
    }

    /// The URLs that a client may have been given. `at` is the whole description, a path or an
    /// operation.
    fn servers(&mut self, at: At<'a>) -> Option<Member> {
        let url = |server: At| {
            let mut url = server.text_of("url").unwrap_or_default().to_owned();
            for (name, variable) in server.entries_of("variables") {
                if let Some(default) = variable.text_of("default").filter(|it| !it.contains('{')) {
                    url = url.replacen(&format!("{{{name}}}"), default, 1);
                }
            }
            url
        };
        let mut urls = Vec::from_iter(at.items_of("servers").map(url));
        let base = at.text_of("basePath").unwrap_or_default();
        match at.text_of("host") {
            Some(host) => {
                urls.extend(
                    at.texts_of("schemes")
                        .map(|it| format!("{it}://{host}{base}")),
                );
                urls.extend(urls.is_empty().then(|| format!("https://{host}{base}")));
            }
            None => urls.extend(at.text_of("basePath").map(String::from)),
        }
        let known = Vec::from_iter(urls.iter().map(|it| Name::from(it.trim_end_matches('/'))));
        let place = ["servers", "basePath", "host"]
            .iter()
            .find_map(|it| at.get(it))?;
        let values = Some(Box::new(Values {
            known,
            is_open: false,
        }));
        let shape = self.source.add(Shape {
            values,
            ..Shape::scalar("string")
        });
        Some(Member {
            flow: Flow::INPUT,
            ..self.source.member(place, "server", role::SCHEME, shape)
        })
    }

    /// A shape that only lends its name to the members that a component declares.
    fn origin(&mut self, at: At<'a>, name: Option<Name>) -> Option<ShapeId> {
        let name = Some(name?);
        let known = self.components.entry((at.id(), vec![""]));
        Some(*known.or_insert_with(|| {
            self.source.add(Shape {
                name,
                ..Shape::default()
            })
        }))
    }
}
