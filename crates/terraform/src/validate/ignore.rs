//! Paths in `ignore_changes` that the schema does not have.

use underpin_hcl::{Expr, Name, Step, StepKind};
use underpin_interface::{Block, Form, Nesting, Type};

pub(super) struct Stale {
    /// The names up to the one at fault.
    pub path: Vec<Name>,
    /// Completes "`PATH` ...".
    pub cause: &'static str,
}

const UNKNOWN: &str = "does not exist";
const SET: &str = "is a set, whose elements cannot be named";
const LIST: &str = "is a list, so it needs an index";
const NO_POSITIONS: &str = "is not a list, so it takes no index";
const PRIMITIVE: &str = "has no parts";

pub(super) fn stale(entry: &Expr, schema: &Block) -> Option<Stale> {
    // Terraform 0.11 quoted these paths, and the engines still read them so.
    let unquoted = entry.as_str().map(underpin_hcl::parse_expr);
    let unquoted = unquoted.transpose().ok()?;
    let (first, steps) = unquoted.as_ref().unwrap_or(entry).as_reference()?;
    let mut path = Vec::new();
    let cause = in_block(schema, first, steps, &mut path)?;
    Some(Stale { path, cause })
}

fn in_block(
    block: &Block,
    name: &str,
    steps: &[Step],
    path: &mut Vec<Name>,
) -> Option<&'static str> {
    path.push(name.into());
    let Some(member) = block.members.get(name) else {
        return Some(UNKNOWN);
    };
    let nested = match &member.form {
        Form::Value(ty) => return in_value(ty, steps),
        Form::Nested(nested) => nested,
    };
    let (first, rest) = steps.split_first()?;
    let inside = match nested.nesting {
        Nesting::Single => steps,
        Nesting::Set => return Some(SET),
        Nesting::List if is_dotted_name(first) => return Some(LIST),
        Nesting::List | Nesting::Map => rest,
    };
    let (step, rest) = inside.split_first()?;
    match step.name() {
        Some(name) => in_block(&nested.block, name, rest, path),
        None => Some(NO_POSITIONS),
    }
}

fn in_value(ty: &Type, steps: &[Step]) -> Option<&'static str> {
    let (step, rest) = steps.split_first()?;
    match ty {
        Type::String | Type::Number | Type::Bool => Some(PRIMITIVE),
        Type::Set(_) => Some(SET),
        Type::List(_) if is_dotted_name(step) => Some(LIST),
        Type::List(element) | Type::Map(element) => in_value(element, rest),
        Type::Dynamic | Type::Object(_) | Type::Tuple(_) => None,
    }
}

fn is_dotted_name(step: &Step) -> bool {
    matches!(step.kind, StepKind::Attribute(_))
}
