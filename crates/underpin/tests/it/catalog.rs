//! `catalog`, and the schemas that other commands load, through the binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;
use underpin_interface::{Catalog, Kind};
use underpin_testkit::{Mirror, TERRAFORM, provider};

/// A user with empty data and cache folders, at work in `code`.
struct User(tempfile::TempDir);

impl User {
    fn new() -> Self {
        let user = Self(tempfile::tempdir().unwrap());
        fs::create_dir(user.path("code")).unwrap();
        user
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// All that the command prints.
    #[track_caller]
    fn run(&self, args: &[&str], exit: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_underpin"));
        command.args(args).current_dir(self.path("code"));
        command
            .env("UNDERPIN_CATALOG", self.path("catalog"))
            .env("XDG_CACHE_HOME", self.path("cache"));
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(exit), "{text}");
        text
    }

    fn add_real(&self, name: &str, version: &str) {
        let binary = provider(name, version).binary;
        self.run(
            &["catalog", "add", binary.to_str().unwrap(), "--source", name],
            0,
        );
    }

    fn blob(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(&format!("catalog/hashicorp.{name}.catalog"))).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path("code").join(name), text).unwrap();
    }
}

/// Each provider has one resource, `acme_box`, with one argument.
fn schema_json(sources: &[&str]) -> String {
    let block = json!({ "attributes": { "size": { "type": "number", "optional": true } } });
    let schema = json!({ "resource_schemas": { "acme_box": { "block": block } } });
    let schemas: serde_json::Value = sources
        .iter()
        .map(|source| (*source, schema.clone()))
        .collect();
    json!({ "format_version": "1.0", "provider_schemas": schemas }).to_string()
}

fn requiring(source: &str, version: &str, code: &str) -> String {
    let name = source.rsplit('/').next().unwrap();
    let entry = format!("{name} = {{ source = {source:?}, version = {version:?} }}");
    format!("terraform {{\n  required_providers {{\n    {entry}\n  }}\n}}\n{code}\n")
}

#[test]
fn a_committed_blob_is_what_its_binaries_give_in_any_order() {
    let user = User::new();
    for version in ["4.3.0", "2.2.0", "3.1.0", "2.2.0"] {
        user.add_real("tls", version);
    }
    let committed =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../catalog/hashicorp.tls.catalog");
    assert!(user.blob("tls") == fs::read(committed).unwrap());
}

#[test]
fn protocol_4_is_read_and_corrected() {
    let user = User::new();
    user.add_real("aws", "1.60.0");
    let mut added = Catalog::default();
    added.add(user.blob("aws")).unwrap();
    let (source, version) = ("aws".parse().unwrap(), "1.60.0".parse().unwrap());
    let [added, embedded] =
        [added, Catalog::embedded()].map(|it| it.schema(&source, &version).unwrap());
    assert!(added.to_provider() == embedded.to_provider());

    let member = |resource, path: &str| {
        let path: Vec<_> = path.split('.').map(Into::into).collect();
        added
            .get(Kind::Resource, resource)
            .unwrap()
            .find(&path)
            .unwrap()
            .clone()
    };
    assert!(member("aws_route53_zone", "vpc").optional);
    assert!(
        member(
            "aws_s3_bucket",
            "replication_configuration.rules.destination"
        )
        .required
    );
    assert!(member("aws_s3_bucket", "replication_configuration.rules.filter").optional);
    assert!(!member("aws_elastic_beanstalk_environment", "all_settings").settable());
    assert_eq!(
        member("aws_ssm_document", "permissions").ty().to_string(),
        "map(string)"
    );
}

#[test]
fn a_binary_in_a_mirror_names_itself() {
    let mirror = Mirror::of(&[provider("random", "3.1.0")]).path();
    let binary = mirror.join(
        "registry.opentofu.org/hashicorp/random/3.1.0/linux_amd64/terraform-provider-random_v3.1.0",
    );
    let user = User::new();
    user.run(&["catalog", "add", binary.to_str().unwrap()], 0);
    assert!(
        user.run(&["catalog", "list"], 0)
            .contains("3.9.0, 3.1.0 (added)")
    );
}

