//! One module for each command.

mod catalog;
mod diff;
mod explain;
mod merge;
mod pack;
mod upgrade;
mod verify;

use anyhow::Result;

use crate::analysis::Analysis;
use crate::output::{Exit, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Rewrite code for newer providers, and list what only a person can decide
    Upgrade(upgrade::Args),
    /// Show each site that an upgrade hits, and write nothing
    Check(Analysis),
    /// Prove offline that a change destroys nothing
    Verify(verify::Args),
    /// Join the JSON reports of shards into the report of a single run
    Merge(merge::Args),
    /// Find what a release of a provider or a module breaks
    Diff(diff::Args),
    /// Show a rule, its reason and its source
    Explain(explain::Args),
    /// Add or list the provider schemas that the other commands work from
    Catalog(catalog::Args),
    /// Test a rule pack
    Pack(pack::Args),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    pub fn run(self, format: Format) -> Result<Exit> {
        match self {
            Self::Upgrade(args) => upgrade::upgrade(args, format),
            Self::Check(args) => upgrade::check(args, format),
            Self::Verify(args) => verify::run(&args, format),
            Self::Merge(args) => merge::run(&args, format),
            Self::Diff(args) => diff::run(&args, format),
            Self::Explain(args) => explain::run(&args, format),
            Self::Catalog(args) => catalog::run(&args, format),
            Self::Pack(args) => pack::run(&args, format),
            Self::Completions { shell } => completions(shell),
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    let (mut cli, mut script) = (<crate::Cli as clap::CommandFactory>::command(), Vec::new());
    clap_complete::generate(shell, &mut cli, "underpin", &mut script);
    crate::output::print(str::from_utf8(&script)?)?;
    Ok(Exit::Done)
}
