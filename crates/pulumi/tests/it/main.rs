//! The crate through its public interface.

mod programs;
mod schemas;
