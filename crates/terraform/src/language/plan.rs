//! Decides which release of the language each root is written in.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Outcome, Span};
use underpin_interface::{Constraint, Source, Version};

use super::engine::{self, Engine};
use super::legacy::{self, Schemas, Translation, Trees};
use super::providers::Era;
use super::{Changes, SYNTAX, VALUE, fixed, found};
use crate::project::{FileId, ModuleId, Project, Role, Sources, refusal};
use crate::rewrite::Found;
use crate::{Error, Request, Target, VersionSpec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Start {
    V0_11,
    V0_12,
    /// 0.12 or later.
    Open,
    /// From 0.13 on, the state has each provider's full address.
    Addressed,
}

pub(crate) struct Plan {
    pub(super) engine: Engine,
    pub(super) to: Version,
    pub(super) roots: BTreeMap<ModuleId, Start>,
    /// Every module of those roots, with the earliest start that it has.
    pub(super) modules: BTreeMap<ModuleId, Start>,
    translations: BTreeMap<FileId, Translation>,
    /// Those of the roots that have a map for a default.
    pub(super) merge_maps: BTreeSet<ModuleId>,
}

fn minor(minor: u32) -> Version {
    Version::new(0, minor, 0)
}

fn admits_below(constraint: &Constraint, bound: &Version) -> bool {
    constraint
        .lowest_in(&Version::default(), Some(bound))
        .is_some()
}

fn admits_from(constraint: &Constraint, bound: &Version) -> bool {
    constraint.lowest_in(bound, None).is_some()
}

pub(super) fn given<'r>(targets: &'r [Target], source: &Source) -> Option<&'r VersionSpec> {
    Some(
        &targets
            .iter()
            .rfind(|target| target.source == *source)?
            .version,
    )
}

/// What the files of one module show of its language.
#[derive(Default)]
struct Signs {
    trees: Trees,
    /// 0.11 cannot parse a file.
    is_later: bool,
    /// A file that only 0.11 can parse.
    only_legacy: Option<FileId>,
}

impl Signs {
    fn of(project: &Project, module: ModuleId) -> Self {
        let mut signs = Self::default();
        for &id in &project.module(module).files {
            let file = project.sources.file(id);
            let tree = || {
                underpin_hcl::legacy::parse(&file.text).ok().filter(|tree| {
                    file.role == Role::Variables || tree.interpolation_error().is_none()
                })
            };
            match (
                file.json.is_some(),
                file.role == Role::Test || file.is_tofu(),
            ) {
                // Its values decide types too. An escape in the translation is none in the file.
                (true, _)
                    if file.role == Role::Variables
                        && !file.text.contains("$${")
                        && !file.text.contains("%%{") =>
                {
                    signs.trees.extend(tree().map(|tree| (id, tree)));
                }
                (true, _) => {}
                (false, is_new) => match Some(()).filter(|()| !is_new).and_then(|()| tree()) {
                    Some(tree) => _ = signs.trees.insert(id, tree),
                    None => {
                        return Self {
                            is_later: true,
                            ..Self::default()
                        };
                    }
                },
            }
        }
        signs.only_legacy = signs
            .trees
            .keys()
            .copied()
            .find(|&id| refusal(project.sources.file(id)).is_some());
        signs
    }
}

