//! `diff`, `verify` and `upgrade` on CloudFormation templates.

use serde_json::{Value, json};
use underpin_testkit::{python_tool, sealed, stdout_of};

use super::{Folder, Run};

const SHOP: &str = r#"Parameters:
  Token: {Type: String, NoEcho: true, Default: hunter2}
Resources:
  # What customers send.
  Inbox:
    Type: AWS::SQS::Queue
    Properties: {QueueName: inbox, DelaySeconds: 1}
  Address:
    Type: AWS::SSM::Parameter
    Properties: {Type: String, Value: !Sub "hunter2 ${Inbox.Arn} ${Token}"}
Outputs:
  Url: {Value: !Ref Inbox}
"#;

const UPGRADE: &str = "upgrade t.yaml --rename Inbox=Orders --stack shop";

fn shop(new: &str) -> Folder {
    Folder::new(&[("old.yaml", SHOP), ("t.yaml", new)])
}

#[test]
fn a_rename_is_found_and_then_carried_out() {
    let folder = shop(SHOP);
    let check = UPGRADE.replace("upgrade", "check");
    folder
        .underpin(&check)
        .exits(1)
        .says(&["cloudformation/rename", "t.yaml:5:3"]);
    let command = "--stack-definitions 'StackName=shop,TemplateBody@=file://t.yaml'";
    folder
        .underpin(UPGRADE)
        .exits(0)
        .says(&["Do not deploy", command, "execute-stack-refactor"]);
    assert_eq!(folder.read("t.yaml"), SHOP.replace("Inbox", "Orders"));
    folder.underpin(&check).exits(0);

    let report = folder
        .underpin("diff old.yaml t.yaml --format json")
        .exits(1)
        .json();
    assert_eq!(
        report["renames"],
        json!([{"from": "Inbox", "to": "Orders"}])
    );
    let first = &report["changes"][0];
    assert_eq!(
        json!([
            first["path"],
            first["kind"],
            first["breaking"],
            first["successor"]
        ]),
        json!(["Inbox", "renamed", true, "Orders"])
    );
    let page = folder.underpin("diff old.yaml t.yaml --format html").out;
    assert!(page.contains("Inbox") && !page.contains("major release"));
    folder
        .underpin("explain cloudformation/rename")
        .exits(0)
        .says(&["stack refactor"]);
}

#[test]
fn botocore_takes_the_mapping_and_cfn_lint_the_template() {
    const VALIDATE: &str = "
import json, botocore.session, botocore.validate
model = botocore.session.get_session().get_service_model('cloudformation')
botocore.validate.validate_parameters(
    {'ResourceMappings': json.load(open('resource-mappings.json')),
     'StackDefinitions': [{'StackName': 'shop', 'TemplateBody': open('t.yaml').read()}]},
    model.operation_model('CreateStackRefactor').input_shape)";
    let folder = shop(SHOP);
    folder.underpin(UPGRADE).exits(0);
    let tool = |name, args: &[&str]| {
        let mut command = sealed(python_tool(name));
        command.current_dir(folder.path("")).args(args);
        command
    };
    stdout_of(&mut tool("python", &["-c", VALIDATE]));
    // The second file shows that the linter would see a reference that was missed.
    folder.write(
        "stale.yaml",
        folder.read("t.yaml").replace("{Orders.", "{Inbox."),
    );
    let linted = tool("cfn-lint", &["-f", "json", "-t", "t.yaml", "stale.yaml"]).output();
    let found = Run::from(linted.unwrap()).exits(2).json();
    let files = found.as_array().unwrap().iter().map(|it| &it["Filename"]);
    assert_eq!(Vec::from_iter(files), [&Value::from("stale.yaml")]);
}

#[test]
fn verify_gives_each_verdict_its_exit_code() {
    for (from, to, code, verdict) in [
        ("Seconds: 1", "Seconds: 2", 0, "no-destroy"),
        ("Name: inbox", "Name: post", 1, "destroys"),
        ("Inbox", "Orders", 1, "destroys"),
        ("Name: inbox", "Name: !ImportValue name", 3, "inconclusive"),
        ("Outputs:", "Transform: Count\nOutputs:", 3, "inconclusive"),
        (
            "{QueueName: inbox, DelaySeconds: 1}",
            "{}\n    UpdateReplacePolicy: Retain",
            1,
            "no-destroy",
        ),
    ] {
        let run =
            shop(&SHOP.replace(from, to)).underpin("verify t.yaml --base old.yaml --format json");
        assert_eq!(run.exits(code).json()["verdict"], verdict, "{to}");
    }
}

