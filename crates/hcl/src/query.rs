//! Reads the parts of a tree.

use underpin_edit::Span;

use crate::{
    Attribute, BinaryOp, Block, Body, Expr, ExprKind, Ident, Item, Part, Step, StepKind, UnaryOp,
};

impl Body {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes().find(|found| found.name.text == name)
    }

    pub fn attributes(&self) -> impl DoubleEndedIterator<Item = &Attribute> + Clone {
        self.items.iter().filter_map(|item| match item {
            Item::Attribute(attribute) => Some(attribute),
            Item::Block(_) => None,
        })
    }

    pub fn blocks<'a>(
        &'a self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = &'a Block> + use<'a> {
        // Owning the name lets the iterator outlive it.
        let name = crate::Name::new(name);
        self.all_blocks()
            .filter(move |found| found.name.text == name)
    }

    pub fn all_blocks(&self) -> impl DoubleEndedIterator<Item = &Block> + Clone {
        self.items.iter().filter_map(|item| match item {
            Item::Attribute(_) => None,
            Item::Block(block) => Some(block),
        })
    }
}

impl Item {
    pub fn name(&self) -> &Ident {
        match self {
            Self::Attribute(attribute) => &attribute.name,
            Self::Block(block) => &block.name,
        }
    }

    pub fn span(&self) -> Span {
        match self {
            Self::Attribute(attribute) => attribute.span,
            Self::Block(block) => block.span,
        }
    }
}

impl Block {
    pub fn label(&self, position: usize) -> Option<&str> {
        self.labels.get(position).map(|label| label.text.as_str())
    }
}

impl Step {
    /// The name in `.a` or `["a"]`.
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            StepKind::Attribute(name) => Some(name),
            StepKind::Index(key) => key.as_str(),
            _ => None,
        }
    }

    pub fn is_splat(&self) -> bool {
        matches!(self.kind, StepKind::Splat | StepKind::LegacySplat)
    }
}

impl Expr {
    /// Looks through what leaves a value as it is: parentheses, substitutions and `"${x}"`.
    pub fn peel(&self) -> &Self {
        match &self.kind {
            ExprKind::Parens(inner) | ExprKind::Substituted(inner) => inner.peel(),
            ExprKind::Template(parts) => match &parts[..] {
                [Part::Interpolation(inner)] => inner.peel(),
                _ => self,
            },
            _ => self,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.peel().kind {
            ExprKind::Template(parts) => match &parts[..] {
                [] => Some(""),
                [Part::Text(text)] => Some(text),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self.peel().kind {
            ExprKind::Bool(value) => Some(value),
            _ => None,
        }
    }

    /// A whole number written in digits, with its sign.
    pub fn as_i64(&self) -> Option<i64> {
        match &self.peel().kind {
            ExprKind::Number(digits) => digits.parse().ok(),
            ExprKind::Unary {
                op: UnaryOp::Negate,
                operand,
            } => operand.as_i64()?.checked_neg(),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.peel().kind, ExprKind::Null)
    }

    pub fn as_var(&self) -> Option<&str> {
        match &self.peel().kind {
            ExprKind::Var(name) => Some(name),
            _ => None,
        }
    }

    /// The root and the steps of `a` or `a.b[c]`.
    pub fn as_reference(&self) -> Option<(&str, &[Step])> {
        match &self.peel().kind {
            ExprKind::Var(name) => Some((name, &[])),
            ExprKind::Access { base, steps } => Some((base.as_var()?, steps)),
            _ => None,
        }
    }
}

impl UnaryOp {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Not => "!",
            Self::Negate => "-",
        }
    }
}

impl BinaryOp {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Or => "||",
            Self::And => "&&",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Modulo => "%",
        }
    }

    /// From 1 to 6. A higher one binds more tightly, and equal ones group to the left.
    pub(crate) fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Equal | Self::NotEqual => 3,
            Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual => 4,
            Self::Add | Self::Subtract => 5,
            Self::Multiply | Self::Divide | Self::Modulo => 6,
        }
    }
}
