use serde_json::{Value, json};
use underpin_interface::{Catalog, ChangeKind, Kind, diff, diff_blocks};

use crate::{provider, source, version};

fn attribute(ty: Value, flags: &str) -> Value {
    let flags = flags.split(' ').map(|flag| (flag, true.into()));
    json!({ "attributes": { "a": flags.chain([("type", ty)]).collect::<Value>() } })
}

fn string(flags: &str) -> Value {
    attribute(json!("string"), flags)
}

fn block(nesting: &str, (min, max): (u32, u32), inner: Value) -> Value {
    json!({ "block_types": { "a": { "nesting_mode": nesting, "min_items": min, "max_items": max, "block": inner } } })
}

fn list(inner: Value) -> Value {
    block("list", (0, 0), inner)
}

fn objects(fields: Value, flags: &str) -> Value {
    attribute(json!(["list", ["object", fields]]), flags)
}

/// Breaking changes start with `!`.
#[track_caller]
fn check(old: Value, new: Value, expected: &[&str]) {
    let [old, new] = [old, new].map(|block| provider(json!({ "provider": { "block": block } })));
    let [old, new] = [&old, &new].map(|provider| &provider.get(Kind::Provider, "").unwrap().block);
    let changes = diff_blocks(old, new);
    let found: Vec<_> = changes
        .iter()
        .map(|it| format!("{}{it}", if it.breaking() { "!" } else { "" }))
        .collect();
    assert_eq!(found, expected);
    assert_eq!(diff_blocks(new, &(**new).clone()), []);
}

#[test]
fn flags() {
    check(json!({}), string("optional"), &["a was added"]);
    check(json!({}), string("required"), &["!a is now required"]);
    check(
        string("optional computed"),
        string("required"),
        &["!a is now required"],
    );
    check(string("required"), string("optional"), &[]);
    check(
        string("optional computed"),
        string("computed"),
        &["!a is now read-only"],
    );
    check(
        string("optional computed"),
        string("optional"),
        &["!a is no longer filled in when left unset"],
    );
    check(
        string("optional"),
        string("optional sensitive"),
        &["!a is now sensitive"],
    );
    check(
        string("optional"),
        string("optional write_only"),
        &["!a is now write-only"],
    );
    check(
        string("optional"),
        string("optional deprecated"),
        &["a is now deprecated"],
    );
}

#[test]
fn types_break_by_what_converts() {
    let number = |flags| attribute(json!("number"), flags);
    check(
        number("optional"),
        string("optional"),
        &["a changed from number to string"],
    );
    check(
        string("optional"),
        number("optional"),
        &["!a changed from string to number"],
    );
    check(
        string("computed"),
        number("computed"),
        &["a changed from string to number"],
    );
    let [list, set] = ["list", "set"].map(|kind| attribute(json!([kind, "string"]), "computed"));
    check(list, set, &["!a changed from list(string) to set(string)"]);
}

#[test]
fn syntax_nesting_and_limits() {
    let inner = || string("optional");
    let typed = || objects(json!({ "a": "string" }), "optional");
    let nested = json!({ "attributes": { "a": { "optional": true,
        "nested_type": { "nesting_mode": "list", "attributes": inner()["attributes"] } } } });
    check(
        list(inner()),
        typed(),
        &["a changed from a list of blocks to a list of objects"],
    );
    check(
        typed(),
        list(inner()),
        &["!a changed from a list of objects to a list of blocks"],
    );
    check(
        list(inner()),
        nested,
        &["!a changed from a list of blocks to a list of nested attributes"],
    );
    check(
        block("list", (0, 1), inner()),
        block("single", (0, 0), inner()),
        &["!a changed from a list of blocks to one block"],
    );
    check(
        list(inner()),
        block("list", (0, 1), inner()),
        &["!a changed from 0 or more items to 0 to 1 items"],
    );
    check(
        block("list", (0, 1), inner()),
        list(inner()),
        &["a changed from 0 to 1 items to 0 or more items"],
    );
    check(
        list(inner()),
        block("list", (1, 0), inner()),
        &["!a is now required"],
    );
}

#[test]
fn an_object_type_needs_its_new_key_only_where_it_is_written() {
    let pair = |flags| {
        (
            objects(json!({}), flags),
            objects(json!({ "b": "bool" }), flags),
        )
    };
    let (old, new) = pair("optional");
    check(
        old,
        new,
        &["!a.b was added, and an object written with `=` must name it"],
    );
    let (old, new) = pair("computed");
    check(old, new, &["a.b was added"]);
}

#[test]
fn one_change_is_one_finding() {
    let fields = || json!({ "a": "string" });
    check(
        list(list(string("required"))),
        list(json!({})),
        &["!a.a was removed"],
    );
    check(json!({}), list(string("required")), &["a was added"]);
    check(
        list(string("required")),
        objects(fields(), "computed"),
        &["!a is now read-only"],
    );
    check(
        string("optional"),
        list(string("required")),
        &["!a changed from string to a list of blocks"],
    );
    let lost = ["!a is no longer filled in when left unset"];
    check(
        objects(fields(), "optional computed"),
        objects(fields(), "optional"),
        &lost,
    );
    let mut deprecated = string("optional deprecated");
    deprecated["deprecated"] = true.into();
    check(
        list(string("optional")),
        list(deprecated),
        &["a is now deprecated"],
    );
}

#[test]
fn real_majors_show_what_their_guides_say() {
    let catalog = Catalog::embedded();
    let aws = |number| catalog.schema(&source("aws"), &version(number)).unwrap();
    let changes = diff(&aws("4.67.0"), &aws("5.100.0"));
    let breaking: Vec<_> = changes
        .iter()
        .filter(|it| it.breaking())
        .map(ToString::to_string)
        .collect();
    for known in [
        "resource aws_db_instance name was removed",
        "data aws_subnet_ids was removed",
        "resource aws_route instance_id is now read-only",
    ] {
        assert!(breaking.iter().any(|it| it == known), "{known}");
    }
    let state = ChangeKind::StateVersion { old: 1, new: 2 };
    assert!(
        changes
            .iter()
            .any(|it| it.kind == state
                && it.entry == Some((Kind::Resource, "aws_db_instance".into())))
    );
    let elsewhere = Catalog::embedded()
        .schema(&source("aws"), &version("6.46.0"))
        .unwrap();
    assert_eq!(diff(&aws("6.46.0"), &elsewhere), []);
}
