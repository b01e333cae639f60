//! Changes in which a provider's version differs, so that no value should.

use std::path::Path;
use std::process::Command;

use serde_json::json;
use underpin_testkit::{Network, OPENTOFU, TERRAFORM, provider, stdout_of};

use super::{Bench, Ran, requirement};

#[test]
fn a_release_that_replaces_with_unchanged_code_is_caught() {
    let code = "resource \"random_id\" \"it\" {\n  byte_length = 4\n  keepers = { kept = \"a\", unset = null }\n}\n";
    for engine in [TERRAFORM, OPENTOFU] {
        let bench = Bench {
            engine,
            ..Bench::new(&["3.1.0", "3.4.1", "3.4.3"].map(|version| provider("random", version)))
        };
        bench.write("old/main.tf", &(requirement("random", "3.1.0") + code));
        bench.write("new/main.tf", &(requirement("random", "~> 3.4") + code));
        for _with_state in [false, true] {
            bench.verify(&[]).gives("no-destroy", 0, &[]);
            bench.verify(&["--to", "random@3.4.1"]).gives(
                "destroys",
                1,
                &["replaced random_id.it [keepers] new/main.tf:8"],
            );
            bench.apply();
        }
        let binary = format!("random={}", bench.providers[1].binary.display());
        bench.verify(&["--provider", &binary]).gives(
            "destroys",
            1,
            &["replaced random_id.it [keepers]"],
        );
    }
}

#[test]
fn settings_are_compared_across_a_change_of_protocol_and_syntax() {
    let release = |settings| {
        format!(
            "resource \"helm_release\" \"it\" {{\n  name = \"it\"\n  chart = \"./chart\"\n{settings}\n}}\n"
        )
    };
    let bench = Bench::new(&[provider("helm", "2.17.0"), provider("helm", "3.1.2")]);
    let blocks = "set {\nname = \"b\"\nvalue = \"01\"\ntype = \"string\"\n}\nset {\nname = \"a\"\nvalue = \"x\"\n}";
    let list = "set = [{ name = \"b\", value = \"01\", type = \"string\" }, { name = \"a\", value = \"x\" }]";
    bench.write(
        "old/main.tf",
        &(requirement("helm", "2.17.0") + &release(blocks)),
    );
    bench.write(
        "new/main.tf",
        &(requirement("helm", "3.1.2") + &release(list)),
    );
    for side in ["old", "new"] {
        bench.write(
            &format!("{side}/chart/Chart.yaml"),
            "apiVersion: v2\nname: it\nversion: 1.0.0\n",
        );
    }
    bench.verify(&[]).gives("no-destroy", 0, &[]);
    bench.edit("new/main.tf", ", type = \"string\"", "");
    bench
        .verify(&[])
        .gives("no-destroy", 1, &["changed helm_release.it [set.type]"]);
}

const OLD: &str = r#"
provider "aws" { region = "us-east-1" }
resource "aws_vpc" "it" { cidr_block = "10.0.0.0/16" }
resource "aws_subnet" "it" {
  count      = 2
  vpc_id     = aws_vpc.it.id
  cidr_block = "10.0.${count.index}.0/24"
}
data "aws_subnet_ids" "it" {
  vpc_id     = aws_vpc.it.id
  depends_on = [aws_subnet.it]
}
resource "aws_network_interface" "it" { subnet_id = tolist(data.aws_subnet_ids.it.ids)[0] }
resource "aws_db_instance" "it" {
  identifier        = "ledger"
  engine            = "postgres"
  instance_class    = "db.t3.micro"
  allocated_storage = 20
  username          = "clerk"
  password          = "not-a-secret"
  name              = "books"
}
output "database" { value = aws_db_instance.it.id }
resource "aws_launch_template" "it" {
  name          = "blue"
  instance_type = "t3.micro"
  image_id      = "ami-12c6146b"
}
resource "aws_autoscaling_group" "it" {
  min_size            = 0
  max_size            = 1
  vpc_zone_identifier = aws_subnet.it[*].id
  launch_template { name = aws_launch_template.it.name }
}
resource "aws_s3_bucket" "it" {
  bucket = "receipts"
  lifecycle_rule {
    id      = "drafts"
    enabled = true
    prefix  = "drafts/"
    expiration { days = 7 }
  }
}
"#;

const LIFECYCLE: &str = r#"
resource "aws_s3_bucket_lifecycle_configuration" "it" {
  bucket = aws_s3_bucket.it.id
  rule {
    id     = "drafts"
    status = "Enabled"
    filter { prefix = "drafts/" }
    expiration { days = 7 }
  }
}
"#;

