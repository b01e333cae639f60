//! `upgrade`, and `check`, which is the same analysis with no writes.

use anyhow::{Result, ensure};

use super::verify::{Planning, after_upgrade};
use crate::analysis::Analysis;
use crate::front::{Front, terraform};
use crate::output::{Exit, Format};
use crate::report::Mode;
use crate::save::recover;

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

pub fn upgrade(mut args: Args, format: Format) -> Result<Exit> {
    args.analysis.read_settings()?;
    let mode = if args.dry_run {
        Mode::DryRun
    } else {
        Mode::Upgrade
    };
    recover(&args.analysis.paths, mode == Mode::Upgrade)?;
    if args.verify {
        ensure!(
            Front::of(&args.analysis)? == Front::Terraform,
            "--verify is for Terraform code: run `underpin verify` after the upgrade"
        );
        let analysed = terraform::run(&args.analysis, mode)?;
        return after_upgrade(analysed, &args.planning, format);
    }
    run(&args.analysis, mode, format)
}

pub fn check(mut analysis: Analysis, format: Format) -> Result<Exit> {
    analysis.read_settings()?;
    recover(&analysis.paths, false)?;
    run(&analysis, Mode::Check, format)
}

fn run(analysis: &Analysis, mode: Mode, format: Format) -> Result<Exit> {
    let report = Front::of(analysis)?.run(analysis, mode)?;
    report.print(format)?;
    Ok(report.exit())
}
