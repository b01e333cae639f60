//! `diff`: what a release of a provider or a module breaks.

mod accepted;
mod api;
mod cloudformation;
pub mod document;
mod draft;
mod example;
mod findings;
mod formats;
pub mod git;
mod guess;
mod guide;
mod probe;
mod pulumi;
mod release;
mod report;
mod semver;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use underpin_interface::Version;

use self::accepted::Accepted;
use self::document::Compared;
use self::release::{Pair, Reading};
use self::report::Report;
use self::semver::Proposal;
use crate::output::{self, Exit, Format};

#[derive(clap::Args)]
pub struct Args {
    /// The old release: NAME@VERSION, a module's folder, schema JSON, a provider or REV:PATH
    old: String,

    /// The new release
    new: String,

    /// Also ask both providers for their defaults, and for what forces a replacement
    #[arg(long)]
    probe: bool,

    /// Judge two Terraform providers for the users of this, instead of Terraform's
    #[arg(long, conflicts_with = "draft_pack")]
    policy: Option<Policy>,

    /// For two API models: name what the breaks reach in this provider, such as aws@5.100.0
    #[arg(long, value_name = "PROVIDER")]
    impact: Option<String>,

    /// Compare only this type of a provider
    #[arg(long, value_name = "TYPE")]
    only: Vec<String>,

    /// Fail only if this is too small for the changes: a version, `major`, `minor` or `patch`
    #[arg(long, value_name = "VERSION")]
    proposed: Option<Proposal>,

    /// The version of OLD, where OLD does not say
    #[arg(long, value_name = "VERSION")]
    current: Option<Version>,

    /// A file of breaks that are made on purpose, each with its reason
    #[arg(long, value_name = "FILE")]
    accept: Option<PathBuf>,

    /// Write an upgrade guide
    #[arg(long, value_name = "FILE")]
    guide: Option<PathBuf>,

    /// Write a note for the page of each resource that breaks or deprecates something
    #[arg(long, value_name = "DIR")]
    notes: Option<PathBuf>,

    /// Write a draft of the pack that upgrades users
    #[arg(long, value_name = "DIR")]
    draft_pack: Option<PathBuf>,

    /// The address of the provider or the module, where the releases do not say
    #[arg(long, value_name = "ADDRESS")]
    source: Option<String>,

    /// The engine that downloads from a registry [default: terraform or tofu on the path]
    #[arg(long, value_name = "BINARY")]
    engine: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Policy {
    /// The package that Pulumi's bridge makes of the provider
    Pulumi,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let accepted = args.accept.as_deref().map(Accepted::read).transpose()?;
    let reading = args.reading();
    let mut pair = Pair::read([&args.old, &args.new], reading)?;
    pair.keep_only(&args.only)?;
    let is_api = (pair.old.document()).is_some_and(|it| it.kind == document::Kind::ApiModel);
    ensure!(
        is_api || args.impact.is_none(),
        "--impact is for two API models, and these are none"
    );

    let mut compared = Compared::default();
    let probed = (args.probe && args.policy.is_none())
        .then(|| probe::run(&pair, reading, &mut compared.warnings));
    let (probed, mut coverage) = probed.transpose()?.unzip();
    match pair.old.document().zip(pair.new.document()) {
        Some((old, new)) => compared = document::compare(old, new, args)?,
        None => compared.findings = findings::find(&pair, probed.unwrap_or_default()),
    }
    if let Some(Policy::Pulumi) = args.policy {
        let limits = args.probe.then(|| probe::limits(&pair, reading));
        (compared, coverage) = pulumi::bridge(&pair, &compared.findings, limits.transpose()?)?;
    }
    let [old, new] = std::mem::take(&mut compared.versions);
    pair.old.version = args.current.clone().or(pair.old.version).or(old);
    pair.new.version = pair.new.version.or(new);
    if let Some(accepted) = accepted {
        let unused = accepted.apply(&mut compared.findings);
        // A run on some of the types cannot tell that an entry is of no use.
        (compared.warnings).extend(unused.into_iter().filter(|_| args.only.is_empty()));
    }
    let report = Report::new(&pair, compared, args.proposed.as_ref(), coverage)?;
    write_new(args.files(&pair, &report)?)?;

    for warning in &report.warnings {
        let (style, text) = (output::WARN, output::printable(warning));
        output::print_aside(&format!("{style}warning{style:#}: {text}\n"));
    }
    match format {
        Format::Text => output::print_styled(&formats::text(&report)),
        Format::Json | Format::Html => output::print_document(&report, format),
        Format::Markdown => output::print(&formats::markdown(&report)),
        Format::Sarif => output::print_json(&formats::sarif(&report, &pair)),
    }?;
    let exit = report.exit();
    // Freeing two large schemas takes a good part of the run.
    std::mem::forget((pair, report));
    Ok(exit)
}

impl Args {
    fn reading(&self) -> Reading<'_> {
        Reading {
            source: self.source.as_deref(),
            engine: self.engine.as_deref(),
        }
    }

    fn files(&self, pair: &Pair, report: &Report) -> Result<Vec<(PathBuf, String)>> {
        let mut files = Vec::new();
        if let Some(file) = &self.guide {
            files.push((file.clone(), guide::page(pair, report)));
        }
        if let Some(dir) = &self.notes {
            let notes = guide::notes(report).into_iter();
            files.extend(notes.map(|(name, text)| (dir.join(name), text)));
        }
        if let Some(dir) = &self.draft_pack {
            let pack = draft::pack(pair, report).context("cannot draft a pack")?;
            files.push((dir.join("pack.hcl"), pack));
        }
        Ok(files)
    }
}

/// These are drafts that people go on to edit, so none is ever replaced.
fn write_new(files: Vec<(PathBuf, String)>) -> Result<()> {
    for (path, _) in &files {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists, and nothing was written: remove it, or name another place",
            path.display()
        );
    }
    for (path, text) in files {
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::File::create_new(&path)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
