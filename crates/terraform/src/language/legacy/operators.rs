//! Interpolations and their operators, typed as HIL typed them.

use underpin_edit::Span;
use underpin_hcl::legacy::{Expr, ExprKind, Part, PartKind};
use underpin_hcl::{BinaryOp, UnaryOp, escape};

use super::Pass;
use super::shape::{New, Old, Scalar, Shape, Traits};
use super::term::{Binding, Term, toward_zero};

/// Operands up to this long are written twice, where that reads better.
const SHORT: usize = 40;

impl Pass<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Term {
        let span = expr.span;
        let term = match &expr.kind {
            ExprKind::Bool(value) => Term::bool(*value, span),
            ExprKind::Int(number) => Term::int(*number, span),
            ExprKind::Float(number) => Term::float(Old::Float, *number, span),
            ExprKind::Template(parts) => self.template(parts, span),
            ExprKind::Reference(name, key) => self.reference(name, key.as_deref(), span),
            ExprKind::Call(name, arguments) => self.call(name, arguments, span),
            ExprKind::Unary(op, operand) => self.unary(*op, operand),
            ExprKind::Binary(op, operands) => {
                let [left, right] = operands.each_ref().map(|operand| self.expr(operand));
                self.binary(*op, left, right, span)
            }
            ExprKind::Conditional(operands) => {
                let [test, then, otherwise] = operands.each_ref().map(|operand| self.expr(operand));
                self.conditional(test, then, otherwise)
            }
            ExprKind::Parens(inner) => match self.expr(inner) {
                term if term.binding >= Binding::Splat || term.constant.is_some() => term,
                term => Term {
                    code: format!("({})", term.code),
                    binding: Binding::Atom,
                    ..term
                },
            },
        };
        Term { span, ..term }
    }

    /// A string. One that is all one interpolation becomes its expression.
    pub(super) fn template(&mut self, parts: &[Part], span: Span) -> Term {
        match parts {
            [] => Term::text("", span),
            [
                Part {
                    kind: PartKind::Text(text),
                    ..
                },
            ] => Term::text(text, span),
            [
                Part {
                    kind: PartKind::Interpolation(expr),
                    ..
                },
            ] => {
                let term = self.expr(expr);
                self.stored(term)
            }
            _ => {
                let (pieces, term) = self.pieces(parts, escape, span);
                Term {
                    code: format!("\"{}\"", pieces.concat()),
                    ..term
                }
            }
        }
    }

    /// The new text of each part, and what they make together.
    pub(super) fn pieces(
        &mut self,
        parts: &[Part],
        escape: fn(&str, bool) -> String,
        span: Span,
    ) -> (Vec<String>, Term) {
        let was_flat = std::mem::replace(&mut self.at.flat, true);
        let mut traits = Traits::empty();
        let mut pieces = Vec::new();
        for (position, part) in parts.iter().enumerate() {
            let (piece, scalar) = match &part.kind {
                PartKind::Text(text) => (
                    escape(text, position + 1 < parts.len()),
                    Scalar::of_text(text),
                ),
                PartKind::Interpolation(expr) => {
                    let term = self.expr(expr);
                    let term = match term.shape.has_flags() {
                        true => {
                            self.count_use(&term, |uses| uses.as_text += 1);
                            self.number(term, Old::Int)
                        }
                        false => self.text(term),
                    };
                    (format!("${{{}}}", term.code), term.scalar())
                }
            };
            traits |= scalar.traits & (Traits::WIDE | Traits::NEGATIVE);
            if position == 0 {
                traits.set(Traits::OCTAL, piece.starts_with('0'));
                traits.set(
                    Traits::NEGATIVE,
                    piece == "-" || scalar.has(Traits::NEGATIVE),
                );
            }
            pieces.push(piece);
        }
        self.at.flat = was_flat;
        let is_filled = parts
            .iter()
            .any(|part| matches!(part.kind, PartKind::Text(_)));
        (
            pieces,
            Term {
                is_filled,
                ..Term::new(
                    "",
                    Shape::Scalar(Scalar {
                        traits,
                        ..Scalar::STRING
                    }),
                    span,
                )
            },
        )
    }

    fn unary(&mut self, op: UnaryOp, operand: &Expr) -> Term {
        let term = self.expr(operand);
        if op == UnaryOp::Not {
            return negated(&self.bool(term));
        }
        let old = if term.scalar().old == Old::Float {
            Old::Float
        } else {
            Old::Int
        };
        let term = self.number(term, old);
        let scalar = Scalar {
            new: New::NUMBER,
            traits: term.scalar().traits | Traits::NEGATIVE,
            ..term.scalar()
        };
        match term
            .constant
            .as_deref()
            .map(|text| (text.parse::<i64>(), text.parse::<f64>()))
        {
            Some((Ok(number), _)) if old == Old::Int => {
                Term::int(number.saturating_neg(), term.span)
            }
            Some((_, Ok(number))) => Term::float(old, 0.0 - number, term.span),
            // `-x` would make `-0` of 0.
            _ => term.becomes(
                format!("0 - {}", term.within(Binding::Product)),
                Binding::Sum,
                scalar,
            ),
        }
    }

    fn binary(&mut self, op: BinaryOp, left: Term, right: Term, span: Span) -> Term {
        let has_float = [&left, &right]
            .iter()
            .any(|term| term.scalar().old == Old::Float);
        let old = if has_float { Old::Float } else { Old::Int };
        match binding(op) {
            Binding::Or | Binding::And => {
                joined(op, &self.bool(left), &self.bool(right), Scalar::BOOL)
            }
            Binding::Equality => self.equality(op, left, right, span),
            Binding::Order => {
                let (left, right) = (self.number(left, old), self.number(right, old));
                self.check_drift(&left);
                self.check_drift(&right);
                joined(op, &left, &right, Scalar::BOOL)
            }
            _ => {
                let (left, right) = (self.number(left, old), self.number(right, old));
                let scalar = arithmetic(op, &left, &right, old);
                match (op, old) {
                    (BinaryOp::Divide, Old::Int) => {
                        self.whole_quotient(&left, &right, scalar, span)
                    }
                    _ => joined(op, &left, &right, scalar),
                }
            }
        }
    }

    fn whole_quotient(&mut self, left: &Term, right: &Term, scalar: Scalar, span: Span) -> Term {
        let quotient = joined(BinaryOp::Divide, left, right, scalar);
        let whole = |term: &Term| term.constant.as_ref()?.parse::<i64>().ok();
        if whole(left)
            .zip(whole(right))
            .is_some_and(|(left, right)| left.checked_rem(right) == Some(0))
        {
            return quotient;
        }
        self.kept(
            span,
            "In Terraform 0.11, dividing whole numbers dropped the fraction.",
            "Rounds toward zero, as it did.",
        );
        if !scalar.has(Traits::NEGATIVE) {
            return quotient.through("floor", scalar);
        }
        if left.code.len() + right.code.len() > SHORT {
            return quotient.becomes(toward_zero(&quotient.code), Binding::Atom, scalar);
        }
        let multiple = joined(
            BinaryOp::Subtract,
            left,
            &joined(BinaryOp::Modulo, left, right, scalar),
            scalar,
        );
        joined(BinaryOp::Divide, &multiple, right, scalar)
    }

    /// HIL converted the right side to the type of the left.
    fn equality(&mut self, op: BinaryOp, left: Term, right: Term, span: Span) -> Term {
        for (one, other) in [(&left, &right), (&right, &left)] {
            self.count_use(one, |uses| uses.compared_with(other));
        }
        let written = joined(op, &left, &right, Scalar::BOOL).code;
        let result = match left.scalar().old {
            Old::Text => self.text_equality(op, left, right),
            Old::Bool => joined(
                op,
                &left.typed(New::BOOL),
                &self.bool(right).typed(New::BOOL),
                Scalar::BOOL,
            ),
            old => {
                let right = self.number(right, old);
                self.check_drift(&left);
                self.check_drift(&right);
                joined(
                    op,
                    &left.typed(New::NUMBER),
                    &right.typed(New::NUMBER),
                    Scalar::BOOL,
                )
            }
        };
        if result.code != written {
            self.kept(span, "Terraform 0.11 converted both sides to one type, and values of two types are now never equal.", "Compares the same values as before.");
        }
        result
    }

    fn text_equality(&mut self, op: BinaryOp, left: Term, right: Term) -> Term {
        let (left, right) = (self.stored(left), self.stored(right));
        for (one, other, is_left) in [(&left, &right, true), (&right, &left, false)] {
            let (scalar, Some(text)) = (one.scalar(), other.constant.as_deref()) else {
                continue;
            };
            let words = if scalar.has(Traits::FLAG) {
                ["0", "1"]
            } else {
                ["false", "true"]
            };
            if let (New::BOOL, Some(position)) =
                (scalar.new, words.iter().position(|&word| word == text))
            {
                let test = one.becomes(one.code.clone(), one.binding, Scalar::BOOL);
                return if (position == 1) == (op == BinaryOp::Equal) {
                    test
                } else {
                    negated(&test)
                };
            }
            if let (New::NUMBER, Some(number)) = (
                scalar.new,
                text.parse::<i64>()
                    .ok()
                    .filter(|number| number.to_string() == text),
            ) {
                let number = Term::int(number, other.span);
                return if is_left {
                    joined(op, one, &number, Scalar::BOOL)
                } else {
                    joined(op, &number, one, Scalar::BOOL)
                };
            }
        }
        let (one, other) = (left.scalar(), right.scalar());
        if one.new == other.new
            && one.new.bits().is_power_of_two()
            && one.has(Traits::FLAG) == other.has(Traits::FLAG)
        {
            return joined(op, &left, &right, Scalar::BOOL);
        }
        let [left, right] = [left, right].map(|term| self.text(term).typed(New::STRING));
        joined(op, &left, &right, Scalar::BOOL)
    }

    /// The result had the type of the first branch that was not text.
    fn conditional(&mut self, test: Term, then: Term, otherwise: Term) -> Term {
        let test = self.bool(test);
        let old = match then.scalar().old {
            Old::Text => otherwise.scalar().old,
            old => old,
        };
        let branches = [then, otherwise].map(|term| match old {
            Old::Text => term,
            Old::Bool => self.bool(term).typed(New::BOOL),
            // As text, it would keep a spelling such as `1.50`.
            Old::Float => self.number(term, old).typed(New::NUMBER),
            Old::Int => self.number(term, old),
        });
        let (branches, shape) = match old {
            Old::Text => self.agree(branches.into()),
            _ => (
                branches.to_vec(),
                branches[0].shape.join(&branches[1].shape),
            ),
        };
        let is_string = branches
            .iter()
            .any(|term| term.shape.inside().is_none() && term.scalar().new == New::STRING);
        let shape = if is_string {
            Shape::Scalar(shape.scalar().with(old, New::STRING))
        } else {
            shape
        };
        let code = format!(
            "{} ? {} : {}",
            test.within(Binding::Or),
            branches[0].code,
            branches[1].code
        );
        Term {
            binding: Binding::Conditional,
            is_filled: branches.iter().all(|term| term.is_filled),
            ..Term::new(code, shape, test.span)
        }
    }
}

