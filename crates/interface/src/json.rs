//! Reads what `terraform providers schema -json` prints.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};

use crate::{
    Block, Entry, Form, Function, Kind, Member, Name, Nested, Nesting, Parameter, Provider, Source,
    SourceError, Syntax, Type,
};

#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("not the output of `providers schema -json`: {0}")]
    Syntax(#[from] serde_json::Error),
    #[error("schema format {0} is newer than this program reads (1.x)")]
    Format(String),
    #[error(transparent)]
    Source(#[from] SourceError),
}

impl Provider {
    /// Every provider in the document, which does not say their versions.
    pub fn from_json(json: &[u8]) -> Result<BTreeMap<Source, Self>, JsonError> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let document: Document = serde_json::from_slice(json)?;
        if !matches!(document.format_version.split('.').next(), Some("0" | "1")) {
            return Err(JsonError::Format(document.format_version));
        }
        (document.provider_schemas.into_iter())
            .map(|(source, provider)| Ok((source.parse()?, provider.into())))
            .collect()
    }
}

impl Type {
    /// A type as schemas and the plugin protocol write it, such as `["list","string"]`.
    pub fn from_json(json: &[u8]) -> Result<Self, JsonError> {
        Ok(serde_json::from_slice(json)?)
    }
}

type Named<T> = BTreeMap<Name, T>;

