use underpin_edit::Outcome;

use crate::{renamed, upgrade_files};

/// `§` marks where the id is one, and `Mail` stands where it is only a word.
const MARKED: &str = r#"Description: Mail für alle # Mail
Transform: AWS::LanguageExtensions
Mappings: {Mail: {Ref: Mail}}
Resources:
  "§": {Type: 'AWS::SQS::Queue'}
  MailBox:
    Type: AWS::SSM::Parameter
    DependsOn: [§, 'Other']
    Metadata: &shared {Of: !Ref §, DependsOn: Mail}
    Properties:
      Value: !Sub |
        Mail ${§} ${!Mail} ${MailBox}
        é ${ §.Arn }
  Other:
    Type: AWS::SNS::Topic
    DependsOn: §
    Metadata: {<<: *shared}
  Fn::ForEach::Copies: [N, [Mail], {'Copy${N}': {Type: T, DependsOn: §}}]
Outputs:
  Mail: {Value: !GetAtt §.Arn, Export: {Name: Mail}}
  A: {Value: !GetAtt [§, Mail]}
  B: {Value: {"Fn::GetAtt": "§.Arn"}}
  C: {Value: !Sub ["${Mail} ${x}", {Mail: {Ref: §}, x: !Sub "\t${§}\nMail"}]}
  D: {Value: !Base64 {Ref: §}, Description: '${Mail}'}
"#;

const QUEUE: &str = "Resources:\n  Mail: {Type: 'AWS::SQS::Queue'}\n";

#[test]
fn every_reference_changes_and_nothing_else() {
    for marked in [
        MARKED.into(),
        format!("\u{feff}{}", MARKED.replace('\n', "\r\n")),
    ] {
        assert_eq!(
            renamed(&marked.replace('§', "Mail"), "Mail=Inbox"),
            marked.replace('§', "Inbox")
        );
    }
}

#[test]
fn an_id_stays_text_however_it_is_spelled() {
    let template = format!("{QUEUE}Outputs: {{A: {{Value: !Sub \"${{M\\u0061il}}\"}}}}");
    assert_eq!(
        renamed(&template, "Mail=No"),
        "Resources:\n  \"No\": {Type: 'AWS::SQS::Queue'}\nOutputs: {A: {Value: !Sub \"${No}\"}}"
    );
}

#[test]
fn a_rename_that_would_change_a_meaning_is_refused() {
    let other = "  Post: {Type: 'AWS::SQS::Queue'}\n";
    let alias = "  B: {Type: T, DependsOn: &id Mail, Properties: {Name: *id}}";
    for (more, renames, cause) in [
        (other, "Mail=Post", "`Post` already"),
        (other, "Mail=Post Post=Mail", "`Post` twice"),
        (other, "Mail=A Post=A", "`A` twice"),
        ("", "Mial=A", "no resource `Mial`"),
        ("", "Mail=a-b", "letters and digits"),
        ("Parameters: {Size: {}}", "Mail=Size", "a parameter"),
        (
            "Outputs: {A: !Sub ['${Mail}', {Inbox: a}]}",
            "Mail=Inbox",
            "variable of its own",
        ),
        (alias, "Mail=Inbox", "an alias"),
    ] {
        let error = upgrade_files(&[("t.yaml", &format!("{QUEUE}{more}"))], renames).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn what_a_refactor_cannot_do_needs_a_person() {
    let template = "Transform: Count
Resources:
  Box:
    Type: AWS::EC2::Instance
    Properties:
      UserData: !Join ['', ['echo Box; cfn-init -r Box; cfn-signal --resource ', Box, ' path=Resources.Box.Metadata']]
  Key: {Type: 'AWS::IAM::AccessKey'}";
    let upgrade = upgrade_files(&[("t.yaml", template)], "Box=Web Key=Login").unwrap();
    let open = upgrade
        .findings
        .iter()
        .filter(|it| matches!(it.outcome, Outcome::Manual { .. }));
    let open = open.map(|it| format!("{} {}", it.rule, it.before.span.text(template)));
    let expected = [
        "mention Box",
        "mention Box",
        "mention Box",
        "no-refactor Key",
        "transform Count",
    ];
    assert_eq!(
        Vec::from_iter(open),
        expected.map(|it| format!("cloudformation/{it}"))
    );
}

#[test]
fn a_mapping_of_other_renames_is_never_lost() {
    let template = format!("{QUEUE}  Post: {{Type: 'AWS::SNS::Topic'}}\n");
    let first = upgrade_files(&[("t.yaml", &template)], "Mail=Inbox")
        .unwrap()
        .files;
    let files = [
        ("t.yaml", &*first[0].after),
        ("resource-mappings.json", &first[1].after),
    ];
    let error = upgrade_files(&files, "Post=News").unwrap_err();
    assert!(error.message.contains("is not for these renames"));
    let both = upgrade_files(&files, "Post=News Mail=Inbox").unwrap().files;
    let side = |id| serde_json::json!({"StackName": "shop", "LogicalResourceId": id});
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&both[1].after).unwrap(),
        serde_json::json!([
            {"Source": side("Mail"), "Destination": side("Inbox")},
            {"Source": side("Post"), "Destination": side("News")},
        ])
    );
}

#[test]
fn a_path_stays_one_word_in_the_command() {
    let command = |path, template: &str| {
        let upgrade = upgrade_files(&[(path, template)], "Mail=Inbox").unwrap();
        let step = upgrade.roots[0]
            .steps
            .iter()
            .find(|it| it.contains("create-stack-refactor"));
        shlex::split(step.unwrap().split('`').nth(1).unwrap()).unwrap()
    };
    assert_eq!(
        command("it's $a, b/t.yaml", QUEUE)[3..],
        [
            "--stack-definitions",
            r"StackName=shop,TemplateBody@='file://it\'s $a, b/t.yaml'",
            "--resource-mappings",
            "file://it's $a, b/resource-mappings.json",
        ]
    );
    let large = QUEUE.to_owned() + &"#".repeat(51_200);
    assert_eq!(
        command("t.yaml", &large)[4],
        "StackName=shop,TemplateURL=URL"
    );
}
