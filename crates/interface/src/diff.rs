//! The one differ. It states each fact once, at the outermost path that it concerns.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::{Block, Change, ChangeKind, Entry, Form, Kind, Member, Name, Nested, Schema, Syntax};

/// Every change to the provider's settings, resources, data sources and ephemeral resources.
pub fn diff(old: &Schema, new: &Schema) -> Vec<Change> {
    let mut differ = Differ::default();
    for kind in Kind::ALL {
        let names: BTreeSet<Name> = old.names(kind).into_iter().chain(new.names(kind)).collect();
        for name in names {
            differ.entry = Some((kind, name.clone()));
            let [old, new] = [old, new].map(|side| side.entry(kind, &name));
            differ.entries(old.as_ref(), new.as_ref());
        }
    }
    differ.changes
}

pub fn diff_blocks(old: &Block, new: &Block) -> Vec<Change> {
    let mut differ = Differ::default();
    differ.root(old, new);
    differ.changes
}

/// As [`diff_blocks`], and also what was relaxed, which concerns a release and no user's code.
pub(crate) fn diff_members(old: &Block, new: &Block) -> Vec<Change> {
    let mut differ = Differ::of_release();
    differ.root(old, new);
    differ.changes
}

/// As [`diff_members`], for an entry that one side may lack.
pub(crate) fn diff_entries(old: Option<&Entry>, new: Option<&Entry>) -> Vec<Change> {
    let mut differ = Differ::of_release();
    differ.entries(old, new);
    differ.changes
}

#[derive(Default)]
struct Differ {
    reports_relaxed: bool,
    entry: Option<(Kind, Name)>,
    path: Vec<Name>,
    changes: Vec<Change>,
    /// Pairs already found to have no change. A few schemas repeat a subtree thousands of times.
    /// Addresses are not reused meanwhile, since a schema keeps every block that it has decoded.
    unchanged: HashSet<(*const Block, *const Block, Parent)>,
}

/// What the enclosing members already say about the members inside them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Parent {
    /// On one side or both, nothing here can be written.
    read_only: bool,
    /// On one side or both, the flags here are copies of the parent's.
    borrowed_flags: bool,
    /// On both sides, an object that must name every member.
    takes_all_keys: bool,
    deprecated: bool,
    sensitive: bool,
    write_only: bool,
}

impl Differ {
    fn of_release() -> Self {
        Self {
            reports_relaxed: true,
            ..Self::default()
        }
    }

    fn entries(&mut self, old: Option<&Entry>, new: Option<&Entry>) {
        match (old, new) {
            (None, _) => self.report(ChangeKind::EntryAdded, None, None),
            (_, None) => self.report(ChangeKind::EntryRemoved, None, None),
            (Some(before), Some(after)) => {
                let (old, new) = (before.version, after.version);
                if old != new {
                    self.report(ChangeKind::StateVersion { old, new }, None, None);
                }
                self.root(&before.block, &after.block);
            }
        }
    }

    fn report(&mut self, kind: ChangeKind, old: Option<&Member>, new: Option<&Member>) {
        let (entry, path) = (self.entry.clone(), self.path.clone());
        self.changes.push(Change {
            entry,
            path,
            kind,
            old: old.cloned(),
            new: new.cloned(),
        });
    }

    fn root(&mut self, old: &Block, new: &Block) {
        if std::ptr::eq(old, new) {
            return;
        }
        if new.deprecated && !old.deprecated {
            self.report(ChangeKind::Deprecated, None, None);
        }
        self.block(
            old,
            new,
            Parent {
                deprecated: new.deprecated,
                ..Parent::default()
            },
        );
    }

    fn block(&mut self, old: &Block, new: &Block, parent: Parent) {
        for (name, before) in &old.members {
            self.path.push(name.clone());
            match new.members.get(name) {
                Some(after) => self.member(before, after, parent),
                None => self.report(ChangeKind::MemberRemoved, Some(before), None),
            }
            self.path.pop();
        }
        for (name, added) in new
            .members
            .iter()
            .filter(|(name, _)| !old.members.contains_key(*name))
        {
            let kind = match parent {
                Parent {
                    read_only: true, ..
                } => ChangeKind::MemberAdded,
                Parent {
                    takes_all_keys: true,
                    ..
                } => ChangeKind::KeyAdded,
                _ if added.required => ChangeKind::NewlyRequired,
                _ => ChangeKind::MemberAdded,
            };
            self.path.push(name.clone());
            self.report(kind, None, Some(added));
            self.path.pop();
        }
    }

