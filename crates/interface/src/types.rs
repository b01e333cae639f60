//! The types of members, and the engine's conversions between types.

use std::collections::HashMap;
use std::sync::Arc;
use std::{fmt, ptr};

use crate::{Block, Form, Member, Nested, Nesting, Syntax, Type};

impl Block {
    /// The object that a reference to this block reads.
    pub fn ty(&self) -> Type {
        Types::default().of_block(self)
    }
}

impl Member {
    /// The type that a reference to this member reads.
    pub fn ty(&self) -> Type {
        Types::default().of_member(self)
    }
}

/// The types of the blocks seen so far. A few schemas repeat a subtree thousands of times.
#[derive(Default)]
struct Types(HashMap<*const Block, Type>);

impl Types {
    fn of_block(&mut self, block: &Block) -> Type {
        if let Some(ty) = self.0.get(&ptr::from_ref(block)) {
            return ty.clone();
        }
        let fields = block
            .members
            .iter()
            .map(|(name, member)| (name.clone(), self.of_member(member)));
        let ty = Type::Object(Arc::new(fields.collect()));
        self.0.insert(block, ty.clone());
        ty
    }

    fn of_member(&mut self, member: &Member) -> Type {
        match &member.form {
            Form::Value(ty) => ty.clone(),
            Form::Nested(nested) => nested.nesting.of(self.of_block(&nested.block)),
        }
    }
}

impl Nesting {
    fn of(self, object: Type) -> Type {
        match self {
            Self::Single => object,
            Self::List => Type::List(object.into()),
            Self::Set => Type::Set(object.into()),
            Self::Map => Type::Map(object.into()),
        }
    }
}

impl Form {
    /// The form of an attribute of type `ty`. An object, or a collection of objects, is nested.
    pub fn of_attribute(ty: Type, settable: bool, computed: bool) -> Self {
        let (nesting, element) = match &ty {
            Type::List(element) => (Nesting::List, &**element),
            Type::Set(element) => (Nesting::Set, &**element),
            Type::Map(element) => (Nesting::Map, &**element),
            other => (Nesting::Single, other),
        };
        let Type::Object(fields) = element else {
            return Self::Value(ty);
        };
        let member = |ty: &Type| Member {
            form: Self::of_attribute(ty.clone(), settable, computed),
            required: false,
            optional: settable,
            computed,
            sensitive: false,
            deprecated: false,
            write_only: false,
        };
        let members = fields
            .iter()
            .map(|(name, ty)| (name.clone(), member(ty)))
            .collect();
        Self::Nested(Nested {
            syntax: Syntax::TypedAttribute,
            nesting,
            min_items: 0,
            max_items: None,
            block: Arc::new(Block {
                members,
                deprecated: false,
            }),
        })
    }
}

impl Type {
    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::String | Self::Number | Self::Bool)
    }

    /// Whether the engine accepts every value of this type where `to` is expected.
    pub fn converts_to(&self, to: &Self) -> bool {
        self.converts(to, false)
    }

    /// Whether it accepts some: a string converts to a number only if it holds one.
    pub fn may_convert_to(&self, to: &Self) -> bool {
        self.converts(to, true)
    }

    fn converts(&self, to: &Self, for_some: bool) -> bool {
        let converts = |from: &Self, to: &Self| from.converts(to, for_some);
        match (self, to) {
            (_, Self::Dynamic) => true,
            (Self::Dynamic, _) | (Self::String, Self::Number | Self::Bool) => for_some,
            (from, Self::String) => from.is_primitive(),
            (Self::List(from) | Self::Set(from), Self::List(to) | Self::Set(to))
            | (Self::Map(from), Self::Map(to)) => converts(from, to),
            (Self::Tuple(from), Self::List(to) | Self::Set(to)) => {
                from.iter().all(|from| converts(from, to))
            }
            (Self::Tuple(from), Self::Tuple(to)) => {
                from.len() == to.len()
                    && from.iter().zip(&**to).all(|(from, to)| converts(from, to))
            }
            (Self::Object(from), Self::Map(to)) => from.values().all(|from| converts(from, to)),
            (Self::Object(from), Self::Object(to)) => to
                .iter()
                .all(|(name, to)| from.get(name).is_some_and(|from| converts(from, to))),
            (Self::Map(from), Self::Object(to)) => {
                for_some && to.values().all(|to| converts(from, to))
            }
            (from, to) => from == to,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dynamic => f.write_str("any"),
            Self::String => f.write_str("string"),
            Self::Number => f.write_str("number"),
            Self::Bool => f.write_str("bool"),
            Self::List(element) => write!(f, "list({element})"),
            Self::Set(element) => write!(f, "set({element})"),
            Self::Map(element) => write!(f, "map({element})"),
            Self::Object(fields) if fields.is_empty() => f.write_str("object({})"),
            Self::Object(fields) => {
                let fields: Vec<_> = fields
                    .iter()
                    .map(|(name, ty)| format!("{name} = {ty}"))
                    .collect();
                write!(f, "object({{ {} }})", fields.join(", "))
            }
            Self::Tuple(elements) => {
                let elements: Vec<_> = elements.iter().map(Self::to_string).collect();
                write!(f, "tuple([{}])", elements.join(", "))
            }
        }
    }
}