#[test]
fn an_added_schema_is_listed_and_used() {
    let user = User::new();
    user.write(
        "schema.json",
        format!("\u{feff}\r\n{}", schema_json(&["acme/acme", "acme/other"])),
    );
    user.run(
        &[
            "catalog",
            "add",
            "schema.json",
            "--source",
            "Acme/acme",
            "--version",
            "1.2.0",
        ],
        0,
    );
    let listing: serde_json::Value =
        serde_json::from_str(&user.run(&["catalog", "list", "--format", "json"], 0)).unwrap();
    assert_eq!(
        listing["providers"][0],
        json!({ "source": "acme/acme", "embedded": [], "added": ["1.2.0"] })
    );

    user.write(
        "main.tf",
        requiring(
            "acme/acme",
            "1.2.0",
            "resource \"acme_box\" \"a\" { colour = 1 }",
        ),
    );
    assert!(user.run(&["check"], 1).contains("`colour`"));
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let user = User::new();
    user.write("two.json", schema_json(&["a/a", "b/b"]));
    user.write("cut.json", &schema_json(&["a/a"])[..50]);
    user.write("notes.txt", "words");
    user.write("script", "#!/nowhere");
    let old = provider("null", "1.0.0").binary;
    for (args, cause) in [
        (&["two.json"][..], "pass --version"),
        (&["two.json", "--version=1.0"], "all three numbers"),
        (
            &["two.json", "--version=1.0.0"],
            "it holds a/a, b/b: choose one",
        ),
        (
            &["two.json", "--version=1.0.0", "--source=c/c"],
            "and not c/c",
        ),
        (&["cut.json", "--version=1.0.0"], "EOF while parsing"),
        (&["absent.json"], "No such file"),
        (&["notes.txt", "--version=1.0.0"], "not the output of"),
        (&["script", "--version=1.0.0"], "pass --source"),
        (
            &["script", "--version=1.0.0", "--source=a/a"],
            "cannot start",
        ),
        (&[old.to_str().unwrap(), "--source=null"], "too old"),
    ] {
        let said = user.run(&[&["catalog", "add"], args].concat(), 2);
        assert!(said.contains(cause), "{said}");
    }
    assert!(!user.path("catalog").exists());
}

#[test]
fn a_damaged_file_is_named_and_kept() {
    let user = User::new();
    user.write("main.tf", "");
    user.write("schema.json", schema_json(&["acme"]));
    let add = ["catalog", "add", "schema.json", "--version=1.0.0"];
    user.run(&add, 0);
    let cut = user.blob("acme")[..40].to_vec();
    fs::write(user.path("catalog/hashicorp.acme.catalog"), &cut).unwrap();
    for args in [&add[..], &["catalog", "list"], &["check"]] {
        let said = user.run(args, 2);
        assert!(
            said.contains("hashicorp.acme.catalog") && said.contains("cut short or damaged"),
            "{said}"
        );
    }
    assert_eq!(user.blob("acme"), cut);
}

/// `numeric` came in random 3.3, so the catalog's 3.9.0 has it and 3.1.0 does not.
#[test]
fn an_installed_provider_beats_a_nearby_version_and_is_read_once() {
    let user = User::new();
    let code = "resource \"random_string\" \"a\" {\n  length  = 1\n  numeric = true\n}";
    user.write("main.tf", requiring("hashicorp/random", "3.1.0", code));
    let check = ["check", "--to", "random@3.1.0"];
    assert!(!user.run(&check, 0).contains("`numeric`"));

    TERRAFORM
        .root(&user.path("code"), &[provider("random", "3.1.0")])
        .init();
    let written = || {
        assert!(user.run(&check, 1).contains("`numeric`"));
        let mut folders = fs::read_dir(user.path("cache/underpin/installed")).unwrap();
        let blob = folders
            .next()
            .unwrap()
            .unwrap()
            .path()
            .join("hashicorp.random.catalog");
        assert!(folders.next().is_none());
        fs::metadata(blob).unwrap().modified().unwrap()
    };
    assert_eq!(written(), written());
}

#[test]
fn an_installed_provider_that_cannot_run_is_a_warning() {
    let user = User::new();
    user.write("main.tf", requiring("hashicorp/random", "3.1.0", ""));
    let lock = "provider \"registry.terraform.io/hashicorp/random\" {\n  version = \"3.1.0\"\n}\n";
    user.write(".terraform.lock.hcl", lock);
    let folder = ".terraform/providers/registry.terraform.io/hashicorp/random/3.1.0/linux_amd64";
    fs::create_dir_all(user.path("code").join(folder)).unwrap();
    user.write(&format!("{folder}/terraform-provider-random"), "");
    let said = user.run(&["check", "--to", "random@3.1.0"], 0);
    assert!(said.contains("was not read"), "{said}");
}
