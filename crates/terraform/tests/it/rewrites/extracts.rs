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
              for_each = [for value1 in range(length(var.names)) : { key1 = tostring(value1), id = var.names[value1] } if value1 > 0]

              to = aws_s3_bucket_versioning.counted[each.value.key1]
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
                key1 = key1
                key2 = value2
                id   = lower("${key1}-${value2}")
              }]])

              to = module.team[each.value.key1].module.bucket[each.value.key2].aws_s3_bucket_request_payment_configuration.this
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
              id = "${aws_s3_bucket.a.bucket},${aws_s3_bucket.a.acl}"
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
                for_each = aws_kms_key.a.policy != "" ? [1] : []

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

#[test]
fn a_read_that_must_move_follows_an_optional_resource() {
    check(
        FROM_4,
        r#"
            variable "stage" {
              type = string
            }

            resource "aws_api_gateway_deployment" "a" {
              rest_api_id = "abc"
              stage_name  = var.stage
            }

            output "url" {
              value = aws_api_gateway_deployment.a.invoke_url
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "stage" {
              type = string
            }

            resource "aws_api_gateway_deployment" "a" {
              rest_api_id = "abc"
            }

            resource "aws_api_gateway_stage" "a" {
              count = var.stage != null && var.stage != "" ? 1 : 0

              rest_api_id   = aws_api_gateway_deployment.a.rest_api_id
              deployment_id = aws_api_gateway_deployment.a.id
              stage_name    = var.stage
            }

            output "url" {
              value = aws_api_gateway_stage.a[0].invoke_url
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              for_each = toset(var.stage != null && var.stage != "" ? ["once"] : [])

              to = aws_api_gateway_stage.a[0]
              id = "abc/${var.stage}"
            }
        "#]],
    );
}

/// The engines differ on what an import's `for_each` may be, and only a plan tells.
#[test]
fn both_engines_plan_each_form_of_an_import_s_for_each() {
    let variables = "variable \"on\" { default = true }\nvariable \"n\" { default = 2 }\nvariable \"names\" { default = { a = 1 } }\n";
    let repeats = [
        "count = var.on ? 1 : 0",
        "count = var.n",
        "count = var.on ? var.n : 0",
        "for_each = var.names",
    ];
    let mut code = variables.to_owned();
    for (number, repeat) in repeats.iter().enumerate() {
        code += &format!(
            "resource \"aws_s3_bucket\" \"n{number}\" {{\n  {repeat}\n  bucket = \"a\"\n  acl = \"private\"\n}}\n"
        );
    }
    let upgraded = DEPRECATED.upgrade([("main.tf", &*code), ("versions.tf", super::ON_6)]);
    let once = &upgraded.files[std::path::Path::new("underpin_once.tf")];
    let document = underpin_hcl::parse(once).unwrap();
    let mut code = variables.to_owned();
    for (number, import) in document.body.blocks("import").enumerate() {
        let form = import
            .body
            .attribute("for_each")
            .unwrap()
            .value
            .span
            .text(once);
        code += &format!(
            "resource \"terraform_data\" \"n{number}\" {{\n for_each = {{ for key, _ in {form} : \"k${{key}}\" => 1 }}\n}}\n"
        );
        code += &format!(
            "import {{\n for_each = {form}\n to = terraform_data.n{number}[\"k${{each.key}}\"]\n id = \"a\"\n}}\n"
        );
    }
    for engine in [underpin_testkit::TERRAFORM, underpin_testkit::OPENTOFU] {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join("main.tf"), &code).unwrap();
        let plan = engine.root(dir.path(), &[]).plan();
        let changes = plan["resource_changes"].as_array().unwrap();
        assert_eq!(
            changes
                .iter()
                .filter(|change| change["change"]["importing"].is_object())
                .count(),
            6
        );
    }
}

