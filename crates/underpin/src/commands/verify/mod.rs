//! `verify`: what a change would destroy.

mod after_upgrade;
mod cloudformation;
mod estate;
mod formats;
mod pulumi;
mod report;
mod verdicts;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use underpin_interface::Source;
use underpin_terraform::Target;
use underpin_terraform::estate::Shard;
use underpin_verify::{Base, Isolation, Request, Snapshot};

pub use after_upgrade::after_upgrade;
use report::{Report, SnapshotReport, locate};
pub use verdicts::Verdicts;

use crate::disk::Disk;
use crate::front::terraform::read_state;
use crate::goal::Goal;
use crate::input;
use crate::knowledge::{Knowledge, Known};
use crate::output::{self, Exit, Format};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The root module of the new code, a folder of many roots, or a CloudFormation template
    #[arg(value_name = "PATH", default_value = ".")]
    path: PathBuf,

    /// The old code: a git revision, the folder of its root module, or a template
    #[arg(long, value_name = "REV|DIR", default_value = "HEAD")]
    base: String,

    /// The root's state, or a Pulumi stack export; `-` reads standard input [default: terraform.tfstate in PATH or in
    /// DIR, or else one made from the old code]
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,

    /// A provider's version for the old code, or a Pulumi schema [default: from the lock file or the constraints]
    #[arg(long, value_name = "TARGET")]
    from: Vec<Goal>,

    /// A provider's version for the new code, or a Pulumi schema [default: from the lock file or the constraints]
    #[arg(long, value_name = "TARGET")]
    to: Vec<Goal>,

    /// A provider binary for the new code, such as aws=./terraform-provider-aws
    #[arg(long, value_name = "NAME=BINARY", value_parser = assignment)]
    provider: Vec<(String, String)>,

    /// Keep a digest of the plan in this file, and say whether it changed
    #[arg(long, value_name = "FILE")]
    snapshot: Option<PathBuf>,

    /// Verify each root under PATH, even where PATH is one too
    #[arg(long)]
    recursive: bool,

    /// Take only this part of the roots, such as 2/4; `underpin merge` joins the JSON reports
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    planning: Planning,

    #[command(flatten)]
    knowledge: Knowledge,
}

/// How to run the engine.
#[derive(clap::Args)]
pub struct Planning {
    /// Terraform 1.5 or later, or OpenTofu [default: the one on the path]
    #[arg(long, value_name = "BINARY")]
    engine: Option<PathBuf>,

    /// A value for a variable of the root module, or for a parameter of a template
    #[arg(long = "var", value_name = "NAME=VALUE")]
    variables: Vec<String>,

    /// A file of values for variables
    #[arg(long = "var-file", value_name = "FILE")]
    variable_files: Vec<PathBuf>,

    /// How long the engine or a provider may stay silent
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,

    /// What the engines and providers of many roots may take together, such as 800M or 4G
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = size)]
    memory: u64,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    if pulumi::is_meant(args) {
        return print(&pulumi::verify(args)?, format);
    }
    if cloudformation::is_meant(args) {
        return print(&cloudformation::verify(args)?, format);
    }
    if estate::is_meant(args) {
        return estate::run(args, format);
    }
    estate::refuse_unit(&args.path)?;
    let kept = args.snapshot.as_deref().map(read_snapshot).transpose()?;
    let paths = std::slice::from_ref(&args.path);
    let state = (args.state.clone())
        .or_else(|| local_state(&args.path))
        .or_else(|| local_state(args.base.as_ref()));
    let state = state.as_deref().map(read_state_text).transpose()?;
    let request = args.request(
        state,
        args.knowledge.load_or(&Settings::find(paths)?.packs)?,
    )?;
    let disk = Disk::new(paths)?;
    let mut outcome = underpin_verify::verify(&request).map_err(|error| located(error, &disk))?;
    let snapshot = outcome.snapshot.take();
    let mut report = Report::new(&request.dir, outcome, &disk);
    if let (Some(file), Some(kept), Some(snapshot)) = (&args.snapshot, kept, snapshot) {
        if kept.as_ref() != Some(&snapshot) {
            write_snapshot(file, &snapshot)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        report.snapshot = Some(SnapshotReport::new(file, kept.as_ref(), &snapshot));
    }
    print(&report, format)
}

