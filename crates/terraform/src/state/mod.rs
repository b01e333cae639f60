//! A state file, read for the ids and keys that code cannot give.
//!
//! State holds secrets, so no error and no `Debug` output here shows an attribute's value.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_json::{Map, Value};
use underpin_hcl::{Name, Step, StepKind};
use underpin_interface::Kind;

use crate::Error;
use crate::project::ResourceAddr;

#[derive(Debug)]
pub struct State {
    instances: Vec<Instance>,
}

/// One current object. Deposed ones are left out.
pub struct Instance {
    pub modules: Vec<(Name, Option<Key>)>,
    pub resource: ResourceAddr,
    pub key: Option<Key>,
    attributes: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Index(u64),
    Name(String),
}

impl State {
    /// Reads format 4, and format 3 of Terraform 0.11.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let head: Head = decode(text)?;
        let instances = match head.version {
            _ if head.encrypted_data.is_some() => return Err(unusable("the state is encrypted")),
            _ if head.backend.is_some() => {
                return Err(unusable("this file holds a backend's settings, not state"));
            }
            Some(4) => decode::<Format4>(text)?.instances()?,
            Some(3) => decode::<Format3>(text)?.instances()?,
            Some(other) => {
                let message = format!("the state has format {other}, and underpin reads 3 and 4");
                return Err(Error::new(message));
            }
            None => return Err(unusable("this is not a state file: it has no `version`")),
        };
        Ok(Self { instances })
    }

    pub fn instances(&self) -> impl Iterator<Item = &Instance> {
        self.instances.iter()
    }
}

impl Instance {
    /// `None` too where the state marks the attribute, or a part of it, as sensitive. Older states
    /// do not mark what only the provider's schema calls sensitive, so check that as well.
    /// Terraform 0.11 wrote every value as a string, and flattened collections.
    pub fn attribute(&self, name: &str) -> Option<&Value> {
        self.attributes.get(name)
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Instance")
            .field("modules", &self.modules)
            .field("resource", &self.resource)
            .field("key", &self.key)
            .finish_non_exhaustive()
    }
}

fn unusable(message: &str) -> Error {
    Error::new(message).help("Pass the output of `terraform state pull` or `tofu state pull`.")
}

/// serde's own messages quote the value that did not fit, so only their place is kept.
fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let cause = match error.classify() {
            Category::Eof => "ends too early",
            Category::Data => "does not have the fields of a state file",
            Category::Syntax | Category::Io => "is not JSON, or is nested too deeply",
        };
        let (line, column) = (error.line(), error.column());
        unusable(&format!(
            "the state {cause}, at line {line}, column {column}"
        ))
    })
}

