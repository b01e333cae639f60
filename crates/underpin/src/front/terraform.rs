//! Terraform and OpenTofu code: roots are found, grouped and upgraded in parallel.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use underpin_terraform::project::{FileSystem, Group, Touched, discover};
use underpin_terraform::{Error, Modules, Request, State, Target, Upgrade};

use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::goal::Goal;
use crate::installed::Installed;
use crate::knowledge::Known;
use crate::report::{Mode, Report};

/// A finished run, with what verifying it needs.
pub struct Analysed {
    pub report: Report,
    pub upgrade: Upgrade,
    pub state: Option<Arc<str>>,
    pub known: Known,
}

/// What came of some groups of roots.
#[derive(Default)]
struct Results {
    upgrade: Upgrade,
    touched: Touched,
    warnings: Vec<Error>,
    errors: Vec<Error>,
}

/// Writes the files if `mode` says so. A root with an error is left alone, and the others go on.
pub fn run(args: &Analysis, mode: Mode) -> Result<Analysed> {
    let (to, new_folders) = Goal::split(&args.to);
    let (from, old_folders) = Goal::split(&args.from);
    one_version_each("--to", &to)?;
    one_version_each("--from", &from)?;
    let read = args.state.as_deref().map(read_state).transpose()?;
    let (state, state_text) = read.unzip();
    let known = args.knowledge.load()?;
    let disk = Disk::new(&args.paths)?;
    let estate = discover(&disk, &args.paths)?;

    let with_state = state
        .as_ref()
        .map(|_| state_owner(&estate.groups))
        .transpose()?;
    let installed = Installed::default();
    let analyse = |(index, group)| {
        let request = Request {
            to: &to,
            from: &from,
            deprecated: args.deprecated,
            state: state.as_ref().filter(|_| with_state == Some(index)),
            catalog: &known.catalog,
            packs: &known.packs,
            modules: Modules {
                files: Some(&disk),
                to: &new_folders,
                from: &old_folders,
            },
        };
        analyse(group, &request, &installed).unwrap_or_else(|errors| Results {
            errors,
            ..Results::default()
        })
    };
    let groups = estate.groups.into_par_iter().enumerate();
    let mut all = groups.map(analyse).reduce(Results::default, Results::join);

    all.upgrade
        .findings
        .extend(all.touched.other_users(&disk, &estate.seen));
    all.warnings
        .extend(unknown_callers(args, &all.touched, &disk));
    all.warnings
        .extend(known.pack_faults.iter().map(Error::new));
    let mut report = Report::new(mode, &all.upgrade, &all.warnings, &all.errors, &disk);
    let ran: BTreeSet<_> = all
        .upgrade
        .roots
        .iter()
        .flat_map(|root| fs::canonicalize(&root.dir))
        .collect();
    report.given_roots_ran = args
        .paths
        .iter()
        .all(|path| fs::canonicalize(path).is_ok_and(|path| ran.contains(&path)));
    if mode == Mode::Upgrade {
        crate::save::save(&all.upgrade.files)?;
    }
    Ok(Analysed {
        report,
        upgrade: all.upgrade,
        state: state_text,
        known,
    })
}

/// A module outside the paths is likely shared. With no work tree, nothing says with whom.
fn unknown_callers(args: &Analysis, touched: &Touched, disk: &dyn FileSystem) -> Vec<Error> {
    let given: Vec<_> = args.paths.iter().flat_map(fs::canonicalize).collect();
    let is_given = |dir: &Path| {
        fs::canonicalize(dir).is_ok_and(|dir| given.iter().any(|top| dir.starts_with(top)))
    };
    let warning = |dir: &PathBuf| {
        Error::new(format!("the module in {} changes, and lies outside the given paths", dir.display()))
                .help("It is in no git work tree, so no other callers were looked for. Upgrade all of them in one run.")
    };
    touched
        .unsearched(disk)
        .filter(|dir| !is_given(dir))
        .map(warning)
        .collect()
}
fn analyse(group: Group, request: &Request, installed: &Installed) -> Result<Results, Vec<Error>> {
    let sources = group.load()?;
    let (catalog, unread) = installed.extend(request.catalog, &sources);
    let request = &Request {
        catalog: &catalog,
        ..*request
    };
    let mut upgrade =
        underpin_terraform::upgrade(&sources, request).map_err(|error| vec![error])?;
    upgrade.files = sources
        .real_changes(upgrade.files)
        .map_err(|error| vec![error])?;
    let skipped = |error: &Error| Error {
        message: format!("these variables were not read: {}", error.message),
        ..error.clone()
    };
    Ok(Results {
        touched: Touched::new(&sources, &upgrade.files),
        upgrade,
        warnings: sources
            .skipped()
            .iter()
            .map(skipped)
            .chain(unread)
            .collect(),
        errors: Vec::new(),
    })
}

impl Results {
    fn join(mut self, other: Self) -> Self {
        self.upgrade.extend(other.upgrade);
        self.touched.extend(other.touched);
        self.warnings.extend(other.warnings);
        self.errors.extend(other.errors);
        self
    }
}

fn one_version_each(flag: &str, targets: &[Target]) -> Result<()> {
    let mut seen = BTreeSet::new();
    match targets.iter().find(|target| !seen.insert(&target.source)) {
        Some(again) => bail!("{flag} names {} twice", again.source),
        None => Ok(()),
    }
}

pub fn read_state(path: &Path) -> Result<(State, Arc<str>)> {
    let (name, text) = if path == "-" {
        ("standard input".into(), io::read_to_string(io::stdin()))
    } else {
        (path.to_string_lossy(), fs::read_to_string(path))
    };
    let parse = || {
        let text = text?;
        anyhow::Ok((State::parse(&text)?, text.into()))
    };
    parse().with_context(|| format!("cannot read the state from {name}"))
}

/// Ids from one root's state would import the wrong objects into another.
fn state_owner(groups: &[Group]) -> Result<usize> {
    let named: Vec<_> = (0..groups.len())
        .filter(|&index| groups[index].is_named())
        .collect();
    match (groups, &named[..]) {
        ([_], _) => Ok(0),
        (_, &[only]) => Ok(only),
        _ => {
            bail!("a state belongs to one root: with --state, give that root's folder as the path")
        }
    }
}
