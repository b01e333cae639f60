//! One side's code: loaded, copied to the scratch folder, and made harmless there.

mod copy;
mod disarm;
mod facts;
mod git;
mod modules;
mod places;
mod tree;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

pub use copy::Copy;
pub use disarm::Removals;
pub use facts::Facts;
pub use places::Places;
pub use tree::Tree;
use underpin_hcl::{Name, quote};
use underpin_terraform::project::{FileSystem, ModuleId, Project, Sources, discover};

use self::tree::Change;
use self::variables::VariableFile;
use crate::engine::Engine;
use crate::providers::{ALIAS, DEFERRED, REMOTE_STATE};
use crate::{Error, Location, Result, about};

/// Override files apply in the order of their names.
const OVERRIDES: &str = "zzz_underpin_override.tf";
const SENSITIVE: &str = "zzz_underpin_sensitive_override.tf";
const DEFERRALS: &str = "zzz_underpin_deferred_override.tf";

pub struct Code {
    pub tree: Tree,
    pub copy: Copy,
    pub facts: Facts,
    /// The folder that providers may read: the repository, or the one that holds every module.
    pub project: PathBuf,
    /// The source and version of each remote module, by its key.
    pub remote: BTreeMap<String, String>,
    pub variable_files: Vec<VariableFile>,
    /// The local code, and then each remote module.
    packages: Vec<Sources>,
    /// By the names of the calls that lead to it, joined by dots.
    modules: BTreeMap<String, (usize, ModuleId)>,
}

impl Code {
    pub async fn prepare(
        tree: Tree,
        base: PathBuf,
        removals: &Removals,
        engine: &Engine,
    ) -> Result<Self> {
        let (sources, root) = load(&tree, &tree.root)?;
        let dirs: BTreeSet<_> = Project::new(&sources)
            .modules()
            .map(|module| module.dir.clone())
            .collect();
        let dirs: Vec<_> = dirs.into_iter().collect();
        let holds_all = |top: &&Path| dirs.iter().all(|dir| dir.starts_with(top));
        let common = tree.root.ancestors().find(holds_all).unwrap_or(&tree.root);
        let project = tree.work_tree(common).unwrap_or_else(|| common.into());

        let copy = Copy { base };
        copy.add_modules(&dirs, &project)
            .map_err(about(&tree.root))?;
        for (path, change) in &tree.changes {
            match (change, tree.read(path)) {
                (Change::Link(_), Err(_)) => {}
                _ if path.ends_with(".terraform.lock.hcl")
                    || path.to_string_lossy().contains("terraform.tfstate") => {}
                (Change::Absent, _) if copy.of(path).is_dir() => {}
                (Change::Absent, _) => copy.clear(&copy.of(path))?,
                (_, bytes) => copy.write(&copy.of(path), bytes.map_err(about(path))?)?,
            }
        }
        let mut code = Self {
            tree,
            copy,
            project,
            facts: Facts::default(),
            remote: BTreeMap::new(),
            variable_files: Vec::new(),
            packages: Vec::new(),
            modules: BTreeMap::new(),
        };
        code.add_package(sources, root, "", removals, engine)?;
        code.install_modules(removals, engine).await?;
        code.facts.add_root(&Project::new(&code.packages[0]), root);
        Ok(code)
    }

    /// The root module in the copy.
    pub fn root(&self) -> PathBuf {
        self.copy.of(&self.tree.root)
    }

    fn copied(&self, path: &Path) -> PathBuf {
        self.copy.of(&self.copy.original(path))
    }

