//! What `--to` and `--from` take.

use std::path::PathBuf;
use std::str::FromStr;

use underpin_terraform::{Error, Target};

#[derive(Clone)]
pub enum Goal {
    Version(Target),
    /// One version of a local module.
    Folder(PathBuf),
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let path = PathBuf::from(text);
        let folder = |cause| path.is_dir().then_some(Self::Folder(path)).ok_or(cause);
        text.parse().map(Self::Version).or_else(folder)
    }
}

impl Goal {
    pub fn split(goals: &[Self]) -> (Vec<Target>, Vec<PathBuf>) {
        let (mut targets, mut folders) = (Vec::new(), Vec::new());
        for goal in goals.iter().cloned() {
            match goal {
                Self::Version(target) => targets.push(target),
                Self::Folder(dir) => folders.push(dir),
            }
        }
        (targets, folders)
    }
}
