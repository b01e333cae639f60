//! Replaces the free references of an expression, minding the names that a `for` shadows.

use underpin_hcl::{Expr, ExprKind, For, Name, Part, Step, StepKind};

/// Given a reference's first name and its steps: its replacement, and how many steps that covers.
type Replace<'r> = dyn FnMut(&str, &[Step]) -> Option<(Expr, usize)> + 'r;

pub(crate) fn substitute(expr: &Expr, replace: &mut Replace) -> Expr {
    let mut copy = expr.clone();
    Substitution {
        replace,
        shadowed: Vec::new(),
    }
    .expr(&mut copy);
    copy
}

/// Replaces names, or paths such as `each.key`, by values.
pub(crate) fn bind(expr: &Expr, values: &[(&[&str], &Expr)]) -> Expr {
    substitute(expr, &mut |root, steps| {
        values.iter().find_map(|(path, value)| {
            let (first, rest) = path.split_first()?;
            let named = steps.iter().map(Step::name).take(rest.len());
            (*first == root && named.eq(rest.iter().map(|name| Some(*name))))
                .then(|| ((*value).clone(), rest.len()))
        })
    })
}

/// An expression with more steps, which keep their meaning among themselves: a splat covers the rest.
pub(crate) fn extend(expr: Expr, more: &[Step]) -> Expr {
    let Some((first, rest)) = more.split_first() else {
        return expr;
    };
    let mut extended = expr.step(first.kind.clone());
    if let ExprKind::Access { steps, .. } = &mut extended.kind {
        steps.extend_from_slice(rest);
    }
    extended
}

/// A range of the user's text as an expression that nothing looks into.
pub(crate) fn verbatim(span: underpin_edit::Span) -> Expr {
    Expr {
        kind: ExprKind::Var("<verbatim>".into()),
        span,
    }
}

pub(crate) fn free_references(expr: &Expr, visit: &mut dyn FnMut(&str, &[Step])) {
    substitute(expr, &mut |root, steps| {
        visit(root, steps);
        None
    });
}

pub(crate) fn mentions(expr: &Expr, name: &str) -> bool {
    let mut found = false;
    free_references(expr, &mut |root, _| found |= root == name);
    found
}

/// A name like `wanted` that none of the expressions uses, bound or free.
pub(crate) fn fresh_name(wanted: &str, near: &[&Expr]) -> Name {
    let mut used = Vec::new();
    for expr in near {
        expr.walk(&mut |node| match &node.kind {
            ExprKind::Var(name) => used.push(name.clone()),
            ExprKind::For(each) => {
                used.extend(each.key_var.clone());
                used.push(each.value_var.clone());
            }
            _ => {}
        });
    }
    let mut name = Name::from(wanted);
    let mut number = 1;
    while used.contains(&name) {
        number += 1;
        name = format!("{wanted}{number}").into();
    }
    name
}

/// `[for key, value in collection : result if filter]`, or an object if there is a `result_key`.
/// The key is declared only if it is used.
pub(crate) fn comprehension(
    (key, value): (&str, &str),
    collection: Expr,
    (result_key, result): (Option<Expr>, Expr),
    filter: Option<Expr>,
) -> Expr {
    let filter = filter.filter(|filter| filter.as_bool() != Some(true));
    let uses_key = [result_key.as_ref(), Some(&result), filter.as_ref()]
        .into_iter()
        .flatten()
        .any(|part| mentions(part, key));
    Expr::new(ExprKind::For(Box::new(For {
        key_var: uses_key.then(|| key.into()),
        value_var: value.into(),
        collection,
        key: result_key,
        value: result,
        group: false,
        filter,
    })))
}

struct Substitution<'s, 'r> {
    replace: &'s mut Replace<'r>,
    shadowed: Vec<Name>,
}

impl Substitution<'_, '_> {
    fn expr(&mut self, expr: &mut Expr) {
        match &mut expr.kind {
            ExprKind::Var(_) => self.reference(expr),
            ExprKind::Access { base, steps } if matches!(base.kind, ExprKind::Var(_)) => {
                for step in steps {
                    if let StepKind::Index(index) = &mut step.kind {
                        self.expr(index);
                    }
                }
                self.reference(expr);
            }
            ExprKind::For(each) => {
                self.expr(&mut each.collection);
                let outer = self.shadow(each.key_var.as_ref(), &each.value_var);
                let parts = each
                    .key
                    .iter_mut()
                    .chain([&mut each.value])
                    .chain(&mut each.filter);
                parts.for_each(|part| self.expr(part));
                self.shadowed.truncate(outer);
            }
            ExprKind::Template(parts) => self.parts(parts),
            _ => expr
                .children_mut()
                .into_iter()
                .for_each(|child| self.expr(child)),
        }
    }

    fn parts(&mut self, parts: &mut [Part]) {
        for part in parts {
            match part {
                Part::Text(_) => {}
                Part::Interpolation(expr) => self.expr(expr),
                Part::If {
                    test,
                    then,
                    otherwise,
                } => {
                    self.expr(test);
                    self.parts(then);
                    self.parts(otherwise);
                }
                Part::For {
                    key,
                    value,
                    collection,
                    body,
                } => {
                    self.expr(collection);
                    let outer = self.shadow(key.as_ref(), value);
                    self.parts(body);
                    self.shadowed.truncate(outer);
                }
            }
        }
    }

    fn shadow(&mut self, key: Option<&Name>, value: &Name) -> usize {
        let outer = self.shadowed.len();
        self.shadowed
            .extend(key.into_iter().chain([value]).cloned());
        outer
    }

    fn reference(&mut self, expr: &mut Expr) {
        let Some((root, steps)) = expr.as_reference() else {
            return;
        };
        if self.shadowed.iter().any(|name| name == root) {
            return;
        }
        let Some((mut value, covered)) = (self.replace)(root, steps) else {
            return;
        };
        let mut rest = &steps[covered..];
        while let Some(picked) = rest
            .first()
            .and_then(|step| super::fold::pick(&value, step))
        {
            (value, rest) = (picked, &rest[1..]);
        }
        let written = expr.span;
        *expr = if written.is_empty() {
            extend(value, rest)
        } else if let Some(next) = rest.first() {
            // The steps that remain keep their place, and so the edits that they get.
            let span = underpin_edit::Span {
                start: written.start,
                end: next.span.start,
            };
            let base = Box::new(Expr {
                kind: ExprKind::Substituted(Box::new(value)),
                span,
            });
            Expr {
                kind: ExprKind::Access {
                    base,
                    steps: rest.to_vec(),
                },
                span: written,
            }
        } else {
            Expr {
                kind: ExprKind::Substituted(Box::new(value)),
                span: written,
            }
        };
    }
}
