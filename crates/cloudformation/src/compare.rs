//! Whether a value comes out different after an update.

use std::collections::{BTreeMap, BTreeSet};

use crate::value::{OTHERWISE, Value, plain_text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    #[default]
    No,
    Maybe,
    Yes,
}

use Answer::{Maybe, No, Yes};

/// Two choices that turn on different things are compared branch by branch, up to this size.
const MOST_BRANCHES: usize = 8;

/// Says whether a resource's `Ref`, or an attribute of it, changes in the update.
pub struct Comparison<'a>(pub &'a dyn Fn(&str, &Value) -> Answer);

impl Comparison<'_> {
    pub fn differs(&self, old: &Value, new: &Value) -> Answer {
        use Value::*;
        match (old, new) {
            (Choice(on, old), Choice(new_on, new)) if on == new_on => self.branches(old, new),
            (Choice(_, old), Choice(_, new)) if old.len().min(new.len()) > MOST_BRANCHES => Maybe,
            (Choice(_, all), _) => agreed(all.values().map(|old| self.differs(old, new))),
            (_, Choice(_, all)) => agreed(all.values().map(|new| self.differs(old, new))),
            (Absent, Absent) => No,
            (Absent, Call(name, _)) | (Call(name, _), Absent) if name == "Part" => Maybe,
            (Absent, _) | (_, Absent) => Yes,
            (Text(old), Text(new)) => texts(old, new),
            (Map(_), Map(_)) => {
                let each = keys(old, new).into_iter();
                any(each.map(|key| self.differs(old.get(key), new.get(key))))
            }
            (List(old), List(new)) => self.lists(old, new),
            (Parameter(..), Parameter(..)) if old == new => No,
            (Resource(old_id, _), Resource(id, _)) if old_id != id => Yes,
            (Resource(_, old), Resource(id, new)) if old == new => (self.0)(id, new),
            (Concat(old), Concat(new)) => self.pieces(old, new),
            (Concat(old), _) => self.pieces(old, std::slice::from_ref(new)),
            (_, Concat(new)) => self.pieces(std::slice::from_ref(old), new),
            (_, Resource(id, attribute)) => (self.0)(id, attribute).max(Maybe),
            (Call(name, old), Call(new_name, new)) if name == new_name => {
                self.calls(name, old, new)
            }
            _ => Maybe,
        }
    }

    /// An answer that only the new side has cannot be the one that the stack was made with.
    fn branches(&self, old: &BTreeMap<String, Value>, new: &BTreeMap<String, Value>) -> Answer {
        let added = new.keys().filter(|key| !old.contains_key(*key));
        agreed(old.keys().chain(added).filter_map(|key| {
            let [old, new] = [old, new].map(|all| all.get(key).or(all.get(OTHERWISE)));
            let old = old?;
            Some(new.map_or(Maybe, |new| self.differs(old, new)))
        }))
    }

    fn lists(&self, old: &[Value], new: &[Value]) -> Answer {
        let answer = match old.len() == new.len() {
            true => self.aligned(old, new),
            false if old.iter().chain(new).any(Value::may_be_absent) => Maybe,
            false => Yes,
        };
        // Whether order matters is up to each type.
        let is_reordered = || old != new && BTreeSet::from_iter(old) == BTreeSet::from_iter(new);
        match answer {
            Yes if is_reordered() => Maybe,
            _ => answer,
        }
    }

    fn aligned(&self, old: &[Value], new: &[Value]) -> Answer {
        any(old.iter().zip(new).map(|(old, new)| self.differs(old, new)))
    }

    fn pieces(&self, old: &[Value], new: &[Value]) -> Answer {
        let is_text = |piece: &Value| piece.text().is_some();
        if old.iter().map(is_text).eq(new.iter().map(is_text)) {
            return self.aligned(old, new);
        }
        let clash = |old: Option<&Value>, new: Option<&Value>, holds: fn(&str, &str) -> bool| {
            let both = old.and_then(Value::text).zip(new.and_then(Value::text));
            both.is_some_and(|(old, new)| !holds(old, new) && !holds(new, old))
        };
        let holes = [old, new].map(|all| Vec::from_iter(all.iter().filter(|it| !is_text(it))));
        let differs = holes[0] == holes[1]
            || clash(old.first(), new.first(), |text, part| {
                text.starts_with(part)
            })
            || clash(old.last(), new.last(), |text, part| text.ends_with(part));
        if differs { Yes } else { Maybe }
    }

    fn calls(&self, name: &str, old: &Value, new: &Value) -> Answer {
        use Value::{Call, List, Text};
        if let ("Select", List(old), List(new)) = (name, old, new)
            && let ([Text(first), Call(from, _)], [Text(second), _]) = (&old[..], &new[..])
            && matches!(from.as_str(), "GetAZs" | "Cidr")
            && first != second
            && old[1] == new[1]
        {
            return Yes;
        }
        match name {
            "Base64" | "ToJsonString" => self.differs(old, new),
            _ => self.differs(old, new).min(Maybe),
        }
    }
}

pub fn keys<'v>(old: &'v Value, new: &'v Value) -> BTreeSet<&'v str> {
    let entries = old.entries().chain(new.entries());
    entries.map(|(key, _)| key.as_str()).collect()
}

fn texts(old: &str, new: &str) -> Answer {
    let is_looked_up = |text: &str| text.starts_with("{{resolve:");
    match old == new {
        true => No,
        // `1.10` and `"1.10"`, or `True` and `"True"`, may or may not reach a service alike.
        false if plain_text(old) == new || old == plain_text(new) => Maybe,
        false if is_looked_up(old) || is_looked_up(new) => Maybe,
        false => Yes,
    }
}

fn any(answers: impl Iterator<Item = Answer>) -> Answer {
    answers.max().unwrap_or(No)
}

/// The answer that all of several cases give.
fn agreed(mut answers: impl Iterator<Item = Answer>) -> Answer {
    match answers.next() {
        Some(first) if first != Maybe && answers.all(|next| next == first) => first,
        _ => Maybe,
    }
}
