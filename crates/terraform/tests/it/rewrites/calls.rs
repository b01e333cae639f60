//! Calls of remote modules, on the shipped packs and on one that uses every part of the language.

use std::sync::LazyLock;

use expect_test::expect;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use underpin_hcl::quote;
use underpin_rules::{File, Packs};

use super::{TO_6, check};
use crate::support::Run;

const PACK: &str = r#"
pack {
  format = 1
  source = "acme/queue/aws"
  from   = "1.4.0"
  to     = "2.1.0"
}
inputs {
  move "title" { to = "name" }
  move "ttl" { to = "limits.ttl" }
  move "rules.*.proto" { to = "rules.*.protocol" }
  pin "fifo" {
    value = false
    why   = "It is now on."
  }
  pin "rules.*.open" {
    value = true
    why   = "It is now off."
  }
}
outputs {
  move "id" { to = "url" }
  drop "age" { why = "It is gone." }
}
state {
  move "aws_sqs_queue.this" {
    to   = "aws_sqs_queue.main"
    when = written(self.title)
  }
}
"#;

static PACKS: LazyLock<Packs> = LazyLock::new(|| {
    let mut packs = Packs::default();
    packs
        .add(&[File {
            path: "pack.hcl".as_ref(),
            text: PACK,
        }])
        .unwrap();
    packs
});

fn queue() -> Run<'static> {
    Run {
        to: &["acme/queue/aws@2"],
        packs: Some(&PACKS),
        ..Run::default()
    }
}

