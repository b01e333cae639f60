//! What the engine would refuse, or warn of, in a resource or a provider block, by the schema alone.
//!
//! An error here is one that the engine gives: in `validate`, or, for a literal inside a `dynamic`
//! block, in the first plan that has such a block. Where that is not certain, nothing is reported.

mod body;
mod ignore;
mod known;
mod usage;
mod value;

use std::collections::{BTreeMap, HashSet};

use underpin_edit::Span;
use underpin_hcl::{Body, Item, Name};
use underpin_interface::{Block, Kind, Schema, Source};

use self::body::{Checker, Fault, written_name};
use self::known::Scope;
use crate::project::{FileId, Module, Project, Role, Site, meta_arguments};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub file: FileId,
    /// An attribute, a part of its value, an entry of `ignore_changes`, or a block's header. For
    /// what is missing, the header of the block that lacks it.
    pub span: Span,
    pub entry: (Source, Kind, Name),
    pub path: Vec<Name>,
    pub kind: ProblemKind,
    /// The engine refuses the code. False for a deprecation, and for a setting that the engine
    /// discards in silence, as it does in a block that has an override.
    pub invalid: bool,
    pub message: String,
    pub next: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ProblemKind {
    UnknownType,
    Unsupported,
    Missing,
    ReadOnly,
    WrongSyntax,
    WrongType,
    Count,
    StaleIgnore,
    Deprecated,
}

/// The problems of every module, for the providers that `schemas` has.
pub(crate) fn validate(project: &Project, schemas: &BTreeMap<Source, Schema>) -> Vec<Problem> {
    let mut problems = Vec::new();
    for module in project.modules() {
        let scope = &mut Scope::new(module);
        let resources = module.resources.values().map(|it| Declaration {
            provider: &it.provider,
            kind: it.addr.kind,
            type_name: it.addr.type_name.clone(),
            sites: it.sites.clone(),
        });
        for declaration in resources.chain(provider_blocks(project, module)) {
            if let Some(schema) = schemas.get(declaration.provider) {
                problems.extend(declaration.problems(project, schema, scope));
            }
        }
    }
    problems
}

/// Why the body of a resource that a rewrite made does not fit. Deprecations are no reason.
pub(crate) fn validate_body(body: &Body, schema: &Block) -> Vec<String> {
    let scope = &mut Scope::default();
    let mut checker = Checker::new(scope, "the new resource", Kind::Resource);
    checker.top((FileId(0), Span::default()), &[(FileId(0), body)], schema);
    let faults = checker.faults.into_iter();
    faults
        .filter(|fault| fault.kind != ProblemKind::Deprecated)
        .map(|fault| fault.message)
        .collect()
}

struct Declaration<'a> {
    provider: &'a Source,
    kind: Kind,
    type_name: Name,
    sites: Vec<Site<'a>>,
}

impl Declaration<'_> {
    fn problems(&self, project: &Project, schema: &Schema, scope: &mut Scope) -> Vec<Problem> {
        let release = format!("{} {}", self.provider.name(), schema.version());
        let subject = match self.kind {
            Kind::Provider => "the provider".into(),
            Kind::Resource => format!("`{}`", self.type_name),
            kind => format!("`{kind}.{}`", self.type_name),
        };
        let owner = format!("{subject} in {release}");
        let mut checker = Checker::new(scope, &owner, self.kind);
        let is_override = |site: &&Site| project.sources.file(site.file).role == Role::Override;
        // Each engine reads one of two twins, and then the same overrides.
        for base in self.sites.iter().filter(|site| !is_override(site)) {
            let header = (base.file, base.header());
            let Some(block) = schema.get(self.kind, &self.type_name) else {
                let message = format!("{release} has no {subject}.");
                let next = "Check the spelling, or use the type that replaces it.";
                checker.report(header, ProblemKind::UnknownType, message, next);
                continue;
            };
            if block.deprecated {
                let message = format!("{subject} is deprecated in {release}.");
                checker.report(header, ProblemKind::Deprecated, message, body::REPLACE);
            }
            let sites = std::iter::once(base).chain(self.sites.iter().filter(is_override));
            let layers: Vec<_> = sites.map(|site| (site.file, &site.block.body)).collect();
            checker.top(header, &layers, &block);
        }
        let mut seen = HashSet::new();
        let faults = checker.faults.into_iter();
        faults
            .filter(|fault| seen.insert((fault.at, fault.kind, fault.path.clone())))
            .map(|fault| self.problem(fault))
            .collect()
    }

    fn problem(&self, fault: Fault) -> Problem {
        Problem {
            file: fault.at.0,
            span: fault.at.1,
            entry: (self.provider.clone(), self.kind, self.type_name.clone()),
            path: fault.path,
            kind: fault.kind,
            invalid: fault.invalid,
            message: fault.message,
            next: fault.next,
        }
    }
}

/// The configurations that the engine looks at: it skips those that nothing uses.
fn provider_blocks<'a>(project: &Project, module: &'a Module) -> Vec<Declaration<'a>> {
    let mut merged = BTreeMap::new();
    for config in &module.providers {
        let Site { file, block } = config.site;
        let test = (project.sources.file(file).role == Role::Test).then_some(file);
        let alias = config.alias.as_deref();
        if test.is_some() || usage::is_used(project, module, &config.provider, alias) {
            let key = (test, block.label(0), alias);
            let declaration = merged.entry(key).or_insert_with(|| Declaration {
                provider: &config.provider,
                kind: Kind::Provider,
                type_name: Name::default(),
                sites: Vec::new(),
            });
            declaration.sites.push(config.site);
        }
    }
    merged.into_values().collect()
}

/// What the provider sees of a block and its overrides, each of which replaces by name.
fn merge<'a>(layers: &[(FileId, &'a Body)], kind: Kind) -> Vec<(FileId, &'a Item)> {
    let is_meta = |name: &str| name == "_" || meta_arguments(kind).contains(&name);
    let mut merged: Vec<(FileId, &Item)> = Vec::new();
    for &(file, body) in layers {
        let own = body.items.iter();
        let own = own.filter(|item| !is_meta(&item.name().text));
        // A block named `_` holds arguments whose names would otherwise be the engine's.
        let items = own.chain(body.blocks("_").flat_map(|block| &block.body.items));
        let items: Vec<_> = items.map(|item| (file, item)).collect();
        let names: HashSet<_> = items.iter().map(|(_, item)| written_name(item)).collect();
        merged.retain(|(_, item)| !names.contains(written_name(item)));
        merged.extend(items);
    }
    merged
}

#[cfg(test)]
mod tests;
