//! Checks the result against the versions that were reached, so that no break goes unnamed.

use std::collections::BTreeMap;

use underpin_edit::{Outcome, Span};
use underpin_hcl::Name;
use underpin_interface::{Kind, Schema, Source, Version};
use underpin_rules::{Op, Rule, path_matches};

use super::deprecated::replaces_deprecated;
use super::run::Run;
use crate::eval::Facts;
use crate::project::{FileId, ModuleId, Project};
use crate::rewrite::{Found, rule_id, today};
use crate::validate::{ProblemKind, validate};

/// What a schema refuses, or calls deprecated.
struct Leftover {
    file: FileId,
    span: Span,
    entry: (Source, Kind, Name),
    path: Vec<Name>,
    /// Its place is a block's header, which other findings may share.
    is_missing: bool,
    problem: String,
    outcome: Outcome,
}

impl Run<'_> {
    pub(super) fn report_leftovers(&mut self) {
        let project = Project::new(&self.sources);
        let mut groups: BTreeMap<BTreeMap<Source, Version>, Vec<ModuleId>> = BTreeMap::new();
        for &root in self.roots.keys() {
            let reached = self.versions.iter().filter(|((own, _), _)| *own == root);
            groups
                .entry(
                    reached
                        .map(|((_, source), version)| (source.clone(), version.clone()))
                        .collect(),
                )
                .or_default()
                .push(root);
        }
        let (mut found, mut notes, mut confirmed) = (Vec::new(), Vec::new(), Vec::new());
        let mut open: BTreeMap<FileId, Vec<(usize, Found)>> = BTreeMap::new();
        for (position, finding) in self
            .findings()
            .enumerate()
            .filter(|(_, finding)| finding.outcome.needs_person())
        {
            open.entry(finding.file)
                .or_default()
                .push((position, finding));
        }
        for (versions, roots) in groups {
            let mut schemas = BTreeMap::new();
            for (source, version) in &versions {
                let schema = self.request.catalog.nearest(source, version);
                notes
                    .extend(caveat(source, version, schema.as_ref()).map(|it| (roots.clone(), it)));
                schemas.extend(schema.map(|schema| (source.clone(), schema)));
            }
            let modules: Vec<ModuleId> = roots
                .iter()
                .flat_map(|&root| project.reachable(root))
                .collect();
            for leftover in leftovers(&project, &schemas)
                .into_iter()
                .filter(|leftover| modules.contains(&self.sources.file(leftover.file).module))
            {
                let (source, kind, name) = &leftover.entry;
                let id = rule_id(*kind, name, &leftover.path);
                let is_same = |(_, known): &&(usize, Found)| {
                    let touches = known.span.start < leftover.span.end
                        && leftover.span.start < known.span.end;
                    touches
                        && (!leftover.is_missing || known.rule.ends_with(&id))
                        && known.rule != "whole-object"
                };
                match open
                    .get(&leftover.file)
                    .and_then(|known| known.iter().find(is_same))
                {
                    Some((position, _)) if leftover.outcome.needs_person() => {
                        confirmed.push(*position)
                    }
                    Some(_) => {}
                    None => {
                        let is_exact = schemas[source].version() == &versions[source];
                        let is_lent = schemas[source].lender().is_some();
                        let explained = self.explained(leftover, &schemas, is_exact);
                        found.extend(
                            Some(explained).filter(|found| !(is_lent && found.rule == "invalid")),
                        );
                    }
                }
            }
        }
        drop(project);
        confirmed
            .into_iter()
            .for_each(|position| self.confirm_invalid(position));
        notes
            .iter()
            .for_each(|(roots, note)| self.note(roots, note));
        self.report(found);
    }

    /// A leftover, with what a pack knows of its cause.
    fn explained(
        &self,
        leftover: Leftover,
        schemas: &BTreeMap<Source, Schema>,
        is_exact: bool,
    ) -> Found {
        let Leftover {
            file,
            span,
            entry: (source, kind, name),
            path,
            mut problem,
            mut outcome,
            ..
        } = leftover;
        let schema = &schemas[&source];
        let packs = self.request.packs.for_source(&source);
        let covers = |rule: &&Rule| {
            (0..=path.len())
                .any(|end| path_matches(&rule.path, &path[..end]) && (end > 0 || path.is_empty()))
        };
        let mut rules = packs
            .iter()
            .rev()
            .flat_map(|pack| pack.rules(kind, &name))
            .filter(covers);
        let (rule, since) = match &mut outcome {
            Outcome::Deprecated { next } => {
                let rule = rules.find(|rule| replaces_deprecated(schema, kind, &name, rule));
                match rule.map(|rule| (&rule.op, &rule.next)) {
                    Some((Op::Manual { .. }, Some(advice))) => next.clone_from(advice),
                    Some(_) if !self.request.deprecated => {
                        *next = "`underpin upgrade --deprecated` rewrites it.".into()
                    }
                    _ => {}
                }
                (rule.map_or("deprecated", |rule| &rule.id), None)
            }
            Outcome::Manual { next, .. } => {
                let is_cause = |rule: &&Rule| {
                    !rule.deprecated
                        && rule.since <= *schema.version()
                        && rule.op.is_about_code()
                        && !matches!(
                            rule.op,
                            Op::Sensitive | Op::Note { .. } | Op::Meaning { .. }
                        )
                };
                let rule = rules.find(is_cause);
                if let Some(rule) = rule {
                    problem = [problem.as_str(), rule.why.as_deref().unwrap_or_default()]
                        .join(" ")
                        .trim_end()
                        .to_owned();
                    let is_unsaid = self.request.from.iter().all(|from| from.source != source);
                    let older = is_unsaid.then(|| start_earlier(&source, &rule.since));
                    *next = rule.next.clone().or(older).unwrap_or(next.clone());
                } else if !is_exact {
                    problem = format!(
                        "{problem} That holds for {}, the nearest version in the catalog.",
                        schema.version()
                    );
                    outcome = Outcome::Note {
                        next: Some(next.clone()),
                    };
                }
                (
                    rule.map_or("invalid", |rule| &rule.id),
                    rule.map(|rule| format!("{} {}", source.name(), rule.since)),
                )
            }
            _ => ("invalid", None),
        };
        Found {
            rule: rule.to_owned(),
            since,
            file,
            span,
            problem,
            outcome,
            silent: false,
        }
    }
}

