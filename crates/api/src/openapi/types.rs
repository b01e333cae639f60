//! The types and the listed values that a set of schemas allows.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;
use underpin_interface::graph::Values;

use super::keywords::{Applies, is_nullable, limits};
use crate::source::At;

pub struct Types<'a> {
    /// Without `null`. `None` allows all.
    pub names: Option<Vec<&'a str>>,
    pub is_nullable: bool,
    /// If not, `names` are only those that its other keywords are about.
    pub is_declared: bool,
}

impl<'a> Types<'a> {
    pub fn of(parts: &[At<'a>]) -> Self {
        let mut allowed: Option<BTreeSet<&str>> = None;
        for &part in parts {
            let named = part
                .node
                .get("type")
                .and_then(|it| it.text())
                .filter(|it| !it.is_empty());
            let mut declared = BTreeSet::from_iter(part.texts_of("type"));
            declared.extend(named.map(|it| if it == "file" { "string" } else { it }));
            let declared =
                (!declared.is_empty() || part.boolean() == Some(false)).then_some(declared);
            let by_choice = limits(part).filter_map(|it| typed(it.0, it.1));
            for mut own in declared.into_iter().chain(by_choice) {
                own.extend(is_nullable(part).then_some("null"));
                own.extend(own.contains("number").then_some("integer"));
                allowed = Some(allowed.map_or(own.clone(), |it| &it & &own));
            }
        }
        let is_declared = allowed.is_some();
        // Authors put `nullable` beside `allOf` to add null, and tools take it so.
        let adds_null = parts.first().is_some_and(|it| is_nullable(*it));
        let allowed = allowed.or_else(|| implied(parts));
        let is_nullable = adds_null || allowed.as_ref().is_some_and(|it| it.contains("null"));
        let names = allowed.map(|all| {
            let is_covered = |it: &str| it == "null" || it == "integer" && all.contains("number");
            all.iter().copied().filter(|it| !is_covered(it)).collect()
        });
        Self {
            names,
            is_nullable,
            is_declared,
        }
    }
}

/// The values of an enum in any of its spellings, such as a `oneOf` with a title for each `const`.
pub fn listed<'a>(key: &str, value: At<'a>) -> Option<Vec<At<'a>>> {
    let of_alternative = |at: At<'a>| {
        let mut limits = limits(at).filter(|it| it.0 != "type");
        let (key, value, ..) = limits.next().filter(|_| limits.next().is_none())?;
        listed(key, value).filter(|_| key != "x-extensible-enum" && !is_nullable(at))
    };
    let has_items = value.items().next().is_some();
    match key {
        "const" => Some(vec![value]),
        "enum" | "x-extensible-enum" if has_items => Some(value.items().collect()),
        "anyOf" | "oneOf" if has_items => Some(
            value
                .items()
                .map(of_alternative)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        ),
        _ => None,
    }
}

/// A schema with `properties` is meant for objects, whether or not it says so.
fn implied(parts: &[At]) -> Option<BTreeSet<&'static str>> {
    let of_value = |value: At| match value.node.to_json() {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(it) if it.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let of_keyword = |(key, value, applies, _): (&str, At, _, _)| match (key, applies) {
        (_, Applies::Objects) => Some(BTreeSet::from(["object"])),
        (_, Applies::Arrays) => Some(BTreeSet::from(["array"])),
        _ => Some(listed(key, value)?.into_iter().map(of_value).collect()),
    };
    parts.iter().flat_map(|it| limits(*it)).find_map(of_keyword)
}

pub fn values(parts: &[At]) -> Option<Box<Values>> {
    let mut all: Option<Values> = None;
    for part in parts {
        let is_string = part
            .get("x-ms-enum")
            .is_some_and(|it| it.is("modelAsString"));
        for (key, value, ..) in limits(*part) {
            let Some(listed) = listed(key, value) else {
                continue;
            };
            let known = Vec::from_iter(
                listed
                    .into_iter()
                    .filter(|it| !it.node.is_null())
                    .map(At::value),
            );
            let is_open = is_string || key == "x-extensible-enum";
            match &mut all {
                Some(all) => {
                    let known = HashSet::<_>::from_iter(known);
                    all.known.retain(|it| known.contains(it));
                    all.is_open &= is_open;
                }
                None => all = Some(Values { known, is_open }),
            }
        }
    }
    all.map(Box::new)
}

/// The types of alternatives that say nothing else, which is one more way to list types.
pub fn typed<'a>(key: &str, value: At<'a>) -> Option<BTreeSet<&'a str>> {
    let of_alternative = |at: At<'a>| {
        at.text_of("type")
            .filter(|_| limits(at).count() == 1 && !is_nullable(at))
    };
    let types: BTreeSet<_> = value.items().map(of_alternative).collect::<Option<_>>()?;
    (matches!(key, "anyOf" | "oneOf") && !types.is_empty()).then_some(types)
}
