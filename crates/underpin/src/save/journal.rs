//! The record that lets a later run undo one that was killed between two renames.
//!
//! It exists, whole and locked, before any other file is touched, and goes after the last rename.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub const NAME: &str = ".underpin-journal";
const FORMAT_VERSION: u32 = 1;

/// Paths start from the journal's folder, so that the tree can be moved.
#[derive(Serialize, Deserialize)]
pub struct Record<'a> {
    format_version: u32,
    /// Names the staged files.
    pub run: u64,
    /// In a run on several folders, the first holds the files, and the others point to it.
    pub first: Option<PathBuf>,
    pub files: Vec<Entry<'a>>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry<'a> {
    pub path: PathBuf,
    pub before: Option<Cow<'a, str>>,
    pub after: Cow<'a, str>,
}

/// Holds the lock, which tells a running upgrade from a dead one.
pub struct Journal {
    dir: PathBuf,
    file: File,
}

impl<'a> Record<'a> {
    pub fn new(run: u64, first: Option<PathBuf>, files: Vec<Entry<'a>>) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            run,
            first,
            files,
        }
    }
}

impl Journal {
    pub fn begin(dir: &Path, record: &Record) -> Result<Self> {
        let path = dir.join(NAME);
        let mut options = File::options();
        // It holds the code, and files of variables with it.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let unwritten = || format!("cannot write {}", path.display());
        let file = options.write(true).create_new(true).open(&path);
        let mut journal = Self::locked(dir, file.with_context(unwritten)?)?;
        let mut write = || {
            journal.file.write_all(&serde_json::to_vec(record)?)?;
            journal.file.sync_data()
        };
        if let Err(cause) = write() {
            journal.end()?;
            return Err(cause).with_context(unwritten);
        }
        Ok(journal)
    }

    pub fn open(dir: &Path) -> Result<Option<Self>> {
        match File::open(dir.join(NAME)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            file => Self::locked(dir, file?).map(Some),
        }
    }

    fn locked(dir: &Path, file: File) -> Result<Self> {
        // Some network file systems have no locks, and a run there goes on without.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another upgrade is writing in {}", dir.display());
        }
        Ok(Self {
            dir: dir.into(),
            file,
        })
    }

    /// `None` for one that was cut short, since nothing else had been touched by then.
    pub fn read(&self) -> Result<Option<Record<'static>>> {
        match serde_json::from_reader::<_, Record>(io::BufReader::new(&self.file)) {
            Err(error) if error.is_eof() => Ok(None),
            record => {
                let record = record?;
                ensure!(
                    record.format_version == FORMAT_VERSION,
                    "a newer underpin wrote it"
                );
                Ok(Some(record))
            }
        }
    }

    pub fn end(self) -> Result<()> {
        let path = self.dir.join(NAME);
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
    }
}

/// The real folders of the paths that a user gave.
pub fn folders(given: &[PathBuf]) -> BTreeSet<PathBuf> {
    let folder = |real: PathBuf| match real.is_dir() {
        true => Some(real),
        false => real.parent().map(Into::into),
    };
    let real = given.iter().flat_map(fs::canonicalize);
    real.filter_map(folder).collect()
}

/// The real place of a file that need not exist.
pub fn real(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let (dir, name) = (file.parent().zip(file.file_name())).ok_or(io::ErrorKind::InvalidInput)?;
    Ok(fs::canonicalize(dir)?.join(name))
}
