//! Go's compiler, the two versions of the SDK and Terraform as the judges.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use underpin_go_sdk::Options;
use underpin_testkit::{TERRAFORM_1_5, go, sealed, stdout_of};

use crate::options::with_block;
use crate::{Files, GO_MOD, cases, source, test_files, upgraded};

/// A folder with these files, which pass `go vet`.
fn vetted(files: &Files) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = dir.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    for arguments in [["mod", "tidy"], ["vet", "./..."]] {
        stdout_of(go(dir.path()).args(arguments));
    }
    dir
}

/// A provider that passes its own tests, with the settings that make Terraform run it.
fn built(files: &Files) -> TempDir {
    let dir = vetted(files);
    stdout_of(go(dir.path()).args(["build", "-o", "bin/terraform-provider-ledger"]));
    stdout_of(go(dir.path()).args(["test", "-c", "-o", "tests", "./ledger"]));
    let mut tests = sealed(dir.path().join("tests"));
    let passed = stdout_of(
        tests
            .arg("-test.v")
            .env("TF_ACC_TERRAFORM_PATH", TERRAFORM_1_5.binary()),
    );
    assert_eq!(passed.matches("--- PASS").count(), 2, "{passed}");
    let bin = dir.path().join("bin");
    let settings = format!(
        "provider_installation {{\n  dev_overrides {{\n    \"acme/ledger\" = {bin:?}\n  }}\n}}\n"
    );
    fs::write(dir.path().join("terraformrc"), settings).unwrap();
    dir
}

fn configure(root: &Path, quota: &str) {
    let code = format!(
        r#"terraform {{
  required_providers {{
    ledger = {{ source = "acme/ledger" }}
  }}
}}
provider "ledger" {{ folder = "accounts" }}
resource "ledger_account" "full" {{
  name = "größe"
  holder {{
    who   = "ana"
    share = 3
  }}
  quota {quota}{{
    unit   = "GB"
    most   = 5
    strict = true
  }}
}}
resource "ledger_account" "bare" {{ name = "b" }}
"#
    );
    fs::write(root.join("main.tf"), code).unwrap();
}

#[test]
#[ignore = "compiles both versions of the SDK, which takes two minutes of CPU"]
fn every_case_compiles_before_and_after() {
    let mut files: Files = [("go.mod".into(), GO_MOD.into())].into();
    let is_whole = |case: &cases::Case| !case.left.iter().any(|(_, what)| what.ends_with("broken"));
    for case in cases::all().into_iter().filter(is_whole) {
        files.insert(Path::new(&case.name).join("p.go"), source(&case.before));
    }
    vetted(&files);
    vetted(&upgraded(&files, &Options::default()).0);
}

#[test]
#[ignore = "compiles both versions of the SDK, which takes two minutes of CPU"]
fn a_state_of_version_1_plans_no_change_with_version_2() {
    let files = test_files("fixtures/ledger/before");
    let root = tempfile::tempdir().unwrap();
    let terraform = |provider: &TempDir, arguments: &[&str]| {
        let mut command = TERRAFORM_1_5.root(root.path(), &[]).command(arguments);
        stdout_of(command.env("TF_CLI_CONFIG_FILE", provider.path().join("terraformrc")))
    };
    configure(root.path(), "= ");
    terraform(&built(&files), &["apply", "-auto-approve"]);
    for (options, sign) in [
        (Options::default(), "= "),
        (with_block("ledger_account.quota"), ""),
    ] {
        configure(root.path(), sign);
        let plan = terraform(
            &built(&upgraded(&files, &options).0),
            &["plan", "-detailed-exitcode"],
        );
        assert!(plan.contains("No changes."), "{plan}");
    }
}
