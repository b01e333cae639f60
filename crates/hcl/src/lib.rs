//! Syntax trees for HCL.
//!
//! A tree holds spans into its text and no meaning: it is never printed back, so no byte outside
//! an edit can change. This crate does no I/O.

mod ast;
mod layout;
pub mod legacy;
mod make;
mod parse;
mod print;
mod query;
mod scan;
mod walk;

pub use ast::*;
pub use layout::{format, tidy};
pub use parse::{MAX_DEPTH, MAX_SIZE, SyntaxError, parse, parse_expr, parse_template};
pub use print::{escape, quote};
pub use scan::is_identifier;
