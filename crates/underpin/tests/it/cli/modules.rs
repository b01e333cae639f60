//! Module calls that need the disk, and `pack test`.

use std::fs;

use underpin_testkit::{OPENTOFU, TERRAFORM};

use super::{Folder, VERSIONS};

const OLD: &str = r#"variable "title" {}

resource "terraform_data" "this" {
  triggers_replace = var.title
}

output "title" {
  value = terraform_data.this.triggers_replace
}
"#;

const CALLER: &str = r#"module "site" {
  for_each = toset(["a", "b"])
  source   = "../site-v1"

  title = each.key
}

output "first" {
  value = try(module.site["a"].title, "none")
}
"#;

const PACK: &str = r#"pack {
  format = 1
  source = "site"
  from   = "1.0.0"
  to     = "2.0.0"
}

inputs {
  move "title" { to = "name" }
}

outputs {
  move "title" { to = "name" }
}

state {
  move "terraform_data.this" { to = "terraform_data.main" }
}
"#;

fn two_versions() -> Folder {
    let new = OLD.replace("title", "name").replace("this", "main");
    Folder::new(&[
        ("site-v1/main.tf", OLD),
        ("site-v2/main.tf", &new),
        ("app/main.tf", CALLER),
    ])
}

#[test]
fn the_pack_beside_a_module_carries_its_caller_across_with_no_change() {
    for engine in [TERRAFORM, OPENTOFU] {
        let folder = two_versions();
        folder.write("site-v2/.underpin/2/pack.hcl", PACK);
        let root = engine.root(&folder.path("app"), &[]);
        root.init();
        root.run(&["apply", "-auto-approve"]);

        folder.underpin("upgrade app --to site-v2").exits(0);
        assert_eq!(folder.read("site-v1/main.tf"), OLD);
        root.init();
        let plan = root.plan();
        let changes = plan["resource_changes"].as_array().unwrap();
        assert_eq!(changes.len(), 2);
        assert!(
            changes
                .iter()
                .all(|it| it["change"]["actions"][0] == "no-op"),
            "{changes:?}"
        );
        assert_eq!(plan["output_changes"]["first"]["after"], "a");
        folder
            .underpin("upgrade app --to site-v2")
            .exits(0)
            .says(&["Nothing to change"]);
    }
}

#[test]
fn with_no_pack_each_break_is_reported_and_none_is_guessed() {
    let folder = two_versions();
    folder
        .underpin("check app --from site-v1 --to site-v2")
        .exits(1)
        .says(&[
            "`terraform_data.this` is gone",
            "`terraform_data.main`",
            "`var.title` was removed",
            "`output.title` was removed",
        ]);
    folder.underpin("upgrade app --to site-v2").exits(1);
    let code = folder.read("app/main.tf");
    assert!(
        code.contains("title = each.key") && !code.contains("moved {"),
        "{code}"
    );
    folder
        .underpin("check app --to site-v2")
        .exits(1)
        .says(&["An earlier upgrade left this"]);
}

#[test]
fn a_module_that_was_replaced_in_place_needs_its_versions() {
    let folder = two_versions();
    folder.write("site-v2/.underpin/2/pack.hcl", PACK);
    folder.write("app/main.tf", CALLER.replace("v1", "v2"));
    folder.refuses(
        "upgrade app --to ./site-v2@2",
        &["--from ./site-v2@VERSION"],
    );
    folder
        .underpin("upgrade app --from ./site-v2@1 --to ./site-v2@2")
        .exits(0);
    assert!(folder.read("app/main.tf").contains("name = each.key"));
}

#[test]
fn a_broken_pack_beside_a_module_stops_the_upgrade() {
    let folder = two_versions();
    folder.write(
        "site-v2/.underpin/2/pack.hcl",
        PACK.replace("move \"terraform_data.this\"", "pin \"x\""),
    );
    folder.refuses(
        "upgrade app --to site-v2",
        &["pack.hcl:17", "not an operation of `state`"],
    );
}

