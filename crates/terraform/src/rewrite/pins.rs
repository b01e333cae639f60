//! Writes out an old default where the new one differs.

use super::draft::{Content, Draft, Entry, name_of};
use super::hop::{dotted, manual, notable};
use super::template::Written;
use super::writes::{Writer, child};
use crate::eval::{is_set, substitute};
use underpin_edit::Span;
use underpin_hcl::{BinaryOp, Expr, ExprKind, Name};
use underpin_interface::{Block, Member, Type};
use underpin_rules::{Op, path_matches};

impl<'a> Writer<'a, '_> {
    pub(super) fn pin(&mut self, draft: &mut Draft<'a>, path: &[Name], header: Span) {
        let unknown = (underpin_hcl::Body::default(), Block::default());
        for &rule in &self.rules.all {
            let (Op::Pin { value, ignore }, Some((name, parent))) =
                (&rule.op, rule.path.split_last())
            else {
                continue;
            };
            let in_sibling = |body: &&underpin_hcl::Body| {
                body.items.iter().any(|item| name_of(item).text == *name)
            };
            if !path_matches(parent, path)
                || (path.is_empty() && !self.is_override && self.siblings.iter().any(in_sibling))
            {
                continue;
            }
            let entry = draft.entries.iter_mut().find(|entry| entry.name == *name);
            let current = match entry.as_ref().map(|entry| &entry.content) {
                // An override that leaves an argument out leaves it to the base.
                None if self.is_override && path.is_empty() => continue,
                None => Expr::null(),
                Some(Content::Value(current)) if *ignore && !current.is_null() => continue,
                Some(Content::Value(current)) if !self.scope.never_null(current) => current.clone(),
                Some(_) => continue,
            };
            let old = self
                .rules
                .old
                .find(path)
                .and_then(Member::nested)
                .map(|nested| &*nested.block);
            let schema = if path.is_empty() {
                &*self.rules.old
            } else {
                old.unwrap_or(&unknown.1)
            };
            let bindings = self.bindings(Written {
                body: draft.origin.unwrap_or(&unknown.0),
                schema,
            });
            let applies =
                self.scope
                    .decide(&bindings.guard(rule.when.as_ref(), &current, &Type::Dynamic));
            // An override's `ignore_changes` would replace ours.
            let value = self
                .with_provider(value)
                .and_then(|value| bindings.fill(&value, &current, &Type::Dynamic))
                .filter(|_| !ignore || self.siblings.is_empty());
            let full = dotted(&child(path, name));
            let span = entry
                .as_ref()
                .and_then(|entry| entry.item)
                .map_or(header, |item| name_of(item).span);
            match (applies, value) {
                (Some(false), _) => {}
                (Some(true), Some(value)) if value.is_null() => {}
                (Some(true), Some(value)) => {
                    let action = match ignore {
                        true => format!(
                            "Sets `{full} = {value}` for new objects, and adds it to `ignore_changes`, so that existing ones keep their value."
                        ),
                        false => format!("Sets `{full} = {value}` where it is unset."),
                    };
                    self.newly_ignored.extend(ignore.then(|| name.clone()));
                    let pinned =
                        self.scope
                            .fold(Expr::conditional(is_set(&current), current, value));
                    match entry {
                        Some(entry) if is_pinned(entry, &pinned) => continue,
                        Some(entry) => entry.content = Content::Value(pinned),
                        None => draft.entries.push(Entry::value(name, pinned)),
                    }
                    self.report(rule, span, String::new(), notable(action));
                }
                _ => {
                    let next = rule.next.clone().unwrap_or_else(|| {
                        format!("Set `{full}` to the value that this resource has today.")
                    });
                    let is_required = self
                        .rules
                        .new_member(&child(path, name))
                        .is_some_and(|member| member.required);
                    let mut found = self.hop.found(
                        rule,
                        (self.file, span),
                        String::new(),
                        manual(next, is_required && entry.is_none()),
                    );
                    found.silent |= !is_required && self.hop.release.is_some();
                    self.found.push(found);
                }
            }
        }
    }
}

impl Writer<'_, '_> {
    /// A template with each `provider.NAME` replaced by that setting. `None` unless this module
    /// configures the resource's provider, and gives the setting a value.
    fn with_provider(&self, template: &Expr) -> Option<Expr> {
        let mut is_known = true;
        let filled = substitute(template, &mut |root, steps| {
            let name = steps.first()?.name().filter(|_| root == "provider")?;
            let setting = self.provider_setting(name);
            is_known &= setting.is_some();
            Some((setting?, 1))
        });
        is_known.then_some(filled)
    }

    fn provider_setting(&self, name: &str) -> Option<Expr> {
        if self
            .siblings
            .iter()
            .any(|body| body.attribute("provider").is_some())
        {
            return None;
        }
        let (local_name, alias) = match self.top.attribute("provider") {
            None => (self.rules.name.split('_').next()?, None),
            Some(chosen) => match chosen.value.as_reference()? {
                (local_name, []) => (local_name, None),
                (local_name, [alias]) => (local_name, Some(alias.name()?)),
                _ => return None,
            },
        };
        let sources = self.scope.facts.project.sources;
        let mut configs = self.scope.module().providers.iter().filter(|config| {
            config.site.block.label(0) == Some(local_name)
                && config.alias.as_deref() == alias
                && sources.file(config.site.file).role.is_configuration()
        });
        let (Some(config), None) = (configs.next(), configs.next()) else {
            return None;
        };
        let value = config.site.block.body.attribute(name)?.value.detached();
        // A provider takes an empty setting from its environment.
        let could_be = |empty| {
            let test = Expr::binary(BinaryOp::Equal, value.clone(), empty);
            self.scope.could_hold(&test)
        };
        (!could_be(Expr::null()) && !could_be(Expr::string(""))).then_some(value)
    }
}

/// Whether an entry already falls back on the pinned value, which may itself be null.
fn is_pinned(entry: &Entry, pinned: &Expr) -> bool {
    let fallback = |expr: &Expr| match &expr.peel().kind {
        ExprKind::Conditional { otherwise, .. } => (**otherwise).clone(),
        _ => expr.clone(),
    };
    let Content::Value(current) = &entry.content else {
        return false;
    };
    let wanted = fallback(pinned);
    fallback(current).same(&wanted)
        && (current.same(pinned) || !wanted.is_null())
        && !crate::eval::is_constant(&wanted)
}
