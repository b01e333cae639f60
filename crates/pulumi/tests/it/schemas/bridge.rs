//! Terraform providers, as Pulumi's bridge shows them.

use underpin_interface::{Provider, diff_providers};
use underpin_pulumi::bridge::{self, Lone, transform};

use super::*;

fn bridged(old: Value, new: Value, lone: &[Lone]) -> Comparison {
    let [old, new] = [old, new].map(|block| {
        let schemas = json!({"resource_schemas": {"acme_disk": {"block": block}}});
        let document = json!({"format_version": "1.0", "provider_schemas": {"x/acme": schemas}});
        let mut providers = Provider::from_json(document.to_string().as_bytes()).unwrap();
        providers.pop_first().unwrap().1
    });
    let differences = diff_providers(&old, &new);
    bridge::compare([&old, &new], &Vec::from_iter(&differences), lone).unwrap()
}

fn block(name: &str, mode: &str, most: u32, inner: Value) -> Value {
    json!({"block_types": {name: {"nesting_mode": mode, "max_items": most, "block": inner}}})
}

fn attributes(names: &[&str], ty: Value) -> Value {
    let one = |name: &&str| (name.to_string(), json!({"type": ty, "optional": true}));
    json!({"attributes": Value::from_iter(names.iter().map(one))})
}

#[test]
fn a_lifted_limit_breaks_pulumi_alone() {
    let side = |most| {
        block(
            "backup",
            "list",
            1,
            block("copy_policy", "set", most, json!({})),
        )
    };
    let found = bridged(side(1), side(0), &[]);
    assert_eq!(
        outline(&found.changes),
        ["acme_disk.backup.copyPolicy nesting all state"]
    );
    let summary = found.changes[0].summary();
    assert!(
        summary.starts_with("is now `copyPolicies`")
            && summary.contains("no Terraform code breaks")
    );
    let draft = transform::draft(&found.derived.rules, &["acme_disk"].into());
    assert!(
        draft.contains(r#"carry(state, toList, "copyPolicies", "backup", "copyPolicy")"#),
        "{draft}"
    );
}

#[test]
fn what_the_bridge_flattens_breaks_terraform_alone() {
    let side = |mode, most| block("backup", mode, most, json!({}));
    assert!(
        bridged(side("list", 1), side("single", 0), &[])
            .changes
            .is_empty()
    );
    assert!(
        bridged(side("list", 0), side("set", 3), &[])
            .changes
            .is_empty()
    );
    let strings = |name| attributes(&[name], json!(["list", "string"]));
    assert!(
        bridged(strings("zone"), strings("zones"), &[])
            .changes
            .is_empty()
    );
}

#[test]
fn a_limit_that_only_the_provider_knows() {
    let lone = |name: &str, sides| [("acme_disk".into(), vec![name.into()], sides)];
    let same = || attributes(&["subnet_ids"], json!(["list", "string"]));
    let found = bridged(same(), same(), &lone("subnet_ids", [true, false]));
    assert_eq!(
        outline(&found.changes),
        ["acme_disk.subnetIds nesting all state"]
    );
    let side = |most| block("backup", "list", most, json!({}));
    assert!(
        bridged(side(1), side(0), &lone("backup", [false, true]))
            .changes
            .is_empty()
    );
}

#[test]
fn a_new_argument_can_take_the_plural_from_an_old_one() {
    let old = attributes(&["rule"], json!(["list", "string"]));
    let mut new = old.clone();
    new["attributes"]["rules"] = json!({"type": "bool", "optional": true});
    let found = outline(&bridged(old, new, &[]).changes);
    assert_eq!(
        found,
        ["acme_disk.rule added", "acme_disk.rules type all state"]
    );
}

#[test]
fn names_are_the_bridge_s() {
    let names = [
        ("_private_key", "_privateKeys"),
        ("access_key", "accessKeys"),
        ("alias", "aliases"),
        ("ebs_index", "ebsIndices"),
        ("ingress", "ingresses"),
        ("ipv6_cidr_64", "ipv6Cidr64s"),
        ("metadata", "metadatas"),
        ("security_policy", "securityPolicies"),
        ("social_media", "socialMedia"),
        ("status", "statuses"),
        ("subnet_ids", "subnetIds"),
    ];
    for (terraform, pulumi) in names {
        let found = bridged(
            json!({}),
            attributes(&[terraform], json!(["set", "string"])),
            &[],
        );
        assert_eq!(found.changes[0].path, format!(".{pulumi}"));
    }
}
