//! Which providers and engines a module asks for, and which versions a root has locked.

use std::collections::BTreeMap;
use std::fmt::Display;

use underpin_hcl::{Attribute, Expr, ExprKind, Name};
use underpin_interface::{Constraint, Source, Version};

use super::file::place;
use super::folder::Text;
use super::index::Indexer;
use super::{FileId, Role, Site};
use crate::Error;

const BUILT_IN: &str = "terraform";

#[derive(Debug)]
pub struct Requirement<'a> {
    pub provider: Source,
    pub file: FileId,
    /// The entry of `required_providers`, or the `version` of a `provider` block.
    pub attribute: &'a Attribute,
    /// Where the constraint is written, if there is one.
    pub version: Option<&'a Expr>,
    pub constraint: Constraint,
    /// An override file replaces it, so the engine does not heed it.
    pub overridden: bool,
    slot: Slot<'a>,
}

/// What an override must share with a requirement to replace it.
#[derive(Debug, PartialEq)]
pub(super) enum Slot<'a> {
    Entry(&'a str),
    Provider(&'a str, Option<&'a str>),
}

/// The provider that a local name stands for where no `source` says.
pub(super) fn implied(local_name: &str) -> Option<Source> {
    match local_name {
        BUILT_IN => "terraform.io/builtin/terraform".parse().ok(),
        _ => local_name.parse().ok(),
    }
}

pub(super) fn is_built_in(source: &Source) -> bool {
    source.namespace() == "builtin" && source.name() == BUILT_IN
}

/// The text of a constraint or a source. The engines take `version = 3` too.
pub(crate) fn literal(expr: &Expr) -> Option<&str> {
    match &expr.peel().kind {
        ExprKind::Number(number) => Some(number),
        _ => expr.as_str(),
    }
}

/// The local name and the alias in `aws` or `aws.west`, which older code has in quotes.
pub(crate) fn provider_reference(expr: &Expr) -> Option<(&str, Option<&str>)> {
    if let Some(text) = expr.as_str() {
        return Some(
            text.split_once('.')
                .map_or((text, None), |(name, alias)| (name, Some(alias))),
        );
    }
    let (name, steps) = expr.as_reference()?;
    Some((name, steps.first().and_then(|step| step.name())))
}

impl<'a> Indexer<'a, '_> {
    /// Reads a `terraform` block.
    pub fn settings(&mut self, Site { file, block }: Site<'a>) {
        if let Some(engine) = block.body.attribute("required_version") {
            if self.sources.file(file).role == Role::Override {
                self.module.engine_constraints.clear();
            }
            let constraint = self.read(file, &engine.value, Constraint::for_engine);
            self.module.engine_constraints.extend(constraint);
        }
        for providers in block.body.blocks("required_providers") {
            for entry in providers.body.attributes() {
                self.entry(file, entry);
            }
        }
    }

    fn entry(&mut self, file: FileId, entry: &'a Attribute) {
        let (source, version) = match &entry.value.peel().kind {
            ExprKind::Object(fields) => {
                let field = |name| {
                    fields
                        .iter()
                        .rfind(|field| field.key.as_str() == Some(name))
                };
                (field("source"), field("version").map(|field| &field.value))
            }
            _ => (None, Some(&entry.value)),
        };
        let name = &entry.name.text;
        let provider = match source {
            Some(source) => self.read(file, &source.value, str::parse::<Source>),
            None => implied(name),
        };
        if let Some(provider) = provider {
            self.module
                .local_names
                .insert(Name::clone(name), provider.clone());
            self.require(file, provider, Slot::Entry(name), entry, version);
        }
    }

    pub fn require(
        &mut self,
        file: FileId,
        provider: Source,
        slot: Slot<'a>,
        attribute: &'a Attribute,
        version: Option<&'a Expr>,
    ) {
        let constraint =
            version.and_then(|version| self.read(file, version, str::parse::<Constraint>));
        let requirements = &mut self.module.requirements;
        if self.sources.file(file).role == Role::Override {
            for earlier in requirements.iter_mut() {
                earlier.overridden |= earlier.slot == slot;
            }
        }
        requirements.push(Requirement {
            provider,
            file,
            attribute,
            version,
            constraint: constraint.unwrap_or_default(),
            overridden: false,
            slot,
        });
    }

    fn read<T, E: Display>(
        &mut self,
        file: FileId,
        expr: &Expr,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let value = read_literal(expr, parse);
        value
            .map_err(|error| self.fail(file, expr.span, error))
            .ok()
    }
}

fn read_literal<T, E: Display>(
    expr: &Expr,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Error> {
    let text = literal(expr).ok_or_else(|| {
        Error::new("this must be a literal string")
            .help("The engine reads it before it knows any variable.")
    })?;
    parse(text).map_err(|cause| Error::new(cause.to_string()))
}

pub(super) fn read_lock(lock: &Text) -> Result<BTreeMap<Source, Version>, Error> {
    let damaged = |error: Error| error.help("Restore the lock file, or delete it and run `init`.");
    let document = lock.document().clone().map_err(damaged)?;
    let mut locked = BTreeMap::new();
    for block in document.body.blocks("provider") {
        let source = block
            .label(0)
            .and_then(|source| source.parse::<Source>().ok());
        let (Some(source), Some(version)) = (source, block.body.attribute("version")) else {
            let error = Error::new("this entry lacks a provider's source or its version");
            return Err(damaged(error.at(place(&lock.path, block.name.span))));
        };
        let version = read_literal(&version.value, str::parse::<Version>)
            .map_err(|error| damaged(error.at(place(&lock.path, version.span))))?;
        // With an entry for each engine's registry, the older one has more to cross.
        let known = locked.entry(source).or_insert_with(|| version.clone());
        *known = version.min(known.clone());
    }
    Ok(locked)
}
