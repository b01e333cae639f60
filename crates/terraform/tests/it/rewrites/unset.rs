//! Pins that keep what an unset argument meant, on the google packs.

use expect_test::expect;

use super::check;
use crate::support::Run;

const TO_4: Run = Run {
    to: &["google@4.84.0"],
    from: &["google@3.90.0"],
    ..super::TO_6
};

#[test]
fn a_value_for_new_objects_joins_any_ignore_changes() {
    check(
        TO_4,
        r#"
        resource "google_spanner_instance" "lines" {
          config       = "a"
          display_name = "a"
          lifecycle {
            ignore_changes = [
              labels, # set by hand
            ]
          }
        }
        resource "google_spanner_instance" "empty" {
          config       = "a"
          display_name = "a"
          lifecycle {
            ignore_changes = []
          }
        }
        resource "google_spanner_instance" "all" {
          config       = "a"
          display_name = "a"
          lifecycle {
            ignore_changes = all
          }
        }
        resource "google_spanner_instance" "other" {
          config       = "a"
          display_name = "a"
          num_nodes    = null
          lifecycle {
            prevent_destroy = true
          }
        }
        variable "nodes" { default = 3 }
        resource "google_spanner_instance" "stated" {
          config       = "a"
          display_name = "a"
          num_nodes    = var.nodes
        }
        resource "google_spanner_instance" "overridden" {
          config       = "a"
          display_name = "a"
        }
        --- override.tf
        resource "google_spanner_instance" "overridden" {
          lifecycle {
            ignore_changes = [labels]
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "google_spanner_instance" "lines" {
              config       = "a"
              display_name = "a"
              num_nodes    = 1
              lifecycle {
                ignore_changes = [
                  num_nodes,
                  labels, # set by hand
                ]
              }
            }
            resource "google_spanner_instance" "empty" {
              config       = "a"
              display_name = "a"
              num_nodes    = 1
              lifecycle {
                ignore_changes = [num_nodes]
              }
            }
            resource "google_spanner_instance" "all" {
              config       = "a"
              display_name = "a"
              num_nodes    = 1
              lifecycle {
                ignore_changes = all
              }
            }
            resource "google_spanner_instance" "other" {
              config       = "a"
              display_name = "a"
              num_nodes    = 1
              lifecycle {
                prevent_destroy = true
                ignore_changes  = [num_nodes]
              }
            }
            variable "nodes" { default = 3 }
            resource "google_spanner_instance" "stated" {
              config       = "a"
              display_name = "a"
              num_nodes    = var.nodes
            }
            # underpin: google@4/google_spanner_instance/num_nodes
            resource "google_spanner_instance" "overridden" {
              config       = "a"
              display_name = "a"
            }
            --- versions.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 6.46" }
                google = {
                  source  = "hashicorp/google"
                  version = "~> 4.0"
                }
              }
            }
            ! google@4/google_spanner_instance/num_nodes at `resource "google_spanner_instance" "overridden"` (valid)
        "#]],
    );
}

#[test]
fn a_setting_comes_only_from_the_resource_s_own_provider() {
    check(
        TO_4,
        r#"
        variable "project" {}
        variable "optional" { default = null }
        provider "google" {
          project = var.project
        }
        provider "google" {
          alias   = "other"
          project = "other"
        }
        provider "google" {
          alias   = "ambient"
          project = var.optional
        }
        module "child" { source = "./child" }
        --- grants.tf
        resource "google_project_iam_member" "plain" {
          role   = "a"
          member = "a"
        }
        resource "google_project_iam_member" "other" {
          provider = google.other
          role     = "a"
          member   = "a"
        }
        resource "google_project_iam_member" "ambient" {
          provider = google.ambient
          role     = "a"
          member   = "a"
        }
        --- child/main.tf
        resource "google_project_iam_member" "child" {
          role   = "a"
          member = "a"
        }
        "#,
        expect![[r#"
            --- grants.tf
            resource "google_project_iam_member" "plain" {
              role    = "a"
              member  = "a"
              project = var.project
            }
            resource "google_project_iam_member" "other" {
              provider = google.other
              role     = "a"
              member   = "a"
              project  = "other"
            }
            resource "google_project_iam_member" "ambient" {
              provider = google.ambient
              role     = "a"
              member   = "a"
            }
            --- versions.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 6.46" }
                google = {
                  source  = "hashicorp/google"
                  version = "~> 4.0"
                }
              }
            }
            ! google@4/google_project_iam_member/project at `resource "google_project_iam_member" "child"` (invalid)
            ! google@4/google_project_iam_member/project at `resource "google_project_iam_member" "ambient"` (invalid)
        "#]],
    );
}
