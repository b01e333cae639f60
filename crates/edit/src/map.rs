//! Tells where the parts of a patched text came from, and where they went.

use std::sync::OnceLock;

use crate::Span;

/// Where the parts of an old text are in a new one.
#[derive(Clone, Debug, Default)]
pub struct SpanMap {
    /// In the order of the new text, which they cover.
    runs: Vec<Run>,
    by_old: OnceLock<ByOld>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub old: Span,
    pub new: Span,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    InPlace,
    Moved,
    Written,
}

impl Run {
    /// Where an old offset is in the copy.
    fn carry(self, offset: u32) -> u32 {
        self.new.start + offset - self.old.start
    }
}

#[derive(Clone, Debug)]
struct ByOld {
    in_place: Index,
    copied: Index,
    written: Index,
}

/// Runs in the order of the old text, each with the furthest end that they reach so far.
#[derive(Clone, Debug)]
struct Index(Vec<(Run, u32)>);

impl Index {
    fn new(runs: &[Run], wanted: impl Fn(Origin) -> bool) -> Self {
        let mut runs: Vec<&Run> = runs.iter().filter(|run| wanted(run.origin)).collect();
        runs.sort_by_key(|run| run.old.start);
        let with_reach = runs.into_iter().scan(0, |reach, &run| {
            *reach = run.old.end.max(*reach);
            Some((run, *reach))
        });
        Self(with_reach.collect())
    }

    /// The runs that start at or before an offset, the nearest first.
    fn up_to(&self, offset: u32) -> impl Iterator<Item = &(Run, u32)> {
        let count = self.0.partition_point(|(run, _)| run.old.start <= offset);
        self.0[..count].iter().rev()
    }

    fn holding(&self, offset: u32) -> impl Iterator<Item = Run> {
        self.up_to(offset)
            .take_while(move |&&(_, reach)| offset < reach)
            .map(|&(run, _)| run)
            .filter(move |run| offset < run.old.end)
    }
}

impl SpanMap {
    pub(crate) fn new(runs: Vec<Run>) -> Self {
        Self {
            runs,
            by_old: OnceLock::new(),
        }
    }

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

    /// Where a span of the old text went, or else the place that it was removed from. Of several
    /// copies it is the first.
    pub fn forward(&self, span: Span) -> Span {
        let index = self.by_old.get_or_init(|| ByOld {
            in_place: Index::new(&self.runs, |origin| origin == Origin::InPlace),
            copied: Index::new(&self.runs, |origin| origin != Origin::Written),
            written: Index::new(&self.runs, |origin| origin == Origin::Written),
        });
        let first = match index.copied.holding(span.start).min_by_key(|run| run.new) {
            Some(run) => Run {
                new: Span {
                    start: run.carry(span.start),
                    end: run.carry(span.end.min(run.old.end)),
                },
                ..run
            },
            None => {
                let written = index.written.holding(span.start);
                match written.min_by_key(|run| (run.old.range().len(), run.new)) {
                    Some(run) => run,
                    None => {
                        let before = index.in_place.up_to(span.start).next();
                        return Span::at(before.map_or(0, |(run, _)| run.new.end));
                    }
                }
            }
        };
        // The span goes on for as long as what follows was a part of it.
        let mut found = first.new;
        let next = self.runs.partition_point(|run| run.new.start < found.end);
        let rest = self.runs[next..].iter().take_while(|run| {
            span.end > first.old.end && (span.start..span.end).contains(&run.old.start)
        });
        for run in rest {
            found.end = match run.origin {
                Origin::Written => run.new.end,
                _ => run.carry(span.end.min(run.old.end)),
            };
        }
        found
    }

    /// Whether a span of the new text is one piece of the old, with nothing put in or taken out.
    pub fn is_untouched(&self, span: Span) -> bool {
        let at = self.runs.partition_point(|run| run.new.end <= span.start);
        self.runs
            .get(at)
            .is_some_and(|run| run.origin == Origin::InPlace && run.new.contains(span))
    }

    /// The old offset of a byte of the new text, if it was neither written nor moved.
    pub fn kept(&self, offset: u32) -> Option<u32> {
        let run = self
            .runs
            .get(self.runs.partition_point(|run| run.new.end <= offset))?;
        (run.origin == Origin::InPlace).then(|| run.old.start + offset - run.new.start)
    }
}
