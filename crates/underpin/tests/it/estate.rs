//! The main job on `examples/estate`, judged by real engines and a real plan.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use underpin_testkit::{
    Network, OPENTOFU, TERRAFORM, copy_of, provider, sealed, stdout_of, validate,
};

const SERVICES: &[&str] = &[
    "autoscaling",
    "ec2",
    "iam",
    "rds",
    "s3",
    "s3control",
    "sns",
    "sts",
];

/// moto does not speak the CloudWatch protocol of aws 6, so an output stands in for the alarm.
const NO_ALARM: &str =
    "resource \"aws_cloudwatch_metric_alarm\" \"rides_disk\" {\n  count = 0\n}\n";
const ALARM_DIMENSION: &str = "output \"dimension\" {\n  value = aws_db_instance.rides.id\n}\n";

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(dir: &Path) -> BTreeMap<PathBuf, String> {
    let paths = ignore::Walk::new(dir).map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

/// Exit 0 says that nothing is left for a person.
fn upgrade(dir: &Path) {
    let mut command = sealed(env!("CARGO_BIN_EXE_underpin"));
    command.args(["upgrade", "--to", "aws@6.46.0", "--deprecated"]);
    stdout_of(command.current_dir(dir));
}

#[test]
fn the_readme_command_needs_no_engine_provider_network_or_credentials() {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    let mut lines = readme.lines();
    let arguments = lines.find_map(|line| line.strip_prefix("cargo run --release -- "));
    let before = files(&repository().join("examples/estate"));

    let mut command = sealed("env");
    command.args(["-i", "PATH=", env!("CARGO_BIN_EXE_underpin")]);
    command.args(arguments.unwrap().split(' '));
    let diff = stdout_of(command.current_dir(repository()));

    let excerpt = lines.skip_while(|line| *line != "```diff").skip(1);
    let excerpt: Vec<_> = excerpt.take_while(|line| *line != "```").collect();
    assert!(!excerpt.is_empty());
    let mut printed = diff.lines().map(str::trim_end);
    for line in excerpt.into_iter().filter(|line| *line != "...") {
        assert!(printed.any(|it| it == line), "no `{line}` in:\n{diff}");
    }
    assert_eq!(files(&repository().join("examples/estate")), before);
}

#[test]
fn both_engines_accept_the_result_and_a_second_run_keeps_it() {
    let dir = copy_of(&repository().join("examples/estate"));
    upgrade(dir.path());
    for engine in [TERRAFORM, OPENTOFU] {
        let found = validate(dir.path(), engine, &[provider("aws", "6.46.0")]);
        assert_eq!(found, [], "{engine:?}");
    }
    let once = files(dir.path());
    upgrade(dir.path());
    assert_eq!(files(dir.path()), once);
}

#[test]
fn a_real_plan_imports_every_new_resource_and_destroys_nothing() {
    let dir = copy_of(&repository().join("examples/estate"));
    let network = Network::new();
    let moto = network.moto();
    let providers = [provider("aws", "3.74.1"), provider("aws", "6.46.0")];
    let root = TERRAFORM.root(dir.path(), &providers);
    let root = root.on(&network).against(&moto);
    let endpoints = [None, Some("stockholm")].map(|alias| moto.provider_override(alias, SERVICES));
    let write = |name: &str, text: &str| fs::write(dir.path().join(name), text).unwrap();
    write("moto_override.tf", &(endpoints.concat() + NO_ALARM));
    write("alarm.tf", ALARM_DIMENSION);
    write("terraform.tfvars", "database_password = \"not-a-secret\"\n");
    root.init();
    root.run(&["apply", "-auto-approve", "-parallelism=30"]);

    upgrade(dir.path());
    root.init();
    // An import that finds no object fails the plan.
    let plan = root.plan();

    let mut imported = Vec::new();
    let mut changed = Vec::new();
    for resource in plan["resource_changes"].as_array().unwrap() {
        let (address, change) = (resource["address"].as_str().unwrap(), &resource["change"]);
        if change["importing"].is_object() {
            imported.push(address);
        }
        if change["actions"] != json!(["no-op"]) {
            changed.push(json!([address, change["actions"], differences(change)]));
        }
    }
    assert_eq!(
        imported,
        [
            "aws_s3_bucket_acl.map",
            "aws_s3_bucket_cors_configuration.map",
            "aws_s3_bucket_server_side_encryption_configuration.ledger",
            "aws_s3_bucket_versioning.ledger",
            "aws_s3_bucket_website_configuration.map",
            "aws_s3_object.index",
            r#"module.archive["docks"].aws_s3_bucket_lifecycle_configuration.feed"#,
            r#"module.archive["positions"].aws_s3_bucket_lifecycle_configuration.feed"#,
            r#"module.archive["repairs"].aws_s3_bucket_lifecycle_configuration.feed"#,
        ]
    );
    let expected = json!([
        // Its update only fills in computed attributes that aws 3 lacked.
        ["aws_nat_gateway.egress", ["update"], []],
        ["aws_s3_bucket_object.index", ["forget"], []],
        // An import cannot read these.
        [
            "aws_s3_object.index",
            ["update"],
            ["content", "force_destroy"]
        ],
    ]);
    assert_eq!(Value::from(changed), expected);
    for output in ["dimension", "dock_allowlist", "rides_url", "station_map"] {
        let change = &plan["output_changes"][output];
        assert_eq!(change["actions"], json!(["no-op"]), "{output}: {change}");
    }
}

/// The attributes whose planned value is known and is not the present one.
fn differences(change: &Value) -> Vec<&String> {
    let after = change["after"].as_object().into_iter().flatten();
    let differing = after.filter(|&(name, value)| change["before"][name] != *value);
    differing.map(|(name, _)| name).collect()
}
