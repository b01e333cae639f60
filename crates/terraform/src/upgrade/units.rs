//! What differs for a root that is a Terragrunt unit.

use std::collections::BTreeMap;

use underpin_edit::{Finding, Outcome};

use super::run::Run;
use crate::Error;
use crate::project::{ModuleId, Role};
use crate::terragrunt::{CALL, state_blocks};

impl Run<'_> {
    /// A unit has no caller to hold `moved` blocks, so they go to a file that Terragrunt copies.
    pub(super) fn move_state_of_units(&mut self) -> Result<(), Error> {
        let files = self.sources.files();
        let calls = files.filter(|(_, file)| file.is_embedded && file.role == Role::Primary);
        let blocks = calls.filter_map(|(_, file)| {
            let call = file.document.body.blocks("module").next()?;
            let is_unit = call.label(0) == Some(CALL) && self.sources.unit(file.module)?.is_remote;
            is_unit.then(|| (file.module, state_blocks(&file.text, call.span)))
        });
        let blocks: BTreeMap<ModuleId, String> = blocks.collect();
        let mut filled = blocks.iter().filter(|(_, blocks)| !blocks.is_empty());
        filled.try_for_each(|(&root, blocks)| self.append(root, blocks))
    }

    /// Puts the steps in Terragrunt's terms, and reports what was not read of a unit that moves.
    pub(super) fn advise_units(&mut self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (&root, report) in &mut self.roots {
            let Some(unit) = self.sources.unit(root) else {
                continue;
            };
            for step in &mut report.steps {
                let alone = step.replace(", or `tofu init -upgrade`", "");
                *step = alone.replace("`terraform ", "`terragrunt ");
            }
            if report.moves.iter().any(|moved| moved.source.is_module()) {
                report.notes.push("Other units that read this one's outputs through `dependency` are not rewritten.".into());
            }
            let is_due = !report.moves.is_empty() || !self.versions.keys().any(|it| it.0 == root);
            findings.extend(unit.unread.iter().map(|unread| {
                let place = unread.place.clone().unwrap_or_else(|| unit.place.clone());
                let next = unread.help.clone().unwrap_or_default();
                let (first, rest) = unread.message.split_at(1);
                Finding {
                    rule: "terragrunt".into(),
                    since: None,
                    problem: format!("{}{rest}.", first.to_uppercase()),
                    outcome: match is_due {
                        true => Outcome::Manual {
                            next,
                            invalid: false,
                        },
                        false => Outcome::Note { next: Some(next) },
                    },
                    before: place.clone(),
                    after: place,
                }
            }));
        }
        findings
    }
}
