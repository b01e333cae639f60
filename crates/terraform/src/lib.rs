//! Finds where a breaking change hits Terraform or OpenTofu code, and rewrites it.
//!
//! Text goes in, and text and findings come out: this crate does no I/O. A site gets a fix that
//! keeps its meaning, or it stays as it is and gets a next step.

mod constraints;
mod error;
mod json;
pub mod project;
mod request;
mod state;
mod target;
mod validate;

pub use error::Error;
pub use request::{FileChange, Request, RootReport, Upgrade, VersionMove};
pub use state::{Instance, Key, State};
pub use target::{Target, VersionSpec};
