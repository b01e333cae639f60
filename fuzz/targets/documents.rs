//! YAML and JSON documents: templates, API models, Pulumi schemas and stack exports.
//! A line of `====` parts an old version from a new one.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use underpin_api::{Model, Pair};
use underpin_cloudformation::{Catalog, Template};
use underpin_edit::Error;
use underpin_edit::files::Memory;
use underpin_pulumi::pack::Packs;
use underpin_pulumi::project::Route;
use underpin_pulumi::schema::{self, Schema};

static ROUTE: LazyLock<Route> =
    LazyLock::new(|| Route::of_packs(&Packs::embedded(), "aws", Some("6.41.0"), "7").unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (old, new) = text.split_once("\n====\n").unwrap_or((text, text));
    let (file, catalog) = (Path::new("a.yaml"), Catalog::default());
    if let [Ok(old), Ok(new)] = [old, new].map(|text| Template::parse(file, text)) {
        _ = underpin_cloudformation::plan(&old, &new, &catalog, &[]);
    }
    let (files, renames) = (Memory::new(&[(file, old)]), ["Jobs=Work".parse().unwrap()]);
    _ = underpin_cloudformation::upgrade(&files, file, &renames, "stack", &catalog);
    _ = Catalog::with_added(text);

    let no_file = |_: &Path| Err(Error::new("no other file"));
    if let [Ok(old), Ok(new)] = [old, new].map(|text| Model::read(file, text, &no_file)) {
        _ = Pair::new(old, new).map(|pair| pair.findings().is_ok());
    }
    if let [Ok(old), Ok(new)] = [old, new].map(Schema::read) {
        _ = schema::compare(&old, &new);
        _ = underpin_pulumi::derive::rules(&old, &new);
    }
    _ = underpin_pulumi::state::migrate(text, &ROUTE.rules());
});
