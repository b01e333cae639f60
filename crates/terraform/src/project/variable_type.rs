use std::sync::Arc;

use underpin_hcl::{Expr, ExprKind};
use underpin_interface::Type;

/// The type that a variable's `type` argument states. What is not understood may be anything.
pub(super) fn read(expr: &Expr) -> Type {
    let any = || Arc::new(Type::Dynamic);
    let ExprKind::Call { name, args, .. } = &expr.peel().kind else {
        // Before Terraform 0.12 the keywords were quoted, and collections had no element type.
        return match expr.as_var().or(expr.as_str()) {
            Some("string") => Type::String,
            Some("number") => Type::Number,
            Some("bool") => Type::Bool,
            Some("list") => Type::List(any()),
            Some("map") => Type::Map(any()),
            _ => Type::Dynamic,
        };
    };
    let Some(inner) = args.first() else {
        return Type::Dynamic;
    };
    match (name.text.as_str(), &inner.peel().kind) {
        ("optional", _) => read(inner),
        ("list", _) => Type::List(Arc::new(read(inner))),
        ("set", _) => Type::Set(Arc::new(read(inner))),
        ("map", _) => Type::Map(Arc::new(read(inner))),
        ("tuple", ExprKind::Tuple(items)) => Type::Tuple(items.iter().map(read).collect()),
        ("object", ExprKind::Object(fields)) => {
            let members = fields
                .iter()
                .map(|field| Some((field.key.as_str()?.into(), read(&field.value))));
            let members: Option<_> = members.collect();
            members.map_or(Type::Dynamic, |members| Type::Object(Arc::new(members)))
        }
        _ => Type::Dynamic,
    }
}
