//! `upgrade`, and `check`, which is the same analysis with no writes.

use anyhow::Result;

use crate::analysis::Analysis;
use crate::output::{Exit, Format};
use crate::report::Mode;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    analysis: Analysis,

    /// Write nothing, and print the edits as a unified diff
    #[arg(long)]
    dry_run: bool,
}

pub fn upgrade(args: &Args, format: Format) -> Result<Exit> {
    let mode = if args.dry_run {
        Mode::DryRun
    } else {
        Mode::Upgrade
    };
    run(&args.analysis, mode, format)
}

pub fn check(analysis: &Analysis, format: Format) -> Result<Exit> {
    run(analysis, Mode::Check, format)
}

fn run(analysis: &Analysis, mode: Mode, format: Format) -> Result<Exit> {
    let report = analysis.run(mode)?;
    report.print(format)?;
    Ok(report.exit())
}
