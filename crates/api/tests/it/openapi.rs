use underpin_api::Pair;
use underpin_interface::graph::Direction;

use crate::{changes, edited, lines, pair, read_files};

pub const KENNEL: &str = include_str!("../fixtures/kennel.yaml");
const KENNEL_2: &str = include_str!("../fixtures/kennel-2.0.yaml");

#[track_caller]
fn check(edits: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(changes(KENNEL, &edited(KENNEL, edits)), expected);
}

#[test]
fn a_shared_recursive_or_inherited_declaration_is_reported_once() {
    let new = edited(
        KENNEL,
        &[
            ("maxLength: 40", "maxLength: 20"),
            ("maximum: 100", "maximum: 50"),
        ],
    );
    let pair = pair(KENNEL, &new);
    assert_eq!(
        lines(&pair),
        [
            "sent: Named.name now has maxLength 20, instead of 40",
            "sent: parameters.Limit.query.limit now has maximum 50, instead of 100"
        ]
    );
    let name = &pair.findings().unwrap()[0];
    let operations = |direction| Vec::from_iter(name.operations(direction));
    assert_eq!(operations(Direction::Input), ["POST /dogs"]);
    assert_eq!(
        operations(Direction::Output),
        ["GET /dogs", "GET /dogs/{id}"]
    );
    assert_eq!(name.reach().unwrap(), "sent to `POST /dogs`");
    let (side, place) = name.place.as_ref().unwrap();
    assert_eq!(
        (*side, &new[place.span.start as usize..][..12]),
        (1, "name: {type:")
    );
}

#[test]
fn parameters() {
    check(
        &[("name: tag,", "name: tag, required: true,")],
        &["sent: GET /dogs query.tag is now required"],
    );
    check(
        &[("name: tag, in: query", "name: tag, in: cookie")],
        &[
            "ok: GET /dogs cookie.tag was added",
            "sent: GET /dogs query.tag was removed",
        ],
    );
    check(
        &[("explode: false, ", "")],
        &["sent: GET /dogs query.ids no longer has the wire form `form, explode: false`"],
    );
    check(
        &[(
            "query, schema: {type: string}",
            "query, schema: {type: array, items: {type: string}}",
        )],
        &["ok: GET /dogs query.tag changed from `string` to `list of string`"],
    );
    check(
        &[(
            "true, schema: {type: integer}",
            "true, schema: {type: string}",
        )],
        &["ok: GET /dogs/{id} path.id changed from `integer` to `string`"],
    );
    check(
        &[(
            "name: tag, in: query, schema: {type: string}",
            "name: filter, in: query, schema: {properties: {tag: {type: string}}}",
        )],
        &[],
    );
}

#[test]
fn names_that_are_not_sent_may_change() {
    check(
        &[
            ("{id}", "{dog}"),
            ("name: id,", "name: dog,"),
            ("X-Trace", "x-trace"),
            ("Owner", "Keeper"),
        ],
        &[
            "ok: GET /dogs/{id} was renamed to `GET /dogs/{dog}`",
            "ok: GET /dogs/{id} header.X-Trace was renamed to `header.x-trace`",
            "ok: GET /dogs/{id} path.id was renamed to `path.dog`",
        ],
    );
}

#[test]
fn statuses_headers_and_media_types() {
    check(
        &[("\"201\"", "\"202\""), ("\"400\"", "\"422\"")],
        &[
            "ok: GET /dogs response.400 was removed",
            "ok: GET /dogs response.422 was added",
            "received: POST /dogs response.201 was removed",
            "ok: POST /dogs response.202 was added",
        ],
    );
    check(
        &[("X-Next: {schema: {type: string}}", "{}")],
        &["received: GET /dogs response.200.header.X-Next was removed"],
    );
    let json = "content:\n          application/json";
    check(
        &[(json, "content:\n          application/JSON; charset=utf-8")],
        &["ok: POST /dogs body.application/json was renamed to `application/JSON; charset=utf-8`"],
    );
    check(
        &[(json, "content:\n          application/cbor")],
        &[
            "ok: POST /dogs body.application/cbor was added",
            "sent: POST /dogs body.application/json was removed",
        ],
    );
}

#[test]
fn security_breaks_when_old_credentials_no_longer_do() {
    let verdicts = |new| {
        let lines = changes(KENNEL, &edited(KENNEL, &[("[{oauth: [read]}]", new)]));
        Vec::from_iter(
            lines
                .iter()
                .map(|it| it.split(" now ").next().unwrap().to_owned()),
        )
    };
    for new in [
        "[]",
        "[{oauth: []}]",
        "[{key: []}, {oauth: [read]}]",
        "[{key: []}, {}]",
    ] {
        assert_eq!(verdicts(new), ["ok: security"], "{new}");
    }
    for new in [
        "[{oauth: [read, write]}]",
        "[{oauth: [read], key: []}]",
        "[{key: []}]",
    ] {
        assert_eq!(verdicts(new), ["sent: security"], "{new}");
    }
    check(
        &[("test/token", "test/t")],
        &[
            "sent: securitySchemes.oauth.clientCredentials now has tokenUrl `https://kennel.test/t`, instead of `https://kennel.test/token`",
        ],
    );
}

