//! The binary, run as a user runs it.

mod catalog;
mod cli;
mod estate;
mod schema;
mod verify;
