//! Every report that a test reads must fit the published schema, and hold no field that it lacks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

/// The field that tells each kind of report, and its definition.
const KINDS: [(&str, &str); 5] = [
    ("mode", "upgrade"),
    ("verified", "verify-many"),
    ("verdict", "verify"),
    ("changes", "diff"),
    ("entries", "explain"),
];

static SCHEMAS: LazyLock<(Schemas, BTreeMap<&str, SchemaIndex>)> = LazyLock::new(|| {
    let text = include_str!("../../../../docs/report-1.schema.json");
    let mut schema = serde_json::from_str(text).unwrap();
    close(&mut schema);
    let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
    compiler.add_resource("urn:report", schema).unwrap();
    let indexes = KINDS.map(|(_, name)| {
        let place = format!("urn:report#/$defs/{name}");
        (name, compiler.compile(&place, &mut schemas).unwrap())
    });
    (schemas, indexes.into())
});

/// Users must allow for new fields, and we must name each.
fn close(schema: &mut Value) {
    if let Some(fields) = schema.as_object_mut() {
        fields.values_mut().for_each(close);
        if fields.get("required").is_some_and(Value::is_array) {
            fields.insert("additionalProperties".into(), false.into());
        }
    }
}

#[track_caller]
pub fn parse(output: &str) -> Value {
    let report: Value = serde_json::from_str(output).unwrap();
    if let Some((_, name)) = KINDS.iter().find(|(field, _)| report.get(field).is_some()) {
        let (schemas, indexes) = &*SCHEMAS;
        if let Err(faults) = schemas.validate(&report, indexes[name]) {
            panic!("the report does not fit docs/report-1.schema.json: {faults:#}");
        }
    }
    report
}

#[test]
#[should_panic(expected = "additionalProperties")]
fn a_field_that_the_schema_lacks_is_caught() {
    parse(r#"{ "format_version": 1, "id": "a", "entries": [], "new": 1 }"#);
}
