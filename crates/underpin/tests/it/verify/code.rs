//! Where the code, the modules and the providers come from, and that none of it is touched.

use std::fs::File;
use std::process::Command;

use underpin_testkit::{Mirror, provider, stdout_of};

use super::{Bench, pet};

fn commit(bench: &Bench, dir: &str) {
    for arguments in [
        &["init", "-q"][..],
        &["add", "."],
        &["commit", "-qm", "Start"],
    ] {
        let mut git = Command::new("git");
        git.env_clear().current_dir(bench.path(dir));
        stdout_of(
            git.args([
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
            ])
            .args(arguments),
        );
    }
}

#[test]
fn the_base_is_head_and_nothing_of_the_users_is_written() {
    let bench = Bench::random("module \"m\" {\n  source = \"../modules//./m/\"\n}\n", "");
    bench.write(
        "modules/m/main.tf",
        &pet(
            "dog",
            "prefix = trimspace(file(\"${path.module}/../../names/dog\"))",
        ),
    );
    bench.write("names/dog", "rex\n");
    bench.write(".gitignore", "*.tfstate\n");
    bench.apply();
    std::fs::rename(
        bench.path("old/terraform.tfstate"),
        bench.path("pulled.tfstate"),
    )
    .unwrap();
    bench.write(
        "old/backend.tf.json",
        r#"{"terraform": {"backend": {"s3": {"bucket": "states"}}}}"#,
    );
    commit(&bench, ".");
    let verify = |more: &[&str]| {
        let before = bench.files();
        let mut command = bench.command(&["verify", "old", "--format", "json", "--state", "-"]);
        let ran = bench.run(
            command
                .args(more)
                .stdin(File::open(bench.path("pulled.tfstate")).unwrap()),
        );
        assert!(before == bench.files());
        ran
    };

    bench.write("old/untracked.tf", &pet("cat", ""));
    verify(&[]).gives("no-destroy", 0, &[]);
    bench.write("names/dog", "fido\n");
    verify(&[]).gives(
        "destroys",
        1,
        &["replaced module.m.random_pet.dog [prefix] modules/m/main.tf:2"],
    );
    std::fs::remove_dir_all(bench.path("modules")).unwrap();
    bench.write("old/main.tf", "");
    verify(&[]).gives("destroys", 1, &["destroyed module.m.random_pet.dog"]);
    verify(&["--base", "no-such"]).fails("neither a folder nor a commit");
}

#[test]
fn a_remote_module_is_fetched_or_taken_as_installed() {
    let bench = Bench::random("", "");
    bench.write("upstream/main.tf", "variable \"length\" {}\nmodule \"inner\" {\n  source = \"./inner\"\n  length = var.length\n}\n");
    bench.write(
        "upstream/inner/main.tf",
        &("variable \"length\" {}\n".to_owned() + &pet("dog", "length = var.length")),
    );
    commit(&bench, "upstream");
    for (side, length) in [("old", 2), ("new", 3)] {
        let call = format!(
            "module \"m\" {{\n  source = \"git::file://{}\"\n  length = {length}\n}}\n",
            bench.path("upstream").display()
        );
        bench.write(&format!("{side}/main.tf"), &call);
    }
    let replaced = ["replaced module.m.module.inner.random_pet.dog [length] "];
    bench
        .verify(&[])
        .gives("destroys", 1, &replaced)
        .says(".terraform/modules/m/inner/main.tf");

    for side in ["old", "new"] {
        bench.engine.root(&bench.path(side), &[]).run(&["get"]);
    }
    std::fs::remove_dir_all(bench.path("upstream")).unwrap();
    bench.verify(&[]).gives("destroys", 1, &replaced);
}

