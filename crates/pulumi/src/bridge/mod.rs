//! What Pulumi's Terraform bridge makes of a provider, and of a change to it.
//!
//! Two versions of a provider are bridged as far as they differ, and then compared as any two
//! schemas are. A maintainer's overrides are not known here.

pub(crate) mod names;
pub mod transform;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::{Map, Value, json};
use underpin_edit::Error;
use underpin_interface::{
    Block, Difference, Form, Kind, Member, Name, Nested, Nesting, Provider, Subject, Type,
};

use crate::schema::{self, CONFIG, Change, Comparison, Schema};

/// A resource type and a path, with whether that list takes one item at most on each side, though
/// its schema does not say so.
pub type Lone = (Name, Vec<Name>, [bool; 2]);

/// The bridge's view of `differences`, which are those of the two providers. A resource or a
/// nested type goes by its Terraform path, and a property by its Pulumi name.
pub fn compare(
    providers: [&Provider; 2],
    differences: &[&Difference],
    lone: &[Lone],
) -> Result<Comparison, Error> {
    let declared = differences.iter().map(|it| (it.subject.clone(), &it.path));
    let probed = lone.iter().filter(|(.., [old, new])| old != new);
    let probed = probed.map(|(name, path, _)| (Subject::Entry(Kind::Resource, name.clone()), path));
    let (mut entries, mut open) = (BTreeSet::new(), HashSet::new());
    for (subject, steps) in declared.chain(probed) {
        let mut path = subject.to_string();
        if let Subject::Entry(kind, name) = subject {
            entries.insert((kind, name, path.clone()));
            for step in steps {
                path = format!("{path}.{step}");
                open.insert(path.clone());
            }
        }
    }
    let [old, new] = [0, 1].map(|side| {
        let lone = lone.iter().filter(|it| it.2[side]);
        let bridge = Bridge {
            open: &open,
            lone: lone
                .map(|(name, path, _)| format!("{name}.{}", path.join(".")))
                .collect(),
            types: Map::new(),
        };
        bridged(providers[side], &entries, bridge).to_string()
    });
    let mut comparison = schema::compare(&Schema::read(&old)?, &Schema::read(&new)?)?;

    let breaks = differences.iter().filter(|it| it.fact.breaking());
    let breaks: HashSet<_> = breaks.map(|it| likeness(&it.name())).collect();
    for change in comparison
        .changes
        .iter_mut()
        .filter(|it| it.ruling.breaking())
    {
        if !breaks.contains(&likeness(&terraform_path(change))) {
            change.ruling.summary += ", though no Terraform code breaks";
        }
    }
    Ok(comparison)
}

fn terraform_path(change: &Change) -> String {
    let owner = if change.owner == CONFIG {
        "provider"
    } else {
        &change.owner
    };
    format!(
        "{owner}{}",
        names::snake_case(change.path.trim_end_matches(['[', ']', '{', '}']))
    )
}

/// The same for a Terraform path and for what the bridge makes of it.
fn likeness(path: &str) -> String {
    let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
    format!("{parent}.{}", names::plural(name).replace('_', ""))
}

