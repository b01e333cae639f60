//! One side of the change: its code and its providers, and the engine's runs on them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde_json::{Value as Json, json};
use tokio::sync::{Notify, OnceCell};
use tokio::task::JoinSet;
use underpin_interface::{Name, Source};
use underpin_plugin::platform::listen;

use crate::code::{Code, Facts, Places};
use crate::engine::{Engine, Ran};
use crate::placeholders::Placeholders;
use crate::plan::{Diagnostic, Plan};
use crate::providers::Provider;
use crate::redact::Secrets;
use crate::standin::{Log, Phase, StandIn, UNANSWERED};
use crate::state::State;
use crate::world::World;
use crate::{Error, Request, Result, lock};

/// A data source that is put off hides those after it, so each round can find more.
const MAX_ROUNDS: usize = 16;

pub struct Side<'a> {
    pub code: &'a Code,
    pub providers: BTreeMap<Source, Arc<Provider>>,
    pub placeholders: Placeholders,
    /// The data sources that are put off.
    pub deferred: BTreeSet<String>,
    engine: &'a Engine,
    request: &'a Request,
    facts: Arc<Facts>,
    secrets: Arc<Mutex<Secrets>>,
}

pub struct Run {
    pub plan: Plan,
    pub log: Log,
}

/// A plan in the engine's own format.
struct Saved {
    file: PathBuf,
    log: Log,
    stage: Stage,
    shown: OnceCell<Ran>,
}

/// The engine's errors, where it could not do the work.
pub type Attempt<T> = Result<T, Vec<Diagnostic>>;

/// A stand-in for each provider, listening for as long as this lives.
struct Stage {
    stand_in: Arc<StandIn>,
    environment: Vec<(String, String)>,
    _servers: JoinSet<()>,
}

impl<'a> Side<'a> {
    pub fn new(
        code: &'a Code,
        providers: Vec<Provider>,
        engine: &'a Engine,
        request: &'a Request,
        secrets: Arc<Mutex<Secrets>>,
    ) -> Self {
        let providers = providers
            .into_iter()
            .map(|provider| (provider.source.clone(), provider.into()))
            .collect();
        let facts = code.facts.clone().into();
        Self {
            code,
            providers,
            placeholders: Placeholders::default(),
            deferred: BTreeSet::new(),
            engine,
            request,
            facts,
            secrets,
        }
    }

    /// Applies the code against the stand-in, and gives the state that comes of it.
    pub async fn seed(&mut self, world: &Arc<World>) -> Result<Attempt<State>> {
        // Later errors come of our own guesses, and tell the user less.
        let mut first_errors = None;
        loop {
            self.code.copy.clear(&self.state_file())?;
            let stage = self.stage(world, Phase::Seed)?;
            let ran = self
                .run(&stage, &["apply".into(), "-auto-approve".into()])
                .await?;
            let errors = match errors(&ran) {
                None => return Ok(Ok(State::new(self.read_state()?)?)),
                Some(errors) => errors,
            };
            if !self.learn(&errors, world, Phase::Seed)? {
                return Ok(Err(first_errors.unwrap_or(errors)));
            }
            if first_errors.is_none()
                && errors.iter().all(|error| {
                    error.missing_variable().is_none() && error.missing_file().is_none()
                })
            {
                first_errors = Some(errors);
            }
        }
    }

    /// Plans the old code, and stops its providers. `planned` hears when they are about to end.
    pub async fn plan_old(&mut self, world: &Arc<World>, planned: &Notify) -> Result<Attempt<Run>> {
        let saved = self.plan(world, Phase::Old, None).await?;
        planned.notify_one();
        self.finish(saved).await
    }

    /// Plans the new code, once more if the order of a list is unknown, and stops its providers.
    pub async fn plan_new(&mut self, world: &Arc<World>) -> Result<Vec<Attempt<Run>>> {
        let first = match self.plan(world, Phase::New, None).await? {
            Ok(saved) if !saved.log.unordered.is_empty() => saved,
            only => return Ok(vec![self.finish(only).await?]),
        };
        let second = self.plan(world, Phase::Reordered, Some(&first)).await?;
        Ok(match self.read(first).await? {
            Ok(first) => vec![Ok(first), self.finish(second).await?],
            failed => vec![failed],
        })
    }

