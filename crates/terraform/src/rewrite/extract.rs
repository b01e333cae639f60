//! Moves settings of a resource to resources of their own, whole or not at all.

use underpin_edit::{Code, Outcome, Span};
use underpin_hcl::{BinaryOp, Expr, Item, Name};
use underpin_interface::{Kind, Member};
use underpin_rules::{Extract, Move, Op, Rule};

use super::draft::{Content, Draft, Dynamic, Entry, lone_splat, name_of};
use super::emit::Emitter;
use super::hop::{Rules, dotted, fixed, notable};
use super::ignore::{Ignored, ignore_changes};
use super::imports::{Adoption, Changes, NewKey};
use super::site::Extras;
use super::template::{Written, for_each_of};
use super::writes::{Level, Refusal, Writer, type_of};
use super::{Found, Rewriter};
use crate::eval::{
    Scope, all_of, any_of, bind, comprehension, fresh_name, mentions, refers_to, substitute,
};
use crate::project::{ModuleId, Resource};
use crate::validate::validate_body;

/// One `extract` rule, with what the user wrote at its label.
struct Part<'a> {
    rule: &'a Rule,
    extract: &'a Extract,
    parent: Written<'a>,
    entries: Vec<Entry<'a>>,
}

struct Extraction {
    code: Code,
    taken: Vec<Span>,
    found: Vec<Found>,
    changes: Changes,
    /// Every instance of the parent has one, under the same key.
    is_always: bool,
}

/// An `extract` as the rules that carry its paths into the new resource.
pub(super) fn carrying(rule: &Rule, extract: &Extract, old: Option<&Member>) -> Vec<Rule> {
    let is_spread = extract.value.is_none() && old.is_some_and(|member| member.nested().is_some());
    let own_name = if is_spread {
        Vec::new()
    } else {
        rule.path.last().cloned().into_iter().collect()
    };
    let step = Move {
        to: extract.into.clone().unwrap_or(own_name),
        value: extract.value.clone(),
        back: extract.back.clone(),
        ..Move::default()
    };
    let own = Rule {
        op: Op::Move(step),
        when: None,
        ..rule.clone()
    };
    [own]
        .into_iter()
        .chain(extract.rules.iter().cloned())
        .collect()
}

