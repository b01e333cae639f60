//! `pack test`: a pack against the schemas, and against its own fixtures.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use underpin_interface::Source;
use underpin_rules::{Pack, Packs};
use underpin_terraform::project::{FileSystem, Project, discover};
use underpin_terraform::{Modules, Request, Target, Upgrade, VersionSpec, add_pack};

use crate::disk::Disk;
use crate::knowledge::Known;
use crate::markdown;
use crate::output::{self, Exit, Format, printable};
use crate::report::Diff;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Check a pack, and upgrade each of its fixtures
    Test {
        /// The folder with the pack's .hcl files and its `fixtures`
        dir: PathBuf,

        /// Write each fixture's `after` folder from what the pack makes of `before`
        #[arg(long)]
        update: bool,
    },
}

#[derive(Serialize)]
struct Tested {
    format_version: u32,
    pack: String,
    rules: usize,
    fixtures: usize,
    faults: Vec<String>,
}

/// Contents by their paths below one side of a fixture.
type Files = BTreeMap<PathBuf, Vec<u8>>;

struct Tester<'a> {
    pack: &'a Pack,
    known: &'a Known,
    disk: Disk,
    update: bool,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let Action::Test { dir, update } = &args.action;
    ensure!(
        !matches!(format, Format::Sarif | Format::Html),
        "`pack test` has no findings to give as SARIF or HTML: use text, json or markdown"
    );
    let disk = Disk::new(&[])?;
    ensure!(
        !underpin_pulumi::pack::holds_pack(&disk, dir),
        "{} holds a Pulumi pack, and `pack test` takes Terraform packs only",
        dir.display()
    );
    let mut alone = Packs::default();
    add_pack(&disk, dir, &mut alone, |_| ())?;
    let pack = alone.added()[0];
    let mut known = Known::built_in()?;
    known.packs.forget(&pack.info);
    known.add_pack(dir)?;

    let tester = Tester {
        pack,
        known: &known,
        disk,
        update: *update,
    };
    let mut faults = known.pack_faults.clone();
    let rules = pack.all_rules().filter(|rule| rule.op.is_about_code());
    let mut idle: BTreeSet<&str> = rules.map(|rule| rule.id.as_str()).collect();
    let fixtures = folders_in(&dir.join("fixtures"));
    for fixture in &fixtures {
        let tested = tester.fixture(fixture, &mut idle);
        faults.extend(
            tested
                .err()
                .map(|fault| format!("{}: {fault:#}", fixture.display())),
        );
    }
    faults.extend(idle.iter().map(|id| format!("{id} fires in no fixture")));
    let tested = Tested {
        format_version: 1,
        pack: pack.info.id.clone(),
        rules: pack.all_rules().count(),
        fixtures: fixtures.len(),
        faults,
    };
    match format {
        Format::Json => output::print_json(&tested),
        Format::Markdown => output::print(&tested.listed(|fault| markdown::block("text", fault))),
        _ => output::print(
            &tested.listed(|fault| fault.lines().map(|line| printable(line) + "\n").collect()),
        ),
    }?;
    Ok(if tested.faults.is_empty() {
        Exit::Done
    } else {
        Exit::Attention
    })
}

impl Tested {
    fn listed(&self, spell: fn(&str) -> String) -> String {
        let mut page: String = self
            .faults
            .iter()
            .map(|fault| spell(fault) + "\n")
            .collect();
        let Self {
            pack,
            rules,
            fixtures,
            faults,
            ..
        } = self;
        _ = writeln!(
            page,
            "{pack}: rules: {rules}, fixtures: {fixtures}, faults: {}",
            faults.len()
        );
        page
    }
}

