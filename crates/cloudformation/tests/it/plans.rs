use underpin_cloudformation::Catalog;

use crate::{edit, outline, plan, try_plan};

const NETWORK: &str = "Resources:
  Net: {Type: 'AWS::EC2::VPC', Properties: {CidrBlock: 10.0.0.0/16, EnableDnsSupport: true}}
  Zone: {Type: 'AWS::EC2::Subnet', Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24}}
  Inbox: {Type: 'AWS::SQS::Queue', Properties: {QueueName: !Sub 'in-${Zone.SubnetId}'}}
  Note: {Type: 'AWS::SSM::Parameter', Properties: {Type: String, Value: !GetAtt Inbox.Arn}}
";

fn queue(head: &str, name: &str) -> String {
    format!(
        "{head}\nResources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: {name}\n"
    )
}

#[test]
fn a_replacement_is_followed_through_references() {
    let all = "Net replaced, Zone replaced, Inbox replaced, Note updated";
    let plan = edit(NETWORK, "10.0.0.0/16", "10.0.0.0/17", all);
    assert_eq!(
        plan.changes[2].summary,
        "is replaced, after a change to the create-only `QueueName`, by way of `Zone`. It loses its messages"
    );
    edit(NETWORK, "Support: true", "Support: false", "Net updated");
}

#[test]
fn an_attribute_that_an_update_may_change_is_open() {
    let template = "Resources:
  Plan: {Type: 'AWS::EC2::LaunchTemplate', Properties: {LaunchTemplateData: {InstanceType: a}}}
  Box: {Type: 'AWS::EC2::Instance', Properties: {LaunchTemplate: {Version: !GetAtt Plan.LatestVersionNumber}}}
  Q: {Type: 'AWS::SQS::Queue', Properties: {QueueName: !GetAtt Plan.LaunchTemplateId}}";
    edit(
        template,
        "Type: a",
        "Type: b",
        "Plan updated, Box may-replace",
    );
}

#[test]
fn an_attribute_follows_the_property_that_makes_it() {
    let template = "Resources:
  Table:
    Type: AWS::DynamoDB::Table
    Properties: {StreamSpecification: {StreamViewType: KEYS_ONLY}, TableClass: STANDARD}
  Reader:
    Type: AWS::Lambda::EventSourceMapping
    Properties: {EventSourceArn: !GetAtt Table.StreamArn}
  Db: {Type: 'AWS::RDS::DBCluster', Properties: {Port: 5432}}
  Door:
    Type: AWS::EC2::SecurityGroupIngress
    Properties: {FromPort: !GetAtt Db.Endpoint.Port}";
    let expected = "Table updated, Reader may-replace";
    edit(template, "KEYS_ONLY", "NEW_IMAGE", expected);
    edit(template, "STANDARD", "OTHER", "Table updated");
    edit(template, "5432", "5433", "Db updated, Door may-replace");
}

#[test]
fn a_replacement_that_no_schema_marks_is_found() {
    let domain = "Resources:
  D:
    Type: AWS::OpenSearchService::Domain
    UpdatePolicy: {EnableVersionUpgrade: false}
    Properties: {EngineVersion: OpenSearch_1.3, VPCOptions: {SecurityGroupIds: [one]}}";
    edit(domain, "_1.3", "_2.11", "D may-replace");
    edit(
        &domain.replace("false", "true"),
        "_1.3",
        "_2.11",
        "D updated",
    );
    edit(domain, "[one]", "[two]", "D updated");
    edit(
        domain,
        ", VPCOptions: {SecurityGroupIds: [one]}",
        "",
        "D may-replace",
    );

    let table = "Resources:
  T:
    Type: AWS::DynamoDB::Table
    Properties: {AttributeDefinitions: [{AttributeName: id, AttributeType: S}]}";
    edit(table, "Type: S}", "Type: N}", "T may-replace");
    edit(
        table,
        "[{",
        "[{AttributeName: day, AttributeType: N}, {",
        "T updated",
    );

    let cache = "Resources:
  C:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties: {NumNodeGroups: 2, ReplicasPerNodeGroup: 1}";
    edit(cache, "Groups: 2", "Groups: 3", "C may-replace");
    edit(cache, "Group: 1", "Group: 2", "C updated");
}

