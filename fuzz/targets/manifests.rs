//! Files that name versions and sources: go.mod, those of Pulumi programs, and Terragrunt's.
//! The first line is the file's name.

#![no_main]

use std::sync::LazyLock;

use underpin_edit::files::Memory;
use underpin_interface::Catalog;
use underpin_pulumi::project::{self, Route, Scope};
use underpin_terraform::estate::{Options, Shard};
use underpin_terraform::project::discover_estate;
use underpin_terraform::{Modules, Request};

static ROUTE: LazyLock<Route> = LazyLock::new(|| {
    Route::of_packs(&underpin_pulumi::pack::Packs::embedded(), "aws", None, "7").unwrap()
});
static KNOWN: LazyLock<(Catalog, underpin_rules::Packs)> =
    LazyLock::new(|| (Catalog::embedded(), underpin_rules::Packs::embedded()));

const BESIDE: [(&str, &str); 4] = [
    ("Pulumi.yaml", "name: a\nruntime: python\n"),
    ("a.py", "import pulumi_aws\n"),
    ("a.ts", "import '@pulumi/aws';\n"),
    (
        "m/main.tf",
        "resource \"aws_eip\" \"a\" {\n  vpc = true\n}\n",
    ),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((name, text)) = text.split_once('\n') else {
        return;
    };
    let files = Memory::new(&[&BESIDE[..], &[(name, text)]].concat());
    let (paths, ignores) = (&[".".into()], &|_: &_| false);
    match name {
        "go.mod" => _ = underpin_go_sdk::upgrade(&files, paths, &Default::default()),
        "terragrunt.hcl" => {
            let request = Request {
                to: &["aws@6".parse().unwrap()],
                from: &["aws@4".parse().unwrap()],
                deprecated: false,
                state: None,
                catalog: &KNOWN.0,
                packs: &KNOWN.1,
                modules: Modules::default(),
            };
            let options = Options {
                request,
                shard: Shard { index: 1, count: 1 },
                keeps_groups: true,
                catalog: &|_| None,
                progress: &|_, _| (),
            };
            _ = discover_estate(&files, paths, ignores).map(|it| it.upgrade(&files, &options));
        }
        "package.json" | "pyproject.toml" | "requirements.txt" | "Pulumi.yaml" => {
            _ = project::upgrade(&files, &Scope { paths, ignores }, &ROUTE);
        }
        _ => {}
    }
});
