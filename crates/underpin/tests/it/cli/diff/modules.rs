use super::{BREAKS, Folder, NEW, OLD, changes, releases};

#[test]
fn every_break_is_found_and_a_release_never_differs_from_itself() {
    let folder = releases();
    let run = folder.underpin("diff old new --format json").exits(1);
    assert_eq!(changes(&run, true), BREAKS);
    folder.underpin("diff old new").exits(1).says(&[
        "`var.template` was removed. Perhaps `template_id` takes its place.",
        "old/main.tf:5 (old)",
        "This needs a major release.",
    ]);
    for side in ["old", "new"] {
        let run = folder
            .underpin(&format!("diff {side} {side} --format json"))
            .exits(0);
        assert_eq!(run.json()["changes"], serde_json::json!([]));
    }
}

#[test]
fn submodules_are_compared_and_examples_are_not_read() {
    let folder = Folder::new(&[
        ("old/modules/a/main.tf", "variable \"x\" {}"),
        ("old/modules/b/main.tf", ""),
        ("new/modules/a/main.tf", ""),
        ("new/examples/main.tf", "not code"),
    ]);
    let run = folder.underpin("diff old new --format json").exits(1);
    assert_eq!(
        changes(&run, true),
        ["removed modules/a:var.x", "removed modules/b"]
    );
}

#[test]
fn the_keys_of_a_renamed_input_are_still_compared() {
    let code = |name, default| {
        format!("variable \"{name}\" {{ type = object({{ n = optional(number, {default}) }}) }}")
    };
    let folder = Folder::new(&[
        ("old/main.tf", &code("my_addons", 1)),
        ("new/main.tf", &code("addons", 2)),
    ]);
    folder
        .underpin("diff old new")
        .exits(1)
        .says(&["`var.addons.n` now defaults to `2`", "`var.my_addons`"]);
}

#[test]
fn revisions_are_read_from_git() {
    let folder = Folder::new(&[
        ("net/main.tf", OLD),
        ("shared.txt", "variable \"linked\" {}"),
    ]);
    std::os::unix::fs::symlink("../shared.txt", folder.path("net/linked.tf")).unwrap();
    let identity = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
    for command in ["init -q", "add .", "commit -qm old", "tag v1.2.3"] {
        folder
            .run("git", &format!("{identity} {command}"), "")
            .exits(0);
    }
    folder
        .underpin("diff HEAD: .")
        .exits(2)
        .says(&["no Terraform or OpenTofu code"]);
    folder
        .underpin("diff HEAD:./net net")
        .exits(0)
        .says(&["No changes."]);
    folder.write("net/main.tf", NEW);
    let run = folder
        .underpin("diff v1.2.3:net net --format json")
        .exits(1);
    assert_eq!(changes(&run, true), BREAKS);
    assert_eq!(run.json()["version"]["at_least"], "2.0.0");
    folder
        .underpin("diff v9:net net")
        .exits(2)
        .says(&["git knows no revision `v9`"]);
    folder
        .underpin("diff HEAD:gone net")
        .exits(2)
        .says(&["HEAD:gone", "not found"]);
}

#[test]
fn a_proposed_version_must_be_large_enough() {
    let folder = releases();
    folder.write(
        "more/main.tf",
        format!("{OLD}variable \"extra\" {{ default = 1 }}"),
    );
    for (new, current, proposed, code) in [
        ("new", "1.2.3", "1.3.0", 1),
        ("new", "1.2.3", "2.0.0", 0),
        ("new", "1.2.3", "v2.0.0-rc.1", 0),
        ("new", "1.2.3", "minor", 1),
        ("new", "1.2.3", "major", 0),
        ("new", "0.4.1", "0.4.2", 1),
        ("new", "0.4.1", "0.5.0", 0),
        ("new", "2.0.0-rc.1", "2.0.0", 0),
        ("more", "1.2.3", "1.2.4", 1),
        ("more", "1.2.3", "1.3.0", 0),
        ("old", "1.2.3", "1.2.4", 0),
        ("old", "1.2.3", "1.2.3", 2),
    ] {
        folder
            .underpin(&format!(
                "diff old {new} --current {current} --proposed {proposed}"
            ))
            .exits(code);
    }
    folder.refuses("diff old new --proposed 2.0.0", &["pass --current"]);
}

#[test]
fn an_accepted_break_keeps_its_reason_and_needs_no_major() {
    let folder = releases();
    folder.write("new/main.tf", OLD.replace("default = 1", "default = 2"));
    let accept = |entries: &str| folder.write("ok.hcl", format!("format = 1\n{entries}\n"));
    let command = "diff old new --accept ok.hcl";
    accept("accept \"var.s*\" { reason = \"A preview.\" }\naccept \"var.x\" { reason = \"Old.\" }");
    folder.underpin(command).exits(0).says(&[
        "A preview.",
        "needs a minor",
        "ok.hcl:3: no break fits `var.x`",
    ]);
    accept("accept \"var.size\" {\nkind = \"removed\"\nreason = \"Another break.\"\n}");
    folder.underpin(command).exits(1);
    accept("accept \"var.size\" { reason = \" \" }");
    folder.refuses(command, &["ok.hcl:2", "needs a `reason`"]);
    folder.write("ok.hcl", "format = 2");
    folder.refuses(command, &["`format = 1`"]);
}

