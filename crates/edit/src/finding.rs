use std::path::PathBuf;

use crate::Span;

/// One site that a change hits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What `explain` takes: `aws@5/aws_db_instance/name`, or a built-in such as `invalid`.
    pub rule: String,
    /// The release that brought the change, such as `aws 5.0.0`.
    pub since: Option<String>,
    /// What is wrong, or what changed, in a sentence or two.
    pub problem: String,
    pub outcome: Outcome,
    /// The place in the code as it was given.
    pub before: Place,
    /// The same place in the rewritten code.
    pub after: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: PathBuf,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `upgrade` rewrites it, as `action` says. An edit that removes a setting or writes out a
    /// default is `notable`, and is listed even in a short report.
    Fixed { action: String, notable: bool },
    /// A person has to act. `invalid` says that the engine will refuse the code until then.
    Manual { next: String, invalid: bool },
    /// The code still works, and need not change yet.
    Deprecated { next: String },
    /// Good to know, with nothing to edit.
    Note { next: Option<String> },
}

impl Outcome {
    pub fn needs_person(&self) -> bool {
        matches!(self, Self::Manual { .. })
    }
}
