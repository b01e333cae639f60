//! Prints a changed tree with the old text's bytes, wherever a node has a model in it.

use std::collections::HashMap;

use underpin_edit::Span;

use super::tree::{Id, ROOT, Tree, Value};

/// Gives the text of `new`, which was made from `old`, and points its spans into that text.
pub(super) fn print(source: &str, old: &Tree, new: &mut Tree) -> String {
    let root = old[ROOT].span;
    let first = old[ROOT]
        .first
        .map(|first| old[first].whole().start as usize);
    let unit = first
        .map(|start| indent_at(source, start))
        .filter(|unit| !unit.is_empty());
    let is_one_line = first.is_some() && !root.text(source).contains('\n');
    let is_tight = is_one_line && !source.contains("\": ");
    let mut printer = Printer {
        source,
        old,
        new,
        text: source[..root.start as usize].to_owned(),
        unit: unit.unwrap_or("  "),
        newline: if source.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        },
        space: if is_tight { "" } else { " " },
    };
    printer.node(ROOT, Some(ROOT), is_one_line);
    printer.text + &source[root.end as usize..]
}

struct Printer<'a> {
    source: &'a str,
    old: &'a Tree,
    new: &'a mut Tree,
    text: String,
    unit: &'a str,
    newline: &'a str,
    /// What follows a colon or a comma.
    space: &'a str,
}

/// The white space of one object or array.
struct Gaps {
    open: String,
    /// With its comma.
    between: String,
    close: String,
    /// Where the model's line started and where this one does, if they span lines.
    indents: Option<(String, String)>,
}

impl Gaps {
    fn shift(&self, gap: &str) -> String {
        match &self.indents {
            Some((old, new)) if old != new => gap.replace(&format!("\n{old}"), &format!("\n{new}")),
            _ => gap.to_owned(),
        }
    }
}

