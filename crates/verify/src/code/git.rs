//! A commit, as its differences from the work tree. Files that git ignores serve both sides, and
//! so do untracked ones that hold neither code nor variables.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use underpin_plugin::platform::path_of;
use underpin_terraform::project::Role;

use super::tree::Change;
use crate::{Error, Result};

pub struct Blob {
    top: PathBuf,
    /// `COMMIT:PATH`
    name: OsString,
}

impl Blob {
    /// The file as a checkout would write it.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        git(
            &self.top,
            &[
                "cat-file".as_ref(),
                "--filters".as_ref(),
                self.name.as_os_str(),
            ],
        )
    }
}

pub fn changes_since(revision: &str, dir: &Path) -> Result<BTreeMap<PathBuf, Change>> {
    let top = git(dir, &["rev-parse", "--show-toplevel"]).map_err(|cause| {
        Error::new(format!(
            "cannot read the old code from git: {cause}\nGive its folder with `--base DIR`."
        ))
    })?;
    let top = path_of(top.trim_ascii_end()).canonicalize()?;
    let commit = git(
        &top,
        &[
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{revision}^{{commit}}"),
        ],
    )
    .map_err(|_| {
        Error::new(format!(
            "`{revision}` is neither a folder nor a commit of this repository"
        ))
    })?;
    let commit = String::from_utf8_lossy(commit.trim_ascii_end());

    let mut changes = BTreeMap::new();
    let untracked = git(&top, &["ls-files", "-z", "--others", "--exclude-standard"])?;
    let untracked = untracked
        .split(|&byte| byte == 0)
        .map(path_of)
        .filter(|file| super::is_code(file) || Role::of(file) == Some(Role::Variables));
    changes.extend(untracked.map(|file| (top.join(file), Change::Absent)));

    // Each entry is `:OLD_MODE NEW_MODE OLD_ID NEW_ID STATUS`, and then the path.
    let listing = git(
        &top,
        &[
            "diff",
            "--raw",
            "-z",
            "--no-renames",
            "--no-ext-diff",
            &commit,
            "--",
        ],
    )?;
    let mut fields = listing.split(|&byte| byte == 0);
    while let (Some(entry), Some(file)) = (fields.next(), fields.next()) {
        let mut name = OsString::from(format!("{commit}:"));
        name.push(path_of(file));
        let (blob, file) = (
            Blob {
                top: top.clone(),
                name,
            },
            top.join(path_of(file)),
        );
        let change = match entry.get(1..3) {
            Some(b"10") => Change::Committed(blob),
            Some(b"12") => Change::Link(file.with_file_name(path_of(&blob.read()?))),
            Some(b"16") => {
                let message = format!("the submodule {} differs from `{revision}`", file.display());
                return Err(Error::new(
                    message + "\nCheck the old code out, and give it with `--base DIR`.",
                ));
            }
            _ => Change::Absent,
        };
        changes.insert(file, change);
    }
    Ok(changes)
}

fn git(dir: &Path, arguments: &[impl AsRef<OsStr>]) -> io::Result<Vec<u8>> {
    let mut command = Command::new("git");
    // Even `diff` rewrites the index, unless it is told not to.
    command.args(["--no-optional-locks", "-c", "diff.autoRefreshIndex=false"]);
    let output = command
        .args(arguments)
        .current_dir(dir)
        .stdin(Stdio::null())
        .output()?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(io::Error::other(String::from_utf8_lossy(
            output.stderr.trim_ascii(),
        ))),
    }
}
