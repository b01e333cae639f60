mod engine;
mod generate;
mod legacy;
mod parse;
mod print;
mod properties;
mod tidy;

use underpin_edit::{Edit, Patch, Span};
use underpin_hcl::{Expr, parse, parse_expr};

/// The span of the first `part` in `text`.
fn find(text: &str, part: &str) -> Span {
    let start = text.find(part).expect("the part is in the text");
    Span::new(start, start + part.len())
}

fn expr(text: &str) -> Expr {
    parse_expr(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

/// Reads code as the value of an argument, where a line break ends it.
fn value(code: &str) -> Expr {
    let document =
        parse(&format!("a = {code}\n")).unwrap_or_else(|error| panic!("{error}: {code}"));
    assert_eq!(document.body.items.len(), 1, "{code}");
    document.body.attribute("a").unwrap().value.clone()
}

fn applied(text: &str, outer: Vec<Edit>) -> underpin_edit::Patched {
    let inner = Vec::new();
    Patch { inner, outer }.apply(text).unwrap()
}

/// Applies edits, and then those that tidy up after them.
fn tidied(text: &str, edits: Vec<Edit>) -> String {
    let patched = applied(text, edits);
    applied(&patched.text, underpin_hcl::tidy(text, &patched)).text
}
