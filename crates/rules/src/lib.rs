//! Rule packs: what two schemas cannot say about a breaking change, as data.
//!
//! This crate loads packs and checks them against interfaces. It does no I/O, and never sees a
//! user's code.

mod model;

pub use model::*;
