//! Which differences between two schemas no rule accounts for.

use std::collections::HashSet;

use underpin_hcl::{Expr, ExprKind};
use underpin_interface::{Change, ChangeKind, Form, Member, Name, Nesting, Type};

use super::labels::covers;
use crate::{On, Op, Path, Rule, label_descends, path_matches};

/// Whether the schemas alone say what to do about a change.
pub fn is_derived(change: &Change) -> bool {
    // Only an object written with `=` lacks the key, and no label can tell that from a block.
    if change.kind == ChangeKind::KeyAdded {
        return true;
    }
    let (Some(old), Some(new)) = (&change.old, &change.new) else {
        return false;
    };
    if !old.settable() && !new.settable() {
        return true;
    }
    match (change.kind, &old.form, &new.form) {
        (ChangeKind::SyntaxChanged, ..) => true,
        (ChangeKind::NestingChanged, Form::Nested(old), Form::Nested(new)) => {
            old.nesting != Nesting::Map && new.nesting != Nesting::Map
        }
        (ChangeKind::TypeChanged, Form::Value(old), Form::Value(new)) => same_shape(old, new),
        _ => false,
    }
}

fn same_shape(old: &Type, new: &Type) -> bool {
    match (old, new) {
        (Type::List(old) | Type::Set(old), Type::List(new) | Type::Set(new))
        | (Type::Map(old), Type::Map(new)) => same_shape(old, new),
        _ => old == new || old.is_primitive() && new.is_primitive(),
    }
}

/// Whether an earlier hop already took every write away from a member that is now removed. A
/// schema may go on listing an argument that its provider refuses.
pub(super) fn was_refused(earlier: &[Rule], removal: &Change) -> bool {
    let takes_away = |rule: &Rule| match &rule.op {
        Op::Move(moving) => !moving.to.starts_with(&rule.path),
        Op::Drop | Op::Extract(_) => true,
        Op::Manual { on } => matches!(on, On::Write | On::WriteAndRead) && !rule.silent,
        _ => false,
    };
    removal.old.as_ref().is_some_and(Member::settable)
        && earlier.iter().any(|rule| {
            let always = !rule.deprecated && rule.when.is_none();
            always && path_matches(&rule.path, &removal.path) && takes_away(rule)
        })
}

