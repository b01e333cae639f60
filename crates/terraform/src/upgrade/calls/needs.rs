//! Where modules and providers hold each other back.

use std::collections::BTreeMap;
use std::path::Path;

use underpin_interface::{Constraint, Source, Version};
use underpin_rules::{Op, Pack, Part};

use super::address::Address;
use super::travel::at_call;
use super::{CallId, Calls, Destination, Journey, folders};
use crate::project::{ModuleId, Project};
use crate::rewrite::Found;
use crate::upgrade::run::Run;
use crate::{Target, VersionSpec};

const RULE: &str = "module-version";

/// The constraints of installed modules, each folder read once.
type Read<'a> = BTreeMap<&'a Path, BTreeMap<Source, Constraint>>;

impl Journey<'_> {
    /// Before 1.1 there is no `moved`, and before 1.3 it could not reach into another package.
    fn engine(&self) -> Option<Version> {
        let mut state = self
            .legs
            .iter()
            .flat_map(|leg| leg.rules(&self.submodule, Part::State));
        let minor = if matches!(self.destination, Destination::Version) {
            3
        } else {
            1
        };
        let for_moved = state
            .any(|rule| matches!(rule.op, Op::Move(_)))
            .then(|| Version::new(1, minor, 0));
        self.requires
            .iter()
            .filter_map(|requires| requires.engine.clone())
            .chain(for_moved)
            .max()
    }
}

impl Calls<'_> {
    /// The providers that were named, and those that a root holds below what a new module needs.
    pub(in crate::upgrade) fn provider_targets(
        &self,
        project: &Project,
        journeys: &[Journey],
    ) -> Vec<Target> {
        let mut floors: BTreeMap<&Source, &Version> = BTreeMap::new();
        for journey in journeys {
            for need in journey
                .requires
                .iter()
                .flat_map(|requires| &requires.providers)
            {
                let is_held = |root: ModuleId| {
                    let constraint = project.constraint(root, &need.source);
                    let locked = project
                        .locked(root, &need.source)
                        .filter(|locked| constraint.admits(locked));
                    locked.is_some_and(|locked| locked < need.minimum)
                        || constraint.lowest_in(&need.minimum, None).is_none()
                };
                if journey.roots(project).into_iter().any(is_held) {
                    let floor = floors.entry(&need.source).or_insert(&need.minimum);
                    *floor = (*floor).max(&need.minimum);
                }
            }
        }
        floors.retain(|source, _| {
            self.provider_to
                .iter()
                .all(|target| target.source != **source)
        });
        let target = |(source, floor): (&Source, &Version)| {
            let known = self.request.catalog.versions(source);
            let version = match known
                .iter()
                .any(|version| version.major == floor.major && version >= floor)
            {
                true => VersionSpec::Major(floor.major),
                false => VersionSpec::Exact(floor.clone()),
            };
            known
                .iter()
                .any(|version| version.major == floor.major)
                .then(|| Target {
                    source: source.clone(),
                    version,
                })
        };
        self.provider_to
            .iter()
            .cloned()
            .chain(floors.into_iter().filter_map(target))
            .collect()
    }

    /// Why a remote call that stays cannot run on a provider's version, and what would.
    fn blocker<'s>(
        &'s self,
        project: &Project,
        call: &CallId,
        (provider, version): (&Source, &Version),
        read: &mut Read<'s>,
    ) -> Option<Found> {
        let address = Address::of(&project.module(call.0).calls[&call.1]);
        let constraint = address
            .as_ref()
            .and_then(|address| address.constraint.as_ref());
        let packs = address
            .as_ref()
            .map(|address| self.packs(&address.source))
            .unwrap_or_default();
        let is_needed = |pack: &&Pack| {
            let mut needs = pack
                .requires()
                .into_iter()
                .flat_map(|requires| &requires.providers);
            let breaks = needs.any(|need| {
                need.source == *provider
                    && need
                        .breaks_older
                        .as_ref()
                        .is_some_and(|first| first <= version)
            });
            let first = Version::new(pack.info.to.major, 0, 0);
            breaks
                && constraint.is_some_and(|constraint| constraint.lowest_in(&first, None).is_none())
        };
        let needed = packs.into_iter().rfind(is_needed);

        // After the call's version has changed, what is installed says nothing of it.
        let is_stale = self
            .installed_for(call)
            .filter(|module| module.is_called)
            .any(|module| {
                module.version.parse().is_ok_and(|installed| {
                    constraint.is_some_and(|constraint| !constraint.admits(&installed))
                })
            });
        let mut installed = self.installed_for(call).filter(|_| !is_stale);
        let excluding = installed.find_map(|module| {
            let constraints = read
                .entry(&module.dir)
                .or_insert_with(|| self.constraints_in(&module.dir));
            constraints
                .get(provider)
                .filter(|constraint| !constraint.admits(version))
                .cloned()
        });
        let name = provider.name();
        let problem = match (&excluding, needed) {
            (Some(constraint), _) => format!(
                "The installed module requires {name} `{constraint}`, so `init` cannot select {version}."
            ),
            (None, Some(pack)) => format!(
                "Before its version {}, this module does not work on {name} {version}.",
                pack.info.to.major
            ),
            (None, None) => return None,
        };
        let next = match needed {
            Some(pack) => format!(
                "Version {0} does: add `--to {1}@{0}`.",
                pack.info.to.major, pack.info.source
            ),
            None => format!("Move the call to a release that admits {name} {version}."),
        };
        Some(at_call(project, call, RULE, problem, next, true))
    }

    /// None for a folder that does not load: the engine says what is wrong with it.
    fn constraints_in(&self, dir: &Path) -> BTreeMap<Source, Constraint> {
        let Some((sources, top)) = self
            .request
            .modules
            .files
            .and_then(|files| folders::load(files, dir).ok())
        else {
            return BTreeMap::new();
        };
        let project = Project::new(&sources);
        project
            .providers(top)
            .into_iter()
            .map(|source| (source.clone(), project.constraint(top, &source)))
            .collect()
    }
}

