//! What probably takes the place of something that is gone. A guess is shown, and never applied.

use std::collections::{BTreeMap, BTreeSet};

use underpin_interface::{Block, Difference, Member, Name, Subject};

use super::findings::Finding;
use super::release::{Pair, Release};

/// The least share of their words that two names must have in common.
const ALIKE: f64 = 0.5;

/// The members of a subject, on one side.
pub fn members<'a>(side: &'a Release, finding: &Finding) -> Option<&'a Block> {
    match &finding.difference.subject {
        Subject::Entry(kind, name) => Some(&side.provider()?.get(*kind, name)?.block),
        Subject::Input => Some(&side.module(&finding.folder)?.inputs),
        Subject::Output => Some(&side.module(&finding.folder)?.outputs),
        _ => None,
    }
}

pub fn successors(pair: &Pair, findings: &mut [Finding]) {
    let mut added = BTreeMap::<_, Vec<_>>::new();
    let mut gone = BTreeMap::<_, usize>::new();
    for finding in findings.iter() {
        match family(finding) {
            Some((family, name)) if finding.is("added") => {
                added.entry(family).or_default().push(name)
            }
            Some((family, _)) if finding.is("destroyed") => *gone.entry(family).or_default() += 1,
            _ => {}
        }
    }
    for finding in findings {
        if !["removed", "destroyed", "deprecated"]
            .iter()
            .any(|kind| finding.is(kind))
        {
            continue;
        }
        finding.successor = match family(finding) {
            Some((family, name)) => match added.get(&family).map(Vec::as_slice) {
                // One resource of a type goes, and one comes.
                Some([only]) if gone.get(&family) == Some(&1) => Some(only.clone()),
                Some(names) => likeliest(&name, names.iter().map(String::as_str), 0.75),
                None => None,
            },
            None => member(pair, finding),
        };
    }
}

/// For a whole type or resource: what it could become one of, and its name.
fn family(finding: &Finding) -> Option<(String, String)> {
    let Difference { subject, path, .. } = &finding.difference;
    match subject {
        Subject::Entry(kind, name) if path.is_empty() => Some((kind.to_string(), name.to_string())),
        Subject::Object(address) => {
            let type_name = address.resource.as_ref().map_or("module", |it| &it.0);
            Some((
                format!("{}:{type_name}", finding.folder),
                address.to_string(),
            ))
        }
        _ => None,
    }
}

fn member(pair: &Pair, finding: &Finding) -> Option<String> {
    let (name, above) = finding.difference.path.split_last()?;
    let [old, new] = [&pair.old, &pair.new].map(|side| {
        let top = members(side, finding)?;
        match above {
            [] => Some(top),
            _ => Some(&*top.find(above)?.nested()?.block),
        }
    });
    let (old, new) = (old?, new?);
    let before = old.members.get(name)?;
    let could_be = |(other, after): &(&Name, &Member)| {
        // A provider adds the successor when it deprecates a member, long before it removes that.
        let is_fresh = !old.members.contains_key(*other) || before.deprecated;
        is_fresh && *other != name && !after.deprecated && (after.settable() || !before.settable())
    };
    let candidates = new.members.iter().filter(could_be);
    likeliest(name, candidates.map(|(name, _)| name.as_str()), ALIKE)
}

/// `None` if two are as likely.
fn likeliest<'a>(name: &str, others: impl Iterator<Item = &'a str>, least: f64) -> Option<String> {
    fn words(name: &str) -> BTreeSet<&str> {
        name.split(['_', '.'])
            .map(|word| word.trim_end_matches('s'))
            .collect()
    }
    let ours = words(name);
    let likeness = |other: &str| {
        let theirs = words(other);
        ours.intersection(&theirs).count() as f64 / ours.union(&theirs).count() as f64
    };
    let mut scored: Vec<_> = others
        .map(|it| (likeness(it), it))
        .filter(|it| it.0 >= least)
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    match scored[..] {
        [(best, _), (second, _), ..] if best == second => None,
        [(_, name), ..] => Some(name.into()),
        [] => None,
    }
}
