//! Values for a state that was never applied. Each carries a mark where its form allows, so that
//! no verdict rests on one unnoticed.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use underpin_interface::{Block, Kind, Member, Name, Nesting, Syntax, Type};

use super::azure;
use crate::code::Facts;
use crate::value::Value;

const MARK: &str = "madeup";
const MARK_DIGITS: usize = 8;
/// The mark in hexadecimal. In a UUID it follows the digits.
const UUID_MARK: &str = "-6d61-6465-7570-";

/// What a real read would give, where no state tells.
pub const UNKNOWN: &str = "madeup00000000";

/// Code often spreads resources over three zones or subnets.
const LIST_LENGTH: usize = 3;

/// An object has these whether or not the code mentions them.
const NAMING: &[&str] = &["id", "arn", "name", "bucket", "identifier"];

const ACCOUNT: &str = "123456789012";

/// The digits of the marks in a text. They name the object that a value was made up for.
pub fn marks(text: &str) -> impl Iterator<Item = &str> {
    let in_words = text.match_indices(MARK).map(|(at, _)| at + MARK.len());
    let in_uuids = text
        .match_indices(UUID_MARK)
        .filter_map(|(at, _)| at.checked_sub(MARK_DIGITS));
    in_words
        .chain(in_uuids)
        .filter_map(|at| text.get(at..at + MARK_DIGITS))
        .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

pub fn marks_in(value: &Value) -> BTreeSet<&str> {
    value.strings().flat_map(marks).collect()
}

pub fn is_made_up(value: &Value) -> bool {
    !marks_in(value).is_empty()
}

/// The same for the same arguments, so that runs agree.
pub fn likeness(type_name: &str, config: &Value, whereabouts: &Value) -> String {
    crate::sha256(format!(
        "{type_name} {:?} {:?}",
        config.normal(),
        whereabouts.normal()
    ))
}

pub struct Inventor<'a> {
    mark: String,
    kind: Kind,
    type_name: &'a str,
    region: String,
    whereabouts: Value,
    facts: &'a Facts,
}

impl<'a> Inventor<'a> {
    pub fn new(
        seed: &str,
        kind: Kind,
        type_name: &'a str,
        facts: &'a Facts,
        whereabouts: &Value,
    ) -> Self {
        let mark = format!("{MARK}{}", &crate::sha256(seed)[..MARK_DIGITS]);
        let region = whereabouts
            .get("region")
            .text()
            .unwrap_or("us-east-1")
            .into();
        Self {
            mark,
            kind,
            type_name,
            region,
            whereabouts: whereabouts.clone(),
            facts,
        }
    }

    /// A value for a root variable that has none.
    pub fn placeholder(name: &Name, ty: &Type, facts: &Facts) -> Value {
        let choice = facts
            .choices
            .get(name)
            .filter(|_| matches!(ty, Type::String | Type::Dynamic));
        let inventor = Inventor::new(name, Kind::Provider, "", facts, &Value::Null);
        choice.map_or_else(
            || inventor.value(name, ty, 0),
            |choice| choice.as_str().into(),
        )
    }

    /// The object with nothing unknown left in it.
    pub fn object(&self, value: &Value, block: &Block) -> Value {
        let mut made = self.fill(value, block);
        if *value.get("id") == Value::Unknown
            && let Some(id) = self.azure(0).own(self.type_name, &made)
        {
            made.set("id", Value::String(id));
        }
        made
    }

