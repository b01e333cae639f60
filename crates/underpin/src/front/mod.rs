//! The kinds of code that `check` and `upgrade` take. The flags say which one is meant.

pub mod cloudformation;
pub mod go_sdk;
pub mod pulumi;
pub mod terraform;

use anyhow::Result;
use underpin_edit::{Error, Upgrade};

use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::report::export::Migrated;
use crate::report::{Mode, Report};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Front {
    CloudFormation,
    GoSdk,
    Pulumi,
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
    pub export: Option<Migrated>,
}

impl Front {
    pub fn of(args: &Analysis) -> Result<Self> {
        if !args.rename.is_empty() {
            return Ok(Self::CloudFormation);
        }
        if go_sdk::is_meant(args)? {
            return Ok(Self::GoSdk);
        }
        if pulumi::is_meant(args) {
            return Ok(Self::Pulumi);
        }
        Ok(Self::Terraform)
    }

    /// Writes the files if `mode` says so.
    pub fn run(self, args: &Analysis, mode: Mode) -> Result<Report> {
        anyhow::ensure!(
            args.shard.is_none() || self == Self::Terraform,
            "--shard is for Terraform code"
        );
        let disk = Disk::new(&args.paths)?;
        let found: Found = match self {
            Self::CloudFormation => cloudformation::run(args, &disk)?,
            Self::GoSdk => go_sdk::run(args, &disk)?,
            Self::Pulumi => pulumi::run(args, &disk, &pulumi::route(args)?)?,
            Self::Terraform => return Ok(terraform::run(args, mode)?.report),
        };
        let mut report = Report::new(mode, &found.upgrade, &found.warnings, &found.errors, &disk);
        if self == Self::CloudFormation {
            report.withhold_source();
        }
        if mode == Mode::Upgrade {
            found.export.iter().try_for_each(Migrated::save)?;
            crate::save::save(&found.upgrade.files, &args.paths)?;
        }
        if let Some(export) = found.export {
            export.tell(&mut report);
        }
        Ok(report)
    }
}
