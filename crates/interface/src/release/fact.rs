//! One difference between two releases: its name, its words, and whether it breaks.

use std::fmt;

use crate::module::{Address, Repetition, Shape};
use crate::{Change, ChangeKind, Constraint, Kind, Name, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub subject: Subject,
    /// Inside the subject, with no indexes.
    pub path: Vec<Name>,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Entry(Kind, Name),
    Function(Name),
    /// That of a resource type.
    Identity(Name),
    /// A whole module.
    Module,
    Engine,
    RequiredProvider(Source),
    Input,
    Output,
    Object(Address),
    /// A part of a document, such as a Pulumi type, an API's operation or a logical id.
    Named(Name),
}

/// Where a fact has `fits`, that says whether all that worked before still does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Schema(Change),
    Signature {
        old: String,
        new: String,
        fits: bool,
    },
    /// Each as code. `None` where the provider or its API chooses a value.
    Default {
        old: Option<String>,
        new: Option<String>,
    },
    /// What an output holds where its value cannot be had, as code.
    Fallback {
        old: String,
        new: String,
    },
    /// An output holds another attribute of the same type of resource.
    Reads {
        of: Name,
        old: String,
        new: String,
    },
    /// The default of a sensitive input, which no report may quote.
    SecretDefault,
    /// Whether a change to the argument now replaces the resource.
    Replaces(bool),
    Shape {
        old: Shape,
        new: Shape,
        fits: bool,
    },
    /// Only the module's code said what the input takes, and now its type does.
    Declared {
        fits: bool,
    },
    RefusesNull {
        now: bool,
        has_default: bool,
    },
    ValidationAdded(String),
    ValuesRefused(Vec<String>),
    ValidationRelaxed,
    Versions {
        old: Constraint,
        new: Constraint,
        fits: bool,
    },
    /// A provider that nothing in the module needs any more.
    Unneeded,
    AliasRequired(String),
    /// An address that is gone, with no `moved` or `removed` block.
    Destroyed,
    /// Keys of `for_each` that are gone, with no `moved` block.
    KeysDestroyed(Vec<Name>),
    /// Keys came or went in an argument that exists to replace its resource.
    Triggered {
        argument: &'static str,
        keys: Vec<Name>,
    },
    Moved(Address),
    Forgotten,
    /// With no `moved` block.
    Rekeyed {
        old: Repetition,
        new: Repetition,
    },
    /// A `moved` block from this address is gone.
    MoveDropped(Address),
    Remote {
        old: Option<String>,
        new: Option<String>,
    },
    Judged(Judgement),
}

/// A fact in the words of a format's own policy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub kind: &'static str,
    pub breaking: bool,
    /// What happened, to follow the name.
    pub summary: String,
    /// What users have to do about it, as a sentence.
    pub advice: &'static str,
}

impl Difference {
    pub fn new(subject: Subject, path: &[Name], fact: Fact) -> Self {
        Self {
            subject,
            path: path.to_vec(),
            fact,
        }
    }

    /// A change to the subject itself, such as its removal.
    pub fn whole(subject: Subject, kind: ChangeKind) -> Self {
        let change = Change {
            entry: None,
            path: Vec::new(),
            kind,
            old: None,
            new: None,
        };
        Self::of(subject, change)
    }

    pub(super) fn of(subject: Subject, change: Change) -> Self {
        Self {
            subject,
            path: change.path.clone(),
            fact: Fact::Schema(change),
        }
    }

    pub fn change(&self) -> Option<&Change> {
        match &self.fact {
            Fact::Schema(change) => Some(change),
            _ => None,
        }
    }

    /// Such as `data.aws_ami.owners` or `var.rules.port`.
    pub fn name(&self) -> String {
        let mut name = self.subject.to_string();
        self.path.iter().for_each(|step| name.extend([".", step]));
        name
    }
}

