//! Blocks, arguments and names.

use expect_test::expect;

use super::{FROM_0_11, check};

#[test]
fn the_schema_tells_blocks_from_maps() {
    check(
        FROM_0_11,
        r#"
        resource "aws_instance" "web" {
          "ami"         = "ami-1"
          instance_type = "t3.small"

          tags {
            Name        = "web"
            "k8s.io/x"  = true
            team.search = 1
          }

          root_block_device = { volume_size = 010, delete_on_termination = 1 }

          # the disks
          ebs_block_device = [
            # data
            {
              device_name = "/dev/sdb"
            }, # beside data
            { device_name = "/dev/sdc" },
            # no more
          ]

          ephemeral_block_device = []
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_instance" "web" {
              ami           = "ami-1"
              instance_type = "t3.small"

              tags = {
                Name          = "web"
                "k8s.io/x"    = "1"
                "team.search" = 1
              }

              root_block_device {
                volume_size           = 8
                delete_on_termination = true
              }

              # the disks
              # data
              ebs_block_device {
                device_name = "/dev/sdb"
              } # beside data

              ebs_block_device { device_name = "/dev/sdc" }
              # no more
            }
        "#]],
    );
}

#[test]
fn a_list_of_maps_becomes_a_dynamic_block() {
    check(
        FROM_0_11,
        r#"
        variable "tags" {
          default = [{ key = "a", value = "b", propagate_at_launch = true }]
        }

        resource "aws_autoscaling_group" "web" {
          min_size = 1
          max_size = 2
          tag      = ["${var.tags}"]
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "tags" {
              default = [{ key = "a", value = "b", propagate_at_launch = "1" }]
            }

            resource "aws_autoscaling_group" "web" {
              min_size = 1
              max_size = 2
              dynamic "tag" {
                for_each = var.tags
                content {
                  key                 = tag.value.key
                  propagate_at_launch = tag.value.propagate_at_launch
                  value               = tag.value.value
                }
              }
            }
        "#]],
    );
}

#[test]
fn a_key_that_is_given_again_is_joined() {
    check(
        FROM_0_11,
        r#"
        resource "aws_instance" "web" {
          ami           = "old"
          ami           = "new"
          instance_type = "t3.small"

          tags {
            A = "a" # first
          }

          tags {
            B = "b" # second
          }

          security_groups = ["a"]
          security_groups = ["b"]
        }

        variable "nested" {
          default {
            zone "east" {
              size = 1
            }
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_instance" "web" {
              ami           = "new"
              instance_type = "t3.small"

              tags = {
                A = "a" # first
                B = "b" # second
              }

              security_groups = [
                "a",
                "b",
              ]
            }

            variable "nested" {
              default = {
                zone = { "east" = {
                  size = 1
                } }
              }
            }
        "#]],
    );
}

#[test]
fn what_the_engine_reads_loses_its_quotes() {
    check(
        FROM_0_11,
        r#"
        provider "aws" {
          alias  = "west"
          region = "us-west-2"
        }

        resource "aws_instance" "web" {
          provider      = "aws.west"
          ami           = "ami-1"
          instance_type = "t3.small"
          depends_on    = ["null_resource.first"]

          lifecycle = {
            ignore_changes = ["tags.kubernetes.io/x", "root_block_device.0.volume_size", "ebs_block_device.#", "user_d"]
          }

          provisioner "remote-exec" {
            inline     = ["true"]
            on_failure = "continue"

            connection { user = "core" }
          }
        }

        resource "null_resource" "first" {
          lifecycle { ignore_changes = ["*"] }

          provisioner "local-exec" {
            command = "env"
            environment { A = true }
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            provider "aws" {
              alias  = "west"
              region = "us-west-2"
            }

            resource "aws_instance" "web" {
              provider      = aws.west
              ami           = "ami-1"
              instance_type = "t3.small"
              depends_on    = [null_resource.first]

              lifecycle {
                ignore_changes = [tags["kubernetes.io/x"], root_block_device[0].volume_size, ebs_block_device, user_data, user_data_base64]
              }

              provisioner "remote-exec" {
                inline     = ["true"]
                on_failure = continue

                connection {
                  user = "core"
                  host = coalesce(self.public_ip, self.private_ip)
                }
              }
            }

            resource "null_resource" "first" {
              lifecycle {
                ignore_changes = all
              }

              provisioner "local-exec" {
                command     = "env"
                environment = { A = "1" }
              }
            }
        "#]],
    );
}

#[test]
fn names_are_renamed_with_their_references() {
    check(
        FROM_0_11,
        r#"
        module "1st" {
          source = "./child"
          count  = 2
        }

        resource "null_resource" "2fa" {
          triggers {
            a = "${module.1st.3rd}"
          }
        }

        output "id" {
          value      = "${null_resource.2fa.id}"
          depends_on = ["null_resource.2fa"]
        }
        --- child/main.tf
        variable "count" {}

        output "3rd" {
          value = "${var.count}"
        }
        "#,
        expect![[r#"
            --- child/main.tf
            variable "count_" {}

            output "_3rd" {
              value = var.count_
            }
            --- main.tf
            module "_1st" {
              source = "./child"
              count_ = 2
            }

            resource "null_resource" "_2fa" {
              triggers = {
                a = module._1st._3rd
              }
            }

            output "id" {
              value      = null_resource._2fa.id
              depends_on = [null_resource._2fa]
            }
            ! language-name at `"_1st"`
            ! language-name at `"_2fa"`
        "#]],
    );
}

#[test]
fn with_no_schema_a_person_decides() {
    check(
        FROM_0_11,
        r#"
        resource "acme_thing" "a" {
          settings = {
            a = 1
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "acme_thing" "a" {
              # underpin: language-value
              settings = {
                a = 1
              }
            }
            ! language-provider at `"acme_thing"`
            ! language-value at `settings`
        "#]],
    );
}

#[test]
fn an_alias_that_is_no_name_becomes_one() {
    check(
        FROM_0_11,
        r#"
        provider "aws" {
          alias  = "${var.region}"
          region = "us-east-1"
        }

        resource "aws_eip" "a" {
          provider = "aws.${var.region}"
        }
        "#,
        expect![[r#"
            --- main.tf
            provider "aws" {
              alias  = "var_region"
              region = "us-east-1"
            }

            resource "aws_eip" "a" {
              provider = aws.var_region
            }
            ! language-name at `"var_region"`
        "#]],
    );
}

#[test]
fn a_variable_named_provider_is_renamed() {
    check(
        FROM_0_11,
        r#"
        variable "provider" {}

        output "a" {
          value = "${var.provider}"
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "provider_" {}

            output "a" {
              value = var.provider_
            }
            ! language-name at `"provider_"`
        "#]],
    );
}

#[test]
fn a_deep_ignored_path_is_quick() {
    let text = format!(
        "resource \"acme_a\" \"a\" {{\n  lifecycle {{\n    ignore_changes = [\"{}b\"]\n  }}\n}}\n",
        "a.0.".repeat(60)
    );
    let upgraded = FROM_0_11.upgrade(crate::rewrites::files(&text));
    let path = format!("[{}b]", "a[0].".repeat(60));
    assert!(upgraded.files.values().any(|text| text.contains(&path)));
}

#[test]
fn an_ignored_path_past_any_schema_is_kept_whole() {
    let path = "a.0.".repeat(100_000) + "b";
    let lifecycle = format!("lifecycle {{\n    ignore_changes = [\"{path}\"]\n  }}");
    let text = format!("resource \"acme_a\" \"a\" {{\n  c = \"${{1}}\"\n  {lifecycle}\n}}\n");
    let upgraded = FROM_0_11.upgrade(crate::rewrites::files(&text));
    assert!(upgraded.files.values().any(|text| text.contains(&path)));
}
