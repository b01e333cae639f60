//! Turns Terraform 0.11's `ProviderSchema` into our model.

use std::sync::Arc;

use serde_json::Value;
use underpin_interface::{
    Block, Entry, Form, Kind, Member, Name, Nested, Nesting, Provider, Syntax, Type,
};

pub fn provider(schema: &Value) -> Option<Provider> {
    let entry = |block| Entry {
        version: 0,
        block: Arc::new(block),
    };
    let mut provider = Provider::default();
    provider.entries.insert(
        (Kind::Provider, Name::default()),
        entry(block(&schema["Provider"])?),
    );
    for (kind, section) in [
        (Kind::Resource, "ResourceTypes"),
        (Kind::Data, "DataSources"),
    ] {
        for (name, raw) in named(&schema[section]) {
            let mut block = block(raw)?;
            // Every object has one, which only later protocols list.
            block
                .members
                .entry("id".into())
                .or_insert(attribute(Type::String, |flag| {
                    matches!(flag, "Optional" | "Computed")
                }));
            provider.entries.insert((kind, name), entry(block));
        }
    }
    Some(provider)
}

fn named(map: &Value) -> impl Iterator<Item = (Name, &Value)> {
    map.as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| (name.into(), value))
}

fn block(raw: &Value) -> Option<Block> {
    let attributes = named(&raw["Attributes"])
        .map(|(name, raw)| Some((name, attribute(ty(&raw["Type"])?, |flag| raw[flag] == true))));
    let blocks =
        named(&raw["BlockTypes"]).map(|(name, raw)| Some((name, Member::of_block(nested(raw)?))));
    Some(Block {
        members: attributes.chain(blocks).collect::<Option<_>>()?,
        deprecated: false,
    })
}

pub fn attribute(ty: Type, is: impl Fn(&str) -> bool) -> Member {
    Member {
        form: Form::of_attribute(ty, is("Required") || is("Optional"), is("Computed")),
        required: is("Required"),
        optional: is("Optional"),
        computed: is("Computed"),
        sensitive: is("Sensitive"),
        deprecated: false,
        write_only: false,
    }
}

fn nested(raw: &Value) -> Option<Nested> {
    let limit = |name: &str| {
        raw[name]
            .as_u64()
            .and_then(|limit| u32::try_from(limit).ok())
    };
    Some(Nested {
        syntax: Syntax::Block,
        nesting: match raw["Nesting"].as_u64()? {
            1 => Nesting::Single,
            2 => Nesting::List,
            3 => Nesting::Set,
            4 => Nesting::Map,
            _ => return None,
        },
        min_items: limit("MinItems").unwrap_or(0),
        max_items: limit("MaxItems"),
        block: Arc::new(block(&raw["Block"])?),
    })
}

/// A `cty.Type`, which names the Go type that implements it.
fn ty(raw: &Value) -> Option<Type> {
    let parts = &raw["Impl"]["value"];
    let element = || ty(&parts["ElementTypeT"]).map(Arc::new);
    Some(match raw["Impl"]["type"].as_str()?.rsplit('.').next()? {
        "primitiveType" => match u8::try_from(parts["Kind"].as_u64()?).ok()? {
            b'S' => Type::String,
            b'N' => Type::Number,
            b'B' => Type::Bool,
            _ => return None,
        },
        "typeList" => Type::List(element()?),
        "typeSet" => Type::Set(element()?),
        "typeMap" => Type::Map(element()?),
        "typeObject" => {
            let fields = named(&parts["AttrTypes"]).map(|(name, raw)| Some((name, ty(raw)?)));
            Type::Object(Arc::new(fields.collect::<Option<_>>()?))
        }
        _ => return None,
    })
}
