//! The members that a label names.

use std::collections::HashSet;

use underpin_interface::{Block, Member, Name};

use crate::{Path, path_matches};

/// Whether the label names `path` or something that holds it.
pub(super) fn covers(label: &[Name], path: &[Name]) -> bool {
    (0..=path.len()).any(|end| path_matches(label, &path[..end]))
}

/// A subtree that the schema repeats is entered once, since a few repeat thousands of times.
pub(super) fn expand<'a>(label: &[Name], block: &'a Block) -> Vec<(Path, &'a Member)> {
    let mut search = Search::default();
    search.enter(label, block);
    search.found
}

#[derive(Default)]
struct Search<'a> {
    path: Path,
    entered: HashSet<(*const Block, usize)>,
    found: Vec<(Path, &'a Member)>,
}

impl<'a> Search<'a> {
    fn enter(&mut self, label: &[Name], block: &'a Block) {
        let Some((first, rest)) = label.split_first() else {
            return;
        };
        if !self.entered.insert((block, label.len())) {
            return;
        }
        if first == "**" {
            self.enter(rest, block);
        }
        for (name, member) in &block.members {
            if !path_matches(&label[..1], std::slice::from_ref(name)) {
                continue;
            }
            self.path.push(name.clone());
            if path_matches(rest, &[]) {
                self.found.push((self.path.clone(), member));
            }
            if let Some(nested) = member.nested() {
                self.enter(if first == "**" { label } else { rest }, &nested.block);
            }
            self.path.pop();
        }
    }
}
