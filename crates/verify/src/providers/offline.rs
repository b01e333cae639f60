//! What is known of particular providers: how to configure them with no network, and which of
//! their calls need none.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use underpin_interface::{Block, Source};

use crate::state::Object;
use crate::value::Value;

/// Settings to force and settings to unset, each where the provider's version has it.
struct Profile {
    providers: &'static [&'static str],
    forced: &'static [(&'static str, &'static str)],
    unset: &'static [&'static str],
}

pub const NO_ID: &str = "00000000-0000-0000-0000-000000000000";

const PROFILES: &[Profile] = &[
    Profile {
        providers: &["aws"],
        forced: &[
            ("access_key", "offline"),
            ("secret_key", "offline"),
            ("max_retries", "1"),
            ("skip_credentials_validation", "true"),
            ("skip_get_ec2_platforms", "true"),
            ("skip_metadata_api_check", "true"),
            ("skip_region_validation", "true"),
            ("skip_requesting_account_id", "true"),
        ],
        unset: &[
            "allowed_account_ids",
            "assume_role",
            "assume_role_with_web_identity",
            "custom_ca_bundle",
            "ec2_metadata_service_endpoint",
            "endpoints",
            "forbidden_account_ids",
            "http_proxy",
            "https_proxy",
            "profile",
            "shared_config_files",
            "shared_credentials_file",
            "shared_credentials_files",
            "tag_policy_compliance",
            "token",
        ],
    },
    Profile {
        providers: &["google", "google-beta"],
        forced: &[("access_token", "offline")],
        unset: &[
            "credentials",
            "external_credentials",
            "impersonate_service_account",
            "impersonate_service_account_delegates",
        ],
    },
    Profile {
        providers: &["azuread", "azurerm"],
        forced: &[
            ("skip_provider_registration", "true"),
            ("subscription_id", NO_ID),
            ("tenant_id", NO_ID),
            ("use_cli", "true"),
        ],
        unset: &[
            "auxiliary_tenant_ids",
            "client_certificate",
            "client_certificate_path",
            "client_id",
            "client_id_file_path",
            "client_secret",
            "client_secret_file_path",
            "enhanced_validation",
            "metadata_host",
            "oidc_token",
            "oidc_token_file_path",
            "resource_provider_registrations",
            "resource_providers_to_register",
            "use_aks_workload_identity",
            "use_msi",
            "use_oidc",
        ],
    },
    Profile {
        providers: &["helm"],
        forced: &[],
        unset: &["experiments", "kubernetes", "registries", "registry"],
    },
    Profile {
        providers: &["kubernetes"],
        forced: &[],
        unset: &[
            "client_certificate",
            "client_key",
            "cluster_ca_certificate",
            "config_context",
            "config_context_auth_info",
            "config_context_cluster",
            "config_path",
            "config_paths",
            "exec",
            "host",
            "proxy_url",
            "token",
        ],
    },
];

/// Settings that say where a provider looks for its objects. If one changes, a refresh may not
/// find them.
const WHEREABOUTS: &[&str] = &[
    "account",
    "account_id",
    "address",
    "config_context",
    "config_path",
    "environment",
    "host",
    "namespace",
    "org_name",
    "organization",
    "owner",
    "profile",
    "project",
    "region",
    "role_arn",
    "subscription_id",
    "tenant_id",
    "zone",
];

/// Providers whose resources live in the state alone, so that their own reads and applies can run.
const SELF_CONTAINED: &[&str] = &["null", "random", "time", "tls"];

/// Data sources that work out their result from their arguments and the project's files.
const LOCAL_DATA: &[&str] = &[
    "archive_file",
    "aws_arn",
    "aws_billing_service_account",
    "aws_cloudtrail_service_account",
    "aws_cloudwatch_log_data_protection_policy_document",
    "aws_default_tags",
    "aws_ecr_lifecycle_policy_document",
    "aws_elastic_beanstalk_hosted_zone",
    "aws_elb_hosted_zone_id",
    "aws_elb_service_account",
    "aws_iam_policy_document",
    "aws_lb_hosted_zone_id",
    "aws_networkmanager_core_network_policy_document",
    "aws_partition",
    "aws_redshift_service_account",
    "aws_region",
    "aws_service",
    "aws_service_principal",
    "cloudinit_config",
    "google_iam_policy",
    "local_file",
    "local_sensitive_file",
    "null_data_source",
    "template_cloudinit_config",
    "template_file",
    "tls_public_key",
];

/// Common types whose id is one of their other attributes, so that a made-up one can be too.
const IDS: &[(&str, &[&str])] = &[
    ("bucket", &["aws_s3_bucket"]),
    ("key", &["aws_s3_bucket_object"]),
    ("function_name", &["aws_lambda_function"]),
    ("key_name", &["aws_key_pair"]),
    (
        "cluster_identifier",
        &["aws_rds_cluster", "aws_redshift_cluster"],
    ),
    (
        "replication_group_id",
        &["aws_elasticache_replication_group"],
    ),
    (
        "name",
        &[
            "aws_autoscaling_group",
            "aws_cloudwatch_event_rule",
            "aws_cloudwatch_log_group",
            "aws_db_parameter_group",
            "aws_db_subnet_group",
            "aws_dynamodb_table",
            "aws_ecr_repository",
            "aws_eks_cluster",
            "aws_elb",
            "aws_iam_group",
            "aws_iam_instance_profile",
            "aws_iam_role",
            "aws_iam_user",
            "aws_launch_configuration",
            "aws_ssm_parameter",
        ],
    ),
    (
        "arn",
        &[
            "aws_acm_certificate",
            "aws_alb",
            "aws_alb_listener",
            "aws_alb_target_group",
            "aws_ecs_cluster",
            "aws_iam_policy",
            "aws_lb",
            "aws_lb_listener",
            "aws_lb_target_group",
            "aws_secretsmanager_secret",
            "aws_sns_topic",
        ],
    ),
];