    fn member(&mut self, old: &Member, new: &Member, parent: Parent) {
        let nested = old.nested().zip(new.nested());
        let differs =
            |test: fn(&Nested, &Nested) -> bool| nested.is_some_and(|(old, new)| test(old, new));
        let writable = !parent.read_only && old.settable() && new.settable();
        let type_changed = match (&old.form, &new.form) {
            (Form::Value(old), Form::Value(new)) => old != new,
            _ => nested.is_none(),
        };
        // A schema cannot say whether a block is computed.
        let now_block = new
            .nested()
            .is_some_and(|nested| nested.syntax == Syntax::Block);
        let lost_computed = old.computed && !new.computed && new.optional && !now_block;
        let facts = [
            (
                ChangeKind::ReadOnly,
                !parent.read_only && old.settable() && !new.settable(),
            ),
            (
                ChangeKind::NewlyRequired,
                !parent.read_only && new.required && !old.required,
            ),
            (ChangeKind::TypeChanged, type_changed),
            (
                ChangeKind::SyntaxChanged,
                writable && differs(|old, new| old.syntax != new.syntax),
            ),
            (
                ChangeKind::NestingChanged,
                differs(|old, new| old.nesting != new.nesting),
            ),
            (
                ChangeKind::ItemLimits,
                writable && differs(|old, new| limits(old) != limits(new)),
            ),
            (
                ChangeKind::NoLongerComputed,
                lost_computed && !parent.borrowed_flags,
            ),
            (
                ChangeKind::Sensitive,
                new.sensitive && !old.sensitive && !parent.sensitive,
            ),
            (
                ChangeKind::WriteOnly,
                new.write_only && !old.write_only && !parent.write_only,
            ),
            (
                ChangeKind::Deprecated,
                new.deprecated && !old.deprecated && !parent.deprecated,
            ),
        ];
        let relaxed = self.reports_relaxed.then(|| relaxed(old, new, parent));
        let facts = facts.into_iter().chain(relaxed.into_iter().flatten());
        for (kind, _) in facts.filter(|(_, holds)| *holds) {
            self.report(kind, Some(old), Some(new));
        }
        if let Some((before, after)) = nested {
            let typed = [before, after].map(|side| side.syntax == Syntax::TypedAttribute);
            let parent = Parent {
                read_only: !writable,
                borrowed_flags: typed.contains(&true),
                takes_all_keys: typed == [true; 2],
                deprecated: parent.deprecated || new.deprecated,
                sensitive: parent.sensitive || new.sensitive,
                write_only: parent.write_only || new.write_only,
            };
            self.subtree(&before.block, &after.block, parent);
        }
    }

    fn subtree(&mut self, old: &Arc<Block>, new: &Arc<Block>, parent: Parent) {
        let pair = (Arc::as_ptr(old), Arc::as_ptr(new), parent);
        if Arc::ptr_eq(old, new) || self.unchanged.contains(&pair) {
            return;
        }
        let found = self.changes.len();
        self.block(old, new, parent);
        if self.changes.len() == found {
            self.unchanged.insert(pair);
        }
    }
}

fn relaxed(old: &Member, new: &Member, parent: Parent) -> [(ChangeKind, bool); 5] {
    let has_own_flags = !parent.read_only && !parent.borrowed_flags;
    [
        (
            ChangeKind::NoLongerRequired,
            !parent.read_only && old.required && new.optional,
        ),
        (
            ChangeKind::NoLongerSensitive,
            old.sensitive && !new.sensitive && !parent.sensitive,
        ),
        (
            ChangeKind::NoLongerDeprecated,
            old.deprecated && !new.deprecated && !parent.deprecated,
        ),
        (
            ChangeKind::NowSettable,
            has_own_flags && !old.settable() && new.optional,
        ),
        (
            ChangeKind::NowComputed,
            has_own_flags && old.optional && new.optional && !old.computed && new.computed,
        ),
    ]
}

/// The limits, less what `required` and the nesting already say.
fn limits(nested: &Nested) -> (u32, Option<u32>) {
    (
        nested.min_items.max(1),
        if nested.at_most_one() {
            Some(1)
        } else {
            nested.max_items
        },
    )
}
