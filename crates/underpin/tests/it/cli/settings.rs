//! `underpin.hcl`.

use super::*;

const SETTINGS: &str =
    "# für alle\nformat  = 1\nto      = [\"aws@5\"]\nignore  = [\"legacy/\", \"/envs/*-old\"]\n";

fn estate(settings: &str) -> Folder {
    let folder = Folder::new(&[("underpin.hcl", settings)]);
    for dir in ["envs/dev", "envs/dev-old", "envs/legacy/deep"] {
        folder.write(&format!("{dir}/main.tf"), format!("{VERSIONS}{DATABASE}"));
    }
    folder
}

/// Each root with its target.
fn moves(folder: &Folder, command: &str) -> Vec<String> {
    let report = folder.underpin(&format!("{command} --format json")).json();
    let roots = report["roots"].as_array().unwrap().iter();
    let moves = roots.map(|it| format!("{} {}", it["dir"], it["versions"][0]["to"]));
    moves.map(|it| it.replace('"', "")).collect()
}

#[test]
fn settings_are_found_above_the_paths_and_flags_win() {
    let windows = format!(
        "\u{feff}{}",
        SETTINGS.replace('\n', "\r\n").replace("  ", "\t")
    );
    for folder in [SETTINGS, &windows].map(estate) {
        assert_eq!(moves(&folder, "check envs"), ["envs/dev 5.100.0"]);
        assert_eq!(moves(&folder, "check --to aws@6"), ["envs/dev 6.46.0"]);
        assert_eq!(
            moves(&folder, "check envs/legacy"),
            ["envs/legacy/deep 5.100.0"]
        );
    }
}

#[test]
fn the_search_ends_at_the_top_of_a_work_tree() {
    let folder = estate(SETTINGS);
    folder.write("envs/dev/.git/HEAD", "");
    assert_eq!(moves(&folder, "check envs/dev"), ["envs/dev 6.46.0"]);
}

#[test]
fn an_ignored_module_is_read_and_never_written() {
    let folder = Folder::root(&call("./legacy"));
    folder.write("legacy/main.tf", DATABASE);
    folder.write("underpin.hcl", SETTINGS);
    folder.underpin("upgrade").exits(1).says(&["outside-paths"]);
    assert_eq!(folder.read("legacy/main.tf"), DATABASE);
    folder.underpin("upgrade . legacy").exits(0);
    assert_eq!(folder.read("legacy/main.tf"), upgraded_database());
}

#[test]
fn packs_start_from_the_folder_of_the_file() {
    let pack = "pack {\n  format = 1\n  source = \"acme/db/aws\"\n  from = \"1.0.0\"\n  to = \"2.0.0\"\n}\ninputs {\n  move \"size\" { to = \"class\" }\n}\n";
    let folder = Folder::new(&[
        (
            "top/underpin.hcl",
            "format = 1\nto = [\"acme/db/aws@2\"]\npacks = [\"packs/db\"]\n",
        ),
        ("top/packs/db/pack.hcl", pack),
        (
            "top/dev/main.tf",
            "module \"db\" {\n  source  = \"acme/db/aws\"\n  version = \"1.0.0\"\n  size    = 1\n}\n",
        ),
    ]);
    folder.underpin("upgrade top/dev").exits(0);
    assert!(folder.read("top/dev/main.tf").contains("class   = 1"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (settings, words) in [
        ("to = []\n", ["underpin.hcl:1", "`format = 1`"]),
        ("\nformat = 2\n", ["underpin.hcl:2", "`format = 1`"]),
        (
            "format = 1\ntargets = []\n",
            ["underpin.hcl:2", "no setting `targets`"],
        ),
        (
            "format = 1\nto = \"aws@5\"\n",
            ["underpin.hcl:2", "a list of strings"],
        ),
        (
            "format = 1\nto = [\"aws\"]\n",
            ["`aws` in `to`", "NAME@VERSION"],
        ),
        (
            "format = 1\nignore = [\"{a\"]\n",
            ["underpin.hcl:2", "`{a` in `ignore`"],
        ),
    ] {
        estate(settings).refuses("upgrade", &words);
    }
    let folder = estate(SETTINGS);
    folder.write("envs/dev/underpin.hcl", [0xff, 0xfe, b'v', 0]);
    folder.refuses("upgrade envs/dev", &["underpin.hcl", "not UTF-8"]);
    folder.refuses(
        "upgrade envs envs/dev",
        &["not under the same underpin.hcl"],
    );
}