impl<'a> Rewriter<'a> {
    pub(super) fn extract(
        &mut self,
        module: ModuleId,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        extras: &mut Extras<'a>,
    ) -> Vec<(&'a Rule, bool)> {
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
                    extras.taken.extend(extraction.taken);
                    self.record(extraction.changes);
                    if !extraction.code.is_empty() {
                        self.added
                            .insert((module, format!("{to}.{}", resource.addr.name)));
                        done.extend(
                            parts
                                .iter()
                                .map(|part| (position_in(rules, part.rule), extraction.is_always)),
                        );
                        written.push((at.1, extraction.code));
                    }
                }
                Err(reason) => {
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
            .map(|(position, is_always)| (rules.all[position], is_always))
            .collect()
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

    /// `None` where the guards say that the rule is not for this site.
    fn extraction(
        &self,
        scope: Scope<'a>,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        parts: &[Part],
    ) -> Result<Option<Extraction>, String> {
        let (site, extract) = (resource.sites[0], parts[0].extract);
        let schema = self
            .hop
            .new
            .get(Kind::Resource, &extract.to)
            .ok_or("The target version has no such resource yet.")?;
        let carried = parts
            .iter()
            .flat_map(|part| carrying(part.rule, part.extract, rules.old.find(&part.rule.path)));
        let carried: Vec<Rule> = carried.collect();
        let inner = Rules {
            kind: rules.kind,
            name: rules.name.clone(),
            all: carried.iter().collect(),
            old: rules.old.clone(),
            new: Some(schema.clone()),
        };
        let mut writer = Writer::new(self.hop, &inner, scope, site);

        let mut tests = Vec::new();
        for part in parts {
            match part.test(&writer)? {
                Some(test) => tests.push(test),
                None => return Ok(None),
            }
        }
        let test = scope.fold(any_of(tests));
        let test = scope.decide(&test).map_or(test, Expr::bool);
        let mut taken: Vec<Span> = parts
            .iter()
            .flat_map(|part| &part.entries)
            .filter_map(|entry| Some(entry.item?.span()))
            .collect();
        let ignored = ignore_changes(&site.block.body)
            .map(|list| Ignored::list(list, &rules.old))
            .unwrap_or_default();
        let ignored: Vec<&Ignored> = ignored
            .iter()
            .filter(|ignored| {
                parts
                    .iter()
                    .any(|part| ignored.path().starts_with(&part.rule.path))
            })
            .collect();
        taken.extend(ignored.iter().map(|ignored| ignored.span));
        if test.as_bool() == Some(false) {
            return Ok(Some(Extraction {
                code: Code::default(),
                taken,
                found: Vec::new(),
                changes: Changes::new(),
                is_always: false,
            }));
        }
        self.check_is_free(scope, resource, &extract.to)?;

        let elements = extract
            .for_each
            .as_ref()
            .map(|template| parts[0].fill(&writer, template))
            .transpose()?;
        let elements = elements.map(|list| scope.fold(Expr::call("toset", vec![list])));
        let (meta, key, parent) = repetition(scope, resource, &test, elements.as_ref())?;
        let mut settings = match elements {
            Some(_) => Draft::default(),
            None => settings(&mut writer, parts)?,
        };
        if matches!(key, NewKey::IndexAsText) {
            settings.map_values("", &|value| {
                bind(
                    value,
                    &[(&["count", "index"], &Expr::reference(&["each", "value"]))],
                )
            });
        }
        let own = |name: &str| {
            resource.attribute(name).map(|(file, attribute)| {
                Entry::value(name, copy(&attribute.value, file == site.file))
            })
        };
        let header = Draft {
            origin: None,
            entries: meta.into_iter().chain(own("provider")).collect(),
        };
        let region = resource
            .attribute("region")
            .filter(|_| schema.members.get("region").is_some_and(Member::settable));
        let region = region.filter(|_| {
            rules
                .new_member(&["region".into()])
                .is_some_and(Member::settable)
        });
        let region = region.map(|_| Entry::value("region", parent.clone().attr("region")));
        let mut body = Draft {
            origin: None,
            entries: region.into_iter().collect(),
        };
        for (name, template) in &extract.set {
            let value = substitute(template, &mut |first, _| {
                (first == "self").then(|| (parent.clone(), 0))
            });
            let value = writer.bindings(parts[0].parent).fill(
                &value,
                &parts[0].old(scope),
                &underpin_interface::Type::Dynamic,
            );
            body.entries.push(Entry::value(
                name,
                value.ok_or("Its arguments cannot be worked out.")?,
            ));
        }
        body.entries
            .extend(settings.entries.into_iter().map(|entry| Entry {
                slot: None,
                ..entry
            }));
        writer.conform(&mut body, &[], parts[0].span());
        if let Some(next) = writer.found.iter().find_map(|found| match &found.outcome {
            Outcome::Manual { next, .. } => Some(format!("{} {next}", found.problem)),
            _ => None,
        }) {
            return Err(next);
        }
        let footer = self.footer(scope.id, resource, &inner, parts, &ignored, &body)?;

        let emitter = Emitter::new(self.facts.project.sources.file(site.file));
        let mut code = Code::default();
        for entry in parts.iter().flat_map(|part| part.entries.first()) {
            let above = entry
                .item
                .map(|item| emitter.above(item.span()))
                .unwrap_or_default();
            let is_carried = body.entries.iter().any(|kept| {
                kept.item
                    .zip(entry.item)
                    .is_some_and(|(a, b)| std::ptr::eq(a, b))
            });
            if !is_carried && !above.is_empty() && matches!(entry.item, Some(Item::Block(_))) {
                code.push(above);
            }
        }
        code.push(format!(
            "resource \"{}\" \"{}\" {{\n",
            extract.to, resource.addr.name
        ));
        let sections = [&header, &body, &footer]
            .into_iter()
            .filter(|section| !section.entries.is_empty());
        for (position, section) in sections.enumerate() {
            code.push(if position > 0 { "\n" } else { "" })
                .push(emitter.entries(&section.entries, None));
        }
        code.push("}\n");

        let document = underpin_hcl::parse(&code.render(emitter.text))
            .map_err(|error| format!("It would not parse: {}.", error.message))?;
        let faults = document
            .body
            .all_blocks()
            .flat_map(|block| validate_body(&block.body, &schema));
        if let Some(fault) = faults.into_iter().next() {
            return Err(format!(
                "As it is written, it does not fit `{}`: {fault}",
                extract.to
            ));
        }
        let is_always = matches!(key, NewKey::Same) && test.as_bool() == Some(true);
        let changes = match &extract.import {
            Some(id) => self.adopt(
                scope,
                rules,
                &Adoption {
                    parent: resource,
                    to: &extract.to,
                    id,
                    test: &test,
                    key,
                    replaces: false,
                },
            )?,
            None => Changes::new(),
        };
        let found = writer.found.into_iter().filter(|found| {
            matches!(
                found.outcome,
                Outcome::Fixed { notable: true, .. } | Outcome::Note { .. }
            ) || found.rule != parts[0].rule.id
        });
        Ok(Some(Extraction {
            code,
            taken,
            found: found.collect(),
            changes,
            is_always,
        }))
    }

    /// Two resources that manage one setting would undo each other on every apply.
    fn check_is_free(&self, scope: Scope, parent: &Resource, to: &Name) -> Result<(), String> {
        for other in scope.module().resources_of_type(to) {
            let arguments = || {
                other
                    .sites
                    .iter()
                    .flat_map(|site| site.block.body.attributes())
            };
            // It names the same owner, by a reference or by the argument that the parent has.
            let names_owner = |attribute: &underpin_hcl::Attribute| {
                let is_identity = !matches!(
                    &*attribute.name.text,
                    "count" | "for_each" | "provider" | "region" | "depends_on" | "tags"
                );
                let is_target = attribute.name.text.starts_with("target_");
                let own = parent.attribute(&attribute.name.text);
                is_identity
                    && !is_target
                    && (refers_to(&attribute.value, &parent.addr)
                        || own.is_some_and(|(_, own)| {
                            own.value.same(&attribute.value) && self.is_required(to, attribute)
                        }))
            };
            if arguments().any(names_owner) {
                return Err(format!(
                    "`{}` may manage the same setting already. Keep it in one of the two.",
                    other.addr
                ));
            }
            if other.addr.name == parent.addr.name {
                return Err(format!(
                    "The name `{}` is taken. Rename that resource, with a `moved` block.",
                    other.addr
                ));
            }
        }
        match self
            .added
            .contains(&(scope.id, format!("{to}.{}", parent.addr.name)))
        {
            true => Err(format!("The name `{to}.{}` is taken.", parent.addr.name)),
            false => Ok(()),
        }
    }

    fn is_required(&self, type_name: &str, attribute: &underpin_hcl::Attribute) -> bool {
        let block = self.hop.new.get(Kind::Resource, type_name);
        block.is_some_and(|block| {
            block
                .members
                .get(&attribute.name.text)
                .is_some_and(|member| member.required)
        })
    }

    /// `depends_on` and `lifecycle`.
    fn footer(
        &self,
        module: ModuleId,
        resource: &Resource,
        inner: &Rules,
        parts: &[Part],
        ignored: &[&Ignored],
        body: &Draft,
    ) -> Result<Draft<'a>, String> {
        let name = &resource.addr.name;
        let after = parts[0]
            .extract
            .after
            .iter()
            .filter(|other| self.added.contains(&(module, format!("{other}.{name}"))));
        let after: Vec<Expr> = after.map(|other| Expr::reference(&[other, name])).collect();
        let mut entries: Vec<Entry> = (!after.is_empty())
            .then(|| Entry::value("depends_on", Expr::tuple(after)))
            .into_iter()
            .collect();
        let mut paths = Vec::new();
        for ignored in ignored {
            let to = inner.new_path(&ignored.path());
            if to.is_empty() {
                // The whole block was ignored, and is now all that the resource can set.
                let is_own = |name: &Name| {
                    name != "id"
                        && name != "region"
                        && !parts[0].extract.set.iter().any(|(set, _)| set == name)
                };
                let members = inner.new.iter().flat_map(|new| &new.members);
                let members = members.filter(|(name, member)| {
                    member.settable() && !member.deprecated && is_own(name) && *name != "timeouts"
                });
                paths.extend(members.map(|(name, _)| Expr::var(name)));
                continue;
            }
            let entry = ignored
                .at(inner, &to)
                .ok_or("`ignore_changes` names a part of it that the new resource lacks.")?;
            paths.push(Expr::var(&entry));
        }
        let list = ignore_changes(&resource.sites[0].block.body);
        let all = list
            .filter(|list| list.value.as_var() == Some("all") && !body.entries.is_empty())
            .map(|_| Expr::var("all"));
        if let Some(value) = all.or((!paths.is_empty()).then(|| Expr::tuple(paths))) {
            let lifecycle = Draft {
                origin: None,
                entries: vec![Entry::value("ignore_changes", value)],
            };
            entries.push(Entry::new("lifecycle", Content::Block(lifecycle)));
        }
        Ok(Draft {
            origin: None,
            entries,
        })
    }
}

