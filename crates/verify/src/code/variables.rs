//! The files of `--var-file`. They are part of the change, so each side reads its own version.

use std::fs;
use std::path::{Path, PathBuf};

use underpin_edit::files::{FileSystem, join, relative};

use super::Code;
use crate::engine::Engine;
use crate::{Result, about};

pub struct VariableFile {
    /// Where the engine finds it.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Code {
    /// Where this side has no file in the same place beside its root, the given one serves.
    pub fn add_variable_files(
        &mut self,
        given: &[PathBuf],
        new_root: &Path,
        engine: &Engine,
    ) -> Result<()> {
        for file in given {
            let real = file.canonicalize().map_err(about(file))?;
            let on_disk = fs::read(&real).map_err(about(file))?;
            let own = join(&self.tree.root, relative(new_root, &real));
            let file = match self.tree.read(&own) {
                Ok(bytes) if bytes != on_disk => {
                    // The engine tells the syntax by the name.
                    let path = engine.temporary(match super::is_json(file) {
                        true => "tfvars.json",
                        false => "tfvars",
                    });
                    fs::write(&path, &bytes)?;
                    VariableFile { path, bytes }
                }
                _ => VariableFile {
                    path: std::path::absolute(file)?,
                    bytes: on_disk,
                },
            };
            self.variable_files.push(file);
        }
        Ok(())
    }
}
