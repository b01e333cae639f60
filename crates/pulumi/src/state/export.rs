//! The output of `pulumi stack export`.

use std::borrow::Cow;
use std::collections::HashMap;

use serde_json::value::RawValue;
use underpin_edit::Error;
use underpin_interface::Version;

use super::json::{self, Object};

const MAX_SIZE: usize = 512 << 20;

pub struct Export<'a> {
    pub resources: Vec<Resource<'a>>,
    /// Whether an update was cut short, so that the state may not be what exists.
    pub is_interrupted: bool,
}

pub struct Resource<'a> {
    pub urn: Cow<'a, str>,
    pub token: Cow<'a, str>,
    /// That of its provider, where the state records one.
    pub version: Option<Version>,
    pub fields: Object<'a>,
}

impl<'a> Export<'a> {
    pub fn read(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_SIZE {
            return Err(Error::new(format!(
                "it is larger than {} MiB",
                MAX_SIZE >> 20
            )));
        }
        let whole: &RawValue = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|cause| Error::new(format!("it is not JSON: {cause}")))?;
        let top = Object::of(whole.get()).unwrap_or_default();
        let deployment = (top.get("deployment").and_then(Object::of))
            .ok_or_else(|| malformed("it has no `deployment`"))?;
        if !matches!(top.get("version"), Some("3" | "4")) {
            return Err(malformed("its `version` is neither 3 nor 4"));
        }
        let listed = json::items(deployment.get("resources").unwrap_or("[]"))
            .ok_or_else(|| malformed("its `resources` are not a list"))?;
        let read = |(index, text)| {
            Resource::read(text).ok_or_else(|| {
                malformed(&format!("resource {} has no `urn` or no `type`", index + 1))
            })
        };
        let resources = listed.into_iter().enumerate().map(read);
        let mut resources = resources.collect::<Result<Vec<_>, _>>()?;
        let versions: HashMap<_, _> = resources.iter().filter_map(Resource::as_provider).collect();
        for resource in &mut resources {
            let provider = resource.fields.string("provider");
            resource.version = provider.and_then(|it| versions.get(&*it).cloned());
        }
        let pending = deployment.get("pending_operations").and_then(json::items);
        Ok(Self {
            resources,
            is_interrupted: pending.is_some_and(|it| !it.is_empty()),
        })
    }
}

impl<'a> Resource<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let fields = Object::of(text)?;
        Some(Self {
            urn: fields.string("urn")?,
            token: fields.string("type")?,
            version: None,
            fields,
        })
    }

    /// The reference by which resources name this provider, and its version.
    fn as_provider(&self) -> Option<(String, Version)> {
        self.token.strip_prefix("pulumi:providers:")?;
        let inputs = Object::of(self.fields.get("inputs")?)?;
        let internal = || Object::of(inputs.get("__internal")?)?.string("version");
        let version = internal().or_else(|| inputs.string("version"))?;
        let reference = format!("{}::{}", self.urn, self.fields.string("id")?);
        Some((reference, version.trim_start_matches('v').parse().ok()?))
    }

    /// Whether a bridged provider recorded how to rebuild Terraform's state from the outputs.
    pub fn has_raw_state(&self) -> bool {
        let outputs = self.fields.get("outputs").and_then(Object::of);
        outputs.is_some_and(|it| it.get(super::delta::KEY).is_some())
    }

    /// The resources that any of its inputs read.
    pub fn dependencies(&self) -> impl Iterator<Item = Cow<'a, str>> {
        let by_input = self.fields.get("propertyDependencies").and_then(Object::of);
        (by_input.unwrap_or_default().0.into_iter())
            .flat_map(|input| json::items(input.value).unwrap_or_default())
            .filter_map(json::string)
    }
}

fn malformed(cause: &str) -> Error {
    Error::new(format!("it is not a Pulumi stack export: {cause}"))
        .help("Give the file that `pulumi stack export --file FILE` writes.")
}
