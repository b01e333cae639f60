//! Gives edited lines the layout that gofmt would, and leaves all others alone.

use std::collections::{BTreeMap, HashSet};

use underpin_edit::{Edit, Patched, Span};

use super::pair;
use crate::{Node, Tree};

/// gofmt breaks a function on one line that is longer than this.
const ONE_LINE_FUNCTION: usize = 100;
/// Keys up to this length are aligned whatever the lengths of their neighbours.
const SHORT_KEY: usize = 40;
/// A longer key starts a new run if it is this many times longer or shorter than those before.
const KEY_RATIO: f64 = 2.5;

/// Disjoint edits to `tree`, which is the parsed text of `patched`. They align the columns of keys,
/// fields and comments, remove the blank lines that deletions leave, and break long functions.
pub fn lay_out(tree: &Tree, patched: &Patched) -> Vec<Edit> {
    let text = tree.text();
    // With the line endings on both sides, a deleted line shows in its neighbours.
    let is_edited = |span: Span| !patched.map.is_untouched(widened(span.lines(text), text));
    let mut table = Table::default();
    let mut edits = Vec::new();
    let (mut verbatim, mut block_ends) = (Vec::new(), HashSet::new());
    for node in tree.root().descendants() {
        match node.kind() {
            "literal_value"
                if node.tokens().nth(2).is_none()
                    && node.text() != "{}"
                    && is_edited(node.span()) =>
            {
                edits.push(Edit::replace(node.span(), "{}"));
                verbatim.push(node.span());
            }
            "literal_value" => {
                table.add_elements(node);
                edits.extend(
                    spare_comma(node)
                        .filter(|&comma| is_edited(comma))
                        .map(Edit::delete),
                );
            }
            "field_declaration_list" | "var_spec_list" | "const_declaration" => {
                table.add_declarations(node)
            }
            "raw_string_literal" => verbatim.push(node.span()),
            "block" => drop(block_ends.insert(node.span().end)),
            "func_literal" | "function_declaration" | "method_declaration"
                if is_edited(node.span()) =>
            {
                edits.extend(broken_function(node).into_iter().flatten());
            }
            _ => {}
        }
    }
    for comment in tree.root().comments() {
        verbatim.push(comment.span());
        if !comment.starts_line() && comment.text().starts_with("//") {
            table.add_gap(comment, COMMENT);
        }
    }
    edits.extend(table.aligned(text, is_edited));
    verbatim.sort();
    edits.extend(
        spare_blank_lines(text, &block_ends)
            .filter(|&line| {
                let before =
                    verbatim[..verbatim.partition_point(|span| span.start < line.start)].last();
                before.is_none_or(|span| span.end <= line.start) && is_edited(line)
            })
            .map(Edit::delete),
    );
    edits
}

/// With one more character on each side.
fn widened(span: Span, text: &str) -> Span {
    let start = text.floor_char_boundary((span.start as usize).saturating_sub(1));
    Span::new(start, text.ceil_char_boundary(span.end as usize + 1))
}

/// The columns after the first: a value or a type, then a tag or `=`, then a comment.
const COLUMNS: usize = 3;
const COMMENT: usize = 2;

/// The lines that have cells, by where they start.
#[derive(Default)]
struct Table {
    rows: BTreeMap<u32, Row>,
    /// The lines that are not aligned with those above.
    breaks: HashSet<u32>,
}

#[derive(Default)]
struct Row {
    line: Span,
    indent: usize,
    /// The blanks before each column.
    gaps: [Option<Span>; COLUMNS],
}

impl Table {
    fn add_gap(&mut self, before: Node, column: usize) {
        let text = before.tree().text();
        let end = before.span().start as usize;
        let line = Span::at(end as u32).lines(text);
        let row = self.rows.entry(line.start).or_default();
        (row.line, row.indent) = (line, before.indent().len());
        row.gaps[column] = Some(Span::new(
            text[..end].trim_end_matches([' ', '\t']).len(),
            end,
        ));
    }

    fn add_break(&mut self, node: Node) {
        self.breaks
            .insert(Span::at(node.span().start).lines(node.tree().text()).start);
    }

    fn add_elements(&mut self, list: Node) {
        let (mut previous, mut log_sum, mut count) = (0, 0.0, 0.0);
        let mut shares_line = false;
        let mut end = list.span().start;
        for element in list.children() {
            let keyed = pair(element);
            // gofmt measures a literal without its comments.
            let is_hollow = keyed
                .and_then(|(_, value)| value.of_kind("composite_literal")?.field("body"))
                .is_some_and(|body| body.child(0).is_none());
            let will_break = keyed.is_some_and(|(_, value)| broken_function(value).is_some());
            let size = match (element.is_multiline() && !is_hollow) || will_break {
                true => 0,
                false => keyed.map_or(element, |(key, _)| key).text().len(),
            };
            let ratio = size as f64 / f64::exp(log_sum / count);
            let is_alike = count == 0.0
                || previous.max(size) <= SHORT_KEY
                || (1.0 / KEY_RATIO < ratio && ratio < KEY_RATIO);
            if element.starts_line() {
                let is_apart = previous == 0 || size == 0 || !is_alike || shares_line;
                let between = Span::at(end).to(Span::at(element.span().start));
                if is_apart || between.text(list.tree().text()).matches('\n').count() > 1 {
                    self.add_break(element);
                    (log_sum, count) = (0.0, 0.0);
                }
                if let Some((_, value)) = keyed.filter(|(_, value)| !value.starts_line()) {
                    self.add_gap(value, 0);
                }
            }
            if size > 0 {
                (log_sum, count) = (log_sum + (size as f64).ln(), count + 1.0);
            }
            (previous, shares_line, end) = (size, !element.starts_line(), element.span().end);
        }
    }