fn print(report: &Report, format: Format) -> Result<Exit> {
    match format {
        Format::Json | Format::Html => output::print_document(report, format),
        Format::Sarif => output::print_json(&formats::sarif(std::slice::from_ref(report), &[])),
        Format::Markdown => output::print(&formats::markdown(report)),
        Format::Text => output::print_styled(&formats::text(report)),
    }?;
    Ok(report.exit())
}

fn located(error: underpin_verify::Error, disk: &Disk) -> anyhow::Error {
    match error.location.map(|at| locate(&at, disk)) {
        Some(at) => anyhow!("{}:{}: {}", at.file, at.line, error.message),
        None => anyhow!(error.message),
    }
}

impl Args {
    fn request(&self, state: Option<Arc<str>>, known: Known) -> Result<Request> {
        let binary =
            |(name, path): &(String, String)| anyhow::Ok((name.parse::<Source>()?, path.into()));
        Ok(Request {
            base: match Path::new(&self.base).is_dir() {
                true => Base::Folder(self.base.clone().into()),
                false => Base::Revision(self.base.clone()),
            },
            state,
            from: targets(&self.from)?,
            to: targets(&self.to)?,
            binaries: self.provider.iter().map(binary).collect::<Result<_>>()?,
            ..self.planning.request(&self.path, known)?
        })
    }
}

fn targets(goals: &[Goal]) -> Result<Vec<Target>> {
    match Goal::split(goals) {
        (_, folders) if !folders.is_empty() => Err(anyhow!(
            "--from and --to take NAME@VERSION here: give the old code as --base"
        )),
        (targets, _) => Ok(targets),
    }
}

impl Planning {
    fn request(&self, dir: &Path, known: Known) -> Result<Request> {
        // Each is read once for each plan, which a pipe would not bear.
        for file in &self.variable_files {
            let text = input::found(file, input::CODE).and_then(input::text);
            text.with_context(|| format!("cannot read {}", file.display()))?;
        }
        // A message of the argument parser would quote the value.
        let variables = self
            .variables
            .iter()
            .map(|text| assignment(text).map_err(|cause| anyhow!("in --var: {cause}")));
        Ok(Request {
            dir: dir.into(),
            edits: Default::default(),
            base: Base::Before(Default::default()),
            state: None,
            engine: self.engine.clone(),
            from: Vec::new(),
            to: Vec::new(),
            binaries: Default::default(),
            variables: variables.collect::<Result<_>>()?,
            variable_files: self.variable_files.clone(),
            timeout: Duration::from_secs(self.timeout),
            isolation: Isolation::Full,
            catalog: Arc::new(known.catalog),
            packs: Arc::new(known.packs),
        })
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit: Option<u64> = match &*text[number.len()..].to_uppercase() {
        "M" | "MB" | "MIB" => Some(1 << 20),
        "G" | "GB" | "GIB" => Some(1 << 30),
        _ => None,
    };
    let bytes = unit.and_then(|unit| unit.checked_mul(number.parse().ok()?));
    bytes.ok_or("expected a whole number and M or G, such as 800M or 4G")
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text
        .split_once('=')
        .ok_or("expected a name, `=` and a value")?;
    Ok((name.into(), value.into()))
}

fn read_state_text(file: &Path) -> Result<Arc<str>> {
    Ok(read_state(file)?.1)
}

/// Where the engine keeps the state of a root with no backend. Moving to one leaves it empty.
fn local_state(dir: &Path) -> Option<PathBuf> {
    let is_elsewhere = dir.join(".terraform/terraform.tfstate").exists()
        || dir.join("terraform.tfstate.d").exists();
    Some(dir.join("terraform.tfstate"))
        .filter(|file| !is_elsewhere && file.metadata().is_ok_and(|found| found.len() > 0))
}

/// Any other file is refused, so that a slip cannot overwrite it.
fn read_snapshot(file: &Path) -> Result<Option<Snapshot>> {
    let parsed = match input::found(file, input::DATA).and_then(input::text) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Ok(text) if text.is_empty() => return Ok(None),
        text => text
            .map_err(Into::into)
            .and_then(|text| Snapshot::parse(&text).map_err(|error| anyhow!(error.message))),
    };
    parsed
        .map(Some)
        .with_context(|| format!("cannot use {} as a snapshot", file.display()))
}

fn write_snapshot(file: &Path, snapshot: &Snapshot) -> Result<()> {
    let file = file.canonicalize().or_else(|_| std::path::absolute(file))?;
    let mut partial = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    writeln!(partial, "{}", serde_json::to_string_pretty(snapshot)?)?;
    partial.persist(file)?;
    Ok(())
}
