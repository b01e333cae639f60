//! What the engine takes for a provider. It forwards every judgement to the real one, and answers
//! by itself whatever would ask a cloud.

mod azure;
mod chart;
mod data;
pub mod invent;
mod refresh;
mod resource;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use bytes::Bytes;
use tokio::task::JoinSet;
use underpin_interface::{Kind, Name, Source};
use underpin_plugin::Method;
use underpin_plugin::grpc::{self, Status};
use underpin_plugin::platform::Listener;
use underpin_plugin::wire::Message;
use underpin_rules::Path as Names;

pub use data::UNANSWERED;

use crate::code::{Copy, Facts};
use crate::lock;
use crate::providers::{ALIAS, Process, Provider, offline};
use crate::redact::Secrets;
use crate::value::{Path, Step, Value};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Applying the old code, to get a state.
    Seed,
    Old,
    New,
    /// The new code again, with every list that was a set in another order.
    Reordered,
}

pub struct StandIn {
    pub phase: Phase,
    pub world: Arc<World>,
    pub facts: Arc<Facts>,
    pub copy: Copy,
    pub root: std::path::PathBuf,
    pub deferred_types: BTreeSet<Name>,
    pub secrets: Arc<Mutex<Secrets>>,
    pub log: Mutex<Log>,
}

/// What went through the stand-in in one run.
#[derive(Default)]
pub struct Log {
    /// By the object's number. Imported objects are numbered on from those of the state.
    pub seen: BTreeMap<usize, Seen>,
    /// The type of each import, and its id or identity.
    pub imports: Vec<(Name, Value)>,
    pub answers: Vec<data::Answer>,
    pub unanswered: usize,
    /// The types of the data sources that were answered from the state.
    pub recalled: BTreeSet<Name>,
    /// Lists that were sets, as `TYPE.PATH`.
    pub unordered: BTreeSet<String>,
    /// The provider settings that were taken from the state, as `PROVIDER.NAME`.
    pub inferred: BTreeSet<String>,
    /// The types that were planned with an empty chart in the place of their own.
    pub without_chart: BTreeSet<Name>,
    /// By type and id, why the provider could not upgrade a made-up object.
    unupgraded: BTreeMap<(Name, Value), String>,
    /// Where the provider refused a made-up value, and was overruled.
    overruled: BTreeSet<(Name, Names)>,
    /// Those values, by type, since a rule may move one.
    overruled_values: BTreeSet<(Name, Value)>,
    /// How many objects have been made up of each type and configuration.
    made_up: BTreeMap<String, usize>,
    pub last_call: Option<Instant>,
    pub calls_under_way: usize,
}

/// One object, as it was read and planned.
#[derive(Default)]
pub struct Seen {
    pub config: Value,
    pub whereabouts: Value,
    /// The paths that the read filled from a pack, and those that it gave their defaults.
    pub filled: Vec<Names>,
    pub defaulted: Vec<Names>,
    pub unordered: Vec<Names>,
    pub unjudged: Option<Unjudged>,
}

/// Why the real provider did not plan an object. The texts may quote values.
pub enum Unjudged {
    NotConfigured(String),
    Failed(String),
    UnknownImport,
}

/// One provider block: the engine opens a connection for each.
struct Connection {
    stand_in: Arc<StandIn>,
    provider: Arc<Provider>,
    configured: OnceLock<Configured>,
}

#[derive(Default)]
struct Configured {
    process: Option<Arc<Process>>,
    alias: Option<Name>,
    whereabouts: Value,
}

type Reply = Result<Message, underpin_plugin::Error>;

impl StandIn {
    /// Serves one provider until the task is dropped.
    pub async fn serve(self: Arc<Self>, provider: Arc<Provider>, listener: Listener) {
        let mut connections = JoinSet::new();
        while let Ok((stream, _)) = listener.accept().await {
            let connection = Arc::new(Connection {
                stand_in: self.clone(),
                provider: provider.clone(),
                configured: OnceLock::new(),
            });
            connections.spawn(grpc::serve(stream, move |path, request| {
                connection.clone().answer(path, request)
            }));
        }
    }

    /// When the engine last showed life. A provider's own silence has its own limit.
    pub fn last_sign(&self) -> Option<Instant> {
        let log = lock(&self.log);
        if log.calls_under_way > 0 {
            Some(Instant::now())
        } else {
            log.last_call
        }
    }
}

impl Connection {
    async fn answer(self: Arc<Self>, path: String, request: Bytes) -> Result<Bytes, Status> {
        let method = self
            .provider
            .protocol
            .method(&path)
            .ok_or_else(|| Status::new(Status::UNIMPLEMENTED, "not served"))?;
        self.log().calls_under_way += 1;
        let reply = self.dispatch(method, request).await;
        let mut log = self.log();
        log.calls_under_way -= 1;
        log.last_call = Some(Instant::now());
        reply.map_err(|error| match error {
            underpin_plugin::Error::Call(status) => status,
            other => Status::new(Status::INTERNAL, other),
        })
    }

