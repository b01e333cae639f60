//! One side's files: what is on disk, with some files replaced or hidden.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use underpin_hcl::MAX_SIZE;
use underpin_terraform::project::{Entry, FileSystem, Role};

use super::git;
use crate::{Base, Edits, Result, about};

pub struct Tree {
    /// The root module. All paths are absolute, with no symlink in their folders.
    pub root: PathBuf,
    pub changes: BTreeMap<PathBuf, Change>,
}

pub enum Change {
    Absent,
    Text(String),
    /// The file as it is in a commit.
    Committed(git::Blob),
    /// A symlink in a commit.
    Link(PathBuf),
}

impl Tree {
    pub fn new(dir: &Path, edits: &Edits) -> Result<Self> {
        let mut changes = BTreeMap::new();
        for (path, text) in edits {
            let path = std::path::absolute(path)?;
            let real = path.canonicalize().or_else(|_| {
                let folder = path.parent().unwrap_or(&path).canonicalize();
                folder.map(|folder| folder.join(path.file_name().unwrap_or_default()))
            });
            changes.insert(
                real.map_err(about(&path))?,
                text.clone().map_or(Change::Absent, Change::Text),
            );
        }
        Ok(Self {
            root: dir.canonicalize().map_err(about(dir))?,
            changes,
        })
    }

    pub fn of_base(base: &Base, new_root: &Path) -> Result<Self> {
        match base {
            Base::Folder(dir) => Self::new(dir, &Edits::new()),
            Base::Before(edits) => Self::new(new_root, edits),
            Base::Revision(revision) => Ok(Self {
                root: new_root.into(),
                changes: git::changes_since(revision, new_root)?,
            }),
        }
    }

    fn changes_below<'a>(
        &'a self,
        dir: &'a Path,
    ) -> impl Iterator<Item = (&'a PathBuf, &'a Change)> {
        self.changes
            .range(dir.to_owned()..)
            .take_while(move |(path, _)| path.starts_with(dir))
    }
}

impl FileSystem for Tree {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        if let Some(Change::Link(target)) = self.changes.get(path) {
            return target.canonicalize();
        }
        path.canonicalize().or_else(|error| {
            let mut below = self.changes_below(path);
            below
                .any(|(_, change)| !matches!(change, Change::Absent))
                .then(|| path.into())
                .ok_or(error)
        })
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        vec![top.into()]
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        let mut names = BTreeMap::new();
        match fs::read_dir(dir) {
            Ok(entries) => {
                for entry in entries {
                    let entry = entry?;
                    let kind = entry.file_type()?;
                    names.extend((!kind.is_dir()).then(|| (entry.file_name(), kind.is_symlink())));
                }
            }
            Err(error) if self.changes_below(dir).next().is_none() => return Err(error),
            Err(_) => {}
        }
        for (path, change) in self
            .changes_below(dir)
            .filter(|(path, _)| path.parent() == Some(dir))
        {
            let name = path.file_name().unwrap_or_default();
            match change {
                Change::Absent => names.remove(name),
                _ => names.insert(name.into(), matches!(change, Change::Link(_))),
            };
        }
        Ok(names
            .into_iter()
            .map(|(name, is_symlink)| Entry { name, is_symlink })
            .collect())
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let real = match self.changes.get(file) {
            None | Some(Change::Link(_)) => self.resolve(file)?,
            Some(_) => file.into(),
        };
        match self.changes.get(&real) {
            Some(Change::Absent) => Err(io::ErrorKind::NotFound.into()),
            Some(Change::Text(text)) => Ok(text.clone().into()),
            Some(Change::Committed(blob)) => blob.read(),
            _ if !real.is_file() => Err(io::Error::other("it is not a regular file")),
            _ if Role::of(file).is_some() && real.metadata()?.len() > MAX_SIZE as u64 => {
                let message = format!("it is larger than {} MiB", MAX_SIZE >> 20);
                Err(io::Error::other(message))
            }
            _ => fs::read(real),
        }
    }

    fn work_tree(&self, dir: &Path) -> Option<PathBuf> {
        dir.ancestors()
            .find(|dir| dir.join(".git").exists())
            .map(Path::to_owned)
    }
}
