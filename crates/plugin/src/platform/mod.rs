//! What differs between systems. Engines and providers are started on Unix alone, since they are
//! attached by Unix sockets. Elsewhere the first step, [`scratch_dir`], says so.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

pub use system::*;
