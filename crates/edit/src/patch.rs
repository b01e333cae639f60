//! Applies edits to a text.

use std::cmp::Reverse;
use std::fmt;

use crate::code::Piece;
use crate::map::{Origin, Run};
use crate::{Code, Edit, Hole, Span, SpanMap};

/// The edits to one file, in two layers. Insertions at one place keep their order.
#[derive(Debug, Default)]
pub struct Patch {
    /// Edits that travel with their text: they apply wherever a hole carries it. One may lie
    /// inside another, and of two on the same range the later one wraps the earlier. An insertion
    /// travels with the byte after it.
    pub inner: Vec<Edit>,
    /// Disjoint edits that may delete text, or move it by a hole.
    pub outer: Vec<Edit>,
}

#[derive(Debug)]
pub struct Patched {
    pub text: String,
    pub map: SpanMap,
}

/// Two edits claim the same bytes. This is a bug in whatever made them.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlap(pub Span);

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "two edits overlap at byte {}", self.0.start)
    }
}

impl std::error::Error for Overlap {}

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.inner.is_empty() && self.outer.is_empty()
    }

    pub fn apply(&self, source: &str) -> Result<Patched, Overlap> {
        let inner = outermost_first(&self.inner);
        let mut outer: Vec<&Edit> = self.outer.iter().collect();
        outer.sort_by_key(|edit| edit.span);

        let mut writer = Writer::new(source, &inner);
        let mut done = 0;
        for edit in outer {
            let across = |inner: &&&Edit| inner.span.end > edit.span.end;
            if edit.span.start < done {
                return Err(Overlap(edit.span));
            }
            if let Some(inner) = starting_in(&inner, edit.span).iter().find(across) {
                return Err(Overlap(inner.span));
            }
            writer.keep(Span::at(done).to(Span::at(edit.span.start)))?;
            writer.write(edit, &[], Origin::Moved)?;
            done = edit.span.end;
        }
        let end = source.len() as u32;
        writer.keep(Span::at(done).to(Span::at(end)))?;
        for edit in inner.iter().filter(|edit| edit.span.start == end) {
            writer.write(edit, &[], Origin::Moved)?;
        }
        Ok(Patched {
            text: writer.text,
            map: SpanMap::new(writer.runs),
        })
    }
}

pub(crate) fn render(code: &Code, source: &str) -> String {
    let mut writer = Writer::new(source, &[]);
    writer
        .write_code(code, Span::default(), &[], Origin::Moved)
        .expect("the substitutions of a hole are parts of one tree");
    writer.text
}

fn order(edit: &Edit) -> (u32, bool, Reverse<u32>) {
    let span = edit.span;
    (span.start, !span.is_empty(), Reverse(span.end))
}

/// Sorts edits so that each comes before those inside it.
fn outermost_first(edits: &[Edit]) -> Vec<&Edit> {
    let insertions = edits.iter().filter(|edit| edit.span.is_empty());
    let others = edits.iter().rev().filter(|edit| !edit.span.is_empty());
    let mut sorted: Vec<&Edit> = insertions.chain(others).collect();
    sorted.sort_by_key(|edit| order(edit));
    sorted
}

/// The edits of a sorted list that start inside a span.
fn starting_in<'a, 'e>(edits: &'a [&'e Edit], span: Span) -> &'a [&'e Edit] {
    let from = &edits[edits.partition_point(|edit| edit.span.start < span.start)..];
    &from[..from.partition_point(|edit| edit.span.start < span.end)]
}

struct Writer<'a> {
    source: &'a str,
    inner: &'a [&'a Edit],
    /// The edits whose code is being written. Their own holes must not apply them again.
    open: Vec<&'a Edit>,
    crlf: bool,
    text: String,
    runs: Vec<Run>,
}

