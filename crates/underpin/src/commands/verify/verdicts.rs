//! The verdicts on many roots. These types are the JSON format.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use underpin_verify::{Request, Verdict};

use super::report::{FORMAT_VERSION, Report};
use super::{formats, located};
use crate::disk::Disk;
use crate::location::path_text;
use crate::markdown::{code, prose};
use crate::output::{self, BAD, BOLD, Exit, Format, printable};
use crate::progress::Progress;
use crate::report::{self as upgrade, Mode};
use crate::shards::Stamp;

#[derive(Default, Serialize, Deserialize)]
pub struct Verdicts {
    verified: Vec<Report>,
    unverified: Vec<Unverified>,
}

/// A root on which `verify` could not run.
#[derive(Serialize, Deserialize)]
struct Unverified {
    root: String,
    message: String,
}

impl Verdicts {
    /// Verifies each root. One that fails does not stop the others.
    pub fn of(
        roots: &[PathBuf],
        request: impl Fn(usize) -> Result<Request>,
        memory: u64,
        disk: &Disk,
    ) -> Result<Self> {
        let (mut all, mut refused) = (Self::default(), Self::default());
        let progress = Progress::new("Verifying");
        progress.advance(roots.len(), 0);
        let requests = (0..roots.len()).filter_map(|position| {
            let refuse = |error| {
                refused.add(&roots[position], Err(error));
                progress.advance(0, 1);
            };
            Some((position, request(position).map_err(refuse).ok()?))
        });
        let ended = underpin_verify::verify_all(requests, memory, &mut |position, outcome| {
            let (root, outcome) = (&roots[position], outcome.map_err(|it| located(it, disk)));
            all.add(
                root,
                outcome.map(|outcome| Report::new(root, outcome, disk)),
            );
            progress.advance(0, 1);
        });
        ended.map_err(|error| anyhow!(error.message))?;
        Ok(all.join(refused))
    }

    fn add(&mut self, root: &Path, report: Result<Report>) {
        match report {
            Ok(report) => self.verified.push(report),
            Err(error) => self.unverified.push(Unverified {
                root: path_text(root),
                message: format!("cannot verify {}: {error:#}", path_text(root)),
            }),
        }
    }

    pub fn join(mut self, other: Self) -> Self {
        self.verified.extend(other.verified);
        self.verified.sort_by(|a, b| a.root.cmp(&b.root));
        self.unverified.extend(other.unverified);
        self.unverified.sort_by(|a, b| a.root.cmp(&b.root));
        self
    }

    /// Prints the report of `verify` on a folder of roots.
    pub fn print(&self, shard: Option<Stamp>, format: Format) -> Result<Exit> {
        match format {
            Format::Json | Format::Html => {
                let mut document = serde_json::json!({ "format_version": FORMAT_VERSION });
                if let Some(shard) = shard {
                    document["shard"] = serde_json::to_value(shard)?;
                }
                output::print_document(&self.added_to(document, false)?, format)
            }
            Format::Sarif => output::print_json(&self.sarif()),
            Format::Markdown => output::print(&(self.table() + &self.markdown(Self::is_open))),
            Format::Text => output::print_styled(&(self.text(Self::is_open) + &self.lines())),
        }?;
        Ok(self.finish(Exit::Done))
    }

    /// Prints the report of `upgrade --verify`.
    pub fn print_after(&self, upgrade: &upgrade::Report, format: Format) -> Result<Exit> {
        if matches!(format, Format::Text | Format::Markdown) {
            upgrade.print(format)?;
        }
        match format {
            Format::Json | Format::Html => {
                let document = serde_json::to_value(upgrade)?;
                let has_failed = upgrade.exit() == Exit::Failed;
                output::print_document(&self.added_to(document, has_failed)?, format)?
            }
            Format::Sarif => {
                let mut log = self.sarif();
                let runs = [upgrade.sarif()["runs"][0].take(), log["runs"][0].take()];
                log["runs"] = Vec::from(runs).into();
                log["runs"][1]["automationDetails"] = serde_json::json!({ "id": "verify/" });
                output::print_json(&log)?;
            }
            Format::Markdown => output::print(&self.markdown(|_| true))?,
            // A dry run's standard output is the diff alone.
            Format::Text if upgrade.mode == Mode::DryRun => {
                output::print_aside(&self.text(|_| true))
            }
            Format::Text => output::print_styled(&self.text(|_| true))?,
        }
        Ok(self.finish(upgrade.exit()))
    }

