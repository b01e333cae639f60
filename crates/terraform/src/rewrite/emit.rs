//! Turns a draft into the fewest edits. New lines are not indented: `tidy` does that.

use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Block, Body, Expr, ExprKind, Item, quote};

use super::draft::{Content, Draft, Dynamic, Entry, name_of};
use crate::project::File;

#[derive(Clone, Copy)]
pub(super) struct Emitter<'a> {
    pub text: &'a str,
    comments: &'a [Span],
}

pub(super) fn is_unchanged(value: &Expr, written: &Expr) -> bool {
    let mut substituted = false;
    value.walk(&mut |node| substituted |= matches!(node.kind, ExprKind::Substituted(_)));
    value.span == written.span && !substituted
}

fn is_block(entry: &Entry) -> bool {
    !matches!(entry.content, Content::Value(_))
}

impl<'a> Emitter<'a> {
    pub(super) fn new(file: &'a File) -> Self {
        Self {
            text: &file.text,
            comments: &file.document.comments,
        }
    }

    pub(super) fn comments_in(&self, span: Span) -> &'a [Span] {
        let from = &self.comments[self
            .comments
            .partition_point(|comment| comment.start < span.start)..];
        &from[..from.partition_point(|comment| comment.end <= span.end)]
    }

    /// An item's lines, with any comment that starts beside it and runs on.
    fn lines(&self, item: Span) -> Span {
        let mut lines = item.lines(self.text);
        let before = |offset: u32| {
            self.comments[..self
                .comments
                .partition_point(|comment| comment.start < offset)]
                .last()
        };
        while let Some(comment) = before(lines.start).filter(|comment| comment.end > lines.start) {
            lines.start = comment.lines(self.text).start;
        }
        while let Some(comment) = before(lines.end).filter(|comment| comment.end > lines.end) {
            lines.end = comment.lines(self.text).end;
        }
        lines
    }

    /// The lines of comments right above an item.
    pub(super) fn above(&self, item: Span) -> Span {
        let end = self.lines(item).start;
        let mut start = end;
        if !(Span {
            start,
            end: item.start,
        })
        .text(self.text)
        .trim()
        .is_empty()
        {
            return Span::at(end);
        }
        for comment in self.comments_in(Span { start: 0, end }).iter().rev() {
            let lines = comment.lines(self.text);
            let is_alone = self.text[lines.start as usize..comment.start as usize]
                .trim()
                .is_empty();
            if lines.end != start || !is_alone {
                break;
            }
            start = lines.start;
        }
        Span { start, end }
    }

    fn beside(&self, item: Span) -> Code {
        let after = self.comments_in(Span {
            start: item.end,
            end: self.lines(item).end,
        });
        match (after.first(), after.last()) {
            (Some(first), Some(last))
                if (Span {
                    start: item.end,
                    end: first.start,
                })
                .text(self.text)
                .trim()
                .is_empty() =>
            {
                Code::from(" ").then(first.to(*last))
            }
            _ => Code::default(),
        }
    }

    fn blank_line_before(&self, offset: u32) -> Option<Span> {
        let line = Span::at(offset.checked_sub(1)?).lines(self.text);
        line.text(self.text).trim().is_empty().then_some(line)
    }

    fn blank_line_at(&self, offset: u32) -> Option<Span> {
        let line = Span::at(offset).lines(self.text);
        (!line.is_empty() && line.text(self.text).trim().is_empty()).then_some(line)
    }

    /// Whole lines for some entries, with a blank line around each block and where the user had one.
    pub(super) fn entries<'e>(
        &self,
        entries: impl IntoIterator<Item = &'e Entry<'e>>,
        at: Option<&Item>,
    ) -> Code {
        let mut code = Code::default();
        let mut previous: Option<&Entry> = None;
        for entry in entries {
            // The comments above the item that these replace stay where they are.
            let item = entry
                .item
                .filter(|item| at.is_none_or(|at| !std::ptr::eq(at, *item)));
            let above = item.map(|item| self.above(item.span())).unwrap_or_default();
            let had_gap = item.is_some() && self.blank_line_before(above.start).is_some();
            if previous.is_some_and(|previous| is_block(previous) || is_block(entry) || had_gap) {
                code.push("\n");
            }
            if !above.is_empty() {
                code.push(above);
            }
            code.push(self.entry(entry)).push("\n");
            previous = Some(entry);
        }
        code
    }

    fn entry(&self, entry: &Entry) -> Code {
        let beside = entry
            .item
            .map(|item| self.beside(item.span()))
            .unwrap_or_default();
        let name = entry.name.as_str();
        if let Some(item @ Item::Block(_)) = entry.item
            && let Some(edits) = self.in_place(entry, item)
        {
            return splice(item.span(), edits).then(beside);
        }
        match &entry.content {
            Content::Value(value) => {
                let code = Code::from(format!("{name} = ")).then(value.code(self.text));
                // Nothing may follow a heredoc's marker on its line.
                let is_heredoc =
                    !value.span.is_empty() && value.span.text(self.text).starts_with("<<");
                if is_heredoc { code } else { code.then(beside) }
            }
            Content::Block(draft) => Code::from(format!("{name} "))
                .then(self.braces(draft))
                .then(beside),
            Content::Dynamic(Dynamic {
                for_each,
                iterator,
                content,
            }) => {
                let mut code = Code::from(format!("dynamic {} {{\nfor_each = ", quote(name)));
                code.push(for_each.code(self.text)).push("\n");
                if iterator != name {
                    code.push(format!("iterator = {iterator}\n"));
                }
                code.then("\ncontent ")
                    .then(self.braces(content))
                    .then("\n}")
                    .then(beside)
            }
        }
    }

    fn braces(&self, draft: &Draft) -> Code {
        match draft.origin {
            Some(body) => Code::from("{")
                .then(splice(body.span, self.edits(draft, body)))
                .then("}"),
            None if draft.entries.is_empty() => "{}".into(),
            None => Code::from("{\n")
                .then(self.entries(&draft.entries, None))
                .then("}"),
        }
    }

    /// The edits that make an item into an entry, if it is still of the same sort.
    fn in_place(&self, entry: &Entry, item: &Item) -> Option<Vec<Edit>> {
        let written = name_of(item);
        let is_renamed = written.text != entry.name;
        let mut edits = Vec::new();
        let mut value = |value: &Expr, written: &Expr| {
            if !is_unchanged(value, written) {
                edits.push(Edit::replace(written.span, value.code(self.text)));
            }
        };
        let owns = |block: &Block, draft: &Draft| {
            draft
                .origin
                .is_some_and(|body| std::ptr::eq(body, &block.body))
        };
        let mut new_name = entry.name.to_string();
        match (&entry.content, item) {
            (Content::Value(new), Item::Attribute(attribute)) => value(new, &attribute.value),
            (Content::Block(draft), Item::Block(block)) if owns(block, draft) => {
                edits = self.edits(draft, &block.body)
            }
            (Content::Dynamic(dynamic), Item::Block(block)) => {
                let content = block
                    .body
                    .blocks("content")
                    .find(|content| owns(content, &dynamic.content))?;
                let for_each = block.body.attribute("for_each")?;
                value(&dynamic.for_each, &for_each.value);
                if dynamic.iterator != entry.name && block.body.attribute("iterator").is_none() {
                    edits.push(Edit::insert(
                        self.lines(for_each.span).end,
                        format!("iterator = {}\n", dynamic.iterator),
                    ));
                }
                edits.extend(self.edits(&dynamic.content, &content.body));
                new_name = quote(&entry.name);
            }
            _ => return None,
        }
        edits.extend(is_renamed.then(|| Edit::replace(written.span, new_name)));
        Some(edits)
    }

    /// The edits that make a body into a draft of it. `moved` tells the items that took their
    /// comments elsewhere.
    pub(super) fn edits(&self, draft: &Draft, body: &Body) -> Vec<Edit> {
        let mut slots: Vec<Vec<&Entry>> = vec![Vec::new(); body.items.len()];
        let mut added = Vec::new();
        for entry in &draft.entries {
            entry
                .slot
                .and_then(|slot| slots.get_mut(slot))
                .unwrap_or(&mut added)
                .push(entry);
        }
        let mut edits = Vec::new();
        let mut rewritten: Vec<Rewritten> = Vec::new();
        for (item, entries) in body.items.iter().zip(&slots) {
            let lines = self.lines(item.span());
            let kept = entries.split_first().and_then(|(first, others)| {
                let is_own = first.item.is_some_and(|own| std::ptr::eq(own, item));
                Some((self.in_place(first, item).filter(|_| is_own)?, others))
            });
            let (span, entries) = match kept {
                Some((own, others)) => {
                    edits.extend(own);
                    if others.is_empty() {
                        continue;
                    }
                    (Span::at(lines.end), others)
                }
                None if entries
                    .iter()
                    .any(|entry| entry.item.is_some_and(|own| std::ptr::eq(own, item))) =>
                {
                    (lines, &entries[..])
                }
                None => (self.above(item.span()).to(lines), &entries[..]),
            };
            rewritten.push(self.rewritten(span, entries, Some(item)));
        }
        if rewritten.is_empty() && added.is_empty() {
            return edits;
        }
        if !body.span.text(self.text).contains('\n') {
            return vec![Edit::replace(
                body.span,
                Code::from("\n").then(self.entries(&draft.entries, None)),
            )];
        }
        let (blocks, values): (Vec<&Entry>, Vec<&Entry>) =
            added.into_iter().partition(|entry| is_block(entry));
        let inside = Span {
            start: self.lines(Span::at(body.span.start)).end,
            end: self.lines(Span::at(body.span.end)).start,
        };
        let settings = body
            .items
            .iter()
            .filter(|item| !matches!(&*item.name().text, "lifecycle" | "depends_on"));
        let last_line = |item: Option<&Item>| {
            Span::at(item.map_or(inside.start, |item| self.lines(item.span()).end))
        };
        let plain = settings.clone().rfind(
            |item| matches!(item, Item::Attribute(own) if !own.span.text(self.text).contains('\n')),
        );
        for (entries, after) in [(values, plain), (blocks, settings.clone().next_back())] {
            if !entries.is_empty() {
                rewritten.push(self.rewritten(last_line(after), &entries, None));
            }
        }
        edits.extend(self.spaced(rewritten, inside));
        edits
    }

    fn rewritten(&self, span: Span, entries: &[&Entry], at: Option<&Item>) -> Rewritten {
        Rewritten {
            span,
            code: self.entries(entries.iter().copied(), at),
            starts_with_block: entries.first().is_some_and(|entry| is_block(entry)),
            ends_with_block: entries.last().is_some_and(|entry| is_block(entry)),
        }
    }

    /// Joins the changes that touch, and leaves blank lines around blocks and none doubled.
    fn spaced(&self, mut changes: Vec<Rewritten>, inside: Span) -> Vec<Edit> {
        changes.sort_by_key(|change| change.span);
        let mut joined: Vec<Rewritten> = Vec::new();
        for change in changes {
            let gap = joined.last().map(|last| {
                Span {
                    start: last.span.end,
                    end: change.span.start,
                }
                .text(self.text)
            });
            match (joined.last_mut(), gap) {
                (Some(last), Some(gap))
                    if gap.is_empty()
                        || (gap.trim().is_empty()
                            && last.code.is_empty()
                            && change.code.is_empty()) =>
                {
                    last.span.end = change.span.end;
                    if last.code.is_empty() {
                        last.starts_with_block = change.starts_with_block;
                    } else if !change.code.is_empty()
                        && (last.ends_with_block || change.starts_with_block)
                    {
                        last.code.push("\n");
                    }
                    if !change.code.is_empty() {
                        last.ends_with_block = change.ends_with_block;
                    }
                    last.code.push(change.code);
                }
                _ => joined.push(change),
            }
        }
        let mut done = inside.start;
        let space = |Rewritten {
                         mut span,
                         mut code,
                         starts_with_block,
                         ends_with_block,
                     }| {
            let before = self
                .blank_line_before(span.start)
                .filter(|line| line.start >= done);
            let after = self.blank_line_at(span.end);
            let (is_first, is_last) = (span.start == inside.start, span.end == inside.end);
            if code.is_empty() {
                match (before, after) {
                    (Some(before), _) if is_last || after.is_some() => span.start = before.start,
                    (None, Some(after)) if is_first => span.end = after.end,
                    _ => {}
                }
            } else {
                let line_above = Span::at(span.start.saturating_sub(1))
                    .lines(self.text)
                    .text(self.text)
                    .trim();
                let is_apart = line_above.is_empty()
                    || line_above.starts_with(['#', '/'])
                    || line_above.ends_with("*/");
                if starts_with_block && !is_first && !is_apart {
                    code = Code::from("\n").then(code);
                }
                if ends_with_block && !is_last && after.is_none() {
                    code.push("\n");
                }
            }
            done = span.end;
            Edit::replace(span, code)
        };
        joined.into_iter().map(space).collect()
    }

    /// A comment beside a value goes along with it, where that value still ends a line.
    fn keep_beside_values(&self, edits: &mut [Edit]) {
        for position in 0..edits.len() {
            for &comment in self.comments_in(edits[position].span) {
                let before = self.text[..comment.start as usize].trim_end_matches([' ', '\t']);
                if !edits.iter().any(|edit| edit.code.keeps(comment)) {
                    let end = before.len() as u32;
                    _ = (edits.iter_mut()).any(|edit| edit.code.add_beside(end, comment));
                }
            }
        }
    }

    /// Leaves each comment that the edits would lose on a line of its own, where it was.
    pub(super) fn keep_comments(&self, edits: &mut Vec<Edit>) {
        self.keep_beside_values(edits);
        let mut rescued = Vec::new();
        for (position, edit) in edits.iter().enumerate() {
            let lost = self.comments_in(edit.span).iter();
            let lost =
                lost.filter(|comment| !edits.iter().any(|other| other.code.keeps(**comment)));
            let lines = lost.fold(Code::default(), |lines, comment| {
                lines.then(*comment).then("\n")
            });
            rescued.extend((!lines.is_empty()).then_some((position, lines)));
        }
        for (position, lines) in rescued {
            let edit = &mut edits[position];
            let line = self.lines(edit.span).start;
            if line == edit.span.start {
                // The blank lines that a deletion took along still set the comments apart.
                let gap = |is_blank: bool| {
                    if is_blank && edit.code.is_empty() {
                        "\n"
                    } else {
                        ""
                    }
                };
                let before = gap(self.blank_line_at(line).is_some());
                // Right above another line, they would seem to speak of it.
                let next_line = Span::at(edit.span.end)
                    .lines(self.text)
                    .text(self.text)
                    .trim();
                let after = gap(self.blank_line_before(edit.span.end).is_some()
                    || !matches!(next_line, "" | "}"));
                edit.code = Code::from(before)
                    .then(lines)
                    .then(after)
                    .then(edit.code.clone());
            } else {
                edits.push(Edit::insert(line, lines));
            }
        }
    }
}

struct Rewritten {
    span: Span,
    code: Code,
    starts_with_block: bool,
    ends_with_block: bool,
}

/// A range of the file with edits in it, to be written somewhere else.
fn splice(span: Span, mut edits: Vec<Edit>) -> Code {
    edits.sort_by_key(|edit| edit.span);
    let mut code = Code::default();
    let mut done = span.start;
    for edit in edits {
        code.push(Span {
            start: done,
            end: edit.span.start,
        })
        .push(edit.code);
        done = edit.span.end;
    }
    code.then(Span {
        start: done,
        end: span.end,
    })
}
