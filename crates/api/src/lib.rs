//! API models, what breaks between two of them, and which resources of a provider that reaches.
//!
//! Every format is read into one graph of shapes and judged by one policy, in which requests and
//! responses break in opposite directions. This crate does no I/O, and follows no URL.

mod aws;
mod compare;
pub mod impact;
mod model;
mod openapi;
mod policy;
mod promise;
mod source;
mod subsets;

pub use compare::{Finding, Pair};
pub use model::{Family, Model};
pub use source::Loader;
