use crate::{changes, edited};

pub const BOTOCORE: &str = include_str!("../fixtures/kennel-botocore.json");
pub const SMITHY: &str = include_str!("../fixtures/kennel-smithy.json");

#[track_caller]
fn check(model: &str, edits: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(changes(model, &edited(model, edits)), expected);
}

#[test]
fn a_label_may_be_renamed_but_not_given_to_another_member() {
    let label = ("{dogRunName}", "{run}");
    check(
        BOTOCORE,
        &[
            label,
            (
                r#""locationName": "dogRunName""#,
                r#""locationName": "run""#,
            ),
        ],
        &[],
    );
    check(
        BOTOCORE,
        &[label],
        &["both: CreateDogRun moved from `PUT /runs/{dogRunName}` to `PUT /runs/{run}`"],
    );
}

#[test]
fn direction_decides() {
    let required = |name: &str, member: &str| {
        let start = format!(r#""{name}": {{"type": "structure", "#);
        changes(
            BOTOCORE,
            &edited(
                BOTOCORE,
                &[(&start, &format!(r#"{start}"required": ["{member}"], "#))],
            ),
        )
    };
    assert_eq!(
        required("DogRun", "arn"),
        ["ok: DogRun.arn is now required"]
    );
    assert_eq!(
        required("Gate", "width"),
        ["sent: Gate.width is now required"]
    );
}

#[test]
fn enums_are_open_and_constraints_bind_only_requests() {
    check(
        BOTOCORE,
        &[(r#""sand""#, r#""bark""#)],
        &[
            "sent: Layout.surface can no longer be `sand`",
            "ok: Layout.surface can now be `bark`",
        ],
    );
    check(
        BOTOCORE,
        &[("64", "32")],
        &["sent: Name now has max 32, instead of 64"],
    );
    check(
        SMITHY,
        &[("64", "NaN")],
        &["sent: Name now has max `NaN`, instead of 64"],
    );
    check(
        SMITHY,
        &[("64", "128")],
        &["ok: Name now has max 128, instead of 64"],
    );
    check(
        SMITHY,
        &[(r#""integer""#, r#""long""#)],
        &["both: Gate.width changed from `integer` to `long`"],
    );
}

#[test]
fn the_wire_counts_and_the_names_of_shapes_do_not() {
    check(
        BOTOCORE,
        &[(r#""Gate""#, r#""Door""#), (r#""Name""#, r#""Label""#)],
        &[],
    );
    check(
        SMITHY,
        &[(r#""dry""#, r#""try""#)],
        &[
            "sent: CreateDogRunInput.dryRun now has the wire form `querystring try`, instead of `querystring dry`",
        ],
    );
    check(
        SMITHY,
        &[(r#""uri": "/"#, r#""uri": "/v2/"#)],
        &["both: URI of 2 operations gains the prefix `/v2`"],
    );
    check(
        SMITHY,
        &[(r#""PUT""#, r#""POST""#)],
        &["both: CreateDogRun moved from `PUT /runs/{dogRunName}` to `POST /runs/{dogRunName}`"],
    );
    check(
        BOTOCORE,
        &[("rest-json", "rest-xml")],
        &[
            "sent: service.protocol can no longer be `rest-json`",
            "ok: service.protocol can now be `rest-xml`",
        ],
    );
}

#[test]
fn an_error_may_go_and_an_input_may_come() {
    check(
        BOTOCORE,
        &[
            (r#"{"shape": "FullException"}"#, ""),
            (
                r#""output": {"shape": "Page"}"#,
                r#""input": {"shape": "Page"}, "output": {"shape": "Page"}"#,
            ),
        ],
        &[
            "ok: CreateDogRun.errors.FullException was removed",
            "ok: ListGates.input.next was added",
        ],
    );
}

#[test]
fn a_member_of_a_mixin_is_reported_once_unless_one_heir_changes_it() {
    check(
        SMITHY,
        &[(r#""layout": {"target": "k#Layout"}"#, "")],
        &["both: Laid.layout was removed"],
    );
    let apply = r#""k#CreateDogRunInput$layout": {"type": "apply", "traits": {"smithy.api#required": {}}}, "k#Page": "#;
    check(
        SMITHY,
        &[(r#""k#Page": "#, apply)],
        &["sent: CreateDogRunInput.layout is now required"],
    );
}
