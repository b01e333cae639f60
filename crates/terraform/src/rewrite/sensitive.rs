//! Follows a value that has become sensitive to the places that refuse one: the outputs of a root,
//! and `for_each`.

use std::collections::{BTreeSet, HashSet, VecDeque};

use underpin_edit::Span;
use underpin_hcl::{Expr, Name};
use underpin_rules::{Op, Rule, label_descends, path_matches};

use super::Rewriter;
use super::draft::{Content, Draft, Entry};
use super::emit::Emitter;
use super::holders::{Holder, Holders, Place};
use super::hop::{manual, notable};
use crate::flow::Object;
use crate::project::{FileId, ModuleId};

impl<'a> Rewriter<'a> {
    pub(super) fn sensitive_outputs(&mut self, modules: &BTreeSet<ModuleId>) {
        let sources = self.sensitive_reads();
        if sources.is_empty() {
            return;
        }
        let holders = Holders::of(self.facts.project);
        // Places that certainly hold the value come first, so each is met at its most certain.
        let mut pending = VecDeque::new();
        let add = |pending: &mut VecDeque<_>, place: Place, rule, is_certain| match is_certain {
            true => pending.push_front((place, rule, true)),
            false => pending.push_back((place, rule, false)),
        };
        for (file, span, rule) in sources {
            if let Some(reader) = holders.around(file, span) {
                add(&mut pending, reader.place.clone(), rule, !reader.is_partial);
            }
        }
        let mut seen = HashSet::new();
        while let Some((place, rule, is_certain)) = pending.pop_front() {
            if !modules.contains(&place.0) || !seen.insert(place.clone()) {
                continue;
            }
            match place.1 {
                Holder::Output(ref name) if self.facts.scope(place.0).is_root() => {
                    self.mark_output(place.0, name, rule, is_certain);
                }
                Holder::ForEach(file, start, end) => {
                    let next = "`for_each` takes no sensitive value. If this one is, wrap what makes its keys in `nonsensitive`.";
                    let at = (file, Span { start, end });
                    let found = self.hop.found(rule, at, String::new(), manual(next, false));
                    self.out.found.push(found);
                }
                _ => {}
            }
            for reader in self
                .spellings(&place)
                .iter()
                .flat_map(|it| holders.readers(it))
            {
                add(
                    &mut pending,
                    reader.place.clone(),
                    rule,
                    is_certain && !reader.is_partial,
                );
            }
        }
    }

    /// Each expression that gives such a value, or an object with one inside.
    fn sensitive_reads(&self) -> Vec<(FileId, Span, &'a Rule)> {
        let rule_on = |object: &Object, fits: &dyn Fn(&Rule) -> bool| {
            let addr = &object.resource.addr;
            let is_own = object.resource.provider == *self.hop.old.source();
            let mut rules = is_own
                .then(|| self.hop.rules(addr.kind, &addr.type_name))?
                .all
                .into_iter();
            rules.find(|rule| matches!(rule.op, Op::Sensitive) && fits(rule))
        };
        let mut found = Vec::new();
        for read in &self.flow.reads {
            for chain in &read.chains {
                let names = chain.names.iter().map(|(_, name)| name);
                let path: Vec<Name> = chain.from.path.iter().chain(names).cloned().collect();
                let rule = rule_on(&chain.from, &|rule| path_matches(&rule.path, &path));
                found.extend(rule.map(|rule| (read.file, read.expr.span, rule)));
            }
        }
        for escape in &self.flow.escapes {
            let object = &escape.object;
            let rule = rule_on(object, &|rule| label_descends(&rule.path, &object.path));
            found.extend(rule.map(|rule| (escape.file, escape.span, rule)));
        }
        found
    }

    /// The names by which code reads what a place holds.
    fn spellings(&self, (id, holder): &Place) -> Vec<Place> {
        let project = self.facts.project;
        let of_call = |caller, call: &Name, output| {
            [output, None].map(|output| (caller, Holder::Call(call.clone(), output)))
        };
        match holder {
            Holder::Output(name) => (project.module(*id).callers.iter())
                .flat_map(|(caller, call)| of_call(*caller, call, Some(name.clone())))
                .collect(),
            Holder::Argument(addr, _) => {
                vec![
                    (*id, holder.clone()),
                    (*id, Holder::Argument(addr.clone(), None)),
                ]
            }
            _ => vec![(*id, holder.clone())],
        }
    }

    fn mark_output(&mut self, module: ModuleId, name: &Name, rule: &Rule, is_certain: bool) {
        let output = &self.facts.project.module(module).outputs[name];
        let mark = output.attribute("sensitive");
        if mark.is_some_and(|(_, mark)| mark.value.as_bool() == Some(true)) {
            return;
        }
        let site = output.sites[0];
        let outcome = if is_certain && output.sites.len() == 1 {
            let (body, value) = (&site.block.body, Expr::bool(true));
            let mut draft = Draft::of(body);
            match draft
                .entries
                .iter_mut()
                .find(|entry| entry.name == "sensitive")
            {
                Some(entry) => entry.content = Content::Value(value),
                None => draft.entries.push(Entry::value("sensitive", value)),
            }
            let emitter = Emitter::new(self.facts.project.sources.file(site.file));
            let mut edits = emitter.edits(&draft, body);
            emitter.keep_comments(&mut edits);
            self.out.edit_blocks(site.file, edits);
            notable(format!("Marks the output `{name}` as sensitive."))
        } else {
            manual(
                "If that value reaches this output, set `sensitive = true` here.",
                false,
            )
        };
        let at = (site.file, site.block.labels[0].span);
        self.out
            .found
            .push(self.hop.found(rule, at, String::new(), outcome));
    }
}
