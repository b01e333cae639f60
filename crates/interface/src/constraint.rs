//! Version constraints, as the engines read them.

use std::fmt;
use std::str::FromStr;

use crate::Version;

/// Terms that must all hold. With none, any release is admitted.
///
/// `FromStr` reads a provider's constraint, and [`Constraint::for_engine`] a `required_version`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Constraint {
    terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a version constraint: expected terms such as `~> 6.0` or `>= 5.1, < 7.0`")]
pub struct ConstraintError(String);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Term {
    op: Op,
    version: Version,
    /// How many numbers were written.
    parts: usize,
    /// Whether a space follows the operator.
    spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Op {
    Bare,
    Equal,
    Not,
    Above,
    AtLeast,
    Below,
    AtMost,
    /// `~>`: only the last number written may grow, and never the major.
    Compatible,
    /// `~> 1` in `required_version`, where the major may grow.
    CompatibleUnbounded,
}

impl Op {
    /// Longer symbols come before their prefixes.
    const WRITTEN: [Self; 7] = [
        Self::Compatible,
        Self::AtLeast,
        Self::AtMost,
        Self::Not,
        Self::Above,
        Self::Below,
        Self::Equal,
    ];

    fn symbol(self) -> &'static str {
        match self {
            Self::Bare => "",
            Self::Equal => "=",
            Self::Not => "!=",
            Self::Above => ">",
            Self::AtLeast => ">=",
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Compatible | Self::CompatibleUnbounded => "~>",
        }
    }
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let op = Op::WRITTEN
            .into_iter()
            .find(|op| text.starts_with(op.symbol()))
            .unwrap_or(Op::Bare);
        let rest = &text[op.symbol().len()..];
        let (version, parts) = Version::parse_partial(rest.trim_start()).ok()?;
        let parts = if version.is_prerelease() { 3 } else { parts };
        Some(Self {
            op,
            version,
            parts,
            spaced: rest.starts_with(char::is_whitespace),
        })
    }

    fn admits(&self, version: &Version) -> bool {
        let own = &self.version;
        match self.op {
            Op::Bare | Op::Equal => version == own,
            Op::Not => version != own,
            Op::Above => version > own,
            Op::AtLeast | Op::CompatibleUnbounded => version >= own,
            Op::Below => version < own,
            Op::AtMost => version <= own,
            Op::Compatible => version >= own && *version < own.bumped(self.parts.max(2) - 1),
        }
    }

    fn is_exact(&self) -> bool {
        matches!(self.op, Op::Bare | Op::Equal)
    }

    fn is_lower_bound(&self) -> bool {
        !matches!(self.op, Op::Not | Op::Below | Op::AtMost)
    }

    /// The same kind of term, admitting `target`. A lower bound rises to `floor` or above.
    fn moved(self, target: &Version, floor: &Version) -> Option<Self> {
        if self.admits(target) && (!self.is_lower_bound() || self.version >= *floor) {
            return Some(self);
        }
        let (op, version, parts) = match self.op {
            Op::Not => return None,
            Op::Bare | Op::Equal => (self.op, target.clone(), 3),
            Op::AtMost => (self.op, target.clone(), self.parts),
            Op::Above | Op::AtLeast => (Op::AtLeast, floor.clone(), self.parts),
            Op::Below => (
                self.op,
                target.bumped(self.version.significant_parts()),
                self.parts,
            ),
            Op::Compatible | Op::CompatibleUnbounded => {
                let parts = (self.parts..3)
                    .find(|&n| target.truncated(n) >= *floor)
                    .unwrap_or(3);
                (self.op, target.truncated(parts), parts)
            }
        };
        Some(Self {
            op,
            version,
            parts,
            spaced: self.spaced,
        })
    }
}

impl Constraint {
    /// Reads a `required_version`, or the `version` of a module call. These differ from a
    /// provider's constraint in one form: `~> 1` has no upper bound.
    pub fn for_engine(text: &str) -> Result<Self, ConstraintError> {
        let mut constraint: Self = text.parse()?;
        for term in &mut constraint.terms {
            if term.op == Op::Compatible && term.parts == 1 {
                term.op = Op::CompatibleUnbounded;
            }
        }
        Ok(constraint)
    }

    pub fn exactly(version: &Version) -> Self {
        Self {
            terms: vec![Term {
                op: Op::Bare,
                version: version.clone(),
                parts: 3,
                spaced: false,
            }],
        }
    }

    pub fn is_any(&self) -> bool {
        self.terms.is_empty()
    }

