//! `diff`, through the binary.

mod modules;
mod providers;
mod registry;

use super::{Folder, Run};

const OLD: &str = r#"terraform {
  required_version = ">= 1.0"
}

variable "template" { default = null }
variable "size" { default = 1 }
variable "policies" { default = {} }

resource "terraform_data" "this" {
  input = [var.template, var.size, [for policy in var.policies : policy.step.by]]
}

output "group_id" { value = terraform_data.this.id }
"#;

const NEW: &str = r#"terraform {
  required_version = ">= 1.4"
}

variable "template_id" { default = null }
variable "size" { default = 2 }
variable "policies" { default = {} }

resource "terraform_data" "main" {
  input = [var.template_id, var.size, [for policy in var.policies : policy.step[*].by]]
}
"#;

const BREAKS: [&str; 6] = [
    "versions required_version",
    "type var.policies.step",
    "default var.size",
    "removed var.template",
    "removed output.group_id",
    "destroyed terraform_data.this",
];

fn releases() -> Folder {
    Folder::new(&[("old/main.tf", OLD), ("new/main.tf", NEW)])
}

/// Each as `KIND PATH`.
fn changes(run: &Run, breaking: bool) -> Vec<String> {
    let report = run.json();
    let all = report["changes"].as_array().unwrap().iter();
    let line = |it: &serde_json::Value| {
        ["kind", "path"]
            .map(|key| it[key].as_str().unwrap())
            .join(" ")
    };
    all.filter(|it| it["breaking"] == breaking)
        .map(line)
        .collect()
}

/// The binary, with no network in reach.
fn sealed(folder: &Folder, arguments: &[&str]) -> Run {
    let mut command = underpin_testkit::sealed(env!("CARGO_BIN_EXE_underpin"));
    command.args(arguments).current_dir(folder.path("."));
    command.output().unwrap().into()
}
