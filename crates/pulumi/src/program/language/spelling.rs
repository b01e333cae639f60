//! The parts that the dialects make names and edits of.

use underpin_edit::{Code, Edit, Span};

use super::Around;
use crate::program::tree::{Call, Entry, Id, Program};

pub fn placed(call: &Call, position: usize) -> Option<Vec<Id>> {
    let before = call.arguments.iter().take(position + 1);
    let is_open = before.clone().any(|it| matches!(it, Entry::Spread(_)));
    (!is_open).then(|| call.argument(position).into_iter().collect())
}

/// A comment between the brackets and the item would be lost, so it stops the edit.
pub fn bare_item(program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
    let (outer, inner) = (program.span(list), program.span(item));
    let text = program.file(list).text;
    let gaps = [outer.start..inner.start, inner.end..outer.end];
    let mut gaps = gaps
        .iter()
        .map(|gap| text.get(gap.start as usize..gap.end as usize));
    let is_bare = gaps.all(|gap| gap.is_some_and(|gap| !gap.contains(['#', '/'])));
    is_bare.then(|| vec![Edit::replace(outer, inner)])
}

pub fn surround(span: Span, before: &str, after: &str) -> Vec<Edit> {
    let code = Code::from(before).then(span).then(after);
    vec![Edit::replace(span, code)]
}

pub fn around(before: &str, after: &str) -> Option<Around> {
    Some((before.to_owned(), after.to_owned()))
}

/// Whether an expression can be written twice.
pub fn is_path(program: &Program, id: Id) -> bool {
    let is_word = |it: char| it.is_alphanumeric() || "_$.".contains(it);
    program.text(id).chars().all(is_word)
}

/// Where a further argument goes in a call.
pub fn end_of_arguments(program: &Program, call: &Call) -> Option<u32> {
    let named = call.named.and_then(|it| program.record(it)).into_iter();
    let entries = call
        .arguments
        .iter()
        .chain(named.flat_map(|it| &it.entries));
    entries.map(|it| program.span(it.value()).end).max()
}

pub fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn dotted(parts: &[&str]) -> String {
    parts.join(".").replace('/', ".")
}
