//! The names of resources, functions and types.

use std::fmt;

/// `PACKAGE:MODULE:NAME`, such as `aws:fsx/openZfsFileSystem:OpenZfsFileSystem`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token(String);

impl Token {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// The type of a package's provider resource.
    pub fn provider(package: &str) -> Self {
        Self(format!("pulumi:providers:{package}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_provider(&self) -> bool {
        self.0.starts_with("pulumi:providers:")
    }

    pub fn package(&self) -> &str {
        self.part(if self.is_provider() { 2 } else { 0 })
    }

    /// The module as SDKs name it: `fsx`, `apps/v1`, or nothing at the package's top.
    pub fn module(&self) -> &str {
        if self.is_provider() {
            return "";
        }
        // Bridged packages end the module with the member's own file.
        let module = match self.part(1).rsplit_once('/') {
            Some((module, file)) if file.eq_ignore_ascii_case(self.part(2)) => module,
            _ => self.part(1),
        };
        if module == "index" { "" } else { module }
    }

    pub fn name(&self) -> &str {
        if self.is_provider() {
            "Provider"
        } else {
            self.part(2)
        }
    }

    /// `fsx.OpenZfsFileSystem`, as it reads in a program.
    pub fn short(&self) -> String {
        match self.module() {
            "" => self.name().to_owned(),
            module => format!("{}.{}", module.replace('/', "."), self.name()),
        }
    }

    fn part(&self, index: usize) -> &str {
        self.0.splitn(3, ':').nth(index).unwrap_or_default()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
