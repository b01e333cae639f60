use serde_json::json;
use underpin_interface::{Kind, Provider, Type};

use crate::provider;

fn ty(json: &str) -> Type {
    Type::from_json(json.replace('\'', "\"").as_bytes()).unwrap()
}

#[test]
fn a_block_reads_as_an_object() {
    let provider = provider(json!({ "resource_schemas": { "x": { "block": {
        "attributes": {
            "a": { "type": ["set", ["object", { "n": ["tuple", ["bool", "dynamic"]] }]], "optional": true },
            "b": { "nested_type": { "nesting_mode": "map", "attributes": { "n": { "type": "number" } } } },
        },
        "block_types": { "c": { "nesting_mode": "list", "block": {} } },
    } } } }));
    assert_eq!(
        provider
            .get(Kind::Resource, "x")
            .unwrap()
            .block
            .ty()
            .to_string(),
        "object({ a = set(object({ n = tuple([bool, any]) })), b = map(object({ n = number })), c = list(object({})) })"
    );
}

#[test]
fn conversions_hold_for_all_values_or_for_some() {
    for (from, to, all, some) in [
        ("'number'", "'string'", true, true),
        ("'string'", "'bool'", false, true),
        ("'number'", "'bool'", false, false),
        ("'dynamic'", "'string'", false, true),
        ("'string'", "['list','string']", false, false),
        ("['set','bool']", "['list','string']", true, true),
        ("['tuple',['bool','string']]", "['set','bool']", false, true),
        ("['list','string']", "['tuple',['string']]", false, false),
        (
            "['object',{'a':'bool','b':'bool'}]",
            "['object',{'a':'string'}]",
            true,
            true,
        ),
        ("['object',{}]", "['object',{'a':'string'}]", false, false),
        ("['object',{'a':'bool'}]", "['map','string']", true, true),
        ("['map','string']", "['object',{'a':'string'}]", false, true),
    ] {
        assert_eq!(
            (
                ty(from).converts_to(&ty(to)),
                ty(from).may_convert_to(&ty(to))
            ),
            (all, some),
            "{from} {to}"
        );
    }
}

#[test]
fn other_json_is_refused_with_its_cause() {
    let error = |json: &str| {
        Provider::from_json(json.as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert!(error(r#"{"format_version": "1.0"}"#).contains("missing field `provider_schemas`"));
    assert!(error(r#"{"format_version": "2.0", "provider_schemas": {}}"#).contains("format 2.0"));
    assert!(Type::from_json(r#"["list","#.repeat(100_000).as_bytes()).is_err());
}
