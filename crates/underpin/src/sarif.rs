//! SARIF 2.1.0, as far as code scanning tools read it.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::location::Location;

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    Note,
}

#[derive(Default)]
pub struct Log {
    rules: BTreeMap<String, Value>,
    results: Vec<Value>,
    failures: Vec<Value>,
}

impl Log {
    /// Describes a rule. A rule that is only named by a result gets a description of its own.
    pub fn rule(&mut self, id: &str, description: &str, link: Option<&str>) {
        let mut rule = json!({ "id": id, "fullDescription": message(description) });
        if let Some(link) = link {
            rule["helpUri"] = link.into();
        }
        self.rules.insert(id.to_owned(), rule);
    }

    pub fn result(&mut self, rule: &str, level: Level, text: &str, at: Option<&Location>) {
        if !self.rules.contains_key(rule) {
            self.rule(rule, &format!("See `underpin explain {rule}`."), None);
        }
        let mut result = entry(level, text, at);
        result["ruleId"] = rule.into();
        self.results.push(result);
    }

    /// Something that kept the command from doing all of its work.
    pub fn failure(&mut self, text: &str, at: Option<&Location>) {
        self.failures.push(entry(Level::Error, text, at));
    }

    pub fn finish(self) -> Value {
        let mut run = json!({
            "tool": { "driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": self.rules.into_values().collect::<Vec<_>>(),
            }},
            "invocations": [{
                "executionSuccessful": self.failures.is_empty(),
                "toolExecutionNotifications": self.failures,
            }],
            "columnKind": "unicodeCodePoints",
        });
        run["results"] = self.results.into();
        let mut log = json!({
            "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
            "version": "2.1.0",
        });
        log["runs"] = vec![run].into();
        log
    }
}

fn entry(level: Level, text: &str, at: Option<&Location>) -> Value {
    let mut entry = json!({ "level": level, "message": message(text) });
    if let Some(at) = at {
        entry["locations"] = json!([{ "physicalLocation": {
            "artifactLocation": { "uri": uri(&at.file) },
            "region": {
                "startLine": at.line,
                "startColumn": at.column,
                "endLine": at.end_line,
                "endColumn": at.end_column,
            },
        }}]);
    }
    entry
}

/// Braces would be placeholders, and `[text](target)` a link.
fn message(text: &str) -> Value {
    let mut text = text.replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text
            .replace('\\', r"\\")
            .replace('[', r"\[")
            .replace(']', r"\]");
    }
    json!({ "text": text })
}

fn uri(path: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'/')
        .remove(b'-')
        .remove(b'.')
        .remove(b'_')
        .remove(b'~');
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    format!("{scheme}{}", utf8_percent_encode(path, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(message("a[0] {0}")["text"], "a[0] {{0}}");
        assert_eq!(message("[a](b)")["text"], r"\[a\](b)");
        assert_eq!(uri("a b/é#.tf"), "a%20b/%C3%A9%23.tf");
    }
}
