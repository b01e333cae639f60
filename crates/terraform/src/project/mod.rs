//! Roots, the local modules that they reach, and what each declares.
//!
//! [`discover`] splits what it finds into [`Group`]s that share nothing. A group loads into
//! [`Sources`], which own the parsed files, and a [`Project`] indexes those.

mod discover;
mod file;
mod folder;
mod group;
mod index;
mod legacy;
mod module;
mod own_modules;
mod requirements;
mod sharing;
mod sources;
mod unit;
mod variable_type;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use underpin_interface::{Constraint, Source, Version};

pub(crate) use discover::ancestors;
pub use discover::{Estate, discover, discover_estate};
pub use file::{File, Role};
pub(crate) use file::{is_editable, parse};
pub(crate) use folder::Folder;
pub use group::Group;
pub(crate) use legacy::refusal;
pub use module::{Call, Module, Output, ProviderConfig, Resource, ResourceAddr, Site, Variable};
pub(crate) use module::{header, meta_arguments};
pub use requirements::Requirement;
pub(crate) use requirements::{literal, provider_reference};
pub(crate) use sharing::Touched;
pub use sources::{FileId, ModuleId, Sources};
pub(crate) use underpin_edit::files::join;
pub use underpin_edit::files::{Entry, FileSystem, Memory};
pub(crate) use unit::Copies;

use crate::{Error, State};

/// An index of [`Sources`]. It is cheap, and is made again after each change to them.
#[derive(Debug)]
pub struct Project<'a> {
    pub sources: &'a Sources,
    modules: Vec<Module<'a>>,
    /// For each module as a root. Every import asks, and the answer visits all modules below.
    engine_constraints: Vec<OnceLock<Constraint>>,
    /// Faults such as a duplicate declaration. Sources have none when they are loaded.
    pub errors: Vec<Error>,
}

impl<'a> Project<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let mut errors = Vec::new();
        let mut modules: Vec<_> = sources
            .module_ids()
            .map(|id| index::index(sources, id, &mut errors))
            .collect();
        for caller in sources.module_ids() {
            for (name, callee) in &sources.module(caller).calls {
                modules[callee.0 as usize]
                    .callers
                    .push((caller, name.clone()));
            }
        }
        Self {
            sources,
            engine_constraints: vec![OnceLock::new(); modules.len()],
            modules,
            errors,
        }
    }

    pub fn module(&self, id: ModuleId) -> &Module<'a> {
        &self.modules[id.0 as usize]
    }

    pub fn modules(&self) -> std::slice::Iter<'_, Module<'a>> {
        self.modules.iter()
    }

    pub fn text(&self, file: FileId) -> &'a str {
        &self.sources.file(file).text
    }

    /// The root, and then each module that it calls at any depth, once.
    pub fn reachable(&self, root: ModuleId) -> Vec<ModuleId> {
        let mut seen = BTreeSet::from([root]);
        let mut order = vec![root];
        let mut done = 0;
        while let Some(&next) = order.get(done) {
            let callees = self
                .module(next)
                .calls
                .values()
                .filter_map(|call| call.target);
            order.extend(callees.filter(|&callee| seen.insert(callee)));
            done += 1;
        }
        order
    }

    /// The providers that `init` would install for the root's local code.
    pub fn providers(&self, root: ModuleId) -> BTreeSet<Source> {
        self.below(root)
            .flat_map(Module::used_providers)
            .filter(|source| !requirements::is_built_in(source))
            .cloned()
            .collect()
    }

    pub fn constraint(&self, root: ModuleId, source: &Source) -> Constraint {
        self.below(root)
            .flat_map(|module| &module.requirements)
            .filter(|entry| entry.provider == *source && !entry.overridden)
            .fold(Constraint::default(), |all, entry| {
                all.and(&entry.constraint)
            })
    }

    pub fn engine_constraint(&self, root: ModuleId) -> Constraint {
        let gather = || {
            self.below(root)
                .flat_map(|module| &module.engine_constraints)
                .fold(Constraint::default(), |all, one| all.and(one))
        };
        let known = &self.engine_constraints[root.0 as usize];
        known.get_or_init(gather).clone()
    }

    pub fn locked(&self, root: ModuleId, source: &Source) -> Option<Version> {
        self.sources.module(root).locked.get(source).cloned()
    }

    /// The state, if no root but its own reaches the module.
    pub(crate) fn state_of<'s>(&self, id: ModuleId, state: Option<&'s State>) -> Option<&'s State> {
        let is_foreign =
            |&root: &ModuleId| !self.sources.has_state(root) && self.reachable(root).contains(&id);
        state.filter(|_| !self.sources.roots().iter().any(is_foreign))
    }

    fn below(&self, root: ModuleId) -> impl Iterator<Item = &Module<'a>> {
        self.reachable(root).into_iter().map(|id| self.module(id))
    }
}

#[cfg(test)]
mod tests;
