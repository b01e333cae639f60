//! The keys of a `for_each` that the module itself spells out.

use std::collections::{BTreeSet, HashSet};

use underpin_hcl::{Expr, ExprKind, Name};

use crate::project::Module;

#[derive(Default)]
pub(super) struct Keys {
    pub fixed: BTreeSet<Name>,
    /// Some are computed, so any other key may be among them.
    pub open: bool,
}

/// All that it may have while the caller leaves each variable at its default.
pub(super) fn keys(module: &Module, for_each: &Expr) -> Keys {
    let (mut keys, mut pending, mut seen) = (Keys::default(), vec![for_each], HashSet::new());
    while let Some(expr) = pending.pop().map(Expr::peel) {
        if !seen.insert(std::ptr::from_ref(expr)) {
            continue;
        }
        let mut add = |key: &Expr| match key.as_str() {
            Some(key) => _ = keys.fixed.insert(key.into()),
            None => keys.open = true,
        };
        match (&expr.kind, expr.as_reference()) {
            (ExprKind::Null, _) => {}
            (ExprKind::Object(fields), _) => fields.iter().for_each(|it| add(&it.key)),
            (ExprKind::Tuple(items), _) => items.iter().for_each(add),
            (
                ExprKind::Conditional {
                    then, otherwise, ..
                },
                _,
            ) => pending.extend([&**then, &**otherwise]),
            (
                ExprKind::Call {
                    name,
                    args,
                    expand: false,
                },
                _,
            ) if matches!(&*name.text, "concat" | "merge" | "tomap" | "toset") => {
                pending.extend(args);
            }
            (ExprKind::For(each), _)
                if each.key_var.is_some()
                    && each.key.as_ref().and_then(Expr::as_var) == each.key_var.as_deref() =>
            {
                pending.push(&each.collection);
            }
            (_, Some(("local", [name])))
                if let Some((_, local)) = name.name().and_then(|it| module.locals.get(it)) =>
            {
                pending.push(&local.value);
            }
            (_, Some(("var", [name])))
                if let Some(variable) = name.name().and_then(|it| module.variables.get(it)) =>
            {
                // A sensitive value is refused as a key, and must not be quoted either.
                let default = variable
                    .attribute("default")
                    .filter(|_| !variable.sensitive);
                pending.extend(default.map(|(_, it)| &it.value));
            }
            _ => keys.open = true,
        }
    }
    keys
}