#[test]
fn the_engine_downloads_a_provider_that_is_not_found() {
    let bench = Bench::random(&pet("dog", ""), &pet("cat", "length = 1"));
    // A mirror of packed releases, which only `init` can use.
    let folder = bench.path("packed/registry.terraform.io/hashicorp/random");
    std::fs::create_dir_all(&folder).unwrap();
    let pack = format!(
        "data \"archive_file\" \"it\" {{\n  type = \"zip\"\n  source_file = {:?}\n  output_file_mode = \"0755\"\n  output_path = {:?}\n}}\n",
        bench.providers[0].binary,
        folder.join("terraform-provider-random_3.9.0_linux_amd64.zip"),
    );
    bench.write("packer/main.tf", &pack);
    let packer = bench
        .engine
        .root(&bench.path("packer"), &[provider("archive", "2.8.0")]);
    packer.init();
    packer.run(&["plan"]);
    bench.write(
        "packed.tfrc",
        &format!(
            "provider_installation {{\n  filesystem_mirror {{ path = {:?} }}\n}}\n",
            bench.path("packed")
        ),
    );

    let verify = |settings| {
        bench.run(
            bench
                .verify_command(&[])
                .env("TF_CLI_CONFIG_FILE", settings)
                .env("XDG_CACHE_HOME", bench.path("cache")),
        )
    };
    verify(Mirror::of(&[]).cli_config()).fails("cannot get the provider hashicorp/random");
    verify(bench.path("packed.tfrc")).gives("destroys", 1, &["destroyed random_pet.dog"]);
    verify(Mirror::of(&[]).cli_config()).gives("destroys", 1, &["destroyed random_pet.dog"]);
}

