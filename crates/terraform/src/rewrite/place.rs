//! Puts what a `move` took out of one block into another.

use underpin_edit::Span;
use underpin_hcl::{Expr, Name};
use underpin_interface::Member;
use underpin_rules::{Op, Path};

use super::draft::{Content, Draft, Entry, name_of};
use super::hop::dotted;
use super::template::for_each_of;
use super::writes::{Refusal, Writer, child};
use crate::eval::is_set;

pub(super) struct Placement<'a> {
    pub to: Path,
    pub entry: Entry<'a>,
    pub exclusive: bool,
    /// The item that moves. A default that is written out has none, and yields to any value.
    pub item: Option<Span>,
}

impl Placement<'_> {
    fn refuse(&self, reason: String) -> Result<(), Refusal> {
        self.item
            .map_or(Ok(()), |item| Err(Refusal { item, reason }))
    }
}

impl<'a> Writer<'a, '_> {
    /// Takes a placement out of the block `from`, and into the body that holds that block.
    pub(super) fn lift(
        &self,
        mut placement: Placement<'a>,
        from: &Entry<'a>,
        is_alone: bool,
        at_most_one: bool,
    ) -> Result<Placement<'a>, Refusal> {
        placement.entry.slot = from.slot;
        match (&from.content, &mut placement.entry.content) {
            (Content::Block(_), _) if is_alone => {}
            (Content::Dynamic(dynamic), Content::Value(value)) if is_alone && at_most_one => {
                let values = for_each_of(&dynamic.iterator, &dynamic.for_each, value);
                *value = self.scope.fold(Expr::call("one", vec![values]));
            }
            (Content::Dynamic(dynamic), Content::Block(draft)) if is_alone && at_most_one => {
                let content = std::mem::take(draft);
                placement.entry.content = Content::Dynamic(super::draft::Dynamic {
                    content,
                    ..dynamic.clone()
                });
            }
            _ => {
                placement.refuse(format!(
                    "It cannot be taken out of `{}`, of which there may be several.",
                    from.name
                ))?;
            }
        }
        Ok(placement)
    }

    /// Adds a placement to the draft at `here`, making the blocks on its way.
    pub(super) fn place(
        &self,
        draft: &mut Draft<'a>,
        here: &[Name],
        mut placement: Placement<'a>,
    ) -> Result<(), Refusal> {
        let name = placement.to[here.len()].clone();
        let path = child(here, &name);
        if here.is_empty() && self.is_shared(&name, &placement) {
            return placement.refuse(format!(
                "An override would replace the `{name}` block that another file writes."
            ));
        }
        let mut present = draft
            .entries
            .iter_mut()
            .filter(|entry| entry.name == name)
            .peekable();
        if path.len() < placement.to.len() {
            // A block that a rule made takes all that moves beside a `dynamic` one.
            let present: Vec<&mut Entry> = present.collect();
            let count = present.len();
            let is_made =
                |entry: &Entry| entry.item.is_none() && matches!(entry.content, Content::Block(_));
            let slot = placement.entry.slot.take();
            // The old provider refused both only where the block sets this same argument.
            let rival = &placement.to[path.len()];
            let excludes_it = |entry: &&mut Entry| match &entry.content {
                Content::Dynamic(dynamic) => dynamic.content.names().contains(rival),
                _ => false,
            };
            let is_alternative = placement.exclusive
                && present
                    .iter()
                    .filter(|entry| !is_made(entry))
                    .all(excludes_it);
            let has_others = present.iter().any(|entry| !is_made(entry));
            return match present.into_iter().max_by_key(|entry| is_made(entry)) {
                Some(entry)
                    if (is_made(entry) && (is_alternative || !has_others))
                        || (count == 1 && matches!(entry.content, Content::Block(_))) =>
                {
                    entry.slot = entry.slot.or(slot);
                    let inner = entry.draft_mut().expect("it is a block");
                    self.place(inner, &path, placement)
                }
                Some(_) if !is_alternative => placement.refuse(format!(
                    "It cannot join `{}` as that is written.",
                    dotted(&path)
                )),
                _ => {
                    let mut inner = Draft::default();
                    self.place(&mut inner, &path, placement)?;
                    insert(
                        draft,
                        Entry {
                            slot,
                            ..Entry::new(&name, Content::Block(inner))
                        },
                    );
                    Ok(())
                }
            };
        }
        placement.entry.name = name.clone();
        let takes_several = self
            .rules
            .new_member(&path)
            .and_then(Member::nested)
            .is_some_and(|nested| {
                nested.syntax == underpin_interface::Syntax::Block && !nested.at_most_one()
            });
        let is_twin = |entry: &Entry| {
            entry
                .item
                .zip(placement.entry.item)
                .is_some_and(|(a, b)| name_of(a).text == name_of(b).text)
        };
        let Some(there) = present
            .next()
            .filter(|there| !takes_several && !is_twin(there))
        else {
            insert(draft, placement.entry);
            return Ok(());
        };
        let is_conditional = |entry: &Entry| entry.presence(self.scope).as_bool().is_none();
        match (&there.content, &placement.entry.content) {
            (_, Content::Value(moved)) if moved.is_null() => {}
            (Content::Value(kept), Content::Value(moved)) if kept.same(moved) => {}
            (Content::Value(kept), Content::Value(moved)) if kept.is_null() => {
                there.content = Content::Value(moved.clone())
            }
            (Content::Value(kept), Content::Value(moved))
                if placement.exclusive && placement.item.is_some() =>
            {
                let either = Expr::conditional(is_set(kept), kept.clone(), moved.clone());
                there.content = Content::Value(self.scope.fold(either));
            }
            _ if placement.exclusive
                && is_conditional(there)
                && is_conditional(&placement.entry) =>
            {
                insert(draft, placement.entry)
            }
            _ => placement.refuse(format!("`{}` is set too.", dotted(&path)))?,
        }
        Ok(())
    }

    /// Whether another file of an overridden block writes the block `name`, or will.
    fn is_shared(&self, name: &str, placement: &Placement) -> bool {
        let is_rename = placement.to.len() == 1 && placement.entry.item.is_some();
        let lands_there = |item: &underpin_hcl::Item| {
            let old = [name_of(item).text.clone()];
            let moves = |rule: &underpin_rules::Rule| match &rule.op {
                Op::Move(step) => step.to.first().is_some_and(|first| first == name),
                _ => false,
            };
            old[0] == name || self.rules.on(&old).any(moves)
        };
        !is_rename
            && self
                .siblings
                .iter()
                .any(|body| body.items.iter().any(lands_there))
    }
}

/// Keeps the entries in the order in which they are written.
fn insert<'a>(draft: &mut Draft<'a>, entry: Entry<'a>) {
    let after = |other: &Entry| {
        entry.slot.is_some() && other.slot.is_none_or(|slot| Some(slot) > entry.slot)
    };
    let position = draft
        .entries
        .iter()
        .position(after)
        .unwrap_or(draft.entries.len());
    draft.entries.insert(position, entry);
}