fn position_in(rules: &Rules, rule: &Rule) -> usize {
    rules
        .all
        .iter()
        .position(|other| std::ptr::eq(*other, rule))
        .unwrap_or_default()
}

/// An expression for a second place. Only spans of the same file can be holes.
pub(super) fn copy(expr: &Expr, is_same_file: bool) -> Expr {
    if is_same_file {
        expr.clone()
    } else {
        expr.detached()
    }
}

/// What is written at a rule's label. An error is the place of a block that it cannot leave.
fn locate<'a>(
    top: Written<'a>,
    rule: &'a Rule,
    extract: &'a Extract,
) -> Result<Option<Part<'a>>, Span> {
    let Some((name, way)) = rule.path.split_last() else {
        return Ok(None);
    };
    let mut parent = top;
    for step in way {
        let entries = Draft::named(parent.body, step);
        let Some(nested) = parent.schema.members.get(step).and_then(Member::nested) else {
            return Ok(None);
        };
        match &entries[..] {
            [] => return Ok(None),
            [
                Entry {
                    content:
                        Content::Block(Draft {
                            origin: Some(body), ..
                        }),
                    ..
                },
            ] => {
                parent = Written {
                    body,
                    schema: &nested.block,
                }
            }
            [first, ..] => {
                let holds = |entry: &Entry| {
                    entry.clone().draft_mut().is_none_or(|inner| {
                        inner
                            .entries
                            .iter()
                            .any(|inner| rule.path.contains(&inner.name))
                    })
                };
                return if entries.iter().any(holds) {
                    Err(first
                        .item
                        .map(|item| name_of(item).span)
                        .unwrap_or_default())
                } else {
                    Ok(None)
                };
            }
        }
    }
    let entries = Draft::named(parent.body, name);
    Ok((!entries.is_empty()).then_some(Part {
        rule,
        extract,
        parent,
        entries,
    }))
}