#[test]
fn no_provisioner_runs_and_no_file_is_made() {
    let bench = Bench::new(&[provider("archive", "2.8.0"), provider("local", "2.9.0")]);
    let trace = bench.path("trace");
    // Each provisioner would fail the apply, even where the sandbox let it start.
    let code = format!(
        r#"
resource "terraform_data" "it" {{
  triggers_replace = data.archive_file.it.output_sha
  provisioner "local-exec" {{ command = "touch {0}; false" }}
}}
resource "local_file" "it" {{
  filename = "{0}"
  content  = "x"
}}
data "archive_file" "it" {{
  type        = "zip"
  source_dir  = "${{path.module}}/source"
  output_path = "${{path.module}}/../build/it.zip"
}}
"#,
        trace.display()
    );
    for side in ["old", "new"] {
        bench.write(&format!("{side}/main.tf"), &code);
        bench.write(&format!("{side}/more.tf.json"), r#"{"resource": {"terraform_data": {"json": {"provisioner": {"local-exec": {"command": "false"}}}}}}"#);
        bench.write(&format!("{side}/source/handler.py"), side);
    }
    bench.write("build/it.zip", "the user's own");
    let before = bench.files();
    bench.verify(&[]).gives(
        "destroys",
        1,
        &["replaced terraform_data.it [triggers_replace] new/main.tf:3"],
    );
    assert!(before == bench.files());
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let odd = |code: String| format!("\u{feff}# naïve\n{code}").replace('\n', "\r\n");
    let code = |length| {
        odd(pet(
            "hund_ä",
            &format!("provisioner \"local-exec\" {{ command = \"false é\" }}\n\tlength = {length}"),
        ))
    };
    let bench = Bench::random(&code(2), &code(3));
    bench.verify(&[]).gives(
        "destroys",
        1,
        &["replaced random_pet.hund_ä [length] new/main.tf:4"],
    );
}

#[test]
fn variables_and_the_workspace_reach_both_sides() {
    let code =
        |prefix| "variable \"name\" {}\n".to_owned() + &pet("dog", &format!("prefix = {prefix}"));
    let bench = Bench::random(&code("var.name"), &code("terraform.workspace"));
    bench.write("old/terraform.tfvars", "name = \"blue\"\n");
    bench.apply();
    std::fs::rename(
        bench.path("old/terraform.tfvars"),
        bench.path("blue.tfvars"),
    )
    .unwrap();

    bench.verify(&[]).fails("no value for the variable `name`");
    bench.verify(&["--var-file", "blue.tfvars"]).gives(
        "destroys",
        1,
        &["replaced random_pet.dog [prefix]"],
    );
    let mut command = bench.verify_command(&["--var", "name=blue", "--var", "other=1"]);
    bench
        .run(command.env("TF_WORKSPACE", "blue"))
        .gives("no-destroy", 0, &[]);
}

#[test]
fn each_side_reads_its_own_version_of_a_file_of_variables() {
    let code = "variable \"key\" {}\nresource \"terraform_data\" \"a\" {\n  triggers_replace = var.key\n}\n";
    for (name, text) in [
        ("prod.tfvars", "key = \"VALUE\"\n"),
        ("envs/prod.tfvars.json", "{\"key\": \"VALUE\"}"),
    ] {
        let bench = Bench::new(&[]);
        for side in ["old", "new"] {
            bench.write(&format!("{side}/main.tf"), code);
            bench.write(&format!("{side}/{name}"), &text.replace("VALUE", side));
        }
        let flags = ["--var-file", &format!("new/{name}")];
        bench
            .verify(&flags)
            .gives("destroys", 1, &["replaced terraform_data.a"]);

        std::fs::remove_file(bench.path(&format!("old/{name}"))).unwrap();
        bench.verify(&flags).gives("no-destroy", 0, &[]);
    }
}

#[test]
fn a_new_or_edited_file_of_variables_is_part_of_the_change() {
    let code = "variable \"key\" { default = \"a\" }\nresource \"terraform_data\" \"a\" {\n  triggers_replace = var.key\n}\n";
    let given = ["--var-file", "repo/envs/prod.tfvars"];
    for (name, flags) in [
        ("app/new.auto.tfvars", &[][..]),
        ("envs/prod.tfvars", &given),
    ] {
        let bench = Bench::new(&[]);
        bench.write("repo/app/main.tf", code);
        bench.write("repo/envs/prod.tfvars", "key = \"a\"\n");
        commit(&bench, "repo");
        bench.write(&format!("repo/{name}"), "key = \"b\"\n");
        for base in ["HEAD", "HEAD~1"] {
            if base != "HEAD" {
                commit(&bench, "repo");
            }
            let mut command = bench.command(&["verify", "repo/app", "--base", base]);
            let ran = bench.run(command.args(["--format", "json"]).args(flags));
            ran.gives("destroys", 1, &["replaced terraform_data.a"]);
        }
    }
}

#[test]
fn a_terragrunt_unit_with_code_of_its_own_gets_no_verdict() {
    let bench = Bench::new(&[]);
    for side in ["old", "new"] {
        bench.write(&format!("{side}/main.tf"), "variable \"key\" {}\n");
        let inputs = format!("inputs = {{ key = \"{side}\" }}\n");
        bench.write(&format!("{side}/terragrunt.hcl"), &inputs);
    }
    bench.verify(&[]).fails("it is a Terragrunt unit");
}

#[test]
fn a_module_that_was_never_deployed_gets_placeholders() {
    let code = |length: u8| {
        let inputs = "variable \"words\" { type = string }\nvariable \"pets\" {}\nvariable \"owner\" { default = null }\n";
        let secret = "resource \"random_password\" \"it\" {\n  length = 8\n}\noutput \"it\" { value = random_password.it.result }\n";
        let dog = format!(
            "length = var.words + {length}\n  prefix = \"${{var.owner}}-\"\n  keepers = {{ key = file(\"id.pub\") }}"
        );
        format!("{inputs}{secret}") + &pet("dog", &dog) + &pet("more", "for_each = var.pets")
    };
    let bench = Bench::random(&code(1), &code(2));
    let report = bench
        .verify(&[])
        .gives("destroys", 1, &["replaced random_pet.dog [length]"])
        .json();
    assert_eq!(
        report["assumptions"][1]["subjects"],
        serde_json::json!(["id.pub", "var.owner", "var.pets", "var.words"])
    );
}
