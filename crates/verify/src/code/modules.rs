//! The manifest by which the engine finds modules, and the remote ones that it lists.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use underpin_edit::files::relative;
use underpin_terraform::project::Project;

use super::{Code, Removals, Tree, load};
use crate::engine::Engine;
use crate::{Edits, Error, Result, about};

const INSTALLED: &str = ".terraform/modules";
const MANIFEST: &str = ".terraform/modules/modules.json";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Manifest {
    modules: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Record {
    key: String,
    source: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    version: String,
    dir: PathBuf,
}

pub fn child_key(parent: &str, call: &str) -> String {
    if parent.is_empty() {
        call.into()
    } else {
        format!("{parent}.{call}")
    }
}

impl Code {
    pub(super) async fn install_modules(
        &mut self,
        removals: &Removals,
        engine: &Engine,
    ) -> Result<()> {
        let root = self.root();
        if let Some(modules) = self.local_records() {
            return Ok(self.copy.write(
                &root.join(MANIFEST),
                serde_json::to_vec(&Manifest { modules })?,
            )?);
        }
        // The engine keeps each module that is installed at the right version, and fetches the rest.
        let installed = self.tree.root.join(INSTALLED);
        if installed.is_dir() {
            self.copy
                .add_package(&installed, &root.join(INSTALLED))
                .map_err(about(&installed))?;
        }
        engine
            .install(&root, &["get", "-no-color"])
            .await
            .map_err(|cause| {
                Error::new(format!(
                    "cannot install the remote modules: {}",
                    cause.message
                ))
            })?;
        let mut manifest: Manifest = serde_json::from_slice(&std::fs::read(root.join(MANIFEST))?)?;
        manifest.modules.sort_by(|a, b| a.key.cmp(&b.key));
        let tree = Tree::new(&root, &Edits::new())?;
        for record in &mut manifest.modules {
            if !self.modules.contains_key(&record.key) {
                let package = root.join(INSTALLED).join(&record.key);
                if let Ok(outside) = std::fs::read_link(&package) {
                    self.copy.add_package(&outside, &package)?;
                }
                // The user's manifest may also list modules that this side does not call.
                let Ok(dir) = root.join(&record.dir).canonicalize() else {
                    continue;
                };
                if !self.calls(&record.key) {
                    continue;
                }
                let (sources, id) = load(&tree, &dir)?;
                self.add_package(sources, id, &record.key, removals, engine)?;
                self.remote.insert(
                    record.key.clone(),
                    format!("{} {}", record.source, record.version),
                );
            }
            let (package, id) = self.modules[&record.key];
            record.dir = relative(&root, &self.copied(self.packages[package].dir(id)));
        }
        Ok(self
            .copy
            .write(&root.join(MANIFEST), serde_json::to_vec(&manifest)?)?)
    }

    fn calls(&self, key: &str) -> bool {
        let (caller, call) = key.rsplit_once('.').unwrap_or(("", key));
        let caller = self.modules.get(caller);
        caller.is_some_and(|&(package, id)| {
            Project::new(&self.packages[package])
                .module(id)
                .calls
                .contains_key(call)
        })
    }

    /// `None` if a module is remote.
    fn local_records(&self) -> Option<Vec<Record>> {
        let project = Project::new(&self.packages[0]);
        let mut records = Vec::new();
        for (key, &(_, id)) in &self.modules {
            for call in project.module(id).calls.values() {
                records.push(Record {
                    key: child_key(key, &call.name),
                    source: local_source(call.attribute("source")?.1.value.as_str()?),
                    version: String::new(),
                    dir: relative(&self.tree.root, &project.module(call.target?).dir),
                });
            }
        }
        Some(records)
    }
}

/// A source as the engine records it: cleaned, and still with a leading `./` or `../`.
fn local_source(source: &str) -> String {
    let mut parts = Vec::new();
    for part in source
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
    {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    match &parts[..] {
        [".."] => "../".into(),
        ["..", ..] => parts.join("/"),
        _ => format!("./{}", parts.join("/")),
    }
}
