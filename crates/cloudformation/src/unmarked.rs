//! Replacements that AWS's template reference states, and that its resource schemas do not mark.

use std::collections::BTreeMap;

use crate::value::Value;

/// When a change to a path may replace the resource.
enum When {
    Always,
    /// Unless the new template's `UpdatePolicy` turns this on.
    WithoutPolicy(&'static str),
    /// The resource has this property too.
    Beside(&'static str),
    AddedOrRemoved,
    /// An attribute that stays gets another type. Indexes bring and take others freely.
    Retyped,
}

use When::{AddedOrRemoved, Always, Beside, Retyped, WithoutPolicy};

const UNMARKED: [(&str, &str, When); 11] = [
    ("AWS::AppSync::GraphQLApi", "ApiType", Always),
    ("AWS::AppSync::GraphQLApi", "Visibility", Always),
    ("AWS::DevOpsAgent::Service", "ServiceDetails", Always),
    (
        "AWS::DynamoDB::GlobalTable",
        "AttributeDefinitions",
        Retyped,
    ),
    ("AWS::DynamoDB::Table", "AttributeDefinitions", Retyped),
    ("AWS::ElastiCache::CacheCluster", "NumCacheNodes", Always),
    (
        "AWS::ElastiCache::ReplicationGroup",
        "NumNodeGroups",
        WithoutPolicy("UseOnlineResharding"),
    ),
    (
        "AWS::ElastiCache::ReplicationGroup",
        "ReplicasPerNodeGroup",
        Beside("NodeGroupConfiguration"),
    ),
    // It is the identifier, `DatabaseName`, by another path.
    ("AWS::Glue::Database", "DatabaseInput/Name", Always),
    (
        "AWS::OpenSearchService::Domain",
        "EngineVersion",
        WithoutPolicy("EnableVersionUpgrade"),
    ),
    (
        "AWS::OpenSearchService::Domain",
        "VPCOptions",
        AddedOrRemoved,
    ),
];

/// The paths of one resource that are create-only under some conditions, if they change.
pub fn paths(type_name: &str, [old, new]: [&Value; 2], policy: &Value) -> Vec<&'static str> {
    let applies = |path, when: &When| match when {
        Always => true,
        WithoutPolicy(name) => policy.get(name).text() != Some("true"),
        Beside(name) => [old, new].iter().any(|it| it.at(name) != Value::Absent),
        AddedOrRemoved => old.at(path).may_be_absent() || new.at(path).may_be_absent(),
        Retyped => may_retype(&old.at(path), &new.at(path)),
    };
    (UNMARKED.iter())
        .filter(|(name, path, when)| *name == type_name && applies(*path, when))
        .map(|(_, path, _)| *path)
        .collect()
}

fn may_retype(old: &Value, new: &Value) -> bool {
    fn types(list: &Value) -> Option<BTreeMap<&str, &str>> {
        let Value::List(items) = list else {
            return None;
        };
        let pairs = items.iter().map(|it| {
            (
                it.get("AttributeName").text(),
                it.get("AttributeType").text(),
            )
        });
        pairs.map(|(name, kind)| name.zip(kind)).collect()
    }
    types(old).zip(types(new)).is_none_or(|(old, new)| {
        (old.iter()).any(|(name, kind)| new.get(name).is_some_and(|it| it != kind))
    })
}
