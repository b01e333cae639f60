//! Rule packs: what two schemas cannot say about a breaking change, as data.
//!
//! This crate loads packs and checks them against interfaces. It does no I/O, and never sees a
//! user's code.

mod check;
mod error;
mod load;
mod model;
mod module;
mod packs;
mod path;

pub use check::{check, is_derived};
pub use error::{Error, File};
pub use load::type_id;
pub use model::*;
pub use module::{Part, ProviderNeed, Requires};
pub use packs::{Pack, Packs};
pub use path::{label_descends, path_matches};

use packs::{Account, GuideEntry};
