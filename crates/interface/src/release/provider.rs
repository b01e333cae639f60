//! Two providers: their entries, functions and identities.

use std::collections::BTreeMap;

use super::{Difference, Fact, Subject};
use crate::diff::diff_entries;
use crate::{Change, ChangeKind, Entry, Function, Nesting, Parameter, Provider};

pub fn diff_providers(old: &Provider, new: &Provider) -> Vec<Difference> {
    let mut found = Vec::new();
    for ((kind, name), old, new) in paired(&old.entries, &new.entries) {
        found.extend(entry(Subject::Entry(*kind, name.clone()), old, new));
    }
    for (name, before, after) in paired(&old.identities, &new.identities) {
        // An identity comes and goes with its resource, and that is one change.
        let has_resource = |side: &Provider| side.get(crate::Kind::Resource, name).is_some();
        if has_resource(old) && has_resource(new) {
            found.extend(entry(Subject::Identity(name.clone()), before, after));
        }
    }
    for (name, old, new) in paired(&old.functions, &new.functions) {
        found.extend(function(&Subject::Function(name.clone()), old, new));
    }
    found
}

/// Every key of either map, in order, with what each has for it.
pub(super) fn paired<'a, K: Ord, V>(
    old: &'a BTreeMap<K, V>,
    new: &'a BTreeMap<K, V>,
) -> impl Iterator<Item = (&'a K, Option<&'a V>, Option<&'a V>)> {
    let keys: std::collections::BTreeSet<_> = old.keys().chain(new.keys()).collect();
    keys.into_iter()
        .map(|key| (key, old.get(key), new.get(key)))
}

fn entry(subject: Subject, old: Option<&Entry>, new: Option<&Entry>) -> Vec<Difference> {
    let mut changes = diff_entries(old, new);
    changes.dedup_by(|later, first| {
        let same = later.path == first.path && restates(later, first);
        if same && !first.breaking() && later.breaking() {
            std::mem::swap(later, first);
        }
        same
    });
    let of = |change| Difference::of(subject.clone(), change);
    changes.into_iter().map(of).collect()
}

/// A list of blocks that becomes one object changes its syntax, nesting and limits at once.
fn restates(later: &Change, first: &Change) -> bool {
    use ChangeKind::{ItemLimits, NestingChanged, SyntaxChanged};
    let is_one = (later.nested()).is_some_and(|(_, new)| new.nesting == Nesting::Single);
    matches!(first.kind, SyntaxChanged | NestingChanged)
        && (later.kind == NestingChanged
            || later.kind == ItemLimits && (is_one || !later.breaking()))
}

fn function(subject: &Subject, old: Option<&Function>, new: Option<&Function>) -> Vec<Difference> {
    let whole = |kind| Difference::whole(subject.clone(), kind);
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (old, new),
        (None, _) => return vec![whole(ChangeKind::EntryAdded)],
        (_, None) => return vec![whole(ChangeKind::EntryRemoved)],
    };
    let mut found = Vec::new();
    if signature(old) != signature(new) {
        let fact = Fact::Signature {
            old: signature(old),
            new: signature(new),
            fits: takes_all_calls(old, new) && old.returns == new.returns,
        };
        found.push(Difference::new(subject.clone(), &[], fact));
    }
    found.extend((new.deprecated && !old.deprecated).then(|| whole(ChangeKind::Deprecated)));
    found
}

fn takes_all_calls(old: &Function, new: &Function) -> bool {
    let takes = |old: &Parameter, new: Option<&Parameter>| {
        new.is_some_and(|new| old.ty.converts_to(&new.ty) && (new.nullable || !old.nullable))
    };
    let at = |position| new.parameters.get(position).or(new.variadic.as_ref());
    new.parameters.len() <= old.parameters.len()
        && (old.parameters.iter().enumerate()).all(|(position, old)| takes(old, at(position)))
        && old
            .variadic
            .iter()
            .all(|old| takes(old, new.variadic.as_ref()))
}

/// Arguments go by position, so their names are left out.
fn signature(function: &Function) -> String {
    let show = |it: &Parameter| format!("{}{}", it.ty, if it.nullable { " or null" } else { "" });
    let rest = function.variadic.iter().map(|it| show(it) + "...");
    let parameters: Vec<_> = function.parameters.iter().map(show).chain(rest).collect();
    format!("({}) -> {}", parameters.join(", "), function.returns)
}
