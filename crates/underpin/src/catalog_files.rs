//! Catalog blobs on disk: one file for each provider, in a folder.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use underpin_interface::{Catalog, Provider, Source, Version, encode};

use crate::input;

const EXTENSION: &str = "catalog";

/// The folder of the user's own blobs.
pub fn user_dir() -> Option<PathBuf> {
    let chosen = env::var_os("UNDERPIN_CATALOG").filter(|dir| !dir.is_empty());
    (chosen.map(PathBuf::from)).or_else(|| Some(dirs::data_dir()?.join("underpin/catalog")))
}

/// The embedded catalog, and over it the user's.
pub fn load() -> Result<Catalog> {
    let mut catalog = Catalog::embedded();
    if let Some(dir) = user_dir() {
        add_dir(&mut catalog, &dir)?;
    }
    Ok(catalog)
}

/// A folder that does not exist is empty.
pub fn add_dir(catalog: &mut Catalog, dir: &Path) -> Result<()> {
    let files = match files_in(dir, EXTENSION) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        listed => {
            listed.with_context(|| format!("cannot read the catalog in {}", dir.display()))?
        }
    };
    files.iter().try_for_each(|file| add_file(catalog, file))
}

/// The files of a folder that have an extension, in order.
pub fn files_in(dir: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(dir)?.map(|entry| Ok(entry?.path()));
    let mut files = paths.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|end| end == extension));
    files.sort();
    Ok(files)
}

pub fn add_file(catalog: &mut Catalog, file: &Path) -> Result<()> {
    let added = input::found(file, input::DATA)
        .map_err(anyhow::Error::from)
        .and_then(|bytes| Ok(catalog.add(bytes)?));
    added.with_context(|| {
        format!(
            "cannot load {} (delete it, and add its versions again)",
            file.display()
        )
    })
}

pub fn file_of(dir: &Path, source: &Source) -> PathBuf {
    dir.join(format!(
        "{}.{EXTENSION}",
        source.to_string().replace(['/', ':'], ".")
    ))
}

/// Puts one version in its provider's file, beside those that are there.
pub fn store(dir: &Path, source: &Source, version: &Version, provider: Provider) -> Result<()> {
    let file = file_of(dir, source);
    let cannot_write = || format!("cannot write {}", file.display());
    let _lock = lock(dir).with_context(cannot_write)?;

    let mut stored = Catalog::default();
    if file.exists() {
        add_file(&mut stored, &file)?;
    }
    let kept = stored
        .versions(source)
        .into_iter()
        .filter_map(|version| stored.schema(source, &version));
    let mut providers: BTreeMap<_, _> = kept
        .map(|schema| (schema.version().clone(), schema.to_provider()))
        .collect();
    providers.insert(version.clone(), provider);

    replace(&file, &encode(source, &providers)).with_context(cannot_write)
}

/// Two runs that add to one file would otherwise lose what one of them adds.
pub fn lock(dir: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(dir)?;
    // Windows opens no folder as a file.
    let held = match cfg!(windows) {
        true => fs::File::create(dir.join(".lock"))?,
        false => fs::File::open(dir)?,
    };
    held.lock()?;
    Ok(held)
}

pub fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let staged = file.with_extension("part");
    // Windows syncs only a file that is open for writing.
    let mut written = fs::File::create(&staged)?;
    written.write_all(bytes)?;
    written.sync_all()?;
    fs::rename(&staged, file)
}
