//! The parts that the sentences of a plan are made of.

use crate::update::{Cause, Effect, is_custom, is_nested};

/// A sentence names this many things, and counts the rest.
pub const MOST_NAMES: usize = 8;

/// What goes with an object, by its type after `AWS::`.
const CONTENTS: [(&str, &str); 12] = [
    ("SQS::Queue", "its messages"),
    ("S3::Bucket", "its objects"),
    ("DynamoDB::Table DynamoDB::GlobalTable", "its items"),
    ("Kinesis::Stream", "its records"),
    ("Logs::LogGroup", "its logs"),
    ("ECR::Repository", "its images"),
    ("Cognito::UserPool", "its users"),
    ("EFS::FileSystem FSx::FileSystem", "its files"),
    ("KMS::Key", "the means to read what it encrypted"),
    ("SecretsManager::Secret", "its value"),
    ("EC2::EIP", "its address"),
    (
        "RDS::DBInstance RDS::DBCluster DocDB::DBCluster Neptune::DBCluster Redshift::Cluster \
         EC2::Volume ElastiCache::CacheCluster ElastiCache::ReplicationGroup MSK::Cluster \
         OpenSearchService::Domain Elasticsearch::Domain",
        "its data",
    ),
];

/// Such as `` `A`, `B` and `C` ``.
pub fn listed(names: impl IntoIterator<Item = impl AsRef<str>>, last_word: &str) -> String {
    let names = Vec::from_iter(names);
    underpin_edit::listed(names.iter().take(MOST_NAMES), names.len(), last_word)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    Delete,
    Snapshot,
    Retain,
    /// A parameter or a condition chooses it.
    Open,
}

/// What becomes of the object that leaves the stack, by the attribute of this name.
pub fn fate(type_name: &str, attribute: &str, policy: Policy) -> Option<String> {
    let short = type_name.strip_prefix("AWS::").unwrap_or_default();
    let lost = CONTENTS
        .iter()
        .find(|it| it.0.split(' ').any(|it| it == short));
    match policy {
        Policy::Delete => lost.map(|(_, contents)| format!("It loses {contents}")),
        Policy::Snapshot => Some("The old object is deleted after a snapshot".into()),
        Policy::Retain => Some(format!(
            "Its `{attribute}` keeps the old object, outside the stack"
        )),
        Policy::Open => Some(format!(
            "Its `{attribute}` turns on a parameter or a condition"
        )),
    }
}

pub fn collision(properties: &[&str]) -> String {
    format!(
        "The new one is created while the old one exists, with the same {}, so expect the two to \
         collide",
        listed(properties, "and")
    )
}

/// Why a resource is replaced, or may be.
pub fn causes(effect: &Effect) -> String {
    let is_forced = effect.causes.iter().any(|it| it.0 == Cause::CreateOnly);
    let clause = |(cause, lead, tail)| {
        let paths = effect.causes.iter().filter(|it| it.0 == cause);
        let paths = listed(paths.map(|it| &it.1), "and");
        let is_told = !paths.is_empty() && (!is_forced || cause == Cause::CreateOnly);
        is_told.then(|| format!("{lead} {paths}{tail}"))
    };
    let clauses = [
        (Cause::CreateOnly, "a change to the create-only", ""),
        (Cause::OpenValue, "a possible change to the create-only", ""),
        (
            Cause::Conditional,
            "a change to",
            ", which AWS makes in place only in some cases",
        ),
        (
            Cause::Unlisted,
            "a change to",
            ", which the catalog does not know",
        ),
    ];
    let mut text = Vec::from_iter(clauses.into_iter().filter_map(clause)).join(", and ");
    if !effect.through.is_empty() {
        text += &format!(", by way of {}", listed(&effect.through, "and"));
    }
    text
}

/// Why nothing offline can tell what a change does to this type.
pub fn opaque(type_name: &str) -> String {
    match type_name {
        _ if is_nested(type_name) => "its own template decides what that does".into(),
        _ if is_custom(type_name) => "its handler decides whether that replaces it".into(),
        _ => format!("the catalog cannot tell what that does to a `{type_name}`"),
    }
}

pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(all.into_iter().flatten()).join(". ")
}
