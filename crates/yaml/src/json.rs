//! Types a tree by the core schema of YAML 1.2, which agrees with JSON.

use serde_json::{Number, Value};

use crate::{Entry, Kind, Node};

impl Node<'_> {
    /// Keys become strings, and an application's tags are left out. A number that JSON cannot
    /// hold, such as `.inf`, stays text.
    pub fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Scalar { text, .. } => (self.typed_text().and_then(typed))
                .unwrap_or_else(|| Value::String(text.as_ref().to_owned())),
            Kind::Sequence(items) => items.iter().map(Self::to_json).collect(),
            Kind::Mapping(entries) => {
                let pair = |entry: &Entry| (entry.name().to_owned(), entry.value.to_json());
                Value::Object(entries.iter().map(pair).collect())
            }
        }
    }
}

pub(crate) fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

fn typed(text: &str) -> Option<Value> {
    match text {
        _ if is_null(text) => Some(Value::Null),
        "true" | "True" | "TRUE" => Some(Value::Bool(true)),
        "false" | "False" | "FALSE" => Some(Value::Bool(false)),
        _ => number(text).map(Value::Number),
    }
}

fn number(text: &str) -> Option<Number> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) {
        return None;
    }
    for (prefix, radix) in [("0x", 16), ("0o", 8)] {
        if let Some(digits) = text
            .strip_prefix(prefix)
            .filter(|rest| !rest.starts_with('+'))
        {
            return u64::from_str_radix(digits, radix).ok().map(Number::from);
        }
    }
    (text.parse::<i64>().map(Number::from).ok())
        .or_else(|| text.parse::<u64>().map(Number::from).ok())
        .or_else(|| Number::from_f64(text.parse().ok()?))
}