#[test]
fn a_data_source_that_waits_cannot_decide_a_count() {
    check(
        DEPRECATED,
        r#"
            resource "aws_kms_key" "a" {}

            data "aws_iam_policy_document" "a" {
              statement {
                principals {
                  type        = "AWS"
                  identifiers = [aws_kms_key.a.arn]
                }
              }
            }

            resource "aws_s3_bucket" "always" {
              bucket = "always"
              policy = data.aws_iam_policy_document.a.json
            }

            resource "aws_s3_bucket" "maybe" {
              bucket = "maybe"
              policy = trimspace(data.aws_iam_policy_document.a.json)
            }

            resource "terraform_data" "after" {
              depends_on = [aws_s3_bucket.always]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_kms_key" "a" {}

            data "aws_iam_policy_document" "a" {
              statement {
                principals {
                  type        = "AWS"
                  identifiers = [aws_kms_key.a.arn]
                }
              }
            }

            resource "aws_s3_bucket" "always" {
              bucket = "always"
            }

            resource "aws_s3_bucket_policy" "always" {
              bucket = aws_s3_bucket.always.id
              policy = data.aws_iam_policy_document.a.json
            }

            resource "aws_s3_bucket" "maybe" {
              bucket = "maybe"
              policy = trimspace(data.aws_iam_policy_document.a.json)
            }

            resource "terraform_data" "after" {
              depends_on = [aws_s3_bucket.always, aws_s3_bucket_policy.always]
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = aws_s3_bucket_policy.always
              id = "always"
            }
            ! aws@4/aws_s3_bucket/policy at `policy` (valid)
        "#]],
    );
}

#[test]
fn an_id_is_not_taken_from_code_that_may_not_say_it() {
    check(
        DEPRECATED,
        r#"
            variable "name" {
              default = null
            }

            resource "aws_s3_bucket" "unset" {
              bucket        = var.name
              request_payer = "Requester"
            }

            resource "aws_s3_bucket" "impure" {
              bucket        = "shop-${uuid()}"
              request_payer = "Requester"
            }

            resource "aws_s3_bucket" "ignored" {
              bucket        = "renamed-since"
              request_payer = "Requester"

              lifecycle {
                ignore_changes = [bucket]
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "name" {
              default = null
            }

            resource "aws_s3_bucket" "unset" {
              bucket = var.name
            }

            resource "aws_s3_bucket_request_payment_configuration" "unset" {
              bucket = aws_s3_bucket.unset.id
              payer  = "Requester"
            }

            resource "aws_s3_bucket" "impure" {
              bucket = "shop-${uuid()}"
            }

            resource "aws_s3_bucket_request_payment_configuration" "impure" {
              bucket = aws_s3_bucket.impure.id
              payer  = "Requester"
            }

            resource "aws_s3_bucket" "ignored" {
              bucket = "renamed-since"

              lifecycle {
                ignore_changes = [bucket]
              }
            }

            resource "aws_s3_bucket_request_payment_configuration" "ignored" {
              bucket = aws_s3_bucket.ignored.id
              payer  = "Requester"
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = aws_s3_bucket_request_payment_configuration.ignored
              id = aws_s3_bucket.ignored.bucket
            }

            import {
              to = aws_s3_bucket_request_payment_configuration.impure
              id = aws_s3_bucket.impure.bucket
            }

            import {
              to = aws_s3_bucket_request_payment_configuration.unset
              id = aws_s3_bucket.unset.bucket
            }
        "#]],
    );
}

#[test]
fn imports_see_an_input_as_its_type_leaves_it() {
    check(
        FROM_4,
        r#"
            module "a" {
              source   = "./a"
              clusters = { web = 5, discarded = 6 }
            }
            --- a/main.tf
            variable "clusters" {
              type = object({ web = string })
            }

            resource "aws_ecs_cluster" "a" {
              for_each           = var.clusters
              name               = "${each.key}-${each.value}"
              capacity_providers = ["FARGATE"]
            }
        "#,
        expect![[r#"
            --- a/main.tf
            variable "clusters" {
              type = object({ web = string })
            }

            resource "aws_ecs_cluster" "a" {
              for_each = var.clusters
              name     = "${each.key}-${each.value}"
            }

            resource "aws_ecs_cluster_capacity_providers" "a" {
              for_each = var.clusters

              cluster_name       = aws_ecs_cluster.a[each.key].name
              capacity_providers = ["FARGATE"]
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = module.a.aws_ecs_cluster_capacity_providers.a["web"]
              id = "web-5"
            }
        "#]],
    );
}

#[test]
fn a_setting_that_an_override_ignores_stays() {
    check(
        FROM_4,
        r#"
            resource "aws_ecs_cluster" "a" {
              name               = "a"
              capacity_providers = ["FARGATE"]
            }
            --- override.tf
            resource "aws_ecs_cluster" "a" {
              lifecycle {
                ignore_changes = all
              }
            }
        "#,
        expect![[r#"
            ! aws@5/aws_ecs_cluster/capacity_providers at `capacity_providers` (invalid)
        "#]],
    );
}

#[test]
fn a_state_that_lacks_the_parent_imports_nothing_in_silence() {
    check(
        Run {
            state: Some(STATE),
            ..DEPRECATED
        },
        r#"
            module "renamed" {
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
fn a_rival_is_found_through_a_local_and_a_null_id_holds_back() {
    check(
        DEPRECATED,
        r#"
            variable "rules" {}

            resource "aws_s3_bucket" "a" {
              bucket        = "a"
              request_payer = "Requester"

              dynamic "lifecycle_rule" {
                for_each = var.rules

                content {
                  id      = lookup(lifecycle_rule.value, "id", null)
                  enabled = true
                }
              }
            }

            locals {
              bucket = aws_s3_bucket.a.id
            }

            resource "aws_s3_bucket_request_payment_configuration" "other" {
              bucket = local.bucket
              payer  = "BucketOwner"
            }
        "#,
        expect![[r#"
            ! aws@4/aws_s3_bucket/request_payer at `request_payer` (valid)
            ! aws@4/aws_s3_bucket/lifecycle_rule at `"lifecycle_rule"` (valid)
        "#]],
    );
}

#[test]
fn a_part_that_could_lose_its_place_holds_the_others() {
    check(
        FROM_4,
        r#"
            variable "stage" {
              default = ""
            }

            resource "aws_api_gateway_deployment" "a" {
              rest_api_id       = "abc"
              stage_name        = var.stage
              stage_description = "a hash"
            }
        "#,
        expect![[r#"
            ! aws@6/aws_api_gateway_deployment/stage_name at `stage_name` (invalid)
            ! aws@6/aws_api_gateway_deployment/stage_description at `stage_description` (invalid)
        "#]],
    );
}

#[test]
fn a_read_that_cannot_follow_its_setting_is_marked() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket" "a" {
              count  = 1
              bucket = "a"

              website {
                index_document = "index.html"
              }
            }

            output "sites" {
              value = [for bucket in aws_s3_bucket.a : bucket.website_endpoint]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_s3_bucket" "a" {
              count  = 1
              bucket = "a"
            }

            resource "aws_s3_bucket_website_configuration" "a" {
              count = 1

              bucket = aws_s3_bucket.a[count.index].id

              index_document {
                suffix = "index.html"
              }
            }

            output "sites" {
              # underpin: aws@4/aws_s3_bucket/website
              value = [for bucket in aws_s3_bucket.a : bucket.website_endpoint]
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = aws_s3_bucket_website_configuration.a[0]
              id = "a"
            }
            ! aws@4/aws_s3_bucket/website at `bucket.website_endpoint` (valid)
        "#]],
    );
}
