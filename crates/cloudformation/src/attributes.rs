//! Which attributes of a resource keep their values in an update in place. No schema says.

const STABLE_ENDINGS: [&str; 8] = [
    "arn", "id", "name", "url", "uri", "address", "port", "endpoint",
];
const MOVING_WORDS: [&str; 3] = ["version", "revision", "latest"];

/// A type, an attribute that names another object than the resource, and the property that makes
/// that object anew.
const REMADE: [(&str, &str, &str); 4] = [
    ("AWS::DynamoDB::GlobalTable", "StreamArn", STREAM),
    ("AWS::DynamoDB::Table", "StreamArn", STREAM),
    ("AWS::RDS::DBCluster", SECRET, "ManageMasterUserPassword"),
    ("AWS::RDS::DBInstance", SECRET, "ManageMasterUserPassword"),
];
const STREAM: &str = "StreamSpecification";
const SECRET: &str = "MasterUserSecret.SecretArn";

/// `changed` are the top-level properties that the update changes.
pub fn is_stable(type_name: &str, attribute: &str, changed: &[String]) -> bool {
    let lower = attribute.to_lowercase();
    let follows = |property: &String| {
        attribute.split('.').any(|part| part == property)
            || REMADE.contains(&(type_name, attribute, property))
    };
    STABLE_ENDINGS.iter().any(|ending| lower.ends_with(ending))
        && !MOVING_WORDS.iter().any(|word| lower.contains(word))
        && !changed.iter().any(follows)
}
