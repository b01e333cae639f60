//! Time grows with the input, and no faster. CPU time is compared, since load hardly moves it.

use std::process::Command;

use underpin_testkit::Cost;

use super::{Folder, VERSIONS};

const SMALL: usize = 200;
const FACTOR: usize = 8;

const BUCKET: &str =
    "resource \"aws_s3_bucket\" \"b%\" {\n  bucket = \"b%\"\n  acl = \"private\"\n}\n";

fn repeated(text: &str, count: usize) -> String {
    let numbered = |number: usize| text.replace('%', &number.to_string());
    (0..count).map(numbered).collect()
}

/// `main` gives the root's code for a size, and may add other files.
#[track_caller]
fn is_linear(main: impl Fn(&Folder, usize) -> String) {
    let [small, large] = [SMALL, SMALL * FACTOR].map(|size| {
        let folder = Folder::new(&[("versions.tf", VERSIONS)]);
        folder.write("main.tf", main(&folder, size));
        let mut check = Command::new(env!("CARGO_BIN_EXE_underpin"));
        check.args(["check", "--to", "aws@6", "--deprecated"]);
        Cost::of(check.current_dir(folder.path("")), &[1]).cpu
    });
    assert!(large < small * 2 * FACTOR as u32, "{small:?}, {large:?}");
}

#[test]
fn in_variables_that_are_replaced_and_accepted() {
    let [small, large] = [2001, 2001 * 4].map(|size| {
        let accepted = repeated("accept \"var.a%\" {\n  reason = \"x\"\n}\n", size);
        let folder = Folder::new(&[
            ("old/main.tf", &repeated("variable \"a%\" {}\n", size)),
            ("new/main.tf", &repeated("variable \"b%\" {}\n", size)),
            ("ok.hcl", &format!("format = 1\n{accepted}")),
        ]);
        let mut diff = Command::new(env!("CARGO_BIN_EXE_underpin"));
        diff.args(["diff", "old", "new", "--accept", "ok.hcl"]);
        Cost::of(diff.current_dir(folder.path("")), &[1]).cpu
    });
    assert!(large < small * 8, "{small:?}, {large:?}");
}

#[test]
fn in_the_blocks_of_one_resource() {
    let rule = "  lifecycle_rule {\n    id = \"r%\"\n    enabled = true\n  }\n";
    is_linear(|_, size| {
        let rules = repeated(rule, size);
        format!("resource \"aws_s3_bucket\" \"b\" {{\n  bucket = \"b\"\n{rules}}}\n")
    });
}

#[test]
fn in_splits_beside_resources_of_the_new_type() {
    let acl =
        "resource \"aws_s3_bucket_acl\" \"a%\" {\n  bucket = \"a%\"\n  acl = \"private\"\n}\n";
    is_linear(|_, size| repeated(BUCKET, size) + &repeated(acl, size));
}

#[test]
fn in_modules_that_need_an_import() {
    is_linear(|folder, size| {
        for number in 0..size {
            folder.write(&format!("m{number}/main.tf"), repeated(BUCKET, 1));
        }
        repeated("module \"m%\" {\n  source = \"./m%\"\n}\n", size)
    });
}
