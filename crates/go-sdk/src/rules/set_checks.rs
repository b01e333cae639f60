//! Checks in tests that name an element of a set by its hash.

use std::collections::HashSet;

use underpin_edit::Code;
use underpin_syntax::Node;
use underpin_syntax::go::{quote, string};

use super::schema::Collections;
use crate::plan::{Plan, fixed, review};
use crate::rule::Rule;
use crate::{sdk, shape};

const PROBLEM: &str = "Tests no longer see the elements of a set under their hashes.";
/// A number in a path from here on is a hash, and no position in a list.
const LEAST_HASH: u32 = 10_000;

struct Check<'p> {
    call: Node<'p>,
    /// The resource, the path and the value.
    arguments: [Node<'p>; 3],
    /// The path up to its last hash, as written, which tells one element from another.
    element: String,
    /// The same with `*` for each hash.
    pattern: String,
    /// What follows the last hash.
    rest: String,
}

pub fn apply<'p>(plan: &mut Plan<'_, 'p>, collections: &Collections) {
    let program = plan.program;
    let calls = |name| {
        program
            .uses((sdk::RESOURCE, name))
            .filter_map(shape::call_of)
    };
    let (mut checks, mut paths) = (Vec::new(), HashSet::new());
    for name in [
        "TestCheckResourceAttr",
        "TestCheckResourceAttrSet",
        "TestCheckResourceAttrPair",
        "TestCheckResourceAttrPtr",
        "TestCheckNoResourceAttr",
        "TestMatchResourceAttr",
    ] {
        for call in calls(name) {
            let arguments = shape::arguments(call);
            let Some((path, (element, pattern, rest))) = arguments
                .get(1)
                .and_then(|&path| Some((path, split(plan, path, collections)?)))
            else {
                continue;
            };
            // The new checks pass over an empty value, and find no count of an empty collection.
            let is_count = rest.ends_with(['#', '%']);
            let is_empty = |value| {
                string(value).is_some_and(|text| text.is_empty() || (is_count && text == "0"))
            };
            match <[Node; 3]>::try_from(arguments) {
                Ok(arguments)
                    if name == "TestCheckResourceAttr"
                        && !is_empty(arguments[2])
                        && plan.can_drop_with(path, &paths) =>
                {
                    paths.insert(path);
                    checks.push(Check {
                        call,
                        arguments,
                        element,
                        pattern,
                        rest,
                    });
                }
                _ => {
                    let next = "Find the element by its values, with \
                        `TestCheckTypeSetElemNestedAttrs` or one of its kin, or by its position.";
                    plan.report(Rule::SetCheck, path, PROBLEM, review(next));
                }
            }
        }
    }
    for neighbours in checks.chunk_by(|a, b| a.call.parent() == b.call.parent()) {
        let mut merged = HashSet::new();
        for (at, first) in neighbours.iter().enumerate() {
            if merged.contains(&first.call) {
                continue;
            }
            // Checks of one element become one, or each could be met by another element.
            let mut names = HashSet::from([&first.rest]);
            let is_listed = first
                .call
                .parent()
                .is_some_and(|list| list.is("argument_list"));
            let same = neighbours[at + 1..].iter().filter(|other| {
                is_listed
                    && !first.rest.is_empty()
                    && other.element == first.element
                    && other.arguments[0].text() == first.arguments[0].text()
                    && names.insert(&other.rest)
            });
            let group: Vec<&Check> = [first].into_iter().chain(same).collect();
            merged.extend(group.iter().map(|check| check.call));
            rewrite(plan, &group);
        }
    }
}

/// The fields `element`, `pattern` and `rest` of a check, if its path has a hash.
fn split<'p>(
    plan: &Plan<'_, 'p>,
    path: Node<'p>,
    collections: &Collections,
) -> Option<(String, String, String)> {
    let is_sprintf = |callee| {
        plan.program
            .import_of(callee)
            .is_some_and(|import| import.path == "fmt")
            && callee.text().ends_with(".Sprintf")
    };
    let formatted = path
        .field("function")
        .filter(|&callee| is_sprintf(callee) && plan.program.file(path).is_v1)
        .map(|_| shape::arguments(path));
    let text = string(
        formatted
            .as_ref()
            .map_or(Some(path), |arguments| arguments.first().copied())?,
    )?;
    let mut parts: Vec<&str> = text.split('.').collect();
    let mut last = None;
    for at in 1..parts.len() {
        let is_hash = match parts[at].parse::<u32>() {
            Ok(number) => number >= LEAST_HASH && !collections.maps.contains(parts[at - 1]),
            Err(_) => {
                formatted.is_some()
                    && matches!(parts[at], "%d" | "%v")
                    && collections.sets.contains(parts[at - 1])
            }
        };
        if is_hash {
            (parts[at], last) = ("*", Some(at));
        }
    }
    let (pattern, rest) = parts.split_at(last? + 1);
    if formatted.is_some() && parts.iter().any(|part| part.contains('%')) {
        return None;
    }
    let written = text
        .split('.')
        .take(pattern.len())
        .chain(formatted.iter().flatten().skip(1).map(|hash| hash.text()));
    Some((
        written.collect::<Vec<_>>().join("."),
        pattern.join("."),
        rest.join("."),
    ))
}

fn rewrite<'p>(plan: &mut Plan<'_, 'p>, group: &[&Check<'p>]) {
    let first = group[0];
    let [_, path, value] = first.arguments;
    let function = if first.rest.is_empty() {
        "TestCheckTypeSetElemAttr"
    } else {
        "TestCheckTypeSetElemNestedAttrs"
    };
    for check in group {
        plan.report(
            Rule::SetCheck,
            check.arguments[1],
            PROBLEM,
            fixed(format!("Find the element with `{function}`.")),
        );
    }
    if let Some(callee) = first.call.field("function") {
        plan.rename_member(callee, function);
    }
    plan.replace(path, quote(&first.pattern));
    if first.rest.is_empty() {
        return;
    }
    let indent = value.indent();
    let mut values = Code::from("map[string]string{\n");
    for check in group {
        values
            .push(format!("{indent}\t{}: ", quote(&check.rest)))
            .push(check.arguments[2].span())
            .push(",\n");
    }
    plan.rewrite(value, values.then(format!("{indent}}}")));
    for check in &group[1..] {
        plan.move_out(check.call, check.arguments[2]);
    }
}
