//! One difference between two interfaces, as a fact.

use std::fmt;

use crate::{Form, Kind, Member, Name, Nested, Nesting, Syntax};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// `None` from [`diff_blocks`](crate::diff_blocks), which is not told whose blocks they are.
    pub entry: Option<(Kind, Name)>,
    /// Empty for a change to the entry itself.
    pub path: Vec<Name>,
    pub kind: ChangeKind,
    /// The member at `path` on each side, where there is one.
    pub old: Option<Member>,
    pub new: Option<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ChangeKind {
    EntryRemoved,
    EntryAdded,
    /// The version in the state, so the provider runs an upgrader.
    StateVersion {
        old: u64,
        new: u64,
    },
    MemberRemoved,
    /// A new member that need not be written.
    MemberAdded,
    /// A new member of a settable attribute of an object type. Code that sets the attribute with
    /// `=` must name every member, if only as `null`. Code that writes blocks need not.
    KeyAdded,
    /// Optional before, or new.
    NewlyRequired,
    /// This and the next four only relax something, and are found only between releases.
    NoLongerRequired,
    NoLongerSensitive,
    NoLongerDeprecated,
    NowSettable,
    NowComputed,
    ReadOnly,
    /// Between two plain values, or between a plain value and nested members.
    TypeChanged,
    SyntaxChanged,
    NestingChanged,
    ItemLimits,
    NoLongerComputed,
    Sensitive,
    WriteOnly,
    Deprecated,
}

impl Change {
    /// Both sides, where both have nested members.
    pub fn nested(&self) -> Option<(&Nested, &Nested)> {
        self.old.as_ref()?.nested().zip(self.new.as_ref()?.nested())
    }

    /// What happened, to follow the name of the entry or member: `was removed`.
    pub fn summary(&self) -> String {
        let sides = |describe: fn(&Member) -> String| {
            let [old, new] =
                [&self.old, &self.new].map(|side| side.as_ref().map(describe).unwrap_or_default());
            format!("changed from {old} to {new}")
        };
        match self.kind {
            ChangeKind::EntryRemoved | ChangeKind::MemberRemoved => "was removed".into(),
            ChangeKind::EntryAdded | ChangeKind::MemberAdded => "was added".into(),
            ChangeKind::StateVersion { old, new } => {
                format!("went from state version {old} to {new}")
            }
            ChangeKind::KeyAdded => "was added, and an object written with `=` must name it".into(),
            ChangeKind::NewlyRequired => "is now required".into(),
            ChangeKind::NoLongerRequired => "is now optional".into(),
            ChangeKind::NoLongerSensitive => "is no longer sensitive, so plans show it".into(),
            ChangeKind::NoLongerDeprecated => "is no longer deprecated".into(),
            ChangeKind::NowSettable => "can now be set".into(),
            ChangeKind::NowComputed => "is now filled in when left unset".into(),
            ChangeKind::ReadOnly => "is now read-only".into(),
            ChangeKind::TypeChanged | ChangeKind::SyntaxChanged | ChangeKind::NestingChanged => {
                sides(shape)
            }
            ChangeKind::ItemLimits => sides(limits),
            ChangeKind::NoLongerComputed => "is no longer filled in when left unset".into(),
            ChangeKind::Sensitive => "is now sensitive".into(),
            ChangeKind::WriteOnly => "is now write-only".into(),
            ChangeKind::Deprecated => "is now deprecated".into(),
        }
    }
}

fn shape(member: &Member) -> String {
    let nested = match &member.form {
        Form::Value(ty) => return ty.to_string(),
        Form::Nested(nested) => nested,
    };
    let item = match nested.syntax {
        Syntax::Block => "block",
        Syntax::NestedAttribute => "nested attribute",
        Syntax::TypedAttribute => "object",
    };
    match nested.nesting {
        Nesting::Single => format!("one {item}"),
        Nesting::List => format!("a list of {item}s"),
        Nesting::Set => format!("a set of {item}s"),
        Nesting::Map => format!("a map of {item}s"),
    }
}

fn limits(member: &Member) -> String {
    match member
        .nested()
        .map_or((0, None), |nested| (nested.min_items, nested.max_items))
    {
        (min, None) => format!("{min} or more items"),
        (min, Some(max)) => format!("{min} to {max} items"),
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, name) = self
            .entry
            .as_ref()
            .map_or(("", ""), |(kind, name)| (kind.keyword(), name));
        for word in [kind, name, &self.path.join(".")] {
            if !word.is_empty() {
                write!(f, "{word} ")?;
            }
        }
        f.write_str(&self.summary())
    }
}
