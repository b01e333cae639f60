use std::path::{Path, PathBuf};

use proptest::prelude::*;
use underpin_interface::{Kind, Type};

use super::*;

const EMPTY: &str = "locals {}\n";

fn call(source: &str) -> String {
    format!("module \"m\" {{\n  source = \"{source}\"\n}}\n")
}

fn estate(files: &Memory, paths: &[&str]) -> Estate {
    let paths: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
    discover(files, &paths).unwrap()
}

/// Each group as its roots, or as its first error with the text that it points at.
fn groups(texts: &[(&str, impl AsRef<[u8]>)], paths: &[&str]) -> Vec<String> {
    let files = Memory::new(texts);
    let describe = |group: Group| match group.load() {
        Ok(sources) => {
            let roots = sources.roots().iter();
            let roots: Vec<_> = roots.map(|&id| sources.dir(id).to_str().unwrap()).collect();
            roots.join(" ")
        }
        Err(errors) => {
            let place = errors[0].place.as_ref().unwrap();
            let bytes = files.read(&place.file).unwrap();
            let text = str::from_utf8(&bytes[place.span.range()]).unwrap();
            format!("{} [{text}] {}", place.file.display(), errors[0].message)
        }
    };
    estate(&files, paths)
        .groups
        .into_iter()
        .map(describe)
        .collect()
}

fn source(text: &str) -> Source {
    text.parse().unwrap()
}

#[test]
fn roots_that_share_a_module_are_one_group() {
    let texts = [
        ("dev/main.tf", call("../modules/vpc/")),
        ("prod/main.tf", call(r"..\\modules//vpc")),
        ("modules/vpc/main.tf", call("./subnet")),
        ("modules/vpc/subnet/main.tf", EMPTY.into()),
        ("dns/main.tofu", call("terraform-aws-modules/vpc/aws")),
        ("dns/.terraform/modules/m/main.tf", "broken {".into()),
        ("dns/.#main.tf", "broken {".into()),
        ("vars/prod.tfvars", "a = 1".into()),
    ];
    assert_eq!(groups(&texts, &["."]), ["dev prod", "dns"]);
    assert_eq!(groups(&texts, &["prod"]), ["prod"]);
    assert_eq!(groups(&texts, &["dev", "./modules/vpc"]), ["dev"]);
}

#[test]
fn a_called_module_with_a_state_is_a_root_too() {
    let caller = ("a/main.tf", call("../b"));
    let backend = ("b/main.tf", "terraform {\n  backend \"s3\" {}\n}\n".into());
    assert_eq!(groups(&[caller.clone(), backend], &["."]), ["a b"]);
    let locked = [
        caller,
        ("b/main.tf", EMPTY.into()),
        ("b/.terraform.lock.hcl", String::new()),
    ];
    assert_eq!(groups(&locked, &["."]), ["a b"]);
}

#[test]
fn a_fault_spoils_its_own_group_alone() {
    let twice = "variable \"v\" {}\n";
    let texts: [(&str, Vec<u8>); 10] = [
        ("cycle/a/main.tf", call("../b").into()),
        ("cycle/b/main.tf", call("../a").into()),
        ("fine/main.tf", EMPTY.into()),
        ("label/main.tf", "resource \"a\" {}".into()),
        ("latin/main.tf", b"# caf\xe9\n".into()),
        ("missing/main.tf", call("./gone").into()),
        ("override/override.tf", twice.into()),
        ("twice/a.tf", twice.into()),
        ("twice/b.tf", twice.into()),
        (
            "version/main.tf",
            "provider \"aws\" { version = var.v }".into(),
        ),
    ];
    assert_eq!(
        groups(&texts, &["."]),
        [
            r#"cycle/b/main.tf ["../a"] module `m` calls itself: cycle/a -> cycle/b -> cycle/a"#,
            "fine",
            r#"label/main.tf [resource "a"] a `resource` block takes two labels: its type and its name"#,
            "latin/main.tf [] this file is not UTF-8",
            r#"missing/main.tf ["./gone"] cannot read module `m` from missing/gone: entity not found"#,
            r#"override/override.tf [variable "v"] there is no variable `v` to override"#,
            r#"twice/b.tf [variable "v"] variable `v` is declared twice"#,
            "version/main.tf [var.v] this must be a literal string",
        ]
    );
}

#[test]
fn the_module_of_a_broken_root_does_not_pass_for_a_root() {
    let texts = [
        ("app/main.tf", call("../lib") + "}"),
        ("lib/main.tf", EMPTY.into()),
    ];
    let [only] = &groups(&texts, &["."])[..] else {
        panic!("the module must share the root's fate");
    };
    assert!(only.starts_with("app/main.tf [}]"), "{only}");
}

#[test]
fn a_path_with_no_code_is_an_error() {
    let files = Memory::new(&[("a/main.tf", EMPTY), ("docs/README.md", "")]);
    let message = |path: &str| discover(&files, &[path.into()]).err().unwrap().message;
    assert_eq!(message("docs"), "no Terraform or OpenTofu code in docs");
    assert_eq!(message("a/main.tf"), "a/main.tf is not a folder");
    assert!(message("b").starts_with("cannot read b: "));
}