impl Part<'_> {
    fn span(&self) -> Span {
        self.entries[0]
            .item
            .map(|item| name_of(item).span)
            .unwrap_or_default()
    }

    fn old(&self, scope: Scope) -> Expr {
        self.parent.value(scope, &self.entries[0].name)
    }

    fn fill(&self, writer: &Writer, template: &Expr) -> Result<Expr, String> {
        let ty = type_of(self.parent.schema, &self.entries[0].name);
        let filled = writer
            .bindings(self.parent)
            .fill(template, &self.old(writer.scope), &ty);
        filled.ok_or_else(|| "Its value cannot be converted as it is written.".to_owned())
    }

    /// Whether an instance of the parent has this setting. `None` where the guard is false.
    fn test(&self, writer: &Writer) -> Result<Option<Expr>, String> {
        let scope = writer.scope;
        let present = scope.fold(any_of(
            self.entries.iter().map(|entry| entry.presence(scope)),
        ));
        if present.as_bool() == Some(false) {
            return Ok(Some(present));
        }
        if let Some(when) = &self.rule.when
            && !scope
                .decide(&self.fill(writer, when)?)
                .ok_or("Whether it can move depends on a variable.")?
        {
            return Ok(None);
        }
        let Some(exists) = &self.extract.exists else {
            return Ok(Some(present));
        };
        let exists = self.fill(writer, exists)?;
        // `&&` evaluates both sides in older engines, so what may be null needs a choice.
        let is_total = matches!(
            &exists.kind,
            underpin_hcl::ExprKind::Binary {
                op: BinaryOp::Equal | BinaryOp::NotEqual,
                ..
            }
        );
        let both = match is_total || present.as_bool().is_some() || exists.as_bool().is_some() {
            true => all_of([present, exists]),
            false => Expr::conditional(present, exists, Expr::bool(false)),
        };
        Ok(Some(scope.fold(both)))
    }
}

