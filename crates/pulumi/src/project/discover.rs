//! Finds the projects under some paths, and the files of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use underpin_edit::files::{join, normal, parent};
use underpin_edit::{Error, FileSystem, Place};
use underpin_syntax::Language;
use underpin_syntax::go::GoMod;

use super::range::Range;
use super::{Scope, manifest, mentions_pulumi};
use crate::program::language::{Package, yaml};
use crate::rules::Runtime;

/// What package managers fill.
const INSTALLED: [&str; 4] = ["node_modules", "site-packages", "vendor", "__pycache__"];

/// The code that gets its version of the package from one place.
#[derive(Default)]
pub struct Project {
    pub manifests: Vec<(PathBuf, String)>,
    pub is_pinned: bool,
    /// The versions that the code may be written for.
    pub range: Range,
    /// Each with its runtime. Settings are YAML in a project of any runtime.
    pub files: Vec<(PathBuf, Runtime)>,
    pub errors: Vec<Error>,
}

pub type Root = (PathBuf, Runtime);

#[derive(Default)]
pub struct Discovered {
    pub projects: BTreeMap<Root, Project>,
    pub go_modules: Vec<(String, PathBuf)>,
    pub warnings: Vec<Error>,
    links: Vec<PathBuf>,
}

pub fn discover(
    fs: &dyn FileSystem,
    scope: &Scope,
    package: &Package,
) -> Result<Discovered, Error> {
    let mut found = Discovered::default();
    let (mut tops, mut files) = (Vec::new(), BTreeSet::new());
    for path in scope.paths {
        let unread = |cause| Error::new(format!("cannot read {}: {cause}", path.display()));
        let top = fs.resolve(path).map_err(unread)?;
        fs.list(&top).map_err(unread)?;
        files.extend(found.files_below(fs, &top, scope)?);
        tops.push(top);
    }
    for file in &files {
        if let Some(runtime) = manifest::runtime(&name(file)) {
            found.read_manifest(fs, file, runtime, package);
        }
    }
    for ((dir, runtime), project) in &mut found.projects {
        let locked = manifest::locked(fs, dir, *runtime, package);
        if let Some(locked) = locked.filter(|it| project.range.allows(it)) {
            project.range = Range::exact(&locked);
        }
    }
    for link in std::mem::take(&mut found.links) {
        if !fs
            .resolve(&link)
            .is_ok_and(|real| files.contains(&real) && code_runtime(&link).is_some())
        {
            found.refuse_link(fs, &link, &tops);
        }
    }
    for file in files {
        if let Some(runtime) = code_runtime(&file) {
            let root = found.owner(&file, runtime, &tops);
            found
                .projects
                .entry(root)
                .or_default()
                .files
                .push((file, runtime));
        }
    }
    Ok(found)
}

