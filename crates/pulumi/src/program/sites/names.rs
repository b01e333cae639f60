//! The names of the SDK that a program uses: classes, functions, types and constants.

use std::collections::{BTreeMap, HashSet};

use underpin_edit::{Edit, Span};

use super::{Age, Cause, Finder, rename};
use crate::program::api::{self, MemberId, Named, Role};
use crate::program::flow::Value;
use crate::program::tree::{Expr, Id, Key, SDK, Style};
use crate::rules::{Advice, Fate, Kind, Runtime, Symbol};

/// A use of a member under its old name, and the edit that gives it the new one.
struct Use {
    at: (Id, Span),
    edit: Option<Edit>,
}

impl<'a> Finder<'a> {
    pub(super) fn names(&mut self) {
        let (program, flow, api) = (self.program, self.flow, self.api);
        let mut renamed: BTreeMap<MemberId, Vec<Use>> = BTreeMap::new();
        for (id, expr) in program.exprs() {
            let Expr::Member(base, key) = expr else {
                continue;
            };
            let at = (id, key.span);
            // A name that the program keeps in a member of its own is written somewhere else.
            let is_written = |path: &&[String]| {
                let holders = flow.holders(program, *base, Some(key));
                let outer = &path[..path.len() - 1];
                let is_outer =
                    |it: &Value| matches!(*it, Value::Name(name) if flow.path(name) == outer);
                path[0] == SDK && holders.iter().any(is_outer)
            };
            for path in flow.paths(id).filter(is_written) {
                if let Some(symbol) = api
                    .symbol(path)
                    .filter(|it| !it.is_reused || self.age != Age::New)
                {
                    self.symbol(at, path, symbol);
                }
                let Some(named) = self.meant(id, api.named(path)) else {
                    continue;
                };
                match (&api.member(named.member).fate, &named.renamed) {
                    (Some(Fate::Manual(advice)), _) => {
                        self.manual(at, &self.member_cause(named.member, advice), true);
                    }
                    (Some(Fate::Note(advice)), _) if self.age != Age::New && self.is_call(id) => {
                        self.note(at, &self.member_cause(named.member, advice));
                    }
                    (_, Some(new)) => {
                        let edit = self.respell(id, path, new);
                        renamed
                            .entry(named.member)
                            .or_default()
                            .push(Use { at, edit });
                    }
                    _ => {}
                }
            }
        }
        for (member, uses) in renamed {
            self.retype(member, uses);
        }
    }