/// A root that calls `acme/site/aws`, as `init` leaves it.
fn installed(version: &str, module: &str) -> Folder {
    let call = format!(
        "module \"site\" {{\n  source  = \"acme/site/aws\"\n  version = \"{version}\"\n  title   = \"a\"\n}}\n"
    );
    let folder = Folder::root(&call);
    let record = format!(
        r#"{{"Key": "site", "Source": "registry.terraform.io/acme/site/aws", "Version": "{version}", "Dir": ".terraform/modules/site"}}"#
    );
    folder.write(
        ".terraform/modules/modules.json",
        format!(r#"{{"Modules": [{{"Key": "", "Source": "", "Dir": "."}}, {record}]}}"#),
    );
    folder.write(".terraform/modules/site/main.tf", module);
    folder
}

#[test]
fn an_installed_module_that_excludes_the_provider_is_named() {
    let folder = installed("1.0.0", VERSIONS);
    folder
        .underpin("check --to aws@5")
        .exits(1)
        .says(&["module-version", "requires aws `~> 4.0`"]);
    folder.underpin("check --to aws@4").exits(0);
}

#[test]
fn an_installed_module_brings_its_own_pack() {
    let folder = installed("2.0.0", OLD);
    folder.write(
        ".terraform/modules/site/.underpin/2/pack.hcl",
        PACK.replace("\"site\"", "\"acme/site/aws\""),
    );
    folder
        .underpin("upgrade --from acme/site/aws@1 --to acme/site/aws@2")
        .exits(0);
    let code = folder.read("main.tf");
    assert!(
        code.contains("name    = \"a\"") && code.contains("module.site.terraform_data.main"),
        "{code}"
    );
}

#[test]
fn a_module_that_neither_a_call_nor_a_pack_names_is_refused() {
    let call =
        |source| format!("module \"a\" {{\n  source  = \"{source}\"\n  version = \"~> 4.0\"\n}}\n");
    let vpc = "terraform-aws-modules/vpc/aws";
    let folder = Folder::new(&[
        ("one/main.tf", &call(vpc)),
        ("two/main.tf", &call("acme/site/aws")),
    ]);
    for flag in ["--to", "--from"] {
        folder.refuses(
            &format!("upgrade --to {vpc}@5 {flag} terraform-aws-modules/vcp/aws@4"),
            &["unknown module terraform-aws-modules/vcp/aws", "spelling"],
        );
    }
    assert_eq!(folder.read("one/main.tf"), call(vpc));
    folder
        .underpin("check --to acme/site/aws@5")
        .exits(1)
        .says(&["No pack covers acme/site/aws 5"]);
    folder
        .underpin("check --to terraform-aws-modules/rds/aws@6")
        .exits(0);
}

#[test]
fn pack_test_finds_idle_rules_and_wrong_results() {
    let folder = two_versions();
    let (test, fixture) = (
        "pack test site-v2/.underpin/2",
        "site-v2/.underpin/2/fixtures/keys",
    );
    folder.write("site-v2/.underpin/2/pack.hcl", PACK);
    folder
        .underpin(test)
        .exits(1)
        .says(&["site@2/inputs/title fires in no fixture"]);
    folder.write(
        &format!("{fixture}/before/main.tf"),
        CALLER.replace("../site-v1", "../../../../.."),
    );
    folder.underpin(test).exits(1).says(&["no `after` folder"]);
    folder.underpin(&format!("{test} --update")).exits(0);
    folder
        .underpin(test)
        .exits(0)
        .says(&["site@2: rules: 3, fixtures: 1, faults: 0"]);
    let after = format!("{fixture}/after/main.tf");
    folder.write(&after, folder.read(&after).replace("none", "other"));
    folder
        .underpin(test)
        .exits(1)
        .says(&["does not give `after`", "-  value", "other"]);
    folder.refuses("pack test app", &["no .hcl file"]);
    folder.write(
        "pulumi/pack.hcl",
        include_str!("../../../../../packs/pulumi/aws/6/pack.hcl"),
    );
    folder.refuses("pack test pulumi", &["takes Terraform packs only"]);
}

#[test]
fn each_shipped_module_pack_passes_its_test() {
    let inside = |dir| {
        fs::read_dir(dir)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let packs: Vec<_> = inside(fs::canonicalize("../../packs/modules").unwrap())
        .flat_map(inside)
        .collect();
    assert!(!packs.is_empty());
    for pack in packs {
        let name = |path: &std::path::Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let id = format!("{}@{}:", name(pack.parent().unwrap()), name(&pack));
        Folder(underpin_testkit::copy_of(&pack))
            .underpin("pack test .")
            .exits(0)
            .says(&[&id]);
    }
}
