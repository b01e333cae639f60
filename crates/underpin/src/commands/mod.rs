//! One module for each command.

use anyhow::Result;

use crate::output::{Exit, Format};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, format: Format) -> Result<Exit> {
        match self {}
    }
}