/// The settings under their new paths.
fn settings<'a>(writer: &mut Writer<'a, '_>, parts: &[Part<'a>]) -> Result<Draft<'a>, String> {
    let attempt = |writer: &mut Writer<'a, '_>| -> Result<Draft<'a>, Refusal> {
        let (mut draft, mut placements) = (Draft::default(), Vec::new());
        for part in parts {
            let level = Level {
                written: part.parent,
                old: &part.rule.path[..part.rule.path.len() - 1],
                new: &[],
            };
            let mut converted = Vec::new();
            for entry in &part.entries {
                if writer
                    .entry(entry.clone(), level, &mut placements, &mut converted)?
                    .is_some()
                {
                    return Err(super::writes::refusal(
                        entry,
                        "Its value cannot be converted as it is written.",
                    ));
                }
            }
        }
        for mut placement in placements {
            // The resource exists only where the one block does, so that block need not be dynamic.
            let takes_one = writer
                .rules
                .new_member(&placement.to)
                .and_then(Member::nested)
                .is_some_and(|nested| nested.at_most_one());
            let is_only = parts.len() == 1 && parts[0].entries.len() == 1;
            if let (Content::Dynamic(dynamic), true) = (
                &placement.entry.content,
                is_only && (takes_one || placement.to.is_empty()),
            ) {
                placement.entry.content = Content::Block(only_element(writer.scope, dynamic));
            }
            match (placement.to.is_empty(), placement.entry.content.clone()) {
                (true, Content::Block(inner))
                    if parts.iter().all(|part| part.entries.len() == 1) =>
                {
                    draft.entries.extend(inner.entries)
                }
                (true, _) => {
                    return Err(super::writes::refusal(
                        &placement.entry,
                        "It is written as several blocks, of which the new resource can stand for one.",
                    ));
                }
                (false, _) => writer.place(&mut draft, &[], placement)?,
            }
        }
        Ok(draft)
    };
    attempt(writer).map_err(|refusal| match refusal.reason.is_empty() {
        true => "A value in it cannot be converted as it is written.".to_owned(),
        false => refusal.reason,
    })
}

