//! Between the shape that a schema demands on the wire, and the one that packs speak of.

use serde_json::{Value as Json, json};
use underpin_interface::{Block, Form, Member, Nesting, Syntax, Type};

use super::Value;

impl Value {
    /// As a user would write it: a block of at most one is an object, and a set is marked as one.
    /// Members that the schema lacks are kept.
    pub fn written(&self, block: &Block) -> Self {
        let Self::Object(fields) = self.bare() else {
            return self.clone();
        };
        Self::object(fields.iter().map(|(name, value)| {
            let written = match block.members.get(name).map(|member| &member.form) {
                None => value.clone(),
                Some(Form::Value(ty)) => value.of_type(ty),
                Some(Form::Nested(_)) if matches!(value, Self::Null | Self::Unknown) => {
                    value.clone()
                }
                Some(Form::Nested(nested)) => {
                    let mut items = value.items().iter().map(|item| item.written(&nested.block));
                    match nested.nesting {
                        Nesting::Map => value.map_fields(|item| item.written(&nested.block)),
                        _ if nested.at_most_one() => items.next().unwrap_or_default(),
                        Nesting::Set => Self::Set(items.collect()),
                        _ => Self::List(items.collect()),
                    }
                }
            };
            (name.as_str(), written)
        }))
    }

    /// With exactly the members of the schema, each of its type. What does not convert is null.
    pub fn conform(&self, block: &Block) -> Self {
        let members = block.members.iter();
        Self::Object(
            members
                .map(|(name, member)| (name.clone(), self.get(name).conform_to(member)))
                .collect(),
        )
    }

    pub fn conform_to(&self, member: &Member) -> Self {
        let nested = match &member.form {
            Form::Value(ty) => return self.of_type(ty),
            Form::Nested(nested) => nested,
        };
        let mut items = self.items().iter().map(|item| item.conform(&nested.block));
        match nested.nesting {
            _ if *self == Self::Unknown => Self::Unknown,
            // No blocks are an empty collection, never null.
            _ if self.is_null() && nested.syntax != Syntax::Block => Self::Null,
            Nesting::Single => items.next().unwrap_or_default(),
            Nesting::Map => self.map_fields(|item| item.conform(&nested.block)),
            Nesting::List | Nesting::Set => Self::List(items.collect()),
        }
    }

    fn map_fields(&self, change: impl Fn(&Self) -> Self) -> Self {
        Self::Object(
            self.fields()
                .map(|(name, value)| (name.clone(), change(value)))
                .collect(),
        )
    }

    pub fn of_type(&self, ty: &Type) -> Self {
        let all = |element| {
            self.items()
                .iter()
                .map(|item| item.of_type(element))
                .collect()
        };
        match (ty, self.text()) {
            _ if matches!(self, Self::Null | Self::Unknown) => self.clone(),
            (Type::Dynamic, _) => self.with_type(),
            (Type::String, Some(text)) => text.into(),
            (Type::Number, Some(text)) if text.parse::<f64>().is_ok() => Self::Number(text.into()),
            (Type::Bool, Some("true" | "1")) => Self::Bool(true),
            (Type::Bool, Some("false" | "0")) => Self::Bool(false),
            (Type::List(element), None) => Self::List(all(element)),
            (Type::Set(element), None) => Self::Set(all(element)),
            (Type::Map(element), None) => self.map_fields(|value| value.of_type(element)),
            (Type::Object(types), None) => Self::Object(
                types
                    .iter()
                    .map(|(name, ty)| (name.clone(), self.get(name).of_type(ty)))
                    .collect(),
            ),
            (Type::Tuple(types), None) => Self::List(
                self.items()
                    .iter()
                    .zip(&**types)
                    .map(|(item, ty)| item.of_type(ty))
                    .collect(),
            ),
            _ => Self::Null,
        }
    }

    fn with_type(&self) -> Self {
        match self {
            Self::Typed(..) => self.clone(),
            // A state writes such a value beside its type.
            Self::Object(fields) if fields.keys().eq(["type", "value"]) => {
                let ty = self.get("type").to_json().to_string();
                let value = match Type::from_json(ty.as_bytes()) {
                    Ok(ty) => self.get("value").of_type(&ty),
                    Err(_) => {
                        return Self::Typed(self.implied_type().to_string(), self.clone().into());
                    }
                };
                Self::Typed(ty, value.into())
            }
            _ => Self::Typed(self.implied_type().to_string(), self.clone().into()),
        }
    }

    fn implied_type(&self) -> Json {
        match self {
            Self::Bool(_) => json!("bool"),
            Self::Number(_) => json!("number"),
            Self::String(_) => json!("string"),
            Self::List(items) | Self::Set(items) => json!([
                "tuple",
                items.iter().map(Self::implied_type).collect::<Json>()
            ]),
            Self::Object(fields) => {
                let types = fields
                    .iter()
                    .map(|(name, value)| (name.as_str(), value.implied_type()));
                json!(["object", types.collect::<Json>()])
            }
            Self::Null | Self::Unknown | Self::Typed(..) => json!("dynamic"),
        }
    }
}
