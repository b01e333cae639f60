//! Finds the modules under some paths, and splits them into groups that share nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::folder::{Folder, unreadable};
use super::group::Group;
use crate::Error;
use underpin_edit::files::{FileSystem, parent};

/// What a run works on.
pub struct Estate {
    /// In the order of their first folders.
    pub groups: Vec<Group>,
    /// Every folder that was looked at, under the paths or called from there.
    pub seen: BTreeSet<PathBuf>,
}

/// Fails only for a path that leads to no code. Any other fault is that of one group.
pub fn discover(files: &dyn FileSystem, paths: &[PathBuf]) -> Result<Estate, Error> {
    let mut folders = BTreeMap::new();
    let mut named = BTreeSet::new();
    let mut below = Vec::new();
    for path in paths {
        let top = resolve_folder(files, path)?;
        below.push(files.folders(&top));
        named.insert(top);
    }
    read_all(
        files,
        below.iter().flatten().cloned().collect(),
        &mut folders,
    );
    for (path, dirs) in paths.iter().zip(&below) {
        if dirs.iter().all(|dir| is_blank(&folders[dir])) {
            return Err(Error::new(format!(
                "no Terraform or OpenTofu code in {}",
                path.display()
            ))
            .help("Hidden and git-ignored folders are searched only when given by name."));
        }
    }
    let seen = folders.keys().cloned().collect();
    let modules = modules(folders, &named);
    let groups = split(modules)
        .into_iter()
        .map(|folders| Group::new(folders, &named))
        .collect();
    Ok(Estate { groups, seen })
}

fn resolve_folder(files: &dyn FileSystem, path: &Path) -> Result<PathBuf, Error> {
    let listed = files
        .resolve(path)
        .and_then(|dir| files.list(&dir).map(|_| dir));
    listed.map_err(|cause| match cause.kind() {
        ErrorKind::NotADirectory => {
            Error::new(format!("{} is not a folder", path.display())).help(format!(
                "A module is upgraded whole. Give its folder: {}",
                parent(path).display()
            ))
        }
        _ => unreadable(path, &cause),
    })
}

/// Reads the folders, and then those that they call, until none is new.
fn read_all(
    files: &dyn FileSystem,
    mut wanted: BTreeSet<PathBuf>,
    folders: &mut BTreeMap<PathBuf, Folder>,
) {
    while !wanted.is_empty() {
        let read = |dir: &PathBuf| {
            let mut folder = Folder::read(files, dir);
            folder.find_calls(files);
            folder
        };
        let new: Vec<Folder> = wanted.par_iter().map(read).collect();
        wanted = new.iter().flat_map(Folder::callees).cloned().collect();
        folders.extend(new.into_iter().map(|folder| (folder.dir.clone(), folder)));
        wanted.retain(|dir| !folders.contains_key(dir));
    }
}

fn is_blank(folder: &Folder) -> bool {
    folder.files.is_empty() && folder.errors.is_empty()
}

/// Leaves out folders with no code, and those that only store files for others to link to.
fn modules(folders: BTreeMap<PathBuf, Folder>, named: &BTreeSet<PathBuf>) -> Vec<Folder> {
    let called: BTreeSet<PathBuf> = folders
        .values()
        .flat_map(Folder::callees)
        .cloned()
        .collect();
    let linked: BTreeSet<PathBuf> = folders
        .values()
        .flat_map(|folder| &folder.files)
        .filter(|text| text.real != text.path)
        .map(|text| text.real.clone())
        .collect();
    let is_module = |folder: &Folder| {
        let has_own_code = folder.files.iter().any(|text| !linked.contains(&text.path));
        let is_root = !is_blank(folder) && (named.contains(&folder.dir) || folder.lock.is_some());
        has_own_code || is_root || called.contains(&folder.dir) || !folder.errors.is_empty()
    };
    folders.into_values().filter(is_module).collect()
}

/// Folders belong together if one calls the other, or if they share a file that may be edited.
fn split(folders: Vec<Folder>) -> Vec<Vec<Folder>> {
    let mut owners: BTreeMap<&Path, usize> = BTreeMap::new();
    let mut neighbours = vec![Vec::new(); folders.len()];
    for (index, folder) in folders.iter().enumerate() {
        let files = folder.files.iter().map(|text| &text.real);
        for path in files.chain(folder.callees()).chain([&folder.dir]) {
            let owner = *owners.entry(path).or_insert(index);
            if owner != index {
                neighbours[owner].push(index);
                neighbours[index].push(owner);
            }
        }
    }
    let mut left: Vec<Option<Folder>> = folders.into_iter().map(Some).collect();
    let mut groups = Vec::new();
    for first in 0..left.len() {
        let mut group = Vec::new();
        let mut pending = vec![first];
        while let Some(index) = pending.pop() {
            if let Some(folder) = left[index].take() {
                group.push(folder);
                pending.extend(&neighbours[index]);
            }
        }
        if !group.is_empty() {
            group.sort_by(|a, b| a.dir.cmp(&b.dir));
            groups.push(group);
        }
    }
    groups
}
