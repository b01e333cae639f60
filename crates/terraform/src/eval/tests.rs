//! Folding never changes a value: the real engine evaluates both sides.

use std::collections::BTreeMap;
use std::fmt::Write;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use underpin_hcl::parse_expr;
use underpin_testkit::TERRAFORM;

use super::{Facts, has_fault};
use crate::project::{Project, Sources};

const DECLARATIONS: &str = r#"
variable "on" { default = true }
variable "off" {
  type    = bool
  default = false
}
variable "unset" {
  type    = bool
  default = null
}
variable "text" {
  type    = string
  default = "b."
}
variable "list" { default = ["a", "b"] }
"#;

fn one_of(texts: &'static [&'static str]) -> BoxedStrategy<String> {
    prop::sample::select(texts).prop_map(str::to_owned).boxed()
}

/// Fills the holes `B`, `T` and `L` of a form with a bool, a text and a list.
fn forms(forms: &'static [&'static str], depth: u32) -> BoxedStrategy<String> {
    let fill = move |form: &'static str| {
        let piece = |letter: char| match letter {
            'B' => bools(depth - 1),
            'T' => texts(depth - 1),
            'L' => lists(depth - 1),
            other => Just(other.to_string()).boxed(),
        };
        form.chars()
            .map(piece)
            .collect::<Vec<_>>()
            .prop_map(|pieces| format!("({})", pieces.concat()))
    };
    prop::sample::select(forms).prop_flat_map(fill).boxed()
}

fn bools(depth: u32) -> BoxedStrategy<String> {
    let leaves = one_of(&["true", "false", "var.on", "var.off"]);
    if depth == 0 {
        return leaves;
    }
    let all = &[
        "!B",
        "B && B",
        "B || B",
        "B ? B : B",
        "T == T",
        "T != \"\"",
        "T == null",
        "length(L) > 0",
        "contains(L, T)",
        "endswith(T, \".\")",
        "(B ? T : null) != null",
        "var.unset == null ? false : (var.unset ? true : false)",
    ];
    prop_oneof![1 => leaves, 4 => forms(all, depth)].boxed()
}

fn texts(depth: u32) -> BoxedStrategy<String> {
    let leaves = one_of(&["\"\"", "\"a\"", "\"a.\"", "\"$${x}\"", "var.text"]);
    if depth == 0 {
        return leaves;
    }
    let all = &[
        "B ? T : T",
        "\"${T}-${T}\"",
        "\"${B}${T}\"",
        "trimsuffix(T, \".\")",
        "upper(T)",
        "join(\",\", L)",
        "tostring(B)",
        "{ a = T, b = T }.b",
        "lookup({ a = T }, \"c\", T)",
        "one([for x in [T] : x])",
        "coalesce(T, \"z\")",
        "var.off == null ? \"n\" : (var.off ? T : \"n\")",
    ];
    prop_oneof![1 => leaves, 4 => forms(all, depth)].boxed()
}

fn lists(depth: u32) -> BoxedStrategy<String> {
    let leaves = one_of(&["[]", "[\"b\", \"a\"]", "var.list"]);
    if depth == 0 {
        return leaves;
    }
    let all = &[
        "[T]",
        "B ? L : []",
        "concat(L, L)",
        "[for x in L : \"${x}${T}\"]",
        "[for x in L : x if x != T]",
        "[for k, x in { b = T, a = T } : \"${k}${x}\"]",
        "[for x in toset(L) : x]",
        "[{ a = T }, { a = T }][*].a",
        "compact(L)",
        "split(\".\", T)",
    ];
    prop_oneof![1 => leaves, 4 => forms(all, depth)].boxed()
}

#[test]
fn a_folded_expression_has_the_value_of_the_original() {
    let sources = Sources::from_texts(&[("main.tf", DECLARATIONS)]).unwrap();
    let (project, schemas) = (Project::new(&sources), BTreeMap::new());
    let facts = Facts::new(&project, &schemas);
    let scope = facts.scope(sources.roots()[0]);

    let mut runner = TestRunner::deterministic();
    let any = prop_oneof![bools(3), texts(3), lists(3)];
    let mut code = DECLARATIONS.to_owned();
    let (mut pairs, mut changed) = (Vec::new(), 0);
    for number in 0..600 {
        let original = parse_expr(&any.new_tree(&mut runner).unwrap().current())
            .unwrap()
            .detached();
        let folded = scope.fold(original.clone());
        assert!(!has_fault(&folded), "{original} became {folded}");
        changed += usize::from(!folded.same(&original));
        writeln!(
            code,
            "output \"n{number}\" {{\n value = [jsonencode({original}), jsonencode({folded})]\n}}"
        )
        .unwrap();
        pairs.push(format!("{original} became {folded}"));
    }
    assert!(
        changed > 300,
        "only {changed} expressions were folded at all"
    );

    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("main.tf"), code).unwrap();
    let plan = TERRAFORM.root(dir.path(), &[]).plan();
    for (number, pair) in pairs.iter().enumerate() {
        let values = &plan["planned_values"]["outputs"][format!("n{number}")]["value"];
        assert!(
            values[0].is_string() && values[0] == values[1],
            "{pair}: {values}"
        );
    }
}
