//! New text, with holes for the user's own.

use crate::Span;

/// Text to write. Lines end in `\n`, which a [`Patch`](crate::Patch) turns into the file's ending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Text(String),
    Hole(Hole),
}

/// A range of the original text. It is written with the edits that fall inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    pub span: Span,
    /// Edits for this one copy of the range.
    pub substitutions: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub code: Code,
}

impl Edit {
    pub fn replace(span: Span, code: impl Into<Code>) -> Self {
        Self {
            span,
            code: code.into(),
        }
    }

    pub fn insert(offset: u32, code: impl Into<Code>) -> Self {
        Self::replace(Span::at(offset), code)
    }

    pub fn delete(span: Span) -> Self {
        Self::replace(span, Code::default())
    }
}

impl Code {
    pub fn push(&mut self, more: impl Into<Self>) -> &mut Self {
        for piece in more.into().pieces {
            match (self.pieces.last_mut(), piece) {
                (Some(Piece::Text(text)), Piece::Text(more)) => text.push_str(&more),
                (_, piece) => self.pieces.push(piece),
            }
        }
        self
    }

    #[must_use]
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Whether a hole carries this range of the original over.
    pub fn keeps(&self, span: Span) -> bool {
        self.pieces.iter().any(|piece| match piece {
            Piece::Text(_) => false,
            Piece::Hole(hole) => {
                let replaced = hole
                    .substitutions
                    .iter()
                    .any(|edit| edit.span.contains(span));
                (hole.span.contains(span) && !replaced)
                    || hole.substitutions.iter().any(|edit| edit.code.keeps(span))
            }
        })
    }

    /// Adds to the line that a hole up to `end` closes. Tells whether there is one.
    pub fn add_beside(&mut self, end: u32, more: Span) -> bool {
        let closes = |pair: &[Piece]| match pair {
            [Piece::Hole(hole), Piece::Text(text)] => {
                hole.span.end == end && text.starts_with('\n')
            }
            _ => false,
        };
        let Some(at) = self.pieces.windows(2).position(closes) else {
            return false;
        };
        let added = Self::from(" ").then(more);
        self.pieces.splice(at + 1..at + 1, added.pieces);
        true
    }

    /// The text, with its holes filled from `source` and no other edit applied.
    pub fn render(&self, source: &str) -> String {
        crate::patch::render(self, source)
    }
}

impl From<String> for Code {
    fn from(text: String) -> Self {
        Self {
            pieces: if text.is_empty() {
                Vec::new()
            } else {
                vec![Piece::Text(text)]
            },
        }
    }
}

impl From<&str> for Code {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Hole> for Code {
    fn from(hole: Hole) -> Self {
        Self {
            pieces: vec![Piece::Hole(hole)],
        }
    }
}

impl From<Span> for Code {
    fn from(span: Span) -> Self {
        Hole {
            span,
            substitutions: Vec::new(),
        }
        .into()
    }
}
