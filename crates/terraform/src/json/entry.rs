//! The parts of a native body, and which parts of an old and a new one are the same.

use std::collections::{HashMap, HashSet};

use underpin_edit::Span;
use underpin_hcl::{Attribute, Block, Body, Document, Item};

use super::COMMENT;

#[derive(Clone, Copy)]
pub(super) struct Native<'a> {
    pub text: &'a str,
    pub document: &'a Document,
}

#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Comment(&'a str),
    Attribute(&'a Attribute),
    Block(&'a Block),
}

pub(super) struct Entry<'a> {
    pub part: Part<'a>,
    pub start: u32,
    /// The keys that lead to it in JSON.
    pub path: Vec<&'a str>,
    text: &'a str,
}

impl<'a> Native<'a> {
    /// JSON has no comments inside values or headers, so those come before their item.
    pub fn entries(self, body: &'a Body) -> Vec<Entry<'a>> {
        let mut entries = Vec::new();
        let mut done = body.span.start;
        for item in &body.items {
            let mut path = vec![item.name().text.as_str()];
            let (part, comments_end) = match item {
                Item::Attribute(attribute) => (Part::Attribute(attribute), attribute.span.end),
                Item::Block(block) => {
                    path.extend(block.labels.iter().map(|label| label.text.as_str()));
                    (Part::Block(block), block.body.span.start)
                }
            };
            entries.extend(self.comments(done, comments_end));
            entries.push(Entry {
                part,
                start: item.span().start,
                path,
                text: item.span().text(self.text),
            });
            done = item.span().end;
        }
        entries.extend(self.comments(done, body.span.end));
        entries
    }

    fn comments(self, from: u32, to: u32) -> impl Iterator<Item = Entry<'a>> {
        let all = &self.document.comments;
        let first = all.partition_point(|comment| comment.start < from);
        let entry = move |span: &Span| {
            let raw = span.text(self.text);
            let inside = raw
                .strip_prefix("/*")
                .and_then(|rest| rest.strip_suffix("*/"));
            let text = inside
                .or(raw.strip_prefix('#'))
                .unwrap_or_else(|| &raw[2..])
                .trim();
            Entry {
                part: Part::Comment(text),
                start: span.start,
                path: vec![COMMENT],
                text,
            }
        };
        all[first..]
            .iter()
            .take_while(move |comment| comment.end <= to)
            .map(entry)
    }
}

impl<'a> Entry<'a> {
    /// What it must share with its older self.
    fn identity(&self) -> (bool, &[&'a str], &'a str) {
        match self.part {
            Part::Comment(text) => (false, &self.path, text),
            Part::Attribute(_) => (false, &self.path, ""),
            Part::Block(_) => (true, &self.path, ""),
        }
    }

    /// The type of the blocks that it makes, as it is or through `dynamic`.
    pub fn block_type(&self) -> Option<&'a str> {
        match (self.part, &self.path[..]) {
            (Part::Block(_), ["dynamic", name] | [name]) => Some(name),
            _ => None,
        }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.part, Part::Comment(_))
    }

    fn reads_like(&self, other: &Self) -> bool {
        self.text
            .split_whitespace()
            .eq(other.text.split_whitespace())
    }
}

/// The block types that are written both plainly and with `dynamic`, and not as they were. JSON
/// can keep the order of those only if each run of them gets a key of its own.
pub(super) fn reordered<'a>(old: &[Entry<'a>], new: &[Entry<'a>]) -> HashSet<&'a str> {
    let forms = |entries: &[Entry<'a>]| {
        let mut forms: HashMap<&str, Vec<usize>> = HashMap::new();
        for entry in entries {
            if let Some(name) = entry.block_type() {
                forms.entry(name).or_default().push(entry.path.len());
            }
        }
        forms
    };
    let before = forms(old);
    let is_new_mix = |(name, now): &(&str, Vec<usize>)| {
        now.windows(2).any(|pair| pair[0] != pair[1]) && before.get(name) != Some(now)
    };
    forms(new)
        .into_iter()
        .filter(is_new_mix)
        .map(|(name, _)| name)
        .collect()
}

/// For each new entry, the position of the old one that it continues. Entries of one identity
/// keep their order.
pub(super) fn pair<'a>(old: &[Entry<'a>], new: &[Entry<'a>]) -> Vec<Option<usize>> {
    let mut groups: HashMap<_, [Vec<usize>; 2]> = HashMap::new();
    for (side, entries) in [old, new].into_iter().enumerate() {
        for (position, entry) in entries.iter().enumerate() {
            groups.entry(entry.identity()).or_default()[side].push(position);
        }
    }
    let mut pairs = vec![None; new.len()];
    for [before, after] in groups.values() {
        let (mut before, mut after) = (&before[..], &after[..]);
        // Where one side has more, those that read like nothing opposite are the odd ones out.
        while let ([first, more_before @ ..], [second, more_after @ ..]) = (before, after) {
            if before.len() == after.len() || old[*first].reads_like(&new[*second]) {
                pairs[*second] = Some(*first);
                (before, after) = (more_before, more_after);
            } else if before.len() > after.len() {
                before = more_before;
            } else {
                after = more_after;
            }
        }
    }
    // A resource that changes its type keeps its name.
    let paired: HashSet<usize> = pairs.iter().flatten().copied().collect();
    let name = |path: &[&'a str]| match *path {
        [kind, _, name] => Some((kind, name)),
        _ => None,
    };
    let left = old
        .iter()
        .enumerate()
        .filter(|(position, _)| !paired.contains(position));
    let mut left: HashMap<_, _> = left
        .filter_map(|(position, entry)| Some((name(&entry.path)?, position)))
        .collect();
    for (pair, entry) in pairs.iter_mut().zip(new) {
        *pair = pair.or_else(|| left.remove(&name(&entry.path)?));
    }
    pairs
}
