use serde_json::{Value, json};
use underpin_api::impact::Impact;
use underpin_interface::Provider;

use crate::aws::BOTOCORE;
use crate::openapi::KENNEL;
use crate::{edited, pair};

fn dog_run() -> Value {
    let gate = json!({"attributes": {"width": {"type": "number", "required": true}}});
    json!({"version": 2, "block": {
        "attributes": {
            "name": {"type": "string", "required": true},
            "arn": {"type": "string", "computed": true},
        },
        "block_types": {"layout": {"nesting_mode": "list", "block": {
            "attributes": {
                "surface": {"type": "string", "optional": true},
                "toys": {"type": ["set", "string"], "optional": true},
                "keeper_name": {"type": "string", "optional": true},
            },
            "block_types": {"gate": {"nesting_mode": "set", "block": gate}},
        }}},
    }})
}

fn with_arguments(required: &[&str], optional: &[&str]) -> Value {
    let mut attributes = json!({});
    for (names, flag) in [(required, "required"), (optional, "optional")] {
        names
            .iter()
            .for_each(|it| attributes[it] = json!({"type": "string", flag: true}));
    }
    json!({"version": 0, "block": {"attributes": attributes}})
}

fn impact(model: &str, edits: &[(&str, &str)], resources: Value) -> Impact {
    let schemas = json!({"format_version": "1.0", "provider_schemas": {"x/x": {"resource_schemas": resources}}});
    let (_, provider) = Provider::from_json(schemas.to_string().as_bytes())
        .unwrap()
        .pop_first()
        .unwrap();
    let pair = pair(model, &edited(model, edits));
    Impact::new(&pair, &pair.findings().unwrap(), &provider)
}

/// Of the only resource: each argument, whether it is new, and whether users are hit.
fn effects(impact: &Impact) -> Vec<(Option<&str>, bool, Option<bool>)> {
    let [resource] = &impact.resources[..] else {
        panic!("{impact:#?}")
    };
    let effects = resource.effects.iter();
    effects
        .map(|it| (it.argument.as_deref(), it.is_new, it.hits_users))
        .collect()
}

#[test]
fn each_break_is_followed_to_its_argument() {
    let edits = [
        (
            r#""Gate": {"type": "structure", "#,
            r#""Gate": {"type": "structure", "required": ["width", "latches"], "#,
        ),
        (
            r#""beyond": "#,
            r#""latches": {"shape": "Gates"}, "beyond": "#,
        ),
        (
            r#""Toys": {"type": "list", "member": {"shape": "String"}"#,
            r#""Toys": {"type": "list", "member": {"shape": "Page"}"#,
        ),
        (r#""keeperName""#, r#""warden""#),
        (r#""arn": {"shape": "Name"}, "#, ""),
        (r#", "sand""#, ""),
        (r#""dry""#, r#""try""#),
        (r#""next""#, r#""more""#),
    ];
    let impact = impact(
        BOTOCORE,
        &edits,
        json!({"aws_dog_kennel_dog_run": dog_run()}),
    );
    assert_eq!(
        effects(&impact),
        [
            (Some("arn"), false, Some(true)),
            (Some("layout.gate.latch"), true, Some(true)),
            (Some("layout.gate.width"), false, Some(false)),
            (Some("layout.keeper_name"), false, Some(true)),
            (Some("layout.surface"), false, None),
            (Some("layout.toys"), false, Some(true)),
            (None, false, Some(false)),
        ]
    );
    let resource = &impact.resources[0];
    assert!(resource.is_certain && resource.evidence.contains("`CreateDogRun`"));
    assert_eq!(
        resource.effects[2].evidence,
        "It is `layout.gates.width` in the request of `CreateDogRun`, name by name."
    );
    assert_eq!(resource.state_migration, Some([2, 3]));
    assert_eq!(impact.unlinked, ["Page.next"]);
}

#[test]
fn a_member_with_no_argument_is_not_given_one() {
    let edits = [(r#""dryRun""#, r#""wetRun""#)];
    let impact = impact(
        BOTOCORE,
        &edits,
        json!({"aws_dogkennel_dog_run": dog_run()}),
    );
    assert_eq!(effects(&impact), [(None, false, None)]);
    assert_eq!(impact.resources[0].state_migration, None);
}

#[test]
fn a_name_alone_makes_no_link() {
    let links = |resources| {
        let resources = impact(BOTOCORE, &[], resources).resources.into_iter();
        Vec::from_iter(resources.map(|it| (it.name.to_string(), it.is_certain)))
    };
    let unrelated = json!({
        "aws_dog_kennel_dog_run": with_arguments(&["speed"], &[]),
        "aws_dog_run": with_arguments(&["name"], &["tags"]),
        "aws_park_dog_run": with_arguments(&["name", "park"], &["dry_run", "token"]),
        "aws_dog_kennel_cat_run": dog_run(),
    });
    assert_eq!(links(unrelated), []);

    let alike = with_arguments(&["name"], &["dry_run", "token"]);
    assert_eq!(
        links(json!({"aws_park_dog_run": alike})),
        [("aws_park_dog_run".into(), false)]
    );
    assert_eq!(
        links(json!({"aws_park_dog_run": alike, "aws_dog_run": alike})),
        []
    );
    let by_endpoint = links(json!({"aws_kennel_dog_run": dog_run()}));
    assert_eq!(by_endpoint, [("aws_kennel_dog_run".into(), false)]);
    assert_eq!(
        links(json!({"aws_kennel_dog_run": with_arguments(&["name", "park"], &[])})),
        []
    );
    let rivals = json!({"aws_park_dog_run": alike, "aws_dog_kennel_dog_run": dog_run()});
    assert_eq!(links(rivals), [("aws_dog_kennel_dog_run".into(), true)]);
}

#[test]
fn a_new_resource_needs_a_whole_life_cycle() {
    let added = r#""CreateBowl": {}, "DescribeBowls": {}, "DeleteBowl": {}, "CreateReport": {}, "GetReport": {}, "ListGates": "#;
    let impact = impact(
        BOTOCORE,
        &[(r#""ListGates": "#, added)],
        json!({"aws_dog_kennel_dog_run": dog_run()}),
    );
    assert_eq!(
        json!(impact.new_resources),
        json!([{"name": "aws_dog_kennel_bowl", "operations": ["CreateBowl", "DescribeBowls", "DeleteBowl"]}])
    );
}

#[test]
fn a_path_names_the_thing_in_openapi() {
    let edits = [
        ("chipNumber: {type: string}", "chipNumber: {type: boolean}"),
        ("maxLength: 40", "maxLength: 9"),
    ];
    let impact = impact(
        KENNEL,
        &edits,
        json!({"kennel_dog": with_arguments(&["name"], &["chip_number"])}),
    );
    assert_eq!(
        effects(&impact),
        [
            (Some("chip_number"), false, Some(true)),
            (Some("name"), false, None)
        ]
    );
    assert!(impact.resources[0].is_certain);
}
