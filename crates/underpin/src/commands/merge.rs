//! `merge`: the reports of a run's shards, as the one report that a single run gives.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::verify::Verdicts;
use crate::input;
use crate::output::{Exit, Format};
use crate::report::{FORMAT_VERSION, Report};
use crate::shards::{Stamp, check_whole};

#[derive(clap::Args)]
pub struct Args {
    /// What `check`, `upgrade` or `verify` printed with --shard I/N --format json, for each I
    #[arg(value_name = "REPORT", required = true)]
    reports: Vec<PathBuf>,
}

/// What tells the kind of a report.
#[derive(Deserialize)]
struct Head {
    format_version: u32,
    shard: Option<Stamp>,
    mode: Option<IgnoredAny>,
    verified: Option<IgnoredAny>,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let (mut stamps, mut reports, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    for file in &args.reports {
        let mut read = || {
            let text = text_of(file)?;
            let head: Head = parse(&text)?;
            ensure!(
                head.format_version == FORMAT_VERSION,
                "it has format {}, and this underpin reads format {FORMAT_VERSION}",
                head.format_version
            );
            let stamp = head.shard.context("it was not made with --shard")?;
            stamps.push((file.display().to_string(), stamp));
            reports.extend(head.mode.map(|_| parse::<Report>(&text)).transpose()?);
            verdicts.extend(
                head.verified
                    .map(|_| parse::<Verdicts>(&text))
                    .transpose()?,
            );
            Ok(())
        };
        read().with_context(|| format!("cannot merge {}", file.display()))?;
    }
    check_whole(&stamps)?;
    ensure!(
        [reports.len(), verdicts.len()]
            .iter()
            .all(|&it| it == 0 || it == stamps.len()),
        "these reports are not from the same command"
    );
    let report = reports.into_iter().reduce(Report::join).map(Report::whole);
    match (report, verdicts.into_iter().reduce(Verdicts::join)) {
        (Some(report), None) => report.print(format).map(|()| report.exit()),
        (Some(report), Some(verdicts)) => verdicts.print_after(&report, format),
        (None, Some(verdicts)) => verdicts.print(None, format),
        (None, None) => bail!("these are not reports of `check`, `upgrade` or `verify`"),
    }
}

fn text_of(file: &Path) -> Result<String> {
    let text = input::text(input::named(file, input::DATA)?)?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The parser's message could quote the file, which may be a state that was named by mistake.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| {
        anyhow!(
            "it is not a whole report in --format json, as line {} shows",
            cause.line()
        )
    })
}
