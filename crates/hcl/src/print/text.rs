//! Writes text so that it stays text.

use std::fmt::Write;

use crate::scan;

pub(super) type Escape = fn(&str, bool) -> String;

/// A quoted string whose value is `text`.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", escape(text, false))
}

/// Text for the inside of a quoted string. `before_sequence`: `${` or `%{` comes next.
pub fn escape(text: &str, before_sequence: bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let rest = &text[at + letter.len_utf8()..];
        match letter {
            '"' | '\\' => escaped.extend(['\\', letter]),
            '\n' => escaped.push_str("\\n"),
            '\r' => escaped.push_str("\\r"),
            '\t' => escaped.push_str("\\t"),
            '$' | '%' if rest.starts_with('{') => escaped.extend([letter, letter]),
            // A sign right before a sequence would turn it into text.
            _ if letter.is_control()
                || (matches!(letter, '$' | '%') && rest.is_empty() && before_sequence) =>
            {
                write!(escaped, "\\u{:04x}", u32::from(letter)).expect("a string takes any text");
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// The same for a template with no quotes, and so with no backslash escapes.
pub(super) fn escape_bare(text: &str, before_sequence: bool) -> String {
    let hides_sequence = text.ends_with(['$', '%']) || scan::lone_return(text).is_some();
    if before_sequence && hides_sequence || text.starts_with(scan::BOM) {
        return format!("${{{}}}", quote(text));
    }
    text.replace("${", "$${").replace("%{", "%%{")
}
