//! Provider processes that roots hand on to each other, within a budget of memory.
//!
//! A process serves one root at a time, so a crash has one victim. It is started by the pool's own
//! thread, with which it would die, and in a folder that shows it no root's files.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak, mpsc};

use tokio::runtime::Handle;
use underpin_interface::Source;
use underpin_plugin::{Error, Sandbox};

use super::process::SchemaCall;
use super::{Launcher, Process};
use crate::lock;

/// The providers that read none of a project's files while they plan.
const SHAREABLE: &[&str] = &["aws", "azuread", "azurerm", "null", "random", "time", "tls"];

const MB: u64 = 1 << 20;
/// What the engine takes for one root.
pub const ENGINE_MEMORY: u64 = 120 * MB;

pub struct Pool {
    runtime: Handle,
    sandbox: Sandbox,
    dir: PathBuf,
    budget: u64,
    /// The roots at work, each with an engine.
    pub engines: AtomicU64,
    /// The one that was given back last comes last.
    idle: Mutex<Vec<(PathBuf, Arc<Process>)>>,
    live: Mutex<Vec<(Weak<Process>, u64)>>,
}

/// One root's use of the pool.
#[derive(Clone)]
pub struct Lease {
    pool: Arc<Pool>,
    /// The memory of all the processes that it has had.
    pub taken: Arc<AtomicU64>,
}

/// A provider's memory is mostly its code and its schemas, which both grow with its file.
fn memory_of(binary: &Path) -> u64 {
    30 * MB + binary.metadata().map_or(0, |file| file.len() / 3)
}

impl Pool {
    /// Call it on the runtime that is to outlive the roots.
    pub fn new(sandbox: Sandbox, dir: PathBuf, budget: u64) -> Arc<Self> {
        Arc::new(Self {
            runtime: Handle::current(),
            sandbox,
            dir,
            budget,
            engines: AtomicU64::new(0),
            idle: Mutex::default(),
            live: Mutex::default(),
        })
    }

    pub fn lease(self: &Arc<Self>) -> Lease {
        Lease {
            pool: self.clone(),
            taken: Arc::default(),
        }
    }

    /// Ends idle processes, the longest idle first, until there is room or none is left.
    pub fn make_room(&self, wanted: u64) {
        let mut live = lock(&self.live);
        loop {
            live.retain(|(process, _)| process.upgrade().is_some_and(|it| !it.has_ended()));
            let engines = self.engines.load(Ordering::Relaxed) * ENGINE_MEMORY;
            let used = engines + live.iter().map(|(_, memory)| memory).sum::<u64>();
            let mut idle = lock(&self.idle);
            if used + wanted <= self.budget || idle.is_empty() {
                return;
            }
            idle.remove(0).1.stop();
        }
    }
}

impl Lease {
    pub fn can_share(source: &Source) -> bool {
        source.namespace() == "hashicorp" && SHAREABLE.contains(&source.name())
    }

    /// An idle process that has this configuration or none yet. With no configuration, any.
    pub fn reuse(&self, binary: &Path, configuration: Option<&str>) -> Option<Arc<Process>> {
        let mut idle = lock(&self.pool.idle);
        let fits = |(own, process): &(PathBuf, Arc<Process>)| {
            own == binary && configuration.is_none_or(|wanted| process.claim(wanted))
        };
        let position = idle.iter().rposition(fits)?;
        self.taken.fetch_add(memory_of(binary), Ordering::Relaxed);
        Some(idle.remove(position).1)
    }

    /// Starts a process, and counts it. One that is not shared sees its root's files.
    pub fn start(
        &self,
        name: String,
        binary: &Path,
        launcher: &Launcher,
        schema_call: SchemaCall,
    ) -> Result<Arc<Process>, Error> {
        let memory = memory_of(binary);
        self.pool.make_room(memory);
        self.taken.fetch_add(memory, Ordering::Relaxed);
        let process = match launcher.is_shared {
            true => self.start_shared(name, binary.to_owned(), launcher, schema_call)?,
            false => Process::start(name, binary, launcher, schema_call)?,
        };
        lock(&self.pool.live).push((Arc::downgrade(&process), memory));
        Ok(process)
    }

    fn start_shared(
        &self,
        name: String,
        binary: PathBuf,
        launcher: &Launcher,
        schema_call: SchemaCall,
    ) -> Result<Arc<Process>, Error> {
        let launcher = Launcher {
            sandbox: self.pool.sandbox.clone(),
            dir: self.pool.dir.clone(),
            readable: Vec::new(),
            lease: None,
            ..launcher.clone()
        };
        let (send, receive) = mpsc::channel();
        self.pool.runtime.spawn(async move {
            match Process::start(name, &binary, &launcher, schema_call) {
                // The connection belongs to the runtime that is the first to ask for it.
                Ok(process) => {
                    let hand_over = async { send.send(Ok(process.clone())) };
                    _ = tokio::join!(biased; process.connection(), hand_over);
                }
                Err(error) => _ = send.send(Err(error)),
            }
        });
        let stopped = |_| std::io::Error::from(std::io::ErrorKind::Interrupted);
        receive.recv().map_err(stopped)?
    }

    pub fn give_back(&self, binary: &Path, process: Arc<Process>) {
        if !process.reset() {
            return process.stop();
        }
        lock(&self.pool.idle).push((binary.to_owned(), process));
        self.pool.make_room(0);
    }
}
