//! A module as it is published: its top folder, and the submodules in `modules/`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use underpin_interface::module::Module;

use super::Reader;
use crate::Error;
use crate::project::{Entry, FileSystem, Project, Role, discover};

const SUBMODULES: &str = "modules";

/// By their folders below `dir`: `""` and `modules/NAME`. Examples and tests are not read.
pub fn read_package(files: &dyn FileSystem, dir: &Path) -> Result<BTreeMap<String, Module>, Error> {
    let files = Published(files);
    let estate = discover(&files, &[dir.to_owned()])?;
    let top = files.resolve(dir).unwrap_or_else(|_| dir.to_owned());
    let mut modules = BTreeMap::new();
    for group in estate.groups {
        let sources = group.load().map_err(|mut errors| errors.swap_remove(0))?;
        let project = Project::new(&sources);
        let mut reader = Reader::new(&project);
        for module in project.modules() {
            if let Some(name) = published_name(&top, &module.dir) {
                modules.insert(name, reader.module(module.id)?);
            }
        }
    }
    Ok(modules)
}

fn published_name(top: &Path, dir: &Path) -> Option<String> {
    let [top, dir] = [top, dir].map(|path| Path::new(".").join(path));
    match dir.strip_prefix(top).ok()?.iter().collect::<Vec<_>>()[..] {
        [] => Some(String::new()),
        [first, name] if first == SUBMODULES => Some(format!("{SUBMODULES}/{}", name.display())),
        _ => None,
    }
}

/// Shows only what callers can use.
struct Published<'a>(&'a dyn FileSystem);

impl FileSystem for Published<'_> {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.resolve(path)
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        let inner = self.0.resolve(&top.join(SUBMODULES));
        let below = inner.iter().flat_map(|inner| self.0.folders(inner));
        let is_submodule = |dir: &PathBuf| published_name(top, dir).is_some();
        below.filter(is_submodule).chain([top.into()]).collect()
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = self.0.list(dir)?;
        entries.retain(|entry| Role::of(entry.name.as_ref()).is_some_and(Role::is_configuration));
        Ok(entries)
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        self.0.read(file)
    }

    fn work_tree(&self, dir: &Path) -> Option<PathBuf> {
        self.0.work_tree(dir)
    }
}
