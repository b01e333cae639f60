//! Modules that lie outside the code being upgraded: what `init` installed, the new version of a
//! local one, and the packs that either ships.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use underpin_hcl::Name;
use underpin_rules::{File, Packs};

use crate::Error;
use crate::project::{Entry, FileSystem, ModuleId, Project, Sources, discover, join};

const MANIFEST: &str = ".terraform/modules/modules.json";
/// Holds one folder for each pack. It is hidden, so that fixtures are not taken for roots.
const SHIPPED: &str = ".underpin";

/// A module that `init` installed for a remote call, or for a call inside such a module.
pub(super) struct Installed {
    /// The remote call in the user's code.
    pub call: (ModuleId, Name),
    /// Whether this is that call's own module.
    pub is_called: bool,
    pub version: String,
    pub dir: PathBuf,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Manifest {
    modules: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Record {
    key: String,
    #[serde(default)]
    version: String,
    dir: PathBuf,
}

/// Nothing, for a root whose manifest is missing or damaged: the next `init` writes it anew.
pub(super) fn installed(
    files: &dyn FileSystem,
    project: &Project,
    root: ModuleId,
) -> Vec<Installed> {
    let dir = project.sources.dir(root);
    let bytes = files.read(&dir.join(MANIFEST)).unwrap_or_default();
    let records =
        serde_json::from_slice(&bytes).map_or(Vec::new(), |manifest: Manifest| manifest.modules);
    let place = |record: Record| {
        let (mut caller, mut names) = (root, record.key.split('.'));
        loop {
            let call = project.module(caller).calls.get(names.next()?)?;
            let Some(local) = call.target else {
                let is_called = names.next().is_none();
                return Some(Installed {
                    call: (caller, call.name.clone()),
                    is_called,
                    version: record.version,
                    dir: join(dir, record.dir),
                });
            };
            caller = local;
        }
    };
    records.into_iter().filter_map(place).collect()
}

/// The packs that a module ships beside its code.
pub(super) fn shipped(files: &dyn FileSystem, module: &Path) -> Result<Packs, Error> {
    let mut packs = Packs::default();
    let Ok(top) = files.resolve(&module.join(SHIPPED)) else {
        return Ok(packs);
    };
    for dir in files
        .folders(&top)
        .into_iter()
        .filter(|dir| dir.parent() == Some(&top))
    {
        add_pack(files, &dir, &mut packs, |_| ())?;
    }
    Ok(packs)
}

/// Adds the pack in a folder, once `inspect` has seen its files.
pub fn add_pack(
    files: &dyn FileSystem,
    dir: &Path,
    packs: &mut Packs,
    inspect: impl FnOnce(&[File]),
) -> Result<(), Error> {
    let fault = |cause: String| {
        Error::new(format!(
            "cannot load the pack in {}: {cause}",
            dir.display()
        ))
    };
    let mut texts = Vec::new();
    for entry in files.list(dir).map_err(|cause| fault(cause.to_string()))? {
        let path = dir.join(&entry.name);
        if !entry.name.as_encoded_bytes().starts_with(b".")
            && path.extension().is_some_and(|end| end == "hcl")
        {
            let text = files
                .text(&path)
                .map_err(|error| fault(error.to_string()))?;
            texts.push((text, path));
        }
    }
    if texts.is_empty() {
        return Err(fault("it has no .hcl file".into()));
    }
    texts.sort_by(|a, b| a.1.cmp(&b.1));
    let texts: Vec<File> = texts
        .iter()
        .map(|(text, path)| File { path, text })
        .collect();
    inspect(&texts);
    packs.add(&texts).map_err(|errors| {
        fault(
            errors
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    })
}

/// One module and those that it calls, without its examples or any other folder below it.
pub(super) fn load(files: &dyn FileSystem, dir: &Path) -> Result<(Sources, ModuleId), Error> {
    let group = discover(&Alone(files), &[dir.to_owned()])?
        .groups
        .swap_remove(0);
    let sources = group.load().map_err(|mut errors| errors.swap_remove(0))?;
    let dir = files.resolve(dir).unwrap_or_default();
    let top = sources
        .roots()
        .iter()
        .copied()
        .find(|&root| sources.dir(root) == dir);
    let top = top.ok_or_else(|| Error::new(format!("{} holds no module", dir.display())))?;
    Ok((sources, top))
}

struct Alone<'a>(&'a dyn FileSystem);

impl FileSystem for Alone<'_> {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.resolve(path)
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        vec![top.to_owned()]
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        self.0.list(dir)
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        self.0.read(file)
    }

    fn work_tree(&self, dir: &Path) -> Option<PathBuf> {
        self.0.work_tree(dir)
    }
}
