//! The whole of a run: the old side, the new side, and the judgement.

mod sides;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value as Json;
use tokio::sync::Notify;
use underpin_interface::{Kind, Name, Source, Version};

use crate::code::{Code, Facts, Removals, Tree};
use crate::engine::Engine;
use crate::judge::{self, Trial};
use crate::placeholders::Placeholders;
use crate::plan::{Diagnostic, Plan};
use crate::providers::{Finder, Lease, Wanted, offline};
use crate::redact::Secrets;

use crate::state::State;
use crate::world::World;
use crate::{Base, Error, Outcome, Request, Result, Versions, about, lock};

/// A version and a binary for each provider.
type Selection = BTreeMap<Source, (Version, PathBuf)>;

struct Runner<'a> {
    request: &'a Request,
    engine: &'a Engine,
    finder: Finder,
    lease: Option<&'a Lease>,
    secrets: Arc<Mutex<Secrets>>,
    old_is_planned: Notify,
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

pub async fn run(request: &Request, scratch: &Path, lease: Option<&Lease>) -> Result<Outcome> {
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
        lease,
        secrets: Arc::default(),
        old_is_planned: Notify::new(),
    };

    let state = match given {
        Some(document) => Some(Arc::new(runner.read_state(document).await?)),
        None => None,
    };
    let new_root = new_tree.root.clone();
    let prepare = async |tree, name, is_old| -> Result<Code> {
        let removals = Removals::new(is_old, state.is_some());
        let mut code = Code::prepare(tree, scratch.join(name), &removals, engine).await?;
        code.add_variable_files(&request.variable_files, &new_root, engine)?;
        Ok(code)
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
    let old_side = async {
        let old = old_side.await;
        // It may have ended before any plan.
        runner.old_is_planned.notify_one();
        old
    };
    // The new providers start while the old code is planned. Their spares wait for its memory.
    let declared = async {
        let selection = runner
            .select_new(&new_code, &State::default(), &BTreeMap::new())
            .await?;
        let providers = runner
            .open(&new_code, &selection, &state, Vec::new())
            .await?;
        runner.old_is_planned.notified().await;
        sides::start_spares(&providers, &state);
        Ok(providers)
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
    old.world.synonyms = sides::synonyms(&new);
    let world = Arc::new(runner.new_world(old.world, &old.versions, &providers));
    // With neither a state nor an old plan, there is nothing to plan against.
    let runs = match old.plan.is_some() || !world.is_made_up {
        true => new.plan_new(&world).await?,
        false => Vec::new(),
    };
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
    let mut files = Vec::new();
    for code in codes.into_iter().flatten() {
        code.facts
            .given
            .iter()
            .for_each(|text| secrets.add_text(text));
        secrets.allow_names(code.facts.names.iter().map(Name::as_str));
        files.extend(code.variable_files.iter().map(|file| file.path.clone()));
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
