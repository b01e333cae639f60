use serde_json::json;

use super::*;

#[test]
fn json_has_a_version_and_every_finding() {
    let folder = Folder::root(&format!("{DATABASE}{ROUTE}"));
    let report = folder
        .underpin("check --to aws@5 --format json")
        .exits(1)
        .json();
    assert_eq!(
        (&report["format_version"], &report["mode"]),
        (&json!(1), &json!("check"))
    );
    assert_eq!(
        report["roots"][0]["versions"][0]["provider"],
        "hashicorp/aws"
    );
    let findings = report["findings"].as_array().unwrap().iter();
    let findings: Vec<_> = findings
        .map(|it| json!([it["status"], it["rule"], it["location"]["line"]]))
        .collect();
    assert_eq!(
        json!(findings),
        json!([
            ["automatic", "aws@5/aws_db_instance/name", 3],
            ["automatic", "version", 5],
            ["manual", "aws@5/aws_route/instance_id", 9],
        ])
    );
}

#[test]
fn sarif_has_results_and_failures() {
    let folder = Folder::new(&[
        ("a b/main.tf", &format!("{ROUTE}{VERSIONS}")),
        ("bad/main.tf", "}"),
    ]);
    let log = folder
        .underpin("upgrade --to aws@5 --format sarif")
        .exits(2)
        .json();
    let run = &log["runs"][0];
    let [result] = &run["results"].as_array().unwrap()[..] else {
        panic!("{run:#}");
    };
    assert_eq!(result["level"], "error");
    assert_eq!(result["ruleId"], run["tool"]["driver"]["rules"][0]["id"]);
    assert_eq!(
        result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "a%20b/main.tf"
    );
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
}

#[test]
fn markdown_keeps_code_inside_its_fences() {
    let folder = Folder::root(&ROUTE.replace("var.nat", "var.nat # ``` <b>"));
    let run = folder
        .underpin("upgrade --to aws@5 --dry-run --format markdown")
        .exits(1);
    run.says(&[
        "### Needs a person",
        "`main.tf:5`",
        "````hcl\n",
        "``` <b>\n  ````\n",
        "```diff\n",
    ]);
}

#[test]
fn a_terminal_gets_no_control_character_from_the_code() {
    let folder = Folder::root(&ROUTE.replace("var.nat", "var.nat # \u{1b}]0;title\u{7}"));
    folder
        .underpin("check --to aws@5")
        .exits(1)
        .says(&["var.nat # \u{fffd}]0;title\u{fffd}"]);
}
