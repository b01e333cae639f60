//! Applies a type's rules to what one block sets.

use underpin_edit::{Edit, Outcome, Span};
use underpin_hcl::{Body, Expr, ExprKind, Item, Name};
use underpin_interface::{Block, Kind, Member, Syntax, Type};
use underpin_rules::{Move, Op, Path, Rule};

use super::Found;
use super::draft::{Content, Draft, Entry, name_of};
use super::emit::Emitter;
use super::hop::{Hop, Rules, dotted, fixed, notable};
use super::place::Placement;
use super::template::{Bindings, Written};
use crate::eval::{Scope, elements, is_set, verbatim};
use crate::project::{FileId, meta_arguments};

pub(super) struct Writer<'a, 'r> {
    pub hop: &'a Hop<'a>,
    pub rules: &'r Rules<'a>,
    pub scope: Scope<'a>,
    pub file: FileId,
    pub top: &'a Body,
    /// Where findings about the block as a whole point.
    pub header: Span,
    /// The items that have gone to another resource.
    pub taken: &'r [Span],
    /// The other files' bodies of the same block. An override fills in no default.
    pub siblings: &'r [&'a Body],
    pub is_override: bool,
    /// The items that could not be moved after all, each with the reason.
    pub refused: Vec<Refusal>,
    pub found: Vec<Found>,
    pub literal_edits: Vec<Edit>,
    /// The values whose reads are to stay as they are.
    pub frozen: std::cell::RefCell<Vec<Span>>,
    /// The old paths that a rule had to leave as they are.
    pub left: Vec<Path>,
    /// The arguments that a `pin` adds to `ignore_changes`.
    pub newly_ignored: Vec<Name>,
}

#[derive(Clone)]
pub(super) struct Refusal {
    pub item: Span,
    pub reason: String,
}

/// A block on the way down, by its old and its new path.
#[derive(Clone, Copy)]
pub(super) struct Level<'l> {
    pub written: Written<'l>,
    pub old: &'l [Name],
    pub new: &'l [Name],
}

/// A writer takes resources, provider blocks and module calls alike.
fn is_meta_argument(name: &str) -> bool {
    [Kind::Resource, Kind::Provider]
        .into_iter()
        .any(|kind| meta_arguments(kind).contains(&name))
}

pub(super) fn child(path: &[Name], name: &str) -> Path {
    [path, &[name.into()]].concat()
}

impl<'a, 'r> Writer<'a, 'r> {
    pub(super) fn new(
        hop: &'a Hop<'a>,
        rules: &'r Rules<'a>,
        scope: Scope<'a>,
        site: crate::project::Site<'a>,
    ) -> Self {
        Self {
            hop,
            rules,
            scope,
            file: site.file,
            top: &site.block.body,
            header: site.header(),
            taken: &[],
            siblings: &[],
            is_override: false,
            refused: Vec::new(),
            found: Vec::new(),
            literal_edits: Vec::new(),
            frozen: Default::default(),
            left: Vec::new(),
            newly_ignored: Vec::new(),
        }
    }

    /// Runs `attempt` until no move is refused: each try leaves one more item where it is.
    pub(super) fn settle<T>(&mut self, attempt: impl Fn(&mut Self) -> Result<T, Refusal>) -> T {
        loop {
            match attempt(self) {
                Ok(done) => return done,
                Err(refusal) => self.refused.push(refusal),
            }
            self.found.clear();
            self.literal_edits.clear();
            self.left.clear();
            self.newly_ignored.clear();
        }
    }

