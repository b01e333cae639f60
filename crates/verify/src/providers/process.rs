//! One running provider.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::OnceCell;
use tokio::time::timeout;
use underpin_interface::Source;
use underpin_plugin::grpc::{Client, Status};
use underpin_plugin::wire::Message;
use underpin_plugin::{Error, Method, Plugin, Protocol, Schemas, schema};

use super::{Launcher, offline};
use crate::lock;

/// A provider that needs the network to be configured often retries for minutes.
const CONFIGURE_TIMEOUT: Duration = Duration::from_secs(20);

/// A schema of more bytes takes a provider seconds to produce.
const LARGE_SCHEMA: usize = 1 << 20;

/// When to ask for the schema. The engine does so first, unless the provider says that it need
/// not, and a few providers depend on that.
#[derive(Clone, Copy, PartialEq)]
pub enum SchemaCall {
    Never,
    First,
    /// Only once a call has failed, which is then made again.
    AfterFailure,
}

pub struct Process {
    pub name: String,
    plugin: tokio::sync::Mutex<Plugin>,
    connection: OnceCell<Result<(Protocol, Client), Error>>,
    schema_call: SchemaCall,
    was_asked_for_schema: OnceCell<()>,
    /// The digest of the one configuration that it may get.
    configuration: OnceLock<String>,
    has_ended: OnceLock<()>,
    /// Why it could not be configured, once that was tried.
    refusal: OnceCell<Option<String>>,
    /// The engine repeats many calls, and a second run nearly all. By the hash of the request.
    replies: Mutex<HashMap<(Method, String), Message>>,
    /// How it crashed or hung.
    fault: OnceLock<String>,
    timeout: Duration,
}

impl SchemaCall {
    pub fn of(source: &Source, schemas: &Schemas) -> Self {
        let is_optional = schemas
            .types
            .message(6)
            .is_ok_and(|capabilities| capabilities.flag(2));
        match schemas.types.each(2).map(|entry| entry.len()).sum() {
            _ if is_optional => Self::Never,
            _ if offline::needs_no_opening_calls(source) => Self::AfterFailure,
            LARGE_SCHEMA.. => Self::AfterFailure,
            _ => Self::First,
        }
    }
}

impl Process {
    pub fn start(
        name: String,
        binary: &Path,
        launcher: &Launcher,
        schema_call: SchemaCall,
    ) -> Result<Arc<Self>, Error> {
        Ok(Arc::new(Self {
            name,
            plugin: Plugin::spawn(&launcher.sandbox, binary, &launcher.dir, &launcher.readable)?
                .into(),
            connection: OnceCell::new(),
            schema_call,
            was_asked_for_schema: OnceCell::new(),
            configuration: OnceLock::new(),
            has_ended: OnceLock::new(),
            refusal: OnceCell::new(),
            replies: Mutex::default(),
            fault: OnceLock::new(),
            timeout: launcher.timeout,
        }))
    }

    pub async fn connection(&self) -> &Result<(Protocol, Client), Error> {
        let connect = async {
            let handshake = self.plugin.lock().await.handshake().await?;
            Ok((handshake.protocol()?, handshake.connect().await?))
        };
        let patient = async || {
            timeout(self.timeout, connect)
                .await
                .unwrap_or(Err(Error::Silent(self.timeout)))
        };
        self.connection.get_or_init(patient).await
    }

    /// Reserves it for a configuration. False if it has another.
    pub fn claim(&self, digest: &str) -> bool {
        self.configuration.get_or_init(|| digest.into()) == digest
    }

    /// Forgets the root that it has served, and tells whether it is fit for another.
    pub fn reset(&self) -> bool {
        lock(&self.replies).clear();
        let is_connected = self.connection.get().is_none_or(Result::is_ok);
        is_connected && self.refusal().is_none() && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended.get().is_some()
    }

    /// Only the first call does anything.
    pub async fn configure(&self, request: Message) {
        let configure = async || {
            self.connection().await;
            match timeout(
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
        };
        self.refusal.get_or_init(configure).await;
    }

    /// Why the provider could not be configured offline. It may quote a value.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.get()?.as_deref()
    }

    pub fn stop(&self) {
        _ = self.has_ended.set(());
        if let Ok(plugin) = self.plugin.try_lock() {
            plugin.stop();
        }
    }

    pub async fn call(&self, method: Method, request: Message) -> Result<Message, Status> {
        let is_repeatable = matches!(
            method,
            Method::ValidateResource | Method::ValidateData | Method::UpgradeState | Method::Plan
        );
        let key = is_repeatable.then(|| (method, crate::sha256(request.encode())));
        if let Some(known) = key
            .as_ref()
            .and_then(|key| lock(&self.replies).get(key).cloned())
        {
            return Ok(known);
        }
        let ask_for_schema = async || drop(self.exchange(Method::Schema, &Message::new()).await);
        if self.schema_call == SchemaCall::First {
            self.was_asked_for_schema.get_or_init(ask_for_schema).await;
        }
        let may_need_schema = self.schema_call == SchemaCall::AfterFailure
            && !self.was_asked_for_schema.initialized();
        let mut reply = self.exchange(method, &request).await;
        if may_need_schema && !reply.as_ref().is_ok_and(|reply| succeeded(method, reply)) {
            self.was_asked_for_schema.get_or_init(ask_for_schema).await;
            reply = self.exchange(method, &request).await;
        }
        lock(&self.replies).extend(key.zip(reply.clone().ok()));
        reply
    }

    async fn exchange(&self, method: Method, request: &Message) -> Result<Message, Status> {
        let failed = |what: &str| Status::new(Status::INTERNAL, format!("{} {what}", self.name));
        let connection = self.connection().await.as_ref();
        let (protocol, client) =
            connection.map_err(|cause| failed(&format!("did not start: {cause}")))?;
        let fault = match timeout(
            self.timeout,
            client.call(&protocol.path(method), request.encode()),
        )
        .await
        {
            _ if let Some(fault) = self.fault.get() => return Err(failed(fault)),
            Ok(Ok(reply)) => {
                return Message::parse(reply).map_err(|cause| failed(&format!("failed: {cause}")));
            }
            Ok(Err(status)) if status.code != Status::UNAVAILABLE => return Err(status),
            Ok(Err(_)) => {
                // Its last words may still be on their way.
                tokio::time::sleep(Duration::from_millis(50)).await;
                let last_words = self
                    .plugin
                    .lock()
                    .await
                    .crash()
                    .map(|line| format!(": {line}"));
                format!("crashed{}", last_words.unwrap_or_default())
            }
            Err(_) => format!(
                "hung: it gave no answer in {} seconds",
                self.timeout.as_secs()
            ),
        };
        self.stop();
        Err(failed(self.fault.get_or_init(|| fault)))
    }
}

fn succeeded(method: Method, reply: &Message) -> bool {
    let diagnostics = match method {
        Method::ValidateResource | Method::ValidateData | Method::Configure => 1,
        Method::ValidateProvider | Method::UpgradeState | Method::MoveState | Method::ReadData => 2,
        Method::Plan => 4,
        _ => return true,
    };
    schema::first_error(reply, diagnostics).is_ok_and(|error| error.is_none())
}