#[test]
fn spelling_is_no_change() {
    for (old, new) in [
        (
            "!Sub 'a-${AWS::Region}'",
            "!Join ['-', [a, {Ref: 'AWS::Region'}]]",
        ),
        ("!Sub ['${x}${!y}', {x: a}]", "'a${y}'"),
        ("!Select [1, !Split [',', 'a,b']]", "b"),
        (
            "!Select [0, !GetAZs '']",
            "{'Fn::Select': ['0', {'Fn::GetAZs': !Ref 'AWS::Region'}]}",
        ),
        ("!GetAtt Db.Endpoint.Port", "!GetAtt [Db, Endpoint.Port]"),
        ("80", "'80'"),
        ("yes", "true"),
    ] {
        assert_eq!(
            outline(&plan(&queue("", old), &queue("", new))),
            "",
            "{old}"
        );
    }
}

#[test]
fn a_value_that_may_or_may_not_differ_is_open() {
    for (old, new, expected) in [
        ("!ImportValue a", "!ImportValue b", "Q may-replace"),
        ("eu-west-1", "!Ref AWS::Region", "Q may-replace"),
        ("1.10", "'1.10'", "Q may-replace"),
        ("[a, b]", "[b, a]", "Q may-replace"),
        (
            "'{{resolve:ssm:a:1}}'",
            "'{{resolve:ssm:a:2}}'",
            "Q may-replace",
        ),
        (
            "!Sub 'a${AWS::Region}'",
            "!Sub '${AWS::Region}a'",
            "Q replaced",
        ),
        (
            "!Select [0, !GetAZs '']",
            "!Select [1, !GetAZs '']",
            "Q replaced",
        ),
        ("a", "!Ref AWS::NoValue", "Q replaced"),
    ] {
        assert_eq!(
            outline(&plan(&queue("", old), &queue("", new))),
            expected,
            "{old}"
        );
    }
}

#[test]
fn parameters_count_with_their_defaults_and_with_any_value() {
    let head = "Parameters: {Name: {Type: String, NoEcho: true, Default: hunter2}}";
    let template = queue(head, "!Ref Name");
    let changed = edit(
        &template,
        "hunter2",
        "hunter3",
        "Q replaced, Parameters.Name updated",
    );
    assert!(changed.changes[0].summary.ends_with("have their defaults"));
    assert!(!format!("{changed:?}").contains("hunter"));

    let literal = queue("", "hunter2");
    assert_eq!(outline(&plan(&literal, &template)), "Parameters.Name added");
    assert_eq!(
        outline(&plan(&template, &literal)),
        "Q may-replace, Parameters.Name removed"
    );
}

#[test]
fn conditions_choose_values_and_resources() {
    let head = "Parameters: {Stage: {Type: String, Default: dev}}
Conditions: {Live: !Equals [!Ref Stage, live], Test: !Not [!Condition Live]}";
    let template = queue(head, "!If [Live, big, small]");
    edit(&template, "small", "tiny", "Q replaced");
    edit(&template, "big", "huge", "Q may-replace");
    for (stage, expected) in [("live", "Q replaced"), ("dev", "")] {
        let new = template.replace("big", "huge");
        let plan = try_plan(&template, &new, &Catalog::default(), &[("Stage", stage)]);
        assert_eq!(outline(&plan.unwrap()), expected);
    }
    edit(
        &template,
        "  Q:\n",
        "  Q:\n    Condition: Live\n",
        "Q deleted",
    );
    edit(
        &template,
        "  Q:\n",
        "  Q:\n    Condition: Test\n",
        "Q may-delete, Q updated",
    );
    let guarded = template.replace("  Q:\n", "  Q:\n    Condition: Test\n");
    edit(&guarded, "Test", "Trial", "Q updated, Conditions updated");
}

