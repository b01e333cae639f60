//! Roots that the upgrade cannot take along: for an error, or for code outside the given paths.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use underpin_edit::files::parent;
use underpin_edit::{Finding, Outcome, Place, Span};

use super::analysis::{Analysed, Done};
use super::consensus::changed_files;
use super::graph::Graph;
use crate::project::{Folder, Touched};

/// Leaves a root as it is if it needs an edit outside the given paths, and so every root that
/// would change code under it.
pub(super) fn hold_back(graph: &Graph, results: &mut [Analysed]) {
    let changed = changed_files(graph, results);
    let ran = |holders: &[usize]| {
        let users = graph.users(holders).into_iter();
        Vec::from_iter(users.filter(|&root| results[root].is_ok()))
    };
    let mut needs: BTreeMap<usize, BTreeSet<PathBuf>> = BTreeMap::new();
    for (holders, paths) in &changed {
        let folder = holders.first().map(|&it| &graph.group.folders[it]);
        let outside = folder.into_iter().flat_map(|it| it.outside_of(paths));
        let dirs = BTreeSet::from_iter(outside.map(parent));
        for root in ran(if dirs.is_empty() { &[] } else { holders }) {
            needs.entry(root).or_default().extend(dirs.clone());
        }
    }
    let mut has_grown = !needs.is_empty();
    while std::mem::take(&mut has_grown) {
        for users in changed.keys().map(|holders| ran(holders)) {
            let all = users.iter().filter_map(|root| needs.get(root));
            let dirs = BTreeSet::from_iter(all.flatten().cloned());
            for root in users.into_iter().filter(|_| !dirs.is_empty()) {
                has_grown |= needs.insert(root, dirs.clone()).as_ref() != Some(&dirs);
            }
        }
    }
    for (root, dirs) in needs {
        if let Ok(done) = &mut results[root] {
            hold(graph, root, done, &dirs);
        }
    }
}

fn hold(graph: &Graph, root: usize, done: &mut Done, dirs: &BTreeSet<PathBuf>) {
    let names = Vec::from_iter(dirs.iter().map(|dir| dir.to_string_lossy())).join(", ");
    let created = done.files.drain(..).filter(|file| file.before.is_none());
    let created = BTreeSet::from_iter(created.map(|file| file.path));
    done.findings
        .retain(|it| !created.contains(&it.before.file));
    for finding in &mut done.findings {
        finding.after = finding.before.clone();
        if let Outcome::Fixed { action, .. } = &finding.outcome {
            let next = Some(format!(
                "A run that may also write to {names} rewrites it. {action}"
            ));
            finding.outcome = Outcome::Note { next };
        }
    }
    if let Some(report) = &mut done.report {
        (report.moves, report.steps, report.notes, report.barrier) = Default::default();
    }
    let folder = graph.root(root);
    let own = folder.dir.display();
    done.findings.push(manual(
        "outside-paths",
        way_to(folder, |dir| dirs.contains(dir)),
        format!("The upgrade of {own} changes code in {names}, which lies outside the given paths or is ignored. So nothing of it is written."),
        format!("Give {names} as a path too, with every root that uses that code. Or give a folder that holds them all."),
    ));
}

/// Tells a root with an error that the other roots change code which it uses.
pub(super) fn left_behind(graph: &Graph, root: usize, touched: &Touched) -> Option<Finding> {
    let folder = graph.root(root);
    let files = graph.reached(root).flat_map(|folder| &folder.files);
    let changed = files.filter(|text| touched.files.contains(&text.real));
    let dirs = BTreeSet::from_iter(changed.map(|text| parent(&text.real)));
    let names = Vec::from_iter(dirs.iter().map(|dir| dir.to_string_lossy())).join(", ");
    let own = folder.dir.display();
    (!dirs.is_empty()).then(|| {
        manual(
            "shared-module",
            way_to(folder, |dir| touched.modules.contains(dir)),
            format!("The code in {names} changes in this upgrade. {own} uses it too, and is left out for an error."),
            format!("Do not apply {own} yet. Correct the error, and upgrade it with that code, so that it gets its own edits and imports. If the code is rewritten already, restore it first."),
        )
    })
}

/// The root's call of such a module, or else its start.
fn way_to(root: &Folder, is_meant: impl Fn(&Path) -> bool) -> Place {
    let call = root.calls.values().find(|call| is_meant(&call.dir));
    let own = root.terragrunt_file.map(|name| root.dir.join(name));
    let first = own.or(root.files.first().map(|text| text.path.clone()));
    let start = || Place {
        file: first.unwrap_or_else(|| root.dir.clone()),
        span: Span::default(),
    };
    let unit = root.unit.as_ref().map(|unit| unit.place.clone());
    unit.or(call.map(|call| call.place.clone()))
        .unwrap_or_else(start)
}

fn manual(rule: &str, place: Place, problem: String, next: String) -> Finding {
    Finding {
        rule: rule.into(),
        since: None,
        problem,
        outcome: Outcome::Manual {
            next,
            invalid: false,
        },
        before: place.clone(),
        after: place,
    }
}
