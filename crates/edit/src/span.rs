use std::ops::Range;

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Parsers refuse files that are too large for 32-bit offsets.
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    /// Where `part`, a slice of `source`, lies in it.
    pub fn of(part: &str, source: &str) -> Self {
        let start = part.as_ptr().addr() - source.as_ptr().addr();
        Self::new(start, start + part.len())
    }

    /// The empty span at an offset, where text can be inserted.
    pub fn at(offset: u32) -> Self {
        Self {
            start: offset,
            end: offset,
        }
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(self, source: &str) -> &str {
        &source[self.range()]
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn contains(self, inner: Self) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }

    /// The lines that the span touches, with the last one's line ending and no byte order mark.
    pub fn lines(self, source: &str) -> Self {
        let before = &source[..self.start as usize];
        let mark = before.len() - before.trim_start_matches('\u{feff}').len();
        let start = before.rfind('\n').map_or(mark, |at| at + 1);
        let last = self.end as usize - usize::from(self.text(source).ends_with('\n'));
        let end = source[last..].find('\n').map(|at| last + at + 1);
        Self::new(start, end.unwrap_or(source.len()))
    }
}
