//! What a provider or a module offers its users, and how two versions of it differ.
//!
//! This crate does no I/O, and knows nothing of any user's code.

mod catalog;
mod change;
mod constraint;
mod diff;
pub mod graph;
mod json;
mod model;
pub mod module;
mod policy;
mod provider;
mod release;
mod source;
mod types;
mod version;

pub use catalog::{Catalog, CatalogError, Schema, encode};
pub use change::{Change, ChangeKind};
pub use constraint::{Constraint, ConstraintError};
pub use diff::{diff, diff_blocks};
pub use json::JsonError;
pub use model::{Block, Form, Kind, Member, Name, Nested, Nesting, Syntax, Type};
pub use provider::{Entry, Function, Parameter, Provider};
pub use release::{Difference, Fact, Judgement, Subject, diff_modules, diff_providers};
pub use source::{Source, SourceError};
pub use version::{Version, VersionError};