#[derive(Deserialize)]
struct Document {
    format_version: String,
    provider_schemas: Named<RawProvider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawProvider {
    provider: RawEntry,
    resource_schemas: Named<RawEntry>,
    data_source_schemas: Named<RawEntry>,
    ephemeral_resource_schemas: Named<RawEntry>,
    functions: Named<RawFunction>,
    resource_identity_schemas: Named<RawIdentity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawEntry {
    version: u64,
    block: RawBlock,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawIdentity {
    version: u64,
    attributes: Named<RawAttribute>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawBlock {
    attributes: Named<RawAttribute>,
    block_types: Named<RawNested>,
    deprecated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawAttribute {
    r#type: Option<Type>,
    nested_type: Option<Box<RawNested>>,
    #[serde(alias = "required_for_import")]
    required: bool,
    #[serde(alias = "optional_for_import")]
    optional: bool,
    computed: bool,
    sensitive: bool,
    deprecated: bool,
    write_only: bool,
}

/// A nested block, which has `block`, or a nested attribute, which has `attributes`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RawNested {
    nesting_mode: RawNesting,
    min_items: u32,
    max_items: u32,
    block: RawBlock,
    attributes: Named<RawAttribute>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RawNesting {
    #[default]
    #[serde(alias = "group")]
    Single,
    List,
    Set,
    Map,
}

#[derive(Deserialize)]
struct RawFunction {
    #[serde(default)]
    parameters: Vec<RawParameter>,
    variadic_parameter: Option<RawParameter>,
    return_type: Type,
    #[serde(default)]
    deprecation_message: String,
}

#[derive(Deserialize)]
struct RawParameter {
    #[serde(default)]
    name: Name,
    r#type: Type,
    #[serde(default)]
    is_nullable: bool,
}

impl From<RawProvider> for Provider {
    fn from(raw: RawProvider) -> Self {
        let sections = [
            (
                Kind::Provider,
                Named::from([(Name::default(), raw.provider)]),
            ),
            (Kind::Resource, raw.resource_schemas),
            (Kind::Data, raw.data_source_schemas),
            (Kind::Ephemeral, raw.ephemeral_resource_schemas),
        ];
        let entry = |version, block: RawBlock| Entry {
            version,
            block: Arc::new(block.into()),
        };
        let entries = sections.into_iter().flat_map(|(kind, section)| {
            section
                .into_iter()
                .map(move |(name, raw)| ((kind, name), entry(raw.version, raw.block)))
        });
        let identities = raw
            .resource_identity_schemas
            .into_iter()
            .map(|(name, raw)| {
                (
                    name,
                    entry(
                        raw.version,
                        RawBlock {
                            attributes: raw.attributes,
                            ..RawBlock::default()
                        },
                    ),
                )
            });
        Self {
            entries: entries.collect(),
            functions: raw
                .functions
                .into_iter()
                .map(|(name, raw)| (name, raw.into()))
                .collect(),
            identities: identities.collect(),
        }
    }
}

impl From<RawFunction> for Function {
    fn from(raw: RawFunction) -> Self {
        let parameter = |raw: RawParameter| Parameter {
            name: raw.name,
            ty: raw.r#type,
            nullable: raw.is_nullable,
        };
        Self {
            parameters: raw.parameters.into_iter().map(parameter).collect(),
            variadic: raw.variadic_parameter.map(parameter),
            returns: raw.return_type,
            deprecated: !raw.deprecation_message.is_empty(),
        }
    }
}

impl From<RawBlock> for Block {
    fn from(raw: RawBlock) -> Self {
        let attributes = raw
            .attributes
            .into_iter()
            .map(|(name, raw)| (name, raw.into()));
        let blocks = (raw.block_types.into_iter())
            .map(|(name, raw)| (name, Member::of_block(raw.into_nested(Syntax::Block))));
        Self {
            members: attributes.chain(blocks).collect(),
            deprecated: raw.deprecated,
        }
    }
}

impl From<RawAttribute> for Member {
    fn from(raw: RawAttribute) -> Self {
        let form = match raw.nested_type {
            Some(nested) => Form::Nested(nested.into_nested(Syntax::NestedAttribute)),
            None => Form::of_attribute(
                raw.r#type.unwrap_or(Type::Dynamic),
                raw.required || raw.optional,
                raw.computed,
            ),
        };
        Self {
            form,
            required: raw.required,
            optional: raw.optional,
            computed: raw.computed,
            sensitive: raw.sensitive,
            deprecated: raw.deprecated,
            write_only: raw.write_only,
        }
    }
}

impl RawNested {
    fn into_nested(mut self, syntax: Syntax) -> Nested {
        self.block.attributes.append(&mut self.attributes);
        Nested {
            syntax,
            nesting: match self.nesting_mode {
                RawNesting::Single => Nesting::Single,
                RawNesting::List => Nesting::List,
                RawNesting::Set => Nesting::Set,
                RawNesting::Map => Nesting::Map,
            },
            min_items: self.min_items,
            max_items: (self.max_items > 0).then_some(self.max_items),
            block: Arc::new(self.block.into()),
        }
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TypeVisitor)
    }
}

struct TypeVisitor;

impl<'de> Visitor<'de> for TypeVisitor {
    type Value = Type;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a type, such as "string" or ["list","string"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Type, E> {
        match name {
            "dynamic" => Ok(Type::Dynamic),
            "string" => Ok(Type::String),
            "number" => Ok(Type::Number),
            "bool" => Ok(Type::Bool),
            _ => Err(E::invalid_value(de::Unexpected::Str(name), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Type, A::Error> {
        let ty = match seq.next_element::<Name>()?.as_deref() {
            Some("list") => seq.next_element::<Type>()?.map(|it| Type::List(it.into())),
            Some("set") => seq.next_element::<Type>()?.map(|it| Type::Set(it.into())),
            Some("map") => seq.next_element::<Type>()?.map(|it| Type::Map(it.into())),
            Some("object") => seq
                .next_element::<Named<Type>>()?
                .map(|it| Type::Object(it.into())),
            Some("tuple") => seq
                .next_element::<Vec<Type>>()?
                .map(|it| Type::Tuple(it.into())),
            _ => None,
        };
        // An object may go on to list its optional attributes.
        while seq.next_element::<IgnoredAny>()?.is_some() {}
        ty.ok_or_else(|| de::Error::invalid_value(de::Unexpected::Seq, &self))
    }
}
