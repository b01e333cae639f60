//! The arguments and blocks of one body, against its schema.

use std::collections::BTreeMap;

use underpin_edit::Span;
use underpin_hcl::{self as hcl, Attribute, Body, ExprKind, Item, Name};
use underpin_interface::{Block, Kind, Member, Nested, Nesting, Syntax};

use super::known::Scope;
use super::{ProblemKind, ignore, merge};
use crate::project::{FileId, header};

type At = (FileId, Span);

pub(super) const REPLACE: &str =
    "Move to what the provider's documentation names in its place, before the next major version.";

pub(super) struct Fault {
    pub at: At,
    pub path: Vec<Name>,
    pub kind: ProblemKind,
    pub invalid: bool,
    pub message: String,
    pub next: String,
}

pub(super) struct Checker<'c, 'a> {
    scope: &'c mut Scope<'a>,
    /// Such as "`aws_vpc` in aws 6.46.0".
    owner: &'c str,
    kind: Kind,
    path: Vec<Name>,
    pub faults: Vec<Fault>,
}

/// The member that an item sets.
pub(super) fn written_name(item: &Item) -> &str {
    match item {
        Item::Block(block) if block.name.text == "dynamic" => block.label(0).unwrap_or("dynamic"),
        _ => &item.name().text,
    }
}

