//! Finds the modules under some paths, and splits them into groups that share nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use std::sync::Arc;

use rayon::prelude::*;

use super::folder::{Folder, Text, unreadable};
use super::group::Group;
use crate::Error;
use crate::terragrunt::UNIT_FILE;
use underpin_edit::files::{FileSystem, join, parent};

/// What a run works on.
pub struct Estate {
    /// In the order of their first folders.
    pub groups: Vec<Group>,
    /// Every folder that was looked at, under the paths or called from there.
    pub seen: BTreeSet<PathBuf>,
    /// Modules beside the paths that no other code is known to call. They count as given.
    pub own_modules: BTreeSet<PathBuf>,
}

type Read = fn(&dyn FileSystem, &Path) -> Folder;

/// The modules under some paths, as the engine reads them.
///
/// Fails only for a path that leads to no code. Any other fault is that of one group.
pub fn discover(files: &dyn FileSystem, paths: &[PathBuf]) -> Result<Estate, Error> {
    search(files, paths, Folder::read, &|_| false)
}

/// The same with Terragrunt's units. A folder that is ignored is read only if it is called or
/// given by name.
pub fn discover_estate(
    files: &dyn FileSystem,
    paths: &[PathBuf],
    is_ignored: &dyn Fn(&Path) -> bool,
) -> Result<Estate, Error> {
    search(files, paths, Folder::read_unit, is_ignored)
}

fn search(
    files: &dyn FileSystem,
    paths: &[PathBuf],
    read: Read,
    is_ignored: &dyn Fn(&Path) -> bool,
) -> Result<Estate, Error> {
    let mut below: Vec<(PathBuf, BTreeSet<PathBuf>)> = Vec::new();
    for path in paths {
        let top = resolve_folder(files, path)?;
        let is_asked_for = is_ignored(&top);
        let dirs = files.folders(&top).into_iter();
        below.push((
            top,
            dirs.filter(|dir| is_asked_for || !is_ignored(dir))
                .collect(),
        ));
    }
    let searched: BTreeSet<PathBuf> = below.iter().flat_map(|(_, dirs)| dirs).cloned().collect();
    let mut folders = read_all(files, read, searched.clone());
    for (path, (_, dirs)) in paths.iter().zip(&below) {
        if dirs.iter().all(|dir| is_blank(&folders[dir])) {
            return Err(Error::new(format!(
                "no Terraform or OpenTofu code in {}",
                path.display()
            ))
            .help("Hidden and ignored folders are searched only when given by name."));
        }
    }
    let given: BTreeSet<PathBuf> = below.iter().map(|(top, _)| top.clone()).collect();
    let own_modules = super::own_modules::find(files, &folders, &searched, is_ignored);
    let is_outside = |dir: &Path| {
        let is_own = own_modules.contains(dir)
            || dir.ends_with("tests") && own_modules.contains(&parent(dir));
        !is_own
            && !searched.contains(dir)
            && (is_ignored(dir) || !ancestors(files, dir).any(|top| given.contains(&top)))
    };
    for folder in folders.values_mut() {
        folder.is_outside = is_outside(&folder.dir);
        for text in &mut folder.files {
            let is_own = text.real == text.path;
            text.is_outside = if is_own {
                folder.is_outside
            } else {
                is_outside(&parent(&text.real))
            };
        }
    }

    // A module that is given beside its callers is there to be written, and is no root for that.
    let mut users: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
    for folder in folders.values().filter(|_| given.len() > 1) {
        let used = folder
            .callees()
            .map(PathBuf::as_path)
            .chain([folder.code_dir()]);
        for dir in used.filter(|dir| given.contains(*dir)) {
            users.entry(dir).or_default().push(&folder.dir);
        }
    }
    let is_root = |(top, dirs): &&(PathBuf, BTreeSet<PathBuf>)| {
        (users.get(&**top).into_iter().flatten()).all(|user| dirs.contains(*user))
    };
    let named = Arc::new(
        below
            .iter()
            .filter(is_root)
            .map(|(top, _)| top.clone())
            .collect(),
    );
    let given = Arc::new(given);

    let dirs = folders.values().flat_map(|it| [&*it.dir, it.code_dir()]);
    let seen = dirs.map(Path::to_owned).collect();
    let groups = split(modules(folders, &named))
        .into_iter()
        .map(|folders| Group::new(folders, &named, &given))
        .collect();
    Ok(Estate {
        groups,
        seen,
        own_modules,
    })
}

/// A resolved folder, and each one above it.
pub(crate) fn ancestors(files: &dyn FileSystem, dir: &Path) -> impl Iterator<Item = PathBuf> {
    let above = |dir: &PathBuf| files.resolve(&parent(dir)).ok().filter(|it| it != dir);
    std::iter::successors(Some(dir.to_owned()), above)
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
    read: Read,
    mut wanted: BTreeSet<PathBuf>,
) -> BTreeMap<PathBuf, Folder> {
    let mut folders = BTreeMap::new();
    while !wanted.is_empty() {
        let read = |dir: &PathBuf| {
            let mut folder = read(files, dir);
            folder.find_calls(files);
            folder.files.iter_mut().for_each(Text::forget_tree);
            folder
        };
        let new: Vec<Folder> = wanted.par_iter().map(read).collect();
        wanted = new.iter().flat_map(Folder::callees).cloned().collect();
        folders.extend(new.into_iter().map(|folder| (folder.dir.clone(), folder)));
        wanted.retain(|dir| !folders.contains_key(dir));
    }
    folders
}

fn is_blank(folder: &Folder) -> bool {
    folder.files.is_empty() && folder.errors.is_empty()
}

/// Leaves out folders with no code, and those that only store files for others to link to or deploy.
fn modules(mut folders: BTreeMap<PathBuf, Folder>, named: &BTreeSet<PathBuf>) -> Vec<Folder> {
    // A Terragrunt file that units include is no unit itself, whatever its name.
    let units = folders.values().flat_map(|folder| &folder.unit);
    let included = BTreeSet::from_iter(units.flat_map(|unit| &unit.includes).cloned());
    let sources = folders
        .values()
        .filter(|folder| folder.code_dir() != folder.dir);
    let sources = BTreeSet::from_iter(sources.map(|folder| folder.code_dir().to_owned()));
    for folder in folders.values_mut() {
        if included.contains(&join(&folder.dir, UNIT_FILE)) {
            folder.files.retain(|text| text.real == text.path);
            folder
                .calls
                .retain(|_, call| folder.files.iter().any(|it| it.path == call.place.file));
            (folder.unit, folder.errors, folder.suspected) = Default::default();
        }
    }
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
        let is_alone = (has_own_code || folder.lock.is_some()) && !sources.contains(&folder.dir);
        let is_root = is_alone || named.contains(&folder.dir) || folder.unit.is_some();
        is_root && !is_blank(folder) || called.contains(&folder.dir) || !folder.errors.is_empty()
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
