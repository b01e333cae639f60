//! A fixture in the syntax of Terraform 0.11, the only engine that runs aws 1.
//!
//! It keeps what the provider judges: each resource's arguments, blocks and literal values. Every
//! other value becomes unknown.

use underpin_hcl::{Block, Body, Expr, ExprKind, Item, quote};
use underpin_interface::{Block as Schema, Kind, Member, Type};
use underpin_terraform::project::Sources;
use underpin_testkit::{TERRAFORM_0_11, provider, validate};

use crate::support::{CATALOG, Files};

const VERSION: &str = "1.60.0";
const UNKNOWN: &str = r#""${aws_sqs_queue.unknown.id}""#;
const META: [&str; 5] = ["count", "for_each", "depends_on", "provider", "lifecycle"];

pub fn translate(sources: &Sources) -> Files {
    let aws = CATALOG.schema(&"aws".parse().unwrap(), &VERSION.parse().unwrap());
    let aws = aws.unwrap();
    let mut text = String::from("resource \"aws_sqs_queue\" \"unknown\" {}\n");
    for (_, file) in sources.files() {
        for block in file.document.body.all_blocks() {
            let Some(kind) = Kind::ALL
                .into_iter()
                .find(|it| it.keyword() == block.name.text)
            else {
                continue;
            };
            let name = block.label(0).filter(|_| kind != Kind::Provider);
            let schema = aws.get(kind, name.unwrap_or_default());
            let labels: Vec<_> = block.labels.iter().map(|it| quote(&it.text)).collect();
            let inside = body(&block.body, schema.as_deref(), &META);
            text += &format!("{kind} {} {{\n{inside}}}\n", labels.join(" "));
        }
    }
    if !text.contains("\nprovider \"aws\"") {
        text += "provider \"aws\" { region = \"eu-west-1\" }\n";
    }
    [("main.tf".into(), text)].into()
}

fn body(body: &Body, schema: Option<&Schema>, skipped: &[&str]) -> String {
    let items = body.items.iter();
    let items = items.filter(|item| !skipped.contains(&item.name().text.as_str()));
    items
        .map(|item| match item {
            Item::Attribute(it) if it.value.is_null() => String::new(),
            Item::Attribute(it) => {
                let (name, value) = (&it.name.text, value(&it.value));
                let member = schema.and_then(|schema| schema.members.get(name));
                // There an unknown list must stand in brackets.
                match member.map(Member::ty) {
                    Some(Type::List(_) | Type::Set(_)) if value == UNKNOWN => {
                        format!("{name} = [{value}]\n")
                    }
                    _ => format!("{name} = {value}\n"),
                }
            }
            Item::Block(block) => nested(block, schema),
        })
        .collect()
}

fn nested(block: &Block, outer: Option<&Schema>) -> String {
    let (name, content) = match block.name.text.as_str() {
        "dynamic" => (
            block.label(0).unwrap(),
            block.body.blocks("content").next().unwrap(),
        ),
        name => (name, block),
    };
    let schema = outer.and_then(|outer| Some(&*outer.members.get(name)?.nested()?.block));
    format!("{name} {{\n{}}}\n", body(&content.body, schema, &[]))
}

fn value(expr: &Expr) -> String {
    match &expr.peel().kind {
        ExprKind::Bool(_) | ExprKind::Number(_) => expr.peel().to_string(),
        ExprKind::Tuple(elements) => {
            let elements: Vec<_> = elements.iter().map(value).collect();
            format!("[{}]", elements.join(", "))
        }
        ExprKind::Object(fields) => {
            let line =
                |it: &underpin_hcl::Field| format!("{} = {}\n", value(&it.key), value(&it.value));
            format!("{{\n{}}}", fields.iter().map(line).collect::<String>())
        }
        _ => expr.as_str().map_or(UNKNOWN.into(), quote),
    }
}

#[test]
fn the_provider_still_judges_what_is_translated() {
    let code = r#"resource "aws_s3_bucket" "a" {
      dynamic "logging" {
        for_each = var.logs
        content { target_bucket = logging.value }
      }
      versioning { colour = "red" }
    }"#;
    let dir = tempfile::tempdir().unwrap();
    let sources = Sources::from_texts(&[("main.tf", code)]).unwrap();
    super::write(dir.path(), &translate(&sources));
    let said = validate(dir.path(), TERRAFORM_0_11, &[provider("aws", VERSION)]);
    assert!(
        matches!(&said[..], [one] if one.summary.contains("colour")),
        "{said:?}"
    );
}