#[test]
fn mappings_count_for_every_key_that_the_stack_may_have() {
    let head = "Mappings: {Names: {eu-west-1: {Q: a}, us-east-1: {Q: b}}}";
    let open = queue(head, "!FindInMap [Names, !Ref 'AWS::Region', Q]");
    edit(&open, "{Q: a}", "{Q: z}", "Q may-replace, Mappings updated");
    edit(&open, "{Q: ", "{Q: z", "Q replaced, Mappings updated");
    edit(
        &open,
        "{Q: a}",
        "{Q: a, R: z}, sa-east-1: {Q: z}",
        "Mappings updated",
    );
    let known = queue(head, "!FindInMap [Names, us-east-1, Q]");
    edit(&known, "{Q: a}", "{Q: z}", "Mappings updated");
    edit(&known, "{Q: b}", "{Q: z}", "Q replaced, Mappings updated");
}

#[test]
fn the_deployed_policy_decides_what_a_deletion_keeps() {
    for (resource, expected, words) in [
        ("Type: 'AWS::S3::Bucket'", "R deleted", "loses its objects"),
        (
            "Type: 'AWS::S3::Bucket', DeletionPolicy: Retain",
            "R retained",
            "keeps the old",
        ),
        (
            "Type: 'AWS::S3::Bucket', UpdateReplacePolicy: Retain",
            "R deleted",
            "loses",
        ),
        (
            "Type: 'AWS::S3::Bucket', DeletionPolicy: !If [C, Retain, Delete]",
            "R may-delete",
            "turns on",
        ),
        (
            "Type: 'AWS::RDS::DBCluster'",
            "R deleted",
            "after a snapshot",
        ),
    ] {
        let plan = plan(
            &format!("Resources: {{R: {{{resource}}}}}"),
            "Resources: {}",
        );
        assert_eq!(outline(&plan), expected);
        assert!(plan.changes[0].summary.contains(words), "{plan:?}");
        assert_eq!(plan.changes[0].is_breaking(), expected != "R retained");
    }
    for (policy, is_retained) in [("UpdateReplacePolicy", true), ("DeletionPolicy", false)] {
        let template = queue("", "old") + &format!("    {policy}: Retain\n");
        let plan = edit(&template, "old", "new", "Q replaced");
        assert_eq!(plan.changes[0].is_retained, is_retained);
    }
}

#[test]
fn renames_are_paired_through_one_another() {
    let new = NETWORK.replace("Net", "Main").replace("Zone", "Inner");
    let plan = plan(NETWORK, &new);
    assert_eq!(
        outline(&plan),
        "Net renamed, Zone renamed, Inbox replaced, Note updated"
    );
    assert!(plan.refactor_advice()[0].contains("--rename Net=Main --rename Zone=Inner"));
}

#[test]
fn a_rename_with_a_twin_or_an_edit_is_not_guessed() {
    let twins = "Resources: {Old1: {Type: 'AWS::SQS::Queue'}, Old2: {Type: 'AWS::SQS::Queue'}}";
    let open = edit(
        twins,
        "Old",
        "New",
        "Old1 ambiguous, Old2 ambiguous, New1 added, New2 added",
    );
    assert_eq!(open.changes[0].candidates, ["New1", "New2"]);
    assert_eq!(open.renames, []);

    let edited = queue("", "a").replace(" Q:", " R:") + "      DelaySeconds: 5\n";
    let plan = plan(&queue("", "a"), &edited);
    assert_eq!(outline(&plan), "Q deleted, R added");
    let summary = &plan.changes[0].summary;
    assert!(summary.contains("another `DelaySeconds`") && summary.contains("same `QueueName`"));
}

#[test]
fn only_an_object_with_a_name_of_its_own_collides() {
    for (resource, collides) in [
        (
            "'AWS::EC2::Route', Properties: {RouteTableId: a, DestinationCidrBlock: b}",
            true,
        ),
        ("'AWS::S3::Bucket', Properties: {BucketName: a}", true),
        ("'AWS::S3::Bucket'", false),
        ("'AWS::EC2::Subnet', Properties: {VpcId: a}", false),
        (
            "'AWS::ApiGateway::Deployment', Properties: {RestApiId: a}",
            false,
        ),
    ] {
        let template = format!("Resources: {{Old: {{Type: {resource}}}}}");
        let plan = edit(&template, "Old", "New", "Old renamed");
        assert_eq!(
            plan.changes[0].summary.contains("collide"),
            collides,
            "{resource}"
        );
    }
}

