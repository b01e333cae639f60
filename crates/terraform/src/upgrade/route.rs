//! Decides where each root starts and ends for one provider, and which hops lie between.

use std::collections::{BTreeMap, BTreeSet};

use underpin_interface::{Catalog, Schema, Source, Version};
use underpin_rules::Pack;

use crate::project::{ModuleId, Project};
use crate::validate::validate;
use crate::{Error, Request, Target, VersionSpec};

pub(super) struct Route {
    pub source: Source,
    pub to: Version,
    /// The versions that each root may be on: one, unless its code leaves that open. A root that is
    /// past the newest version in the catalog is left out.
    pub starts: BTreeMap<ModuleId, Vec<Version>>,
    /// The roots whose start stands for a range of releases.
    pub is_open: BTreeSet<ModuleId>,
}

/// The part of a route inside one major.
pub(super) struct Leg {
    /// Rules of releases after this one apply.
    pub after: Version,
    pub to: Version,
    pub old: Schema,
    pub new: Schema,
}

fn named<'t>(targets: &'t [Target], source: &Source) -> Option<&'t VersionSpec> {
    targets
        .iter()
        .rfind(|target| target.source == *source)
        .map(|target| &target.version)
}

fn unknown_version(catalog: &Catalog, source: &Source, version: &VersionSpec) -> Error {
    let known: Vec<String> = catalog
        .versions(source)
        .iter()
        .map(Version::to_string)
        .collect();
    let add = "Add it with `underpin catalog add PROVIDER_BINARY`.";
    match known.is_empty() {
        true => Error::new(format!("unknown provider {source}"))
            .help(format!("Check its spelling. {add}")),
        false => Error::new(format!("unknown version {source}@{version}"))
            .help(format!("The catalog has {}. {add}", known.join(", "))),
    }
}

/// A provider that is neither known nor in use is a mistake, and so is a major that is not known.
pub(super) fn check_targets(request: &Request, used: &BTreeSet<Source>) -> Result<(), Error> {
    let targets = request.to.iter().chain(request.from);
    for target in targets.filter(|target| target.engine().is_none()) {
        let versions = request.catalog.versions(&target.source);
        let has_major = versions
            .iter()
            .any(|version| version.major == target.version.lowest().major);
        let is_older = versions
            .first()
            .is_some_and(|oldest| target.version.lowest() < *oldest)
            && !request.to.contains(target);
        if !(has_major || is_older || (versions.is_empty() && used.contains(&target.source))) {
            return Err(unknown_version(
                request.catalog,
                &target.source,
                &target.version,
            ));
        }
    }
    Ok(())
}

impl Route {
    /// `None` for a provider that is not to move, or of which nothing is known.
    pub(super) fn of(
        project: &Project,
        source: &Source,
        request: &Request,
    ) -> Result<Option<Self>, Error> {
        let known = request.catalog.versions(source);
        let wanted = named(request.to, source);
        let to = match wanted {
            Some(spec) => known
                .iter()
                .rfind(|version| spec.matches(version))
                .cloned()
                .unwrap_or_else(|| spec.lowest()),
            None => match known.last().filter(|_| request.to.is_empty()) {
                Some(newest) => newest.clone(),
                None => return Ok(None),
            },
        };
        let mut route = Self {
            source: source.clone(),
            to,
            starts: BTreeMap::new(),
            is_open: BTreeSet::new(),
        };
        for &root in project
            .sources
            .roots()
            .iter()
            .filter(|&&root| project.providers(root).contains(source))
        {
            let starts = match route.certain_start(project, root, request) {
                Some(start) => vec![start],
                None => {
                    route.is_open.insert(root);
                    route.candidates(project, root, request)
                }
            };
            let dir = project.sources.dir(root).display();
            let (reachable, ahead): (Vec<_>, Vec<_>) =
                starts.into_iter().partition(|start| *start <= route.to);
            match (reachable.first(), ahead.first()) {
                (Some(start), _) if known.is_empty() && start.major != route.to.major => {
                    return Err(unknown_version(
                        request.catalog,
                        source,
                        &VersionSpec::Exact(route.to),
                    ));
                }
                (Some(_), _) => {}
                (None, Some(start)) if wanted.is_none_or(|spec| spec.matches(start)) => continue,
                (None, Some(start)) => {
                    return Err(Error::new(format!(
                        "{dir} is on {source} {start}, which is past {}",
                        route.to
                    ))
                    .help("underpin does not go back to older versions."));
                }
                (None, None) => {
                    return Err(Error::new(format!(
                        "no version of {source} meets all the constraints of {dir}"
                    ))
                    .help(format!(
                        "Say which it runs on, with --from {}@VERSION.",
                        source.name()
                    )));
                }
            }
            route.starts.insert(
                root,
                best_fitting(project, root, source, reachable, request.catalog),
            );
        }
        Ok(Some(route))
    }

    /// The start, if a flag, the lock file or an exact constraint names it.
    fn certain_start(
        &self,
        project: &Project,
        root: ModuleId,
        request: &Request,
    ) -> Option<Version> {
        let constraint = project.constraint(root, &self.source);
        let locked = project.locked(root, &self.source);
        let is_only = |version: &Version| {
            let next = Version::new(version.major, version.minor, version.patch + 1);
            constraint.lowest_in(&Version::new(0, 0, 0), None).as_ref() == Some(version)
                && constraint.lowest_in(&next, None).is_none()
        };
        match named(request.from, &self.source) {
            Some(VersionSpec::Exact(version)) => Some(version.clone()),
            Some(spec) => locked.filter(|locked| spec.matches(locked)),
            None => locked
                .filter(|locked| constraint.admits(locked))
                .or_else(|| constraint.mentioned().into_iter().find(is_only)),
        }
    }

