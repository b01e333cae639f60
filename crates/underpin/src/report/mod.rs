//! What `upgrade` and `check` found. These types are the JSON format, and the other formats are
//! made from them.

mod build;
mod diff;
pub mod export;
mod markdown;
mod merge;
mod sarif;
mod text;

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::location::Location;
use crate::output::{self, Exit, Format};
pub use diff::Diff;

/// Raised when a field goes or changes its meaning, and not when one is added.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    format_version: u32,
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<crate::shards::Stamp>,
    roots: Vec<Root>,
    files: Vec<File>,
    findings: Vec<Finding>,
    /// What the run could not look into. These leave the exit code alone.
    warnings: Vec<Fault>,
    errors: Vec<Fault>,
    /// Each path that was given is a root that ran, so any error is in one that was found below.
    #[serde(skip)]
    pub given_roots_ran: bool,
    /// The diffs that only the patch of `--dry-run` shows.
    #[serde(skip)]
    withheld: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Check,
    DryRun,
    Upgrade,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Root {
    dir: String,
    versions: Vec<VersionMove>,
    barrier: Option<String>,
    notes: Vec<String>,
    steps: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct VersionMove {
    provider: String,
    from: Option<String>,
    to: String,
}

#[derive(Debug, Serialize, Deserialize)]
struct File {
    path: String,
    created: bool,
    /// `check` leaves it out.
    diff: Option<Diff>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Finding {
    rule: String,
    status: Status,
    /// In the files as the command leaves them.
    location: Location,
    since: Option<String>,
    problem: String,
    /// What `upgrade` does about it.
    fix: Option<String>,
    next: Option<String>,
    /// The fix removes a setting, or writes out a default.
    notable: bool,
    /// The engine refuses the code until a person acts.
    invalid: bool,
}

/// In the order of the text report, which ends with what matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Automatic,
    Note,
    Deprecated,
    Manual,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Fault {
    location: Option<Location>,
    message: String,
    help: Option<String>,
}

impl Report {
    pub fn exit(&self) -> Exit {
        if !self.errors.is_empty() && !self.given_roots_ran {
            Exit::Failed
        } else if self.open() + self.errors.len() > 0
            || self.mode == Mode::Check && !self.files.is_empty()
        {
            Exit::Attention
        } else {
            Exit::Done
        }
    }

    /// For files in which any line may hold a secret.
    pub fn withhold_source(&mut self) {
        let faults = self.warnings.iter_mut().chain(&mut self.errors);
        let places = self.findings.iter_mut().map(|it| &mut it.location);
        for location in places.chain(faults.flat_map(|it| &mut it.location)) {
            location.excerpt = None;
        }
        self.withhold_diffs(|_| true);
    }

    fn withhold_diffs(&mut self, is_private: impl Fn(&str) -> bool) {
        let private = self.files.iter_mut().filter(|it| is_private(&it.path));
        for diff in private.flat_map(|it| &mut it.diff) {
            self.withheld += &std::mem::take(&mut diff.text);
        }
    }

    pub fn sarif(&self) -> serde_json::Value {
        sarif::log(self)
    }

    pub fn print(&self, format: Format) -> Result<()> {
        let printed = match (format, self.mode) {
            (Format::Json | Format::Html, _) => output::print_document(self, format),
            (Format::Sarif, _) => output::print_json(&sarif::log(self)),
            (Format::Markdown, _) => output::print(&markdown::page(self)),
            (Format::Text, Mode::Check) => output::print_styled(&text::check(self)),
            (Format::Text, Mode::Upgrade) => output::print_styled(&text::upgrade(self)),
            // Standard output holds the diff alone, so that it can be piped to `patch`.
            (Format::Text, Mode::DryRun) => {
                let is_withheld =
                    |it: &&File| it.diff.as_ref().is_some_and(|it| it.text.is_empty());
                if let Some(file) = self.files.iter().find(is_withheld)
                    && self.withheld.is_empty()
                {
                    anyhow::bail!(
                        "the patch would lack {}, whose lines no JSON report holds\nChoose another --format, or run `upgrade --dry-run` with no shards.",
                        file.path
                    );
                }
                let patch = self.diff() + &self.withheld;
                let printed = if output::has_colors() {
                    output::print_styled(&text::colored_diff(&patch))
                } else {
                    output::print(&patch)
                };
                output::print_aside(&text::upgrade(self));
                printed
            }
        };
        output::print_aside(&text::faults(self));
        printed
    }

    fn with(&self, status: Status) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.status == status)
    }

    /// How many things need a person.
    fn open(&self) -> usize {
        let barriers = self.roots.iter().filter(|root| root.barrier.is_some());
        self.with(Status::Manual).count() + barriers.count()
    }

    fn diff(&self) -> String {
        let diffs = self.files.iter().filter_map(|file| file.diff.as_ref());
        diffs.map(|diff| diff.text.as_str()).collect()
    }

    /// What roots have to say, each with the roots that say it, so that none is repeated.
    fn by_root<'a, T: Ord + Clone, I: IntoIterator<Item = T>>(
        &'a self,
        says: impl Fn(&'a Root) -> I,
    ) -> Vec<(T, Vec<&'a str>)> {
        let pairs = self
            .roots
            .iter()
            .flat_map(|root| says(root).into_iter().map(|said| (said, root.dir.as_str())));
        gather(pairs)
    }

    /// Names the roots that a statement is about, unless that goes without saying.
    fn scope(&self, dirs: &[&str], spell: fn(&str) -> String) -> Option<String> {
        match dirs {
            ["."] if self.roots.len() == 1 => None,
            _ if dirs.len() == self.roots.len() && dirs.len() > 1 => {
                Some(format!("in all {} roots", dirs.len()))
            }
            _ => {
                let dirs: Vec<_> = dirs.iter().map(|dir| spell(dir)).collect();
                Some(format!("in {}", dirs.join(", ")))
            }
        }
    }

    fn versions(&self) -> Vec<(String, Vec<&str>)> {
        self.by_root(|root| root.versions.iter().map(VersionMove::to_string))
    }

    fn steps(&self) -> Vec<(&[String], Vec<&str>)> {
        self.by_root(|root| Some(&root.steps[..]).filter(|steps| !steps.is_empty()))
    }

    /// The counts, in one sentence.
    fn summary(&self) -> String {
        let files = count(self.files.len(), "file");
        let fixes = count(self.with(Status::Automatic).count(), "site");
        let mut sentences = vec![match self.mode {
            _ if self.files.is_empty() && self.open() + self.errors.len() > 0 => {
                "No file changes.".into()
            }
            _ if self.files.is_empty() => "Nothing to change.".into(),
            Mode::Upgrade => format!("Rewrote {fixes} in {files}."),
            Mode::Check | Mode::DryRun => {
                format!("`underpin upgrade` rewrites {fixes} in {files}.")
            }
        }];
        match self.open() {
            0 => {}
            1 => sentences.push("1 needs a person.".into()),
            open => sentences.push(format!("{open} need a person.")),
        }
        for (status, noun) in [(Status::Deprecated, "deprecation"), (Status::Note, "note")] {
            let found = self.with(status).count();
            sentences.extend((found > 0).then(|| count(found, noun) + "."));
        }
        if !self.errors.is_empty() {
            sentences.push(format!(
                "{} left some code out.",
                count(self.errors.len(), "error")
            ));
        }
        sentences.join(" ")
    }
}

impl Finding {
    /// What changed, and what is done or is to do about it.
    fn sentences(&self) -> String {
        let parts = [Some(&self.problem), self.fix.as_ref(), self.next.as_ref()];
        parts
            .into_iter()
            .flatten()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl std::fmt::Display for VersionMove {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let to = match self.from {
            Some(_) => self.to.clone(),
            // An unknown start is still a move.
            None => format!("→ {}", self.to),
        };
        f.write_str(&output::version_move(
            &self.provider,
            self.from.as_deref(),
            &to,
        ))
    }
}

/// Groups values by key, in the order in which the keys first come.
fn gather<K: Ord + Clone, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut positions = BTreeMap::new();
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        let position = *positions.entry(key.clone()).or_insert(groups.len());
        if position == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[position].1.push(value);
    }
    groups
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
