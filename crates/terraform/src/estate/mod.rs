//! Upgrades many roots at once.
//!
//! Each root is analysed alone, so it keeps its own versions and its own faults, and only the trees
//! at hand are in memory. Roots that would leave shared code in different states are then analysed
//! again in company, until all agree on every byte of it.

mod analysis;
mod consensus;
mod graph;
mod reach;
mod shard;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use underpin_interface::{Catalog, Source};

use crate::project::{Estate, FileSystem, Sources, Touched};
use crate::{Error, FileChange, Request, Upgrade};
use analysis::{Analysed, Analyst};
use graph::Graph;
pub use shard::Shard;

/// The catalog for some roots, where that is not the request's, and warnings about it.
type OwnCatalog<'a> = dyn Fn(&Sources) -> Option<(Catalog, Vec<Error>)> + Sync + 'a;

pub struct Options<'a> {
    /// Its state is that of the one root that was given by name.
    pub request: Request<'a>,
    pub shard: Shard,
    /// Roots that share code stay in one shard, as they must if it writes.
    pub keeps_groups: bool,
    pub catalog: &'a OwnCatalog<'a>,
    /// Told by how many roots the work has grown, and how many more are done.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// What came of the roots of one shard. Files are named by their real paths.
#[derive(Default)]
pub struct Outcome {
    pub upgrade: Upgrade,
    pub warnings: Vec<Error>,
    /// Each left a root out.
    pub errors: Vec<Error>,
    /// The folders that were given by name, and that a root with no error reaches.
    pub reached: BTreeSet<PathBuf>,
    /// The root that the state belongs to.
    pub state_root: Option<PathBuf>,
    /// For each root, the files that change under it.
    pub changed_under: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// Those of them that another shard reports.
    pub foreign_files: Vec<FileChange>,
    touched: Touched,
    /// For each root that ran, the modules that were asked for and that it knows nothing of.
    unknown: Vec<BTreeSet<Source>>,
}

impl Estate {
    pub fn roots(&self) -> Vec<&Path> {
        let dirs = |group| {
            let graph = Graph::of(group);
            Vec::from_iter((0..graph.len()).map(|root| &*graph.root(root).dir))
        };
        self.groups.iter().flat_map(dirs).collect()
    }

    /// Tells one estate from another: by its folders, and if asked by its texts.
    pub fn digest(&self, with_texts: bool) -> u64 {
        let mut digest = DefaultHasher::new();
        for folder in self.groups.iter().flat_map(|group| &group.folders) {
            folder.dir.hash(&mut digest);
            let texts = folder
                .files
                .iter()
                .chain(&folder.lock)
                .filter(|_| with_texts);
            texts.for_each(|text| text.text.hash(&mut digest));
        }
        digest.finish()
    }

    pub fn upgrade(&self, files: &dyn FileSystem, options: &Options) -> Result<Outcome, Error> {
        let graphs: Vec<Graph> = self.groups.par_iter().map(Graph::of).collect();
        let state_root = options
            .request
            .state
            .map(|_| state_owner(&graphs))
            .transpose()?;
        let share = options.shard.range(graphs.iter().map(Graph::len).sum());
        let (mut work, mut first) = (Vec::new(), 0);
        for graph in &graphs {
            let is_own = |root: &usize| {
                share.contains(&(first + if options.keeps_groups { 0 } else { *root }))
            };
            let own: BTreeSet<usize> = (0..graph.len()).filter(is_own).collect();
            first += graph.len();
            work.extend((!own.is_empty()).then_some((graph, own)));
        }
        (options.progress)(work.iter().map(|(graph, _)| graph.len()).sum(), 0);

        let upgrade = |(graph, own): (&Graph, BTreeSet<usize>)| {
            let analyst = Analyst {
                graph,
                options,
                state_root,
            };
            let mut roots = consensus::settle(&analyst);
            reach::hold_back(graph, &mut roots);
            Outcome::of(graph, roots, &own)
        };
        let mut all = work
            .into_par_iter()
            .map(upgrade)
            .reduce(Outcome::default, Outcome::join);
        all.upgrade
            .findings
            .extend(all.touched.other_users(files, &self.seen));
        all.state_root = state_root.map(Path::to_owned);

        // A root with an error, or in another shard, may be the one that calls the module.
        let mut candidates = all.unknown.iter().take(1).flatten();
        match candidates.find(|source| all.unknown.iter().all(|it| it.contains(source))) {
            Some(source) if all.errors.is_empty() && options.shard.count == 1 => {
                Err(Error::new(format!(
                    "unknown module {source}: no call here names it, and no pack does. Check its spelling"
                )))
            }
            _ => Ok(all),
        }
    }
}

