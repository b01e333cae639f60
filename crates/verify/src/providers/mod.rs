//! The real providers: one process for each distinct configuration.

mod find;
pub mod offline;
mod pool;
mod process;
mod schemas;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
pub use find::{Finder, Wanted, binary_in};
pub use pool::{ENGINE_MEMORY, Lease, Pool};
pub use process::Process;
use process::SchemaCall;
use underpin_interface::{Block, Kind, Name, Source, Version};

use underpin_plugin::wire::Message;
use underpin_plugin::{Error, Protocol, Sandbox, Schemas, schema};

use crate::value::Value;

/// An argument that the copy gives a provider block: its alias, which the protocol leaves out.
pub const ALIAS: &str = "underpin_alias";

/// An argument that the copy gives a data source, with an unknown value, to put off its read.
pub const DEFERRED: &str = "underpin_deferred";

/// A provider with no binary, which takes over `terraform_remote_state`.
pub const REMOTE_STATE: &str = "underpin.invalid/builtin/terraform";

/// How to start one side's providers.
#[derive(Clone)]
pub struct Launcher {
    pub sandbox: Sandbox,
    pub dir: PathBuf,
    pub readable: Vec<PathBuf>,
    pub timeout: Duration,
    /// Set where several roots are verified.
    pub lease: Option<Lease>,
    /// Its processes go on to serve other roots.
    pub is_shared: bool,
}

impl Launcher {
    /// A process that can take a configuration, which is known by its digest.
    fn process(
        &self,
        name: &str,
        binary: &Path,
        schema_call: SchemaCall,
        configuration: Option<&str>,
    ) -> Result<Arc<Process>, Error> {
        let process = match &self.lease {
            Some(lease) if let Some(idle) = lease.reuse(binary, configuration) => idle,
            Some(lease) => lease.start(name.into(), binary, self, schema_call)?,
            None => Process::start(name.into(), binary, self, schema_call)?,
        };
        configuration.inspect(|it| _ = process.claim(it));
        Ok(process)
    }

    fn release(&self, binary: &Path, process: Arc<Process>) {
        match self.lease.as_ref().filter(|_| self.is_shared) {
            Some(lease) => lease.give_back(binary, process),
            None => process.stop(),
        }
    }
}

pub struct Provider {
    pub source: Source,

    pub protocol: Protocol,
    /// Trimmed to the types in use.
    pub model: underpin_interface::Provider,
    schemas: Schemas,
    binary: Option<(PathBuf, Launcher)>,
    schema_call: SchemaCall,
    /// It answers before any configuration, and then takes the first.
    first: Mutex<Option<Arc<Process>>>,
    /// Started ahead for the second configuration.
    spare: Mutex<Option<Arc<Process>>>,
    configured: Mutex<BTreeMap<Value, Arc<Process>>>,
}

impl Provider {
    pub async fn open(
        source: &Source,
        version: &Version,
        binary: &Path,
        types: &BTreeSet<Name>,
        launcher: Launcher,
    ) -> crate::Result<Self> {
        let name = format!("the provider {source} {version}");
        let failed = |cause: &Error| crate::Error::new(format!("cannot use {name}: {cause}"));
        let cache = schemas::cache_file(binary);
        let cached = cache.as_deref().and_then(schemas::load);
        let (protocol, schemas) = match cached {
            Some(cached) => cached,
            None => {
                // A whole schema swells a process, so one is started for that alone.
                let thrifty = Launcher {
                    sandbox: launcher.sandbox.thrifty(),
                    ..launcher.clone()
                };
                let process = Process::start(name.clone(), binary, &thrifty, SchemaCall::Never)
                    .map_err(|cause| failed(&cause))?;
                let (protocol, client) = process.connection().await.as_ref().map_err(failed)?;
                let asked =
                    tokio::time::timeout(launcher.timeout, Schemas::ask(client, *protocol)).await;
                let schemas = asked
                    .unwrap_or(Err(Error::Silent(launcher.timeout)))
                    .map_err(|cause| failed(&cause))?;
                if schema::first_error(&schemas.types, 4)?.is_none() {
                    cache.and_then(|file| schemas::store(&file, *protocol, &schemas));
                }
                (*protocol, schemas)
            }
        };
        let schema_call = SchemaCall::of(source, &schemas);
        let launcher = Launcher {
            is_shared: Lease::can_share(source),
            ..launcher
        };
        let first =
            (launcher.process(&name, binary, schema_call, None)).map_err(|cause| failed(&cause))?;
        let provider = Self::new(source.clone(), protocol, schemas::trim(schemas, types)?)
            .map_err(|cause| failed(&cause))?;
        Ok(Self {
            binary: Some((binary.into(), launcher)),
            first: Some(first).into(),
            schema_call,
            ..provider
        })
    }

