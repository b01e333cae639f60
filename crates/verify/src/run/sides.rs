//! Setting up each side: its providers, and what is known before it is planned.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value as Json;
use underpin_interface::{Kind, Name, Source, Version};
use underpin_terraform::Target;

use super::{Old, Runner, Selection};
use crate::code::Code;
use crate::plan::{Diagnostic, Plan};
use crate::providers::{Launcher, Provider, Wanted};
use crate::side::{Attempt, Side};
use crate::standin::Log;
use crate::state::State;
use crate::world::World;
use crate::{Error, Result, Versions, about};

impl Runner<'_> {
    pub(super) fn empty_world(&self) -> World {
        World {
            packs: self.request.packs.clone(),
            is_made_up: self.request.state.is_none(),
            ..World::default()
        }
    }

    pub(super) async fn read_state(&self, document: Json) -> Result<State> {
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
    pub(super) async fn old_side(&self, code: &Code, state: &Arc<State>) -> Result<Old> {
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
            Ok(providers) => {
                start_spares(&providers, state);
                self.side(code, providers)?
            }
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
            .plan_old(&world.into(), &self.old_is_planned)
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

    pub(super) async fn select_new(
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
    pub(super) async fn open(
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
            lease: self.lease.cloned(),
            is_shared: false,
        };

        for (source, (version, binary)) in selection {
            if providers.iter().all(|open| open.source != *source) {
                providers
                    .push(Provider::open(source, version, binary, &types, launcher.clone()).await?);
            }
        }
        Ok(providers)
    }

    pub(super) fn side<'a>(
        &'a self,
        code: &'a Code,
        mut providers: Vec<Provider>,
    ) -> Result<Side<'a>> {
        providers.push(Provider::of_remote_state()?);
        Ok(Side::new(
            code,
            providers,
            self.engine,
            self.request,
            self.secrets.clone(),
        ))
    }

    pub(super) fn new_world(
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

/// Starts a second process of each provider whose objects have several configurations.
pub(super) fn start_spares(providers: &[Provider], state: &State) {
    for provider in providers {
        let own = state
            .objects
            .iter()
            .filter(|it| it.source == provider.source);
        if own.map(|it| &it.alias).collect::<BTreeSet<_>>().len() > 1 {
            provider.start_spare();
        }
    }
}

pub(super) fn synonyms(side: &Side) -> BTreeMap<Name, Vec<Name>> {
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
