//! Calls of a local module that another folder replaces, or whose code was replaced in place.

use std::path::{Path, PathBuf};

use underpin_edit::files::{join, normal, relative};
use underpin_interface::{Source, Version};
use underpin_rules::{Pack, Packs, ProviderNeed, Requires};

use super::remote::{goal, legs, named};
use super::{Calls, Destination, Journey, Leg, folders};
use crate::project::{Call, FileSystem, ModuleId, Project};
use crate::{Error, Target};

pub(super) struct Replacement {
    old: PathBuf,
    new: PathBuf,
    /// What the user calls the two versions, where they share a folder.
    versions: Option<(Version, Target)>,
    shipped: Packs,
    /// The packs up to this major were for earlier versions.
    done: Option<u32>,
    requires: Requires,
    /// Reports each break between the two folders that no pack covers.
    derived: Packs,
}

/// A path with the digits of its last name taken out, which `v6` and `v7` share.
fn family(dir: &Path) -> PathBuf {
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    dir.with_file_name(name.replace(|c: char| c.is_ascii_digit() || c == '.', ""))
}

/// The first number in a folder's name.
fn major(dir: &Path) -> Option<u32> {
    let mut numbers = dir
        .file_name()?
        .to_str()?
        .rsplit(['-', '_', 'v'])
        .next()?
        .split('.');
    numbers.next()?.parse().ok()
}

fn source_of(dir: &Path) -> Source {
    Source::module(&Path::new(".").join(dir).to_string_lossy()).expect("a folder is a source")
}

/// `to` as a `source` in `from`. `None` where only a name outside both paths could tell.
fn source_in(from: &Path, to: &Path) -> Option<String> {
    let way = relative(from, to);
    if way.has_root() || join(from, &way) != normal(to) {
        return None;
    }
    let names = way.iter().map(|name| name.to_str());
    let path = names.collect::<Option<Vec<_>>>()?.join("/");
    Some(match &*path {
        "." | ".." => path + "/",
        _ if path.starts_with("../") => path,
        _ => format!("./{path}"),
    })
}

impl Calls<'_> {
    pub(super) fn replacements(
        &self,
        files: &dyn FileSystem,
        project: &Project,
    ) -> Result<Vec<Replacement>, Error> {
        let resolve = |dir: &Path| {
            files
                .resolve(dir)
                .map_err(|cause| Error::new(format!("cannot read {}: {cause}", dir.display())))
        };
        let called = || {
            project
                .modules()
                .filter(|module| !module.callers.is_empty())
                .map(|module| &module.dir)
        };
        let asked = self.request.modules;
        if !asked.from.is_empty() && asked.from.len() != asked.to.len() {
            return Err(Error::new(
                "each folder in --from needs one in --to, in the same order",
            ));
        }
        let mut all = Vec::new();
        for (position, new) in asked.to.iter().enumerate() {
            let new = resolve(new)?;
            let given = asked
                .from
                .get(position)
                .map(|old| resolve(old))
                .transpose()?;
            let is_old = |dir: &&PathBuf| match &given {
                Some(old) => *dir == old && *old != new,
                None => {
                    family(dir) == family(&new) && major(dir).is_some() && major(dir) < major(&new)
                }
            };
            for old in called().filter(is_old) {
                all.push(self.replacement(files, old, &new, None)?);
            }
        }
        for target in &self.to {
            let Some(folder) = target.source.folder() else {
                continue;
            };
            let from = named(&self.from, &target.source).ok_or_else(|| {
                Error::new(format!(
                    "a folder does not say which version of {folder} its callers are written for"
                ))
                .help(format!("Add --from {folder}@VERSION."))
            })?;
            let dir = resolve(folder.as_ref())?;
            all.push(self.replacement(files, &dir, &dir, Some((from.lowest(), target.clone())))?);
        }
        Ok(all)
    }

    fn replacement(
        &self,
        files: &dyn FileSystem,
        old: &Path,
        new: &Path,
        versions: Option<(Version, Target)>,
    ) -> Result<Replacement, Error> {
        let (sources, top) = folders::load(files, new)?;
        let project = Project::new(&sources);
        let lowest = |constraint: underpin_interface::Constraint| {
            constraint
                .lowest_in(&Version::default(), None)
                .filter(|lowest| *lowest > Version::default())
        };
        let need = |source: Source| {
            Some(ProviderNeed {
                minimum: lowest(project.constraint(top, &source))?,
                source,
                breaks_older: None,
            })
        };
        let earlier = folders::shipped(files, old)?
            .added()
            .last()
            .map(|pack| pack.info.to.major);
        let mut replacement = Replacement {
            old: old.to_owned(),
            new: new.to_owned(),
            versions,
            shipped: folders::shipped(files, new)?,
            done: earlier.max(major(old).filter(|_| family(old) == family(new))),
            requires: Requires {
                engine: lowest(project.engine_constraint(top)),
                providers: project
                    .providers(top)
                    .into_iter()
                    .filter_map(need)
                    .collect(),
            },
            derived: Packs::default(),
        };
        if old != new {
            let packs = self.packs_of(&replacement);
            replacement.derived = super::derived::pack(files, (old, new), &source_of(new), &packs)?;
        }
        Ok(replacement)
    }

    /// The packs that the new folder ships, and those of the user's that name either folder.
    fn packs_of<'p>(&'p self, replacement: &'p Replacement) -> Vec<&'p Pack> {
        let names = [&replacement.old, &replacement.new].map(|dir| source_of(dir));
        let mut packs = self.request.packs.added();
        packs.retain(|pack| {
            pack.info.source.folder().is_some()
                && names
                    .iter()
                    .any(|own| own.name() == pack.info.source.name())
        });
        let is_new = |pack: &&Pack| {
            replacement.versions.is_some() || Some(pack.info.to.major) > replacement.done
        };
        packs.extend(replacement.shipped.added().into_iter().filter(is_new));
        packs.retain(|pack| pack.info.source.is_module());
        packs.sort_by_key(|pack| pack.info.to.major);
        packs.dedup_by_key(|pack| pack.info.to.major);
        packs
    }

    pub(super) fn local_journey(
        &self,
        project: &Project,
        caller: ModuleId,
        call: &Call,
    ) -> Option<Journey<'_>> {
        let dir = project.sources.dir(call.target?);
        let replacement = self
            .replacements
            .iter()
            .find(|replacement| replacement.old == dir)?;
        let packs = self.packs_of(replacement);
        let mut journey = Journey {
            call: (caller, call.name.clone()),
            source: source_of(&replacement.new),
            submodule: String::new(),
            from: None,
            to: None,
            legs: Vec::new(),
            requires: vec![&replacement.requires],
            destination: Destination::Same,
            refusal: None,
        };
        if let Some((from, target)) = &replacement.versions {
            match legs(&packs, from, &goal(&packs, &target.version)) {
                Ok(legs) => journey.legs = legs,
                Err(major) => journey.refuse(
                    format!("No pack covers {} {major}.", target.source),
                    "Keep the two versions in two folders, and give those to --from and --to."
                        .into(),
                ),
            }
            return Some(journey);
        }
        journey.legs = packs
            .into_iter()
            .chain(replacement.derived.added())
            .map(Leg::whole)
            .collect();
        match source_in(project.sources.dir(caller), &replacement.new) {
            Some(source) => journey.destination = Destination::Folder(source),
            None => journey.refuse(
                "The way from this folder to the new module is not known.".into(),
                "Run underpin from a folder that holds both.".into(),
            ),
        }
        Some(journey)
    }
}
