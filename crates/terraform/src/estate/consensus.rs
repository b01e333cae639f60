//! Brings the roots of a group to one result for the code that they share.
//!
//! What a root makes of shared code is its vote. Where votes differ, a root is analysed again with
//! some that voted otherwise. An analysis suits all the roots in it, so their votes soon meet.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;

use super::analysis::{Analysed, Analyst, Done};
use super::graph::Graph;
use crate::Error;

/// After so many rounds, all the roots are analysed as one, which is slow and always agrees.
const MAX_ROUNDS: usize = 8;
/// So many roots share one analysis, and the cost of their company.
const BATCH: usize = 8;

type Roots = BTreeSet<usize>;

/// Roots that share some files, by what they make of them.
struct Dispute {
    /// The party that changes the most comes first.
    parties: Vec<Vec<usize>>,
}

struct Assembly<'a> {
    analyst: &'a Analyst<'a>,
    results: Vec<Analysed>,
    /// For each root, the others that it must be analysed with.
    company: Vec<Roots>,
}

pub(super) fn settle(analyst: &Analyst) -> Vec<Analysed> {
    let count = analyst.graph.len();
    let alone = |root| {
        let result = analyst.analyse(&[root], &Roots::new());
        (analyst.options.progress)(0, 1);
        result.map(|mut results| results.remove(0))
    };
    let mut assembly = Assembly {
        analyst,
        results: (0..count).into_par_iter().map(alone).collect(),
        company: vec![Roots::new(); count],
    };
    for round in 0..=MAX_ROUNDS {
        let disputes = disputes(analyst.graph, &assembly.results);
        if disputes.is_empty() {
            break;
        }
        let again = assembly.invite(&disputes, round == 0);
        if round == MAX_ROUNDS || again.is_empty() {
            assembly.analyse_as_one();
            break;
        }
        for (root, errors) in assembly.analyse_again(again) {
            // No result suits them all, so what they share must stay, and so must they.
            let sides = disputes.iter().map(|dispute| dispute.parties.concat());
            for other in sides.filter(|roots| roots.contains(&root)).flatten() {
                assembly.results[other] = Err(errors.clone());
            }
        }
    }
    assembly.results
}

/// The files that change for some root, by the folders that have them.
pub(super) fn changed_files<'r>(
    graph: &'r Graph,
    results: &'r [Analysed],
) -> BTreeMap<&'r [usize], Vec<&'r Path>> {
    let changes = results.iter().flatten().flat_map(|done| &done.files);
    let mut by_holders: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for path in BTreeSet::from_iter(changes.map(|change| &*change.path)) {
        by_holders
            .entry(graph.holders(path))
            .or_default()
            .push(path);
    }
    by_holders
}

fn disputes(graph: &Graph, results: &[Analysed]) -> Vec<Dispute> {
    let dispute = |(holders, paths): (&[usize], Vec<&Path>)| {
        let mut parties: BTreeMap<Vec<Option<&str>>, (bool, Vec<usize>)> = BTreeMap::new();
        for root in graph.users(holders) {
            if let Ok(done) = &results[root] {
                let vote = paths.iter().map(|path| done.text_of(path)).collect();
                let (is_barred, party) = parties.entry(vote).or_default();
                *is_barred |= done.stops_at_barrier();
                party.push(root);
            }
        }
        let mut parties = Vec::from_iter(parties);
        parties.sort_by_key(|(vote, (is_barred, _))| {
            let texts = vote.iter().flatten();
            Reverse((
                *is_barred,
                texts.clone().count(),
                texts.map(|it| it.len()).sum::<usize>(),
            ))
        });
        (parties.len() > 1).then(|| Dispute {
            parties: parties.into_iter().map(|(_, (_, party))| party).collect(),
        })
    };
    changed_files(graph, results)
        .into_iter()
        .filter_map(dispute)
        .collect()
}

impl Assembly<'_> {
    fn is_barred(&self, root: usize) -> bool {
        self.results[root]
            .as_ref()
            .is_ok_and(Done::stops_at_barrier)
    }

    /// Gives roots more company, and tells which. Most often, one party only has further to go
    /// than the others, so at first those meet that one alone.
    fn invite(&mut self, disputes: &[Dispute], is_first: bool) -> Roots {
        let graph = self.analyst.graph;
        let costs: Vec<_> = (0..graph.len())
            .map(|root| {
                (
                    !self.is_barred(root),
                    self.company[root].len(),
                    graph.size(root),
                )
            })
            .collect();
        let speaker = |party: &Vec<usize>| {
            let root = party.iter().copied().min_by_key(|&root| costs[root]);
            root.into_iter()
                .flat_map(|root| self.company[root].iter().copied().chain([root]))
        };
        let invitations = disputes.iter().map(|Dispute { parties }| {
            let (hosts, guests) = if is_first {
                parties.split_at(1)
            } else {
                (&parties[..], &parties[..])
            };
            (
                Roots::from_iter(hosts.iter().flat_map(speaker)),
                guests.concat(),
            )
        });
        let mut again = Roots::new();
        for (speakers, guests) in Vec::from_iter(invitations) {
            for root in guests {
                let company = &mut self.company[root];
                let before = company.len();
                company.extend(speakers.iter().filter(|&&speaker| speaker != root));
                again.extend((company.len() > before).then_some(root));
            }
        }
        again
    }

    /// Tells which roots cannot be analysed with their company.
    fn analyse_again(&mut self, roots: Roots) -> Vec<(usize, Vec<Error>)> {
        let progress = self.analyst.options.progress;
        progress(roots.len(), 0);
        let is_present = |other: &usize| self.results[*other].is_ok();
        let company = |roots: &[usize]| {
            let all = roots.iter().flat_map(|&root| &self.company[root]);
            Roots::from_iter(all.copied().filter(is_present))
        };
        // A barrier stops all the roots of an analysis, so the others do not join such a one.
        let (barred, free): (Vec<_>, Vec<_>) = (roots.into_iter()).partition(|&root| {
            company(&[root])
                .into_iter()
                .chain([root])
                .any(|it| self.is_barred(it))
        });
        let analyse = |roots: &[usize]| self.analyst.analyse(roots, &company(roots));
        let batch = |roots: &[usize]| {
            let one_by_one = |_| {
                let one = |root| analyse(root).map(|mut results| results.remove(0));
                roots.chunks(1).map(one).collect()
            };
            let results: Vec<Analysed> =
                analyse(roots).map_or_else(one_by_one, |all| all.into_iter().map(Ok).collect());
            progress(0, roots.len());
            Vec::from_iter(roots.iter().copied().zip(results))
        };
        let batches = barred.par_chunks(BATCH).chain(free.par_chunks(BATCH));
        let mut failed = Vec::new();
        for (root, result) in batches.flat_map_iter(batch).collect::<Vec<_>>() {
            match result {
                Ok(_) => self.results[root] = result,
                Err(errors) => failed.push((root, errors)),
            }
        }
        failed
    }

    fn analyse_as_one(&mut self) {
        let roots = Vec::from_iter((0..self.results.len()).filter(|&it| self.results[it].is_ok()));
        match self.analyst.analyse(&roots, &Roots::new()) {
            Ok(all) => {
                (roots.iter().zip(all)).for_each(|(&root, done)| self.results[root] = Ok(done))
            }
            Err(errors) => {
                (roots.iter()).for_each(|&root| self.results[root] = Err(errors.clone()))
            }
        }
    }
}