#[test]
fn addresses() {
    check(
        &[("  /dogs", "  /pets/dogs")],
        &["both: URI of 3 operations gains the prefix `/pets`"],
    );
    check(
        &[("/dogs/{id}", "/dog/{id}")],
        &["both: GET /dogs/{id} moved to `GET /dog/{id}`"],
    );
    check(
        &[("/dogs/{id}", "/dog/{id}"), ("getDog", "readDog")],
        &[
            "ok: GET /dog/{id} was added",
            "both: GET /dogs/{id} was removed",
        ],
    );
    check(
        &[("test/v1", "test/v2/")],
        &[
            "sent: basePath can no longer be `/v1`",
            "ok: basePath can now be `/v2`",
        ],
    );
    check(
        &[("https://{zone}", "https://me:hunter2@us")],
        &["ok: basePath now has the host `us.kennel.test`, instead of `eu.kennel.test`"],
    );
}

#[test]
fn webhooks_and_callbacks_go_the_other_way() {
    let operation = "{post: {requestBody: {content: {a/b: {schema: {required: [@]}}}}}}";
    for holder in [
        "webhooks: {born: OP}",
        "paths: {/a: {put: {callbacks: {born: {'{$url}': OP}}}}}",
    ] {
        let with = |required| {
            format!(
                "openapi: 3.1.0\n{}",
                holder.replace("OP", &operation.replace('@', required))
            )
        };
        assert_eq!(
            crate::broken(&pair(&with("a"), &with("a, b"))),
            [false, false]
        );
        assert_eq!(
            crate::broken(&pair(&with("a, b"), &with("a"))),
            [false, true]
        );
    }
}

fn promising(promise: &str) -> String {
    format!("openapi: 3.0.0\npaths: {{/a: {{get: {{deprecated: true, {promise}}}}}}}")
}

#[test]
fn a_promise_that_is_taken_back_breaks() {
    let breaks = |old, new| crate::broken(&pair(&promising(old), &promising(new)))[0];
    for (more, less) in [
        ("", "x-stability-level: beta"),
        ("x-stability-level: alpha", "x-stability-level: soon"),
        ("x-sunset: 2031-02-01", "x-sunset: '2030-12-01T10:00:00Z'"),
        ("x-sunset: 2031-02-01", "x-sunset: soon"),
        ("x-sunset: 2031-02-01", ""),
    ] {
        assert!(breaks(more, less) && !breaks(less, more), "{more}, {less}");
    }
}

#[test]
fn a_removal_is_excused_only_by_the_notice_that_was_given() {
    let now = humantime::parse_rfc3339("2030-06-15T12:00:00Z").unwrap();
    let is_excused = |promise| {
        let pair = pair(&promising(promise), "openapi: 3.0.0");
        let removal = &pair.findings().unwrap()[0];
        assert!(removal.is_breaking());
        removal.excuse(pair.models()[0], now).is_some()
    };
    assert_eq!(
        ["x-sunset: 2030-06-14", "x-stability-level: alpha"].map(is_excused),
        [true; 2]
    );
    assert_eq!(
        [
            "",
            "x-sunset: 2030-06-15",
            "x-sunset: soon",
            "x-stability-level: beta"
        ]
        .map(is_excused),
        [false; 4]
    );
}

#[test]
fn version_2_reads_as_version_3_does() {
    let renamed = "ok: GET /dogs response.200.header.x-next was renamed to `header.X-Next`";
    assert_eq!(changes(KENNEL_2, KENNEL), [renamed]);

    let both = edited(KENNEL_2, &[("[https]", "[https, http]")]);
    assert_eq!(
        changes(&both, KENNEL_2),
        ["sent: basePath(scheme) can no longer be `http`"]
    );

    let form = "swagger: '2.0'\npaths: {/a: {post: {parameters: [{name: photo, in: formData, type: file, required: true}]}}}";
    let body = "openapi: 3.0.0\npaths: {/a: {post: {requestBody: {required: true, content: {application/x-www-form-urlencoded:
        {schema: {required: [photo], properties: {photo: {type: string, format: binary}}}}}}}}}";
    assert_eq!(changes(form, body), [""; 0]);
}

#[test]
fn references_lead_through_other_files_and_back() {
    let model = |folder: &str, ty: &str| {
        let [top, paths, dog] =
            ["api.yaml", "paths/all dogs.yaml", "dog.json"].map(|it| format!("{folder}/{it}"));
        let schema = format!(
            r##"{{"Dog": {{"properties": {{"age": {{"type": "{ty}"}}, "a/b": {{"$ref": "api.yaml#/x-all/0"}}}}}}}}"##
        );
        read_files(&[
            (&top, "openapi: 3.0.0\npaths: {/dogs: {$ref: paths/all%20dogs.yaml}}\nx-all: [{items: {$ref: 'dog.json#/Dog/properties/a~1b'}}]"),
            (&paths, "get: {responses: {200: {content: {a/b: {schema: {$ref: '../dog.json#/Dog'}}}}}}"),
            (&dog, &schema),
        ])
        .unwrap()
    };
    let pair = Pair::new(model("old", "integer"), model("work/new", "number")).unwrap();
    assert_eq!(
        lines(&pair),
        ["received: dog.json#Dog.age changed from `integer` to `number`"]
    );
    let (_, place) = pair.findings().unwrap()[0].place.clone().unwrap();
    assert_eq!(place.file.to_str(), Some("work/new/dog.json"));
}

#[test]
fn the_form_of_the_text_makes_no_difference() {
    let json =
        serde_json::to_string_pretty(&underpin_yaml::parse(KENNEL).unwrap().to_json()).unwrap();
    let escaped = json
        .replace("  ", "\t")
        .replace("全部", "\\ud83d\\udc15 \u{85}\u{2028}\\/");
    for text in [KENNEL, &json, &escaped] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(changes(KENNEL, &windows), [""; 0]);
    }
}
