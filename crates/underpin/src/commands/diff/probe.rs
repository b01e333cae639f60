//! `--probe`: finds the two binaries, and has them asked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use underpin_interface::{Difference, Kind, Name, Source};
use underpin_terraform::{Target, VersionSpec};
use underpin_verify::release;

use super::release::{Interface, Origin, Pair, Reading, Release};
use crate::output;

/// After how many types progress is shown.
const STRIDE: usize = 100;

#[derive(Serialize)]
pub struct Coverage {
    pub answered: usize,
    pub unanswered: Vec<String>,
}

pub fn run(
    pair: &Pair,
    reading: Reading,
    warnings: &mut Vec<String>,
) -> Result<(Vec<Difference>, Coverage)> {
    let probed = ask(pair, reading, release::probe)?;
    warnings.extend(probed.refusals.first().map(|why| {
        format!("the provider was probed unconfigured, since it refused made-up settings: {why}")
    }));
    let coverage = Coverage {
        answered: probed.answered,
        unanswered: probed.unanswered,
    };
    Ok((probed.differences, coverage))
}

/// The limits on lists that the schemas do not show.
pub fn limits(pair: &Pair, reading: Reading) -> Result<release::Limits> {
    ask(pair, reading, release::probe_limits)
}

type Probe<T> =
    fn(&Source, [&Path; 2], &BTreeSet<Name>, &dyn Fn(usize)) -> Result<T, underpin_verify::Error>;

fn ask<T>(pair: &Pair, reading: Reading, probe: Probe<T>) -> Result<T> {
    let (old, new) = (binary(&pair.old, reading)?, binary(&pair.new, reading)?);
    let source = pair.source.as_ref();
    let source =
        source.context("nothing says which provider this is: pass --source NAMESPACE/NAME")?;
    let types = &resources(&pair.old) & &resources(&pair.new);
    let progress = |done: usize| {
        if done.is_multiple_of(STRIDE) && types.len() > STRIDE {
            output::print_aside(&format!(
                "Probed {done} of {} resource types\n",
                types.len()
            ));
        }
    };
    probe(source, [&old, &new], &types, &progress).map_err(|error| anyhow!(error.message))
}

fn resources(release: &Release) -> BTreeSet<Name> {
    let entries = release
        .provider()
        .into_iter()
        .flat_map(|it| it.entries.keys());
    let resources = entries.filter(|(kind, _)| *kind == Kind::Resource);
    resources.map(|(_, name)| name.clone()).collect()
}

fn binary(side: &Release, reading: Reading) -> Result<PathBuf> {
    match (&side.interface, &side.source, &side.version) {
        (Interface::Provider(_, Origin::Binary(path)), ..) => Ok(path.clone()),
        (Interface::Provider(_, Origin::Catalog), Some(source), Some(version)) => {
            let target = Target {
                source: source.clone(),
                version: VersionSpec::Exact(version.clone()),
            };
            release::provider_binary(&target, reading.engine).map_err(|it| anyhow!(it.message))
        }
        _ => bail!(
            "--probe asks real providers, and {} is none: give a binary or NAME@VERSION",
            side.label
        ),
    }
}
