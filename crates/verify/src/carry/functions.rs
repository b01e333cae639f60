//! The engine's functions that packs use. Any other leaves its setting uncompared, and said so.

use base64::prelude::{BASE64_STANDARD, Engine};
use underpin_interface::Type;

use crate::value::Value;

pub fn call(name: &str, args: &[Value]) -> Option<Value> {
    on_values(name, args).or_else(|| {
        on_strings(
            name,
            &args.iter().map(Value::text).collect::<Option<Vec<_>>>()?,
        )
    })
}

fn on_values(name: &str, args: &[Value]) -> Option<Value> {
    let is_unset = |value: &Value| value.is_null() || value.text() == Some("");
    let is_true = |value: &Value| value.text() == Some("true");
    Some(match (name, args) {
        ("length", [Value::Object(fields)]) => (fields.len() as f64).into(),
        ("length", [Value::String(text)]) => (text.chars().count() as f64).into(),
        ("length", [list]) if list.is_sequence() => (list.items().len() as f64).into(),
        ("shape", [Value::Object(_)]) => "object".into(),
        ("shape", [value]) => if value.is_sequence() { "list" } else { "value" }.into(),
        ("tostring", [value]) => value.of_type(&Type::String),
        ("tonumber", [value]) => value.of_type(&Type::Number),
        ("tobool", [value]) => value.of_type(&Type::Bool),
        ("tolist" | "tomap", [value]) => value.clone(),
        ("toset", [list]) => Value::Set(distinct(list.items())),
        ("sort", [list]) => {
            let mut items = list.items().to_vec();
            items.sort();
            Value::List(items)
        }
        ("one", [list]) if list.items().len() <= 1 => {
            list.items().first().cloned().unwrap_or_default()
        }
        ("contains", [list, value]) => Value::Bool(list.items().contains(value)),
        ("anytrue", [list]) => Value::Bool(list.items().iter().any(is_true)),
        ("alltrue", [list]) => Value::Bool(list.items().iter().all(is_true)),
        ("coalesce", _) => args.iter().find(|value| !is_unset(value))?.clone(),
        ("compact", [list]) => Value::List(
            list.items()
                .iter()
                .filter(|item| !is_unset(item))
                .cloned()
                .collect(),
        ),
        ("concat", _) => Value::List(args.iter().flat_map(Value::items).cloned().collect()),
        ("flatten", [list]) => Value::List(flatten(list)),
        ("keys", [map]) => Value::List(map.fields().map(|(key, _)| key.as_str().into()).collect()),
        ("values", [map]) => Value::List(map.fields().map(|(_, value)| value.clone()).collect()),
        ("merge", _) => Value::object(
            args.iter()
                .flat_map(Value::fields)
                .map(|(key, value)| (key.as_str(), value.clone())),
        ),
        ("lookup", [map, key, default]) => Some(map.get(key.text()?))
            .filter(|found| !found.is_null())
            .unwrap_or(default)
            .clone(),
        ("element", [list, index]) => {
            let index = index
                .text()?
                .parse::<usize>()
                .ok()?
                .checked_rem(list.items().len())?;
            list.items()[index].clone()
        }
        ("join", [separator, list]) => {
            let texts: Option<Vec<_>> = list.items().iter().map(Value::text).collect();
            Value::String(texts?.join(separator.text()?))
        }
        ("jsonencode", [value]) => Value::String(value.to_json().to_string()),
        _ => return None,
    })
}

fn on_strings(name: &str, args: &[&str]) -> Option<Value> {
    Some(match (name, args) {
        ("lower", [text]) => Value::String(text.to_lowercase()),
        ("upper", [text]) => Value::String(text.to_uppercase()),
        ("basename", [path]) => path.trim_end_matches('/').rsplit('/').next()?.into(),
        ("sha256", [text]) => Value::String(crate::sha256(text)),
        ("format", [pattern, values @ ..]) => Value::String(format(pattern, values)?),
        ("trimspace", [text]) => text.trim().into(),
        ("trimprefix", [text, part]) => text.strip_prefix(part).unwrap_or(text).into(),
        ("trimsuffix", [text, part]) => text.strip_suffix(part).unwrap_or(text).into(),
        ("startswith", [text, part]) => Value::Bool(text.starts_with(part)),
        ("endswith", [text, part]) => Value::Bool(text.ends_with(part)),
        ("strcontains", [text, part]) => Value::Bool(text.contains(part)),
        ("split", [separator, text]) if !separator.is_empty() => {
            Value::List(text.split(separator).map(Value::from).collect())
        }
        ("replace", [text, part, by]) => Value::String(text.replace(plain(part, by)?, by)),
        ("base64encode", [text]) => Value::String(BASE64_STANDARD.encode(text)),
        ("base64decode", [text]) => {
            Value::String(String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()?)
        }
        ("jsondecode", [text]) => (&serde_json::from_str::<serde_json::Value>(text).ok()?).into(),
        _ => return None,
    })
}

/// What `replace` looks for. Between slashes is a regular expression, which may be plain text too.
fn plain<'a>(part: &'a str, by: &str) -> Option<&'a str> {
    let Some(pattern) = part
        .strip_prefix('/')
        .and_then(|rest| rest.strip_suffix('/'))
    else {
        return Some(part);
    };
    let is_plain = pattern.chars().all(|c| c.is_alphanumeric() || c == '/');
    (is_plain && !by.contains('$')).then_some(pattern)
}

/// Of the verbs, it has only `%s`.
fn format(pattern: &str, values: &[&str]) -> Option<String> {
    let pieces: Vec<_> = pattern.split("%s").collect();
    let fits = pieces.len() == values.len() + 1 && !pieces.iter().any(|piece| piece.contains('%'));
    let pairs = pieces.iter().zip(values.iter().chain(&[""]));
    fits.then(|| pairs.flat_map(|(piece, value)| [*piece, *value]).collect())
}

fn distinct(items: &[Value]) -> Vec<Value> {
    let items: std::collections::BTreeSet<_> = items.iter().cloned().collect();
    items.into_iter().collect()
}

fn flatten(value: &Value) -> Vec<Value> {
    match value.is_sequence() {
        true => value.items().iter().flat_map(flatten).collect(),
        false => vec![value.clone()],
    }
}
