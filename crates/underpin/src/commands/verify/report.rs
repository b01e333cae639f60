//! What `verify` found. These types are the JSON format, and the other formats are made from them.

use std::path::Path;

use serde::{Deserialize, Serialize};
use underpin_terraform::project::FileSystem;
use underpin_verify::{
    Action, Assumption, FindingKind, Instance, Isolation, Outcome, Snapshot, Verdict,
};

use crate::disk::Disk;
use crate::location::{Lines, Location, path_text};
use crate::output::{Exit, version_move};

/// Raised when a field goes or changes its meaning, and not when one is added.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Report {
    format_version: u32,
    pub verdict: Verdict,
    pub root: String,
    /// Versions differ between the two sides, so no value should.
    pub upgrade: bool,
    pub made_up_state: bool,
    pub engine: String,
    isolation: String,
    pub providers: Vec<Provider>,
    pub findings: Vec<Finding>,
    pub instances: Vec<Instance>,
    pub assumptions: Vec<Assumption>,
    pub snapshot: Option<SnapshotReport>,
}

#[derive(Serialize, Deserialize)]
pub struct Provider {
    pub source: String,
    pub from: Option<String>,
    pub to: String,
}

#[derive(Serialize, Deserialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub address: Option<String>,
    pub arguments: Vec<String>,
    pub message: String,
    pub location: Option<Location>,
    pub mend: Option<String>,
    pub needs_person: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SnapshotReport {
    file: String,
    /// True too for a file that did not exist.
    changed: bool,
    created: bool,
    pub differences: Vec<String>,
}

impl Report {
    /// For a judgement that needs no engine. `basis` is what it goes by.
    pub fn of_findings(
        root: &Path,
        basis: &str,
        mut findings: Vec<Finding>,
        instances: Vec<Instance>,
        assumptions: Vec<Assumption>,
    ) -> Self {
        findings.sort_by_key(|finding| finding.kind);
        let verdicts = findings.iter().map(|finding| finding.kind.verdict());
        Self {
            format_version: FORMAT_VERSION,
            verdict: verdicts.max().unwrap_or(Verdict::NoDestroy),
            root: path_text(root),
            upgrade: false,
            made_up_state: false,
            engine: basis.into(),
            isolation: "full".into(),
            providers: Vec::new(),
            findings,
            instances,
            assumptions,
            snapshot: None,
        }
    }

    pub fn new(root: &Path, outcome: Outcome, disk: &Disk) -> Self {
        let finding = |found: underpin_verify::Finding| Finding {
            kind: found.kind,
            message: match found.address.as_str() {
                "" => found.message,
                address => format!("`{address}` {}", found.message),
            },
            address: Some(found.address).filter(|address| !address.is_empty()),
            arguments: found.arguments,
            location: found.location.map(|at| locate(&at, disk)),
            mend: found.mend,
            needs_person: found.needs_person,
        };
        let provider = |it: &underpin_verify::Versions| Provider {
            source: it.source.to_string(),
            from: it.old.as_ref().map(ToString::to_string),
            to: it.new.to_string(),
        };
        let isolation = match outcome.isolation {
            Isolation::Full => "full",
            Isolation::Network => "network",
            Isolation::Environment => "environment",
        };
        Self {
            format_version: FORMAT_VERSION,
            verdict: outcome.verdict,
            root: path_text(root),
            upgrade: outcome.is_upgrade,
            made_up_state: outcome.state_is_made_up,
            engine: outcome.engine,
            isolation: isolation.into(),
            providers: outcome.providers.iter().map(provider).collect(),
            findings: outcome.findings.into_iter().map(finding).collect(),
            instances: outcome.instances,
            assumptions: outcome.assumptions,
            snapshot: None,
        }
    }

    /// What is missing of full isolation.
    pub fn exposure(&self) -> Option<&'static str> {
        match &*self.isolation {
            "network" => Some(
                "This system allows no namespaces. Providers had no network and none of your environment, but nothing kept them from your files or local sockets.",
            ),
            "environment" => Some(
                "This system allows no sandbox. Providers had none of your environment and an empty home folder, but nothing kept them from the network or your files.",
            ),
            _ => None,
        }
    }

    pub fn exit(&self) -> Exit {
        match self.verdict {
            Verdict::Inconclusive => Exit::Undecided,
            _ if self.open() > 0 => Exit::Attention,
            _ => Exit::Done,
        }
    }

    fn open(&self) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.needs_person)
            .count()
    }

    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::NoDestroy => "no-destroy",
            Verdict::Inconclusive => "inconclusive",
            Verdict::Destroys => "destroys",
        }
    }

    /// The plan's counts, and what is left for a person.
    pub fn summary(&self) -> String {
        let count = |test: &dyn Fn(&Instance) -> bool| {
            self.instances
                .iter()
                .filter(|instance| test(instance))
                .count()
        };
        let with = |action| count(&|it| it.action == action && it.verdict != Verdict::Inconclusive);
        let counts = [
            (with(Action::Destroy), "destroyed"),
            (with(Action::Replace), "replaced"),
            (
                count(&|it| it.verdict == Verdict::Inconclusive),
                "undecided",
            ),
            (with(Action::Update), "updated in place"),
            (with(Action::Create), "created"),
            (with(Action::Forget), "forgotten"),
            (count(&|it| it.moved_from.is_some()), "moved"),
            (count(&|it| it.imported), "imported"),
            (with(Action::Keep), "unchanged"),
        ];
        let parts: Vec<_> = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, word)| format!("{count} {word}"))
            .collect();
        let plan = match (parts.is_empty(), self.verdict) {
            (false, _) => parts.join(", "),
            (true, Verdict::NoDestroy) => "the code has no resources".into(),
            (true, _) => "there is no plan".into(),
        };
        match self.open() {
            0 => format!("{plan}."),
            1 => format!("{plan}. 1 finding needs a person."),
            open => format!("{plan}. {open} findings need a person."),
        }
    }

    /// Such as `Terraform 1.15.5, aws 3.74.1 → 6.46.0`.
    pub fn versions(&self) -> String {
        let moved = |it: &Provider| version_move(&it.source, it.from.as_deref(), &it.to);
        let providers = self.providers.iter().map(moved);
        [self.engine.clone()]
            .into_iter()
            .chain(providers)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl SnapshotReport {
    pub fn new(file: &Path, kept: Option<&Snapshot>, snapshot: &Snapshot) -> Self {
        Self {
            file: path_text(file),
            changed: kept != Some(snapshot),
            created: kept.is_none(),
            differences: kept
                .map(|kept| kept.differences(snapshot))
                .unwrap_or_default(),
        }
    }

    pub fn sentence(&self) -> String {
        let file = &self.file;
        match (self.created, self.changed) {
            (true, _) => format!("The snapshot `{file}` is new."),
            (_, true) => format!("The plan has changed, and so has the snapshot `{file}`."),
            _ => format!("The plan is unchanged since the snapshot `{file}`."),
        }
    }
}

/// With no excerpt, since a line of code may hold a secret.
pub fn locate(at: &underpin_verify::Location, disk: &Disk) -> Location {
    let folder = at
        .file
        .parent()
        .and_then(|folder| disk.resolve(folder).ok());
    let file = folder
        .zip(at.file.file_name())
        .map_or(at.file.clone(), |(folder, name)| folder.join(name));
    let file = file.strip_prefix(".").unwrap_or(&file);
    Lines::new(file, at.text.to_string()).locate_unquoted(at.span)
}
