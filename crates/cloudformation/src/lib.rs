//! CloudFormation templates: what an update deletes or replaces, and renames that keep a resource.
//!
//! What cannot be known offline is said to be open, and never taken for harmless. A result names
//! logical ids, types and properties, and never a value, since any value may be a secret. Nothing
//! here does I/O.

mod attributes;
mod catalog;
mod change;
mod compare;
mod eval;
mod intrinsic;
mod outside;
mod pairing;
mod plan;
mod refactor;
mod references;
mod rename;
mod sections;
mod template;
mod unmarked;
mod update;
mod value;
mod words;

pub use catalog::Catalog;
pub use change::{Change, Kind, Plan, Unseen};
pub use plan::plan;
pub use refactor::upgrade;
pub use rename::Rename;
pub use template::Template;