    /// In Go, `GetX` may look up the resource `X` or call the function `getX`.
    fn meant(&self, id: Id, named: &'a [Named]) -> Option<&'a Named> {
        let call = self
            .program
            .called(id)
            .filter(|_| self.api.dialect.runtime() == Runtime::Go);
        named.iter().find(|named| match (named.role, call) {
            (Role::Get | Role::Invoke { .. }, Some((_, call))) => {
                self.api.dialect.can_call(named.role, call)
            }
            _ => true,
        })
    }

    /// Whether a name is called, or imported in order to be.
    fn is_call(&self, id: Id) -> bool {
        let is_bound =
            matches!(self.program.expr(id), Expr::Member(_, key) if key.style != Style::Written);
        is_bound || self.program.called(id).is_some()
    }

    fn symbol(&mut self, at: (Id, Span), path: &[String], symbol: &'a Symbol) {
        let longer = self
            .program
            .then(at.0)
            .map(|(member, ..)| self.flow.paths(member));
        if longer
            .into_iter()
            .flatten()
            .any(|it| self.api.symbol(it).is_some())
        {
            return;
        }
        let cause = Cause {
            rule: format!("{}/{}", self.api.rules.id, symbol.name),
            advice: &symbol.advice,
        };
        let Some(to) = &symbol.to else {
            return self.manual(at, &cause, true);
        };
        let action = format!("Use `{to}`.");
        match self.respell(at.0, path, &api::path(to)) {
            Some(edit) => drop(self.fix(at, &cause, action, vec![edit])),
            None => self.blocked(at, &cause, "The name is imported in parts.", &action),
        }
    }

    /// Changes the end of a path, if all that differs is written here.
    fn respell(&self, id: Id, old: &[String], new: &[String]) -> Option<Edit> {
        let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let same = same.min(old.len() - 1).min(new.len() - 1);
        let member = |id| match self.program.expr(id) {
            Expr::Member(base, key) => Some((*base, key)),
            _ => None,
        };
        let chain = std::iter::successors(member(id), |(base, _)| member(*base));
        let keys: Vec<&Key> = chain.map(|it| it.1).take(old.len() - same).collect();
        if self.flow.values(id).len() > 1 || keys.len() < old.len() - same {
            return None;
        }
        if let ([key], [name]) = (&keys[..], &new[same..]) {
            return Some(rename(key, name));
        }
        let separator = self.api.dialect.separator();
        let span = keys[keys.len() - 1].span.to(keys[0].span);
        let text = self.program.file(id).text;
        let is_dotted = keys.iter().all(|key| key.style == Style::Written)
            && text.get(span.range()) == Some(&old[same..].join(separator))
            && text[..span.start as usize].ends_with(separator);
        is_dotted.then(|| Edit::replace(span, new[same..].join(separator)))
    }

    /// A resource gets its new name only together with its alias, so all uses go or none.
    fn retype(&mut self, member: MemberId, uses: Vec<Use>) {
        let (old, kind) = (self.api.token(member), self.api.kind(member));
        let Some(Fate::Renamed { to, aliased }) = &self.api.member(member).fate else {
            return;
        };
        let needs_alias = kind == Kind::Resource && !aliased;
        let advice = Advice {
            why: format!("`{}` is now `{}`.", old.short(), to.short()),
            next: needs_alias
                .then(|| format!("Give it an alias with the type `{old}`, or it is replaced.")),
        };
        let cause = self.member_cause(member, &advice);
        let calls = (self.flow.invocations.iter())
            .filter(|it| needs_alias && (it.1, it.2) == (member, Role::Construct));
        let alias =
            |it: &(Id, _, _)| Some((it.0, self.api.dialect.alias(self.program, it.0, old)?));
        let aliases: Option<Vec<_>> = calls.map(alias).collect();
        let is_passed = |id| {
            self.flow
                .paths(id)
                .flat_map(|it| self.api.named(it))
                .any(|it| it.member == member)
        };
        let is_lost = needs_alias && self.flow.sinks.iter().any(|it| is_passed(it.0));
        // Go's name for a function depends on whether a resource has the same one.
        let is_open = kind == Kind::Function && self.api.dialect.runtime() == Runtime::Go;
        let is_whole = !is_lost && !is_open && uses.iter().all(|it| it.edit.is_some());
        let action = format!("Use `{}`.", to.short());
        let Some(aliases) = aliases.filter(|_| is_whole) else {
            for Use { at, .. } in uses {
                self.blocked(at, &cause, "Not all of its uses can be rewritten.", &action);
            }
            return;
        };
        for Use { at, edit } in uses {
            self.fix(at, &cause, action.clone(), edit.into_iter().collect());
        }
        for (call, edits) in aliases {
            let action = "Add an alias for the old type, so that nothing is replaced.";
            let callee = self.program.call(call).map_or(call, |it| it.callee);
            self.fix(self.whole(callee), &cause, action.to_owned(), edits);
        }
    }

    /// Transforms, policies and mocks pick resources by token, and then read untyped properties.
    pub(super) fn tokens(&mut self) {
        if self.age != Age::Old {
            return;
        }
        let mut seen = HashSet::new();
        for (id, expr) in self.program.exprs() {
            let Expr::Text(text, span) = expr else {
                continue;
            };
            let token = crate::Token::new(text);
            let kinds = [Kind::Resource, Kind::Function].into_iter();
            let Some(member) = kinds.filter_map(|kind| self.api.find(kind, &token)).next() else {
                continue;
            };
            let advice = Advice {
                why: format!("`{}` changed, and this code names its type.", token.short()),
                next: Some(
                    "Check that the code still finds the type, and the properties that it uses."
                        .into(),
                ),
            };
            let is_hit = matches!(
                self.api.member(member).fate,
                Some(Fate::Renamed { .. } | Fate::Manual(_))
            ) || self.first_break(member).is_some();
            if is_hit && seen.insert((self.program.nodes[id.0].file, *span)) {
                let cause = Cause {
                    rule: "pulumi/token".to_owned(),
                    advice: &advice,
                };
                self.manual((id, *span), &cause, false);
            }
        }
    }
}
