//! Entries, and the shapes that they take and give.

use std::ops::{Index, IndexMut};

use crate::Name;

#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub entries: Vec<Entry>,
    shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeId(u32);

/// What a user calls or declares. Two are paired if their kinds and keys are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Such as `operation` or `resource`.
    pub kind: &'static str,
    pub name: Name,
    /// What it is paired by, if not its name.
    pub key: Option<Name>,
    /// Former keys. One counts where the old graph has it and the new does not.
    pub aliases: Vec<Name>,
    /// A record of its own, with no name. The flows of its members say what goes in and what comes
    /// out, and its facets are the entry's.
    pub root: ShapeId,
}

/// A change inside a shape is reported once, so one with no name must stand for one declaration.
/// Only scalars with no name may be shared freely, since they are compared at each use.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub name: Option<Name>,
    pub form: Form,
    /// The only values that it has, as for an enum.
    pub values: Option<Box<Values>>,
    pub facets: Facets,
    /// The reader's own number for where it is declared. It is never compared.
    pub place: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub enum Form {
    #[default]
    Any,
    /// Any type that has no parts here, by its name. What may be null is a union with `null`.
    Scalar(Name),
    List(ShapeId),
    Map(ShapeId),
    Record(Vec<Member>),
    Union(Vec<ShapeId>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values {
    pub known: Vec<Name>,
    /// Whether readers are told to expect others.
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: Name,
    /// What it is paired by, if not its name. To pair a renamed member, give it the old name.
    pub key: Option<Name>,
    /// The reader's word for it, such as `header`, for the policy.
    pub role: &'static str,
    pub shape: ShapeId,
    pub required: bool,
    pub flow: Flow,
    /// The named shape that declares it, where a record inherits it.
    pub origin: Option<ShapeId>,
    pub facets: Facets,
    /// As for a shape.
    pub place: Option<u32>,
}

/// As the user of the interface sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Input,
    Output,
}

/// The directions in which a member is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flow {
    pub input: bool,
    pub output: bool,
}

/// All else that a format says of a shape or a member, each under a key such as `maxLength`.
pub type Facets = Vec<(Name, Facet)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Facet {
    /// Such as `deprecated` or `secret`. It allows and refuses no value.
    Flag,
    /// A text that allows and refuses no value, such as a default.
    Note(Name),
    /// A condition that can only be compared as text, such as a pattern.
    Rule(Name),
    Least(Bound),
    Most(Bound),
    /// A shape that some part of the value must have, such as the keys of a map.
    Part(ShapeId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    pub value: f64,
    pub is_exclusive: bool,
}

impl Graph {
    /// For a recursive shape, add a default one and fill it in later by its id.
    pub fn add(&mut self, shape: Shape) -> ShapeId {
        let id = u32::try_from(self.shapes.len()).expect("memory ends before the ids do");
        self.shapes.push(shape);
        ShapeId(id)
    }

    pub fn shapes(&self) -> impl ExactSizeIterator<Item = (ShapeId, &Shape)> {
        (0..self.shapes.len() as u32).map(ShapeId).zip(&self.shapes)
    }

    /// In a few words: `a list of Backend`.
    pub fn describe(&self, id: ShapeId) -> String {
        self.describe_to(id, 3)
    }

    fn describe_to(&self, id: ShapeId, depth: u8) -> String {
        const MOST_VARIANTS: usize = 4;
        let shape = &self[id];
        let inner = |id: &ShapeId| self.describe_to(*id, depth - 1);
        match (&shape.form, &shape.name) {
            (Form::Record(_) | Form::Union(_), Some(name)) => name.to_string(),
            (Form::Scalar(_), Some(name)) if shape.values.is_some() => name.to_string(),
            (Form::List(item), _) if depth > 0 => format!("list of {}", inner(item)),
            (Form::Map(value), _) if depth > 0 => format!("map of {}", inner(value)),
            (Form::Union(all), _) if depth > 0 && (1..=MOST_VARIANTS).contains(&all.len()) => {
                Vec::from_iter(all.iter().map(inner)).join(" or ")
            }
            (form, _) => form.word().into(),
        }
    }
}

impl Index<ShapeId> for Graph {
    type Output = Shape;

    fn index(&self, id: ShapeId) -> &Shape {
        &self.shapes[id.0 as usize]
    }
}

impl IndexMut<ShapeId> for Graph {
    fn index_mut(&mut self, id: ShapeId) -> &mut Shape {
        &mut self.shapes[id.0 as usize]
    }
}

impl Entry {
    pub fn new(kind: &'static str, name: impl Into<Name>, root: ShapeId) -> Self {
        Self {
            kind,
            name: name.into(),
            key: None,
            aliases: Vec::new(),
            root,
        }
    }

    pub fn key(&self) -> &Name {
        self.key.as_ref().unwrap_or(&self.name)
    }
}

impl Shape {
    pub fn of(form: Form) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    pub fn scalar(name: &str) -> Self {
        Self::of(Form::Scalar(name.into()))
    }

    /// Empty unless it is a record.
    pub fn members(&self) -> &[Member] {
        match &self.form {
            Form::Record(members) => members,
            _ => &[],
        }
    }

    pub fn facet(&self, key: &str) -> Option<&Facet> {
        find(&self.facets, key)
    }
}

impl Form {
    /// Two forms with the same word are compared part by part.
    pub fn word(&self) -> &str {
        match self {
            Self::Any => "any",
            Self::Scalar(name) => name,
            Self::List(_) => "list",
            Self::Map(_) => "map",
            Self::Record(_) => "object",
            Self::Union(_) => "union",
        }
    }
}

impl Member {
    /// An optional property that is there in both directions.
    pub fn new(name: impl Into<Name>, shape: ShapeId) -> Self {
        Self {
            name: name.into(),
            key: None,
            role: "property",
            shape,
            required: false,
            flow: Flow::BOTH,
            origin: None,
            facets: Vec::new(),
            place: None,
        }
    }

    pub fn key(&self) -> &Name {
        self.key.as_ref().unwrap_or(&self.name)
    }

    pub fn facet(&self, key: &str) -> Option<&Facet> {
        find(&self.facets, key)
    }
}

fn find<'a>(facets: &'a Facets, key: &str) -> Option<&'a Facet> {
    facets.iter().find(|it| it.0 == key).map(|it| &it.1)
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Input, Self::Output];
}

impl Flow {
    pub const BOTH: Self = Self::new(true, true);
    pub const INPUT: Self = Self::new(true, false);
    pub const OUTPUT: Self = Self::new(false, true);

    pub const fn new(input: bool, output: bool) -> Self {
        Self { input, output }
    }

    pub fn has(self, direction: Direction) -> bool {
        match direction {
            Direction::Input => self.input,
            Direction::Output => self.output,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(self.input && other.input, self.output && other.output)
    }
}
