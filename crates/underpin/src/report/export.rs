//! What `upgrade --state` does about a Pulumi stack export.
//!
//! An export is state, so it stays out of diffs, excerpts and the journal. Its copy is for its
//! owner alone.

use std::collections::BTreeSet;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use underpin_edit::{Outcome, Place, shell_word};
use underpin_pulumi::rules::Rules;
use underpin_pulumi::state::{self, Status};

use super::{File, Finding, Report, Root};
use crate::input;
use crate::location::{Lines, Location, path_text};

pub struct Migrated {
    copy: PathBuf,
    /// `None` where the export needs no change, or the copy has it already.
    unwritten: Option<String>,
    is_needed: bool,
    findings: Vec<Finding>,
}

/// `-` is standard input.
pub fn read(file: &Path) -> Result<String> {
    input::state(file).with_context(|| unreadable(file))
}

pub fn unreadable(file: &Path) -> String {
    format!("cannot read the state from {}", file.display())
}

impl Migrated {
    pub fn new(file: &Path, hops: &[&Rules]) -> Result<Self> {
        ensure!(
            file != "-",
            "the migrated copy goes beside the export, so give --state a file"
        );
        let text = read(file)?;
        let migration = state::migrate(&text, hops).with_context(|| unreadable(file))?;
        let copy = file.with_extension("migrated.json");
        let lines = Lines::new(file.strip_prefix(".").unwrap_or(file), text);
        let mut findings = Vec::new();
        for resource in &migration.resources {
            // An input is mostly an output too, and a list has it in each item.
            let mut told = BTreeSet::new();
            for site in &resource.sites {
                let (path, urn) = (site.path(), &resource.urn);
                let (what, outcome) = match site.status {
                    Status::Carried { .. } => {
                        let action = format!("Gives it the new form in `{}`.", path_text(&copy));
                        (
                            "has its old form",
                            Outcome::Fixed {
                                action,
                                notable: false,
                            },
                        )
                    }
                    Status::Left(obstacle) => {
                        let next = obstacle.next().into();
                        (
                            obstacle.why(),
                            Outcome::Manual {
                                next,
                                invalid: false,
                            },
                        )
                    }
                    Status::Changed | Status::Unset => continue,
                };
                if !told.insert((path.clone(), what)) {
                    continue;
                }
                let (place, rules) = (
                    Place {
                        file: file.into(),
                        span: resource.span,
                    },
                    site.rules,
                );
                let found = underpin_edit::Finding {
                    rule: site.rule(),
                    since: (rules.from < rules.to)
                        .then(|| format!("{} {}", rules.package, rules.to)),
                    problem: format!("In the state, `{path}` of `{urn}` {what}."),
                    outcome,
                    before: place.clone(),
                    after: place,
                };
                let location = Location {
                    excerpt: None,
                    ..lines.locate(resource.span)
                };
                findings.push(super::build::finding(&found, location));
            }
        }
        Ok(Self {
            is_needed: migration.text.is_some(),
            unwritten: unwritten(&copy, migration.text)?,
            copy,
            findings,
        })
    }

    /// A temporary file has mode 0600 from the start.
    pub fn save(&self) -> Result<()> {
        let write = |text: &String| {
            let copy = std::path::absolute(&self.copy)?;
            let mut staged = tempfile::NamedTempFile::new_in(copy.parent().unwrap_or(&copy))?;
            staged.write_all(text.as_bytes())?;
            staged.as_file().sync_data()?;
            staged.persist_noclobber(copy)?;
            anyhow::Ok(())
        };
        (self.unwritten.iter().try_for_each(write))
            .with_context(|| format!("no file was changed: cannot write {}", self.copy.display()))
    }

    pub fn tell(self, report: &mut Report) {
        let (path, is_new) = (path_text(&self.copy), self.unwritten.is_some());
        let step = format!(
            "Before any update, run `pulumi stack import --file {}`. It replaces the stack's state, so nothing may have changed that since the export. Then delete both files, which hold the state.",
            shell_word(&path)
        );
        if report.roots.is_empty() {
            report.roots.push(Root {
                dir: ".".into(),
                ..Root::default()
            });
        }
        for root in report.roots.iter_mut().filter(|_| self.is_needed) {
            let before_preview = root.steps.iter().position(|it| it.contains("`pulumi "));
            root.steps
                .insert(before_preview.unwrap_or(root.steps.len()), step.clone());
        }
        let is_open = |it: &Finding| is_new || it.fix.is_none();
        report
            .findings
            .extend(self.findings.into_iter().filter(is_open));
        report.files.extend(is_new.then_some(File {
            path,
            created: true,
            diff: None,
        }));
        report.put_in_order();
    }
}

/// A copy of another export must not be imported in this one's place, and may hold a person's edits.
fn unwritten(copy: &Path, text: Option<String>) -> Result<Option<String>> {
    match (input::found(copy, input::DATA), text) {
        (Err(error), text) if error.kind() == ErrorKind::NotFound => Ok(text),
        (Ok(found), Some(text)) if found == text.as_bytes() => Ok(None),
        _ => bail!(
            "{} exists, and is not the migrated copy of this export: remove it",
            copy.display()
        ),
    }
}
