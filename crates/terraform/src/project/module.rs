//! What one module declares.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use underpin_edit::Span;
use underpin_hcl::{Attribute, Block, Name};
use underpin_interface::{Constraint, Kind, Source, Type};

use super::requirements::Requirement;
use super::{FileId, ModuleId};

#[derive(Debug)]
pub struct Module<'a> {
    pub id: ModuleId,
    pub dir: PathBuf,
    pub files: Vec<FileId>,
    /// With the data sources of `check` blocks.
    pub resources: BTreeMap<ResourceAddr, Resource<'a>>,
    pub calls: BTreeMap<Name, Call<'a>>,
    pub variables: BTreeMap<Name, Variable<'a>>,
    pub outputs: BTreeMap<Name, Output<'a>>,
    /// The definition that wins, where there are overrides.
    pub locals: BTreeMap<Name, (FileId, &'a Attribute)>,
    /// Every `provider` block, those of override and test files too.
    pub providers: Vec<ProviderConfig<'a>>,
    /// Every entry of `required_providers` and every `version` of a `provider` block.
    pub requirements: Vec<Requirement<'a>>,
    pub engine_constraints: Vec<Constraint>,
    /// Each calling module, with the name of its call.
    pub callers: Vec<(ModuleId, Name)>,
    pub(super) local_names: BTreeMap<Name, Source>,
}

/// One block in one file.
///
/// A declaration lists its primary block first, then its twin in an `x.tofu` that shadows `x.tf`,
/// then its overrides in the engine's order.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub file: FileId,
    pub block: &'a Block,
}

impl Site<'_> {
    pub fn header(&self) -> Span {
        header(self.block)
    }
}

/// The keyword and the labels of a block.
pub(crate) fn header(block: &Block) -> Span {
    let last = block.labels.last().unwrap_or(&block.name);
    block.name.span.to(last.span)
}

/// The arguments and blocks at the top of a declaration that are the engine's.
pub(crate) fn meta_arguments(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Provider => &["alias", "version", "for_each"],
        _ => &[
            "count",
            "for_each",
            "provider",
            "depends_on",
            "lifecycle",
            "provisioner",
            "connection",
        ],
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResourceAddr {
    pub kind: Kind,
    pub type_name: Name,
    pub name: Name,
}

#[derive(Debug)]
pub struct Resource<'a> {
    pub addr: ResourceAddr,
    pub provider: Source,
    pub sites: Vec<Site<'a>>,
}

#[derive(Debug)]
pub struct Call<'a> {
    pub name: Name,
    /// `None` for a remote module.
    pub target: Option<ModuleId>,
    pub sites: Vec<Site<'a>>,
}

#[derive(Debug)]
pub struct Variable<'a> {
    pub ty: Type,
    pub nullable: bool,
    pub sensitive: bool,
    pub sites: Vec<Site<'a>>,
}

#[derive(Debug)]
pub struct Output<'a> {
    pub sites: Vec<Site<'a>>,
}

#[derive(Debug)]
pub struct ProviderConfig<'a> {
    pub provider: Source,
    pub alias: Option<Name>,
    pub site: Site<'a>,
}

impl<'a> Module<'a> {
    /// The `resource` blocks of one type.
    pub fn resources_of_type(&self, type_name: &Name) -> impl Iterator<Item = &Resource<'a>> {
        let first = ResourceAddr {
            kind: Kind::Resource,
            type_name: type_name.clone(),
            name: Name::default(),
        };
        let from_there = self.resources.range(first..).map(|(_, resource)| resource);
        from_there
            .take_while(move |it| it.addr.kind == Kind::Resource && it.addr.type_name == *type_name)
    }

    /// The provider that a local name stands for. `None` for a name that no provider can have.
    pub fn provider(&self, local_name: &str) -> Option<Source> {
        let declared = self.local_names.get(local_name).cloned();
        declared.or_else(|| super::requirements::implied(local_name))
    }

    /// The name that the module has for a provider, if it declares one.
    pub fn local_name(&self, source: &Source) -> Option<&Name> {
        let mut names = self.local_names.iter();
        names.find_map(|(name, declared)| (declared == source).then_some(name))
    }

    /// The providers that it requires, configures or has resources of. One may come several times.
    pub fn used_providers(&self) -> impl Iterator<Item = &Source> {
        let required = self.requirements.iter().filter(|entry| !entry.overridden);
        required
            .map(|entry| &entry.provider)
            .chain(self.providers.iter().map(|config| &config.provider))
            .chain(self.resources.values().map(|resource| &resource.provider))
    }
}

impl<'a> Resource<'a> {
    /// The arguments of all its sites, overridden ones too.
    pub fn arguments(&self) -> impl Iterator<Item = &'a Attribute> {
        let sites = self.sites.iter();
        sites.flat_map(|site| site.block.body.attributes())
    }
}

pub(super) fn merged<'a>(sites: &[Site<'a>], name: &str) -> Option<(FileId, &'a Attribute)> {
    let mut last_first = sites.iter().rev();
    last_first.find_map(|site| Some((site.file, site.block.body.attribute(name)?)))
}

macro_rules! merged_attribute {
    ($($declaration:ident),*) => {$(
        impl<'a> $declaration<'a> {
            /// An argument of the merged block: the last site that sets it wins.
            pub fn attribute(&self, name: &str) -> Option<(FileId, &'a Attribute)> {
                merged(&self.sites, name)
            }
        }
    )*};
}
merged_attribute!(Resource, Call, Variable, Output);

impl fmt::Display for ResourceAddr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.kind {
            Kind::Resource => "",
            Kind::Data => "data.",
            Kind::Ephemeral => "ephemeral.",
            Kind::Provider => "provider.",
        };
        write!(f, "{prefix}{}.{}", self.type_name, self.name)
    }
}
