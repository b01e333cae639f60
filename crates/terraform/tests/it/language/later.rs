//! From Terraform 0.12 to 0.15.

use expect_test::expect;

use super::{TO_1, check};

#[test]
fn providers_gain_sources_and_aliases() {
    check(
        TO_1,
        r#"
        terraform {
          required_version = "~> 0.12.20"

          required_providers {
            random = "~> 2.3"
          }
        }

        provider "aws" {
          version = "~> 2.70" # tested
          region  = "us-east-1"
        }

        provider "aws" {
          alias  = "west"
          region = "us-west-2"
        }

        provider "cloudflare" {
          version = "2.0.0"
        }

        module "copy" {
          source    = "./copy"
          providers = { aws.to = "aws.west" }
        }
        --- copy/main.tf
        provider "aws" {
          # from the caller
          alias = "to"
        }

        resource "aws_eip" "a" {
          provider = aws.to
        }
        "#,
        expect![[r#"
            --- copy/main.tf
            # from the caller

            resource "aws_eip" "a" {
              provider = aws.to
            }
            --- copy/versions.tf
            terraform {
              required_providers {
                aws = {
                  source                = "hashicorp/aws"
                  configuration_aliases = [aws.to]
                }
              }
            }
            --- main.tf
            terraform {
              required_version = "~> 1.15.5"

              required_providers {
                random = {
                  source  = "hashicorp/random"
                  version = "~> 2.3"
                }
                aws = {
                  source  = "hashicorp/aws"
                  version = "~> 2.70"
                }
                cloudflare = {
                  source  = "cloudflare/cloudflare"
                  version = "2.0.0"
                }
              }
            }

            provider "aws" {
              # tested
              region = "us-east-1"
            }

            provider "aws" {
              alias  = "west"
              region = "us-west-2"
            }

            provider "cloudflare" {
            }

            module "copy" {
              source    = "./copy"
              providers = { aws.to = aws.west }
            }
        "#]],
    );
}

#[test]
fn removed_functions_and_quotes_go() {
    check(
        TO_1,
        r#"
        variable "zones" {
          type = "list"
        }

        locals {
          all  = list(var.zones[0], list("b")[0])
          tags = map("a", 1, var.zones[0], 2)
          rest = list(var.zones...)
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "zones" {
              type = list(any)
            }

            locals {
              all  = tolist([var.zones[0], tolist(["b"])[0]])
              tags = tomap({ "a" = 1, (var.zones[0]) = 2 })
              rest = list(var.zones...)
            }
            ! language-syntax at `list`
        "#]],
    );
}

#[test]
fn a_destroy_time_provisioner_reads_only_its_resource() {
    check(
        TO_1,
        r#"
        variable "name" {}
        variable "zone" {}

        resource "null_resource" "a" {
          triggers = {
            name = var.name
          }

          provisioner "local-exec" {
            when    = "destroy"
            command = "leave ${var.name} ${var.zone}"
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "name" {}
            variable "zone" {}

            resource "null_resource" "a" {
              triggers = {
                name = var.name
              }

              provisioner "local-exec" {
                when    = destroy
                command = "leave ${self.triggers.name} ${var.zone}"
              }
            }
            --- versions.tf
            terraform {
              required_providers {
                null = {
                  source = "hashicorp/null"
                }
              }
            }
            ! language-syntax at `var.zone`
        "#]],
    );
}

#[test]
fn a_type_is_no_call_of_list_or_map() {
    check(
        TO_1,
        r#"
        output "a" {
          type  = list(string)
          value = convert(list("a"), list(string))
        }
        "#,
        expect![[r#"
            --- main.tf
            output "a" {
              type  = list(string)
              value = convert(tolist(["a"]), list(string))
            }
        "#]],
    );
}

#[test]
fn an_alias_of_another_provider_declares_nothing() {
    check(
        TO_1,
        r#"
        module "copy" {
          source    = "./copy"
          providers = { aws.west = aws }
        }
        --- copy/main.tf
        provider "google" {
          alias  = "west"
          region = "us-west1"
        }

        resource "aws_eip" "a" {
          provider = aws.west
        }
        "#,
        expect![[r#"
            --- copy/versions.tf
            terraform {
              required_providers {
                aws = {
                  source                = "hashicorp/aws"
                  configuration_aliases = [aws.west]
                }
                google = {
                  source = "hashicorp/google"
                }
              }
            }
        "#]],
    );
}
