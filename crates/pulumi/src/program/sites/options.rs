//! The options of a resource that name its properties in strings, such as `ignoreChanges`.

use std::collections::{BTreeSet, HashMap};

use underpin_edit::Edit;

use super::{Age, Finder};
use crate::program::api::{Break, MemberId, Role};
use crate::program::flow::Value;
use crate::program::tree::{CORE, Entry, Expr, Id};
use crate::rules::{Effect, Reshape, Side};

const OPTIONS: [(&str, Side); 3] = [
    ("ignoreChanges", Side::Input),
    ("replaceOnChanges", Side::Input),
    ("additionalSecretOutputs", Side::Output),
];

impl<'a> Finder<'a> {
    pub(super) fn options(&mut self) {
        let program = self.program;
        let side = |written: &str| {
            let is_it = |name| self.api.dialect.spell(name) == written;
            OPTIONS.iter().find(|it| is_it(it.0)).map(|it| it.1)
        };
        let mut lists = Vec::new();
        for (_, expr) in program.exprs() {
            match expr {
                Expr::Record(record) => {
                    let option = |it: &Entry| Some((it.value(), side(&it.key()?.text)?));
                    lists.extend(record.entries.iter().filter_map(option));
                }
                Expr::Call(call) => {
                    let core = self.flow.paths(call.callee).find(|it| it[0] == CORE);
                    lists.extend(call.argument(0).zip(core.and_then(|it| side(it.last()?))));
                }
                _ => {}
            }
        }
        let mut made: HashMap<Option<Id>, BTreeSet<MemberId>> = HashMap::new();
        for &(call, member, _) in self
            .flow
            .invocations
            .iter()
            .filter(|it| it.2 == Role::Construct)
        {
            made.entry(Some(call)).or_default().insert(member);
            made.entry(None).or_default().insert(member);
        }
        for (list, side) in lists {
            let (members, is_own) = self.owners(list, &made);
            for &value in self.flow.values(list) {
                let Value::Made(found, _) = value else {
                    continue;
                };
                let is_own = is_own && found == program.peel(list);
                for entry in program.record(found).iter().flat_map(|it| &it.entries) {
                    for &member in &members {
                        self.option(entry.value(), member, side, is_own);
                    }
                }
            }
        }
    }

    /// The resources that an option may be for, and whether it stands in the call that makes one.
    /// `made` has the resources of each call, and under `None` those of the whole program.
    fn owners(
        &self,
        list: Id,
        made: &HashMap<Option<Id>, BTreeSet<MemberId>>,
    ) -> (BTreeSet<MemberId>, bool) {
        let mut calls = std::iter::successors(Some(list), |&it| self.program.parent(it));
        let resource = calls.find(|&id| {
            let paths = self
                .program
                .call(id)
                .map(|call| self.flow.paths(call.callee));
            (paths.into_iter().flatten()).any(|it| it[0].starts_with('#') && it[0] != CORE)
        });
        let members = made.get(&resource).cloned().unwrap_or_default();
        let is_own = resource.is_some() && members.len() == 1;
        (members, is_own)
    }

    fn option(&mut self, id: Id, member: MemberId, side: Side, is_own: bool) {
        let Expr::Text(path, span) = self.program.expr(id) else {
            return;
        };
        let (new, changes) = self.follow_path(path, member, side);
        let causes: Vec<_> = changes
            .into_iter()
            .filter_map(|it| self.cause(it))
            .collect();
        let is_manual = |it: &&(_, &Effect)| matches!(it.1, Effect::Manual);
        if let Some((cause, _)) = causes.iter().find(is_manual) {
            self.blocked(
                (id, *span),
                cause,
                "This option names it.",
                "Update the option.",
            );
        } else if let Some((cause, _)) = causes.first().filter(|_| new != *path) {
            let action = format!("Name it `{new}`.");
            if is_own {
                let edit = Edit::replace(*span, new);
                self.fix((id, *span), cause, action, vec![edit]);
            } else {
                self.blocked(
                    (id, *span),
                    cause,
                    "Other resources may share this option.",
                    &action,
                );
            }
        }
    }

    /// A path such as `rules[0].name` in the new version, and the changes on its way.
    fn follow_path(&self, path: &str, member: MemberId, side: Side) -> (String, Vec<Break<'a>>) {
        let (mut member, mut changes) = (Some(member), Vec::new());
        let count = path.split('.').count();
        let step = |(at, step): (usize, &str)| {
            let (written, index) = step.split_at(step.find('[').unwrap_or(step.len()));
            let found = member.and_then(|it| self.api.property(it, side, written));
            member = found.and_then(|it| self.api.inside(it.2)).map(|it| it.0);
            let Some((found, (_, effect))) = found.and_then(|it| Some((it, self.cause(it)?)))
            else {
                return step.to_owned();
            };
            changes.push(found);
            let name = match effect {
                Effect::Carried { name, .. } | Effect::Converted { name, .. } => name.as_deref(),
                _ => None,
            };
            let is_done = self.age == Age::Claimed && name.is_none() && !index.is_empty();
            let index = match found.2.reshape() {
                Some(Reshape::ToList) if at + 1 < count && !is_done => format!("[0]{index}"),
                Some(Reshape::ToItem) => index.split_once(']').map_or("", |it| it.1).to_owned(),
                _ => index.to_owned(),
            };
            format!("{}{index}", name.unwrap_or(written))
        };
        let new = path
            .split('.')
            .enumerate()
            .map(step)
            .collect::<Vec<_>>()
            .join(".");
        (new, changes)
    }
}
