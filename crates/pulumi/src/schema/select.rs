//! Tells from their bytes which entries of two schemas may differ.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use memchr::memmem::{self, Finder};
use rayon::prelude::*;
use underpin_edit::Error;

use super::build::{CONFIG, FUNCTION, RESOURCE, TYPE};
use super::scan::{self, Scanner};
use super::spec::{Entry, Reference};
use super::{Schema, Section};

/// An entry to compare, with its token and its place on each side that has it.
pub struct Selected<'a> {
    pub kind: &'static str,
    pub sides: [Option<(&'a str, &'a Range<usize>)>; 2],
}

pub fn select<'a>(old: &'a Schema, new: &'a Schema) -> Result<Vec<Selected<'a>>, Error> {
    let pair =
        |kind, section: fn(&'a Schema) -> &'a Section| paired(kind, section(old), section(new));
    let mut all = pair(RESOURCE, |it| &it.resources);
    follow_aliases(&mut all, new)?;
    all.extend(pair(FUNCTION, |it| &it.functions));
    all.extend(
        pair(TYPE, |it| &it.types)
            .into_iter()
            .filter(|it| it.sides[0].is_some()),
    );
    all.push(Selected {
        kind: CONFIG,
        sides: [old, new].map(|it| it.config.as_ref().map(|at| (CONFIG, at))),
    });

    let differs = |entry: &Selected| match entry.sides {
        [Some(before), Some(after)] => {
            before.0 != after.0 || !scan::is_alike(old.text(before.1), new.text(after.1))
        }
        [before, after] => before.or(after).is_some(),
    };
    let mut is_taken: Vec<_> = all.par_iter().with_min_len(250).map(differs).collect();
    let mut waiting =
        Vec::from_iter((0..all.len()).filter(|it| is_taken[*it] && all[*it].kind == TYPE));
    let users = if waiting.is_empty() {
        HashMap::new()
    } else {
        users(old, &all)
    };
    let users_of = |entry: &Selected| users.get(entry.sides[0]?.0).filter(|_| entry.kind == TYPE);
    while let Some(index) = waiting.pop() {
        for &user in users_of(&all[index]).into_iter().flatten() {
            if !std::mem::replace(&mut is_taken[user], true) {
                waiting.push(user);
            }
        }
    }
    // A type is compared through what uses it. One that nothing uses is in the SDKs all the same.
    let taken = all
        .into_iter()
        .zip(is_taken)
        .filter(|it| it.1)
        .map(|it| it.0);
    Ok(taken.filter(|it| users_of(it).is_none()).collect())
}

fn paired<'a>(kind: &'static str, old: &'a Section, new: &'a Section) -> Vec<Selected<'a>> {
    let mut sides = [old, new].map(|it| it.iter().map(|(token, at)| (&**token, at)).peekable());
    let next = || {
        let token = sides.iter_mut().filter_map(|it| Some(it.peek()?.0)).min()?;
        let sides = sides.each_mut().map(|it| it.next_if(|it| it.0 == token));
        Some(Selected { kind, sides })
    };
    std::iter::from_fn(next).collect()
}

/// Pairs each resource that is gone with the one that claims it, which several may share.
fn follow_aliases<'a>(resources: &mut Vec<Selected<'a>>, new: &'a Schema) -> Result<(), Error> {
    if resources.iter().all(|it| it.sides[1].is_some()) {
        return Ok(());
    }
    let mut heirs = BTreeMap::new();
    for (token, at) in &new.resources {
        if memmem::find(new.text(at).as_bytes(), b"\"aliases\"").is_some() {
            for alias in new.parse::<Entry>(token, at)?.aliases() {
                heirs.entry(alias.to_owned()).or_insert((&**token, at));
            }
        }
    }
    let mut claimed = HashSet::new();
    for entry in resources.iter_mut() {
        if let [Some((token, _)), heir @ None] = &mut entry.sides {
            *heir = heirs.get(*token).copied();
            claimed.extend(heir.map(|it| it.0));
        }
    }
    resources.retain(|it| !matches!(it.sides, [None, Some((token, _))] if claimed.contains(token)));
    Ok(())
}

/// For each type of the old schema, the indexes of the other entries that name it.
fn users<'a>(old: &'a Schema, all: &[Selected]) -> HashMap<&'a str, Vec<usize>> {
    const KEY: &str = "\"$ref\"";
    let finder = Finder::new(KEY);
    let named_by = |(index, entry): (usize, &Selected)| {
        let (own, text) = entry.sides[0].map_or(("", ""), |(token, at)| (token, old.text(at)));
        let named = finder.find_iter(text.as_bytes()).filter_map(|at| {
            let rest = text[at + KEY.len()..].trim_start().strip_prefix(':')?;
            let reference = scan::string(&rest[Scanner::new(rest).value()?])?;
            let (token, _) = old
                .types
                .get_key_value(&*Reference::parse(&reference).token)?;
            (entry.kind != TYPE || token != own).then_some((&**token, index))
        });
        Vec::from_iter(named)
    };
    let uses = all
        .par_iter()
        .with_min_len(250)
        .enumerate()
        .flat_map_iter(named_by);
    let mut users = HashMap::<_, Vec<_>>::new();
    for (token, index) in uses.collect::<Vec<_>>() {
        users.entry(token).or_default().push(index);
    }
    users
}
