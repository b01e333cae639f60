//! Releases from a registry. The engine fetches them, with the user's mirrors and credentials.

use std::fs;
use std::path::{Path, PathBuf};

use underpin_hcl::quote;
use underpin_interface::Version;
use underpin_plugin::Isolation;
use underpin_terraform::{Target, VersionSpec};

use super::PATIENCE;
use crate::code::Facts;
use crate::engine::Engine;
use crate::providers::{Finder, Wanted};
use crate::{Error, Result, scratch};

async fn engine(given: Option<&Path>, scratch: &Path) -> Result<Engine> {
    Engine::open(given, ".".as_ref(), Isolation::Full, PATIENCE, scratch).await
}

/// One that is installed where the engine would look, or else one that it downloads.
pub fn provider_binary(target: &Target, given: Option<&Path>) -> Result<PathBuf> {
    let wanted = Wanted::new(
        &target.source,
        &Facts::default(),
        std::slice::from_ref(target),
    );
    let finder = Finder::new(&[".".as_ref()]);
    let (_, binary) = match finder.installed(&wanted).pop_last() {
        Some(installed) => installed,
        None => scratch::run(async |dir| finder.newest(&wanted, &engine(given, dir).await?).await)?,
    };
    Ok(binary)
}

/// Downloads the newest version of a module that fits, and shows `read` its folder.
pub fn with_module<T>(
    target: &Target,
    given: Option<&Path>,
    read: impl FnOnce(&Path, Version) -> T,
) -> Result<T> {
    let versions = match &target.version {
        VersionSpec::Exact(version) => version.to_string(),
        partial => format!("~> {partial}.0"),
    };
    let [source, versions] = [target.source.to_string(), versions].map(|text| quote(&text));
    let call = format!("module \"wanted\" {{\nsource = {source}\nversion = {versions}\n}}\n");
    scratch::run(async |scratch| {
        let engine = engine(given, scratch).await?;
        let root = engine.temporary("download");
        fs::create_dir(&root)?;
        fs::write(root.join("main.tf"), call)?;
        // The engine also loads what it fetched, and may refuse that: the code is there regardless.
        let installed = engine.install(&root, &["get", "-no-color"]).await;
        match (record(&root), installed) {
            (Some((dir, version)), _) => Ok(read(&root.join(dir), version)),
            (None, Err(error)) => Err(error),
            (None, Ok(())) => Err(Error::new("the engine did not install it")),
        }
    })
}

fn record(root: &Path) -> Option<(PathBuf, Version)> {
    let manifest = fs::read(root.join(".terraform/modules/modules.json")).ok()?;
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
    let wanted = (manifest["Modules"].as_array()?.iter()).find(|it| it["Key"] == "wanted")?;
    let version = wanted["Version"].as_str()?.parse().ok()?;
    Some((wanted["Dir"].as_str()?.into(), version))
}
