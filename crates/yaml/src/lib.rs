//! One tree for YAML and JSON documents, with the place of every node in its text.
//!
//! A tree is never printed back: an edit is a range of the text. Aliases and merge keys are
//! resolved within limits, so walking a whole tree is linear in the text and cannot exhaust the
//! stack. Nothing here knows what a document means.

mod json;
mod node;
mod parse;
mod quote;

pub use node::{Entry, Kind, Node, Style, Tag};
pub use parse::{Error, MAX_BYTES, MAX_DEPTH, parse};
pub use quote::{double_quoted, scalar};
