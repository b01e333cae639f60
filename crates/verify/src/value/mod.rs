//! The values that engines, providers and states exchange.

mod compare;
mod msgpack;
mod shape;

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value as Json;
use underpin_interface::Name;

pub use compare::{Difference, Sort, differences};

pub type Fields = BTreeMap<Name, Value>;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    #[default]
    Null,
    Unknown,
    Bool(bool),
    /// In decimal.
    Number(String),
    String(String),
    List(Vec<Value>),
    /// Only [`Value::written`] makes these: the wire and JSON have lists alone.
    Set(Vec<Value>),
    /// An object or a map.
    Object(Fields),
    /// A value where the schema allows any type, with the type that it has, as JSON.
    Typed(String, Box<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Name(Name),
    Index(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(pub Vec<Step>);

static NULL: Value = Value::Null;

impl Value {
    pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Object(
            fields
                .into_iter()
                .map(|(name, value)| (name.into(), value))
                .collect(),
        )
    }

    fn bare(&self) -> &Self {
        match self {
            Self::Typed(_, inner) => inner,
            other => other,
        }
    }

    /// Null where there is no such field, and unknown inside what is unknown.
    pub fn get(&self, name: &str) -> &Self {
        match self.bare() {
            Self::Object(fields) => fields.get(name).unwrap_or(&NULL),
            Self::Unknown => self,
            _ => &NULL,
        }
    }

    /// Sets a field, making an object of anything else.
    pub fn set(&mut self, name: &str, value: Self) {
        match self {
            Self::Object(fields) => drop(fields.insert(name.into(), value)),
            _ => *self = Self::object([(name, value)]),
        }
    }

    pub fn take(&mut self, name: &str) -> Self {
        match self {
            Self::Object(fields) => fields.remove(name).unwrap_or_default(),
            _ => Self::Null,
        }
    }

    /// Makes a path with no indexes null, in every element on the way.
    pub fn clear(&mut self, path: &[Name]) {
        match (self, path.split_first()) {
            (value, None) => *value = Self::Null,
            (Self::List(items) | Self::Set(items), _) => {
                items.iter_mut().for_each(|item| item.clear(path))
            }
            (Self::Object(fields), Some((name, rest))) => {
                fields
                    .get_mut(name)
                    .into_iter()
                    .for_each(|inner| inner.clear(rest));
            }
            _ => {}
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = (&Name, &Self)> {
        let fields = match self.bare() {
            Self::Object(fields) => Some(fields),
            _ => None,
        };
        fields.into_iter().flatten()
    }

    /// The elements of a list or a set. A lone object counts as one.
    pub fn items(&self) -> &[Self] {
        match self.bare() {
            Self::List(items) | Self::Set(items) => items,
            object @ Self::Object(_) => std::slice::from_ref(object),
            _ => &[],
        }
    }

    pub fn is_sequence(&self) -> bool {
        matches!(self.bare(), Self::List(_) | Self::Set(_))
    }

    /// A primitive, as the engine converts it to a string.
    pub fn text(&self) -> Option<&str> {
        match self.bare() {
            Self::String(text) | Self::Number(text) => Some(text),
            Self::Bool(flag) => Some(if *flag { "true" } else { "false" }),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        *self.bare() == Self::Null
    }

    /// Whether it says nothing. The older SDK cannot tell null from "", 0, false or empty.
    pub fn is_blank(&self) -> bool {
        match self.bare() {
            Self::Null | Self::Bool(false) => true,
            Self::Number(text) => text == "0",
            Self::String(text) => text.is_empty(),
            Self::List(items) | Self::Set(items) => items
                .iter()
                .all(|item| item.text().is_none() && item.is_blank()),
            Self::Object(fields) => fields.values().all(Self::is_blank),
            _ => false,
        }
    }

    pub fn is_known(&self) -> bool {
        !self.leaves().contains(&&Self::Unknown)
    }

    /// All that is neither a collection nor null.
    pub fn leaves(&self) -> Vec<&Self> {
        let (mut leaves, mut pending) = (Vec::new(), vec![self]);
        while let Some(value) = pending.pop() {
            match value.bare() {
                Self::Null => {}
                Self::List(items) | Self::Set(items) => pending.extend(items),
                Self::Object(fields) => pending.extend(fields.values()),
                leaf => leaves.push(leaf),
            }
        }
        leaves
    }

    pub fn strings(&self) -> impl Iterator<Item = &str> {
        self.leaves().into_iter().filter_map(|leaf| match leaf {
            Self::String(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// The same value with each leaf changed.
    pub fn map_leaves(&self, change: &impl Fn(&Self) -> Self) -> Self {
        let all = |items: &[Self]| items.iter().map(|item| item.map_leaves(change)).collect();
        match self {
            Self::List(items) => Self::List(all(items)),
            Self::Set(items) => Self::Set(all(items)),
            Self::Object(fields) => Self::Object(
                fields
                    .iter()
                    .map(|(name, value)| (name.clone(), value.map_leaves(change)))
                    .collect(),
            ),
            Self::Typed(ty, inner) => Self::Typed(ty.clone(), inner.map_leaves(change).into()),
            leaf => change(leaf),
        }
    }

    pub fn at(&self, path: &Path) -> &Self {
        path.0.iter().fold(self, |value, step| match step {
            _ if *value == Self::Unknown => value,
            Step::Name(name) if value.is_sequence() => {
                value.items().first().map_or(&NULL, |only| only.get(name))
            }
            Step::Name(name) => value.get(name),
            Step::Index(index) => value.items().get(*index).unwrap_or(&NULL),
        })
    }

    /// What lies at a path with no indexes, in every element on the way.
    pub fn all_at(&self, names: &[Name]) -> Vec<&Self> {
        names.iter().fold(vec![self], |found, name| {
            found
                .into_iter()
                .flat_map(Self::items)
                .map(|item| item.get(name))
                .collect()
        })
    }

    /// Whether anything at a path with no indexes says something.
    pub fn states(&self, names: &[Name]) -> bool {
        self.all_at(names).iter().any(|value| !value.is_blank())
    }

    /// Whether no object on the way has such a member at all, not even as null.
    pub fn lacks(&self, names: &[Name]) -> bool {
        let Some((name, above)) = names.split_last() else {
            return false;
        };
        let mut parents = self
            .all_at(above)
            .into_iter()
            .flat_map(Self::items)
            .peekable();
        match parents.peek() {
            None => self.lacks(above),
            Some(_) => parents
                .all(|parent| !matches!(parent, Self::Object(fields) if fields.contains_key(name))),
        }
    }

    pub fn to_json(&self) -> Json {
        match self.bare() {
            Self::Bool(flag) => (*flag).into(),
            Self::Number(text) => text
                .parse()
                .map_or_else(|_| text.as_str().into(), Json::Number),
            Self::String(text) => text.as_str().into(),
            Self::List(items) | Self::Set(items) => items.iter().map(Self::to_json).collect(),
            Self::Object(fields) => fields
                .iter()
                .map(|(name, value)| (name.as_str(), value.to_json()))
                .collect(),
            _ => Json::Null,
        }
    }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(*flag),
            Json::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().into(),
            Json::Number(number) => Self::Number(number.to_string()),
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => Self::List(items.iter().map(Self::from).collect()),
            Json::Object(fields) => Self::object(
                fields
                    .iter()
                    .map(|(name, value)| (name.as_str(), value.into())),
            ),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number.to_string())
    }
}

impl Path {
    pub fn names(&self) -> Vec<Name> {
        let names = self.0.iter().filter_map(|step| match step {
            Step::Name(name) => Some(name.clone()),
            Step::Index(_) => None,
        });
        names.collect()
    }

    pub fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

/// Dotted, with no indexes.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.names().join("."))
    }
}

/// Whether one of two paths with no indexes lies on the other.
pub fn overlap(one: &[Name], other: &[Name]) -> bool {
    one.starts_with(other) || other.starts_with(one)
}

#[cfg(test)]
macro_rules! value {
    ($($json:tt)*) => { $crate::value::Value::from(&serde_json::json!($($json)*)) };
}
#[cfg(test)]
pub(crate) use value;