    /// A pre-release is admitted only where a term asks for exactly that one.
    pub fn admits(&self, version: &Version) -> bool {
        self.terms.iter().all(|term| term.admits(version))
            && (!version.is_prerelease() || self.terms.iter().any(Term::is_exact))
    }

    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        let added = other.terms.iter().filter(|term| !self.terms.contains(term));
        Self {
            terms: self.terms.iter().chain(added).cloned().collect(),
        }
    }

    /// Whether this admits all that `other` does. They can part only at a bound or just past one.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let bounds = [
            self.mentioned(),
            other.mentioned(),
            vec![Version::default()],
        ]
        .concat();
        (bounds.iter())
            .flat_map(|it| [it.clone(), it.bumped(1), it.bumped(2), it.bumped(3)])
            .all(|version| self.admits(&version) || !other.admits(&version))
    }

    /// Without the terms that the others imply.
    pub(crate) fn simplified(&self) -> Self {
        let mut kept = self.clone();
        for position in (0..self.terms.len()).rev() {
            let mut fewer = kept.clone();
            fewer.terms.remove(position);
            if kept.covers(&fewer) {
                kept = fewer;
            }
        }
        kept
    }

    /// The versions that the terms name, in the order written.
    pub fn mentioned(&self) -> Vec<Version> {
        self.terms.iter().map(|term| term.version.clone()).collect()
    }

    /// The lowest admitted version from `from` up to `below`, whether or not it was ever released.
    pub fn lowest_in(&self, from: &Version, below: Option<&Version>) -> Option<Version> {
        // What is admitted can begin only at a bound, or just past one.
        (self.terms.iter().map(|term| &term.version).chain([from]))
            .flat_map(|bound| [bound.clone(), bound.release(), bound.bumped(3)])
            .filter(|version| version >= from && below.is_none_or(|below| version < below))
            .filter(|version| self.admits(version))
            .min()
    }

    /// A provider's constraint, rewritten in its own style to admit `target` and nothing below
    /// `floor`. `None` if it does so already, or if `text` is not a constraint.
    pub fn moved(text: &str, target: &Version, floor: &Version) -> Option<String> {
        text.parse::<Self>().ok()?.rewritten(text, target, floor)
    }

    /// [`Constraint::moved`] for what [`Constraint::for_engine`] reads.
    pub fn moved_for_engine(text: &str, target: &Version, floor: &Version) -> Option<String> {
        Self::for_engine(text).ok()?.rewritten(text, target, floor)
    }

    fn rewritten(self, text: &str, target: &Version, floor: &Version) -> Option<String> {
        let floor = floor.min(target);
        let reaches_below = |it: &Self| it.lowest_in(&Version::default(), Some(floor)).is_some();
        if self.admits(target) && !reaches_below(&self) {
            return None;
        }
        if target.is_prerelease() {
            return Some(target.to_string());
        }
        let (parts, spaced) = self
            .terms
            .first()
            .map_or((2, true), |term| (term.parts, term.spaced));
        let mut moved = Self::default();
        for term in self
            .terms
            .into_iter()
            .filter_map(|term| term.moved(target, floor))
        {
            if !moved
                .terms
                .iter()
                .any(|kept| kept.op == term.op && kept.version == term.version)
            {
                moved.terms.push(term);
            }
        }
        if reaches_below(&moved) || moved.terms.iter().all(|term| term.op == Op::Not) {
            moved.terms.insert(
                0,
                Term {
                    op: Op::AtLeast,
                    version: floor.clone(),
                    parts,
                    spaced,
                },
            );
        }
        let bounds = Self {
            terms: moved
                .terms
                .iter()
                .filter(|t| t.op != Op::Not)
                .cloned()
                .collect(),
        };
        moved
            .terms
            .retain(|term| term.op != Op::Not || bounds.admits(&term.version));
        let tight = text.contains(',') && !text.contains(", ");
        Some(moved.joined(if tight { "," } else { ", " }))
    }

    fn joined(&self, separator: &str) -> String {
        let written = |term: &Term| {
            let space = if term.spaced { " " } else { "" };
            format!(
                "{}{space}{}",
                term.op.symbol(),
                term.version.written(term.parts)
            )
        };
        self.terms
            .iter()
            .map(written)
            .collect::<Vec<_>>()
            .join(separator)
    }
}

impl FromStr for Constraint {
    type Err = ConstraintError;

    fn from_str(text: &str) -> Result<Self, ConstraintError> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let terms = text.split(',').map(Term::parse).collect::<Option<_>>();
        Ok(Self {
            terms: terms.ok_or_else(|| ConstraintError(text.to_owned()))?,
        })
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.joined(", "))
    }
}
