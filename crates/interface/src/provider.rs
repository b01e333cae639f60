//! The whole interface of one version of a provider.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::{Block, Kind, Name, Type};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Provider {
    pub entries: BTreeMap<(Kind, Name), Entry>,
    pub functions: BTreeMap<Name, Function>,
    /// By resource type. A member is required or optional as it is in an `import` block.
    pub identities: BTreeMap<Name, Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The version that the state records, which selects the provider's state upgrader.
    pub version: u64,
    pub block: Arc<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub parameters: Vec<Parameter>,
    pub variadic: Option<Parameter>,
    pub returns: Type,
    pub deprecated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: Name,
    pub ty: Type,
    pub nullable: bool,
}

impl Provider {
    pub fn get(&self, kind: Kind, name: &str) -> Option<&Entry> {
        self.entries.get(&(kind, name.into()))
    }
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Provider, Self::Resource, Self::Data, Self::Ephemeral];

    /// The word that opens such a block.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Provider => "provider",
            Self::Resource => "resource",
            Self::Data => "data",
            Self::Ephemeral => "ephemeral",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keyword())
    }
}
