//! What the keywords of JSON Schema say, where several schemas apply to one value.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use underpin_interface::Name;
use underpin_interface::graph::{Bound, Facet, Facets};

use super::operation::lifecycle;
use super::types::Types;
use crate::model::facet;
use crate::source::{At, is_remote};

/// The type of value that a keyword is about. It says nothing of any other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Applies {
    Always,
    Strings,
    Numbers,
    Arrays,
    Objects,
}

impl Applies {
    pub fn to(self, ty: &str) -> bool {
        match (self, ty) {
            (Self::Always, _) | (_, "any") => true,
            (Self::Numbers, _) => matches!(ty, "integer" | "number"),
            (Self::Strings, _) => ty == "string",
            (Self::Arrays, _) => ty == "array",
            (Self::Objects, _) => ty == "object",
        }
    }
}

/// How a keyword limits a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    /// It is read by its name elsewhere.
    Structure,
    Least,
    Most,
    Rule,
    /// A schema that cannot be compared part by part, since it does not simply allow values.
    Condition,
    Schema,
    /// Schemas by name or by position.
    Schemas,
}

/// `None` for an annotation, and for what is unknown.
fn keyword(key: &str) -> Option<(Applies, Keyword)> {
    use {Applies::*, Keyword::*};
    Some(match key {
        "$ref" | "allOf" | "anyOf" | "oneOf" | "type" | "enum" | "const" | "x-extensible-enum"
        | "discriminator" => (Always, Structure),
        "properties" | "required" | "dependentRequired" => (Objects, Structure),
        "items" | "uniqueItems" => (Arrays, Structure),
        "minimum" | "exclusiveMinimum" => (Numbers, Least),
        "maximum" | "exclusiveMaximum" => (Numbers, Most),
        "minLength" => (Strings, Least),
        "maxLength" => (Strings, Most),
        "minItems" | "minContains" => (Arrays, Least),
        "maxItems" | "maxContains" => (Arrays, Most),
        "minProperties" => (Objects, Least),
        "maxProperties" => (Objects, Most),
        "format" => (Always, Rule),
        "multipleOf" => (Numbers, Rule),
        "pattern" | "contentEncoding" | "contentMediaType" => (Strings, Rule),
        "not" | "if" | "$dynamicRef" => (Always, Condition),
        "then" | "else" => (Always, Schema),
        "contentSchema" => (Strings, Schema),
        "contains" | "unevaluatedItems" => (Arrays, Schema),
        "additionalProperties" | "propertyNames" | "unevaluatedProperties" => (Objects, Schema),
        "prefixItems" => (Arrays, Schemas),
        "dependentSchemas" | "patternProperties" => (Objects, Schemas),
        _ => return None,
    })
}

pub fn limits<'a>(at: At<'a>) -> impl Iterator<Item = (&'a str, At<'a>, Applies, Keyword)> {
    let known = |(key, value)| keyword(key).map(|(applies, kind)| (key, value, applies, kind));
    at.entries()
        .filter_map(known)
        .filter(|it| it.0 == "const" || !it.1.node.is_null())
}

/// Whether it allows every value.
pub fn is_trivial(at: At) -> bool {
    at.boolean() != Some(false) && limits(at).next().is_none()
}

pub fn is_nullable(at: At) -> bool {
    at.is("nullable") || at.is("x-nullable")
}

/// The text of `$ref`, or the one schema in a list, where nothing else limits the value.
pub fn wrapped(at: At) -> Option<At> {
    let mut limits = limits(at);
    let (key, value, ..) = limits.next().filter(|_| limits.next().is_none())?;
    let mut parts = value
        .items()
        .filter(|it| key != "allOf" || !is_trivial(*it));
    match key {
        "$ref" => Some(value).filter(|it| it.node.text().is_some()),
        "allOf" | "anyOf" | "oneOf" => parts.next().filter(|_| parts.next().is_none()),
        _ => None,
    }
}

/// Adds those that `facets` does not have yet.
pub fn annotations(at: At, facets: &mut Facets) {
    let mut own = Vec::new();
    lifecycle(at, &mut own);
    own.extend(
        at.get("default")
            .map(|it| (facet::DEFAULT.into(), Facet::Note(it.value()))),
    );
    own.retain(|it| facets.iter().all(|known| known.0 != it.0));
    facets.extend(own);
}

