//! Modules that lie beside the given paths, and still belong to the code in them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_edit::FileSystem;

use super::folder::Folder;

/// The modules that the `searched` folders call, through no symlink and in their own work tree,
/// and that no other code in that tree calls.
pub(super) fn find(
    files: &dyn FileSystem,
    folders: &BTreeMap<PathBuf, Folder>,
    searched: &BTreeSet<PathBuf>,
    is_ignored: &dyn Fn(&Path) -> bool,
) -> BTreeSet<PathBuf> {
    let mut own = BTreeSet::new();
    let mut pending = Vec::from_iter(searched);
    while let Some(caller) = pending.pop() {
        for call in folders[caller].calls.values() {
            let is_own = !searched.contains(&call.dir)
                && !call.is_linked
                && !is_ignored(&call.dir)
                && files.work_tree(&call.dir) == files.work_tree(caller);
            if is_own && own.insert(call.dir.clone()) {
                pending.push(&call.dir);
            }
        }
    }

    let trees = BTreeSet::from_iter(own.iter().filter_map(|dir| files.work_tree(dir)));
    let others = trees.iter().flat_map(|top| files.folders(top));
    let others = Vec::from_iter(others.filter(|dir| !folders.contains_key(dir)));
    let used_by = |dir: &PathBuf| {
        let other = Folder::read_unit(files, dir);
        let mut used = vec![other.code_dir().to_owned()];
        for text in &other.files {
            used.extend(text.apparent_calls(files, other.code_dir()));
        }
        used
    };
    let mut shared: Vec<PathBuf> = others.par_iter().flat_map_iter(used_by).collect();
    let mut met = BTreeSet::new();
    while let Some(dir) = shared.pop() {
        own.remove(&dir);
        if let Some(folder) = folders.get(&dir).filter(|_| met.insert(dir.clone())) {
            shared.extend(folder.callees().cloned());
        }
    }
    own
}
