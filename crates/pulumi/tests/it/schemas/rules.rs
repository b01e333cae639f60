//! The rules that two schemas give.

use underpin_pulumi::Token;
use underpin_pulumi::rules::{Effect, Fate, Kind, Reshape, Rules, Type};

use super::*;

fn derived(old: &Value, new: &Value) -> Rules {
    compared(old, new).derived.rules
}

fn input(rules: &Rules, kind: Kind, token: &str, name: &str) -> Option<Effect> {
    let member = rules.member(kind, &Token::new(token)).unwrap();
    member.inputs[name].effect().cloned()
}

#[test]
fn a_change_in_a_type_is_led_to_from_each_use() {
    let side = |rule| {
        disk_with(
            json!({"rules": map(named(RULE)), "size": of("integer")}),
            rule,
        )
    };
    let rules = derived(
        &side(json!({"tag": of("string")})),
        &side(json!({"tags": list(of("string"))})),
    );
    let resource = rules.member(Kind::Resource, &Token::new(DISK)).unwrap();
    assert_eq!(Vec::from_iter(resource.outputs.keys()), ["rules"]);
    let lead = &resource.inputs["rules"];
    assert_eq!(
        (&lead.change, &lead.holds),
        (&None, &Type::Map(Type::Object(Token::new(RULE)).into()))
    );
    let tag = &rules.inside(lead).unwrap().outputs["tag"];
    assert_eq!(
        (tag.new_name(), tag.reshape()),
        (Some("tags"), Some(Reshape::ToList))
    );
}

#[test]
fn what_is_in_doubt_needs_a_person() {
    let effect = |old: Value, new: Value| {
        input(
            &derived(&disk(json!({ "x": old })), &disk(new)),
            Kind::Resource,
            DISK,
            "x",
        )
    };
    let any = json!({"$ref": "pulumi.json#/Any"});
    assert_eq!(effect(of("string"), json!({})), Some(Effect::Manual));
    assert_eq!(
        effect(of("string"), json!({"x": list(of("integer"))})),
        Some(Effect::Changed)
    );
    assert_eq!(
        effect(any.clone(), json!({"x": list(any)})),
        Some(Effect::Changed)
    );
    let strings = list(of("string"));
    assert_eq!(
        effect(strings.clone(), json!({"x": list(strings)})),
        Some(Effect::Changed)
    );

    let side = |tag| {
        disk_with(
            json!({"x": {"oneOf": [of("string"), named(RULE)]}}),
            json!({ "tag": tag }),
        )
    };
    let rules = derived(&side(of("string")), &side(list(of("string"))));
    assert_eq!(
        input(&rules, Kind::Resource, DISK, "x"),
        Some(Effect::Changed)
    );
}

#[test]
fn a_type_that_changed_for_some_uses_only_is_not_rewritten() {
    let other = "acme:index:Other";
    let old = disk_with(
        json!({"a": named(RULE), "b": named(RULE)}),
        json!({"tag": of("string")}),
    );
    let mut new = disk_with(
        json!({"a": named(RULE), "b": named(other)}),
        json!({"tag": of("string")}),
    );
    new["types"][other] = json!({"properties": {"tag": list(of("string"))}});
    let rules = derived(&old, &new);
    assert_eq!(
        input(&rules, Kind::Object, RULE, "tag"),
        Some(Effect::Changed)
    );
    assert_eq!(
        rules.member(Kind::Object, &Token::new(RULE)).unwrap().fate,
        None
    );
}

#[test]
fn fates_and_settings() {
    let tape = "acme:index:Tape";
    let old = with(
        disk(json!({})),
        "config",
        json!({"variables": {"zone": of("string")}}),
    );
    let new =
        json!({"name": "acme", "version": "v2.0.0", "resources": {tape: {"aliases": [DISK]}}});
    let rules = derived(&old, &new);
    let renamed = Fate::Renamed {
        to: Token::new(tape),
        aliased: true,
    };
    assert_eq!(
        rules
            .member(Kind::Resource, &Token::new(DISK))
            .unwrap()
            .fate,
        Some(renamed)
    );
    assert_eq!(
        input(&rules, Kind::Resource, "pulumi:providers:acme", "zone"),
        Some(Effect::Manual)
    );
    assert_eq!(rules.id, "pulumi:acme@2.0.0");
}
