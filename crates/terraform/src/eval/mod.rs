//! Partial evaluation: what an expression is known to be before any plan.
//!
//! The user's expressions keep their spans, so they are looked into but never respelled. Only the
//! nodes that a rewrite makes are folded.

mod fold;
mod functions;
mod nulls;
mod scope;
mod substitute;
#[cfg(test)]
mod tests;
mod types;

pub(crate) use fold::{all_of, any_of, elements, fields, has_fault, is_constant, is_set};
pub(crate) use scope::{Facts, Scope, is_small, resource_named};
pub(crate) use substitute::{
    bind, comprehension, extend, free_references, fresh_name, mentions, substitute, verbatim,
};
