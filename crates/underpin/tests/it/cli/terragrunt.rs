//! Terragrunt's units.

use super::*;

const ROOT: &str = r#"locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))
}

generate "provider" {
  path      = "provider.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<-EOF
    provider "aws" {
      region              = "${local.env.locals.region}"
      allowed_account_ids = ${jsonencode(["1"])}

      s3_force_path_style = "${local.env.locals.mock}" # für $${moto}
    }
  EOF
}

generate "versions" {
  path      = "versions.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<EOF
terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.67"
    }
  }
}
EOF
}

inputs = merge(local.env.locals, { owner = "us" })
"#;
const ENV: &str = "locals {\n  region = \"eu-west-1\"\n  mock   = \"true\"\n}\n";

const PACK: &str = r#"pack {
  format = 1
  source = "acme/db/aws"
  from   = "1.0.0"
  to     = "2.0.0"
}

inputs {
  move "size" { to = "kind" }

  pin "public" {
    when  = written(self.subnets)
    value = true
    why   = "It is private by default."
  }
}

state {
  move "random_pet.old" { to = "random_pet.new" }
}
"#;
const TO_MODULE: &str = "upgrade --to acme/db/aws@2 --pack pack";
const REGISTRY: &str = "tfr:///acme/db/aws?version=1.0.0";

fn unit(source: &str, rest: &str) -> String {
    format!(
        "include \"root\" {{\n  path   = find_in_parent_folders(\"root.hcl\")\n  expose = true\n}}\n\nterraform {{\n  source = \"{source}\"\n}}\n{rest}"
    )
}

fn estate(root: &str, units: &[(&str, &str)]) -> Folder {
    let folder = Folder::new(&[
        (".git/HEAD", ""),
        ("live/root.hcl", root),
        ("live/env.hcl", ENV),
        ("modules/db/main.tf", DATABASE),
        ("pack/pack.hcl", PACK),
    ]);
    for (name, text) in units {
        folder.write(&format!("live/{name}/terragrunt.hcl"), text);
    }
    folder
}

#[test]
fn generated_providers_are_rewritten_in_place_and_the_source_once() {
    let clean: fn(&str) -> String = str::to_owned;
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for saved in [clean, windows, |text| text.replace("\n    ", "\n\t")] {
        let source = unit("../../modules//db", "");
        let folder = estate(&saved(ROOT), &[("dev", &saved(&source)), ("prod", &source)]);
        folder.write("live/dev/.terragrunt-cache/a/main.tf", DATABASE);
        let check = folder.underpin("check --to aws@5").exits(1);
        check.says(&[
            "live/root.hcl:13",
            "s3_force_path_style",
            "modules/db/main.tf:3",
        ]);
        let run = folder.underpin("upgrade --to aws@5").exits(0);
        run.says(&["in all 2 roots", "`terragrunt init -upgrade`"]);
        let upgraded = ROOT.replace("s3_force", "s3_use").replace("4.67", "5.100");
        assert_eq!(folder.read("live/root.hcl"), saved(&upgraded));
        assert_eq!(folder.read("modules/db/main.tf"), upgraded_database());
        assert_eq!(
            folder.read("live/dev/.terragrunt-cache/a/main.tf"),
            DATABASE
        );
        folder.underpin("check --to aws@5").exits(0);
    }
}

#[test]
fn a_local_source_is_found_by_each_function_for_paths() {
    let root = format!("{ROOT}locals {{\n  top = get_parent_terragrunt_dir()\n}}\n");
    for source in [
        "${get_repo_root()}/modules//db",
        "${get_path_to_repo_root()}//modules/db",
        "${get_terragrunt_dir()}/../../modules/${basename(get_terragrunt_dir())}",
        "${path_relative_from_include()}/../modules//${path_relative_to_include()}",
        "${dirname(find_in_parent_folders(\"root.hcl\"))}/../modules/db",
        "${find_in_parent_folders(\"modules\")}//db",
        "${include.root.locals.top}/../modules/db",
        "${basename(get_terragrunt_dir()) != \"db\" ? \"../gone\" : \"../../modules/db\"}",
    ] {
        let folder = estate(&root, &[("db", &unit(source, ""))]);
        let run = folder.underpin("upgrade --to aws@5 --format json").exits(0);
        assert_eq!(run.json()["roots"].as_array().unwrap().len(), 1, "{source}");
        assert_eq!(folder.read("modules/db/main.tf"), upgraded_database());
    }
}

