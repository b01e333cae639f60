//! Interfaces made of named, shared and recursive shapes, such as an API or a Pulumi package.
//!
//! A reader builds a [`Graph`], and [`diff`] states what differs between two, once for each
//! declaration, with the entries that reach it. Which of these facts break is left to a policy.

mod change;
mod differ;
mod model;
mod reach;
mod variants;

pub use change::{Change, Effect, Fact, Owner, Site, Step};
pub use differ::{Tangled, diff};
pub use model::{
    Bound, Direction, Entry, Facet, Facets, Flow, Form, Graph, Member, Shape, ShapeId, Values,
};
