//! A loaded pack. `docs/packs.md` defines what each part means.

use underpin_hcl::Expr;
use underpin_interface::{Name, Source, Version};

/// A dotted path with no indexes. In a label, a segment may be `*` or `**`.
pub type Path = Vec<Name>;

#[derive(Clone, Debug)]
pub struct PackInfo {
    /// Such as `aws@5`.
    pub id: String,
    pub source: Source,
    /// Editions of the provider that take the same rules.
    pub also: Vec<Source>,
    pub from: Version,
    pub to: Version,
    pub guide: Option<String>,
}

/// One operation on one path of one type. Its expressions have no spans.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Such as `aws@5/aws_db_instance/name`. Rules on one path share it.
    pub id: String,
    /// The whole path from the top of the type, also for an inner rule; for a `pin`, in the new
    /// schema. It is empty where the rule covers the type.
    pub path: Path,
    pub op: Op,
    pub when: Option<Expr>,
    pub why: Option<String>,
    pub next: Option<String>,
    pub source: Option<String>,
    /// As written, or else the first release of the pack's major.
    pub since: Version,
    pub silent: bool,
    pub deprecated: bool,
    /// The editions in which nothing changed here.
    pub except: Vec<Source>,
    /// The rule as the pack spells it, for `explain`.
    pub text: String,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "rules are few, and never copied")]
pub enum Op {
    Move(Move),
    Convert { value: Expr },
    Drop,
    Pin { value: Expr, ignore: bool },
    Meaning { back: Option<Expr> },
    Retype(Retype),
    Extract(Extract),
    Inline { value: Expr },
    Manual { on: On },
    Note { on: On },
    Sensitive,
    Refresh { value: Expr },
    Safe,
}

impl Op {
    /// Whether it can give a finding. The others speak only of schemas and of state.
    pub fn is_about_code(&self) -> bool {
        !matches!(self, Self::Safe | Self::Refresh { .. })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Move {
    /// Empty only in an `extract`, where a block's contents become the new resource's own.
    pub to: Path,
    pub value: Option<Expr>,
    pub back: Option<Expr>,
    pub default: Option<Expr>,
    pub exclusive: bool,
}

#[derive(Clone, Debug)]
pub struct Retype {
    pub to: Name,
    pub provider: Option<Source>,
    pub moved: bool,
    pub import: Option<Expr>,
    pub set: Vec<(Name, Expr)>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug)]
pub struct Extract {
    pub to: Name,
    /// `None` for `import = null`.
    pub import: Option<Expr>,
    pub set: Vec<(Name, Expr)>,
    pub into: Option<Path>,
    pub value: Option<Expr>,
    pub back: Option<Expr>,
    pub exists: Option<Expr>,
    pub for_each: Option<Expr>,
    pub reads: Vec<Name>,
    pub after: Vec<Name>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum On {
    WriteAndRead,
    Write,
    Read,
    Unset,
}
