//! What probably takes the place of something that is gone. A guess is shown, and never applied.

use std::collections::BTreeMap;

use underpin_interface::{Block, Difference, Form, Member, Name, Subject, Type};

use super::findings::Finding;
use super::release::{Pair, Release};

/// The least share of their words that two names must have in common.
const ALIKE: f64 = 0.5;
/// Types share their first words with many others.
const TYPES_ALIKE: f64 = 0.75;
/// Each name that is gone is held against each candidate, so their number is bounded.
const MOST_CANDIDATES: usize = 2000;

/// A name, after how alike it is.
type Guess = (f64, String);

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
    let guess = |finding: &Finding| match family(finding) {
        _ if !["removed", "destroyed", "deprecated"]
            .iter()
            .any(|kind| finding.is(kind)) =>
        {
            None
        }
        Some((family, name)) => match added.get(&family)?.as_slice() {
            // One resource of a type goes, and one comes.
            [only] if gone.get(&family) == Some(&1) => Some((1.0, only.clone())),
            names if names.len() > MOST_CANDIDATES => None,
            names => likeliest(&name, names.iter().map(String::as_str), TYPES_ALIKE),
        },
        None => member(pair, finding),
    };
    // Of several that claim one successor, only a clear winner keeps it.
    let mut claims = BTreeMap::<_, Vec<_>>::new();
    for (position, finding) in findings.iter().enumerate() {
        if let Some((likeness, name)) = guess(finding) {
            let Difference { subject, path, .. } = &finding.difference;
            let within = path
                .split_last()
                .map(|(_, above)| (subject.clone(), above.to_vec()));
            let whole = family(finding).map(|it| it.0);
            let key = (finding.folder.clone(), within, whole, name);
            claims.entry(key).or_default().push((likeness, position));
        }
    }
    for ((.., name), claimants) in claims {
        if let Some((_, position)) = winner(claimants) {
            findings[position].successor = Some(name);
        }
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

fn member(pair: &Pair, finding: &Finding) -> Option<Guess> {
    let (name, above) = finding.difference.path.split_last()?;
    let [old, new] = [&pair.old, &pair.new].map(|side| {
        let top = members(side, finding)?;
        match above {
            [] => Some(top),
            _ => Some(&*top.find(above)?.nested()?.block),
        }
    });
    let (old, new) = (old?, new.filter(|it| it.members.len() <= MOST_CANDIDATES)?);
    let before = old.members.get(name)?;
    let could_be = |(other, after): &(&Name, &Member)| {
        // A provider adds the successor when it deprecates a member, long before it removes that.
        let is_fresh = !old.members.contains_key(*other) || before.deprecated;
        let kinds = is_primitive(before).zip(is_primitive(after));
        is_fresh
            && kinds.is_none_or(|(before, after)| before == after)
            && *other != name
            && !after.deprecated
            && (after.settable() || !before.settable())
    };
    let candidates = new.members.iter().filter(could_be);
    likeliest(name, candidates.map(|(name, _)| name.as_str()), ALIKE)
}

fn is_primitive(member: &Member) -> Option<bool> {
    match &member.form {
        Form::Value(Type::Dynamic) => None,
        Form::Value(ty) => Some(ty.is_primitive()),
        Form::Nested(_) => Some(false),
    }
}

fn likeliest<'a>(name: &str, others: impl Iterator<Item = &'a str>, least: f64) -> Option<Guess> {
    // `id` is `identifier`, and `tag` is `tags`.
    let same = |a: &str, b: &str| {
        a == b || a.len().min(b.len()) > 1 && (a.starts_with(b) || b.starts_with(a))
    };
    let likeness = |other: &str| {
        let [ours, theirs] = [name, other].map(|it| it.split(['_', '.']));
        let shared = ours
            .clone()
            .filter(|a| theirs.clone().any(|b| same(a, b)))
            .count();
        let (ours, theirs) = (ours.count(), theirs.count());
        let shared = shared.min(theirs);
        shared as f64 / (ours + theirs - shared) as f64
    };
    let scored = others
        .map(|it| (likeness(it), it))
        .filter(|it| it.0 >= least);
    winner(scored.collect()).map(|(likeness, name)| (likeness, name.into()))
}

/// `None` if the two best are as likely.
fn winner<T: Copy>(mut scored: Vec<(f64, T)>) -> Option<(f64, T)> {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_tie = matches!(scored[..], [(best, _), (second, _), ..] if best == second);
    scored.first().copied().filter(|_| !is_tie)
}
