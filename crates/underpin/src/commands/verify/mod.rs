//! `verify`: what a change would destroy.

mod after_upgrade;
mod formats;
mod report;

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use underpin_interface::Source;
use underpin_terraform::Target;
use underpin_verify::{Base, Isolation, Request, Snapshot};

pub use after_upgrade::after_upgrade;
use report::{Report, SnapshotReport, locate};

use crate::disk::Disk;
use crate::front::terraform::read_state;
use crate::knowledge::{Knowledge, Known};
use crate::output::{self, Exit, Format};

#[derive(clap::Args)]
pub struct Args {
    /// The root module of the new code
    #[arg(value_name = "PATH", default_value = ".")]
    path: PathBuf,

    /// The old code: a git revision, or the folder of its root module
    #[arg(long, value_name = "REV|DIR", default_value = "HEAD")]
    base: String,

    /// The root's state; `-` reads standard input [default: terraform.tfstate in PATH or in
    /// DIR, or else one made from the old code]
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,

    /// A provider's version for the old code [default: from the lock file or the constraints]
    #[arg(long, value_name = "TARGET")]
    from: Vec<Target>,

    /// A provider's version for the new code [default: from the lock file or the constraints]
    #[arg(long, value_name = "TARGET")]
    to: Vec<Target>,

    /// A provider binary for the new code, such as aws=./terraform-provider-aws
    #[arg(long, value_name = "NAME=BINARY", value_parser = assignment)]
    provider: Vec<(String, String)>,

    /// Keep a digest of the plan in this file, and say whether it changed
    #[arg(long, value_name = "FILE")]
    snapshot: Option<PathBuf>,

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

    /// A value for a variable of the root module
    #[arg(long = "var", value_name = "NAME=VALUE")]
    variables: Vec<String>,

    /// A file of values for variables
    #[arg(long = "var-file", value_name = "FILE")]
    variable_files: Vec<PathBuf>,

    /// How long the engine or a provider may stay silent
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let kept = args.snapshot.as_deref().map(read_snapshot).transpose()?;
    let binary =
        |(name, path): &(String, String)| anyhow::Ok((name.parse::<Source>()?, path.into()));
    let request = Request {
        base: match Path::new(&args.base).is_dir() {
            true => Base::Folder(args.base.clone().into()),
            false => Base::Revision(args.base.clone()),
        },
        state: args
            .state
            .clone()
            .or_else(|| local_state(&args.path))
            .or_else(|| local_state(args.base.as_ref()))
            .as_deref()
            .map(read_state_text)
            .transpose()?,
        from: args.from.clone(),
        to: args.to.clone(),
        binaries: args.provider.iter().map(binary).collect::<Result<_>>()?,
        ..args.planning.request(&args.path, args.knowledge.load()?)?
    };
    let disk = Disk::new(std::slice::from_ref(&args.path))?;
    let (mut report, snapshot) = verify(&request, &disk)?;
    if let (Some(file), Some(kept), Some(snapshot)) = (&args.snapshot, kept, snapshot) {
        if kept.as_ref() != Some(&snapshot) {
            write_snapshot(file, &snapshot)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        report.snapshot = Some(SnapshotReport::new(file, kept.as_ref(), &snapshot));
    }
    match format {
        Format::Json => output::print_json(&report),
        Format::Sarif => output::print_json(&formats::sarif(std::slice::from_ref(&report))),
        Format::Markdown => output::print(&formats::markdown(&report)),
        Format::Text => output::print_styled(&formats::text(&report)),
    }?;
    Ok(report.exit())
}

fn verify(request: &Request, disk: &Disk) -> Result<(Report, Option<Snapshot>)> {
    let mut outcome = underpin_verify::verify(request).map_err(|error| {
        match error.location.map(|at| locate(&at, disk)) {
            Some(at) => anyhow!("{}:{}: {}", at.file, at.line, error.message),
            None => anyhow!(error.message),
        }
    })?;
    let snapshot = outcome.snapshot.take();
    Ok((Report::new(&request.dir, outcome, disk), snapshot))
}

impl Planning {
    fn request(&self, dir: &Path, known: Known) -> Result<Request> {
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
    let parsed = match fs::read_to_string(file) {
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
