//! What every language shares: places in a text, edits with holes, and findings.
//!
//! Edits are ranges of the original text, and holes keep the user's bytes. Nothing here knows a
//! syntax.

mod code;
mod error;
pub mod files;
mod finding;
mod map;
mod patch;
mod shell;
mod span;
mod upgrade;
mod words;

pub use code::{Code, Edit, Hole};
pub use error::Error;
pub use files::FileSystem;
pub use finding::{Finding, Outcome, Place};
pub use map::SpanMap;
pub use patch::{Overlap, Patch, Patched};
pub use shell::shell_word;
pub use span::Span;
pub use upgrade::{FileChange, RootReport, Upgrade, VersionMove};
pub use words::listed;
