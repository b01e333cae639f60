//! Moves settings of a resource to resources of their own, whole or not at all.

use underpin_edit::{Code, Edit, Outcome};
use underpin_hcl::Name;
use underpin_rules::{Op, Rule};

use super::draft::{Draft, name_of};
use super::extract_parts::{Part, locate};
use super::extract_resource::Held;
use super::hop::{Rules, dotted, fixed, notable};
use super::imports::Changes;
use super::site::Extras;
use super::template::Written;
use super::{Instances, Rewriter};
use crate::project::{ModuleId, Resource};

impl<'a> Rewriter<'a> {
    pub(super) fn extract(
        &mut self,
        module: ModuleId,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        extras: &mut Extras<'a>,
    ) -> Vec<(&'a Rule, Instances)> {
        let scope = self.facts.scope(module);
        let old = std::sync::Arc::clone(&rules.old);
        let mut groups: Vec<Vec<Part>> = Vec::new();
        for &rule in &rules.all {
            let Op::Extract(extract) = &rule.op else {
                continue;
            };
            let site = resource.sites[0];
            let problem = || {
                format!(
                    "`{}` is now a resource of its own, `{}`.",
                    dotted(&rule.path),
                    extract.to
                )
            };
            let is_refused = rules
                .new_member(&rule.path)
                .is_none_or(|member| !member.settable());
            let elsewhere = resource.sites[1..].iter().find_map(|site| {
                Some((
                    site.file,
                    Draft::named(&site.block.body, &rule.path[0])
                        .first()?
                        .item?,
                ))
            });
            let part = match (
                elsewhere,
                locate(
                    Written {
                        body: &site.block.body,
                        schema: &old,
                    },
                    rule,
                    extract,
                ),
            ) {
                (Some((file, item)), _) => Err((
                    file,
                    name_of(item).span,
                    "Another file sets it too, so move it by hand.",
                )),
                (None, Ok(part)) => Ok(part),
                (None, Err(span)) => Err((
                    site.file,
                    span,
                    "It stands in a block that may be repeated, so move it by hand.",
                )),
            };
            match part {
                Ok(Some(part)) => match groups
                    .iter_mut()
                    .find(|group| group[0].extract.to == extract.to)
                {
                    Some(group) => group.push(part),
                    None => groups.push(vec![part]),
                },
                Ok(None) => {}
                Err((file, span, reason)) => {
                    self.give_up(rule, (file, span), problem(), reason, is_refused)
                }
            }
        }
        // What others depend on is decided first, and all are written in the order of the code.
        groups.sort_by_key(|parts| !parts[0].extract.after.is_empty());
        let (mut done, mut written) = (Vec::new(), Vec::new());
        for parts in &groups {
            let (rule, to) = (parts[0].rule, &parts[0].extract.to);
            let at = (resource.sites[0].file, parts[0].span());
            let problem = format!(
                "`{}` is now a resource of its own, `{to}`.",
                dotted(&rule.path)
            );
            match self.extraction(scope, resource, rules, parts) {
                Ok(None) => {}
                Ok(Some(extraction)) => {
                    let outcome = match extraction.code.is_empty() {
                        true => notable(format!(
                            "Removes `{}`, which sets nothing.",
                            dotted(&rule.path)
                        )),
                        false => fixed(format!(
                            "Writes `{to}.{}`{}.",
                            resource.addr.name,
                            if extraction.changes.is_empty() {
                                ""
                            } else {
                                ", and imports it"
                            }
                        )),
                    };
                    self.out.found.extend(parts.iter().map(|part| {
                        self.hop.found(
                            part.rule,
                            (at.0, part.span()),
                            problem.clone(),
                            outcome.clone(),
                        )
                    }));
                    self.out.found.extend(extraction.found);
                    for part in parts {
                        let notes = rules
                            .on(&part.rule.path)
                            .filter(|note| matches!(note.op, Op::Note { .. }));
                        let note = |note: &Rule| {
                            self.hop.found(
                                note,
                                (at.0, part.span()),
                                String::new(),
                                Outcome::Note {
                                    next: note.next.clone(),
                                },
                            )
                        };
                        self.out.found.extend(notes.map(note));
                    }
                    extras.taken.extend(extraction.taken);
                    self.record(extraction.changes);
                    if !extraction.code.is_empty() {
                        self.added
                            .insert((module, format!("{to}.{}", resource.addr.name)));
                        done.extend(
                            parts
                                .iter()
                                .map(|part| (position_in(rules, part.rule), extraction.instances)),
                        );
                        written.push((at.1, extraction.code));
                    }
                }
                Err(Held::Inner(found)) => self.out.found.push(found),
                Err(Held::Whole(reason)) => {
                    for part in parts {
                        let is_refused = rules
                            .new_member(&part.rule.path)
                            .is_none_or(|member| !member.settable());
                        self.give_up(
                            part.rule,
                            (at.0, part.span()),
                            problem.clone(),
                            &reason,
                            is_refused,
                        );
                    }
                }
            }
        }
        written.sort_by_key(|(span, _)| *span);
        for (_, code) in written {
            extras.after.push("\n").push(code);
        }
        done.into_iter()
            .map(|(position, instances)| (rules.all[position], instances))
            .collect()
    }

    /// What waited for a resource goes on waiting for the settings that have left it.
    pub(super) fn await_extracted(&mut self) {
        for reference in self
            .flow
            .references
            .iter()
            .filter(|reference| reference.is_awaited)
        {
            let addr = &reference.resource.addr;
            let extracted = self
                .fates
                .get(&(reference.module, addr))
                .into_iter()
                .flat_map(|fate| &fate.extracted);
            let types = extracted.filter_map(|(rule, _)| match &rule.op {
                Op::Extract(extract) => Some(&extract.to),
                _ => None,
            });
            let types: std::collections::BTreeSet<&Name> = types.collect();
            let more: String = types
                .iter()
                .map(|to| format!(", {to}.{}", addr.name))
                .collect();
            let span = reference.expr.span;
            let edit = (!more.is_empty()).then(|| Edit::replace(span, Code::from(span).then(more)));
            self.out.edit_expressions(reference.file, edit);
        }
    }

    pub(super) fn record(&mut self, changes: Changes) {
        for (root, changes) in changes {
            self.out
                .state_changes
                .entry(root)
                .or_default()
                .extend(changes);
        }
    }
}

fn position_in(rules: &Rules, rule: &Rule) -> usize {
    rules
        .all
        .iter()
        .position(|other| std::ptr::eq(*other, rule))
        .unwrap_or_default()
}
