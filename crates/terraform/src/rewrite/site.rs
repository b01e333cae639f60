//! Rewrites one resource or provider block, in each file that has a part of it.

use underpin_edit::{Code, Edit, Outcome, Span};
use underpin_hcl::{Body, Expr};
use underpin_interface::{Kind, Type};
use underpin_rules::{On, Op, Rule};

use super::draft::{Content, Draft, Entry};
use super::emit::Emitter;
use super::hop::{Rules, manual};
use super::template::Written;
use super::writes::Writer;
use super::{Fate, Rewriter};
use crate::project::{ModuleId, Resource, Role, Site};

/// What is done to a block beside applying the rules on its arguments.
#[derive(Default)]
pub(super) struct Extras<'a> {
    /// The items and the entries of `ignore_changes` that have gone to other resources.
    pub taken: Vec<Span>,
    pub added: Vec<Entry<'a>>,
    /// Whole blocks to write after this one.
    pub after: Code,
    pub edits: Vec<Edit>,
}

impl<'a> Rewriter<'a> {
    pub(super) fn provider(&mut self, module: ModuleId, site: Site<'a>) {
        let rules = self.hop.rules(Kind::Provider, "");
        self.whole_type(&rules, module, site);
        let is_override = self.facts.project.sources.file(site.file).role == Role::Override;
        let mut writer = Writer::new(self.hop, &rules, self.facts.scope(module), site);
        writer.is_override = is_override;
        let draft = writer.draft();
        self.commit(writer, draft, site, Extras::default());
    }

    pub(super) fn resource(&mut self, module: ModuleId, resource: &'a Resource<'a>) {
        let rules = self.hop.rules(resource.addr.kind, &resource.addr.type_name);
        if rules.all.is_empty()
            && rules
                .new
                .as_ref()
                .is_some_and(|new| std::sync::Arc::ptr_eq(new, &rules.old))
        {
            return;
        }
        let mut fate = Fate::default();
        let whole =
            |wanted: fn(&Op) -> bool| rules.all.iter().copied().find(|rule| wanted(&rule.op));
        if let Some(rule) = whole(|op| matches!(op, Op::Inline { .. })) {
            fate.inlined = self.inline(module, resource, &rules, rule);
        } else if let Some(rule) = whole(|op| matches!(op, Op::Retype(_))) {
            fate.retyped = self.retype(module, resource, &rules, rule).then_some(rule);
        }
        if !fate.inlined && fate.retyped.is_none() {
            self.whole_type(&rules, module, resource.sites[0]);
            if rules.new.is_some() {
                let mut extras = Extras::default();
                fate.extracted = self.extract(module, resource, &rules, &mut extras);
                let rules = self.without_half_splits(&rules, resource, &extras.taken);
                for position in 0..resource.sites.len() {
                    let siblings = self.siblings(resource, position);
                    let mut writer =
                        self.writer(module, resource.sites[position], &rules, &siblings);
                    let taken = extras.taken.clone();
                    writer.taken = &taken;
                    let draft = writer.draft();
                    self.commit(
                        writer,
                        draft,
                        resource.sites[position],
                        std::mem::take(&mut extras),
                    );
                }
            }
        }
        self.fates.insert((module, &resource.addr), fate);
    }