fn bridged(
    provider: &Provider,
    entries: &BTreeSet<(Kind, Name, String)>,
    mut bridge: Bridge,
) -> Value {
    let mut schema = json!({"name": "bridged", "resources": {}, "functions": {}});
    for (kind, name, token) in entries {
        let Some(entry) = provider.get(*kind, name) else {
            continue;
        };
        let mut members = entry.block.members.clone();
        // The older SDK, which lets `id` be set, keeps `timeouts` where the bridge does not look.
        if members.get("id").is_some_and(|id| id.optional) {
            members.remove("timeouts");
        }
        // Every Pulumi resource has its id apart.
        members.retain(|name, _| *kind != Kind::Resource || name != "id");
        let mut object =
            |is_listed, is_required| bridge.object(token, &members, is_listed, is_required);
        let inputs = object(Member::settable, |it| it.required);
        let outputs = object(|_| true, is_always_read);
        let (section, mut bridged) = match kind {
            Kind::Provider => {
                schema[CONFIG] = inputs;
                continue;
            }
            Kind::Ephemeral => continue,
            Kind::Data => ("functions", json!({"inputs": inputs, "outputs": outputs})),
            Kind::Resource => {
                let mut resource = outputs;
                resource["inputProperties"] = inputs["properties"].clone();
                resource["requiredInputs"] = inputs["required"].clone();
                ("resources", resource)
            }
        };
        bridged["deprecationMessage"] = deprecation(entry.block.deprecated);
        schema[section][token] = bridged;
    }
    schema["types"] = bridge.types.into();
    schema
}

struct Bridge<'a> {
    /// The paths of the blocks that differ inside. A few providers repeat others without end.
    open: &'a HashSet<String>,
    lone: HashSet<String>,
    types: Map<String, Value>,
}

type Members = BTreeMap<Name, Member>;
type Test = fn(&Member) -> bool;

impl Bridge<'_> {
    fn object(
        &mut self,
        path: &str,
        members: &Members,
        is_listed: Test,
        is_required: Test,
    ) -> Value {
        let (mut properties, mut required) = (Map::new(), Vec::new());
        for (name, member) in members.iter().filter(|it| is_listed(it.1)) {
            let path = format!("{path}.{name}");
            let is_lone = self.lone.contains(&path);
            let mut property = match &member.form {
                Form::Value(ty) => plain(ty),
                Form::Nested(nested) => self.nested(path, member, nested),
            };
            if is_lone && property["type"] == "array" {
                property = property["items"].take();
            }
            property["secret"] = member.sensitive.into();
            property["deprecationMessage"] = deprecation(member.deprecated);
            let plural = (property["type"] == "array").then(|| names::plural(name));
            let plural = plural.filter(|it| !members.contains_key(it.as_str()));
            let name = names::camel_case(plural.as_deref().unwrap_or(name));
            required.extend(is_required(member).then(|| name.clone()));
            properties.insert(name, property);
        }
        json!({"properties": properties, "required": required})
    }

    fn nested(&mut self, path: String, member: &Member, nested: &Nested) -> Value {
        let item = json!({"$ref": format!("#/types/{path}")});
        if !self.types.contains_key(&path) {
            let is_required: Test = match member.settable() {
                true => |it| it.required,
                false => is_always_read,
            };
            let closed = Block::default();
            let block = if self.open.contains(&path) {
                &nested.block
            } else {
                &closed
            };
            let mut object = self.object(&path, &block.members, |_| true, is_required);
            let read = self.object(&path, &block.members, |_| true, is_always_read);
            object["language"] = json!({"nodejs": {"requiredOutputs": read["required"]}});
            self.types.insert(path, object);
        }
        match nested.nesting {
            Nesting::Map => json!({"type": "object", "additionalProperties": item}),
            _ if nested.at_most_one() => item,
            _ => json!({"type": "array", "items": item}),
        }
    }
}

fn is_always_read(member: &Member) -> bool {
    member.computed || !member.optional
}

fn plain(ty: &Type) -> Value {
    match ty {
        Type::String => json!({"type": "string"}),
        Type::Number => json!({"type": "number"}),
        Type::Bool => json!({"type": "boolean"}),
        Type::List(item) | Type::Set(item) => json!({"type": "array", "items": plain(item)}),
        Type::Map(value) => json!({"type": "object", "additionalProperties": plain(value)}),
        Type::Dynamic => json!({"$ref": "pulumi.json#/Any"}),
        Type::Object(_) | Type::Tuple(_) => json!({"type": ty.to_string()}),
    }
}

fn deprecation(is_deprecated: bool) -> Value {
    is_deprecated.then_some("deprecated").into()
}