/// What the check could not do, where the catalog lacks the very version.
fn caveat(source: &Source, version: &Version, nearest: Option<&Schema>) -> Option<String> {
    let Some(schema) = nearest else {
        return Some(format!(
            "The catalog lacks {source}, so its resources were not checked."
        ));
    };
    if let Some(lender) = schema.lender() {
        return Some(format!(
            "The schemas of {lender} stand in for {source}, so what only {source} has was not \
             checked. Read its upgrade guides."
        ));
    }
    let (name, known) = (source.name(), schema.version());
    (known != version).then(|| {
        format!("The catalog lacks {name} {version}, so the code was checked against {known}.")
    })
}

fn start_earlier(source: &Source, since: &Version) -> String {
    let name = source.name();
    let major = since.major.saturating_sub(u32::from(since.minor == 0));
    format!(
        "If this code was written for an older version, run \
         `underpin upgrade --from {name}@{major}`."
    )
}

fn leftovers(project: &Project, schemas: &BTreeMap<Source, Schema>) -> Vec<Leftover> {
    let mut problems = validate(project, schemas);
    // A deprecated type says it once, and not again for each argument.
    problems.retain(|problem| {
        let (source, kind, name) = &problem.entry;
        let type_is_deprecated = || {
            schemas[source]
                .get(*kind, name)
                .is_some_and(|block| block.deprecated)
        };
        problem.kind != ProblemKind::Deprecated || problem.path.is_empty() || !type_is_deprecated()
    });
    let writes = problems.into_iter().map(|found| Leftover {
        file: found.file,
        span: found.span,
        entry: found.entry,
        path: found.path,
        is_missing: found.kind == ProblemKind::Missing,
        problem: found.message,
        outcome: match found.kind {
            ProblemKind::Deprecated => Outcome::Deprecated { next: found.next },
            _ => Outcome::Manual {
                next: found.next,
                invalid: found.invalid,
            },
        },
    });
    let facts = Facts::new(project, schemas);
    let reads = today(&facts).into_iter().map(|stale| Leftover {
        file: stale.file,
        span: stale.span,
        entry: (
            stale.resource.provider.clone(),
            stale.resource.addr.kind,
            stale.resource.addr.type_name.clone(),
        ),
        path: stale.path,
        is_missing: false,
        problem: stale.problem,
        outcome: stale.outcome,
    });
    writes.chain(reads).collect()
}
