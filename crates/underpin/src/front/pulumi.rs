//! `--to pulumi:NAME@VERSION`, or two package schemas: Pulumi programs.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use underpin_pulumi::project::{self, Route, Scope};
use underpin_pulumi::schema::Schema;

use super::Found;
use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::goal::Goal;

pub fn is_meant(args: &Analysis) -> bool {
    let mut goals = args.to.iter().chain(&args.from);
    goals.any(|goal| matches!(goal, Goal::Pulumi { .. } | Goal::Schema(_)))
}

pub fn route(args: &Analysis) -> Result<Route> {
    let (package, from, to) = match (&args.from[..], &args.to[..]) {
        ([Goal::Schema(old)], [Goal::Schema(new)]) => return derived(old, new),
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
    let packs = args.knowledge.pulumi(&args.settings.packs)?;
    Ok(Route::of_packs(&packs, package, from, to)?)
}

fn derived(old: &Path, new: &Path) -> Result<Route> {
    let context = |file: &Path| format!("cannot read the schema {}", file.display());
    let text = |file| std::fs::read_to_string(file).with_context(|| context(file));
    let (old_text, new_text) = (text(old)?, text(new)?);
    let old = Schema::read(&old_text).with_context(|| context(old))?;
    let new = Schema::read(&new_text).with_context(|| context(new))?;
    Ok(Route::of_schemas(underpin_pulumi::derive::rules(
        &old, &new,
    )?))
}

pub fn run(args: &Analysis, disk: &Disk, route: &Route) -> Result<Found> {
    ensure!(!args.deprecated, "--deprecated is for Terraform code");
    let settings = &args.settings;
    let scope = Scope {
        paths: &args.paths,
        ignores: &|dir| settings.ignores(dir),
    };
    let upgraded = project::upgrade(disk, &scope, route)?;
    Ok(Found {
        upgrade: upgraded.upgrade,
        warnings: upgraded.warnings,
        errors: upgraded.errors,
    })
}
