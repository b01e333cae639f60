//! Code that more than one root depends on: linked files, and modules with callers elsewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_edit::{Finding, Outcome, Place, Span};

use super::Sources;
use super::file::place;
use super::folder::{Folder, Text};
use crate::{Error, FileChange};
use underpin_edit::files::{FileSystem, normal, parent};

const RULE: &str = "shared-module";

/// What an upgrade changes, as code outside the run would meet it.
#[derive(Default)]
pub struct Touched {
    /// Folders of modules that change, or that call one that does.
    modules: BTreeSet<PathBuf>,
    /// Files that change, by their real paths.
    files: BTreeSet<PathBuf>,
}

impl Sources {
    /// Names each changed file by its real path, once, however many modules link to it.
    pub fn real_changes(&self, changes: Vec<FileChange>) -> Result<Vec<FileChange>, Error> {
        let mut left: BTreeMap<PathBuf, FileChange> = changes
            .into_iter()
            .map(|change| (normal(&change.path), change))
            .collect();
        let mut by_real = BTreeMap::new();
        for (_, file) in self.files() {
            let change = left.remove(&file.path).map(|change| FileChange {
                path: file.real.clone(),
                ..change
            });
            match by_real.get(&file.real) {
                None => _ = by_real.insert(&file.real, (&file.path, change)),
                Some((_, same)) if *same == change => {}
                Some((first, _)) => return Err(diverging(first, &file.path)),
            }
        }
        let changed = by_real.into_values().filter_map(|(_, change)| change);
        let created = left
            .into_iter()
            .map(|(path, change)| FileChange { path, ..change });
        Ok(changed.chain(created).collect())
    }
}

fn diverging(first: &Path, second: &Path) -> Error {
    Error::new(format!(
        "{} and {} are one file, and their modules need different edits in it",
        first.display(),
        second.display()
    ))
    .help("Replace the symlink with a copy, and run again.")
}

impl Touched {
    /// Takes the [real changes](Sources::real_changes) of one group.
    pub fn new(sources: &Sources, changes: &[FileChange]) -> Self {
        let files: BTreeSet<PathBuf> = changes.iter().map(|change| change.path.clone()).collect();
        let mut callers: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for caller in sources.module_ids() {
            for callee in sources.module(caller).calls.values() {
                callers.entry(*callee).or_default().push(caller);
            }
        }
        let edited = sources
            .files()
            .filter(|(_, file)| files.contains(&file.real));
        let mut pending: Vec<_> = edited.map(|(_, file)| file.module).collect();
        let created = changes.iter().filter(|change| change.before.is_none());
        let mut modules: BTreeSet<PathBuf> = created.map(|change| parent(&change.path)).collect();
        pending.extend(
            sources
                .module_ids()
                .filter(|&id| modules.contains(sources.dir(id))),
        );
        while let Some(module) = pending.pop() {
            modules.insert(sources.dir(module).to_owned());
            pending.extend(callers.remove(&module).unwrap_or_default());
        }
        Self { modules, files }
    }

    pub fn extend(&mut self, other: Self) {
        self.modules.extend(other.modules);
        self.files.extend(other.files);
    }

    /// Searches the enclosing git work trees for code that was not `seen` and uses what changes.
    pub fn other_users(&self, files: &dyn FileSystem, seen: &BTreeSet<PathBuf>) -> Vec<Finding> {
        let trees: BTreeSet<PathBuf> = self
            .modules
            .iter()
            .filter_map(|dir| files.work_tree(dir))
            .collect();
        let folders = trees.iter().flat_map(|top| files.folders(top));
        let unseen: BTreeSet<PathBuf> = folders.filter(|dir| !seen.contains(dir)).collect();
        unseen
            .par_iter()
            .flat_map_iter(|dir| self.uses_in(files, dir))
            .collect()
    }

    /// The touched modules that no work tree holds, and whose other callers are thus not known.
    pub fn unsearched<'a>(
        &'a self,
        files: &'a dyn FileSystem,
    ) -> impl Iterator<Item = &'a PathBuf> {
        self.modules
            .iter()
            .filter(|dir| files.work_tree(dir).is_none())
    }

    fn uses_in(&self, files: &dyn FileSystem, dir: &Path) -> Vec<Finding> {
        let mut folder = Folder::read(files, dir);
        let mut findings = Vec::new();
        for text in folder
            .files
            .iter()
            .filter(|text| self.files.contains(&text.real))
        {
            let what = format!("The file {}", text.real.display());
            findings.push(finding(&what, dir, place(&text.path, Span::at(0))));
        }
        let seems_to_call = |text: &&Text| {
            let called = text.apparent_calls(files, dir);
            called.iter().any(|dir| self.modules.contains(dir))
        };
        // Most folders call nothing that changes, and are never parsed.
        let callers: Vec<&Text> = folder.files.iter().filter(seems_to_call).collect();
        if callers.is_empty() {
            return findings;
        }
        for text in callers.iter().filter(|text| text.document().is_err()) {
            let what = "A module that this file names";
            findings.push(finding(what, dir, place(&text.path, Span::at(0))));
        }
        folder.find_calls(files);
        for call in folder.calls.into_values() {
            if self.modules.contains(&call.dir) {
                let what = format!("The module in {}", call.dir.display());
                findings.push(finding(&what, dir, call.place));
            }
        }
        findings
    }
}

fn finding(what: &str, user: &Path, place: Place) -> Finding {
    let user = user.display();
    Finding {
        rule: RULE.into(),
        since: None,
        problem: format!(
            "{what} changes in this upgrade. {user} uses it too, and was not selected."
        ),
        outcome: Outcome::Manual {
            next: format!(
                "Upgrade {user} in the same run, so that it gets its own edits and imports. If the \
                 module is rewritten already, restore it first."
            ),
            invalid: false,
        },
        before: place.clone(),
        after: place,
    }
}