#[test]
fn units_on_different_versions_share_one_source() {
    let source = unit("../../modules/db", "");
    let folder = estate(
        &ROOT.replace("~> 4.67", ">= 4.0"),
        &[("old", &source), ("new", &source)],
    );
    for (name, version) in [("old", "4.67.0"), ("new", "5.100.0")] {
        let lock = format!(
            "provider \"registry.terraform.io/hashicorp/aws\" {{\n  version = \"{version}\"\n}}\n"
        );
        folder.write(&format!("live/{name}/.terraform.lock.hcl"), lock);
    }
    let run = folder.underpin("upgrade --to aws@5").exits(1);
    run.says(&["shared-module"]);
    assert_eq!(folder.read("modules/db/main.tf"), upgraded_database());
    assert!(folder.read("live/root.hcl").contains(">= 5.0"));
}

#[test]
fn an_input_is_the_value_of_its_variable() {
    let module = "variable \"name\" {\n  default = \"b\"\n}\n\nresource \"aws_s3_bucket\" \"b\" {\n  bucket = var.name\n  acl    = \"private\"\n}\n";
    let given = |value| {
        unit(
            "../../modules/db",
            &format!("inputs = {{\n  name = {value}\n}}\n"),
        )
    };
    // With no name the provider makes one up, so the id cannot come from the variable.
    for (value, id) in [
        ("\"c\"", "${var.name},"),
        ("null", "${aws_s3_bucket.b.bucket},"),
    ] {
        let folder = estate(ROOT, &[("dev", &given(value))]);
        folder.write("modules/db/main.tf", module);
        folder.underpin("upgrade --to aws@5 --deprecated").exits(0);
        let once = folder.read("live/dev/underpin_once.tf");
        assert!(
            once.contains("to = aws_s3_bucket_acl.b") && once.contains(id),
            "{once}"
        );
    }
}

#[test]
fn a_module_pack_rewrites_the_source_and_the_inputs() {
    let git = "git::https://github.com/acme/terraform-aws-db.git?ref=v1.0.0";
    let added = "\ninputs = {\n  subnets = [1]\n  public  = true\n}\n";
    for (source, before, after) in [
        (
            REGISTRY,
            "inputs = {\n  size = local.x # large\n}\n",
            "inputs = {\n  kind = local.x # large\n}\n",
        ),
        (
            git,
            "inputs = { \"size\" : 1, a = 2 }\n",
            "inputs = {\n  kind = 1\n  a    = 2\n}\n",
        ),
        (git, "inputs = { a = 2, }\n", "inputs = { a = 2, }\n"),
        (
            REGISTRY,
            "inputs = merge({ a = 1 }, {\n  size = 1\n})\n",
            "inputs = merge({ a = 1 }, {\n  kind = 1\n})\n",
        ),
        (REGISTRY, "\ninputs = {\n  subnets = [1]\n}\n", added),
        (REGISTRY, "", ""),
    ] {
        for newline in ["\n", "\r\n"] {
            let folder = estate(
                ROOT,
                &[("db", &unit(source, before).replace('\n', newline))],
            );
            folder.underpin(TO_MODULE).exits(0);
            let upgraded = unit(&source.replace("1.0.0", "2.0.0"), after);
            assert_eq!(
                folder.read("live/db/terragrunt.hcl"),
                upgraded.replace('\n', newline)
            );
            let once = folder.read("live/db/underpin_once.tf");
            assert!(once.contains("from = random_pet.old"), "{once}");
        }
    }
}

