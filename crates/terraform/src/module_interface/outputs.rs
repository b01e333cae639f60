//! A module's outputs. Their shape is known only where the expression shows it.

use underpin_hcl::{Expr, ExprKind, Name, Step, StepKind};
use underpin_interface::module::{Detail, Module, Shape};
use underpin_interface::{Form, Member, Nesting, Type};

use super::constant::constant;
use super::declarations::{arguments, member};
use super::header;
use crate::project::{ModuleId, Project};

pub(super) fn add(project: &Project, id: ModuleId, read: &mut Module) {
    for (name, output) in &project.module(id).outputs {
        let argument = |name| output.attribute(name).map(|(_, it)| &it.value);
        let is_set = |name| argument(name).and_then(Expr::as_bool) == Some(true);
        let flags = Member {
            optional: false,
            computed: true,
            sensitive: is_set("sensitive"),
            write_only: is_set("ephemeral"),
            deprecated: argument("deprecated").is_some(),
            ..member(Form::Value(Type::Dynamic), false)
        };
        let value = argument("value");
        let detail = Detail {
            shape: value.and_then(shape).unwrap_or_default(),
            // What it holds when the resource behind it is not created.
            default: value.and_then(|it| constant(arguments(it, "try")?.last()?)),
            reads: value.and_then(attribute),
            place: Some(header(project, output.sites[0])),
            ..Detail::default()
        };
        read.outputs.members.insert(name.clone(), flags);
        read.output_details.insert(vec![name.clone()], detail);
    }
}

/// The type and the attribute, if the value is just that.
fn attribute(expr: &Expr) -> Option<(Name, String)> {
    if let Some([first, rest @ ..]) = arguments(expr, "try") {
        return attribute(first).filter(|_| rest.iter().all(|it| constant(it).is_some()));
    }
    let (root, steps) = expr.as_reference()?;
    let names = steps.iter().filter_map(|step| match &step.kind {
        StepKind::Attribute(name) => Some(name.as_str()),
        _ => None,
    });
    let path = names.skip(1).collect::<Vec<_>>().join(".");
    let is_resource = !matches!(root, "data" | "local" | "module" | "var");
    (is_resource && !path.is_empty()).then(|| (root.into(), path))
}

fn shape(expr: &Expr) -> Option<Shape> {
    let many = |nesting| {
        Some(Shape::Many {
            nesting: Some(nesting),
            declared: false,
            element: Box::default(),
        })
    };
    match &expr.peel().kind {
        ExprKind::Template(_) => Some(Shape::Value(Type::String)),
        ExprKind::Tuple(_) => many(Nesting::List),
        ExprKind::Object(_) => many(Nesting::Map),
        ExprKind::For(each) if each.key.is_some() => many(Nesting::Map),
        ExprKind::For(_) => many(Nesting::List),
        ExprKind::Access { steps, .. } if is_list(steps) => many(Nesting::List),
        ExprKind::Conditional {
            then, otherwise, ..
        } => shape(then).or_else(|| shape(otherwise)),
        ExprKind::Call { name, args, .. } => match name.text.as_str() {
            // A fallback is often of another type than the value, so only the first counts.
            "try" | "sensitive" | "nonsensitive" => shape(args.first()?),
            "compact" | "concat" | "distinct" | "flatten" | "keys" | "sort" | "split"
            | "tolist" | "values" => many(Nesting::List),
            "merge" | "tomap" | "zipmap" => many(Nesting::Map),
            "toset" => many(Nesting::Set),
            "format" | "join" | "jsonencode" | "tostring" => Some(Shape::Value(Type::String)),
            _ => None,
        },
        _ => None,
    }
}

/// An index after `.*` picks from the result, and one after `[*]` from each element.
fn is_list(steps: &[Step]) -> bool {
    use StepKind::{Index, LegacySplat, Splat};
    let mut after = steps.iter().skip_while(|step| !step.is_splat());
    match after.next().map(|step| &step.kind) {
        Some(Splat) => true,
        Some(LegacySplat) => !after.any(|step| matches!(step.kind, Index(_))),
        _ => false,
    }
}
