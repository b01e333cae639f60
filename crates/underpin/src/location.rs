//! Lines and columns, for the byte ranges that the library crates speak in.

use std::path::{MAIN_SEPARATOR, Path};

use serde::{Deserialize, Serialize};
use underpin_edit::Span;

/// How much of a line is quoted on each side of a place, in bytes.
const CONTEXT: usize = 120;

/// Lines and columns count from 1, columns in characters. The end is just past the last one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    /// The first line, as what lies before, in and after the place.
    pub excerpt: Option<[String; 3]>,
}

/// Characters are counted ahead in blocks of this many bytes, since a file may be one long line.
const BLOCK: usize = 4096;

pub struct Lines {
    path: String,
    text: String,
    starts: Vec<usize>,
    /// How many characters come before each block.
    characters: Vec<usize>,
}

/// A path as every format spells it.
pub fn path_text(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Each has one byte that continues no other.
fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|it| **it & 0xC0 != 0x80).count()
}

impl Lines {
    pub fn new(path: &Path, text: String) -> Self {
        let first = text.len() - text.strip_prefix('\u{feff}').unwrap_or(&text).len();
        let others = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut characters = vec![0];
        for block in text.as_bytes().chunks(BLOCK) {
            characters.push(characters[characters.len() - 1] + count_characters(block));
        }
        Self {
            characters,
            path: path_text(path),
            starts: std::iter::once(first).chain(others).collect(),
            text,
        }
    }

    pub fn locate(&self, span: Span) -> Location {
        let [start, end] = [span.start, span.end].map(|offset| {
            self.text
                .floor_char_boundary(offset as usize)
                .max(self.starts[0])
        });
        let [(line, column), (end_line, end_column)] = [start, end].map(|offset| {
            let line = self.starts.partition_point(|&start| start <= offset);
            let before = self.characters_before(self.starts[line - 1]);
            (line, self.characters_before(offset) - before + 1)
        });
        Location {
            file: self.path.clone(),
            line,
            column,
            end_line,
            end_column,
            excerpt: (!is_private(&self.path))
                .then(|| self.excerpt(line, start, end))
                .flatten(),
        }
    }

    /// With no excerpt, for a file in which any line may hold a secret.
    pub fn locate_unquoted(&self, span: Span) -> Location {
        Location {
            excerpt: None,
            ..self.locate(span)
        }
    }

    fn characters_before(&self, offset: usize) -> usize {
        let rest = &self.text.as_bytes()[offset - offset % BLOCK..offset];
        self.characters[offset / BLOCK] + count_characters(rest)
    }

    fn excerpt(&self, line: usize, start: usize, end: usize) -> Option<[String; 3]> {
        let text = &self.text;
        let line_start = self.starts[line - 1];
        let next = self.starts.get(line).map_or(text.len(), |&next| next);
        let line_end = line_start + text[line_start..next].trim_end().len();
        let from = text
            .floor_char_boundary(start.saturating_sub(CONTEXT))
            .max(line_start);
        let to = text
            .floor_char_boundary(start + CONTEXT)
            .min(line_end)
            .max(start);
        let end = end.clamp(start, to);
        let cut = |is_cut| if is_cut { "..." } else { "" };
        (line_end > line_start).then(|| {
            [
                format!("{}{}", cut(from > line_start), &text[from..start]),
                text[start..end].to_owned(),
                format!("{}{}", &text[end..to], cut(to < line_end)),
            ]
        })
    }
}

/// Values of variables and of a Pulumi stack are often secrets, and reports end up in pull requests.
pub fn is_private(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let stack = name
        .strip_prefix("Pulumi.")
        .and_then(|it| it.rsplit_once('.'));
    path.ends_with(".tfvars") || path.ends_with(".tfvars.json") || stack.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locate(path: &str, text: &str, part: &str) -> Location {
        let start = text.find(part).unwrap();
        Lines::new(path.as_ref(), text.into()).locate(Span::new(start, start + part.len()))
    }

    #[test]
    fn columns_count_characters_and_no_bom() {
        let at = locate("a.tf", "\u{feff}é = [\r\n]\r\n", "[\r\n]");
        assert_eq!(
            (at.line, at.column, at.end_line, at.end_column),
            (1, 5, 2, 2)
        );
        assert_eq!(at.excerpt.unwrap(), ["é = ", "[", ""]);
    }

    #[test]
    fn long_lines_are_cut_and_variables_are_not_quoted() {
        let long = format!("{0}x{0}", "é".repeat(9999));
        assert_eq!(locate("a.tf", &long, "x").column, 10_000);
        assert!(locate("a.tf", &long, "x").excerpt.unwrap().concat().len() < 3 * CONTEXT);
        assert_eq!(locate("a.tfvars", "password = 1", "1").excerpt, None);
        assert!(is_private("app/Pulumi.dev.yaml") && !is_private("app/Pulumi.yaml"));
    }
}
