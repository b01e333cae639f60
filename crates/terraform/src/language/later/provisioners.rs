//! Destroy-time provisioners, which may now read only their own resource.

use underpin_edit::Edit;
use underpin_hcl::{Block, Body, Expr, ExprKind, Part, is_identifier};

use crate::language::{Changes, SYNTAX, fixed, found, refused};
use crate::project::FileId;

pub(super) fn destroy_time(file: FileId, resource: &Block, changes: &mut Changes) {
    let is_destroy = |block: &&Block| {
        block
            .body
            .attribute("when")
            .is_some_and(|when| when.value.as_var().or(when.value.as_str()) == Some("destroy"))
    };
    let provisioners: Vec<&Block> = resource
        .body
        .blocks("provisioner")
        .filter(is_destroy)
        .collect();
    let shared = resource
        .body
        .blocks("connection")
        .filter(|_| !provisioners.is_empty());
    let own = provisioners
        .iter()
        .flat_map(|block| block.body.blocks("connection"));
    let bodies = provisioners
        .iter()
        .copied()
        .chain(shared)
        .chain(own)
        .map(|block| &block.body);
    for attribute in bodies
        .flat_map(Body::attributes)
        .filter(|it| !matches!(&*it.name.text, "when" | "on_failure"))
    {
        check(file, resource, &attribute.value, changes);
    }
}

/// The way from `self` to an expression that the resource keeps in its state already.
fn kept_as(resource: &Block, expr: &Expr) -> Option<String> {
    let ExprKind::Object(fields) = &resource.body.attribute("triggers")?.value.peel().kind else {
        return None;
    };
    let key = fields
        .iter()
        .find(|field| field.value.same(expr))?
        .key
        .as_str()?;
    is_identifier(key).then(|| format!("self.triggers.{key}"))
}

fn check(file: FileId, resource: &Block, expr: &Expr, changes: &mut Changes) {
    let is_outside =
        |root: &str| matches!(root, "var" | "local" | "module" | "data") || root.contains('_');
    if !expr
        .as_reference()
        .is_some_and(|(root, steps)| is_outside(root) && !steps.is_empty())
    {
        // A trigger is a string, and so stands in only where a string is made of the value.
        let in_text = |child: &Expr| {
            let is_it =
                |part: &Part| matches!(part, Part::Interpolation(it) if it.span == child.span);
            matches!(&expr.kind, ExprKind::Template(parts) if parts.iter().any(is_it))
        };
        for child in expr.children() {
            match kept_as(resource, child).filter(|_| {
                in_text(child)
                    && child
                        .as_reference()
                        .is_some_and(|(root, _)| is_outside(root))
            }) {
                Some(own) => {
                    changes.edit(file, Edit::replace(child.span, own));
                    changes.found.push(found(
                        SYNTAX,
                        "0.13",
                        file,
                        child.span,
                        PROBLEM.into(),
                        fixed("Reads the same value from the resource's `triggers`."),
                    ));
                }
                None => check(file, resource, child, changes),
            }
        }
        return;
    }
    let next = "Read the value from `self`. A new entry in `triggers` can hold it, but replaces the resource and so runs this provisioner: take the resource out of the state first, if it must not.";
    changes.found.push(found(
        SYNTAX,
        "0.13",
        file,
        expr.span,
        PROBLEM.into(),
        refused(next),
    ));
}

const PROBLEM: &str = "A destroy-time provisioner and its connection may now read only `self`, `count.index` and `each.key`.";
