//! What a front end gives back. `N` and `V` are its names and versions of packages.

use std::path::PathBuf;

use crate::Finding;

#[derive(Clone, Debug)]
pub struct Upgrade<N = String, V = String> {
    pub files: Vec<FileChange>,
    pub findings: Vec<Finding>,
    pub roots: Vec<RootReport<N, V>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    pub path: PathBuf,
    /// `None` for a new file.
    pub before: Option<String>,
    pub after: String,
}

#[derive(Clone, Debug)]
pub struct RootReport<N = String, V = String> {
    pub dir: PathBuf,
    pub moves: Vec<VersionMove<N, V>>,
    pub notes: Vec<String>,
    /// What to do next, in order, with commands in backticks.
    pub steps: Vec<String>,
    /// Why the upgrade stopped short of its target. It needs a person.
    pub barrier: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersionMove<N = String, V = String> {
    pub source: N,
    /// `None` where the code left it open, and it made no difference.
    pub from: Option<V>,
    pub to: V,
}

impl<N, V> Upgrade<N, V> {
    pub fn extend(&mut self, other: Self) {
        self.files.extend(other.files);
        self.findings.extend(other.findings);
        self.roots.extend(other.roots);
    }
}

impl<N, V> Default for Upgrade<N, V> {
    fn default() -> Self {
        Self {
            files: Vec::new(),
            findings: Vec::new(),
            roots: Vec::new(),
        }
    }
}

impl<N, V> Default for RootReport<N, V> {
    fn default() -> Self {
        Self {
            dir: PathBuf::new(),
            moves: Vec::new(),
            notes: Vec::new(),
            steps: Vec::new(),
            barrier: None,
        }
    }
}
