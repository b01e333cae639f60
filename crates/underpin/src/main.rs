//! The command line: arguments, files and reports.
//!
//! Every decision about a user's code is made in the library crates. This one reads, writes and
//! prints: results to standard output, and all else to standard error.

mod analysis;
mod catalog_files;
mod commands;
mod disk;
mod front;
mod goal;
mod html;
mod input;
mod installed;
mod knowledge;
mod location;
mod markdown;
mod output;
mod progress;
mod report;
mod sarif;
mod save;
mod settings;
mod shards;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::output::{Exit, Format};

/// Syntax trees are many small allocations, on which it saves a fifth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Walkers recurse as deep as the parsers' limits on nesting.
const STACK_SIZE: usize = 16 << 20;

/// Carries infrastructure code across breaking changes without destroying anything.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// How to print the result
    #[arg(long, global = true, value_enum, default_value_t, display_order = 100)]
    format: Format,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let run = || {
        let threads = rayon::ThreadPoolBuilder::new().stack_size(STACK_SIZE);
        threads.build_global()?;
        // The first thread has a stack of only 1 MiB on Windows.
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE);
        let ended = thread.spawn(move || cli.command.run(cli.format))?.join();
        ended.map_err(|_| anyhow::anyhow!("this is a fault in underpin: please report it"))?
    };
    let exit = run().unwrap_or_else(|error| {
        output::print_error(&error);
        Exit::Failed
    });
    ExitCode::from(exit as u8)
}
