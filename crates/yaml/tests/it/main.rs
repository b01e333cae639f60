use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use underpin_yaml::{MAX_DEPTH, Node, Style, double_quoted, parse, scalar};

fn read(source: &str) -> Value {
    parse(source).unwrap().to_json()
}

/// The message, and the text from the place of the error on.
fn refusal(source: &str) -> (String, &str) {
    let error = parse(source).unwrap_err();
    (error.message, &source[error.span.start as usize..])
}

#[test]
fn spans_tags_and_styles_survive_a_mark_line_endings_and_any_script() {
    let clean = "größe: !Ref 名前 # note\nlist:\n  - 'a'\n  - \"b\"\n# end\ntext: !Sub |\n  x\n  y\nflow: {a: [1]}\nnone: !GetAZs\n";
    for source in [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
    ] {
        let root = parse(&source).unwrap();
        let text = |key| root.get(key).unwrap().span.text(&source).replace('\r', "");
        let first = root.entry("größe").unwrap();
        assert_eq!(first.key.span.text(&source), "größe");
        assert_eq!(text("größe"), "名前");
        assert_eq!(first.value.tag.unwrap().name, "!Ref");
        assert_eq!(text("list"), "- 'a'\n  - \"b\"");
        assert_eq!(text("flow"), "{a: [1]}");
        let block = root.get("text").unwrap();
        assert_eq!(
            (block.text(), block.style()),
            (Some("x\ny\n"), Some(Style::Literal))
        );
        assert_eq!(root.get("none").unwrap().text(), Some(""));
    }
}

#[test]
fn scalars_are_typed_by_the_core_schema() {
    assert_eq!(
        read("[1, -2.5, 1e3, 0x1f, 0o17, true, ~, yes, '1', !!str 2, 1.2.3, -inf, 2020-01-01]"),
        json!([
            1,
            -2.5,
            1000.0,
            31,
            15,
            true,
            null,
            "yes",
            "1",
            "2",
            "1.2.3",
            "-inf",
            "2020-01-01"
        ])
    );
    assert_eq!(read("200:\n"), json!({"200": null}));
    assert_eq!(read("# nothing"), Value::Null);
    assert_eq!(read("---\na: 1\n---\n"), json!({"a": 1}));
}

#[test]
fn json_is_read_with_tabs_escapes_and_long_keys() {
    let long = "k".repeat(3000);
    let source = format!(
        "\t{{\n\t\"a\":\t1,\n\t\"b\"\n\t:\t[\ttrue,\tnull\t],\"c\":\"\\ud83d\\ude00\\/\",\"{long}\":-1\n}}\t\n"
    );
    assert_eq!(
        read(&source),
        serde_json::from_str::<Value>(&source).unwrap()
    );
}

#[test]
fn aliases_and_merge_keys_are_resolved() {
    let source = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  x: 3\nd: *a\n";
    assert_eq!(read(source)["c"], json!({"x": 3, "y": 1, "z": 2}));
    let root = parse(source).unwrap();
    let copy = root.get("d").unwrap();
    assert_eq!(copy.alias.unwrap().text(source), "*a");
    assert_eq!(copy.span, root.get("a").unwrap().span);
}

#[test]
fn bad_documents_are_refused_with_a_cause_and_a_place() {
    let many: String = (0..40).map(|key| format!("k{key}: 1\n")).collect();
    for (source, cause, rest) in [
        ("a: 1\n'a': 2", "`a` is given twice", "'a': 2"),
        (&format!("{many}k7: 2"), "`k7` is given twice", "k7: 2"),
        ("a: &a [*a]", "inside the value", "*a]"),
        ("a: *b", "unknown anchor", "*b"),
        ("<<: 1", "takes a map", "1"),
        ("[a]: 1", "must be text", "[a]: 1"),
        ("a\n---\nb", "second YAML document", "b"),
    ] {
        let (message, found) = refusal(source);
        assert!(message.contains(cause), "{message}");
        assert_eq!(found, rest);
    }
    assert!(refusal("a:\n\tb: 1").0.contains("tab"));
}

#[test]
fn nesting_and_aliases_have_limits() {
    let nested = |depth: usize, inner: &str| "[".repeat(depth) + inner + &"]".repeat(depth);
    assert!(read(&nested(MAX_DEPTH, "")).is_array());
    let through_alias = format!("a: &a {}\nb: {}", nested(150, ""), nested(150, "*a"));
    for source in [
        nested(MAX_DEPTH + 1, ""),
        nested(100_000, ""),
        through_alias,
    ] {
        assert!(refusal(&source).0.contains("200 levels"));
    }
    let doubling = (1..64).map(|at| format!("- &a{at} [*a{0}, *a{0}]\n", at - 1));
    let source = "- &a0 x\n".to_owned() + &doubling.collect::<String>();
    assert!(refusal(&source).0.contains("aliases expand"));
}

fn text() -> impl Strategy<Value = String> {
    let any_text = prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    prop_oneof![any_text, "[ -~]{0,6}", "(no|Null|1e3|a-b|<<)"]
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(text(), inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn spans_are_text(node: &Node, source: &str) -> bool {
    let entries = node.entries().unwrap_or_default().iter();
    let mut children = (node.items().unwrap_or_default().iter())
        .chain(entries.flat_map(|entry| [&entry.key, &entry.value]));
    source.get(node.span.range()).is_some() && children.all(|child| spans_are_text(child, source))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_json_reads_as_itself(value in value()) {
        let is_refused = |next: char| next.is_control() || "\u{fffe}\u{ffff}".contains(next);
        prop_assume!(!value.to_string().contains(is_refused));
        prop_assert_eq!(&read(&value.to_string()), &value);
        prop_assert_eq!(&read(&format!("{value:#}").replace("\n  ", "\r\n\t")), &value);
    }

    #[test]
    fn written_text_stays_text(text in text()) {
        let written = scalar(&text);
        let source = format!("{written}:\n  - {written}\n  - [{written}]\n");
        prop_assert_eq!(read(&source), json!({&text: [&text, [&text]]}));
        prop_assert_eq!(serde_json::from_str::<String>(&double_quoted(&text)).unwrap(), text);
    }

    #[test]
    fn every_span_lies_in_the_text(source in "(a|é|: |- |\n|\r\n|  |\\[|\\]|\\{|\\}|, |&a |\\*a|!T |\\||#|\\? |'|<<){0,12}") {
        match parse(&source) {
            Ok(root) => prop_assert!(spans_are_text(&root, &source)),
            Err(error) => prop_assert!(source.get(error.span.range()).is_some()),
        }
    }
}