    pub fn of_remote_state() -> crate::Result<Self> {
        Ok(Self::new(
            REMOTE_STATE.parse()?,
            Protocol::V6,
            schemas::of_remote_state(),
        )?)
    }

    fn new(source: Source, protocol: Protocol, schemas: Schemas) -> Result<Self, Error> {
        let model = schema::decode(protocol, &schemas.types)?;
        Ok(Self {
            source,
            protocol,
            model,
            schemas,
            binary: None,
            schema_call: SchemaCall::Never,
            first: None.into(),
            spare: None.into(),
            configured: Mutex::default(),
        })
    }

    pub fn block(&self, kind: Kind, type_name: &str) -> Arc<Block> {
        self.model
            .get(kind, type_name)
            .map(|entry| entry.block.clone())
            .unwrap_or_default()
    }

    pub fn schema_reply(&self, deferred_types: &BTreeSet<Name>) -> Result<Bytes, Error> {
        schemas::with_own_arguments(&self.schemas.types, deferred_types)
    }

    pub fn identities_reply(&self) -> Bytes {
        self.schemas.identities.encode()
    }

    /// A process for calls that need no configuration. `None` if there is no binary.
    pub fn any_process(&self) -> Option<Arc<Process>> {
        crate::lock(&self.first).clone()
    }

    /// Saves the engine the wait for a second process. Where several roots are verified, the others
    /// fill that wait, and memory is scarcer. A failure shows when the process is needed.
    pub fn start_spare(&self) {
        if let (Some((binary, launcher)), Some(first)) = (&self.binary, self.any_process())
            && launcher.lease.is_none()
        {
            let spare = launcher.process(&first.name, binary, self.schema_call, None);
            *crate::lock(&self.spare) = spare.ok();
        }
    }

    /// The process for a configuration, which `request` holds.
    pub async fn configure(
        &self,
        config: Value,
        request: Message,
    ) -> Result<Option<Arc<Process>>, Error> {
        let (Some((binary, launcher)), Some(first)) = (&self.binary, self.any_process()) else {
            return Ok(None);
        };
        let process = {
            let mut configured = crate::lock(&self.configured);
            let digest = crate::sha256(request.encode());
            let process = match configured.get(&config) {
                Some(process) => process.clone(),
                None if first.claim(&digest) => first,
                None if let Some(spare) = crate::lock(&self.spare).take() => spare,
                None => launcher.process(&first.name, binary, self.schema_call, Some(&digest))?,
            };
            configured.insert(config, process.clone());
            process
        };
        process.configure(request).await;
        Ok(Some(process))
    }

    /// Ends its processes, or hands them on. The schemas stay.
    pub fn stop(&self) {
        let mut processes: Vec<_> = std::mem::take(&mut *crate::lock(&self.configured))
            .into_values()
            .collect();
        processes.extend(crate::lock(&self.first).take());
        processes.extend(crate::lock(&self.spare).take());
        processes.sort_by_key(Arc::as_ptr);
        processes.dedup_by_key(|process| Arc::as_ptr(process));
        if let Some((binary, launcher)) = &self.binary {
            // Dropping one waits for its end, so all are told first.
            (processes.iter()).for_each(|process| launcher.release(binary, process.clone()));
        }
    }
}

fn cache_dir() -> Option<PathBuf> {
    let given = std::env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|dir| dir.is_absolute());
    Some(
        given
            .or_else(|| Some(std::env::home_dir()?.join(".cache")))?
            .join("underpin"),
    )
}
