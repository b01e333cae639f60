//! Runs the steps of the language, and hands their result to the hops as if it had been given.

use std::collections::BTreeMap;

use super::run::Run;
use crate::language::{Changes, Plan, later};
use crate::project::{ModuleId, Project, Sources};
use crate::{Error, Request, Target};

/// The code in today's language.
pub(super) struct Current<'a> {
    pub run: Run<'a>,
    /// The targets that were given, and those that a current engine needs.
    pub to: Vec<Target>,
    closing_steps: BTreeMap<ModuleId, Vec<String>>,
}

impl<'a> Current<'a> {
    pub(super) fn of(sources: &'a Sources, request: &'a Request<'a>) -> Result<Self, Error> {
        let project = Project::new(sources);
        let mut current = Self {
            run: Run::new(sources, request),
            to: request.to.to_vec(),
            closing_steps: BTreeMap::new(),
        };
        let Some(mut plan) = Plan::of(&project, request)? else {
            return Ok(current);
        };
        let run = &mut current.run;
        for (root, advice) in plan.advice(&project, request) {
            run.root(root).notes.extend(advice.notes);
            run.root(root).steps.extend(advice.steps);
            current.closing_steps.insert(root, plan.closing_steps(root));
        }
        current.to.extend(plan.needed_targets(&project, request));
        run.change(plan.take_translation(&project))?;
        plan.rename_calls(&mut run.sources);
        let changes = later::expressions(&Project::new(&run.sources), &plan);
        run.change(changes)?;
        let project = Project::new(&run.sources);
        // Two names that differed only in a leading underscore are now one.
        if let Some(error) = project.errors.first() {
            return Err(Error {
                place: None,
                ..error.clone()
            }
            .help("Rename one of them in the old code and its state, and upgrade again."));
        }
        let changes = later::requirements(&project, &plan, request);
        run.change(changes)?;
        Ok(current)
    }

    /// The code as it was given, but for its JSON files, which `later` has read by their schemas.
    pub(super) fn original(&self, later: &Sources) -> Sources {
        let mut original = self.run.original.clone();
        for (id, file) in later.files().filter(|(_, file)| file.json.is_some()) {
            *original.file_mut(id) = file.clone();
        }
        original
    }

    /// Where no provider moves, nothing else says how to go on.
    pub(super) fn close(&self, run: &mut Run) {
        for (&root, steps) in &self.closing_steps {
            let report = run.root(root);
            if report.moves.is_empty() {
                report.steps.extend(steps.iter().cloned());
            }
        }
    }
}

impl Run<'_> {
    fn change(&mut self, changes: Changes) -> Result<(), Error> {
        self.report(changes.found);
        self.apply(changes.patches)?;
        for (module, name, text) in changes.created {
            self.sources.create(module, &name, text)?;
        }
        Ok(())
    }
}
