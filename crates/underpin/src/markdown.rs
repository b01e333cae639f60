//! Markdown in which users' text stays text.

use crate::output::printable;

/// One line of prose. What it has between backticks stays code, and nothing else is markup.
pub fn prose(text: &str) -> String {
    let mut line = String::new();
    for (part, is_code) in code_spans(text) {
        // Two spans that touch would run together, and open a longer one.
        let is_code = is_code && !part.trim().is_empty() && !line.ends_with('`');
        line += &if is_code { code(part) } else { escape(part) };
    }
    line
}

/// The parts of a sentence, and whether each stood between backticks. An odd one pairs with none.
pub fn code_spans(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let parts = text.split(move |c| is_paired && c == '`');
    parts.zip([false, true].into_iter().cycle())
}

pub fn code(text: &str) -> String {
    let ticks = "`".repeat(longest_ticks(text) + 1);
    let pad = if ticks.len() > 1 { " " } else { "" };
    format!("{ticks}{pad}{}{pad}{ticks}", printable(text))
}

/// A fenced block, with its last line ending.
pub fn block(language: &str, text: &str) -> String {
    let fence = "`".repeat(longest_ticks(text).max(2) + 1);
    format!(
        "{fence}{language}\n{}\n{fence}\n",
        text.trim_end_matches(['\r', '\n'])
    )
}

fn longest_ticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '|' | '~' | '$' => {
                escaped.extend(['\\', c]);
            }
            // A forge would notify whoever has that name.
            '@' if !escaped.ends_with(char::is_alphanumeric) => escaped.push_str("@&#8203;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_spans_are_markup() {
        assert_eq!(prose("`a_b[0]` is <b>*new*"), r"`a_b[0]` is \<b\>\*new\*");
        assert_eq!(prose("odd ` [x](y)\n# z"), r"odd \` \[x\](y) \# z");
        assert_eq!(prose("`a``<b>` @all"), r"`a`\<b\> @&#8203;all");
        assert_eq!(code("a`b"), "`` a`b ``");
        assert_eq!(block("hcl", "```\n"), "````hcl\n```\n````\n");
    }
}
