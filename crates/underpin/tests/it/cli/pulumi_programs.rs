//! Pulumi programs: the flags, rules from two schemas or from a user's pack, and `explain`.

use super::Folder;

const OLD: &str = r#"{"name": "shelf", "version": "1.0.0", "resources": {
  "shelf:index:Disk": {"inputProperties": {"zone": {"type": "string"}}, "requiredInputs": ["zone"],
    "properties": {"zone": {"type": "string"}}, "required": ["zone"]},
  "shelf:index:Snap": {}}}"#;
const PROGRAM: &str =
    "import pulumi_shelf as shelf\nprint(shelf.Disk('a', zone='z').zone, shelf.Snap('b'))\n";
const PACK: &str = r#"pack {
  format = 1
  source = "pulumi:shelf"
  from   = "1.0.0"
  to     = "2.0.0"
}

resource "shelf:index:Disk" {
  move "zone" { to = "area" }
}
"#;

fn project() -> Folder {
    let list = r#"{"type": "array", "items": {"type": "string"}}"#;
    let new = (OLD
        .replace("1.0.0", "1.1.0")
        .replace(r#"{"type": "string"}"#, list))
    .replace(
        r#"Snap": {}"#,
        r#"Snapshot": {"aliases": [{"type": "shelf:index:Snap"}]}"#,
    );
    Folder::new(&[
        ("old.json", OLD),
        ("new.json", &new),
        ("pack/pack.hcl", PACK),
        ("app/requirements.txt", "pulumi-shelf==1.0.0\n"),
        ("app/__main__.py", PROGRAM),
    ])
}

#[test]
fn two_schemas_give_the_rules_and_a_second_run_finds_nothing() {
    let folder = project();
    let flags = "app --from old.json --to new.json";
    assert_eq!(folder.underpin(&format!("check {flags}")).code, 1);
    assert_eq!(folder.read("app/__main__.py"), PROGRAM);
    assert_eq!(folder.underpin(&format!("upgrade {flags}")).code, 0);
    let after = "print(shelf.Disk('a', zone=['z']).zone[0], shelf.Snapshot('b'))\n";
    assert!(folder.read("app/__main__.py").ends_with(after));
    assert_eq!(folder.read("app/requirements.txt"), "pulumi-shelf==1.1.0\n");
    assert_eq!(folder.underpin(&format!("check {flags}")).code, 0);
}

#[test]
fn a_pack_of_ones_own_is_applied_and_explained() {
    let folder = project();
    let refused = folder.underpin("upgrade app --to pulumi:shelf@2");
    assert!(
        refused.code == 2 && refused.err.contains("no pack has rules"),
        "{refused:?}"
    );
    assert_eq!(
        folder
            .underpin("upgrade app --to pulumi:shelf@2 --pack pack")
            .code,
        0
    );
    assert!(folder.read("app/__main__.py").contains("area='z').area"));
    for (arguments, text) in [
        (
            "pulumi:shelf@2/Disk/zone --pack pack",
            "`zone` of `Disk` is now `area`",
        ),
        ("pulumi:aws@7/ec2.Eip/vpc", "gave way to `domain`"),
        ("pulumi:shelf@1.1.0/Disk/zone", "two schemas"),
        ("pulumi/version", "manifest"),
    ] {
        let explained = folder.underpin(&format!("explain {arguments}"));
        assert!(explained.out.contains(text), "{explained:?}");
    }
    assert_eq!(
        folder.underpin("explain pulumi:aws@7/ec2.Eip/nothing").code,
        2
    );
}

#[test]
fn targets_that_do_not_go_together_are_refused() {
    for flags in [
        "--to new.json",
        "--to pulumi:aws@7 --to aws@6",
        "--from old.json --to pulumi:aws@7",
        "--to pulumi:aws",
    ] {
        let refused = project().underpin(&format!("check {flags}"));
        assert!(
            refused.code == 2 && refused.err.contains("pulumi:NAME@VERSION"),
            "{refused:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_code_outside_the_paths_leaves_its_project_as_it_is() {
    let folder = project();
    folder.write("shared/disk.py", PROGRAM);
    std::os::unix::fs::symlink("../shared/disk.py", folder.path("app/disk.py")).unwrap();
    folder.refuses(
        "upgrade app --from old.json --to new.json",
        &["app/disk.py is a symlink"],
    );
}
