//! Lays out what a patch wrote, and keeps tidy what was tidy.

use std::collections::BTreeMap;

use underpin_edit::{Edit, Patched, SpanMap};

use super::token::Kind;
use super::{INDENT, Layout, Line};

/// Edits to the spaces and tabs of `patched.text`, which a patch made from `old`.
///
/// New and moved lines are indented in the file's own way, and spaced as `terraform fmt` would. A
/// space of the user's changes only if it was right before, with all that it was aligned to.
/// Heredocs and comments never change.
pub fn tidy(old: &str, patched: &Patched) -> Vec<Edit> {
    let old = Layout::new(old);
    let tidier = Tidier {
        was_right: old.right_gaps(),
        unit: old.unit(),
        old,
        new: Layout::new(&patched.text),
        map: &patched.map,
    };
    let mut edits = Vec::new();
    let spaces = tidier.spaces();
    let mut indents = Indents::default();
    for line in &tidier.new.lines {
        for index in line.tokens.clone() {
            let token = tidier.new.tokens[index];
            let wanted = match spaces[index] {
                _ if token.in_heredoc => continue,
                _ if tidier.new.role(index) == Role::Indent => tidier.indent(line, &mut indents),
                Some(spaces) => " ".repeat(spaces),
                None => continue,
            };
            if wanted != tidier.new.gap(index) {
                edits.push(Edit::replace(token.gap, wanted));
            }
        }
    }
    edits
}

#[derive(PartialEq, Eq)]
enum Role {
    Indent,
    Between,
    Trailing,
}

impl<'a> Layout<'a> {
    fn gap(&self, token: usize) -> &'a str {
        self.tokens[token].gap.text(self.text)
    }

    fn role(&self, token: usize) -> Role {
        let ends_line = |before: usize| {
            let before = self.tokens[before];
            before.kind == Kind::Newline
                || before.kind == Kind::Comment && before.span.text(self.text).ends_with('\n')
        };
        if self.tokens[token].kind == Kind::Newline {
            Role::Trailing
        } else if token.checked_sub(1).is_none_or(ends_line) {
            Role::Indent
        } else {
            Role::Between
        }
    }

    /// The token that holds an offset, in its text or in the gap before it.
    fn token_at(&self, offset: u32) -> Option<usize> {
        let index = self
            .tokens
            .partition_point(|token| token.span.end <= offset);
        (index < self.tokens.len()).then_some(index)
    }

    fn line_of(&self, token: usize) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.tokens.end <= token)]
    }

    /// For each token: whether its gap is right, and those of its whole column.
    fn right_gaps(&self) -> Vec<bool> {
        let is_right = |token| {
            let gap = self.gap(token);
            gap.len() == self.spaces[token] && !gap.contains('\t')
        };
        let mut right: Vec<bool> = (0..self.tokens.len()).map(is_right).collect();
        for column in &self.columns {
            if !column.iter().all(|&token| right[token]) {
                column.iter().for_each(|&token| right[token] = false);
            }
        }
        right
    }

    /// The most common indentation of the first level.
    fn unit(&self) -> &'a str {
        let mut counts = BTreeMap::new();
        for line in self.lines.iter().filter(|line| line.level == 1) {
            let first = line.tokens.start;
            if self.shows_indent(first) && !self.gap(first).is_empty() {
                *counts.entry(self.gap(first)).or_insert(0_usize) += 1;
            }
        }
        let commonest = counts
            .into_iter()
            .max_by_key(|&(unit, count)| (count, unit == INDENT));
        commonest.map_or(INDENT, |(unit, _)| unit)
    }

    /// Code that is commented out often starts in the first column, whatever its level.
    fn shows_indent(&self, first: usize) -> bool {
        let token = self.tokens[first];
        !token.in_heredoc && !matches!(token.kind, Kind::Newline | Kind::Comment)
    }
}

/// The indentation of the latest line at each level that is open.
type Indents = Vec<String>;

struct Tidier<'a> {
    old: Layout<'a>,
    new: Layout<'a>,
    map: &'a SpanMap,
    was_right: Vec<bool>,
    unit: &'a str,
}

impl Tidier<'_> {
    /// The old token that a new one is, if it stayed in place.
    fn old_token(&self, token: usize) -> Option<usize> {
        let offset = self.map.kept(self.new.tokens[token].span.start)?;
        let old = self.old.token_at(offset)?;
        (self.old.tokens[old].span.start == offset).then_some(old)
    }

    /// The old token that had this token's gap before it.
    fn old_gap(&self, token: usize) -> Option<usize> {
        let gap = self.new.tokens[token].gap;
        if gap.is_empty() {
            let old = self.old_token(token)?;
            let old_gap = self.old.tokens[old].gap;
            let before = gap.start.checked_sub(1).and_then(|at| self.map.kept(at));
            return (old_gap.is_empty() && before == old_gap.start.checked_sub(1)).then_some(old);
        }
        let offset = self.map.kept(gap.start)?;
        let old = self.old.token_at(offset)?;
        (offset < self.old.tokens[old].gap.end).then_some(old)
    }

    /// How many spaces each token gets, or `None` where the user's stay.
    fn spaces(&self) -> Vec<Option<usize>> {
        let is_users = |token| {
            self.old_gap(token).is_some_and(|old| {
                !self.was_right[old] && self.old.role(old) == self.new.role(token)
            })
        };
        let mut spaces: Vec<Option<usize>> = (self.new.spaces.iter().enumerate())
            .map(|(token, &spaces)| (!is_users(token)).then_some(spaces))
            .collect();
        // Among lines that are not aligned as `fmt` has it, a new one follows their way.
        for column in &self.new.columns {
            let shift =
                |token: usize| self.new.gap(token).len() as isize - self.new.spaces[token] as isize;
            let users = column.iter().filter(|&&token| spaces[token].is_none());
            let shifts: Vec<isize> = users.map(|&token| shift(token)).collect();
            let Some(&first) = shifts.first() else {
                continue;
            };
            let shared = shifts.iter().all(|&shift| shift == first);
            for &token in column {
                spaces[token] = match spaces[token] {
                    Some(_) if self.old_gap(token).is_some() => None,
                    Some(wanted) if shared => Some(wanted.saturating_add_signed(first).max(1)),
                    other => other.map(|_| 1),
                };
            }
        }
        spaces
    }

    /// The old line that a new one is: it has its first token, or it was edited in place.
    fn old_line(&self, line: &Line) -> Option<&Line> {
        let first = line.tokens.start;
        let old = self.old_token(first).or_else(|| {
            let before = self.new.tokens[first].span.start.checked_sub(1)?;
            let old = self.old.token_at(self.map.kept(before)? + 1)?;
            let next = line
                .tokens
                .clone()
                .find_map(|token| self.old_token(token))?;
            self.old.line_of(old).tokens.contains(&next).then_some(old)
        })?;
        Some(self.old.line_of(old)).filter(|line| line.tokens.start == old)
    }

    fn indent(&self, line: &Line, indents: &mut Indents) -> String {
        indents.truncate(line.level + 1);
        while indents.len() <= line.level {
            let outer = indents.last();
            indents.push(outer.map_or_else(String::new, |outer| outer.clone() + self.unit));
        }
        let users = self.old_line(line).and_then(|old| {
            let indent = self.old.gap(old.tokens.start);
            (old.level == line.level || indent != self.unit.repeat(old.level)).then_some(indent)
        });
        match users {
            Some(indent) => {
                if self.new.shows_indent(line.tokens.start) {
                    indent.clone_into(&mut indents[line.level]);
                }
                indent.to_owned()
            }
            None => indents[line.level].clone(),
        }
    }
}
