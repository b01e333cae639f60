//! One file through the whole rewriter: the JSON form, the evaluator and each rule.

#![no_main]

use std::sync::LazyLock;

use underpin_interface::Catalog;
use underpin_rules::Packs;
use underpin_terraform::project::Sources;
use underpin_terraform::{Modules, Request, upgrade};

static KNOWN: LazyLock<(Catalog, Packs)> =
    LazyLock::new(|| (Catalog::embedded(), Packs::embedded()));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let name = match text.starts_with('{') {
        true => "main.tf.json",
        false => "main.tf",
    };
    if let Ok(sources) = Sources::from_texts(&[(name, text)]) {
        let request = Request {
            to: &["aws@6".parse().unwrap()],
            from: &["aws@3".parse().unwrap()],
            deprecated: true,
            state: None,
            catalog: &KNOWN.0,
            packs: &KNOWN.1,
            modules: Modules::default(),
        };
        _ = upgrade(&sources, &request);
    }
});
