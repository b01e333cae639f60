//! Pulumi: what changed in a package, and what that asks of programs and of stack exports.
//!
//! Programs and state follow the same [`rules::Rules`], whether a pack or two schemas gave them.
//! Nothing here does I/O.

pub mod bridge;
pub mod derive;
pub mod pack;
mod program;
pub mod project;
pub mod rules;
pub mod schema;
pub mod state;
mod token;
pub mod verify;

pub use token::Token;
