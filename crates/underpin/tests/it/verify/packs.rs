//! The packs of the providers other than aws, judged with no state.

use std::fs;
use std::path::{Path, PathBuf};

use underpin_interface::Version;
use underpin_rules::Packs;
use underpin_testkit::{copy_of, provider};

use super::{Bench, Ran, requirement};

const PROVIDERS: [&str; 5] = ["azuread", "azurerm", "google", "helm", "kubernetes"];

/// The fixtures with an object that cannot be judged offline, and that object.
const UNDECIDED: &[(&str, &str)] = &[
    ("google/4/compute", "google_compute_snapshot.main"),
    ("google/7/data", "google_storage_notification.by_name"),
    ("kubernetes/3/behavior", "kubernetes_manifest.main"),
];

struct Hop {
    name: String,
    from: Version,
    to: Version,
    folder: PathBuf,
}

impl Hop {
    fn all() -> Vec<Self> {
        let packs = Packs::embedded();
        let infos = packs.all().map(|pack| &pack.info);
        let hops = infos.filter(|info| PROVIDERS.contains(&info.source.name()));
        hops.map(|info| Self {
            name: info.source.name().into(),
            from: info.from.clone(),
            to: info.to.clone(),
            folder: Path::new("../../packs/providers").join(info.id.replace('@', "/")),
        })
        .collect()
    }

    fn named(id: &str) -> Self {
        let mut all = Self::all().into_iter();
        all.find(|hop| hop.folder.ends_with(id)).unwrap()
    }

    fn bench(&self) -> Bench {
        Bench::new(&[&self.from, &self.to].map(|it| provider(&self.name, &it.to_string())))
    }

    fn verify(&self, bench: &Bench, fixture: &Path) -> Ran {
        let to = if fixture.ends_with("barrier") {
            &self.from
        } else {
            &self.to
        };
        let [from, to] = [&self.from, to].map(|version| format!("{}@{version}", self.name));
        let mut command =
            bench.command(&["verify", "--format", "json", "--from", &from, "--to", &to]);
        command
            .arg(fixture.join("after"))
            .arg("--base")
            .arg(fixture.join("before"));
        bench.run(&mut command)
    }

    /// What is wrong with the verdict on a fixture.
    fn fault(&self, fixture: &str) -> Option<String> {
        let (bench, copy) = (self.bench(), copy_of(&self.folder.join("fixtures")));
        let ran = self.verify(&bench, &copy.path().join(fixture));
        let id = format!("{}/{}/{fixture}", self.name, self.to.major);
        let expected = UNDECIDED.iter().filter(|(own, _)| *own == id);
        let expected: Vec<_> = expected.map(|(_, address)| *address).collect();
        let report = ran.json();
        let findings = report["findings"].as_array().unwrap().iter();
        let undecided = findings.filter(|it| it["kind"] == "undecided");
        let undecided: Vec<_> = undecided.filter_map(|it| it["address"].as_str()).collect();
        let verdict = if expected.is_empty() {
            "no-destroy"
        } else {
            "inconclusive"
        };
        (report["verdict"] != verdict || undecided != expected)
            .then(|| format!("{id}: {:#}", report["findings"]))
    }

    /// Upgrades `code` with the pack, and with a copy in which `right` has become `wrong`.
    fn catches(&self, code: &str, (right, wrong): (&str, &str), finding: &str) {
        let (bench, pack) = (self.bench(), copy_of(&self.folder));
        fs::remove_dir_all(pack.path().join("fixtures")).unwrap();
        let fixture = pack.path().join("fixtures/it");
        fs::create_dir_all(fixture.join("before")).unwrap();
        let code = requirement(&self.name, &self.from.to_string()) + code;
        fs::write(fixture.join("before/main.tf"), code).unwrap();
        let upgraded = || {
            bench.run(
                bench
                    .command(&["pack", "test", "--update"])
                    .arg(pack.path()),
            );
            self.verify(&bench, &fixture)
        };
        upgraded().gives("no-destroy", 0, &[]);
        for file in fs::read_dir(pack.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if file.is_file() {
                fs::write(
                    &file,
                    fs::read_to_string(&file).unwrap().replace(right, wrong),
                )
                .unwrap();
            }
        }
        upgraded().gives("destroys", 1, &[finding]);
    }
}