#[test]
fn verify_takes_the_old_template_from_git_and_values_from_flags() {
    let named = SHOP.replace("Name: inbox", "Name: !Ref Token");
    let folder = Folder::new(&[("repo/stacks/t.yaml", &named)]);
    let commit = "-c user.name=test -c user.email=test@example.com commit -qm first";
    for args in ["init -q", "add .", commit] {
        folder.run("git", &format!("-C repo {args}"), "").exits(0);
    }
    folder.write("repo/stacks/t.yaml", SHOP);
    let verify = "verify repo/stacks/t.yaml";
    folder
        .underpin(verify)
        .exits(1)
        .says(&["replaced", "defaults"]);
    folder
        .underpin(&format!("{verify} --var Token=inbox"))
        .exits(0);
    folder.refuses(
        &format!("{verify} --var Tokne=inbox"),
        &["neither template has a parameter `Tokne`"],
    );
    folder.refuses(&format!("{verify} --base v9"), &["`v9` is no file"]);
    folder.refuses(&format!("{verify} --to aws@6"), &["only --base and --var"]);
}

#[test]
fn no_value_reaches_a_report() {
    let changed = SHOP.replace("hunter2", "hunter3").replace("Inbox", "Post");
    let upgrade = "upgrade old.yaml --rename Inbox=Orders --stack shop";
    for format in ["text", "json", "markdown", "sarif", "html"] {
        let folder = shop(&changed);
        folder.write("bad.yaml", SHOP.replace("hunter2}", "hunter2]"));
        for (command, code) in [
            ("diff old.yaml t.yaml", 1),
            ("diff old.yaml bad.yaml", 2),
            ("verify t.yaml --base old.yaml", 1),
            ("check old.yaml --rename Inbox=Orders --stack shop", 1),
            ("check bad.yaml --rename Inbox=Orders --stack shop", 2),
            (upgrade, 0),
        ] {
            let run = folder
                .underpin(&format!("{command} --format {format}"))
                .exits(code);
            assert!(!format!("{run:?}").contains("hunter"), "{run:?}");
        }
    }
}

#[test]
fn a_dry_run_prints_a_patch_that_applies() {
    let folder = shop(SHOP);
    let patch = folder
        .underpin(&format!("{UPGRADE} --dry-run"))
        .exits(0)
        .out;
    assert_eq!(folder.read("t.yaml"), SHOP);
    folder.run("git", "apply", &patch).exits(0);
    folder
        .underpin(UPGRADE)
        .exits(0)
        .says(&["Nothing to change"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = shop(&SHOP.replace("  Address:", "  Inbox:"));
    for command in [
        UPGRADE,
        "diff old.yaml t.yaml",
        "verify t.yaml --base old.yaml",
    ] {
        folder.refuses(command, &["`Inbox` is given twice"]);
    }
    folder.write(
        "t.yaml",
        Vec::from_iter(
            "\u{feff}Resources: {}"
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        ),
    );
    for command in [
        UPGRADE,
        "diff old.yaml t.yaml",
        "verify t.yaml --base old.yaml",
    ] {
        folder.refuses(command, &["UTF-16"]);
    }
    folder.refuses("upgrade old.yaml --rename Inbox=Orders", &["--stack"]);
    folder.refuses(
        "upgrade --rename Inbox=Orders --stack shop",
        &["one template"],
    );
    folder.refuses(
        "upgrade old.yaml --rename Inbox=Orders --stack a;b",
        &["a stack's name"],
    );
}

#[test]
fn a_schema_of_the_user_wins_over_the_embedded_one() {
    let folder = shop(&SHOP.replace("Seconds: 1", "Seconds: 2"));
    let schema = json!({
        "typeName": "AWS::SQS::Queue",
        "properties": {"DelaySeconds": {}},
        "createOnlyProperties": ["/properties/DelaySeconds"],
    });
    folder.write("schemas/queue.json", schema.to_string());
    folder
        .underpin("catalog cloudformation schemas --dir mine")
        .exits(0);
    let mut diff = std::process::Command::new(env!("CARGO_BIN_EXE_underpin"));
    diff.args(["diff", "old.yaml", "t.yaml"])
        .current_dir(folder.path(""));
    let run = Run::from(diff.env("UNDERPIN_CATALOG", "mine").output().unwrap());
    run.exits(1).says(&["create-only `DelaySeconds`"]);
    folder.write("schemas/other.json", "[]");
    folder.refuses(
        "catalog cloudformation schemas --dir mine",
        &["other.json", "no resource schema"],
    );
}