#[test]
fn what_other_code_decides_is_undecided() {
    for type_name in [
        "Custom::Seed",
        "Shop::Till::Drawer",
        "AWS::CloudFormation::Stack",
    ] {
        let template = queue("", "!GetAtt X.Arn")
            + &format!("  X: {{Type: '{type_name}', Properties: {{A: old}}}}");
        edit(&template, "old", "new", "Q may-replace, X undecided");
        assert_eq!(outline(&plan(&template, &template)), "");
    }
    let serverless = queue(
        "Transform: AWS::Serverless-2016-10-31\nGlobals: {A: old}",
        "a",
    );
    edit(
        &serverless,
        "old",
        "new",
        "Globals updated, Transform undecided",
    );
    let repeated = "Transform: AWS::LanguageExtensions
Resources: {'Fn::ForEach::Q': [N, [a, b], {'Q${N}': {Type: 'AWS::SQS::Queue'}}]}";
    let looped = plan(&queue("", "a").replace(" Q:", " Qa:"), repeated);
    assert!(outline(&looped).starts_with("Qa may-delete"));
    edit(
        repeated,
        "a, b",
        "a",
        "Resources updated, Transform undecided",
    );
    edit(
        NETWORK,
        "  Inbox:",
        "  Mail:",
        "Inbox renamed, Note undecided",
    );
    edit(&queue("", "a"), "SQS::Queue", "SNS::Topic", "Q replaced");
}

#[test]
fn what_lies_outside_the_template_is_named() {
    let unseen =
        |old: &str, new: &str| Vec::from_iter(plan(old, new).unseen.into_iter().map(|it| it.path));
    let nested = "Resources: {Inner: {Type: 'AWS::CloudFormation::Stack'}}";
    assert_eq!(unseen(nested, nested), ["Inner"]);
    let included = queue("", "{'Fn::Transform': {Name: 'AWS::Include'}}");
    assert_eq!(unseen(&included, &included), ["Transform"]);
    let head = "Parameters: {P: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /a}}";
    let stored = queue(head, "!Ref P");
    assert!(unseen(&stored, &stored).is_empty());
    assert_eq!(
        unseen(&stored, &format!("{stored}      DelaySeconds: 5")),
        ["Q"]
    );
}

#[test]
fn the_interface_breaks_where_callers_do() {
    let template = queue("Outputs: {Url: {Value: !Ref Q, Export: {Name: url}}}", "a");
    edit(&template, "Name: url", "Name: link", "Outputs.Url removed");
    edit(&template, "!Ref Q", "!GetAtt Q.Arn", "Outputs.Url updated");
    edit(
        &template,
        "Outputs:",
        "Parameters: {P: {Type: String}}\nOutputs:",
        "Parameters.P required",
    );
}

#[test]
fn templates_past_a_limit_are_refused() {
    let doubled = (0..40).fold("a".to_owned(), |inner, _| {
        format!("!Sub ['${{x}}${{x}}', {{x: {inner}}}]")
    });
    for (template, cause) in [
        (queue("", &doubled), "expand to more than"),
        (
            queue("Conditions: {C: !Not [!Condition C]}", "!If [C, a, b]"),
            "form a circle",
        ),
        ("Resources: {A: {}}".into(), "`A` has no `Type`"),
        ("Outputs: {}".into(), "no map named `Resources`"),
        (" ".repeat(17 << 20), "larger than 16 MiB"),
    ] {
        let error = try_plan(&template, &template, &Catalog::default(), &[]).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
    let deep = |leaf: &str| queue("", &("[".repeat(195) + leaf + &"]".repeat(195)));
    assert_eq!(outline(&plan(&deep("a"), &deep("b"))), "Q replaced");
}

#[test]
fn many_sections_take_linear_time() {
    let sections = String::from_iter((0..30_000).map(|it| format!("S{it}: a\n")));
    let template = format!("{sections}Resources: {{}}");
    edit(&template, "S7: a", "S7: b", "S7 updated");
}
