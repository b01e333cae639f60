//! Undoes an upgrade that was killed, so that the next one starts from whole code and reports all.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use underpin_edit::FileChange;

use super::journal::{self, Journal, NAME};
use super::{Step, is_unfinished, roll_back};
use crate::output::{self, WARN, printable};

/// Looks in the given folders and above them. Without `may_write`, a journal is an error.
pub fn recover(given: &[PathBuf], may_write: bool) -> Result<()> {
    let folders = journal::folders(given);
    let above: BTreeSet<_> = folders.iter().flat_map(|dir| dir.ancestors()).collect();
    for dir in above.into_iter().filter(|dir| is_unfinished(dir)) {
        recover_in(dir, &folders, may_write).with_context(|| {
            format!(
                "an upgrade did not finish, says {}",
                dir.join(NAME).display()
            )
        })?;
    }
    Ok(())
}

fn recover_in(dir: &Path, folders: &BTreeSet<PathBuf>, may_write: bool) -> Result<()> {
    let Some(journal) = Journal::open(dir)? else {
        return Ok(());
    };
    ensure!(may_write, "run that `underpin upgrade` again");
    // A journal can come with a clone, and must not steer a write out of the given paths.
    let ensure_given = |path: &Path| {
        ensure!(
            path.ancestors().any(|dir| folders.contains(dir)),
            "{} lies outside the given paths: run it again with that as a path too",
            path.display()
        );
        let is_gits = path.iter().any(|name| name.eq_ignore_ascii_case(".git"));
        ensure!(
            !is_gits,
            "it names a file of git's, which no upgrade writes"
        );
        Ok(())
    };
    ensure_given(dir)?;
    let Some(record) = journal.read()? else {
        return journal.end();
    };
    if let Some(first) = &record.first {
        let first = fs::canonicalize(dir.join(first))?;
        ensure!(first.as_path() < dir, "it points to no first journal");
        recover_in(&first, folders, may_write)?;
        return journal.end();
    }

    let mut changes = Vec::new();
    for entry in record.files {
        let path = dir.join(entry.path);
        let path =
            journal::real(&path).with_context(|| format!("cannot find {}", path.display()))?;
        ensure_given(&path)?;
        changes.push(FileChange {
            path,
            before: entry.before.map(Into::into),
            after: entry.after.into(),
        });
    }
    let (mut written, mut edited) = (Vec::new(), Vec::new());
    for step in Step::all(&changes, record.run) {
        _ = fs::remove_file(step.staged());
        let FileChange {
            path,
            before,
            after,
        } = step.change;
        let now = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            now => Some(now.with_context(|| format!("cannot read {}", path.display()))?),
        };
        match now.as_deref() {
            now if now == before.as_ref().map(String::as_bytes) => {}
            now if now == Some(after.as_bytes()) => written.push(step),
            _ => edited.push(path.display().to_string()),
        }
    }
    if !edited.is_empty() {
        bail!(
            "these files have been edited since: {}\nPut them back as they were before the upgrade \
             or as it wrote them, and run it again. The journal holds both texts.",
            edited.join(", ")
        );
    }
    roll_back(&written)?;
    let dir = printable(&dir.to_string_lossy());
    output::print_aside(&format!(
        "{WARN}warning{WARN:#}: an upgrade in {dir} did not finish. It was undone, and starts again.\n"
    ));
    journal.end()
}
