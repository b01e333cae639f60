//! Which root of a group reaches which folder. Both go by their positions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use underpin_edit::files::parent;

use crate::project::{Folder, Group, Touched};

pub(super) struct Graph<'a> {
    pub group: &'a Group,
    /// The folder of each root.
    roots: Vec<usize>,
    /// For each root, its own folder and all that it calls, in order.
    reach: Vec<Vec<usize>>,
    /// For each folder, the roots that reach it.
    users: Vec<Vec<usize>>,
    by_dir: BTreeMap<&'a Path, usize>,
    /// The folders that have a file, by its real path.
    holders: BTreeMap<&'a Path, Vec<usize>>,
}

impl<'a> Graph<'a> {
    pub fn of(group: &'a Group) -> Self {
        let folders = &group.folders;
        let mut graph = Self {
            group,
            roots: Vec::new(),
            reach: Vec::new(),
            users: vec![Vec::new(); folders.len()],
            by_dir: group.dirs().zip(0..).collect(),
            holders: BTreeMap::new(),
        };
        let called = group.called();
        for (position, folder) in folders.iter().enumerate() {
            for text in &folder.files {
                graph.holders.entry(&text.real).or_default().push(position);
            }
            if group.is_entry(folder, &called) {
                graph.add_root(position);
            }
        }
        // Modules that call each other in a circle have no root, and must still be reported.
        for position in 0..folders.len() {
            if graph.users[position].is_empty() {
                graph.add_root(position);
            }
        }
        graph
    }

    fn add_root(&mut self, folder: usize) {
        let (mut reach, mut pending) = (BTreeSet::new(), vec![folder]);
        while let Some(next) = pending.pop() {
            if reach.insert(next) {
                self.users[next].push(self.roots.len());
                let callees = self.group.folders[next].callees();
                pending.extend(callees.map(|dir| self.by_dir[&**dir]));
            }
        }
        self.roots.push(folder);
        self.reach.push(Vec::from_iter(reach));
    }

    pub fn len(&self) -> usize {
        self.roots.len()
    }

    pub fn root(&self, root: usize) -> &'a Folder {
        &self.group.folders[self.roots[root]]
    }

    pub fn reached(&self, root: usize) -> impl Iterator<Item = &'a Folder> {
        let folders = &self.group.folders;
        self.reach[root].iter().map(move |&folder| &folders[folder])
    }

    pub fn named_in_reach(&self, root: usize) -> impl Iterator<Item = PathBuf> {
        let dirs = self.reached(root).flat_map(|it| [&*it.dir, it.code_dir()]);
        dirs.filter(|dir| self.group.given.contains(*dir))
            .map(Path::to_owned)
    }

    /// The bytes that an analysis of the root reads.
    pub fn size(&self, root: usize) -> usize {
        let files = self.reached(root).flat_map(|folder| &folder.files);
        files.map(|text| text.text.len()).sum()
    }

    pub fn folder(&self, dir: &Path) -> Option<usize> {
        self.by_dir.get(dir).copied()
    }

    /// The folders that have a file, or that would have it once it is created.
    pub fn holders(&self, real: &Path) -> &[usize] {
        let created = || self.by_dir.get(&*parent(real)).map(std::slice::from_ref);
        let known = self.holders.get(real).map(Vec::as_slice);
        known.or_else(created).unwrap_or_default()
    }

    /// The roots that reach one of some folders.
    pub fn users(&self, folders: &[usize]) -> BTreeSet<usize> {
        let users = folders.iter().flat_map(|&folder| &self.users[folder]);
        users.copied().collect()
    }

    pub fn reaches(&self, root: usize, folders: &[usize]) -> bool {
        let mut both = [&self.reach[root][..], folders];
        both.sort_by_key(|folders| folders.len());
        both[0].iter().any(|it| both[1].binary_search(it).is_ok())
    }

    /// Some roots and all that they call. Shared modules are parsed once, for all such parts.
    pub fn part(&self, roots: &BTreeSet<usize>) -> Group {
        let reach = roots.iter().flat_map(|&root| &self.reach[root]);
        let copy = |&position: &usize| {
            let folder = &self.group.folders[position];
            if self.users[position].len() > 1 {
                folder.files.iter().for_each(|text| _ = text.document());
            }
            folder.clone()
        };
        let folders = BTreeSet::from_iter(reach).into_iter().map(copy);
        Group::new(folders.collect(), &self.group.named, &self.group.given)
    }

    /// The files that change, with the modules that have one or that call such a module.
    pub fn touched(&self, changed: &BTreeSet<&Path>) -> Touched {
        let folders = &self.group.folders;
        let mut callers = vec![Vec::new(); folders.len()];
        for (caller, folder) in folders.iter().enumerate() {
            for callee in folder.callees() {
                callers[self.by_dir[&**callee]].push(caller);
            }
        }
        let holders = changed.iter().flat_map(|path| self.holders(path));
        let (mut modules, mut pending) = (BTreeSet::new(), Vec::from_iter(holders.copied()));
        while let Some(next) = pending.pop() {
            modules.insert(folders[next].dir.clone());
            pending.append(&mut callers[next]);
        }
        let files = changed.iter().map(|&path| path.to_owned()).collect();
        Touched { modules, files }
    }
}
