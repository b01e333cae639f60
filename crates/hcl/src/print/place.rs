//! What the place of an expression asks of it.

use underpin_edit::Span;

use crate::{Expr, ExprKind, Step, StepKind};

const CONDITIONAL: u8 = 0;
const UNARY: u8 = 7;
const TERM: u8 = 8;

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The lowest precedence that needs no parentheses.
    precedence: u8,
    /// A line break does not end the expression.
    pub in_brackets: bool,
    pub is_key: bool,
    /// A line break follows, as one must after a heredoc.
    pub ends_line: bool,
    /// Objects and tuples stay on one line.
    pub flat: bool,
}

impl Place {
    /// The value of an argument.
    pub const VALUE: Self = Self {
        precedence: CONDITIONAL,
        in_brackets: false,
        is_key: false,
        ends_line: true,
        flat: false,
    };

    pub fn bracketed(self) -> Self {
        Self {
            in_brackets: true,
            ends_line: false,
            flat: self.flat,
            ..Self::VALUE
        }
    }

    /// The place of one of [`Expr::children`], where the parent has this place.
    pub fn child(self, parent: &ExprKind, position: usize) -> Self {
        let operand = |precedence, is_last: bool| Self {
            precedence,
            is_key: false,
            ends_line: self.ends_line && is_last,
            ..self
        };
        match parent {
            ExprKind::Access { .. } if position == 0 => operand(TERM, false),
            ExprKind::Unary { .. } => operand(UNARY, true),
            ExprKind::Binary { op, .. } => operand(op.precedence() + position as u8, position == 1),
            ExprKind::Conditional { .. } if position == 0 => operand(CONDITIONAL + 1, false),
            ExprKind::Conditional { .. } => operand(CONDITIONAL, position == 2),
            ExprKind::Object(_) => Self {
                in_brackets: false,
                is_key: position.is_multiple_of(2),
                ..self.bracketed()
            },
            ExprKind::Template(_) => Self {
                flat: true,
                ..self.bracketed()
            },
            _ => self.bracketed(),
        }
    }

    /// Whether the expression would be read as something else here.
    pub fn misreads(self, expr: &ExprKind) -> bool {
        match expr {
            ExprKind::Template(_) | ExprKind::Parens(_) => false,
            // A step after these would go on with the splat, or with the digits.
            ExprKind::Number(_) => self.precedence == TERM,
            _ if self.is_key => true,
            ExprKind::Access { steps, .. } => {
                let last = steps.last().map(|step| &step.kind);
                let is_open = steps.iter().any(Step::is_splat)
                    || matches!(last, Some(StepKind::LegacyIndex(_)));
                is_open && self.precedence == TERM
            }
            ExprKind::Conditional { .. } => self.precedence > CONDITIONAL,
            ExprKind::Binary { op, .. } => self.precedence > op.precedence(),
            ExprKind::Unary { .. } => self.precedence > UNARY,
            // At the start of a tuple it would begin a `for` expression.
            ExprKind::Var(name) => name == "for",
            _ => false,
        }
    }
}

/// Whether parsed text has a line break outside all of its own brackets.
pub(super) fn breaks_line(expr: &Expr, source: &str) -> bool {
    let breaks = |start, end| start < end && Span { start, end }.text(source).contains('\n');
    let (operands, steps) = match &expr.kind {
        ExprKind::Unary { .. } | ExprKind::Binary { .. } | ExprKind::Conditional { .. } => {
            (expr.children(), &[][..])
        }
        ExprKind::Access { base, steps } => (vec![&**base], &steps[..]),
        ExprKind::Call { name, .. } => {
            let opening = expr.span.text(source).split('(').next();
            return !name.span.is_empty() && opening.is_some_and(|text| text.contains('\n'));
        }
        _ => return false,
    };
    let indexes = steps
        .iter()
        .filter(|step| matches!(step.kind, StepKind::Index(_)));
    let mut done = expr.span.start;
    for span in (operands.iter().map(|operand| operand.span)).chain(indexes.map(|step| step.span)) {
        if breaks(done, span.start) {
            return true;
        }
        done = done.max(span.end);
    }
    breaks(done, expr.span.end) || operands.iter().any(|operand| breaks_line(operand, source))
}

/// Whether the last token of parsed text closes a heredoc.
pub(super) fn ends_in_heredoc(expr: &Expr, source: &str) -> bool {
    match &expr.kind {
        ExprKind::Template(_) => expr.span.text(source).starts_with("<<"),
        ExprKind::Unary { operand: last, .. }
        | ExprKind::Binary { right: last, .. }
        | ExprKind::Conditional {
            otherwise: last, ..
        } => ends_in_heredoc(last, source),
        _ => false,
    }
}