impl Run<'_> {
    /// Checks the versions that were reached against what the called modules accept.
    pub(in crate::upgrade) fn check_calls(&mut self, calls: &Calls, journeys: &[Journey]) {
        let project = Project::new(&self.sources);
        let (mut found, mut notes, mut read) = (Vec::new(), BTreeMap::new(), Read::new());
        for ((root, provider), version) in &self.versions {
            for module in project
                .reachable(*root)
                .into_iter()
                .map(|id| project.module(id))
            {
                let remote = module.calls.values().filter(|call| call.target.is_none());
                let blocker = |call: &crate::project::Call| {
                    calls.blocker(
                        &project,
                        &(module.id, call.name.clone()),
                        (provider, version),
                        &mut read,
                    )
                };
                found.extend(remote.filter_map(blocker));
            }
        }
        for journey in journeys {
            for root in journey.roots(&project) {
                let mut lacks = |problem, next| {
                    found.push(at_call(&project, &journey.call, RULE, problem, next, true))
                };
                for need in journey
                    .requires
                    .iter()
                    .flat_map(|requires| &requires.providers)
                {
                    let (name, minimum) = (need.source.name(), &need.minimum);
                    let is_below = match self.versions.get(&(root, need.source.clone())) {
                        Some(reached) => reached < minimum,
                        None => project
                            .constraint(root, &need.source)
                            .lowest_in(minimum, None)
                            .is_none(),
                    };
                    if is_below {
                        lacks(
                            format!(
                                "The new version of this module needs {name} {minimum} or later."
                            ),
                            format!(
                                "Move {name} there too, with `--to {}@{minimum}`.",
                                need.source
                            ),
                        );
                    }
                }
                let Some(engine) = journey.engine() else {
                    continue;
                };
                let allowed = project.engine_constraint(root);
                if allowed.lowest_in(&engine, None).is_none() {
                    lacks(
                        format!(
                            "This call now needs Terraform or OpenTofu {engine} or later, and `required_version` is `{allowed}`."
                        ),
                        "Move to such an engine, and change `required_version`.".into(),
                    );
                } else if allowed
                    .lowest_in(&Version::default(), Some(&engine))
                    .is_some()
                {
                    let highest: &mut Version = notes.entry(root).or_default();
                    *highest = engine.max(highest.clone());
                }
            }
        }
        drop(project);
        self.report(found);
        for (root, engine) in notes {
            self.note(
                &[root],
                &format!("The modules now need Terraform {engine} or later, or OpenTofu."),
            );
        }
    }
}