/// The rules that apply while the old members below `from` go to the new ones below `to`.
pub(super) struct Coverage<'a> {
    pub rules: &'a [&'a Rule],
    pub from: &'a [Name],
    pub to: &'a [Name],
    /// New paths that something other than `rules` writes.
    pub filled: &'a [Path],
    /// An enclosing rule says what to do where these cannot be applied.
    pub has_next: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(rules: &'a [&'a Rule]) -> Self {
        Self {
            rules,
            from: &[],
            to: &[],
            filled: &[],
            has_next: false,
        }
    }

    /// The path of each open change, and what is wrong with it.
    pub fn gaps<'c>(&self, changes: impl Iterator<Item = &'c Change>) -> Vec<(Path, String)> {
        // A recursive schema has one change at thousands of paths; the first stands for them all.
        let mut reported = HashSet::new();
        changes
            .filter(|change| change.breaking() && !is_derived(change))
            .filter_map(|change| Some((change, self.gap(change)?)))
            .filter(|(change, _)| {
                let deep = change
                    .path
                    .last_chunk::<2>()
                    .filter(|_| change.path.len() > 4);
                deep.is_none_or(|end| reported.insert((end, change.kind)))
            })
            .map(|(change, gap)| (change.path.clone(), format!("{}, {gap}", change.summary())))
            .collect()
    }

    fn gap(&self, change: &Change) -> Option<&'static str> {
        let path = [self.from, &change.path].concat();
        if self.fills(change) || self.empties(change.kind, change.old.as_ref(), &path) {
            return None;
        }
        let found: Vec<_> = self.on(change.kind, change.old.as_ref(), &path).collect();
        let refused = matches!(
            change.kind,
            ChangeKind::MemberRemoved | ChangeKind::ReadOnly
        );
        let may_leave_site = |rule: &&Rule| rule.next.is_none() && may_be_undecided(rule);
        if found.is_empty() {
            Some("and no rule covers that")
        } else if refused && !self.has_next && found.iter().all(may_leave_site) {
            Some("and its rules may leave a site as it is, so one needs `next`")
        } else {
            None
        }
    }

    /// The rules on `path` or above it that answer such a change.
    fn on(
        &self,
        kind: ChangeKind,
        old: Option<&Member>,
        path: &[Name],
    ) -> impl Iterator<Item = &'a Rule> {
        use ChangeKind::*;
        let written = old.is_some_and(Member::settable);
        self.rules.iter().copied().filter(move |rule| {
            // The rule that brought us here says nothing of what lies inside.
            let inside = self.from.is_empty() || !covers(&rule.path, self.from);
            let exact = || path_matches(&rule.path, path);
            let refused = matches!(kind, EntryRemoved | MemberRemoved | ReadOnly);
            match &rule.op {
                Op::Extract(extract) if path.len() == 1 && extract.reads.contains(&path[0]) => true,
                Op::Inline { .. } => true,
                _ if !covers(&rule.path, path) => false,
                Op::Safe
                | Op::Manual {
                    on: On::WriteAndRead,
                } => true,
                Op::Move(_) | Op::Extract(_) | Op::Retype(_) | Op::Drop => inside,
                Op::Manual { on: On::Write } => !refused || written || rule.path.is_empty(),
                Op::Manual { on: On::Read } => !written || !refused && exact(),
                Op::Manual { on: On::Unset } => !refused && exact(),
                Op::Convert { .. } => !refused || !exact(),
                Op::Meaning { .. } => !refused && exact(),
                Op::Note { .. } => matches!(kind, NoLongerComputed | Sensitive) && exact(),
                Op::Sensitive => kind == Sensitive && exact(),
                Op::Pin { .. } | Op::Refresh { .. } => false,
            }
        })
    }

    /// Whether the change is about a value that is not written, and a rule writes one.
    fn fills(&self, change: &Change) -> bool {
        use ChangeKind::{NewlyRequired, NoLongerComputed};
        let path = [self.to, &change.path].concat();
        let reaches = |target: &Path| path_matches(target, &path) || label_descends(target, &path);
        let writes = |rule: &&Rule| match &rule.op {
            Op::Pin { .. } => path_matches(&rule.path, &path),
            Op::Move(moving) => reaches(&moving.to),
            _ => false,
        };
        matches!(change.kind, NewlyRequired | NoLongerComputed)
            && (self.filled.iter().any(reaches) || self.rules.iter().any(writes))
    }

    /// Whether rules take everything out of a block that is gone.
    fn empties(&self, kind: ChangeKind, old: Option<&Member>, path: &[Name]) -> bool {
        let Some(nested) = old.and_then(Member::nested) else {
            return false;
        };
        matches!(kind, ChangeKind::MemberRemoved | ChangeKind::TypeChanged)
            && self.rules.iter().any(|it| label_descends(&it.path, path))
            && nested.block.members.iter().all(|(name, member)| {
                let (kind, member) = (ChangeKind::MemberRemoved, Some(member));
                let path = [path, std::slice::from_ref(name)].concat();
                self.on(kind, member, &path).next().is_some() || self.empties(kind, member, &path)
            })
    }
}

fn may_be_undecided(rule: &Rule) -> bool {
    let mut partial = false;
    if let Op::Move(crate::Move {
        value: Some(value), ..
    }) = &rule.op
    {
        value.walk(&mut |expr: &Expr| {
            partial |= matches!(&expr.kind, ExprKind::Call { name, .. }
                if name.text == "owner" || name.text == "argument");
        });
    }
    partial || rule.when.is_some()
}
