//! What an upgrade is asked for, and what it gives back.

use std::path::PathBuf;

use underpin_edit::Finding;
use underpin_interface::{Catalog, Source, Version};
use underpin_rules::Packs;

use crate::{Modules, State, Target};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// Where it is empty, each provider in use goes to the newest version in the catalog.
    pub to: &'a [Target],
    /// Start versions that beat lock files and constraints.
    pub from: &'a [Target],
    /// Also rewrite forms that are deprecated and still work.
    pub deprecated: bool,
    pub state: Option<&'a State>,
    pub catalog: &'a Catalog,
    pub packs: &'a Packs,
    pub modules: Modules<'a>,
}

#[derive(Clone, Debug, Default)]
pub struct Upgrade {
    pub files: Vec<FileChange>,
    pub findings: Vec<Finding>,
    pub roots: Vec<RootReport>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    pub path: PathBuf,
    /// `None` for a new file.
    pub before: Option<String>,
    pub after: String,
}

#[derive(Clone, Debug, Default)]
pub struct RootReport {
    pub dir: PathBuf,
    pub moves: Vec<VersionMove>,
    pub notes: Vec<String>,
    /// What to do next, in order, with commands in backticks.
    pub steps: Vec<String>,
    /// Why the upgrade stopped short of its target. It needs a person.
    pub barrier: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersionMove {
    pub source: Source,
    /// `None` where the code left it open, and it made no difference.
    pub from: Option<Version>,
    pub to: Version,
}
