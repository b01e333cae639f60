//! Upgrades the Pulumi projects under some paths, in memory.
//!
//! A project changes whole or not at all. Projects that make the same hops are read together, so
//! that a value is followed from one into another.

mod discover;
mod draft;
mod manifest;
mod range;
mod route;
mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_edit::{Error, FileSystem, Upgrade};

pub use route::Route;

use crate::program::language::{Package, Source};
use crate::program::{self, Age};
use crate::rules::Runtime;
use discover::{Project, Root};
use draft::Draft;
use route::Hop;

/// Room for reading a tree as deep as the parsers accept.
const STACK_BYTES: usize = 32 << 20;

#[derive(Debug, Default)]
pub struct Upgraded {
    pub upgrade: Upgrade,
    pub warnings: Vec<Error>,
    /// Each left a project as it was.
    pub errors: Vec<Error>,
}

/// A project on its way.
struct Work {
    root: Root,
    project: Project,
    hops: Vec<Hop>,
    /// Code and settings with their runtimes, and then the manifests that are neither.
    drafts: Vec<(Option<Runtime>, Draft)>,
}

/// The folders to search, and which of those below them to leave out.
pub struct Scope<'a> {
    pub paths: &'a [PathBuf],
    pub ignores: &'a (dyn Fn(&Path) -> bool + Sync),
}

const UNUSED: &str = "no program in the given paths uses";

/// Whether [`upgrade`] failed only because it found nothing to work on.
pub fn is_unused(error: &Error) -> bool {
    error.message.starts_with(UNUSED)
}

pub fn upgrade(fs: &dyn FileSystem, scope: &Scope, route: &Route) -> Result<Upgraded, Error> {
    stacker::grow(STACK_BYTES, || run(fs, scope, route))
}

fn run(fs: &dyn FileSystem, scope: &Scope, route: &Route) -> Result<Upgraded, Error> {
    let mut package = Package::of(&route.packs[0].rules);
    let found = discover::discover(fs, scope, &package)?;
    package.go_modules = found.go_modules;
    let mut result = Upgraded {
        warnings: found.warnings,
        ..Upgraded::default()
    };
    let start = |(root, project)| Work::start(fs, route, &package, root, project);
    let started: Vec<_> = found.projects.into_par_iter().map(start).collect();
    let (mut users, mut bystanders) = (Vec::new(), Vec::new());
    for (work, is_user, warnings) in started {
        result
            .warnings
            .extend(warnings.into_iter().filter(|_| is_user));
        if is_user { &mut users } else { &mut bystanders }.push(work);
    }
    if users.is_empty() {
        let name = &package.name;
        let error = Error::new(format!("{UNUSED} pulumi:{name}"));
        return Err(result.warnings.into_iter().next().unwrap_or(error));
    }
    // Code that never names the package may still pass its resources on.
    for mut work in bystanders {
        let is_near = |it: &&Work| it.root.1 == work.root.1 && it.project.errors.is_empty();
        work.hops = users
            .iter()
            .find(is_near)
            .map(|it| it.hops.clone())
            .unwrap_or_default();
        work.project = Project::default();
        users.extend((!work.hops.is_empty()).then_some(work));
    }
    cross_all(&mut users, route, &package)?;
    users
        .into_iter()
        .for_each(|work| work.finish(route, &package, &mut result));
    Ok(result)
}

/// Starts again without a project that is refused on the way, since it stays as it was, and so must
/// the shared code that was edited for it.
fn cross_all(all: &mut [Work], route: &Route, package: &Package) -> Result<(), Error> {
    let hops: BTreeSet<_> = all.iter().flat_map(|it| it.hops.iter().copied()).collect();
    let sound = |all: &[Work]| all.iter().filter(|it| it.project.errors.is_empty()).count();
    loop {
        let before = sound(all);
        for &hop in &hops {
            for runtime in [Runtime::Node, Runtime::Python, Runtime::Go, Runtime::Yaml] {
                cross(all, route, package, hop, runtime);
            }
        }
        if sound(all) == before {
            return Ok(());
        }
        for (_, draft) in all.iter_mut().flat_map(|it| &mut it.drafts) {
            draft.restart()?;
        }
    }
}

