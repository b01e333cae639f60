//! Turns folders that belong together into checked [`Sources`].

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::file::{self, File, Role};
use super::folder::Folder;
use super::sources::{ModuleFiles, ModuleId, Sources};
use super::{Memory, Project, discover, requirements};
use crate::Error;

/// Roots that share modules or files, and all that they call.
#[derive(Default)]
pub struct Group {
    folders: Vec<Folder>,
    named: BTreeSet<PathBuf>,
}

impl Group {
    pub(super) fn new(folders: Vec<Folder>, named: &BTreeSet<PathBuf>) -> Self {
        let dirs = folders.iter().map(|folder| &folder.dir);
        let named = dirs.filter(|dir| named.contains(*dir)).cloned().collect();
        Self { folders, named }
    }

    pub fn dirs(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(|folder| folder.dir.as_path())
    }

    /// Whether one of its folders was given by name.
    pub fn is_named(&self) -> bool {
        !self.named.is_empty()
    }

    /// Parses what is not parsed yet. A failure has at least one error.
    pub fn load(self) -> Result<Sources, Vec<Error>> {
        let texts = self.folders.par_iter().flat_map(|folder| &folder.files);
        texts.for_each(|text| _ = text.document());

        let ids: BTreeMap<&Path, ModuleId> = self.dirs().zip((0..).map(ModuleId)).collect();
        let called: BTreeSet<&PathBuf> = self.folders.iter().flat_map(Folder::callees).collect();
        let mut sources = Sources::default();
        let mut errors = Vec::new();
        for folder in &self.folders {
            errors.extend(folder.errors.iter().cloned());
            let is_root = !folder.files.is_empty()
                && (!called.contains(&folder.dir)
                    || self.named.contains(&folder.dir)
                    || folder.has_state());
            let locked = folder.lock.as_ref().map(requirements::read_lock);
            let calls = folder.calls.iter();
            let module = ModuleFiles {
                dir: folder.dir.clone(),
                files: Vec::new(),
                calls: calls
                    .map(|(name, call)| (name.clone(), ids[&*call.dir]))
                    .collect(),
                locked: locked
                    .transpose()
                    .map_err(|error| errors.push(error))
                    .ok()
                    .flatten()
                    .unwrap_or_default(),
            };
            let module = sources.add_module(module, is_root);
            let refusals = folder.files.iter().filter_map(|text| text.refusal.get());
            let is_current = refusals.count() > 0 && !folder.is_all_legacy();
            for text in &folder.files {
                let refusal = text.refusal.get().filter(|_| is_current);
                match refusal.map_or(text.document().as_ref(), Err) {
                    Ok(document) => {
                        sources.add_file(File {
                            path: text.path.clone(),
                            real: text.real.clone(),
                            text: text.text.clone(),
                            document: document.clone(),
                            module,
                            role: text.role,
                            editable: file::is_editable(&text.real, &text.text, document)
                                && !text.json.iter().any(|json| json.is_generated(&text.path)),
                            json: text.json.clone(),
                        });
                    }
                    // Such files are often encrypted or templated, and the code is valid without.
                    Err(error) if text.role == Role::Variables => {
                        sources.skipped.push(error.clone())
                    }
                    Err(error) => errors.push(error.clone()),
                }
            }
        }
        errors.extend(self.cycle(&ids));
        if errors.is_empty() {
            errors.extend(sources.read_json([]).err());
        }
        if errors.is_empty() {
            errors = Project::new(&sources).errors;
        }
        if errors.is_empty() {
            Ok(sources)
        } else {
            Err(errors)
        }
    }

    /// A call that closes a circle, by a search that keeps its own stack.
    fn cycle(&self, ids: &BTreeMap<&Path, ModuleId>) -> Option<Error> {
        let mut entered = vec![false; self.folders.len()];
        let mut on_path = entered.clone();
        let enter = |index: usize| (index, self.folders[index].calls.iter());
        for first in 0..self.folders.len() {
            let mut path = vec![enter(first)];
            while let Some((index, calls)) = path.last_mut() {
                (entered[*index], on_path[*index]) = (true, true);
                let Some((name, call)) = calls.next() else {
                    on_path[*index] = false;
                    path.pop();
                    continue;
                };
                let callee = ids[&*call.dir].0 as usize;
                if on_path[callee] {
                    let circle = path.iter().map(|(index, _)| *index);
                    let circle = circle.skip_while(|index| *index != callee).chain([callee]);
                    let dirs: Vec<_> = circle
                        .map(|index| self.folders[index].dir.to_string_lossy())
                        .collect();
                    let message = format!("module `{name}` calls itself: {}", dirs.join(" -> "));
                    return Some(Error::new(message).at(call.place.clone()));
                }
                if !entered[callee] {
                    path.push(enter(callee));
                }
            }
        }
        None
    }
}

impl Sources {
    /// Loads files by their relative paths, as if `.` were given. All roots are in the result.
    pub fn from_texts(texts: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<Self, Error> {
        let mut all = Group::default();
        for group in discover(&Memory::new(texts), &[".".into()])?.groups {
            all.folders.extend(group.folders);
            all.named.extend(group.named);
        }
        all.load().map_err(|mut errors| errors.swap_remove(0))
    }
}
