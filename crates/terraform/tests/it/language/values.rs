//! The meaning of 0.11, with no conversion that it does not need.

use expect_test::expect;

use super::{FROM_0_11, check};

#[test]
fn conversions_stand_only_where_values_would_differ() {
    check(
        FROM_0_11,
        r#"
        variable "size" {
          default = 5
        }

        variable "name" {}

        variable "on" {
          default = true
        }

        variable "word" {
          default = "true"
        }

        locals {
          half    = "${var.size / 2}"
          signed  = "${(var.size - 9) / 2}"
          exact   = "${var.size / 2.0}"
          count   = "${var.on * var.size}"
          is_on   = "${var.on == 1 ? "a" : "b"}"
          is_word = "${var.word == true && var.size == 5 ? "a" : "b"}"
          first   = "${coalesce(var.name, "x")}${coalesce(var.name, var.name)}"
          hash    = "${base64sha256(file("${path.module}/a.zip"))}"
          path    = "${path.module}/${terraform.env}"
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "size" {
              type    = number
              default = 5
            }

            variable "name" {}

            variable "on" {
              type    = bool
              default = true
            }

            variable "word" {
              type    = string
              default = "true"
            }

            locals {
              half    = floor(var.size / 2)
              signed  = ((var.size - 9) - (var.size - 9) % 2) / 2
              exact   = var.size / 2
              count   = (var.on ? 1 : 0) * var.size
              is_on   = var.on ? "a" : "b"
              is_word = var.word == "true" && var.size == 5 ? "a" : "b"
              first   = "${coalesce(var.name, "x")}${try(coalesce(var.name, var.name), "")}"
              hash    = filebase64sha256("${path.module}/a.zip")
              path    = "${abspath(path.module)}/${terraform.workspace}"
            }
        "#]],
    );
}

#[test]
fn counted_resources_gain_an_index() {
    check(
        FROM_0_11,
        r#"
        resource "aws_eip" "a" {
          count = 2

          tags {
            Of = "${count.index} of ${aws_eip.a.count}"
          }
        }

        resource "aws_eip" "b" {
          tags {
            Index = "${count.index}"
          }
        }

        data "terraform_remote_state" "net" {
          backend = "local"

          config {
            path = "net.tfstate"
          }
        }

        locals {
          first  = "${aws_eip.a.id} ${aws_eip.a.1.tags.Of} ${aws_eip.b.0.id}"
          counts = "${aws_eip.a.count + aws_eip.b.count}"
          one    = "${aws_eip.a.*.id[1]}"
          vpc    = "${aws_eip.b.vpc == "true"}"
          all    = ["${aws_eip.a.*.id}", "${aws_eip.b.id}"]
          remote = ["${data.terraform_remote_state.net.subnets}"]
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_eip" "a" {
              count = 2

              tags = {
                Of = "${count.index} of ${2}"
              }
            }

            resource "aws_eip" "b" {
              tags = {
                Index = 0
              }
            }

            data "terraform_remote_state" "net" {
              backend = "local"

              config = {
                path = "net.tfstate"
              }
            }

            locals {
              first  = "${aws_eip.a[0].id} ${aws_eip.a[1].tags.Of} ${aws_eip.b.id}"
              counts = length(aws_eip.a) + 1
              one    = aws_eip.a[1].id
              vpc    = aws_eip.b.vpc
              all    = flatten([aws_eip.a[*].id, aws_eip.b.id])
              remote = flatten([data.terraform_remote_state.net.outputs.subnets])
            }
        "#]],
    );
}

#[test]
fn a_given_map_keeps_the_keys_of_the_default() {
    check(
        FROM_0_11,
        r#"
        variable "sizes" {
          default = {
            small = 1
            large = 8
          }
        }

        variable "raw" {}
        --- terraform.tfvars
        sizes {
          large = 16
        }

        raw = "${not} $${read}"
        "#,
        expect![[r#"
            --- terraform.tfvars
            sizes = {
              large = 16
              small = 1
            }

            raw = "$${not} $$${read}"
        "#]],
    );
}

#[test]
fn what_cannot_be_kept_is_marked() {
    check(
        FROM_0_11,
        r#"
        resource "aws_lb" "a" {}

        variable "n" {
          default = "7"
        }

        locals {
          third = "${var.n / 3.0}"
          wrong = "${format("%d", var.n)}"
          bytes = "${length("größe")}"
          order = "${element(aws_lb.a.subnets, 0)}"
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_lb" "a" {}

            variable "n" {
              default = "7"
            }

            locals {
              # underpin: language-value
              third = var.n / 3
              # underpin: language-value
              wrong = format("%d", var.n)
              # underpin: language-value
              bytes = length("größe")
              # underpin: language-value
              order = element(tolist(aws_lb.a.subnets), 0)
            }
            ! language-value at `var.n / 3`
            ! language-value at `format("%d", var.n)`
            ! language-value at `length("größe")`
            ! language-value at `element(tolist(aws_lb.a.subnets), 0)`
        "#]],
    );
}

#[test]
fn a_false_that_stands_in_for_text_becomes_text() {
    check(
        FROM_0_11,
        r#"
        variable "prefix" {
          default = false
        }

        resource "aws_s3_bucket" "a" {
          bucket_prefix = "${var.prefix}"
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "prefix" {
              default = "0"
            }

            resource "aws_s3_bucket" "a" {
              bucket_prefix = var.prefix
            }
        "#]],
    );
}

#[test]
fn zero_gains_no_sign_and_elements_stay_text() {
    check(
        FROM_0_11,
        r#"
        variable "n" {
          default = 0
        }

        variable "sizes" {
          default = [1.5, 2]
        }

        module "far" {
          source = "acme/far/aws"
        }

        locals {
          whole = "${var.n * -4}"
          float = "${var.n * -4 * 1.5}"
          sizes = "${jsonencode(concat(var.sizes, module.far.sizes))}"
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "n" {
              default = 0
            }

            variable "sizes" {
              default = [1.5, 2]
            }

            module "far" {
              source = "acme/far/aws"
            }

            locals {
              whole = var.n * -4 + 0
              float = (var.n * -4 + 0) * 1.5
              sizes = jsonencode(concat([for item in var.sizes : tostring(item)], module.far.sizes))
            }
        "#]],
    );
}