#[test]
fn sites_come_in_the_order_of_merging() {
    let bucket = |body: &str| format!("resource \"aws_s3_bucket\" \"b\" {{ {body} }}\n");
    let sources = Sources::from_texts(&[
        ("a_override.tf", bucket("acl = 3")),
        ("override.tf", bucket("provider = google.eu")),
        (
            "z.tf",
            bucket("acl = 1") + "check \"c\" {\n  data \"http\" \"h\" {}\n}\n",
        ),
        ("z.tofu", bucket("acl = 2")),
        (
            "tests/a.tftest.hcl",
            "provider \"aws\" {}\nvariable \"v\" {}\n".into(),
        ),
        ("prod.tfvars", "a = 1\n".into()),
        ("secret.tfvars", "\0GITCRYPT\0".into()),
    ])
    .unwrap();
    let project = Project::new(&sources);
    let module = project.module(sources.roots()[0]);
    let path = |file| sources.file(file).path.to_str().unwrap();

    let [bucket, data] = module.resources.values().collect::<Vec<_>>()[..] else {
        panic!("{:?}", module.resources.keys());
    };
    let sites: Vec<_> = bucket.sites.iter().map(|site| path(site.file)).collect();
    assert_eq!(sites, ["z.tf", "z.tofu", "a_override.tf", "override.tf"]);
    assert_eq!(path(bucket.attribute("acl").unwrap().0), "a_override.tf");
    assert_eq!(bucket.provider, source("google"));
    assert_eq!(
        (data.addr.kind, data.addr.to_string()),
        (Kind::Data, "data.http.h".into())
    );
    assert_eq!(path(module.providers[0].site.file), "tests/a.tftest.hcl");
    assert!(module.variables.is_empty());
    assert_eq!(
        sources
            .file(sources.find(Path::new("./prod.tfvars")).unwrap())
            .role,
        Role::Variables
    );
    assert_eq!(sources.skipped().len(), 1);
}

#[test]
fn versions_come_from_all_reachable_modules() {
    let requires = |entry: &str| format!("terraform {{\nrequired_providers {{\n{entry}\n}}\n}}\n");
    let root = requires(
        r#"cloud = { source = "registry.terraform.io/HashiCorp/aws", version = "~> 2.0" }"#,
    ) + &call("./m")
        + "resource \"aws_vpc\" \"v\" { provider = \"cloud.eu\" }\nresource \"terraform_data\" \"d\" {}\n";
    let sources = Sources::from_texts(&[
        ("main.tf", root),
        (
            "override.tf",
            requires(r#"cloud = { source = "hashicorp/aws", version = "~> 3.0" }"#),
        ),
        (
            "m/main.tf",
            requires("aws = \">= 3.5\"\nrandom = 3")
                + "terraform { required_version = \">= 1.1\" }",
        ),
        (
            ".terraform.lock.hcl",
            "provider \"registry.opentofu.org/hashicorp/aws\" {\nversion = \"3.74.1\"\n}".into(),
        ),
    ])
    .unwrap();
    let project = Project::new(&sources);
    let (root, aws) = (sources.roots()[0], source("aws"));
    assert_eq!(
        project.providers(root),
        [aws.clone(), source("random")].into()
    );
    assert_eq!(project.constraint(root, &aws).to_string(), "~> 3.0, >= 3.5");
    assert_eq!(project.engine_constraint(root).to_string(), ">= 1.1");
    assert_eq!(project.locked(root, &aws), Some(Version::new(3, 74, 1)));
    let child = project.module(project.reachable(root)[1]);
    assert_eq!(child.callers, [(root, "m".into())]);
}

#[test]
fn variables_have_types() {
    let code = "variable \"v\" {\ntype = list(object({ a = optional(set(number), []) }))\nnullable = false\n}\n";
    let sources = Sources::from_texts(&[("main.tf", code)]).unwrap();
    let project = Project::new(&sources);
    let variable = &project.module(ModuleId(0)).variables["v"];
    let members = [("a".into(), Type::Set(Type::Number.into()))];
    let object = Type::Object(std::sync::Arc::new(members.into()));
    assert_eq!(variable.ty, Type::List(object.into()));
    assert!(!variable.nullable && !variable.sensitive);
}

#[test]
fn only_a_clear_header_marks_a_file_as_generated() {
    let editable = |text: &str| {
        Sources::from_texts(&[("a.tf", text)])
            .unwrap()
            .file(FileId(0))
            .editable
    };
    assert!(!editable(
        "// TERRAMATE: GENERATED AUTOMATICALLY DO NOT EDIT\nlocals {}"
    ));
    assert!(editable(
        "# __generated__ by Terraform\n# Please review these resources\nlocals {}"
    ));
    assert!(editable("locals {}\n# generated: do not edit"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_module_is_in_one_group_under_a_root(calls in prop::collection::btree_set((0..9, 0..9), 0..9)) {
        let text = |from| -> String {
            let calls = calls.iter().filter(|(a, b)| *a == from && a < b);
            calls.map(|(_, to)| format!("module \"m{to}\" {{ source = \"../{to}\" }}\n")).collect()
        };
        let texts: Vec<_> = (0..9).map(|dir| (format!("{dir}/main.tf"), text(dir))).collect();
        let mut reached = Vec::new();
        for group in estate(&Memory::new(&texts), &["."]).groups {
            let sources = group.load().unwrap();
            let project = Project::new(&sources);
            for module in project.modules() {
                prop_assert_eq!(module.callers.is_empty(), sources.roots().contains(&module.id));
            }
            let ids: BTreeSet<_> = sources.roots().iter().flat_map(|&root| project.reachable(root)).collect();
            reached.extend(ids.into_iter().map(|id| sources.dir(id).join("main.tf")));
        }
        reached.sort();
        prop_assert_eq!(reached, texts.iter().map(|(path, _)| PathBuf::from(path)).collect::<Vec<_>>());
    }
}
