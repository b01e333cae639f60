use std::fs;
use std::process::Command;

use tempfile::TempDir;
use underpin_testkit::*;

fn code(files: &[(&str, &str)]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    dir
}

#[test]
fn a_sealed_command_has_no_route_and_none_of_our_environment() {
    let network = Network::new();
    for make in [&|program| sealed(program), &|program| {
        network.command(program)
    }] as [&dyn Fn(&'static str) -> Command; 2]
    {
        assert!(
            stdout_of(make("cat").arg("/proc/net/route"))
                .lines()
                .count()
                <= 1
        );
        assert_ne!(
            stdout_of(make("readlink").arg("/proc/self/ns/net")).trim(),
            fs::read_link("/proc/self/ns/net")
                .unwrap()
                .to_str()
                .unwrap()
        );
        assert!(!stdout_of(&mut make("env")).contains("CARGO"));
    }
}

#[test]
fn every_engine_validates_a_local_module_and_leaves_no_trace() {
    for (engine, version) in [
        (TERRAFORM, "3.9.0"),
        (TERRAFORM_1_5, "3.9.0"),
        (OPENTOFU, "3.9.0"),
        (TERRAFORM_0_12, "2.3.0"),
        (TERRAFORM_0_11, "2.3.0"),
    ] {
        let check = |argument: &str| {
            let pet = format!("resource \"random_pet\" \"a\" {{\n  {argument} = 2\n}}\n");
            let dir = code(&[
                ("main.tf", "module \"m\" {\n  source = \"./m\"\n}\n"),
                ("m/main.tf", &pet),
            ]);
            let found = validate(dir.path(), engine, &[provider("random", version)]);
            assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 2, "{engine:?}");
            found
        };
        assert_eq!(check("length"), [], "{engine:?}");
        let [error] = &check("lenght")[..] else {
            panic!("{engine:?} gives one error")
        };
        assert!(
            error.is_error() && format!("{error:?}").contains("lenght"),
            "{error:?}"
        );
        if engine != TERRAFORM_0_11 {
            assert_eq!((error.file.as_str(), error.line), ("m/main.tf", 2));
        }
    }
}

#[test]
fn fmt_formats_or_refuses() {
    assert_eq!(TERRAFORM.fmt("a=1\n").as_deref(), Some("a = 1\n"));
    assert_eq!(TERRAFORM.fmt("a = {\n"), None);
}

#[test]
fn an_engine_reaches_moto_in_their_network() {
    let network = Network::new();
    let moto = network.moto();
    let main = r#"
        provider "aws" { region = "eu-west-1" }
        resource "aws_cloudwatch_log_group" "a" { name = "a" }
    "#;
    let endpoints = moto.provider_override(None, &["cloudwatchlogs", "iam", "sts", "ec2"]);
    let dir = code(&[("main.tf", main), ("moto_override.tf", &endpoints)]);
    let root = TERRAFORM
        .root(dir.path(), &[provider("aws", "3.74.1")])
        .on(&network)
        .against(&moto);
    root.init();
    root.run(&["apply", "-auto-approve"]);
    assert_eq!(
        root.plan()["resource_changes"][0]["change"]["actions"][0],
        "no-op"
    );
}

#[test]
#[should_panic = "is not in crates/testkit/packages.txt"]
fn an_unpinned_package_is_refused() {
    provider("random", "0.0.1");
}
