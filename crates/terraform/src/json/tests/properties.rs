//! Any module, written over any other, reads back as itself.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use underpin_hcl::{Body, parse, quote};
use underpin_interface::{Block, Member, Nested, Nesting, Syntax};

use crate::json::Json;
use crate::project::Role;

/// `x` and `y` are blocks, at every level.
fn schema(depth: usize) -> Arc<Block> {
    let member = |name: &str| {
        let nested = Nested {
            syntax: Syntax::Block,
            nesting: Nesting::List,
            min_items: 0,
            max_items: None,
            block: schema(depth - 1),
        };
        (name.into(), Member::of_block(nested))
    };
    let names = if depth == 0 { &[][..] } else { &["x", "y"] };
    Arc::new(Block {
        members: names.iter().copied().map(member).collect(),
        deprecated: false,
    })
}

fn read(text: &str) -> Json {
    let schemas = |_: &str, _, _: &str| vec![schema(3)];
    Json::read(Path::new("a"), text.into(), Role::Primary, &schemas).unwrap()
}

fn written(json: &Json, native: &str) -> Json {
    let document = Arc::new(parse(native).unwrap());
    json.rewritten(Path::new("a"), native.into(), document)
        .unwrap()
}

/// The arguments, and for each type of block its blocks in order.
fn meaning(body: &Body) -> BTreeMap<String, Vec<String>> {
    let mut meaning_of: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for attribute in body.attributes() {
        meaning_of.insert(
            attribute.name.text.to_string(),
            vec![attribute.value.to_string()],
        );
    }
    for block in body.all_blocks() {
        let mut header = vec![&*block.name.text];
        header.extend(block.labels.iter().map(|label| &*label.text));
        header.retain(|&word| word != "dynamic");
        let blocks = meaning_of.entry(header.join(" ")).or_default();
        blocks.push(format!("{:?}", meaning(&block.body)).replace('\\', "/"));
    }
    meaning_of
}

fn value() -> impl Strategy<Value = String> {
    let code = vec![
        "1",
        "-2.5",
        "null",
        "true",
        "a.b",
        "f(a, \"q\")",
        "\"a${b}c\"",
        "\"é${a.b}\"",
    ];
    let leaf = prop_oneof![
        select(code).prop_map(str::to_owned),
        "[a$%{}\"\\\\\n\u{1}😀]{0,5}".prop_map(|text| quote(&text)),
    ];
    leaf.prop_recursive(2, 6, 3, |value| {
        let fields = btree_map(select(vec!["k", "\"//\"", "(k.l)"]), value.clone(), 0..3);
        prop_oneof![
            vec(value, 0..3).prop_map(|items| format!("[{}]", items.join(", "))),
            fields.prop_map(|fields| format!("{{\n{}}}", assignments(fields))),
        ]
    })
}

fn assignments(fields: BTreeMap<&str, String>) -> String {
    fields
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect()
}

fn comment() -> impl Strategy<Value = &'static str> {
    select(vec!["", "", "", "# one\n", "# underpin: two\n"])
}

fn body(depth: usize) -> BoxedStrategy<String> {
    let arguments = btree_map(select(vec!["a", "b", "c"]), value(), 0..3).prop_map(assignments);
    if depth == 0 {
        return arguments.boxed();
    }
    let block = (
        comment(),
        select(vec!["x", "y"]),
        prop::bool::weighted(0.3),
        body(depth - 1),
    )
        .prop_map(|(comment, name, is_dynamic, body)| match is_dynamic {
            true => format!("{comment}dynamic \"{name}\" {{\ncontent {{\n{body}}}\n}}\n"),
            false => format!("{comment}{name} {{\n{body}}}\n"),
        });
    (vec(block, 0..4), arguments, 0..4_usize, comment())
        .prop_map(|(mut parts, arguments, at, comment)| {
            parts.insert(at.min(parts.len()), arguments);
            parts.concat() + comment
        })
        .boxed()
}

fn module() -> impl Strategy<Value = String> {
    let headers = vec![
        "resource \"p\" \"a\"",
        "resource \"p\" \"b\"",
        "resource \"q\" \"a\"",
        "provider \"p\"",
    ];
    let block = (comment(), select(headers), body(2))
        .prop_map(|(comment, header, body)| format!("{comment}{header} {{\n{body}}}\n"));
    vec(block, 0..4).prop_map(|blocks| blocks.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(
        start in select(vec![
            "{}",
            "[]",
            "[{\"resource\":[{\"p\":{\"a\":[null,[{\"x\":[]},{\"y\":null}]]}}]},{}]",
            "{\r\n\t\"provider\": {\"p\": [{\"x\": {}, \"x\": [{}]}]}\r\n}",
        ]),
        steps in vec((module(), any::<bool>()), 1..4),
    ) {
        let mut json = read(start);
        for (native, read_again) in steps {
            json = written(&json, &native);
            let again = read(&json.text);
            prop_assert_eq!(meaning(&again.document.body), meaning(&json.document.body), "{}", json.text);
            prop_assert_eq!(again.document.comments.len(), json.document.comments.len());
            prop_assert_eq!(&written(&json, &native).text, &json.text);
            for offset in (0..native.len()).step_by(7) {
                let span = json.span(underpin_edit::Span::at(offset as u32));
                prop_assert!(json.text.get(span.range()).is_some());
            }
            if read_again {
                json = again;
            }
        }
    }
}
