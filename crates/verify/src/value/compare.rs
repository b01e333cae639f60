//! Where two values differ in meaning, whatever their shapes.

use std::collections::{BTreeMap, BTreeSet};

use super::{Path, Step, Value};

/// Elements that match nothing exactly are paired by likeness, among this many at a time.
const LIKENESS_WINDOW: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The new value says nothing where the old one said something.
    Lost,
    /// An element of a list or a set has no counterpart.
    Vanished,
    Added,
    Changed,
    /// One of the two is unknown.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Difference<'a> {
    pub sort: Sort,
    pub path: Path,
    pub old: &'a Value,
    pub new: &'a Value,
}

/// Blank values are all alike, a primitive equals its text, and an object equals a list of it
/// alone. Order counts only between two lists of one length.
pub fn differences<'a>(old: &'a Value, new: &'a Value) -> Vec<Difference<'a>> {
    let mut found = Vec::new();
    compare(old, new, &Path::default(), &mut found);
    found
}

impl Value {
    pub fn is_like(&self, other: &Self) -> bool {
        differences(self, other).is_empty()
    }

    /// One spelling for all that is alike in any order.
    pub fn normal(&self) -> Self {
        match self.bare() {
            value if value.is_blank() => Self::Null,
            Self::Object(fields) => {
                let stated = fields.iter().filter(|(_, value)| !value.is_blank());
                Self::Object(
                    stated
                        .map(|(name, value)| (name.clone(), value.normal()))
                        .collect(),
                )
            }
            Self::List(items) | Self::Set(items) => {
                let mut items: Vec<_> = items.iter().map(Self::normal).collect();
                items.sort();
                Self::Set(items)
            }
            leaf => leaf.text().map_or(Self::Unknown, Self::from),
        }
    }
}

fn compare<'a>(old: &'a Value, new: &'a Value, path: &Path, found: &mut Vec<Difference<'a>>) {
    let (old, new) = (old.bare(), new.bare());
    let sort = match (old, new) {
        (Value::Unknown, _) | (_, Value::Unknown) => Sort::Unknown,
        _ if old == new || (old.is_blank() && new.is_blank()) => return,
        _ if let (Some(old), Some(new)) = (old.text(), new.text()) => match old == new {
            true => return,
            false => Sort::Changed,
        },
        _ if old.text().is_none() && new.text().is_none() => {
            if old.is_sequence() || new.is_sequence() {
                return compare_items(old, new, path, found);
            }
            let names: BTreeSet<_> = old
                .fields()
                .chain(new.fields())
                .map(|(name, _)| name)
                .collect();
            for name in names {
                compare(
                    old.get(name),
                    new.get(name),
                    &path.then(Step::Name(name.clone())),
                    found,
                );
            }
            return;
        }
        _ if new.is_blank() => Sort::Lost,
        _ if old.is_blank() => Sort::Added,
        _ => Sort::Changed,
    };
    found.push(Difference {
        sort,
        path: path.clone(),
        old,
        new,
    });
}

fn compare_items<'a>(old: &'a Value, new: &'a Value, path: &Path, found: &mut Vec<Difference<'a>>) {
    let at = |index| path.then(Step::Index(index));
    if let (Value::List(olds), Value::List(news)) = (old, new)
        && olds.len() == news.len()
    {
        for (index, (old, new)) in olds.iter().zip(news).enumerate() {
            compare(old, new, &at(index), found);
        }
        return;
    }
    let stated = |value: &'a Value| {
        let items = value.items().iter().enumerate();
        items.filter(|(_, item)| item.text().is_some() || !item.is_blank())
    };
    let mut unpaired: BTreeMap<Value, Vec<(usize, &Value)>> = BTreeMap::new();
    for (index, item) in stated(new) {
        unpaired
            .entry(item.normal())
            .or_default()
            .push((index, item));
    }
    let has_twin = |item: &Value, unpaired: &mut BTreeMap<Value, Vec<_>>| {
        unpaired
            .get_mut(&item.normal())
            .and_then(Vec::pop)
            .is_some()
    };
    let olds: Vec<_> = stated(old)
        .filter(|(_, item)| !has_twin(item, &mut unpaired))
        .collect();
    let mut news: Vec<_> = unpaired.into_values().flatten().collect();
    news.sort_by_key(|(index, _)| std::cmp::Reverse(*index));
    for (index, item) in olds {
        let window = news.len().saturating_sub(LIKENESS_WINDOW)..news.len();
        match window.min_by_key(|&other| differences(item, news[other].1).len()) {
            Some(closest) => {
                let (index, other) = news.remove(closest);
                compare(item, other, &at(index), found);
            }
            None => found.push(Difference {
                sort: Sort::Vanished,
                path: at(index),
                old: item,
                new: &super::NULL,
            }),
        }
    }
    for (index, item) in news {
        found.push(Difference {
            sort: Sort::Added,
            path: at(index),
            old: &super::NULL,
            new: item,
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::value::msgpack::tests::values;
    use crate::value::value;

    fn sorts(old: Value, new: Value) -> Vec<(Sort, String)> {
        differences(&old, &new)
            .iter()
            .map(|it| (it.sort, it.path.to_string()))
            .collect()
    }

    #[test]
    fn shapes_and_blanks_make_no_difference() {
        let old = value!({"port": 80, "note": "", "rule": [{"days": 3}], "tags": {}});
        assert_eq!(
            sorts(
                old,
                value!({"port": "80", "rule": {"days": 3, "on": false}})
            ),
            []
        );
    }

    #[test]
    fn a_lost_field_is_told_from_a_lost_element() {
        let old = value!({"rule": [{"id": "a", "prefix": "tmp/"}], "to": ["x", "y"]});
        let found = sorts(old, value!({"rule": [{"id": "a"}], "to": ["y"]}));
        assert_eq!(
            found,
            [
                (Sort::Lost, "rule.prefix".into()),
                (Sort::Vanished, "to".into())
            ]
        );
    }

    #[test]
    fn order_counts_in_lists_alone() {
        let (a, b) = (Value::from("a"), Value::from("b"));
        let swapped = Value::List(vec![b.clone(), a.clone()]);
        assert!(Value::Set(vec![a.clone(), b.clone()]).is_like(&swapped));
        assert!(!Value::List(vec![a, b]).is_like(&swapped));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_new_string_is_always_seen(value in values()) {
            let changed = value.map_leaves(&|leaf| match leaf {
                Value::String(text) => Value::String(format!("{text} changed")),
                other => other.clone(),
            });
            prop_assert!(changed == value || !value.is_like(&changed));
        }
    }
}
