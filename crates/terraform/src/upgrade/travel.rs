//! Takes the roots along a route: leg by leg, to the target or to a barrier.

use super::route::{Leg, Route};
use super::run::Run;
use crate::Error;
use crate::project::{ModuleId, Project};
use crate::rewrite::{Found, Hop, Rewrite, rewrite};
use std::collections::{BTreeMap, BTreeSet};
use underpin_edit::Outcome;
use underpin_interface::Version;

impl Run<'_> {
    /// Takes every root to a provider's target, from each start that it may have.
    pub(super) fn travel(self, route: &Route) -> Result<Self, Error> {
        let scenario = |number: usize| -> BTreeMap<ModuleId, Version> {
            route
                .starts
                .iter()
                .map(|(&root, starts)| (root, starts[number.min(starts.len() - 1)].clone()))
                .collect()
        };
        let mut run = self.clone();
        let reached = run.cross(route, &scenario(0))?;
        for number in 1..route.starts.values().map(Vec::len).max().unwrap_or(0) {
            let mut other = self.clone();
            other.cross(route, &scenario(number))?;
            let mut files = run.sources.files();
            if let Some((_, file)) = files.find(|(id, file)| {
                other.sources.find(&file.path) != Some(*id)
                    || other.sources.file(*id).text != file.text
            }) {
                let (root, starts) = route
                    .starts
                    .iter()
                    .max_by_key(|(_, starts)| starts.len())
                    .expect("there is a scenario");
                let (name, dir) = (route.source.name(), self.sources.dir(*root).display());
                let (first, last) = (&starts[number - 1], &starts[number]);
                let message = format!(
                    "{dir} may be on {name} {first} or {last}, and that changes what becomes of {}",
                    file.path.display()
                );
                return Err(Error::new(message).help(format!("Say which version it runs on today, with --from {name}@VERSION, or run `terraform init` to get a lock file.")));
            }
        }
        if reached != route.to {
            run.foresee(self, route, &scenario(0))?;
            run.wait_with_others(route);
        }
        run.arrive(route, &reached)?;
        Ok(run)
    }

    /// Shared code cannot cross a barrier ahead of one of its roots, so neither can the others.
    fn wait_with_others(&mut self, route: &Route) {
        for (&root, starts) in &route.starts {
            if !starts.contains(&route.to) {
                self.root(root).barrier.get_or_insert(format!(
                    "Another root shares code with this one, and stops at a barrier of {}. Run the upgrade again once it has crossed.",
                    route.source.name()
                ));
            }
        }
    }

    /// Reports what lies behind a barrier. `ahead` is this run as it was before the route.
    fn foresee(
        &mut self,
        mut ahead: Self,
        route: &Route,
        starts: &BTreeMap<ModuleId, Version>,
    ) -> Result<(), Error> {
        let start = ahead.clone();
        ahead.looks_ahead = true;
        ahead.cross(route, starts)?;
        ahead.arrive(route, &route.to)?;
        ahead.report_leftovers();
        let known: BTreeSet<_> = self
            .found_since(&start)
            .map(|(found, _)| (found.file, found.span, found.rule))
            .collect();
        for (mut found, steps) in ahead.found_since(&start) {
            match found.outcome {
                _ if found.rule == "version"
                    || known.contains(&(found.file, found.span, found.rule.clone())) =>
                {
                    continue;
                }
                Outcome::Fixed { .. } => {
                    found.outcome = Outcome::Note {
                        next: Some("The run after the barrier rewrites it.".into()),
                    }
                }
                Outcome::Manual { .. } => found.silent = false,
                Outcome::Deprecated { .. } | Outcome::Note { .. } => continue,
            }
            self.found.push((found, steps));
        }
        Ok(())
    }

    /// What was found after an earlier state of the run, at its place in that state's files.
    fn found_since<'r>(&'r self, start: &'r Self) -> impl Iterator<Item = (Found, usize)> + 'r {
        let later = self.found[start.found.len()..].iter();
        let later = later.filter(|(found, _)| {
            start
                .sources
                .find(&self.sources.file(found.file).path)
                .is_some()
        });
        later.map(|(found, steps)| {
            let before = start.history.get(&found.file).map_or(0, Vec::len);
            let maps = self
                .history
                .get(&found.file)
                .map_or(&[][..], |maps| &maps[before..*steps]);
            let span = maps
                .iter()
                .rfold(found.span, |span, map| map.backward(span));
            (
                Found {
                    span,
                    ..found.clone()
                },
                before,
            )
        })
    }

    /// Applies the legs in order, and tells the version at which the roots stop.
    fn cross(
        &mut self,
        route: &Route,
        starts: &BTreeMap<ModuleId, Version>,
    ) -> Result<Version, Error> {
        let mut legs: BTreeMap<(Version, Version), (Leg, Vec<ModuleId>)> = BTreeMap::new();
        for (&root, start) in starts {
            for leg in route.legs(root, start, self.request) {
                // Roots that enter a major from below take the same rules, wherever they began.
                let after = leg.after.clone().max(Version::new(
                    leg.to.major.saturating_sub(1),
                    u32::MAX,
                    0,
                ));
                legs.entry((leg.to.clone(), after))
                    .or_insert((leg, Vec::new()))
                    .1
                    .push(root);
            }
        }
        for (leg, roots) in legs.into_values() {
            let packs = self.request.packs.for_source(&route.source);
            let packs: Vec<_> = packs
                .into_iter()
                .filter(|pack| pack.info.to.major == leg.to.major)
                .collect();
            let is_major = leg.after.major < leg.to.major;
            if is_major && packs.is_empty() {
                let note = format!(
                    "No pack covers {} {}: only what its schemas show was checked. Read its upgrade guide.",
                    route.source.name(),
                    leg.to.major
                );
                self.note(&roots, &note);
            }
            if !self.looks_ahead
                && let Some(stop) = self.barrier(&leg, &packs, &roots)?
            {
                return Ok(stop);
            }
            let release = if is_major {
                Version::new(leg.to.major, 0, 0)
            } else {
                leg.new.version().clone()
            };
            let applies = |_, _: &str, rule: &underpin_rules::Rule| {
                let is_due = leg.after < rule.since && rule.since <= leg.to;
                !rule.deprecated && (is_due || matches!(rule.op, underpin_rules::Op::Safe))
            };
            self.hop(
                Hop::new(
                    (leg.old.clone(), leg.new.clone()),
                    Some(release),
                    packs,
                    applies,
                ),
                &roots,
            )?;
        }
        Ok(route.to.clone())
    }

    /// Applies a hop to the modules that some roots reach.
    pub(super) fn hop(&mut self, mut hop: Hop, roots: &[ModuleId]) -> Result<(), Error> {
        let catalog = self.request.catalog;
        let project = Project::new(&self.sources);
        let used = project.modules().flat_map(|module| module.used_providers());
        let needed: BTreeSet<_> = used.chain(hop.successors()).collect();
        hop.others = (needed.into_iter())
            .filter_map(|source| catalog.schema(source, catalog.versions(source).last()?))
            .filter(|schema| schema.lender().is_none())
            .collect();
        // Each unit has a copy of its source, and all copies must come out the same.
        let origins: BTreeSet<_> = (roots.iter())
            .flat_map(|&root| project.reachable(root))
            .map(|module| self.sources.origin(module))
            .collect();
        let modules: BTreeSet<ModuleId> = (project.modules().map(|module| module.id))
            .filter(|&module| origins.contains(self.sources.origin(module)))
            .collect();
        let mut passed = Vec::new();
        let Rewrite {
            patches,
            mut found,
            state_changes,
            ..
        } = rewrite(&project, &hop, &modules, self.request.state);
        for &other in self.roots.keys().filter(|root| !roots.contains(root)) {
            let shared = project.reachable(other);
            let is_shared = |found: &&Found| {
                matches!(found.outcome, Outcome::Fixed { .. })
                    && shared.contains(&self.sources.file(found.file).module)
            };
            let first = found.iter().find(is_shared).cloned();
            passed.extend(first.is_some().then_some(other));
            found.extend(first.map(|first| Found {
                rule: "shared-module".into(),
                problem: format!(
                    "This module is rewritten for {} {}, and a root on another version calls it too.",
                    hop.new.source().name(),
                    hop.new.version(),
                ),
                outcome: Outcome::Manual {
                    next: "Check the plan of each such root for values that change. The notes name them.".into(),
                    invalid: false,
                },
                ..first
            }));
        }
        drop(project);
        self.note(&passed, "Shared code is rewritten for roots on another version. Check the plan for values that change.");
        self.report(found);
        self.apply(patches)?;
        for (root, changes) in state_changes {
            self.tell_state(root, changes)?;
        }
        Ok(())
    }
}
