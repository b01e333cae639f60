//! Finds where a breaking change hits Terraform or OpenTofu code, and rewrites it.
//!
//! Text goes in, and text and findings come out: this crate does no I/O. A site gets a fix that
//! keeps its meaning, or it stays as it is and gets a next step.

mod constraints;
pub mod estate;
mod eval;
mod flow;
mod json;
mod language;
pub mod module_interface;
pub mod project;
mod request;
mod rewrite;
mod state;
mod target;
mod terragrunt;
mod upgrade;
mod validate;

pub use language::Engine;
pub use request::{Request, RootReport, Upgrade, VersionMove};
pub use state::{Instance, Key, State};
pub use target::{Target, VersionSpec};
pub use underpin_edit::{Error, FileChange};
pub use upgrade::{Modules, add_pack, upgrade};
