//! Makes expressions. Nothing is folded, and what is made has an empty span.

use underpin_edit::Span;

use crate::{BinaryOp, Expr, ExprKind, Field, Ident, Name, Part, Step, StepKind, UnaryOp};

impl Expr {
    pub fn new(kind: ExprKind) -> Self {
        Self {
            kind,
            span: Span::default(),
        }
    }

    pub fn null() -> Self {
        Self::new(ExprKind::Null)
    }

    pub fn bool(value: bool) -> Self {
        Self::new(ExprKind::Bool(value))
    }

    pub fn number(value: i64) -> Self {
        let digits = Self::new(ExprKind::Number(value.unsigned_abs().to_string().into()));
        if value < 0 {
            Self::unary(UnaryOp::Negate, digits)
        } else {
            digits
        }
    }

    pub fn string(text: &str) -> Self {
        let part = (!text.is_empty()).then(|| Part::Text(text.to_owned()));
        Self::new(ExprKind::Template(part.into_iter().collect()))
    }

    pub fn var(name: &str) -> Self {
        Self::new(ExprKind::Var(name.into()))
    }

    pub fn call(name: &str, args: Vec<Self>) -> Self {
        let name = Ident {
            text: name.into(),
            span: Span::default(),
        };
        Self::new(ExprKind::Call {
            name,
            args,
            expand: false,
        })
    }

    pub fn tuple(items: Vec<Self>) -> Self {
        Self::new(ExprKind::Tuple(items))
    }

    pub fn object(fields: Vec<(Name, Self)>) -> Self {
        let field = |(key, value): (Name, Self)| Field {
            key: Self::string(&key),
            value,
        };
        Self::new(ExprKind::Object(fields.into_iter().map(field).collect()))
    }

    pub fn binary(op: BinaryOp, left: Self, right: Self) -> Self {
        Self::new(ExprKind::Binary {
            op,
            left: Box::new(left),
            right: Box::new(right),
        })
    }

    pub fn unary(op: UnaryOp, operand: Self) -> Self {
        let operand = Box::new(operand);
        Self::new(ExprKind::Unary { op, operand })
    }

    pub fn conditional(test: Self, then: Self, otherwise: Self) -> Self {
        Self::new(ExprKind::Conditional {
            test: Box::new(test),
            then: Box::new(then),
            otherwise: Box::new(otherwise),
        })
    }

    /// `a.b.c`
    ///
    /// # Panics
    /// If there is no name.
    pub fn reference(names: &[&str]) -> Self {
        let (root, rest) = names.split_first().expect("a reference has a root");
        rest.iter()
            .fold(Self::var(root), |base, name| base.attr(name))
    }

    /// Applies a step to this expression's value, and so never to the elements of a splat.
    #[must_use]
    pub fn step(self, kind: StepKind) -> Self {
        let step = Step {
            kind,
            span: Span::default(),
        };
        let (base, mut steps) = match self.kind {
            ExprKind::Access { ref steps, .. } if steps.iter().any(Step::is_splat) => {
                let parens = Self::new(ExprKind::Parens(Box::new(self)));
                (Box::new(parens), Vec::new())
            }
            ExprKind::Access { base, steps } => (base, steps),
            _ => (Box::new(self), Vec::new()),
        };
        steps.push(step);
        Self::new(ExprKind::Access { base, steps })
    }

    #[must_use]
    pub fn attr(self, name: &str) -> Self {
        self.step(StepKind::Attribute(name.into()))
    }

    #[must_use]
    pub fn index(self, key: Self) -> Self {
        self.step(StepKind::Index(key))
    }
}
