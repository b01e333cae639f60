//! An edit changes the bytes that it must and no others.

use expect_test::expect;

use super::{DEPRECATED, FROM_4, FROM_5, check};

#[test]
fn untidy_code_is_not_tidied() {
    check(
        FROM_4,
        r#"
            resource "aws_db_instance" "a" {
                instance_class="db.t3.micro"
                name =   "shop"   # the schema
                tags = {a=1}
            }
            resource aws_instance a {
                cpu_core_count = 2
                user_data = join( "",[ aws_db_instance.a.id ] )
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_db_instance" "a" {
                instance_class="db.t3.micro"
                db_name =   "shop"   # the schema
                tags = {a=1}
            }
            resource aws_instance a {
                cpu_options {
                    core_count = 2
                }

                user_data = join( "",[ aws_db_instance.a.identifier ] )
            }
        "#]],
    );
}

#[test]
fn a_block_on_one_line_opens_only_if_it_must() {
    check(
        FROM_5,
        r#"
            resource "aws_eip" "a" { vpc = true }
            resource "aws_instance" "a" { cpu_core_count = 2 } # small
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_eip" "a" { domain = "vpc" }
            resource "aws_instance" "a" {
              cpu_options {
                core_count = 2
              }
            } # small
        "#]],
    );
}

#[test]
fn comments_of_every_kind_survive() {
    check(
        FROM_4,
        r#"
            resource "aws_autoscaling_group" "a" {
              min_size = 1
              max_size = 1

              /* Billing reads these,
                 so keep them. */
              tags = [
                # The console shows this one.
                { key = "Name", value = "a", propagate_at_launch = true }, // always
                {
                  key                 = "Team" # see the wiki
                  value               = /* ours */ "web"
                  propagate_at_launch = false
                },
              ] # end of tags
            }

            resource "aws_vpc" "a" {
              # Off since 2019.
              enable_classiclink = false /* and never
              again */

              cidr_block = "10.0.0.0/16"
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_autoscaling_group" "a" {
              min_size = 1
              max_size = 1

              /* Billing reads these,
                 so keep them. */
              dynamic "tag" {
                for_each = [
                  # The console shows this one.
                  { key = "Name", value = "a", propagate_at_launch = true }, // always
                  {
                    key                 = "Team" # see the wiki
                    value               = /* ours */ "web"
                    propagate_at_launch = false
                  },
                ]

                content {
                  key                 = tag.value.key
                  value               = tag.value.value
                  propagate_at_launch = tag.value.propagate_at_launch
                }
              } # end of tags
            }

            resource "aws_vpc" "a" {
              # Off since 2019.
              /* and never
              again */

              cidr_block = "10.0.0.0/16"
            }
        "#]],
    );
}

#[test]
fn a_heredoc_moves_untouched() {
    check(
        DEPRECATED,
        r#"
            resource "aws_s3_bucket" "a" {
              bucket = "a"

              # Read by the auditors.
              policy = <<EOF
            {
                  "Statement" :  []
            }
            EOF
            }
        "#,
        expect![[r#"
            --- main.tf
            resource "aws_s3_bucket" "a" {
              bucket = "a"
            }

            resource "aws_s3_bucket_policy" "a" {
              bucket = aws_s3_bucket.a.id

              # Read by the auditors.
              policy = <<EOF
            {
                  "Statement" :  []
            }
            EOF
            }
            --- underpin_once.tf
            # These blocks give objects that exist their new addresses. They destroy nothing.
            # Delete this file once every workspace has applied it, and before creating a new one.

            import {
              to = aws_s3_bucket_policy.a
              id = "a"
            }
        "#]],
    );
}

#[test]
fn line_endings_indents_and_a_bom_make_no_difference() {
    let clean = "resource \"aws_s3_bucket\" \"a\" {\n  bucket = \"größe\"\n\n  # Für immer.\n  versioning {\n    enabled = true\n  }\n}\n";
    let upgrade = |text: String| {
        let files = [("main.tf", text), ("versions.tf", super::ON_6.into())];
        DEPRECATED.upgrade(files).files[std::path::Path::new("main.tf")].clone()
    };
    let expected = upgrade(clean.into());
    assert!(expected.contains("aws_s3_bucket_versioning"));
    let variants: [fn(&str) -> String; 3] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace("  ", "\t"),
        |text| format!("\u{feff}{text}"),
    ];
    for variant in variants {
        assert_eq!(upgrade(variant(clean)), variant(&expected));
    }
    assert_eq!(upgrade(clean.trim_end().into()), expected);
}

#[test]
fn a_comment_stays_beside_its_value_when_blocks_become_a_list() {
    check(
        crate::support::Run {
            to: &["helm@3"],
            ..Default::default()
        },
        r#"
        resource "helm_release" "it" {
          name  = "it"
          chart = "it"
          set {
            name  = "zone" # of the cluster
            value = "01"
          }
          timeout = 120
          set {
            name  = "tag"
            value = "1.4" # pinned
          }
        }
        --- versions.tf
        terraform {
          required_providers {
            helm = { source = "hashicorp/helm", version = "2.17.0" }
          }
        }
        "#,
        expect![[r#"
            --- main.tf
            resource "helm_release" "it" {
              name  = "it"
              chart = "it"
              set = [
                {
                  name  = "zone" # of the cluster
                  value = "01"
                },
                {
                  name  = "tag"
                  value = "1.4" # pinned
                },
              ]
              timeout = 120
            }
            --- versions.tf
            terraform {
              required_providers {
                helm = { source = "hashicorp/helm", version = "3.1.2" }
              }
            }
        "#]],
    );
}
