//! The files of a model while it is read: places, errors, `$ref`, and the limit on work.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use underpin_edit::files::{join, normal, parent};
use underpin_edit::{Error, Place, Span};
use underpin_interface::Name;
use underpin_interface::graph::{Entry, Facets, Form, Member, Shape, ShapeId};
use underpin_yaml::Node;

use crate::Model;

/// Gives the text of a file.
pub type Loader<'a> = &'a dyn Fn(&Path) -> Result<String, Error>;
type Opener<'a> = &'a dyn Fn(&Path) -> Result<&'a Node<'a>, Error>;

/// Inheritance copies members, so a small text could otherwise stand for a huge model.
const PARTS: usize = 500_000;
const BYTES_PER_FURTHER_PART: usize = 8;

/// A node, with its file and the span of its key.
#[derive(Clone, Copy)]
pub struct At<'a> {
    pub node: &'a Node<'a>,
    file: usize,
    span: Span,
}

impl<'a> At<'a> {
    /// `None` for null too.
    pub fn get(self, key: &str) -> Option<Self> {
        Some(self.of(self.node.entry(key)?)).filter(|it| !it.node.is_null())
    }

    fn of(self, entry: &'a underpin_yaml::Entry<'a>) -> Self {
        let (node, span) = (&entry.value, entry.key.span);
        Self { node, span, ..self }
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let entries = self.node.entries().unwrap_or_default().iter();
        entries.map(move |it| (it.name(), self.of(it)))
    }

    pub fn items(self) -> impl DoubleEndedIterator<Item = Self> {
        let items = self.node.items().unwrap_or_default().iter();
        items.map(move |node| Self {
            node,
            span: Span::at(node.span.start),
            ..self
        })
    }

    pub fn entries_of(self, key: &str) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        self.get(key).into_iter().flat_map(Self::entries)
    }

    pub fn items_of(self, key: &str) -> impl DoubleEndedIterator<Item = Self> + use<'a> {
        self.get(key).into_iter().flat_map(Self::items)
    }

    pub fn texts_of(self, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.items_of(key).filter_map(|it| it.node.text())
    }

    pub fn text_of(self, key: &str) -> Option<&'a str> {
        self.get(key)?.node.text()
    }

    pub fn number(self) -> Option<f64> {
        self.node
            .text()?
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite())
    }

    pub fn boolean(self) -> Option<bool> {
        match self.node.text()? {
            "true" | "True" | "TRUE" => Some(true),
            "false" | "False" | "FALSE" => Some(false),
            _ => None,
        }
    }

    pub fn is(self, key: &str) -> bool {
        self.get(key).and_then(Self::boolean) == Some(true)
    }

    /// A value as text that does not depend on how it was spelled.
    pub fn value(self) -> Name {
        match self.node.to_json() {
            serde_json::Value::String(text) => text.into(),
            serde_json::Value::Number(it) if it.is_f64() => {
                it.as_f64().unwrap_or_default().to_string().into()
            }
            mut other => {
                other.sort_all_objects();
                other.to_string().into()
            }
        }
    }

    /// Tells nodes apart.
    pub fn id(self) -> usize {
        std::ptr::from_ref(self.node).addr()
    }
}

/// What a `$ref` leads to, with its name if it is a whole component.
pub type Target<'a> = (At<'a>, Option<Name>);

pub struct Source<'a> {
    pub model: Model,
    open: Opener<'a>,
    roots: HashMap<PathBuf, At<'a>>,
    root: At<'a>,
    targets: HashMap<(usize, &'a str), Target<'a>>,
    indexes: HashMap<usize, HashMap<&'a str, At<'a>>>,
    parts_left: usize,
}

