//! Made-up configurations.

use underpin_interface::{Block, Form, Member, Name, Nesting, Type};

use crate::value::Value;

/// Only what is required.
pub fn least(block: &Block) -> Value {
    let required = block.members.iter().filter(|(_, member)| member.required);
    Value::object(required.map(|(name, member)| (name.as_str(), of(name, member, 1))))
}

/// Only what is required, and each block on the way to `path`.
pub fn reaching(block: &Block, path: &[Name]) -> Value {
    let mut value = least(block);
    if let [name, rest @ ..] = path
        && let Some(nested) = block.members.get(name).and_then(Member::nested)
    {
        value.set(name, reaching(&nested.block, rest));
    }
    value
}

/// Another `variant` gives another value, except for a block that requires nothing.
pub fn of(name: &str, member: &Member, variant: u8) -> Value {
    match &member.form {
        Form::Value(ty) => of_type(name, ty, variant),
        Form::Nested(nested) if nested.nesting == Nesting::Map => {
            Value::object([("probe", least(&nested.block))])
        }
        Form::Nested(nested) => least(&nested.block),
    }
}

fn of_type(name: &str, ty: &Type, variant: u8) -> Value {
    let inner = |ty| of_type(name, ty, variant);
    match ty {
        Type::String | Type::Dynamic => text(name, variant).as_str().into(),
        Type::Number => f64::from(variant).into(),
        Type::Bool => Value::Bool(variant > 1),
        Type::List(ty) | Type::Set(ty) => Value::List(vec![inner(ty)]),
        Type::Tuple(types) => Value::List(types.iter().map(inner).collect()),
        Type::Map(ty) => Value::object([("probe", inner(ty))]),
        Type::Object(types) => Value::object(types.iter().map(|(key, ty)| (&**key, inner(ty)))),
    }
}

/// A plan validates little, but it does parse what it compares by meaning.
fn text(name: &str, variant: u8) -> String {
    let last = name.rsplit('_').next().unwrap_or_default();
    match last {
        "arn" | "arns" => format!("arn:aws:iam::123456789012:role/probe{variant}"),
        "policy" | "json" | "document" => format!(r#"{{"Id":"probe{variant}"}}"#),
        "date" | "time" | "timestamp" | "rfc3339" => format!("200{variant}-01-01T00:00:00Z"),
        "version" => format!("{variant}.0"),
        "region" => format!("us-east-{variant}"),
        _ if name.contains("cidr") => format!("10.{variant}.0.0/16"),
        _ => format!("probe{variant}"),
    }
}

/// Sets members of the block at `path`, in its first element wherever there are several.
pub fn with(mut value: Value, path: &[Name], members: &[(Name, Value)]) -> Value {
    if let Value::List(items) = &value {
        value = items.first().cloned().unwrap_or_default();
    }
    match path {
        [] => (members.iter()).for_each(|(name, member)| value.set(name, member.clone())),
        [name, rest @ ..] => {
            let inner = value.take(name);
            value.set(name, with(inner, rest, members));
        }
    }
    value
}
