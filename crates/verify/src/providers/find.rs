//! Finds a provider's binary where the engine would, or has the engine download it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use underpin_hcl::quote;
use underpin_interface::{Constraint, Source, Version};
use underpin_terraform::{Target, VersionSpec};

use super::cache_dir;
use crate::code::Facts;
use crate::engine::Engine;
use crate::{Error, Result};

pub struct Finder {
    /// Folders laid out as `HOST/NAMESPACE/NAME/VERSION/PLATFORM`, the nearest first.
    folders: Vec<PathBuf>,
    project_folders: usize,
}

/// The versions that one side may use.
pub struct Wanted<'a> {
    pub source: &'a Source,
    constraint: Constraint,
    /// From the command line or the lock file.
    pinned: Option<VersionSpec>,
}

impl<'a> Wanted<'a> {
    pub fn new(source: &'a Source, facts: &Facts, targets: &[Target]) -> Self {
        let constraint = facts.providers.get(source).cloned().unwrap_or_default();
        // An upgrade moves the constraint, and leaves the lock file to `init -upgrade`.
        let locked = facts
            .locked
            .get(source)
            .filter(|locked| constraint.admits(locked));
        let given = targets
            .iter()
            .find(|target| target.names(source))
            .map(|target| target.version.clone());
        Self {
            source,
            pinned: given.or(locked.cloned().map(VersionSpec::Exact)),
            constraint,
        }
    }

    pub fn is_pinned(&self) -> bool {
        self.pinned.is_some()
    }

    pub fn admits(&self, version: &Version) -> bool {
        self.constraint.admits(version)
            && self
                .pinned
                .as_ref()
                .is_none_or(|pinned| pinned.matches(version))
    }

    /// The best guess that needs no binary.
    pub fn lowest(&self) -> Option<Version> {
        let pinned = self.pinned.as_ref().map(VersionSpec::lowest);
        let open = Version::default();
        let lowest = self
            .constraint
            .lowest_in(pinned.as_ref().unwrap_or(&open), None);
        lowest.filter(|lowest| *lowest != open).or(pinned)
    }

