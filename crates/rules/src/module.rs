//! What a module's pack holds beside rules, and where it keeps those.

use underpin_interface::{Kind, Source, Version};

use crate::{Op, Pack, PackInfo, Rule};

/// The three sides of a module that a caller meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Inputs,
    Outputs,
    /// Each rule's path has one segment: an address inside the module.
    State,
}

/// What the new version of a module needs to run.
#[derive(Clone, Debug, Default)]
pub struct Requires {
    pub engine: Option<Version>,
    pub providers: Vec<ProviderNeed>,
}

#[derive(Clone, Debug)]
pub struct ProviderNeed {
    pub source: Source,
    pub minimum: Version,
    /// The first release of the provider on which the module's earlier majors no longer work.
    pub breaks_older: Option<Version>,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Inputs, Self::Outputs, Self::State];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Inputs => "inputs",
            Self::Outputs => "outputs",
            Self::State => "state",
        }
    }

    /// The resource type that holds its rules. Outputs are read as `module.NAME.OUTPUT`, just as
    /// the attributes of a type called `module` would be.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Outputs => "module",
            other => other.keyword(),
        }
    }

    /// What the ids of its rules start with.
    pub(crate) fn id(self, info: &PackInfo, submodule: &str) -> String {
        match submodule {
            "" => format!("{}/{}", info.id, self.keyword()),
            folder => format!("{}/{folder}/{}", info.id, self.keyword()),
        }
    }

    /// Those that keep their meaning here. A value in an output is not the caller's to convert.
    pub(crate) fn operations(self) -> &'static [&'static str] {
        match self {
            Self::Inputs => &["move", "convert", "drop", "pin", "manual", "note", "safe"],
            Self::Outputs => &["move", "drop", "meaning", "manual", "note", "safe"],
            Self::State => &["move", "manual", "note", "safe"],
        }
    }
}

impl Pack {
    pub fn requires(&self) -> Option<&Requires> {
        self.contents().requires.as_ref()
    }

    /// The rules for a folder of the module's package, which is empty for its top. `None` for a
    /// submodule of which the pack says nothing.
    pub fn module_rules(&self, submodule: &str, part: Part) -> Option<Vec<&Rule>> {
        let labels = &self.contents().submodules;
        let parent = submodule.rsplit_once('/').map(|(parent, _)| parent);
        let label = match submodule {
            "" => "",
            _ => labels
                .iter()
                .find(|label| *label == submodule)
                .or_else(|| {
                    labels
                        .iter()
                        .find(|label| parent.is_some() && label.strip_suffix("/*") == parent)
                })?,
        };
        let prefix = part.id(&self.info, label);
        let is_own = |rule: &&Rule| {
            let rest = rule.id.strip_prefix(&prefix);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                && !matches!(rule.op, Op::Safe if part == Part::State)
        };
        Some(
            self.rules(Kind::Resource, part.type_name())
                .iter()
                .filter(is_own)
                .collect(),
        )
    }
}