impl<'a> Source<'a> {
    pub fn new(path: &Path, node: &'a Node<'a>, bytes: usize, open: Opener<'a>) -> Self {
        let root = At {
            node,
            file: 0,
            span: Span::default(),
        };
        Self {
            model: Model {
                files: vec![path.into()],
                ..Model::default()
            },
            open,
            roots: HashMap::from([(normal(path), root)]),
            root,
            targets: HashMap::new(),
            indexes: HashMap::new(),
            parts_left: PARTS + bytes / BYTES_PER_FURTHER_PART,
        }
    }

    pub fn root(&self) -> At<'a> {
        self.root
    }

    pub fn error(&self, at: At, message: impl Into<String>) -> Error {
        let file = self.model.files[at.file].clone();
        Error::new(message).at(Place {
            file,
            span: at.span,
        })
    }

    /// What should be a mapping and is not would otherwise read as empty.
    pub fn mapping(&self, at: At<'a>, what: &str) -> Result<At<'a>, Error> {
        match at.node.entries() {
            Some(_) => Ok(at),
            None => Err(self.error(at, format!("{what} must be an object"))),
        }
    }

    /// The entries of a mapping that may be left out.
    pub fn entries_of(&self, at: At<'a>, key: &str) -> Result<Vec<(&'a str, At<'a>)>, Error> {
        match at.get(key) {
            Some(it) => Ok(self.mapping(it, &format!("`{key}`"))?.entries().collect()),
            None => Ok(Vec::new()),
        }
    }

    /// The items of a list that may be left out.
    pub fn items_of(&self, at: At<'a>, key: &str) -> Result<Vec<At<'a>>, Error> {
        match at.get(key) {
            Some(it) if it.node.items().is_none() => {
                Err(self.error(it, format!("`{key}` must be a list")))
            }
            _ => Ok(at.items_of(key).collect()),
        }
    }

    pub fn needed(&self, at: At<'a>, key: &str) -> Result<&'a str, Error> {
        let missing = || self.error(at, format!("this needs `{key}`, as text"));
        at.text_of(key).ok_or_else(missing)
    }

    pub fn spend(&mut self, at: At, parts: usize) -> Result<(), Error> {
        let message = "with all that is inherited or reused written out, the model is too large";
        self.parts_left =
            (self.parts_left.checked_sub(parts)).ok_or_else(|| self.error(at, message))?;
        Ok(())
    }

    pub fn place(&mut self, at: At) -> Option<u32> {
        self.model.places.push((at.file, at.span));
        u32::try_from(self.model.places.len() - 1).ok()
    }

    pub fn add(&mut self, shape: Shape) -> ShapeId {
        self.model.graph.add(shape)
    }

    pub fn record(&mut self, members: Vec<Member>) -> ShapeId {
        self.add(Shape::of(Form::Record(members)))
    }

    pub fn member(&mut self, at: At, name: &str, role: &'static str, shape: ShapeId) -> Member {
        Member {
            role,
            place: self.place(at),
            ..Member::new(name, shape)
        }
    }

    pub fn entry(
        &mut self,
        at: At,
        kind: &'static str,
        name: &str,
        members: Vec<Member>,
        facets: Facets,
    ) -> &mut Entry {
        let place = self.place(at);
        let root = self.add(Shape {
            facets,
            place,
            ..Shape::of(Form::Record(members))
        });
        self.model
            .graph
            .entries
            .push_mut(Entry::new(kind, name, root))
    }

    /// `reference` is a text: a file, a JSON pointer after `#`, or both.
    pub fn target(&mut self, reference: At<'a>) -> Result<Target<'a>, Error> {
        let Some(text) = reference.node.text() else {
            return Err(self.error(reference, "`$ref` must be text"));
        };
        if let Some(target) = self.targets.get(&(reference.file, text)) {
            return Ok(target.clone());
        }
        let (file, pointer) = text.split_once('#').unwrap_or((text, ""));
        let [file, pointer] = [file, pointer].map(|it| percent_decode_str(it).decode_utf8_lossy());
        let mut at = self.file(reference, &file)?;
        let nowhere = |source: &Self| source.error(reference, format!("`{text}` leads nowhere"));
        if !pointer.is_empty() && !pointer.starts_with('/') {
            return Err(
                nowhere(self).help("A reference is followed by its path, not by `$anchor`.")
            );
        }
        let steps = pointer.split('/').skip(1);
        let steps = Vec::from_iter(steps.map(|it| it.replace("~1", "/").replace("~0", "~")));
        for step in &steps {
            let next = match at.node.items() {
                Some(_) => step.parse().ok().and_then(|index| at.items().nth(index)),
                None => self.child(at, step),
            };
            at = next.ok_or_else(|| nowhere(self))?;
        }
        let target = (at, self.name(at, &steps));
        self.targets.insert((reference.file, text), target.clone());
        Ok(target)
    }

    /// For a mapping that is large, and searched often.
    pub fn child(&mut self, at: At<'a>, key: &str) -> Option<At<'a>> {
        let index = self.indexes.entry(at.id());
        index
            .or_insert_with(|| at.entries().collect())
            .get(key)
            .copied()
    }

    fn name(&self, at: At, steps: &[String]) -> Option<Name> {
        let name = match &Vec::from_iter(steps.iter().map(String::as_str))[..] {
            [] => String::new(),
            ["components", "schemas", name] | ["definitions" | "$defs", name] | [name] => {
                (*name).into()
            }
            ["components", group, name] | [group @ ("parameters" | "responses"), name] => {
                format!("{group}.{name}")
            }
            _ => return None,
        };
        if at.file == 0 {
            return (!name.is_empty()).then(|| name.into());
        }
        // Without the folder, which differs between two checkouts.
        let (top, file) = (parent(&self.model.files[0]), &self.model.files[at.file]);
        let shared = top.iter().zip(file).take_while(|(a, b)| a == b).count();
        let steps = file.iter().skip(shared).map(|it| it.to_string_lossy());
        let file = Vec::from_iter(steps).join("/");
        Some(
            if name.is_empty() {
                file
            } else {
                format!("{file}#{name}")
            }
            .into(),
        )
    }

    fn file(&mut self, reference: At<'a>, name: &str) -> Result<At<'a>, Error> {
        let from = &self.model.files[reference.file];
        let path = match name {
            "" => normal(from),
            _ if is_remote(name) || Path::new(name).has_root() => {
                let error = self.error(
                    reference,
                    format!("`{name}` is no relative path, so it is not read"),
                );
                return Err(error.help("Bundle the description, or save that file beside it."));
            }
            _ => join(&parent(from), name),
        };
        if let Some(root) = self.roots.get(&path) {
            return Ok(*root);
        }
        let node = (self.open)(&path).map_err(|error| match error.place {
            Some(_) => error,
            None => self.error(reference, error.message),
        })?;
        let root = At {
            node,
            file: self.model.files.len(),
            span: Span::default(),
        };
        self.parts_left += node.span.end as usize / BYTES_PER_FURTHER_PART;
        self.model.files.push(path.clone());
        self.roots.insert(path, root);
        Ok(root)
    }

    /// Through any chain of references, to an object.
    pub fn resolved(&mut self, start: At<'a>, what: &str) -> Result<Target<'a>, Error> {
        const MOST_LINKS: usize = 100;
        let mut target = (start, None);
        for _ in 0..MOST_LINKS {
            match target.0.get("$ref") {
                Some(reference) => target = self.target(reference)?,
                None => return Ok((self.mapping(target.0, what)?, target.1)),
            }
        }
        Err(self.error(
            start,
            format!("this `$ref` goes in a circle, or through more than {MOST_LINKS} others"),
        ))
    }
}

/// Whether it starts with a scheme, as a URL or a URN does.
pub fn is_remote(reference: &str) -> bool {
    let start = reference.split(['/', '#']).next();
    reference.starts_with("//") || start.is_some_and(|it| it.contains(':'))
}
