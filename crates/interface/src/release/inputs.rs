//! The inputs and outputs of two modules. A caller's value is converted, so more fits than does
//! in a provider's schema.

use std::collections::BTreeMap;

use super::fact::is_empty;
use super::{Difference, Fact, Subject};
use crate::diff::diff_members;
use crate::module::{Detail, Module, Shape, Validation};
use crate::{Change, ChangeKind, Member, Name, Nesting};

pub(super) fn diff_inputs(old: &Module, new: &Module) -> Vec<Difference> {
    let is_open = |side: &Module, path: &[Name]| {
        let parent = side.input_details.get(&path[..path.len() - 1]);
        parent.is_some_and(|parent| parent.open)
    };
    let holds = |change: &Change| match change.kind {
        // Shapes say this, and know what the code merely implies.
        ChangeKind::TypeChanged | ChangeKind::NestingChanged | ChangeKind::ItemLimits => false,
        ChangeKind::MemberRemoved => !is_open(new, &change.path),
        ChangeKind::MemberAdded => !is_open(old, &change.path),
        ChangeKind::NewlyRequired => {
            !(old.input_details.get(&change.path)).is_some_and(|it| it.may_be_required)
        }
        _ => true,
    };
    let changes = diff_members(&old.inputs, &new.inputs).into_iter();
    let mut found: Vec<_> = (changes.filter(holds))
        .map(|change| Difference::of(Subject::Input, change))
        .collect();
    for (path, before, after) in common(&old.input_details, &new.input_details) {
        let members = [old, new].map(|side| side.inputs.find(path));
        let is_secret = [old, new].iter().any(|side| {
            let variable = side.inputs.members.get(&path[0]);
            variable.is_some_and(|it| it.sensitive)
        });
        let is_variable = path.len() == 1;
        let has_keys = members[0].and_then(Member::nested).is_some() && !before.open;
        // In a map of strings, a number was a string because every value had to be.
        let parent = old.input_details.get(&path[..path.len() - 1]);
        let is_typed_at_last = parent.is_some_and(|it| it.shape.innermost().is_record())
            && matches!(
                (&before.shape, &after.shape),
                (Shape::Value(_), Shape::Value(_))
            )
            && !new.input_details[&path[..path.len() - 1]]
                .shape
                .innermost()
                .is_record();
        let nullable = Fact::RefusesNull {
            now: after.refuses_null,
            has_default: after.default.is_some(),
        };
        let expected = expected_shape(&before.shape, after);
        let facts = [
            shape(&before.shape, &expected, is_variable, has_keys).filter(|_| !is_typed_at_last),
            default(before, after, is_variable)
                .map(|fact| if is_secret { Fact::SecretDefault } else { fact }),
            (before.refuses_null != after.refuses_null).then_some(nullable),
        ];
        let facts = facts.into_iter().flatten();
        found.extend(
            (facts.chain(validations(&before.validations, &after.validations)))
                .map(|fact| Difference::new(Subject::Input, path, fact)),
        );
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

pub(super) fn diff_outputs(old: &Module, new: &Module) -> Vec<Difference> {
    let changes = diff_members(&old.outputs, &new.outputs).into_iter();
    let mut found: Vec<_> = changes
        .map(|it| Difference::of(Subject::Output, it))
        .collect();
    for (path, old, new) in common(&old.output_details, &new.output_details) {
        let fact = if old.shape != new.shape && ![&old.shape, &new.shape].contains(&&Shape::Any) {
            Some(Fact::Shape {
                old: old.shape.clone(),
                new: new.shape.clone(),
                fits: false,
            })
        } else {
            let fallbacks = old.default.clone().zip(new.default.clone());
            fallbacks
                .filter(|(old, new)| old != new)
                .map(|(old, new)| Fact::Fallback { old, new })
        };
        let reads = match (old.reads.clone(), new.reads.clone()) {
            (Some((of, old)), Some((same, new))) if of == same && old != new => {
                Some(Fact::Reads { of, old, new })
            }
            _ => None,
        };
        let facts = fact.into_iter().chain(reads);
        found.extend(facts.map(|fact| Difference::new(Subject::Output, path, fact)));
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

type Details = BTreeMap<Vec<Name>, Detail>;

fn common<'a>(
    old: &'a Details,
    new: &'a Details,
) -> impl Iterator<Item = (&'a Vec<Name>, &'a Detail, &'a Detail)> {
    (old.iter()).filter_map(|(path, before)| Some((path, before, new.get(path)?)))
}

/// `any` in place of a plain type widens it only if the module has no collection in mind.
fn expected_shape(old: &Shape, new: &Detail) -> Shape {
    match (old, &new.shape, new.implied) {
        (Shape::Value(ty), Shape::Any, nesting @ Some(_)) if ty.is_primitive() => Shape::Many {
            nesting,
            declared: false,
            element: Shape::Any.into(),
        },
        _ => new.shape.clone(),
    }
}

fn default(old: &Detail, new: &Detail, is_stated: bool) -> Option<Fact> {
    let (before, after) = old.default.as_deref().zip(new.default.as_deref())?;
    // `5` and `"5"` convert to each other.
    let [bare_before, bare_after] = [before, after].map(|code| code.trim_matches('"'));
    let is_same = before == after || bare_before == bare_after && bare_before != "null";
    // Inside an input, `[]` is how code says "no blocks" and null how a type does.
    let says_nothing = !is_stated && is_empty(before) && is_empty(after);
    (!is_same && !says_nothing).then(|| Fact::Default {
        old: old.default.clone(),
        new: new.default.clone(),
    })
}

fn validations(old: &[Validation], new: &[Validation]) -> Vec<Fact> {
    let mut facts = Vec::new();
    for after in new.iter().filter(|it| !old.contains(it)) {
        match old.iter().find(|it| it.condition == after.condition) {
            Some(before) => {
                let refused: Vec<_> = before.allowed.difference(&after.allowed).cloned().collect();
                facts.extend((!refused.is_empty()).then_some(Fact::ValuesRefused(refused)));
            }
            None => {
                let list = Vec::from_iter(after.allowed.iter().map(String::as_str)).join(", ");
                let filled = format!("contains([{list}]");
                let condition = after.condition.replacen("contains([]", &filled, 1);
                facts.push(Fact::ValidationAdded(condition));
            }
        }
    }
    if facts.is_empty() && old.iter().any(|it| !new.contains(it)) {
        facts.push(Fact::ValidationRelaxed);
    }
    facts
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// As far as can be told.
    Same,
    /// What the code implied, a type now demands.
    Declared,
    Converts,
    Breaks,
}

/// `has_keys`: every key that the old code heeded is known, and has been compared.
fn shape(old: &Shape, new: &Shape, is_variable: bool, has_keys: bool) -> Option<Fact> {
    let changed = |fits| Fact::Shape {
        old: old.clone(),
        new: new.clone(),
        fits,
    };
    match fit(old, new) {
        Fit::Breaks => Some(changed(false)),
        Fit::Converts => Some(changed(true)),
        // A key that went straight to a resource was held to that argument's type already.
        Fit::Declared if !is_variable => None,
        Fit::Declared if matches!(new.innermost(), Shape::Object { .. }) => {
            Some(Fact::Declared { fits: has_keys })
        }
        Fit::Declared => Some(changed(false)),
        Fit::Same => None,
    }
}

fn fit(old: &Shape, new: &Shape) -> Fit {
    use Shape::{Any, Many, Object, OneOrMany, Value};
    let by_declaration = match (old.is_declared(), new.is_declared()) {
        (false, true) => Fit::Declared,
        (true, false) => Fit::Converts,
        _ => Fit::Same,
    };
    match (old, new) {
        (Any, _) | (_, Any) | (Object { .. }, Object { .. }) => by_declaration,
        (Value(old), Value(new)) if old == new => Fit::Same,
        (Value(old), Value(new)) if old.converts_to(new) => Fit::Converts,
        (_, Object { declared: true }) if old.is_record() => Fit::Declared,
        (_, Object { .. }) if old.is_record() => by_declaration,
        (Object { declared: true }, _) if new.is_record() => Fit::Converts,
        (Object { .. }, _) if new.is_record() => by_declaration,
        (OneOrMany(old) | Many { element: old, .. }, OneOrMany(new)) => fit(old, new),
        (_, OneOrMany(new)) => fit(old, new),
        (
            Many {
                nesting: before,
                element: old_element,
                ..
            },
            Many {
                nesting: after,
                element: new_element,
                declared,
            },
        ) => {
            let is_map = |it: &Option<Nesting>| it.map(|it| it == Nesting::Map);
            let outer = match declared {
                true if is_map(before) != is_map(after) => Fit::Breaks,
                true if before != after && old.is_declared() => Fit::Converts,
                _ => by_declaration,
            };
            outer.max(fit(old_element, new_element))
        }
        _ => Fit::Breaks,
    }
}
