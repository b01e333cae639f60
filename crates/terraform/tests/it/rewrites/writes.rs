//! An argument keeps its meaning in its new place, or stays where it is.

use expect_test::expect;

use super::{FROM_3, FROM_4, FROM_5, check};
use crate::support::Run;

#[test]
fn null_stays_unset() {
    check(
        FROM_5,
        r#"
            variable "maybe" {
              type = bool
            }

            variable "text" {
              type = string
            }

            variable "surely" {
              type     = bool
              nullable = false
            }

            resource "aws_eip" "maybe" {
              vpc = var.maybe
            }

            resource "aws_eip" "text" {
              vpc = var.text
            }

            resource "aws_eip" "surely" {
              vpc = var.surely
            }

            resource "aws_eip" "quoted" {
              vpc = "true"
            }

            resource "aws_eip" "choice" {
              vpc = var.surely ? true : null
            }

            resource "aws_eip" "null" {
              vpc = null
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "maybe" {
              type = bool
            }

            variable "text" {
              type = string
            }

            variable "surely" {
              type     = bool
              nullable = false
            }

            resource "aws_eip" "maybe" {
              domain = var.maybe == true ? "vpc" : null
            }

            resource "aws_eip" "text" {
              domain = tobool(var.text) == true ? "vpc" : null
            }

            resource "aws_eip" "surely" {
              domain = var.surely ? "vpc" : null
            }

            resource "aws_eip" "quoted" {
              domain = "vpc"
            }

            resource "aws_eip" "choice" {
              domain = var.surely ? "vpc" : null
            }

            resource "aws_eip" "null" {
              domain = null
            }
        "#]],
    );
}

#[test]
fn a_pin_covers_a_value_that_may_be_null() {
    check(
        FROM_5,
        r#"
            variable "public" {
              type = bool
            }

            resource "aws_redshift_cluster" "a" {
              cluster_identifier  = "a"
              node_type           = "ra3.large"
              publicly_accessible = var.public
              encrypted           = null
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "public" {
              type = bool
            }

            resource "aws_redshift_cluster" "a" {
              cluster_identifier  = "a"
              node_type           = "ra3.large"
              publicly_accessible = var.public != null ? var.public : true
              encrypted           = false
            }
        "#]],
    );
}

#[test]
fn a_move_joins_a_block_or_makes_one_when_needed() {
    check(
        FROM_5,
        r#"
            variable "cores" {
              type = number
            }

            resource "aws_instance" "joins" {
              cpu_core_count = 2 # licensed

              cpu_options {
                amd_sev_snp = "enabled"
              }
            }

            resource "aws_instance" "maybe" {
              cpu_core_count       = var.cores
              cpu_threads_per_core = var.cores == null ? null : 1

              lifecycle {
                ignore_changes = [cpu_core_count, ami]
              }
            }

            resource "aws_instance" "beside_dynamic" {
              cpu_core_count = var.cores

              dynamic "cpu_options" {
                for_each = var.cores == null ? [4] : []

                content {
                  core_count = cpu_options.value
                }
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "cores" {
              type = number
            }

            resource "aws_instance" "joins" {
              cpu_options {
                amd_sev_snp = "enabled"
                core_count  = 2 # licensed
              }
            }

            resource "aws_instance" "maybe" {
              dynamic "cpu_options" {
                for_each = var.cores != null ? [1] : []

                content {
                  core_count       = var.cores
                  threads_per_core = var.cores == null ? null : 1
                }
              }

              lifecycle {
                ignore_changes = [cpu_options[0].core_count, ami]
              }
            }

            resource "aws_instance" "beside_dynamic" {
              dynamic "cpu_options" {
                for_each = var.cores != null ? [1] : []

                content {
                  core_count = var.cores
                }
              }

              dynamic "cpu_options" {
                for_each = var.cores == null ? [4] : []

                content {
                  core_count = cpu_options.value
                }
              }
            }
        "#]],
    );
}

#[test]
fn a_target_that_is_set_already() {
    check(
        FROM_4,
        r#"
            variable "old" {}
            variable "new" {}

            resource "aws_db_instance" "either" {
              instance_class = "db.t3.micro"
              name           = var.old
              db_name        = var.new
            }

            resource "aws_db_instance" "same" {
              instance_class = "db.t3.micro"
              name           = var.old # the schema
              db_name        = var.old
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "old" {}
            variable "new" {}

            resource "aws_db_instance" "either" {
              instance_class = "db.t3.micro"
              db_name        = var.new != null ? var.new : var.old
            }

            resource "aws_db_instance" "same" {
              instance_class = "db.t3.micro"
              # the schema

              db_name = var.old
            }
        "#]],
    );
}

#[test]
fn a_value_leaves_a_dynamic_block() {
    check(
        FROM_4,
        r#"
            variable "modes" {
              type = list(object({ shards = number }))
            }

            resource "aws_elasticache_replication_group" "a" {
              replication_group_id = "a"
              description          = "a"

              dynamic "cluster_mode" {
                for_each = var.modes
                iterator = mode

                content {
                  num_node_groups         = mode.value.shards # sized for the sale
                  replicas_per_node_group = mode.key + 1
                }
              }

              lifecycle {
                ignore_changes = [cluster_mode]
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "modes" {
              type = list(object({ shards = number }))
            }

            resource "aws_elasticache_replication_group" "a" {
              replication_group_id = "a"
              description          = "a"

              num_node_groups         = one([for mode in var.modes : mode.shards]) # sized for the sale
              replicas_per_node_group = one([for key, mode in var.modes : key + 1])

              lifecycle {
                ignore_changes = [num_node_groups, replicas_per_node_group]
              }
            }
        "#]],
    );
}

#[test]
fn ignore_changes_loses_only_what_is_gone() {
    check(
        FROM_4,
        r#"
            resource "aws_vpc" "last" {
              lifecycle {
                ignore_changes = [tags, enable_classiclink, enable_classiclink_dns_support]
              }
            }

            resource "aws_vpc" "lines" {
              lifecycle {
                ignore_changes = [
                  enable_classiclink,
                  tags,
                  enable_classiclink_dns_support, # set by hand
                ]
              }
            }

            resource "aws_vpc" "only" {
              cidr_block = "10.0.0.0/16"

              lifecycle {
                # Set by hand.
                ignore_changes = ["enable_classiclink"]
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_vpc" "last" {
              lifecycle {
                ignore_changes = [tags]
              }
            }

            resource "aws_vpc" "lines" {
              lifecycle {
                ignore_changes = [
                  tags,
                  # set by hand
                ]
              }
            }

            resource "aws_vpc" "only" {
              cidr_block = "10.0.0.0/16"

              # Set by hand.
            }
        "#]],
    );
}

#[test]
fn a_value_with_no_known_successor_stays() {
    check(
        FROM_4,
        r#"
            variable "instance" {}

            resource "aws_route" "a" {
              route_table_id = "rtb-1"
              instance_id    = var.instance
            }
        "#,
        expect![[r#"
            ! aws@5/aws_route/instance_id at `instance_id` (invalid)
        "#]],
    );
}

#[test]
fn objects_in_an_attribute_follow_the_rules() {
    check(
        FROM_3,
        r#"
            resource "aws_instance" "nat" {}

            resource "aws_route_table" "a" {
              vpc_id = "vpc-1"

              route = [{
                carrier_gateway_id         = null
                cidr_block                 = "0.0.0.0/0"
                destination_prefix_list_id = null
                egress_only_gateway_id     = null
                gateway_id                 = null
                instance_id                = aws_instance.nat.id
                ipv6_cidr_block            = null
                local_gateway_id           = null
                nat_gateway_id             = null
                network_interface_id       = null
                transit_gateway_id         = null
                vpc_endpoint_id            = null
                vpc_peering_connection_id  = null
              }]
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_instance" "nat" {}

            resource "aws_route_table" "a" {
              vpc_id = "vpc-1"

              route = [{
                core_network_arn           = null
                carrier_gateway_id         = null
                cidr_block                 = "0.0.0.0/0"
                destination_prefix_list_id = null
                egress_only_gateway_id     = null
                gateway_id                 = null
                network_interface_id       = aws_instance.nat.primary_network_interface_id
                ipv6_cidr_block            = null
                local_gateway_id           = null
                nat_gateway_id             = null
                transit_gateway_id         = null
                vpc_endpoint_id            = null
                vpc_peering_connection_id  = null
              }]
            }
        "#]],
    );
}

#[test]
fn overrides_and_twins_are_each_edited() {
    check(
        FROM_5,
        r#"
            resource "aws_eip" "a" {
              vpc = true
            }

            resource "aws_instance" "a" {
              cpu_core_count = 2
            }

            resource "aws_redshift_cluster" "a" {
              cluster_identifier = "a"
              node_type          = "ra3.large"
            }
            --- override.tf
            resource "aws_instance" "a" {
              cpu_threads_per_core = 1
            }

            resource "aws_redshift_cluster" "a" {
              encrypted = true
            }
            --- twin.tf
            resource "aws_eip" "b" {
              vpc = true
            }
            --- twin.tofu
            resource "aws_eip" "b" {
              vpc = true # for OpenTofu
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_eip" "a" {
              domain = "vpc"
            }

            resource "aws_instance" "a" {
              cpu_core_count = 2
            }

            resource "aws_redshift_cluster" "a" {
              cluster_identifier  = "a"
              node_type           = "ra3.large"
              publicly_accessible = true
            }
            --- twin.tf
            resource "aws_eip" "b" {
              domain = "vpc"
            }
            --- twin.tofu
            resource "aws_eip" "b" {
              domain = "vpc" # for OpenTofu
            }
            ! aws@6/aws_instance/cpu_core_count at `cpu_core_count` (invalid)
            ! aws@6/aws_instance/cpu_threads_per_core at `cpu_threads_per_core` (invalid)
        "#]],
    );
}

#[test]
fn json_takes_the_same_rules() {
    check(
        FROM_4,
        r#"
            output "name" {
              value = aws_db_instance.a.name
            }
            --- db.tf.json
            {
              "resource": {
                "aws_db_instance": {
                  "a": {
                    "//": "The shop's data.",
                    "instance_class": "db.t3.micro",
                    "name": "shop"
                  }
                },
                "aws_instance": {
                  "a": { "cpu_core_count": 2, "tags": { "Database": "db-${aws_db_instance.a.id}" } }
                }
              }
            }
        "#,
        expect![[r#"
            --- db.tf.json
            {
              "resource": {
                "aws_db_instance": {
                  "a": {
                    "//": "The shop's data.",
                    "instance_class": "db.t3.micro",
                    "db_name": "shop"
                  }
                },
                "aws_instance": {
                  "a": { "cpu_options": {"core_count": 2}, "tags": { "Database": "db-${aws_db_instance.a.identifier}" } }
                }
              }
            }
            --- main.tf
            output "name" {
              value = aws_db_instance.a.db_name
            }
        "#]],
    );
}

#[test]
fn another_provider_s_resource_is_left_alone() {
    check(
        FROM_5,
        r#"
            terraform {
              required_providers {
                amazon = { source = "hashicorp/aws", version = "~> 5.0" }
                aws    = { source = "example/aws" }
              }
            }

            resource "aws_eip" "theirs" {
              vpc = true
            }

            resource "aws_eip" "ours" {
              provider = amazon
              vpc      = true
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                amazon = { source = "hashicorp/aws", version = "~> 6.46" }
                aws    = { source = "example/aws" }
              }
            }

            resource "aws_eip" "theirs" {
              vpc = true
            }

            resource "aws_eip" "ours" {
              provider = amazon
              domain   = "vpc"
            }
        "#]],
    );
}

#[test]
fn moves_beside_a_dynamic_block_share_one_block() {
    check(
        FROM_5,
        r#"
            variable "cores" {}
            variable "threads" {}
            variable "options" {}

            resource "aws_instance" "a" {
              cpu_core_count       = var.cores
              cpu_threads_per_core = var.threads

              dynamic "cpu_options" {
                for_each = var.options

                content {
                  core_count       = cpu_options.value
                  threads_per_core = cpu_options.key
                }
              }
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "cores" {}
            variable "threads" {}
            variable "options" {}

            resource "aws_instance" "a" {
              dynamic "cpu_options" {
                for_each = var.cores != null || var.threads != null ? [1] : []

                content {
                  core_count       = var.cores
                  threads_per_core = var.threads
                }
              }

              dynamic "cpu_options" {
                for_each = var.options

                content {
                  core_count       = cpu_options.value
                  threads_per_core = cpu_options.key
                }
              }
            }
        "#]],
    );
}

#[test]
fn a_set_given_for_a_list_is_numbered() {
    check(
        FROM_5,
        r#"
            variable "environments" {
              type = set(string)
            }

            resource "aws_batch_job_queue" "a" {
              name                 = "a"
              state                = "ENABLED"
              priority             = 1
              compute_environments = var.environments
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "environments" {
              type = set(string)
            }

            resource "aws_batch_job_queue" "a" {
              name     = "a"
              state    = "ENABLED"
              priority = 1

              dynamic "compute_environment_order" {
                for_each = tolist(var.environments != null ? var.environments : [])

                content {
                  order               = compute_environment_order.key
                  compute_environment = compute_environment_order.value
                }
              }
            }
        "#]],
    );
}

#[test]
fn a_move_cannot_join_a_dynamic_block_that_may_be_there_too() {
    check(
        FROM_5,
        r#"
            variable "on" {}

            resource "aws_instance" "a" {
              cpu_core_count = 2

              dynamic "cpu_options" {
                for_each = var.on ? [1] : []

                content {
                  amd_sev_snp = "enabled"
                }
              }
            }
        "#,
        expect![[r#"
            ! aws@6/aws_instance/cpu_core_count at `cpu_core_count` (invalid)
        "#]],
    );
}

#[test]
fn an_override_that_clears_a_value_still_does() {
    check(
        FROM_4,
        r#"
            resource "aws_eip" "a" {
              vpc = true
            }

            resource "aws_autoscaling_group" "a" {
              min_size = 1
              max_size = 1
              tags     = [{ key = "a", value = "b", propagate_at_launch = true }]
            }
            --- override.tf
            resource "aws_eip" "a" {
              vpc = false
            }

            resource "aws_autoscaling_group" "a" {
              tags = []
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_eip" "a" {
              domain = "vpc"
            }

            resource "aws_autoscaling_group" "a" {
              min_size = 1
              max_size = 1

              tag {
                key                 = "a"
                value               = "b"
                propagate_at_launch = true
              }
            }
            --- override.tf
            resource "aws_eip" "a" {
              domain = null
            }

            resource "aws_autoscaling_group" "a" {
              tags = []
            }
            ! aws@5/aws_autoscaling_group/tags at `tags` (invalid)
        "#]],
    );
}

#[test]
fn a_convert_reaches_into_objects() {
    check(
        Run {
            to: &["aws@4"],
            from: &["aws@2.70.0"],
            ..FROM_3
        },
        r#"
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 4.67" }
              }
            }

            resource "aws_route_table" "a" {
              vpc_id = "vpc-1"
              route  = [{ cidr_block = "0.0.0.0/0", ipv6_cidr_block = "", gateway_id = "igw-1", egress_only_gateway_id = "", instance_id = "", nat_gateway_id = "", network_interface_id = "", transit_gateway_id = "", vpc_peering_connection_id = "" }]
            }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 4.67" }
              }
            }

            resource "aws_route_table" "a" {
              vpc_id = "vpc-1"
              route  = [{ core_network_arn = null, carrier_gateway_id = null, destination_prefix_list_id = null, local_gateway_id = null, vpc_endpoint_id = null, cidr_block = "0.0.0.0/0", ipv6_cidr_block = null, gateway_id = "igw-1", egress_only_gateway_id = "", instance_id = "", nat_gateway_id = "", network_interface_id = "", transit_gateway_id = "", vpc_peering_connection_id = "" }]
            }
        "#]],
    );
}

#[test]
fn base64_user_data_is_decoded_or_reported() {
    check(
        FROM_5,
        r#"
            locals {
              packed = base64gzip("echo")
            }

            resource "aws_instance" "encoded" {
              user_data = base64encode(templatefile("boot.sh", { key = base64encode("a") }))
            }

            resource "aws_instance" "plain" {
              user_data = templatefile("boot.sh", { key = base64encode("a") })
            }

            resource "aws_instance" "packed" {
              user_data = local.packed
            }
        "#,
        expect![[r#"
            --- main.tf
            locals {
              packed = base64gzip("echo")
            }

            resource "aws_instance" "encoded" {
              user_data = templatefile("boot.sh", { key = base64encode("a") })
            }

            resource "aws_instance" "plain" {
              user_data = templatefile("boot.sh", { key = base64encode("a") })
            }

            resource "aws_instance" "packed" {
              # underpin: aws@6/aws_instance/user_data
              user_data = local.packed
            }
            ! aws@6/aws_instance/user_data at `user_data` (valid)
        "#]],
    );
}

#[test]
fn an_empty_string_is_found_wherever_it_is_a_fallback() {
    check(
        FROM_3,
        r#"
            variable "any" {}

            variable "ip" {
              default = ""
            }

            resource "aws_instance" "default" {
              private_ip = var.ip
            }

            resource "aws_instance" "choice" {
              private_ip = var.any.on ? lookup(var.any, "ip", "") : ""
              user_data  = var.any.on ? base64encode(var.any.script) : null
            }

            resource "aws_instance" "element" {
              private_ip = element(concat(var.any, [""]), 0)
            }
        "#,
        expect![[r#"
            --- main.tf
            variable "any" {}

            variable "ip" {
              default = ""
            }

            resource "aws_instance" "default" {
              private_ip = var.ip == "" ? null : var.ip
            }

            resource "aws_instance" "choice" {
              private_ip = var.any.on ? lookup(var.any, "ip", null) : null
              user_data  = var.any.on ? var.any.script : null
            }

            resource "aws_instance" "element" {
              private_ip = element(concat(var.any, [null]), 0)
            }
        "#]],
    );
}

#[test]
fn a_pin_covers_an_override_s_null() {
    check(
        FROM_5,
        r#"
            resource "aws_redshift_cluster" "a" {
              cluster_identifier  = "a"
              node_type           = "ra3.large"
              encrypted           = true
              publicly_accessible = false
            }
            --- override.tf
            resource "aws_redshift_cluster" "a" {
              publicly_accessible = null
            }
        "#,
        expect![[r#"
            --- override.tf
            resource "aws_redshift_cluster" "a" {
              publicly_accessible = true
            }
        "#]],
    );
}
