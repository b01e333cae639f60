//! Visits, copies and compares whole expressions.

use std::mem::discriminant;

use underpin_edit::Span;

use crate::{Expr, ExprKind, Field, For, Part, Step, StepKind};

/// Writes the one list of a node's children, for shared and for mutable borrows.
macro_rules! visitors {
    ($of_expr:ident, $of_parts:ident $(, $mutable:tt)?) => {
        fn $of_expr<'a>(expr: &'a $($mutable)? Expr, visit: &mut impl FnMut(&'a $($mutable)? Expr)) {
            match &$($mutable)? expr.kind {
                ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Var(_) => {}
                ExprKind::Template(parts) => $of_parts(parts, visit),
                ExprKind::Access { base, steps } => {
                    visit(base);
                    for step in steps {
                        if let StepKind::Index(key) = &$($mutable)? step.kind {
                            visit(key);
                        }
                    }
                }
                ExprKind::Call { args: items, .. } | ExprKind::Tuple(items) => {
                    for item in items {
                        visit(item);
                    }
                }
                ExprKind::Object(fields) => {
                    for Field { key, value } in fields {
                        visit(key);
                        visit(value);
                    }
                }
                ExprKind::For(each) => {
                    let For { collection, key, value, filter, .. } = &$($mutable)? **each;
                    visit(collection);
                    key.into_iter().chain([value]).chain(filter).for_each(visit);
                }
                ExprKind::Unary { operand: inner, .. }
                | ExprKind::Parens(inner)
                | ExprKind::Substituted(inner) => visit(inner),
                ExprKind::Binary { left, right, .. } => {
                    visit(left);
                    visit(right);
                }
                ExprKind::Conditional { test, then, otherwise } => {
                    visit(test);
                    visit(then);
                    visit(otherwise);
                }
            }
        }

        fn $of_parts<'a>(parts: &'a $($mutable)? [Part], visit: &mut impl FnMut(&'a $($mutable)? Expr)) {
            for part in parts {
                match part {
                    Part::Text(_) => {}
                    Part::Interpolation(inner) => visit(inner),
                    Part::If { test, then, otherwise } => {
                        visit(test);
                        $of_parts(then, visit);
                        $of_parts(otherwise, visit);
                    }
                    Part::For { collection, body, .. } => {
                        visit(collection);
                        $of_parts(body, visit);
                    }
                }
            }
        }
    };
}

visitors!(each_child, each_in_parts);
visitors!(each_child_mut, each_in_parts_mut, mut);

impl Expr {
    /// The expressions directly below this one, in source order.
    pub fn children(&self) -> Vec<&Self> {
        let mut children = Vec::new();
        each_child(self, &mut |child| children.push(child));
        children
    }

    pub fn children_mut(&mut self) -> Vec<&mut Self> {
        let mut children = Vec::new();
        each_child_mut(self, &mut |child| children.push(child));
        children
    }

    /// Visits this expression, and then everything below it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        each_child(self, &mut |child| child.walk(visit));
    }

    /// A copy that belongs to no text. It keeps only the parentheses that end a splat.
    #[must_use]
    pub fn detached(&self) -> Self {
        let mut copy = self.clone();
        copy.detach();
        copy
    }

    fn detach(&mut self) {
        each_child_mut(self, &mut Self::detach);
        self.span = Span::default();
        match &mut self.kind {
            ExprKind::Parens(inner) | ExprKind::Substituted(inner) => *self = inner.take(),
            ExprKind::Call { name, .. } => name.span = Span::default(),
            ExprKind::Access { base, steps } => {
                let mut rest = std::mem::take(steps).into_iter();
                *self = base.take();
                // Only the first step can need parentheses: the rest stay inside its splats.
                if let Some(first) = rest.next() {
                    *self = self.take().step(first.kind);
                }
                if let ExprKind::Access { steps, .. } = &mut self.kind {
                    let span = Span::default();
                    steps.extend(rest.map(|step| Step { span, ..step }));
                }
            }
            _ => {}
        }
    }

    fn take(&mut self) -> Self {
        std::mem::replace(self, Self::null())
    }

    /// Whether two expressions have one structure, apart from spans and what [`Self::peel`] skips.
    pub fn same(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.peel(), other.peel());
        if let (Some((base, steps)), Some((other_base, other_steps))) = (ours.path(), theirs.path())
        {
            return base.same(other_base) && pairwise(&steps, &other_steps, |a, b| same_step(a, b));
        }
        same_node(&ours.kind, &theirs.kind)
            && pairwise(&ours.children(), &theirs.children(), |a, b| a.same(b))
    }

    /// The base and the steps of an access, with `(a.b).c` read as `a.b.c`.
    fn path(&self) -> Option<(&Self, Vec<&Step>)> {
        let ExprKind::Access { base, steps } = &self.peel().kind else {
            return None;
        };
        let (base, mut all) = match base.path() {
            Some((base, first)) if !first.iter().any(|step| step.is_splat()) => (base, first),
            _ => (&**base, Vec::new()),
        };
        all.extend(steps);
        Some((base, all))
    }
}

fn pairwise<T>(ours: &[T], theirs: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| same(a, b))
}

fn same_step(ours: &Step, theirs: &Step) -> bool {
    match (&ours.kind, &theirs.kind) {
        (StepKind::Attribute(a), StepKind::Attribute(b)) => a == b,
        (StepKind::Index(a), StepKind::Index(b)) => a.same(b),
        (StepKind::LegacyIndex(a), StepKind::LegacyIndex(b)) => a == b,
        (a, b) => discriminant(a) == discriminant(b),
    }
}

/// Compares all but the children.
fn same_node(ours: &ExprKind, theirs: &ExprKind) -> bool {
    use ExprKind::{Binary, Bool, Call, Number, Template, Unary, Var};
    match (ours, theirs) {
        (Bool(a), Bool(b)) => a == b,
        (Number(a), Number(b)) | (Var(a), Var(b)) => a == b,
        (Template(a), Template(b)) => same_parts(a, b),
        (
            Call { name, expand, .. },
            Call {
                name: other,
                expand: other_expand,
                ..
            },
        ) => name.text == other.text && expand == other_expand,
        (ExprKind::For(a), ExprKind::For(b)) => {
            (&a.key_var, &a.value_var, a.key.is_some(), a.group)
                == (&b.key_var, &b.value_var, b.key.is_some(), b.group)
        }
        (Unary { op: a, .. }, Unary { op: b, .. }) => a == b,
        (Binary { op: a, .. }, Binary { op: b, .. }) => a == b,
        (a, b) => discriminant(a) == discriminant(b),
    }
}

fn same_parts(ours: &[Part], theirs: &[Part]) -> bool {
    pairwise(ours, theirs, |a, b| match (a, b) {
        (Part::Text(a), Part::Text(b)) => a == b,
        (Part::Interpolation(_), Part::Interpolation(_)) => true,
        (
            Part::If {
                then, otherwise, ..
            },
            Part::If {
                then: other_then,
                otherwise: other_otherwise,
                ..
            },
        ) => same_parts(then, other_then) && same_parts(otherwise, other_otherwise),
        (
            Part::For {
                key, value, body, ..
            },
            Part::For {
                key: other_key,
                value: other_value,
                body: other_body,
                ..
            },
        ) => (key, value) == (other_key, other_value) && same_parts(body, other_body),
        _ => false,
    })
}