/// The contents of a `dynamic` block that has exactly one element.
fn only_element<'a>(scope: Scope, dynamic: &Dynamic<'a>) -> Draft<'a> {
    let iterator = dynamic.iterator.as_str();
    let is_empty = |branch: &Expr| crate::eval::elements(branch).is_some_and(|all| all.is_empty());
    let collection = match &dynamic.for_each.peel().kind {
        underpin_hcl::ExprKind::Conditional {
            then, otherwise, ..
        } if is_empty(otherwise) => then,
        underpin_hcl::ExprKind::Conditional {
            then, otherwise, ..
        } if is_empty(then) => otherwise,
        _ => &dynamic.for_each,
    };
    let only = |part: &str| {
        let all = for_each_of(iterator, collection, &Expr::reference(&[iterator, part]));
        scope.fold(Expr::call("one", vec![all]))
    };
    let (key, value) = lone_splat(scope, collection).map_or_else(
        || (only("key"), only("value")),
        |value| (Expr::number(0), value),
    );
    let mut content = dynamic.content.clone();
    content.map_values(iterator, &|expr| {
        scope.fold(bind(
            expr,
            &[(&[iterator, "key"], &key), (&[iterator, "value"], &value)],
        ))
    });
    content
}

/// The new resource's `count` or `for_each`, its key, and the reference to its parent.
fn repetition<'a, 'e>(
    scope: Scope,
    resource: &Resource,
    test: &Expr,
    elements: Option<&'e Expr>,
) -> Result<(Option<Entry<'a>>, NewKey<'e>, Expr), String> {
    let meta = |name: &str| {
        resource
            .attribute(name)
            .map(|(file, own)| copy(&own.value, file == resource.sites[0].file))
    };
    let parent = Expr::reference(&[&resource.addr.type_name, &resource.addr.name]);
    let is_always = test.as_bool() == Some(true);
    let (index, each_key, each_value) = (
        Expr::reference(&["count", "index"]),
        Expr::reference(&["each", "key"]),
        Expr::reference(&["each", "value"]),
    );
    let or_none = |count: Expr| scope.fold(Expr::conditional(test.clone(), count, Expr::number(0)));
    Ok(match (meta("count"), meta("for_each"), elements) {
        (None, None, Some(set)) if is_always => (
            Some(Entry::value("for_each", set.clone())),
            NewKey::Element(set),
            parent,
        ),
        (None, None, Some(set)) => {
            let set_or_none = Expr::conditional(test.clone(), set.clone(), Expr::tuple(Vec::new()));
            (
                Some(Entry::value("for_each", set_or_none)),
                NewKey::Element(set),
                parent,
            )
        }
        (_, _, Some(_)) => {
            return Err("It would need a key for each instance and for each element.".into());
        }
        (None, None, None) if is_always => (None, NewKey::Same, parent),
        (None, None, None) => (
            Some(Entry::value("count", or_none(Expr::number(1)))),
            NewKey::Zero,
            parent,
        ),
        (Some(count), _, None) if !mentions(test, "count") => (
            Some(Entry::value("count", or_none(count))),
            NewKey::Same,
            parent.index(index),
        ),
        (Some(count), _, None) => {
            let name = fresh_name("index", &[test]);
            let filter = bind(test, &[(&["count", "index"], &Expr::var(&name))]);
            let keys = comprehension(
                ("", &name),
                Expr::call("range", vec![count]),
                (Some(Expr::var(&name)), Expr::var(&name)),
                Some(filter),
            );
            (
                Some(Entry::value("for_each", keys)),
                NewKey::IndexAsText,
                parent.index(each_value),
            )
        }
        (None, Some(each), None) if is_always => (
            Some(Entry::value("for_each", each)),
            NewKey::Same,
            parent.index(each_key),
        ),
        (None, Some(each), None) => {
            let (key, value) = (fresh_name("key", &[test]), fresh_name("value", &[test]));
            let filter = bind(
                test,
                &[
                    (&["each", "key"], &Expr::var(&key)),
                    (&["each", "value"], &Expr::var(&value)),
                ],
            );
            let some = comprehension(
                (&key, &value),
                each,
                (Some(Expr::var(&key)), Expr::var(&value)),
                Some(filter),
            );
            (
                Some(Entry::value("for_each", some)),
                NewKey::Same,
                parent.index(each_key),
            )
        }
    })
}
