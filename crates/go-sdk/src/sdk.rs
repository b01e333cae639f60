//! Facts about the SDK's two versions, from the source of 1.17.2 and 2.31.0.

use std::fmt;

use underpin_edit::Error;

use crate::types::Type;

pub const V1: &str = "github.com/hashicorp/terraform-plugin-sdk";
pub const V2: &str = "github.com/hashicorp/terraform-plugin-sdk/v2";
/// Where the SDK's packages were before it had a module of its own.
pub const CORE: &str = "github.com/hashicorp/terraform";
pub const GUIDE: &str =
    "https://developer.hashicorp.com/terraform/plugin/sdkv2/guides/v2-upgrade-guide";
/// The module of the `T` that version 2 takes in place of `*testing.T`.
pub const TESTING: &str = "github.com/mitchellh/go-testing-interface";

pub const SCHEMA: &str = "helper/schema";
pub const RESOURCE: &str = "helper/resource";
pub const CUSTOMDIFF: &str = "helper/customdiff";
pub const VALIDATION: &str = "helper/validation";
pub const HASHCODE: &str = "helper/hashcode";
pub const ENCRYPTION: &str = "helper/encryption";
pub const TERRAFORM: &str = "terraform";

/// A package of the SDK, by its path in the module, and something that it declares.
pub type Name<'a> = (&'a str, &'a str);

pub const PROVIDER: Name = (SCHEMA, "Provider");
pub const RESOURCE_TYPE: Name = (SCHEMA, "Resource");
pub const RESOURCE_DATA: Name = (SCHEMA, "ResourceData");
pub const ATTRIBUTE: Name = (SCHEMA, "Schema");
pub const IMPORTER: Name = (SCHEMA, "ResourceImporter");
pub const TEST_CASE: Name = (RESOURCE, "TestCase");
pub const INTERFACE: Name = (TERRAFORM, "ResourceProvider");
pub const FACTORY: Name = (TERRAFORM, "ResourceProviderFactory");
const UPGRADER: Name = (SCHEMA, "StateUpgrader");
const CUSTOMIZE: Name = (SCHEMA, "CustomizeDiffFunc");

/// A release of version 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release([u64; 3]);

impl Default for Release {
    /// The oldest that has all that the rewritten code uses. It needs no newer Go than 1.20.
    fn default() -> Self {
        Self([2, 31, 0])
    }
}

impl Release {
    /// Takes a whole version, such as `2.40.1`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let least = Self::default();
        let known = |release: &Self| release.0[0] == 2 && *release >= least;
        Self::of(text).filter(known).ok_or_else(|| {
            Error::new(format!("cannot upgrade to plugin-sdk@{text}")).help(format!(
                "Give plugin-sdk@2, or a release of version 2 from {least} on."
            ))
        })
    }

    /// The numbers of a version in `go.mod`, without what follows them.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let mut numbers = [0; 3];
        let parts = text
            .trim_start_matches('v')
            .split(['-', '+'])
            .next()?
            .split('.');
        for (at, part) in parts.enumerate() {
            *numbers.get_mut(at)? = part.parse().ok()?;
        }
        Some(Self(numbers))
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// The package that an import path names in either version, and whether that is version 1.
pub fn package(path: &str) -> Option<(&str, bool)> {
    let below = path.strip_prefix(V1)?.strip_prefix('/')?;
    Some(
        below
            .strip_prefix("v2/")
            .map_or((below, true), |below| (below, false)),
    )
}

/// The type of a field, where it leads to something that changed.
pub fn field_type(owner: Name, field: &str) -> Type<'static> {
    match (owner, field) {
        (PROVIDER, "ResourcesMap" | "DataSourcesMap") => Type::SdkItems(RESOURCE_TYPE),
        (PROVIDER | RESOURCE_TYPE, "Schema") => Type::SdkItems(ATTRIBUTE),
        (RESOURCE_TYPE, "Importer") => Type::Sdk(IMPORTER),
        (RESOURCE_TYPE, "CustomizeDiff") => Type::Sdk(CUSTOMIZE),
        (RESOURCE_TYPE, "StateUpgraders") => Type::SdkItems(UPGRADER),
        (UPGRADER, "Upgrade") => Type::Sdk((SCHEMA, "StateUpgradeFunc")),
        (TEST_CASE, "Providers") => Type::SdkItems(INTERFACE),
        (TEST_CASE, "ProviderFactories") => Type::SdkItems(FACTORY),
        _ => Type::Foreign,
    }
}

/// The first result of a function, or of a value of a function type.
pub fn result_type(function: Name) -> Type<'static> {
    match function {
        (CUSTOMDIFF, _) => Type::Sdk(CUSTOMIZE),
        (SCHEMA, "TestResourceDataRaw") => Type::Sdk(RESOURCE_DATA),
        (SCHEMA, "DataSourceResourceShim") => Type::Sdk(RESOURCE_TYPE),
        FACTORY | ("plugin", "ProviderFunc") => Type::Sdk(INTERFACE),
        _ => Type::Foreign,
    }
}

pub fn method_result_type(owner: Name, method: &str) -> Type<'static> {
    match (owner, method) {
        (RESOURCE_TYPE, "Data" | "TestResourceData") => Type::Sdk(RESOURCE_DATA),
        _ => Type::Foreign,
    }
}

