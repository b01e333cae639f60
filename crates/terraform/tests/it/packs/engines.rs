//! The real providers accept each fixture, before and after.

use std::collections::BTreeSet;
use std::fmt::Write;

use underpin_interface::{Source, Version};
use underpin_rules::Pack;
use underpin_terraform::project::Project;
use underpin_testkit::{TERRAFORM, TERRAFORM_0_11, provider, validate};

use super::{Fixture, assert_none, legacy, packs, write};
use crate::support::{CATALOG, Files, load};

#[test]
fn before_is_valid_on_the_old_provider() {
    let refusals = |pack| refusals(pack, "before", &pack.info.from, |_| true);
    assert_none(&packs().into_iter().flat_map(refusals).collect::<Vec<_>>());
}

#[test]
fn after_is_valid_on_the_new_provider() {
    let mut faults = Vec::new();
    for pack in packs() {
        let to = &pack.info.to;
        let arrives = |name: &str| !matches!(name, "manual" | "barrier");
        faults.extend(refusals(pack, "after", to, arrives));
        let from = &pack.info.from;
        faults.extend(refusals(pack, "after", from, |name| name == "barrier"));
        // `--deprecated` runs these rules on whatever version the user goes to.
        let newest = newest(&pack.info.source);
        if newest != *to {
            faults.extend(refusals(pack, "after", &newest, |name| {
                name == "deprecated"
            }));
        }
    }
    assert_none(&faults);
}

fn newest(source: &Source) -> Version {
    let newest = CATALOG.versions(source).pop();
    newest.unwrap_or_else(|| panic!("the catalog does not have {source}"))
}

/// The engine's errors on one side of the chosen fixtures, with the pack's provider at `version`.
fn refusals(
    pack: &'static Pack,
    side: &str,
    version: &Version,
    chosen: fn(&str) -> bool,
) -> Vec<String> {
    let own = &pack.info.source;
    let is_legacy = own.name() == "aws" && version.major < 2;
    let mut sources = BTreeSet::new();
    // Each run costs seconds, so fixtures that can be modules share one root.
    let (mut joined, mut calls) = (Files::new(), String::new());
    let mut roots = Vec::new();
    for fixture in Fixture::of(pack).iter().filter(|it| chosen(&it.name)) {
        let (name, files) = (&fixture.name, fixture.side(side));
        let loaded = load(&files).unwrap_or_else(|error| panic!("{name}/{side}: {error}"));
        let project = Project::new(&loaded);
        sources.extend(
            loaded
                .roots()
                .iter()
                .flat_map(|&root| project.providers(root)),
        );
        if is_legacy {
            roots.push((format!("{name}/"), legacy::translate(&loaded)));
        } else if must_be_root(&project) {
            roots.push((format!("{name}/"), files));
        } else {
            writeln!(calls, "module {name:?} {{ source = \"./{name}\" }}").unwrap();
            let dir = std::path::Path::new(name);
            joined.extend(files.into_iter().map(|(path, text)| (dir.join(path), text)));
        }
    }
    if !joined.is_empty() {
        joined.insert("main.tf".into(), calls);
        roots.push((String::new(), joined));
    }

    let install = |source: &Source| match source == own {
        true => provider(source.name(), &version.to_string()),
        false => provider(source.name(), &newest(source).to_string()),
    };
    let providers: Vec<_> = sources.iter().map(install).collect();
    let engine = if is_legacy { TERRAFORM_0_11 } else { TERRAFORM };
    let mut faults = Vec::new();
    for (prefix, files) in roots {
        let dir = tempfile::tempdir().unwrap();
        write(dir.path(), &files);
        let said = validate(dir.path(), engine, &providers);
        faults.extend(said.iter().filter(|it| it.is_error()).map(|it| {
            let place = format!("{prefix}{}:{}", it.file, it.line);
            let id = &pack.info.id;
            format!(
                "{id}, {side}, on {version}: {place}: {} {}",
                it.summary, it.detail
            )
        }));
    }
    faults
}

/// In a module, the engine skips `import` blocks and wants a value for each variable.
fn must_be_root(project: &Project) -> bool {
    let mut files = project.sources.files();
    let roots = project.sources.roots().iter();
    let mut variables = roots.flat_map(|&root| project.module(root).variables.values());
    files.any(|(_, file)| file.document.body.blocks("import").next().is_some())
        || variables.any(|variable| variable.attribute("default").is_none())
}
