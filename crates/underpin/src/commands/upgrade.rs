//! `upgrade`, and `check`, which is the same analysis with no writes.

use anyhow::Result;

use super::verify::{Planning, after_upgrade};
use crate::analysis::Analysis;
use crate::output::{Exit, Format};
use crate::report::Mode;

#[derive(clap::Args)]
#[command(mut_group("Planning", |group| group.requires("verify")))]
pub struct Args {
    #[command(flatten)]
    analysis: Analysis,

    /// Write nothing, and print the edits as a unified diff
    #[arg(long)]
    dry_run: bool,

    /// Then prove offline that the upgrade destroys nothing, as `verify` does
    #[arg(long, help_heading = "Verifying")]
    verify: bool,

    #[command(flatten, next_help_heading = "Verifying")]
    planning: Planning,
}

pub fn upgrade(args: &Args, format: Format) -> Result<Exit> {
    let mode = if args.dry_run {
        Mode::DryRun
    } else {
        Mode::Upgrade
    };
    if args.verify {
        return after_upgrade(args.analysis.run(mode)?, &args.planning, mode, format);
    }
    run(&args.analysis, mode, format)
}

pub fn check(analysis: &Analysis, format: Format) -> Result<Exit> {
    run(analysis, Mode::Check, format)
}

fn run(analysis: &Analysis, mode: Mode, format: Format) -> Result<Exit> {
    let report = analysis.run(mode)?.report;
    report.print(format)?;
    Ok(report.exit())
}
