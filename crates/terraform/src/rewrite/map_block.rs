//! A map of strings that has become one block with typed members, as plugin SDK 2 demands.

use underpin_edit::{Outcome, Span};
use underpin_hcl::{Expr, Name, Step, StepKind};
use underpin_interface::{Form, Member, Nested, Nesting, Type};

use super::hop::{Rules, dotted, fixed, manual};
use super::selection::Selection;
use super::writes::Writer;
use super::{Found, Rewriter};
use crate::eval::{comprehension, fields, is_set};
use crate::flow::{Read, Usage};

/// The map's element type and the block, where that is what became of a member.
fn map_to_block<'m>(old: &'m Member, new: &'m Member) -> Option<(&'m Type, &'m Nested)> {
    match (&old.form, new.nested()?) {
        (Form::Value(Type::Map(element)), block)
            if element.is_primitive()
                && block.nesting == Nesting::List
                && (block.at_most_one() || !new.settable()) =>
        {
            Some((element, block))
        }
        _ => None,
    }
}

impl<'a> Rewriter<'a> {
    /// Makes a read give what the map gave. `None` where the member is no such map.
    pub(super) fn read_map(
        &self,
        read: &Read<'a>,
        rules: &Rules,
        path: &[Name],
        position: usize,
        selection: &mut Selection<'a>,
    ) -> Option<Vec<Found>> {
        let new = rules.new_member(&rules.new_path(path))?;
        let (element, nested) = map_to_block(rules.old.find(path)?, new)?;
        let next = selection.after(position);
        if next.is_some_and(|step| step.is_splat() || is_first(step)) {
            return Some(Vec::new());
        }
        let (text, conversion) = (self.facts.project.text(read.file), format!("to{element}"));
        let block = Expr::var("self").attr(path.last()?).index(Expr::number(0));
        let key = next.and_then(Step::name);
        let outcome = match key.map(|key| (key, nested.block.members.get(key))) {
            Some((key, None)) => manual(
                format!("The block has no `{key}`. Read what replaces it."),
                !read.guarded,
            ),
            // Under `try`, a key that the map lacked gave the fallback, and a member never does.
            Some((key, Some(member))) if member.required || !read.guarded => {
                let is_converted = !selection.is_mapped(position)
                    && matches!(&read.usage, Usage::Converted(ty) if ty.is_primitive());
                if member.ty() == *element || is_converted {
                    fixed(selection.add_index(position))
                } else {
                    selection.replace_with_key(
                        position,
                        &Expr::call(&conversion, vec![block.attr(key)]),
                        text,
                    );
                    fixed(format!("Adds `[0]`, and reads it through `{conversion}`."))
                }
            }
            _ => {
                let is_written = |chain: &crate::flow::Chain| {
                    let value = chain
                        .from
                        .resource
                        .attribute(&path[0])
                        .and_then(|(_, map)| fields(&map.value));
                    path.len() == 1 && value.is_some_and(|fields| !fields.is_empty())
                };
                let block = match read.chains.iter().all(is_written) {
                    true => block,
                    false => Expr::call("try", vec![block, Expr::object(Vec::new())]),
                };
                let value = Expr::var("value");
                let entry = (
                    Some(Expr::var("key")),
                    Expr::call(&conversion, vec![value.clone()]),
                );
                selection.replace(
                    position,
                    position,
                    &comprehension(("key", "value"), block, entry, Some(is_set(&value))),
                    text,
                );
                fixed("Makes the same map from the block.")
            }
        };
        let problem = format!(
            "`{}` was a map and is now a list of one block.",
            dotted(path)
        );
        Some(vec![self.hop.derived(
            rules,
            path,
            (read.file, selection.span(position)),
            problem,
            outcome,
        )])
    }
}

fn is_first(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Index(index) if index.as_i64() == Some(0))
        || matches!(step.kind, StepKind::LegacyIndex(0))
}

impl Writer<'_, '_> {
    fn block_of_map(&self, path: &[Name]) -> Option<&Nested> {
        Some(map_to_block(self.rules.old.find(path)?, self.rules.new_member(path)?)?.1)
    }

    /// `map["key"]` in `ignore_changes` becomes `map[0].key`.
    pub(super) fn ignored_key(&mut self, path: &[Name], span: Span) -> Option<String> {
        let written = span.text(self.text());
        let entry = underpin_hcl::parse_expr(written).ok()?;
        let last = entry.as_reference()?.1.last()?;
        let key = last.name().filter(|key| {
            self.block_of_map(path)
                .is_some_and(|it| it.block.members.contains_key(*key))
        })?;
        let map = Some(&written[..last.span.start as usize])
            .filter(|map| path.last().is_some_and(|name| map.ends_with(name.as_str())))?;
        let new = format!("{map}[0].{key}");
        let problem = format!(
            "`ignore_changes` names a key of `{}`, which is now a block.",
            dotted(path)
        );
        self.found.push(self.hop.derived(
            self.rules,
            path,
            (self.file, span),
            problem,
            fixed(format!("Ignores `{new}`.")),
        ));
        Some(new)
    }

    /// A block takes only its own members from a map that is not written out.
    pub(super) fn note_other_keys(&mut self, value: &Expr, path: &[Name], span: Span) {
        let Some(nested) = self
            .block_of_map(path)
            .filter(|_| fields(value).is_none() && !value.is_null())
        else {
            return;
        };
        let members: Vec<&str> = nested.block.members.keys().map(Name::as_str).collect();
        let problem = format!(
            "Keys of `{}` other than `{}` are no longer passed.",
            value.span.text(self.text()),
            members.join("`, `")
        );
        self.found.push(self.hop.derived(
            self.rules,
            path,
            (self.file, span),
            problem,
            Outcome::Note { next: None },
        ));
    }
}
