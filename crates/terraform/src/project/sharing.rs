//! Code that more than one root depends on: linked files, and modules with callers elsewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_edit::{Finding, Outcome, Place, Span};

use super::Sources;
use super::file::place;
use super::folder::{Folder, Text};
use crate::{Error, FileChange};
use underpin_edit::files::{FileSystem, normal};

const RULE: &str = "shared-module";

/// What an upgrade changes, as code outside the run would meet it.
#[derive(Default)]
pub(crate) struct Touched {
    /// Folders of modules that change, or that call one that does.
    pub modules: BTreeSet<PathBuf>,
    /// Files that change, by their real paths.
    pub files: BTreeSet<PathBuf>,
}

impl Sources {
    /// Names each changed file by its real path, once, however many modules link to it.
    pub(crate) fn real_changes(&self, changes: Vec<FileChange>) -> Result<Vec<FileChange>, Error> {
        let mut left: BTreeMap<PathBuf, FileChange> = changes
            .into_iter()
            .map(|change| (normal(&change.path), change))
            .collect();
        let mut by_real = BTreeMap::new();
        for (_, file) in self.files().filter(|(_, file)| !file.is_embedded) {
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
    .help("Give each its own copy, and run again.")
}

impl Touched {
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

    fn uses_in(&self, files: &dyn FileSystem, dir: &Path) -> Vec<Finding> {
        let mut folder = Folder::read_unit(files, dir);
        if let Some(unit) = folder.unit.clone() {
            folder.find_calls(files);
            let is_hit = folder.files.iter().any(|it| self.files.contains(&it.real))
                || folder.callees().any(|dir| self.modules.contains(dir));
            let what = "Code that this unit deploys or includes";
            return Vec::from_iter(is_hit.then(|| finding(what, dir, unit.place.clone())));
        }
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
