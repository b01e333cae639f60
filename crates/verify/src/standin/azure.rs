//! Made-up ids in the forms that azurerm and azuread parse.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::providers::offline::NO_ID;
use crate::value::Value;

/// By type, without `azurerm_`. The file says how to read them.
static STEPS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("azurerm_ids.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '))
        .collect()
});

/// The ids of azuread 2 that are not one UUID. `*` stands for one.
const JOINED: &[(&str, &str)] = &[
    ("administrative_unit_member", "*/member/*"),
    ("administrative_unit_role_member", "*/roleMember/*"),
    ("app_role_assignment", "*/appRoleAssignment/*"),
    ("application", "/applications/*"),
    ("application_certificate", "*/certificate/*"),
    ("application_password", "*/password/*"),
    ("application_registration", "/applications/*"),
    ("directory_role_member", "*/member/*"),
    ("group_member", "*/member/*"),
    ("service_principal_certificate", "*/certificate/*"),
    (
        "service_principal_claims_mapping_policy_assignment",
        "*/claimsMappingPolicy/*",
    ),
    ("service_principal_password", "*/password/*"),
    ("synchronization_job", "*/job/*"),
    ("synchronization_secret", "*/secrets"),
];

/// The names of arguments that hold a UUID end in these.
const UUIDS: &[&str] = &[
    "application_id",
    "client_id",
    "object_id",
    "principal_id",
    "subscription_id",
    "tenant_id",
];

pub struct Ids<'a> {
    pub mark: &'a str,
    pub uuid: String,
}

impl Ids<'_> {
    /// The id of an object with these arguments. What they do not tell is made up.
    pub fn own(&self, type_name: &str, object: &Value) -> Option<String> {
        match type_name.split_once('_')? {
            ("azurerm", rest) => Some(self.path(STEPS.get(rest)?, object)),
            ("azuread", rest) => {
                let form = JOINED.iter().find(|(name, _)| *name == rest);
                Some(form.map_or("*", |(_, form)| form).replace('*', &self.uuid))
            }
            _ => None,
        }
    }

    /// A value for a name such as `subnet_id`.
    pub fn named(&self, name: &str) -> Option<String> {
        if UUIDS.iter().any(|end| name.ends_with(end)) {
            return Some(self.uuid.clone());
        }
        let stem = name.strip_suffix("_id")?;
        let mut endings = std::iter::successors(Some(stem), |rest| Some(rest.split_once('_')?.1));
        let steps = endings.find_map(|ending| {
            STEPS
                .get(ending)
                .or(STEPS.get(&*ending.replace('_', "")))
                .copied()
        })?;
        Some(self.path(steps, &Value::Null))
    }

    fn path(&self, steps: &str, object: &Value) -> String {
        let steps = match steps.starts_with(char::is_uppercase) {
            true => format!("resourceGroups/providers=Microsoft.{steps}"),
            false => steps.to_owned(),
        };
        let steps: Vec<_> = steps.split('/').collect();
        let parent = object.fields().filter(|(name, _)| name.ends_with("_id"));
        let parent = parent.filter_map(|(_, id)| Some((depth(id.text()?, &steps)?, id.text()?)));
        let (depth, mut id) = match parent.max() {
            Some((depth, id)) => (depth, id.to_owned()),
            None => (0, format!("/subscriptions/{NO_ID}")),
        };
        for (position, step) in steps.iter().enumerate().skip(depth) {
            let (step, name) = step.split_once('=').unwrap_or_else(|| {
                let name = match position + 1 == steps.len() {
                    true => object.get("name"),
                    false => name_for(step, object),
                };
                (
                    step,
                    name.text()
                        .filter(|name| !name.is_empty())
                        .unwrap_or(self.mark),
                )
            });
            id = format!("{id}/{step}/{name}");
        }
        id
    }
}

/// How many of the steps an id takes, if it is that of a parent.
fn depth(id: &str, steps: &[&str]) -> Option<usize> {
    let own: Vec<_> = id
        .strip_prefix("/subscriptions/")?
        .split('/')
        .skip(1)
        .step_by(2)
        .collect();
    let is_same = |(own, step): (&&str, &&str)| {
        step.split('=')
            .next()
            .is_some_and(|step| own.eq_ignore_ascii_case(step))
    };
    (own.len() < steps.len() && own.iter().zip(steps).all(is_same)).then_some(own.len())
}

/// The argument that names a parent, such as `virtual_network_name` for `virtualNetworks`.
fn name_for<'a>(step: &str, object: &'a Value) -> &'a Value {
    let kind = format!(
        "{}name",
        step.strip_suffix('s').unwrap_or(step).to_lowercase()
    );
    let mut fields = object.fields();
    let found = fields.find(|(name, _)| name.replace('_', "").ends_with(&kind));
    found.map_or(&Value::Null, |(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::value;

    #[test]
    fn an_id_follows_from_the_names_or_from_the_parent() {
        let ids = Ids {
            mark: "m",
            uuid: "u".into(),
        };
        let group = format!("/subscriptions/{NO_ID}/resourceGroups/g");
        let own = |type_name, object| ids.own(type_name, &object).unwrap();
        assert_eq!(own("azurerm_resource_group", value!({"name": "g"})), group);
        let server = format!("{group}/providers/Microsoft.Sql/servers/s");
        let by_names = value!({"name": "d", "server_name": "s", "resource_group_name": "g"});
        assert_eq!(
            own("azurerm_sql_database", by_names),
            format!("{server}/databases/d")
        );
        let by_parent =
            value!({"name": "d", "server_id": server, "vault_id": "/subscriptions/1/vaults/v"});
        assert_eq!(
            own("azurerm_mssql_database", by_parent),
            format!("{server}/databases/d")
        );
        assert!(
            ids.named("gateway_subnet_id")
                .unwrap()
                .ends_with("/virtualNetworks/m/subnets/m")
        );
        assert_eq!(own("azuread_group_member", Value::Null), "u/member/u");
    }
}
