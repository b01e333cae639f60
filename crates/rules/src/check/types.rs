//! The types of templates, as far as they are certain.

use std::collections::BTreeMap;
use std::sync::Arc;

use underpin_hcl::{BinaryOp, Expr, ExprKind, Part, Step, StepKind, UnaryOp};
use underpin_interface::{Block, Form, Kind, Member, Name, Nesting, Type};

use super::rule::Hop;

/// A block stays a reference into its schema, since some have millions of paths.
#[derive(Clone)]
pub(super) enum Ty {
    Any,
    Primitive(Type),
    List(Box<Ty>),
    Map(Box<Ty>),
    Object(BTreeMap<Name, Ty>),
    Block(Arc<Block>, View),
    Either(Vec<Ty>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    /// The user's arguments, where a lone block is an object.
    Written,
    /// What a reference gives.
    Read,
}

impl Ty {
    pub fn of(member: &Member, view: View) -> Self {
        let nested = match &member.form {
            Form::Value(ty) => return Self::plain(ty),
            Form::Nested(nested) => nested,
        };
        let object = Self::Block(nested.block.clone(), view);
        match nested.nesting {
            Nesting::Single => object,
            Nesting::Map => Self::Map(object.into()),
            _ if view == View::Written && nested.at_most_one() => object,
            Nesting::List | Nesting::Set => Self::List(object.into()),
        }
    }

    fn plain(ty: &Type) -> Self {
        match ty {
            Type::String | Type::Number | Type::Bool => Self::Primitive(ty.clone()),
            Type::List(element) | Type::Set(element) => Self::List(Self::plain(element).into()),
            Type::Map(element) => Self::Map(Self::plain(element).into()),
            Type::Dynamic | Type::Object(_) | Type::Tuple(_) => Self::Any,
        }
    }

    pub fn element(&self) -> Self {
        match self {
            Self::List(element) | Self::Map(element) => (**element).clone(),
            _ => Self::Any,
        }
    }

    fn noun(&self) -> String {
        match self {
            Self::Primitive(ty) => format!("a {ty}"),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a map".into(),
            _ => "an object".into(),
        }
    }

    /// Why a value of this type cannot stand where `form` is expected.
    pub fn misfit(&self, form: &Form, view: View) -> Option<String> {
        let within = |ty: &Ty, element: &Type| ty.misfit(&Form::Value(element.clone()), view);
        match (self, form) {
            (Self::Any, _) | (_, Form::Value(Type::Dynamic | Type::Object(_) | Type::Tuple(_))) => {
                None
            }
            (Self::Either(all), _) => all.iter().find_map(|ty| ty.misfit(form, view)),
            (Self::Primitive(ty), Form::Value(to)) if ty.may_convert_to(to) => None,
            (Self::List(ty), Form::Value(Type::List(to) | Type::Set(to)))
            | (Self::Map(ty), Form::Value(Type::Map(to))) => within(ty, to),
            (Self::Object(fields), Form::Value(Type::Map(to))) => {
                fields.values().find_map(|ty| within(ty, to))
            }
            (Self::Block(..), Form::Value(Type::Map(_))) => None,
            (_, Form::Value(to)) => Some(format!("is {} where {to} is needed", self.noun())),
            (Self::List(ty), Form::Nested(_)) => ty.misfit(form, view),
            (_, Form::Nested(nested)) if nested.nesting == Nesting::Map => None,
            (_, Form::Nested(nested)) => self.block_misfit(&nested.block, view),
        }
    }

    pub fn block_misfit(&self, block: &Block, view: View) -> Option<String> {
        match self {
            Self::Primitive(_) => Some(format!("is {} where an object is needed", self.noun())),
            Self::Either(all) => all.iter().find_map(|ty| ty.block_misfit(block, view)),
            Self::Object(fields) => fields.iter().find_map(|(key, ty)| {
                let member = block.members.get(key);
                match member.filter(|it| view == View::Read || it.settable()) {
                    Some(member) => Some(format!(
                        "has a `{key}` that {}",
                        ty.misfit(&member.form, view)?
                    )),
                    None => Some(format!("has `{key}`, which the schema does not take there")),
                }
            }),
            _ => None,
        }
    }
}

/// Gives types to the expressions of one template, and notes each step that cannot be taken.
pub(super) struct Typer<'a> {
    pub hop: Hop<'a>,
    /// Inner names last. One that is not here may be anything.
    pub names: Vec<(Name, Ty)>,
    pub faults: Vec<String>,
}

