//! The address of a provider, or of a module.

use std::fmt;
use std::str::FromStr;

use crate::Name;

/// The engines' default registries serve the same providers, so neither is kept in a [`Source`].
const DEFAULT_HOSTS: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];
const DEFAULT_NAMESPACE: &str = "hashicorp";

/// `[HOST/]NAMESPACE/NAME`, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source {
    host: Option<Name>,
    namespace: Name,
    name: Name,
    /// The whole address, where it is a module's.
    module: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a provider source: expected NAME, NAMESPACE/NAME or HOST/NAMESPACE/NAME")]
pub struct SourceError(String);

impl Source {
    /// A module: `[HOST/]NAMESPACE/NAME/SYSTEM` in a registry, or a folder such as `./network`.
    pub fn module(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        if matches!(text.split_once('/'), Some(("." | ".." | "", _))) {
            let last = lower.trim_end_matches('/').rsplit('/').next()?;
            let name = last.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
            let named = name.trim_start_matches(['-', '_']).parse();
            return Some(Self {
                module: Some(text.into()),
                ..named.or_else(|_| "module".parse()).ok()?
            });
        }
        let (package, system) = lower.rsplit_once('/')?;
        let package: Self = package.contains('/').then(|| package.parse().ok())??;
        system.parse::<Self>().ok()?;
        Some(Self {
            module: Some(format!("{package}/{system}").into()),
            ..package
        })
    }

    pub fn is_module(&self) -> bool {
        self.module.is_some()
    }

    /// The path of a module that is named by its folder.
    pub fn folder(&self) -> Option<&str> {
        self.module
            .as_deref()
            .filter(|path| path.starts_with(['.', '/']))
    }

    /// `aws` in `hashicorp/aws`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn namespace(&self) -> &str {
        &self.namespace
    }

    /// The registry hosts under which an engine may install this provider.
    pub fn hosts(&self) -> Vec<&str> {
        self.host
            .as_deref()
            .map_or(DEFAULT_HOSTS.to_vec(), |host| vec![host])
    }
}

impl FromStr for Source {
    type Err = SourceError;

    fn from_str(text: &str) -> Result<Self, SourceError> {
        let error = || SourceError(text.to_owned());
        let lower = text.to_lowercase();
        let (host, namespace, name) = match lower.split('/').collect::<Vec<_>>()[..] {
            [name] => (None, DEFAULT_NAMESPACE, name),
            [namespace, name] => (None, namespace, name),
            [host, namespace, name] => (Some(host), namespace, name),
            _ => return Err(error()),
        };
        // State from before Terraform 0.13 has `-` for a provider with no namespace.
        let namespace = if namespace == "-" {
            DEFAULT_NAMESPACE
        } else {
            namespace
        };
        let is_label = |label: &str, marks: &str| {
            label.starts_with(char::is_alphanumeric)
                && label
                    .chars()
                    .all(|c| c.is_alphanumeric() || marks.contains(c))
        };
        if !(is_label(name, "-_")
            && is_label(namespace, "-_")
            && host.is_none_or(|host| is_label(host, "-.:")))
        {
            return Err(error());
        }
        let host = host
            .filter(|host| !DEFAULT_HOSTS.contains(host))
            .map(Name::from);
        Ok(Self {
            host,
            namespace: namespace.into(),
            name: name.into(),
            module: None,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(address) = &self.module {
            return f.write_str(address);
        }
        if let Some(host) = &self.host {
            write!(f, "{host}/")?;
        }
        write!(f, "{}/{}", self.namespace, self.name)
    }
}
