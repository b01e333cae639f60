//! The real engine reads a JSON file and its translation alike.

use std::fs;

use serde_json::Value;
use underpin_testkit::{OPENTOFU, TERRAFORM, provider};

use super::{FIXTURE, replaced};
use crate::project::Sources;

/// The files as JSON, and in native syntax.
fn both_forms(sources: &Sources) -> [tempfile::TempDir; 2] {
    let [json, native] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (id, file) in sources.files() {
        let name = file.path.to_str().unwrap();
        let native_name = name.replace("test.json", "test.hcl").replace(".json", "");
        fs::write(json.path().join(name), sources.saved_text(id).unwrap()).unwrap();
        fs::write(native.path().join(native_name), &*file.text).unwrap();
    }
    [json, native]
}

fn assert_same_plans(sources: &Sources) -> String {
    let [json, native] = both_forms(sources).map(|dir| {
        let root = TERRAFORM.root(dir.path(), &[provider("aws", "4.67.0")]);
        root.init();
        let plan = root.plan();
        let declared = &plan["configuration"]["root_module"];
        let resources = declared["resources"].as_array().unwrap().iter();
        let wiring = resources.flat_map(|it| {
            [
                &it["depends_on"],
                &it["provider_config_key"],
                &it["provisioners"],
            ]
        });
        let results = [
            &plan["planned_values"],
            &plan["resource_changes"],
            &declared["variables"],
        ];
        wiring.chain(results).cloned().collect::<Value>()
    });
    assert_eq!(json, native);
    json.to_string()
}

#[test]
fn a_file_and_its_translation_plan_alike_before_and_after_edits() {
    let variables = r#"{"given": "${x}\n"}"#;
    let files = [("main.tf.json", FIXTURE), ("a.auto.tfvars.json", variables)];
    let mut sources = Sources::from_texts(&files).unwrap();
    assert!(assert_same_plans(&sources).contains("café"));

    let id = sources.find("main.tf.json".as_ref()).unwrap();
    let edits = [
        ("web-${var.given}", "web-${md5(var.given)}"),
        (
            "  egress = []\n",
            "  # underpin: a/b\n  description = <<-EOT\n  $${a} ${1}\n  EOT\n",
        ),
        (
            "resource \"terraform_data\"",
            "# underpin: c/d\nresource \"terraform_data\"",
        ),
        (
            "    sid = \"D\"\n  }\n",
            "sid = \"D\"\n}\ndynamic \"statement\" {\nfor_each = [1]\ncontent { sid = \"E\" }\n}\n",
        ),
        (
            "moved {",
            "resource \"terraform_data\" \"new\" {\ninput = [007, \"\\r${1}\", \"\\ufeff.\", \"$\\u0024${1}\", { (1 + 1) = -2 }]\n}\nmoved {",
        ),
    ];
    sources
        .replace(id, replaced(&sources.file(id).text, &edits))
        .unwrap();
    assert!(assert_same_plans(&sources).contains("terraform_data.new"));
}

#[test]
fn a_test_file_and_its_translation_pass_alike() {
    let module = r#"{
      "variable": {"n": {"type": "number", "validation": {"condition": "${var.n > 0}", "error_message": "Too low."}}},
      "output": {"twice": {"value": "${var.n * 2}"}}
    }"#;
    let test = r#"{
      "variables": {"n": "${1 + 1}"},
      "run": {
        "doubles": {
          "command": "plan",
          "plan_options": {"mode": "normal"},
          "assert": [{"condition": "${output.twice == 4}", "error_message": "No."}]
        },
        "refuses": {"command": "plan", "variables": {"n": 0}, "expect_failures": ["var.n"]}
      }
    }"#;
    let files = [("main.tf.json", module), ("a.tftest.json", test)];
    for dir in both_forms(&Sources::from_texts(&files).unwrap()) {
        for engine in [TERRAFORM, OPENTOFU] {
            let output = engine.root(dir.path(), &[]).run(&["test"]);
            assert!(output.contains("2 passed, 0 failed"), "{output}");
        }
    }
}