    /// Where a part of a deprecated block could not be extracted, no other part moves out of it:
    /// providers refuse a mix of the two forms.
    fn without_half_splits(
        &self,
        rules: &Rules<'a>,
        resource: &Resource,
        taken: &[Span],
    ) -> Rules<'a> {
        let stays = |rule: &Rule| {
            let [block, part] = &rule.path[..] else {
                return false;
            };
            let mut blocks = Draft::named(&resource.sites[0].block.body, block);
            let mut parts = blocks
                .iter_mut()
                .filter_map(Entry::draft_mut)
                .flat_map(|inner| &inner.entries);
            parts.any(|entry| {
                entry.name == *part && entry.item.is_some_and(|item| !taken.contains(&item.span()))
            })
        };
        let extracts = rules
            .all
            .iter()
            .filter(|rule| rule.deprecated && matches!(rule.op, Op::Extract(_)));
        let whole: Vec<_> = extracts
            .filter(|rule| stays(rule))
            .map(|rule| &rule.path[0])
            .collect();
        let mut rules = rules.clone();
        rules.all.retain(|rule| {
            !rule
                .path
                .first()
                .is_some_and(|first| whole.contains(&first))
        });
        rules
    }

    /// The bodies that the engine merges with a site's. A `.tofu` twin replaces it instead.
    pub(super) fn siblings(&self, resource: &Resource<'a>, position: usize) -> Vec<&'a Body> {
        let is_override =
            |site: &Site| self.facts.project.sources.file(site.file).role == Role::Override;
        let own = resource.sites[position];
        let others = resource
            .sites
            .iter()
            .filter(|site| site.file != own.file && (is_override(site) || is_override(&own)));
        others.map(|site| &site.block.body).collect()
    }

    pub(super) fn writer<'r>(
        &self,
        module: ModuleId,
        site: Site<'a>,
        rules: &'r Rules<'a>,
        siblings: &'r [&'a Body],
    ) -> Writer<'a, 'r> {
        let mut writer = Writer::new(self.hop, rules, self.facts.scope(module), site);
        writer.is_override = self.facts.project.sources.file(site.file).role == Role::Override;
        writer.siblings = siblings;
        writer
    }

    /// The `manual` and `note` rules that have no label.
    pub(super) fn whole_type(&mut self, rules: &Rules<'a>, module: ModuleId, site: Site<'a>) {
        let writer = Writer::new(self.hop, rules, self.facts.scope(module), site);
        let bindings = writer.bindings(Written {
            body: &site.block.body,
            schema: &rules.old,
        });
        for rule in rules.on(&[]) {
            let outcome = match rule.op {
                Op::Manual { on } if on != On::Read => {
                    manual(rule.next.clone().unwrap_or_default(), rules.new.is_none())
                }
                Op::Note { on } if on != On::Read => Outcome::Note {
                    next: rule.next.clone(),
                },
                _ => continue,
            };
            let test = bindings.guard(rule.when.as_ref(), &Expr::null(), &Type::Dynamic);
            if writer
                .scope
                .decide(&test)
                .unwrap_or_else(|| rule.silent || writer.scope.could_hold(&test))
            {
                self.out.found.push(self.hop.found(
                    rule,
                    (site.file, writer.header),
                    String::new(),
                    outcome,
                ));
            }
        }
    }

    pub(super) fn commit(
        &mut self,
        mut writer: Writer<'a, '_>,
        mut draft: Draft<'a>,
        site: Site<'a>,
        extras: Extras<'a>,
    ) {
        writer.follow_ignored(&extras.taken_ignores(site));
        drop_emptied_lifecycle(&mut draft, &mut writer);
        writer.ignore_pinned(&mut draft);
        draft.entries.extend(extras.added);
        let emitter = Emitter::new(self.facts.project.sources.file(site.file));
        let mut edits = emitter.edits(&draft, &site.block.body);
        edits.extend(extras.edits);
        if !extras.after.is_empty() {
            let end = site.block.span.lines(emitter.text).end;
            let break_line = if emitter.text[..end as usize].ends_with('\n') {
                ""
            } else {
                "\n"
            };
            edits.push(Edit::insert(end, Code::from(break_line).then(extras.after)));
        }
        emitter.keep_comments(&mut edits);
        self.out.edit_blocks(site.file, edits);
        self.out.edit_expressions(site.file, writer.literal_edits);
        self.out.found.extend(writer.found);
        self.out.frozen.extend(
            writer
                .frozen
                .into_inner()
                .into_iter()
                .map(|span| ((site.file, span.start), span.end)),
        );
    }

    /// Reports that a rule on a whole block or setting was not applied.
    pub(super) fn give_up(
        &mut self,
        rule: &Rule,
        at: (crate::project::FileId, Span),
        problem: String,
        reason: &str,
        invalid: bool,
    ) {
        let next = [reason, rule.next.as_deref().unwrap_or_default()]
            .join(" ")
            .trim()
            .to_owned();
        self.out
            .found
            .push(self.hop.found(rule, at, problem, manual(next, invalid)));
    }
}

impl Extras<'_> {
    fn taken_ignores(&self, site: Site) -> Vec<Span> {
        let list = super::ignore::ignore_changes(&site.block.body)
            .map(|list| list.span)
            .unwrap_or_default();
        self.taken
            .iter()
            .copied()
            .filter(|span| list.contains(*span))
            .collect()
    }
}

/// Takes out an `ignore_changes` that has lost every entry, and a `lifecycle` that held no more.
fn drop_emptied_lifecycle(draft: &mut Draft, writer: &mut Writer) {
    let Some(list) = super::ignore::ignore_changes(writer.top) else {
        return;
    };
    let is_deleted = |item: &&Expr| {
        writer
            .literal_edits
            .iter()
            .any(|edit| edit.code.is_empty() && edit.span.contains(item.span))
    };
    let items = list.value.children();
    if items.is_empty() || !items.iter().all(is_deleted) {
        return;
    }
    draft.entries.retain_mut(|entry| match &mut entry.content {
        Content::Block(lifecycle) if entry.name == "lifecycle" => {
            lifecycle
                .entries
                .retain(|entry| entry.name != "ignore_changes");
            !lifecycle.entries.is_empty()
        }
        _ => true,
    });
}
