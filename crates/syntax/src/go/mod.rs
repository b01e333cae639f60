//! What the front ends for Go share: names, imports, `go.mod` and the layout that gofmt gives.

mod imports;
mod layout;
mod module;
mod scope;

pub use imports::{Import, ImportChanges, Imports, is_major, package_name};
pub use layout::lay_out;
pub use module::{GoMod, Requirement};
pub use scope::Scopes;

use underpin_edit::Span;

use crate::Node;

/// The value of a string literal that has no escapes.
pub fn string(node: Node<'_>) -> Option<&str> {
    let plain = match node.kind() {
        "interpreted_string_literal" => !node.text().contains('\\'),
        kind => kind == "raw_string_literal",
    };
    node.text()
        .get(1..node.text().len().checked_sub(1).filter(|_| plain)?)
}

/// A string literal with this value.
pub fn quote(value: &str) -> String {
    let mut quoted = String::from('"');
    for letter in value.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted.push_str("\\n"),
            _ if letter.is_control() || letter == '\u{feff}' => {
                quoted.push_str(&format!("\\u{:04x}", u32::from(letter)));
            }
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// The two halves of `a.b`, as a value or as a type.
pub fn selector(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match node.kind() {
        "selector_expression" => node.field("operand").zip(node.field("field")),
        "qualified_type" => node.field("package").zip(node.field("name")),
        _ => None,
    }
}

/// The key and the value of an element `key: value` in a composite literal.
pub fn pair(element: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let half = |position| element.of_kind("keyed_element")?.child(position)?.child(0);
    half(0).zip(half(1))
}

/// What to delete so that a statement or an element goes: its comma too, and its lines if it has
/// them to itself. A comment beside it stays.
pub fn extent(node: Node<'_>) -> Span {
    let source = node.tree().text();
    let separator = node
        .next_token()
        .filter(|next| matches!(next.kind(), "," | ";"));
    let mut span = node.span().to(separator.unwrap_or(node).span());
    let rest = &source[span.end as usize..];
    let next = rest.trim_start_matches([' ', '\t', '\r']);
    if next.starts_with('\n') && node.starts_line() {
        return span.lines(source);
    }
    span.end += (rest.len() - rest.trim_start_matches(' ').len()) as u32;
    span
}
