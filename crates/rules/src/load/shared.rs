//! `template` blocks: rules that a file writes once, and uses like an operation.

use underpin_hcl::{Block, Expr, Item, is_identifier};

use super::arguments::{Arguments, Result, listed};
use super::rule::OPERATIONS;
use crate::File;

pub(super) fn check(file: File, template: &Block, all: &[&Block]) -> Result<()> {
    let is_free = |name: &str| {
        let namesakes = all.iter().filter(|other| other.label(0) == Some(name));
        is_identifier(name) && !OPERATIONS.contains(&name) && namesakes.count() == 1
    };
    if !matches!(&template.labels[..], [name] if is_free(&name.text)) {
        let message = "`template` takes one label, which no operation or other template has";
        return Err(file.error(template.name.span, message));
    }
    let mut args = Arguments::new(file, template);
    args.names("takes")?;
    args.finish_arguments()
}

/// The template's operations, with the arguments of `used` filled in. One with no label gets its labels.
pub(super) fn expand(file: File, template: &Block, used: &Block) -> Result<Vec<Block>> {
    let takes = Arguments::new(file, template).names("takes")?;
    let is_given = |name: &str| used.body.attribute(name).is_some();
    if used.body.items.len() != takes.len() || !takes.iter().all(|name| is_given(name)) {
        let names: Vec<_> = takes.iter().map(|name| name.as_str()).collect();
        let message = format!(
            "of arguments, `{}` takes {}",
            used.name.text,
            listed(&names)
        );
        return Err(file.error(used.name.span, message));
    }
    let mut operations: Vec<Block> = template.body.all_blocks().cloned().collect();
    for operation in &mut operations {
        if operation.labels.is_empty() {
            operation.labels.clone_from(&used.labels);
        }
        for item in &mut operation.body.items {
            if let Item::Attribute(attribute) = item {
                fill(&mut attribute.value, used);
            }
        }
    }
    Ok(operations)
}

fn fill(expr: &mut Expr, used: &Block) {
    match expr.as_var().and_then(|name| used.body.attribute(name)) {
        Some(given) => *expr = given.value.clone(),
        None => expr
            .children_mut()
            .into_iter()
            .for_each(|child| fill(child, used)),
    }
}
