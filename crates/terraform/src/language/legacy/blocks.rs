//! Nested blocks, from the objects, lists and expressions that 0.11 took for them.

use std::fmt::Write;

use underpin_edit::Span;
use underpin_hcl::legacy::{Item, Value};
use underpin_interface::{Block, Nested, Syntax};

use super::Pass;
use super::schemas::Layers;
use super::shape::{Shape, Want};
use super::values::elements;

/// Below this, a `dynamic` block would list thousands of lines for some schemas.
const DEEPEST_DYNAMIC: usize = 6;

impl Pass<'_> {
    pub(super) fn blocks(&mut self, item: &Item, nested: &Nested, layers: &Layers) {
        if item.value.is_object() {
            self.block(item);
            return self.members(item.value.items(), layers);
        }
        let values: Vec<&Value> = match elements(&item.value) {
            Some(elements) => elements.iter().map(|element| &element.value).collect(),
            None => vec![&item.value],
        };
        if values.is_empty() && nested.syntax == Syntax::TypedAttribute {
            return self.argument(&[item], &Want::Any);
        }
        if values.is_empty() {
            self.lift_comments(item, item.span());
            self.kept(
                item.span(),
                &format!(
                    "`{}` is a block, and an empty list is now no block at all.",
                    item.key.text
                ),
                "Removes it.",
            );
            return match self.comments_in(item.span()) {
                [] => self.remove(item),
                _ => self.replace(item.span(), ""),
            };
        }
        let mut end = item.key.span.start;
        for (position, value) in values.iter().enumerate() {
            let gap = Span {
                start: end,
                end: value.span.start,
            };
            let mut opening = if position == 0 {
                String::new()
            } else {
                self.line_end(gap) + "\n\n"
            };
            let own_lines = self.comments_in(gap).iter().filter(|comment| {
                position == 0 || self.between(gap.start, comment.start).contains('\n')
            });
            own_lines.for_each(|comment| opening.extend([comment.text(self.at.text), "\n"]));
            if value.is_object() {
                self.replace(gap, format!("{opening}{} ", item.key.text));
                self.one_per_line(value);
                self.members(value.items(), layers);
            } else {
                self.replace(
                    gap,
                    format!("{opening}dynamic \"{}\" {{\nfor_each = ", item.key.text),
                );
                self.dynamic(item, value, layers);
            }
            end = value.span.end;
        }
        let gap = Span {
            start: end,
            end: item.value.span.end,
        };
        let own_lines = self
            .comments_in(gap)
            .iter()
            .filter(|comment| self.between(gap.start, comment.start).contains('\n'));
        let below: String = own_lines
            .flat_map(|comment| ["\n", comment.text(self.at.text)])
            .collect();
        self.replace(gap, self.line_end(gap) + &below);
    }

    /// The comments at the start of a gap that share their line with what came before it.
    fn line_end(&self, gap: Span) -> String {
        let beside = self
            .comments_in(gap)
            .iter()
            .filter(|comment| !self.between(gap.start, comment.start).contains('\n'));
        beside
            .flat_map(|comment| [" ", comment.text(self.at.text)])
            .collect()
    }

    /// The `for_each` of a `dynamic` block, and the rest of it.
    fn dynamic(&mut self, item: &Item, value: &Value, layers: &Layers) {
        let (shape, code) = self.rendered(value.span, |pass| pass.value(value, &Want::Text));
        let code = match shape {
            Shape::List(_) | Shape::Set(_) => code,
            Shape::Map(_) => format!("[{code}]"),
            _ => format!("flatten([{code}])"),
        };
        let content = layers
            .likeliest()
            .map(|block| content(&item.key.text, block, 0))
            .unwrap_or_default();
        self.replace(value.span, format!("{code}\n{content}}}"));
        self.kept(
            item.span(),
            &format!(
                "`{}` is a block, and no longer takes a list of maps.",
                item.key.text
            ),
            "Makes a `dynamic` block of it, which reads every argument that a map may have.",
        );
    }
}

fn content(iterator: &str, block: &Block, depth: usize) -> String {
    let (mut arguments, mut blocks) = (String::new(), String::new());
    for (name, member) in block.members.iter().filter(|(_, member)| member.settable()) {
        match member.nested().filter(|nested| nested.takes_blocks()) {
            Some(_) if depth == DEEPEST_DYNAMIC => Ok(()),
            // 0.11 took one map for a list of one.
            Some(nested) => write!(blocks, "\ndynamic \"{name}\" {{\nfor_each = try(flatten([{iterator}.value.{name}]), [])\n{}}}\n", content(name, &nested.block, depth + 1)),
            None if member.required => writeln!(arguments, "{name} = {iterator}.value.{name}"),
            None => writeln!(arguments, "{name} = lookup({iterator}.value, \"{name}\", null)"),
        }
        .expect("a string takes any text");
    }
    let blocks = if arguments.is_empty() {
        blocks.trim_start()
    } else {
        &blocks
    };
    format!("content {{\n{arguments}{blocks}}}\n")
}