    /// Plans until every data source is either answered or put off. The `earlier` plan is shown
    /// during the first round, after which the copy may change.
    async fn plan(
        &mut self,
        world: &Arc<World>,
        phase: Phase,
        earlier: Option<&Saved>,
    ) -> Result<Attempt<Saved>> {
        self.code
            .copy
            .write(&self.state_file(), world.state.copy())?;
        for _ in 0..MAX_ROUNDS {
            let (stage, file) = (self.stage(world, phase)?, self.engine.temporary("plan"));
            let command = ["plan".into(), "-out".into(), file.clone().into()];
            let show_earlier = async {
                match earlier {
                    Some(earlier) => self.show(earlier).await.map(drop),
                    None => Ok(()),
                }
            };
            let (ran, ()) = tokio::try_join!(biased; self.run(&stage, &command), show_earlier)?;
            if lock(&stage.stand_in.log).unanswered > 0 {
                let warnings = Diagnostic::all(&ran.stdout)
                    .into_iter()
                    .filter(|diagnostic| diagnostic.summary == UNANSWERED);
                self.deferred
                    .extend(warnings.map(|warning| warning.address));
                self.code.defer(&self.deferred)?;
                continue;
            }
            match errors(&ran) {
                Some(errors) if self.learn(&errors, world, phase)? => continue,
                Some(errors) => return Ok(Err(errors)),
                None => {}
            }
            let log = std::mem::take(&mut *lock(&stage.stand_in.log));
            return Ok(Ok(Saved {
                file,
                log,
                stage,
                shown: OnceCell::new(),
            }));
        }
        Ok(Err(vec![Diagnostic::error(
            "the code reads data sources that cannot be answered offline".into(),
        )]))
    }

