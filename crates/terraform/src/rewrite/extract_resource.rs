//! Writes one extracted resource, or says why its settings must stay where they are.

use underpin_edit::{Code, Outcome, Span};
use underpin_hcl::{Expr, Item, Name};
use underpin_interface::{Kind, Member};
use underpin_rules::{Op, Rule};

use super::draft::{Content, Draft, Entry};
use super::emit::Emitter;
use super::extract_keys::{copy, repetition};
use super::extract_parts::{Part, carrying, nullable_required, settings};
use super::hop::Rules;
use super::ignore::{Ignored, ignore_changes, ignores};
use super::imports::{Adoption, Changes, NewKey};
use super::writes::Writer;
use super::{Found, Instances, Rewriter};
use crate::eval::{Scope, all_of, any_of, bind, substitute};
use crate::project::{ModuleId, Resource, Site};
use crate::validate::validate_body;

pub(super) struct Extraction {
    pub code: Code,
    pub taken: Vec<Span>,
    pub found: Vec<Found>,
    pub changes: Changes,
    pub instances: Instances,
}

/// Why a setting stays.
pub(super) enum Held {
    Whole(String),
    /// A `manual` rule inside it, which points at its own line.
    Inner(Found),
}

impl<T: Into<String>> From<T> for Held {
    fn from(reason: T) -> Self {
        Self::Whole(reason.into())
    }
}

impl<'a> Rewriter<'a> {
    /// `None` where the guards say that the rule is not for this site.
    pub(super) fn extraction(
        &self,
        scope: Scope<'a>,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        parts: &[Part],
    ) -> Result<Option<Extraction>, Held> {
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
        // An `exists` speaks for the whole resource, whatever else joins it.
        let decisive = parts
            .iter()
            .zip(&tests)
            .filter(|(part, _)| part.extract.exists.is_some());
        let decisive: Vec<Expr> = decisive.map(|(_, test)| test.clone()).collect();
        let may_lose_part = !decisive.is_empty() && decisive.len() < parts.len();
        let test = scope.fold(if decisive.is_empty() {
            any_of(tests)
        } else {
            all_of(decisive)
        });
        let test = scope.decide(&test).map_or(test, Expr::bool);
        if may_lose_part && test.as_bool() != Some(true) {
            return Err(format!(
                "Where there is no `{}`, a part of it would have no place.",
                extract.to
            )
            .into());
        }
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
                instances: Instances::Unrelated,
            }));
        }
        self.check_is_free(scope, resource, &extract.to)?;
        let is_ignored_in = |site: &Site| {
            parts
                .iter()
                .any(|part| ignores(&site.block.body, &rules.old, &part.rule.path))
        };
        if resource.sites[1..].iter().any(is_ignored_in) {
            return Err("Another file's `ignore_changes` covers it, so move both by hand.".into());
        }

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
        if let Some(left) = writer
            .found
            .iter()
            .find(|found| found.outcome.needs_person())
        {
            let is_advice =
                |rule: &Rule| rule.id == left.rule && matches!(rule.op, Op::Manual { .. });
            return Err(match carried.iter().any(is_advice) {
                true => Held::Inner(left.clone()),
                false => format!(
                    "{} Where it goes depends on a value that is not written out here.",
                    left.problem
                )
                .into(),
            });
        }
        if let Some(name) = nullable_required(&body, &schema) {
            return Err(format!("`{}` needs `{name}`, which may be null here.", extract.to).into());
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
            )
            .into());
        }
        let instances = match key {
            NewKey::Same if test.as_bool() == Some(true) => Instances::All,
            NewKey::Same | NewKey::IndexAsText => Instances::Some,
            NewKey::Zero => Instances::Optional,
            NewKey::Element(_) => Instances::Unrelated,
        };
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
            instances,
        }))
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