    fn azure(&self, index: usize) -> azure::Ids<'_> {
        azure::Ids {
            mark: &self.mark,
            uuid: format!("{}{UUID_MARK}{index:012}", &self.mark[MARK.len()..]),
        }
    }

    fn is_azure(&self) -> bool {
        match self.type_name {
            "" => self
                .facts
                .providers
                .keys()
                .any(|source| source.name().starts_with("azure")),
            type_name => type_name.starts_with("azure"),
        }
    }

    fn fill(&self, value: &Value, block: &Block) -> Value {
        Value::object(
            block
                .members
                .iter()
                .map(|(name, member)| (name.as_str(), self.member(name, member, value.get(name)))),
        )
    }

    fn member(&self, name: &str, member: &Member, value: &Value) -> Value {
        // An argument of a resource that a cloud fills in is most often empty.
        let is_sparse = member.settable() && self.kind == Kind::Resource;
        let is_telling = member.ty() == Type::String
            && !name.ends_with("_prefix")
            && (NAMING.contains(&name) || self.facts.names.contains(name));
        match (value, member.nested()) {
            (Value::Unknown, Some(nested)) if nested.nesting != Nesting::Map => {
                let is_filled = !is_sparse
                    || (nested.at_most_one()
                        && self.facts.keys.values().any(|read| read.contains(name)));
                let inner = |(name, inner): (&Name, &Member)| match is_sparse
                    && (inner.settable() && !inner.computed
                        || nested.syntax == Syntax::TypedAttribute)
                {
                    true => (name.clone(), Value::Null),
                    false => (name.clone(), self.member(name, inner, &Value::Unknown)),
                };
                Value::List(
                    is_filled
                        .then(|| Value::Object(nested.block.members.iter().map(inner).collect()))
                        .into_iter()
                        .collect(),
                )
                .conform_to(member)
            }
            (Value::Unknown, _) if is_sparse && !is_telling => {
                super::refresh::stand_in_for(member, false)
            }
            (Value::Unknown, _) => self.value(name, &member.ty(), 0).conform_to(member),
            (Value::List(items), Some(nested)) => Value::List(
                items
                    .iter()
                    .map(|item| self.fill(item, &nested.block))
                    .collect(),
            ),
            (Value::Object(_), Some(nested)) if nested.nesting == Nesting::Single => {
                self.fill(value, &nested.block)
            }
            _ => value.map_leaves(&|leaf| {
                if *leaf == Value::Unknown {
                    Value::String(self.text(name, 0))
                } else {
                    leaf.clone()
                }
            }),
        }
    }

    fn value(&self, name: &str, ty: &Type, index: usize) -> Value {
        let keys = self.facts.keys.get(name).into_iter().flatten();
        let is_plural = name.ends_with('s')
            && !["ss", "us", "dns", "alias"]
                .iter()
                .any(|end| name.ends_with(end));
        match ty {
            Type::Bool => Value::Bool(false),
            Type::Number => Value::Number(if name.ends_with("port") { "80" } else { "1" }.into()),
            Type::List(element) | Type::Set(element) => {
                let (one, length) = (
                    name.strip_suffix('s').unwrap_or(name),
                    if element.is_primitive() {
                        LIST_LENGTH
                    } else {
                        1
                    },
                );
                Value::List(
                    (0..length)
                        .map(|index| self.value(one, element, index))
                        .collect(),
                )
            }
            Type::Map(element) => {
                Value::object(keys.map(|key| (key.as_str(), self.value(key, element, index))))
            }
            Type::Object(fields) => Value::object(
                fields
                    .iter()
                    .map(|(name, ty)| (name.as_str(), self.value(name, ty, index))),
            ),
            Type::Tuple(types) => {
                Value::List(types.iter().map(|ty| self.value(name, ty, index)).collect())
            }
            // With no type, the code's own reads and the name are all there is to go by.
            Type::Dynamic
                if index < LIST_LENGTH
                    && (self.facts.keys.contains_key(name) || name.ends_with("tags")) =>
            {
                Value::object(keys.map(|key| (key.as_str(), self.value(key, ty, index + 1))))
            }
            Type::Dynamic
                if ["enable", "create", "is_", "use_"]
                    .iter()
                    .any(|start| name.starts_with(start))
                    || name.ends_with("enabled") =>
            {
                Value::Bool(true)
            }
            Type::Dynamic
                if [
                    "count", "port", "size", "days", "capacity", "timeout", "seconds",
                ]
                .iter()
                .any(|end| name.ends_with(end)) =>
            {
                self.value(name, &Type::Number, index)
            }
            Type::Dynamic if is_plural => self.value(name, &Type::List(Type::String.into()), index),
            Type::String | Type::Dynamic => Value::String(self.text(name, index)),
        }
    }

    fn text(&self, name: &str, index: usize) -> String {
        let (mark, region, name) = (&self.mark, &self.region, name.to_lowercase());
        let has = |word: &str| name.split(['_', '-']).any(|part| part == word);
        let ends = |word: &str| name.rsplit(['_', '-']).next() == Some(word);
        let service = self.type_name.split('_').nth(1).unwrap_or("iam");
        let is_zone = has("az")
            || (has("availability") && !ends("id"))
            || (self.type_name.ends_with("_zones") && name == "name");
        match () {
            () if self.is_azure()
                && let Some(id) = self.azure(index).named(&name) =>
            {
                id
            }
            () if ends("arn") => {
                format!("arn:aws:{service}:{region}:{ACCOUNT}:{name}/{mark}{index}")
            }
            () if matches!(&*name, "project" | "zone")
                && let Some(own) = self.whereabouts.get(&name).text() =>
            {
                own.into()
            }
            () if ends("region") => region.clone(),
            () if is_zone => format!("{region}{}", (b'a' + index as u8) as char),
            () if name.ends_with("account_id") || name == "owner_id" => ACCOUNT.into(),
            () if has("cidr") && has("ipv6") => format!("2001:db8:{index}::/56"),
            () if has("cidr") => format!("10.{index}.0.0/16"),
            () if ends("ip") => format!("10.0.{index}.10"),
            () if ends("json") || ends("policy") || name == "response_body" => {
                format!("{{\"Id\":\"{mark}\"}}")
            }
            () if ["port", "size", "storage", "count"].into_iter().any(ends) => "1".into(),
            // Providers parse these when they plan.
            () if ends("at") || (self.type_name == "time_sleep" && name == "id") => {
                "2020-01-01T00:00:00Z".into()
            }
            () if ends("version") => "1.2.3".into(),
            // Code decodes these.
            () if ends("data") || ends("base64") => BASE64_STANDARD.encode(mark),
            () if ["cname", "domain", "fqdn", "hostname"].into_iter().any(has) => {
                format!("{mark}.example.invalid")
            }
            () if ends("url") => format!("https://{mark}.invalid/{name}"),
            () => format!("{mark}-{}{index}", name.replace('_', "-")),
        }
    }
}
