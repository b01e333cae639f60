//! The tree. Expressions that a rewrite makes have an empty span, and may hold parsed ones.

use underpin_edit::Span;

pub type Name = smol_str::SmolStr;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub body: Body,
    /// Every comment in source order, without its line ending.
    pub comments: Vec<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub items: Vec<Item>,
    /// What lies between the braces, or the whole file.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Item {
    Attribute(Attribute),
    Block(Block),
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: Ident,
    pub value: Expr,
    /// From the name to the end of the value.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub name: Ident,
    /// Decoded. The span of a quoted label includes its quotes.
    pub labels: Vec<Ident>,
    pub body: Body,
    /// From the name to the closing brace.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Ident {
    pub text: Name,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// A heredoc ends with its closing marker, before the line ending.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Null,
    Bool(bool),
    /// As written. A minus sign is a `Unary`.
    Number(Name),
    /// A quoted string or a heredoc. Plain text is one `Part::Text`, or no part if it is empty.
    Template(Vec<Part>),
    Var(Name),
    /// `base` is never itself an `Access`, unless it is in parentheses.
    Access {
        base: Box<Expr>,
        steps: Vec<Step>,
    },
    /// The name of a provider's function has its `::`. `expand` is a final `...`.
    Call {
        name: Ident,
        args: Vec<Expr>,
        expand: bool,
    },
    Tuple(Vec<Expr>),
    Object(Vec<Field>),
    For(Box<For>),
    Unary {
        op: UnaryOp,
        operand: Box<Expr>,
    },
    Binary {
        op: BinaryOp,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Conditional {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Parens(Box<Expr>),
    /// Never parsed: the text at this node's span gives way to the inner expression.
    Substituted(Box<Expr>),
}

#[derive(Clone, Debug)]
pub enum Part {
    /// The value: escapes decoded, and heredoc indents and `~` strips applied.
    Text(String),
    Interpolation(Expr),
    If {
        test: Expr,
        then: Vec<Part>,
        otherwise: Vec<Part>,
    },
    For {
        key: Option<Name>,
        value: Name,
        collection: Expr,
        body: Vec<Part>,
    },
}

/// A key written as a bare name is a `Template` of that text, with the name's span.
#[derive(Clone, Debug)]
pub struct Field {
    pub key: Expr,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct For {
    pub key_var: Option<Name>,
    pub value_var: Name,
    pub collection: Expr,
    /// Present when the result is an object.
    pub key: Option<Expr>,
    pub value: Expr,
    pub group: bool,
    pub filter: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// With its dot or its brackets.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Attribute(Name),
    Index(Expr),
    /// `.0`
    LegacyIndex(u64),
    /// `[*]`: every later step applies to each element.
    Splat,
    /// `.*`: the dotted steps that follow apply to each element, and the rest to the result.
    LegacySplat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Not,
    Negate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}
