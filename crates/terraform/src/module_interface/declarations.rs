//! Parts of declarations that the project's index leaves as syntax.

use std::collections::BTreeSet;

use underpin_hcl::{Expr, ExprKind};
use underpin_interface::module::Validation;
use underpin_interface::{Form, Member};

use super::constant::{constant, spelled};
use crate::project::{Module, Project, Requirement, Site};

pub(super) fn top_level<'a>(
    project: &Project<'a>,
    module: &Module,
    keyword: &'static str,
) -> impl Iterator<Item = Site<'a>> {
    let sources = project.sources;
    (module.files.iter().copied())
        .filter(move |&file| sources.file(file).role.is_configuration())
        .flat_map(move |file| {
            let blocks = sources.file(file).document.body.blocks(keyword);
            blocks.map(move |block| Site { file, block })
        })
}

pub(super) fn field<'a>(object: &'a Expr, name: &str) -> Option<&'a Expr> {
    let ExprKind::Object(fields) = &object.peel().kind else {
        return None;
    };
    let found = fields.iter().rfind(|it| it.key.as_str() == Some(name));
    found.map(|it| &it.value)
}

/// The arguments, if this is a call of that function.
pub(super) fn arguments<'a>(expr: &'a Expr, function: &str) -> Option<&'a [Expr]> {
    match &expr.peel().kind {
        ExprKind::Call { name, args, .. } if name.text == function => Some(args),
        _ => None,
    }
}

pub(super) fn aliases(requirement: &Requirement) -> BTreeSet<String> {
    let listed = field(&requirement.attribute.value, "configuration_aliases");
    let items = listed.into_iter().flat_map(|list| list.peel().children());
    // JSON has them as strings.
    (items.map(|it| it.as_str().map_or_else(|| spelled(it), str::to_owned))).collect()
}

pub(super) fn validations(sites: &[Site]) -> Vec<Validation> {
    let blocks = sites
        .iter()
        .flat_map(|it| it.block.body.blocks("validation"));
    let conditions = blocks.filter_map(|block| block.body.attribute("condition"));
    let read = |condition: &underpin_hcl::Attribute| {
        let mut condition = condition.value.detached();
        let allowed = take_allowed(&mut condition).unwrap_or_default();
        Validation {
            condition: spelled(&condition),
            allowed,
        }
    };
    conditions.map(read).collect()
}

/// Empties the first list of constants that a value must be in. Under `!` it would be a ban.
fn take_allowed(condition: &mut Expr) -> Option<BTreeSet<String>> {
    use underpin_hcl::BinaryOp::{And, Or};
    match &mut condition.kind {
        ExprKind::Call { name, args, .. } if name.text == "contains" => {
            let ExprKind::Tuple(items) = &mut args.first_mut()?.kind else {
                return None;
            };
            let allowed = items.iter().map(constant).collect::<Option<_>>()?;
            items.clear();
            Some(allowed)
        }
        ExprKind::Call { name, args, .. } if matches!(&*name.text, "alltrue" | "try") => {
            take_allowed(args.first_mut()?)
        }
        ExprKind::For(each) => take_allowed(&mut each.value),
        ExprKind::Binary {
            op: And | Or,
            left: first,
            right: second,
        }
        | ExprKind::Conditional {
            then: first,
            otherwise: second,
            ..
        } => take_allowed(first).or_else(|| take_allowed(second)),
        _ => None,
    }
}

pub(super) fn member(form: Form, required: bool) -> Member {
    Member {
        form,
        required,
        optional: !required,
        computed: false,
        sensitive: false,
        deprecated: false,
        write_only: false,
    }
}
