//! The version number that a set of changes needs.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use underpin_interface::Version;

use super::findings::Finding;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bump {
    Patch,
    Minor,
    Major,
}

#[derive(Clone)]
pub enum Proposal {
    Bump(Bump),
    Version(Version),
}

impl Bump {
    pub fn needed(findings: &[Finding], current: Option<&Version>) -> Self {
        let breaks = (findings.iter()).any(|it| it.breaking() && it.accepted.is_none());
        Self::of(breaks, !findings.is_empty(), current)
    }

    /// Before 1.0.0, each step is one smaller.
    pub fn of(breaks: bool, changes: bool, current: Option<&Version>) -> Self {
        let is_unstable = current.is_some_and(|it| it.major == 0);
        match (breaks, is_unstable) {
            (true, false) => Self::Major,
            (true, true) => Self::Minor,
            (false, false) if changes => Self::Minor,
            (false, _) => Self::Patch,
        }
    }

    /// A pre-release promises nothing, so its own release may hold any change.
    pub fn after(self, current: &Version) -> Version {
        let Version {
            major,
            minor,
            patch,
            ..
        } = *current;
        match self {
            _ if current.is_prerelease() => current.release(),
            Self::Major => Version::new(major.saturating_add(1), 0, 0),
            Self::Minor => Version::new(major, minor.saturating_add(1), 0),
            Self::Patch => Version::new(major, minor, patch.saturating_add(1)),
        }
    }
}

impl Proposal {
    pub fn suffices(&self, needed: Bump, current: Option<&Version>) -> Result<bool> {
        match self {
            Self::Bump(proposed) => Ok(*proposed >= needed),
            Self::Version(proposed) => {
                let current = current.context("nothing says the old version: pass --current")?;
                ensure!(
                    proposed > current,
                    "the proposed {proposed} is not after {current}"
                );
                Ok(proposed.release() >= needed.after(current))
            }
        }
    }

    pub fn version(&self, current: Option<&Version>) -> Option<Version> {
        match self {
            Self::Bump(bump) => current.map(|it| bump.after(it)),
            Self::Version(version) => Some(version.clone()),
        }
    }
}

impl FromStr for Proposal {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut bumps = [Bump::Patch, Bump::Minor, Bump::Major].into_iter();
        match bumps.find(|bump| bump.to_string() == text) {
            Some(bump) => Ok(Self::Bump(bump)),
            None => (text.parse().map(Self::Version).ok())
                .context("expected a version, `major`, `minor` or `patch`"),
        }
    }
}

impl fmt::Display for Bump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Patch => "patch",
            Self::Minor => "minor",
            Self::Major => "major",
        })
    }
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bump(bump) => bump.fmt(f),
            Self::Version(version) => version.fmt(f),
        }
    }
}
