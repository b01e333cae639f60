//! Where an upgrade starts, where it stops, and when it has to ask.

use expect_test::expect;

use super::{TO_6, check, files};
use crate::support::Run;

#[test]
fn the_lock_file_settles_an_open_constraint() {
    check(
        TO_6,
        r#"
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 3.0" }
              }
            }

            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            output "id" {
              value = aws_db_instance.a.id
            }
            --- .terraform.lock.hcl
            provider "registry.terraform.io/hashicorp/aws" {
              version = "5.31.0"
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 6.0" }
              }
            }

            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            output "id" {
              value = aws_db_instance.a.id
            }
        "#]],
    );
}

#[test]
fn the_code_settles_an_open_constraint() {
    check(
        TO_6,
        r#"
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 3.0" }
              }
            }

            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
              name           = "shop"
            }

            output "id" {
              value = aws_db_instance.a.id
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 6.0" }
              }
            }

            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
              db_name        = "shop"
            }

            output "id" {
              value = aws_db_instance.a.identifier
            }
        "#]],
    );
}

#[test]
fn a_marker_is_reported_until_it_is_deleted() {
    check(
        TO_6,
        r#"
            output "id" {
              # underpin: aws@5/aws_db_instance/id
              value = "db"
            }
        "#,
        expect![[r#"
            ! aws@5/aws_db_instance/id at `# underpin: aws@5/aws_db_instance/id` (valid)
        "#]],
    );
}

#[test]
fn a_minor_release_s_break_raises_the_floor() {
    check(
        TO_6,
        r#"
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 6.0" }
              }
            }

            resource "aws_s3_object" "a" {
              bucket = "a"
              key    = "b"
            }

            output "key" {
              value = aws_s3_object.a.id
            }
            --- .terraform.lock.hcl
            provider "registry.terraform.io/hashicorp/aws" {
              version = "6.0.0"
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 6.2" }
              }
            }

            resource "aws_s3_object" "a" {
              bucket = "a"
              key    = "b"
            }

            output "key" {
              value = aws_s3_object.a.key
            }
        "#]],
    );
}

fn error(run: Run, text: &str) -> String {
    let files = files(text)
        .into_iter()
        .map(|(path, text)| (path.into(), text));
    run.once(&files.collect()).unwrap_err().to_string()
}

const OPEN: &str = r#"
    resource "aws_db_instance" "a" {
      instance_class = "db.t3.micro"
    }

    output "id" {
      value = aws_db_instance.a.id
    }
"#;

#[test]
fn asks_where_the_start_changes_the_answer() {
    expect![[r#"
        . may be on aws 4.67.0 or 5.0.0, and that changes what becomes of main.tf
        Say which version it runs on today, with --from aws@VERSION, or run `terraform init` to get a lock file."#]].assert_eq(&error(TO_6, OPEN));
}

#[test]
fn refuses_what_it_does_not_know_and_going_back() {
    let to = |to| {
        error(
            Run {
                to,
                from: &["aws@5.100.0"],
                ..TO_6
            },
            OPEN,
        )
    };
    expect![[r#"
        unknown version hashicorp/aws@99
        The catalog has 1.60.0, 2.70.0, 3.0.0, 3.74.1, 4.0.0, 4.9.0, 4.67.0, 5.16.0, 5.100.0, 6.0.0, 6.46.0. Add it with `underpin catalog add PROVIDER_BINARY`.
        unknown provider hashicorp/awz
        Check its spelling. Add it with `underpin catalog add PROVIDER_BINARY`.
        . is on hashicorp/aws 5.100.0, which is past 4.67.0
        underpin does not go back to older versions."#]].assert_eq(&[to(&["aws@99"]), to(&["awz@6"]), to(&["aws@4"])].join("\n"));
}

#[test]
fn says_what_to_run_next() {
    let run = Run {
        from: &["aws@4.67.0"],
        ..TO_6
    };
    let cluster = "resource \"aws_ecs_cluster\" \"a\" {\n  name               = \"a\"\n  capacity_providers = [\"FARGATE\"]\n}\n";
    let upgraded = run.upgrade([("main.tf", cluster)]);
    expect![[r#"
        Run `terraform init -upgrade`, or `tofu init -upgrade`.
        Run `terraform plan`, and let it refresh: with `-refresh=false`, a renamed argument can force a replacement.
        Apply in every workspace, then delete underpin_once.tf. It needs Terraform or OpenTofu 1.7 or later."#]].assert_eq(&upgraded.roots[0].steps.join("\n"));
}

#[test]
fn an_open_start_inside_the_major_derives_nothing() {
    check(
        TO_6,
        r#"
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = ">= 6.0" }
              }
            }

            data "aws_route53_zone" "a" {
              name = "example.com"
            }

            output "zone" {
              value = jsonencode(data.aws_route53_zone.a)
            }
        "#,
        expect![[""]],
    );
}

#[test]
fn an_unconstrained_provider_that_needs_no_edit_gets_no_constraint() {
    let run = Run {
        to: &["random@3"],
        ..TO_6
    };
    let upgraded = run.upgrade([("main.tf", "resource \"random_pet\" \"a\" {}\n")]);
    assert_eq!(upgraded.files.len(), 1);
}

#[test]
fn a_barrier_stops_the_rewrite_and_not_the_report() {
    let run = Run {
        to: &["azurerm@4"],
        ..TO_6
    };
    let code = r#"
        terraform {
          required_providers {
            azurerm = { source = "hashicorp/azurerm", version = "~> 3.62" }
          }
        }

        resource "azurerm_dashboard" "a" {
          name                = "a"
          resource_group_name = "a"
          location            = "westeurope"
          dashboard_properties = "{}"
        }

        resource "azurerm_route_table" "a" {
          name                          = "a"
          resource_group_name           = "a"
          location                      = "westeurope"
          disable_bgp_route_propagation = true
        }
    "#;
    let state = r#"{"version": 4, "resources": [{"mode": "managed", "type": "azurerm_dashboard", "name": "a",
        "instances": [{"attributes": {"id": "/dashboards/a"}}]}]}"#;
    let run = Run {
        state: Some(state),
        ..run
    };
    let mut stopped = run.upgrade(files(code));
    let text =
        |files: &crate::support::Files, name: &str| files[std::path::Path::new(name)].clone();
    assert!(stopped.roots[0].barrier.is_some());
    assert!(text(&stopped.files, "underpin_once.tf").contains("id = \"/dashboards/a\""));
    let main = text(&stopped.files, "main.tf");
    assert!(
        main.contains("azurerm_portal_dashboard")
            && main.contains("~> 3.62")
            && main.contains("disable_bgp")
    );
    assert!(
        stopped
            .findings
            .iter()
            .any(|finding| finding.rule.ends_with("/disable_bgp_route_propagation"))
    );

    stopped
        .files
        .remove(std::path::Path::new("underpin_once.tf"));
    let crossed = run.upgrade(stopped.files);
    assert!(crossed.roots[0].barrier.is_none());
    let main = text(&crossed.files, "main.tf");
    assert!(main.contains("~> 4.") && main.contains("bgp_route_propagation_enabled = false"));
}
