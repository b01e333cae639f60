use super::*;

#[test]
fn a_fault_in_the_code_is_shown_in_its_place() {
    let cases: [(&[u8], &[&str]); 7] = [
        (b"# old Mac\rlocals {}\r", &["CR alone", "bad.tf:1:10"]),
        (
            b"locals {\n  a = \"open\n}\n",
            &["error: ", "--> bad.tf:2:", "a = \"open"],
        ),
        (b"# ok\n# caf\xe9\n", &["not UTF-8", "bad.tf:2:6"]),
        (b"\xff\xfel\0o\0", &["not UTF-8", "bad.tf:1:1"]),
        (
            b"module \"m\" {\n  source = \"./gone\"\n}\n",
            &["module `m` from gone", "bad.tf:2:12"],
        ),
        (
            b"module \"m\" {\n  source = \"./\"\n}\n",
            &["calls itself", "bad.tf:2:12"],
        ),
        (
            DATABASE.as_bytes(),
            &["declared twice", "main.tf:1:1", "bad.tf:1"],
        ),
    ];
    for (bytes, words) in cases {
        let folder = Folder::root(DATABASE);
        folder.write("bad.tf", bytes);
        folder.refuses("upgrade", words);
    }
}

#[test]
fn a_bad_root_does_not_stop_the_others() {
    let folder = Folder::new(&[
        ("bad/main.tf", "}"),
        ("bad/db.tf", DATABASE),
        ("good/main.tf", DATABASE),
        ("good/versions.tf", VERSIONS),
    ]);
    folder
        .underpin("upgrade --to aws@5")
        .exits(2)
        .says(&["good/main.tf", "bad/main.tf:1:1"]);
    assert_eq!(folder.read("good/main.tf"), upgraded_database());
    assert_eq!(folder.read("bad/db.tf"), DATABASE);
}

#[test]
fn a_bad_example_below_the_given_root_only_needs_a_person() {
    let folder = Folder::root(DATABASE);
    folder.write("example/main.tf", call("../../gone"));
    folder
        .underpin("upgrade --to aws@5")
        .exits(1)
        .says(&["example/main.tf"]);
    assert_eq!(folder.read("main.tf"), upgraded_database());
}

#[test]
fn a_bad_argument_is_named() {
    let folder = Folder::root(DATABASE);
    folder.write("docs/README.md", "");
    folder.write("state.json", r#"{"version": "hunter2"}"#);
    folder.write("pack/a.hcl", "pack {\n  format = 9\n}\n");
    for (args, word) in [
        ("--to aws", "NAME@VERSION"),
        ("--to aws@six", "`six` is not a version"),
        ("--to aws@99", "99"),
        ("--to awz@6", "awz"),
        ("--to aws@5 --to aws@6", "--to names hashicorp/aws twice"),
        ("nowhere", "cannot read nowhere"),
        ("docs", "no Terraform or OpenTofu code in docs"),
        ("main.tf", "main.tf is not a folder"),
        ("--state nowhere", "cannot read the state from nowhere"),
        (
            "--state state.json",
            "cannot read the state from state.json",
        ),
        ("--pack docs", "it has no .hcl file"),
        ("--pack pack", "a.hcl:2"),
    ] {
        folder.refuses(&format!("upgrade {args}"), &[word]);
    }
}

#[test]
fn a_state_is_never_lent_to_another_root() {
    let root = format!("{VERSIONS}{}", call("../db"));
    for second in [VERSIONS, &root] {
        let folder = Folder::new(&[
            ("a/main.tf", &root),
            ("b/main.tf", second),
            ("db/main.tf", DATABASE),
        ]);
        folder.write("state.json", r#"{"version": 4, "resources": []}"#);
        folder.refuses("upgrade --state state.json", &["one root"]);
    }
}

#[test]
fn a_read_only_file_stops_every_write() {
    let folder = Folder::root(DATABASE);
    let mut permissions = folder.path("versions.tf").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("versions.tf"), permissions).unwrap();
    folder.refuses(
        "upgrade",
        &["no file was changed", "versions.tf: it is read-only"],
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = Folder::root(DATABASE);
    fs::File::create(folder.path("huge.tf"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    folder
        .underpin("check")
        .exits(2)
        .says(&["huge.tf: it is larger than 32 MiB"]);
}

#[test]
fn variables_that_do_not_parse_are_not_quoted() {
    let folder = Folder::root(DATABASE);
    folder.write("prod.tfvars", "password = \"hunter2\n");
    let run = folder
        .underpin("upgrade --to aws@5")
        .exits(0)
        .says(&["warning: ", "prod.tfvars:1:"]);
    assert!(!run.err.contains("hunter2"));
}

#[test]
fn variables_that_are_rewritten_are_in_the_patch_alone() {
    let folder = Folder::new(&[
        (
            "main.tf",
            "variable \"password\" {}\nvariable \"tags\" {\n  type = \"map\"\n}\n",
        ),
        (
            "terraform.tfvars",
            "password = \"hunter2\"\ntags {\n  a = \"b\"\n}\n",
        ),
    ]);
    let command = "upgrade --from terraform@0.11 --to terraform@1 --dry-run";
    for format in ["json", "markdown", "html", "sarif"] {
        let run = folder.underpin(&format!("{command} --format {format}"));
        let run = run.exits(0).says(&["terraform.tfvars"]);
        assert!(!(run.out + &run.err).contains("hunter2"), "{format}");
    }
    let patch = folder.underpin(command).exits(0);
    assert!(patch.out.contains("+tags = {") && !patch.err.contains("hunter2"));

    let shard = folder.underpin(&format!("{command} --shard 1/1 --format json"));
    folder.write("1.json", shard.out);
    folder.refuses("merge 1.json", &["the patch would lack terraform.tfvars"]);
    folder.underpin("merge 1.json --format markdown").exits(0);
}

#[test]
fn a_stacks_settings_are_not_quoted() {
    let folder = Folder::new(&[
        ("Pulumi.yaml", "name: shop\nruntime: python\n"),
        (
            "Pulumi.dev.yaml",
            "config:\n  aws:secretKey: hunter2\n  aws:assumeRole:\n    roleArn: a\n",
        ),
        ("requirements.txt", "pulumi-aws==6.83.4\n"),
        (
            "__main__.py",
            "import pulumi_aws as aws\naws.ec2.FlowLog('f', log_group_name='g')\n",
        ),
    ]);
    let run = folder.underpin("upgrade --to pulumi:aws@7 --format markdown");
    let run = run.exits(1).says(&["```py\n", "Pulumi.dev.yaml"]);
    assert!(!(run.out + &run.err).contains("hunter2"));
    assert!(folder.read("Pulumi.dev.yaml").contains("aws:assumeRoles:"));
}
