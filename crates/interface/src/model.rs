//! The shape of one resource, data source or provider block.

use std::collections::BTreeMap;
use std::sync::Arc;

pub type Name = smol_str::SmolStr;

/// What a top-level entry of a schema describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// The provider's own settings. Its name is empty.
    Provider,
    Resource,
    Data,
    Ephemeral,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Any type, or one that is not known.
    Dynamic,
    String,
    Number,
    Bool,
    List(Arc<Type>),
    Set(Arc<Type>),
    Map(Arc<Type>),
    Object(Arc<BTreeMap<Name, Type>>),
    Tuple(Arc<[Type]>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub members: BTreeMap<Name, Member>,
    pub deprecated: bool,
}

/// An attribute or a nested block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub form: Form,
    /// For a block: at least one must be written.
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub deprecated: bool,
    pub write_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// A value with no members that a path could name.
    Value(Type),
    Nested(Nested),
}

/// One object, or a collection of objects, whatever syntax declares it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nested {
    pub syntax: Syntax,
    pub nesting: Nesting,
    pub min_items: u32,
    pub max_items: Option<u32>,
    pub block: Arc<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    /// `name { ... }`
    Block,
    /// `name = { ... }`, where each member has flags of its own.
    NestedAttribute,
    /// An attribute of an object type. Its members are optional where it is settable, and
    /// computed where it is. The engine accepts a list or a set of these as blocks too.
    TypedAttribute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nesting {
    Single,
    List,
    Set,
    Map,
}

impl Block {
    /// The member at a dotted path with no indexes.
    pub fn find(&self, path: &[Name]) -> Option<&Member> {
        let (first, rest) = path.split_first()?;
        let member = self.members.get(first)?;
        if rest.is_empty() {
            Some(member)
        } else {
            member.nested()?.block.find(rest)
        }
    }
}

impl Member {
    /// A nested block, whose flags follow from its limits.
    pub fn of_block(nested: Nested) -> Self {
        Self {
            required: nested.min_items > 0,
            optional: nested.min_items == 0,
            computed: false,
            sensitive: false,
            deprecated: nested.block.deprecated,
            write_only: false,
            form: Form::Nested(nested),
        }
    }

    pub fn settable(&self) -> bool {
        self.required || self.optional
    }

    pub fn nested(&self) -> Option<&Nested> {
        match &self.form {
            Form::Nested(nested) => Some(nested),
            Form::Value(_) => None,
        }
    }
}

impl Nested {
    /// Whether `name { ... }` may be written.
    pub fn takes_blocks(&self) -> bool {
        match self.syntax {
            Syntax::Block => true,
            Syntax::NestedAttribute => false,
            Syntax::TypedAttribute => matches!(self.nesting, Nesting::List | Nesting::Set),
        }
    }

    pub fn at_most_one(&self) -> bool {
        self.nesting == Nesting::Single || self.max_items == Some(1)
    }
}
