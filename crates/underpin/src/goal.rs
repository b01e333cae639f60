//! What `--to` and `--from` take.

use std::path::PathBuf;
use std::str::FromStr;

use underpin_terraform::{Error, Target};

#[derive(Clone)]
pub enum Goal {
    Version(Target),
    /// One version of a local module.
    Folder(PathBuf),
    /// `pulumi:NAME@VERSION`
    Pulumi {
        package: String,
        version: String,
    },
    /// The schema of one version of a Pulumi package.
    Schema(PathBuf),
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(target) = text.strip_prefix(underpin_pulumi::pack::PREFIX) {
            let expected = || Error::new("expected pulumi:NAME@VERSION, such as pulumi:aws@7");
            let (package, version) = target.split_once('@').ok_or_else(expected)?;
            return Ok(Self::Pulumi {
                package: package.to_owned(),
                version: version.to_owned(),
            });
        }
        let path = PathBuf::from(text);
        let endings = [".json", ".yaml", ".yml"];
        if !path.is_dir() && endings.iter().any(|ending| text.ends_with(ending)) {
            return Ok(Self::Schema(path));
        }
        let folder = |cause| path.is_dir().then_some(Self::Folder(path)).ok_or(cause);
        text.parse().map(Self::Version).or_else(folder)
    }
}

impl Goal {
    pub fn is_pulumi(&self) -> bool {
        matches!(self, Self::Pulumi { .. } | Self::Schema(_))
    }

    pub fn split(goals: &[Self]) -> (Vec<Target>, Vec<PathBuf>) {
        let (mut targets, mut folders) = (Vec::new(), Vec::new());
        for goal in goals.iter().cloned() {
            match goal {
                Self::Version(target) => targets.push(target),
                Self::Folder(dir) => folders.push(dir),
                Self::Pulumi { .. } | Self::Schema(_) => {}
            }
        }
        (targets, folders)
    }
}
