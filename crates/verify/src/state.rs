//! The whole of a state: its values, and the copy that the engine is given.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};
use underpin_interface::{Kind, Name, Source};

use crate::value::Value;
use crate::{Error, Result};

/// The protocol has no addresses, but it carries a provider's private bytes along with an object.
/// So the copy has each object's number in front of those.
const TAG: &[u8] = b"underpin";

#[derive(Default)]
pub struct State {
    pub objects: Vec<Object>,
    pub outputs: Value,
    /// The document for the engine: tagged, and with no data sources or identities.
    copy: String,
}

/// A resource instance or a data source.
pub struct Object {
    pub address: String,
    pub kind: Kind,
    pub type_name: Name,
    pub source: Source,
    pub alias: Option<Name>,
    pub attributes: Value,
}

impl State {
    /// Whether an engine must first bring the state to the format of Terraform 0.13 and later.
    pub fn is_legacy(document: &Json) -> bool {
        let resources = document["resources"].as_array().into_iter().flatten();
        let mut providers = resources.filter_map(|resource| resource["provider"].as_str());
        document["version"] == 3 || providers.any(|provider| !provider.contains("provider[\""))
    }

    pub fn new(mut document: Json) -> Result<Self> {
        let mut objects = Vec::new();
        let mut resources = match document["resources"].take() {
            Json::Array(resources) => resources,
            _ => Vec::new(),
        };
        for resource in &mut resources {
            read_resource(resource, &mut objects)?;
        }
        resources.retain(|resource| resource["mode"] == "managed");
        document["resources"] = resources.into();
        document["check_results"] = Json::Null;
        let outputs = document["outputs"].as_object().into_iter().flatten();
        let outputs =
            Value::object(outputs.map(|(name, output)| (name.as_str(), (&output["value"]).into())));
        Ok(Self {
            objects,
            outputs,
            copy: document.to_string(),
        })
    }

    pub fn copy(&self) -> &str {
        &self.copy
    }

    pub fn sources(&self) -> BTreeSet<&Source> {
        let managed = self
            .objects
            .iter()
            .filter(|object| object.kind == Kind::Resource);
        managed.map(|object| &object.source).collect()
    }
}

fn read_resource(resource: &mut Json, objects: &mut Vec<Object>) -> Result<()> {
    let text = |field: &str| resource[field].as_str().unwrap_or_default().to_owned();
    let (module, type_name, name) = (text("module"), text("type"), text("name"));
    let kind = if text("mode") == "managed" {
        Kind::Resource
    } else {
        Kind::Data
    };
    let parts = [
        module.as_str(),
        if kind == Kind::Data { "data" } else { "" },
        &type_name,
        &name,
    ];
    let block = parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(".");

    if kind == Kind::Resource && !underpin_hcl::is_identifier(&name) {
        return Err(Error::new(format!(
            "the state has `{block}`, a name that only Terraform 0.11 can address\nRename it first, with the `state mv` commands that `underpin upgrade` prints."
        )));
    }

    // An engine refuses `-`, the namespace of a provider from before there were any.
    let provider = text("provider").replace(
        "registry.terraform.io/-/terraform\"",
        "terraform.io/builtin/terraform\"",
    );
    let provider = provider.replace("/-/", "/hashicorp/");
    let (source, alias) = provider_address(&provider).ok_or_else(|| {
        Error::new(format!(
            "in the state, `{block}` has a bad provider address"
        ))
    })?;
    resource["provider"] = provider.into();

    for instance in resource["instances"].as_array_mut().into_iter().flatten() {
        let mut address = match &instance["index_key"] {
            Json::Null => block.clone(),
            Json::String(key) => format!("{block}[{}]", underpin_hcl::quote(key)),
            index => format!("{block}[{index}]"),
        };
        if let Some(deposed) = instance["deposed"].as_str() {
            address = deposed_address(&address, deposed);
        }
        let attributes = match instance["attributes_flat"].as_object() {
            Some(flat) => unflatten(
                &flat
                    .iter()
                    .map(|(key, value)| (key.as_str(), value))
                    .collect::<Vec<_>>(),
                0,
            ),
            None => (&instance["attributes"]).into(),
        };
        if source.namespace() != "builtin" {
            let private = BASE64_STANDARD.decode(instance["private"].as_str().unwrap_or_default());
            let private = private.map_err(|_| {
                Error::new(format!("in the state, `{address}` has bad private data"))
            })?;
            instance["private"] = json!(BASE64_STANDARD.encode(tag(objects.len(), &private)));
        }
        if let Some(fields) = instance.as_object_mut() {
            fields.retain(|field, _| !field.starts_with("identity"));
        }
        let (source, alias, type_name) = (source.clone(), alias.clone(), type_name.as_str().into());
        objects.push(Object {
            address,
            kind,
            type_name,
            source,
            alias,
            attributes,
        });
    }
    Ok(())
}

