//! The schemas and rules that a command works from: the embedded ones, and a user's.

use std::path::{Path, PathBuf};

use anyhow::Result;
use underpin_interface::Catalog;
use underpin_rules::{File, Packs};

use crate::disk::Disk;

#[derive(clap::Args)]
pub struct Knowledge {
    /// A folder that holds a rule pack of your own
    #[arg(long = "pack", value_name = "DIR")]
    packs: Vec<PathBuf>,
}

pub struct Known {
    pub catalog: Catalog,
    pub packs: Packs,
    /// Where a user's pack does not fit the schemas, or leaves a breaking change with no rule.
    pub pack_faults: Vec<String>,
}

impl Knowledge {
    pub fn load(&self) -> Result<Known> {
        self.load_or(&[])
    }

    /// With the packs of the settings, unless a flag names others.
    pub fn load_or(&self, packs: &[PathBuf]) -> Result<Known> {
        let mut known = Known::built_in()?;
        let disk = Disk::new(&[])?;
        for dir in self.folders(packs) {
            if !underpin_pulumi::pack::holds_pack(&disk, dir) {
                known.add_pack(dir)?;
            }
        }
        Ok(known)
    }

    /// The same for Pulumi.
    pub fn pulumi(&self, packs: &[PathBuf]) -> Result<underpin_pulumi::pack::Packs> {
        // A folder that holds no pack at all is an error.
        self.load_or(packs)?;
        let (mut known, disk) = (underpin_pulumi::pack::Packs::embedded(), Disk::new(&[])?);
        for dir in self.folders(packs) {
            known.add_folder(&disk, dir)?;
        }
        Ok(known)
    }

    fn folders<'a>(&'a self, packs: &'a [PathBuf]) -> &'a [PathBuf] {
        if self.packs.is_empty() {
            packs
        } else {
            &self.packs
        }
    }
}

impl Known {
    pub fn built_in() -> Result<Self> {
        Ok(Self {
            catalog: crate::catalog_files::load()?,
            packs: Packs::embedded(),
            pack_faults: Vec::new(),
        })
    }

    pub fn add_pack(&mut self, dir: &Path) -> Result<()> {
        let check = |files: &[File]| {
            self.pack_faults
                .extend(underpin_rules::check(&[files.to_vec()], &self.catalog))
        };
        Ok(underpin_terraform::add_pack(
            &Disk::new(&[])?,
            dir,
            &mut self.packs,
            check,
        )?)
    }
}
