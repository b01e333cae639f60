//! What to do next, for each root.

use std::collections::BTreeSet;

use underpin_edit::Outcome;

use super::once::ONCE;
use super::run::Run;
use crate::project::{ModuleId, Project};
use crate::rewrite::StateChange;

impl Run<'_> {
    pub(super) fn advise(&mut self) {
        let sources = self.sources.clone();
        let project = Project::new(&sources);
        let invalid = self
            .findings()
            .filter(|found| matches!(found.outcome, Outcome::Manual { invalid: true, .. }));
        let refused: BTreeSet<ModuleId> = invalid
            .map(|found| sources.file(found.file).module)
            .collect();
        for root in self.sources.roots().to_vec() {
            let changes = self.state_changes.remove(&root).unwrap_or_default();
            let has_once_file = self.once_file(root).is_some();
            let uses_state = changes.contains(&StateChange::FromState);
            let mut files = self.sources.files().filter(|(_, file)| file.module == root);
            let has_provider =
                files.any(|(_, file)| file.document.body.blocks("provider").next().is_some());
            drop(files);
            let reachable = project.reachable(root);
            let is_refused = reachable.iter().any(|module| refused.contains(module));
            let calls = reachable
                .iter()
                .flat_map(|&module| project.module(module).calls.values());
            let remote: BTreeSet<String> = calls
                .filter(|call| call.target.is_none())
                // A call that has moved to another folder has no target either.
                .filter(|call| {
                    let source = call.attribute("source").and_then(|it| it.1.value.as_str());
                    !source.is_some_and(|source| source.starts_with('.'))
                })
                .map(|call| format!("module.{}", call.name))
                .collect();
            let report = self.root(root);
            let moves_provider = report.moves.iter().any(|moved| !moved.source.is_module());
            if is_refused && moves_provider {
                report.steps.push("Deal with what needs a person first. A type that is gone must leave the state while the old provider is installed.".into());
            }
            if moves_provider && !remote.is_empty() {
                let names = Vec::from_iter(remote).join("`, `");
                report.notes.push(format!("The code of remote modules is not rewritten. Check that these support the new versions: `{names}`."));
            }
            if !report.moves.is_empty() {
                report
                    .steps
                    .push("Run `terraform init -upgrade`, or `tofu init -upgrade`.".into());
            }
            for change in &changes {
                if let StateChange::Command(arguments) = change {
                    report.steps.push(format!("Run `terraform {arguments}`."));
                }
            }
            if !report.moves.is_empty() || !changes.is_empty() {
                let plan = "Run `terraform plan`, and let it refresh: with `-refresh=false`, a renamed argument can force a replacement.";
                report.steps.push(plan.into());
            }
            if has_once_file {
                let needs = if changes
                    .iter()
                    .any(|change| matches!(change, StateChange::Block(_)))
                {
                    " It needs Terraform or OpenTofu 1.7 or later."
                } else {
                    ""
                };
                report.steps.push(format!(
                    "Apply in every workspace, then delete {ONCE}.{needs}"
                ));
                if !changes.is_empty() && !has_provider {
                    report.notes.push(format!("If other code calls this folder as a module, its imports belong in each caller's root: {ONCE} works only in a root."));
                }
            }
            if uses_state {
                report.notes.push(
                    "An import id that was taken from the state fits that workspace alone.".into(),
                );
            }
        }
    }
}
