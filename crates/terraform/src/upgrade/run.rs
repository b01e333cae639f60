//! The code as it stands between hops, and the way back from each finding to the user's line.

use std::collections::BTreeMap;
use std::rc::Rc;

use underpin_edit::{Finding, Outcome, Patch, SpanMap};
use underpin_interface::{Source, Version};

use crate::project::{FileId, ModuleId, Sources};
use crate::rewrite::{Found, StateChange};
use crate::{Error, FileChange, Request, RootReport, Upgrade};

#[derive(Clone)]
pub(super) struct Run<'a> {
    pub original: &'a Sources,
    pub request: &'a Request<'a>,
    pub sources: Sources,
    /// For each file, every step from its original text to the present one.
    pub history: BTreeMap<FileId, Vec<Rc<SpanMap>>>,
    /// Each finding, with the number of steps that its file had taken.
    pub found: Vec<(Found, usize)>,
    /// It passes barriers, only to learn what lies behind them.
    pub looks_ahead: bool,
    pub roots: BTreeMap<ModuleId, RootReport>,
    /// The version that each root ends on.
    pub versions: BTreeMap<(ModuleId, Source), Version>,
    pub state_changes: BTreeMap<ModuleId, Vec<StateChange>>,
}

impl<'a> Run<'a> {
    pub(super) fn new(sources: &'a Sources, request: &'a Request<'a>) -> Self {
        let report = |&root: &ModuleId| {
            (
                root,
                RootReport {
                    dir: sources.dir(root).to_owned(),
                    ..RootReport::default()
                },
            )
        };
        Self {
            original: sources,
            request,
            sources: sources.clone(),
            history: BTreeMap::new(),
            found: Vec::new(),
            looks_ahead: false,
            roots: sources.roots().iter().map(report).collect(),
            versions: BTreeMap::new(),
            state_changes: BTreeMap::new(),
        }
    }

    /// Goes on from the same code, read again, for another request.
    pub(super) fn resume(
        &self,
        original: &'a Sources,
        sources: Sources,
        request: &'a Request<'a>,
    ) -> Self {
        Self {
            original,
            request,
            sources,
            ..self.clone()
        }
    }

    pub(super) fn root(&mut self, root: ModuleId) -> &mut RootReport {
        self.roots.entry(root).or_default()
    }

    pub(super) fn note(&mut self, roots: &[ModuleId], note: &str) {
        for &root in roots {
            let notes = &mut self.root(root).notes;
            if !notes.iter().any(|known| known == note) {
                notes.push(note.to_owned());
            }
        }
    }

    /// Records findings whose places are in the present text.
    pub(super) fn report(&mut self, found: impl IntoIterator<Item = Found>) {
        for mut found in found {
            if let (Outcome::Fixed { action, .. }, false) =
                (&found.outcome, self.sources.file(found.file).editable)
            {
                let next = match self.sources.file(found.file).is_embedded {
                    true => format!(
                        "Other units may share this, or it is computed, so make the change by hand. {action}"
                    ),
                    false => format!(
                        "This file is generated, so make the change in its source. {action}"
                    ),
                };
                found.outcome = Outcome::Manual {
                    next,
                    invalid: false,
                };
            }
            let steps = self.history.get(&found.file).map_or(0, Vec::len);
            self.found.push((found, steps));
        }
    }

    /// Applies edits, lays out the lines that they made, and parses the result again.
    pub(super) fn apply(&mut self, patches: BTreeMap<FileId, Patch>) -> Result<(), Error> {
        for (id, patch) in patches.into_iter().filter(|(_, patch)| !patch.is_empty()) {
            let file = self.sources.file(id);
            if !file.editable {
                continue;
            }
            let fault = |cause: String| {
                let message = format!(
                    "underpin could not rewrite {}: {cause}",
                    file.path.display()
                );
                Error::new(message)
                    .help("No file was changed. This is a fault in underpin: please report it.")
            };
            let edited = patch
                .apply(&file.text)
                .map_err(|overlap| fault(overlap.to_string()).at(file.place(overlap.0)))?;
            let layout = Patch {
                inner: Vec::new(),
                outer: underpin_hcl::tidy(&file.text, &edited),
            };
            let tidied = layout
                .apply(&edited.text)
                .map_err(|overlap| fault(overlap.to_string()))?;
            let unparsed = fault("the result would not parse".into());
            self.sources
                .replace(id, tidied.text)
                .map_err(|cause| Error {
                    message: format!("{}: {}", unparsed.message, cause.message),
                    ..unparsed
                })?;
            self.history
                .entry(id)
                .or_default()
                .extend([Rc::new(edited.map), Rc::new(tidied.map)]);
        }
        Ok(())
    }

    /// The findings so far, at their places in the present text.
    pub(super) fn findings(&self) -> impl Iterator<Item = Found> {
        self.found.iter().map(|(found, steps)| {
            let later = self
                .history
                .get(&found.file)
                .map_or(&[][..], |maps| &maps[*steps..]);
            Found {
                span: later.iter().fold(found.span, |span, map| map.forward(span)),
                ..found.clone()
            }
        })
    }

    /// Says of a finding that the engine refuses its site.
    pub(super) fn confirm_invalid(&mut self, position: usize) {
        if let Outcome::Manual { invalid, .. } = &mut self.found[position].0.outcome {
            *invalid = true;
            self.found[position].0.silent = false;
        }
    }

    pub(super) fn finish(mut self) -> Result<Upgrade, Error> {
        if self.request.deprecated {
            self.rewrite_deprecated()?;
        }
        self.report_leftovers();
        self.mark_open_findings()?;
        self.advise();

        let mut findings = self.advise_units();
        for ((found, steps), now) in self.found.iter().zip(self.findings()) {
            let file = self.sources.file(found.file);
            let after = file.place(self.sources.saved_span(found.file, now.span));
            let earlier = self
                .history
                .get(&found.file)
                .map_or(&[][..], |maps| &maps[..*steps]);
            let before = match self.original.find(&file.path) {
                Some(id) => file.place(
                    self.original.saved_span(
                        id,
                        earlier
                            .iter()
                            .rfold(found.span, |span, map| map.backward(span)),
                    ),
                ),
                None => after.clone(),
            };
            findings.push(Finding {
                rule: now.rule,
                since: now.since,
                problem: now.problem,
                outcome: now.outcome,
                before,
                after,
            });
        }
        findings.sort_by(|a, b| (&a.before, &a.rule).cmp(&(&b.before, &b.rule)));
        findings
            .dedup_by(|a, b| (&a.before, &a.rule, &a.outcome) == (&b.before, &b.rule, &b.outcome));

        let mut files = Vec::new();
        for (id, file) in self.sources.files() {
            let original = self.original.find(&file.path);
            if original.is_none_or(|old| self.original.file(old).text != file.text) {
                let before = original
                    .map(|old| self.original.saved_text(old))
                    .transpose()?;
                files.push(FileChange {
                    path: file.path.clone(),
                    before,
                    after: self.sources.saved_text(id)?,
                });
            }
        }
        Ok(Upgrade {
            files,
            findings,
            roots: self.roots.into_values().collect(),
        })
    }
}
