//! Many roots with shared modules.

use super::*;

/// Its new resource needs an import in each root.
const BUCKET: &str = "variable \"name\" {}\n\nresource \"aws_s3_bucket\" \"b\" {\n  bucket = var.name\n  acl    = \"private\"\n}\n";

/// A root on one version of a provider, which passes arguments to a module.
pub fn root(provider: &str, version: &str, source: &str, arguments: &str) -> String {
    let versions = VERSIONS.replace("aws", provider).replace("~> 4.0", version);
    format!("{versions}\nmodule \"db\" {{\n  source = \"{source}\"\n{arguments}}}\n")
}

fn on_aws_4(source: &str) -> String {
    root("aws", "4.67.0", source, "")
}

#[test]
fn a_bad_root_does_not_stop_those_that_share_its_module() {
    for bad in [
        on_aws_4("../db") + "resource {",
        root("aws", "6.46.0", "../db", ""),
    ] {
        let folder = Folder::new(&[
            ("good/main.tf", &on_aws_4("../db")),
            ("bad/main.tf", &bad),
            ("db/main.tf", DATABASE),
        ]);
        let run = folder.underpin("upgrade --to aws@5").exits(2);
        run.says(&[
            "shared-module",
            "bad/main.tf",
            "Do not apply bad yet",
            "error",
        ]);
        assert_eq!(folder.read("db/main.tf"), upgraded_database());
        assert!(folder.read("good/main.tf").contains("5.100.0"));
        assert_eq!(folder.read("bad/main.tf"), bad);
    }
}

#[test]
fn a_shared_module_gets_the_edit_that_suits_every_caller() {
    let table = "variable \"off\" {}\n\nresource \"azurerm_route_table\" \"t\" {\n  name                = \"t\"\n  resource_group_name = \"g\"\n  location            = \"westeurope\"\n\n  disable_bgp_route_propagation = var.off\n}\n";
    let caller = |value| root("azurerm", "3.62.1", "../net", &format!("  off = {value}\n"));
    for (last, edit) in [
        ("false", "= !var.off"),
        ("null", "= var.off == null ? null : !var.off"),
    ] {
        let folder = Folder::new(&[("net/main.tf", table), ("z/main.tf", &caller(last))]);
        (0..20).for_each(|number| folder.write(&format!("r{number}/main.tf"), caller("true")));
        folder.underpin("upgrade").says(&["in all 21 roots"]);
        assert!(folder.read("net/main.tf").contains(edit), "{last}");
    }
}

#[test]
fn a_root_that_is_past_a_break_still_gets_the_imports_of_its_module() {
    let object =
        "resource \"aws_s3_bucket_object\" \"o\" {\n  bucket = \"b\"\n  key    = \"k\"\n}\n";
    let folder = Folder::new(&[
        ("old/main.tf", &root("aws", "3.74.1", "../db", "")),
        ("new/main.tf", &root("aws", "6.46.0", "../db", "")),
        ("db/main.tf", object),
    ]);
    let report = folder.underpin("upgrade --deprecated --format json").json();
    assert_eq!(report["roots"][0]["versions"], serde_json::json!([]));
    assert_eq!(report["roots"][1]["versions"][0]["from"], "3.74.1");
    for dir in ["old", "new"] {
        let once = folder.read(&format!("{dir}/underpin_once.tf"));
        assert!(once.contains("module.db.aws_s3_object.o"), "{once}");
    }
}

#[test]
fn a_barrier_holds_only_the_roots_whose_shared_code_would_change() {
    let dashboard = "resource \"azurerm_dashboard\" \"d\" {\n  name                 = \"d\"\n  resource_group_name  = \"g\"\n  location             = \"westeurope\"\n  dashboard_properties = \"{}\"\n}\n";
    let on = |version| root("azurerm", version, "../net", "");
    let open = VERSIONS
        .replace("aws", "azurerm")
        .replace("~> 4.0", ">= 3.0");
    for (module, is_held) in [
        ("variable \"a\" {\n  default = 1\n}\n", false),
        (&*open, true),
    ] {
        let folder = Folder::new(&[
            ("barred/main.tf", &(on("3.62.1") + dashboard)),
            ("free/main.tf", &on("3.62.1")),
            ("later/main.tf", &on("4.74.0")),
            ("net/main.tf", module),
        ]);
        let report = folder.underpin("upgrade --format json").exits(1).json();
        let barriers = [0, 1, 2].map(|root| report["roots"][root]["barrier"].is_string());
        assert_eq!(barriers, [true, is_held, false]);
        assert_eq!(folder.read("free/main.tf") == on("3.62.1"), is_held);
        assert_eq!(folder.read("later/main.tf"), on("4.74.0"));
    }
}

#[test]
fn a_root_that_needs_an_edit_outside_the_paths_stays_whole() {
    let both = on_aws_4("../../db") + "\nmodule \"cache\" {\n  source = \"../cache\"\n}\n";
    let folder = Folder::new(&[
        ("envs/dev/main.tf", &both),
        ("envs/neighbour/main.tf", &on_aws_4("../cache")),
        ("envs/cache/main.tf", DATABASE),
        ("db/main.tf", DATABASE),
        ("other/main.tf", &on_aws_4("../db")),
        (".git/HEAD", ""),
    ]);
    let before = folder.contents();
    let run = folder.underpin("upgrade envs --to aws@5").exits(1);
    run.says(&[
        "outside-paths",
        "envs/dev/main.tf:11",
        "Give db as a path too",
        "envs/neighbour",
    ]);
    assert!(folder.contents() == before);

    folder.underpin("upgrade envs db other --to aws@5").exits(0);
    assert_eq!(folder.read("db/main.tf"), upgraded_database());
    assert_eq!(
        folder.contents().len(),
        before.len(),
        "db is taken for a root"
    );
}

