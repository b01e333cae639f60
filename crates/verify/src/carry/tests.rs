use underpin_rules::File;

use super::*;
use crate::value::value;

fn carry(rules: &str, old: Value, keeps: Value) -> Carried {
    let text = format!(
        "pack {{\nformat = 1\nsource = \"acme/demo\"\nfrom = \"1.9.0\"\nto = \"2.1.0\"\n}}\nresource \"demo_box\" {{\n{rules}\n}}\n"
    );
    let mut packs = Packs::default();
    packs
        .add(&[File {
            path: "pack.hcl".as_ref(),
            text: &text,
        }])
        .unwrap();
    let route = Route {
        packs: &packs,
        source: &"acme/demo".parse().unwrap(),
        from: &Version::new(1, 9, 0),
        to: &Version::new(2, 1, 0),
        owners: &|attribute, id| {
            (attribute == "demo_host.id").then(|| Value::object([("port", id.clone())]))
        },
    };
    let choice = Choice {
        keeps_type: true,
        keeps: &keeps,
    };
    route.carry(
        Kind::Resource,
        "demo_box",
        old,
        &value!({"id": "b-1"}),
        choice,
    )
}

#[test]
fn moves_make_and_leave_blocks() {
    let rules = r#"
        move "cores" { to = "cpu.cores" }
        move "rules" { to = "rule" }
        move "rules.on" {
          to    = "rule.status"
          value = old ? "Enabled" : "Disabled"
          back  = new == "Enabled"
        }
        move "lock.mode" { to = "lock_mode" }
        move "host" {
          to    = "port"
          value = owner(old, "demo_host.id").port
        }"#;
    let old = value!({"cores": 2, "rules": [{"on": true, "n": 1}, {"on": false}], "lock": {"mode": "x"}, "host": "h"});
    let expected = value!({
        "cpu": {"cores": 2}, "lock": {}, "lock_mode": "x", "port": "h",
        "rule": [{"status": "Enabled", "n": 1}, {"status": "Disabled"}],
    });
    assert_eq!(carry(rules, old, Value::Null).value, expected);
}

#[test]
fn a_deprecated_setting_is_extracted_unless_the_new_code_keeps_it() {
    let rules = r#"
        extract "log" {
          deprecated = true
          to         = "demo_box_log"
          set        = { box = self.id }
          import     = "${self.id}/log"
          move "days" { to = "keep_days" }
        }"#;
    let old = value!({"log": {"days": 7, "path": "/"}});
    let extracted = carry(rules, old.clone(), Value::Null).extracted;
    assert_eq!(
        extracted[0].value,
        value!({"box": "b-1", "keep_days": 7, "path": "/"})
    );
    assert_eq!(extracted[0].import.as_deref(), Some("b-1/log"));
    assert_eq!(carry(rules, old.clone(), old.clone()).value, old);
}

#[test]
fn a_value_that_cannot_be_worked_out_is_named() {
    let rules = "move \"body\" {\nto = \"path\"\nvalue = argument(old, \"file\")\n}";
    let carried = carry(rules, value!({"body": "text"}), Value::Null);
    assert_eq!(
        (carried.value, carried.undecided),
        (value!({}), vec![vec!["body".into()]])
    );
}

#[test]
fn a_new_meaning_is_worked_out_where_back_can_be_undone() {
    let rules = r#"
        meaning "arn" {
          back = "${self.arn}:*"
          why  = "It has lost its suffix."
        }
        meaning "id" {
          back = self.name
          why  = "It was the name."
        }"#;
    let carried = carry(rules, value!({"arn": "a:*", "id": "box"}), Value::Null);
    let expected = [("arn".into(), Some("a".into())), ("id".into(), None)];
    assert_eq!(carried.redefined, expected.into());
    assert_eq!(carried.value.get("name"), &"box".into());
}

#[test]
fn a_refresh_gives_the_stored_value_its_new_form() {
    let rules = r#"
        refresh "owner" {
          when  = !startswith(old, "/")
          value = format("/users/%s", basename(replace(old, "//old//", "/")))
          why   = "A read gives the path."
        }"#;
    let carried = carry(rules, value!({"owner": "a/old/ada"}), Value::Null);
    assert_eq!(carried.value, value!({"owner": "/users/ada"}));
    assert_eq!(carried.refreshed, [["owner"]]);
    assert!(
        carry(rules, carried.value, Value::Null)
            .refreshed
            .is_empty()
    );
}
