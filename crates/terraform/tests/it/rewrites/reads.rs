//! A read gives the value that it gave before, wherever the object has travelled.

use expect_test::expect;

use super::{FROM_4, FROM_5, TO_6, check};
use crate::support::Run;

#[test]
fn follows_locals_loops_splats_and_functions() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              count          = 2
              instance_class = "db.t3.micro"
            }

            locals {
              all     = aws_db_instance.a
              first   = element(local.all, 0)
              by_name = { for db in local.all : db.name => db }
              reads = [
                local.first.id,
                local.first["name"],
                local.all.*.id,
                values(local.by_name)[*].id,
                try(local.by_name.x.name, ""),
                lookup(one(local.all), "id", null),
                flatten([local.all, [local.first]])[0].id,
                merge(local.first, { extra = 1 }).id,
                "%{for db in local.all}${db.id},%{endfor}",
              ]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
              count          = 2
              instance_class = "db.t3.micro"
            }

            locals {
              all     = aws_db_instance.a
              first   = element(local.all, 0)
              by_name = { for db in local.all : db.db_name => db }
              reads = [
                local.first.identifier,
                local.first.db_name,
                local.all.*.identifier,
                values(local.by_name)[*].identifier,
                try(local.by_name.x.db_name, ""),
                lookup(one(local.all), "identifier", null),
                flatten([local.all, [local.first]])[0].identifier,
                merge(local.first, { extra = 1 }).identifier,
                "%{for db in local.all}${db.identifier},%{endfor}",
              ]
            }
        "#]],
    );
}

#[test]
fn a_shadowed_name_is_not_the_resource() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            output "ids" {
              value = [for aws_db_instance in [{ a = { id = 1 } }] : aws_db_instance.a.id]
            }

            output "text" {
              value = "aws_db_instance.a.id" # aws_db_instance.a.id
            }
        "#,
        expect![[""]],
    );
}

#[test]
fn follows_each_self_and_iterators() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              for_each       = toset(["x"])
              instance_class = "db.t3.micro"

              provisioner "local-exec" {
                command = "echo ${self.id}"
              }
            }

            resource "aws_db_snapshot" "s" {
              for_each               = aws_db_instance.a
              db_instance_identifier = each.value.id
              db_snapshot_identifier = each.key
            }

            data "aws_instances" "i" {
              dynamic "filter" {
                for_each = aws_db_instance.a
                iterator = db

                content {
                  name   = db.key
                  values = [db.value.id]
                }
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
              for_each       = toset(["x"])
              instance_class = "db.t3.micro"

              provisioner "local-exec" {
                command = "echo ${self.identifier}"
              }
            }

            resource "aws_db_snapshot" "s" {
              for_each               = aws_db_instance.a
              db_instance_identifier = each.value.identifier
              db_snapshot_identifier = each.key
            }

            data "aws_instances" "i" {
              dynamic "filter" {
                for_each = aws_db_instance.a
                iterator = db

                content {
                  name   = db.key
                  values = [db.value.identifier]
                }
              }
            }
        "#]],
    );
}

