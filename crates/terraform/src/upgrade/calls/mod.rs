//! Upgrades module calls: which ones move, by which packs, and what that asks of the providers.

mod address;
mod derived;
mod folders;
mod local;
mod needs;
mod remote;
mod travel;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use underpin_edit::Edit;
use underpin_hcl::Name;
use underpin_interface::{Source, Version};
use underpin_rules::{Pack, Packs, Part, Requires, Rule};

use crate::eval::Facts;
use crate::project::{FileId, FileSystem, ModuleId, Project, Sources};
use crate::rewrite::instance_keys;
use crate::{Error, Request, Target};
use address::Address;
use folders::Installed;
pub use folders::add_pack;

/// What an upgrade may read beyond its sources, and the local modules that it is to replace.
#[derive(Clone, Copy, Default)]
pub struct Modules<'a> {
    pub files: Option<&'a dyn FileSystem>,
    /// The folders of new versions.
    pub to: &'a [PathBuf],
    /// The folders that they replace, in the same order.
    pub from: &'a [PathBuf],
}

/// A call, by its caller and its name.
type CallId = (ModuleId, Name);

/// The part of a request that is about modules.
pub(super) struct Calls<'a> {
    request: &'a Request<'a>,
    to: Vec<Target>,
    from: Vec<Target>,
    /// The targets that are left for providers.
    provider_to: Vec<Target>,
    provider_from: Vec<Target>,
    installed: BTreeMap<ModuleId, Vec<Installed>>,
    /// The packs that the installed versions of the targets ship.
    shipped: Vec<Packs>,
    replacements: Vec<local::Replacement>,
}

/// What is to become of one call.
pub(super) struct Journey<'a> {
    call: CallId,
    source: Source,
    submodule: String,
    from: Option<Version>,
    /// `None` for a folder, which has no version.
    to: Option<Version>,
    legs: Vec<Leg<'a>>,
    /// What the new version needs.
    requires: Vec<&'a Requires>,
    destination: Destination,
    /// Why the call stays as it is, and what to do.
    refusal: Option<(String, String)>,
}

enum Destination {
    Version,
    /// Another folder, as a `source` spells it.
    Folder(String),
    /// The code in the call's folder has been replaced already.
    Same,
}

/// The rules of one pack that are later than `after`, and no later than `to`.
#[derive(Clone)]
struct Leg<'a> {
    pack: &'a Pack,
    after: Version,
    to: Version,
}

type Respelling = Vec<(FileId, Edit, String)>;

/// A known provider wins over a module of the same spelling.
fn settled(target: &Target, request: &Request, used: &BTreeSet<Source>) -> Target {
    let known = request.catalog.sources();
    let provider = used.iter().chain(&known).find(|it| target.names(it));
    Target {
        source: provider.unwrap_or(&target.source).clone(),
        version: target.version.clone(),
    }
}

/// The registry modules of a request that no pack knows and no call here names.
pub(crate) fn unknown_modules(sources: &Sources, request: &Request) -> BTreeSet<Source> {
    let named = request.to.iter().chain(request.from).filter(|target| {
        let source = &target.source;
        source.is_module()
            && source.folder().is_none()
            && request.packs.for_source(source).is_empty()
    });
    let named: Vec<_> = named.collect();
    if named.is_empty() {
        return BTreeSet::new();
    }
    let project = Project::new(sources);
    let calls = project.modules().flat_map(|module| module.calls.values());
    let called: BTreeSet<_> = calls.filter_map(Address::of).map(|it| it.source).collect();
    let roots = sources.roots().iter();
    let used = roots.flat_map(|&root| project.providers(root)).collect();
    (named.into_iter())
        .map(|target| settled(target, request, &used).source)
        .filter(|source| source.is_module() && !called.contains(source))
        .collect()
}

impl<'a> Calls<'a> {
    pub(super) fn of(
        project: &Project,
        request: &'a Request<'a>,
        providers: &BTreeSet<Source>,
    ) -> Result<Self, Error> {
        let split = |targets: &[Target]| -> (Vec<Target>, Vec<Target>) {
            let settled = targets.iter().map(|it| settled(it, request, providers));
            settled.partition(|target| target.source.is_module())
        };
        let ((to, provider_to), (from, provider_from)) = (split(request.to), split(request.from));
        let mut calls = Self {
            request,
            to,
            from,
            provider_to,
            provider_from,
            installed: BTreeMap::new(),
            shipped: Vec::new(),
            replacements: Vec::new(),
        };
        if let Some(files) = request.modules.files {
            let roots = project.sources.roots().iter();
            calls.installed = roots
                .map(|&root| (root, folders::installed(files, project, root)))
                .collect();
            calls.shipped = calls.installed_packs(files, project)?;
            calls.replacements = calls.replacements(files, project)?;
        }
        Ok(calls)
    }

    /// Whether a module is named. Providers then move only if they are named too, or have to.
    pub(super) fn has_targets(&self) -> bool {
        !self.to.is_empty() || !self.request.modules.to.is_empty()
    }

    pub(super) fn provider_starts(&self) -> &[Target] {
        &self.provider_from
    }

    pub(super) fn journeys(&self, project: &Project) -> Result<Vec<Journey<'_>>, Error> {
        let mut journeys = Vec::new();
        let no_schemas = BTreeMap::new();
        let facts = Facts::new(project, &no_schemas);
        for module in project.modules().filter(|_| self.has_targets()) {
            for call in module.calls.values() {
                let journey = match call.target {
                    Some(_) => self.local_journey(project, module.id, call),
                    None => self.remote_journey(module.id, call)?,
                };
                let Some(mut journey) = journey else { continue };
                let unit = project.sources.unit(module.id);
                if let Some((problem, next)) = unit.and_then(|unit| unit.obstacle.clone())
                    && call.name == crate::terragrunt::CALL
                {
                    journey.refuse(problem, next);
                }
                let moves_state = journey
                    .legs
                    .iter()
                    .flat_map(|leg| leg.rules(&journey.submodule, Part::State))
                    .any(|rule| matches!(rule.op, underpin_rules::Op::Move(_)));
                if moves_state
                    && instance_keys(facts.scope(module.id), &call.name, self.request.state)
                        .is_none()
                {
                    journey.refuse(
                        "Resources in the new version have other addresses, and each instance of this call needs a `moved` block of its own. The code does not say which instances there are.".into(),
                        "Give the root's state with --state.".into(),
                    );
                }
                journeys.push(journey);
            }
        }
        Ok(journeys)
    }
}

impl Journey<'_> {
    fn refuse(&mut self, problem: String, next: String) {
        self.legs.clear();
        self.requires.clear();
        self.refusal.get_or_insert((problem, next));
    }

    /// The roots that reach the call.
    fn roots(&self, project: &Project) -> Vec<ModuleId> {
        let roots = project.sources.roots().iter().copied();
        roots
            .filter(|&root| project.reachable(root).contains(&self.call.0))
            .collect()
    }
}

impl<'a> Leg<'a> {
    fn whole(pack: &'a Pack) -> Self {
        Self {
            pack,
            after: Version::default(),
            to: pack.info.to.release(),
        }
    }

    fn rules(&self, submodule: &str, part: Part) -> Vec<&'a Rule> {
        let mut rules = self.pack.module_rules(submodule, part).unwrap_or_default();
        let applies = |rule: &&Rule| {
            !rule.deprecated
                && (self.after < rule.since || self.after == Version::default())
                && rule.since <= self.to
        };
        rules.retain(applies);
        rules
    }
}
