//! One pack for several editions of a provider.

use underpin_interface::{Catalog, Kind, Source};
use underpin_rules::{Packs, check};

use crate::{file, pack_text};

const RULES: &str = r#"resource "aws_db_instance" {
  drop "name" { why = "Gone." }
  drop "security_group_names" {
    why    = "Gone."
    except = ["example/aws-beta"]
  }
}"#;

fn text(also: &str) -> String {
    let header = format!("format = 1\nalso = [{also}]");
    pack_text("4.67.0", "5.100.0", RULES).replace("format = 1", &header)
}

fn source(text: &str) -> Source {
    text.parse().unwrap()
}

#[test]
fn an_edition_takes_every_rule_but_those_that_except_it() {
    let text = text(r#""example/aws-beta", "example/aws-fork""#);
    let mut packs = Packs::default();
    packs.add(&[file(&text)]).unwrap();
    let ids = |name: &str| -> Vec<String> {
        let found = packs.for_source(&source(name));
        assert!(found.iter().all(|pack| pack.info.source == source(name)));
        let rules = found.iter().flat_map(|pack| pack.all_rules());
        rules.map(|rule| rule.id.clone()).collect()
    };
    assert_eq!(ids("aws").len(), 2);
    assert_eq!(ids("example/aws-fork"), ids("aws"));
    assert_eq!(ids("example/aws-beta"), ["aws@5/aws_db_instance/name"]);
    assert!(ids("aws-beta").is_empty());
}

#[test]
fn an_edition_is_named_after_its_provider_and_listed_before_it_is_excepted() {
    let errors = Packs::default().add(&[file(&text(r#""example/cloud""#))]);
    let message = errors.unwrap_err()[0].to_string();
    assert!(message.contains("must start with `aws`"), "{message}");
    let faults = check(&[vec![file(&text(""))]], &Catalog::embedded());
    assert!(faults.iter().any(|fault| fault.contains("`except`")));
}

#[test]
fn google_beta_has_the_packs_and_the_schemas_of_google() {
    let (packs, catalog) = (Packs::embedded(), Catalog::embedded());
    let (google, beta) = (source("google"), source("google-beta"));
    assert_eq!(catalog.versions(&beta), catalog.versions(&google));
    assert!(!catalog.sources().contains(&beta));
    let hops = packs.for_source(&beta);
    assert_eq!(hops.len(), packs.for_source(&google).len());
    let schema = catalog.schema(&beta, &hops[0].info.from).unwrap();
    assert_eq!((schema.source(), schema.lender()), (&beta, Some(&google)));
    let has_rules = |name| !hops[0].rules(Kind::Resource, name).is_empty();
    assert!(has_rules("google_storage_bucket"));
    assert!(!has_rules("google_runtimeconfig_config"));
}