impl<'a> Writer<'a> {
    fn new(source: &'a str, inner: &'a [&'a Edit]) -> Self {
        let crlf = source
            .split_once('\n')
            .is_some_and(|(first, _)| first.ends_with('\r'));
        Self {
            source,
            inner,
            open: Vec::new(),
            crlf,
            text: String::new(),
            runs: Vec::new(),
        }
    }

    fn emit(&mut self, text: &str, old: Span, origin: Origin) {
        if !text.is_empty() {
            let new = Span::new(self.text.len(), self.text.len() + text.len());
            self.text.push_str(text);
            self.runs.push(Run { old, new, origin });
        }
    }

    /// Copies what lies between two outer edits.
    fn keep(&mut self, span: Span) -> Result<(), Overlap> {
        self.copy(span, starting_in(self.inner, span), &[], Origin::InPlace)
    }

    /// Copies a range with the edits that start in it. Some of them are `substitutions`.
    fn copy(
        &mut self,
        span: Span,
        mut edits: &[&'a Edit],
        substitutions: &[&'a Edit],
        origin: Origin,
    ) -> Result<(), Overlap> {
        let mut done = span.start;
        let open = self.open.len();
        while let Some((&edit, rest)) = edits.split_first() {
            if edit.span.end > span.end {
                return Err(Overlap(edit.span));
            }
            let (inside, after) =
                rest.split_at(rest.partition_point(|next| next.span.start < edit.span.end));
            if let Some(across) = inside.iter().find(|next| next.span.end > edit.span.end) {
                return Err(Overlap(across.span));
            }
            let gap = Span::at(done).to(Span::at(edit.span.start));
            self.emit(gap.text(self.source), gap, origin);
            let within = starting_in(substitutions, edit.span);
            if is_among(edit, within) {
                // It stands for other text, of which the hole's substitutions say nothing.
                self.write(edit, &[], Origin::Moved)?;
            } else {
                self.write(edit, within, origin)?;
            }
            // The holes of an edit that starts at an insertion must not repeat it.
            if edit.span.is_empty() && after.first().is_some_and(|next| next.span.start == gap.end)
            {
                self.open.push(edit);
            } else {
                self.open.truncate(open);
            }
            (done, edits) = (edit.span.end, after);
        }
        let gap = Span::at(done).to(span);
        self.emit(gap.text(self.source), gap, origin);
        Ok(())
    }

    fn write(
        &mut self,
        edit: &'a Edit,
        substitutions: &[&'a Edit],
        origin: Origin,
    ) -> Result<(), Overlap> {
        self.open.push(edit);
        let written = self.write_code(&edit.code, edit.span, substitutions, origin);
        self.open.pop();
        written
    }

    fn write_code(
        &mut self,
        code: &'a Code,
        at: Span,
        substitutions: &[&'a Edit],
        origin: Origin,
    ) -> Result<(), Overlap> {
        for piece in &code.pieces {
            match piece {
                // Text that was rendered from this file has its line endings already.
                Piece::Text(text) if self.crlf => {
                    let text = text.replace("\r\n", "\n").replace('\n', "\r\n");
                    self.emit(&text, at, Origin::Written);
                }
                Piece::Text(text) => self.emit(text, at, Origin::Written),
                Piece::Hole(hole) if at.contains(hole.span) => {
                    self.fill(hole, substitutions, origin)?;
                }
                Piece::Hole(hole) => self.fill(hole, &[], Origin::Moved)?,
            }
        }
        Ok(())
    }

    fn fill(&mut self, hole: &'a Hole, outer: &[&'a Edit], origin: Origin) -> Result<(), Overlap> {
        // An edit around the hole is not the hole's own. One across its end is a conflict.
        let applies = |edit: &&Edit| {
            let is_around = edit.span.contains(hole.span) && edit.span != hole.span;
            !is_around && !is_among(edit, &self.open)
        };
        let carried = |edits| {
            starting_in(edits, hole.span)
                .iter()
                .copied()
                .filter(applies)
        };
        let mut substitutions: Vec<&Edit> = carried(outer).collect();
        substitutions.extend(outermost_first(&hole.substitutions));
        substitutions.sort_by_key(|edit| order(edit));
        // On the same range, an inner edit wraps a substitution.
        let mut edits: Vec<&Edit> = carried(self.inner).collect();
        edits.extend(&substitutions);
        edits.sort_by_key(|edit| order(edit));
        self.copy(hole.span, &edits, &substitutions, origin)
    }
}

fn is_among(edit: &Edit, edits: &[&Edit]) -> bool {
    edits.iter().any(|&other| std::ptr::eq(edit, other))
}
