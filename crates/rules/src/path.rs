//! Labels with wildcards, and the paths that they match.

use underpin_interface::Name;

use crate::{Path, Rule};

pub(crate) fn is_wildcard(segment: &Name) -> bool {
    segment == "*" || segment == "**"
}

/// Whether a label names this path. `*` stands for one name, and `**` for any number.
pub fn path_matches(label: &[Name], path: &[Name]) -> bool {
    match label.split_first() {
        None => path.is_empty(),
        Some((first, rest)) if first == "**" => {
            (0..=path.len()).any(|taken| path_matches(rest, &path[taken..]))
        }
        Some((first, rest)) => path
            .split_first()
            .is_some_and(|(name, below)| fits(first, name) && path_matches(rest, below)),
    }
}

/// Whether the label can match something strictly below `path`.
pub fn label_descends(label: &[Name], path: &[Name]) -> bool {
    match (label.split_first(), path.split_first()) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some((first, rest)), Some((name, below))) => {
            first == "**" || (fits(first, name) && label_descends(rest, below))
        }
    }
}

fn fits(segment: &Name, name: &Name) -> bool {
    segment == "*" || segment == name
}

impl Rule {
    /// `to`, with each wildcard replaced by what the same one in this rule's label took of `path`.
    ///
    /// # Panics
    /// If `to` has a wildcard and the label does not match `path`.
    pub fn target(&self, to: &[Name], path: &[Name]) -> Path {
        let mut taken = captures(&self.path, path);
        let mut target = Path::new();
        for segment in to {
            if is_wildcard(segment) {
                target.extend_from_slice(taken.next().expect("the label matches the path"));
            } else {
                target.push(segment.clone());
            }
        }
        target
    }
}

/// What each wildcard takes of the path. `**` takes as little as it can.
fn captures<'a>(label: &[Name], mut path: &'a [Name]) -> impl Iterator<Item = &'a [Name]> {
    let mut segments = label.iter();
    std::iter::from_fn(move || {
        loop {
            let segment = segments.next()?;
            let count = if segment == "**" {
                (0..=path.len()).find(|&n| path_matches(segments.as_slice(), &path[n..]))?
            } else {
                1
            };
            let (taken, rest) = path.split_at_checked(count)?;
            path = rest;
            if is_wildcard(segment) {
                return Some(taken);
            }
        }
    })
}