    /// One version for each stretch of releases that the rules treat alike.
    fn candidates(&self, project: &Project, root: ModuleId, request: &Request) -> Vec<Version> {
        let given = named(request.from, &self.source);
        let constraint = project.constraint(root, &self.source);
        let known = request.catalog.versions(&self.source);
        let packs = request.packs.for_source(&self.source);
        let releases = packs.iter().flat_map(|pack| pack.releases()).cloned();
        let majors = known
            .iter()
            .chain([&self.to])
            .map(|version| Version::new(version.major, 0, 0));
        let bounds: BTreeSet<Version> = releases
            .chain(majors)
            .chain(given.map(VersionSpec::lowest))
            .chain([Version::new(self.to.major + 1, 0, 0)])
            .collect();
        let bounds: Vec<Version> = bounds.into_iter().collect();
        let stretch = |constraint: &underpin_interface::Constraint, index: usize| {
            let (from, below) = (&bounds[index], bounds.get(index + 1));
            let fits = |version: &&Version| given.is_none_or(|spec| spec.matches(version));
            let is_inside = |version: &&Version| {
                *version >= from
                    && below.is_none_or(|below| *version < below)
                    && **version <= self.to
            };
            let newest = known
                .iter()
                .chain([&self.to])
                .filter(is_inside)
                .filter(|version| constraint.admits(version))
                .filter(fits)
                .max()
                .cloned();
            newest.or_else(|| {
                constraint
                    .lowest_in(from, below)
                    .filter(|version| fits(&version))
            })
        };
        let admitted: Vec<Version> = (0..bounds.len())
            .filter_map(|index| stretch(&constraint, index))
            .collect();
        match (admitted.is_empty(), given) {
            // The constraint has been moved already, by hand or by a bot.
            (true, Some(_)) => (0..bounds.len())
                .filter_map(|index| stretch(&Default::default(), index))
                .collect(),
            (true, None) => constraint
                .lowest_in(&Version::new(0, 0, 0), None)
                .into_iter()
                .collect(),
            _ => admitted,
        }
    }

    /// The legs from a start. One inside the start's own major is there only if it has work to do.
    pub(super) fn legs(&self, root: ModuleId, start: &Version, request: &Request) -> Vec<Leg> {
        let catalog = request.catalog;
        let known = catalog.versions(&self.source);
        let oldest = || catalog.schema(&self.source, known.first()?);
        let Some(mut old) = catalog.nearest(&self.source, start).or_else(oldest) else {
            return Vec::new();
        };
        let packs = request.packs.for_source(&self.source);
        let mut legs = Vec::new();
        for major in start.major..=self.to.major {
            let newest = known
                .iter()
                .rfind(|version| version.major == major)
                .cloned();
            let Some(end) = (if major == self.to.major {
                Some(self.to.clone())
            } else {
                newest
            }) else {
                continue;
            };
            let Some(new) = catalog.nearest(&self.source, &end) else {
                continue;
            };
            let to = if major == self.to.major {
                end
            } else {
                Version::new(major, u32::MAX, 0)
            };
            let has_rules = |pack: &&Pack| {
                pack.releases()
                    .iter()
                    .any(|release| start < release && *release <= to && release.major == major)
            };
            // Differences between the schemas of one major count only from a start that is certain.
            if major == start.major && self.is_open.contains(&root) {
                old = new.clone();
            }
            let is_last = major == self.to.major && old.version() != new.version();
            if major > start.major || is_last || packs.iter().any(has_rules) {
                legs.push(Leg {
                    after: start.clone(),
                    to,
                    old,
                    new: new.clone(),
                });
                old = new;
            }
        }
        legs
    }
}

/// Of several starts, those on which the code has the fewest errors: it runs on one of them today.
fn best_fitting(
    project: &Project,
    root: ModuleId,
    source: &Source,
    starts: Vec<Version>,
    catalog: &Catalog,
) -> Vec<Version> {
    if starts.iter().all(|start| start.major == starts[0].major) {
        return starts;
    }
    let modules = project.reachable(root);
    let mut errors = BTreeMap::new();
    let mut count = |start: &Version| {
        let Some(schema) = catalog.nearest(source, start) else {
            return usize::MAX;
        };
        *errors.entry(schema.version().clone()).or_insert_with(|| {
            let schemas = BTreeMap::from([(source.clone(), schema)]);
            let writes = validate(project, &schemas)
                .into_iter()
                .filter(|problem| problem.invalid)
                .map(|problem| problem.file);
            let facts = crate::eval::Facts::new(project, &schemas);
            let reads = crate::rewrite::today(&facts)
                .into_iter()
                .filter(|stale| stale.outcome.needs_person())
                .map(|stale| stale.file);
            writes
                .chain(reads)
                .filter(|&file| modules.contains(&project.sources.file(file).module))
                .count()
        })
    };
    let counted: Vec<(usize, Version)> = starts
        .into_iter()
        .map(|start| (count(&start), start))
        .collect();
    let fewest = counted.iter().map(|(errors, _)| *errors).min();
    counted
        .into_iter()
        .filter(|(errors, _)| Some(*errors) == fewest)
        .map(|(_, start)| start)
        .collect()
}