    /// Whether two sides have the same local code and variables, to the byte.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let texts = |code: &Self| {
            code.packages[0]
                .files()
                .map(|(_, file)| file.text.clone())
                .collect::<Vec<_>>()
        };
        let mut files = self.variable_files.iter().zip(&other.variable_files);
        texts(self) == texts(other) && files.all(|(own, other)| own.bytes == other.bytes)
    }

    /// Gives this side the other's `.tfvars` files, where it has none by that name. One that the
    /// change adds is part of the change.
    pub fn borrow_variables(&self, other: &Self) -> Result<()> {
        for entry in std::fs::read_dir(other.root())? {
            let entry = entry?;
            let own = self.root().join(entry.file_name());
            let is_added = self.tree.changes.contains_key(&self.copy.original(&own));
            if entry.file_name().to_string_lossy().contains(".tfvars")
                && entry.path().is_file()
                && !own.exists()
                && !is_added
            {
                self.copy.write(&own, std::fs::read(entry.path())?)?;
            }
        }
        Ok(())
    }

    /// Makes the engine put off reading these data sources, so that all they give is unknown.
    pub fn defer(&self, addresses: &BTreeSet<String>) -> Result<()> {
        let places = Places::new(self);
        let blocks: BTreeSet<_> = addresses
            .iter()
            .filter_map(|address| places.declaration(address))
            .collect();
        let mut texts = BTreeMap::<_, String>::new();
        for (dir, block) in blocks {
            let (type_name, name) = (quote(&block.type_name), quote(&block.name));
            writeln!(
                texts.entry(dir).or_default(),
                "data {type_name} {name} {{ {DEFERRED} = timestamp() }}"
            )?;
        }
        texts.iter().try_for_each(|(dir, text)| {
            Ok(self.copy.write(&self.copied(dir).join(DEFERRALS), text)?)
        })
    }

    pub fn mark_sensitive(&self, outputs: &BTreeSet<Name>) -> Result<()> {
        if outputs.is_empty() {
            return Ok(());
        }
        let places = Places::new(self);
        let declared = outputs.iter().filter(|name| places.output(name).is_some());
        let text: String = declared
            .map(|name| format!("output {} {{ sensitive = true }}\n", quote(name)))
            .collect();
        Ok(self.copy.write(&self.root().join(SENSITIVE), text)?)
    }

    fn add_package(
        &mut self,
        sources: Sources,
        root: ModuleId,
        key: &str,
        removals: &Removals,
        engine: &Engine,
    ) -> Result<()> {
        let project = Project::new(&sources);
        self.facts.add(&project, root);
        for module in project.modules() {
            let dir = self.copied(&module.dir);
            let mut overrides = BTreeSet::new();
            for &id in &module.files {
                let file = sources.file(id);
                let is_read = if engine.is_tofu {
                    !sources.is_shadowed(id)
                } else {
                    !file.is_tofu()
                };
                if file.role.is_configuration() && is_read {
                    overrides.extend(file.document.body.all_blocks().flat_map(overrides_for));
                }
                if file.role.is_configuration() && !is_json(&file.path) {
                    self.copy.write(
                        &self.copied(&file.path),
                        removals.in_native(&file.text, &file.document.body),
                    )?;
                }
            }
            if !overrides.is_empty() {
                self.copy.write(
                    &dir.join(OVERRIDES),
                    overrides.into_iter().collect::<String>(),
                )?;
            }
            for entry in std::fs::read_dir(&dir).map_err(about(&module.dir))? {
                let path = entry?.path();
                if is_code(&path)
                    && is_json(&path)
                    && let Some(bytes) = removals.in_json(&std::fs::read(&path)?)
                {
                    self.copy.write(&path, bytes)?;
                }
            }
        }
        let mut pending = vec![(key.to_owned(), root)];
        while let Some((key, id)) = pending.pop() {
            let calls = project.module(id).calls.values();
            pending.extend(
                calls.filter_map(|call| Some((modules::child_key(&key, &call.name), call.target?))),
            );
            self.modules.insert(key, (self.packages.len(), id));
        }
        drop(project);
        self.packages.push(sources);
        Ok(())
    }
}

/// Tells the stand-in a provider's alias, and gives it remote states, which the engine would fetch.
fn overrides_for(block: &underpin_hcl::Block) -> Vec<String> {
    let alias = block
        .body
        .attribute("alias")
        .and_then(|alias| alias.value.as_str());
    match (
        block.name.text.as_str(),
        block.label(0),
        block.label(1),
        alias,
    ) {
        // With an alias alone, the block only declares what a caller passes in.
        ("provider", Some(name), _, Some(alias)) if block.body.items.len() > 1 => {
            let (name, alias) = (quote(name), quote(alias));
            vec![format!(
                "provider {name} {{\nalias = {alias}\n{ALIAS} = {alias}\n}}\n"
            )]
        }
        ("data", Some("terraform_remote_state"), Some(name), _) => vec![
            format!(
                "data \"terraform_remote_state\" {} {{ provider = underpin }}\n",
                quote(name)
            ),
            format!(
                "terraform {{\nrequired_providers {{\nunderpin = {{ source = \"{REMOTE_STATE}\" }}\n}}\n}}\n"
            ),
        ],
        _ => Vec::new(),
    }
}

/// The module in a folder, and the local ones that it calls.
fn load(tree: &Tree, dir: &Path) -> Result<(Sources, ModuleId)> {
    let located = |error: underpin_terraform::Error| Error {
        location: error.place.and_then(|place| {
            let text = String::from_utf8_lossy(&tree.read(&place.file).ok()?).into();
            Some(Location {
                file: place.file,
                text,
                span: place.span,
            })
        }),
        message: [error.message]
            .into_iter()
            .chain(error.help)
            .collect::<Vec<_>>()
            .join("\n"),
    };
    let groups = discover(tree, &[dir.into()]).map_err(located)?.groups;
    let group = groups
        .into_iter()
        .find(|group| group.dirs().any(|known| known == dir));
    let group = group.ok_or_else(|| Error::new(format!("no code in {}", dir.display())))?;
    let sources = group
        .load()
        .map_err(|mut errors| located(errors.swap_remove(0)))?;
    let root = sources
        .roots()
        .iter()
        .copied()
        .find(|&root| sources.dir(root) == dir);
    let root = root.ok_or_else(|| Error::new(format!("no code in {}", dir.display())))?;
    Ok((sources, root))
}

fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension == "json")
}

fn is_code(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let name = name.strip_suffix(".json").unwrap_or(&name);
    name.ends_with(".tf") || name.ends_with(".tofu")
}
