//! The whole of a run: the old side, the new side, and the judgement.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value as Json;
use underpin_interface::{Kind, Name, Source, Version};
use underpin_terraform::Target;

use crate::code::{Code, Facts, Removals, Tree};
use crate::engine::Engine;
use crate::judge::{self, Trial};
use crate::placeholders::Placeholders;
use crate::plan::{Diagnostic, Plan};
use crate::providers::{Finder, Launcher, Provider, Wanted, offline};
use crate::redact::Secrets;
use crate::side::{Attempt, Side};
use crate::standin::{Log, Phase};
use crate::state::State;
use crate::world::World;
use crate::{Base, Error, Outcome, Request, Result, Versions, about, lock};

/// A version and a binary for each provider.
type Selection = BTreeMap<Source, (Version, PathBuf)>;

struct Runner<'a> {
    request: &'a Request,
    engine: &'a Engine,
    finder: Finder,
    secrets: Arc<Mutex<Secrets>>,
}

/// What came of the old code.
#[derive(Default)]
struct Old {
    versions: BTreeMap<Source, Version>,
    world: World,
    placeholders: Placeholders,
    plan: Option<Plan>,
    errors: Vec<Diagnostic>,
}

pub async fn run(request: &Request, scratch: &Path) -> Result<Outcome> {
    let given = request.state.as_deref().map(parse_state).transpose()?;
    let new_tree = Tree::new(&request.dir, &request.edits)?;
    let old_tree = Tree::of_base(&request.base, &new_tree.root)?;
    let finder = Finder::new(&[&new_tree.root, &old_tree.root]);
    let engine = &Engine::find(request, scratch).await?;
    offline::install_programs(&engine.sandbox.programs())?;
    let runner = Runner {
        request,
        engine,
        finder,
        secrets: Arc::default(),
    };

    let state = match given {
        Some(document) => Some(Arc::new(runner.read_state(document).await?)),
        None => None,
    };
    let prepare = async |tree, name, is_old| {
        Code::prepare(
            tree,
            scratch.join(name),
            &Removals::new(is_old, state.is_some()),
            engine,
        )
        .await
    };
    let mut new_code = prepare(new_tree, "new", false).await?;
    let old_code = prepare(old_tree, "old", true).await;
    *lock(&runner.secrets) = secrets(
        request,
        state.as_deref(),
        [Some(&new_code), old_code.as_ref().ok()],
    )?;

    let (old_code, unreadable) = match old_code {
        Ok(mut code) => {
            code.facts.share(&new_code.facts);
            new_code.facts.share(&code.facts);
            code.borrow_variables(&new_code)?;
            (Some(code), None)
        }
        // Code from before Terraform 0.12 has another syntax, and its state still tells much.
        Err(error) if error.location.is_some() && state.is_some() => {
            (None, Some(Diagnostic::error(error.message)))
        }
        Err(error) => {
            return Err(Error {
                message: format!("in the old code: {}", error.message),
                ..error
            });
        }
    };

    let state = state.unwrap_or_default();
    let old_side = async {
        let Some(code) = &old_code else {
            let world = World {
                state: state.clone(),
                ..runner.empty_world()
            };
            return Ok(Old {
                world,
                errors: unreadable.into_iter().collect(),
                ..Old::default()
            });
        };
        runner.old_side(code, &state).await
    };
    // The new providers start while the old code is planned.
    let declared = async {
        let selection = runner
            .select_new(&new_code, &State::default(), &BTreeMap::new())
            .await?;
        runner.open(&new_code, &selection, &state, Vec::new()).await
    };
    let (mut old, declared) = tokio::try_join!(old_side, declared)?;
    let state = old.world.state.clone();
    for source in state.sources() {
        let guess = Wanted::new(
            source,
            old_code
                .as_ref()
                .map_or(&Facts::default(), |code| &code.facts),
            &request.from,
        )
        .lowest();
        old.versions.extend(
            guess
                .filter(|_| !old.versions.contains_key(source))
                .map(|version| (source.clone(), version)),
        );
    }

    let selection = runner.select_new(&new_code, &state, &old.versions).await?;
    let providers: Vec<_> = selection
        .iter()
        .map(|(source, (new, _))| Versions {
            source: source.clone(),
            old: old.versions.get(source).cloned(),
            new: new.clone(),
        })
        .collect();
    let mut new = runner.side(
        &new_code,
        runner.open(&new_code, &selection, &state, declared).await?,
    )?;
    new.placeholders = old.placeholders;
    old.world.synonyms = synonyms(&new);
    let world = Arc::new(runner.new_world(old.world, &old.versions, &providers));
    let mut runs = Vec::new();
    // With neither a state nor an old plan, there is nothing to plan against.
    if old.plan.is_some() || !world.is_made_up {
        runs.push(new.plan(&world, Phase::New).await?);
        if runs[0]
            .as_ref()
            .is_ok_and(|run| !run.log.unordered.is_empty())
        {
            runs.push(new.plan(&world, Phase::Reordered).await?);
        }
    }
    new.stop();
    let mut secrets = std::mem::take(&mut *lock(&runner.secrets));

    for provider in new.providers.values() {
        let source = &provider.source;
        secrets.allow_names(
            source
                .hosts()
                .into_iter()
                .flat_map(|host| host.split('.'))
                .chain([source.namespace(), source.name()]),
        );
        secrets.allow_names(
            provider
                .model
                .entries
                .values()
                .flat_map(|entry| entry.block.members.keys())
                .map(Name::as_str),
        );
    }

    let modules_differ = |old: &Code| {
        old.remote
            .iter()
            .any(|(key, was)| new_code.remote.get(key).is_some_and(|now| now != was))
    };
    let providers_differ = !request.binaries.is_empty()
        || providers
            .iter()
            .any(|it| it.old.as_ref().is_some_and(|old| *old != it.new));
    let is_upgrade = providers_differ
        || matches!(request.base, Base::Before(_))
        || old.plan.is_none()
        || old_code.as_ref().is_some_and(modules_differ);
    let is_unchanged = !is_upgrade
        && old_code
            .as_ref()
            .is_some_and(|old| old.is_same_as(&new_code));
    let trial = Trial {
        world: &world,
        old_code: old_code.as_ref(),
        old_plan: old.plan.as_ref(),
        old_errors: &old.errors,
        new: &new,
        secrets: &secrets,
        engine,
        is_upgrade,
        is_unchanged,
    };
    Ok(judge::outcome(&trial, &runs, providers))
}

