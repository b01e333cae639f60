use super::*;

const PACK: &str = r#"pack {
  format = 1
  source = "hashicorp/random"
  from   = "2.3.0"
  to     = "3.9.0"
}

resource "random_pet" {
  manual "prefix" {
    why  = "Pets are named by the platform team."
    next = "Ask them."
  }
}
"#;

#[test]
fn every_kind_of_id_is_explained() {
    let folder = Folder::new(&[]);
    let explain = |id: &str| folder.underpin(&format!("explain {id}")).exits(0);
    explain("aws@5/aws_db_instance/name").says(&[
        "Since: aws 5.0.0",
        "Source: https://",
        "db_name",
    ]);
    explain("aws@4/data.aws_vpcs/ids")
        .says(&["from set(string) to list(string)", "the schemas of aws 3."]);
    for id in [
        "invalid",
        "deprecated",
        "version",
        "whole-object",
        "shared-module",
        "barrier",
    ] {
        explain(id).says(&[id, "Next: "]);
    }
    assert_eq!(
        explain("invalid --format json").json()["entries"][0]["origin"],
        "built-in"
    );
    assert_eq!(
        explain("invalid --format sarif").json()["runs"][0]["tool"]["driver"]["rules"][0]["id"],
        "invalid"
    );
    explain("aws@5/aws_db_instance/name --format markdown").says(&["## `aws@5/", "```hcl"]);
}

#[test]
fn an_unknown_id_gets_close_matches() {
    for id in [
        "aws@5/aws_db_instance/nmae",
        "aws_db_instance/name",
        "aws@4/aws_db_instanc/name",
    ] {
        let words = ["no rule has the id", "aws@5/aws_db_instance/name"];
        Folder::new(&[]).refuses(&format!("explain {id}"), &words);
    }
}

#[test]
fn a_users_pack_is_explained_and_applied() {
    let folder = Folder::new(&[
        ("pack/pets.hcl", PACK),
        (
            "main.tf",
            "resource \"random_pet\" \"a\" {\n  prefix = \"x\"\n}\n",
        ),
    ]);
    let id = "random@3/random_pet/prefix";
    folder
        .underpin(&format!("explain {id} --pack pack"))
        .exits(0)
        .says(&["platform team"]);
    folder
        .underpin("check --from random@2 --to random@3 --pack pack")
        .exits(1)
        .says(&[id, "Ask them."]);
}
