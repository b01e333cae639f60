//! The real engine is the judge of what parses, what a string holds and how code is laid out.

use std::fs;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use underpin_hcl::{Expr, ExprKind, Part, format, parse, quote};
use underpin_testkit::TERRAFORM;

use crate::{generate, value};

#[rustfmt::skip]
const EDGES: &[&str] = &[
    "", "a = 1", "\u{feff}a = 1\n", "a = 1\n\u{feff}", "a = 1\r\nb = 2\r\n", "a = 1\rb = 2\r", "\ta\t=\t1\t\n",
    "a = 1 b = 2", "a = 1,\n", "a = 1;\n", "a = 1\na = 2\n", "a =\n1\n", "\"a\" = 1\n", "a\n", "}\n", "a == 1\n",
    "é_1-x = 1\n字 = 2\n", "1a = 1\n", "-a = 1\n", "a\u{a0}= 1\n", "a = 'b'\n", "a = “b”\n", "a = ${b}\n",
    "a {}", "a { b = 1 }", "a { b = 1\n}", "a { b = 1, c = 2 }", "a { b {} }", "a {\nb = 1 }", "a {} b {}", "a\n{}",
    "a { # c\n}", "a { /* c */ b = 1 }", "a { b = <<E\nE\n}", "a b \"c\" {}", "a \"${b}\" {}", "a \"$${b}\\n\" {}", "a 1 {}", "a {",
    "# c", "// c\r\n", "/* c", "/*/", "/**/", "a /* \n */ = /* \n */ 1", "a = 1 /* c */ b = 2", "a = 1 /* c",
    "a = 1e3", "a = 1E+3", "a = 1.e3", "a = 1.", "a = .5", "a = 1.2.3", "a = 1e", "a = 0x1", "a = 007", "a = 1e1e1", "a = 1.a",
    "a = +1", "a = --1", "a = !!b", "a = b-1", "a = 1-b", "a = b ** 2", "a = b & c", "a = b +\n1", "a = (b +\n1)", "a = b <<c",
    "a = b ? c : d ? e : f", "a = b ? c", "a = b ?\nc : d", "a = b?c:d", "a = ()", "a = (1, 2)",
    "a = b.0", "a = b.0.1", "a = b.0.c", "a = b.0.e1", "a = b.*.0", "a = b.*.*", "a = b.*[0].*", "a = b[*][*]", "a = b[ * ]",
    "a = b[\n*]", "a = b[\n0\n]", "a = b[]", "a = b . c", "a = b.\nc", "a = b\n.c", "a = b.\"c\"", "a = b...", "a = null.b",
    "a = f()", "a = f (1,)", "a = f(,)", "a = f(b...)", "a = f(1...)", "a = f(b...,)", "a = f(b, ...)", "a = f(...)", "a = f(b c)",
    "a = p::q::f(1)", "a = p :: f()", "a = p::f", "a = p::()", "a = b.c()", "a = true()",
    "a = [1,]", "a = [1\n2]", "a = [,]", "a = [for]", "a = [b, for]", "a = [fork]", "a = [b...]",
    "a = {b = 1, b = 2}", "a = {b: 1\nc: 2,}", "a = {b = 1 c = 2}", "a = {b\n= 1}", "a = {b =\n1}", "a = {b = 1\n, c = 2}", "a = {,}",
    "a = {for = 1}", "a = {b = 1, for = 2}", "a = {b.c = 1, (d) = 2, 3 = 4, null = 5}", "a = {b => 1}", "a = ({b = 1 # c\nd = 2})",
    "a = [for b in c: b if b]", "a = [for b, c, d in e: b]", "a = [for b in c: b => c]", "a = [for b in c: b...]", "a = [for in in in: in]",
    "a = {for b in c: b}", "a = {\nfor b in c:\nb =>\nb...\nif b\n}", "a = [for b in c ? d : e : b]", "a = [for b of c: b]",
    "a = \"b", "a = \"b\nc\"", "a = \"b\rc\"", "a = \"b\\\nc\"", "a = \"\\d\"", "a = \"\\$\"", "a = \"\\u12\"", "a = \"\\ud800\"", "a = \"\\U00110000\"", "a = \"\\u+123\"",
    "a = \"$\"", "a = \"%\"", "a = \"$${\"", "a = \"${\"", "a = \"${}\"", "a = \"x${\nb\n}\"", "a = \"x${b c}\"", "a = \"x${b # c\n}\"", "a = \"x${{b = 1}}\"", "a = \"x${ ~b}\"", "a = \"x${b~ }\"",
    "a = \"%{if b}\"", "a = \"%{endif}\"", "a = \"%{if b}%{else}%{else}%{endif}\"", "a = \"%{for b in c}%{else}%{endfor}\"", "a = \"%{if b}%{endfor}\"", "a = \"%{b}\"", "a = \"%{~ for b, c in d ~}%{endfor}\"",
    "a = <<E\nE", "a = <<E\nE\n", "a = <<E\n\t E \t\n", "a = <<E \nE\n", "a = <<\"E\"\nE\n", "a = <<-E-1\r\nb\r\nE-1\r\n", "a = <<E\n${b}E\n", "a = <<E\nE,\n",
    "a = [<<E\nE\n,1]", "a = {b = <<E\nE\nc = 1}", "a = <<E\n${<<F\nE\nF\n}\nE\n", "a = <<E\n\\d $\nE\n", "a = <<E\nb\rc\nE\n",
];

