use underpin_interface::{Catalog, Kind, Provider, Schema};

use super::{FIXTURE, ONLY, find, load, squeezed};
use crate::project::{Role, Sources};

#[track_caller]
fn assert_reads(json: &str, native: &str) {
    assert_eq!(squeezed(&load(json).file(ONLY).text), native);
}

#[test]
fn the_schema_tells_blocks_from_arguments() {
    assert_reads(
        r#"{"resource": {"aws_s3_bucket": {"a": {"tags": {"a": "b"}, "versioning": {"enabled": true}, "logging": []}},
            "aws_security_group": {"b": {"ingress": [{"self": true}]}}}}"#,
        "resource \"aws_s3_bucket\" \"a\" { tags = { a = \"b\" } versioning { enabled = true } } \
         resource \"aws_security_group\" \"b\" { ingress = [ { self = true }, ] }",
    );
}

#[test]
fn the_provider_is_found_by_its_source_and_not_by_its_name() {
    let sources = load(
        r#"{"terraform": {"required_providers": {"cloud": {"source": "hashicorp/aws"}, "aws": {"source": "other/aws"}}},
            "resource": {"aws_instance": {"a": {"provider": "cloud.x", "timeouts": {}}, "b": {"timeouts": {}}}}}"#,
    );
    let native = squeezed(&sources.file(ONLY).text);
    assert!(
        native.ends_with(r#"timeouts { } } resource "aws_instance" "b" { timeouts = {} }"#),
        "{native}"
    );
}

#[test]
fn a_given_schema_decides_before_the_embedded_ones() {
    let mut sources = load(r#"{"provider": {"aws": {"ignore_tags": {}, "timeouts": {}}}}"#);
    let (catalog, aws) = (Catalog::embedded(), "aws".parse().unwrap());
    let version = catalog.versions(&aws).pop().unwrap();
    let real = catalog.schema(&aws, &version).unwrap();
    let mut provider = Provider::default();
    let entry = real.entry(Kind::Resource, "aws_instance").unwrap();
    provider.entries.insert((Kind::Provider, "".into()), entry);
    sources
        .read_json([&Schema::new(&aws, &version, provider)])
        .unwrap();
    assert_eq!(
        squeezed(&sources.file(ONLY).text),
        r#"provider "aws" { ignore_tags { } timeouts { } }"#
    );
}

#[test]
fn strings_are_templates_text_or_code_by_their_place() {
    assert_reads(
        r#"{"variable": {"v": {"type": "map(string)", "default": {"${a}": "${b}"}}},
            "module": {"m": {"source": "a/b/c", "x": "${ var.v }", "providers": {"aws.a": "aws.b"}, "depends_on": ["a.b"]}}}"#,
        "variable \"v\" { type = map(string) default = { \"$${a}\" = \"$${b}\" } } \
         module \"m\" { source = \"a/b/c\" x = var.v providers = { aws.a = aws.b } depends_on = [ a.b, ] }",
    );
}

#[test]
fn comment_keys_are_comments_in_bodies_alone() {
    assert_reads(
        r#"{"//": "two\nlines", "locals": {"//": [1], "a": {"//": 2}}}"#,
        r#"# two lines locals { # [1] a = { "//" = 2 } }"#,
    );
}

#[test]
fn names_give_roles_and_generated_files_are_not_editable() {
    let stack = r#"{"//": {"metadata": {"stackName": "web"}}}"#;
    let header = r#"{"//": "Generated. Do not edit."}"#;
    let files = [
        ("a.tf.json", "{}", Some((Role::Primary, true))),
        ("a.tofu.json", "[]", Some((Role::Primary, true))),
        ("b_override.tf.json", "{}", Some((Role::Override, true))),
        ("tests/c.tftest.json", "{}", Some((Role::Test, true))),
        (
            "terraform.tfvars.json",
            r#"{"$schema": 1}"#,
            Some((Role::Variables, true)),
        ),
        ("cdk.tf.json", "{}", Some((Role::Primary, false))),
        ("stack.tf.json", stack, Some((Role::Primary, false))),
        ("made.tf.json", header, Some((Role::Primary, false))),
        ("policy.json", "", None),
        ("c.tftest.hcl.json", "", None),
        ("d.tftest", "", None),
    ];
    let sources = Sources::from_texts(&files.map(|(name, text, _)| (name, text))).unwrap();
    for (name, _, wanted) in files {
        let file = sources.find(name.as_ref()).map(|id| sources.file(id));
        assert_eq!(
            file.map(|file| (file.role, file.editable)),
            wanted,
            "{name}"
        );
    }
    assert!(sources.is_shadowed(sources.find("a.tf.json".as_ref()).unwrap()));
}

#[test]
fn a_module_is_followed_from_json() {
    let root = r#"{"module": {"m": {"source": "./m"}}}"#;
    let sources = Sources::from_texts(&[("main.tf.json", root), ("m/main.tf", "")]).unwrap();
    assert_eq!((sources.roots().len(), sources.files().count()), (1, 2));
}

#[test]
fn errors_point_into_the_json() {
    let deep = format!(
        r#"{{"locals": {{"a": {}1{}}}}}"#,
        "[".repeat(99),
        "]".repeat(99)
    );
    let deeper = "[".repeat(100_000);
    for (json, place, message) in [
        ("\u{feff}{\"é\": 1,}", ",", "not JSON"),
        ("{/* no */}", "/* no */", "not JSON"),
        ("", "", "empty"),
        (r#"{"resource": {"a": 1}}"#, "1", "expected a JSON object"),
        (
            r#"{"locals": {"a": "${1 +}"}}"#,
            r#""${1 +}""#,
            "in this string",
        ),
        (r#"{"locals": {"a b": 1}}"#, r#""a b""#, "not a valid name"),
        (r#"{"locals": {"a": 1, "a": 2}}"#, r#""a""#, "set twice"),
        (
            r#"{"module": {"m": {"source": "./gone"}}}"#,
            r#""./gone""#,
            "cannot read module",
        ),
        (&deep, "1", "nested more than"),
        (&deeper, "[", "not JSON"),
    ] {
        let error = Sources::from_texts(&[("main.tf.json", json)]).unwrap_err();
        assert!(error.message.contains(message), "{error}");
        assert_eq!(error.place.unwrap().span.text(json), place, "{message}");
    }
}

#[test]
fn places_map_to_the_json() {
    let sources = load(FIXTURE);
    for (native, json) in [
        ("skip_metadata_api_check", r#""skip_metadata_api_check""#),
        ("count = 2", r#""count": 2"#),
        ("\"web-${var.given}\"", r#""web-${ var.given }""#),
        ("rule.value.effect", r#""${rule.value.effect}""#),
        ("local.typed", "local.typed"),
        ("\"aws_security_group\"", r#""aws_security_group""#),
        ("resource \"terraform_data\" \"hook\"", r#""hook""#),
        ("timeouts", r#""timeouts""#),
        (
            "# Every way",
            r#""//": "Every way of saying things in JSON.""#,
        ),
    ] {
        let span = sources.saved_span(ONLY, find(&sources.file(ONLY).text, native));
        assert_eq!(span.text(FIXTURE), json);
    }
}