pub fn deposed_address(address: &str, key: &str) -> String {
    format!("{address} (deposed object {key})")
}

/// Reads `[module.a.]provider["HOST/NAMESPACE/NAME"][.ALIAS]`.
fn provider_address(address: &str) -> Option<(Source, Option<Name>)> {
    let (source, alias) = address.split_once("provider[\"")?.1.split_once("\"]")?;
    Some((
        source.parse().ok()?,
        alias.strip_prefix('.').map(Name::from),
    ))
}

pub fn tag(number: usize, private: &[u8]) -> Vec<u8> {
    [TAG, &(number as u64).to_be_bytes(), private].concat()
}

/// An object's number, if it has one, and the provider's own bytes.
pub fn untag(private: &[u8]) -> (Option<usize>, Vec<u8>) {
    match private
        .strip_prefix(TAG)
        .and_then(<[u8]>::split_first_chunk)
    {
        Some((number, rest)) => (Some(u64::from_be_bytes(*number) as usize), rest.into()),
        None => (None, private.into()),
    }
}

/// Reads the flat map of Terraform 0.11, where `a.#` opens a list and `a.%` a map.
fn unflatten(entries: &[(&str, &Json)], depth: usize) -> Value {
    const MAX_DEPTH: usize = 64;
    let has = |key| entries.iter().any(|(known, _)| *known == key);
    match entries {
        [("", only)] => return (*only).into(),
        _ if has("%") || depth == MAX_DEPTH => {
            return Value::object(
                entries
                    .iter()
                    .filter(|(key, _)| *key != "%")
                    .map(|(key, value)| (*key, (*value).into())),
            );
        }
        _ => {}
    }
    // Lists are numbered, and sets hashed, so members sort by number.
    let mut members = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (key, value) in entries.iter().filter(|(key, _)| *key != "#") {
        let (first, rest) = key.split_once('.').unwrap_or((key, ""));
        members
            .entry((first.len(), first))
            .or_default()
            .push((rest, *value));
    }
    let members = members
        .iter()
        .map(|((_, name), entries)| (*name, unflatten(entries, depth + 1)));
    match has("#") {
        true => Value::List(members.map(|(_, member)| member).collect()),
        false => Value::object(members),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::value;

    #[test]
    fn a_flat_map_gets_its_structure_back() {
        let instance = json!({"index_key": "a\"b", "private": "bnVsbA==", "attributes_flat": {
            "id": "x", "tags.%": "1", "tags.a.b": "c", "rule.#": "2", "rule.10.port": "2", "rule.9.port": "1", "none.#": "0",
        }});
        let provider = "module.m.provider[\"registry.terraform.io/-/aws\"].dr";
        let resource = json!({"module": "module.m", "mode": "managed", "type": "t", "name": "n", "provider": provider, "instances": [instance]});
        let state = State::new(json!({"resources": [resource]})).unwrap();
        let object = &state.objects[0];
        assert_eq!(object.address, r#"module.m.t.n["a\"b"]"#);
        assert_eq!(
            (object.source.to_string(), object.alias.as_deref()),
            ("hashicorp/aws".into(), Some("dr"))
        );
        let expected = value!({"id": "x", "tags": {"a.b": "c"}, "rule": [{"port": "1"}, {"port": "2"}], "none": []});
        assert_eq!(object.attributes, expected);
        assert_eq!(untag(&tag(7, b"null")), (Some(7), b"null".to_vec()));
    }
}
