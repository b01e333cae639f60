//! The one-off file of each root, and the barriers that wait for it to be applied.

use std::collections::BTreeMap;

use underpin_edit::{Edit, Patch};
use underpin_interface::{Kind, Version};
use underpin_rules::{Op, Pack, Rule};

use super::route::Leg;
use super::run::Run;
use crate::Error;
use crate::project::{FileId, ModuleId, Project};
use crate::rewrite::{Hop, StateChange};

pub(crate) const ONCE: &str = "underpin_once.tf";
const HEADER: &str = "# These blocks give objects that exist their new addresses. They destroy nothing.\n# Delete this file once every workspace has applied it, and before creating a new one.\n";
const BARRIER: &str = "# The upgrade goes on only after this file has been applied and deleted.\n";

impl Run<'_> {
    pub(super) fn once_file(&self, root: ModuleId) -> Option<FileId> {
        self.sources.find(&self.sources.dir(root).join(ONCE))
    }

    pub(super) fn append(&mut self, root: ModuleId, text: &str) -> Result<(), Error> {
        let file = match self.once_file(root) {
            Some(file) => file,
            None => self.sources.create(root, ONCE, HEADER.to_owned())?,
        };
        let old = &self.sources.file(file).text;
        let gap = if old.ends_with('\n') { "\n" } else { "\n\n" };
        let patch = Patch {
            inner: Vec::new(),
            outer: vec![Edit::insert(old.len() as u32, format!("{gap}{text}"))],
        };
        self.apply(BTreeMap::from([(file, patch)]))
    }

    pub(super) fn tell_state(
        &mut self,
        root: ModuleId,
        changes: Vec<StateChange>,
    ) -> Result<(), Error> {
        let text = |change: &StateChange| match change {
            StateChange::Block(block) => Some(block.clone()),
            StateChange::FromState => None,
            StateChange::Command(arguments) => Some(format!(
                "# terraform {}\n",
                arguments.replace(['\n', '\r'], " ")
            )),
        };
        if !changes.is_empty() {
            self.append(
                root,
                &changes
                    .iter()
                    .filter_map(text)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )?;
            self.state_changes.entry(root).or_default().extend(changes);
        }
        Ok(())
    }

    /// The state may hold no type that the provider lacks, not even to forget it. So what must be
    /// imported under a new type is retyped on the old major, and the upgrade stops there.
    pub(super) fn barrier(
        &mut self,
        leg: &Leg,
        packs: &[&Pack],
        roots: &[ModuleId],
    ) -> Result<Option<Version>, Error> {
        if leg.after.major == leg.to.major {
            return Ok(None);
        }
        let source = leg.old.source();
        let is_barrier = |kind: Kind, name: &str, rule: &Rule| {
            let is_imported = matches!(&rule.op, Op::Retype(retype) if !retype.moved);
            is_imported && kind == Kind::Resource && !rule.deprecated && !leg.new.has(kind, name)
        };
        let types = packs.iter().flat_map(|pack| pack.types());
        let mut rules =
            types.flat_map(|(kind, name, rules)| rules.iter().map(move |it| (kind, name, it)));
        let project = (rules.any(|(kind, name, rule)| is_barrier(kind, name, rule)))
            .then(|| Project::new(&self.sources));
        let is_barred = |&root: &ModuleId| {
            let Some(project) = &project else {
                return false;
            };
            let modules = project.reachable(root).into_iter();
            modules
                .flat_map(|module| project.module(module).resources.values())
                .filter(|resource| resource.provider == *source)
                .any(|resource| {
                    let (kind, name) = (resource.addr.kind, &resource.addr.type_name);
                    let mut rules = packs.iter().flat_map(|pack| pack.rules(kind, name));
                    rules.any(|rule| is_barrier(kind, name, rule))
                })
        };
        let barred: Vec<ModuleId> = roots.iter().copied().filter(is_barred).collect();
        let has_barrier = !barred.is_empty();
        drop(project);
        let is_waiting = |run: &Self, root: ModuleId| {
            run.once_file(root)
                .is_some_and(|file| run.sources.file(file).text.contains(BARRIER.trim_end()))
        };
        if !has_barrier && !roots.iter().any(|&root| is_waiting(self, root)) {
            return Ok(None);
        }
        let last = self
            .request
            .catalog
            .versions(source)
            .into_iter()
            .rfind(|version| version.major == leg.old.version().major);
        let schema = last
            .and_then(|last| self.request.catalog.schema(source, &last))
            .unwrap_or_else(|| leg.old.clone());
        let stop = schema.version().clone().max(leg.after.clone());
        let told_before: Vec<usize> = roots
            .iter()
            .map(|root| self.state_changes.get(root).map_or(0, Vec::len))
            .collect();
        if has_barrier {
            self.hop(
                Hop::new((schema.clone(), schema), None, packs.to_vec(), is_barrier),
                roots,
            )?;
        }
        let (name, next) = (source.name(), leg.to.major);
        for (&root, before) in roots.iter().zip(told_before) {
            let was_told = self.state_changes.get(&root).map_or(0, Vec::len) > before;
            if was_told && !is_waiting(self, root) {
                self.append(root, BARRIER)?;
            }
            let action = match is_waiting(self, root) {
                true => {
                    format!("Apply {ONCE} on {name} {stop}, delete it, and run the upgrade again.")
                }
                false if !barred.contains(&root) => continue,
                false => "Give each such resource its new type first, and run the upgrade again."
                    .to_owned(),
            };
            self.root(root).barrier = Some(format!(
                "{name} {next} has dropped a resource type that the state still holds, so the upgrade stops at {stop}. {action}"
            ));
        }
        Ok(Some(stop))
    }
}
