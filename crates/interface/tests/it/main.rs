mod catalog;
mod constraints;
mod diff;
mod engines;
mod graph;
mod types;

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use underpin_interface::{Provider, Source, Version};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

fn version(text: &str) -> Version {
    text.parse().unwrap()
}

fn source(text: &str) -> Source {
    text.parse().unwrap()
}

/// A provider from its part of `providers schema -json`.
fn provider(schemas: Value) -> Provider {
    let document = json!({ "format_version": "1.0", "provider_schemas": { "x/x": schemas } });
    Provider::from_json(document.to_string().as_bytes())
        .unwrap()
        .pop_first()
        .unwrap()
        .1
}