#[test]
fn comments_and_sarif_have_places_and_keep_names_as_text() {
    let folder = releases();
    folder.write(
        "new/main.tf",
        NEW.replace("default = 2", "default = \"` <img> @all\""),
    );
    let run = folder.underpin("diff old new --format markdown").exits(1);
    let run = run.says(&[
        "### Breaking",
        "(`new/main.tf:2`)",
        r"\<img\>",
        "<summary>Added (2)",
    ]);
    assert!(!run.out.contains("@all"), "{}", run.out);

    let log = folder
        .underpin("diff old new --format sarif")
        .exits(1)
        .json();
    let results = log["runs"][0]["results"].as_array().unwrap();
    assert_eq!(results.len(), BREAKS.len());
    let place = &results[2]["locations"][0]["physicalLocation"];
    assert_eq!(
        (&results[2]["ruleId"], &results[2]["level"]),
        (&"diff/default".into(), &"error".into())
    );
    assert_eq!(
        (
            &place["artifactLocation"]["uri"],
            &place["region"]["startLine"]
        ),
        (&"new/main.tf".into(), &6.into())
    );
}

#[test]
fn a_sensitive_default_reaches_no_output() {
    let code = |it| {
        format!(
            r#"{{ "variable": {{ "key": {{ "default": "hunter{it}", "sensitive": true }} }} }}"#
        )
    };
    let folder = Folder::new(&[
        ("old/main.tf.json", &code(1)),
        ("new/main.tf.json", &code(2)),
    ]);
    let files = "--guide out/guide.md --notes out --draft-pack out --source a/b/c --current 1.0.0";
    let run = folder
        .underpin(&format!("diff old new --format json {files}"))
        .exits(1);
    let written = ["guide.md", "README.md", "pack.hcl"].map(|it| folder.read(&format!("out/{it}")));
    for text in written.iter().chain([&run.out]) {
        assert!(
            text.contains("sensitive") && !text.contains("hunter"),
            "{text}"
        );
    }
}

#[test]
fn the_guide_and_the_draft_are_written_once() {
    let folder = releases();
    let command =
        "diff old new --current 1.2.3 --source acme/group/aws --guide UPGRADE.md --draft-pack pack";
    folder.underpin(command).exits(1);
    let guide = folder.read("UPGRADE.md");
    for part in [
        "# Upgrading to version 2.0.0",
        "      step = {\n        by = \"...\"\n      }",
        "      step = [{\n        by = \"...\"\n      }]",
        "  size = 1\n",
        "moved {\n  from = module.example.terraform_data.this\n  to   = module.example.terraform_data.main\n}",
    ] {
        assert!(guide.contains(part), "no {part} in {guide}");
    }

    let text = folder.read("pack/pack.hcl");
    assert!(
        text.contains("# move \"template\" { to = \"template_id\" }"),
        "{text}"
    );
    let mut packs = underpin_rules::Packs::default();
    packs
        .add(&[underpin_rules::File {
            path: "pack.hcl".as_ref(),
            text: &text,
        }])
        .unwrap();
    let rules: Vec<_> = packs.all().flat_map(|pack| pack.all_rules()).collect();
    assert_eq!(rules.len(), 5, "{text}");
    assert!(
        !rules
            .iter()
            .any(|it| matches!(it.op, underpin_rules::Op::Move(_))),
        "a guess applies"
    );

    folder.refuses(&format!("{command} --notes notes"), &["UPGRADE.md exists"]);
}

#[test]
fn bad_input_names_its_cause() {
    let folder = releases();
    folder.write("broken/main.tf", "\nvariable \"x\" {");
    folder.write("cut.json", "{\"format_version\":");
    folder.refuses("diff old broken", &["broken/main.tf:2"]);
    folder.refuses("diff old missing", &["missing", "no such file"]);
    folder.refuses("diff old new/main.tf", &["give its folder"]);
    folder.refuses(
        "diff cut.json random@3",
        &["cut.json", "providers schema -json"],
    );
    folder.refuses("diff old random@3", &["old is a module", "is a provider"]);
    folder.refuses("diff random@3 random@99", &["the catalog has only"]);
    folder.refuses("diff old new --probe", &["--probe asks real providers"]);
    folder.refuses("diff old new --draft-pack pack", &["pass --source"]);
    folder.refuses(
        "diff random@3 random@3 --only random_nope",
        &["`random_nope`"],
    );
}
