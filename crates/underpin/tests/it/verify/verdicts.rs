//! Changes made by hand, with the same versions on both sides.

use underpin_testkit::{OPENTOFU, TERRAFORM, TERRAFORM_1_5, provider};

use super::{Bench, pet, requirement};

#[test]
fn a_replacement_names_its_argument_on_every_engine() {
    for engine in [TERRAFORM, TERRAFORM_1_5, OPENTOFU] {
        let code = |length| {
            pet("same", "")
                + &pet(
                    "dog",
                    &format!("length = {length}\n  lifecycle {{ prevent_destroy = true }}"),
                )
        };
        let bench = Bench {
            engine,
            ..Bench::random(&code(2), &code(3))
        };
        let replaced = ["replaced random_pet.dog [length] new/main.tf:5"];
        bench
            .verify(&[])
            .gives("destroys", 1, &replaced)
            .says("No state was given");
        bench.apply();
        bench
            .verify(&[])
            .gives("destroys", 1, &replaced)
            .says("prevent_destroy");
    }
}

#[test]
fn the_block_that_it_offers_mends_a_rename() {
    let new = pet(
        "dog",
        "for_each = { \"a\\\"$${b}\" = 2, c = 3 }\n  length = each.value",
    );
    let bench = Bench::applied(&pet("cat", "count = 2\n  length = count.index + 2"), &new);
    let ran = bench.verify(&[]);
    ran.gives(
        "destroys",
        1,
        &[
            "destroyed random_pet.cat[0] [] old/main.tf:1",
            "destroyed random_pet.cat[1]",
        ],
    );
    let report = ran.json();
    let mends: String = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["mend"].as_str().unwrap())
        .collect();
    bench.write("new/moved.tf", &mends);
    let mended = bench.verify(&[]).gives("no-destroy", 0, &[]).json();
    assert_eq!(mended["instances"][1]["moved_from"], "random_pet.cat[1]");
}

#[test]
fn drift_is_reported_and_not_blamed_on_the_change() {
    let drifted = pet("dog", "length = 3");
    let bench = Bench::applied(
        &pet("dog", "length = 2"),
        &(drifted.clone() + &pet("cat", "")),
    );
    bench.write("old/main.tf", &drifted);
    bench.verify(&[]).gives(
        "no-destroy",
        1,
        &["already-destroyed random_pet.dog [length]"],
    );

    bench.write("new/main.tf", &pet("dog", "length = 4"));
    bench
        .verify(&[])
        .gives("destroys", 1, &["replaced random_pet.dog [length]"]);
    // As when the change is committed already, and the base is still HEAD.
    bench.write("new/main.tf", &drifted);
    bench
        .verify(&[])
        .gives("destroys", 1, &["replaced random_pet.dog [length]"]);
}