pub fn id_attribute(type_name: &str) -> Option<&'static str> {
    IDS.iter()
        .find(|(_, types)| types.contains(&type_name))
        .map(|(attribute, _)| *attribute)
}

pub fn is_self_contained(source: &Source, type_name: &str) -> bool {
    source.namespace() == "hashicorp"
        && SELF_CONTAINED.contains(&source.name())
        && type_name != "time_sleep"
}

/// Puts stand-ins for the programs that providers take their credentials from into a folder.
pub fn install_programs(folder: &Path) -> io::Result<()> {
    fs::write(folder.join("az"), include_str!("az.sh"))?;
    underpin_plugin::platform::make_executable(&folder.join("az"))
}

/// The argument that forces a replacement, and by which the provider looks the object up while it
/// plans, only to validate against it. While the argument is unknown it does not.
pub fn looked_up_by(type_name: &str) -> Option<&'static str> {
    (type_name == "aws_dynamodb_table").then_some("name")
}

pub fn is_local_data(type_name: &str) -> bool {
    LOCAL_DATA.contains(&type_name)
}

/// The configuration with no credentials, and no call to make.
pub fn settings(source: &Source, config: &Value, block: &Block) -> Value {
    let mut config = config.clone();
    for profile in PROFILES
        .iter()
        .filter(|profile| profile.providers.contains(&source.name()))
    {
        let forced = profile
            .forced
            .iter()
            .map(|&(name, value)| (name, value.into()));
        for (name, value) in forced.chain(profile.unset.iter().map(|&name| (name, Value::Null))) {
            if let Some(member) = block.members.get(name) {
                config.set(name, value.conform_to(member));
            }
        }
    }
    for (name, member) in &block.members {
        if member.required && member.nested().is_some() && config.get(name).items().is_empty() {
            config.set(name, Value::object([]).conform_to(member));
        }
    }
    config
}

/// The settings of [`WHEREABOUTS`], at the top or one block down.
pub fn whereabouts(config: &Value) -> Value {
    let blocks = config
        .fields()
        .filter(|(name, _)| matches!(name.as_str(), "assume_role" | "kubernetes"));
    let settings = config.fields().chain(
        blocks
            .flat_map(|(_, block)| block.items())
            .flat_map(Value::fields),
    );
    let settings =
        settings.filter(|(name, value)| WHEREABOUTS.contains(&name.as_str()) && !value.is_blank());
    Value::object(settings.map(|(name, value)| (name.as_str(), value.clone())))
}

/// The settings that the provider would take from its environment, as the state shows them.
pub fn inferred<'a>(
    source: &Source,
    objects: impl Iterator<Item = &'a Object> + Clone,
) -> Vec<(&'static str, String)> {
    let commonest = |read: &dyn Fn(&'a Value) -> Option<&'a str>| {
        let mut counts = BTreeMap::<_, usize>::new();
        let values = objects
            .clone()
            .filter_map(|object| read(&object.attributes));
        values
            .filter(|value| !value.is_empty())
            .for_each(|value| *counts.entry(value).or_default() += 1);
        counts
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(value, _)| value.to_owned())
    };
    let or_default = |found: Option<String>, variable: &str, default: &str| {
        found
            .or_else(|| std::env::var(variable).ok())
            .unwrap_or_else(|| default.into())
    };
    match source.name() {
        "aws" => {
            let region = commonest(&|object| {
                object
                    .get("region")
                    .text()
                    .or_else(|| object.get("arn").text()?.split(':').nth(3))
            });
            vec![("region", or_default(region, "AWS_REGION", "us-east-1"))]
        }
        "google" | "google-beta" => [
            ("project", "GOOGLE_PROJECT", "underpin-project"),
            ("region", "GOOGLE_REGION", "us-central1"),
            ("zone", "GOOGLE_ZONE", "us-central1-a"),
        ]
        .map(|(name, variable, default)| {
            let found = commonest(&|object| object.get(name).text());
            (name, or_default(found, variable, default))
        })
        .into(),
        _ => Vec::new(),
    }
}

/// Whether an error says that the network was out of reach.
pub fn is_network_error(message: &str) -> bool {
    const SIGNS: &[&str] = &[
        "dial tcp",
        "proxyconnect",
        "dial udp",
        "network is unreachable",
        "no such host",
        "cluster unreachable",
        "request send failed",
        "no client config",
        "send request failed",
    ];
    SIGNS.iter().any(|sign| message.contains(sign))
}

/// Whether a provider is known to work without the engine's opening calls, for its schemas and to
/// validate its settings. Each has it go through all its types, which takes as long as a plan.
pub fn needs_no_opening_calls(source: &Source) -> bool {
    source.namespace() == "hashicorp" && source.name() == "aws"
}
