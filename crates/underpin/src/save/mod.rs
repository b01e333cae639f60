//! Writes all the files of an upgrade, or none.

mod journal;
mod recover;

use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use tempfile::TempPath;
use underpin_edit::FileChange;
use underpin_edit::files::relative;

use self::journal::{Entry, Journal, Record};
pub use recover::recover;

const UNCHANGED: &str = "no file was changed";

/// Whether a run that was given this folder has left its journal there.
pub fn is_unfinished(dir: &Path) -> bool {
    dir.join(journal::NAME).exists()
}

/// One file of a run.
#[derive(Clone, Copy)]
struct Step<'a> {
    change: &'a FileChange,
    run: u64,
    index: usize,
}

/// Takes real paths, inside the `given` ones: a rename onto a symlink would replace the link.
pub fn save(changes: &[FileChange], given: &[PathBuf]) -> Result<()> {
    let run = RandomState::new().hash_one(()) >> 32;
    let journals = begin(changes, given, run).context(UNCHANGED)?;
    let prepare = |&step: &Step<'_>| {
        let staged = step.stage(&step.change.after);
        let staged = staged.and_then(|staged| check_unchanged(step.change).map(|()| staged));
        staged.with_context(|| format!("{UNCHANGED}: cannot write {}", step.change.path.display()))
    };
    let steps = Step::all(changes, run);
    let staged: Vec<Result<_>> = steps.par_iter().map(prepare).collect();
    let outcome = match staged.into_iter().collect::<Result<Vec<_>>>() {
        // If the undoing fails too, the journals stay for the next run.
        Ok(staged) => commit(steps.into_iter().zip(staged).collect())?,
        Err(cause) => Err(cause),
    };
    journals.into_iter().try_for_each(Journal::end)?;
    outcome
}

/// A journal in each given folder that a file changes in. The first is the one that counts.
fn begin(changes: &[FileChange], given: &[PathBuf], run: u64) -> Result<Vec<Journal>> {
    let given = journal::folders(given);
    let (mut folders, mut files) = (BTreeSet::new(), Vec::new());
    for change in changes {
        let path = change.path.display();
        if let Some(dir) = change.path.parent().filter(|_| change.before.is_none()) {
            fs::create_dir_all(dir).with_context(|| format!("cannot write {path}"))?;
        }
        let real = journal::real(&change.path).with_context(|| format!("cannot write {path}"))?;
        let top = real.ancestors().filter_map(|dir| given.get(dir)).last();
        folders.insert(top.with_context(|| format!("{path} lies outside the given paths"))?);
        files.push(real);
    }
    let Some(first) = folders.pop_first() else {
        return Ok(Vec::new());
    };
    let entries = changes.iter().zip(&files).map(|(change, real)| Entry {
        path: relative(first, real),
        before: change.before.as_deref().map(Into::into),
        after: change.after.as_str().into(),
    });
    let record = Record::new(run, None, entries.collect());
    let mut journals = vec![Journal::begin(first, &record)?];
    for dir in folders {
        let pointer = Record::new(run, Some(relative(dir, first)), Vec::new());
        match Journal::begin(dir, &pointer) {
            Ok(journal) => journals.push(journal),
            Err(cause) => {
                return journals
                    .into_iter()
                    .try_for_each(Journal::end)
                    .and(Err(cause));
            }
        }
    }
    Ok(journals)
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

impl<'a> Step<'a> {
    fn all(changes: &'a [FileChange], run: u64) -> Vec<Self> {
        let step = |(index, change)| Self { change, run, index };
        changes.iter().enumerate().map(step).collect()
    }

    /// Hidden, so that no engine or compiler reads it.
    fn staged_name(self) -> String {
        format!(".underpin-{}-{}.tmp", self.run, self.index)
    }

    fn staged(self) -> PathBuf {
        self.change.path.with_file_name(self.staged_name())
    }

    /// Writes the text beside its place.
    fn stage(self, text: &str) -> Result<TempPath> {
        let FileChange { path, before, .. } = self.change;
        let old = before.as_ref().map(|_| fs::metadata(path)).transpose()?;
        let (name, mut builder) = (self.staged_name(), tempfile::Builder::new());
        builder.prefix(&name).rand_bytes(0);
        #[cfg(unix)]
        if old.is_none() {
            // As for any new file, the umask decides.
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut staged = builder.tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
        staged.as_file_mut().write_all(text.as_bytes())?;
        if let Some(old) = old {
            copy_access(&old, staged.as_file())?;
        }
        staged.as_file().sync_data()?;
        Ok(staged.into_temp_path())
    }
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

/// The inner error leaves the files as they were, and the outer one does not.
fn commit(mut staged: Vec<(Step, TempPath)>) -> Result<Result<()>> {
    // New files hold the imports, which edited code must never be without, even after a kill.
    staged.sort_by_key(|(step, _)| step.change.before.is_some());
    let mut done = Vec::new();
    for (step, file) in staged {
        if let Err(failure) = file.persist(&step.change.path) {
            let cause = format!(
                "cannot write {}: {}",
                step.change.path.display(),
                failure.error
            );
            roll_back(&done).with_context(|| cause.clone())?;
            return Ok(Err(anyhow!("{UNCHANGED}: {cause}")));
        }
        done.push(step);
    }
    Ok(Ok(()))
}

fn roll_back(done: &[Step]) -> Result<()> {
    let (new, edited): (Vec<&Step>, _) = done.iter().partition(|it| it.change.before.is_none());
    for step in edited.into_iter().chain(new) {
        let FileChange { path, before, .. } = step.change;
        let restore = || match before {
            Some(before) => Ok(step.stage(before)?.persist(path)?),
            None => anyhow::Ok(fs::remove_file(path)?),
        };
        restore().with_context(|| {
            format!(
                "the next `underpin upgrade` must first put back {}",
                path.display()
            )
        })?;
    }
    Ok(())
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
        let error = format!("{:#}", save(&changes, &[dir.path().into()]).unwrap_err());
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
        let staged: Vec<_> = Step::all(&changes, 1)
            .into_iter()
            .map(|step| (step, step.stage("new").unwrap()))
            .collect();
        fs::remove_file(&staged[1].1).unwrap();
        assert!(
            commit(staged)
                .unwrap()
                .unwrap_err()
                .to_string()
                .starts_with("no file was changed")
        );
        assert_eq!(contents(dir.path()), ["a", "b"]);
    }
}
