//! Turns the library's results into a report, before any file is written.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use underpin_edit::{Error, FileChange, FileSystem, Outcome, Place, RootReport, Upgrade};

use super::{Diff, FORMAT_VERSION, Fault, File, Finding, Mode, Report, Root, Status, VersionMove};
use crate::location::{Lines, Location, path_text};

impl Report {
    pub fn new(
        mode: Mode,
        upgrade: &Upgrade<impl Display, impl Display>,
        warnings: &[Error],
        errors: &[Error],
        disk: &dyn FileSystem,
    ) -> Self {
        let mut old = Texts::new(disk, &[]);
        let written = if mode == Mode::Upgrade {
            &upgrade.files[..]
        } else {
            &[]
        };
        let mut new = Texts::new(disk, written);
        let findings = upgrade.findings.iter().map(|found| {
            let place = if mode == Mode::Upgrade {
                &found.after
            } else {
                &found.before
            };
            finding(found, new.locate(place))
        });
        let mut report = Self {
            format_version: FORMAT_VERSION,
            mode,
            shard: None,
            roots: upgrade.roots.iter().map(root).collect(),
            files: upgrade
                .files
                .iter()
                .map(|change| file(change, mode))
                .collect(),
            findings: findings.collect(),
            warnings: old.faults(warnings),
            errors: old.faults(errors),
            given_roots_ran: false,
            withheld: String::new(),
        };
        report.put_in_order();
        report.withhold_diffs(crate::location::is_private);
        report
    }
}

/// The files that places lie in, read when first needed.
struct Texts<'a> {
    disk: &'a dyn FileSystem,
    /// By real path. These stand in for what is on disk.
    rewritten: BTreeMap<&'a Path, &'a str>,
    known: BTreeMap<PathBuf, Lines>,
}

impl<'a> Texts<'a> {
    fn new(disk: &'a dyn FileSystem, changes: &'a [FileChange]) -> Self {
        Self {
            disk,
            rewritten: changes
                .iter()
                .map(|change| (&*change.path, &*change.after))
                .collect(),
            known: BTreeMap::new(),
        }
    }

    fn locate(&mut self, place: &Place) -> Location {
        let path = place.file.strip_prefix(".").unwrap_or(&place.file);
        let lines = self.known.entry(path.to_owned()).or_insert_with(|| {
            let rewritten = self
                .rewritten
                .get(path)
                .or_else(|| self.rewritten.get(self.disk.resolve(path).ok()?.as_path()));
            let text = match rewritten {
                Some(&text) => text.to_owned(),
                None => String::from_utf8_lossy(&self.disk.read(path).unwrap_or_default()).into(),
            };
            Lines::new(path, text)
        });
        lines.locate(place.span)
    }

    fn faults(&mut self, errors: &[Error]) -> Vec<Fault> {
        let fault = |error: &Error| Fault {
            location: error.place.as_ref().map(|place| self.locate(place)),
            message: error.message.clone(),
            help: error.help.clone(),
        };
        errors.iter().map(fault).collect()
    }
}

pub(super) fn finding(found: &underpin_edit::Finding, location: Location) -> Finding {
    let (status, fix, next) = match &found.outcome {
        Outcome::Fixed { action, .. } => (Status::Automatic, Some(action), None),
        Outcome::Manual { next, .. } => (Status::Manual, None, Some(next)),
        Outcome::Deprecated { next } => (Status::Deprecated, None, Some(next)),
        Outcome::Note { next } => (Status::Note, None, next.as_ref()),
    };
    Finding {
        rule: found.rule.clone(),
        status,
        location,
        since: found.since.clone(),
        problem: found.problem.clone(),
        fix: fix.cloned(),
        next: next.cloned(),
        notable: matches!(found.outcome, Outcome::Fixed { notable: true, .. }),
        invalid: matches!(found.outcome, Outcome::Manual { invalid: true, .. }),
    }
}

fn root(root: &RootReport<impl Display, impl Display>) -> Root {
    let versions = root.moves.iter().map(|moved| VersionMove {
        provider: moved.source.to_string(),
        from: moved.from.as_ref().map(ToString::to_string),
        to: moved.to.to_string(),
    });
    Root {
        dir: path_text(&root.dir),
        versions: versions.collect(),
        barrier: root.barrier.clone(),
        notes: root.notes.clone(),
        steps: root.steps.clone(),
    }
}

fn file(change: &FileChange, mode: Mode) -> File {
    let path = path_text(&change.path);
    File {
        diff: (mode != Mode::Check)
            .then(|| Diff::new(&path, change.before.as_deref(), &change.after)),
        created: change.before.is_none(),
        path,
    }
}