impl Plan {
    /// `None` where no engine is asked for, and no code has to leave 0.11.
    pub(crate) fn of(project: &Project, request: &Request) -> Result<Option<Self>, Error> {
        let (destination, origin) = (
            engine::destination(request.to)?,
            engine::origin(request.from)?,
        );
        let says_legacy = origin.as_ref().map(|origin| *origin < minor(12));
        // Most code is current beyond doubt, and is spared a second parser.
        let is_current = |&root: &ModuleId| !could_run_on_legacy(project, root, request);
        if destination.is_none()
            && origin.is_none()
            && project.sources.roots().iter().all(is_current)
            && !project.sources.has_outlines
        {
            return Ok(None);
        }
        let signs: BTreeMap<ModuleId, Signs> = project
            .modules()
            .map(|module| (module.id, Signs::of(project, module.id)))
            .collect();
        if let (Some(false), Some(file)) = (
            says_legacy,
            signs.values().find_map(|signs| signs.only_legacy),
        ) {
            let error = Error::new("only Terraform 0.11 can read this file")
                .at(project.sources.file(file).place(Span::default()));
            return Err(error.help("Give --from terraform@0.11, or leave the engine's --from out."));
        }
        let mut plan = Self {
            engine: destination
                .as_ref()
                .map_or(Engine::Terraform, |(engine, _)| *engine),
            to: destination
                .clone()
                .map_or_else(|| Engine::Terraform.newest(), |(_, version)| version),
            roots: BTreeMap::new(),
            modules: BTreeMap::new(),
            translations: BTreeMap::new(),
            merge_maps: BTreeSet::new(),
        };
        let may_be_legacy = |&root: &ModuleId| {
            let modules = project.reachable(root);
            let is_forced = modules
                .iter()
                .any(|module| signs[module].only_legacy.is_some());
            is_forced
                || says_legacy.unwrap_or_else(|| {
                    modules.iter().all(|module| !signs[module].is_later)
                        && could_run_on_legacy(project, root, request)
                })
        };
        let candidates: Vec<ModuleId> = project
            .sources
            .roots()
            .iter()
            .copied()
            .filter(may_be_legacy)
            .collect();
        let modules: BTreeSet<ModuleId> = candidates
            .iter()
            .flat_map(|&root| project.reachable(root))
            .collect();
        let trees: Trees = modules
            .iter()
            .flat_map(|module| signs[module].trees.clone())
            .collect();
        let mut translations =
            legacy::translate(project, &trees, &mut schemas(project, &candidates, request));

        let any = |module: &ModuleId, test: &dyn Fn(&Translation) -> bool| {
            signs[module]
                .trees
                .keys()
                .filter_map(|id| translations.get(id))
                .any(test)
        };
        let is_proved = |module: &ModuleId| {
            signs[module].only_legacy.is_some()
                || any(module, &|it| it.is_legacy) && !any(module, &|it| it.is_later)
        };
        let is_done = |module: &ModuleId| {
            signs[module].is_later
                || !project
                    .module(*module)
                    .engine_constraints
                    .iter()
                    .all(|it| admits_below(it, &minor(12)))
        };
        for &root in &candidates {
            let modules = project.reachable(root);
            let is_later = modules.iter().any(|module| any(module, &|it| it.is_later));
            let is_pinned = !admits_from(&project.engine_constraint(root), &minor(12))
                || !is_later
                    && project
                        .providers(root)
                        .iter()
                        .any(|source| is_stranded(project, root, source, &[]));
            let is_forced = modules
                .iter()
                .any(|module| signs[module].only_legacy.is_some());
            if says_legacy.is_none() && (is_later || !could_run_on_legacy(project, root, request)) {
                let file = modules
                    .iter()
                    .find_map(|module| signs[module].only_legacy)
                    .map(|id| project.sources.file(id));
                file.and_then(refusal).map_or(Ok(()), Err)?;
            }
            if says_legacy == Some(true)
                || is_forced
                || is_pinned
                || !is_later && modules.iter().any(is_proved)
            {
                for module in modules
                    .into_iter()
                    .filter(|module| is_proved(module) || !is_done(module))
                {
                    plan.modules.insert(module, Start::V0_11);
                    plan.roots.insert(root, Start::V0_11);
                }
            } else if destination.is_some() && !is_later {
                let mut all = modules
                    .iter()
                    .flat_map(|module| signs[module].trees.keys())
                    .flat_map(|id| &translations[id].found);
                if let Some(first) = all.find(|found| {
                    found.rule == VALUE && !matches!(found.outcome, Outcome::Note { .. })
                }) {
                    let error = Error::new(format!(
                        "this may be Terraform 0.11 or later, and its meaning depends on that. {}",
                        first.problem
                    ));
                    return Err(error
                        .at(project.sources.file(first.file).place(first.span))
                        .help(
                            "Say which release it runs on today, with --from terraform@VERSION.",
                        ));
                }
            }
        }
        translations.retain(|&id, _| plan.modules.contains_key(&project.sources.file(id).module));
        plan.merge_maps = translations
            .iter()
            .filter(|(_, it)| it.merges_maps)
            .map(|(&id, _)| project.sources.file(id).module)
            .collect();
        plan.translations = translations;

        for &root in project
            .sources
            .roots()
            .iter()
            .filter(|_| destination.is_some())
        {
            plan.roots
                .entry(root)
                .or_insert_with(|| later_start(project, root, origin.as_ref()));
        }
        for (&root, &start) in &plan.roots {
            for module in project.reachable(root) {
                let known = plan.modules.entry(module).or_insert(Start::Addressed);
                *known = start.max(Start::V0_12).min(*known);
            }
        }
        Ok((!plan.roots.is_empty()).then_some(plan))
    }

