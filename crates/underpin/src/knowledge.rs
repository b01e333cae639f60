//! The schemas and rules that a command works from: the embedded ones, and a user's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use underpin_interface::Catalog;
use underpin_rules::{File, Packs};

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
        let mut known = Known {
            catalog: crate::catalog_files::load()?,
            packs: Packs::embedded(),
            pack_faults: Vec::new(),
        };
        for dir in &self.packs {
            let added = known.add_pack(dir);
            added.with_context(|| format!("cannot load the pack in {}", dir.display()))?;
        }
        Ok(known)
    }
}

impl Known {
    fn add_pack(&mut self, dir: &Path) -> Result<()> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(dir)? {
            let entry = entry?;
            let path = entry.path();
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if !is_hidden && path.extension().is_some_and(|end| end == "hcl") {
                let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
                texts.push((path, text));
            }
        }
        ensure!(!texts.is_empty(), "it has no .hcl file");
        texts.sort();
        let files: Vec<_> = texts
            .iter()
            .map(|(path, text)| File { path, text })
            .collect();
        self.packs.add(&files).map_err(|errors| {
            let lines: Vec<_> = errors.iter().map(ToString::to_string).collect();
            anyhow!(lines.join("\n"))
        })?;
        self.pack_faults
            .extend(underpin_rules::check(&[files], &self.catalog));
        Ok(())
    }
}
