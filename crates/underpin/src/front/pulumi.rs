//! `--to pulumi:NAME@VERSION`, or two package schemas: Pulumi programs.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use underpin_pulumi::derive;
use underpin_pulumi::pack::Packs;
use underpin_pulumi::project::{self, Route, Scope};
use underpin_pulumi::schema::Schema;

use super::Found;
use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::goal::Goal;
use crate::input;
use crate::report::export::Migrated;

pub fn is_meant(args: &Analysis) -> bool {
    args.to.iter().chain(&args.from).any(Goal::is_pulumi)
}

pub fn route(args: &Analysis) -> Result<Route> {
    route_between(&args.from, &args.to, || {
        args.knowledge.pulumi(&args.settings.packs)
    })
}

pub fn route_between(
    from: &[Goal],
    to: &[Goal],
    packs: impl FnOnce() -> Result<Packs>,
) -> Result<Route> {
    let (package, from, to) = match (from, to) {
        ([Goal::Schema(old)], [Goal::Schema(new)]) => {
            return with_schemas(old, new, |old, new| {
                Ok(Route::of_schemas(derive::rules(old, new)?))
            });
        }
        ([], [Goal::Pulumi { package, version }]) => (package, None, version),
        (
            [
                Goal::Pulumi {
                    package: old,
                    version: from,
                },
            ],
            [Goal::Pulumi { package, version }],
        ) if old == package => (package, Some(from.as_str()), version),
        _ => bail!(
            "for Pulumi, give one package as `--to pulumi:NAME@VERSION` with at most one `--from` \
             of the same, or its two schemas as `--from old.json --to new.json`"
        ),
    };
    Ok(Route::of_packs(&packs()?, package, from, to)?)
}

pub fn with_schemas<T>(
    old: &Path,
    new: &Path,
    work: impl FnOnce(&Schema, &Schema) -> Result<T>,
) -> Result<T> {
    let context = |file: &Path| format!("cannot read the schema {}", file.display());
    let text = |file| {
        let text = input::named(file, input::DATA).and_then(input::text);
        text.with_context(|| context(file))
    };
    let (old_text, new_text) = (text(old)?, text(new)?);
    let old = Schema::read(&old_text).with_context(|| context(old))?;
    let new = Schema::read(&new_text).with_context(|| context(new))?;
    work(&old, &new)
}

pub fn run(args: &Analysis, disk: &Disk, route: &Route) -> Result<Found> {
    ensure!(!args.deprecated, "--deprecated is for Terraform code");
    let settings = &args.settings;
    let scope = Scope {
        paths: &args.paths,
        ignores: &|dir| settings.ignores(dir),
    };
    let export = args
        .state
        .as_deref()
        .map(|file| Migrated::new(file, &route.rules()))
        .transpose()?;
    let upgraded = match project::upgrade(disk, &scope, route) {
        // The state of a program in any other language is carried all the same.
        Err(error) if export.is_some() && project::is_unused(&error) => project::Upgraded {
            warnings: vec![error],
            ..Default::default()
        },
        upgraded => upgraded?,
    };
    Ok(Found {
        upgrade: upgraded.upgrade,
        warnings: upgraded.warnings,
        errors: upgraded.errors,
        export,
    })
}
