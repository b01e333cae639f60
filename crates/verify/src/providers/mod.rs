//! The real providers: one process for each distinct configuration.

mod find;
pub mod offline;
mod schemas;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
pub use find::{Finder, Wanted};
use tokio::sync::OnceCell;
use underpin_interface::{Block, Kind, Name, Source, Version};
use underpin_plugin::grpc::{Client, Status};
use underpin_plugin::wire::Message;
use underpin_plugin::{Error, Method, Plugin, Protocol, Sandbox, Schemas, schema};

use crate::value::Value;

/// An argument that the copy gives a provider block: its alias, which the protocol leaves out.
pub const ALIAS: &str = "underpin_alias";

/// An argument that the copy gives a data source, with an unknown value, to put off its read.
pub const DEFERRED: &str = "underpin_deferred";

/// A provider with no binary, which takes over `terraform_remote_state`.
pub const REMOTE_STATE: &str = "underpin.invalid/builtin/terraform";

/// A provider that needs the network to be configured often retries for minutes.
const CONFIGURE_TIMEOUT: Duration = Duration::from_secs(20);

/// How to start one side's providers.
#[derive(Clone)]
pub struct Launcher {
    pub sandbox: Sandbox,
    pub dir: PathBuf,
    pub readable: Vec<PathBuf>,
    pub timeout: Duration,
}

pub struct Provider {
    pub source: Source,

    pub protocol: Protocol,
    /// Trimmed to the types in use.
    pub model: underpin_interface::Provider,
    schemas: Schemas,
    binary: Option<(PathBuf, Launcher)>,
    /// It answers before any configuration, and then takes the first.
    first: Mutex<Option<Arc<Process>>>,
    configured: Mutex<BTreeMap<Value, Arc<Process>>>,
}

pub struct Process {
    name: String,
    plugin: tokio::sync::Mutex<Plugin>,
    /// Providers that do not say otherwise must be asked for their schema before anything else.
    needs_schema_call: bool,
    connection: OnceCell<Result<(Protocol, Client), Error>>,
    /// Why it could not be configured, once that was tried.
    refusal: OnceCell<Option<String>>,
    timeout: Duration,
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
        let needs_schema_call = cached
            .as_ref()
            .is_some_and(|(_, schemas)| needs_schema_call(schemas));
        let first = Process::start(name.clone(), binary, &launcher, needs_schema_call)
            .map_err(|cause| failed(&cause))?;
        let (protocol, schemas) = match cached {
            Some(cached) => cached,
            None => {
                let (protocol, client) = first.connection().await.as_ref().map_err(failed)?;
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
        let provider = Self::new(source.clone(), protocol, schemas::trim(schemas, types)?)
            .map_err(|cause| failed(&cause))?;
        Ok(Self {
            binary: Some((binary.into(), launcher)),
            first: Some(first).into(),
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
            first: None.into(),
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
            let process = match configured.get(&config) {
                Some(process) => process.clone(),
                None if configured.is_empty() => first,
                None => Process::start(
                    first.name.clone(),
                    binary,
                    launcher,
                    needs_schema_call(&self.schemas),
                )?,
            };
            configured.insert(config, process.clone());
            process
        };
        process
            .refusal
            .get_or_init(|| process.configure(request))
            .await;
        Ok(Some(process))
    }

    /// Ends its processes. The schemas stay.
    pub fn stop(&self) {
        let mut processes: Vec<_> = std::mem::take(&mut *crate::lock(&self.configured))
            .into_values()
            .collect();
        processes.extend(crate::lock(&self.first).take());
        processes
            .iter()
            .filter_map(|process| process.plugin.try_lock().ok())
            .for_each(|plugin| plugin.stop());
    }
}

fn needs_schema_call(schemas: &Schemas) -> bool {
    !schemas
        .types
        .message(6)
        .is_ok_and(|capabilities| capabilities.flag(2))
}

impl Process {
    fn start(
        name: String,
        binary: &Path,
        launcher: &Launcher,
        needs_schema_call: bool,
    ) -> Result<Arc<Self>, Error> {
        let plugin =
            Plugin::spawn(&launcher.sandbox, binary, &launcher.dir, &launcher.readable)?.into();
        let (connection, refusal, timeout) = (OnceCell::new(), OnceCell::new(), launcher.timeout);
        Ok(Arc::new(Self {
            name,
            plugin,
            needs_schema_call,
            connection,
            refusal,
            timeout,
        }))
    }

    async fn connection(&self) -> &Result<(Protocol, Client), Error> {
        let connect = async {
            let handshake = self.plugin.lock().await.handshake().await?;
            let (protocol, client) = (handshake.protocol()?, handshake.connect().await?);
            if self.needs_schema_call {
                client
                    .call(&protocol.path(Method::Schema), Bytes::new())
                    .await?;
            }
            Ok((protocol, client))
        };
        let patient = async || {
            tokio::time::timeout(self.timeout, connect)
                .await
                .unwrap_or(Err(Error::Silent(self.timeout)))
        };
        self.connection.get_or_init(patient).await
    }

    async fn configure(&self, request: Message) -> Option<String> {
        self.connection().await;
        match tokio::time::timeout(
            CONFIGURE_TIMEOUT.min(self.timeout / 2),
            self.call(Method::Configure, request),
        )
        .await
        {
            Ok(Ok(reply)) => {
                schema::first_error(&reply, 1).unwrap_or_else(|error| Some(error.to_string()))
            }
            Ok(Err(status)) => Some(status.message),
            Err(_) => Some("it kept waiting for the network".into()),
        }
    }

    /// Why the provider could not be configured offline. It may quote a value.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.get()?.as_deref()
    }

    pub async fn call(&self, method: Method, request: Message) -> Result<Message, Status> {
        let failed = |what: String| Status::new(Status::INTERNAL, format!("{} {what}", self.name));
        let (protocol, client) = self
            .connection()
            .await
            .as_ref()
            .map_err(|cause| failed(format!("did not start: {cause}")))?;
        let path = protocol.path(method);
        match tokio::time::timeout(self.timeout, client.call(&path, request.encode())).await {
            Ok(Ok(reply)) => {
                Message::parse(reply).map_err(|cause| failed(format!("failed: {cause}")))
            }
            Ok(Err(status)) if status.code == Status::UNAVAILABLE => {
                // Its last words may still be on their way.
                tokio::time::sleep(Duration::from_millis(50)).await;
                let last_words = self
                    .plugin
                    .lock()
                    .await
                    .crash()
                    .map(|line| format!(": {line}"));
                Err(failed(format!("crashed{}", last_words.unwrap_or_default())))
            }
            Ok(Err(status)) => Err(status),
            Err(_) => {
                self.plugin.lock().await.stop();
                Err(failed(format!(
                    "hung: it gave no answer in {} seconds",
                    self.timeout.as_secs()
                )))
            }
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
