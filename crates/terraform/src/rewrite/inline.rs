//! Replaces a data source that only computes a value by a local value.

use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Expr, ExprKind, Name, StepKind};
use underpin_interface::Type;
use underpin_rules::{Op, Rule};

use super::Rewriter;
use super::emit::Emitter;
use super::hop::{Rules, fixed};
use super::template::{Bindings, Written, reads_own};
use crate::eval::{bind, comprehension, fresh_name};
use crate::flow::Reference;
use crate::project::{FileId, ModuleId, Resource};

type Reads = Vec<(FileId, Edit)>;

impl<'a> Rewriter<'a> {
    pub(super) fn inline(
        &mut self,
        module: ModuleId,
        resource: &'a Resource<'a>,
        rules: &Rules<'a>,
        rule: &Rule,
    ) -> bool {
        let site = resource.sites[0];
        let at = (site.file, site.block.labels[0].span);
        let local = Name::from(format!("{}_{}", resource.addr.name, rule.path.join("_")));
        match self.inlined(module, resource, rules, rule, &local) {
            Ok((value, reads)) => {
                let emitter = Emitter::new(self.facts.project.sources.file(site.file));
                let code = Code::from(format!("locals {{\n{local} = "))
                    .then(value.code(emitter.text))
                    .then("\n}");
                let mut edits = vec![Edit::replace(site.block.span, code)];
                emitter.keep_comments(&mut edits);
                self.out.edit_blocks(site.file, edits);
                reads
                    .into_iter()
                    .for_each(|(file, edit)| self.out.edit_expressions(file, [edit]));
                self.out.found.push(self.hop.found(
                    rule,
                    at,
                    String::new(),
                    fixed(format!("Writes `local.{local}`.")),
                ));
                self.added.insert((module, format!("local.{local}")));
                true
            }
            Err(reason) => {
                self.give_up(rule, at, String::new(), reason, rules.new.is_none());
                false
            }
        }
    }

    fn inlined(
        &self,
        module: ModuleId,
        resource: &Resource,
        rules: &Rules,
        rule: &Rule,
        local: &Name,
    ) -> Result<(Expr, Reads), &'static str> {
        let (Op::Inline { value }, [site]) = (&rule.op, &resource.sites[..]) else {
            return Err("Another file has a part of it.");
        };
        let scope = self.facts.scope(module);
        let body = &site.block.body;
        if body.attribute("depends_on").is_some() || body.all_blocks().next().is_some() {
            return Err("A local value can have no `depends_on` and no `lifecycle`.");
        }
        if scope.module().locals.contains_key(local)
            || self.added.contains(&(module, format!("local.{local}")))
        {
            return Err("A local value has the name that it would get.");
        }
        let written = Written {
            body,
            schema: &rules.old,
        };
        let one = Bindings {
            scope,
            parent: written,
            top: written,
            is_required: false,
        }
        .fill(value, &Expr::null(), &Type::Dynamic)
        .ok_or("")?;
        let mut unused = body.attributes().filter(|attribute| {
            !matches!(&*attribute.name.text, "count" | "for_each" | "provider")
        });
        if unused.any(|attribute| !reads_own(value, &attribute.name.text)) {
            return Err("It sets an argument that the local value would lose.");
        }
        let all = match (body.attribute("count"), body.attribute("for_each")) {
            (Some(count), _) => {
                let index = fresh_name("index", &[&one]);
                let one = bind(&one, &[(&["count", "index"], &Expr::var(&index))]);
                comprehension(
                    ("", &index),
                    Expr::call("range", vec![count.value.clone()]),
                    (None, one),
                    None,
                )
            }
            (_, Some(each)) => {
                let (key, value) = (fresh_name("key", &[&one]), fresh_name("value", &[&one]));
                let one = bind(
                    &one,
                    &[
                        (&["each", "key"], &Expr::var(&key)),
                        (&["each", "value"], &Expr::var(&value)),
                    ],
                );
                comprehension(
                    (&key, &value),
                    each.value.clone(),
                    (Some(Expr::var(&key)), one),
                    None,
                )
            }
            _ => one,
        };
        let references = self
            .flow
            .references
            .iter()
            .filter(|reference| std::ptr::eq(reference.resource, resource));
        let reads = references
            .map(|reference| Some((reference.file, read(reference, &rule.path[0], local)?)));
        Ok((
            all,
            reads
                .collect::<Option<_>>()
                .ok_or("Something other than this attribute is read from it.")?,
        ))
    }
}

fn read(reference: &Reference, attribute: &str, local: &str) -> Option<Edit> {
    let ExprKind::Access { steps, .. } = &reference.expr.kind else {
        return None;
    };
    let is_counted = reference.resource.attribute("count").is_some();
    let is_repeated = is_counted || reference.resource.attribute("for_each").is_some();
    let mut code = Code::from(format!("local.{local}"));
    let last = match (&steps[reference.covered..], is_repeated) {
        ([splat, last, rest @ ..], _) if splat.is_splat() => {
            // After `[*]`, an index would go into each string, and not into the list.
            let takes_list = rest.is_empty() || matches!(splat.kind, StepKind::LegacySplat);
            (takes_list && (is_counted || !is_repeated)).then_some(())?;
            if !is_repeated {
                code = Code::from("[").then(code).then("]");
            }
            last
        }
        ([key, last, ..], true) => {
            code.push(key.span);
            last
        }
        ([last, ..], false) => last,
        _ => return None,
    };
    (last.name() == Some(attribute)).then(|| {
        Edit::replace(
            Span {
                start: reference.expr.span.start,
                end: last.span.end,
            },
            code,
        )
    })
}
