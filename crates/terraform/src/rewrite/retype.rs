//! Gives a block another type, and tells the state.

use underpin_edit::{Code, Edit, Outcome};
use underpin_hcl::{Expr, quote};
use underpin_interface::{Kind, Type};
use underpin_rules::{Op, Retype, Rule};

use super::Rewriter;
use super::draft::Entry;
use super::hop::{Rules, fixed, notable};
use super::imports::{Adoption, Changes, NewKey};
use super::site::Extras;
use super::template::Written;
use crate::project::{ModuleId, Resource, ResourceAddr};

impl<'a> Rewriter<'a> {
    /// The rules that carry a type's paths to the one that it becomes.
    pub(super) fn retyping(&self, rules: &Rules<'a>, retype: &'a Retype) -> Option<Rules<'a>> {
        let schema = match &retype.provider {
            Some(source) => self
                .hop
                .others
                .iter()
                .find(|schema| schema.source() == source)?,
            None => &self.hop.new,
        };
        Some(rules.leading_to(
            retype.rules.iter().collect(),
            schema.get(rules.kind, &retype.to)?,
        ))
    }

    pub(super) fn retype(
        &mut self,
        module: ModuleId,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        rule: &'a Rule,
    ) -> bool {
        let Op::Retype(retype) = &rule.op else {
            return false;
        };
        let site = resource.sites[0];
        let at = (site.file, site.block.labels[0].span);
        let problem = format!(
            "`{}` gives way to `{}`.",
            resource.addr.type_name, retype.to
        );
        let reason = match self.try_retype(module, resource, rules, rule, retype) {
            Ok(None) => return false,
            Ok(Some(outcome)) => {
                self.out
                    .found
                    .push(self.hop.found(rule, at, problem, outcome));
                return true;
            }
            Err(reason) => reason,
        };
        self.give_up(rule, at, problem, &reason, rules.new.is_none());
        false
    }

    fn try_retype(
        &mut self,
        module: ModuleId,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        rule: &Rule,
        retype: &'a Retype,
    ) -> Result<Option<Outcome>, String> {
        let scope = self.facts.scope(module);
        let inner = self
            .retyping(rules, retype)
            .ok_or("The target version has no such type yet.")?;
        let new = ResourceAddr {
            type_name: retype.to.clone(),
            ..resource.addr.clone()
        };
        let siblings: Vec<_> = (0..resource.sites.len())
            .map(|position| self.siblings(resource, position))
            .collect();
        let mut planned = Vec::new();
        for (&site, siblings) in resource.sites.iter().zip(&siblings) {
            let mut writer = self.writer(module, site, &inner, siblings);
            let bindings = writer.bindings(Written {
                body: &site.block.body,
                schema: &rules.old,
            });
            let guard = bindings.guard(rule.when.as_ref(), &Expr::null(), &Type::Dynamic);
            if !writer.is_override
                && !scope
                    .decide(&guard)
                    .ok_or("Which type it becomes depends on a variable.")?
            {
                return Ok(None);
            }
            let mut extras = Extras::default();
            for (name, template) in retype.set.iter().filter(|_| !writer.is_override) {
                let value = bindings
                    .fill(template, &Expr::null(), &Type::Dynamic)
                    .ok_or("Its new arguments cannot be worked out.")?;
                extras
                    .added
                    .extend((!value.is_null()).then(|| Entry::value(name, value)));
            }
            let mut draft = writer.draft();
            let mut added = super::draft::Draft {
                origin: None,
                entries: std::mem::take(&mut extras.added),
            };
            let was_override = std::mem::replace(&mut writer.is_override, true);
            writer.conform(&mut added, &[], writer.header);
            writer.is_override = was_override;
            draft.entries.extend(added.entries);
            if let Some(left) = writer
                .found
                .iter()
                .find(|found| matches!(found.outcome, Outcome::Manual { invalid: true, .. }))
            {
                let Outcome::Manual { next, .. } = &left.outcome else {
                    continue;
                };
                return Err(format!("{} {next}", left.problem));
            }
            let is_foreign = |entry: &&Entry| {
                !crate::project::meta_arguments(resource.addr.kind).contains(&&*entry.name)
                    && inner
                        .new_member(std::slice::from_ref(&entry.name))
                        .is_none()
            };
            if let Some(entry) = draft.entries.iter().find(is_foreign) {
                return Err(format!("`{}` has no `{}`.", retype.to, entry.name));
            }
            extras
                .edits
                .push(Edit::replace(site.block.labels[0].span, quote(&retype.to)));
            if retype.moved && planned.is_empty() {
                extras.after = Code::from(format!(
                    "\nmoved {{\nfrom = {}\nto = {new}\n}}\n",
                    resource.addr
                ));
            }
            planned.push((writer, draft, site, extras));
        }
        if scope.module().resources.contains_key(&new)
            || self.added.contains(&(module, new.to_string()))
        {
            return Err(format!(
                "The name `{new}` is taken. Give this block another name, and run the upgrade again."
            ));
        }
        if retype.provider.is_some() && resource.attribute("provider").is_some() {
            return Err("Its `provider` argument names the old provider.".into());
        }
        let changes = match &retype.import {
            Some(id) if resource.addr.kind == Kind::Resource && !retype.moved => {
                self.check_no_import(resource)?;
                if rule.deprecated && self.mentions.is_trigger(module, &resource.addr) {
                    return Err("The first apply after an import may update it, and `replace_triggered_by` would then replace another resource.".into());
                }
                let test = Expr::bool(true);
                self.adopt(
                    scope,
                    rules,
                    &Adoption {
                        parent: resource,
                        to: &retype.to,
                        id,
                        test: &test,
                        key: NewKey::Same,
                        replaces: true,
                    },
                )?
            }
            _ => Changes::new(),
        };
        let outcome = match changes.is_empty() {
            true => fixed(format!("Writes `{new}`.")),
            false => notable(format!(
                "Writes `{new}`, imports it, and forgets the old address without destroying it."
            )),
        };
        self.record(changes);
        self.added.insert((module, new.to_string()));
        for (writer, draft, site, extras) in planned {
            self.commit(writer, draft, site, extras);
        }
        Ok(Some(outcome))
    }

    /// An `import` or a `moved` of the user's to the old address must be applied before it goes.
    fn check_no_import(&self, resource: &Resource) -> Result<(), String> {
        match self.mentions.is_imported(&resource.addr) {
            true => Err("An `import` block names it. Apply and delete that block, and run the upgrade again.".into()),
            false => Ok(()),
        }
    }

    /// Renames the references to what was retyped.
    pub(super) fn references(&mut self) {
        for reference in &self.flow.references {
            let fate = self
                .fates
                .get(&(reference.module, &reference.resource.addr));
            let Some(Op::Retype(retype)) = fate.and_then(|fate| fate.retyped).map(|rule| &rule.op)
            else {
                continue;
            };
            let underpin_hcl::ExprKind::Access { base, steps } = &reference.expr.kind else {
                continue;
            };
            let edit = match reference.covered {
                1 => Edit::replace(base.span, retype.to.as_str()),
                _ => Edit::replace(steps[0].span, format!(".{}", retype.to)),
            };
            self.out.edit_expressions(reference.file, [edit]);
        }
    }
}
