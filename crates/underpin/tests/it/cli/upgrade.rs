use super::*;

#[test]
fn check_shows_what_upgrade_then_does() {
    let folder = Folder::root(DATABASE);
    let before = folder.contents();
    folder.underpin("check --to aws@5").exits(1).says(&[
        "automatic: aws@5/aws_db_instance/name",
        "--> main.tf:3:3",
        r#"3 |   name           = "shop" # in the runbook"#,
        "Since aws 5.0.0",
        "Fix: ",
        "`underpin upgrade` rewrites 2 sites in 2 files.",
    ]);
    assert_eq!(folder.contents(), before);

    let report = [
        "aws 4",
        "→ 5.",
        "main.tf      +1 -1",
        "Next",
        "init -upgrade",
    ];
    folder.underpin("upgrade --to aws@5").exits(0).says(&report);
    assert_eq!(folder.read("main.tf"), upgraded_database());

    let after = folder.contents();
    folder
        .underpin("check --to aws@5")
        .exits(0)
        .says(&["Nothing to change."]);
    folder.underpin("upgrade --to aws@5").exits(0);
    assert_eq!(folder.contents(), after);
}

#[test]
fn what_needs_a_person_is_placed_in_the_new_code_and_the_rest_is_applied() {
    // The new constraint pushes the route down by a line.
    let settings = VERSIONS.replace("      version = \"~> 4.0\"\n", "");
    let folder = Folder::new(&[("main.tf", &format!("{settings}{DATABASE}{ROUTE}"))]);
    let line = || {
        folder
            .read("main.tf")
            .lines()
            .position(|it| it.contains("instance_id "))
            .unwrap()
            + 1
    };
    let old_line = line();
    let flags = "--from aws@4 --to aws@5";
    let checked = folder.underpin(&format!("check {flags}")).exits(1);
    checked.says(&["needs a person", &format!("main.tf:{old_line}:3"), "Next: "]);

    let run = folder.underpin(&format!("upgrade {flags}")).exits(1);
    assert!(line() > old_line);
    run.says(&[
        "needs a person",
        &format!("main.tf:{}:3", line()),
        "var.nat",
        "1 needs a person.",
    ]);
    assert!(folder.read("main.tf").contains(&upgraded_database()));
}

#[test]
fn a_deprecation_alone_is_no_failure() {
    let folder = Folder::root(
        "resource \"aws_s3_bucket\" \"b\" {\n  bucket = \"b\"\n  acl    = \"private\"\n}\n",
    );
    folder
        .underpin("check --to aws@4")
        .exits(0)
        .says(&["deprecated: ", "main.tf:3:3"]);
    folder.underpin("check --to aws@4 --deprecated").exits(1);

    let run = folder.underpin("upgrade --to aws@4 --deprecated").exits(0);
    run.says(&["underpin_once.tf", "(new)"]);
    assert!(
        folder
            .read("underpin_once.tf")
            .contains("aws_s3_bucket_acl.b")
    );
}

#[test]
fn a_state_on_standard_input_gives_ids_and_no_secret() {
    // The root cannot refer to a generated name inside a module.
    let folder = Folder::root(&call("./db"));
    folder.write(
        "db/main.tf",
        "resource \"aws_s3_bucket\" \"b\" {\n  acl = \"private\"\n}\n",
    );
    let state = r#"{"version": 4, "resources": [{"mode": "managed", "type": "aws_s3_bucket", "name": "b",
        "module": "module.db",
        "provider": "provider[\"registry.terraform.io/hashicorp/aws\"]",
        "instances": [{"attributes": {"id": "b-17", "bucket": "b-17", "acl": "private", "policy": "hunter2"}}]}]}"#;
    let run = folder.underpin_with(
        "upgrade --to aws@4 --deprecated --state - --format json",
        state,
    );
    assert!(!format!("{:?}", run.exits(0)).contains("hunter2"));
    assert!(folder.read("underpin_once.tf").contains("b-17,private"));
}

#[test]
fn the_dry_run_is_a_patch() {
    let bucket = "resource \"aws_s3_bucket\" \"b\" {\n  bucket = \"b\"\n  acl    = \"private\"\n}";
    let windows = format!("\u{feff}{}", DATABASE.replace('\n', "\r\n"));
    let files = [
        ("a root/versions.tf", VERSIONS),
        ("a root/é.tf", bucket),
        ("a root/db.tf", &windows),
    ];
    let upgraded = Folder::new(&files);
    upgraded
        .underpin("upgrade --to aws@5 --deprecated")
        .exits(0);

    for (program, args) in [("git", "apply"), ("patch", "-p1")] {
        let folder = Folder::new(&files);
        let before = folder.contents();
        let diff = folder
            .underpin("upgrade --to aws@5 --deprecated --dry-run")
            .exits(0)
            .out;
        assert!(diff.starts_with("--- a/a root/db.tf"), "{diff}");
        assert_eq!(folder.contents(), before);
        folder.run(program, args, &diff).exits(0);
        assert_eq!(folder.contents(), upgraded.contents(), "{program}");
    }
}

#[test]
fn hidden_and_ignored_folders_are_left_alone() {
    let folder = Folder::root(DATABASE);
    folder.run("git", "init -q", "").exits(0);
    folder.write(".gitignore", "vendor/\n*override.tf\n!.terraform\n");
    folder.write("override.tf", DATABASE);
    let others = [
        "vendor/main.tf",
        ".terraform/modules/m/main.tf",
        "a/.terragrunt-cache/main.tf",
    ];
    others.iter().for_each(|path| folder.write(path, DATABASE));

    folder.underpin("upgrade --to aws@5").exits(0);
    assert_eq!(others.map(|path| folder.read(path)), [DATABASE; 3]);
    assert_eq!(folder.read("override.tf"), upgraded_database());
    folder
        .underpin("upgrade vendor --from aws@4 --to aws@5")
        .exits(0);
    assert_eq!(folder.read("vendor/main.tf"), upgraded_database());
}

#[test]
fn a_module_with_another_caller_needs_a_person() {
    let root = format!("{VERSIONS}{}", call("../db"));
    let estate = || {
        Folder::new(&[
            ("dev/main.tf", &root),
            ("prod/main.tf", &root),
            ("db/main.tf", DATABASE),
        ])
    };

    let folder = estate();
    folder.run("git", "init -q", "").exits(0);
    let run = folder.underpin("upgrade dev db --to aws@5").exits(1);
    run.says(&["needs a person: shared-module", "prod/main.tf:10:12"]);
    assert_eq!(folder.read("prod/main.tf"), root);

    let folder = estate();
    folder.run("git", "init -q", "").exits(0);
    folder
        .underpin("upgrade dev prod db --to aws@5")
        .exits(0)
        .says(&["in all 2 roots"]);
    assert_eq!(folder.read("db/main.tf"), upgraded_database());
}
