//! Writes out an old default where the new one differs.

use super::draft::{Content, Draft, Entry, name_of};
use super::hop::{dotted, manual, notable};
use super::template::Written;
use super::writes::{Writer, child};
use crate::eval::is_set;
use underpin_edit::Span;
use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::{Block, Member, Type};
use underpin_rules::{Op, path_matches};

impl<'a> Writer<'a, '_> {
    pub(super) fn pin(&mut self, draft: &mut Draft<'a>, path: &[Name], header: Span) {
        let unknown = (underpin_hcl::Body::default(), Block::default());
        for &rule in &self.rules.all {
            let (Op::Pin { value }, Some((name, parent))) = (&rule.op, rule.path.split_last())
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
            let value = bindings.fill(value, &current, &Type::Dynamic);
            let full = dotted(&child(path, name));
            let span = entry
                .as_ref()
                .and_then(|entry| entry.item)
                .map_or(header, |item| name_of(item).span);
            match (applies, value) {
                (Some(false), _) => {}
                (Some(true), Some(value)) if value.is_null() => {}
                (Some(true), Some(value)) => {
                    let action = format!("Sets `{full} = {value}` where it is unset.");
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

/// Whether an entry already falls back on the pinned value, which may itself be null.
fn is_pinned(entry: &Entry, pinned: &Expr) -> bool {
    let fallback = |expr: &Expr| match &expr.peel().kind {
        ExprKind::Conditional { otherwise, .. } => (**otherwise).clone(),
        _ => expr.clone(),
    };
    matches!(&entry.content, Content::Value(current) if fallback(current).same(&fallback(pinned)) && (current.same(pinned) || !fallback(pinned).is_null()) && !crate::eval::is_constant(&fallback(pinned)))
}
