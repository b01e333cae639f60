//! Simplifies the nodes that a rewrite made, without changing their value.

use std::mem;

use underpin_hcl::{BinaryOp, Expr, ExprKind, Field, For, Name, Part, Step, StepKind, UnaryOp};
use underpin_interface::Type;

use super::{Scope, bind};

impl Scope<'_> {
    pub(crate) fn fold(&self, mut expr: Expr) -> Expr {
        if !expr.span.is_empty() {
            return expr;
        }
        for child in expr.children_mut() {
            *child = self.fold(mem::replace(child, Expr::null()));
        }
        self.simplify(&expr).unwrap_or(expr)
    }

    fn simplify(&self, expr: &Expr) -> Option<Expr> {
        match &expr.kind {
            ExprKind::Parens(inner) => Some((**inner).clone()),
            ExprKind::Access { base, steps } => self.access(base, steps),
            ExprKind::Unary {
                op: UnaryOp::Not,
                operand,
            } => negation(operand),
            ExprKind::Binary { op, left, right } => self.binary(*op, left, right),
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => self.choice(test, then, otherwise),
            ExprKind::Call {
                name,
                args,
                expand: false,
            } => self.call(&name.text, args),
            ExprKind::For(each) => self.unroll(each),
            ExprKind::Template(parts) => self.template(parts),
            _ => None,
        }
    }

    /// `test ? make(then) : make(otherwise)`, if that leaves a literal in each branch.
    pub(super) fn in_branches(&self, choice: &Expr, make: &dyn Fn(&Expr) -> Expr) -> Option<Expr> {
        let ExprKind::Conditional {
            test,
            then,
            otherwise,
        } = &choice.peel().kind
        else {
            return None;
        };
        let (then, otherwise) = (self.fold(make(then)), self.fold(make(otherwise)));
        let is_literal = |expr: &Expr| is_constant(expr) || elements(expr).is_some();
        (is_literal(&then) && is_literal(&otherwise))
            .then(|| self.fold(Expr::conditional((**test).clone(), then, otherwise)))
    }

    fn access(&self, base: &Expr, steps: &[Step]) -> Option<Expr> {
        let (first, rest) = steps.split_first()?;
        let follow = |from: &Expr, steps: &[Step]| {
            let steps = steps.to_vec();
            match steps.is_empty() {
                true => from.clone(),
                false => Expr::new(ExprKind::Access {
                    base: Box::new(from.clone()),
                    steps,
                }),
            }
        };
        if let Some(picked) = pick(base, first) {
            return Some(self.fold(follow(&picked, rest)));
        }
        let is_splat = matches!(first.kind, StepKind::Splat);
        match &base.peel().kind {
            ExprKind::Null if is_splat => Some(Expr::tuple(Vec::new())),
            // An unset block has only unset arguments.
            ExprKind::Null if first.name().is_some() => Some(Expr::null()),
            ExprKind::Tuple(items) if is_splat => Some(self.fold(Expr::tuple(
                items.iter().map(|item| follow(item, rest)).collect(),
            ))),
            ExprKind::Object(_) | ExprKind::Template(_) if is_splat => {
                Some(self.fold(Expr::tuple(vec![follow(base, rest)])))
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                let is_block = |expr: &Expr| expr.is_null() || fields(expr).is_some();
                if base.span.is_empty() && is_block(then) && is_block(otherwise) {
                    let (then, otherwise) = (follow(then, steps), follow(otherwise, steps));
                    return Some(self.fold(Expr::conditional((**test).clone(), then, otherwise)));
                }
                self.in_branches(base, &|branch| follow(branch, steps))
            }
            ExprKind::Call { name, args, .. } if name.text == "one" && base.span.is_empty() => {
                let ExprKind::For(each) = &args.first()?.kind else {
                    return None;
                };
                let each = For {
                    value: follow(&each.value, steps),
                    ..(**each).clone()
                };
                Some(self.fold(Expr::call(
                    "one",
                    vec![Expr::new(ExprKind::For(Box::new(each)))],
                )))
            }
            _ => None,
        }
    }

    fn binary(&self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<Expr> {
        let (known_left, known_right) = (left.as_bool(), right.as_bool());
        let simple = match op {
            BinaryOp::And | BinaryOp::Or => {
                let decisive = op == BinaryOp::Or;
                match (known_left, known_right) {
                    (Some(known), _) => Some(if known == decisive { left } else { right }.clone()),
                    (_, Some(known)) => Some(if known == decisive { right } else { left }.clone()),
                    _ => left.same(right).then(|| left.clone()),
                }
            }
            BinaryOp::Equal => self.equal(left, right).map(Expr::bool),
            BinaryOp::NotEqual => self.equal(left, right).map(|equal| Expr::bool(!equal)),
            _ => left
                .as_i64()
                .zip(right.as_i64())
                .and_then(|(a, b)| arithmetic(op, a, b)),
        };
        simple.or_else(|| {
            let make = |branch: &Expr| Expr::binary(op, branch.clone(), right.clone());
            is_constant(right).then(|| self.in_branches(left, &make))?
        })
    }

    pub(super) fn equal(&self, left: &Expr, right: &Expr) -> Option<bool> {
        if left.is_null() || right.is_null() {
            let other = if left.is_null() { right } else { left };
            return if other.is_null() {
                Some(true)
            } else {
                self.never_null(other).then_some(false)
            };
        }
        if let (Some(left), Some(right)) = (number(left), number(right)) {
            return Some(left == right);
        }
        if is_constant(left) && is_constant(right) {
            return Some(left.same(right));
        }
        // Text with a fixed part is never empty, and neither is JSON, an ARN or an id.
        let has_text = |expr: &Expr| match &expr.peel().kind {
            ExprKind::Template(parts) => parts
                .iter()
                .any(|part| matches!(part, Part::Text(text) if !text.is_empty())),
            ExprKind::Call { name, .. } => name.text == "jsonencode",
            _ => self.is_made_by_provider(expr),
        };
        (right.as_str() == Some("") && has_text(left)).then_some(false)
    }

    fn choice(&self, test: &Expr, then: &Expr, otherwise: &Expr) -> Option<Expr> {
        let spelled = test.as_str().and_then(|text| text.parse().ok());
        if let Some(known) = test.as_bool().or(spelled) {
            return Some(if known { then } else { otherwise }.clone());
        }
        if then.same(otherwise) {
            return Some(then.clone());
        }
        if self.type_of(test) == Type::Bool {
            match (then.as_bool(), otherwise.as_bool()) {
                (Some(true), Some(false)) => return Some(test.clone()),
                (Some(false), Some(true)) => {
                    return Some(self.fold(Expr::unary(UnaryOp::Not, test.clone())));
                }
                _ => {}
            }
        }
        // Inside a branch, the opposite of its test is known to be false.
        if let ExprKind::Conditional {
            test: inner,
            otherwise: rest,
            ..
        } = &then.kind
            && then.span.is_empty()
            && negation(inner).is_some_and(|opposite| opposite.same(test))
        {
            return Some(Expr::conditional(
                test.clone(),
                (**rest).clone(),
                otherwise.clone(),
            ));
        }
        // `x == null ? b : (x ? a : b)` is `x == true ? a : b`.
        let ExprKind::Binary {
            op: BinaryOp::Equal,
            left,
            right,
        } = &test.kind
        else {
            return None;
        };
        let ExprKind::Conditional {
            test: flag,
            then: on,
            otherwise: off,
        } = &otherwise.kind
        else {
            return None;
        };
        if !right.is_null() || !left.same(flag) || !(off.same(then) || on.same(then)) {
            return None;
        }
        let (wanted, result) = if off.same(then) {
            (true, on)
        } else {
            (false, off)
        };
        let flag = self.fold(Expr::call("tobool", vec![(**left).clone()]));
        let test = Expr::binary(BinaryOp::Equal, flag, Expr::bool(wanted));
        Some(Expr::conditional(test, (**result).clone(), then.clone()))
    }

    fn unroll(&self, each: &For) -> Option<Expr> {
        // Two loops in a row are one.
        if let ExprKind::For(inner) = &each.collection.kind
            && each.collection.span.is_empty()
            && inner.key.is_none()
            && each.key_var.is_none()
            && each.key.is_none()
            && each.filter.is_none()
        {
            let value = self.fold(bind(&each.value, &[(&[&each.value_var], &inner.value)]));
            return Some(Expr::new(ExprKind::For(Box::new(For {
                value,
                ..(**inner).clone()
            }))));
        }
        let Some(items) = elements(&each.collection) else {
            return self.in_branches(&each.collection, &|branch| {
                let each = For {
                    collection: branch.clone(),
                    ..each.clone()
                };
                Expr::new(ExprKind::For(Box::new(each)))
            });
        };
        let mut results = Vec::new();
        for (key, value) in &items {
            let key_name = [each.key_var.as_deref().unwrap_or_default()];
            let names = [
                (&key_name[..], key),
                (&[each.value_var.as_str()][..], value),
            ];
            let evaluate = |part: &Expr| self.fold(bind(part, &names));
            if each
                .filter
                .as_ref()
                .map_or(Some(true), |filter| evaluate(filter).as_bool())?
            {
                results.push((each.key.as_ref().map(evaluate), evaluate(&each.value)));
            }
        }
        match each.key {
            None => Some(Expr::tuple(
                results.into_iter().map(|(_, value)| value).collect(),
            )),
            Some(_) if each.group => None,
            Some(_) => {
                let field = |(key, value): (Option<Expr>, Expr)| Some(Field { key: key?, value });
                Some(Expr::new(ExprKind::Object(
                    results.into_iter().filter_map(field).collect(),
                )))
            }
        }
    }

    fn template(&self, parts: &[Part]) -> Option<Expr> {
        let mut merged: Vec<Part> = Vec::new();
        let mut push = |part: Part| match (merged.last_mut(), part) {
            (Some(Part::Text(text)), Part::Text(more)) => text.push_str(&more),
            (_, part) => merged.push(part),
        };
        for part in parts {
            let Part::Interpolation(value) = part else {
                push(part.clone());
                continue;
            };
            if parts.len() == 1 {
                return Some(value.clone());
            }
            match (&value.peel().kind, super::functions::text_of(value)) {
                (_, Some(text)) if text.is_empty() => {}
                (_, Some(text)) => push(Part::Text(text)),
                (ExprKind::Template(inner), _) => inner.iter().cloned().for_each(&mut push),
                _ => push(part.clone()),
            }
        }
        Some(match &merged[..] {
            // A lone interpolation would not be converted to a string.
            [Part::Interpolation(value)] => self.fold(Expr::call("tostring", vec![value.clone()])),
            _ => Expr::new(ExprKind::Template(merged)),
        })
    }
}

