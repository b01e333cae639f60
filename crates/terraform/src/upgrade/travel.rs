//! Takes the roots along a route: leg by leg, to the target or to a barrier.

use super::route::{Leg, Route};
use super::run::Run;
use crate::constraints::{ConstraintEdit, move_constraints};
use crate::project::{FileId, ModuleId, Project};
use crate::rewrite::{Found, Hop, Rewrite, rewrite};
use crate::{Error, VersionMove};
use std::collections::{BTreeMap, BTreeSet};
use underpin_edit::{Outcome, Patch};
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
        }
        run.arrive(route, &reached)?;
        Ok(run)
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
        hop.others = catalog
            .sources()
            .iter()
            .filter_map(|source| catalog.schema(source, catalog.versions(source).last()?))
            .collect();
        let project = Project::new(&self.sources);
        let modules: BTreeSet<ModuleId> = roots
            .iter()
            .flat_map(|&root| project.reachable(root))
            .collect();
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
            found.extend(found.iter().find(is_shared).cloned().map(|first| Found {
                rule: "shared-module".into(),
                problem: format!(
                    "This module is rewritten for {} {}, and {} calls it from another version.",
                    hop.new.source().name(),
                    hop.new.version(),
                    self.sources.dir(other).display()
                ),
                outcome: Outcome::Manual {
                    next: "Check that root's plan for values that change.".into(),
                    invalid: false,
                },
                ..first
            }));
        }
        drop(project);
        self.report(found);
        self.apply(patches)?;
        for (root, changes) in state_changes {
            self.tell_state(root, changes)?;
        }
        Ok(())
    }

    /// Moves the constraints, and notes where each root has come to.
    fn arrive(&mut self, route: &Route, to: &Version) -> Result<(), Error> {
        let source = &route.source;
        let project = Project::new(&self.sources);
        // Code that needs no edit, and may be on the target already, keeps its constraint.
        let crosses = route
            .starts
            .values()
            .any(|starts| starts.iter().all(|start| start.major < to.major));
        let is_excluded = route
            .starts
            .keys()
            .any(|&root| !project.constraint(root, source).admits(to));
        let first = Version::new(to.major, 0, 0);
        // What was rewritten for a minor release's break needs that release.
        let prefix = format!("{} ", source.name());
        let needed = self
            .found
            .iter()
            .filter(|(found, _)| matches!(found.outcome, Outcome::Fixed { .. }));
        let needed = needed
            .filter_map(|(found, _)| {
                found
                    .since
                    .as_ref()?
                    .strip_prefix(&prefix)?
                    .parse::<Version>()
                    .ok()
            })
            .filter(|since| since <= to)
            .max();
        let floor = needed.clone().unwrap_or_else(|| first.clone()).max(first);
        let edits = match crosses || is_excluded || needed.is_some() {
            true => move_constraints(&project, source, to, &floor),
            false => Vec::new(),
        };
        let locked: BTreeMap<ModuleId, _> = route
            .starts
            .keys()
            .map(|&root| (root, project.locked(root, source)))
            .collect();
        drop(project);
        let mut patches: BTreeMap<FileId, Patch> = BTreeMap::new();
        let problem = format!("The code is to run on {} {to}.", source.name());
        let version = |file, span, action| Found {
            rule: "version".into(),
            since: None,
            file,
            span,
            problem: problem.clone(),
            outcome: Outcome::Fixed {
                action,
                notable: false,
            },
            silent: false,
        };
        for edit in edits {
            match edit {
                ConstraintEdit::Edit { file, edit, action } => {
                    self.report([version(file, edit.span, action)]);
                    patches.entry(file).or_default().outer.push(edit);
                }
                ConstraintEdit::Create { module, name, text } => {
                    let file = self.sources.create(module, &name, text)?;
                    self.report([version(
                        file,
                        Default::default(),
                        format!("Requires {} {to}.", source.name()),
                    )]);
                }
            }
        }
        let moved = !patches.is_empty();
        self.apply(patches)?;
        for (root, starts) in &route.starts {
            self.versions.insert((*root, source.clone()), to.clone());
            let from = match &starts[..] {
                [only] => Some(only.clone()),
                _ => None,
            };
            let is_there = starts.contains(to)
                && !moved
                && !crosses
                && locked[root].as_ref().is_none_or(|locked| locked == to);
            if !is_there && from.as_ref() != Some(to) {
                self.root(*root).moves.push(VersionMove {
                    source: source.clone(),
                    from,
                    to: to.clone(),
                });
            }
        }
        Ok(())
    }
}
