//! What a run found. It names addresses and arguments, and never their values.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use underpin_edit::Span;
use underpin_interface::{Source, Version};
use underpin_plugin::Isolation;

use crate::Snapshot;

#[derive(Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Whether versions differ between the two sides, so that no value should.
    pub is_upgrade: bool,
    pub state_is_made_up: bool,
    /// Such as `Terraform 1.15.5`.
    pub engine: String,
    pub isolation: Isolation,
    pub providers: Vec<Versions>,
    pub instances: Vec<Instance>,
    /// The gravest first.
    pub findings: Vec<Finding>,
    pub assumptions: Vec<Assumption>,
    /// `None` where the new code could not be planned.
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    NoDestroy,
    Inconclusive,
    Destroys,
}

#[derive(Debug)]
pub struct Versions {
    pub source: Source,
    pub old: Option<Version>,
    pub new: Version,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Instance {
    pub address: String,
    pub action: Action,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<String>,
    pub imported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Keep,
    Create,
    Update,
    Replace,
    Destroy,
    Forget,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    /// A resource instance, or `output.NAME`. Empty for a plan that failed as a whole.
    pub address: String,
    /// Dotted paths.
    pub arguments: Vec<String>,
    /// What happens to the address, as the rest of a sentence, with code in backticks.
    pub message: String,
    pub location: Option<Location>,
    /// Blocks to add to the root module, which keep the object.
    pub mend: Option<String>,
    pub needs_person: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    Destroyed,
    Replaced,
    /// An update in place takes a rule, a key or a member away.
    Emptied,
    /// It cannot be told offline whether the object survives.
    Undecided,
    /// The old code's plan destroys it too.
    AlreadyDestroyed,
    /// It keeps the id of an object that the plan destroys.
    Dangling,
    /// The plan creates what the old state shows to exist.
    Duplicated,
    Changed,
    Unmanaged,
}

#[derive(Clone, Debug)]
pub struct Location {
    /// Absolute, in the user's own folder.
    pub file: PathBuf,
    /// The file, in the new code or else in the old.
    pub text: Arc<str>,
    pub span: Span,
}

/// Something that the verdict rests on, and that only a real plan can confirm.
#[derive(Debug, Serialize, Deserialize)]
pub struct Assumption {
    pub text: String,
    /// The instances, arguments or variables that it is about.
    pub subjects: Vec<String>,
}

impl FindingKind {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Destroyed | Self::Replaced | Self::Emptied => Verdict::Destroys,
            Self::Undecided => Verdict::Inconclusive,
            _ => Verdict::NoDestroy,
        }
    }
}
