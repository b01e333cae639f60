//! What is called safe is checked against a validator, on random schemas and all small values.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{both_ways, broken, changes, pair, seeded};

/// Every object declares `a` and `b`, since a client sends no property that it was not told of.
fn schemas() -> impl Strategy<Value = Value> {
    let ty = prop::sample::select(vec!["string", "integer", "number", "boolean"]);
    let leaf = prop_oneof![
        Just(json!({})),
        ty.clone().prop_map(|it| json!({"type": it})),
        ty.prop_map(|it| json!({"type": [it, "null"]})),
        (0..3).prop_map(|it| json!({"type": "string", "maxLength": it})),
        (0..3).prop_map(|it| json!({"type": "integer", "exclusiveMinimum": it})),
        (0..3).prop_map(|it| json!({"type": "number", "minimum": it})),
        prop::sample::subsequence(vec!["", "x", "xy"], 1..3)
            .prop_map(|it| json!({"type": "string", "enum": it})),
    ];
    leaf.prop_recursive(2, 6, 2, |inner| {
        let required = prop::sample::subsequence(vec!["a", "b"], 0..=2);
        prop_oneof![
            inner
                .clone()
                .prop_map(|it| json!({"type": "array", "items": it})),
            [inner.clone(), inner.clone()].prop_map(|it| json!({"anyOf": it})),
            [inner.clone(), inner.clone()].prop_map(|it| json!({"allOf": it})),
            (inner, required).prop_map(|(a, required)| {
                json!({"type": "object", "properties": {"a": a, "b": {}}, "required": required})
            }),
        ]
    })
}

fn values() -> Vec<Value> {
    let mut all =
        json!([null, true, -1, 0, 0.5, 1, 1.5, 2, 3, "", "x", "z", "xy", "xyz", [], {}, {"b": 1}])
            .as_array()
            .unwrap()
            .clone();
    for _ in 0..2 {
        let around = |it: &Value| [json!([it]), json!({"a": it}), json!({"a": it, "b": 1})];
        all.extend(Vec::from_iter(all.iter().flat_map(around)));
    }
    all
}

fn is_valid(schema: &Value, value: &Value) -> bool {
    let has_type = |ty: &Value| match ty.as_str().unwrap() {
        "null" => value.is_null(),
        "boolean" => value.is_boolean(),
        "integer" => value.is_i64(),
        "number" => value.is_number(),
        "string" => value.is_string(),
        "array" => value.is_array(),
        _ => value.is_object(),
    };
    schema.as_object().unwrap().iter().all(|(key, rule)| {
        let mut list = rule
            .as_array()
            .map_or(std::slice::from_ref(rule), Vec::as_slice)
            .iter();
        match (key.as_str(), value) {
            ("type", _) => list.any(has_type),
            ("enum", _) => list.any(|it| it == value),
            ("anyOf", _) => list.any(|it| is_valid(it, value)),
            ("allOf", _) => list.all(|it| is_valid(it, value)),
            ("maxLength", Value::String(text)) => Some(text.len() as u64) <= rule.as_u64(),
            ("minimum", Value::Number(it)) => it.as_f64() >= rule.as_f64(),
            ("exclusiveMinimum", Value::Number(it)) => it.as_f64() > rule.as_f64(),
            ("items", Value::Array(items)) => items.iter().all(|it| is_valid(rule, it)),
            ("required", Value::Object(fields)) => {
                list.all(|it| fields.contains_key(it.as_str().unwrap()))
            }
            ("properties", Value::Object(fields)) => {
                fields.iter().all(|(name, it)| is_valid(&rule[name], it))
            }
            _ => true,
        }
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_break_is_missed(old in schemas(), new in schemas(), shared in schemas(), form in 0..3) {
        // Two unrelated schemas seldom come close enough to be called safe.
        let [old, new] = match form {
            0 => [old, new],
            1 => [old, new].map(|it| json!({"anyOf": [it, shared]})),
            _ => [old.clone(), json!({"allOf": [old, new]})],
        };
        let texts = [&old, &new].map(|it| both_ways(&it.to_string(), ""));
        let verdicts = broken(&pair(&texts[0], &texts[1]));
        for (breaks, (sender, receiver)) in verdicts.into_iter().zip([(&old, &new), (&new, &old)]) {
            if !breaks {
                let lost = values().into_iter().find(|it| is_valid(sender, it) && !is_valid(receiver, it));
                prop_assert_eq!(lost, None, "{}\n{}\n{:#?}", old, new, changes(&texts[0], &texts[1]));
            }
        }
        prop_assert_eq!(changes(&texts[0], &texts[0]), [""; 0]);
    }
}
