//! What the language itself says of a JSON key: whether it is a block, and how its strings read.

/// The kind of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Module,
    TestFile,
    /// A `.tfvars.json` file.
    Values,
    /// Only arguments, with nothing special about them.
    Plain,
    Settings,
    Requirements,
    Variable,
    Output,
    Call,
    Provider,
    Resource,
    /// A block of a provider's schema.
    Nested,
    Dynamic,
    Content,
    Lifecycle,
    Trigger,
    Provisioner,
    /// `moved`, `removed` and `import`.
    State,
    Check,
    Run,
    /// A mock provider, an override or the options of a plan, in a test.
    Mock,
}

/// How the strings in a value read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// As templates, with `${ }`.
    Template,
    /// As text alone.
    Text,
    /// As native expressions, such as an address or a type.
    Code,
    /// An entry of `required_providers`.
    Requirement,
}

impl Scope {
    /// If the language makes this key a block: how many labels it has, and its own scope.
    pub fn block(self, key: &str) -> Option<(usize, Self)> {
        use Scope::*;
        Some(match (self, key) {
            (Module, "resource" | "data" | "ephemeral" | "action") | (Check, "data") => {
                (2, Resource)
            }
            (Module | TestFile, "provider") => (1, Provider),
            (Module, "module") => (1, Call),
            (Module, "variable") => (1, Variable),
            (Module, "output") => (1, Output),
            (Module, "check") => (1, Check),
            (Module, "moved" | "removed" | "import") => (0, State),
            (Module, "terraform") | (Settings, "cloud") => (0, Settings),
            (Settings, "required_providers") => (0, Requirements),
            (Settings, "backend" | "provider_meta") => (1, Plain),
            (Resource | State, "lifecycle") => (0, Lifecycle),
            (Resource | State, "provisioner") => (1, Provisioner),
            (Provider | Resource | Nested | Content | Provisioner, "dynamic") => (1, Dynamic),
            (Dynamic, "content") => (0, Content),
            (Lifecycle, "action_trigger") => (0, Trigger),
            (TestFile, "run") => (1, Run),
            (TestFile, "mock_provider") | (Mock, "mock_resource" | "mock_data") => (1, Mock),
            (Run, "plan_options")
            | (TestFile | Run | Mock, "override_resource" | "override_data" | "override_module") => {
                (0, Mock)
            }
            (Module, "locals")
            | (Settings, "workspaces")
            | (Variable, "validation")
            | (Output | Lifecycle, "precondition")
            | (Lifecycle, "postcondition")
            | (Resource | State | Provisioner, "connection")
            | (Check | Run, "assert")
            | (TestFile | Run, "variables")
            | (TestFile, "test")
            | (Run, "module") => (0, Plain),
            _ => return None,
        })
    }

    /// The scope of a block that is known to be one.
    pub fn inner(self, key: &str) -> Self {
        self.block(key).map_or(Self::Nested, |(_, inner)| inner)
    }

    /// Whether a provider's schema says what else the body holds.
    pub fn is_provided(self) -> bool {
        matches!(
            self,
            Self::Provider | Self::Resource | Self::Nested | Self::Content
        )
    }

    pub fn mode(self, key: &str) -> Mode {
        use Scope::*;
        match (self, key) {
            (Values, _) | (Variable, "default") | (Variable | Output, "description") => Mode::Text,
            (Requirements, _) => Mode::Requirement,
            (Resource | Call | Output | Check, "depends_on")
            | (Resource | State, "provider")
            | (Call | Run, "providers")
            | (Variable | Output, "type")
            | (Settings, "experiments" | "language")
            | (Dynamic, "iterator")
            | (Lifecycle, "ignore_changes" | "replace_triggered_by")
            | (Trigger, "events" | "actions")
            | (Provisioner, "when" | "on_failure")
            | (State, "from" | "to")
            | (Run, "command" | "expect_failures")
            | (Mock, "target" | "replace" | "mode" | "override_during") => Mode::Code,
            _ => Mode::Template,
        }
    }
}

impl Mode {
    pub fn of_field(self, key: &str) -> Self {
        match self {
            Self::Requirement if key == "configuration_aliases" => Self::Code,
            other => other,
        }
    }
}
