//! Terraform and OpenTofu code, with or without Terragrunt.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use underpin_edit::files::parent;
use underpin_terraform::estate::{Options, Outcome, Shard};
use underpin_terraform::project::{FileSystem, discover_estate};
use underpin_terraform::{Error, Modules, Request, State, Target};

use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::goal::Goal;
use crate::installed::Installed;
use crate::knowledge::Known;
use crate::progress::Progress;
use crate::report::{Mode, Report};
use crate::shards::Stamp;

/// A finished run, with what verifying it needs.
pub struct Analysed {
    pub report: Report,
    pub outcome: Outcome,
    pub state: Option<Arc<str>>,
    pub known: Known,
}

/// Writes the files if `mode` says so. A root with an error is left alone, and the others go on.
pub fn run(args: &Analysis, mode: Mode) -> Result<Analysed> {
    let (to, new_folders) = Goal::split(&args.to);
    let (from, old_folders) = Goal::split(&args.from);
    one_version_each("--to", &to)?;
    one_version_each("--from", &from)?;
    let read = args.state.as_deref().map(read_state).transpose()?;
    let (state, state_text) = read.unzip();
    let known = args.knowledge.load_or(&args.settings.packs)?;
    let disk = Disk::new(&args.paths)?;
    let mut estate = discover_estate(&disk, &args.paths, &|dir| args.settings.ignores(dir))?;
    if let Some(dir) = estate
        .seen
        .iter()
        .find(|dir| crate::save::is_unfinished(dir))
    {
        let dir = dir.display();
        bail!("an upgrade did not finish in {dir}: run `underpin upgrade` on that folder first");
    }

    let (installed, progress) = (Installed::default(), Progress::new("Analysing"));
    let options = Options {
        request: Request {
            to: &to,
            from: &from,
            deprecated: args.deprecated,
            state: state.as_ref(),
            catalog: &known.catalog,
            packs: &known.packs,
            modules: Modules {
                files: Some(&disk),
                to: &new_folders,
                from: &old_folders,
            },
        },
        shard: args.shard.unwrap_or(Shard::WHOLE),
        keeps_groups: mode == Mode::Upgrade,
        catalog: &|sources| installed.extend(&known.catalog, sources),
        progress: &|added, done| progress.advance(added, done),
    };
    let mut outcome = estate.upgrade(&disk, &options)?;
    drop(progress);

    let ran = |path: &PathBuf| {
        disk.resolve(path)
            .is_ok_and(|dir| outcome.reached.contains(&dir))
    };
    let ran: Vec<bool> = args.paths.iter().map(ran).collect();
    let stamp = args.shard.map(|shard| {
        let targets = [&to, &from].map(|it| Vec::from_iter(it.iter().map(Target::to_string)));
        let packs = Vec::from_iter(known.packs.added().iter().map(|it| it.info.to.to_string()));
        let flags = (mode as u8, args.deprecated, state.is_some(), packs);
        // Shards that write may take turns in one checkout, and change its texts as they go.
        let code = estate.digest(mode != Mode::Upgrade);
        Stamp::new(shard, (targets, &new_folders, &old_folders, flags, code))
    });
    let own_modules = std::mem::take(&mut estate.own_modules);
    drop(estate);
    let unsearched = unsearched(&own_modules, &outcome, &disk);
    outcome.warnings.extend(unsearched);
    (outcome.warnings).extend(known.pack_faults.iter().map(Error::new));
    let mut report = Report::new(
        mode,
        &outcome.upgrade,
        &outcome.warnings,
        &outcome.errors,
        &disk,
    );
    report.given_roots_ran = ran.iter().all(|ran| *ran);
    report.shard = stamp;
    report.shard.iter_mut().for_each(|it| it.ran = ran.clone());
    if mode == Mode::Upgrade {
        let given = Vec::from_iter(args.paths.iter().cloned().chain(own_modules));
        crate::save::save(&outcome.upgrade.files, &given)?;
    }
    Ok(Analysed {
        report,
        outcome,
        state: state_text,
        known,
    })
}

/// A module beside the paths is likely shared. With no work tree, nothing says with whom.
fn unsearched(modules: &BTreeSet<PathBuf>, outcome: &Outcome, disk: &Disk) -> Vec<Error> {
    let changed = outcome.upgrade.files.iter().map(|file| parent(&file.path));
    let changed = BTreeSet::from_iter(changed);
    let warning = |dir: &PathBuf| {
        let dir = dir.display();
        Error::new(format!("the module in {dir} changes, and lies beside the given paths")).help(
            "It is in no git work tree, so no other callers were looked for. Upgrade all of them in one run.",
        )
    };
    let changed = modules.intersection(&changed);
    changed
        .filter(|dir| disk.work_tree(dir).is_none())
        .map(warning)
        .collect()
}

fn one_version_each(flag: &str, targets: &[Target]) -> Result<()> {
    let mut seen = BTreeSet::new();
    match targets.iter().find(|target| !seen.insert(&target.source)) {
        Some(again) => bail!("{flag} names {} twice", again.source),
        None => Ok(()),
    }
}

pub fn read_state(path: &Path) -> Result<(State, Arc<str>)> {
    let name = match path == "-" {
        true => "standard input".into(),
        false => path.to_string_lossy(),
    };
    let parse = || {
        let text = crate::input::state(path)?;
        anyhow::Ok((State::parse(&text)?, text.into()))
    };
    parse().with_context(|| format!("cannot read the state from {name}"))
}