#[test]
fn a_data_source_is_recalled_for_the_same_question_alone() {
    let code = |word: &str| {
        let program =
            format!(r#"["sh", "-c", "touch ${{var.trace}}; echo '{{\"word\": \"{word}\"}}'"]"#);
        format!("variable \"trace\" {{}}\ndata \"external\" \"it\" {{\n  program = {program}\n}}\n")
            + &pet("dog", "prefix = data.external.it.result.word")
    };
    let bench = Bench::new(&[provider("random", "3.9.0"), provider("external", "2.4.0")]);
    bench.write("old/main.tf", &code("a"));
    bench.write("new/main.tf", &(code("a") + &pet("cat", "")));
    for side in ["old", "new"] {
        bench.write(
            &format!("{side}/terraform.tfvars"),
            &format!("trace = {:?}", bench.path("trace")),
        );
    }
    bench.apply();
    std::fs::remove_file(bench.path("trace")).unwrap();

    bench
        .verify(&[])
        .gives("no-destroy", 0, &[])
        .says("answer as the state recorded");
    bench.write("new/main.tf", &code("b"));
    bench
        .verify(&[])
        .gives(
            "inconclusive",
            3,
            &["undecided random_pet.dog [prefix] new/main.tf:6"],
        )
        .says("data.external.it");
    assert!(!bench.path("trace").exists());
}

#[test]
fn a_remote_state_is_answered_and_never_fetched() {
    let code = |output: &str| {
        let data = "data \"terraform_remote_state\" \"net\" {\n  backend = \"local\"\n  config = { path = \"../net.tfstate\" }\n}\n";
        data.to_owned()
            + &pet(
                "dog",
                &format!("prefix = data.terraform_remote_state.net.outputs.{output}"),
            )
    };
    let bench = Bench::random(&code("zones[0]"), &code("zone"));
    let outputs = r#"{"zone": {"value": "a", "type": "string"}, "zones": {"value": ["a", "b"], "type": ["list", "string"]}}"#;
    bench.write("net.tfstate", &format!(r#"{{"version": 4, "terraform_version": "1.5.0", "serial": 1, "lineage": "x", "outputs": {outputs}}}"#));
    bench
        .verify(&[])
        .gives("inconclusive", 3, &["undecided random_pet.dog [prefix]"]);
    bench.apply();
    std::fs::remove_file(bench.path("net.tfstate")).unwrap();
    bench.verify(&[]).gives("no-destroy", 0, &[]);
    bench.write("new/main.tf", &code("zones[1]"));
    bench
        .verify(&[])
        .gives("destroys", 1, &["replaced random_pet.dog [prefix]"]);
}

const AWS: &str = r#"
variable "vpc_id" {}
provider "aws" {
  region  = "eu-west-1"
  profile = "production"
}
resource "aws_security_group" "web" {
  vpc_id = var.vpc_id
  tags   = { team = "web" }
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.0.0.0/16", "10.1.0.0/16"]
  }
}
resource "aws_launch_template" "web" {
  name = "blue"
}
resource "aws_autoscaling_group" "web" {
  min_size = 0
  max_size = 2
  desired_capacity = 1
  launch_template {
    name = aws_launch_template.web.name
  }
}
"#;

#[test]
fn updates_in_place_are_looked_into() {
    let bench = Bench::new(&[provider("aws", "3.74.1")]);
    bench.write("old/main.tf", &(requirement("aws", "3.74.1") + AWS));
    let with = |from, to| {
        bench.write("new/main.tf", &bench.read("old/main.tf"));
        bench.edit("new/main.tf", from, to);
        bench.verify(&[])
    };
    with("{ team = \"web\" }", "{}")
        .gives("no-destroy", 0, &[])
        .says("var.vpc_id");
    with(", \"10.1.0.0/16\"", "").gives(
        "destroys",
        1,
        &["emptied aws_security_group.web [ingress.cidr_blocks] new/main.tf:19"],
    );
    with("desired_capacity = 1", "").gives(
        "no-destroy",
        0,
        &["unmanaged aws_autoscaling_group.web [desired_capacity]"],
    );
    with("eu-west-1", "eu-west-2")
        .gives("inconclusive", 3, &["undecided"; 3])
        .says("another `region`");
}

#[test]
fn a_resource_that_cannot_be_planned_offline_is_undecided() {
    let bench = Bench::new(&[
        provider("kubernetes", "2.38.0"),
        provider("random", "3.9.0"),
    ]);
    let manifest = |name| {
        format!(
            "resource \"kubernetes_manifest\" \"it\" {{\n  manifest = {{ apiVersion = \"v1\", kind = \"Namespace\", metadata = {{ name = \"{name}\" }} }}\n}}\n"
        )
    };
    bench.write("old/main.tf", &(manifest("a") + &pet("dog", "")));
    bench.write("new/main.tf", &(manifest("b") + &pet("dog", "")));
    let report = bench
        .verify(&[])
        .gives("inconclusive", 3, &["undecided kubernetes_manifest.it"])
        .json();
    assert_eq!(report["instances"][1]["verdict"], "no-destroy");
}

#[test]
fn an_import_is_judged_only_if_the_state_knows_the_object() {
    let group = |name: &str| {
        format!("resource \"aws_cloudwatch_log_group\" \"{name}\" {{\n  name = \"/app\"\n}}\n")
    };
    let forget =
        "removed {\n  from = aws_cloudwatch_log_group.old\n  lifecycle { destroy = false }\n}\n";
    let bench = Bench::new(&[provider("aws", "3.74.1")]);
    bench.write("old/main.tf", &group("old"));
    bench.write(
        "new/main.tf",
        &(group("new")
            + forget
            + "import {\n  to = aws_cloudwatch_log_group.new\n  id = \"/app\"\n}\n"),
    );
    bench
        .verify(&[])
        .gives("no-destroy", 0, &[])
        .says("Each of these imports");
    bench.edit("new/main.tf", "name = \"/app\"", "name = \"/other\"");
    bench.verify(&[]).gives(
        "destroys",
        1,
        &["replaced aws_cloudwatch_log_group.new [name]"],
    );
    bench.edit("new/main.tf", "id = \"/app\"", "id = \"/other\"");
    bench.verify(&[]).gives(
        "inconclusive",
        3,
        &[
            "undecided aws_cloudwatch_log_group.new",
            "unmanaged aws_cloudwatch_log_group.old",
        ],
    );
}

#[test]
fn other_clouds_are_configured_with_no_account() {
    let azure = "provider \"azurerm\" {\n  features {}\n}\nresource \"azurerm_resource_group\" \"it\" {\n  name = \"it\"\n  location = \"westeurope\"\n}\n";
    let google = "resource \"google_storage_bucket\" \"it\" {\n  name = \"it-1\"\n  location = \"europe-west1\"\n}\n";
    let bench = Bench::new(&[provider("azurerm", "4.74.0"), provider("google", "6.49.2")]);
    bench.write("old/main.tf", &format!("{azure}{google}"));
    bench.write(
        "new/main.tf",
        &bench.read("old/main.tf").replace("west", "north"),
    );
    let replaced = [
        "replaced azurerm_resource_group.it [location]",
        "replaced google_storage_bucket.it [location]",
    ];
    bench.verify(&[]).gives("destroys", 1, &replaced);

    for side in ["old", "new"] {
        bench.edit(
            &format!("{side}/main.tf"),
            "features {}",
            "features {}\n  environment = \"nowhere\"",
        );
    }
    bench
        .verify(&[])
        .gives(
            "destroys",
            1,
            &[replaced[1], "undecided azurerm_resource_group.it"],
        )
        .says("cannot be configured offline");
}
