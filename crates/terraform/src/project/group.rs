//! Turns folders that belong together into checked [`Sources`].

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use std::sync::Arc;

use rayon::prelude::*;

use super::file::{self, File, Role};
use super::folder::Folder;
use super::sources::{ModuleFiles, ModuleId, Sources};
use super::{Memory, Project, discover, requirements};
use crate::Error;

/// Fewer files are not worth handing to another thread.
const FILES_FOR_A_THREAD: usize = 64;

/// Roots that share modules or files, and all that they call.
#[derive(Default)]
pub struct Group {
    pub(crate) folders: Vec<Folder>,
    /// The folders that are roots for being given by name.
    pub(crate) named: Arc<BTreeSet<PathBuf>>,
    /// All that were given by name.
    pub(crate) given: Arc<BTreeSet<PathBuf>>,
}

impl Group {
    pub(crate) fn new(
        folders: Vec<Folder>,
        named: &Arc<BTreeSet<PathBuf>>,
        given: &Arc<BTreeSet<PathBuf>>,
    ) -> Self {
        Self {
            folders,
            named: named.clone(),
            given: given.clone(),
        }
    }

    pub fn dirs(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(|folder| folder.dir.as_path())
    }

    pub(crate) fn called(&self) -> BTreeSet<&PathBuf> {
        self.folders.iter().flat_map(Folder::callees).collect()
    }

    /// Whether the folder is a root, if it has code.
    pub(crate) fn is_entry(&self, folder: &Folder, called: &BTreeSet<&PathBuf>) -> bool {
        !called.contains(&folder.dir) || self.named.contains(&folder.dir) || folder.has_state()
    }

    /// Parses what is not parsed yet. A failure has at least one error.
    pub fn load(&self) -> Result<Sources, Vec<Error>> {
        let texts = Vec::from_iter(self.folders.iter().flat_map(|folder| &folder.files));
        let batches = texts.par_iter().with_min_len(FILES_FOR_A_THREAD);
        batches.for_each(|text| _ = text.document());

        let ids: BTreeMap<&Path, ModuleId> = self.dirs().zip((0..).map(ModuleId)).collect();
        let called = self.called();
        let mut sources = Sources::default();
        let mut errors = Vec::new();
        for folder in &self.folders {
            errors.extend(folder.errors.iter().cloned());
            let is_root = !folder.files.is_empty() && self.is_entry(folder, &called);
            let locked = folder.lock.as_ref().map(requirements::read_lock);
            let calls = folder.calls.iter();
            let module = ModuleFiles {
                dir: folder.dir.clone(),
                files: Vec::new(),
                unit: folder.unit.clone(),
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
            let has_outlines = refusals.count() > 0;
            let is_current = has_outlines && !folder.is_all_legacy();
            sources.has_outlines |= has_outlines;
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
                                && !text.json.iter().any(|json| json.is_generated(&text.path))
                                && text.embedded.iter().all(|piece| piece.is_editable()),
                            is_outside: text.is_outside,
                            is_embedded: text.embedded.is_some(),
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
            all.named = group.named;
        }
        all.load().map_err(|mut errors| errors.swap_remove(0))
    }
}