#[test]
fn follows_modules_both_ways_and_tests() {
    check(
        FROM_4,
        r#"
            module "db" {
              source = "./db"
              count  = 1
            }

            module "alarm" {
              source = "./alarm"
              config = { database = module.db[0].instance, id = "own" }
            }

            output "name" {
              value = module.db[0].instance.name
            }
            --- db/main.tf
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            output "instance" {
              value = aws_db_instance.a
            }
            --- alarm/main.tf
            variable "config" {
              type = object({ database = any, id = string })
            }

            output "ids" {
              value = [var.config.database.id, var.config.id]
            }
            --- tests/name.tftest.hcl
            run "plan" {
              assert {
                condition     = module.db[0].instance.name == output.name
                error_message = "Wrong name."
              }
            }
        "#,
        expect![[r#"
            --- alarm/main.tf
            variable "config" {
              type = object({ database = any, id = string })
            }

            output "ids" {
              value = [var.config.database.identifier, var.config.id]
            }
            --- main.tf
            module "db" {
              source = "./db"
              count  = 1
            }

            module "alarm" {
              source = "./alarm"
              config = { database = module.db[0].instance, id = "own" }
            }

            output "name" {
              value = module.db[0].instance.db_name
            }
            --- tests/name.tftest.hcl
            run "plan" {
              assert {
                condition     = module.db[0].instance.db_name == output.name
                error_message = "Wrong name."
              }
            }
        "#]],
    );
}

#[test]
fn a_read_of_one_of_two_types_is_left_and_marked() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            resource "aws_rds_cluster" "b" {
              engine = "aurora-mysql"
            }

            output "ids" {
              value = [for db in [aws_db_instance.a, aws_rds_cluster.b] : db.id]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            resource "aws_rds_cluster" "b" {
              engine = "aurora-mysql"
            }

            output "ids" {
              # underpin: aws@5/aws_db_instance/id
              value = [for db in [aws_db_instance.a, aws_rds_cluster.b] : db.id]
            }
            ! aws@5/aws_db_instance/id at `db.id` (valid)
        "#]],
    );
}

#[test]
fn a_whole_object_is_reported_where_it_escapes() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            resource "terraform_data" "hash" {
              input = sha1(jsonencode(aws_db_instance.a))
            }

            module "typed" {
              source   = "./typed"
              database = aws_db_instance.a
              address  = aws_db_instance.a
            }

            module "remote" {
              source   = "example/db/aws"
              database = aws_db_instance.a
            }

            resource "terraform_data" "after" {
              depends_on = [aws_db_instance.a]
            }
            --- typed/main.tf
            variable "database" {
              type = object({ id = string })
            }

            variable "address" {
              type = object({ address = string })
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            resource "terraform_data" "hash" {
              # underpin: whole-object
              input = sha1(jsonencode(aws_db_instance.a))
            }

            module "typed" {
              source = "./typed"
              # underpin: whole-object
              database = aws_db_instance.a
              address  = aws_db_instance.a
            }

            module "remote" {
              source = "example/db/aws"
              # underpin: whole-object
              database = aws_db_instance.a
            }

            resource "terraform_data" "after" {
              depends_on = [aws_db_instance.a]
            }
            ! whole-object at `aws_db_instance.a` (valid)
            ! whole-object at `aws_db_instance.a` (valid)
            ! whole-object at `aws_db_instance.a` (valid)
        "#]],
    );
}

#[test]
fn a_removed_attribute_under_try_is_marked() {
    check(
        FROM_4,
        r#"
            resource "aws_vpc" "a" {
              count = 1
            }

            locals {
              hidden = try(aws_vpc.a[*].enable_classiclink, [])
              loud   = aws_vpc.a[0].enable_classiclink
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_vpc" "a" {
              count = 1
            }

            locals {
              # underpin: aws@5/aws_vpc/enable_classiclink
              hidden = try(aws_vpc.a[*].enable_classiclink, [])
              loud   = aws_vpc.a[0].enable_classiclink
            }
            ! aws@5/aws_vpc/enable_classiclink at `aws_vpc.a[*].enable_classiclink` (valid)
            ! aws@5/aws_vpc/enable_classiclink at `aws_vpc.a[0].enable_classiclink` (invalid)
        "#]],
    );
}

#[test]
fn a_move_into_a_block_keeps_each_splat_s_meaning() {
    check(
        FROM_5,
        r#"
            resource "aws_instance" "a" {
              count = 2
            }

            output "cores" {
              value = [
                aws_instance.a[*].cpu_core_count,
                aws_instance.a.*.cpu_core_count[0],
                aws_instance.a[0].cpu_core_count + 1,
                lookup(aws_instance.a[0], "cpu_core_count", 1),
              ]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_instance" "a" {
              count = 2
            }

            output "cores" {
              value = [
                aws_instance.a[*].cpu_options[0].core_count,
                aws_instance.a.*.cpu_options.0.core_count[0],
                aws_instance.a[0].cpu_options[0].core_count + 1,
                (aws_instance.a[0].cpu_options[0].core_count),
              ]
            }
        "#]],
    );
}

