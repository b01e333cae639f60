//! Carries the language itself from Terraform 0.11 to 0.15 over to a current engine.
//!
//! This comes before any provider moves: the rest of the crate reads current syntax alone.

mod engine;
pub(crate) mod later;
mod legacy;
mod plan;
mod providers;
mod steps;

use std::collections::BTreeMap;

use underpin_edit::{Edit, Outcome, Patch, Span};

use crate::project::{FileId, ModuleId};
use crate::rewrite::Found;
pub use engine::Engine;
pub(crate) use plan::Plan;

const SYNTAX: &str = "language-syntax";
const VALUE: &str = "language-value";
const NAME: &str = "language-name";
const PROVIDER: &str = "language-provider";

/// What one step does to the code.
#[derive(Default)]
pub(crate) struct Changes {
    pub patches: BTreeMap<FileId, Patch>,
    pub found: Vec<Found>,
    /// New files, with their names and texts.
    pub created: Vec<(ModuleId, String, String)>,
}

impl Changes {
    fn edit(&mut self, file: FileId, edit: Edit) {
        self.patches.entry(file).or_default().outer.push(edit);
    }
}

fn found(
    rule: &str,
    release: &str,
    file: FileId,
    span: Span,
    problem: String,
    outcome: Outcome,
) -> Found {
    Found {
        rule: rule.into(),
        since: Some(format!("terraform {release}")),
        file,
        span,
        problem,
        outcome,
        silent: false,
    }
}

fn fixed(action: &str) -> Outcome {
    Outcome::Fixed {
        action: action.into(),
        notable: false,
    }
}

fn refused(next: &str) -> Outcome {
    Outcome::Manual {
        next: next.into(),
        invalid: true,
    }
}
