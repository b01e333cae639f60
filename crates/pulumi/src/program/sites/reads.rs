//! Rewrites the reads of outputs, so that each gives the value that it gave.

use underpin_edit::{Code, Edit};

use super::{Age, Finder, rename};
use crate::program::api::Break;
use crate::program::flow::{Mode, Value};
use crate::program::language::Shape;
use crate::program::tree::{Expr, Id, Key, Style};
use crate::rules::{Effect, Kind, Reshape, Runtime, Side};

pub struct Read<'a> {
    key: &'a Key,
    pub changed: Break<'a>,
    side: Side,
    plain: bool,
    /// Whether all that it may be read from has changed alike.
    pub is_certain: bool,
}

impl<'a> Finder<'a> {
    pub(super) fn read(&self, id: Id) -> Option<Read<'a>> {
        let Expr::Member(base, key) = self.program.expr(id) else {
            return None;
        };
        let (mut found, mut is_certain) = (None::<Read>, true);
        for holder in self.flow.holders(self.program, *base, Some(key)) {
            let (member, side, plain) = match holder {
                Value::Read {
                    member,
                    depth: 0,
                    mode,
                } => {
                    let is_resource = self.api.kind(member) == Kind::Resource;
                    (member, Side::Output, mode != Mode::Lifted && !is_resource)
                }
                Value::Given {
                    member, depth: 0, ..
                } => (member, Side::Input, true),
                Value::Made(record, _) => {
                    let slot = crate::program::flow::Slot::Named(key.text.clone());
                    is_certain &= self.flow.slot(record, slot).is_empty();
                    continue;
                }
                Value::Name(name) if self.flow.path(name)[0].starts_with('#') => continue,
                _ => {
                    is_certain &= holder == Value::Null;
                    continue;
                }
            };
            let changed = self.api.property(member, side, &key.text);
            let Some(changed) = changed.filter(|it| it.2.change.is_some()) else {
                is_certain = false;
                continue;
            };
            let first = found.get_or_insert(Read {
                key,
                changed,
                side,
                plain,
                is_certain,
            });
            is_certain &= (
                first.changed.2.effect(),
                first.side,
                first.plain,
                first.changed.2.optional,
            ) == (changed.2.effect(), side, plain, changed.2.optional);
        }
        found.map(|read| Read { is_certain, ..read })
    }

    pub(super) fn reads(&mut self) {
        for (id, _) in self.program.exprs() {
            if let Some(read) = self.read(id) {
                self.rewrite_read(id, &read);
            }
        }
    }

    fn rewrite_read(&mut self, id: Id, read: &Read<'a>) {
        let Some((cause, effect)) = self.cause(read.changed) else {
            return;
        };
        let at = (id, read.key.span);
        let (name, to) = match effect {
            Effect::Carried { name, shape } => {
                (name, shape.filter(|_| !self.chained.contains(&id)))
            }
            Effect::Required => return,
            Effect::Note if read.side == Side::Input => return,
            Effect::Note => return self.note(at, &cause),
            _ => return self.manual(at, &cause, *effect == Effect::Manual && read.is_certain),
        };
        let name = (name.as_ref()).map(|name| self.spell(read.key, read.changed.1, name));
        let source = name
            .as_ref()
            .map_or("it".to_owned(), |it| format!("`{it}`"));
        let list = if name.is_some() { &source } else { "the list" };
        let action = match to {
            Some(Reshape::ToList) => format!("Read the first item of {list}."),
            Some(Reshape::ToItem) => format!("Read {source} as the list's one item."),
            None if name.is_none() => return,
            None => format!("Read {source}."),
        };
        let edits = match to {
            _ if !read.is_certain => Err("What it is read from may be something else too."),
            Some(to) => self.restore(id, read, to, name.is_none()),
            None => Ok(Vec::new()),
        };
        match edits {
            Ok(edits) if edits.is_empty() && name.is_none() => {}
            Ok(mut edits) => {
                let renamed = name.as_ref().map(|name| rename(read.key, name));
                edits.splice(..0, renamed);
                self.fix(at, &cause, action, edits).needs_age = name.is_none();
            }
            Err(obstacle) => {
                let next = format!("Make this edit by hand: {action}");
                self.blocked(at, &cause, obstacle, &next);
            }
        }
    }

    /// The edits that give a read its old shape.
    fn restore(
        &self,
        id: Id,
        read: &Read,
        to: Reshape,
        keeps_name: bool,
    ) -> Result<Vec<Edit>, &'static str> {
        if read.side == Side::Input {
            return Err("Here it is read from arguments, where it may be an `Output`.");
        }
        if read.key.style != Style::Written {
            return Err("Here it is taken apart into a variable.");
        }
        let (program, dialect) = (self.program, self.api.dialect);
        let (id, plain) = self.with_accessor(id, read.plain);
        let shape = self.shape(id, read.changed.2, plain);
        let may_be_done = keeps_name && self.age == Age::Claimed;
        let then = program.then(id);
        let is_descended = then.is_some_and(|(member, ..)| program.called(member).is_none());
        let indexed = self.indexed(id);
        let around = match (to, indexed) {
            (Reshape::ToList, Some(_)) if may_be_done => return Ok(Vec::new()),
            (Reshape::ToList, _) => dialect.first(&shape, is_descended),
            (Reshape::ToItem, Some((index, list))) if dialect.can_drop_index(&shape) => {
                return Ok(vec![Edit::replace(program.span(index), program.span(list))]);
            }
            (Reshape::ToItem, None) if may_be_done && is_descended && self.reads_property(id) => {
                return Ok(Vec::new());
            }
            (Reshape::ToItem, _) => dialect.listed(&shape),
        };
        let span = program.span(id);
        let after = &program.file(id).text[span.end as usize..];
        match around {
            Some((_, suffix))
                if may_be_done && after.starts_with(suffix.lines().next().unwrap_or("")) =>
            {
                Ok(Vec::new())
            }
            Some(_) if may_be_done && to == Reshape::ToItem => {
                Err("The code does not show whether this read was rewritten before.")
            }
            Some((prefix, suffix)) => {
                let code = Code::from(prefix).then(span).then(suffix);
                Ok(vec![Edit::replace(span, code)])
            }
            None => Err(Self::no_spelling(&shape)),
        }
    }

    fn no_spelling(shape: &Shape) -> &'static str {
        match shape.optional {
            true => "It may be absent, and no short expression keeps that.",
            false => "No short expression gives the old value here.",
        }
    }

    fn reads_property(&self, id: Id) -> bool {
        self.program
            .then(id)
            .is_some_and(|(_, key, _)| key.text != "length")
    }

    /// Go's `x.Name()`, or `x.name.get()` in a function that runs in the cloud.
    fn with_accessor(&self, id: Id, plain: bool) -> (Id, bool) {
        let program = self.program;
        let call = |id| program.called(id).filter(|(_, it)| it.arguments.is_empty());
        match (self.api.dialect.runtime(), program.then(id)) {
            (Runtime::Go, _) => (call(id).map_or(id, |it| it.0), plain),
            (Runtime::Node, Some((member, key, _))) if key.text == "get" && !plain => {
                call(member).map_or((id, plain), |it| (it.0, true))
            }
            _ => (id, plain),
        }
    }

    /// The expression that takes item 0 of this one, and the list inside it.
    fn indexed(&self, id: Id) -> Option<(Id, Id)> {
        let (member, key, list) = self.program.then(id)?;
        if key.style == Style::Position {
            return (key.text == "0").then_some((member, list));
        }
        let (index, call) = self
            .program
            .called(member)
            .filter(|_| key.text == "Index")?;
        let (position, _) = self.api.dialect.literal(self.program, call.argument(0)?);
        matches!(self.program.expr(position), Expr::Constant(it) if it == "0")
            .then_some((index, list))
    }
}
