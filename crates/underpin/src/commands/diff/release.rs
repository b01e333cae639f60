//! What `OLD` and `NEW` stand for.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use underpin_edit::Place;
use underpin_interface::module::Module;
use underpin_interface::{Provider, Source, Version};
use underpin_terraform::Target;
use underpin_terraform::module_interface::read_package;
use underpin_terraform::project::{Entry, FileSystem};

use super::document::{Document, Kind};
use super::git::{self, Committed};
use crate::commands::catalog::{chosen_from_json, installed_as, is_program, version_in_name};
use crate::disk::Disk;
use crate::location::{Lines, Location};
use crate::{catalog_files, input};

pub struct Pair {
    pub old: Release,
    pub new: Release,
    pub source: Option<Source>,
}

pub struct Release {
    /// As the report calls it.
    pub label: String,
    pub source: Option<Source>,
    pub version: Option<Version>,
    pub interface: Interface,
}

pub enum Interface {
    Provider(Provider, Origin),
    Package(Package),
    Document(Document),
}

pub enum Origin {
    Catalog,
    Json,
    Binary(PathBuf),
}

pub struct Package {
    /// By folder. The top one's is empty.
    pub modules: BTreeMap<String, Module>,
    files: BTreeMap<PathBuf, Lines>,
}

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub source: Option<&'a str>,
    pub engine: Option<&'a Path>,
}

impl Pair {
    pub fn read(given: [&str; 2], reading: Reading) -> Result<Self> {
        let read = |text: &str| {
            reading
                .release(text)
                .with_context(|| format!("cannot read {text}"))
        };
        let (old, new) = rayon::join(|| read(given[0]), || read(given[1]));
        let (old, new) = (old?, new?);
        let is_provider = old.provider().is_some();
        let what = |it: &Release| match &it.interface {
            Interface::Provider(..) => Kind::ProviderSchema.to_string(),
            Interface::Package(_) => "a module".into(),
            Interface::Document(document) => document.kind.to_string(),
        };
        ensure!(
            what(&old) == what(&new),
            "{} is {}, and {} is {}: give two releases of one thing",
            old.label,
            what(&old),
            new.label,
            what(&new)
        );
        let source = match reading.source {
            Some(text) if is_provider => Some(text.parse()?),
            Some(text) => Some(Source::module(text).with_context(|| {
                format!(
                    "`{text}` is not a module's address: expected NAMESPACE/NAME/SYSTEM or ./FOLDER"
                )
            })?),
            None => new.source.clone().or_else(|| old.source.clone()),
        };
        Ok(Self { old, new, source })
    }

    pub fn keep_only(&mut self, types: &[String]) -> Result<()> {
        let mut unknown: BTreeSet<&str> = types.iter().map(String::as_str).collect();
        for side in [&mut self.old, &mut self.new]
            .into_iter()
            .filter(|_| !types.is_empty())
        {
            let Interface::Provider(provider, _) = &mut side.interface else {
                bail!("--only picks types of a provider, and these are not providers");
            };
            let is_kept = |name: &str| types.iter().any(|it| it == name);
            provider.entries.retain(|(_, name), _| is_kept(name));
            provider.identities.retain(|name, _| is_kept(name));
            provider.functions.clear();
            unknown.retain(|name| !provider.entries.keys().any(|(_, it)| it == name));
        }
        match unknown.first() {
            Some(name) => bail!("neither release has a type `{name}`"),
            None => Ok(()),
        }
    }
}

impl Release {
    pub fn provider(&self) -> Option<&Provider> {
        match &self.interface {
            Interface::Provider(provider, _) => Some(provider),
            _ => None,
        }
    }

    pub fn package(&self) -> Option<&Package> {
        match &self.interface {
            Interface::Package(package) => Some(package),
            _ => None,
        }
    }

    pub fn document(&self) -> Option<&Document> {
        match &self.interface {
            Interface::Document(document) => Some(document),
            _ => None,
        }
    }

    pub fn module(&self, folder: &str) -> Option<&Module> {
        self.package()?.modules.get(folder)
    }

    fn unnamed(label: &str, interface: Interface) -> Self {
        Self {
            label: label.into(),
            source: None,
            version: None,
            interface,
        }
    }

    fn named(source: &Source, version: Version, interface: Interface) -> Self {
        Self {
            label: format!("{source} {version}"),
            source: Some(source.clone()),
            version: Some(version),
            interface,
        }
    }
}

