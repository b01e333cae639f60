//! One difference between two graphs, as a fact: its place, its name and its words.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::{Bound, Direction, Entry, Facet, Flow, Member, ShapeId};
use crate::Name;

/// Each pair is the old side and then the new.
#[derive(Clone, Debug)]
pub struct Change<'a> {
    pub site: Site,
    pub fact: Fact<'a>,
    /// The member at the site, or the nearest above it in the same declaration.
    pub members: [Option<&'a Member>; 2],
    /// The shape at the site. For an added or a removed variant, the variant.
    pub shapes: [Option<ShapeId>; 2],
    /// The shapes that hold the site. There are several pairs if it is inherited or was split.
    pub holders: Vec<[ShapeId; 2]>,
    /// The entries that reach the site in each direction, each as the old graph has it if it does.
    pub inputs: Arc<[&'a Entry]>,
    pub outputs: Arc<[&'a Entry]>,
}

/// By the old graph's names, where it has them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub owner: Owner,
    pub path: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    /// Its kind and its name.
    Entry(&'static str, Name),
    Shape(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Member(Name),
    Item,
    Value,
    Variant(Name),
    Part(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact<'a> {
    EntryAdded,
    EntryRemoved,
    /// Paired by a key or an alias, with this entry of the new graph.
    EntryRenamed(&'a Entry),
    MemberAdded {
        required: bool,
    },
    MemberRemoved,
    /// Paired by a key. This is the new name.
    MemberRenamed(&'a Name),
    NewlyRequired,
    NoLongerRequired,
    /// Reached only in the directions that the member gained or lost.
    Flow {
        old: Flow,
        new: Flow,
    },
    /// Each in words. Nothing inside the two shapes is compared.
    Type {
        old: String,
        new: String,
    },
    /// One value became a list of such. The value is compared with the item.
    Wrapped {
        old: String,
        new: String,
    },
    /// The reverse.
    Unwrapped {
        old: String,
        new: String,
    },
    /// The site refers to a shape of another name, or of none. The two are still compared.
    Retargeted {
        old: Option<&'a Name>,
        new: Option<&'a Name>,
    },
    VariantAdded(String),
    VariantRemoved(String),
    ValuesAdded(Vec<&'a Name>),
    ValuesRemoved(Vec<&'a Name>),
    /// Whether the values are now limited to a list, or no longer are.
    Enumerated(bool),
    Facet {
        key: &'a Name,
        old: Option<&'a Facet>,
        new: Option<&'a Facet>,
    },
}

/// What a fact does to the set of values that a site may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Narrows,
    Widens,
    /// It may do both.
    Shifts,
}

impl<'a> Change<'a> {
    pub fn entries(&self, direction: Direction) -> &[&'a Entry] {
        match direction {
            Direction::Input => &self.inputs,
            Direction::Output => &self.outputs,
        }
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        (Direction::BOTH.into_iter()).filter(|it| !self.entries(*it).is_empty())
    }

    /// The new member, or else the old.
    pub fn member(&self) -> Option<&'a Member> {
        self.members[1].or(self.members[0])
    }
}

impl Fact<'_> {
    /// The word by which reports and files of accepted breaks know it, as for a provider.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::EntryAdded | Self::MemberAdded { required: false } => "added",
            Self::EntryRemoved | Self::MemberRemoved => "removed",
            Self::EntryRenamed(_) | Self::MemberRenamed(_) | Self::Retargeted { .. } => "renamed",
            Self::MemberAdded { required: true } | Self::NewlyRequired => "required",
            Self::NoLongerRequired => "optional",
            Self::Flow { new, .. } if !new.input => "read-only",
            Self::Flow { new, .. } if !new.output => "write-only",
            Self::Flow { .. } => "read-write",
            Self::Wrapped { .. } | Self::Unwrapped { .. } => "nesting",
            Self::VariantAdded(it) | Self::VariantRemoved(it) if it == "null" => "nullable",
            Self::Type { .. } | Self::VariantAdded(_) | Self::VariantRemoved(_) => "type",
            Self::ValuesAdded(_) | Self::ValuesRemoved(_) | Self::Enumerated(_) => "values",
            Self::Facet { key, new, .. } => match (key.as_str(), new) {
                ("deprecated", Some(_)) => "deprecated",
                ("deprecated", None) => "not-deprecated",
                ("default", _) => "default",
                _ if self.effect() == Effect::None => "trait",
                _ => "validation",
            },
        }
    }

    /// Entries, and members that come and go, have none: what they do is for a policy to say.
    pub fn effect(&self) -> Effect {
        match self {
            Self::MemberAdded { required: true }
            | Self::NewlyRequired
            | Self::VariantRemoved(_)
            | Self::ValuesRemoved(_)
            | Self::Enumerated(true) => Effect::Narrows,
            Self::NoLongerRequired
            | Self::VariantAdded(_)
            | Self::ValuesAdded(_)
            | Self::Enumerated(false) => Effect::Widens,
            Self::Type { .. } | Self::Wrapped { .. } | Self::Unwrapped { .. } => Effect::Shifts,
            Self::Facet { old, new, .. } => facet_effect(*old, *new),
            _ => Effect::None,
        }
    }

    /// What happened, to follow the site: `was removed`.
    pub fn summary(&self) -> String {
        match self {
            Self::EntryAdded | Self::MemberAdded { required: false } => "was added".into(),
            Self::MemberAdded { required: true } => "was added, and is required".into(),
            Self::EntryRemoved | Self::MemberRemoved => "was removed".into(),
            Self::EntryRenamed(Entry { name, .. }) | &Self::MemberRenamed(name) => {
                format!("was renamed to `{name}`")
            }
            Self::NewlyRequired => "is now required".into(),
            Self::NoLongerRequired => "is now optional".into(),
            Self::Flow { .. } => format!("is now {}", self.kind()),
            Self::Type { old, new } | Self::Wrapped { old, new } | Self::Unwrapped { old, new } => {
                format!("changed from `{old}` to `{new}`")
            }
            Self::Retargeted { old, new } => {
                let [old, new] = [old, new]
                    .map(|it| it.map_or("a type with no name".into(), |it| format!("`{it}`")));
                format!("now refers to {new}, instead of {old}")
            }
            Self::VariantAdded(variant) => format!("can now be `{variant}`"),
            Self::VariantRemoved(variant) => format!("can no longer be `{variant}`"),
            Self::ValuesAdded(values) => format!("can now be {}", quoted(values)),
            Self::ValuesRemoved(values) => format!("can no longer be {}", quoted(values)),
            Self::Enumerated(true) => "is now limited to a list of values".into(),
            Self::Enumerated(false) => "is no longer limited to a list of values".into(),
            Self::Facet { key, old, new } => facet_summary(key, *old, *new),
        }
    }
}

fn quoted(values: &[&Name]) -> String {
    Vec::from_iter(values.iter().map(|it| format!("`{it}`"))).join(", ")
}

fn facet_effect(old: Option<&Facet>, new: Option<&Facet>) -> Effect {
    let tighter = |old: &Bound, new: &Bound, sign: f64| {
        let order = (sign * new.value).partial_cmp(&(sign * old.value));
        match order.map(|it| it.then(new.is_exclusive.cmp(&old.is_exclusive))) {
            Some(Ordering::Greater) => Effect::Narrows,
            Some(Ordering::Less) => Effect::Widens,
            Some(Ordering::Equal) => Effect::None,
            None => Effect::Shifts,
        }
    };
    let limits = |it: &&Facet| !matches!(it, Facet::Flag | Facet::Note(_));
    match (old.filter(limits), new.filter(limits)) {
        (None, None) => Effect::None,
        (None, Some(_)) => Effect::Narrows,
        (Some(_), None) => Effect::Widens,
        (Some(Facet::Least(old)), Some(Facet::Least(new))) => tighter(old, new, 1.0),
        (Some(Facet::Most(old)), Some(Facet::Most(new))) => tighter(old, new, -1.0),
        _ => Effect::Shifts,
    }
}

fn facet_summary(key: &str, old: Option<&Facet>, new: Option<&Facet>) -> String {
    let value = |facet: &Facet| match facet {
        Facet::Flag | Facet::Part(_) => String::new(),
        Facet::Note(text) | Facet::Rule(text) if text.is_empty() => String::new(),
        Facet::Note(text) | Facet::Rule(text) => format!(" `{text}`"),
        Facet::Least(bound) | Facet::Most(bound) => match bound.is_exclusive {
            true => format!(" {} (exclusive)", bound.value),
            false => format!(" {}", bound.value),
        },
    };
    match (old, new) {
        (_, Some(Facet::Flag)) => format!("is now {key}"),
        (Some(Facet::Flag), None) => format!("is no longer {key}"),
        (Some(old), Some(new)) => format!("now has {key}{}, instead of{}", value(new), value(old)),
        (None, Some(new)) => format!("now has {key}{}", value(new)),
        (old, None) => format!("no longer has {key}{}", old.map(value).unwrap_or_default()),
    }
}

impl Owner {
    pub fn name(&self) -> &Name {
        match self {
            Self::Entry(_, name) | Self::Shape(name) => name,
        }
    }
}

/// Such as `VirtualNodeSpec.backends[]`.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.owner.name())?;
        self.path.iter().try_for_each(|step| step.fmt(f))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Member(name) => write!(f, ".{name}"),
            Self::Item => f.write_str("[]"),
            Self::Value => f.write_str("{}"),
            Self::Variant(name) | Self::Part(name) => write!(f, "({name})"),
        }
    }
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` {}", self.site, self.fact.summary())
    }
}