fn negation(operand: &Expr) -> Option<Expr> {
    match &operand.peel().kind {
        ExprKind::Bool(value) => Some(Expr::bool(!value)),
        ExprKind::Unary {
            op: UnaryOp::Not,
            operand,
        } => Some((**operand).clone()),
        ExprKind::Binary { op, left, right } => {
            let opposite = match op {
                BinaryOp::Equal => BinaryOp::NotEqual,
                BinaryOp::NotEqual => BinaryOp::Equal,
                _ => return None,
            };
            Some(Expr::binary(opposite, (**left).clone(), (**right).clone()))
        }
        _ => None,
    }
}

fn arithmetic(op: BinaryOp, a: i64, b: i64) -> Option<Expr> {
    match op {
        BinaryOp::Less => Some(Expr::bool(a < b)),
        BinaryOp::LessOrEqual => Some(Expr::bool(a <= b)),
        BinaryOp::Greater => Some(Expr::bool(a > b)),
        BinaryOp::GreaterOrEqual => Some(Expr::bool(a >= b)),
        BinaryOp::Add => a.checked_add(b).map(Expr::number),
        BinaryOp::Subtract => a.checked_sub(b).map(Expr::number),
        BinaryOp::Multiply => a.checked_mul(b).map(Expr::number),
        BinaryOp::Divide if a.checked_rem(b)? == 0 => a.checked_div(b).map(Expr::number),
        BinaryOp::Modulo => a.checked_rem(b).map(Expr::number),
        _ => None,
    }
}