/// All that holds no shape.
pub fn facets(parts: &[At], types: &Types) -> Vec<(Applies, Name, Facet)> {
    let mut bounds = BTreeMap::new();
    let mut rules = BTreeMap::<Name, (Applies, BTreeSet<Name>)>::new();
    let mut notes = Vec::new();
    let is_whole = types.names.as_deref() == Some(&["integer"]);
    for &part in parts {
        annotations(part, &mut notes);
        for (key, value, applies, kind) in limits(part) {
            let mut rule = |key: &str, text: Name| {
                let (_, texts) = rules
                    .entry(key.into())
                    .or_insert((applies, BTreeSet::new()));
                texts.insert(text);
            };
            match (kind, key) {
                (Keyword::Least | Keyword::Most, _)
                    if value.number().is_none() && value.boolean().is_none() =>
                {
                    rule(&format!("the unreadable {key}"), value.value())
                }
                (Keyword::Least | Keyword::Most, _) => {
                    let Some((key, bound)) = bound(part, key, value, kind, is_whole) else {
                        continue;
                    };
                    let sign = if kind == Keyword::Least { 1.0 } else { -1.0 };
                    let (_, _, tightest) = bounds.entry(key).or_insert((applies, kind, bound));
                    if (sign * bound.value, bound.is_exclusive)
                        > (sign * tightest.value, tightest.is_exclusive)
                    {
                        *tightest = bound;
                    }
                }
                (_, "pattern") if matches_all(&value.value()) => {}
                (_, "if") if part.get("then").or(part.get("else")).is_none() => {}
                (Keyword::Rule, _) => rule(key, value.value()),
                (Keyword::Condition, _) => rule(key, bare(value.node.to_json()).to_string().into()),
                (_, "$ref") if value.node.text().is_some_and(is_remote) => rule(key, value.value()),
                (_, "type") if value.node.text() == Some("file") => {
                    rule(facet::FORMAT, "binary".into())
                }
                (_, "uniqueItems") if part.is(key) => rule(key, Name::default()),
                (_, "additionalProperties") if value.boolean() == Some(false) => {
                    rule(facet::CLOSED, Name::default())
                }
                (_, "dependentRequired") => {
                    for (name, needs) in value.entries() {
                        needs.items().for_each(|it| {
                            rule(
                                &format!("the rule that {name} needs {}", it.value()),
                                Name::default(),
                            )
                        });
                    }
                }
                (_, "discriminator") if notes.iter().all(|it| it.0 != key) => {
                    notes.push((
                        key.into(),
                        Facet::Note(value.get("propertyName").unwrap_or(value).value()),
                    ));
                }
                _ => {}
            }
        }
    }
    let bounds = bounds.into_iter().map(|(key, (applies, kind, bound))| {
        (
            applies,
            key.into(),
            if kind == Keyword::Least {
                Facet::Least(bound)
            } else {
                Facet::Most(bound)
            },
        )
    });
    let rules = rules.into_iter().map(|(key, (applies, texts))| {
        (
            applies,
            key,
            Facet::Rule(Vec::from_iter(texts).join(" and ").into()),
        )
    });
    let notes = notes
        .into_iter()
        .map(|(key, note)| (Applies::Always, key, note));
    bounds.chain(rules).chain(notes).collect()
}

/// In 3.1 an exclusive bound is a number, and before that a flag on the plain one.
fn bound<'a>(
    part: At,
    key: &'a str,
    at: At,
    kind: Keyword,
    is_whole: bool,
) -> Option<(&'a str, Bound)> {
    let mut value = at.number()?;
    let (key, mut is_exclusive) = match key {
        "exclusiveMinimum" => ("minimum", true),
        "exclusiveMaximum" => ("maximum", true),
        "minimum" => (key, part.is("exclusiveMinimum")),
        "maximum" => (key, part.is("exclusiveMaximum")),
        "minLength" | "minItems" | "minProperties" if value <= 0.0 => return None,
        _ => (key, false),
    };
    if is_whole && std::mem::take(&mut is_exclusive) {
        value = if kind == Keyword::Least {
            value.floor() + 1.0
        } else {
            value.ceil() - 1.0
        };
    }
    Some((
        key,
        Bound {
            value,
            is_exclusive,
        },
    ))
}

/// A pattern is searched for, so these are found in every text.
fn matches_all(pattern: &str) -> bool {
    matches!(pattern, "" | ".*" | "^.*" | ".*$" | "^[\\s\\S]*$")
}

/// With its keys in order, and no prose.
fn bare(value: Value) -> Value {
    let is_prose = |(key, value): &(String, Value)| {
        matches!(key.as_str(), "description" | "title" | "$comment") && value.is_string()
    };
    match value {
        Value::Object(entries) => {
            let kept = entries.into_iter().filter(|it| !is_prose(it));
            BTreeMap::from_iter(kept.map(|(key, it)| (key, bare(it))))
                .into_iter()
                .collect()
        }
        Value::Array(items) => items.into_iter().map(bare).collect(),
        scalar => scalar,
    }
}

/// The schemas that apply to some part of the value, other than its properties and items.
pub fn subschemas<'a>(parts: &[At<'a>]) -> BTreeMap<Name, (Applies, Vec<At<'a>>)> {
    let mut all = BTreeMap::<Name, (_, Vec<_>)>::new();
    for &part in parts {
        for (key, value, applies, kind) in limits(part) {
            let mut add = |name: Name, at| {
                if key == "contains" || !is_trivial(at) {
                    all.entry(name).or_insert((applies, Vec::new())).1.push(at);
                }
            };
            match (kind, key) {
                (_, "additionalProperties") if value.boolean() == Some(false) => {}
                (_, "unevaluatedProperties") if part.get("additionalProperties").is_some() => {}
                (_, "unevaluatedItems") if part.get("items").is_some() => {}
                (_, "then" | "else") if part.get("if").is_none() => {}
                (Keyword::Schema, _) => add(key.into(), value),
                (Keyword::Schemas, _) | (_, "items") => {
                    (value.items().zip(0..))
                        .for_each(|(at, index)| add(format!("item {index}").into(), at));
                    for (name, at) in value.entries().filter(|_| key != "items") {
                        add(format!("{key} {name}").into(), at);
                    }
                }
                _ => {}
            }
        }
    }
    all
}
