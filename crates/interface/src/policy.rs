//! Which changes can break Terraform code that worked, whether it sets a member or reads it.

use crate::{Change, ChangeKind, Form, Member, Nested, Syntax, Type};

impl Change {
    pub fn breaking(&self) -> bool {
        let settable = self.old.as_ref().is_some_and(Member::settable);
        match self.kind {
            ChangeKind::EntryAdded
            | ChangeKind::MemberAdded
            | ChangeKind::StateVersion { .. }
            | ChangeKind::NoLongerRequired
            | ChangeKind::NoLongerSensitive
            | ChangeKind::NoLongerDeprecated
            | ChangeKind::NowSettable
            | ChangeKind::NowComputed
            | ChangeKind::Deprecated => false,
            ChangeKind::EntryRemoved
            | ChangeKind::MemberRemoved
            | ChangeKind::KeyAdded
            | ChangeKind::NewlyRequired
            | ChangeKind::NestingChanged
            | ChangeKind::Sensitive
            | ChangeKind::WriteOnly => true,
            // The plugin SDK lists an `id` as optional and computed, and then refuses a value.
            ChangeKind::ReadOnly | ChangeKind::NoLongerComputed => {
                !(self.path == ["id"] && self.old.as_ref().is_some_and(|old| old.computed))
            }
            ChangeKind::TypeChanged => {
                match [&self.old, &self.new].map(|side| side.as_ref().map(|it| &it.form)) {
                    [Some(Form::Value(old)), Some(Form::Value(new))] => {
                        !substitutes(old, new, settable)
                    }
                    _ => true,
                }
            }
            ChangeKind::SyntaxChanged => {
                settable
                    && self
                        .nested()
                        .is_some_and(|(old, new)| !accepts_all_spellings(old, new))
            }
            ChangeKind::ItemLimits => self.nested().is_some_and(|(old, new)| {
                let most = |limit: Option<u32>| limit.unwrap_or(u32::MAX);
                new.min_items > old.min_items.max(1) || most(new.max_items) < most(old.max_items)
            }),
        }
    }
}

/// Whether `new` can stand in for `old`. Collections cannot stand in for each other, though they
/// convert: a set has no index, and `for_each` takes no list.
fn substitutes(old: &Type, new: &Type, settable: bool) -> bool {
    match (old, new) {
        (_, Type::Dynamic) => true,
        (Type::List(old), Type::List(new))
        | (Type::Set(old), Type::Set(new))
        | (Type::Map(old), Type::Map(new)) => substitutes(old, new, settable),
        _ if old.is_primitive() && new.is_primitive() => {
            old.converts_to(new) || (!settable && new.converts_to(old))
        }
        _ => old == new,
    }
}

fn accepts_all_spellings(old: &Nested, new: &Nested) -> bool {
    match (old.syntax, new.syntax) {
        (Syntax::Block, _) => new.takes_blocks(),
        (Syntax::TypedAttribute, Syntax::NestedAttribute) => !old.takes_blocks(),
        _ => false,
    }
}