#[test]
#[ignore = "takes minutes; the next test is a sample"]
fn no_fixture_destroys_anything() {
    let mut faults = Vec::new();
    for hop in Hop::all() {
        for entry in fs::read_dir(hop.folder.join("fixtures")).unwrap() {
            let fixture = entry.unwrap().file_name().into_string().unwrap();
            // What needs a person is not valid yet.
            if fixture != "manual" {
                faults.extend(hop.fault(&fixture));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_sample_of_the_fixtures_destroys_nothing() {
    for (hop, fixture) in [
        ("azuread/3", "joined_ids"),
        ("google/5", "security"),
        ("google/7", "barrier"),
    ] {
        assert_eq!(Hop::named(hop).fault(fixture), None);
    }
}

#[test]
fn a_wrong_rule_for_azurerm_is_caught() {
    let code = r#"
resource "azurerm_policy_definition" "it" {
  name                = "it"
  display_name        = "it"
  mode                = "All"
  policy_type         = "Custom"
  management_group_id = "platform"
}
"#;
    // `verify` goes by the pack that it has built in, and not by the copy.
    let slip = ("managementGroups/${old}", "managementGroup/${old}");
    let finding = "replaced azurerm_policy_definition.it [management_group_id]";
    Hop::named("azurerm/3").catches(code, slip, finding);
}

#[test]
fn a_wrong_rule_for_azuread_is_caught() {
    let code = r#"
resource "azuread_service_principal" "it" { application_id = "11111111-1111-1111-1111-111111111111" }
resource "azuread_service_principal_password" "it" { service_principal_id = "22222222-2222-2222-2222-222222222222" }
"#;
    let slip = (
        "format(\"/servicePrincipals/%s\", old)",
        "format(\"/servicePrincipals/%s\", replace(old, \"2\", \"3\"))",
    );
    let finding = "replaced azuread_service_principal_password.it [service_principal_id]";
    Hop::named("azuread/3").catches(code, slip, finding);
}

#[test]
fn a_wrong_rule_for_google_is_caught() {
    let code = "resource \"google_storage_bucket\" \"it\" { name = \"example\" }\n";
    let finding = "replaced google_storage_bucket.it [location]";
    Hop::named("google/4").catches(code, ("\"US\"", "\"EU\""), finding);
}

#[test]
fn a_wrong_rule_for_helm_is_caught() {
    let code = r#"
resource "helm_release" "it" {
  name       = "it"
  repository = "https://charts.example.invalid"
  chart      = "it"
  version    = "2.3.4"
}
"#;
    let rule = pin("helm_release", "namespace");
    let finding = "replaced helm_release.it [namespace]";
    Hop::named("helm/3").catches(code, ("pack {", &rule), finding);
}

#[test]
fn a_wrong_rule_for_kubernetes_is_caught() {
    let code = "resource \"kubernetes_config_map_v1\" \"it\" {\n  metadata { name = \"it\" }\n}\n";
    let rule = pin("kubernetes_config_map_v1", "metadata.namespace");
    let finding = "replaced kubernetes_config_map_v1.it [metadata.namespace]";
    Hop::named("kubernetes/3").catches(code, ("pack {", &rule), finding);
}

/// A pin of a default that never was, to stand before the `pack` block.
fn pin(type_name: &str, path: &str) -> String {
    format!(
        "resource {type_name:?} {{\npin {path:?} {{\nvalue = \"kube-system\"\nwhy = \"Wrong.\"\n}}\n}}\npack {{"
    )
}
