//! The checker finds each kind of fault, on real schemas.

use underpin_interface::Catalog;
use underpin_rules::check;

use crate::{file, pack_text};

/// The faults that mention `about`, of a pack from aws 4 to 5 that has only these rules.
fn faults(rules: &str, about: &str) -> Vec<String> {
    let text = pack_text(
        "4.67.0",
        "5.100.0",
        &rules.replace("{ ", "{;").replace(" }", ";}"),
    );
    let mut faults = check(&[vec![file(&text)]], &Catalog::embedded());
    faults.retain(|fault| fault.contains(about) || fault.starts_with("pack.hcl"));
    faults
}

#[track_caller]
fn assert_cases(holder: &str, about: &str, cases: &[(&str, Option<&str>)]) {
    for (rules, cause) in cases {
        let faults = faults(&format!("{holder} {{ {rules} }}"), about);
        match cause {
            Some(cause) => assert!(
                faults.iter().any(|it| it.contains(cause)),
                "{rules}: {faults:#?}"
            ),
            None => assert!(faults.is_empty(), "{rules}: {faults:#?}"),
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_removal_needs_a_rule_that_fits() {
    assert_cases(r#"resource "aws_db_instance""#, "aws_db_instance/name", &[
        (r#"move "name" { to = "db_name" }"#, None),
        (r#"manual "name" { why = "a"; next = "b" }"#, None),
        ("", Some("was removed, and no rule covers that")),
        (r#"note "name" { why = "a" }"#, Some("no rule covers")),
        (r#"manual "name" { on = "read"; why = "a"; next = "b" }"#, Some("no rule covers")),
        (r#"drop "name" { when = old == ""; why = "a" }"#, Some("needs `next`")),
        (r#"drop "names" { why = "a" }"#, Some("aws 4.67.0 has no such path")),
        (r#"move "name" { to = "title" }"#, Some("`title` does not exist in aws 5.100.0")),
        (r#"move "name" { to = "arn" }"#, Some("`arn` is read-only")),
        (r#"move "name" { to = "tags" }"#, Some("so it needs `value`")),
        (r#"move "name" { to = "db_name"; value = [old] }"#, Some("`value` is a list where string")),
        (r#"move "name" { to = "db_name"; value = self.title }"#, Some("has no `title`")),
        (r#"move "name" { to = "db_name"; back = self.name }"#, Some("has no `name`")),
        (r#"move "name" { to = "db_name"; when = 1 }"#, Some("`when` is a number")),
        (r#"move "name" { to = "db_name"; value = owner(old, "aws_vpc.no").id }"#, Some("does not exist")),
        (r#"move "name" { to = "db_name"; since = "6.1.0" }"#, Some("`since` must be")),
        (r#"move "name" { to = "timeouts"; value = {colour = old} }"#, Some("has `colour`")),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_extract_fills_its_resource_and_carries_every_path() {
    let extract = |inside: &str| format!(
        r#"extract "snapshot_copy" {{ deprecated = true; to = "aws_redshift_snapshot_copy"; import = self.id; {inside} }}"#
    );
    let set = "set = {cluster_identifier = self.id}";
    let moved = r#"move "grant_name" { to = "snapshot_copy_grant_name" }"#;
    assert_cases(r#"resource "aws_redshift_cluster""#, "cluster/snapshot_copy", &[
        (&extract(&format!("{set}; {moved}")), None),
        (&extract(moved), Some("`cluster_identifier` is now required")),
        (&extract(set), Some("`grant_name` was removed")),
        (&extract(r#"reads = ["arn"]"#), Some("`reads` names `arn`")),
        (&extract(r#"after = ["aws_vpc"]"#), Some("`after` names `aws_vpc`")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_removed_type_needs_a_rule_for_the_whole_of_it() {
    assert_cases(r#"data "aws_subnet_ids""#, "data.aws_subnet_ids", &[
        (r#"manual { why = "a"; next = "b" }"#, None),
        (r#"retype "aws_subnets" { drop "vpc_id" { why = "a" } }"#, None),
        (r#"retype "aws_subnets" {}"#, Some("`vpc_id` was removed")),
        (r#"retype "aws_nothing" {}"#, Some("has no type `aws_nothing`")),
        (r#"drop "vpc_id" { why = "a" }"#, Some("belongs inside a `retype`")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_deprecated_rule_must_hold_on_later_versions() {
    assert_cases(r#"resource "aws_instance""#, "aws_instance/cpu", &[
        (r#"move "cpu_core_count" { deprecated = true; to = "cpu_options.core_count" }"#, None),
        (r#"move "cpu_options.core_count" { deprecated = true; to = "cpu_core_count" }"#, Some("(on aws 6.")),
        (r#"safe "cpu_options" { why = "a" }"#, Some("the schemas agree")),
    ]);
}

#[test]
fn the_guide_names_only_what_is_real() {
    let entry = r#"entry "a" { rules = ["aws_vpc/arn"]; derived = ["aws_db_instance/name"] }"#;
    let expected = [
        r#"aws@5: entry "a": there is no rule `aws_vpc/arn`"#,
        r#"aws@5: entry "a": the schemas show no derived change at `aws_db_instance/name`"#,
    ];
    assert_eq!(faults(entry, "entry \"a\""), expected);
}
