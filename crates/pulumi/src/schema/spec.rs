//! The parts of a schema that users depend on, as Pulumi writes them. The rest is skipped.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

/// Borrows also inside an `Option` or a collection, where a bare `Cow` copies.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

pub type Properties<'a> = BTreeMap<Text<'a>, Box<Spec<'a>>>;

/// A property, a type or a function's result. The format gives them the same keys.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Spec<'a> {
    #[serde(borrow, rename = "type")]
    pub kind: Option<Text<'a>>,
    #[serde(rename = "$ref")]
    pub reference: Option<Text<'a>>,
    pub items: Option<Box<Spec<'a>>>,
    pub additional_properties: Option<Box<Spec<'a>>>,
    pub one_of: Option<Vec<Spec<'a>>>,
    /// A flag, and in old schemas a list of an object's properties.
    pub plain: Value,
    #[serde(alias = "variables")]
    pub properties: Option<Properties<'a>>,
    /// The config lists what it requires under `defaults`.
    #[serde(alias = "defaults")]
    pub required: Option<Vec<Text<'a>>>,
    #[serde(rename = "enum")]
    pub values: Option<Vec<EnumValue<'a>>>,
    #[serde(rename = "const")]
    pub constant: Value,
    pub default: Value,
    pub deprecation_message: Option<Text<'a>>,
    pub secret: bool,
    pub replace_on_changes: bool,
    pub will_replace_on_changes: bool,
    pub language: Option<Box<Languages>>,
}

#[derive(Deserialize)]
pub struct EnumValue<'a> {
    #[serde(borrow)]
    pub name: Option<Text<'a>>,
    pub value: Value,
}

/// A resource or a function.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Entry<'a> {
    #[serde(borrow)]
    pub input_properties: Option<Properties<'a>>,
    pub required_inputs: Option<Vec<Text<'a>>>,
    pub properties: Option<Properties<'a>>,
    pub required: Option<Vec<Text<'a>>>,
    pub aliases: Option<Vec<Alias>>,
    pub is_component: bool,
    pub inputs: Option<Spec<'a>>,
    pub outputs: Option<Spec<'a>>,
    pub multi_argument_inputs: Option<Vec<Text<'a>>>,
    pub deprecation_message: Option<Text<'a>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Alias {
    Token(String),
    Object {
        #[serde(rename = "type")]
        token: String,
    },
    /// One of a name or a project, which says nothing of types.
    Other(IgnoredAny),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Languages {
    pub csharp: Option<Language>,
    pub go: Option<Language>,
    pub nodejs: Option<Language>,
    pub python: Option<Language>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Language {
    pub name: Option<String>,
    pub package_name: Option<String>,
    pub import_base_path: Option<String>,
    /// What TypeScript takes as always there in an output, though an input may lack it.
    pub required_outputs: Option<Vec<String>>,
}

/// What a `$ref` names.
pub struct Reference<'a> {
    /// The name and the version of another package.
    pub package: Option<(&'a str, &'a str)>,
    /// `types`, `resources`, or nothing.
    pub section: &'a str,
    pub token: Cow<'a, str>,
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Entry<'_> {
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().flatten().filter_map(|it| match it {
            Alias::Token(token) | Alias::Object { token } => Some(token.as_str()),
            Alias::Other(_) => None,
        })
    }
}

impl<'a> Reference<'a> {
    /// Such as `#/types/a:b%2Fc:C`, `pulumi.json#/Any` or `/aws/v6.0.0/schema.json#/provider`.
    pub fn parse(text: &'a str) -> Self {
        let (document, pointer) = text.split_once('#').unwrap_or(("", text));
        let pointer = pointer.trim_start_matches('/');
        let mut folders = document.rsplit('/').skip(1);
        let (version, name) = (folders.next(), folders.next());
        let (section, token) = pointer.split_once('/').unwrap_or(("", pointer));
        Self {
            package: name.zip(version),
            section,
            token: match token.contains('%') {
                true => percent_encoding::percent_decode_str(token).decode_utf8_lossy(),
                false => token.into(),
            },
        }
    }
}
