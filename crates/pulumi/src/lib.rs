//! Pulumi: what changed in a package, and what that asks of programs and of stack exports.
//!
//! Programs and state follow the same [`rules::Rules`], whether a pack or two schemas gave them.
//! Nothing here does I/O.

pub mod rules;
mod token;

pub use token::Token;