/// Runs `fmt` once on all the texts: `None` for each that it refuses.
fn formatted(texts: &[&str]) -> Vec<Option<String>> {
    let dir = tempfile::tempdir().unwrap();
    let name = |position| format!("case{position}.tf");
    for (position, text) in texts.iter().enumerate() {
        fs::write(dir.path().join(name(position)), text).unwrap();
    }
    let output = TERRAFORM.root(dir.path(), &[]).command(&["fmt"]).output();
    let errors = String::from_utf8_lossy(&output.unwrap().stderr).into_owned();
    let result = |name: String| {
        (!errors.contains(&name)).then(|| fs::read_to_string(dir.path().join(name)).unwrap())
    };
    (0..texts.len()).map(name).map(result).collect()
}

#[test]
fn the_parser_takes_what_the_engine_takes() {
    let verdicts = EDGES.iter().zip(formatted(EDGES));
    let wrong: Vec<_> = verdicts
        .filter(|(text, result)| parse(text).is_ok() != result.is_some())
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn format_lays_code_out_as_the_engine_does() {
    let mut runner = TestRunner::deterministic();
    let files: Vec<String> = (0..300)
        .map(|_| generate::file().new_tree(&mut runner).unwrap().current())
        .collect();
    // The engine also drops a byte order mark, and writes labels again.
    let edges = EDGES.iter().copied();
    let edges = edges.filter(|text| parse(text).is_ok() && !text.starts_with(['\u{feff}']));
    let edges = edges.filter(|text| !text.starts_with("a b ") && !text.starts_with("a \""));
    let texts: Vec<&str> = files.iter().map(String::as_str).chain(edges).collect();
    for (text, wanted) in texts.iter().zip(formatted(&texts)) {
        assert_eq!(Some(format(text)), wanted, "{text}");
    }
}

#[test]
fn strings_hold_what_the_engine_reads() {
    let written = [
        r#""\n\r\t\"\\ \u00e9 \U0001F600""#,
        r#""$ $$ $${a} $$${a} $$$${a} %%{a} %%%{a} $%%{a} $\u0024{a} $${~a}""#,
        "<<E\n  a\\n $${a} $$${a} %%{a}\n \n  E\n",
        "<<-E\n    a\n\n \n      b\n  E\n",
        "<<-E\n\ta\n\u{2003} b\nE\n",
        "<<-E\r\n  a\r\n\r\n   b\r\n  E\r\n",
        "<<-E\n  a\n${\"x\"}\nE\n",
        "<<-E\n    a ${\"x\"}\n  ${\"y\"} b\nE\n",
        "<<-E\n  a \n  ${~\"x\"~} \n  b\nE\n",
        "<<-E\n  %{if true~}\n    a\n  %{endif~}\n  b\nE\n",
        "<<E\na \n${~\"x\"}\nE\n",
        r#""a \n ${~"x"~} \t\n b""#,
        r#""a $ ${~"x"~} $ b""#,
    ];
    let mut runner = TestRunner::deterministic();
    let made = (0..200).map(|_| quote(&generate::text().new_tree(&mut runner).unwrap().current()));
    let strings: Vec<String> = written.map(str::to_owned).into_iter().chain(made).collect();
    let checks = strings.iter().enumerate().map(|(position, code)| {
        // Percent-encoded, so that the engine compares without reading our escapes.
        let text = constant(&value(code.trim_end()));
        let encoded: String = text
            .bytes()
            .map(|byte| match byte {
                b' ' => "+".to_owned(),
                _ if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) => {
                    char::from(byte).into()
                }
                _ => format!("%{byte:02X}"),
            })
            .collect();
        format!("output \"s{position}\" {{\nvalue = urlencode({code}) == \"{encoded}\"\n}}\n")
    });
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("main.tf"), checks.collect::<String>()).unwrap();
    let plan = TERRAFORM.root(dir.path(), &[]).plan();
    for (position, code) in strings.iter().enumerate() {
        let output = &plan["planned_values"]["outputs"][format!("s{position}")];
        assert_eq!(output["value"], true, "{code:?}");
    }
}

/// The value of a template whose interpolations are text, and whose conditions are true.
fn constant(template: &Expr) -> String {
    fn join(parts: &[Part]) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Interpolation(inner) => constant(inner),
            Part::If { then: body, .. } | Part::For { body, .. } => join(body),
        };
        parts.iter().map(text).collect()
    }
    let ExprKind::Template(parts) = &template.kind else {
        panic!("{template} is no template");
    };
    join(parts)
}
