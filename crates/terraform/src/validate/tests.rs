//! Each case states what the validator finds, and the real engines must refuse exactly those cases.

use std::collections::BTreeSet;
use std::fs;

use underpin_interface::Catalog;
use underpin_testkit::{OPENTOFU, TERRAFORM, provider};

use super::ProblemKind::*;
use super::*;
use crate::project::Sources;

const VERSION: &str = "6.46.0";

const COMMON: &str = r#"
variable "text" { type = string }
variable "list" { type = list(string) }
variable "flag" { type = bool }
variable "any" { default = [] }
locals {
  nothing = null
  none    = []
  given   = toset(var.list)
  rules   = [{ inner = [] }]
}
"#;

/// A type, a body with `;` for a line ending, and the one kind of error in it.
type Case = (&'static str, &'static str, Option<ProblemKind>);

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("aws_nothing", "", Some(UnknownType)),
    ("aws_vpc", "count = 0; depends_on = []; provider = aws; lifecycle { ignore_changes = all }", None),
    ("aws_vpc", r#"connection { host = "a" }; provisioner "local-exec" { command = "true" }"#, None),
    ("aws_vpc", r#"_ { cidr_block = "10.0.0.0/16" }"#, None),
    ("aws_vpc", "count = 0; colour = 1", Some(Unsupported)),
    ("aws_vpc", "colour = null", Some(Unsupported)),
    ("aws_vpc", "colour {}", Some(Unsupported)),
    // Null is unset.
    ("aws_subnet", "", Some(Missing)),
    ("aws_subnet", "vpc_id = null", Some(Missing)),
    ("aws_subnet", "vpc_id = var.text", None),
    ("aws_vpc", r#"arn = "a""#, Some(ReadOnly)),
    ("aws_vpc", "arn = var.text", Some(ReadOnly)),
    ("aws_vpc", r#"arn = var.flag ? "a" : null"#, Some(ReadOnly)),
    ("aws_vpc", "arn = null", None),
    ("aws_vpc", "arn = local.nothing", None),
    ("aws_vpc", "arn = try(local.nothing, var.text)", None),
    // Types.
    ("aws_vpc", "cidr_block = var.list", Some(WrongType)),
    ("aws_vpc", "cidr_block = var.any", None),
    ("aws_vpc", r#"enable_dns_support = "1""#, None),
    ("aws_vpc", "enable_dns_support = var.text", None),
    ("aws_vpc", "enable_dns_support = 1", Some(WrongType)),
    ("aws_vpc", r#"enable_dns_support = "True""#, Some(WrongType)),
    ("aws_vpc", r#"tags = { a = 1, b = null, (var.text) = true }"#, None),
    ("aws_vpc", r#"tags = "${var.any}""#, None),
    ("aws_vpc", r#"tags = "a${var.text}""#, Some(WrongType)),
    ("aws_vpc", "tags = []", Some(WrongType)),
    ("aws_vpc", r#"tags = { a = ["b"] }"#, Some(WrongType)),
    ("aws_sqs_queue", r#"delay_seconds = "1e1""#, None),
    ("aws_sqs_queue", r#"delay_seconds = """#, Some(WrongType)),
    ("aws_sqs_queue", "delay_seconds = var.flag", Some(WrongType)),
    ("aws_lb", "subnets = [var.list]", Some(WrongType)),
    // Blocks and attributes.
    ("aws_vpc", "tags {}", Some(WrongSyntax)),
    ("aws_s3_bucket", "versioning = null", Some(WrongSyntax)),
    ("aws_s3_bucket", r#"versioning "a" {}"#, Some(WrongSyntax)),
    ("aws_s3_bucket", "versioning {}; versioning {}", Some(Count)),
    ("aws_security_group", "timeouts {}; timeouts {}", Some(Count)),
    ("aws_s3_bucket_versioning", r#"bucket = "a""#, Some(Missing)),
    ("aws_security_group", "ingress = []", None),
    ("aws_security_group", r#"ingress {; from_port = 1; to_port = 1; protocol = "tcp"; }"#, None),
    ("aws_security_group", "ingress { colour = 1 }", Some(Unsupported)),
    ("aws_security_group", "ingress = []; ingress {}", Some(WrongSyntax)),
    ("aws_security_group", "ingress = [{ from_port = 1 }]", Some(WrongType)),
    ("aws_security_group", "ingress = {}", Some(WrongType)),
    ("aws_security_group", "ingress = [{ (var.text) = 1 }]", None),
    // The engine looks inside a `dynamic` block unless it knows that there is none.
    ("aws_vpc", r#"dynamic "colour" {; for_each = []; content {}; }"#, Some(Unsupported)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = var.any; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = local.given; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = [1]; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = var.flag ? [1] : []; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = [for a in var.list : a if a != ""]; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = local.none; content {}; }"#, None),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = length(local.none) > 0 ? [var.text] : []; content {}; }"#, None),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = length([var.text]) > 1 ? [1] : []; content {}; }"#, None),
    ("aws_s3_bucket", r#"dynamic "logging" {; for_each = var.flag ? [] : []; content {}; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"dynamic "lifecycle_rule" {; for_each = local.rules; iterator = it; content {; enabled = true; dynamic "transition" {; for_each = it.value.inner; content {}; }; }; }"#, None),
    ("aws_s3_bucket", r#"dynamic "lifecycle_rule" {; for_each = var.any; iterator = it; content {; enabled = true; dynamic "transition" {; for_each = it.value.inner; content {}; }; }; }"#, Some(Missing)),
    ("aws_s3_bucket", r#"versioning {}; dynamic "versioning" {; for_each = var.any; content {}; }"#, None),
    ("aws_s3_bucket_versioning", r#"bucket = "a"; dynamic "versioning_configuration" {; for_each = var.any; content { status = var.text }; }"#, None),
    // What is ignored.
    ("aws_s3_bucket", r#"lifecycle { ignore_changes = [tags.a, tags["b"], "tags.c", logging[0].target_prefix, versioning.0.enabled, grant, timeouts.create] }"#, None),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [colour] }", Some(StaleIgnore)),
    ("aws_s3_bucket", r#"lifecycle { ignore_changes = ["colour"] }"#, Some(StaleIgnore)),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [logging[0].colour] }", Some(StaleIgnore)),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [logging.target_prefix] }", Some(StaleIgnore)),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [grant[0]] }", Some(StaleIgnore)),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [timeouts[0].create] }", Some(StaleIgnore)),
    ("aws_s3_bucket", "lifecycle { ignore_changes = [tags.a.b] }", Some(StaleIgnore)),
];

/// Whole files, and the error that each holds.
#[rustfmt::skip]
const FILES: &[(&str, &str, Option<ProblemKind>)] = &[
    ("base.tf", r#"resource "aws_s3_bucket" "base" {; bucket = []; versioning { colour = 1 }; lifecycle { ignore_changes = [colour] }; }"#, None),
    ("base_override.tf", r#"resource "aws_s3_bucket" "base" {; bucket = "abc"; versioning {}; lifecycle { ignore_changes = [tags] }; }"#, None),
    ("subnet.tf", r#"resource "aws_subnet" "base" {; vpc_id = "a"; size = 1; }"#, None),
    ("subnet_override.tf", r#"resource "aws_subnet" "base" {; colour = 1; tags {}; }"#, None),
    ("inner.tf", r#"resource "aws_subnet" "inner" { vpc_id = "a" }"#, None),
    ("inner_override.tf", r#"resource "aws_subnet" "inner" {; timeouts { colour = 1 }; }"#, Some(Unsupported)),
    ("data.tf", r#"data "aws_region" "a" { colour = 1 }"#, Some(Unsupported)),
    ("nested.tf", r#"data "aws_ami" "a" {; filter { name = "a" }; }"#, Some(Missing)),
    ("default.tf", r#"provider "aws" { max_retries = 1 }"#, None),
    ("unused.tf", r#"provider "aws" {; alias = "unused"; colour = 1; }"#, None),
    ("passed.tf", r#"provider "aws" {; alias = "passed"; colour = 1; }"#, Some(Unsupported)),
    ("call.tf", r#"module "a" {; source = "./child"; providers = { aws = aws.passed }; }"#, None),
    // The engine skips the resources of a provider whose configuration it refuses.
    ("child/main.tf", r#"resource "aws_vpc" "a" {}"#, None),
];

fn schemas() -> BTreeMap<Source, Schema> {
    let source = "hashicorp/aws".parse().unwrap();
    let schema = Catalog::embedded().schema(&source, &VERSION.parse().unwrap());
    [(source, schema.unwrap())].into()
}

/// Each problem with the path of its file and the text that it points at.
fn problems(files: &[(impl AsRef<std::path::Path>, String)]) -> Vec<(String, String, Problem)> {
    let sources = Sources::from_texts(files).unwrap();
    let problems = validate(&Project::new(&sources), &schemas());
    let placed = problems.into_iter().map(|problem| {
        let file = sources.file(problem.file);
        let text = problem.span.text(&file.text).to_owned();
        (file.path.display().to_string(), text, problem)
    });
    placed.collect()
}

fn lines(text: &str) -> String {
    text.replace(';', "\n") + "\n"
}

#[test]
fn errors_are_those_of_the_engines() {
    let cases = CASES.iter().enumerate().map(|(n, (name, body, kind))| {
        let text = format!(r#"resource "{name}" "case{n}" {{;{body};}}"#);
        (format!("case{n}.tf"), lines(&text), *kind)
    });
    let whole = FILES.iter();
    let whole = whole.map(|(path, text, kind)| (path.to_string(), lines(text), *kind));
    let common = ("common.tf".to_owned(), COMMON.to_owned(), None);
    let cases: Vec<_> = cases.chain(whole).chain([common]).collect();

    let files: Vec<_> = cases.iter().map(|it| (&it.0, it.1.clone())).collect();
    let found = problems(&files);
    let dir = tempfile::tempdir().unwrap();
    for (path, text, expected) in &cases {
        let here = found.iter().filter(|(file, ..)| file == path);
        let errors = here.filter(|(.., problem)| problem.invalid);
        let kinds: Vec<_> = errors.map(|(.., problem)| problem.kind).collect();
        assert_eq!(kinds, Vec::from_iter(*expected), "{text}");
        let path = dir.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    for engine in [TERRAFORM, OPENTOFU] {
        let said = underpin_testkit::validate(dir.path(), engine, &[provider("aws", VERSION)]);
        let errors = said.iter().filter(|it| it.is_error());
        let refused: BTreeSet<_> = errors.map(|it| it.file.as_str()).collect();
        let differ: Vec<_> = cases
            .iter()
            .filter(|(path, _, kind)| refused.contains(path.as_str()) != kind.is_some())
            .collect();
        assert!(differ.is_empty(), "{engine:?} disagrees on {differ:#?}");
    }
}

#[test]
fn a_problem_has_its_place_path_and_words() {
    let text = r#"resource "aws_s3_bucket" "a" {; acl = "private"; policy = null; logging { colour = 1 }; }"#;
    let found = problems(&[("main.tf", lines(text))]);
    let found: Vec<_> = found
        .iter()
        .map(|(_, text, it)| (text.as_str(), it.path.join("."), it.kind))
        .collect();
    let expected = [
        (r#"acl = "private""#, "acl".into(), Deprecated),
        ("logging", "logging".into(), Deprecated),
        ("colour = 1", "logging.colour".into(), Unsupported),
        ("logging", "logging.target_bucket".into(), Missing),
    ];
    assert_eq!(found, expected);
}

#[test]
fn both_twins_are_checked_and_their_override_once() {
    let block = |body| lines(&format!(r#"resource "aws_vpc" "a" {{ {body} = 1 }}"#));
    let found = problems(&[
        ("main.tf", block("red")),
        ("main.tofu", block("green")),
        ("override.tf", block("blue")),
    ]);
    let mut files: Vec<_> = found.iter().map(|(file, ..)| file).collect();
    files.sort();
    assert!(found.iter().all(|(.., problem)| !problem.invalid));
    assert_eq!(files, ["main.tf", "main.tofu", "override.tf"]);
}

#[test]
fn a_provider_may_leave_what_it_requires_to_the_environment() {
    let source: Source = "hashicorp/aws".parse().unwrap();
    let old = Catalog::embedded().schema(&source, &"3.74.1".parse().unwrap());
    let old = old.unwrap();
    assert!(old.get(Kind::Provider, "").unwrap().members["region"].required);
    let text = lines(r#"provider "aws" { max_retries = 1 }; resource "aws_vpc" "a" {}"#);
    let sources = Sources::from_texts(&[("main.tf", text)]).unwrap();
    let found = validate(&Project::new(&sources), &[(source, old)].into());
    assert_eq!(found, []);
}

#[test]
fn a_made_body_must_fit_whatever_its_values_are() {
    let schemas = schemas();
    let schema = schemas.values().next().unwrap();
    let schema = schema.get(Kind::Resource, "aws_s3_bucket").unwrap();
    let reasons = |text| validate_body(&underpin_hcl::parse(&lines(text)).unwrap().body, &schema);
    assert_eq!(reasons(r#"count = 1; acl = "private""#), [""; 0]);
    assert_eq!(
        reasons(r#"dynamic "logging" {; for_each = local.any; content {}; }"#),
        ["`logging.target_bucket` of the new resource is required."]
    );
}

#[test]
fn locals_that_double_or_loop_take_no_time() {
    let local = |n: usize| format!("a{n} = max(local.a{0}, local.a{0});", (n + 1) % 500);
    let locals: String = (0..500).map(local).collect();
    let text = format!(r#"locals {{;{locals}}}; resource "aws_vpc" "a" {{ arn = local.a0 }}"#);
    assert_eq!(problems(&[("main.tf", lines(&text))]), []);
}
