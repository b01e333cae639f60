//! What to do next, for each root.

use super::once::ONCE;
use super::run::Run;
use crate::rewrite::StateChange;

impl Run<'_> {
    pub(super) fn advise(&mut self) {
        for root in self.sources.roots().to_vec() {
            let changes = self.state_changes.remove(&root).unwrap_or_default();
            let has_once_file = self.once_file(root).is_some();
            let uses_state = changes.contains(&StateChange::FromState);
            let mut files = self.sources.files().filter(|(_, file)| file.module == root);
            let has_provider =
                files.any(|(_, file)| file.document.body.blocks("provider").next().is_some());
            drop(files);
            let report = self.root(root);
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