    fn text(&self) -> String {
        let pinned = self.pinned.as_ref().map(|pinned| match pinned {
            VersionSpec::Exact(version) => format!("= {version}"),
            partial => format!("~> {partial}.0"),
        });
        let constraint = (!self.constraint.is_any()).then(|| self.constraint.to_string());
        pinned
            .into_iter()
            .chain(constraint)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Finder {
    pub fn new(roots: &[&Path]) -> Self {
        let data_dir = env::var_os("TF_DATA_DIR").map_or(".terraform".into(), PathBuf::from);
        let in_root = |root: &&Path| {
            [
                root.join(&data_dir).join("providers"),
                root.join("terraform.d/plugins"),
            ]
        };
        let mut folders: Vec<_> = roots.iter().flat_map(in_root).collect();
        let project_folders = folders.len();
        let home = env::home_dir().unwrap_or_default();
        folders.extend(env::var_os("TF_PLUGIN_CACHE_DIR").map(PathBuf::from));
        let settings = match env::var_os("TF_CLI_CONFIG_FILE") {
            Some(file) => vec![file.into()],
            None => [".terraformrc", ".tofurc", ".config/opentofu/tofurc"]
                .map(|name| home.join(name))
                .into(),
        };
        folders.extend(
            settings
                .iter()
                .filter_map(|file| fs::read_to_string(file).ok())
                .flat_map(|text| configured_folders(&text, &home)),
        );
        folders.extend(
            [".terraform.d/plugins", ".local/share/terraform/plugins"].map(|dir| home.join(dir)),
        );
        folders.extend(
            [
                "/usr/local/share/terraform/plugins",
                "/usr/share/terraform/plugins",
            ]
            .map(PathBuf::from),
        );
        folders.extend(cache_dir().map(|cache| cache.join("providers")));
        Self {
            folders,
            project_folders,
        }
    }

    /// Every installed version that fits, oldest first.
    pub fn installed(&self, wanted: &Wanted) -> BTreeMap<Version, PathBuf> {
        versions_in(&self.folders, wanted)
    }

    /// The version that `init` put in the project, if it fits.
    pub fn initialised(&self, wanted: &Wanted) -> Option<(Version, PathBuf)> {
        versions_in(&self.folders[..self.project_folders], wanted).pop_last()
    }

    /// The newest installed version that fits, or else the one that the engine downloads.
    pub async fn newest(&self, wanted: &Wanted<'_>, engine: &Engine) -> Result<(Version, PathBuf)> {
        if let Some(found) = self.installed(wanted).pop_last() {
            return Ok(found);
        }
        let (source, versions) = (wanted.source, wanted.text());
        let missing = |cause: &str| {
            Error::new(format!(
                "cannot get {}: {cause}",
                format!("the provider {source} {versions}").trim_end()
            ))
        };
        let dir = engine.temporary("download");
        fs::create_dir(&dir)?;
        let version = if versions.is_empty() {
            String::new()
        } else {
            format!(", version = {}", quote(&versions))
        };
        let entry = format!(
            "wanted = {{ source = {}{version} }}",
            quote(&source.to_string())
        );
        fs::write(
            dir.join("main.tf"),
            format!("terraform {{\nrequired_providers {{\n{entry}\n}}\n}}\n"),
        )?;
        engine
            .install(&dir, &["init", "-backend=false", "-no-color"])
            .await
            .map_err(|error| missing(&error.message))?;
        let fetched = dir.join(".terraform/providers");
        let (version, binary) = versions_in(std::slice::from_ref(&fetched), wanted)
            .pop_last()
            .ok_or_else(|| missing("`init` did not install it"))?;
        let kept = cache_dir().and_then(|cache| {
            keep(
                &binary,
                &cache
                    .join("providers")
                    .join(binary.strip_prefix(&fetched).ok()?),
            )
        });
        Ok((version, kept.unwrap_or(binary)))
    }
}

/// Puts a download in the cache, whole or not at all.
fn keep(binary: &Path, place: &Path) -> Option<PathBuf> {
    fs::create_dir_all(place.parent()?).ok()?;
    let partial = tempfile::NamedTempFile::new_in(place.parent()?)
        .ok()?
        .into_temp_path();
    fs::copy(binary, &partial).ok()?;
    partial.persist(place).ok().map(|()| place.into())
}

fn versions_in(folders: &[PathBuf], wanted: &Wanted) -> BTreeMap<Version, PathBuf> {
    let source = wanted.source;

    let entries = |dir: PathBuf| fs::read_dir(dir).into_iter().flatten().flatten();
    let mut found = BTreeMap::new();
    for (folder, host) in folders
        .iter()
        .flat_map(|folder| source.hosts().into_iter().map(move |host| (folder, host)))
    {
        for release in entries(
            folder
                .join(host)
                .join(source.namespace())
                .join(source.name()),
        ) {
            let version = release
                .file_name()
                .to_string_lossy()
                .parse()
                .ok()
                .filter(|version| wanted.admits(version));
            let binary = binary_in(&release.path(), source);
            if let (Some(version), Some(binary)) = (version, binary) {
                found.entry(version).or_insert(binary);
            }
        }
    }
    found
}

/// This system's binary in the folder of one release, as engines and mirrors lay it out.
pub fn binary_in(release: &Path, source: &Source) -> Option<PathBuf> {
    let system = env::consts::OS.replace("macos", "darwin");
    let architecture = match env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        other => other,
    };
    let name = format!("terraform-provider-{}", source.name());
    let files = fs::read_dir(release.join(format!("{system}_{architecture}"))).ok()?;
    let named = files
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(&name));
    named
        .map(|file| file.path())
        .filter(|path| path.is_file())
        .min()
}

/// The plugin cache and the filesystem mirrors of a CLI configuration. Where this parser cannot
/// read one, `init` still heeds it.
fn configured_folders(text: &str, home: &Path) -> Vec<PathBuf> {
    let Ok(document) = underpin_hcl::parse(text) else {
        return Vec::new();
    };
    let mirrors = document
        .body
        .blocks("provider_installation")
        .flat_map(|block| block.body.blocks("filesystem_mirror"));
    let paths = mirrors
        .filter_map(|mirror| mirror.body.attribute("path"))
        .chain(document.body.attribute("plugin_cache_dir"));
    let expand = |path: &str| {
        path.strip_prefix("$HOME/")
            .map_or(path.into(), |rest| home.join(rest))
    };
    paths
        .filter_map(|path| path.value.as_str())
        .map(expand)
        .collect()
}
