//! What becomes of each address in a caller's state.

use std::collections::{BTreeMap, BTreeSet};

use super::{Difference, Fact, Subject};
use crate::ChangeKind;
use crate::module::{Address, Module, Move, Object, Repetition};

pub(super) fn diff(old: &Module, new: &Module) -> Vec<Difference> {
    let moves = Moves::new(&new.moves);
    let mut found = Vec::new();
    let mut add = |address: &Address, fact| {
        found.push(Difference::new(Subject::Object(address.clone()), &[], fact));
    };
    let mut reached = BTreeSet::new();
    for (address, object) in &old.objects {
        let (ends, keyed) = moves.follow(address);
        let end = ends.iter().find_map(|end| new.objects.get_key_value(end));
        reached.extend(ends.iter().cloned());
        let Some((end, now)) = end else {
            // A local call holds nothing but its resources, and each has its own fate.
            if address.resource.is_none() && object.remote.is_none() {
                continue;
            }
            let is_inside = |end: &Address, call: &Address| end != call && call.holds(end);
            let is_forgotten = |end| new.forgotten.iter().any(|it| it.holds(end));
            let in_remote = ends.iter().find(|end| {
                let mut remote = new.objects.iter().filter(|(_, it)| it.remote.is_some());
                remote.any(|(call, _)| is_inside(end, call))
            });
            match in_remote {
                _ if ends.iter().any(is_forgotten) => add(address, Fact::Forgotten),
                Some(end) if end != address => add(address, Fact::Moved(end.clone())),
                // The call itself is reported as not compared.
                Some(_) => {}
                None => add(address, Fact::Destroyed),
            }
            continue;
        };
        if end != address && moves.from.contains_key(address) {
            add(address, Fact::Moved(end.clone()));
        }
        if !keyed && !keeps_keys(address, object, now) {
            let (old, new) = (object.repetition, now.repetition);
            add(address, Fact::Rekeyed { old, new });
        }
        if object.repetition == now.repetition && !now.has_other_keys {
            let moves = ends.iter().filter_map(|end| moves.from.get(end)).flatten();
            let moved: BTreeSet<_> = moves.filter_map(|it| it.from_key.as_ref()).collect();
            let gone = object
                .keys
                .difference(&now.keys)
                .filter(|key| !moved.contains(key));
            let gone: Vec<_> = gone.cloned().collect();
            if !gone.is_empty() {
                add(address, Fact::KeysDestroyed(gone));
            }
        }
        if let (Some((argument, before)), Some((_, after))) = (&object.triggers, &now.triggers)
            && before != after
        {
            let keys = before.symmetric_difference(after).cloned().collect();
            add(address, Fact::Triggered { argument, keys });
        }
        if object.remote != now.remote {
            let (old, new) = (object.remote.clone(), now.remote.clone());
            add(address, Fact::Remote { old, new });
        }
    }
    let mut dropped = BTreeSet::new();
    for Move { from, to, .. } in &old.moves {
        let still_matters = moves
            .follow(to)
            .0
            .iter()
            .any(|it| new.objects.contains_key(it));
        if !moves.from.contains_key(from) && still_matters && dropped.insert(from) {
            add(from, Fact::MoveDropped(to.clone()));
        }
    }
    let added = (new.objects.iter())
        .filter(|(address, object)| address.resource.is_some() || object.remote.is_some())
        .filter(|(address, _)| !reached.contains(*address))
        .map(|(it, _)| Difference::whole(Subject::Object(it.clone()), ChangeKind::EntryAdded));
    found.extend(added);
    found
}

/// The engine moves a resource between no key and `[0]` by itself. It does not do so for a call.
fn keeps_keys(address: &Address, old: &Object, new: &Object) -> bool {
    let sides = [old.repetition, new.repetition];
    sides[0] == sides[1] || address.resource.is_some() && !sides.contains(&Repetition::ForEach)
}

struct Moves<'a> {
    from: BTreeMap<&'a Address, Vec<&'a Move>>,
}

impl<'a> Moves<'a> {
    /// No state is this many moves away from its code, but a circle through a call would be.
    const MOST_STOPS: usize = 1000;

    fn new(moves: &'a [Move]) -> Self {
        let mut from = BTreeMap::<_, Vec<_>>::new();
        for one in moves {
            from.entry(&one.from).or_default().push(one);
        }
        Self { from }
    }

    /// The address and all that it is moved to, and whether a move of the block itself has keys.
    fn follow(&self, start: &Address) -> (Vec<Address>, bool) {
        let (mut stops, mut keyed, mut done) = (vec![start.clone()], false, 0);
        while let Some(at) = stops.get(done).filter(|_| done < Self::MOST_STOPS).cloned() {
            let calls = (1..=at.calls.len()).map(|depth| Address {
                calls: at.calls[..depth].to_vec(),
                resource: None,
            });
            for holder in calls.chain([at.clone()]) {
                for one in self.from.get(&holder).into_iter().flatten() {
                    let next = if holder == at {
                        keyed |= one.keyed;
                        one.to.clone()
                    } else {
                        Address {
                            calls: [&one.to.calls, &at.calls[holder.calls.len()..]].concat(),
                            resource: at.resource.clone(),
                        }
                    };
                    if !stops.contains(&next) {
                        stops.push(next);
                    }
                }
            }
            done += 1;
        }
        (stops, keyed)
    }
}