    /// Only the first call runs the engine, which asks the stand-in for schemas and nothing else.
    async fn show<'s>(&self, saved: &'s Saved) -> Result<&'s Ran> {
        let Saved { file, stage, .. } = saved;
        let arguments = [
            "show".into(),
            "-json".into(),
            "-no-color".into(),
            file.into(),
        ];
        let show = async || {
            self.engine
                .run(&self.code.root(), &arguments, &stage.environment, &|| {
                    stage.stand_in.last_sign()
                })
                .await
        };
        saved.shown.get_or_try_init(show).await
    }

    async fn read(&self, saved: Saved) -> Result<Attempt<Run>> {
        let shown = self.show(&saved).await?;
        Ok(match errors(shown) {
            None => Ok(Run {
                plan: Plan::parse(&shown.stdout)?,
                log: saved.log,
            }),
            Some(errors) => Err(errors),
        })
    }

    /// Reads the last plan. The providers take a while to end, and do so meanwhile.
    async fn finish(&self, last: Attempt<Saved>) -> Result<Attempt<Run>> {
        match last {
            Ok(saved) => tokio::join!(biased; self.read(saved), async { self.stop() }).0,
            Err(errors) => Ok(Err(errors)),
        }
    }

    pub fn stop(&self) {
        self.providers.values().for_each(|provider| provider.stop());
    }

    fn stage(&self, world: &Arc<World>, phase: Phase) -> Result<Stage> {
        let places = (!self.deferred.is_empty()).then(|| Places::new(self.code));
        let deferred = self
            .deferred
            .iter()
            .filter_map(|address| places.as_ref()?.declaration(address));
        let stand_in = Arc::new(StandIn {
            phase,
            world: world.clone(),
            facts: self.facts.clone(),
            copy: self.code.copy.clone(),
            root: self.code.root(),
            deferred_types: deferred.map(|(_, block)| block.type_name.clone()).collect(),
            secrets: self.secrets.clone(),
            log: Default::default(),
        });
        let (mut servers, mut attached) = (JoinSet::new(), serde_json::Map::new());
        for (source, provider) in &self.providers {
            let socket = self.engine.temporary("sock");
            servers.spawn(stand_in.clone().serve(provider.clone(), listen(&socket)?));
            // The engine only checks that the process lives. The first of any namespace does.
            let pid = if self.engine.sandbox.isolation() == crate::Isolation::Full {
                1
            } else {
                std::process::id()
            };
            let address = json!({"Network": "unix", "String": socket});
            let settings = json!({"Protocol": "grpc", "ProtocolVersion": provider.protocol as u8, "Pid": pid, "Test": true, "Addr": address});
            for host in source.hosts() {
                attached.insert(
                    format!("{host}/{}/{}", source.namespace(), source.name()),
                    settings.clone(),
                );
            }
        }
        let environment = [
            ("TF_REATTACH_PROVIDERS", Json::Object(attached).to_string()),
            ("TF_WORKSPACE", self.workspace()),
        ];
        Ok(Stage {
            stand_in,
            environment: environment.map(|(name, value)| (name.into(), value)).into(),
            _servers: servers,
        })
    }

    async fn run(&self, stage: &Stage, command: &[OsString]) -> Result<Ran> {
        let mut arguments = command.to_vec();
        arguments.extend(["-json", "-no-color", "-input=false", "-lock=false"].map(OsString::from));
        let placeholder_file = self.engine.temporary("tfvars.json");
        std::fs::write(
            &placeholder_file,
            self.placeholders.install(self.code)?.to_string(),
        )?;
        let given = self.code.variable_files.iter().map(|file| &file.path);
        for file in [&placeholder_file].into_iter().chain(given) {
            arguments.extend(["-var-file".into(), file.into()]);
        }
        // The engine refuses a variable that this side does not declare.
        for (name, value) in self
            .request
            .variables
            .iter()
            .filter(|(name, _)| self.facts.variables.contains_key(name.as_str()))
        {
            arguments.extend(["-var".into(), format!("{name}={value}").into()]);
        }
        self.engine
            .run(&self.code.root(), &arguments, &stage.environment, &|| {
                stage.stand_in.last_sign()
            })
            .await
    }

    /// Tells whether another try may go better. Against a real state, no value is made up.
    fn learn(&mut self, errors: &[Diagnostic], world: &World, phase: Phase) -> Result<bool> {
        let missing: Vec<_> = errors
            .iter()
            .filter_map(Diagnostic::missing_variable)
            .collect();
        if world.is_made_up {
            let from_environment = self
                .facts
                .variables
                .keys()
                .filter(|name| std::env::var_os(format!("TF_VAR_{name}")).is_some());
            let given = self
                .request
                .variables
                .iter()
                .map(|(name, _)| Name::from(name))
                .chain(from_environment.cloned())
                .collect();
            return Ok(self
                .placeholders
                .learn(errors, self.code, &given, phase == Phase::Seed));
        }
        if missing.is_empty() {
            return Ok(false);
        }
        let message = format!("no value for the variable `{}`", missing.join("`, `"));
        Err(Error::new(
            message + "\nGive it with `--var`, `--var-file` or `TF_VAR_`, as for a real plan.",
        ))
    }

    fn workspace(&self) -> String {
        let selected =
            || std::fs::read_to_string(self.request.dir.join(".terraform/environment")).ok();
        let name = std::env::var("TF_WORKSPACE")
            .ok()
            .or_else(selected)
            .unwrap_or_default();
        let is_valid = !matches!(name.trim(), "" | "." | "..") && !name.contains('/');
        if is_valid {
            name.trim().into()
        } else {
            "default".into()
        }
    }

    fn state_file(&self) -> PathBuf {
        match self.workspace().as_str() {
            "default" => self.code.root().join("terraform.tfstate"),
            name => self
                .code
                .root()
                .join("terraform.tfstate.d")
                .join(name)
                .join("terraform.tfstate"),
        }
    }

    fn read_state(&self) -> Result<Json> {
        match std::fs::read(self.state_file()) {
            Ok(bytes) if !bytes.is_empty() => Ok(serde_json::from_slice(&bytes)?),
            // An apply that does nothing writes no state.
            _ => Ok(
                json!({"version": 4, "terraform_version": "1.5.0", "serial": 1, "lineage": "made-up"}),
            ),
        }
    }
}

fn errors(ran: &Ran) -> Option<Vec<Diagnostic>> {
    if ran.succeeded {
        return None;
    }
    let mut errors = Diagnostic::all(&ran.stdout);
    errors.retain(|diagnostic| diagnostic.severity == "error");
    if errors.is_empty() {
        errors.push(Diagnostic::error(ran.complaint()));
    }
    Some(errors)
}