fn number(expr: &Expr) -> Option<f64> {
    match &expr.peel().kind {
        ExprKind::Number(digits) => digits.parse().ok(),
        ExprKind::Unary {
            op: UnaryOp::Negate,
            operand,
        } => number(operand).map(|value| -value),
        _ => None,
    }
}

/// What one step selects from a literal tuple or object.
pub(super) fn pick(from: &Expr, step: &Step) -> Option<Expr> {
    let position = match &step.kind {
        StepKind::Index(index) => index.as_i64().and_then(|index| usize::try_from(index).ok()),
        StepKind::LegacyIndex(index) => usize::try_from(*index).ok(),
        _ => None,
    };
    if let ExprKind::Tuple(items) = &from.peel().kind {
        return items.get(position?).cloned();
    }
    let name = step.name()?;
    fields(from)?
        .into_iter()
        .rfind(|(key, _)| key == name)
        .map(|(_, value)| value.clone())
}

/// The fields of a literal object whose keys are all known.
pub(crate) fn fields(expr: &Expr) -> Option<Vec<(Name, &Expr)>> {
    match &expr.peel().kind {
        ExprKind::Object(fields) => fields
            .iter()
            .map(|field| Some((super::functions::text_of(&field.key)?.into(), &field.value)))
            .collect(),
        _ => None,
    }
}

