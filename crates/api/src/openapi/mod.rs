//! OpenAPI 2, 3.0 and 3.1, read into the same shapes so that any two can be compared.

mod keywords;
mod message;
mod operation;
mod schema;
mod security;
mod shape;
mod types;

use std::collections::{BTreeSet, HashMap};

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Facet, Flow, Member, Shape, ShapeId, Values};

use self::schema::Schemas;
use crate::model::{facet, role};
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
    reader.paths()?;
    reader.build_schemas()?;
    reader.explode()
}

impl<'a> Reader<'_, 'a> {
    /// The paths under which the operations are served are its values. Hosts belong to a
    /// deployment, so they are only noted. The first of `holders` that has servers counts.
    fn server(&mut self, holders: &[At<'a>]) -> Member {
        let root = self.source.root();
        let own = holders
            .iter()
            .filter_map(|it| it.get("servers"))
            .find(|it| it.items().next().is_some());
        let at = (own.or(root.get("servers")).or(root.get("basePath"))).unwrap_or(root);
        let server = |reader: &mut Self| {
            let mut urls = Vec::from_iter(at.items().map(url));
            if urls.is_empty() {
                let host = root.text_of("host").map(|it| format!("//{it}"));
                urls.push(host.unwrap_or_default() + root.text_of("basePath").unwrap_or_default());
            }
            let (hosts, paths): (BTreeSet<_>, BTreeSet<_>) =
                urls.iter().map(|it| split(it)).unzip();
            let hosts = Vec::from_iter(hosts).join(" or ");
            let mut facets = Vec::from_iter(
                (!hosts.is_empty()).then(|| (facet::HOSTS.into(), Facet::Note(hosts.into()))),
            );
            let in_urls = urls.iter().filter_map(|it| Some(it.split_once("://")?.0));
            let schemes =
                BTreeSet::from_iter(in_urls.chain(root.texts_of("schemes")).map(Name::from));
            if !schemes.is_empty() {
                let shape = reader.source.add(listing(schemes.into_iter().collect()));
                facets.push((facet::SCHEMES.into(), Facet::Part(shape)));
            }
            let known = paths
                .into_iter()
                .map(|it| format!("/{it}").into())
                .collect();
            Shape {
                name: own.is_none().then(|| "basePath".into()),

                facets,
                place: reader.source.place(at),
                ..listing(known)
            }
        };
        let key = (at.id(), vec!["server"]);
        let shape = self.components.get(&key).copied().unwrap_or_else(|| {
            let shape = server(self);
            self.source.add(shape)
        });
        self.components.insert(key, shape);
        Member {
            flow: Flow::INPUT,
            ..self.source.member(at, "basePath", role::BODY, shape)
        }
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

fn listing(known: Vec<Name>) -> Shape {
    Shape {
        values: Some(Box::new(Values {
            known,
            is_open: false,
        })),
        ..Shape::scalar("string")
    }
}

/// With the default of each variable.
fn url(server: At) -> String {
    let defaults = server
        .entries_of("variables")
        .filter_map(|(name, it)| Some((name, it.text_of("default")?)));
    let defaults = HashMap::<_, _>::from_iter(defaults);
    let mut pieces = server.text_of("url").unwrap_or_default().split('{');
    let mut url = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.map(|it| it.split_once('}').unwrap_or((it, ""))) {
        url.extend([defaults.get(name).copied().unwrap_or(name), rest]);
    }
    url
}

/// The host, and the path with no slash at its ends.
fn split(url: &str) -> (&str, &str) {
    let (host, path) = match url.split_once("//") {
        Some((_, rest)) => rest.split_once('/').unwrap_or((rest, "")),
        None => ("", url),
    };
    // What comes before an `@` may be a password.
    (
        host.rsplit('@').next().unwrap_or(host),
        path.trim_matches('/'),
    )
}
