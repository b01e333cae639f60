//! What becomes of each resource.

use underpin_pulumi::verify::{Judged, Known, Outcome, verify};

use super::*;

fn judged(old: &Value, new: &Value, text: &str) -> Judged {
    let (found, old) = (compared(old, new), old.to_string());
    let known = Known::Schemas(&found.derived, &Schema::read(&old).unwrap());
    let mut resources = verify(text, "acme", known).unwrap().resources;
    assert!(resources.iter().all(|it| !it.message.contains("hunter2")));
    resources.pop().unwrap()
}

fn outcome(old: Value, new: Value, values: Value) -> Outcome {
    judged(&disk(old), &disk(new), &export(&values, &values)).outcome
}

#[test]
fn an_old_shape_replaces_only_where_the_schema_says_so() {
    let with_zones = |zones: fn(Value) -> Value, other: Value, value: Value| {
        let side = |shape| json!({"zones": zones(shape), "other": other});
        outcome(
            side(of("string")),
            side(list(of("string"))),
            json!({ "zones": value }),
        )
    };
    let (marked, bare) = (|| forcing(of("string")), || of("string"));
    assert_eq!(
        with_zones(forcing, bare(), "hunter2".into()),
        Outcome::Replaced
    );
    assert_eq!(with_zones(forcing, bare(), secret()), Outcome::Replaced);
    assert_eq!(
        with_zones(forcing, bare(), json!(["hunter2"])),
        Outcome::Kept
    );
    assert_eq!(with_zones(forcing, bare(), Value::Null), Outcome::Kept);
    assert_eq!(
        with_zones(|it| it, marked(), "hunter2".into()),
        Outcome::Updated
    );
    assert_eq!(
        with_zones(|it| it, bare(), "hunter2".into()),
        Outcome::Undecided
    );
}

#[test]
fn a_mark_above_or_below_the_change_counts() {
    let (plain, listed) = (
        json!({"tag": of("string")}),
        json!({"tag": list(of("string"))}),
    );
    let values = json!({"rules": {"hunter2": {"tag": "a"}}});
    let above = |rule| disk_with(json!({"rules": forcing(map(named(RULE)))}), rule);
    let found = judged(&above(plain), &above(listed), &export(&values, &values));
    assert_eq!(
        (found.outcome, found.properties),
        (Outcome::Replaced, vec!["rules.tag".into()])
    );

    let below = |rules| {
        disk_with(
            json!({ "rules": rules }),
            json!({"tag": forcing(of("string"))}),
        )
    };
    let values = json!({"rules": {"tag": "a"}});
    let found = judged(
        &below(named(RULE)),
        &below(list(named(RULE))),
        &export(&values, &values),
    );
    assert_eq!(found.outcome, Outcome::Replaced);
}

#[test]
fn a_provider_with_its_own_record_keeps_the_resource() {
    let side = |zones| disk(json!({"zones": forcing(zones)}));
    let record = json!({"obj": {"ps": {"zones": {"plu": {"i": {}}}}}});
    let text = export(
        &json!({"zones": "a"}),
        &json!({"zones": "a", "__pulumi_raw_state_delta": record}),
    );
    assert_eq!(
        judged(&side(of("string")), &side(list(of("string"))), &text).outcome,
        Outcome::Stale
    );
}

#[test]
fn what_the_program_must_now_give_is_undecided() {
    let zone = |property| json!({"zone": forcing(property)});
    let (text, set) = (|| zone(of("string")), || json!({"zone": "hunter2"}));
    assert_eq!(outcome(text(), json!({}), set()), Outcome::Undecided);
    assert_eq!(outcome(text(), json!({}), json!({})), Outcome::Kept);
    assert_eq!(
        outcome(text(), zone(of("integer")), set()),
        Outcome::Undecided
    );
    let default = |value: &str| zone(with(of("string"), "default", value));
    assert_eq!(outcome(text(), default("b"), json!({})), Outcome::Undecided);
    // An SDK writes its default into the inputs, as if the program had.
    assert_eq!(
        outcome(default("a"), default("b"), json!({"zone": "a"})),
        Outcome::Undecided
    );
    let mut new = disk(text());
    new["resources"][DISK]["requiredInputs"] = json!(["zone"]);
    for (values, expected) in [(json!({}), Outcome::Undecided), (set(), Outcome::Kept)] {
        assert_eq!(
            judged(&disk(text()), &new, &export(&values, &values)).outcome,
            expected
        );
    }
}

#[test]
fn a_type_that_is_gone_or_renamed() {
    let (old, text) = (disk(json!({})), export(&json!({}), &json!({})));
    let package = |resources| json!({"name": "acme", "resources": resources});
    assert_eq!(
        judged(&old, &package(json!({})), &text).outcome,
        Outcome::Destroyed
    );
    let read = text.replace("\"custom\"", "\"external\": true, \"custom\"");
    assert_eq!(
        judged(&old, &package(json!({})), &read).outcome,
        Outcome::Kept
    );

    let heir = package(json!({"acme:index:Tape": {"aliases": [DISK]}}));
    let moved = judged(
        &old,
        &heir,
        &text.replace("urn:a", &format!("urn:{DISK}::a")),
    );
    assert_eq!(
        (moved.outcome, &*moved.moved_to.unwrap()),
        (Outcome::Kept, "urn:acme:index:Tape::a")
    );
    let forgetful = package(json!({"acme:index:Tape": {}}));
    assert_eq!(judged(&heir, &forgetful, &text).outcome, Outcome::Destroyed);
}

#[test]
fn what_no_schema_shows_is_never_a_pass() {
    let schema = |version: &str| with(disk(json!({})), "version", version);
    let (old, new) = (schema("1.5.0"), schema("2.0.0"));
    let on = |version: &str, custom: bool| {
        stack(json!([
            {"urn": "urn:p", "id": "1", "type": "pulumi:providers:acme", "inputs": {"version": version}},
            {"urn": "urn:a", "provider": "urn:p::1", "type": DISK, "custom": custom},
        ]))
    };
    assert_eq!(
        judged(&old, &new, &on("1.5.0", true)).outcome,
        Outcome::Kept
    );
    assert_eq!(
        judged(&old, &new, &on("1.4.0", true)).outcome,
        Outcome::Undecided
    );
    assert_eq!(
        judged(&old, &new, &on("1.5.0", false)).outcome,
        Outcome::Undecided
    );

    let cut_short = r#"{"version": 3, "deployment": {"pending_operations": [{}]}}"#;
    assert!(
        verify(cut_short, "acme", Known::Packs(&[]))
            .unwrap()
            .doubt
            .is_some()
    );
}
