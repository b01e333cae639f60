//! Terraform 0.11.14 makes a state, and the printed steps take it to a current engine.

use std::fs;

use serde_json::Value;
use underpin_testkit::{Engine, OPENTOFU, TERRAFORM, TERRAFORM_0_11, provider, validate};

use super::{FROM_0_11, write};
use crate::support::{Files, Run};

const ROOT: &str = r#"provider "null" {
  version = "2.1.2"
}

provider "null" {
  alias = "2nd"
}

variable "on" {
  default = true
}

resource "null_resource" "1st" {
  count    = "${var.on}"
  provider = "null.2nd"

  triggers {
    half = "${7 / 2}"
    on   = "${var.on}"
    off  = false

    script = <<-END
    echo %{a} $$ ${var.on}

      done
    END

    tail = <<END
    a
    END
  }
}

module "3rd" {
  source = "./child"
  ids    = ["${null_resource.1st.*.id}"]
}
"#;

const CHILD: &str = r#"variable "ids" {
  type = "list"
}

resource "null_resource" "4th" {
  count    = 2
  triggers = "${map("ids", join(",", var.ids), "index", count.index / 2)}"
}
"#;

fn carry_over(engine: Engine, target: &str, ending: &str) {
    let text = |text: &str| text.replace('\n', ending);
    let before = Files::from([
        ("main.tf".into(), text(ROOT)),
        ("child/main.tf".into(), text(CHILD)),
    ]);
    let (dir, providers) = (tempfile::tempdir().unwrap(), [provider("null", "2.1.2")]);
    write(dir.path(), &before);
    let (old, new) = (
        TERRAFORM_0_11.root(dir.path(), &providers),
        engine.root(dir.path(), &providers),
    );
    old.init();
    old.run(&["apply", "-auto-approve"]);

    let upgraded = Run {
        to: &[target],
        from: &[],
        ..FROM_0_11
    }
    .upgrade(before.clone());
    let mut is_written = false;
    for step in &upgraded.roots[0].steps {
        let command = step
            .split('`')
            .rfind(|part| part.starts_with("terraform ") || part.starts_with("tofu "));
        let Some(command) = command else {
            continue;
        };
        let arguments: Vec<&str> = command.split(' ').skip(1).collect();
        if step.starts_with("With Terraform 0.11.14") {
            assert!(!is_written, "0.11 comes first");
            if step.contains("alias `2nd` to `_2nd`") {
                fs::write(
                    dir.path().join("main.tf"),
                    text(ROOT).replace("2nd", "_2nd"),
                )
                .unwrap();
            }
            old.run(&arguments);
        } else {
            write(dir.path(), &upgraded.files);
            is_written = true;
            if step.contains("may then fail") {
                new.command(&arguments).output().unwrap();
            } else {
                new.run(&arguments);
            }
        }
    }
    let plan = new.plan();
    let actions: Vec<&Value> = plan["resource_changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["change"]["actions"][0])
        .collect();
    assert_eq!(actions, ["no-op"; 3], "{}", plan["resource_changes"]);
}

#[test]
fn terraform_plans_no_change_after_the_steps() {
    carry_over(TERRAFORM, "terraform@1", "\n");
}

#[test]
fn opentofu_plans_no_change_after_the_steps_with_crlf() {
    carry_over(OPENTOFU, "opentofu@1", "\r\n");
}

#[test]
fn the_example_is_valid_on_the_newest_provider() {
    let files = [
        (
            "main.tf",
            include_str!("../../../../../examples/terraform-0.11/main.tf"),
        ),
        (
            "modules/workers/main.tf",
            include_str!("../../../../../examples/terraform-0.11/modules/workers/main.tf"),
        ),
    ];
    let upgraded = Run {
        to: &[],
        from: &[],
        ..FROM_0_11
    }
    .upgrade(files);
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), &upgraded.files);
    let diagnostics = validate(dir.path(), TERRAFORM, &[provider("aws", "6.46.0")]);
    assert!(
        !diagnostics.iter().any(|it| it.is_error()),
        "{diagnostics:?}"
    );
}
