//! Reports a whole object that goes where its attributes cannot be followed, once they change.

use std::collections::BTreeSet;

use underpin_edit::listed;
use underpin_hcl::Name;
use underpin_interface::{Block, Member};
use underpin_rules::Op;

use super::hop::{Rules, dotted, manual};
use super::writes::child;
use super::{Found, Rewriter};
use crate::flow::{Escape, Exit};
use crate::project::ModuleId;

impl<'a> Rewriter<'a> {
    pub(super) fn escapes(&mut self, modules: &BTreeSet<ModuleId>) {
        for escape in self
            .flow
            .escapes
            .iter()
            .filter(|escape| modules.contains(&escape.module))
        {
            let resource = escape.object.resource;
            let Some(fate) = self.fates.get(&(escape.object.module, &resource.addr)) else {
                continue;
            };
            let own = self.hop.rules(resource.addr.kind, &resource.addr.type_name);
            let retyped = match fate.retyped.map(|rule| &rule.op) {
                Some(Op::Retype(retype)) => self.retyping(&own, retype),
                _ => None,
            };
            let found = self.escape(escape, retyped.as_ref().unwrap_or(&own));
            self.out.found.extend(found);
        }
    }

    fn escape(&self, escape: &Escape, rules: &Rules) -> Option<Found> {
        let (path, old) = (&escape.object.path, &escape.object.block);
        let new: &Block = match &path[..] {
            [] => rules.new.as_ref()?,
            _ => &rules.new_member(&rules.new_path(path))?.nested()?.block,
        };
        let is_kept =
            |name: &&Name| !matches!(&escape.exit, Exit::TypedInput(kept) if !kept.contains(name));
        let has_changed = |(name, member): &(&Name, &Member)| {
            let inner = child(path, name);
            let has_new_meaning = rules.on(&inner).chain(rules.below(&inner)).any(|rule| {
                matches!(rule.op, Op::Meaning { .. })
                    && rule.path.first().is_some_and(|first| first != "**")
            });
            has_new_meaning
                || new
                    .members
                    .get(*name)
                    .is_none_or(|new| loses_something(member, new))
        };
        let changed: Vec<&Name> = old
            .members
            .iter()
            .filter(has_changed)
            .map(|(name, _)| name)
            .filter(is_kept)
            .collect();
        let what = format!(
            "`{}`",
            [escape.object.resource.addr.to_string(), dotted(path)]
                .join(".")
                .trim_end_matches('.')
        );
        let names = listed(changed.iter().take(6), changed.len(), "and");
        let (problem, next) = match &escape.exit {
            Exit::Consumed if changed.is_empty() && old.ty() != new.ty() => (
                format!(
                    "{what} is used whole, and has new attributes, so what is made of it changes."
                ),
                "Pick the attributes that are needed, or accept the change to what depends on this value.",
            ),
            _ if changed.is_empty() => return None,
            Exit::Consumed => (
                format!(
                    "{what} is used whole, and these attributes are gone or have changed: {names}."
                ),
                "Pick the attributes that are needed, or accept the change to what depends on this value.",
            ),
            Exit::RootOutput => (
                format!(
                    "This output gives all of {what}, of which these attributes are gone or have changed: {names}."
                ),
                "Update whatever reads them from this output.",
            ),
            Exit::RemoteModule => (
                format!(
                    "A remote module gets all of {what}, of which these attributes are gone or have changed: {names}."
                ),
                "Check that the module reads none of them, or move to a version of it that is made for the new provider.",
            ),
            Exit::TypedInput(_) => (
                format!(
                    "The variable's type takes attributes from {what} that are gone or have changed: {names}."
                ),
                "Pass an object that gives each of them its old value.",
            ),
        };
        let since = self
            .hop
            .release
            .as_ref()
            .map(|release| format!("{} {release}", self.hop.new.source().name()));
        Some(Found {
            rule: "whole-object".into(),
            since,
            file: escape.file,
            span: escape.span,
            problem,
            outcome: manual(next, false),
            silent: true,
        })
    }
}

/// Whether code that read the old member could get something else from the new one.
fn loses_something(old: &Member, new: &Member) -> bool {
    match (old.nested(), new.nested()) {
        (Some(old), Some(new)) if std::sync::Arc::ptr_eq(&old.block, &new.block) => {
            old.nesting != new.nesting
        }
        (Some(old), Some(new)) => {
            let is_lost = |(name, member)| {
                new.block
                    .members
                    .get(name)
                    .is_none_or(|new| loses_something(member, new))
            };
            old.nesting != new.nesting || old.block.members.iter().any(is_lost)
        }
        _ => old.form != new.form,
    }
}