/// Takes the files of one runtime through a hop, in all the projects that make it.
fn cross(all: &mut [Work], route: &Route, package: &Package, hop: Hop, runtime: Runtime) {
    let mut files = Vec::new();
    for (at, work) in all.iter().enumerate() {
        let own = (0..work.drafts.len()).filter(|&it| work.drafts[it].0 == Some(runtime));
        let takes_part = work.hops.contains(&hop) && work.project.errors.is_empty();
        files.extend(own.filter(|_| takes_part).map(|file| (at, file)));
    }
    if files.is_empty() {
        return;
    }
    let pack = &route.packs[hop.pack];
    let sources: Vec<_> = files
        .iter()
        .map(|&(at, file)| &all[at].drafts[file].1.source)
        .collect();
    let mut edits: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for site in program::sites(runtime, &sources, package, &pack.rules, hop.age) {
        let (at, file) = files[site.file];
        let Work {
            project, drafts, ..
        } = &mut all[at];
        let draft = &mut drafts[file].1;
        if hop.is_open && site.needs_age && project.errors.is_empty() {
            let (name, since) = (&package.name, &pack.since);
            let message = format!(
                "this changed in {name} {since}, and the project may be on either side of that"
            );
            let help = format!(
                "Say which version the code is written for, as in `--from pulumi:{name}@{}`.",
                pack.rules.from
            );
            project
                .errors
                .push(Error::new(message).at(draft.place(site.span)).help(help));
        }
        draft.report(
            site.span,
            &site.rule,
            versions::since(pack),
            site.problem,
            site.outcome,
        );
        edits.entry((at, file)).or_default().extend(site.edits);
    }
    for ((at, file), edits) in edits {
        let edited = all[at].drafts[file].1.edit(edits);
        all[at].project.errors.extend(edited.err());
    }
}

impl Work {
    /// Also gives whether the project uses the package, and the files that were passed over.
    fn start(
        fs: &dyn FileSystem,
        route: &Route,
        package: &Package,
        root: Root,
        mut project: Project,
    ) -> (Self, bool, Vec<Error>) {
        let (mut drafts, mut warnings) = (Vec::new(), Vec::new());
        let mut is_user = project.is_pinned || !project.errors.is_empty();
        for (file, runtime) in &project.files {
            match fs
                .text(file)
                .and_then(|text| Source::parse(file.clone(), text))
            {
                Ok(source) => {
                    is_user |= package.may_be_in(source.text(), *runtime);
                    drafts.push((Some(*runtime), Draft::new(source)));
                }
                Err(error) if *runtime == Runtime::Yaml || mentions_pulumi(fs, file) => {
                    is_user = true;
                    project.errors.push(error);
                }
                Err(error) => warnings.push(error),
            }
        }
        for (file, text) in std::mem::take(&mut project.manifests)
            .into_iter()
            .filter(|_| root.1 != Runtime::Yaml)
        {
            drafts.push((None, Draft::new(Source::plain(file, text))));
        }
        let hops = route.hops(&project.range).unwrap_or_else(|error| {
            let message = format!("{}: {}", root.0.display(), error.message);
            project.errors.push(Error { message, ..error });
            Vec::new()
        });
        (
            Self {
                root,
                project,
                hops,
                drafts,
            },
            is_user,
            warnings,
        )
    }

    fn move_versions(&mut self, route: &Route, package: &Package) -> Result<(), Error> {
        let to = versions::target(route, &self.project.range, &self.hops);
        for (runtime, draft) in &mut self.drafts {
            match (*runtime, to) {
                (None | Some(Runtime::Yaml), Some(to)) => versions::move_pins(draft, package, to)?,
                (Some(Runtime::Go), Some(to)) => versions::move_imports(draft, package, to)?,
                _ => {}
            }
            for hop in self
                .hops
                .iter()
                .filter(|it| runtime.is_none() && (it.age != Age::New || self.project.is_pinned))
            {
                versions::check_companions(draft, &route.packs[hop.pack]);
            }
        }
        Ok(())
    }

    fn finish(mut self, route: &Route, package: &Package, result: &mut Upgraded) {
        let is_user = self.project.is_pinned || !self.project.files.is_empty();
        if is_user && self.project.errors.is_empty() {
            let moved = self.move_versions(route, package);
            self.project.errors.extend(moved.err());
        }
        if !self.project.errors.is_empty() {
            self.project.errors.dedup();
            return result.errors.extend(self.project.errors);
        }
        for (_, draft) in self.drafts {
            let (change, findings) = draft.finish();
            result.upgrade.files.extend(change);
            result.upgrade.findings.extend(findings);
        }
        let root = (&*self.root.0, self.root.1);
        let summary = || {
            versions::summary(
                route,
                root,
                &self.project.range,
                &self.hops,
                self.project.is_pinned,
            )
        };
        result.upgrade.roots.extend(is_user.then(summary));
    }
}

/// Whether a file that cannot be parsed may be part of the program, in whatever encoding it is.
fn mentions_pulumi(fs: &dyn FileSystem, file: &Path) -> bool {
    fs.read(file).map_or(true, |mut bytes| {
        bytes.retain(|it| *it != 0);
        memchr::memmem::find(&bytes, b"pulumi").is_some()
    })
}
