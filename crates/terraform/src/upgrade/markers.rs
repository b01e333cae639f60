//! A break that stays valid cannot be found again once the constraint has moved. So a comment marks
//! its site, and counts as a finding until the user deletes it.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Edit, Outcome, Patch, Span};
use underpin_hcl::{Body, Item};

use super::run::Run;
use crate::Error;
use crate::project::{File, FileId};
use crate::rewrite::Found;

const MARKER: &str = "# underpin: ";

/// The start of the line of the innermost item that holds an offset and begins its line.
fn item_line(text: &str, body: &Body, offset: u32) -> Option<u32> {
    let item = body
        .items
        .get(body.items.partition_point(|item| item.span().end <= offset))?;
    let inner = match item {
        Item::Block(block) if block.body.span.start <= offset => {
            item_line(text, &block.body, offset)
        }
        _ => None,
    };
    let line = item.span().lines(text).start;
    let begins_line = Span {
        start: line,
        end: item.span().start,
    }
    .text(text)
    .trim_start_matches('\u{feff}')
    .trim()
    .is_empty();
    inner.or(begins_line.then_some(
        line + if line == 0 && text.starts_with('\u{feff}') {
            3
        } else {
            0
        },
    ))
}

/// Each marker's rule and place, with the line of the item that it stands above.
fn markers(file: &File) -> impl Iterator<Item = (&str, Span, Option<u32>)> {
    file.document.comments.iter().filter_map(|&comment| {
        let rule = comment
            .text(&file.text)
            .strip_prefix(MARKER)?
            .split_whitespace()
            .next()?;
        Some((
            rule,
            comment,
            item_line(&file.text, &file.document.body, comment.end),
        ))
    })
}

impl Run<'_> {
    pub(super) fn mark_open_findings(&mut self) -> Result<(), Error> {
        let mut open: BTreeSet<(FileId, u32, String)> = BTreeSet::new();
        for found in self
            .findings()
            .filter(|found| found.silent && found.outcome.needs_person())
        {
            let file = self.sources.file(found.file);
            open.extend(
                item_line(&file.text, &file.document.body, found.span.start)
                    .map(|line| (found.file, line, found.rule)),
            );
        }
        let mut old = Vec::new();
        for (id, file) in self.sources.files() {
            for (rule, span, line) in markers(file) {
                if !line.is_some_and(|line| open.remove(&(id, line, rule.to_owned()))) {
                    old.push(self.marked(id, span, rule));
                }
            }
        }
        self.report(old);
        let mut patches: BTreeMap<FileId, Patch> = BTreeMap::new();
        for (file, line, rule) in open {
            patches
                .entry(file)
                .or_default()
                .outer
                .push(Edit::insert(line, format!("{MARKER}{rule}\n")));
        }
        self.apply(patches)
    }

    fn marked(&self, file: FileId, span: Span, id: &str) -> Found {
        let rules = self.request.packs.find(id);
        let why = rules.iter().find_map(|(_, rule)| rule.why.as_deref());
        let advice = rules.iter().find_map(|(_, rule)| rule.next.clone());
        let advice = advice.unwrap_or_else(|| format!("See `underpin explain {id}`."));
        Found {
            rule: id.to_owned(),
            since: rules
                .first()
                .map(|(pack, rule)| format!("{} {}", pack.info.source.name(), rule.since)),
            file,
            span,
            problem: format!(
                "An earlier upgrade left this for a person. {}",
                why.unwrap_or_default()
            )
            .trim_end()
            .to_owned(),
            outcome: Outcome::Manual {
                next: format!("{advice} Then delete this comment."),
                invalid: false,
            },
            silent: false,
        }
    }
}
