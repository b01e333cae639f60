//! All that differs between two releases of a provider or a module, as its maintainer is told.
//!
//! Members are paired by [`diff_blocks`](crate::diff_blocks). What no block holds is added here.

mod fact;
mod inputs;
mod objects;
mod provider;
mod requirements;

pub use fact::{Difference, Fact, Judgement, Subject};
pub use provider::diff_providers;

use crate::module::Module;

pub fn diff_modules(old: &Module, new: &Module) -> Vec<Difference> {
    [
        requirements::diff(old, new),
        inputs::diff_inputs(old, new),
        inputs::diff_outputs(old, new),
        objects::diff(old, new),
    ]
    .concat()
}
