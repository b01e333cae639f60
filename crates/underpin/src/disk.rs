//! The real file system, as the loader sees it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use underpin_edit::files::relative;
use underpin_terraform::project::{Entry, FileSystem};

use crate::input;

/// Names paths from the current folder, as a user would type them.
pub struct Disk {
    here: PathBuf,
    /// Whether what lies outside the current folder is named by `..` rather than in full.
    climbs: bool,
}

impl Disk {
    /// Follows the manner of the paths that the user gave.
    pub fn new(given: &[PathBuf]) -> Result<Self> {
        Ok(Self {
            here: fs::canonicalize(".").context("cannot find the current folder")?,
            climbs: given.iter().all(|path| path.is_relative()),
        })
    }

    fn name(&self, real: &Path) -> PathBuf {
        if self.climbs || real.starts_with(&self.here) {
            relative(&self.here, real)
        } else {
            real.to_owned()
        }
    }
}

impl FileSystem for Disk {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path).map(|real| self.name(&real))
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        let mut walk =
            ignore::WalkBuilder::new(fs::canonicalize(top).unwrap_or_else(|_| top.into()));
        walk.ignore(false).filter_entry(|entry| {
            entry.file_type().is_some_and(|kind| kind.is_dir())
                && !entry.file_name().as_encoded_bytes().starts_with(b".")
        });
        // A folder that cannot be entered is still listed, and its fault shows when it is read.
        walk.build()
            .flatten()
            .map(|entry| self.name(entry.path()))
            .collect()
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(dir)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            if !kind.is_dir() {
                entries.push(Entry {
                    name: entry.file_name(),
                    is_symlink: kind.is_symlink(),
                });
            }
        }
        Ok(entries)
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        input::found(file, input::CODE)
    }

    fn work_tree(&self, dir: &Path) -> Option<PathBuf> {
        let real = fs::canonicalize(dir).ok()?;
        let top = real.ancestors().find(|dir| dir.join(".git").exists());
        top.map(|top| self.name(top))
    }
}