fn binding(op: BinaryOp) -> Binding {
    match op {
        BinaryOp::Or => Binding::Or,
        BinaryOp::And => Binding::And,
        BinaryOp::Equal | BinaryOp::NotEqual => Binding::Equality,
        BinaryOp::Less | BinaryOp::LessOrEqual | BinaryOp::Greater | BinaryOp::GreaterOrEqual => {
            Binding::Order
        }
        BinaryOp::Add | BinaryOp::Subtract => Binding::Sum,
        BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Modulo => Binding::Product,
    }
}

fn joined(op: BinaryOp, left: &Term, right: &Term, scalar: Scalar) -> Term {
    let level = binding(op);
    let right = right.within(if right.binding > level {
        level
    } else {
        Binding::Atom
    });
    left.becomes(
        format!("{} {} {right}", left.within(level), op.symbol()),
        level,
        scalar,
    )
}

fn negated(term: &Term) -> Term {
    term.becomes(
        format!("!{}", term.within(Binding::Unary)),
        Binding::Unary,
        Scalar::BOOL,
    )
}

/// What is known of a sum, product or quotient.
fn arithmetic(op: BinaryOp, left: &Term, right: &Term, old: Old) -> Scalar {
    let (one, other) = (left.scalar(), right.scalar());
    let both = one.traits | other.traits;
    let constant = |term: &Term| term.constant.as_ref()?.parse::<f64>().ok();
    let mut traits = both & (Traits::NEGATIVE | Traits::MINUS_ZERO);
    let size = match op {
        BinaryOp::Add | BinaryOp::Subtract => {
            traits.set(
                Traits::MINUS_ZERO,
                one.has(Traits::MINUS_ZERO) && constant(right).is_none_or(|right| right == 0.0),
            );
            let stays_positive = op == BinaryOp::Add
                || constant(left)
                    .zip(constant(right))
                    .is_some_and(|(left, right)| left >= right);
            traits |= if stays_positive {
                Traits::empty()
            } else {
                Traits::NEGATIVE
            };
            one.size + other.size
        }
        BinaryOp::Modulo => other.size,
        _ => {
            let may_be_zero = |term: &Term| constant(term).is_none_or(|number| number == 0.0);
            let signs_zero =
                one.has(Traits::NEGATIVE) && may_be_zero(right) && op == BinaryOp::Multiply
                    || other.has(Traits::NEGATIVE) && (may_be_zero(left) || op == BinaryOp::Divide);
            traits |= if signs_zero {
                Traits::MINUS_ZERO
            } else {
                Traits::empty()
            };
            if op == BinaryOp::Multiply {
                one.size * other.size
            } else {
                one.size / constant(right).map_or(1.0, f64::abs)
            }
        }
    };
    if old == Old::Float {
        traits |= both & Traits::FRACTION;
        traits.set(
            Traits::DRIFTED,
            both.intersects(Traits::DECIMAL | Traits::ROUNDED | Traits::DRIFTED),
        );
        if op == BinaryOp::Divide {
            // A quotient by 2, 4, 5, 10 or their like ends after a few digits, which both engines print.
            let divides = |power: f64| {
                constant(right).is_some_and(|divisor| (power / divisor).fract() == 0.0)
            };
            traits |= match () {
                _ if divides(64.0) => Traits::FRACTION,
                _ if divides(1000.0) => Traits::FRACTION | Traits::DECIMAL,
                _ => Traits::FRACTION | Traits::ROUNDED,
            };
        }
    }
    Scalar {
        old,
        new: New::NUMBER,
        traits,
        size,
    }
}
