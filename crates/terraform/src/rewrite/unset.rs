//! The rules that fire on what a block leaves out.

use super::draft::{Entry, name_of};
use super::hop::{dotted, manual, notable};
use super::place::Placement;
use super::writes::{Level, Writer, child};
use underpin_edit::{Outcome, Span};
use underpin_hcl::Expr;
use underpin_interface::{Kind, Type};
use underpin_rules::{On, Op, path_matches};

impl<'a> Writer<'a, '_> {
    /// The rules that fire on what a block leaves out.
    pub(super) fn unset(
        &mut self,
        level: Level,
        header: Span,
        placements: &mut Vec<Placement<'a>>,
    ) {
        let siblings = if level.old.is_empty() {
            self.siblings
        } else {
            &[]
        };
        let is_set = |name: &str| {
            [level.written.body]
                .iter()
                .chain(siblings)
                .any(|body| body.items.iter().any(|item| name_of(item).text == name))
        };
        for &rule in &self.rules.all {
            let Some((name, parent)) = rule.path.split_last() else {
                continue;
            };
            if !path_matches(parent, level.old) || is_set(name) {
                continue;
            }
            let path = child(level.old, name);
            let test = |writer: &Self| {
                writer.bindings(level.written).guard(
                    rule.when.as_ref(),
                    &Expr::null(),
                    &Type::Dynamic,
                )
            };
            match &rule.op {
                Op::Move(step) if step.default.is_some() => {
                    let value = self.moved_value(step, &Expr::null(), level, name);
                    let to = rule.target(&step.to, &path);
                    let is_done = to.len() > level.new.len()
                        && is_set(&to[level.new.len()])
                        && self.hop.release.is_some();
                    match (self.scope.decide(&test(self)), value) {
                        _ if is_done => {}
                        (Some(false), _) => {}
                        (Some(true), Some(value)) => {
                            let problem = format!(
                                "`{}` is now `{}`, with another default.",
                                dotted(&path),
                                dotted(&to)
                            );
                            self.report(
                                rule,
                                header,
                                problem,
                                notable(format!("Sets `{} = {value}`.", dotted(&to))),
                            );
                            placements.push(Placement {
                                to,
                                entry: Entry::value(name, value),
                                exclusive: false,
                                item: None,
                            });
                        }
                        _ => self.leave(rule, &path, header, None, false),
                    }
                }
                Op::Manual { on: On::Unset } | Op::Note { on: On::Unset } => {
                    let test = test(self);
                    if self
                        .scope
                        .decide(&test)
                        .unwrap_or_else(|| rule.silent || self.scope.could_hold(&test))
                    {
                        let is_required = self
                            .rules
                            .new_member(&child(level.new, name))
                            .is_some_and(|member| member.required);
                        match rule.op {
                            Op::Note { .. } => self.report(
                                rule,
                                header,
                                String::new(),
                                Outcome::Note {
                                    next: rule.next.clone(),
                                },
                            ),
                            _ => self.leave(rule, &path, header, None, is_required),
                        }
                    }
                }
                _ => {}
            }
        }
        // The members of an attribute only borrow its flags.
        let nested = self.rules.old.find(level.old).and_then(|old| old.nested());
        let is_attribute =
            nested.is_some_and(|old| old.syntax == underpin_interface::Syntax::TypedAttribute);
        // A pack accounts for each such change of a major, and a data source has nothing to clear.
        if self.hop.old.version().major == self.hop.new.version().major
            || self.rules.kind != Kind::Resource
            || is_attribute
        {
            return;
        }
        for (name, old) in level
            .written
            .schema
            .members
            .iter()
            .filter(|(_, old)| old.computed && old.optional)
        {
            let (path, new_path) = (child(level.old, name), child(level.new, name));
            let is_exposed = self.rules.new_member(&new_path).is_some_and(|new| {
                new.optional && !new.computed && new.nested().is_some() == old.nested().is_some()
            });
            let is_covered = || {
                self.rules.on(&path).next().is_some()
                    || self
                        .rules
                        .all
                        .iter()
                        .any(|rule| path_matches(&rule.path, &new_path))
            };
            if is_exposed
                && !is_set(name)
                && !is_covered()
                && old.nested().is_none()
                && !matches!(&**name, "id" | "tags" | "tags_all")
            {
                let problem = format!(
                    "Unset, `{}` used to keep the value that the API had. Now that value is cleared.",
                    dotted(&path)
                );
                let next =
                    format!("If a plan shows a change to `{name}`, write the present value here.");
                self.found.push(self.hop.derived(
                    self.rules,
                    &path,
                    (self.file, header),
                    problem,
                    manual(next, false),
                ));
            }
        }
    }
}