impl Runner<'_> {
    fn empty_world(&self) -> World {
        World {
            packs: self.request.packs.clone(),
            is_made_up: self.request.state.is_none(),
            ..World::default()
        }
    }

    async fn read_state(&self, document: Json) -> Result<State> {
        if !State::is_legacy(&document) {
            return State::new(document);
        }
        let dir = self.engine.temporary("legacy");
        std::fs::create_dir(&dir)?;
        std::fs::write(dir.join("terraform.tfstate"), document.to_string())?;
        let pulled = self
            .engine
            .run(&dir, &["state".into(), "pull".into()], &[], &|| None)
            .await?;
        let unreadable = |_| {
            Error::new(format!(
                "{} cannot read this state, which an older engine wrote",
                self.engine.name
            ))
        };
        State::new(serde_json::from_slice(&pulled.stdout).map_err(unreadable)?)
    }

    /// Plans the old code. Where nothing pins a provider and the plan fails, it tries older majors.
    async fn old_side(&self, code: &Code, state: &Arc<State>) -> Result<Old> {
        let mut selection = Selection::new();
        for source in sources(code, state) {
            selection.insert(
                source.clone(),
                self.select(source, code, &self.request.from).await?,
            );
        }
        let mut first_failure = None;
        loop {
            let old = self.try_old(code, &selection, state).await?;
            if old.plan.is_some() {
                return Ok(old);
            }
            let failure = first_failure.take().unwrap_or(old);
            let older = selection.iter().find_map(|(source, (tried, _))| {
                let wanted = Wanted::new(source, &code.facts, &self.request.from);
                let is_open =
                    !wanted.is_pinned() && !self.request.packs.for_source(source).is_empty();
                let older = self
                    .finder
                    .installed(&wanted)
                    .into_iter()
                    .rfind(|(version, _)| version.major < tried.major);
                Some((source.clone(), older.filter(|_| is_open)?))
            });
            match older {
                Some((source, older)) => drop(selection.insert(source, older)),
                None => return Ok(failure),
            }
            first_failure = Some(failure);
        }
    }

    async fn try_old(&self, code: &Code, selection: &Selection, state: &Arc<State>) -> Result<Old> {
        let versions: BTreeMap<_, _> = selection
            .iter()
            .map(|(source, (version, _))| (source.clone(), version.clone()))
            .collect();
        let mut old = Old {
            world: World {
                state: state.clone(),
                ..self.empty_world()
            },
            versions,
            ..Old::default()
        };
        let mut side = match self.open(code, selection, state, Vec::new()).await {
            Ok(providers) => self.side(code, providers)?,
            Err(error) => {
                return Ok(Old {
                    errors: vec![Diagnostic::error(error.message)],
                    ..old
                });
            }
        };
        let blocks = side
            .providers
            .values()
            .flat_map(|provider| &provider.model.entries);
        old.world.old_blocks = blocks
            .map(|(key, entry)| (key.clone(), entry.block.clone()))
            .collect();
        match self.plan_old(&mut side, &mut old).await? {
            Ok((plan, log)) => (old.plan, old.world.old) = (Some(plan), Some(log)),
            Err(errors) => old.errors = errors,
        }
        side.stop();
        Ok(Old {
            placeholders: side.placeholders,
            ..old
        })
    }

    async fn plan_old(&self, side: &mut Side<'_>, old: &mut Old) -> Result<Attempt<(Plan, Log)>> {
        if old.world.is_made_up {
            let hops = old
                .versions
                .iter()
                .map(|(source, version)| (source.clone(), (version.clone(), version.clone())));
            match side
                .seed(
                    &World {
                        hops: hops.collect(),
                        ..self.empty_world()
                    }
                    .into(),
                )
                .await?
            {
                Ok(state) => old.world.state = state.into(),
                Err(errors) => return Ok(Err(errors)),
            }
        }
        let world = World {
            state: old.world.state.clone(),
            ..self.empty_world()
        };
        Ok(side
            .plan(&world.into(), Phase::Old)
            .await?
            .map(|run| (run.plan, run.log)))
    }

    async fn select(
        &self,
        source: &Source,
        code: &Code,
        targets: &[Target],
    ) -> Result<(Version, PathBuf)> {
        let wanted = Wanted::new(source, &code.facts, targets);
        match self.finder.initialised(&wanted) {
            Some(found) => Ok(found),
            None => self.finder.newest(&wanted, self.engine).await,
        }
    }

    async fn select_new(
        &self,
        code: &Code,
        state: &State,
        old: &BTreeMap<Source, Version>,
    ) -> Result<Selection> {
        let mut selection = Selection::new();
        for source in sources(code, state) {
            let mut targets = self.request.to.clone();
            // A provider that only the state still needs stays as it was.
            let kept = old
                .get(source)
                .filter(|_| !code.facts.providers.contains_key(source));
            targets.extend(kept.map(|version| Target {
                source: source.clone(),
                version: underpin_terraform::VersionSpec::Exact(version.clone()),
            }));
            let found = match self.request.binaries.get(source) {
                Some(binary) => {
                    let version = Wanted::new(source, &code.facts, &targets)
                        .lowest()
                        .max(old.get(source).cloned());
                    (
                        version.unwrap_or_default(),
                        binary.canonicalize().map_err(about(binary))?,
                    )
                }
                None => self.select(source, code, &targets).await?,
            };
            selection.insert(source.clone(), found);
        }
        Ok(selection)
    }

    /// Starts those of the selection that are not among `providers` yet.
    async fn open(
        &self,
        code: &Code,
        selection: &Selection,
        state: &State,
        mut providers: Vec<Provider>,
    ) -> Result<Vec<Provider>> {
        let mut types = code.facts.types.clone();
        types.extend(state.objects.iter().map(|object| object.type_name.clone()));
        let holds_home = std::env::home_dir().is_some_and(|home| home.starts_with(&code.project));
        let readable = (!holds_home)
            .then(|| code.project.clone())
            .into_iter()
            .collect();
        let launcher = Launcher {
            sandbox: self.engine.sandbox.clone(),
            dir: code.root(),
            readable,
            timeout: self.request.timeout,
        };

        for (source, (version, binary)) in selection {
            if providers.iter().all(|open| open.source != *source) {
                providers
                    .push(Provider::open(source, version, binary, &types, launcher.clone()).await?);
            }
        }
        Ok(providers)
    }

    fn side<'a>(&'a self, code: &'a Code, mut providers: Vec<Provider>) -> Result<Side<'a>> {
        providers.push(Provider::of_remote_state()?);
        Ok(Side::new(
            code,
            providers,
            self.engine,
            self.request,
            self.secrets.clone(),
        ))
    }

    fn new_world(
        &self,
        mut world: World,
        old: &BTreeMap<Source, Version>,
        providers: &[Versions],
    ) -> World {
        // Every rule of a provider that is given up applies, since some lead to other providers.
        world.hops = old
            .iter()
            .map(|(source, from)| (source.clone(), (from.clone(), Version::new(u32::MAX, 0, 0))))
            .collect();
        for Versions { source, old, new } in providers {
            world.hops.insert(
                source.clone(),
                (old.as_ref().unwrap_or(new).clone(), new.clone()),
            );
        }
        for object in &world.state.objects {
            let key = (object.kind, object.type_name.clone());
            if !world.old_blocks.contains_key(&key) {
                let schema = world
                    .hops
                    .get(&object.source)
                    .and_then(|(from, _)| self.request.catalog.nearest(&object.source, from));
                world.old_blocks.extend(
                    schema
                        .and_then(|schema| schema.get(object.kind, &object.type_name))
                        .map(|block| (key, block)),
                );
            }
        }
        world
    }
}

