//! The syntax of Terraform 0.11: HCL 1, whose strings hold a language of their own, HIL.
//!
//! HCL 1 has no blocks and no attributes, only keys and values. Every span points into the file,
//! even that of an expression inside a string with escapes.

mod interpolation;
mod outline;
mod parse;
mod text;

use underpin_edit::Span;

use crate::{BinaryOp, Ident, Name, SyntaxError, UnaryOp};
pub use parse::{parse, whole_number};

#[derive(Clone, Debug, Default)]
pub struct File {
    pub items: Vec<Item>,
    /// Every comment in source order, without its line ending.
    pub comments: Vec<Span>,
}

/// `a = 1`, `a { }`, `a = { }` or `a "b" { }`.
#[derive(Clone, Debug)]
pub struct Item {
    /// Decoded. The span of a quoted key includes its quotes.
    pub key: Ident,
    pub labels: Vec<Ident>,
    pub equals: Option<Span>,
    pub value: Value,
    pub comma: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: ValueKind,
    /// A heredoc ends with its closing marker, before the line ending.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ValueKind {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Text),
    List(Vec<Element>),
    Object(Vec<Item>),
}

#[derive(Clone, Debug)]
pub struct Element {
    pub value: Value,
    /// HCL 1 takes any number of them, and none after a list.
    pub commas: Vec<Span>,
}

#[derive(Clone, Debug)]
pub struct Text {
    /// What it means where nothing is interpolated, as in a variable's default.
    pub plain: String,
    /// What it means everywhere else.
    pub parts: Result<Vec<Part>, SyntaxError>,
    pub heredoc: Option<Heredoc>,
}

#[derive(Clone, Debug)]
pub struct Heredoc {
    pub marker: Name,
    /// What `<<-` took from the start of each line.
    pub indent: Name,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub kind: PartKind,
    /// With the `${` and the `}`.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PartKind {
    Text(String),
    Interpolation(Expr),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Bool(bool),
    Int(i64),
    Float(f64),
    Template(Vec<Part>),
    /// One token with all its dots, such as `aws_subnet.a.*.id`, and the index that may follow.
    Reference(String, Option<Box<Expr>>),
    Call(Name, Vec<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<[Expr; 2]>),
    Conditional(Box<[Expr; 3]>),
    Parens(Box<Expr>),
}

/// The quoted string at a span, such as that of a key.
pub fn string_at(source: &str, span: Span) -> Option<Text> {
    let is_quoted = span.text(source).starts_with('"');
    let read = is_quoted.then(|| text::quoted(source, span.start as usize));
    Some(read?.ok()?.0)
}

impl Item {
    /// From the key to the end of the value.
    pub fn span(&self) -> Span {
        self.key.span.to(self.value.span)
    }

    pub fn label(&self, position: usize) -> Option<&str> {
        Some(&self.labels.get(position)?.text)
    }

    /// The last item of that name in this one's object.
    pub fn get(&self, name: &str) -> Option<&Self> {
        self.value
            .items()
            .iter()
            .rfind(|item| item.key.text == name)
    }
}

impl Value {
    /// Empty for anything but an object.
    pub fn items(&self) -> &[Item] {
        match &self.kind {
            ValueKind::Object(items) => items,
            _ => &[],
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.kind, ValueKind::Object(_))
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.kind {
            ValueKind::Text(text) => Some(&text.plain),
            _ => None,
        }
    }

    fn interpolation_error(&self) -> Option<&SyntaxError> {
        match &self.kind {
            ValueKind::Text(text) => text.parts.as_ref().err(),
            ValueKind::List(all) => all.iter().find_map(|it| it.value.interpolation_error()),
            ValueKind::Object(all) => all
                .iter()
                .filter(|it| it.key.text != "description")
                .find_map(|it| it.value.interpolation_error()),
            _ => None,
        }
    }
}

impl File {
    /// The first string that Terraform 0.11 would interpolate, and refuse, in a `.tf` file.
    pub fn interpolation_error(&self) -> Option<&SyntaxError> {
        let interpolated = self
            .items
            .iter()
            .filter(|item| !matches!(&*item.key.text, "variable" | "terraform"));
        interpolated
            .into_iter()
            .find_map(|item| item.value.interpolation_error())
    }
}
