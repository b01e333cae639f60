//! The migrated copy of an export.

use proptest::prelude::*;
use underpin_pulumi::pack::Packs;
use underpin_pulumi::rules::Rules;
use underpin_pulumi::state::{Obstacle, Status, migrate};

use super::*;

const DELTA: &str = "__pulumi_raw_state_delta";

/// `zone` and `rule` become lists, and so does the `tag` of a rule. The reverse comes second.
fn hops() -> [Rules; 2] {
    let side = |wrap: fn(Value) -> Value, s: &str| {
        let rule = json!({format!("tag{s}"): wrap(of("string")), "more": map(list(named(RULE)))});
        disk_with(
            json!({format!("zone{s}"): wrap(of("string")), "rules": wrap(named(RULE))}),
            rule,
        )
    };
    let (one, many) = (side(|it| it, ""), side(list, "s"));
    [
        compared(&one, &many).derived.rules,
        compared(&many, &one).derived.rules,
    ]
}

/// Also asserts that a second run changes nothing.
#[track_caller]
fn carried(text: &str, rules: &Rules) -> String {
    let new = migrate(text, &[rules]).unwrap().text.unwrap_or(text.into());
    assert_eq!(migrate(&new, &[rules]).unwrap().text, None);
    new
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn values_keep_their_bytes_and_the_file_its_layout() {
    let [to_list, to_item] = hops();
    let old =
        json!({"big": 1, "rules": {"more": {"é": [{"tag": "b"}]}, "tag": "a"}, "zone": secret()});
    let new = json!({"big": 1, "rules": [{"more": {"é": [{"tags": ["b"]}]}, "tags": ["a"]}], "zones": [secret()]});
    let layouts: [fn(&str) -> String; 4] = [
        str::to_owned,
        |it| format!("\u{feff}{}", it.replace('\n', "\r\n")),
        |it| it.replace("  ", "\t"),
        |it| it.replace(['\n', ' '], ""),
    ];
    for layout in layouts {
        let text = |it| layout(&export(it, it).replace("\"big\": 1", "\"b\\u0069g\": 1.0e400"));
        assert_eq!(carried(&text(&old), &to_list), text(&new));
        assert_eq!(
            migrate(&text(&new), &[&to_item]).unwrap().text,
            Some(text(&old))
        );
    }
}

#[test]
fn the_bridge_s_record_follows_the_outputs() {
    let [to_list, to_item] = hops();
    let old = json!({"zone": "a", "rules": {"tag": "b"}, DELTA: {"obj": {"ps": {
        "zone": {"plu": {"i": {}}},
        "rules": {"plu": {"i": {"obj": {"ps": {"tag": {"plu": {"i": {}}}}}}}},
        "seed": secret(),
    }}}});
    let new = json!({"zones": ["a"], "rules": [{"tags": ["b"]}], DELTA: {"obj": {"renamed": {"zones": "zone"}, "ps": {
        "zones": {"arr": {}},
        "rules": {"arr": {"el": {"0": {"obj": {"ps": {"tags": {"arr": {}}}, "renamed": {"tags": "tag"}}}}}},
        "seed": secret(),
    }}}});
    let [old, new] = [old, new].map(|it| export(&json!({}), &it));
    assert_eq!(carried(&old, &to_list), new);
    assert_eq!(carried(&new, &to_item), old);
}

#[test]
fn what_cannot_be_carried_stays_and_is_told() {
    let [to_list, to_item] = hops();
    let cases = [
        (
            &to_item,
            json!({"zones": ["a", "b"]}),
            json!({}),
            Obstacle::SeveralItems,
        ),
        (
            &to_item,
            json!({"zones": secret()}),
            json!({}),
            Obstacle::Secret,
        ),
        (
            &to_list,
            json!({"rules": [secret()]}),
            json!({}),
            Obstacle::Secret,
        ),
        (
            &to_list,
            json!({"zone": "a", "zones": ["b"]}),
            json!({}),
            Obstacle::NameTaken,
        ),
        (
            &to_list,
            json!({}),
            json!({"zone": "a", DELTA: {"obj": {}}}),
            Obstacle::RawState,
        ),
    ];
    for (rules, inputs, outputs, obstacle) in cases {
        let migration = migrate(&export(&inputs, &outputs), &[rules]).unwrap();
        let found = Vec::from_iter(migration.resources[0].sites.iter().map(|it| it.status));
        assert_eq!(
            (migration.text, found),
            (None, vec![Status::Left(obstacle)])
        );
    }
}

#[test]
fn nothing_stays_nothing_and_names_follow() {
    let [to_list, to_item] = hops();
    let side = |name: &str, value: Value| {
        let inputs = json!({"__defaults": [name], name: value});
        stack(
            json!([{"urn": "urn:a", "type": DISK, "inputs": inputs, "propertyDependencies": {name: ["urn:b"]}}]),
        )
    };
    assert_eq!(
        carried(&side("zone", Value::Null), &to_list),
        side("zones", Value::Null)
    );
    assert_eq!(
        carried(&side("zones", json!([])), &to_item),
        side("zone", Value::Null)
    );
}

#[test]
fn a_secret_that_a_later_version_wrote_may_be_a_list_already() {
    let [mut rules, _] = hops();
    (rules.from, rules.to) = ("1.0.0".parse().unwrap(), "2.0.0".parse().unwrap());
    let on = |version: &str| {
        stack(json!([
            {"urn": "urn:p", "id": "1", "type": "pulumi:providers:acme", "inputs": {"version": version}},
            {"urn": "urn:a", "provider": "urn:p::1", "type": DISK, "inputs": {"rules": secret()}},
        ]))
    };
    assert_ne!(carried(&on("1.0.0"), &rules), on("1.0.0"));
    assert_eq!(carried(&on("1.9.0"), &rules), on("1.9.0"));
    assert_eq!(carried(&on("2.0.0"), &rules), on("2.0.0"));
}

#[test]
fn a_refusal_quotes_no_value() {
    let [rules, _] = hops();
    let level = r#"{"more": {"k": ["#;
    let deep = format!("{}{}", level.repeat(5000), "]}}".repeat(5000));
    let cases = [
        (
            r#"{"version": 3, "deployment": hunter2}"#.to_owned(),
            "not JSON: expected value at line 1",
        ),
        (
            r#"{"version": 3, "checkpoint": "hunter2"}"#.into(),
            "no `deployment`",
        ),
        (
            r#"{"version": "hunter2", "deployment": {}}"#.into(),
            "neither 3 nor 4",
        ),
        (stack("hunter2".into()), "not a list"),
        (stack(json!(["hunter2"])), "resource 1 has no `urn`"),
        (
            export(&json!({"rules": 7}), &json!({})).replace('7', &deep),
            "deeper than 64",
        ),
    ];
    for (text, cause) in cases {
        let message = migrate(&text, &[&rules]).err().unwrap().message;
        assert!(
            message.contains(cause) && !message.contains("hunter2"),
            "{message}"
        );
    }
}

fn rule() -> impl Strategy<Value = Value> {
    let tag = r#"[\\"{}\[\]a é\n]{0,6}"#.prop_map(|tag| json!({ "tag": tag }));
    tag.prop_recursive(3, 12, 3, |inner| {
        let more = prop::collection::btree_map(
            "tag|rules|é",
            prop::collection::vec(inner.clone(), 0..3),
            0..3,
        );
        (inner, more).prop_map(|(rule, more)| with(rule, "more", json!(more)))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn there_and_back_gives_the_same_bytes(rule in rule(), zone in ".{0,6}") {
        let [to_list, to_item] = hops();
        let values = json!({"rules": rule, "zone": zone});
        let old = export(&values, &values);
        let new = carried(&old, &to_list);
        prop_assert_eq!(&parsed(&new)["deployment"]["resources"][0]["outputs"]["zones"], &json!([zone]));
        prop_assert_eq!(carried(&new, &to_item), old);
    }
}

#[test]
fn rules_that_lead_to_one_name_lose_no_value() {
    let pack = r#"
pack {
  format = 1
  source = "pulumi:p"
  from   = "1.0.0"
  to     = "2.0.0"
}
resource "p:index:R" {
  holds = { log = "p:index:Log", oldLog = "p:index:Log", a = "p:index:Log", b = "p:index:Log" }
  move "oldLog" { to = "log" }
  move "a" "b" { to = "c" }
}
object "p:index:Log" {
  move "to" { to = "target" }
}"#;
    let mut packs = Packs::default();
    packs.add(&[("p.hcl".into(), pack)]).unwrap();
    let rules = &packs.all()[0].rules;
    let text = |inputs| stack(json!([{"urn": "r", "type": "p:index:R", "inputs": inputs}]));
    for name in ["log", "c"] {
        let [old, new] = ["to", "target"].map(|key| text(json!({name: {key: "x"}})));
        assert_eq!(carried(&old, rules), new);
    }
    let both = text(json!({"a": {"size": 1}, "b": {"size": 2}}));
    assert_eq!(carried(&both, rules), both.replace("\"a\"", "\"c\""));
    let sites = &migrate(&both, &[rules]).unwrap().resources[0].sites;
    assert_eq!(sites[1].status, Status::Left(Obstacle::NameTaken));
}
