//! The engines as targets: `terraform@1`, `opentofu@1.11`.

use underpin_interface::Version;

use crate::{Error, Target, VersionSpec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Terraform,
    OpenTofu,
}

impl Target {
    /// The engine that it names, if it is no provider or module.
    pub fn engine(&self) -> Option<Engine> {
        match (self.source.namespace(), self.source.name()) {
            ("hashicorp", "terraform") => Some(Engine::Terraform),
            ("hashicorp", "opentofu" | "tofu") => Some(Engine::OpenTofu),
            _ => None,
        }
    }
}

impl Engine {
    pub fn command(self) -> &'static str {
        match self {
            Self::Terraform => "terraform",
            Self::OpenTofu => "tofu",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Terraform => "Terraform",
            Self::OpenTofu => "OpenTofu",
        }
    }

    /// The release that the project's tests run.
    pub(super) fn newest(self) -> Version {
        match self {
            Self::Terraform => Version::new(1, 15, 5),
            Self::OpenTofu => Version::new(1, 11, 5),
        }
    }
}

fn named<'t>(
    targets: &'t [Target],
    flag: &str,
) -> Result<Option<(Engine, &'t VersionSpec)>, Error> {
    let mut engines = targets
        .iter()
        .filter_map(|target| Some((target.engine()?, &target.version)));
    match (engines.next(), engines.next()) {
        (only, None) => Ok(only),
        _ => Err(Error::new(format!("{flag} names two engines"))),
    }
}

/// The engine and release that `--to` asks for.
pub(super) fn destination(to: &[Target]) -> Result<Option<(Engine, Version)>, Error> {
    let Some((engine, spec)) = named(to, "--to")? else {
        return Ok(None);
    };
    if spec.lowest().major != 1 {
        return Err(
            Error::new(format!("{} {spec} cannot be a target", engine.title()))
                .help("The code goes the whole way in one run: give terraform@1 or opentofu@1."),
        );
    }
    Ok(Some((
        engine,
        Some(engine.newest())
            .filter(|newest| spec.matches(newest))
            .unwrap_or_else(|| spec.lowest()),
    )))
}

/// The release that `--from` gives.
pub(super) fn origin(from: &[Target]) -> Result<Option<Version>, Error> {
    match named(from, "--from")? {
        Some((engine, spec)) if spec.lowest() < Version::new(0, 11, 0) => {
            let error = Error::new(format!("{} {spec} cannot be a start", engine.title()));
            Err(error.help(
                "Give the release, such as terraform@0.11. Older code and state must first run \
                 on 0.11.14.",
            ))
        }
        named => Ok(named.map(|(_, spec)| spec.lowest())),
    }
}
