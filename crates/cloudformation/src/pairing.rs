//! Which of the resources that go are those that come, under another logical id.

use std::collections::{BTreeMap, HashMap};

use crate::eval::Stack;
use crate::value::digest;

/// What may have become of a resource. Each is a position in the new template.
#[derive(Clone)]
pub enum Pairing {
    /// The only one with the same type and properties.
    Renamed(usize),
    /// It or its like goes more than once, or comes more than once.
    Ambiguous(std::rc::Rc<[usize]>),
    /// The only one left of its type, with other properties.
    Edited(usize),
}

/// By position in the old template.
pub fn pair(old: &Stack, new: &Stack) -> HashMap<usize, Pairing> {
    let mut alike = BTreeMap::<u64, [Vec<usize>; 2]>::new();
    for (side, prints) in [prints(old, new), prints(new, old)].into_iter().enumerate() {
        for (at, print) in prints {
            alike.entry(print).or_default()[side].push(at);
        }
    }
    let mut pairs = HashMap::new();
    let mut left = BTreeMap::<&str, [Vec<usize>; 2]>::new();
    for [gone, come] in alike.into_values() {
        match (&gone[..], &come[..]) {
            ([from], [to]) => drop(pairs.insert(*from, Pairing::Renamed(*to))),
            ([], [first, ..]) => {
                let type_name = &new.template.resources[*first].type_name;
                left.entry(type_name).or_default()[1].extend(come);
            }
            ([first, ..], []) => {
                let type_name = &old.template.resources[*first].type_name;
                left.entry(type_name).or_default()[0].extend(gone);
            }
            _ => {
                let open = Pairing::Ambiguous(come.into());
                pairs.extend(gone.iter().map(|from| (*from, open.clone())));
            }
        }
    }
    for [gone, come] in left.values() {
        if let ([from], [to]) = (&gone[..], &come[..]) {
            pairs.insert(*from, Pairing::Edited(*to));
        }
    }
    pairs
}

/// A digest of the type and properties of each resource that `other` lacks. A reference to such a
/// resource counts as that resource's digest, so the ids that change play no part.
fn prints(stack: &Stack, other: &Stack) -> BTreeMap<usize, u64> {
    let mut prints = BTreeMap::new();
    for at in stack.order() {
        let resource = &stack.template.resources[at];
        if other.template.position(&resource.id).is_some() {
            continue;
        }
        let name = |id: &str| match (stack.template.position(id), other.template.position(id)) {
            (Some(target), None) => format!("#{:?}", prints.get(&target)),
            _ => id.to_owned(),
        };
        let print = digest((&resource.type_name, stack.properties(at).with_ids(&name)));
        prints.insert(at, print);
    }
    prints
}