const IMPORT: &str =
    "import {\n  to = aws_s3_bucket_lifecycle_configuration.it\n  id = \"receipts\"\n}\n";

/// aws 3 to 6, on a state that aws 3 wrote against moto.
#[test]
fn a_right_upgrade_passes_and_each_wrong_one_is_caught_with_its_cause() {
    let bench = Bench::new(&[provider("aws", "3.74.1"), provider("aws", "6.46.0")]);

    bench.write("old/main.tf", &(requirement("aws", "3.74.1") + OLD));
    let network = Network::new();
    let moto = network.moto();
    let endpoints =
        moto.provider_override(None, &["autoscaling", "ec2", "iam", "rds", "s3", "sts"]);
    bench.write(
        "old/moto_override.tf",
        &endpoints.replace("max_retries", "s3_force_path_style = true\nmax_retries"),
    );
    let root = TERRAFORM
        .root(&bench.path("old"), &bench.providers)
        .on(&network)
        .against(&moto);
    root.init();
    root.run(&["apply", "-auto-approve"]);
    std::fs::remove_file(bench.path("old/moto_override.tf")).unwrap();

    let (kept, _) = OLD.split_once("  lifecycle_rule {").unwrap();
    let right = (requirement("aws", "6.46.0") + kept + "}\n" + LIFECYCLE + IMPORT)
        .replace("aws_subnet_ids", "aws_subnets")
        .replace(
            "vpc_id     = aws_vpc.it.id\n  depends_on",
            "filter {\nname = \"vpc-id\"\nvalues = [aws_vpc.it.id]\n}\n  depends_on",
        )
        .replace(
            "tolist(data.aws_subnets.it.ids)",
            "tolist(toset(data.aws_subnets.it.ids))",
        )
        .replace("name              = \"books\"", "db_name = \"books\"")
        .replace("aws_db_instance.it.id", "aws_db_instance.it.identifier");
    let with = |from: &str, to: &str| -> Ran {
        bench.write("new/main.tf", &right);
        bench.edit("new/main.tf", from, to);
        bench.verify(&[])
    };
    with("", "")
        .gives("no-destroy", 0, &[])
        .says("aws_db_instance.it.db_name");
    with("books", "ledger").gives("destroys", 1, &["replaced aws_db_instance.it [db_name]"]);
    with("it.identifier", "it.id").gives("no-destroy", 1, &["changed output.database"]);
    with("toset(", "tolist(")
        .gives(
            "inconclusive",
            3,
            &["undecided aws_network_interface.it [subnet_id]"],
        )
        .says("order");
    with("prefix = \"drafts/\"", "").gives(
        "no-destroy",
        1,
        &["changed aws_s3_bucket_lifecycle_configuration.it [rule.filter"],
    );
    with(IMPORT, "").gives(
        "no-destroy",
        1,
        &["duplicated aws_s3_bucket_lifecycle_configuration.it"],
    );
    with(&format!("{LIFECYCLE}{IMPORT}"), "").gives(
        "no-destroy",
        1,
        &["unmanaged aws_s3_bucket.it [lifecycle_rule]"],
    );
    let renamed = [
        "replaced aws_launch_template.it [name]",
        "dangling aws_autoscaling_group.it [launch_template]",
    ];
    bench.write(
        "new/main.tf",
        &bench.read("old/main.tf").replace("blue", "green"),
    );
    bench.verify(&[]).gives("destroys", 1, &renamed);
}

#[test]
fn upgrade_verifies_its_own_work_on_the_example_estate() {
    let bench = Bench::new(&[provider("aws", "3.74.1"), provider("aws", "6.46.0")]);
    let estate = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/estate");
    stdout_of(
        Command::new("cp")
            .arg("-R")
            .arg(estate)
            .arg(bench.path("estate")),
    );
    let upgrade = |more: &[&str]| {
        let mut command = bench.command(&[
            "upgrade",
            "estate",
            "--to",
            "aws@6.46.0",
            "--from",
            "aws@3.74.1",
            "--verify",
        ]);
        bench.run(command.args(more))
    };

    let before = bench.files();
    let dry = upgrade(&["--dry-run", "--deprecated", "--format", "json"]);
    let report = dry.json();
    assert!(before == bench.files());
    assert_eq!(report["verdict"], "no-destroy", "{}", dry.all());
    assert_eq!(report["verified"][0]["findings"], json!([]));
    let instances = report["verified"][0]["instances"].as_array().unwrap();
    assert!(instances.iter().any(|it| it["imported"] == true));

    let done = upgrade(&[]);
    done.says("aws 3.74.1 → 6.46.0").says("\nno-destroy: ");
    assert!(done.0.status.success() && bench.read("estate/database.tf").contains("db_name"));
}
