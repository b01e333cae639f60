use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;
use underpin_interface::{Catalog, CatalogError, Kind, Provider, encode};

use crate::{provider, seeded, source, version};

/// One type comes, goes and comes back.
fn history() -> BTreeMap<underpin_interface::Version, Provider> {
    let full = provider(json!({
        "resource_schemas": { "x_a": { "version": 300, "block": {
            "attributes": { "é": { "type": ["map", ["tuple", ["number"]]], "optional": true, "write_only": true } },
            "block_types": { "b": { "nesting_mode": "set", "min_items": 1, "max_items": 200, "block": {} } },
        } } },
        "functions": { "f": { "return_type": "bool", "variadic_parameter": { "name": "n", "type": "string" } } },
        "resource_identity_schemas": { "x_a": { "attributes": { "id": { "type": "string", "required_for_import": true } } } },
    }));
    let empty = provider(json!({}));
    let history = [
        ("1.2.0", &empty),
        ("1.6.0", &full),
        ("2.0.0-rc1", &empty),
        ("2.1.0", &full),
    ];
    history
        .map(|(number, provider)| (version(number), provider.clone()))
        .into()
}

fn blob() -> Vec<u8> {
    encode(&source("x/x"), &history())
}

#[test]
fn every_version_comes_back_as_it_went_in() {
    let mut catalog = Catalog::default();
    catalog.add(blob()).unwrap();
    assert_eq!(
        catalog.versions(&source("x/x")),
        history().into_keys().collect::<Vec<_>>()
    );
    for (version, provider) in history() {
        let schema = catalog.schema(&source("x/x"), &version).unwrap();
        assert_eq!(
            schema.has(Kind::Resource, "x_a"),
            version.minor == 6 || version.minor == 1
        );
        assert_eq!(schema.to_provider(), provider);
    }
}

#[test]
fn nearest_looks_up_then_down_within_a_major() {
    let mut catalog = Catalog::default();
    catalog.add(blob()).unwrap();
    let nearest = |wanted| {
        Some(
            catalog
                .nearest(&source("x/x"), &version(wanted))?
                .version()
                .to_string(),
        )
    };
    let found = ["0.9.0", "1.2.0", "1.3.0", "1.7.0", "3.0.0"].map(nearest);
    assert_eq!(
        found.each_ref().map(Option::as_deref),
        [None, Some("1.2.0"), Some("1.6.0"), Some("1.6.0"), None]
    );
}

#[test]
fn a_damaged_blob_is_refused() {
    let add = |bytes: Vec<u8>| Catalog::default().add(bytes);
    let blob = blob();
    assert_eq!(add(b"{}".into()), Err(CatalogError::NotACatalog));
    assert_eq!(
        add([&blob[..8], &[9], &blob[9..]].concat()),
        Err(CatalogError::Format(9))
    );
    for at in 12..blob.len() {
        assert_eq!(add(blob[..at].into()), Err(CatalogError::Corrupt));
        assert_eq!(
            add([&blob[..at], &[!blob[at]], &blob[at + 1..]].concat()),
            Err(CatalogError::Corrupt)
        );
    }
}

/// The program trusts these, and never checks their sums.
#[test]
fn the_embedded_blobs_are_whole_and_canonical() {
    let embedded = Catalog::embedded();
    assert!(embedded.sources().contains(&source("aws")));
    for source in embedded.sources() {
        let (namespace, name) = (source.namespace(), source.name());
        let file = format!(
            "{}/../../catalog/{namespace}.{name}.catalog",
            env!("CARGO_MANIFEST_DIR")
        );
        let decoded = |version| {
            (
                embedded.schema(&source, &version).unwrap().to_provider(),
                version,
            )
        };
        let providers = embedded
            .versions(&source)
            .into_iter()
            .map(decoded)
            .map(|(it, version)| (version, it));
        assert!(
            encode(&source, &providers.collect()) == fs::read(file).unwrap(),
            "{source}"
        );
    }
}

#[test]
fn versions_share_what_did_not_change() {
    let catalog = Catalog::embedded();
    let [old, new] = ["5.100.0", "6.46.0"].map(|number| {
        let schema = catalog.schema(&source("aws"), &version(number)).unwrap();
        let bucket = schema.get(Kind::Resource, "aws_s3_bucket").unwrap();
        bucket.members["timeouts"].nested().unwrap().block.clone()
    });
    assert!(Arc::ptr_eq(&old, &new));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wrong_bytes_under_a_right_checksum_give_only_what_they_list(at: prop::sample::Index, byte: u8) {
        let mut blob = blob();
        let (header, body) = blob.split_at_mut(16);
        *at.get_mut(body) = byte;
        header[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
        let mut catalog = Catalog::default();
        prop_assert!(matches!(catalog.add(blob), Ok(()) | Err(CatalogError::Corrupt)));
        for source in catalog.sources() {
            for version in catalog.versions(&source) {
                let schema = catalog.schema(&source, &version).unwrap();
                prop_assert!(schema.to_provider().entries.keys().all(|(kind, name)| schema.names(*kind).contains(name)));
            }
        }
    }
}