/// The keys and values of a literal collection, in the order in which `for` visits them.
pub(crate) fn elements(expr: &Expr) -> Option<Vec<(Expr, Expr)>> {
    match &expr.peel().kind {
        ExprKind::Tuple(items) => Some(
            (0..)
                .zip(items)
                .map(|(index, item)| (Expr::number(index), item.clone()))
                .collect(),
        ),
        ExprKind::Object(_) => {
            let sorted: std::collections::BTreeMap<_, _> = fields(expr)?.into_iter().collect();
            Some(
                sorted
                    .into_iter()
                    .map(|(key, value)| (Expr::string(&key), value.clone()))
                    .collect(),
            )
        }
        ExprKind::Call {
            name,
            args,
            expand: false,
        } if name.text == "toset" => {
            let ExprKind::Tuple(items) = &args.first()?.peel().kind else {
                return None;
            };
            let sorted: std::collections::BTreeSet<_> =
                items.iter().map(Expr::as_str).collect::<Option<_>>()?;
            Some(
                sorted
                    .into_iter()
                    .map(|text| (Expr::string(text), Expr::string(text)))
                    .collect(),
            )
        }
        _ => None,
    }
}

pub(crate) fn is_constant(expr: &Expr) -> bool {
    match &expr.peel().kind {
        ExprKind::Null | ExprKind::Bool(_) => true,
        ExprKind::Tuple(_) | ExprKind::Object(_) => {
            expr.peel().children().into_iter().all(is_constant)
        }
        _ => expr.as_str().is_some() || number(expr).is_some(),
    }
}

/// Whether a made node selects what a literal lacks, or computes on null: it would fail a plan.
pub(crate) fn has_fault(expr: &Expr) -> bool {
    if !expr.span.is_empty() {
        return false;
    }
    let faulty = match &expr.kind {
        ExprKind::Access { base, steps } => {
            let fixed = steps.first().is_some_and(|step| match &step.kind {
                StepKind::Index(index) => is_constant(index),
                kind => matches!(kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_)),
            });
            fixed && (is_constant(base) || elements(base).is_some())
        }
        ExprKind::Template(parts) => parts
            .iter()
            .any(|part| matches!(part, Part::Interpolation(value) if value.is_null())),
        ExprKind::Conditional { test, .. } => test.is_null(),
        ExprKind::Unary { operand, .. } => operand.is_null(),
        ExprKind::For(each) => each.collection.is_null(),
        ExprKind::Call { name, .. } if name.text == "try" || name.text == "can" => return false,
        ExprKind::Call { name, args, .. } => {
            matches!(name.text.as_str(), "owner" | "argument" | "shape")
                || (name.text == "length" && args.iter().any(Expr::is_null))
        }
        _ => false,
    };
    faulty || expr.children().into_iter().any(has_fault)
}

pub(crate) fn is_set(value: &Expr) -> Expr {
    Expr::binary(BinaryOp::NotEqual, value.clone(), Expr::null())
}

pub(crate) fn any_of(tests: impl IntoIterator<Item = Expr>) -> Expr {
    tests.into_iter().fold(Expr::bool(false), |all, test| {
        Expr::binary(BinaryOp::Or, all, test)
    })
}

pub(crate) fn all_of(tests: impl IntoIterator<Item = Expr>) -> Expr {
    tests.into_iter().fold(Expr::bool(true), |all, test| {
        Expr::binary(BinaryOp::And, all, test)
    })
}
