//! Schemas as people save them, and files that are none.

use proptest::prelude::*;

use super::*;

fn against_list(text: &str) -> Result<Vec<String>, String> {
    let new = disk(json!({"zonés": list(of("string"))})).to_string();
    let found = Schema::read(text).and_then(|old| compare(&old, &Schema::read(&new)?));
    found
        .map(|it| outline(&it.changes))
        .map_err(|it| it.message)
}

#[test]
fn layout_makes_no_difference() {
    let tricky = with(of("string"), "description", "a \\\"} ] \\");
    let pretty = format!(
        "{:#}",
        with(disk(json!({ "zonés": tricky })), "types", Value::Null)
    );
    let yaml = format!(
        "name: acme\nresources:\n  {DISK}:\n    properties: &p\n      zonés: {{type: string}}\n    inputProperties: *p\n"
    );
    let forms = [
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
        pretty.replace("  ", "\t"),
        pretty.replace('/', "\\/").replace('é', "\\u00e9"),
        yaml,
    ];
    for text in forms {
        assert_eq!(
            against_list(&text).unwrap(),
            ["Disk.zonés nesting all state"],
            "{text}"
        );
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let refusal = |text: &str| against_list(text).unwrap_err();
    let whole = format!("{:#}", disk(json!({"size": of("integer")})));
    assert!(refusal(&whole[..whole.len() - 9]).starts_with("it is not JSON: EOF"));
    assert!(refusal(&format!("{whole} {{}}")).contains("trailing characters"));
    assert!(refusal(r#"{"resources": {}}"#).contains("has a `name`"));
    assert!(refusal(r#"{"name": "a", "resources": []}"#).contains("are objects"));
    let malformed = refusal(&whole.replace("\"integer\"", "7"));
    assert!(
        malformed.starts_with(&format!(
            "in the old schema, `{DISK}` is malformed at line 7:"
        )),
        "{malformed}"
    );
    let deep = format!(
        "{}{{}}{}",
        r#"{"items":"#.repeat(100_000),
        "}".repeat(100_000)
    );
    assert!(
        refusal(&whole.replace("\"type\": \"integer\"", &format!("\"items\": {deep}")))
            .contains("recursion limit")
    );
}

#[test]
fn a_long_chain_of_types_needs_no_stack() {
    const LENGTH: usize = 5000;
    let side = |last: Value| {
        let token = |index| format!("acme:index:T{index}");
        let link = |index| {
            (
                token(index),
                json!({"properties": {"next": named(&token(index + 1))}}),
            )
        };
        let mut types = Value::from_iter((0..LENGTH).map(link));
        types[token(LENGTH)] = json!({"properties": {"end": last}});
        with(disk(json!({"first": named(&token(0))})), "types", types)
    };
    let found = compared(&side(of("string")), &side(list(of("string"))));
    assert_eq!(outline(&found.changes), ["T5000.end nesting all state"]);
    assert_eq!(found.derived.rules.members.len(), LENGTH + 2);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_description_hides_a_change(text in r#"[\\"{}\[\]a,: é\n]{0,12}"#) {
        let old = disk(json!({"zonés": with(of("string"), "description", text)}));
        prop_assert_eq!(against_list(&old.to_string()).unwrap(), ["Disk.zonés nesting all state"]);
    }

    #[test]
    fn only_descriptions_are_passed_over(texts in prop::array::uniform2(r#"([\\":a ]|description){0,8}"#)) {
        let side = |key: &str, text: &str| {
            let described = with(of("string"), "description", text.repeat(9));
            disk(json!({"description": with(described, key, text)}))
        };
        let changes = |key| compared(&side(key, &texts[0]), &side(key, &texts[1])).changes.len();
        prop_assert_eq!(changes("description"), 0);
        prop_assert_eq!(changes("default"), usize::from(texts[0] != texts[1]));
    }

    #[test]
    fn a_damaged_schema_is_refused_or_read(at in 0..150_usize, noise in r#"[\\"{}\[\],:é0]{1,3}"#) {
        let mut text = disk(json!({"zonés": of("string")})).to_string();
        text.insert_str(text.floor_char_boundary(at), &noise);
        let is_json = serde_json::from_str::<Value>(&text).is_ok();
        prop_assert!(is_json || against_list(&text).is_err(), "{text}");
    }
}
