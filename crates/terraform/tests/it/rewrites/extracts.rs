//! A setting becomes a resource with its parent's keys, and every root imports it.

use expect_test::expect;

use super::{DEPRECATED, FROM_4, check};
use crate::support::Run;

#[test]
fn keys_follow_the_parent_and_are_never_renumbered() {
    check(
        DEPRECATED,
        r#"
            variable "names" {
              type = list(string)
            }

            variable "buckets" {
              type = map(object({ acl = string }))
            }

            resource "aws_s3_bucket" "counted" {
              count  = length(var.names)
              bucket = var.names[count.index]

              dynamic "versioning" {
                for_each = count.index > 0 ? [true] : []

                content {
                  enabled = versioning.value
                }
              }
            }

            resource "aws_s3_bucket" "keyed" {
              for_each = var.buckets
              bucket   = each.key
              acl      = each.value.acl
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "names" {
              type = list(string)
            }

            variable "buckets" {
              type = map(object({ acl = string }))
            }

            resource "aws_s3_bucket" "counted" {
              count  = length(var.names)
              bucket = var.names[count.index]
            }

            resource "aws_s3_bucket_versioning" "counted" {
              for_each = { for index in range(length(var.names)) : index => index if index > 0 }

              bucket = aws_s3_bucket.counted[each.value].id

              versioning_configuration {
                status = "Enabled"
              }
            }

            resource "aws_s3_bucket" "keyed" {
              for_each = var.buckets
              bucket   = each.key
            }

            resource "aws_s3_bucket_acl" "keyed" {
              for_each = { for key, value in var.buckets : key => value if value.acl != null }

              bucket = aws_s3_bucket.keyed[each.key].id
              acl    = each.value.acl
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              for_each = [for value1 in range(length(var.names)) : { value1 = value1, id = var.names[value1] } if value1 > 0]

              to = aws_s3_bucket_versioning.counted[tostring(each.value.value1)]
              id = each.value.id
            }

            import {
              for_each = [for key1, value1 in var.buckets : { key1 = key1, id = "${key1},${value1.acl}" } if value1.acl != null]

              to = aws_s3_bucket_acl.keyed[each.value.key1]
              id = each.value.id
            }
        "#]],
    );
}

#[test]
fn imports_reach_through_repeated_calls() {
    check(
        DEPRECATED,
        r#"
            variable "teams" {
              type = set(string)
            }

            module "team" {
              source   = "./team"
              for_each = var.teams
              name     = each.key
            }
            --- team/main.tf
            variable "name" {}

            module "bucket" {
              source = "../bucket"
              count  = var.name == "ops" ? 2 : 1
              name   = "${var.name}-${count.index}"
            }
            --- bucket/main.tf
            variable "name" {}

            locals {
              name = lower(var.name)
            }

            resource "aws_s3_bucket" "this" {
              bucket        = local.name
              request_payer = "Requester"
            }
        "#,
        expect![[r#"
            --- bucket/main.tf
            variable "name" {}

            locals {
              name = lower(var.name)
            }

            resource "aws_s3_bucket" "this" {
              bucket = local.name
            }

            resource "aws_s3_bucket_request_payment_configuration" "this" {
              bucket = aws_s3_bucket.this.id
              payer  = "Requester"
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              for_each = flatten([for key1, value1 in var.teams : [for value2 in range(key1 == "ops" ? 2 : 1) : {
                key1   = key1
                value2 = value2
                id     = lower("${key1}-${value2}")
              }]])

              to = module.team[each.value.key1].module.bucket[each.value.value2].aws_s3_bucket_request_payment_configuration.this
              id = each.value.id
            }
        "#]],
    );
}

#[test]
fn a_generated_name_in_a_root_is_read_from_the_parent() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"
              acl           = "private"

              lifecycle {
                ignore_changes = all
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"

              lifecycle {
                ignore_changes = all
              }
            }

            resource "aws_s3_bucket_acl" "a" {
              bucket = aws_s3_bucket.a.id
              acl    = "private"

              lifecycle {
                ignore_changes = all
              }
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = aws_s3_bucket_acl.a
              id = "${aws_s3_bucket.a.bucket},private"
            }
        "#]],
    );
}

#[test]
fn a_generated_name_in_a_module_needs_the_state() {
    check(
        DEPRECATED,
        r#"
            module "bucket" {
              source = "./bucket"
            }
            --- bucket/main.tf
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"
              request_payer = "Requester"
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/request_payer at `request_payer` (valid)
        "#]],
    );
}

#[test]
fn the_state_gives_the_id_and_nothing_else() {
    check(
        Run {
            state: Some(STATE),
            ..DEPRECATED
        },
        r#"
            module "bucket" {
              source = "./bucket"
            }
            --- bucket/main.tf
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"
              request_payer = "Requester"
            }
        "#,
        expect![[r#"
            --- bucket/main.tf
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"
            }

            resource "aws_s3_bucket_request_payment_configuration" "a" {
              bucket = aws_s3_bucket.a.id
              payer  = "Requester"
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = module.bucket.aws_s3_bucket_request_payment_configuration.a
              id = "shop-$${1}"
            }
        "#]],
    );
}

#[test]
fn a_secret_never_enters_an_import() {
    check(
        DEPRECATED,
        r#"
            variable "key" {
              sensitive = true
            }

            resource "aws_s3_bucket_object" "a" {
              bucket = "shop"
              key    = var.key
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket_object at `"aws_s3_bucket_object"` (valid)
        "#]],
    );
}

#[test]
fn a_test_that_only_an_apply_answers_stays_inline() {
    check(
        DEPRECATED,
        r#"
            resource "aws_kms_key" "a" {}

            resource "aws_s3_bucket" "a" {
              bucket = "a"

              dynamic "logging" {
                for_each = aws_kms_key.a.arn != "" ? [1] : []

                content {
                  target_bucket = "logs"
                }
              }
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/logging at `"logging"` (valid)
        "#]],
    );
}

#[test]
fn a_setting_that_has_its_resource_already_stays() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket" "a" {
              bucket = "a"
              acl    = "private"
            }

            resource "aws_s3_bucket_acl" "other" {
              bucket = aws_s3_bucket.a.id
              acl    = "public-read"
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/acl at `acl` (valid)
        "#]],
    );
}

#[test]
fn a_block_is_split_whole_or_not_at_all() {
    check(
        DEPRECATED,
        r#"
            variable "tags" {}

            resource "aws_s3_bucket" "a" {
              bucket = "a"

              lifecycle_rule {
                id      = "fine"
                enabled = true
              }

              lifecycle_rule {
                id      = "undecided"
                enabled = true
                tags    = var.tags
              }
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/lifecycle_rule at `lifecycle_rule` (valid)
        "#]],
    );
}

#[test]
fn a_retype_renames_every_reference() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket_object" "a" {
              count  = 2
              bucket = "shop"
              key    = "page-${count.index}"
            }

            resource "terraform_data" "b" {
              input      = aws_s3_bucket_object.a[*].etag
              depends_on = [aws_s3_bucket_object.a]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_s3_object" "a" {
              count  = 2
              bucket = "shop"
              key    = "page-${count.index}"
            }

            resource "terraform_data" "b" {
              input      = aws_s3_object.a[*].etag
              depends_on = [aws_s3_object.a]
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            removed {
              from = aws_s3_bucket_object.a

              lifecycle {
                destroy = false
              }
            }

            import {
              to = aws_s3_object.a[0]
              id = "shop/page-0"
            }

            import {
              to = aws_s3_object.a[1]
              id = "shop/page-1"
            }
        "#]],
    );
}