    /// The edits that make current syntax of the 0.11 files.
    pub(crate) fn take_translation(&mut self, project: &Project) -> Changes {
        let mut changes = Changes::default();
        for (
            id,
            Translation {
                edits, found: own, ..
            },
        ) in std::mem::take(&mut self.translations)
        {
            if project.sources.file(id).json.is_some() {
                changes.found.extend(own);
                changes.found.extend(edits.iter().map(|edit| {
                    let problem = "Terraform 0.11 read this value another way, and JSON is not translated.";
                    let next = "Write it as 0.11 read it: a bare `true` was \"1\", and a map was merged into its default.".into();
                    let outcome = Outcome::Manual { next, invalid: false };
                    found(VALUE, "0.12", id, edit.span, problem.into(), outcome)
                }));
                continue;
            }
            if let Some(first) = edits.iter().map(|edit| edit.span).min() {
                changes.found.push(found(
                    SYNTAX,
                    "0.12",
                    id,
                    first,
                    "This file is written for Terraform 0.11.".into(),
                    fixed("Rewrites it in current syntax."),
                ));
            }
            changes.found.extend(own);
            changes.patches.entry(id).or_default().outer = edits;
        }
        changes
            .found
            .extend(self.shared_with_later_code(project, &changes.found));
        for (id, file) in project
            .sources
            .files()
            .filter(|(_, file)| file.json.is_some() && file.role.is_configuration())
        {
            if self.modules.get(&file.module) == Some(&Start::V0_11) {
                let next = "Check its interpolations and booleans by the table in docs/terraform-0.11.md. Or convert it to a `.tf` file first, and upgrade again.".into();
                let problem = "JSON written for Terraform 0.11 is not translated, and may now mean something else.".into();
                changes.found.push(found(
                    VALUE,
                    "0.12",
                    id,
                    Span::default(),
                    problem,
                    Outcome::Manual {
                        next,
                        invalid: false,
                    },
                ));
            }
        }
        changes
    }

    /// A module that gets its 0.11 values back gives them to a later root too.
    fn shared_with_later_code(&self, project: &Project, all: &[Found]) -> Vec<Found> {
        let sources = project.sources;
        let later = sources
            .roots()
            .iter()
            .filter(|root| self.roots.get(root) != Some(&Start::V0_11));
        let report = |&root: &ModuleId| {
            let modules = project.reachable(root);
            let first = all
                .iter()
                .find(|it| it.rule == VALUE && modules.contains(&sources.file(it.file).module))?;
            let problem = format!(
                "This module keeps the values that it had on Terraform 0.11, and {} calls it from a later release.",
                sources.dir(root).display()
            );
            let outcome = Outcome::Manual {
                next: "Check that root's plan for values that change.".into(),
                invalid: false,
            };
            Some(found(
                "shared-module",
                "0.12",
                first.file,
                first.span,
                problem,
                outcome,
            ))
        };
        later.filter_map(report).collect()
    }

    /// Tells the module graph the names that the translation gave.
    pub(crate) fn rename_calls(&self, sources: &mut Sources) {
        for (&module, _) in self
            .modules
            .iter()
            .filter(|(_, start)| **start == Start::V0_11)
        {
            sources.rename_calls(module, |name| legacy::new_name(name).into());
        }
    }