impl Reading<'_> {
    pub fn release(self, text: &str) -> Result<Release> {
        let path = Path::new(text);
        if path.is_dir() {
            let package = Package::read(&Disk::new(&[path.into()])?, path, "".as_ref())?;
            return Ok(Release::unnamed(text, Interface::Package(package)));
        }
        if path.exists() {
            return self.file(text, path);
        }
        let (before_at, _) = text.split_once('@').unzip();
        // `HEAD@{1}:PATH` is git's, and `host:8443/a/b@1` a registry's.
        match (text.parse::<Target>(), text.split_once(':')) {
            (Ok(target), _) if target.source.is_module() => self.registry_module(&target),
            (Ok(target), _) => from_catalog(&target),
            (_, Some((revision, path))) => self.committed(text, revision, path),
            (Err(cause), None) if before_at.is_some() => Err(cause.into()),
            _ => bail!(
                "there is no such file or folder, and it is neither NAME@VERSION nor REV:PATH"
            ),
        }
    }

    fn file(self, text: &str, path: &Path) -> Result<Release> {
        ensure!(
            !git::is_code(text),
            "a module is compared whole, so give its folder"
        );
        if !is_program(path)? {
            return self.document(text, input::named(path, input::DATA)?);
        }
        let provider =
            underpin_plugin::read_schema(path).context("it did not start as a provider")?;
        let (source, version) = installed_as(path).unzip();
        let name = path
            .file_name()
            .and_then(|it| it.to_str()?.strip_prefix("terraform-provider-"));
        Ok(Release {
            source: source.or_else(|| name?.split('_').next()?.parse().ok()),
            version: version.or_else(|| version_in_name(path)),
            ..Release::unnamed(
                text,
                Interface::Provider(provider, Origin::Binary(path.into())),
            )
        })
    }

    fn document(self, text: &str, bytes: Vec<u8>) -> Result<Release> {
        let document = Document::new(text.as_ref(), bytes)?;
        if document.kind != Kind::ProviderSchema {
            return Ok(Release::unnamed(text, Interface::Document(document)));
        }
        let wanted = self.source.map(str::parse).transpose()?;
        let (source, provider) = chosen_from_json(document.text.as_bytes(), wanted.as_ref())?;
        Ok(Release {
            source: Some(source),
            ..Release::unnamed(text, Interface::Provider(provider, Origin::Json))
        })
    }

    fn committed(self, text: &str, revision: &str, path: &str) -> Result<Release> {
        let release = match git::read(revision, path)? {
            Committed::File(bytes) => self.document(text, bytes)?,
            Committed::Folder(files, dir) => {
                let package = Package::read(&files, &dir, "".as_ref())?;
                Release::unnamed(text, Interface::Package(package))
            }
        };
        // A tag such as `v6.10.0` or `network/v2.1.0`.
        let tag = Version::parse_partial(revision.rsplit('/').next().unwrap_or_default());
        let version = tag.ok().filter(|(_, parts)| *parts == 3).map(|it| it.0);
        Ok(Release { version, ..release })
    }

    fn registry_module(self, target: &Target) -> Result<Release> {
        let read = |dir: &Path, version| {
            let disk = Disk::new(&[dir.into()])?;
            let package = Package::read(&disk, dir, &disk.resolve(dir)?)?;
            Ok(Release::named(
                &target.source,
                version,
                Interface::Package(package),
            ))
        };
        underpin_verify::release::with_module(target, self.engine, read)
            .map_err(|error| anyhow!(error.message))?
    }
}

fn from_catalog(target: &Target) -> Result<Release> {
    let (catalog, source) = (catalog_files::load()?, &target.source);
    let versions = catalog.versions(source);
    let newest = versions.iter().rfind(|it| target.version.matches(it));
    let Some(schema) = newest.and_then(|version| catalog.schema(source, version)) else {
        let known: Vec<_> = versions.iter().map(Version::to_string).collect();
        let has = match known.is_empty() {
            true => format!("no {source}"),
            false => format!("only {} of {source}", known.join(", ")),
        };
        bail!(
            "the catalog has {has}\nGive the provider's binary or its schema JSON, or use `catalog add`."
        );
    };
    let interface = Interface::Provider(schema.to_provider(), Origin::Catalog);
    Ok(Release::named(source, schema.version().clone(), interface))
}

/// Files with LF, since a checkout on Windows may have CRLF where the release has none, and a
/// heredoc would keep it.
struct Released<'a>(&'a dyn FileSystem);

impl FileSystem for Released<'_> {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.resolve(path)
    }

    fn folders(&self, top: &Path) -> Vec<PathBuf> {
        self.0.folders(top)
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<Entry>> {
        self.0.list(dir)
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        Ok(match String::from_utf8(self.0.read(file)?) {
            Ok(text) => text.replace("\r\n", "\n").into(),
            Err(other) => other.into_bytes(),
        })
    }

    fn work_tree(&self, dir: &Path) -> Option<PathBuf> {
        self.0.work_tree(dir)
    }
}

impl Package {
    /// Files are named from `base`.
    fn read(files: &dyn FileSystem, dir: &Path, base: &Path) -> Result<Self> {
        let files = &Released(files);
        let lines = |file: &Path| {
            let text = String::from_utf8_lossy(&files.read(file).unwrap_or_default()).into_owned();
            Lines::new(file.strip_prefix(base).unwrap_or(file), text)
        };
        let modules = read_package(files, dir).map_err(|mut error| match error.place.take() {
            Some(place) => {
                let at = lines(&place.file).locate(place.span);
                anyhow!("{}:{}: {error}", at.file, at.line)
            }
            None => error.into(),
        })?;
        let named: BTreeSet<_> = modules
            .values()
            .flat_map(Module::places)
            .map(|it| &it.file)
            .collect();
        let files = named
            .into_iter()
            .map(|file| (file.clone(), lines(file)))
            .collect();
        Ok(Self { modules, files })
    }

    /// With no excerpt, which could hold a sensitive default.
    pub fn locate(&self, place: &Place) -> Option<Location> {
        Some(self.files.get(&place.file)?.locate_unquoted(place.span))
    }
}
