//! A map of strings that becomes a typed block, in a provider with no pack.

use expect_test::expect;
use serde_json::{Value, json};
use underpin_interface::{Catalog, Provider, Schema};

use super::check;
use crate::support::Run;

fn schema(version: &str, block: Value) -> Schema {
    let json = json!({"format_version": "1.0", "provider_schemas": {"example.com/acme/dns": {
        "provider": {"version": 0, "block": {}},
        "resource_schemas": {"dns_zone": {"version": 0, "block": block}},
    }}});
    let (source, provider) = Provider::from_json(json.to_string().as_bytes())
        .unwrap()
        .pop_first()
        .unwrap();
    Schema::new(&source, &version.parse().unwrap(), provider)
}

#[test]
fn reads_give_what_the_map_gave() {
    let mut catalog = Catalog::default();
    catalog.insert(schema(
        "1.0.0",
        json!({"attributes": {"soa": {"type": ["map", "string"], "optional": true}}}),
    ));
    let members = json!({"mail": {"type": "string", "required": true}, "ttl": {"type": "number", "optional": true}});
    catalog.insert(schema("2.0.0", json!({"block_types": {"soa": {"nesting_mode": "list", "max_items": 1, "block": {"attributes": members}}}})));
    let run = Run {
        to: &["example.com/acme/dns@2"],
        from: &["example.com/acme/dns@1"],
        catalog: Some(&catalog),
        ..Run::default()
    };
    let upgraded = check(
        run,
        r#"
        terraform {
          required_providers {
            dns = { source = "example.com/acme/dns", version = "1.0.0" }
          }
        }
        variable "soa" { type = map(string) }
        resource "dns_zone" "one" {
          soa = { mail = "root", ttl = 60 }
          lifecycle {
            ignore_changes = [soa["ttl"]]
          }
        }
        resource "dns_zone" "many" {
          count = 2
          soa   = var.soa
        }
        locals {
          text     = "${dns_zone.one.soa.mail} ${dns_zone.one.soa["ttl"]}"
          compared = dns_zone.one.soa.ttl == "60"
          splat    = [dns_zone.many[*].soa.mail, dns_zone.many[*].soa.ttl]
          fallback = try(dns_zone.one.soa.ttl, "5")
          whole    = lookup(dns_zone.many[0].soa, "ttl", "5")
          gone     = dns_zone.one.soa.serial
        }
        "#,
        expect![[r#"
            --- main.tf
            terraform {
              required_providers {
                dns = { source = "example.com/acme/dns", version = "2.0.0" }
              }
            }
            variable "soa" { type = map(string) }
            resource "dns_zone" "one" {
              soa {
                mail = "root"
                ttl  = 60
              }

              lifecycle {
                ignore_changes = [soa[0].ttl]
              }
            }
            resource "dns_zone" "many" {
              count = 2

              dynamic "soa" {
                for_each = [for map in var.soa[*] : map if length(map) > 0]

                content {
                  mail = soa.value.mail
                  ttl  = try(soa.value.ttl, null)
                }
              }
            }
            locals {
              text     = "${dns_zone.one.soa[0].mail} ${dns_zone.one.soa[0]["ttl"]}"
              compared = tostring(dns_zone.one.soa[0].ttl) == "60"
              splat    = [dns_zone.many[*].soa[0].mail, [for item in dns_zone.many[*] : tostring(item.soa[0].ttl)]]
              fallback = try({ for key, value in dns_zone.one.soa[0] : key => tostring(value) if value != null }.ttl, "5")
              whole    = lookup({ for key, value in try(dns_zone.many[0].soa[0], {}) : key => tostring(value) if value != null }, "ttl", "5")
              gone     = dns_zone.one.soa.serial
            }
            ! dns@2/dns_zone/soa at `dns_zone.one.soa` (invalid)
        "#]],
    );
    let note = "Keys of `var.soa` other than `mail`, `ttl` are no longer passed.";
    assert!(upgraded.findings.iter().any(|it| it.problem == note));
}