#[test]
fn an_old_engine_gets_commands() {
    check(
        FROM_4,
        r#"
            terraform {
              required_version = "~> 1.3.0"
            }

            resource "aws_ecs_cluster" "a" {
              name               = "it's"
              capacity_providers = ["FARGATE"]
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_version = "~> 1.3.0"
            }

            resource "aws_ecs_cluster" "a" {
              name = "it's"
            }

            resource "aws_ecs_cluster_capacity_providers" "a" {
              cluster_name       = aws_ecs_cluster.a.name
              capacity_providers = ["FARGATE"]
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            # terraform import 'aws_ecs_cluster_capacity_providers.a' 'it'\''s'
        "#]],
    );
}

#[test]
fn a_template_becomes_a_local_value() {
    check(
        Run {
            to: &["template@2"],
            ..DEPRECATED
        },
        r#"
            variable "port" {
              type = number
            }

            data "template_file" "boot" {
              count    = 2
              template = file("${path.module}/boot.sh") # runs once

              vars = {
                name = "web-${count.index}"
                port = var.port
              }
            }

            data "template_file" "inline" {
              template = "$${a}"
              vars     = { a = 1 }
            }

            output "scripts" {
              value = [data.template_file.boot[0].rendered, data.template_file.boot.*.rendered]
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "port" {
              type = number
            }

            # runs once
            locals {
              boot_rendered = [for index in range(2) : templatefile("${path.module}/boot.sh", { name = "web-${index}", port = tostring(var.port) })]
            }

            data "template_file" "inline" {
              template = "$${a}"
              vars     = { a = 1 }
            }

            output "scripts" {
              value = [local.boot_rendered[0], local.boot_rendered]
            }
            ! template@2/data.template_file/rendered at `"template_file"` (valid)
        "#]],
    );
}

const STATE: &str = r#"{"version": 4, "resources": [{
  "module": "module.bucket", "mode": "managed", "type": "aws_s3_bucket", "name": "a",
  "provider": "provider[\"registry.terraform.io/hashicorp/aws\"]",
  "instances": [{"attributes": {"id": "shop-${1}", "bucket": "shop-${1}", "policy": "a secret"}}]
}]}"#;

#[test]
fn an_import_may_not_set_off_a_replacement() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket_object" "a" {
              bucket = "shop"
              key    = "page"
            }

            resource "terraform_data" "b" {
              lifecycle {
                replace_triggered_by = [aws_s3_bucket_object.a]
              }
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket_object at `"aws_s3_bucket_object"` (valid)
        "#]],
    );
}

#[test]
fn a_resource_in_a_region_of_its_own_stays() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket" "a" {
              bucket = "a"
              region = "eu-north-1"
              acl    = "private"
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/acl at `acl` (valid)
        "#]],
    );
}

#[test]
fn no_part_leaves_a_block_that_cannot_be_split() {
    check(
        DEPRECATED,
        r#"
            module "bucket" {
              source = "./bucket"
            }
            --- bucket/main.tf
            resource "aws_s3_bucket" "a" {
              bucket_prefix = "shop-"

              object_lock_configuration {
                object_lock_enabled = "Enabled"

                rule {
                  default_retention {
                    mode = "COMPLIANCE"
                    days = 1
                  }
                }
              }
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/object_lock_configuration.rule at `rule` (valid)
        "#]],
    );
}
