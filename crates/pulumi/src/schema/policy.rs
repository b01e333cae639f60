//! Which facts break programs, and in which languages.

use std::fmt;
use std::ops::BitOr;

use underpin_interface::graph::{Change, Direction, Facet, Fact, Form, Graph, Owner};

use super::build::{
    ALIAS, ALWAYS_READ, ARGUMENTS, COMPONENT, CONSTANT, DOTNET_NAME, FIXED, FUNCTION, ORDER, PLAIN,
    REPLACES, RESOURCE, SECRET,
};
use crate::Token;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages(u8);

const NAMES: [(&str, &str); 6] = [
    ("typescript", "TypeScript"),
    ("python", "Python"),
    ("go", "Go"),
    ("dotnet", ".NET"),
    ("java", "Java"),
    ("yaml", "YAML"),
];

impl Languages {
    pub const NONE: Self = Self(0);
    pub const TYPESCRIPT: Self = Self(1);
    pub const PYTHON: Self = Self(2);
    pub const GO: Self = Self(4);
    pub const DOTNET: Self = Self(8);
    pub const JAVA: Self = Self(16);
    pub const YAML: Self = Self(32);
    /// Those whose types must match by name.
    pub const NOMINAL: Self = Self(4 | 8 | 16);
    /// Those that have an SDK.
    pub const CODE: Self = Self(31);
    pub const ALL: Self = Self(63);

    /// As the JSON report has them.
    pub fn ids(self) -> Vec<&'static str> {
        self.names().map(|it| it.0).collect()
    }

    fn names(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let bits = (0..).map(move |bit| self.0 >> bit & 1 == 1);
        NAMES.into_iter().zip(bits).filter(|it| it.1).map(|it| it.0)
    }

    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// An output became optional or the reverse. .NET wraps only numbers and booleans.
    fn of_presence(form: &str) -> Self {
        Self::JAVA
            | Self::GO.when(has_pointer(form))
            | Self::DOTNET.when(matches!(form, "integer" | "number" | "boolean"))
    }

    /// One type without parts became another, each by its word.
    fn of_type(old: &str, new: &str, direction: Direction) -> Self {
        let (narrow, wide) = match direction {
            Direction::Input => (old, new),
            Direction::Output => (new, old),
        };
        let is_loose = |word| matches!(word, "any" | "Json");
        let is_numeric = matches!((old, new), ("integer", "number") | ("number", "integer"));
        // TypeScript, Python and YAML let a program use `any` as whatever it was before.
        let still_fits = match direction {
            Direction::Input => is_loose(wide) || (narrow, wide) == ("integer", "number"),
            Direction::Output => is_loose(wide) || is_loose(narrow) || is_numeric,
        };
        if still_fits { Self::NOMINAL } else { Self::ALL }
    }
}

impl BitOr for Languages {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Languages {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &Vec::from_iter(self.names().map(|it| it.1))[..] {
            _ if *self == Self::ALL => f.write_str("every language"),
            [most @ .., last] if !most.is_empty() => write!(f, "{} and {last}", most.join(", ")),
            few => f.write_str(&few.concat()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub kind: &'static str,
    /// What happened, to follow the name.
    pub summary: String,
    /// Those in which a program that worked may no longer compile, or do the same.
    pub languages: Languages,
    /// Whether unchanged programs lose resources.
    pub destroys: bool,
    /// Nothing breaks, and users should know all the same.
    pub is_warning: bool,
}

impl Ruling {
    pub fn new(kind: &'static str, summary: impl Into<String>, languages: Languages) -> Self {
        Self {
            kind,
            summary: summary.into(),
            languages,
            destroys: false,
            is_warning: false,
        }
    }

    pub(crate) fn warning(kind: &'static str, summary: impl Into<String>) -> Self {
        Self {
            is_warning: true,
            ..Self::new(kind, summary, Languages::NONE)
        }
    }

