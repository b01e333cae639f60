//! Finds the sites that one hop hits in the files of one language.
//!
//! Each language is reduced to one kind of [`tree`], so that [`flow`] and [`sites`] are written
//! once. A language adds only how it is read, and how new code is spelled.

mod api;
mod build;
mod flow;
pub(crate) mod language;
mod sites;
mod tree;

pub(crate) use sites::{Age, Site};

use crate::rules::{Rules, Runtime};
use language::{Package, Source};

pub(crate) fn sites(
    runtime: Runtime,
    sources: &[&Source],
    package: &Package,
    rules: &Rules,
    age: Age,
) -> Vec<Site> {
    let (program, unread) = language::lower(runtime, sources, package);
    let api = api::Api::new(rules, language::dialect(runtime));
    let flow = flow::Flow::of(&program, &api);
    sites::find(&program, &api, &flow, age, &unread)
}