fn synonyms(side: &Side) -> BTreeMap<Name, Vec<Name>> {
    let mut by_schema = std::collections::HashMap::<_, Vec<_>>::new();
    for provider in side.providers.values() {
        for ((kind, name), entry) in &provider.model.entries {
            by_schema
                .entry((&provider.source, *kind, entry.block.ty()))
                .or_default()
                .push(name.clone());
        }
    }
    let groups = by_schema
        .iter()
        .filter(|((_, kind, _), names)| *kind == Kind::Resource && names.len() > 1);
    groups
        .flat_map(|(_, names)| names.iter().map(|name| (name.clone(), names.clone())))
        .collect()
}

fn sources<'a>(code: &'a Code, state: &'a State) -> BTreeSet<&'a Source> {
    let all = code.facts.providers.keys().chain(state.sources());
    all.filter(|source| source.namespace() != "builtin")
        .collect()
}

fn parse_state(text: &str) -> Result<Json> {
    underpin_terraform::State::parse(text)?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| Error::new("the state is not JSON, or is nested too deeply"))
}

fn secrets(request: &Request, state: Option<&State>, codes: [Option<&Code>; 2]) -> Result<Secrets> {
    let mut secrets = Secrets::default();
    for state in state.iter() {
        secrets.add(&state.outputs);
        state
            .objects
            .iter()
            .for_each(|object| secrets.add(&object.attributes));
        secrets.allow_names(
            state
                .objects
                .iter()
                .filter(|object| object.kind == Kind::Resource)
                .map(|object| object.type_name.as_str()),
        );
    }
    let from_environment =
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("TF_VAR_"));
    from_environment.for_each(|(_, value)| secrets.add_text(&value.to_string_lossy()));
    request
        .variables
        .iter()
        .for_each(|(_, value)| secrets.add_text(value));
    let mut files = request.variable_files.clone();
    for code in codes.into_iter().flatten() {
        code.facts
            .given
            .iter()
            .for_each(|text| secrets.add_text(text));
        secrets.allow_names(code.facts.names.iter().map(Name::as_str));
        let beside = std::fs::read_dir(code.root())?
            .flatten()
            .map(|entry| entry.path());
        files.extend(beside.filter(|path| path.to_string_lossy().ends_with(".tfvars.json")));
    }
    for file in files {
        let text =
            String::from_utf8_lossy(&std::fs::read(&file).map_err(about(&file))?).into_owned();
        text.split('"').for_each(|part| secrets.add_text(part));
    }
    Ok(secrets)
}
