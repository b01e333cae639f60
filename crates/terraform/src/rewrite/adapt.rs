//! Keeps a read's type where the schemas show that the member's has changed.

use super::Rewriter;
use super::hop::{Rules, dotted, fixed, manual};
use super::reads::Plan;
use crate::flow::{Read, Usage};
use underpin_hcl::{Name, StepKind};
use underpin_interface::{Form, Member, Nesting, Type};
use underpin_rules::Op;

impl<'a> Rewriter<'a> {
    /// Keeps a read's type, where the member's has changed.
    pub(super) fn adapt(
        &self,
        read: &Read<'a>,
        rules: &Rules,
        path: &[Name],
        position: usize,
        (old, new): (&Member, &Member),
        plan: &mut Plan<'a>,
    ) {
        if rules.on(path).any(|rule| matches!(rule.op, Op::Safe)) {
            return;
        }
        let (was, is) = (Shape::of(old), Shape::of(new));
        let selection = &mut plan.selection;
        let next = selection.after(position).map(|step| &step.kind);
        let is_index = matches!(next, Some(StepKind::Index(_) | StepKind::LegacyIndex(_)));
        let is_splat = matches!(next, Some(StepKind::Splat | StepKind::LegacySplat));
        let usage = selection.usage(read, position);
        let is_call =
            |names: &[&str]| matches!(usage, Usage::Call(name) if names.contains(&name.as_str()));
        let is_unordered = usage.is_unordered();
        let text = self.facts.project.text(read.file);
        let action = match (was, is) {
            _ if was == is => return,
            (Shape::One, Shape::List | Shape::Set) if is_index || is_splat || is_call(&["one"]) => {
                return;
            }
            (Shape::One, Shape::List) if next.is_some() => selection.add_index(position),
            (Shape::One, Shape::List | Shape::Set) => selection.wrap(position, "one", text),
            (Shape::List | Shape::Set, Shape::One) if is_index => selection.remove_index(position),
            (Shape::List | Shape::Set, Shape::One) if next.is_none() => {
                selection.add_splat(position)
            }
            (Shape::Set, Shape::List) if !is_unordered && !is_index => {
                selection.wrap(position, "toset", text)
            }
            (Shape::List, Shape::Set)
                if is_unordered
                    || is_call(&["tolist"])
                        && old.nested().is_some_and(|nested| nested.at_most_one()) =>
            {
                return;
            }
            (Shape::List, Shape::Set)
                if old.nested().is_some_and(|nested| nested.at_most_one()) =>
            {
                selection.wrap(position, "tolist", text)
            }
            (Shape::List, Shape::Set) => {
                let problem = format!(
                    "`{}` is now a set, which has an order of its own and no positions.",
                    dotted(path)
                );
                let outcome = manual(
                    "Select the elements by one of their fields, in a `for` expression, or sort them.",
                    is_index && !read.guarded,
                );
                return plan.found.push(self.hop.derived(
                    rules,
                    path,
                    (read.file, selection.span(position)),
                    problem,
                    outcome,
                ));
            }
            (Shape::Scalar(was), Shape::Scalar(_)) => {
                let conversion = format!("to{was}");
                if matches!(
                    usage,
                    Usage::Converted(Type::String | Type::Number | Type::Bool) | Usage::Dependency
                ) || is_call(&[&conversion])
                {
                    return;
                }
                selection.wrap(position, &conversion, text)
            }
            _ => return,
        };
        let problem = format!("`{}` was {was} and is now {is}.", dotted(path));
        plan.found.push(self.hop.derived(
            rules,
            path,
            (read.file, selection.span(position)),
            problem,
            fixed(action),
        ));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape<'t> {
    One,
    List,
    Set,
    Scalar(&'t Type),
    Other,
}

impl<'t> Shape<'t> {
    pub(super) fn of(member: &'t Member) -> Self {
        match &member.form {
            Form::Nested(nested) => match nested.nesting {
                Nesting::Single => Self::One,
                Nesting::List => Self::List,
                Nesting::Set => Self::Set,
                Nesting::Map => Self::Other,
            },
            Form::Value(Type::List(_)) => Self::List,
            Form::Value(Type::Set(_)) => Self::Set,
            Form::Value(ty @ (Type::String | Type::Number | Type::Bool)) => Self::Scalar(ty),
            Form::Value(_) => Self::Other,
        }
    }
}

impl std::fmt::Display for Shape<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::One => f.write_str("one object"),
            Self::List => f.write_str("a list"),
            Self::Set => f.write_str("a set"),
            Self::Scalar(ty) => write!(f, "a {ty}"),
            Self::Other => f.write_str("another type"),
        }
    }
}