#[test]
fn an_included_input_counts_as_set_and_is_never_rewritten() {
    let folder = estate(
        "inputs = { subnets = local.unknown }\n",
        &[("db", &unit(REGISTRY, ""))],
    );
    folder.underpin(TO_MODULE).exits(0);
    let upgraded = folder.read("live/db/terragrunt.hcl");
    assert!(
        upgraded.ends_with("}\n\ninputs = {\n  public = true\n}\n"),
        "{upgraded}"
    );

    let folder = estate("inputs = { size = 1 }\n", &[("db", &unit(REGISTRY, ""))]);
    folder.refuses(
        TO_MODULE,
        &["`size`", "live/db/terragrunt.hcl", "own `inputs`"],
    );
}

#[test]
fn a_module_stays_where_its_inputs_or_its_version_are_hidden() {
    let files =
        "terraform {\n  extra_arguments \"v\" {\n    required_var_files = [\"a.tfvars\"]\n  }\n}\n";
    let computed = unit(
        "tfr:///acme/db/aws?version=${local.v}",
        "locals {\n  v = \"1.0.0\"\n}\n",
    );
    for (root, unit, cause) in [
        (
            "inputs = yamldecode(file(\"a\"))\n",
            unit(REGISTRY, ""),
            "live/root.hcl",
        ),
        (files, unit(REGISTRY, ""), "`extra_arguments`"),
        (
            "",
            unit(REGISTRY, "inputs = local.all\n"),
            "not written out",
        ),
        ("", computed, "version=VERSION"),
    ] {
        let folder = estate(root, &[("db", &unit)]);
        folder
            .underpin(TO_MODULE)
            .exits(1)
            .says(&["module-version", cause]);
        assert_eq!(folder.read("live/db/terragrunt.hcl"), unit);
    }
}

#[test]
fn what_cannot_be_evaluated_is_reported() {
    let source = unit("../../modules/db", "");
    for (from, to, why) in [
        (
            "      allowed",
            "%{ if true }%{ endif }\n      allowed",
            "directive",
        ),
        ("~> 4.67", "${local.version}", "fills in a version"),
        (
            "      allowed",
            "${local.more}\n      allowed",
            "not code until",
        ),
    ] {
        let folder = estate(&ROOT.replace(from, to), &[("db", &source)]);
        let run = folder.underpin("upgrade --from aws@4 --to aws@5").exits(1);
        run.says(&["needs a person: terragrunt", "live/root.hcl", why]);
        assert_eq!(folder.read("modules/db/main.tf"), upgraded_database());
        assert!(!folder.path("live/db/versions.tf").exists());
    }
    let choice = format!("${{get_env(\"PROD\") ? \"{REGISTRY}\" : \"../../modules/db\"}}");
    let folder = estate(ROOT, &[("db", &unit(&choice, ""))]);
    let run = folder.underpin("upgrade --to aws@5").exits(1);
    run.says(&[
        "in live/db",
        "needs a person: terragrunt",
        "for the local one",
    ]);

    let circle = "locals {\n  a = read_terragrunt_config(\"terragrunt.hcl\")\n  b = read_terragrunt_config(\"terragrunt.hcl\")\n}\nterraform {\n  source = local.a.locals.c\n}\n";
    for (text, cause) in [
        (&*unit("${get_env(\"S\")}", ""), "cannot be evaluated"),
        (circle, "cannot be evaluated"),
        ("include {\n  path = get_env(\"P\")\n}\n", "`include`"),
        (&unit("../gone", ""), "cannot read this source"),
    ] {
        let folder = estate(ROOT, &[("good", &source), ("bad", text)]);
        let run = folder.underpin("upgrade --to aws@5").exits(2);
        run.says(&["in live/good", cause, "live/bad/terragrunt.hcl"]);
    }
}

