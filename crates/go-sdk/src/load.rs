//! Finds the Go modules that use the SDK, and parses their files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_edit::files::{join, normal};
use underpin_edit::{Error, FileSystem, Place};
use underpin_syntax::go::GoMod;
use underpin_syntax::{Language, Tree};

use crate::sdk;

pub struct Module {
    pub dir: PathBuf,
    /// The import path of `dir`.
    pub path: String,
    pub go_mod: String,
    pub sources: Vec<Source>,
    pub is_vendored: bool,
}

pub struct Source {
    pub path: PathBuf,
    /// The import path of its folder.
    pub package: String,
    pub tree: Tree,
}

pub fn modules(
    files: &dyn FileSystem,
    paths: &[PathBuf],
) -> Result<Vec<Result<Module, Vec<Error>>>, Error> {
    let mut folders = BTreeSet::new();
    for path in paths {
        let top = files
            .resolve(path)
            .map_err(|cause| Error::new(format!("cannot read {}: {cause}", path.display())))?;
        let below = files.folders(&top).into_iter();
        folders.extend(below.filter(|dir| !is_skipped(dir.strip_prefix(&top).unwrap_or(dir))));
    }
    let has_go_mod = |dir: &&PathBuf| files.resolve(&join(dir, "go.mod")).is_ok();
    let mut owned: BTreeMap<PathBuf, Vec<&Path>> = folders
        .iter()
        .filter(has_go_mod)
        .map(|dir| (dir.clone(), Vec::new()))
        .collect();
    for dir in &folders {
        if let Some(top) = dir
            .ancestors()
            .map(normal)
            .find(|top| owned.contains_key(top))
        {
            owned.entry(top).or_default().push(dir);
        }
    }
    let modules: Vec<_> = owned
        .par_iter()
        .filter_map(|(top, dirs)| module(files, top, dirs).transpose())
        .collect();
    if modules.is_empty() {
        return Err(
            Error::new(format!("found no go.mod that requires {}", sdk::V1)).help(format!(
                "Give the folder of the provider's go.mod. A provider that still imports {} must \
                 first move to version 1 of the SDK.",
                sdk::CORE
            )),
        );
    }
    Ok(modules)
}

/// Go builds nothing in these folders, or only copies of other modules.
fn is_skipped(dir: &Path) -> bool {
    dir.iter().any(|name| {
        name == "vendor" || name == "testdata" || name.as_encoded_bytes().starts_with(b"_")
    })
}

fn module(
    files: &dyn FileSystem,
    top: &Path,
    dirs: &[&Path],
) -> Result<Option<Module>, Vec<Error>> {
    let file = join(top, "go.mod");
    let go_mod = files.text(&file).map_err(|error| vec![error])?;
    let parsed = GoMod::parse(&go_mod);
    if parsed
        .requirement(sdk::V1)
        .or(parsed.requirement(sdk::V2))
        .is_none()
    {
        return Ok(None);
    }
    let unnamed = || {
        vec![Error::new(format!(
            "{} has no `module` line",
            file.display()
        ))]
    };
    let path = parsed.module.ok_or_else(unnamed)?.to_owned();

    let mut names = Vec::new();
    for &dir in dirs {
        let unread = |cause| {
            vec![Error::new(format!(
                "cannot read {}: {cause}",
                dir.display()
            ))]
        };
        let below = dir.strip_prefix(top).unwrap_or(dir).iter();
        let package = below
            .filter(|&name| name != ".")
            .fold(path.clone(), |path, name| {
                format!("{path}/{}", name.display())
            });
        for entry in files.list(dir).map_err(unread)? {
            let name = entry.name.to_string_lossy();
            if name.ends_with(".go") && !name.starts_with(['.', '_']) {
                let path = join(dir, &entry.name);
                let real = entry.is_symlink.then(|| files.resolve(&path).ok());
                names.push((real.flatten().unwrap_or(path), package.clone()));
            }
        }
    }
    names.sort();
    let parsed: Vec<_> = names
        .into_par_iter()
        .map(|(path, package)| source(files, path, package))
        .collect();
    let (mut sources, mut errors) = (Vec::<Source>::new(), Vec::new());
    for result in parsed {
        match result {
            Ok(source) if sources.last().is_some_and(|last| last.path == source.path) => {
                let message = format!(
                    "{} is in two packages, through a symlink",
                    source.path.display()
                );
                errors.push(Error::new(message).help("Replace the link by a copy."));
            }
            Ok(source) => sources.push(source),
            Err(error) => errors.push(error),
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    Ok(Some(Module {
        dir: top.to_owned(),
        path,
        go_mod,
        sources,
        is_vendored: files.resolve(&join(top, "vendor/modules.txt")).is_ok(),
    }))
}

fn source(files: &dyn FileSystem, path: PathBuf, package: String) -> Result<Source, Error> {
    let refused = |message: String, span| {
        let file = path.clone();
        Error::new(message).at(Place { file, span }).help(
            "Any file may use a function that has to change, so its whole module is left as it is.",
        )
    };
    let tree = Tree::parse(Language::Go, files.text(&path)?)
        .map_err(|refusal| refused(refusal.to_string(), refusal.span()))?;
    match tree.error() {
        Some(span) => Err(refused("this is not valid Go".into(), span)),
        None => Ok(Source {
            path,
            package,
            tree,
        }),
    }
}