    /// Prints the errors, and gives the gravest exit.
    fn finish(&self, other: Exit) -> Exit {
        for Unverified { message, .. } in &self.unverified {
            output::print_error(&anyhow!("{message}"));
        }
        let failed = self.unverified.iter().map(|_| Exit::Failed);
        let exits = self.verified.iter().map(Report::exit).chain(failed);
        let exits: Vec<_> = exits.chain([other]).collect();
        let mut gravest = [Exit::Failed, Exit::Attention, Exit::Undecided].into_iter();
        gravest.find(|it| exits.contains(it)).unwrap_or(Exit::Done)
    }

    fn added_to(
        &self,
        mut document: serde_json::Value,
        has_failed: bool,
    ) -> Result<serde_json::Value> {
        let unfinished = has_failed || !self.unverified.is_empty();
        let verdicts = self.verified.iter().map(|report| report.verdict);
        let verdict = verdicts
            .chain(unfinished.then_some(Verdict::Inconclusive))
            .max();
        document["verdict"] = serde_json::to_value(verdict.unwrap_or(Verdict::NoDestroy))?;
        document["verified"] = serde_json::to_value(&self.verified)?;
        document["unverified"] = serde_json::to_value(&self.unverified)?;
        Ok(document)
    }

    fn sarif(&self) -> serde_json::Value {
        let failures = Vec::from_iter(self.unverified.iter().map(|it| &*it.message));
        formats::sarif(&self.verified, &failures)
    }

    fn is_open(report: &Report) -> bool {
        report.exit() != Exit::Done
    }

    fn text(&self, is_shown: fn(&Report) -> bool) -> String {
        let page = |it: &Report| {
            let (root, page) = (printable(&it.root), formats::text(it));
            format!("\n{BOLD}Verifying {root}{BOLD:#}\n{page}")
        };
        self.verified
            .iter()
            .filter(|it| is_shown(it))
            .map(page)
            .collect()
    }

    fn markdown(&self, is_shown: fn(&Report) -> bool) -> String {
        let shown = self.verified.iter().filter(|it| is_shown(it));
        shown
            .map(|it| format!("\n{}", formats::markdown(it)))
            .collect()
    }

    fn lines(&self) -> String {
        let mut page = format!("\n{BOLD}Verdicts{BOLD:#}\n");
        for it in &self.verified {
            let (style, verdict) = (formats::style(it.verdict), it.verdict_name());
            let (root, summary) = (printable(&it.root), it.summary());
            _ = writeln!(page, "  {style}{verdict:12}{style:#}  {root}: {summary}");
        }
        for it in &self.unverified {
            _ = writeln!(page, "  {BAD}not verified{BAD:#}  {}", printable(&it.root));
        }
        format!("{page}\n{}\n", self.summary())
    }

    fn table(&self) -> String {
        let mut page = format!("## underpin verify\n\n{}\n\n", self.summary());
        for it in &self.verified {
            let (root, verdict) = (code(&it.root), it.verdict_name());
            _ = writeln!(page, "- {root}: **{verdict}**, {}", it.summary());
        }
        for it in &self.unverified {
            _ = writeln!(
                page,
                "- {}: **not verified**, {}",
                code(&it.root),
                prose(&it.message)
            );
        }
        page
    }

    fn summary(&self) -> String {
        let with = |name| {
            self.verified
                .iter()
                .filter(|it| it.verdict_name() == name)
                .count()
        };
        let verdicts = ["destroys", "inconclusive", "no-destroy"].map(|name| (with(name), name));
        let counts = verdicts
            .into_iter()
            .chain([(self.unverified.len(), "not verified")]);
        let counts = counts.filter(|(count, _)| *count > 0);
        let counts = Vec::from_iter(counts.map(|(count, name)| format!("{count} {name}")));
        let made_up = self.verified.iter().filter(|it| it.made_up_state).count();
        match (counts.join(", "), made_up) {
            (counts, _) if counts.is_empty() => "This shard has no root.".into(),
            (counts, 0) => format!("Roots: {counts}."),
            (counts, _) => format!("Roots: {counts}. For {made_up}, the state was made up."),
        }
    }
}