#[test]
fn a_parent_named_as_a_unit_is_none() {
    let parent = format!(
        "terraform {{\n  source = \"../../modules//${{path_relative_to_include()}}\"\n}}\n{ROOT}"
    );
    let folder = estate(
        "",
        &[("db", "include {\n  path = find_in_parent_folders()\n}\n")],
    );
    folder.write("live/terragrunt.hcl", &parent);
    folder
        .underpin("upgrade --to aws@5")
        .exits(0)
        .says(&["in live/db"]);
    assert!(folder.read("live/terragrunt.hcl").contains("5.100"));
}

#[test]
fn an_included_file_outside_the_paths_holds_its_unit_back() {
    let source = unit("../../modules/db", "");
    let folder = estate(ROOT, &[("dev", &source), ("prod", &source)]);
    let before = folder.contents();
    let run = folder
        .underpin("upgrade live/dev modules --to aws@5")
        .exits(1);
    run.says(&["outside-paths", "Give live as a path"]);
    assert!(folder.contents() == before);
}

/// Terragrunt applies the old code on moto, and plans the upgraded code.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs the aws provider five times"]
fn terragrunt_plans_the_imports_of_a_unit() {
    use underpin_testkit::{Mirror, Network, TERRAFORM, package, provider, stdout_of};

    let module = "variable \"name\" {}\n\nresource \"aws_s3_bucket\" \"b\" {\n  bucket = var.name\n}\n\nresource \"aws_s3_bucket_object\" \"o\" {\n  bucket = var.name\n  key    = \"k\"\n\n  depends_on = [aws_s3_bucket.b]\n}\n";
    let root = ROOT
        .replace("~> 4.67", "5.100.0")
        .replace("s3_force", "s3_use");
    let root = root.replace("[\"1\"]", "[\"123456789012\"]");
    let source = unit("../../modules//db", "inputs = {\n  name = \"shop\"\n}\n");
    let folder = estate(&root, &[("db", &source)]);
    folder.write("modules/db/main.tf", module);
    let network = Network::new();
    let moto = network.moto();
    let mirror = Mirror::of(&[provider("aws", "5.100.0"), provider("aws", "6.46.0")]);
    let terragrunt = |arguments: &[&str]| {
        let mut command = network.command(package("terragrunt", "1.0.6", "terragrunt"));
        command.args(arguments).current_dir(folder.path("live/db"));
        command
            .envs(moto.environment())
            .env("TG_TF_PATH", TERRAFORM.binary());
        command.env("TF_CLI_CONFIG_FILE", mirror.cli_config());
        stdout_of(command.env("TF_CLI_ARGS", "-no-color"))
    };
    let state = format!("-state={}", folder.path("terraform.tfstate").display());
    terragrunt(&["apply", "-auto-approve", &state]);
    folder.underpin("upgrade --to aws@6 --deprecated").exits(0);
    terragrunt(&["init", "-upgrade"]);
    let plan = terragrunt(&["plan", &state]);
    assert!(
        plan.contains("1 to import, 0 to add") && plan.contains("0 to destroy"),
        "{plan}"
    );
}

#[test]
fn the_source_of_a_broken_unit_does_not_pass_for_a_root() {
    let source = unit("${get_repo_root()}/modules//db", "");
    let broken = source.clone() + "inputs = {";
    for (root, unit) in [("locals {", &source), (ROOT, &broken)] {
        estate(root, &[("db", unit)]).refuses("upgrade --from aws@4", &["error"]);
    }
    let folder = estate(ROOT, &[("good", &source), ("bad", &broken)]);
    let run = folder.underpin("upgrade --to aws@5").exits(2);
    run.says(&["shared-module", "Do not apply live/bad yet"]);
    assert_eq!(folder.read("modules/db/main.tf"), upgraded_database());
}
