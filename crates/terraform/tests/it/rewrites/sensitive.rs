//! An attribute that becomes sensitive, on its way to a root's outputs.

use expect_test::expect;

use super::check;
use crate::support::Run;

#[test]
fn only_the_outputs_that_show_the_value_are_marked() {
    check(
        Run {
            to: &["google@5.42.0"],
            from: &["google@4.84.0"],
            ..Run::default()
        },
        r#"
        module "db" { source = "./db" }
        module "far" {
          source = "acme/far/google"
          cert   = module.db.cert
        }
        locals {
          both = { cert = module.db.cert, name = "a" }
        }
        resource "terraform_data" "copy" {
          for_each = local.both
          input    = module.db.cert
        }
        --- outputs.tf
        output "cert" { value = upper(module.db.cert) }
        output "copy" {
          value     = terraform_data.copy["name"].input
          sensitive = false # it is public
        }
        output "all" {
          value = module.db
        }
        output "marked" {
          value     = module.db.cert
          sensitive = true
        }
        output "name" { value = module.db.name }
        output "part" { value = local.both.name }
        output "far" { value = module.far.url }
        --- db/main.tf
        resource "google_sql_ssl_cert" "it" {
          common_name = "a"
          instance    = "a"
        }
        output "cert" { value = google_sql_ssl_cert.it.cert }
        output "name" { value = google_sql_ssl_cert.it.common_name }
        "#,
        expect![[r#"
            --- outputs.tf
            output "cert" {
              value     = upper(module.db.cert)
              sensitive = true
            }
            output "copy" {
              value     = terraform_data.copy["name"].input
              sensitive = true # it is public
            }
            output "all" {
              value     = module.db
              sensitive = true
            }
            output "marked" {
              value     = module.db.cert
              sensitive = true
            }
            output "name" { value = module.db.name }
            output "part" { value = local.both.name }
            output "far" { value = module.far.url }
            --- versions.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 6.46" }
                google = {
                  source  = "hashicorp/google"
                  version = "~> 5.42"
                }
              }
            }
            ! google@5/google_sql_ssl_cert/cert at `for_each` (valid)
            ! google@5/google_sql_ssl_cert/cert at `"part"` (valid)
            ! google@5/google_sql_ssl_cert/cert at `"far"` (valid)
        "#]],
    );
}
