//! Schemas of the providers that `init` installed in a project, at versions that the catalog lacks.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use underpin_interface::{Catalog, Schema, Source, Version};
use underpin_plugin::{Isolation, Sandbox, read_schema, scratch_dir};
use underpin_terraform::Error;
use underpin_terraform::project::{Project, Sources};

use crate::catalog_files;

/// What this run has read. Roots with the same version share it, and one provider runs at a time.
#[derive(Default)]
pub struct Installed(Mutex<BTreeMap<(Source, Version), Schema>>);

impl Installed {
    /// `catalog` with the locked versions that these roots have installed, and a warning for each
    /// that could not be read. One root's versions must not become another root's targets.
    pub fn extend(&self, catalog: &Catalog, sources: &Sources) -> Option<(Catalog, Vec<Error>)> {
        let installed = |&root: &_| sources.dir(root).join(".terraform/providers");
        (sources.roots().iter()).find(|root| installed(root).is_dir())?;
        let (mut extended, mut warnings) = (catalog.clone(), Vec::new());
        let project = Project::new(sources);
        for &root in sources.roots() {
            let providers = installed(&root);
            for source in catalog.sources() {
                if let Some(version) = project.locked(root, &source)
                    && extended.schema(&source, &version).is_none()
                    && let Some(binary) = binary(&providers, &source, &version)
                {
                    match self.schema(&binary, source, version) {
                        Ok(schema) => extended.insert(schema),
                        Err(error) => warnings.push(unread(&binary, &error)),
                    }
                }
            }
        }
        Some((extended, warnings))
    }

    fn schema(&self, binary: &Path, source: Source, version: Version) -> Result<Schema> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (source, version);
        if !known.contains_key(&key) {
            known.insert(key.clone(), cached_or_read(binary, &key.0, &key.1)?);
        }
        Ok(known[&key].clone())
    }
}

fn unread(binary: &Path, error: &anyhow::Error) -> Error {
    Error::new(format!(
        "the schema of {} was not read: {error:#}",
        binary.display()
    ))
    .help(
        "The nearest version in the catalog stands in. `underpin catalog add` adds the exact one.",
    )
}

fn binary(providers: &Path, source: &Source, version: &Version) -> Option<PathBuf> {
    let (namespace, name) = (source.namespace(), source.name());
    source.hosts().iter().find_map(|host| {
        let release = providers.join(format!("{host}/{namespace}/{name}/{version}"));
        underpin_verify::binary_in(&release, source)
    })
}

fn cached_or_read(binary: &Path, source: &Source, version: &Version) -> Result<Schema> {
    let cache = cache_dir(binary)?;
    let mut cached = Catalog::default();
    if let Some(dir) = &cache {
        let file = catalog_files::file_of(dir, source);
        if catalog_files::add_file(&mut cached, &file).is_err() {
            _ = fs::remove_file(file);
        }
    }
    if let Some(schema) = cached.schema(source, version) {
        return Ok(schema);
    }
    // Nobody asked us to run this program, and it may have come with a stranger's repository.
    let isolation = Sandbox::new(scratch_dir()?.path())?.isolation();
    ensure!(
        isolation == Isolation::Full,
        "this system cannot run it apart from your files"
    );
    let provider = read_schema(binary)?;
    if let Some(dir) = cache {
        // With no cache, the next run reads it again.
        _ = catalog_files::store(&dir, source, version, provider.clone());
    }
    Ok(Schema::new(source, version, provider))
}

/// Named for the file itself, so that one project's binary never answers for another's.
fn cache_dir(binary: &Path) -> Result<Option<PathBuf>> {
    let metadata = fs::metadata(binary)?;
    let mut identity = DefaultHasher::new();
    (
        fs::canonicalize(binary)?,
        metadata.len(),
        metadata.modified()?,
    )
        .hash(&mut identity);
    Ok(dirs::cache_dir()
        .map(|dir| dir.join(format!("underpin/installed/{:016x}", identity.finish()))))
}
