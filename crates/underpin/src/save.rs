//! Writes all the files of an upgrade, or none.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use tempfile::TempPath;
use underpin_edit::FileChange;

/// Takes real paths: a rename onto a symlink would replace the link.
pub fn save(changes: &[FileChange]) -> Result<()> {
    let prepare = |change| -> Result<_> {
        let staged = stage(change, &change.after).and_then(|staged| {
            check_unchanged(change)?;
            Ok((change, staged))
        });
        staged.with_context(|| {
            format!(
                "no file was changed: cannot write {}",
                change.path.display()
            )
        })
    };
    let staged: Vec<Result<_>> = changes.par_iter().map(prepare).collect();
    commit(staged.into_iter().collect::<Result<_>>()?)
}

fn check_unchanged(change: &FileChange) -> Result<()> {
    let Some(before) = &change.before else {
        ensure!(
            change.path.symlink_metadata().is_err(),
            "something else has that name"
        );
        return Ok(());
    };
    ensure!(
        fs::read(&change.path)? == before.as_bytes(),
        "it changed after it was read"
    );
    ensure!(
        !fs::metadata(&change.path)?.permissions().readonly(),
        "it is read-only"
    );
    // A rename asks only the folder for leave, so ask the file too.
    fs::OpenOptions::new().write(true).open(&change.path)?;
    Ok(())
}

/// Writes the text beside its place, under a hidden name that the engines do not read.
fn stage(change: &FileChange, text: &str) -> Result<TempPath> {
    let old = change
        .before
        .as_ref()
        .map(|_| fs::metadata(&change.path))
        .transpose()?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".underpin-").suffix(".tmp");
    #[cfg(unix)]
    if old.is_none() {
        // As for any new file, the umask decides.
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut staged = builder.tempfile_in(change.path.parent().unwrap_or(Path::new(".")))?;
    staged.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        copy_access(&old, staged.as_file())?;
    }
    staged.as_file().sync_data()?;
    Ok(staged.into_temp_path())
}

fn copy_access(old: &Metadata, new: &fs::File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away. For others it becomes theirs, as in most editors.
        _ = fchown(new, None, Some(old.gid()));
        _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

fn commit(mut staged: Vec<(&FileChange, TempPath)>) -> Result<()> {
    // New files hold the imports, which edited code must never be without, even after a kill.
    staged.sort_by_key(|(change, _)| change.before.is_some());
    let mut done = Vec::new();
    for (change, file) in staged {
        if let Err(failure) = file.persist(&change.path) {
            let outcome = roll_back(&done);
            let path = change.path.display();
            return Err(anyhow!(failure.error).context(format!("{outcome}: cannot write {path}")));
        }
        done.push(change);
    }
    Ok(())
}

/// Says what state the files are in afterwards.
fn roll_back(done: &[&FileChange]) -> String {
    let restore = |change: &FileChange| -> Result<()> {
        match &change.before {
            Some(before) => stage(change, before)?.persist(&change.path)?,
            None => fs::remove_file(&change.path)?,
        }
        Ok(())
    };
    let stuck = done.iter().rev().filter(|change| restore(change).is_err());
    let stuck: Vec<_> = stuck.map(|change| change.path.to_string_lossy()).collect();
    if stuck.is_empty() {
        "no file was changed".into()
    } else {
        format!("restore {} from version control", stuck.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One new file, and two that exist.
    fn changes(dir: &Path) -> Vec<FileChange> {
        let change = |(name, before): (&str, Option<&str>)| {
            let path = dir.join(name);
            if let Some(before) = before {
                fs::write(&path, before).unwrap();
            }
            FileChange {
                path,
                before: before.map(Into::into),
                after: "new".into(),
            }
        };
        [("a.tf", Some("a")), ("b.tf", Some("b")), ("c.tf", None)]
            .map(change)
            .into()
    }

    fn contents(dir: &Path) -> Vec<String> {
        let entries = fs::read_dir(dir).unwrap();
        let mut texts: Vec<_> = entries
            .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
            .collect();
        texts.sort();
        texts
    }

    #[test]
    fn a_file_that_changed_meanwhile_stops_all_writes() {
        let dir = tempfile::tempdir().unwrap();
        let changes = changes(dir.path());
        fs::write(&changes[1].path, "edited").unwrap();
        let error = format!("{:#}", save(&changes).unwrap_err());
        assert!(
            error.ends_with("b.tf: it changed after it was read"),
            "{error}"
        );
        assert_eq!(contents(dir.path()), ["a", "edited"]);
    }

    #[test]
    fn a_failed_rename_undoes_the_others() {
        let dir = tempfile::tempdir().unwrap();
        let changes = changes(dir.path());
        let staged: Vec<_> = changes
            .iter()
            .map(|change| (change, stage(change, "new").unwrap()))
            .collect();
        fs::remove_file(&staged[1].1).unwrap();
        assert!(
            commit(staged)
                .unwrap_err()
                .to_string()
                .starts_with("no file was changed")
        );
        assert_eq!(contents(dir.path()), ["a", "b"]);
    }
}
