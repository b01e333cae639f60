//! One spelling for code that two releases may lay out differently.

use underpin_hcl::{Expr, ExprKind, UnaryOp};

/// `None` for an expression that is more than literals.
pub(super) fn constant(expr: &Expr) -> Option<String> {
    let mut is_constant = true;
    expr.walk(&mut |part| {
        is_constant &= matches!(
            part.kind,
            ExprKind::Null
                | ExprKind::Bool(_)
                | ExprKind::Number(_)
                | ExprKind::Template(_)
                | ExprKind::Tuple(_)
                | ExprKind::Object(_)
                | ExprKind::Parens(_)
                | ExprKind::Unary {
                    op: UnaryOp::Negate,
                    ..
                }
        );
    });
    is_constant.then(|| spelled(expr))
}

/// On one line, with no comments, and with the keys of objects in order.
pub(super) fn spelled(expr: &Expr) -> String {
    let mut copy = expr.peel().detached();
    tidy(&mut copy);
    copy.to_string()
}

fn tidy(expr: &mut Expr) {
    expr.children_mut().into_iter().for_each(tidy);
    match &mut expr.kind {
        ExprKind::Object(fields) => fields.sort_by(|a, b| a.key.as_str().cmp(&b.key.as_str())),
        ExprKind::Number(digits) if digits.contains('.') && !digits.contains(['e', 'E']) => {
            *digits = digits.trim_end_matches('0').trim_end_matches('.').into();
        }
        _ => {}
    }
}
