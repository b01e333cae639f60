//! Enough type inference to know when a conversion is needless.

use std::sync::Arc;

use underpin_hcl::{BinaryOp, Expr, ExprKind, Step, UnaryOp};
use underpin_interface::Type;

use super::Scope;

impl Scope<'_> {
    /// `Type::Dynamic` stands for "not known".
    pub(crate) fn type_of(&self, expr: &Expr) -> Type {
        let expr = expr.peel();
        match &expr.kind {
            ExprKind::Bool(_)
            | ExprKind::Unary {
                op: UnaryOp::Not, ..
            } => Type::Bool,
            ExprKind::Number(_) | ExprKind::Unary { .. } => Type::Number,
            ExprKind::Template(_) => Type::String,
            ExprKind::Binary { op, .. } => match op {
                BinaryOp::Add
                | BinaryOp::Subtract
                | BinaryOp::Multiply
                | BinaryOp::Divide
                | BinaryOp::Modulo => Type::Number,
                _ => Type::Bool,
            },
            ExprKind::Conditional {
                then, otherwise, ..
            } if otherwise.is_null() || otherwise.same(&Expr::tuple(Vec::new())) => {
                self.type_of(then)
            }
            ExprKind::Conditional {
                then, otherwise, ..
            } => match self.type_of(otherwise) {
                // Both branches convert to one type, and among primitives a string wins.
                Type::String => Type::String,
                other if then.is_null() || is_literal_of(then, &other) => other,
                _ => Type::Dynamic,
            },
            ExprKind::Tuple(_) => Type::List(Arc::new(Type::Dynamic)),
            ExprKind::For(each) if each.key.is_none() => Type::List(Arc::new(Type::Dynamic)),
            ExprKind::Call { name, .. } => result_of(&name.text),
            _ => expr
                .as_reference()
                .and_then(|(root, steps)| self.type_read(root, steps))
                .unwrap_or(Type::Dynamic),
        }
    }

    fn type_read(&self, root: &str, steps: &[Step]) -> Option<Type> {
        let name = steps.first()?.name()?;
        let (whole, rest) = match root {
            "var" => (self.module().variables.get(name)?.ty.clone(), &steps[1..]),
            "local" => {
                let (_, local) = self.module().locals.get(name)?;
                (self.deeper(|| self.type_of(&local.value))?, &steps[1..])
            }
            "count" => return Some(Type::Number),
            "each" if name == "key" => return Some(Type::String),
            "path" | "terraform" => return Some(Type::String),
            _ => self
                .attribute_read(root, steps)
                .map(|(member, rest)| (member.ty(), rest))?,
        };
        rest.iter().try_fold(whole, |ty, step| match ty {
            _ if step.is_splat() => None,
            Type::List(element) | Type::Map(element) => Some((*element).clone()),
            Type::Object(attributes) => attributes.get(step.name()?).cloned(),
            _ => None,
        })
    }
}

fn is_literal_of(expr: &Expr, ty: &Type) -> bool {
    matches!(
        (&expr.peel().kind, ty),
        (ExprKind::Bool(_), Type::Bool) | (ExprKind::Number(_), Type::Number)
    )
}

fn result_of(function: &str) -> Type {
    match function {
        "abspath" | "base64decode" | "base64encode" | "base64gzip" | "basename" | "chomp"
        | "cidrhost" | "cidrsubnet" | "dirname" | "file" | "filebase64" | "filemd5" | "format"
        | "formatdate" | "indent" | "join" | "jsonencode" | "lower" | "md5" | "replace"
        | "sha1" | "sha256" | "substr" | "title" | "tostring" | "trim" | "trimprefix"
        | "trimspace" | "trimsuffix" | "upper" | "urlencode" | "yamlencode" => Type::String,
        "abs" | "ceil" | "floor" | "index" | "length" | "max" | "min" | "parseint" | "pow"
        | "sum" | "tonumber" => Type::Number,
        "alltrue" | "anytrue" | "can" | "contains" | "endswith" | "fileexists" | "startswith"
        | "strcontains" | "tobool" => Type::Bool,
        "fileset" | "setintersection" | "setsubtract" | "setunion" | "toset" => {
            Type::Set(Arc::new(Type::Dynamic))
        }
        "compact" | "concat" | "distinct" | "flatten" | "keys" | "range" | "slice" | "sort"
        | "split" | "tolist" | "values" => Type::List(Arc::new(Type::Dynamic)),
        _ => Type::Dynamic,
    }
}
