//! What we assume of the engines, asked of the engines.

use std::fs;

use underpin_interface::{Catalog, Constraint, Provider};
use underpin_testkit::{OPENTOFU, TERRAFORM, provider};

use crate::{source, version};

#[test]
fn init_installs_what_a_provider_constraint_admits() {
    let versions = [
        "2.9.0",
        "3.0.0",
        "3.0.1",
        "3.4.0",
        "3.4.3",
        "3.9.0",
        "3.9.1",
        "3.10.0-rc1",
        "4.0.0",
        "5.0.0-beta1",
    ];
    let constraints = [
        "~> 3",
        "~> 2",
        "~> 3.4",
        "~> 3.4.0",
        "~>3.0.0",
        "> 3, < 3.1",
        "> 4",
        "<= 3.4",
        "<= 3",
        "< 3.4",
        "3.9",
        "= 3",
        "!= 4",
        ">= 3, != 4.0.0, != 3.9.1",
        "5.0.0-beta1",
        ">= 5.0.0-beta1",
        "~> 3.10.0-rc1",
        "5.0.0-beta1, >= 4.0",
        "5.0.0-beta1, >= 5.0",
        "3.4.0, 3.4.3",
    ];
    // `init` never starts a provider, so empty files will do.
    let mirror = tempfile::tempdir().unwrap();
    for host in source("x").hosts() {
        for version in versions {
            let folder = mirror
                .path()
                .join(format!("{host}/hashicorp/x/{version}/linux_amd64"));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("terraform-provider-x"), "").unwrap();
        }
    }
    let mut wrong = Vec::new();
    for (engine, text) in [TERRAFORM, OPENTOFU]
        .into_iter()
        .flat_map(|it| constraints.map(|text| (it, text)))
    {
        let dir = tempfile::tempdir().unwrap();
        let code = format!(
            "terraform {{\n required_providers {{\n x = {{ version = {text:?} }}\n }}\n}}\n"
        );
        fs::write(dir.path().join("main.tf"), code).unwrap();
        let root = engine.root(dir.path(), &[]);
        let output = root
            .command(&["init", "-plugin-dir"])
            .arg(mirror.path())
            .output()
            .unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        let installed = versions
            .into_iter()
            .find(|it| output.contains(&format!("Installed hashicorp/x v{it} ")));
        let constraint: Constraint = text.parse().unwrap();
        let expected = versions
            .into_iter()
            .rfind(|it| constraint.admits(&version(it)));
        if installed != expected {
            wrong.push(format!(
                "{} installs {installed:?} for {text:?}, not {expected:?}",
                engine.name
            ));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_engine_runs_where_required_version_admits_it() {
    for text in [
        "~> 0",
        "~> 1",
        "~> 2",
        "~> 0.12",
        "~> 1.5",
        "~> 1.5.0",
        "~> 1.15.0",
        "> 1",
        "<= 1.15",
        "1.15",
        "v1.15.5",
        "!= 1.15.5",
        ">= 1.0, < 2",
    ] {
        let dir = tempfile::tempdir().unwrap();
        fs::write(
            dir.path().join("main.tf"),
            format!("terraform {{\n required_version = {text:?}\n}}\n"),
        )
        .unwrap();
        let runs = TERRAFORM
            .root(dir.path(), &[])
            .command(&["init"])
            .output()
            .unwrap()
            .status
            .success();
        assert_eq!(
            Constraint::for_engine(text)
                .unwrap()
                .admits(&version(TERRAFORM.version)),
            runs,
            "{text}"
        );
    }
}

#[test]
fn the_engines_json_gives_the_embedded_schemas() {
    let wanted = [("random", "3.9.0"), ("time", "0.14.0"), ("tls", "4.3.0")];
    let dir = tempfile::tempdir().unwrap();
    fs::write(
        dir.path().join("main.tf"),
        wanted
            .map(|(name, _)| format!("provider {name:?} {{}}\n"))
            .concat(),
    )
    .unwrap();
    let root = TERRAFORM.root(
        dir.path(),
        &wanted.map(|(name, version)| provider(name, version)),
    );
    root.init();
    let read = Provider::from_json(root.run(&["providers", "schema", "-json"]).as_bytes()).unwrap();
    for (name, number) in wanted {
        let embedded = Catalog::embedded()
            .schema(&source(name), &version(number))
            .unwrap();
        assert_eq!(embedded.to_provider(), read[&source(name)]);
    }
}