/// The type of an argument, where it is a function that gained a context.
pub fn parameter_type(function: Name, position: usize) -> Type {
    let own = |name| Type::Sdk((CUSTOMDIFF, name));
    match (function, position) {
        _ if callback(function).is_some() => Type::Sdk(function),
        ((CUSTOMDIFF, "All" | "Sequence"), _)
        | ((CUSTOMDIFF, "If"), 1)
        | ((CUSTOMDIFF, "IfValue" | "IfValueChange"), 2) => Type::Sdk(CUSTOMIZE),
        ((CUSTOMDIFF, "If"), 0) | ((CUSTOMDIFF, "ComputedIf" | "ForceNewIf"), 1) => {
            own("ResourceConditionFunc")
        }
        ((CUSTOMDIFF, "IfValueChange" | "ForceNewIfChange"), 1) => own("ValueChangeConditionFunc"),
        ((CUSTOMDIFF, "IfValue"), 1) => own("ValueConditionFunc"),
        ((CUSTOMDIFF, "ValidateChange"), 1) => own("ValueChangeValidationFunc"),
        ((CUSTOMDIFF, "ValidateValue"), 1) => own("ValueValidationFunc"),
        _ => Type::Foreign,
    }
}

/// A function type that gained a context in version 2, with its signature in version 1.
#[derive(Clone, Copy)]
pub struct Callback {
    /// Names and types, in which `schema.` stands for that package.
    pub parameters: &'static [(&'static str, &'static str)],
    pub results: &'static str,
}

pub fn callback(name: Name) -> Option<Callback> {
    const ANY: &str = "interface{}";
    const DIFF: &[(&str, &str)] = &[("diff", "*schema.ResourceDiff"), ("meta", ANY)];
    const CHANGE: &[(&str, &str)] = &[("before", ANY), ("after", ANY), ("meta", ANY)];
    const VALUE: &[(&str, &str)] = &[("value", ANY), ("meta", ANY)];
    const STATE: &[(&str, &str)] = &[("state", "map[string]interface{}"), ("meta", ANY)];
    let (parameters, results) = match name {
        CUSTOMIZE => (DIFF, "error"),
        (SCHEMA, "StateUpgradeFunc") => (STATE, "(map[string]interface{}, error)"),
        (CUSTOMDIFF, "ResourceConditionFunc") => (DIFF, "bool"),
        (CUSTOMDIFF, "ValueChangeConditionFunc") => (CHANGE, "bool"),
        (CUSTOMDIFF, "ValueChangeValidationFunc") => (CHANGE, "error"),
        (CUSTOMDIFF, "ValueConditionFunc") => (VALUE, "bool"),
        (CUSTOMDIFF, "ValueValidationFunc") => (VALUE, "error"),
        _ => return None,
    };
    Some(Callback {
        parameters,
        results,
    })
}

/// Whether version 2 has nothing in the place of a package's member.
pub fn is_removed((package, member): Name) -> bool {
    let among = |names: &str| names.split_whitespace().any(|name| name == member);
    match package {
        "acctest" => true,
        "helper/acctest" => among("RemoteTestPrecheck SkipRemoteTestsEnvVar"),
        RESOURCE => among(
            "CreateFunc DestroyFunc DiffFunc EnvLogPathMask GRPCTestProvider LogOutput Map \
             RefreshFunc Resource RunNewTest TestDisableBinaryTestingFlagEnvVar TestProvider \
             UpdateFunc",
        ),
        SCHEMA => among(
            "Backend FromContextBackendConfig MultiMapReader PanicOnErr SchemasForFlatmapPath \
             SetProto5 StateValueToJSONMapJSONNumber",
        ),
        "plugin" => {
            among("DefaultProtocolVersion GRPCProvider GRPCProviderPlugin VersionedPlugins")
                || ["Client", "GRPCProvisioner", "ResourceProvider", "UI"]
                    .iter()
                    .any(|start| member.starts_with(start))
        }
        // Of Terraform's own code, only the types of state and diffs are left.
        TERRAFORM => !among(
            "BackendState DataResourceMode DataSource EphemeralState InstanceDiff InstanceInfo \
             InstanceState ManagedResourceMode ModuleState NewInstanceDiff \
             NewInstanceStateShimmedFromValue NewResourceConfigRaw NewResourceConfigShimmed \
             NewState OutputState ProviderSchema ProviderSchemaRequest RemoteState \
             ResourceAttrDiff ResourceConfig ResourceMode ResourceState ResourceStateKey \
             ResourceType State StateAgeComparison StateAgeEqual StateAgeReceiverNewer \
             StateAgeReceiverOlder",
        ),
        _ => false,
    }
}

/// The fields and methods that version 2 lacks, by their owner.
pub const REMOVED_MEMBERS: [(Name, &str); 13] = [
    (
        PROVIDER,
        "Apply Diff Input MetaReset ReadDataApply ReadDataDiff Refresh SimpleDiff Stop \
         StopContext Stopped TestReset",
    ),
    (RESOURCE_TYPE, "Refresh SchemasForFlatmapPath"),
    (RESOURCE_DATA, "SetPartial UnsafeSetFieldRaw"),
    (ATTRIBUTE, "PromoteSingle Removed"),
    (TEST_CASE, "DisableBinaryDriver"),
    (
        (TERRAFORM, "BackendState"),
        "Config Empty ForPlan SetConfig",
    ),
    (
        (TERRAFORM, "InstanceDiff"),
        "Copy DeepCopy DelAttribute GetAttributesLen SetAttribute SetDestroy SetDestroyDeposed \
         SetTainted",
    ),
    ((TERRAFORM, "InstanceInfo"), "ResourceAddress"),
    (
        (TERRAFORM, "ModuleState"),
        "Empty IsDescendent IsRoot Orphans RemovedOutputs View",
    ),
    ((TERRAFORM, "ResourceAttrDiff"), "Empty"),
    ((TERRAFORM, "ResourceConfig"), "CheckSet IsSet"),
    ((TERRAFORM, "ResourceState"), "ProviderAddr Taint Untaint"),
    ((TERRAFORM, "State"), "FromFutureTerraform MarshalEqual"),
];
