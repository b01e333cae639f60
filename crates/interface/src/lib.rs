//! What a provider offers its users, and how two versions of it differ.
//!
//! This crate does no I/O, and knows nothing of any user's code.

mod model;

pub use model::{Block, Form, Kind, Member, Name, Nested, Nesting, Syntax, Type};