fn to<'a>(to: &'a [&'a str]) -> Run<'a> {
    Run {
        to,
        ..Run::default()
    }
}

#[test]
fn outputs_are_followed_wherever_the_call_goes() {
    check(
        queue(),
        r#"
        module "q" {
          count   = 2
          source  = "acme/queue/aws"
          version = "1.4.0"
          fifo    = null
        }
        module "other" {
          source = "acme/topic/aws"
        }
        locals {
          first = module.q[0]
        }
        output "all" {
          value = [module.q[*].id, try(local.first.id, null), [for q in module.q : q["id"]], module.other.id]
        }
        output "hidden" {
          value = try(local.first.age, 0)
        }
        output "whole" {
          value = module.q
        }
        "#,
        expect![[r#"
            --- main.tf
            module "q" {
              count   = 2
              source  = "acme/queue/aws"
              version = "2.1.0"
              fifo    = null
            }
            module "other" {
              source = "acme/topic/aws"
            }
            locals {
              first = module.q[0]
            }
            output "all" {
              value = [module.q[*].url, try(local.first.url, null), [for q in module.q : q.url], module.other.id]
            }
            output "hidden" {
              # underpin: queue@2/outputs/age
              value = try(local.first.age, 0)
            }
            output "whole" {
              # underpin: whole-object
              value = module.q
            }
            ! queue@2/outputs/age at `local.first.age` (valid)
            ! whole-object at `module.q` (valid)
        "#]],
    );
}

#[test]
fn keys_are_rewritten_in_literals_and_reported_elsewhere() {
    check(
        queue(),
        r#"
        variable "any" {}
        locals {
          old = [{ proto = "tcp", open = true }]
          new = [{ protocol = "tcp", open = true }]
        }
        module "written" {
          source  = "acme/queue/aws"
          version = "~> 1.0"
          ttl     = 60
          rules = concat([{ proto = "udp" }], [for port in var.any : {
            port  = port
            proto = "tcp" # always
          }], local.new)
        }
        module "local" {
          source  = "acme/queue/aws"
          version = "~> 1.0"
          rules   = local.old
        }
        module "variable" {
          source  = "acme/queue/aws"
          version = "~> 1.0"
          rules   = var.any
        }
        "#,
        expect![[r#"
            --- main.tf
            variable "any" {}
            locals {
              old = [{ proto = "tcp", open = true }]
              new = [{ protocol = "tcp", open = true }]
            }
            module "written" {
              source  = "acme/queue/aws"
              version = "~> 2.1"
              limits  = { ttl = 60 }
              fifo    = false
              rules = concat([{ open = true, protocol = "udp" }], [for port in var.any : {
                port     = port
                protocol = "tcp" # always
                open     = true
              }], local.new)
            }
            module "local" {
              source  = "acme/queue/aws"
              version = "~> 2.1"
              # underpin: queue@2/inputs/rules.*.proto
              rules = local.old
              fifo  = false
            }
            module "variable" {
              source  = "acme/queue/aws"
              version = "~> 2.1"
              # underpin: queue@2/inputs/rules.*.proto
              rules = var.any
              fifo  = false
            }
            ! queue@2/inputs/rules.*.proto at `rules` (valid)
            ! queue@2/inputs/rules.*.proto at `rules` (valid)
        "#]],
    );
}

const REPEATED: &str = r#"
    variable "names" {}
    module "q" {
      for_each = var.names
      source   = "acme/queue/aws"
      version  = "1.4.0"
      title    = each.key
    }
    "#;

#[test]
fn a_call_with_unknown_keys_stays_whole() {
    check(
        queue(),
        REPEATED,
        expect![[r#"
        ! module-version at `version  = "1.4.0"` (valid)
    "#]],
    );
}

#[test]
fn the_state_gives_the_keys() {
    let state = r#"{"version": 4, "resources": [{"module": "module.q[\"a\"]", "mode": "managed",
        "type": "aws_sqs_queue", "name": "this", "instances": [{"attributes": {}}]}]}"#;
    check(
        Run {
            state: Some(state),
            ..queue()
        },
        REPEATED,
        expect![[r#"
            --- main.tf
            variable "names" {}
            module "q" {
              for_each = var.names
              source   = "acme/queue/aws"
              version  = "2.1.0"
              name     = each.key
              fifo     = false
            }

            moved {
              from = module.q["a"].aws_sqs_queue.this
              to   = module.q["a"].aws_sqs_queue.main
            }
        "#]],
    );
}

#[test]
fn each_way_to_name_a_version_moves_or_is_reported() {
    check(
        to(&["terraform-aws-modules/vpc/aws@6"]),
        r#"
        module "git" {
          source = "git::https://github.com/terraform-aws-modules/terraform-aws-vpc.git//modules/vpc-endpoints?ref=v4.0.2&depth=1"
        }
        module "branch" {
          source = "github.com/terraform-aws-modules/terraform-aws-vpc?ref=master"
        }
        module "range" {
          source  = "registry.terraform.io/terraform-aws-modules/vpc/aws"
          version = ">= 5.1, < 6.0"
        }
        module "open" {
          source  = "terraform-aws-modules/vpc/aws"
          version = ">= 3.0"
        }
        module "uncovered" {
          source  = "terraform-aws-modules/vpc/aws"
          version = "2.78.0"
        }
        module "there" {
          source  = "terraform-aws-modules/vpc/aws"
          version = "~> 6.0"
        }
        "#,
        expect![[r#"
            --- main.tf
            module "git" {
              source = "git::https://github.com/terraform-aws-modules/terraform-aws-vpc.git//modules/vpc-endpoints?ref=v6.6.0&depth=1"
            }
            module "branch" {
              source = "github.com/terraform-aws-modules/terraform-aws-vpc?ref=master"
            }
            module "range" {
              source  = "registry.terraform.io/terraform-aws-modules/vpc/aws"
              version = ">= 6.0, < 7.0"
            }
            module "open" {
              source  = "terraform-aws-modules/vpc/aws"
              version = ">= 3.0"
            }
            module "uncovered" {
              source  = "terraform-aws-modules/vpc/aws"
              version = "2.78.0"
            }
            module "there" {
              source  = "terraform-aws-modules/vpc/aws"
              version = "~> 6.0"
            }
            ! module-version at `source = "github.com/terraform-aws-modules/terraform-aws-vpc?ref=master"` (valid)
            ! module-version at `version = ">= 3.0"` (valid)
            ! module-version at `version = "2.78.0"` (valid)
        "#]],
    );
}

#[test]
fn from_serves_a_call_with_no_version_and_one_that_a_bot_has_moved() {
    check(
        Run {
            from: &["acme/queue/aws@1"],
            ..queue()
        },
        r#"
        module "open" {
          source = "acme/queue/aws"
        }
        module "moved" {
          source  = "acme/queue/aws"
          version = "2.1.0"
          title   = "jobs"
        }
        "#,
        expect![[r#"
            --- main.tf
            module "open" {
              source  = "acme/queue/aws"
              version = "~> 2.0"
              fifo    = false
            }
            module "moved" {
              source  = "acme/queue/aws"
              version = "2.1.0"
              name    = "jobs"
              fifo    = false
            }

            moved {
              from = module.moved.aws_sqs_queue.this
              to   = module.moved.aws_sqs_queue.main
            }
        "#]],
    );
}

const ON_4: &str = r#"
    terraform {
      required_version = "~> 0.14.0"
      required_providers {
        aws = { source = "hashicorp/aws", version = "~> 4.0" }
      }
    }
    resource "aws_db_instance" "shop" {
      instance_class = "db.t3.micro"
      name           = "shop"
    }
    module "network" {
      source  = "terraform-aws-modules/vpc/aws"
      version = "~> 4.0"
    }
    "#;

#[test]
fn a_module_takes_the_provider_along_and_names_the_engine_that_it_needs() {
    check(
        to(&["terraform-aws-modules/vpc/aws@5"]),
        ON_4,
        expect![[r#"
            --- main.tf
            terraform {
              required_version = "~> 0.14.0"
              required_providers {
                aws = { source = "hashicorp/aws", version = "~> 5.100" }
              }
            }
            resource "aws_db_instance" "shop" {
              instance_class = "db.t3.micro"
              db_name        = "shop"
            }
            module "network" {
              source  = "terraform-aws-modules/vpc/aws"
              version = "~> 5.21"
            }
            ! module-version at `version = "~> 5.21"` (invalid)
        "#]],
    );
}

#[test]
fn a_provider_upgrade_names_the_version_of_a_module_that_would_do() {
    let upgraded = TO_6.upgrade(super::files(ON_4));
    let blockers = upgraded
        .findings
        .iter()
        .filter(|it| it.rule == "module-version");
    let said: Vec<_> = blockers.map(|it| (&it.problem, &it.outcome)).collect();
    expect![[r#"
        [
            (
                "Before its version 5, this module does not work on aws 6.46.0.",
                Manual {
                    next: "Version 5 does: add `--to terraform-aws-modules/vpc/aws@5`.",
                    invalid: true,
                },
            ),
        ]
    "#]]
    .assert_debug_eq(&said);
}

#[test]
fn a_template_found_by_name_is_reported_where_the_provider_keeps_its_id() {
    let code = r#"
        terraform {
          required_providers {
            aws = { source = "hashicorp/aws", version = "4.67.0" }
          }
        }
        resource "aws_launch_template" "app" {}
        data "aws_launch_template" "shared" {}
        resource "aws_autoscaling_group" "app" {
          min_size = 0
          max_size = 1
          mixed_instances_policy {
            launch_template {
              launch_template_specification {
                launch_template_name = aws_launch_template.app.name
              }
              override {
                launch_template_specification {
                  launch_template_name = data.aws_launch_template.shared.name
                }
              }
              override {
                launch_template_specification {
                  launch_template_id = aws_launch_template.app.id
                }
              }
            }
          }
        }
        "#;
    check(
        to(&["aws@4"]),
        code,
        expect![[r#"
        ! stale-reference at `launch_template_name = aws_launch_template.app.name` (valid)
    "#]],
    );
    let mended = TO_6.upgrade(super::files(&code.replace("4.67.0", "6.46.0")));
    assert_eq!(mended.findings, []);
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_key_gets_one_moved_block(keys in prop::collection::btree_set("[a-c\"\\\\${}% .é\n]{0,5}", 0..4), is_crlf: bool) {
        let list = keys.iter().map(|key| quote(key)).collect::<Vec<_>>().join(", ");
        let text = format!("module \"q\" {{\nfor_each = toset([{list}])\nsource = \"acme/queue/aws\"\nversion = \"1.4.0\"\ntitle = each.key\n}}\n");
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text };
        let after = Run { from: &["acme/queue/aws@1"], ..queue() }.upgrade([("main.tf", text)]).files.pop_first().unwrap().1;
        let document = underpin_hcl::parse(&after).unwrap();
        let key = |moved: &underpin_hcl::Block| Some(moved.body.attribute("from")?.value.as_reference()?.1[1].name()?.to_owned());
        prop_assert_eq!(document.body.blocks("moved").filter_map(key).collect::<Vec<_>>(), Vec::from_iter(keys));
        prop_assert_eq!(after.matches('\r').count(), if is_crlf { after.matches('\n').count() } else { 0 });
    }
}
