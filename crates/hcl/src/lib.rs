//! Syntax trees for HCL.
//!
//! A tree holds spans into its text and no meaning: it is never printed back, so no byte outside
//! an edit can change. This crate does no I/O.

mod ast;

pub use ast::*;
