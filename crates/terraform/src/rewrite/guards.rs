//! Decides which rules apply to what is written, and reports the sites that stay.

use super::draft::{Content, Entry, name_of};
use super::hop::{dotted, fixed, manual};
use super::writes::{Level, Writer, child, type_of};
use underpin_edit::{Outcome, Span};
use underpin_hcl::{Expr, Item, Name};
use underpin_interface::Member;
use underpin_rules::{On, Op, Rule};

impl<'a> Writer<'a, '_> {
    /// The `move` and `drop` rules that apply to an entry. Reports what is for a person, and
    /// converts the value in place.
    pub(super) fn choose(
        &mut self,
        rules: &[&'a Rule],
        entry: &mut Entry<'a>,
        level: Level,
        path: &[Name],
    ) -> Vec<&'a Rule> {
        if rules.is_empty() {
            return Vec::new();
        }
        let span = entry.item.map_or(self.header, |item| name_of(item).span);
        // It holds all blocks of this name, so working it out for each would take quadratic time.
        let (scope, name) = (self.scope, entry.name.clone());
        let old = std::cell::LazyCell::new(|| level.written.value(scope, &name));
        let is_block = matches!(entry.content, Content::Block(_));
        let is_null = || !is_block && old.is_null();
        let ty = type_of(level.written.schema, &entry.name);
        let guard = |writer: &Self, rule: &Rule| match &rule.when {
            None => Expr::bool(true),
            Some(when) if is_null() && crate::eval::mentions(when, "old") => Expr::bool(false),
            Some(when) => writer.bindings(level.written).guard(Some(when), &old, &ty),
        };
        let is_refused = !self
            .rules
            .new_member(&child(level.new, &entry.name))
            .is_some_and(Member::settable);
        let movers = rules
            .iter()
            .copied()
            .filter(|rule| matches!(rule.op, Op::Move(_) | Op::Drop));
        let verdicts: Vec<_> = movers
            .map(|rule| (rule, self.scope.decide(&guard(self, rule))))
            .collect();
        let refusal = self
            .refused
            .iter()
            .find(|refusal| Some(refusal.item) == entry.item.map(Item::span))
            .cloned();
        let undecided = verdicts
            .iter()
            .find(|(_, verdict)| verdict.is_none())
            .map(|(rule, _)| *rule);
        let mut chosen: Vec<&Rule> = verdicts
            .iter()
            .filter(|(_, verdict)| *verdict == Some(true))
            .map(|(rule, _)| *rule)
            .collect();
        if chosen.is_empty() && is_refused && is_null() {
            // A null sets nothing, whatever the guards would say of a value.
            chosen.extend(verdicts.first().map(|(rule, _)| *rule));
        } else if undecided.is_some() {
            chosen.clear();
        }
        if refusal.is_some() {
            chosen.clear();
        }
        if !chosen.is_empty() {
            return chosen;
        }
        if let Some(rule) = undecided.or(verdicts.first().map(|(rule, _)| *rule)) {
            let is_asked_for = self.hop.release.is_none() && undecided.is_some();
            if is_refused
                || refusal.is_some()
                || is_asked_for
                || undecided.is_some_and(|rule| rule.silent)
            {
                self.leave(
                    rule,
                    path,
                    span,
                    refusal.map(|refusal| refusal.reason),
                    is_refused,
                );
                return Vec::new();
            }
        }
        // Each rule judges the value as the ones before it have left it.
        let mut converted: Option<Expr> = None;
        for rule in rules.iter().copied().filter(|_| !is_null()) {
            let test = match &converted {
                Some(new) => self
                    .bindings(level.written)
                    .guard(rule.when.as_ref(), new, &ty),
                None => guard(self, rule),
            };
            let applies = |writer: &Self| {
                writer
                    .scope
                    .decide(&test)
                    .unwrap_or_else(|| rule.silent || writer.scope.could_hold(&test))
            };
            match &rule.op {
                Op::Manual {
                    on: On::Write | On::WriteAndRead,
                } if applies(self) => self.leave(rule, path, span, None, is_refused),
                Op::Note {
                    on: On::Write | On::WriteAndRead,
                } if applies(self) => {
                    self.report(
                        rule,
                        span,
                        String::new(),
                        Outcome::Note {
                            next: rule.next.clone(),
                        },
                    );
                }
                Op::Convert { value } => {
                    let current = converted.as_ref().unwrap_or(&old);
                    match self.converted(rule, value, current, level.written, &ty) {
                        Some(new) if !new.same(current) => {
                            converted = Some(new.clone());
                            entry.content = Content::Value(new);
                            self.report(
                                rule,
                                span,
                                String::new(),
                                fixed(format!("Converts the value of `{}`.", dotted(path))),
                            );
                        }
                        None if applies(self) => self.leave(rule, path, span, None, !rule.silent),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        Vec::new()
    }

    /// Reports a site that a rule cannot rewrite.
    pub(super) fn leave(
        &mut self,
        rule: &Rule,
        path: &[Name],
        span: Span,
        reason: Option<String>,
        invalid: bool,
    ) {
        let name = dotted(path);
        let (problem, advice) = match &rule.op {
            Op::Move(step) => {
                let to = dotted(&rule.target(&step.to, path));
                (
                    format!("`{name}` is now `{to}`."),
                    format!("Move this value to `{to}` by hand."),
                )
            }
            _ => (
                String::new(),
                format!("Check that `{name}` is no longer needed, and change or remove it."),
            ),
        };
        let next = self.rules.next_step(rule, path).unwrap_or(advice);
        let next = reason
            .filter(|reason| !reason.is_empty())
            .map_or(next.clone(), |reason| format!("{reason} {next}"));
        self.left.push(path.to_vec());
        self.report(rule, span, problem, manual(next, invalid));
    }
}