impl<'c, 'a> Checker<'c, 'a> {
    pub fn new(scope: &'c mut Scope<'a>, owner: &'c str, kind: Kind) -> Self {
        Self {
            scope,
            owner,
            kind,
            path: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn report(&mut self, at: At, kind: ProblemKind, message: String, next: &str) {
        self.faults.push(Fault {
            at,
            path: self.path.clone(),
            kind,
            invalid: kind != ProblemKind::Deprecated,
            message,
            next: next.into(),
        });
    }

    /// Reports that the member at the current path is as `predicate` says.
    fn member_is(&mut self, at: At, kind: ProblemKind, predicate: &str, next: &str) {
        let message = format!("`{}` of {} {predicate}.", self.path.join("."), self.owner);
        self.report(at, kind, message, next);
    }

    /// A top-level block, then its overrides.
    pub fn top(&mut self, header: At, layers: &[(FileId, &Body)], schema: &Block) {
        let earlier = self.faults.len();
        self.items(header, &merge(layers, self.kind), schema);
        // The engine merges by picking out the names that it knows, and never sees the others.
        for fault in &mut self.faults[earlier..] {
            let unknown = matches!(
                fault.kind,
                ProblemKind::Unsupported | ProblemKind::WrongSyntax
            );
            if layers.len() > 1 && fault.path.len() == 1 && unknown {
                fault.invalid = false;
                fault.message += " The block has an override, so the engine ignores this setting.";
            }
        }
        let mut lists = layers.iter().filter_map(|&(file, body)| {
            let ignored = body.blocks("lifecycle").next()?;
            match &ignored.body.attribute("ignore_changes")?.value.kind {
                ExprKind::Tuple(entries) if !entries.is_empty() => Some((file, entries)),
                _ => None,
            }
        });
        let Some((file, entries)) = lists.next_back() else {
            return;
        };
        for entry in entries {
            if let Some(stale) = ignore::stale(entry, schema) {
                self.path = stale.path;
                let predicate = format!("{}, and `ignore_changes` names it", stale.cause);
                let next = "Correct the entry, or delete it.";
                let at = (file, entry.span);
                self.member_is(at, ProblemKind::StaleIgnore, &predicate, next);
                self.path.clear();
            }
        }
    }

    fn items(&mut self, header: At, items: &[(FileId, &Item)], schema: &Block) {
        let mut written = BTreeMap::<_, Vec<_>>::new();
        for &(file, item) in items {
            let name = written_name(item);
            written.entry(name).or_default().push((file, item));
        }
        for (&name, items) in &written {
            self.path.push(name.into());
            match schema.members.get(name) {
                Some(member) => self.member(items, member),
                None => items.iter().for_each(|&(file, item)| {
                    let next = "Check the spelling. If it was removed, use what replaces it.";
                    let at = (file, place(item));
                    self.member_is(at, ProblemKind::Unsupported, "does not exist", next);
                }),
            }
            self.path.pop();
        }
        for (name, member) in &schema.members {
            if member.required && !written.contains_key(name.as_str()) {
                self.path.push(name.clone());
                self.missing(header);
                self.path.pop();
            }
        }
    }

    /// A provider may take what it requires from the environment, so there nothing is missing.
    fn missing(&mut self, at: At) {
        if self.kind != Kind::Provider {
            let next = "Set it. For an object that exists, use the value that it has now.";
            self.member_is(at, ProblemKind::Missing, "is required", next);
        }
    }

    fn member(&mut self, items: &[(FileId, &Item)], member: &Member) {
        let nested = member.nested();
        let block_only = nested.is_some_and(|nested| nested.syntax == Syntax::Block);
        let has_attribute = items.iter().any(|(_, it)| matches!(it, Item::Attribute(_)));
        let as_blocks = nested.filter(|it| it.takes_blocks() && (block_only || !has_attribute));
        let mut blocks = Vec::new();
        for &(file, item) in items {
            let at = (file, place(item));
            match (item, as_blocks) {
                (Item::Attribute(_), _) if block_only => {
                    let next = "Write it with no `=`, and as `dynamic` where it is computed.";
                    self.member_is(at, ProblemKind::WrongSyntax, "is a block", next);
                }
                (Item::Attribute(attribute), _) => self.attribute(file, attribute, member),
                (Item::Block(_), None) => {
                    let next = "Write it once, with `=`.";
                    self.member_is(at, ProblemKind::WrongSyntax, "is not a block", next);
                }
                (Item::Block(block), Some(nested)) => {
                    self.block(file, block, member, nested);
                    blocks.push((at, block.name.text == "dynamic"));
                }
            }
        }
        // One unknown `dynamic` block makes the number of them all unknown.
        if let Some(nested) = nested.filter(|_| block_only && !has_attribute)
            && !blocks.iter().any(|(_, dynamic)| *dynamic)
        {
            self.count(&blocks, nested);
        }
    }

    fn attribute(&mut self, file: FileId, attribute: &Attribute, member: &Member) {
        let (at, value) = ((file, attribute.span), &attribute.value);
        if value.is_null() {
            if member.required {
                self.missing(at);
            }
        } else if let Some(misfit) = self.scope.misfit(value, &member.form) {
            let next = "Give it a value of the type that the provider's documentation shows.";
            let at = (file, misfit.expr.span);
            self.member_is(at, ProblemKind::WrongType, &misfit.cause, next);
        } else {
            self.flags(at, member, self.scope.certain(value).set);
        }
    }

    fn flags(&mut self, at: At, member: &Member, certainly_set: bool) {
        if !member.settable() && certainly_set {
            let next = "Delete it: the provider works this value out.";
            self.member_is(at, ProblemKind::ReadOnly, "can only be read", next);
        } else if member.deprecated {
            self.member_is(at, ProblemKind::Deprecated, "is deprecated", REPLACE);
        }
    }

    fn block(&mut self, file: FileId, block: &hcl::Block, member: &Member, nested: &Nested) {
        let at = (file, header(block));
        let dynamic = block.name.text == "dynamic";
        let outer = self.scope.iterators.len();
        let mut content = block;
        if dynamic {
            let collection = block.body.attribute("for_each");
            let collection = collection.map(|it| self.scope.certain(&it.value));
            let collection = collection.filter(|it| it.filled);
            let Some((collection, inner)) = collection.zip(block.body.blocks("content").next())
            else {
                return;
            };
            let iterator = block.body.attribute("iterator");
            let iterator = iterator.and_then(|it| it.value.as_var());
            let name = iterator.or(block.label(0)).unwrap_or_default();
            self.scope.iterators.push((name.into(), collection.unknown));
            content = inner;
        } else if block.labels.len() != usize::from(nested.nesting == Nesting::Map) {
            let (predicate, next) = match nested.nesting {
                Nesting::Map => ("takes one label", "Write its key as the label."),
                _ => ("takes no label", "Delete the label."),
            };
            return self.member_is(at, ProblemKind::WrongSyntax, predicate, next);
        }
        self.flags(at, member, !self.scope.deferred());
        if member.settable() {
            let items: Vec<_> = content.body.items.iter().map(|it| (file, it)).collect();
            self.items((file, header(content)), &items, &nested.block);
        }
        self.scope.iterators.truncate(outer);
    }

    fn count(&mut self, blocks: &[(At, bool)], nested: &Nested) {
        let most = match nested.at_most_one() {
            true => Some(1),
            false => nested.max_items,
        };
        if let Some(most) = most
            && let Some(&(at, _)) = blocks.get(most as usize)
        {
            let predicate = format!("is written {} times, and takes {most}", blocks.len());
            let next = "Join the blocks, or keep those that are in effect.";
            self.member_is(at, ProblemKind::Count, &predicate, next);
        } else if let Some(&(at, _)) = blocks.first()
            && blocks.len() < nested.min_items as usize
        {
            let predicate = format!("must be written at least {} times", nested.min_items);
            self.member_is(
                at,
                ProblemKind::Count,
                &predicate,
                "Add the missing blocks.",
            );
        }
    }
}

fn place(item: &Item) -> Span {
    match item {
        Item::Attribute(attribute) => attribute.span,
        Item::Block(block) => header(block),
    }
}
