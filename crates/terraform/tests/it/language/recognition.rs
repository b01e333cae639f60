//! Which code is taken for 0.11, and bad input.

use super::{FROM_0_11, TO_1};
use crate::support::{Files, Run};

const NO_FLAG: Run = Run {
    to: &["aws@2"],
    ..TO_1
};
const HALF: &str = "output \"a\" {\n  value = \"${7 / 2}\"\n}\n";

fn main_tf(text: &str) -> Files {
    Files::from([("main.tf".into(), text.into())])
}

fn refusal(run: Run, text: &str) -> String {
    run.once(&main_tf(text)).expect_err(text).to_string()
}

#[test]
fn code_that_can_only_be_0_11_needs_no_flag() {
    for proof in [
        "locals = {\n  a = 1\n}\n",
        "locals {\n  a = 1, b = 2\n}\n",
        "terraform {\n  required_version = \"~> 0.11.7\"\n}\n",
        "provider \"aws\" {\n  version = \"1.60.0\"\n}\n",
        "resource \"aws_eip\" \"a\" {\n  tags {\n    a = 1\n  }\n}\n",
        "resource \"aws_eip\" \"1a\" {}\n",
    ] {
        let upgraded = NO_FLAG.upgrade(main_tf(&format!("{proof}{HALF}")));
        assert!(
            upgraded
                .files
                .values()
                .any(|text| text.contains("floor(7 / 2)")),
            "{proof}"
        );
    }
}

#[test]
fn code_that_may_be_either_is_not_guessed_at() {
    assert!(NO_FLAG.once(&main_tf(HALF)).unwrap().files.is_empty());
    assert!(refusal(TO_1, HALF).contains("--from terraform@VERSION"));
    let later = Run {
        from: &["terraform@0.12"],
        ..TO_1
    };
    assert!(later.once(&main_tf(HALF)).unwrap().files.is_empty());
}

#[test]
fn a_mistake_in_current_code_is_not_taken_for_0_11() {
    let comma = "locals {\n  a = true, b = true\n}\n";
    for current in [
        "terraform {\n  required_version = \">= 1.0\"\n}\n",
        "provider \"aws\" {\n  version = \"~> 5.0\"\n}\n",
    ] {
        assert!(refusal(TO_1, &format!("{current}{comma}")).contains("If this is Terraform 0.11"));
    }
    let files = Files::from([
        ("a.tf".into(), comma.into()),
        ("b.tf".into(), "locals {\n  b = local.a\n}\n".into()),
    ]);
    assert!(
        TO_1.once(&files)
            .unwrap_err()
            .to_string()
            .starts_with("a.tf")
    );
}

#[test]
fn wrong_engine_targets_are_refused() {
    let to = |to| Run { to, ..TO_1 };
    assert!(refusal(to(&["terraform@0.12"]), HALF).contains("cannot be a target"));
    assert!(refusal(to(&["terraform@1", "opentofu@1"]), HALF).contains("two engines"));
    let from = |from| Run { from, ..TO_1 };
    assert!(refusal(from(&["terraform@0.9"]), HALF).contains("cannot be a start"));
    assert!(refusal(from(&["terraform@0.13"]), "locals = {}\n").contains("only Terraform 0.11"));
}

#[test]
fn a_provider_that_only_0_11_can_start_moves_too() {
    let upgraded = TO_1.upgrade(main_tf(
        "provider \"aws\" {\n  version = \"~> 1.60\"\n  region  = \"us-east-1\"\n}\n",
    ));
    assert_eq!(upgraded.roots[0].moves[0].to.to_string(), "2.70.0");
}

#[test]
fn names_that_would_become_one_are_refused() {
    let both = "resource \"null_resource\" \"1a\" {}\nresource \"null_resource\" \"_1a\" {}\n";
    assert!(refusal(FROM_0_11, both).contains("declared twice"));
}

#[test]
fn a_long_chain_of_locals_takes_no_stack() {
    let chain: String = (0..5000)
        .map(|n| format!("  n{n} = \"${{local.n{}}}\"\n", n + 1))
        .collect();
    let upgrade = FROM_0_11.once(&main_tf(&format!(
        "locals {{\n{chain}  n5000 = true\n}}\noutput \"a\" {{\n  value = \"${{local.n0}}\"\n}}\n"
    )));
    assert!(
        upgrade
            .unwrap()
            .files
            .iter()
            .any(|file| file.after.contains("local.n0 ? \"1\" : \"0\""))
    );
}

#[test]
fn a_module_that_a_later_root_shares_is_not_changed_in_silence() {
    let call = "module \"half\" {\n  source = \"../half\"\n}\n";
    let files = Files::from([
        ("half/main.tf".into(), HALF.into()),
        (
            "new/main.tf".into(),
            format!("{call}locals {{\n  a = module.half.a\n}}\n"),
        ),
        ("old/main.tf".into(), format!("{call}locals = {{}}\n")),
    ]);
    let findings = TO_1.once(&files).unwrap().findings;
    assert!(
        findings
            .iter()
            .any(|it| it.rule == "shared-module" && it.problem.contains("new calls it"))
    );
}