fn name(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn code_runtime(file: &Path) -> Option<Runtime> {
    let name = name(file);
    let is_yaml = name.ends_with(".yaml") || name.ends_with(".yml");
    match Language::of(file) {
        Some(Language::Go) => Some(Runtime::Go),
        Some(Language::Python) => Some(Runtime::Python),
        Some(_) => (!name.ends_with(".d.ts")).then_some(Runtime::Node),
        None => (is_yaml && (name.starts_with("Pulumi.") || name == "Main.yaml"))
            .then_some(Runtime::Yaml),
    }
}

/// Whether a folder has a .NET or Java project that may use the package.
fn names_package(fs: &dyn FileSystem, dir: &Path, package: &Package) -> bool {
    let files = fs
        .list(dir)
        .unwrap_or_default()
        .into_iter()
        .map(|it| dir.join(it.name));
    let is_build = |it: &PathBuf| {
        ["proj", "pom.xml", ".gradle"]
            .iter()
            .any(|end| name(it).ends_with(end))
    };
    let builds: Vec<_> = files
        .filter(is_build)
        .filter_map(|it| fs.text(&it).ok())
        .collect();
    let name = package.name.replace('-', "");
    builds.is_empty()
        || builds
            .iter()
            .any(|it| it.to_lowercase().replace('-', "").contains(&name))
}

impl Discovered {
    fn files_below(
        &mut self,
        fs: &dyn FileSystem,
        top: &Path,
        scope: &Scope,
    ) -> Result<Vec<PathBuf>, Error> {
        let mut files = Vec::new();
        for dir in fs.folders(top) {
            let below = dir.strip_prefix(top).unwrap_or(&dir);
            if (scope.ignores)(&dir)
                || below
                    .iter()
                    .any(|part| INSTALLED.iter().any(|it| part == *it))
            {
                continue;
            }
            let unread = |cause| Error::new(format!("cannot read {}: {cause}", dir.display()));
            for entry in fs.list(&dir).map_err(unread)? {
                let file = join(&dir, entry.name);
                if !entry.is_symlink {
                    files.push(file);
                } else {
                    self.links.push(file);
                }
            }
        }
        let environments: Vec<_> = files
            .iter()
            .filter(|it| name(it) == "pyvenv.cfg")
            .map(|it| parent(it))
            .collect();
        files.retain(|file| !environments.iter().any(|it| file.starts_with(it)));
        Ok(files)
    }

    fn read_manifest(
        &mut self,
        fs: &dyn FileSystem,
        file: &Path,
        runtime: Runtime,
        package: &Package,
    ) {
        let read = fs.text(file).and_then(|text| {
            let place = |span| Place {
                file: file.to_owned(),
                span,
            };
            let pins = manifest::pins(file, &text, package);
            Ok((
                pins.map_err(|it| Error::new(it.message).at(place(it.span)))?,
                text,
            ))
        });
        if let (Runtime::Yaml, Ok((_, text))) = (runtime, &read) {
            if names_package(fs, &parent(file), package) {
                self.warn_of_runtime(file, text);
            }
            if !yaml::version_pins(text, &package.name).1 {
                return;
            }
        }
        let project = self.projects.entry((parent(file), runtime)).or_default();
        let (pins, text) = match read {
            Ok(read) => read,
            Err(error) => return project.errors.push(error),
        };
        project.is_pinned |= !pins.is_empty() || runtime == Runtime::Yaml;
        let ranges = pins.iter().filter_map(|pin| pin.range(&text));
        // Of pins that disagree, the oldest says what the code may still be.
        for range in ranges {
            let both = project.range.clone().and(range.clone());
            let is_empty = both.low.as_ref().is_some_and(|low| both.is_below(low));
            project.range = match is_empty {
                false => both,
                true => Range {
                    low: range.low.min(project.range.low.take()),
                    high: range
                        .high
                        .zip(project.range.high.take())
                        .map(|(a, b)| a.max(b)),
                },
            };
        }
        if let Some(module) = (runtime == Runtime::Go)
            .then(|| GoMod::parse(&text).module)
            .flatten()
        {
            self.go_modules.push((module.to_owned(), parent(file)));
        }
        project.manifests.push((file.to_owned(), text));
    }

    /// Other projects may share what it leads to, and would not move with this one.
    fn refuse_link(&mut self, fs: &dyn FileSystem, link: &Path, tops: &[PathBuf]) {
        let error = Error::new(format!("{} is a symlink, and is not read", link.display()));
        let error = error.help("Add the folder that it leads to, or put a copy in its place.");
        let root = match (code_runtime(link), manifest::runtime(&name(link))) {
            (None, None) => return,
            _ if !mentions_pulumi(fs, link) => return self.warnings.push(error),
            (Some(runtime), _) => self.owner(link, runtime, tops),
            (None, Some(runtime)) => (parent(link), runtime),
        };
        self.projects.entry(root).or_default().errors.push(error);
    }

    fn warn_of_runtime(&mut self, file: &Path, text: &str) {
        let root = underpin_yaml::parse(text).ok();
        let runtime = root.as_ref().and_then(|it| it.get("runtime"));
        let runtime = runtime.map(|it| it.get("name").unwrap_or(it));
        if let Some(other) = runtime.filter(|it| matches!(it.text(), Some("dotnet" | "java"))) {
            let place = Place {
                file: file.to_owned(),
                span: other.span,
            };
            let warning = Error::new("programs in this language are not read").at(place);
            self.warnings
                .push(warning.help("Upgrade this one by hand."));
        }
    }

    /// The nearest project above a file that names the package, or else the nearest at all.
    fn owner(&self, file: &Path, runtime: Runtime, tops: &[PathBuf]) -> Root {
        let runtimes = match runtime {
            Runtime::Yaml => &[Runtime::Yaml, Runtime::Node, Runtime::Python, Runtime::Go][..],
            _ => &[runtime],
        };
        let dirs: Vec<_> = file.ancestors().skip(1).map(normal).collect();
        let roots = dirs
            .iter()
            .flat_map(|dir| runtimes.iter().map(|it| (dir.clone(), *it)));
        let mut known = roots.filter_map(|it| self.projects.get_key_value(&it));
        let nearest = known
            .clone()
            .find(|it| it.1.is_pinned || !it.1.errors.is_empty());
        let top = || {
            dirs.iter()
                .find(|it| tops.contains(it))
                .unwrap_or(&tops[0])
                .clone()
        };
        nearest
            .or(known.next())
            .map_or_else(|| (top(), runtime), |it| it.0.clone())
    }
}
