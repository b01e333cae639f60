use underpin_hcl::{BinaryOp, Expr, ExprKind, UnaryOp};

use crate::expr;

/// Prints what `make` builds from the parsed source.
fn printed(source: &str, make: impl FnOnce(Expr) -> Expr) -> String {
    make(expr(source)).code(source).render(source)
}

fn not(operand: Expr) -> Expr {
    Expr::unary(UnaryOp::Not, operand)
}

#[test]
fn a_hole_keeps_its_bytes_and_gets_only_the_parentheses_that_it_needs() {
    assert_eq!(printed("f( a /* b */ )", not), "!f( a /* b */ )");
    assert_eq!(printed("a==b", not), "!(a==b)");
    assert_eq!(printed("(a==b)", not), "!(a==b)");
    let twice = |old: Expr| Expr::binary(BinaryOp::Subtract, old.clone(), old);
    assert_eq!(printed("a+b", twice), "a+b - (a+b)");
}

#[test]
fn a_step_applies_to_the_result_of_a_splat() {
    let first = |old: Expr| old.index(Expr::number(0));
    assert_eq!(printed("a.b", first), "a.b[0]");
    assert_eq!(printed("a[*].b", first), "(a[*].b)[0]");
    assert_eq!(printed("a", |old| old.attr("b c")), "a[\"b c\"]");
}

#[test]
fn line_breaks_in_a_hole_do_not_end_the_expression() {
    let call = |old| Expr::call("f", vec![old, Expr::null()]);
    assert_eq!(printed("a\n|| b", |old| old), "(a\n|| b)");
    assert_eq!(printed("a\n|| b", call), "f(a\n|| b, null)");
    assert_eq!(printed("[\na\n]", |old| old), "[\na\n]");
    assert_eq!(printed("<<E\na\nE\n", |old| old), "<<E\na\nE");
    assert_eq!(printed("<<E\na\nE\n", call), "f(<<E\na\nE\n, null)");
}

#[test]
fn a_bare_key_is_quoted_as_a_value() {
    let swap = |old: Expr| Expr::tuple(old.children().into_iter().cloned().collect());
    assert_eq!(printed("{ a = b }", swap), "[\"a\", b]");
}

#[test]
fn a_substitution_changes_only_its_part() {
    let substitute = |mut old: Expr| {
        old.children_mut()[1].kind = ExprKind::Substituted(Box::new(expr("c + d").detached()));
        old
    };
    assert_eq!(printed("a  *  b", substitute), "a  *  (c + d)");
    assert_eq!(printed("f( a,b )", substitute), "f( a,c + d )");
}

#[test]
fn made_collections_take_several_lines_when_they_are_long_or_hold_objects() {
    let made = |source| printed(source, |old| old.detached());
    assert_eq!(
        made("{\"a\":1,\"b c\":[],\"for\":2}"),
        "{ a = 1, \"b c\" = [], \"for\" = 2 }"
    );
    assert_eq!(made("[{a={b=1}}]"), "[\n{\na = { b = 1 }\n},\n]");
    let long = format!("\"{}\"", "a".repeat(60));
    assert_eq!(made(&format!("[{long}]")), format!("[\n{long},\n]"));
}

#[test]
fn a_template_with_no_quotes_escapes_only_its_sequences() {
    for (code, template) in [
        (r#""a\n\"$${b}""#, "a\n\"$${b}"),
        (r#""a\r${b}""#, "${\"a\\r\"}${b}"),
        ("f(\"a\\n\")", "${f(\"a\\n\")}"),
        (r#""$\u0024${a}""#, "${\"$$\"}${a}"),
    ] {
        assert_eq!(expr(code).to_template(), template);
    }
}