    fn add_declarations(&mut self, list: Node) {
        let all: Vec<Node> = list.children().collect();
        let has_value = |declaration: &Node| declaration.field("value").is_some();
        for run in all.chunk_by(|a, b| has_value(a) && has_value(b)) {
            // One type among neighbours that have values gives them all that column.
            let has_types = run.iter().any(|it| it.field("type").is_some());
            for declaration in run
                .iter()
                .filter(|it| it.starts_line() && it.field("name").is_some())
            {
                let kind = declaration.field("type");
                let last = declaration
                    .tokens()
                    .find(|token| token.is("=") || token.role() == "tag");
                if let Some(kind) = kind {
                    self.add_gap(kind, 0);
                }
                if let Some(last) = last.filter(|_| !kind.is_some_and(Node::is_multiline)) {
                    self.add_gap(last, usize::from(has_types));
                }
            }
        }
    }

    fn aligned(&self, text: &str, is_edited: impl Fn(Span) -> bool) -> Vec<Edit> {
        let rows: Vec<&Row> = self.rows.values().collect();
        let stretches = rows.chunk_by(|a, b| a.line.end == b.line.start && a.indent == b.indent);
        // The line above or below may have been a part of a stretch, and one key can move its
        // breaks.
        let edited = stretches
            .filter(|rows| is_edited(widened(rows[0].line.to(rows[rows.len() - 1].line), text)));
        let mut edits = Vec::new();
        for run in
            edited.flat_map(|rows| rows.chunk_by(|_, next| !self.breaks.contains(&next.line.start)))
        {
            // For each row: the offset up to which it is laid out, and its width so far.
            let mut cursors: Vec<(u32, usize)> =
                run.iter().map(|row| (row.line.start, 0)).collect();
            for column in 0..COLUMNS {
                let mut cells: Vec<_> = run.iter().zip(&mut cursors).collect();
                let has_cell = |row: &Row| row.gaps[column..].iter().any(Option::is_some);
                for block in cells.chunk_by_mut(|a, b| has_cell(a.0) && has_cell(b.0)) {
                    let mut widest = 0;
                    for (row, (done, width)) in block.iter_mut().filter(|(row, _)| has_cell(row)) {
                        let next = row.gaps[column..]
                            .iter()
                            .flatten()
                            .next()
                            .expect("the row has a cell");
                        *width += text[*done as usize..next.start as usize].chars().count();
                        *done = next.start;
                        widest = widest.max(*width);
                    }
                    for (row, (done, width)) in block {
                        let Some(gap) = row.gaps[column] else {
                            continue;
                        };
                        let blanks = " ".repeat(widest + 1 - *width);
                        (*done, *width) = (gap.end, widest + 1);
                        if gap.text(text) != blanks {
                            edits.push(Edit::replace(gap, blanks));
                        }
                    }
                }
            }
        }
        edits
    }
}

/// A comma with nothing but the closing brace after it on its line.
fn spare_comma(list: Node) -> Option<Span> {
    let inside = list.text().strip_suffix('}')?;
    let before = inside.trim_end_matches(' ').strip_suffix(',')?;
    let start = list.span().start as usize;
    Some(Span::new(start + before.len(), start + inside.len()))
}

fn broken_function(function: Node) -> Option<[Edit; 2]> {
    let body = function.field("body")?.of_kind("block")?;
    let statement = body.child(0)?.child(0)?;
    let header = body.span().start - function.span().start - 1;
    let is_alone = body.child(0)?.child(1).is_none();
    let is_long = header as usize + statement.text().len() > ONE_LINE_FUNCTION;
    (is_alone && is_long && !function.is_multiline()).then(|| {
        let (outer, inner, indent) = (body.span(), statement.span(), function.indent());
        [
            Edit::replace(outer.to(Span::at(inner.start)), format!("{{\n{indent}\t")),
            Edit::replace(Span::at(inner.end).to(outer), format!("\n{indent}}}")),
        ]
    })
}

/// Blank lines after an opening parenthesis, and before another blank line or the end of a list.
fn spare_blank_lines(text: &str, block_ends: &HashSet<u32>) -> impl Iterator<Item = Span> {
    let mut lines = text.split_inclusive('\n').peekable();
    let (mut start, mut opens) = (0, false);
    std::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let span = Span::new(start, start + line.len());
            start += line.len();
            if !line.trim().is_empty() {
                opens = line.trim_end().ends_with('(');
                continue;
            }
            let next = lines.peek().copied().unwrap_or_default();
            let code = next.trim_start();
            let ends_block = block_ends.contains(&((start + next.len() - code.len() + 1) as u32));
            if opens || code.is_empty() || (code.starts_with(['}', ')']) && !ends_block) {
                return Some(span);
            }
        }
    })
}
