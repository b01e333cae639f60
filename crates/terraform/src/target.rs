use std::fmt;
use std::str::FromStr;

use underpin_interface::{Source, Version};

use crate::Error;

/// `NAME@VERSION`, as `--to` and `--from` take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub source: Source,
    pub version: VersionSpec,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VersionSpec {
    Major(u32),
    Minor(u32, u32),
    Exact(Version),
}

impl VersionSpec {
    pub fn matches(&self, version: &Version) -> bool {
        match self {
            Self::Major(major) => version.major == *major,
            Self::Minor(major, minor) => (version.major, version.minor) == (*major, *minor),
            Self::Exact(exact) => version == exact,
        }
    }

    /// The first release that it matches.
    pub fn lowest(&self) -> Version {
        match self {
            Self::Major(major) => Version::new(*major, 0, 0),
            Self::Minor(major, minor) => Version::new(*major, *minor, 0),
            Self::Exact(exact) => exact.clone(),
        }
    }
}

impl Target {
    /// A provider on a host with no dot, such as `local/acme/cdn`, is spelled as a module is.
    pub fn names(&self, provider: &Source) -> bool {
        self.source.to_string() == provider.to_string()
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, version) = text.split_once('@').ok_or_else(|| {
            Error::new("expected NAME@VERSION, such as aws@6 or hashicorp/aws@6.46.0")
        })?;
        // Three names are a module's, unless the first is a host.
        let is_hostless = !name.split('/').take(1).any(|it| it.contains(['.', ':']));
        let source = (Source::module(name).filter(|_| is_hostless))
            .map_or_else(|| Source::from_str(name), Ok)
            .or_else(|cause| Source::module(name).ok_or(cause))
            .map_err(|cause| Error::new(cause.to_string()))?;
        let (version, parts) =
            Version::parse_partial(version).map_err(|cause| Error::new(cause.to_string()))?;
        let version = match parts {
            1 if !version.is_prerelease() => VersionSpec::Major(version.major),
            2 if !version.is_prerelease() => VersionSpec::Minor(version.major, version.minor),
            _ => VersionSpec::Exact(version),
        };
        Ok(Self { source, version })
    }
}

impl fmt::Display for VersionSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Major(major) => write!(f, "{major}"),
            Self::Minor(major, minor) => write!(f, "{major}.{minor}"),
            Self::Exact(version) => write!(f, "{version}"),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.source, self.version)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_names_are_a_module_unless_the_first_is_a_host() {
        let read = |text: &str| format!("{text}@1").parse::<Target>().unwrap();
        for module in ["acme/vpc/aws", "example.com/acme/vpc/aws", "./vpc"] {
            assert!(read(module).source.is_module(), "{module}");
        }
        for provider in ["acme/cdn", "example.com/acme/cdn", "host:8443/acme/cdn"] {
            assert!(!read(provider).source.is_module(), "{provider}");
        }
        assert!(read("local/acme/cdn").names(&"local/acme/cdn".parse().unwrap()));
    }

    #[test]
    fn a_target_keeps_its_precision() {
        let read = |text: &str| text.parse::<Target>().map(|target| target.to_string());
        assert_eq!(read("aws@6").unwrap(), "hashicorp/aws@6");
        assert_eq!(read("DataDog/datadog@v3.0").unwrap(), "datadog/datadog@3.0");
        assert_eq!(
            read("aws@6.0.0-beta1").unwrap(),
            "hashicorp/aws@6.0.0-beta1"
        );
        for bad in ["aws", "aws@", "@6", "aws@latest", "aws@6.1.2.3", "aws@~> 6"] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}
