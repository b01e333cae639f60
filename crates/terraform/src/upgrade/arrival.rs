//! The end of a route: each root's constraints, and the version that it has come to.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Outcome, Patch};
use underpin_interface::{Source, Version};

use super::route::Route;
use super::run::Run;
use crate::constraints::{ConstraintEdit, move_constraints};
use crate::project::{FileId, ModuleId, Project};
use crate::rewrite::Found;
use crate::{Error, VersionMove};

impl Run<'_> {
    /// Moves the constraints, and notes where each root has come to.
    pub(super) fn arrive(&mut self, route: &Route, to: &Version) -> Result<(), Error> {
        let source = &route.source;
        let project = Project::new(&self.sources);
        let (needs, first) = (self.needs(source, to), Version::new(to.major, 0, 0));
        let mut floors: BTreeMap<ModuleId, Version> = BTreeMap::new();
        let mut arrivals = Vec::new();
        for (&root, starts) in &route.starts {
            // A barrier of others has stopped the route short of this root's own version.
            if starts[0] > *to {
                self.versions
                    .insert((root, source.clone()), starts[0].clone());
                continue;
            }
            let modules = project.reachable(root);
            let crosses = starts.iter().all(|start| start.major < to.major);
            let needed = modules.iter().filter_map(|module| needs.get(module)).max();
            // Code that needs no edit, and may be on the target already, keeps its constraint.
            if crosses || needed.is_some() || !project.constraint(root, source).admits(to) {
                let floor = needed.unwrap_or(&first).max(&first);
                for &module in &modules {
                    let known = floors.entry(module).or_default();
                    *known = floor.max(known).clone();
                }
            }
            let is_there = starts.contains(to)
                && project
                    .locked(root, source)
                    .is_none_or(|locked| locked == *to);
            arrivals.push((root, modules, is_there));
        }
        let edits = move_constraints(&project, source, to, &floors);
        drop(project);
        let moved = self.edit_constraints(edits, &format!("{} {to}", source.name()))?;

        for (root, modules, is_there) in arrivals {
            self.versions.insert((root, source.clone()), to.clone());
            let from = match &route.starts[&root][..] {
                [only] => Some(only.clone()),
                _ => None,
            };
            let stays = is_there && !modules.iter().any(|module| moved.contains(module));
            if !stays && from.as_ref() != Some(to) {
                let (source, to) = (source.clone(), to.clone());
                self.root(root).moves.push(VersionMove { source, from, to });
            }
        }
        Ok(())
    }

    /// What was rewritten for a minor release's break needs that release.
    fn needs(&self, source: &Source, to: &Version) -> BTreeMap<ModuleId, Version> {
        let prefix = format!("{} ", source.name());
        let mut needs = BTreeMap::new();
        for (found, _) in &self.found {
            if matches!(found.outcome, Outcome::Fixed { .. })
                && let Some(since) = found.since.as_ref().and_then(|it| it.strip_prefix(&prefix))
                && let Some(since) = since.parse().ok().filter(|since: &Version| since <= to)
            {
                let module = self.sources.file(found.file).module;
                let known: &mut Version = needs.entry(module).or_default();
                *known = since.max(known.clone());
            }
        }
        needs
    }

    /// Tells which modules have a file that changed.
    fn edit_constraints(
        &mut self,
        edits: Vec<ConstraintEdit>,
        release: &str,
    ) -> Result<BTreeSet<ModuleId>, Error> {
        let mut patches: BTreeMap<FileId, Patch> = BTreeMap::new();
        for edit in edits {
            let (file, span, action) = match edit {
                ConstraintEdit::Edit { file, edit, action } => {
                    let span = edit.span;
                    patches.entry(file).or_default().outer.push(edit);
                    (file, span, action)
                }
                ConstraintEdit::Create { module, name, text } => {
                    let file = self.sources.create(module, &name, text)?;
                    (file, Default::default(), format!("Requires {release}."))
                }
            };
            self.report([Found {
                rule: "version".into(),
                since: None,
                file,
                span,
                problem: format!("The code is to run on {release}."),
                outcome: Outcome::Fixed {
                    action,
                    notable: false,
                },
                silent: false,
            }]);
        }
        let files = patches.keys().map(|&file| self.sources.file(file));
        let moved = files.map(|file| file.module).collect();
        self.apply(patches)?;
        Ok(moved)
    }
}
