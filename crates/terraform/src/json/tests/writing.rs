use super::{FIXTURE, ONLY, find, load, replaced, squeezed};

const BUCKET: &str = r#"{
    "resource": {
        "aws_s3_bucket": {
            "logs": {
                "//": "Kept for a year.",
                "bucket" : "caf\u00e9-${ var.name }-\/",
                "versioning": [
                    { "enabled": "${ var.on }" }
                ],
                "cors_rule": {
                    "max_age_seconds": 1
                },
                "logging": null,
                "tags": {"a": "1", "b": "2"}
            }
        }
    }
}
"#;

/// Makes edits to the native text, and requires just these edits to the JSON, in any line ending.
#[track_caller]
fn assert_writes(json: &str, native: &[(&str, &str)], wanted: &[(&str, &str)]) {
    let variants: [fn(&str) -> String; 3] = [
        str::to_owned,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace("    ", "\t"),
    ];
    for variant in variants {
        let mut sources = load(&variant(json));
        sources
            .replace(ONLY, replaced(&sources.file(ONLY).text, native))
            .unwrap();
        let saved = sources.saved_text(ONLY).unwrap();
        assert!(saved == variant(&replaced(json, wanted)), "{saved}");
    }
}

const VERSIONING: &str = "versioning {\n    enabled = var.on\n  }";
const CORS: &str = "cors_rule {\n    max_age_seconds = 1\n  }";

#[test]
fn layout_of_the_native_text_changes_nothing() {
    let mut sources = load(FIXTURE);
    sources
        .replace(ONLY, underpin_hcl::format(&sources.file(ONLY).text))
        .unwrap();
    assert_eq!(sources.saved_text(ONLY).unwrap(), FIXTURE);
}

#[test]
fn a_rename_changes_the_key_alone() {
    assert_writes(
        BUCKET,
        &[("bucket =", "name =")],
        &[("\"bucket\"", "\"name\"")],
    );
    assert_writes(
        BUCKET,
        &[("versioning", "history")],
        &[("versioning", "history")],
    );
    assert_writes(
        BUCKET,
        &[("aws_s3_bucket", "aws_store")],
        &[("aws_s3_bucket", "aws_store")],
    );
}

#[test]
fn a_changed_string_keeps_its_spaces_and_escapes() {
    assert_writes(
        BUCKET,
        &[("var.name", "var.id[0]")],
        &[("var.name", "var.id[0]")],
    );
    assert_writes(BUCKET, &[("var.on", "!var.on")], &[("var.on", "!var.on")]);
    assert_writes(
        BUCKET,
        &[("b = \"2\"", "c = x.y")],
        &[(r#""b": "2""#, r#""c": "${x.y}""#)],
    );
}

#[test]
fn blocks_that_become_an_argument_change_only_if_json_differs() {
    assert_writes(
        BUCKET,
        &[(VERSIONING, "versioning = [{ enabled = var.on }]")],
        &[],
    );
    assert_writes(
        BUCKET,
        &[(CORS, "cors_rule = { max_age_seconds = 1 }")],
        &[],
    );
}

#[test]
fn a_second_block_makes_an_array() {
    assert_writes(
        BUCKET,
        &[("  tags =", "cors_rule {}\ntags =")],
        &[(
            "{\n                    \"max_age_seconds\": 1\n                }",
            "[\n                    {\n                        \"max_age_seconds\": 1\n                    },\n                    {}\n                ]",
        )],
    );
}

#[test]
fn a_new_key_takes_the_place_of_an_empty_one() {
    assert_writes(
        BUCKET,
        &[("  tags =", "logging = []\ntags =")],
        &[("null", "[]")],
    );
}

#[test]
fn an_extracted_resource_and_its_state_blocks_are_added() {
    let resource = "}\nresource \"aws_v\" \"logs\" {\nstatus = var.on\ndepends_on = [a.b]\n}\nmoved {\nfrom = a.b[\"k\"]\n}\n\n";
    let added = r#"        },
        "aws_v": {
            "logs": {
                "status": "${ var.on }",
                "depends_on": [
                    "a.b"
                ]
            }
        }
    },
    "moved": {
        "from": "a.b[\"k\"]"
    }
}
"#;
    let versioning = "\"versioning\": [\n                    { \"enabled\": \"${ var.on }\" }\n                ],\n                ";
    assert_writes(
        BUCKET,
        &[(VERSIONING, ""), ("}\n\n", resource)],
        &[(versioning, ""), ("        }\n    }\n}\n", added)],
    );
}

#[test]
fn a_file_on_one_line_stays_on_one_line() {
    let json = r#"{"locals":{"a":1}}"#;
    assert_writes(
        json,
        &[("a = 1", "a = 1\nb = { c = [1, 2] }")],
        &[("1", r#"1,"b":{"c":[1,2]}"#)],
    );
}

#[test]
fn markers_are_read_back_where_they_were_written() {
    let mut sources = load(BUCKET);
    let edits = [
        ("resource", "# underpin: a/b\nresource"),
        ("  tags", "# underpin: c/d\ntags"),
        ("  cors_rule", "# underpin: e/f\n# underpin: g/h\ncors_rule"),
    ];
    let native = replaced(&sources.file(ONLY).text, &edits);
    sources.replace(ONLY, native.clone()).unwrap();
    let saved = sources.saved_text(ONLY).unwrap();
    assert!(
        saved.contains("\"//\": \"underpin: c/d\",\n                \"tags\""),
        "{saved}"
    );
    let span = sources.saved_span(ONLY, find(&native, "# underpin: c/d"));
    assert_eq!(span.text(&saved), r#""//": "underpin: c/d""#);

    let mut again = load(&saved);
    assert_eq!(squeezed(&again.file(ONLY).text), squeezed(&native));
    again
        .replace(ONLY, load(BUCKET).file(ONLY).text.to_string())
        .unwrap();
    assert_eq!(again.saved_text(ONLY).unwrap(), BUCKET);
}

#[test]
fn a_comment_in_a_value_goes_before_its_key() {
    let comment = "\"//\": \"why\",\n                \"tags\"";
    assert_writes(
        BUCKET,
        &[("b = \"2\"", "b = \"2\" // why")],
        &[("\"tags\"", comment)],
    );
}

#[test]
fn what_json_cannot_hold_is_refused_and_nothing_changes() {
    let json = r#"{"variable": {"v": {"default": 1}}}"#;
    let mut sources = load(json);
    let error = sources
        .replace(ONLY, "variable \"v\" { default = 1 + 1 }".into())
        .unwrap_err();
    assert!(error.message.contains("cannot hold the expression `1 + 1`"));
    assert_eq!(sources.saved_text(ONLY).unwrap(), json);
}

#[test]
fn twenty_thousand_resources_on_one_line_are_edited() {
    let resources: Vec<_> = (0..20_000)
        .map(|n| format!(r#""r{n}":{{"old":"${{var.a}}"}}"#))
        .collect();
    let json = format!(r#"{{"resource":{{"a_b":{{{}}}}}}}"#, resources.join(","));
    let mut sources = load(&json);
    sources
        .replace(ONLY, sources.file(ONLY).text.replace("old", "new"))
        .unwrap();
    assert!(sources.saved_text(ONLY).unwrap() == json.replace("old", "new"));
}
