//! Formats, snapshots, and that no secret is in any of them.

use underpin_testkit::provider;

use super::{Bench, pet};

#[test]
fn every_format_has_the_finding_and_its_place() {
    let bench = Bench::applied(&pet("dog", "for_each = toset([\"<b>`\"])"), &pet("cat", ""));
    let text = bench.verify(&["--format", "text"]);
    text.says("destroyed old/main.tf:1")
        .says("    moved {")
        .says("destroys: 1 destroyed, 1 created. 1 finding needs a person.");
    let markdown = bench.verify(&["--format", "markdown"]);
    markdown
        .says("## underpin verify: destroys")
        .says("```hcl\nmoved {");
    let outside_block = markdown.all().split("```").step_by(2).collect::<String>();
    assert!(!outside_block.contains("\"<b>"), "{outside_block}");
    let sarif = bench.verify(&["--format", "sarif"]).json();
    let result = &sarif["runs"][0]["results"][0];
    assert_eq!(
        [&result["ruleId"], &result["level"]],
        ["verify/destroyed", "error"]
    );
    assert_eq!(
        result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "old/main.tf"
    );
}

#[test]
fn a_snapshot_changes_with_the_plan_alone() {
    let code = pet("dog", "") + &pet("cat", "prefix = random_pet.dog.id");
    let bench = Bench::random(&code, &(code.clone() + &pet("new", "length = 2")));
    let snapshot = || {
        bench
            .verify(&["--snapshot", "plan.json"])
            .gives("no-destroy", 0, &[])
            .json()["snapshot"]
            .take()
    };
    assert_eq!(snapshot()["created"], true);
    let first = bench.read("plan.json");
    assert!(first.contains("\"unknown\": [\n        \"id\""), "{first}");

    bench.edit("new/main.tf", "length = 2", "length = 1 + 1 # the same");
    assert_eq!(
        (snapshot()["changed"].as_bool(), bench.read("plan.json")),
        (Some(false), first)
    );
    bench.edit("new/main.tf", "1 + 1", "3");
    assert_eq!(
        snapshot()["differences"],
        serde_json::json!(["random_pet.new"])
    );

    bench
        .verify(&["--snapshot", "old/main.tf"])
        .fails("not a snapshot");
    assert_eq!(bench.read("old/main.tf"), code);
}

#[test]
fn a_planted_secret_appears_nowhere() {
    const IN_STATE: &str = "Planted-in-state-7c1f";
    const IN_VARIABLE: &str = "Planted-in-variable-9e4b";
    let old =
        "variable \"token\" {}\noutput \"both\" { value = \"${var.token} ${random_pet.dog.id}\" }\n"
            .to_owned() + &pet("dog", "keepers = { token = var.token }");
    let mut bench = Bench::random(&old, "");
    bench.write("old/terraform.tfvars", "token = \"first\"\n");
    bench.apply();
    bench.providers.push(provider("aws", "3.74.1"));
    let state: serde_json::Value =
        serde_json::from_str(&bench.read("old/terraform.tfstate")).unwrap();
    bench.edit(
        "old/terraform.tfstate",
        state["resources"][0]["instances"][0]["attributes"]["id"]
            .as_str()
            .unwrap(),
        IN_STATE,
    );
    bench.edit("old/terraform.tfstate", "first", IN_VARIABLE);

    // Each makes the plan, the engine or the provider show a value, or something made of it.
    let with = |more: &str| old.clone() + more;
    let variants = [
        (
            with(&pet("cat", "prefix = \"${var.token}${random_pet.dog.id}\"")),
            0,
        ),
        (
            old.replace("token = var.token", "token = \"${var.token}!\""),
            1,
        ),
        (
            with(
                "output \"n\" { value = tonumber(random_pet.dog.id) + tonumber(upper(var.token)) }\n",
            ),
            3,
        ),
        (
            with("output \"f\" { value = file(lower(\"${var.token}/${random_pet.dog.id}\")) }\n"),
            3,
        ),
        (
            with(
                "resource \"aws_vpc\" \"it\" {\n  cidr_block = lower(var.token)\n  instance_tenancy = upper(random_pet.dog.id)\n}\n",
            ),
            3,
        ),
        (
            with(&pet(
                "cat",
                "lifecycle {\nprecondition {\ncondition = var.token == \"\"\nerror_message = \"Not ${upper(var.token)}.\"\n}\n}",
            )),
            3,
        ),
    ];
    let mut seen = Vec::new();
    for ((code, exit), format) in variants
        .iter()
        .flat_map(|variant| ["text", "json", "markdown", "sarif"].map(|format| (variant, format)))
    {
        bench.write("new/main.tf", code);
        let mut command = bench.verify_command(&[
            "--format",
            format,
            "--snapshot",
            "plan.json",
            "--var",
            &format!("token={IN_VARIABLE}"),
        ]);
        let ran = bench.run(
            command
                .env("XDG_CACHE_HOME", bench.path("cache"))
                .env("TF_LOG", "trace")
                .env("TF_LOG_PATH", bench.path("log")),
        );
        assert_eq!(ran.0.status.code(), Some(*exit), "{}", ran.all());
        seen.extend([ran.all(), bench.read("plan.json")]);
    }
    let mut files = bench.files();
    files.remove(&bench.path("old/terraform.tfstate"));
    assert!(
        files
            .keys()
            .any(|path| path.starts_with(bench.path("cache/underpin/schemas/v1")))
    );
    seen.extend(
        files
            .values()
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned()),
    );
    for text in seen {
        assert!(!text.to_lowercase().contains("planted-in"), "{text}");
    }
}
