//! Version numbers, in the order of semantic versioning.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
    /// What follows the `-`. Empty for a release.
    pub pre: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a version: expected up to three numbers, such as 6.46.0")]
pub struct VersionError(String);

impl Version {
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self {
            major,
            minor,
            patch,
            pre: Name::new_static(""),
        }
    }

    pub fn is_prerelease(&self) -> bool {
        !self.pre.is_empty()
    }

    /// The same numbers with no pre-release.
    pub fn release(&self) -> Self {
        Self::new(self.major, self.minor, self.patch)
    }

    /// Also returns how many numbers were written. Those left out are zero.
    pub fn parse_partial(text: &str) -> Result<(Self, usize), VersionError> {
        let error = || VersionError(text.to_owned());
        let bare = text.strip_prefix('v').unwrap_or(text);
        let (bare, _build) = split_label(bare, '+').ok_or_else(error)?;
        let (bare, pre) = split_label(bare, '-').ok_or_else(error)?;
        let mut numbers = [0; 3];
        let mut written = 0;
        for part in bare.split('.') {
            *numbers.get_mut(written).ok_or_else(error)? = part.parse().map_err(|_| error())?;
            written += 1;
        }
        let [major, minor, patch] = numbers;
        Ok((
            Self {
                major,
                minor,
                patch,
                pre: pre.into(),
            },
            written,
        ))
    }

    /// The first release that differs within the first `parts` numbers.
    pub(crate) fn bumped(&self, parts: usize) -> Self {
        match parts {
            1 => Self::new(self.major.saturating_add(1), 0, 0),
            2 => Self::new(self.major, self.minor.saturating_add(1), 0),
            _ => Self::new(self.major, self.minor, self.patch.saturating_add(1)),
        }
    }

    /// The same first `parts` numbers, and zeros after them.
    pub(crate) fn truncated(&self, parts: usize) -> Self {
        match parts {
            1 => Self::new(self.major, 0, 0),
            2 => Self::new(self.major, self.minor, 0),
            _ => self.release(),
        }
    }

    /// How many numbers it takes to write this version.
    pub(crate) fn significant_parts(&self) -> usize {
        match (self.minor, self.patch, self.is_prerelease()) {
            (0, 0, false) => 1,
            (_, 0, false) => 2,
            _ => 3,
        }
    }

    /// Written with at least `parts` numbers.
    pub(crate) fn written(&self, parts: usize) -> String {
        match parts.max(self.significant_parts()) {
            1 => self.major.to_string(),
            2 => format!("{}.{}", self.major, self.minor),
            _ => self.to_string(),
        }
    }

    fn order(&self) -> impl Ord {
        // A numeric identifier sorts by value, and before any word.
        let identifiers: Vec<_> = (self.pre.split_terminator('.'))
            .map(|word| (word.parse::<u64>().map_err(|_| ()), word))
            .collect();
        (
            self.major,
            self.minor,
            self.patch,
            self.pre.is_empty(),
            identifiers,
        )
    }
}

/// Splits off a pre-release or build label. `None` if the label is malformed.
fn split_label(text: &str, mark: char) -> Option<(&str, &str)> {
    let Some((before, label)) = text.split_once(mark) else {
        return Some((text, ""));
    };
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    label.split('.').all(is_word).then_some((before, label))
}

impl FromStr for Version {
    type Err = VersionError;

    fn from_str(text: &str) -> Result<Self, VersionError> {
        Self::parse_partial(text).map(|(version, _)| version)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)?;
        if self.is_prerelease() {
            write!(f, "-{}", self.pre)?;
        }
        Ok(())
    }
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        self.order().cmp(&other.order())
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