impl Tester<'_> {
    fn fixture(&self, dir: &Path, idle: &mut BTreeSet<&str>) -> Result<()> {
        let (before, after) = (dir.join("before"), dir.join("after"));
        let upgrade = self.upgrade(&before)?;
        upgrade
            .findings
            .iter()
            .for_each(|finding| _ = idle.remove(&*finding.rule));
        let mut made = files_in(&before)?;
        made.extend(self.changes_in(&before, upgrade)?);
        if self.update {
            for (path, bytes) in &made {
                let path = after.join(path);
                fs::create_dir_all(path.parent().unwrap_or(&after))?;
                fs::write(path, bytes)?;
            }
        }
        ensure!(
            after.is_dir(),
            "it has no `after` folder; --update writes one"
        );
        differ(
            &files_in(&after)?,
            &made,
            "the upgrade does not give `after`",
        )?;
        let mut again = made.clone();
        again.extend(self.changes_in(&after, self.upgrade(&after)?)?);
        differ(&made, &again, "a second run changes `after`")
    }

    fn upgrade(&self, side: &Path) -> Result<Upgrade> {
        let info = &self.pack.info;
        let mut all = Upgrade::default();
        for group in discover(&self.disk, &[side.to_owned()])?.groups {
            let sources = group.load().map_err(|mut errors| errors.swap_remove(0))?;
            // The pack of a local module is for the folders that a fixture's roots call.
            let project = Project::new(&sources);
            let calls = sources
                .roots()
                .iter()
                .flat_map(|&root| project.module(root).calls.values());
            let called = calls.filter_map(|call| {
                Source::module(
                    &Path::new(".")
                        .join(sources.dir(call.target?))
                        .to_string_lossy(),
                )
            });
            let subjects: BTreeSet<Source> = match info.source.folder() {
                Some(_) => called.collect(),
                None => [info.source.clone()].into(),
            };
            let [from, to] = [&info.from, &info.to].map(|version| {
                let target = |source: &Source| Target {
                    source: source.clone(),
                    version: VersionSpec::Exact(version.clone()),
                };
                subjects.iter().map(target).collect::<Vec<_>>()
            });
            ensure!(!to.is_empty(), "it calls no local module");
            let request = Request {
                to: &to,
                from: &from,
                deprecated: side
                    .parent()
                    .is_some_and(|fixture| fixture.ends_with("deprecated")),
                state: None,
                catalog: &self.known.catalog,
                packs: &self.known.packs,
                modules: Modules {
                    files: Some(&self.disk),
                    ..Modules::default()
                },
            };
            let upgrade = underpin_terraform::upgrade(&sources, &request)?;
            all.files.extend(upgrade.files);
            all.findings.extend(upgrade.findings);
        }
        Ok(all)
    }

    fn changes_in(&self, side: &Path, upgrade: Upgrade) -> Result<Files> {
        let top = self.disk.resolve(side)?;
        let inside = |change: underpin_terraform::FileChange| {
            Some((
                change.path.strip_prefix(&top).ok()?.to_owned(),
                change.after.into_bytes(),
            ))
        };
        Ok(upgrade.files.into_iter().filter_map(inside).collect())
    }
}

fn differ(expected: &Files, made: &Files, fault: &str) -> Result<()> {
    let mut paths = expected.keys().chain(made.keys());
    if let Some(path) = paths.find(|&path| expected.get(path) != made.get(path)) {
        let [old, new] = [expected, made]
            .map(|files| files.get(path).map(|bytes| String::from_utf8_lossy(bytes)));
        bail!(
            "{fault}:\n{}",
            Diff::new(
                &path.to_string_lossy(),
                old.as_deref(),
                &new.unwrap_or_default()
            )
            .text
        );
    }
    Ok(())
}

fn folders_in(dir: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
        .collect()
}

/// Hidden files, such as what `init` leaves, are no part of a fixture.
fn files_in(top: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in ignore::WalkBuilder::new(top)
        .standard_filters(false)
        .hidden(true)
        .build()
    {
        let path = entry?.into_path();
        if path.is_file() {
            let bytes = crate::input::found(&path, crate::input::DATA)
                .with_context(|| format!("cannot read {}", path.display()))?;
            files.insert(path.strip_prefix(top)?.to_owned(), bytes);
        }
    }
    Ok(files)
}
