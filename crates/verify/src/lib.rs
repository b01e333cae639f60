//! Proves offline what a change to Terraform or OpenTofu code would destroy.
//!
//! The real engine plans a copy of the old code and of the new, attached to a stand-in in front of
//! the real providers. What cannot be known offline is never a pass. No value from a state or a
//! variable leaves this crate, and nothing of the user's is written to.

mod carry;
mod code;
mod engine;
mod judge;
mod many;
mod outcome;
mod placeholders;
mod plan;
mod providers;
mod redact;
pub mod release;
mod run;
mod scratch;
mod side;
mod snapshot;
mod standin;
mod state;
mod value;
mod world;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use many::verify_all;
pub use outcome::*;
pub use providers::binary_in;
pub use snapshot::Snapshot;
use underpin_interface::{Catalog, Source};
pub use underpin_plugin::Isolation;
use underpin_rules::Packs;
use underpin_terraform::Target;

/// Texts that take the place of files, by path. `None` hides a file.
pub type Edits = BTreeMap<PathBuf, Option<String>>;

#[derive(Clone)]
pub struct Request {
    /// The root module of the new code.
    pub dir: PathBuf,
    /// Changes to the new code that are not on disk.
    pub edits: Edits,
    pub base: Base,
    /// The text of a state. With none, one is made from the old code.
    pub state: Option<Arc<str>>,
    /// By default, `terraform` or `tofu` on the path.
    pub engine: Option<PathBuf>,
    /// Versions for the old code and for the new, which beat lock files.
    pub from: Vec<Target>,
    pub to: Vec<Target>,
    /// Provider binaries for the new code.
    pub binaries: BTreeMap<Source, PathBuf>,
    pub variables: Vec<(String, String)>,
    pub variable_files: Vec<PathBuf>,
    /// How long an engine or a provider may stay silent.
    pub timeout: Duration,
    /// The most isolation to use. The system may give less.
    pub isolation: Isolation,
    pub catalog: Arc<Catalog>,
    pub packs: Arc<Packs>,
}

/// Where the old code is.
#[derive(Clone)]
pub enum Base {
    Revision(String),
    Folder(PathBuf),
    /// The folder of the new code, before an upgrade made these differences.
    Before(Edits),
}

/// Why no verdict was tried for. The text holds no value from the state or a variable.
#[derive(Debug)]
pub struct Error {
    pub message: String,
    pub location: Option<Location>,
}

type Result<T, E = Error> = std::result::Result<T, E>;

/// Runs to the end or to a signal. Either way, no process and no file is left behind.
pub fn verify(request: &Request) -> Result<Outcome> {
    scratch::run(async |scratch| run::run(request, scratch, None).await)
}

impl Error {
    fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            location: None,
        }
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

/// Names the file that an I/O error is about.
fn about(path: &std::path::Path) -> impl Fn(std::io::Error) -> Error {
    move |cause| Error::new(format!("{}: {cause}", path.display()))
}

fn sha256(bytes: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    sha2::Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// The runtime has one thread, and a task that panics ends its call, so poison means nothing.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
