use proptest::prelude::*;
use underpin_syntax::{Language, MAX_DEPTH, MAX_SIZE, Refusal, Tree};

const SAMPLES: [(Language, &str); 4] = [
    (
        Language::Go,
        "package p\n\n// größe\nfunc f() { g(\"é\") } // end\ntype T struct{}",
    ),
    (Language::Python, "# größe\ndef f():\n\tg('é') # end\n"),
    (
        Language::TypeScript,
        "// größe\nconst a = <T>g('é'); // end",
    ),
    (
        Language::Tsx,
        "// größe\nconst a = <b>{g('é')}</b>; // end\n",
    ),
];

#[test]
fn a_byte_order_mark_and_crlf_change_no_node() {
    for (language, text) in SAMPLES {
        let outline = |text: String| {
            let tree = Tree::parse(language, text).unwrap();
            assert_eq!(tree.error(), None, "{language:?}");
            let comments: Vec<&str> = tree.root().comments().map(|node| node.text()).collect();
            assert_eq!(comments.len(), 2);
            format!("{:?} {comments:?}", tree.root())
        };
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(outline(text.into()), outline(windows));
    }
}

#[test]
fn new_takes_a_value() {
    let tree = Tree::parse(Language::Go, "package p\nvar a = new(f(1) + 2)\n").unwrap();
    assert_eq!(tree.error(), None);
    assert!(tree.root().descendants().any(|node| node.text() == "new"));
}

#[test]
fn an_error_has_its_place() {
    let text = "package p\n\nfunc f() {}\n\nfunc g() { a := := 1 }\n";
    let tree = Tree::parse(Language::Go, text).unwrap();
    let line = tree.error().unwrap().lines(text).text(text);
    assert_eq!(line, "func g() { a := := 1 }\n");
}

#[test]
fn input_past_the_limits_is_refused() {
    let nested = |depth| format!("a = {}1{}\n", "[".repeat(depth), "]".repeat(depth));
    assert!(Tree::parse(Language::Python, nested(MAX_DEPTH - 10)).is_ok());
    let deep = Tree::parse(Language::Python, nested(MAX_DEPTH));
    assert!(matches!(deep, Err(Refusal::TooDeep(_))));
    let longest = Tree::parse(Language::Python, nested(MAX_SIZE / 2 - 10));
    assert!(matches!(longest, Err(Refusal::TooDeep(_))));
    let large = Tree::parse(Language::Go, " ".repeat(MAX_SIZE + 1));
    assert!(matches!(large, Err(Refusal::TooLarge)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    #[test]
    fn every_node_of_damaged_code_lies_in_its_parent(sample in 0..4usize, at in 0..60usize, noise in "[(){}\"'`é\r\n/*]{0,4}") {
        let (language, text) = SAMPLES[sample];
        let (before, after) = text.split_at(text.floor_char_boundary(at));
        let tree = Tree::parse(language, format!("{before}{noise}{after}")).unwrap();
        for node in tree.root().descendants().skip(1) {
            let parent = node.parent().unwrap();
            prop_assert!(parent.text().contains(node.text()));
            prop_assert!(parent.children().any(|child| child == node));
        }
    }
}
