//! Unified diffs that `patch -p1` and `git apply` take.

use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag};

const CONTEXT_LINES: usize = 3;

#[derive(Debug, Serialize, Deserialize)]
pub struct Diff {
    pub added: usize,
    pub removed: usize,
    pub text: String,
}

impl Diff {
    pub fn new(path: &str, before: Option<&str>, after: &str) -> Self {
        // Only `\n` ends a line for those tools, so a `\r` stays part of it.
        let [old, new] = [before.unwrap_or_default(), after]
            .map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let old_name = before.map_or("/dev/null".into(), |_| file_name('a', path));
        let mut diff = Self {
            added: 0,
            removed: 0,
            text: format!("--- {old_name}\n+++ {}\n", file_name('b', path)),
        };
        let steps = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
        for hunk in similar::group_diff_ops(steps, CONTEXT_LINES) {
            let old_range = range(hunk.iter().map(|step| step.old_range()));
            let new_range = range(hunk.iter().map(|step| step.new_range()));
            _ = writeln!(diff.text, "@@ -{old_range} +{new_range} @@");
            for step in hunk {
                if step.tag() == DiffTag::Equal {
                    diff.push(' ', &old[step.old_range()]);
                } else {
                    diff.removed += diff.push('-', &old[step.old_range()]);
                    diff.added += diff.push('+', &new[step.new_range()]);
                }
            }
        }
        diff
    }

    fn push(&mut self, mark: char, lines: &[&str]) -> usize {
        for line in lines {
            self.text.push(mark);
            self.text.push_str(line);
            if !line.ends_with('\n') {
                self.text.push_str("\n\\ No newline at end of file\n");
            }
        }
        lines.len()
    }
}

fn range(parts: impl Iterator<Item = Range<usize>> + Clone) -> String {
    let count: usize = parts.clone().map(|part| part.len()).sum();
    let mut filled = parts.filter(|part| !part.is_empty());
    format!(
        "{},{count}",
        filled.next().map_or(0, |first| first.start + 1)
    )
}

/// A tab ends a name that has a space, and any stranger one is quoted as in C.
fn file_name(side: char, path: &str) -> String {
    let name = format!("{side}/{}", path.trim_start_matches('/'));
    let is_strange = |c: char| c.is_ascii_control() || matches!(c, '"' | '\\');
    if !name.contains(is_strange) {
        let end = if name.contains(' ') { "\t" } else { "" };
        return name + end;
    }
    let escape = |c| {
        if is_strange(c) {
            format!("\\{:03o}", c as u32)
        } else {
            c.into()
        }
    };
    format!("\"{}\"", name.chars().map(escape).collect::<String>())
}