impl Fact {
    /// The word by which reports and files of accepted breaks know it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Schema(change) => match change.kind {
                ChangeKind::EntryRemoved | ChangeKind::MemberRemoved => "removed",
                ChangeKind::EntryAdded | ChangeKind::MemberAdded => "added",
                ChangeKind::StateVersion { .. } => "state-version",
                ChangeKind::KeyAdded => "key-added",
                ChangeKind::NewlyRequired => "required",
                ChangeKind::NoLongerRequired => "optional",
                ChangeKind::ReadOnly => "read-only",
                ChangeKind::TypeChanged => "type",
                ChangeKind::SyntaxChanged => "syntax",
                ChangeKind::NestingChanged => "nesting",
                ChangeKind::ItemLimits => "item-limits",
                ChangeKind::NoLongerComputed => "not-computed",
                ChangeKind::Sensitive => "sensitive",
                ChangeKind::NoLongerSensitive => "not-sensitive",
                ChangeKind::NoLongerDeprecated => "not-deprecated",
                ChangeKind::NowSettable => "settable",
                ChangeKind::NowComputed => "computed",
                ChangeKind::WriteOnly => "write-only",
                ChangeKind::Deprecated => "deprecated",
            },
            Self::Signature { .. } => "signature",
            Self::Default { .. } | Self::SecretDefault => "default",
            Self::Fallback { .. } => "fallback",
            Self::Replaces(_) => "replacement",
            Self::Triggered { .. } => "replaced",
            Self::Shape { .. } | Self::Declared { .. } => "type",
            Self::RefusesNull { .. } => "nullable",
            Self::ValidationAdded(_) | Self::ValuesRefused(_) | Self::ValidationRelaxed => {
                "validation"
            }
            Self::Versions { .. } => "versions",
            Self::Unneeded => "unneeded",
            Self::AliasRequired(_) => "alias",
            Self::Destroyed => "destroyed",
            Self::Moved(_) => "moved",
            Self::Forgotten => "forgotten",
            Self::Rekeyed { .. } | Self::KeysDestroyed(_) => "instance-keys",
            Self::Reads { .. } => "meaning",
            Self::MoveDropped(_) => "move-dropped",
            Self::Remote { .. } => "remote-module",
            Self::Judged(judgement) => judgement.kind,
        }
    }

    pub fn breaking(&self) -> bool {
        match self {
            Self::Schema(change) => change.breaking(),
            Self::Signature { fits, .. }
            | Self::Shape { fits, .. }
            | Self::Declared { fits }
            | Self::Versions { fits, .. } => !fits,
            Self::Default { old, new } => ![old, new]
                .iter()
                .all(|it| it.as_deref().is_none_or(is_empty)),
            Self::Replaces(now) => *now,
            Self::Judged(judgement) => judgement.breaking,
            Self::RefusesNull { now, has_default } => *now || *has_default,
            Self::SecretDefault
            | Self::Fallback { .. }
            | Self::ValidationAdded(_)
            | Self::ValuesRefused(_)
            | Self::AliasRequired(_)
            | Self::Reads { .. }
            | Self::KeysDestroyed(_)
            | Self::Triggered { .. }
            | Self::Destroyed
            | Self::Rekeyed { .. }
            | Self::MoveDropped(_) => true,
            Self::ValidationRelaxed
            | Self::Unneeded
            | Self::Moved(_)
            | Self::Forgotten
            | Self::Remote { .. } => false,
        }
    }

    /// What happened, to follow the name: `was removed`.
    pub fn summary(&self) -> String {
        let code = |text: &Option<String>, none: &str| {
            text.as_ref()
                .map_or(none.to_owned(), |text| format!("`{text}`"))
        };
        match self {
            Self::Schema(change) => change.summary(),
            Self::Signature { old, new, .. } => format!("changed from `{old}` to `{new}`"),
            Self::Default { old, new } => {
                let [old, new] = [old, new].map(|side| code(side, "no fixed value"));
                format!("now defaults to {new}, instead of {old}")
            }
            Self::Fallback { old, new } => format!("now falls back to `{new}`, instead of `{old}`"),
            Self::Judged(judgement) => judgement.summary.clone(),
            Self::SecretDefault => "has another default, which is sensitive".into(),
            Self::Replaces(true) => "now forces a replacement when it changes".into(),
            Self::Replaces(false) => "no longer forces a replacement when it changes".into(),
            Self::Shape { old, new, .. } => format!("changed from {old} to {new}"),
            Self::Declared { .. } => {
                "now has a declared type, which drops any key that it does not name".into()
            }
            Self::RefusesNull { now, has_default } => match (now, has_default) {
                (true, true) => "now takes its default when it is given null",
                (true, false) => "no longer accepts null",
                (false, true) => "no longer takes its default when it is given null",
                (false, false) => "now accepts null",
            }
            .into(),
            Self::ValidationAdded(condition) => format!("must now pass `{condition}`"),
            Self::ValuesRefused(values) => format!("no longer accepts `{}`", values.join("`, `")),
            Self::ValidationRelaxed => "is validated less strictly".into(),
            Self::Versions { old, new, .. } => {
                let [old, new] = [old, new]
                    .map(|side| code(&(!side.is_any()).then(|| side.to_string()), "any version"));
                format!("changed from {old} to {new}")
            }
            Self::Unneeded => "is no longer needed".into(),
            Self::AliasRequired(alias) => format!("now needs the configuration `{alias}`"),
            Self::Destroyed => "is gone with no `moved` block, so it is destroyed".into(),
            Self::KeysDestroyed(keys) => match &keys[..] {
                [key] => format!("no longer has the key `{key}`, so that instance is destroyed"),
                _ => format!(
                    "no longer has the keys `{}`, so those instances are destroyed",
                    keys.join("`, `")
                ),
            },
            Self::Triggered { argument, keys } => format!(
                "gains or loses `{}` in `{argument}`, so it is replaced",
                keys.join("`, `")
            ),
            Self::Reads { of, old, new } => {
                format!("now holds `{new}` of `{of}`, instead of `{old}`")
            }
            Self::Moved(to) => format!("is moved to `{to}`"),
            Self::Forgotten => "leaves the state, and is not destroyed".into(),
            Self::Rekeyed { old, new } => {
                format!("went from {old} to {new} with no `moved` block, so it is replaced")
            }
            Self::MoveDropped(to) => {
                format!("is no longer moved to `{to}`, so a state that still has it loses it")
            }
            Self::Remote { old, new } => {
                let [old, new] = [old, new].map(|side| code(side, "a local module"));
                format!("now calls {new} instead of {old}, and the two were not compared")
            }
        }
    }
}

/// Whether a constant is one of the ways to say nothing.
pub(super) fn is_empty(code: &str) -> bool {
    matches!(code, "null" | "[]" | "{}" | "\"\"")
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Entry(Kind::Provider, _) => f.write_str("provider"),
            Self::Entry(Kind::Resource, name) | Self::Named(name) => f.write_str(name),
            Self::Entry(kind, name) => write!(f, "{kind}.{name}"),
            Self::Function(name) => write!(f, "function.{name}"),
            Self::Identity(name) => write!(f, "identity.{name}"),
            Self::Module => f.write_str("module"),
            Self::Engine => f.write_str("required_version"),
            Self::RequiredProvider(source) => write!(f, "required_providers.{source}"),
            Self::Input => f.write_str("var"),
            Self::Output => f.write_str("output"),
            Self::Object(address) => address.fmt(f),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` {}", self.name(), self.fact.summary())
    }
}
