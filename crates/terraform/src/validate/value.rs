//! Values that the engine cannot convert to the type of their argument.

use underpin_hcl::{Expr, ExprKind, Field, UnaryOp};
use underpin_interface::{Block, Form, Nested, Nesting, Syntax, Type};

use super::known::Scope;

/// The part of a value that does not fit.
pub(super) struct Misfit<'e> {
    pub expr: &'e Expr,
    /// Completes "The value of `x` ...".
    pub cause: String,
}

/// The kinds of value between which no conversion exists, apart from those to and from strings.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    String,
    Number,
    Bool,
    Sequence,
    Mapping,
}

impl Shape {
    fn of(ty: &Type) -> Option<Self> {
        Some(match ty {
            Type::Dynamic => return None,
            Type::String => Self::String,
            Type::Number => Self::Number,
            Type::Bool => Self::Bool,
            Type::List(_) | Type::Set(_) | Type::Tuple(_) => Self::Sequence,
            Type::Map(_) | Type::Object(_) => Self::Mapping,
        })
    }

    fn noun(self) -> &'static str {
        match self {
            Self::String => "a string",
            Self::Number => "a number",
            Self::Bool => "a bool",
            Self::Sequence => "a list",
            Self::Mapping => "a map or an object",
        }
    }
}

impl Scope<'_> {
    pub(super) fn misfit<'e>(&self, expr: &'e Expr, form: &Form) -> Option<Misfit<'e>> {
        match form {
            Form::Value(ty) => self.type_misfit(expr, ty),
            Form::Nested(nested) => {
                let object = |expr: &'e Expr| self.object_misfit(expr, nested);
                match nested.nesting {
                    Nesting::Single => object(expr),
                    Nesting::List | Nesting::Set => self
                        .shape_misfit(expr, Shape::Sequence)
                        .or_else(|| elements(expr).iter().find_map(object)),
                    Nesting::Map => self
                        .shape_misfit(expr, Shape::Mapping)
                        .or_else(|| fields(expr).iter().find_map(|it| object(&it.value))),
                }
            }
        }
    }

    fn type_misfit<'e>(&self, expr: &'e Expr, ty: &Type) -> Option<Misfit<'e>> {
        self.shape_misfit(expr, Shape::of(ty)?)
            .or_else(|| match ty {
                Type::List(element) | Type::Set(element) => {
                    let mut elements = elements(expr).iter();
                    elements.find_map(|it| self.type_misfit(it, element))
                }
                Type::Map(element) => {
                    let mut fields = fields(expr).iter();
                    fields.find_map(|it| self.type_misfit(&it.value, element))
                }
                _ => None,
            })
    }

    /// Keys that the type lacks are no error: the engine discards them.
    fn object_misfit<'e>(&self, expr: &'e Expr, nested: &Nested) -> Option<Misfit<'e>> {
        let ExprKind::Object(fields) = &expr.peel().kind else {
            return self.shape_misfit(expr, Shape::Mapping);
        };
        let keys: Option<Vec<_>> = fields.iter().map(|field| field.key.as_str()).collect();
        let keys = keys?;
        let missing = missing_keys(&keys, &nested.block, nested.syntax);
        if !missing.is_empty() {
            let cause = format!("needs an object that also has `{}`", missing.join("`, `"));
            return Some(Misfit { expr, cause });
        }
        keys.iter().zip(fields).find_map(|(key, field)| {
            self.misfit(&field.value, &nested.block.members.get(*key)?.form)
        })
    }

    fn shape_misfit<'e>(&self, expr: &'e Expr, wanted: Shape) -> Option<Misfit<'e>> {
        let given = self.shape(expr)?;
        let fits = match (given, wanted) {
            (Shape::Number | Shape::Bool, Shape::String) => true,
            (Shape::String, Shape::Number) => expr.as_str().is_none_or(is_number),
            (Shape::String, Shape::Bool) => expr
                .as_str()
                .is_none_or(|text| matches!(text, "true" | "false" | "1" | "0")),
            _ => given == wanted,
        };
        (!fits).then(|| Misfit {
            expr,
            cause: format!("has {} where it needs {}", given.noun(), wanted.noun()),
        })
    }

    fn shape(&self, expr: &Expr) -> Option<Shape> {
        Some(match &expr.peel().kind {
            ExprKind::Bool(_) => Shape::Bool,
            ExprKind::Number(_)
            | ExprKind::Unary {
                op: UnaryOp::Negate,
                ..
            } => Shape::Number,
            ExprKind::Template(_) => Shape::String,
            ExprKind::Tuple(_) => Shape::Sequence,
            ExprKind::Object(_) => Shape::Mapping,
            _ => return Shape::of(self.variable_type(expr)?),
        })
    }
}

/// An object type needs every key, even those that a block could leave out.
fn missing_keys<'b>(keys: &[&str], block: &'b Block, syntax: Syntax) -> Vec<&'b str> {
    let members = block.members.iter();
    members
        .filter(|(_, member)| member.required || syntax == Syntax::TypedAttribute)
        .map(|(name, _)| name.as_str())
        .filter(|name| !keys.contains(name))
        .collect()
}

/// The engine also takes a binary exponent, as in `1p4`.
fn is_number(text: &str) -> bool {
    text.replace(['p', 'P'], "e").parse::<f64>().is_ok()
}

fn elements(expr: &Expr) -> &[Expr] {
    match &expr.peel().kind {
        ExprKind::Tuple(elements) => elements,
        _ => &[],
    }
}

fn fields(expr: &Expr) -> &[Field] {
    match &expr.peel().kind {
        ExprKind::Object(fields) => fields,
        _ => &[],
    }
}