impl Typer<'_> {
    pub fn infer(&mut self, expr: &Expr) -> Ty {
        use BinaryOp::{Add, Divide, Modulo, Multiply, Subtract};
        let expr = expr.peel();
        let primitive = match &expr.kind {
            ExprKind::Var(name) => {
                let known = self.names.iter().rfind(|(known, _)| known == name);
                return known.map_or(Ty::Any, |(_, ty)| ty.clone());
            }
            ExprKind::Access { base, steps } => {
                let base = self.infer(base);
                return self.steps(base, steps, expr);
            }
            ExprKind::Tuple(elements) => {
                let elements = elements.iter().map(|it| self.infer(it)).collect();
                return Ty::List(Ty::Either(elements).into());
            }
            ExprKind::Object(fields) => {
                let typed = fields.iter().map(|field| {
                    let value = self.infer(&field.value);
                    Some((field.key.as_str()?.into(), value))
                });
                return typed.collect::<Option<_>>().map_or(Ty::Any, Ty::Object);
            }
            ExprKind::For(each) => {
                let element = self.infer(&each.collection).element();
                let outer = self.names.len();
                self.names.push((each.value_var.clone(), element));
                self.names
                    .extend(each.key_var.clone().map(|it| (it, Ty::Any)));
                for part in each.key.iter().chain(&each.filter) {
                    self.infer(part);
                }
                let value = self.infer(&each.value).into();
                self.names.truncate(outer);
                return match each.key {
                    None => Ty::List(value),
                    Some(_) if each.group => Ty::Map(Ty::List(value).into()),
                    Some(_) => Ty::Map(value),
                };
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                self.infer(test);
                return Ty::Either(vec![self.infer(then), self.infer(otherwise)]);
            }
            ExprKind::Call { name, args, .. } => return self.call(&name.text, args),
            ExprKind::Template(parts) if parts.iter().any(|it| matches!(it, Part::For { .. })) => {
                return Ty::Primitive(Type::String);
            }
            ExprKind::Template(_) => Type::String,
            ExprKind::Number(_)
            | ExprKind::Unary {
                op: UnaryOp::Negate,
                ..
            }
            | ExprKind::Binary {
                op: Add | Subtract | Multiply | Divide | Modulo,
                ..
            } => Type::Number,
            ExprKind::Bool(_) | ExprKind::Unary { .. } | ExprKind::Binary { .. } => Type::Bool,
            ExprKind::Null | ExprKind::Parens(_) | ExprKind::Substituted(_) => return Ty::Any,
        };
        for child in expr.children() {
            self.infer(child);
        }
        Ty::Primitive(primitive)
    }

    fn call(&mut self, name: &str, args: &[Expr]) -> Ty {
        let types: Vec<_> = args.iter().map(|arg| self.infer(arg)).collect();
        let first = types.into_iter().next().unwrap_or(Ty::Any);
        match name {
            "owner" => {
                let attributes = args[1..].iter().filter_map(Expr::as_str);
                Ty::Either(attributes.map(|it| self.owner(it)).collect())
            }
            "tolist" | "toset" | "distinct" | "compact" => Ty::List(first.element().into()),
            "one" | "element" => first.element(),
            "split" | "keys" | "sort" => Ty::List(Ty::Primitive(Type::String).into()),
            "length" | "tonumber" | "min" | "max" | "floor" | "ceil" => Ty::Primitive(Type::Number),
            "calls" | "comes_from" | "possibly" | "can" | "contains" | "startswith"
            | "endswith" | "tobool" => Ty::Primitive(Type::Bool),
            "tostring" | "format" | "join" | "lower" | "upper" | "replace" | "jsonencode"
            | "trimprefix" | "trimsuffix" | "base64encode" => Ty::Primitive(Type::String),
            _ => Ty::Any,
        }
    }

    /// The user's reference has the old names, and what the template reads of it the new ones.
    fn owner(&mut self, attribute: &str) -> Ty {
        let (kind, rest) = match attribute.strip_prefix("data.") {
            Some(rest) => (Kind::Data, rest),
            None => (Kind::Resource, attribute),
        };
        let found = rest.split_once('.').and_then(|(owner, name)| {
            self.hop.from.get(kind, owner)?.members.get(name)?;
            self.hop.to.get(kind, owner)
        });
        found.map_or_else(
            || self.fault(format!("names `{attribute}`, which does not exist")),
            |block| Ty::Block(block, View::Read),
        )
    }

    fn steps(&mut self, base: Ty, steps: &[Step], whole: &Expr) -> Ty {
        let Some((step, rest)) = steps.split_first() else {
            return base;
        };
        if let StepKind::Index(index) = &step.kind {
            self.infer(index);
        }
        let by_position = match &step.kind {
            StepKind::Index(index) => index.as_i64().is_some(),
            other => matches!(other, StepKind::LegacyIndex(_)),
        };
        let next = match (base, step.name()) {
            (Ty::Either(all), _) => {
                let all = all.into_iter().map(|ty| self.steps(ty, steps, whole));
                return Ty::Either(all.collect());
            }
            (Ty::Any, _) => Some(Ty::Any),
            (Ty::List(element), _) if step.is_splat() => {
                return Ty::List(self.steps(*element, rest, whole).into());
            }
            (lone, _) if step.is_splat() => return Ty::List(self.steps(lone, rest, whole).into()),
            (Ty::Map(element), _) | (Ty::List(element), None) => Some(*element),
            (Ty::Object(fields), Some(name)) => fields.get(name).cloned(),
            (Ty::Block(block, view), Some(name)) => {
                block.members.get(name).map(|it| Ty::of(it, view))
            }
            (Ty::Object(_) | Ty::Block(..), None) if !by_position => Some(Ty::Any),
            _ => None,
        };
        match (next, step.name()) {
            (Some(next), _) => self.steps(next, rest, whole),
            (None, Some(name)) => self.fault(format!("reads `{whole}`, which has no `{name}`")),
            (None, None) => self.fault(format!("reads `{whole}`, which indexes what is no list")),
        }
    }

    fn fault(&mut self, cause: String) -> Ty {
        self.faults.push(cause);
        Ty::Any
    }
}
