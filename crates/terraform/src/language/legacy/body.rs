//! Blocks and arguments, which 0.11 did not tell apart. The schema does.

use std::collections::BTreeMap;

use underpin_edit::{Edit, Hole, Outcome, Span};
use underpin_hcl::legacy::{Item, Value};
use underpin_hcl::{is_identifier, quote};
use underpin_interface::{Form, Member, Syntax, Type};

use super::Pass;
use super::schemas::Layers;
use super::shape::{Shape, Want};
use super::values::{closing, elements};
use crate::language::SYNTAX;

/// The items of each key, in the order of the first of each.
pub(super) fn by_name<'i>(items: impl IntoIterator<Item = &'i Item>) -> Vec<Vec<&'i Item>> {
    let mut groups: Vec<Vec<&Item>> = Vec::new();
    let mut positions = BTreeMap::new();
    for item in items {
        let position = *positions.entry(&item.key.text).or_insert(groups.len());
        groups.resize(groups.len().max(position + 1), Vec::new());
        groups[position].push(item);
    }
    groups
}

impl<'a> Pass<'a> {
    /// The arguments and blocks of a provider's schema.
    pub(super) fn members<'i>(
        &mut self,
        items: impl IntoIterator<Item = &'i Item>,
        layers: &Layers,
    ) {
        for group in by_name(items) {
            let name = &group[0].key.text;
            let Some(member) = layers.member(name) else {
                self.unknown_member(&group, layers);
                continue;
            };
            let takes_blocks = member.nested().is_some_and(|nested| nested.takes_blocks());
            let is_block = group[0].equals.is_none();
            let refuses = |member: &Member| match member.nested() {
                Some(nested) => !is_block && nested.syntax == Syntax::Block,
                None => is_block,
            };
            self.out.is_legacy |= layers.members(name).all(refuses);
            match &member.form {
                Form::Nested(nested) if takes_blocks => group
                    .iter()
                    .for_each(|item| self.blocks(item, nested, &layers.inside(name))),
                _ => {
                    let ty = member.ty();
                    self.bare_key(group[0]);
                    let shape = self.assignment(&group, &Want::of_type(&ty));
                    if let Type::List(_) = ty {
                        self.check_order(&shape, group[0].value.span);
                    }
                }
            }
        }
    }

    /// With no schema, the code stays in the form that it has, where that can be valid.
    fn unknown_member(&mut self, group: &[&Item], layers: &Layers) {
        let first = group[0];
        let is_timeouts = first.key.text == "timeouts";
        let has_objects = first.value.is_object()
            || elements(&first.value)
                .into_iter()
                .flatten()
                .any(|it| it.value.is_object());
        if has_objects && !is_timeouts && layers.likeliest().is_none() {
            self.differs(
                first.key.span,
                &format!("The catalog has no schema that says whether `{}` is a block or a map.", first.key.text),
                "Run `terraform validate`, and add or remove the `=` as it says. Or restore the file, add the provider with `underpin catalog add`, and upgrade again.",
            );
        }
        let can_be_block = |item: &&Item| {
            item.value.is_object()
                && item
                    .value
                    .items()
                    .iter()
                    .all(|it| is_identifier(&it.key.text))
        };
        if group.iter().all(can_be_block)
            && (first.equals.is_none() || group.len() > 1 || is_timeouts)
        {
            for item in group {
                self.block(item);
                self.members(item.value.items(), &Layers::default());
            }
        } else {
            self.argument(group, if has_objects { &Want::Text } else { &Want::Any });
        }
    }

    /// Makes `name = value` of the items of one key.
    pub(super) fn argument(&mut self, group: &[&Item], want: &Want) {
        self.bare_key(group[0]);
        self.assignment(group, want);
    }

    pub(super) fn bare_key(&mut self, item: &Item) {
        self.replace(item.key.span, &*item.key.text);
    }

    /// Rewrites all but the key. Of a key that is given again, 0.11 merged objects, joined lists,
    /// and kept the last scalar.
    pub(super) fn assignment(&mut self, group: &[&Item], want: &Want) -> Shape {
        let [first, later @ ..] = group else {
            return Shape::Nothing;
        };
        self.join_lines(first, " = ");
        if later.is_empty() {
            return self.labelled(first, want);
        }
        let (open, close, want) = match want {
            Want::List(element) if first.value.is_object() => ("[", "]", &**element),
            _ if first.value.is_object() => ("merge(", ")", want),
            _ if elements(&first.value).is_some() => ("concat(", ")", want),
            _ => ("", "", want),
        };
        let mut shape = Shape::Nothing;
        let mut codes = Vec::new();
        for item in group {
            let start = item
                .labels
                .first()
                .map_or(item.value.span, |label| label.span.to(item.value.span));
            let (own, code) = self.rendered(start, |pass| pass.labelled(item, want));
            shape = if open.is_empty() {
                own
            } else {
                shape.join(&own)
            };
            codes.push(code);
        }
        later.iter().for_each(|item| self.remove(item));
        let place = first
            .labels
            .first()
            .map_or(first.value.span, |label| label.span.to(first.value.span));
        let is_literal = |code: &String| code.starts_with(['{', '[']) && code.ends_with(['}', ']']);
        let code = match open {
            "" => codes.pop().unwrap_or_default(),
            // One literal, since a default may call no function.
            "merge(" | "concat(" if codes.iter().all(is_literal) => {
                let insides = codes
                    .iter()
                    .map(|code| code[1..code.len() - 1].trim())
                    .filter(|inside| !inside.is_empty());
                let ending = |inside: &str| match inside.lines().next_back().unwrap_or_default() {
                    _ if open == "merge(" || inside.ends_with(',') => "\n",
                    last if last.contains(['#', '/']) || inside.contains("<<") => "\n,\n",
                    _ => ",\n",
                };
                let insides: String = insides
                    .map(|inside| format!("{inside}{}", ending(inside)))
                    .collect();
                format!(
                    "{}\n{insides}{}",
                    &codes[0][..1],
                    if open == "merge(" { '}' } else { ']' }
                )
            }
            _ => format!("{open}{}{close}", codes.join(", ")),
        };
        self.replace(place, code);
        let action = if open.is_empty() {
            "Keeps the last value, as it did."
        } else {
            "Joins them into one value, as it did."
        };
        let outcome = Outcome::Fixed {
            action: action.into(),
            notable: open.is_empty(),
        };
        self.out.is_legacy = true;
        self.report(
            SYNTAX,
            later[0].key.span,
            format!(
                "Terraform 0.11 let `{}` be given more than once.",
                first.key.text
            ),
            outcome,
            false,
        );
        if open == "[" {
            Shape::list(shape)
        } else {
            shape
        }
    }

    /// `a "b" { }` was `a = { b = { } }`.
    fn labelled(&mut self, item: &Item, want: &Want) -> Shape {
        for label in &item.labels {
            self.replace(label.span, format!("{{ {} =", quote(&label.text)));
        }
        let shape = self.value(&item.value, want);
        item.labels.iter().fold(shape, |shape, _| {
            self.insert(item.value.span.end, " }");
            Shape::map(shape)
        })
    }

    /// The new text of a span, with its edits left out of the file's.
    pub(super) fn rendered<T>(
        &mut self,
        span: Span,
        rewrite: impl FnOnce(&mut Self) -> T,
    ) -> (T, String) {
        let first = self.out.edits.len();
        let result = rewrite(self);
        let mut edits = self.out.edits.split_off(first);
        edits.sort_by_key(|edit| edit.span);
        let (mut code, mut done) = (underpin_edit::Code::default(), span.start);
        for edit in edits {
            code.push(Hole {
                span: Span {
                    start: done,
                    end: edit.span.start,
                },
                substitutions: Vec::new(),
            })
            .push(edit.code);
            done = edit.span.end;
        }
        (
            result,
            code.then(Span {
                start: done,
                end: span.end,
            })
            .render(self.at.text),
        )
    }

    /// Deletes an item, with its line if it has that to itself.
    pub(super) fn remove(&mut self, item: &Item) {
        let span = item.span();
        let mut lines = span.lines(self.at.text);
        let is_alone = lines.text(self.at.text).trim() == span.text(self.at.text);
        // The blank line that set it apart goes with it, unless the next item needs that.
        let above = self
            .between(0, lines.start)
            .split_inclusive('\n')
            .next_back();
        let below = self.at.text[lines.end as usize..]
            .lines()
            .next()
            .unwrap_or_default();
        let blank = above.filter(|line| line.trim().is_empty() && matches!(below.trim(), "" | "}"));
        lines.start -= blank.map_or(0, str::len) as u32;
        self.replace(if is_alone { lines } else { span }, "");
        if let Some(comma) = item
            .comma
            .filter(|&comma| !self.out.edits.iter().rev().any(|edit| edit.span == comma))
        {
            self.replace(comma, "");
        }
    }

    /// Puts `separator` between the key and what follows it, on one line.
    pub(super) fn join_lines(&mut self, item: &Item, separator: &str) {
        let is_block = separator == " ";
        let before = item
            .labels
            .last()
            .filter(|_| is_block)
            .unwrap_or(&item.key)
            .span
            .end;
        let after = item
            .labels
            .first()
            .filter(|_| !is_block)
            .map_or(item.value.span, |label| label.span)
            .start;
        let gap = Span {
            start: before,
            end: after,
        };
        if is_block == item.equals.is_none() && !gap.text(self.at.text).contains('\n') {
            return;
        }
        self.lift_comments(item, gap);
        self.replace(gap, separator);
    }

    /// Copies the comments of a span that is to go to the lines above an item.
    pub(super) fn lift_comments(&mut self, item: &Item, span: Span) {
        for comment in self.comments_in(span) {
            self.out.edits.push(Edit::insert(
                item.key.span.start,
                format!("{}\n", comment.text(self.at.text)),
            ));
        }
    }

    /// Makes `name { }` of an item whose value is an object.
    pub(super) fn block(&mut self, item: &Item) {
        self.bare_key(item);
        self.join_lines(item, " ");
        self.one_per_line(&item.value);
    }

    /// The items of a block take no commas, and share a line only with the braces of a lone argument.
    pub(super) fn one_per_line(&mut self, object: &Value) {
        let items = object.items();
        items
            .iter()
            .filter_map(|item| item.comma)
            .for_each(|comma| self.replace(comma, ""));
        let is_scalar = |item: &Item| {
            !item.value.is_object()
                && elements(&item.value).is_none()
                && !item.span().text(self.at.text).contains("${")
        };
        if items.is_empty()
            || matches!(items, [only] if is_scalar(only))
                && !object.span.text(self.at.text).contains('\n')
        {
            return;
        }
        let ends = std::iter::once(object.span.start + 1)
            .chain(items.iter().map(|item| item.value.span.end));
        let starts = items
            .iter()
            .map(|item| item.key.span.start)
            .chain([closing(object).start]);
        for (end, start) in ends.zip(starts) {
            if !self.between(end, start).contains('\n') {
                self.insert(start, "\n");
            }
        }
    }

    pub(super) fn between(&self, start: u32, end: u32) -> &'a str {
        Span { start, end }.text(self.at.text)
    }

    pub(super) fn comments_in(&self, span: Span) -> &'a [Span] {
        let comments = &self.trees[&self.at.file].comments;
        let from = &comments[comments.partition_point(|comment| comment.start < span.start)..];
        &from[..from.partition_point(|comment| comment.end <= span.end)]
    }
}
