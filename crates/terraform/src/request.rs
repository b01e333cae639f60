//! What an upgrade is asked for, and what it gives back.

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

pub type Upgrade = underpin_edit::Upgrade<Source, Version>;
pub type RootReport = underpin_edit::RootReport<Source, Version>;
pub type VersionMove = underpin_edit::VersionMove<Source, Version>;