#[derive(Deserialize)]
struct Head {
    version: Option<u32>,
    encrypted_data: Option<serde::de::IgnoredAny>,
    backend: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Format4 {
    #[serde(default)]
    resources: Vec<Resource4>,
}

#[derive(Deserialize)]
struct Resource4 {
    module: Option<String>,
    mode: Mode,
    #[serde(rename = "type")]
    type_name: String,
    name: String,
    #[serde(default)]
    instances: Vec<Instance4>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Managed,
    Data,
    Ephemeral,
}

#[derive(Deserialize)]
struct Instance4 {
    index_key: Option<Value>,
    deposed: Option<String>,
    #[serde(alias = "attributes_flat")]
    attributes: Option<Map<String, Value>>,
    sensitive_attributes: Option<Vec<Vec<PathStep>>>,
}

#[derive(Deserialize)]
struct PathStep {
    value: Value,
}

impl Format4 {
    fn instances(self) -> Result<Vec<Instance>, Error> {
        let mut instances = Vec::new();
        for entry in self.resources {
            let resource = ResourceAddr {
                kind: match entry.mode {
                    Mode::Managed => Kind::Resource,
                    Mode::Data => Kind::Data,
                    Mode::Ephemeral => Kind::Ephemeral,
                },
                type_name: entry.type_name.into(),
                name: entry.name.into(),
            };
            let bad = |part| unusable(&format!("in the state, `{resource}` has a bad {part}"));
            let modules = match entry.module.as_deref() {
                None | Some("") => Vec::new(),
                Some(address) => module_path(address).ok_or_else(|| bad("module address"))?,
            };
            for object in entry.instances {
                if object.deposed.is_some() {
                    continue;
                }
                let key = match object.index_key {
                    None => None,
                    Some(Value::String(name)) => Some(Key::Name(name)),
                    Some(other) => Some(Key::Index(other.as_u64().ok_or_else(|| bad("key"))?)),
                };
                let mut attributes = object.attributes.unwrap_or_default();
                for path in object.sensitive_attributes.into_iter().flatten() {
                    match path.first().and_then(|step| step.value.as_str()) {
                        Some(name) => drop(attributes.remove(name)),
                        None => attributes.clear(),
                    }
                }
                instances.push(Instance {
                    modules: modules.clone(),
                    resource: resource.clone(),
                    key,
                    attributes,
                });
            }
        }
        Ok(instances)
    }
}

/// Reads `module.a["x"].module.b`.
fn module_path(address: &str) -> Option<Vec<(Name, Option<Key>)>> {
    let expr = underpin_hcl::parse_expr(address).ok()?;
    let ("module", steps) = expr.as_reference()? else {
        return None;
    };
    let mut steps = steps.iter().peekable();
    let mut modules = Vec::new();
    loop {
        let name = steps.next()?.name()?;
        let key = match steps.next_if(|step| matches!(step.kind, StepKind::Index(_))) {
            Some(step) => Some(key_of(step)?),
            None => None,
        };
        modules.push((name.into(), key));
        match steps.next() {
            None => return Some(modules),
            Some(step) if step.name() == Some("module") => {}
            Some(_) => return None,
        }
    }
}

fn key_of(step: &Step) -> Option<Key> {
    let StepKind::Index(key) = &step.kind else {
        return None;
    };
    Some(match key.as_str() {
        Some(name) => Key::Name(name.into()),
        None => Key::Index(key.as_i64()?.try_into().ok()?),
    })
}

#[derive(Deserialize)]
struct Format3 {
    #[serde(default)]
    modules: Vec<Module3>,
}

#[derive(Deserialize)]
struct Module3 {
    /// Starts with `root`.
    path: Vec<String>,
    resources: Option<BTreeMap<String, Resource3>>,
}

#[derive(Deserialize)]
struct Resource3 {
    primary: Option<Object3>,
}

#[derive(Deserialize)]
struct Object3 {
    id: Value,
    attributes: Option<Map<String, Value>>,
}

impl Format3 {
    fn instances(self) -> Result<Vec<Instance>, Error> {
        let mut instances = Vec::new();
        for module in self.modules {
            for (address, entry) in module.resources.into_iter().flatten() {
                let Some(object) = entry.primary else {
                    continue;
                };
                let (resource, key) = legacy_address(&address).ok_or_else(|| {
                    unusable(&format!("in the state, {address:?} is not an address"))
                })?;
                let mut attributes = object.attributes.unwrap_or_default();
                attributes.insert("id".into(), object.id);
                let modules = module.path.iter().skip(1);
                instances.push(Instance {
                    modules: modules.map(|name| (name.into(), None)).collect(),
                    resource,
                    key,
                    attributes,
                });
            }
        }
        Ok(instances)
    }
}

/// Reads `[data.]TYPE.NAME[.INDEX]`. With `count = 1`, Terraform 0.11 wrote no index.
fn legacy_address(address: &str) -> Option<(ResourceAddr, Option<Key>)> {
    let (kind, rest) = match address.strip_prefix("data.") {
        Some(rest) => (Kind::Data, rest),
        None => (Kind::Resource, address),
    };
    let mut parts = rest.splitn(3, '.');
    let resource = ResourceAddr {
        kind,
        type_name: parts.next()?.into(),
        name: parts.next()?.into(),
    };
    let index = parts.next().map(str::parse).transpose().ok()?;
    Some((resource, index.map(Key::Index)))
}

#[cfg(test)]
mod tests;