impl<'a> Printer<'a> {
    fn between(&self, start: u32, end: u32) -> &'a str {
        Span { start, end }.text(self.source)
    }

    /// `model` is the old node that this one is, or takes the place of.
    fn node(&mut self, id: Id, model: Option<Id>, inline: bool) {
        let old = model.map(|model| &self.old[model]);
        if let Some(key) = self.new[id].key.clone() {
            let old = old.filter(|old| old.key.is_some());
            self.new[id].key_span = self.string(&key, old.map(|old| old.key_span));
            match old {
                Some(old) => self
                    .text
                    .push_str(self.between(old.key_span.end, old.span.start)),
                None => self.text.extend([":", self.space]),
            }
        }
        let start = self.text.len();
        match self.new[id].value.clone() {
            Value::Word(word) => self.text.push_str(&word),
            Value::String(text) => {
                self.string(
                    &text,
                    old.filter(|old| old.text().is_some()).map(|old| old.span),
                );
            }
            Value::Object => self.container(id, model, inline, ['{', '}']),
            Value::Array => self.container(id, model, inline, ['[', ']']),
        }
        self.new[id].span = Span::new(start, self.text.len());
    }

    /// Keeps the escapes of the old string, as far as the two agree from either end.
    fn string(&mut self, text: &str, old: Option<Span>) -> Span {
        let start = self.text.len();
        let raw = old.map_or("", |old| self.between(old.start + 1, old.end - 1));
        let (mut head, mut tail, mut rest) = (0, raw.len(), text);
        let mut letters = letters(raw).into_iter();
        let mut untaken = Vec::new();
        for (written, letter) in letters.by_ref() {
            let Some(after) = rest.strip_prefix(letter) else {
                untaken.push((written, letter));
                break;
            };
            (head, rest) = (head + written, after);
        }
        for (written, letter) in untaken.into_iter().chain(letters).rev() {
            let Some(before) = rest.strip_suffix(letter) else {
                break;
            };
            (tail, rest) = (tail - written, before);
        }
        let middle = serde_json::Value::from(rest).to_string();
        self.text.extend([
            "\"",
            &raw[..head],
            &middle[1..middle.len() - 1],
            &raw[tail..],
            "\"",
        ]);
        Span::new(start, self.text.len())
    }

    fn container(&mut self, id: Id, model: Option<Id>, inline: bool, [open, close]: [char; 2]) {
        let model = model.filter(|&model| self.old[model].value == self.new[id].value);
        let children: Vec<Id> = self.new.children(id).collect();
        if children.is_empty() {
            match model
                .map(|model| &self.old[model])
                .filter(|old| old.first.is_none())
            {
                Some(old) => self.text.push_str(old.span.text(self.source)),
                None => self.text.extend([open, close]),
            }
            return;
        }
        let gaps = model.and_then(|model| self.gaps_of(model));
        let gaps = gaps.unwrap_or_else(|| self.new_gaps(inline));
        let models = self.models(id, &children, model);
        self.text.push(open);
        for (position, (&child, child_model)) in children.iter().zip(models).enumerate() {
            let old = child_model
                .map(|old| &self.old[old])
                .filter(|old| old.parent == model);
            let own = old.and_then(|old| {
                Some(gaps.shift(self.between(self.old[old.previous?].span.end, old.whole().start)))
            });
            let gap = if position == 0 {
                &gaps.open
            } else {
                own.as_ref().unwrap_or(&gaps.between)
            };
            self.text.push_str(gap);
            self.node(child, child_model, gaps.indents.is_none());
        }
        self.text.push_str(&gaps.close);
        self.text.push(close);
    }

    /// A new child takes after a removed one: that of its key, or else the one in its place.
    fn models(&self, id: Id, children: &[Id], model: Option<Id>) -> Vec<Option<Id>> {
        let is_gone = |&old: &Id| self.new[old].parent != Some(id);
        let olds = model.into_iter().flat_map(|model| self.old.children(model));
        let by_key: HashMap<&str, Id> = olds
            .filter(is_gone)
            .filter_map(|old| Some((self.old[old].key.as_deref()?, old)))
            .collect();
        let mut next = model.and_then(|model| self.old[model].first);
        let model_of = |&child: &Id| {
            let found = (self.old.has(child).then_some(child))
                .or_else(|| by_key.get(self.new[child].key.as_deref()?).copied())
                .or(next.filter(is_gone));
            if let Some(found) = found.filter(|&found| self.old[found].parent == model) {
                next = self.old[found].next;
            }
            found
        };
        children.iter().map(model_of).collect()
    }

    fn gaps_of(&self, model: Id) -> Option<Gaps> {
        let old = &self.old[model];
        let (first, last) = (&self.old[old.first?], &self.old[old.last?]);
        let open = self.between(old.span.start + 1, first.whole().start);
        let close = self.between(last.span.end, old.span.end - 1);
        let between = match first.next {
            Some(second) => self
                .between(first.span.end, self.old[second].whole().start)
                .to_owned(),
            None if open.contains('\n') => format!(",{open}"),
            None => format!(",{}", self.space),
        };
        let indents = [open, &between, close]
            .iter()
            .any(|gap| gap.contains('\n'))
            .then(|| {
                let old = indent_at(self.source, old.span.start as usize);
                (
                    old.to_owned(),
                    indent_at(&self.text, self.text.len()).to_owned(),
                )
            });
        let unshifted = Gaps {
            open: String::new(),
            between: String::new(),
            close: String::new(),
            indents,
        };
        Some(Gaps {
            open: unshifted.shift(open),
            between: unshifted.shift(&between),
            close: unshifted.shift(close),
            ..unshifted
        })
    }

    fn new_gaps(&self, inline: bool) -> Gaps {
        if inline {
            return Gaps {
                open: String::new(),
                between: format!(",{}", self.space),
                close: String::new(),
                indents: None,
            };
        }
        let close = [self.newline, indent_at(&self.text, self.text.len())].concat();
        let open = [&close, self.unit].concat();
        Gaps {
            between: format!(",{open}"),
            open,
            close,
            indents: Some(Default::default()),
        }
    }
}

/// The indentation of the line that holds an offset.
fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |at| at + 1)..offset];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Each character in the inside of a JSON string, with the number of bytes that spell it.
fn letters(mut raw: &str) -> Vec<(usize, char)> {
    let mut letters = Vec::new();
    while let Some(first) = raw.chars().next() {
        // A short escape, `\uXXXX`, or a surrogate pair.
        let escaped = || {
            [2, 6, 12].into_iter().find_map(|length| {
                let letter = serde_json::from_str(&format!("\"{}\"", raw.get(..length)?));
                Some((length, letter.ok()?))
            })
        };
        let letter = (first == '\\')
            .then(escaped)
            .flatten()
            .unwrap_or((first.len_utf8(), first));
        letters.push(letter);
        raw = &raw[letter.0..];
    }
    letters
}
