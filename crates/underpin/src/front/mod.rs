//! The kinds of code that `check` and `upgrade` take. The flags say which one is meant.

pub mod terraform;

use anyhow::Result;
use underpin_edit::{Error, Upgrade};

use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::report::{Mode, Report};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Front {
    Terraform,
}

/// What a front end made of the code, before any file is written.
#[derive(Default)]
pub struct Found {
    /// Files are named by their real paths.
    pub upgrade: Upgrade,
    /// What could not be looked into.
    pub warnings: Vec<Error>,
    /// Each left some code out.
    pub errors: Vec<Error>,
}

impl Front {
    pub fn of(_args: &Analysis) -> Result<Self> {
        Ok(Self::Terraform)
    }

    /// Writes the files if `mode` says so.
    pub fn run(self, args: &Analysis, mode: Mode) -> Result<Report> {
        let disk = Disk::new(&args.paths)?;
        let found: Found = match self {
            Self::Terraform => return Ok(terraform::run(args, mode)?.report),
        };
        let report = Report::new(mode, &found.upgrade, &found.warnings, &found.errors, &disk);
        if mode == Mode::Upgrade {
            crate::save::save(&found.upgrade.files)?;
        }
        Ok(report)
    }
}
