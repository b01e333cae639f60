//! What two schemas give: changes, rules, a carried state and a verdict.

mod bridge;
mod changes;
mod reading;
mod rules;
mod state;
mod verify;

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use underpin_pulumi::schema::{Change, Comparison, Schema, compare};

const DISK: &str = "acme:storage/disk:Disk";
const RULE: &str = "acme:storage/DiskRule:DiskRule";

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        cases: 64,
        ..Config::default()
    }
}

fn of(kind: &str) -> Value {
    json!({ "type": kind })
}

fn list(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

fn map(value: Value) -> Value {
    json!({"type": "object", "additionalProperties": value})
}

fn named(token: &str) -> Value {
    json!({"$ref": format!("#/types/{}", token.replace('/', "%2F"))})
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn forcing(property: Value) -> Value {
    with(property, "willReplaceOnChanges", true)
}

/// A resource whose inputs are its outputs too.
fn resource(properties: Value) -> Value {
    json!({"inputProperties": properties, "properties": properties})
}

/// A package with one resource.
fn disk(properties: Value) -> Value {
    json!({"name": "acme", "resources": {DISK: resource(properties)}})
}

/// The same, with one object type.
fn disk_with(properties: Value, rule: Value) -> Value {
    with(
        disk(properties),
        "types",
        json!({RULE: {"type": "object", "properties": rule}}),
    )
}

fn compared(old: &Value, new: &Value) -> Comparison {
    let [old, new] = [old, new].map(|it| format!("{it:#}"));
    compare(&Schema::read(&old).unwrap(), &Schema::read(&new).unwrap()).unwrap()
}

/// Each change as its name, its kind and all that it breaks.
fn outline(changes: &[Change]) -> Vec<String> {
    let line = |change: &Change| {
        let (ruling, name) = (&change.ruling, change.owner.rsplit(':').next().unwrap());
        let mut words = vec![ruling.kind];
        match ruling.languages.ids() {
            all if all.len() == 6 => words.push("all"),
            some => words.extend(some),
        }
        words.extend(ruling.destroys.then_some("destroys"));
        words.extend(ruling.is_warning.then_some("warning"));
        words.extend((!change.stale.is_empty()).then_some("state"));
        format!("{name}{} {}", change.path, words.join(" "))
    };
    changes.iter().map(line).collect()
}

#[track_caller]
fn check(old: &Value, new: &Value, expected: &[&str]) {
    assert_eq!(outline(&compared(old, new).changes), expected);
    for side in [old, new] {
        assert!(compared(side, side).changes.is_empty());
    }
}

/// A stack with one `Disk`, as Pulumi prints it.
fn export(inputs: &Value, outputs: &Value) -> String {
    stack(
        json!([{"urn": "urn:a", "custom": true, "type": DISK, "inputs": inputs, "outputs": outputs}]),
    )
}

fn stack(resources: Value) -> String {
    format!(
        "{:#}\n",
        json!({"version": 3, "deployment": {"resources": resources}})
    )
}

fn secret() -> Value {
    json!({
        "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
        "ciphertext": "v1:c2VhbGVk",
    })
}