#[test]
fn a_converted_read_becomes_a_loop_under_a_splat() {
    check(
        FROM_5,
        r#"
            resource "aws_eip" "a" {
              count = 2
            }

            output "one" {
              value = aws_eip.a[0].vpc
            }

            output "many" {
              value = [!aws_eip.a[0].vpc, aws_eip.a[*].vpc, aws_eip.a.*.vpc[1]]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_eip" "a" {
              count = 2
            }

            output "one" {
              value = aws_eip.a[0].domain == "vpc"
            }

            output "many" {
              value = [!(aws_eip.a[0].domain == "vpc"), [for item in aws_eip.a[*] : item.domain == "vpc"], [for item in aws_eip.a[*] : item.domain == "vpc"][1]]
            }
        "#]],
    );
}

#[test]
fn a_set_stays_a_set_where_that_matters() {
    check(
        FROM_4,
        r#"
            data "aws_subnet_ids" "a" {
              count  = 1
              vpc_id = "vpc-1"
            }

            output "ids" {
              value = {
                count  = length(data.aws_subnet_ids.a[0].ids)
                sorted = sort(data.aws_subnet_ids.a[0].ids)
                joined = join(",", data.aws_subnet_ids.a[0].ids)
                each   = data.aws_subnet_ids.a[*].ids
                keyed  = { for key, id in data.aws_subnet_ids.a[0].ids : key => id }
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            data "aws_subnets" "a" {
              count = 1

              filter {
                name   = "vpc-id"
                values = ["vpc-1"]
              }
            }

            output "ids" {
              value = {
                count  = length(data.aws_subnets.a[0].ids)
                sorted = sort(data.aws_subnets.a[0].ids)
                joined = join(",", toset(data.aws_subnets.a[0].ids))
                each   = [for item in data.aws_subnets.a[*] : toset(item.ids)]
                keyed  = { for key, id in toset(data.aws_subnets.a[0].ids) : key => id }
              }
            }
        "#]],
    );
}

#[test]
fn a_block_that_became_a_list_gets_an_index() {
    check(
        FROM_5,
        r#"
            data "aws_opensearchserverless_security_config" "a" {
              id = "saml/1/a"
            }

            output "saml" {
              value = [
                data.aws_opensearchserverless_security_config.a.saml_options.metadata,
                data.aws_opensearchserverless_security_config.a.saml_options,
              ]
            }
        "#,
        expect![[r#"
            --- main.tf
            data "aws_opensearchserverless_security_config" "a" {
              id = "saml/1/a"
            }

            output "saml" {
              value = [
                data.aws_opensearchserverless_security_config.a.saml_options[0].metadata,
                one(data.aws_opensearchserverless_security_config.a.saml_options),
              ]
            }
        "#]],
    );
}

#[test]
fn text_that_lost_a_suffix_gets_it_back() {
    check(
        Run {
            from: &["aws@2.70.0"],
            ..TO_6
        },
        r#"
            resource "aws_cloudwatch_log_group" "a" {}

            output "arns" {
              value = [aws_cloudwatch_log_group.a.arn, "arn is ${aws_cloudwatch_log_group.a.arn}!"]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_cloudwatch_log_group" "a" {}

            output "arns" {
              value = ["${aws_cloudwatch_log_group.a.arn}:*", "arn is ${aws_cloudwatch_log_group.a.arn}:*!"]
            }
        "#]],
    );
}

#[test]
fn reports_what_is_wrong_today() {
    check(
        TO_6,
        r#"
            resource "aws_security_group" "a" {
              colour = "red"
            }

            resource "aws_db_instance" "b" {
              name = "shop"
            }

            output "reads" {
              value = [aws_security_group.a.size, aws_security_group.a.ingress[0], try([aws_security_group.a][0].size, 0)]
            }
        "#,
        expect![[r#"
            ! invalid at `colour = "red"` (invalid)
            ! invalid at `resource "aws_db_instance" "b"` (invalid)
            ! aws@5/aws_db_instance/name at `name = "shop"` (invalid)
            ! invalid at `aws_security_group.a.size` (invalid)
            ! invalid at `aws_security_group.a.ingress` (invalid)
        "#]],
    );
}

#[test]
fn a_suffix_is_not_restored_where_it_is_now_refused() {
    check(
        Run {
            from: &["aws@2.70.0"],
            ..TO_6
        },
        r#"
            resource "aws_route53_zone" "a" {
              name = "example.com"
            }

            locals {
              wildcard = "*.${aws_route53_zone.a.name}"
            }

            resource "aws_acm_certificate" "a" {
              domain_name = local.wildcard
            }

            resource "aws_acm_certificate" "b" {
              domain_name = aws_route53_zone.a.name
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_route53_zone" "a" {
              name = "example.com"
            }

            locals {
              wildcard = "*.${aws_route53_zone.a.name}."
            }

            resource "aws_acm_certificate" "a" {
              domain_name = trimsuffix(local.wildcard, ".")
            }

            resource "aws_acm_certificate" "b" {
              domain_name = aws_route53_zone.a.name
            }
        "#]],
    );
}

#[test]
fn each_splat_gets_its_own_loop() {
    check(
        FROM_5,
        r#"
            module "net" {
              source = "./net"
              count  = 2
            }

            output "flags" {
              value = module.net[*].addresses[*].vpc
            }
            --- net/main.tf
            resource "aws_eip" "a" {
              count = 2
            }

            output "addresses" {
              value = aws_eip.a
            }
        "#,
        expect![[r#"
            --- main.tf
            module "net" {
              source = "./net"
              count  = 2
            }

            output "flags" {
              value = [for item in module.net[*] : [for item2 in item.addresses[*] : item2.domain == "vpc"]]
            }
        "#]],
    );
}

#[test]
fn a_position_survives_only_in_a_set_of_one() {
    check(
        Run {
            from: &["aws@2.70.0"],
            ..TO_6
        },
        r#"
            resource "aws_acm_certificate" "one" {
              domain_name = "example.com"
            }

            resource "aws_acm_certificate" "two" {
              domain_name               = "example.com"
              subject_alternative_names = ["www.example.com"]
            }

            locals {
              one   = aws_acm_certificate.one.domain_validation_options[0].resource_record_name
              two   = aws_acm_certificate.two.domain_validation_options[0].resource_record_name
              keyed = { for option in aws_acm_certificate.two.domain_validation_options : option.domain_name => option }
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_acm_certificate" "one" {
              domain_name = "example.com"
            }

            resource "aws_acm_certificate" "two" {
              domain_name               = "example.com"
              subject_alternative_names = ["www.example.com"]
            }

            locals {
              one   = tolist(aws_acm_certificate.one.domain_validation_options)[0].resource_record_name
              two   = aws_acm_certificate.two.domain_validation_options[0].resource_record_name
              keyed = { for option in aws_acm_certificate.two.domain_validation_options : option.domain_name => option }
            }
            ! aws@3/aws_acm_certificate/domain_validation_options at `aws_acm_certificate.two.domain_validation_options` (invalid)
        "#]],
    );
}

#[test]
fn a_block_that_is_gone_cannot_be_read_as_a_list() {
    check(
        FROM_4,
        r#"
            resource "aws_elasticache_replication_group" "a" {
              replication_group_id = "a"
              description          = "a"
            }

            locals {
              splat = aws_elasticache_replication_group.a.cluster_mode[*].num_node_groups
              whole = length(aws_elasticache_replication_group.a.cluster_mode)
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_elasticache_replication_group" "a" {
              replication_group_id = "a"
              description          = "a"
            }

            locals {
              splat = aws_elasticache_replication_group.a.cluster_mode[*].num_node_groups
              # underpin: aws@5/aws_elasticache_replication_group/cluster_mode
              whole = length(aws_elasticache_replication_group.a.cluster_mode)
            }
            ! aws@5/aws_elasticache_replication_group/cluster_mode.num_node_groups at `aws_elasticache_replication_group.a.cluster_mode[*].num_node_groups` (invalid)
            ! aws@5/aws_elasticache_replication_group/cluster_mode at `aws_elasticache_replication_group.a.cluster_mode` (valid)
        "#]],
    );
}

#[test]
fn mocks_follow_a_retype_and_report_a_changed_key() {
    check(
        FROM_4,
        r#"
            data "aws_subnet_ids" "a" {
              vpc_id = "vpc-1"
            }
            --- a.tftest.hcl
            mock_provider "aws" {
              mock_data "aws_subnet_ids" {
                defaults = { ids = ["subnet-1"] }
              }

              mock_resource "aws_db_instance" {
                defaults = { id = "mock" }
              }
            }
        "#,
        expect![[r#"
            --- a.tftest.hcl
            mock_provider "aws" {
              mock_data "aws_subnets" {
                defaults = { ids = ["subnet-1"] }
              }

              mock_resource "aws_db_instance" {
                # underpin: aws@5/aws_db_instance/id
                defaults = { id = "mock" }
              }
            }
            --- main.tf
            data "aws_subnets" "a" {
              filter {
                name   = "vpc-id"
                values = ["vpc-1"]
              }
            }
            ! aws@5/aws_db_instance/id at `id` (valid)
        "#]],
    );
}

#[test]
fn a_suffix_that_the_old_provider_trimmed_is_not_restored() {
    check(
        Run {
            from: &["aws@2.70.0"],
            ..TO_6
        },
        r#"
            variable "arn" {
              type = string
            }

            resource "aws_cloudwatch_log_group" "a" {}

            locals {
              arn = aws_cloudwatch_log_group.a.arn
            }

            resource "aws_flow_log" "direct" {
              log_destination = aws_cloudwatch_log_group.a.arn
            }

            resource "aws_flow_log" "local" {
              log_destination = local.arn
            }

            resource "aws_flow_log" "variable" {
              log_destination = var.arn
            }

            resource "aws_flow_log" "bucket" {
              log_destination_type = "s3"
              log_destination      = var.arn
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "arn" {
              type = string
            }

            resource "aws_cloudwatch_log_group" "a" {}

            locals {
              arn = "${aws_cloudwatch_log_group.a.arn}:*"
            }

            resource "aws_flow_log" "direct" {
              log_destination = aws_cloudwatch_log_group.a.arn
            }

            resource "aws_flow_log" "local" {
              log_destination = trimsuffix(local.arn, ":*")
            }

            resource "aws_flow_log" "variable" {
              log_destination = var.arn == null ? null : trimsuffix(var.arn, ":*")
            }

            resource "aws_flow_log" "bucket" {
              log_destination_type = "s3"
              log_destination      = var.arn
            }
        "#]],
    );
}

#[test]
fn a_restored_suffix_is_trimmed_inside_a_module_too() {
    check(
        Run {
            from: &["aws@2.70.0"],
            ..TO_6
        },
        r#"
            resource "aws_route53_zone" "a" {
              name = "example.com"
            }

            module "certificate" {
              source = "./certificate"
              domain = aws_route53_zone.a.name
            }
            --- certificate/main.tf
            variable "domain" {}

            resource "aws_acm_certificate" "a" {
              domain_name = var.domain
            }
        "#,
        expect![[r#"
            --- certificate/main.tf
            variable "domain" {}

            resource "aws_acm_certificate" "a" {
              domain_name = trimsuffix(var.domain, ".")
            }
            --- main.tf
            resource "aws_route53_zone" "a" {
              name = "example.com"
            }

            module "certificate" {
              source = "./certificate"
              domain = "${aws_route53_zone.a.name}."
            }
        "#]],
    );
}

#[test]
fn guards_choose_the_target_of_a_read_and_of_ignore_changes() {
    check(
        FROM_4,
        r#"
            resource "aws_kinesis_firehose_delivery_stream" "a" {
              name        = "a"
              destination = "s3"

              s3_configuration {
                bucket_arn = "arn"
                role_arn   = "arn"
              }

              lifecycle {
                ignore_changes = [s3_configuration]
              }
            }

            output "size" {
              value = aws_kinesis_firehose_delivery_stream.a.s3_configuration[0].buffer_size
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_kinesis_firehose_delivery_stream" "a" {
              name        = "a"
              destination = "extended_s3"

              extended_s3_configuration {
                bucket_arn = "arn"
                role_arn   = "arn"
              }

              lifecycle {
                ignore_changes = [extended_s3_configuration]
              }
            }

            output "size" {
              value = aws_kinesis_firehose_delivery_stream.a.extended_s3_configuration[0].buffering_size
            }
        "#]],
    );
}

#[test]
fn follows_a_read_in_an_action() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            action "local_command" "a" {
              config {
                command = aws_db_instance.a.id
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
              instance_class = "db.t3.micro"
            }

            action "local_command" "a" {
              config {
                command = aws_db_instance.a.identifier
              }
            }
        "#]],
    );
}
