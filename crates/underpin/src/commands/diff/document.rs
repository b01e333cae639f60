//! Releases that are one text file: what kind each is, and who compares two of them.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use serde::Deserializer;
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use underpin_interface::Version;

use super::Args;
use super::findings::Finding;
use super::report::Section;
use crate::input;

pub struct Document {
    pub kind: Kind,
    /// For a file of a git revision, `REV:PATH`.
    pub path: PathBuf,
    /// With its BOM, if it has one.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    ProviderSchema,
    PulumiSchema,
    ApiModel,
    Template,
}

#[derive(Default)]
pub struct Compared {
    pub findings: Vec<Finding>,
    /// Those of the old and the new release, where the documents say.
    pub versions: [Option<Version>; 2],
    pub sections: Vec<Section>,
    pub warnings: Vec<String>,
    /// The documents are deployed, so a version number says nothing about them.
    pub has_no_releases: bool,
}

pub fn compare(old: &Document, new: &Document, args: &Args) -> Result<Compared> {
    match old.kind {
        Kind::ApiModel => super::api::compare(old, new, args),
        Kind::PulumiSchema => super::pulumi::compare(old, new, args),
        Kind::Template => super::cloudformation::compare(old, new),
        kind => bail!("cannot compare {kind}"),
    }
}

impl Document {
    pub fn new(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let text = input::text(unpacked(bytes)?)?;
        let Some(kind) = Kind::of(&text).or_else(|| Kind::of_yaml(&text)) else {
            if text
                .trim_start_matches('\u{feff}')
                .trim_start()
                .starts_with('{')
            {
                serde_json::from_str::<IgnoredAny>(text.trim_start_matches('\u{feff}'))?;
            }
            bail!(
                "it is not a provider or its schema JSON, a Pulumi schema, an API model or a \
                 CloudFormation template"
            );
        };
        Ok(Self {
            kind,
            path: path.into(),
            text,
        })
    }
}

/// botocore ships its models in gzip.
fn unpacked(bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes);
    }
    let plain = input::stream(flate2::read::MultiGzDecoder::new(&bytes[..]), input::DATA);
    plain.map_err(|cause| match cause.kind() {
        ErrorKind::FileTooLarge | ErrorKind::OutOfMemory => anyhow!("unpacked, {cause}"),
        _ => anyhow!("it is a damaged gzip file: {cause}"),
    })
}

impl Kind {
    /// By the first top-level key that only one format has, so a large file is not read twice.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            let keys = text.lines().filter_map(|line| line.split_once(':'));
            let mut keys = keys.map(|(key, _)| key.trim_end().trim_matches(['"', '\'']));
            return keys.find_map(Self::with_key);
        }
        let mut kind = None;
        _ = serde_json::Deserializer::from_str(text).deserialize_map(FirstKey(&mut kind));
        kind
    }

    /// For YAML whose top keys do not start their lines, as in `{Resources: ...}`.
    fn of_yaml(text: &str) -> Option<Self> {
        let root = (text.len() <= input::CODE).then(|| underpin_yaml::parse(text).ok())??;
        root.entries()?
            .iter()
            .find_map(|it| Self::with_key(it.name()))
    }

    fn with_key(key: &str) -> Option<Self> {
        Some(match key {
            "format_version" | "provider_schemas" => Self::ProviderSchema,
            "config" | "displayName" | "functions" | "language" | "meta" | "provider"
            | "resources" | "types" => Self::PulumiSchema,
            "components" | "definitions" | "openapi" | "operations" | "paths" | "shapes"
            | "smithy" | "swagger" => Self::ApiModel,
            "AWSTemplateFormatVersion" | "Parameters" | "Resources" | "Transform" => Self::Template,
            _ => return None,
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::ProviderSchema => "a provider",
            Self::PulumiSchema => "a Pulumi schema",
            Self::ApiModel => "an API model",
            Self::Template => "a CloudFormation template",
        })
    }
}

struct FirstKey<'a>(&'a mut Option<Kind>);

impl<'de> Visitor<'de> for FirstKey<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            *self.0 = Kind::with_key(&key);
            if self.0.is_some() {
                return Err(A::Error::custom("the kind is known"));
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