    pub(crate) fn destroying(self, destroys: bool) -> Self {
        Self { destroys, ..self }
    }

    pub fn breaking(&self) -> bool {
        self.destroys || self.languages != Languages::NONE
    }

    /// What users have to do about it.
    pub fn advice(&self) -> &'static str {
        match self.kind {
            "removed" | "deprecated" => "Stop using it, or use what replaces it.",
            "renamed" => "Use the new name.",
            "nesting" => {
                "Give it in the new shape, and change each read. `underpin upgrade` does both."
            }
            "required" => {
                "Set it wherever it is an input, and read it as a value that is always there."
            }
            "optional" => "Let each use of it allow for no value.",
            "default" => "To keep what you have, set it to the value that it has now.",
            "values" => "Use one of the values that remain.",
            "alias" => "Update on the previous release first, or give the resource that alias.",
            "component" => "Run `pulumi preview`, and move the state of what must stay.",
            "dependency" => "Move the program to that major version too.",
            "replacement" => "Run `pulumi preview` before you change it.",
            "signature" => "Change each call.",
            _ => "Change each use to the new type.",
        }
    }
}

/// `None` for a fact that says nothing in this direction.
pub fn rule(change: &Change, direction: Direction, graphs: [&Graph; 2]) -> Option<Ruling> {
    use Languages as L;
    let is_input = direction == Direction::Input;
    let either = |input, output| if is_input { input } else { output };
    let shape = |side: usize| change.shapes[side].map(|id| &graphs[side][id]);
    let word = |side| shape(side).map_or("", |it| it.form.word());
    let (kind, summary) = (change.fact.kind(), change.fact.summary());
    let is_resource = matches!(change.site.owner, Owner::Entry(RESOURCE, _));
    let languages = match &change.fact {
        Fact::EntryRemoved if is_resource => {
            let summary = "was removed, and no resource has it as an alias";
            return Some(Ruling::new(kind, summary, L::ALL).destroying(true));
        }
        Fact::EntryRenamed(new) => {
            let summary = format!("{summary}, whose alias keeps its state");
            let is_renamed = !is_same_in_code(change.site.owner.name(), &new.name);
            return Some(Ruling::new(
                kind,
                summary,
                L::CODE.when(is_renamed) | L::YAML,
            ));
        }
        Fact::Facet { key, old, new } => return facet(change, key, [*old, *new], is_input),
        Fact::MemberAdded { required: true } if !is_input => {
            return Some(Ruling::new("added", "was added", L::NONE));
        }
        Fact::EntryAdded | Fact::MemberAdded { required: false } | Fact::ValuesAdded(_) => L::NONE,
        Fact::NewlyRequired if !is_input => {
            return Some(Ruling::new(
                kind,
                "is now always set",
                L::of_presence(word(0)),
            ));
        }
        Fact::NoLongerRequired => {
            // Go takes plain arguments by value, and optional ones by pointer.
            let is_plain = change.member().is_some_and(|it| it.facet(PLAIN).is_some())
                || change.inputs.iter().any(|it| it.kind == FUNCTION);
            let is_read = change
                .member()
                .is_some_and(|it| it.facet(ALWAYS_READ).is_some());
            let readers = L::of_presence(word(0)) | L::PYTHON | L::TYPESCRIPT.when(!is_read);
            either(L::GO.when(is_plain && has_pointer(word(0))), readers)
        }
        Fact::Type { .. } => L::of_type(word(0), word(1), direction),
        Fact::Retargeted {
            old: Some(old),
            new: Some(new),
        } => (L::NOMINAL | L::PYTHON).when(!is_same_in_code(old, new)),
        // Between an enum and its bare type, which `Enumerated` tells.
        Fact::Retargeted { .. } if !matches!(shape(0)?.form, Form::Record(_)) => return None,
        Fact::Retargeted { .. } | Fact::Enumerated(false) => L::NOMINAL,
        // SDKs take and give a union of a type and an enum of it as that type.
        Fact::VariantAdded(_) => L::CODE.when(!is_input && shape(1)?.values.is_none()),
        Fact::VariantRemoved(_) | Fact::Enumerated(true) => either(L::ALL, L::NOMINAL),
        Fact::ValuesRemoved(_) => either(L::ALL, L::CODE),
        _ => L::ALL,
    };
    Some(Ruling::new(kind, summary, languages))
}

fn facet(change: &Change, key: &str, sides: [Option<&Facet>; 2], is_input: bool) -> Option<Ruling> {
    use Languages as L;
    let [old, new] = sides.map(|side| match side? {
        Facet::Note(text) => Some(text.as_str()),
        _ => Some(""),
    });
    let (kind, summary, is_set) = (change.fact.kind(), change.fact.summary(), new.is_some());
    if let Some(alias) = key.strip_prefix(ALIAS) {
        let lost =
            format!("lost its alias `{alias}`, so a stack that still has that type loses it");
        let gained = || format!("has the new alias `{alias}`");
        let summary = if is_set { gained() } else { lost };
        return Some(Ruling::new("alias", summary, L::NONE).destroying(!is_set));
    }
    if let Some(value) = key.strip_prefix(CONSTANT) {
        let summary = format!(
            "now calls the value `{value}` `{}`, instead of `{}`",
            new?, old?
        );
        return Some(Ruling::new("renamed", summary, L::CODE));
    }
    Some(match key {
        REPLACES if is_set => {
            Ruling::warning("replacement", "now replaces the resource when it changes")
        }
        REPLACES => Ruling::new(
            "replacement",
            "is no longer marked as replacing the resource",
            L::NONE,
        ),
        SECRET if is_set => Ruling::warning(
            "sensitive",
            "is now a secret, and so is all that is made from it",
        ),
        SECRET => Ruling::warning(
            "not-sensitive",
            "is no longer a secret, so state and logs show it",
        ),
        COMPONENT => Ruling::new("component", summary, L::NONE).destroying(true),
        ARGUMENTS if is_set => {
            let summary = "now takes arguments, which come before the options";
            Ruling::new("signature", summary, L::TYPESCRIPT | L::GO | L::DOTNET)
        }
        // Each argument that is gone is told itself.
        ARGUMENTS => return None,
        ORDER => {
            let is_longer = old
                .zip(new)
                .is_some_and(|(old, new)| new.starts_with(&format!("{old},")));
            Ruling::new(
                "signature",
                summary,
                if is_longer { L::GO } else { L::CODE },
            )
        }
        ALWAYS_READ if is_input || is_set || change.member()?.required => return None,
        ALWAYS_READ => Ruling::new("optional", "may now be absent", L::TYPESCRIPT),
        DOTNET_NAME => Ruling::new("renamed", summary, L::DOTNET),
        PLAIN | "default" if !is_input => return None,
        PLAIN
            if new
                .unwrap_or("")
                .chars()
                .all(|it| old.unwrap_or("").contains(it)) =>
        {
            Ruling::new("plain", "now also takes an `Output`", L::GO)
        }
        PLAIN => Ruling::new("plain", "no longer takes an `Output`", L::ALL),
        "default" | FIXED if old.is_none() || !is_set => Ruling::warning("default", summary),
        "default" | FIXED => Ruling::new("default", summary, L::ALL),
        _ => Ruling::new(kind, summary, L::NONE),
    })
}

/// Whether Go has another type for an optional value of this form.
fn has_pointer(form: &str) -> bool {
    !matches!(form, "list" | "map" | "any" | "Json" | "Asset" | "Archive")
        && !form.starts_with(RESOURCE)
}

/// Whether the SDKs give two tokens the same module and name.
fn is_same_in_code(old: &str, new: &str) -> bool {
    Token::new(old).short() == Token::new(new).short()
}