    /// The targets for providers whose releases in use cannot run on a current engine.
    pub(crate) fn needed_targets(&self, project: &Project, request: &Request) -> Vec<Target> {
        let used = self.roots.keys().flat_map(|&root| {
            project
                .providers(root)
                .into_iter()
                .filter(move |source| is_stranded(project, root, source, request.from))
        });
        let sources: BTreeSet<Source> = used
            .filter(|source| !request.to.is_empty() && given(request.to, source).is_none())
            .collect();
        let target = |source: Source| {
            let first = Era::of(&source)?.first_current;
            let known = request
                .catalog
                .versions(&source)
                .into_iter()
                .find(|known| *known >= first)?;
            Some(Target {
                source,
                version: VersionSpec::Major(known.major),
            })
        };
        sources.into_iter().filter_map(target).collect()
    }
}

/// Whether only 0.11 can start the releases of a provider that a root admits.
fn is_stranded(project: &Project, root: ModuleId, source: &Source, from: &[Target]) -> bool {
    let constraint = project.constraint(root, source);
    Era::of(source).is_some_and(|era| match given(from, source) {
        Some(spec) => spec.lowest() < era.first_current && !spec.matches(&era.first_current),
        None => {
            admits_below(&constraint, &era.first_current)
                && !admits_from(&constraint, &era.first_current)
        }
    })
}

fn could_run_on_legacy(project: &Project, root: ModuleId, request: &Request) -> bool {
    let fits = |source: &Source| {
        let is_old = |era: Era| {
            given(request.from, source).map_or_else(
                || admits_below(&project.constraint(root, source), &era.end()),
                |spec| spec.lowest() < era.end(),
            )
        };
        project.locked(root, source).is_none() && Era::of(source).is_none_or(is_old)
    };
    admits_below(&project.engine_constraint(root), &minor(12))
        && project.providers(root).iter().all(fits)
}

fn later_start(project: &Project, root: ModuleId, origin: Option<&Version>) -> Start {
    let constraint = project.engine_constraint(root);
    let is_locked = project
        .providers(root)
        .iter()
        .any(|source| project.locked(root, source).is_some());
    match origin {
        _ if is_locked || !admits_below(&constraint, &minor(13)) => Start::Addressed,
        Some(origin) if *origin >= minor(13) => Start::Addressed,
        None if admits_from(&constraint, &minor(13)) => Start::Open,
        _ => Start::V0_12,
    }
}

/// For each provider, the versions that 0.11 could run: first those that the code admits.
fn schemas(project: &Project, roots: &[ModuleId], request: &Request) -> Schemas {
    let mut schemas = Schemas::default();
    for &root in roots {
        for source in project.providers(root) {
            let (era, constraint) = (Era::of(&source), project.constraint(root, &source));
            let named = request
                .catalog
                .sources()
                .into_iter()
                .find(|known| known.name() == source.name());
            let known = Some(source.clone())
                .filter(|own| !request.catalog.versions(own).is_empty())
                .or(named)
                .unwrap_or(source.clone());
            let mut versions = request.catalog.versions(&known);
            let old = era.as_ref().map_or(versions.len(), |era| {
                versions.partition_point(|version| *version < era.end())
            });
            versions.truncate(old.max(1));
            if era.is_some() {
                versions.reverse();
            }
            let is_admitted = |version: &Version| {
                given(request.from, &source).map_or_else(
                    || {
                        constraint
                            .lowest_in(
                                &Version::new(version.major, 0, 0),
                                Some(&Version::new(version.major + 1, 0, 0)),
                            )
                            .is_some()
                    },
                    |spec| spec.lowest().major == version.major,
                )
            };
            versions.sort_by_key(|version| !is_admitted(version));
            let read = || {
                versions
                    .iter()
                    .filter_map(|version| request.catalog.schema(&known, version))
                    .collect()
            };
            schemas.versions.entry(source.clone()).or_insert_with(read);
        }
    }
    schemas
}