#[test]
fn a_module_that_only_the_given_roots_call_counts_as_given() {
    let estate = |repository: &str| {
        let folder = Folder::new(&[
            ("code/dev/main.tf", &on_aws_4("../../db")),
            ("db/main.tf", DATABASE),
            (repository, ""),
        ]);
        let run = folder.underpin("upgrade code/dev --to aws@5");
        (folder.read("db/main.tf") == upgraded_database(), run)
    };
    let (is_rewritten, run) = estate(".git/HEAD");
    assert!(is_rewritten && run.exits(0).err.is_empty());

    let (is_rewritten, run) = estate("none");
    assert!(is_rewritten);
    run.exits(0)
        .says(&["module in db changes", "no other callers were looked for"]);

    let (is_rewritten, run) = estate("code/.git/HEAD");
    assert!(!is_rewritten);
    run.exits(1).says(&["outside-paths"]);
}

#[test]
fn a_constraint_outside_the_paths_that_admits_the_target_holds_nothing_back() {
    let open = VERSIONS.replace("~> 4.0", ">= 3.0");
    let folder = Folder::new(&[
        ("dev/main.tf", &(on_aws_4("../db") + DATABASE)),
        ("db/main.tf", &open),
        ("dev/.git/HEAD", ""),
    ]);
    folder.underpin("upgrade dev --to aws@5").exits(0);
    assert!(folder.read("dev/main.tf").contains("db_name"));
    assert_eq!(folder.read("db/main.tf"), open);
}

#[cfg(unix)]
#[test]
fn no_symlink_leads_an_edit_outside_the_paths() {
    let test = "run \"r\" {\n  assert {\n    condition     = aws_db_instance.shop.name == \"shop\"\n    error_message = \"no\"\n  }\n}\n";
    let links = [
        ("../far/main.tf", "dev/db.tf", VERSIONS.to_owned()),
        ("../far", "dev/db", on_aws_4("./db")),
        ("../far", "dev/tests", format!("{VERSIONS}{DATABASE}")),
    ];
    for (target, link, main) in links {
        let folder = Folder::new(&[
            ("dev/main.tf", &main),
            ("far/main.tf", DATABASE),
            ("far/a.tftest.hcl", test),
        ]);
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        let before = folder.contents();
        let run = folder.underpin("upgrade dev --to aws@5").exits(1);
        run.says(&["outside-paths", "Give far as a path"]);
        assert!(folder.contents() == before, "{link}");
    }
}

#[test]
fn a_state_serves_its_own_root_among_those_that_share_a_module() {
    let state = r#"{"version": 4, "resources": [{"mode": "managed", "type": "aws_s3_bucket", "name": "b",
        "module": "module.db", "instances": [{"attributes": {"id": "b-17", "bucket": "b-17", "acl": "private"}}]}]}"#;
    let caller = |name| root("aws", "4.67.0", "../db", &format!("  name = {name}\n"));
    for (other, is_split) in [("\"dev\"", true), ("null", false)] {
        let folder = Folder::new(&[
            ("prod/main.tf", &caller("null")),
            ("dev/main.tf", &caller(other)),
            ("db/main.tf", BUCKET),
        ]);
        folder.underpin_with("upgrade . prod --to aws@4 --deprecated --state -", state);
        assert_eq!(folder.read("db/main.tf") != BUCKET, is_split);
        let once = |dir| fs::read_to_string(folder.path(dir).join("underpin_once.tf"));
        assert_eq!(once("prod").is_ok_and(|it| it.contains("b-17")), is_split);
        assert!(!once("dev").is_ok_and(|it| it.contains("b-17")));
    }
}

#[test]
fn modules_that_only_call_each_other_are_reported() {
    let folder = Folder::new(&[("a/main.tf", &call("../b")), ("b/main.tf", &call("../a"))]);
    folder.refuses("upgrade", &["calls itself"]);
}

#[test]
fn a_journal_below_the_paths_stops_the_run() {
    let folder = Folder::new(&[
        ("envs/dev/main.tf", VERSIONS),
        ("envs/.underpin-journal", ""),
    ]);
    folder.refuses("upgrade", &["did not finish in envs"]);
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_gets_a_progress_bar() {
    let folder = Folder::new(&[]);
    super::shards::generate::Generator::write(folder.0.path(), 40);
    assert_eq!(folder.underpin("check").err, "");
    let mut script = Command::new("script");
    script.args(["-qc", "\"$UNDERPIN\" check >/dev/null", "/dev/null"]);
    script.env("UNDERPIN", env!("CARGO_BIN_EXE_underpin"));
    script.env("TERM", "xterm").env("RAYON_NUM_THREADS", "1");
    let shown = script.current_dir(folder.0.path()).output().unwrap();
    Run::from(shown).says(&["Analysing [", "left"]);
}