    async fn dispatch(
        &self,
        method: Method,
        request: Bytes,
    ) -> Result<Bytes, underpin_plugin::Error> {
        let request = Message::parse(request)?;
        // The provider may quote a value that the code derived from a secret.
        let quotable = match method {
            Method::Configure
            | Method::ValidateResource
            | Method::ValidateData
            | Method::ValidateEphemeral
            | Method::ReadData => Some(2),
            Method::Plan => Some(4),
            _ => None,
        };
        if let Some(field) = quotable {
            lock(&self.stand_in.secrets).add(&Value::read(&request, field)?);
        }
        let reply = match method {
            Method::Schema => return self.provider.schema_reply(&self.stand_in.deferred_types),
            Method::IdentitySchemas => return Ok(self.provider.identities_reply()),
            // The real settings are never used, so they need not be valid offline.
            Method::ValidateProvider => Message::new(),
            Method::Configure => self.configure(request).await?,
            Method::ValidateResource | Method::ValidateData => {
                self.validate(method, request).await?
            }
            Method::Read => self.read(request).await?,
            Method::Import => self.import(&request)?,
            Method::MoveState => self.move_state(request).await?,
            Method::Plan => self.plan(request).await?,
            Method::Apply => self.apply(request).await?,
            Method::ReadData => self.read_data(request).await?,
            Method::OpenEphemeral => {
                Message::new().with(3, self.make_up_result(Kind::Ephemeral, &request)?.dynamic())
            }
            Method::Stop | Method::CloseEphemeral | Method::PlanAction => Message::new(),
            Method::InvokeAction => {
                return Err(Status::new(Status::UNIMPLEMENTED, "verify runs no action").into());
            }
            Method::UpgradeState => self.upgrade_state(request).await?,
            Method::Functions | Method::CallFunction | Method::UpgradeIdentity => {
                self.forward(method, request).await?
            }
            Method::ValidateEphemeral | Method::ValidateAction => {
                self.forward(method, request).await?
            }
        };
        Ok(reply.encode())
    }

    fn world(&self) -> &World {
        &self.stand_in.world
    }

    fn source(&self) -> &Source {
        &self.provider.source
    }

    fn log(&self) -> std::sync::MutexGuard<'_, Log> {
        lock(&self.stand_in.log)
    }

    fn process(&self) -> Option<Arc<Process>> {
        self.configured
            .get()
            .and_then(|configured| configured.process.clone())
            .or_else(|| self.provider.any_process())
    }

    fn whereabouts(&self) -> Value {
        self.configured
            .get()
            .map(|configured| configured.whereabouts.clone())
            .unwrap_or_default()
    }

    async fn forward(&self, method: Method, request: Message) -> Reply {
        match self.process() {
            Some(process) => Ok(process.call(method, request).await?),
            None => Ok(Message::new()),
        }
    }

    async fn configure(&self, request: Message) -> Reply {
        let mut config = Value::read(&request, 2)?;
        let alias = config.take(ALIAS).text().map(Name::from);
        let block = self.provider.block(Kind::Provider, "");
        let own = self
            .world()
            .state
            .objects
            .iter()
            .filter(|object| object.source == *self.source() && object.alias == alias);
        for (name, value) in offline::inferred(self.source(), own) {
            if config.get(name).is_blank() && block.members.contains_key(name) {
                config.set(name, Value::String(value));
                self.log()
                    .inferred
                    .insert(format!("{}.{name}", self.source().name()));
            }
        }
        let whereabouts = offline::whereabouts(&config);
        let config = offline::settings(self.source(), &config, &block);
        let mut request = request.with(2, config.dynamic());
        // The older SDK applies its defaults here, and not when it is configured.
        if !offline::needs_no_opening_calls(self.source())
            && let Ok(prepared) = self
                .forward(
                    Method::ValidateProvider,
                    Message::new().with(1, config.dynamic()),
                )
                .await
            && self.provider.protocol == underpin_plugin::Protocol::V5
            && !Value::read(&prepared, 1)?.is_null()
        {
            request = request.with(2, prepared.bytes(1));
        }
        let process = self.provider.configure(config, request).await?;
        _ = self.configured.set(Configured {
            process,
            alias,
            whereabouts,
        });
        Ok(Message::new())
    }

    /// The provider's verdict, less its objections to values that are ours and not the user's.
    async fn validate(&self, method: Method, request: Message) -> Reply {
        let type_name = Name::from(request.text(1));
        let request = self.without_deferral(request)?;
        let reply = self.forward(method, request.clone()).await?;
        let mut kept = Message::new();
        for error in reply
            .messages(1)?
            .into_iter()
            .filter(|diagnostic| diagnostic.number(1) == 1)
        {
            let path = attribute_path(&error.message(4)?)?;
            let place = (type_name.clone(), path.names());
            let refused = match path.0.is_empty() {
                true => Value::Null,
                false => Value::read(&request, 2)?.at(&path).clone(),
            };
            let value = (type_name.clone(), refused);
            let is_ours = match (&self.world().old, self.world().is_made_up) {
                (None, true) => true,
                (Some(old), true)
                    if old.overruled.contains(&place) || old.overruled_values.contains(&value) =>
                {
                    true
                }
                _ => {
                    invent::is_made_up(&value.1)
                        || invent::marks(&(error.text(2) + &error.text(3)))
                            .next()
                            .is_some()
                }
            };
            if !is_ours {
                kept = kept.and(1, error);
                continue;
            }
            let mut log = self.log();
            log.overruled.insert(place);
            log.overruled_values
                .extend((!value.1.is_null()).then_some(value));
        }
        Ok(kept)
    }
}

fn attribute_path(path: &Message) -> Result<Path, underpin_plugin::Error> {
    let step = |step: &Message| match (step.has(1), step.has(2)) {
        (true, _) => Step::Name(step.text(1).into()),
        (_, true) => Step::Name(step.text(2).into()),
        _ => Step::Index(step.number(3) as usize),
    };
    Ok(Path(path.messages(1)?.iter().map(step).collect()))
}
