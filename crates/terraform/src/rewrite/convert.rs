//! Changes a value in place, wherever in its expression that value comes from.

use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::Type;
use underpin_rules::{Op, Rule};

use super::template::{Bindings, Written};
use super::writes::Writer;
use crate::eval::{Scope, bind, extend, is_constant, resource_named, substitute};

/// One `convert` rule at one site.
struct Conversion<'c> {
    rule: &'c Rule,
    template: &'c Expr,
    bindings: Bindings<'c>,
    ty: &'c Type,
}

impl Conversion<'_> {
    fn guard(&self, value: &Expr) -> Expr {
        self.bindings.guard(self.rule.when.as_ref(), value, self.ty)
    }

    fn applies(&self, value: &Expr) -> Option<bool> {
        self.bindings.scope.decide(&self.guard(value))
    }

    /// A template of the form `GUARD ? new : old` is right for any value, known or not.
    fn tests_for_itself(&self) -> bool {
        matches!(&self.template.kind, ExprKind::Conditional { test, otherwise, .. }
            if otherwise.as_var() == Some("old") && self.rule.when.as_ref().is_some_and(|when| when.same(test)))
    }
}

impl Writer<'_, '_> {
    /// What a `convert` makes of a value. `None` where its guard is undecided and nothing changes.
    pub(super) fn converted(
        &self,
        rule: &Rule,
        template: &Expr,
        old: &Expr,
        parent: Written,
        ty: &Type,
    ) -> Option<Expr> {
        self.convert_each(
            &Conversion {
                rule,
                template,
                bindings: self.bindings(parent),
                ty,
            },
            old,
            false,
        )
    }

    /// Under a function, only the literals that it may fall back on are converted.
    fn convert_each(&self, conversion: &Conversion, old: &Expr, is_fallback: bool) -> Option<Expr> {
        let is_choice = matches!(old.peel().kind, ExprKind::Conditional { .. });
        if let ExprKind::Conditional {
            test, otherwise, ..
        } = &old.peel().kind
            && conversion.tests_for_itself()
            && test.same(&conversion.guard(otherwise))
        {
            return Some(old.clone());
        }
        if !is_choice
            && (!is_fallback || is_constant(old))
            && let Some(new) = self.convert_one(conversion, old)
        {
            return Some(new);
        }
        let mut new = old.peel().clone();
        let is_fallback = is_fallback || !is_choice;
        let (mut has_changed, mut is_decided) = (false, is_choice);
        for part in outcomes(&mut new) {
            match self.convert_each(conversion, part, is_fallback) {
                Some(converted) if !converted.same(part) => {
                    *part = Expr {
                        span: part.span,
                        kind: ExprKind::Substituted(Box::new(converted)),
                    };
                    has_changed = true;
                }
                Some(_) => {}
                None => is_decided = false,
            }
        }
        (has_changed || is_decided).then_some(new)
    }

    fn convert_one(&self, conversion: &Conversion, old: &Expr) -> Option<Expr> {
        let Conversion {
            template,
            bindings,
            ty,
            ..
        } = *conversion;
        let is_converted = matches!((&template.kind, &old.peel().kind),
(ExprKind::Call { name: wanted, .. }, ExprKind::Call { name, .. }) if wanted.text == name.text);
        if old.is_null() || is_converted {
            return Some(old.clone());
        }
        let typed = self.scope.converted(old, ty).unwrap_or_else(|| old.clone());
        let read = self.as_read(self.scope, &typed);
        match conversion
            .applies(&read)
            .or_else(|| conversion.applies(&typed))
        {
            Some(true) => {}
            Some(false) => return Some(old.clone()),
            None if conversion.tests_for_itself()
                && self.scope.could_hold(&conversion.guard(&typed)) =>
            {
                return bindings.fill(template, &typed, ty);
            }
            None => return None,
        }
        // Where it would only undo what a `meaning` rule does to a read, the text stays as it is.
        if bindings
            .fill(template, &read, ty)
            .is_some_and(|undone| undone.same(old))
        {
            self.frozen.borrow_mut().push(old.span);
            return Some(old.clone());
        }
        let is_settled = is_constant(&typed)
            || conversion.applies(&bindings.fill(template, &typed, ty)?) != Some(true);
        bindings
            .convert(template, &typed, ty, &Expr::null())
            .filter(|_| is_settled)
    }

    /// A value with its reads as `meaning` rules will leave them, which a `convert` may have to undo.
    /// A variable stands for a caller's argument that such a rule changes.
    fn as_read(&self, scope: Scope, value: &Expr) -> Expr {
        let follow = |scope: Scope, value: &Expr| {
            let is_text = matches!(
                value.peel().kind,
                ExprKind::Template(_) | ExprKind::Access { .. }
            );
            let read = scope.deeper(|| is_text.then(|| self.as_read(scope, value)))??;
            (!read.same(value)).then_some(read)
        };
        scope.fold(substitute(&value.detached(), &mut |first, steps| {
            let (last, instance) = steps.split_last()?;
            let name = Name::from(last.name()?);
            let read = match (first, instance) {
                ("local", []) => follow(scope, &scope.module().locals.get(&name)?.1.value)?,
                ("var", []) => scope.module().callers.iter().find_map(|(caller, call)| {
                    let caller = scope.within(*caller);
                    follow(
                        caller,
                        &caller.module().calls[call].attribute(&name)?.1.value,
                    )
                })?,
                _ => {
                    let (addr, _) = resource_named(first, steps)?;
                    let (rules, path) = (self.hop.rules(addr.kind, &addr.type_name), [name]);
                    let back = rules.on(&path).find_map(|rule| match &rule.op {
                        Op::Meaning { back } => back.as_ref(),
                        _ => None,
                    })?;
                    let instance = extend(Expr::var(first), instance);
                    let new = instance.clone().attr(&path[0]);
                    bind(back, &[(&["self"], &instance), (&["new"], &new)])
                }
            };
            Some((read, steps.len()))
        }))
    }
}

/// The parts of an expression of which its value is one.
fn outcomes(expr: &mut Expr) -> Vec<&mut Expr> {
    match &mut expr.kind {
        ExprKind::Conditional {
            then, otherwise, ..
        } => vec![then, otherwise],
        ExprKind::Call {
            name,
            args,
            expand: false,
        } => match name.text.as_str() {
            "try" => args.iter_mut().collect(),
            "lookup" => args.iter_mut().skip(2).collect(),
            "element" => args.iter_mut().take(1).flat_map(elements_of).collect(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn elements_of(list: &mut Expr) -> Vec<&mut Expr> {
    match &mut list.kind {
        ExprKind::Tuple(items) => items.iter_mut().collect(),
        ExprKind::Call {
            name,
            args,
            expand: false,
        } if name.text == "concat" => args.iter_mut().flat_map(elements_of).collect(),
        _ => Vec::new(),
    }
}
