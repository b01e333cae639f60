//! How a front end reaches files, and the paths that it names them by.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};

use crate::{Error, Place, Span};

pub trait FileSystem: Sync {
    /// The one name of what a path leads to, with no symlink in it.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// A resolved folder, and those below it that are not hidden, ignored by git or symlinks.
    fn folders(&self, top: &Path) -> Vec<PathBuf>;

    /// What a folder holds, other than folders.
    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>>;

    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// The top of the git work tree that holds a resolved folder.
    fn work_tree(&self, dir: &Path) -> Option<PathBuf>;

    /// A file's text, with its BOM if it has one.
    fn text(&self, file: &Path) -> Result<String, Error> {
        let unread = |cause| Error::new(format!("cannot read {}: {cause}", file.display()));
        Ok(decode(file, &self.read(file).map_err(unread)?)?.to_owned())
    }
}

/// Refuses what a parser would misread in silence.
pub fn decode<'a>(file: &Path, bytes: &'a [u8]) -> Result<&'a str, Error> {
    let refuse = |at, message, help| {
        let place = Place {
            file: file.to_owned(),
            span: Span::new(at, at),
        };
        Error::new(message).at(place).help(help)
    };
    let not_utf8 = |at| {
        let help = "Save it as UTF-8. Windows PowerShell's `>` writes UTF-16.";
        refuse(at, "this file is not UTF-8", help)
    };
    let text = str::from_utf8(bytes).map_err(|error| not_utf8(error.valid_up_to()))?;
    if bytes.iter().take(2).any(|&byte| byte == 0) {
        return Err(not_utf8(0));
    }
    // A lone CR ends no comment, so such a file could pass for one long comment.
    let (lines, has_comments) = (
        text.trim_end(),
        file.extension().is_none_or(|it| it != "json"),
    );
    match (has_comments && !lines.contains('\n')).then(|| lines.find('\r')) {
        Some(Some(at)) => Err(refuse(
            at,
            "the lines of this file end with CR alone",
            "End lines with LF or CRLF.",
        )),
        _ => Ok(text),
    }
}

pub struct Entry {
    pub name: OsString,
    pub is_symlink: bool,
}

/// Joins two paths, and folds `.` and `..` by their text, as the engines do with a module source.
pub fn join(dir: &Path, rest: impl AsRef<Path>) -> PathBuf {
    let mut parts = Vec::new();
    let whole = dir.join(rest);
    for part in whole.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() {
        parts.push(Component::CurDir);
    }
    parts.into_iter().collect()
}

pub fn normal(path: &Path) -> PathBuf {
    join(Path::new(""), path)
}

pub fn parent(file: &Path) -> PathBuf {
    join(file, "..")
}

/// The way from a folder to a path, by their text. With no root in common, it is `to` itself.
pub fn relative(from: &Path, to: &Path) -> PathBuf {
    let [from, to] = [from, to].map(|path| {
        let parts = path.components();
        Vec::from_iter(parts.filter(|part| *part != Component::CurDir))
    });
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let ups = std::iter::repeat_n(&Component::ParentDir, from.len() - shared);
    normal(&PathBuf::from_iter(ups.chain(&to[shared..])))
}

/// Files in memory, by relative paths. All of them are one work tree.
pub struct Memory {
    folders: BTreeMap<PathBuf, BTreeSet<OsString>>,
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Memory {
    pub fn new(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Self {
        let mut memory = Self {
            folders: BTreeMap::new(),
            files: BTreeMap::new(),
        };
        for (path, bytes) in files {
            let path = normal(path.as_ref());
            for dir in path.ancestors().skip(1) {
                memory.folders.entry(normal(dir)).or_default();
            }
            let names = memory.folders.entry(parent(&path)).or_default();
            names.extend(path.file_name().map(OsString::from));
            memory.files.insert(path, bytes.as_ref().to_vec());
        }
        memory
    }
}

impl FileSystem for Memory {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Some(normal(path))
            .filter(|path| self.folders.contains_key(path) || self.files.contains_key(path))
            .ok_or(io::ErrorKind::NotFound.into())
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        let visible = |dir: &&PathBuf| {
            let dir = Path::new(".").join(dir);
            dir.strip_prefix(Path::new(".").join(top))
                .is_ok_and(|below| {
                    !below
                        .iter()
                        .any(|name| name.as_encoded_bytes().starts_with(b"."))
                })
        };
        self.folders.keys().filter(visible).cloned().collect()
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        let names = self
            .folders
            .get(dir)
            .ok_or(if self.files.contains_key(dir) {
                io::ErrorKind::NotADirectory
            } else {
                io::ErrorKind::NotFound
            })?;
        let entry = |name: &OsString| Entry {
            name: name.clone(),
            is_symlink: false,
        };
        Ok(names.iter().map(entry).collect())
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(file).cloned();
        bytes.ok_or(io::ErrorKind::NotFound.into())
    }

    fn work_tree(&self, _: &Path) -> Option<PathBuf> {
        Some(".".into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_path_leads_from_one_to_the_other() {
        for [from, to, way] in [
            ["/a/b", "/a/c/d", "../c/d"],
            ["/a/b", "/a/b", "."],
            [".", "a", "a"],
            ["./a/b", ".", "../.."],
            ["../a", "../../b", "../../b"],
            ["a", "/b", "/b"],
        ] {
            assert_eq!(relative(from.as_ref(), to.as_ref()), Path::new(way));
        }
    }
}