    /// The whole block, with every rule applied that can be.
    pub(super) fn draft(&mut self) -> Draft<'a> {
        let (rules, top) = (self.rules, self.top);
        self.settle(|writer| {
            let level = Level {
                written: Written {
                    body: top,
                    schema: &rules.old,
                },
                old: &[],
                new: &[],
            };
            let (mut draft, _) = writer.block(Draft::of(top), level, writer.header)?;
            writer.conform(&mut draft, &[], writer.header);
            Ok(draft)
        })
    }

    pub(super) fn bindings<'b>(&'b self, parent: Written<'b>) -> Bindings<'b> {
        Bindings {
            scope: self.scope,
            parent,
            top: Written {
                body: self.top,
                schema: &self.rules.old,
            },
            is_required: false,
        }
    }

    pub(super) fn report(&mut self, rule: &Rule, span: Span, problem: String, outcome: Outcome) {
        self.found
            .push(self.hop.found(rule, (self.file, span), problem, outcome));
    }

    /// A body's draft, and what moves out of it.
    pub(super) fn block(
        &mut self,
        mut draft: Draft<'a>,
        level: Level,
        header: Span,
    ) -> Result<(Draft<'a>, Vec<Placement<'a>>), Refusal> {
        let mut placements = Vec::new();
        let mut converted: Vec<Name> = Vec::new();
        for entry in std::mem::take(&mut draft.entries) {
            let is_meta = level.old.is_empty()
                && is_meta_argument(&entry.name)
                && !level.written.schema.members.contains_key(&entry.name);
            if is_meta {
                draft.entries.push(entry);
            } else if !entry
                .item
                .is_some_and(|item| self.taken.contains(&item.span()))
            {
                draft
                    .entries
                    .extend(self.entry(entry, level, &mut placements, &mut converted)?);
            }
        }
        if !self.is_override {
            self.unset(level, header, &mut placements);
        }
        let mut leaving = Vec::new();
        for placement in placements {
            if placement.to.len() > level.new.len() && placement.to.starts_with(level.new) {
                self.place(&mut draft, level.new, placement)?;
            } else {
                leaving.push(placement);
            }
        }
        Ok((draft, leaving))
    }

    /// Applies the rules on one entry. Gives it back if it stays where it is.
    pub(super) fn entry(
        &mut self,
        mut entry: Entry<'a>,
        level: Level,
        placements: &mut Vec<Placement<'a>>,
        converted: &mut Vec<Name>,
    ) -> Result<Option<Entry<'a>>, Refusal> {
        let path = child(level.old, &entry.name);
        let rules: Vec<&Rule> = self.rules.on(&path).collect();
        let chosen = self.choose(&rules, &mut entry, level, &path);
        let span = entry.item.map_or(self.header, |item| name_of(item).span);
        let moves = chosen.iter().filter_map(|rule| match &rule.op {
            Op::Move(step) => Some((*rule, step)),
            _ => None,
        });
        let moves: Vec<_> = moves.collect();
        if let (Some(rule), true) = (chosen.first(), moves.is_empty()) {
            self.report(
                rule,
                span,
                String::new(),
                notable(format!("Removes `{}`.", dotted(&path))),
            );
            return Ok(None);
        }
        if moves.is_empty() {
            let new = child(level.new, &entry.name);
            return self.descend(entry, level, &new, placements);
        }
        let is_repeat = converted.contains(&entry.name);
        converted.push(entry.name.clone());
        let (before, mut emptied) = (placements.len(), None);
        for (rule, step) in moves {
            let to = rule.target(&step.to, &path);
            let mut moved = entry.clone();
            if step.value.is_some() || step.default.is_some() {
                // The first of several blocks makes the value for all.
                if is_repeat {
                    continue;
                }
                let old = level.written.value(self.scope, &entry.name);
                let value = self
                    .moved_value(step, &old, level, &entry.name)
                    .ok_or_else(|| refusal(&entry, ""))?;
                // In an override, writing nothing would bring back what the base sets.
                let is_nothing =
                    value.is_null() || elements(&value).is_some_and(|all| all.is_empty());
                let makes_blocks = to.len() > path.len()
                    || self
                        .rules
                        .new_member(&to)
                        .is_some_and(|new| new.nested().is_some());
                if self.is_override && is_nothing && makes_blocks {
                    return Err(refusal(
                        &entry,
                        "It clears what another file sets, which no block can do.",
                    ));
                }
                if value.is_null() && !old.is_null() && !self.is_override {
                    emptied = Some((rule, to));
                    continue;
                }
                moved.content = Content::Value(value);
            } else if let Some(inner) = self.descend(moved, level, &to, placements)? {
                moved = inner;
            } else {
                continue;
            }
            let problem = format!("`{}` is now `{}`.", dotted(&path), dotted(&to));
            self.report(
                rule,
                span,
                problem,
                fixed(format!("Writes `{}`.", dotted(&to))),
            );
            let is_first = !placements[before..]
                .iter()
                .any(|placed| placed.item == entry.item.map(Item::span));
            moved.item = moved.item.filter(|_| is_first);
            placements.push(Placement {
                to,
                entry: moved,
                exclusive: step.exclusive,
                item: entry.item.map(Item::span),
            });
        }
        if let Some((rule, to)) = emptied.filter(|_| placements.len() == before) {
            let (name, to) = (dotted(&path), dotted(&to));
            let problem = format!("`{name}` gives way to `{to}`, where this value is left unset.");
            self.report(rule, span, problem, notable(format!("Removes `{name}`.")));
        }
        Ok(None)
    }

    pub(super) fn moved_value(
        &self,
        step: &Move,
        old: &Expr,
        level: Level,
        name: &str,
    ) -> Option<Expr> {
        let is_required = level
            .written
            .schema
            .members
            .get(name)
            .is_some_and(|old| old.required);
        let bindings = Bindings {
            is_required,
            ..self.bindings(level.written)
        };
        let ty = type_of(level.written.schema, name);
        let template = step.value.clone().unwrap_or_else(|| Expr::var("old"));
        let unset = match &step.default {
            Some(default) => bindings.fill(&template, default, &ty)?,
            None => Expr::null(),
        };
        // No blocks come of an empty collection either, and `for_each` needs one of the same type.
        let makes_blocks = self
            .rules
            .new_member(&step.to)
            .and_then(Member::nested)
            .is_some_and(|new| new.syntax == Syntax::Block);
        let loops_over_old = matches!(&template.kind, ExprKind::For(each) if each.collection.as_var() == Some("old"));
        if makes_blocks && loops_over_old && unset.is_null() && !old.is_null() && !is_required {
            let empty = match ty {
                Type::Map(_) => Expr::object(Vec::new()),
                _ => Expr::tuple(Vec::new()),
            };
            let collection = self
                .scope
                .fold(Expr::conditional(is_set(old), old.clone(), empty));
            // Unrolled into blocks, a list would be parted from its comments.
            let file = self.scope.facts.project.sources.file(self.file);
            let has_comments = !Emitter::new(file).comments_in(collection.span).is_empty();
            let collection = if has_comments {
                verbatim(collection.span)
            } else {
                collection
            };
            return bindings.fill(&template, &collection, &ty);
        }
        bindings.convert(&template, old, &ty, &unset)
    }

    /// Applies the rules inside an entry that ends up at `new`. Gives nothing for a block that they empty.
    fn descend(
        &mut self,
        mut entry: Entry<'a>,
        level: Level,
        new: &[Name],
        placements: &mut Vec<Placement<'a>>,
    ) -> Result<Option<Entry<'a>>, Refusal> {
        let old = child(level.old, &entry.name);
        let unknown = Block::default();
        let nested = level
            .written
            .schema
            .members
            .get(&entry.name)
            .and_then(Member::nested);
        let schema = nested.map_or(&unknown, |nested| &*nested.block);
        let header = entry.item.map_or(self.header, |item| name_of(item).span);
        if let Content::Value(value) = &entry.content {
            self.literal(value, &old, new, header);
        }
        let iterator = match &entry.content {
            Content::Dynamic(dynamic) => Some(dynamic.iterator.clone()),
            _ => None,
        };
        let Some(draft) = entry.draft_mut() else {
            return Ok(Some(entry));
        };
        let Some(body) = draft.origin else {
            return Ok(Some(entry));
        };
        let inner = Level {
            written: Written { body, schema },
            old: &old,
            new,
        };
        let (scope, contents) = (self.scope, std::mem::take(draft));
        let (rest, leaving) = scope.iterating(iterator, || self.block(contents, inner, header))?;
        let was_emptied = rest.entries.is_empty() && !body.items.is_empty();
        *draft = rest;
        let is_gone = !new.is_empty()
            && self
                .rules
                .new_member(new)
                .and_then(Member::nested)
                .is_none();
        let has_left = !leaving.is_empty()
            || body
                .items
                .iter()
                .any(|item| self.taken.contains(&item.span()));
        let is_alone = level
            .written
            .body
            .items
            .iter()
            .filter(|item| name_of(item).text == entry.name)
            .count()
            == 1;
        for placement in leaving {
            placements.push(self.lift(
                placement,
                &entry,
                is_alone,
                nested.is_some_and(|nested| nested.at_most_one()),
            )?);
        }
        let dissolves = is_gone
            && self
                .rules
                .below(&old)
                .any(|rule| matches!(rule.op, Op::Move(_)));
        let is_empty = was_emptied || (dissolves && body.items.is_empty());
        let is_required = self.rules.new_member(new).is_some_and(|new| new.required);
        Ok((!is_empty || is_required || !(is_gone || has_left)).then_some(entry))
    }
}

pub(super) fn refusal(entry: &Entry, reason: &str) -> Refusal {
    Refusal {
        item: entry.item.map(Item::span).unwrap_or_default(),
        reason: reason.to_owned(),
    }
}

pub(super) fn type_of(schema: &Block, name: &str) -> Type {
    schema.members.get(name).map_or(Type::Dynamic, Member::ty)
}
