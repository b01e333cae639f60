//! Syntax trees for Go, TypeScript and Python.
//!
//! A tree is never printed back: its nodes are ranges of the user's text, to which edits refer.
//! Nothing here knows a library that the code calls, and nothing reads or writes a file.

pub mod go;
mod node;
mod parse;

pub use node::Node;
pub use parse::{Language, MAX_DEPTH, MAX_SIZE, Refusal, Tree};
