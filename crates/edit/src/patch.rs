//! Applies edits to a text, and tells where its parts went.

use std::cmp::Reverse;
use std::fmt;

use crate::code::Piece;
use crate::{Code, Edit, Span};

/// The edits to one file, in two layers.
#[derive(Debug, Default)]
pub struct Patch {
    /// Edits that travel with their text: they apply wherever a hole carries it. One may lie
    /// inside another, and of two on the same range the later one wraps the earlier.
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

/// Where the parts of an old text are in a new one.
#[derive(Clone, Debug, Default)]
pub struct SpanMap {
    /// In the order of the new text, which they cover.
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    old: Span,
    new: Span,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    InPlace,
    Moved,
    Written,
}

impl SpanMap {
    /// Where a span of the new text came from.
    pub fn backward(&self, span: Span) -> Span {
        let place = |offset: u32, is_end: bool| {
            let after = self
                .runs
                .partition_point(|run| run.new.end + u32::from(is_end) <= offset);
            let Some(run) = self.runs.get(after).or(self.runs.last()) else {
                return 0;
            };
            match run.origin {
                Origin::Written if is_end => run.old.end,
                Origin::Written => run.old.start,
                _ => (run.old.start + offset.saturating_sub(run.new.start)).min(run.old.end),
            }
        };
        let start = place(span.start, false);
        Span {
            start,
            end: place(span.end, true).max(start),
        }
    }

    /// Where a span of the old text went, or else the place that it was removed from.
    pub fn forward(&self, span: Span) -> Span {
        let holds = |run: &&Run| run.old.start <= span.start && span.start < run.old.end;
        let copied = self
            .runs
            .iter()
            .filter(holds)
            .find(|run| run.origin != Origin::Written);
        if let Some(run) = copied {
            let start = run.new.start + span.start - run.old.start;
            return Span {
                start,
                end: (start + span.end - span.start).min(run.new.end),
            };
        }
        if let Some(run) = self
            .runs
            .iter()
            .filter(holds)
            .min_by_key(|run| run.old.range().len())
        {
            return run.new;
        }
        let before = |run: &&Run| run.origin == Origin::InPlace && run.old.end <= span.start;
        Span::at(self.runs.iter().rfind(before).map_or(0, |run| run.new.end))
    }

    /// The old offset of a byte of the new text, if it was neither written nor moved.
    pub fn kept(&self, offset: u32) -> Option<u32> {
        let run = self
            .runs
            .get(self.runs.partition_point(|run| run.new.end <= offset))?;
        (run.origin == Origin::InPlace).then(|| run.old.start + offset - run.new.start)
    }
}

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.inner.is_empty() && self.outer.is_empty()
    }

    pub fn apply(&self, source: &str) -> Result<Patched, Overlap> {
        let inner = nested(self.inner.iter());
        let mut outer: Vec<&Edit> = self.outer.iter().collect();
        outer.sort_by_key(|edit| edit.span);

        let mut writer = Writer::new(source);
        let mut done = 0;
        for edit in outer {
            if edit.span.start < done {
                return Err(Overlap(edit.span));
            }
            writer.copy(
                Span {
                    start: done,
                    end: edit.span.start,
                },
                &inner,
                Origin::InPlace,
            )?;
            writer.write(&edit.code, edit.span, &inner, Origin::Moved)?;
            done = edit.span.end;
        }
        writer.copy(
            Span::new(done as usize, source.len()),
            &inner,
            Origin::InPlace,
        )?;
        Ok(Patched {
            text: writer.text,
            map: SpanMap { runs: writer.runs },
        })
    }
}

pub(crate) fn render(code: &Code, source: &str) -> String {
    let mut writer = Writer::new(source);
    writer
        .write(code, Span::default(), &[], Origin::Moved)
        .expect("the substitutions of a hole are parts of one tree");
    writer.text
}

/// Sorts edits so that each comes before those inside it.
fn nested<'a>(edits: impl DoubleEndedIterator<Item = &'a Edit>) -> Vec<&'a Edit> {
    let mut sorted: Vec<&Edit> = edits.rev().collect();
    sorted.sort_by_key(|edit| (edit.span.start, Reverse(edit.span.end)));
    sorted
}

/// The edits of a sorted list that start inside a span.
fn starting_in<'a, 'e>(edits: &'a [&'e Edit], span: Span) -> &'a [&'e Edit] {
    let from = &edits[edits.partition_point(|edit| edit.span.start < span.start)..];
    &from[..from.partition_point(|edit| edit.span.start < span.end)]
}

struct Writer<'a> {
    source: &'a str,
    crlf: bool,
    text: String,
    runs: Vec<Run>,
}

impl<'a> Writer<'a> {
    fn new(source: &'a str) -> Self {
        let crlf = source
            .split_once('\n')
            .is_some_and(|(first, _)| first.ends_with('\r'));
        Self {
            source,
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

    fn copy(&mut self, span: Span, edits: &[&Edit], origin: Origin) -> Result<(), Overlap> {
        let mut done = span.start;
        let mut rest = starting_in(edits, span);
        while let Some((edit, after)) = rest.split_first() {
            rest = after;
            if edit.span.end > span.end {
                // An edit around a hole is not the hole's own; one across its end is a conflict.
                if edit.span.start == span.start && origin == Origin::Moved {
                    continue;
                }
                return Err(Overlap(edit.span));
            }
            let (inside, after) =
                rest.split_at(rest.partition_point(|next| next.span.start < edit.span.end));
            if let Some(across) = inside.iter().find(|next| next.span.end > edit.span.end) {
                return Err(Overlap(across.span));
            }
            let gap = Span {
                start: done,
                end: edit.span.start,
            };
            self.emit(gap.text(self.source), gap, origin);
            self.write(&edit.code, edit.span, inside, origin)?;
            (done, rest) = (edit.span.end, after);
        }
        let gap = Span {
            start: done,
            end: span.end,
        };
        self.emit(gap.text(self.source), gap, origin);
        Ok(())
    }

    fn write(
        &mut self,
        code: &Code,
        at: Span,
        edits: &[&Edit],
        origin: Origin,
    ) -> Result<(), Overlap> {
        for piece in &code.pieces {
            match piece {
                Piece::Text(text) if self.crlf => {
                    self.emit(&text.replace('\n', "\r\n"), at, Origin::Written);
                }
                Piece::Text(text) => self.emit(text, at, Origin::Written),
                Piece::Hole(hole) => self.fill(hole, edits, origin)?,
            }
        }
        Ok(())
    }

    fn fill(&mut self, hole: &crate::Hole, edits: &[&Edit], origin: Origin) -> Result<(), Overlap> {
        let own = starting_in(edits, hole.span).iter().copied();
        let own = own.filter(|edit| hole.span.contains(edit.span));
        // A substitution may have holes anywhere in the file, so it is written with every edit.
        let mut substitutions = Vec::new();
        for edit in &hole.substitutions {
            let mut writer = Writer {
                crlf: false,
                ..Writer::new(self.source)
            };
            writer.write(&edit.code, edit.span, edits, origin)?;
            substitutions.push(Edit::replace(edit.span, writer.text.replace("\r\n", "\n")));
        }
        let all: Vec<&Edit> = substitutions.iter().chain(own.rev()).collect();
        self.copy(hole.span, &nested(all.into_iter()), origin)
    }
}
