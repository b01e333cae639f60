//! Protocols 5 and 6 number their fields alike, outside schemas, and differ in method names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    V5 = 5,
    V6 = 6,
}

/// The calls that a plan or an apply makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    Schema,
    IdentitySchemas,
    Functions,
    CallFunction,
    ValidateProvider,
    ValidateResource,
    ValidateData,
    ValidateEphemeral,
    ValidateAction,
    Configure,
    UpgradeState,
    UpgradeIdentity,
    MoveState,
    Read,
    ReadData,
    Import,
    Plan,
    PlanAction,
    Apply,
    InvokeAction,
    OpenEphemeral,
    CloseEphemeral,
    Stop,
}

/// Each method, its name in protocol 5, and its name in 6 where that is another.
const NAMES: &[(Method, &str, Option<&str>)] = &[
    (Method::Schema, "GetSchema", Some("GetProviderSchema")),
    (Method::IdentitySchemas, "GetResourceIdentitySchemas", None),
    (Method::Functions, "GetFunctions", None),
    (Method::CallFunction, "CallFunction", None),
    (
        Method::ValidateProvider,
        "PrepareProviderConfig",
        Some("ValidateProviderConfig"),
    ),
    (
        Method::ValidateResource,
        "ValidateResourceTypeConfig",
        Some("ValidateResourceConfig"),
    ),
    (
        Method::ValidateData,
        "ValidateDataSourceConfig",
        Some("ValidateDataResourceConfig"),
    ),
    (
        Method::ValidateEphemeral,
        "ValidateEphemeralResourceConfig",
        None,
    ),
    (Method::ValidateAction, "ValidateActionConfig", None),
    (Method::Configure, "Configure", Some("ConfigureProvider")),
    (Method::UpgradeState, "UpgradeResourceState", None),
    (Method::UpgradeIdentity, "UpgradeResourceIdentity", None),
    (Method::MoveState, "MoveResourceState", None),
    (Method::Read, "ReadResource", None),
    (Method::ReadData, "ReadDataSource", None),
    (Method::Import, "ImportResourceState", None),
    (Method::Plan, "PlanResourceChange", None),
    (Method::PlanAction, "PlanAction", None),
    (Method::Apply, "ApplyResourceChange", None),
    (Method::InvokeAction, "InvokeAction", None),
    (Method::OpenEphemeral, "OpenEphemeralResource", None),
    (Method::CloseEphemeral, "CloseEphemeralResource", None),
    (Method::Stop, "Stop", Some("StopProvider")),
];

impl Protocol {
    pub fn from_number(number: u64) -> Option<Self> {
        [Self::V5, Self::V6]
            .into_iter()
            .find(|protocol| *protocol as u64 == number)
    }

    /// The gRPC path of a method.
    pub fn path(self, method: Method) -> String {
        let name = self.names().find(|(known, _)| *known == method);
        let (_, name) = name.expect("every method is in the table");
        format!("/tfplugin{}.Provider/{name}", self as u8)
    }

    /// The method at a gRPC path.
    pub fn method(self, path: &str) -> Option<Method> {
        let name = path.strip_prefix(&format!("/tfplugin{}.Provider/", self as u8))?;
        let (method, _) = self.names().find(|(_, known)| *known == name)?;
        Some(method)
    }

    fn names(self) -> impl Iterator<Item = (Method, &'static str)> {
        NAMES.iter().map(move |&(method, five, six)| match self {
            Self::V5 => (method, five),
            Self::V6 => (method, six.unwrap_or(five)),
        })
    }
}