impl Outcome {
    /// What several roots have in common belongs to the first, so that shards do not overlap.
    fn of(graph: &Graph, roots: Vec<Analysed>, own: &BTreeSet<usize>) -> Self {
        let changed: BTreeSet<&Path> = (roots.iter().flatten())
            .flat_map(|root| root.files.iter().map(|file| &*file.path))
            .collect();
        let mut outcome = Self {
            touched: graph.touched(&changed),
            ..Self::default()
        };
        let (mut files, mut findings) = (BTreeSet::new(), Vec::new());
        for (root, analysed) in roots.into_iter().enumerate() {
            let is_own = own.contains(&root);
            let mut done = match analysed {
                Ok(done) => done,
                Err(errors) if is_own => {
                    outcome.errors.extend(errors);
                    findings.extend(
                        reach::left_behind(graph, root, &outcome.touched).map(|it| (it, true)),
                    );
                    continue;
                }
                Err(_) => continue,
            };
            let paths = Vec::from_iter(done.files.iter().map(|file| file.path.clone()));
            done.files.retain(|file| files.insert(file.path.clone()));
            findings.extend(done.findings.into_iter().map(|finding| (finding, is_own)));
            if is_own {
                outcome.upgrade.files.extend(done.files);
                outcome.upgrade.roots.extend(done.report);
                outcome.warnings.extend(done.warnings);
                outcome.unknown.push(done.unknown);
                outcome.reached.extend(graph.named_in_reach(root));
                outcome
                    .changed_under
                    .insert(graph.root(root).dir.clone(), paths);
            } else {
                outcome.foreign_files.extend(done.files);
            }
        }
        findings.sort_by(|(a, _), (b, _)| (&a.before, &a.rule).cmp(&(&b.before, &b.rule)));
        let mut is_kept = Vec::new();
        for site in findings.chunk_by(|(a, _), (b, _)| (&a.before, &a.rule) == (&b.before, &b.rule))
        {
            let mut said = Vec::new();
            for (finding, is_own) in site {
                let is_new = !said.contains(&&finding.outcome);
                said.extend(is_new.then_some(&finding.outcome));
                is_kept.push(is_new && *is_own);
            }
        }
        let kept = findings
            .into_iter()
            .zip(is_kept)
            .filter(|(_, is_kept)| *is_kept);
        outcome.upgrade.findings = kept.map(|((finding, _), _)| finding).collect();
        outcome
    }

    fn join(mut self, other: Self) -> Self {
        self.upgrade.extend(other.upgrade);
        self.warnings.extend(other.warnings);
        self.errors.extend(other.errors);
        self.reached.extend(other.reached);
        self.changed_under.extend(other.changed_under);
        self.foreign_files.extend(other.foreign_files);
        self.touched.extend(other.touched);
        self.unknown.extend(other.unknown);
        self
    }
}

/// Ids from one root's state would import the wrong objects into another.
fn state_owner<'a>(graphs: &[Graph<'a>]) -> Result<&'a Path, Error> {
    let all = graphs.iter().flat_map(|graph| {
        let dirs = (0..graph.len()).map(|root| &*graph.root(root).dir);
        dirs.map(|dir| (dir, graph.group.named.contains(dir)))
    });
    let all: Vec<_> = all.collect();
    let named: Vec<_> = all
        .iter()
        .copied()
        .filter(|(_, is_named)| *is_named)
        .collect();
    match (&all[..], &named[..]) {
        ([(only, _)], _) | (_, [(only, _)]) => Ok(only),
        _ => Err(Error::new(
            "a state belongs to one root: with --state, give that root's folder as a path, and no other root's",
        )),
    }
}
