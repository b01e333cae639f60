use std::path::PathBuf;

use underpin_edit::{Place, Span};

/// A fault in a pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{line}: {message}", place.file.display())]
pub struct Error {
    pub place: Place,
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

/// One file of a pack.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub path: &'a std::path::Path,
    pub text: &'a str,
}

impl File<'_> {
    pub(crate) fn error(&self, span: Span, message: impl Into<String>) -> Error {
        Error {
            place: Place {
                file: PathBuf::from(self.path),
                span,
            },
            line: self.text[..span.start as usize].matches('\n').count() + 1,
            message: message.into(),
        }
    }
}
