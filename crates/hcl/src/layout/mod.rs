//! The white space that `terraform fmt` gives to a text.

mod spacing;
mod tidy;
mod token;

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

pub use self::tidy::tidy;
use self::token::{Kind, Token};

const INDENT: &str = "  ";

/// Lays a file out as `terraform fmt` does. Only spaces and tabs between tokens change.
pub fn format(text: &str) -> String {
    let layout = Layout::new(text);
    let mut formatted = String::with_capacity(text.len());
    let mut done = 0;
    for (token, &spaces) in layout.tokens.iter().zip(&layout.spaces) {
        formatted.push_str(&text[done..token.gap.start as usize]);
        formatted.extend(std::iter::repeat_n(' ', spaces));
        done = token.gap.end as usize;
    }
    formatted + &text[done..]
}

struct Layout<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// How many spaces belong before each token.
    spaces: Vec<usize>,
    lines: Vec<Line>,
    /// The `=` signs, or the comments, of neighbouring lines, which start in one column.
    columns: Vec<Vec<usize>>,
}

/// The tokens up to a line ending. Those inside a heredoc or a comment do not count.
struct Line {
    tokens: Range<usize>,
    level: usize,
    /// The first `=`, unless its value goes on to another line.
    assign: Option<usize>,
    /// A comment after code.
    comment: Option<usize>,
}

impl<'a> Layout<'a> {
    fn new(text: &'a str) -> Self {
        let tokens = token::tokens(text);
        let mut layout = Self {
            text,
            spaces: vec![0; tokens.len()],
            lines: lines(text, &tokens),
            columns: Vec::new(),
            tokens,
        };
        layout.space();
        // The column of the comments depends on that of the values.
        layout.align(|line| line.assign);
        layout.align(|line| line.comment);
        layout
    }

    fn space(&mut self) {
        for line in &self.lines {
            let first = line.tokens.start;
            if self.tokens[first].kind != Kind::Newline {
                self.spaces[first] = line.level * INDENT.len();
            }
            for right in first + 1..line.tokens.end {
                let left = self.tokens[right - 1];
                let before = (right > first + 1).then(|| self.tokens[right - 2].kind);
                let word = left.span.text(self.text);
                let kind = self.tokens[right].kind;
                // `terraform fmt` would turn `a.0 .1` into `a.0.1`, which it then refuses.
                let would_join = (left.kind, kind) == (Kind::Number, Kind::Dot)
                    && (self.tokens.get(right + 1)).is_some_and(|next| next.kind == Kind::Number);
                self.spaces[right] =
                    (would_join || spacing::is_spaced(before, left.kind, word, kind)).into();
            }
        }
    }

    fn align(&mut self, cell: impl Fn(&Line) -> Option<usize>) {
        for group in self.lines.split(|line| cell(line).is_none()) {
            let cells: Vec<usize> = group.iter().filter_map(&cell).collect();
            let widths: Vec<usize> = (group.iter().zip(&cells))
                .map(|(line, &cell)| self.width(line.tokens.start..cell))
                .collect();
            let Some(widest) = widths.iter().max() else {
                continue;
            };
            for (&cell, width) in cells.iter().zip(&widths) {
                self.spaces[cell] = widest - width + 1;
            }
            self.columns.push(cells);
        }
    }

    fn width(&self, tokens: Range<usize>) -> usize {
        let width = |index: usize| {
            let word = self.tokens[index].span.text(self.text);
            let letters = if word.is_ascii() {
                word.len()
            } else {
                word.graphemes(true).count()
            };
            self.spaces[index] + letters
        };
        tokens.map(width).sum()
    }
}

fn lines(text: &str, tokens: &[Token]) -> Vec<Line> {
    let ends_line = |token: &Token| {
        matches!(token.kind, Kind::Newline | Kind::Comment) && token.span.text(text).ends_with('\n')
    };
    let nesting = |tokens: &[Token]| {
        tokens
            .iter()
            .map(|token| token.kind.nesting())
            .sum::<isize>()
    };
    let mut lines = Vec::new();
    let mut levels = Levels::default();
    let mut start = 0;
    for line in tokens.split_inclusive(ends_line) {
        let find = |kind| line.iter().position(|token| token.kind == kind);
        let assign = find(Kind::Assign).filter(|&at| at > 0 && nesting(&line[at..]) == 0);
        let comment = Some(line.len() - 1).filter(|&at| at > 0 && line[at].kind == Kind::Comment);
        // What a heredoc holds, or what follows an aligned `=`, opens nothing.
        let head = &line[..assign.unwrap_or(line.len())];
        let head = head.split(|token| token.kind == Kind::OpenHeredoc).next();
        lines.push(Line {
            tokens: start..start + line.len(),
            level: levels.next(head.map_or(0, nesting)),
            assign: assign.map(|at| start + at),
            comment: comment.map(|at| start + at),
        });
        start += line.len();
    }
    lines
}

/// For each level of indentation, how many of the brackets that began it are still open.
#[derive(Default)]
struct Levels(Vec<usize>);

impl Levels {
    /// The level of a line that opens so many more brackets than it closes.
    fn next(&mut self, opened: isize) -> usize {
        let mut count = opened.unsigned_abs();
        if opened > 0 {
            self.0.push(count);
            return self.0.len() - 1;
        }
        while count > 0
            && let Some(open) = self.0.pop()
        {
            if open > count {
                self.0.push(open - count);
            }
            count = count.saturating_sub(open);
        }
        self.0.len()
    }
}
