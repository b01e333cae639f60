use underpin_hcl::{Expr, ExprKind, MAX_DEPTH, MAX_SIZE, Step, format, parse, parse_expr};

use crate::{expr, find};

#[test]
fn spans_and_comments_are_exact_in_any_line_ending() {
    let clean = "# top\nb é \"l\\\"\" { // open\n\ta = f(x.y[0], /* in */ 1) # after\n\th = <<-E\n\t#no\n\tE \n}\n";
    for text in [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
    ] {
        let document = parse(&text).unwrap();
        let comments: Vec<_> = document
            .comments
            .iter()
            .map(|span| span.text(&text))
            .collect();
        assert_eq!(comments, ["# top", "// open", "/* in */", "# after"]);

        let block = document.body.blocks("b").next().unwrap();
        assert_eq!((block.label(0), block.label(1)), (Some("é"), Some("l\"")));
        assert_eq!(block.labels[1].span, find(&text, "\"l\\\"\""));
        assert_eq!(block.span, find(&text, "b é").to(find(&text, "}")));
        assert_eq!(block.body.span.start, find(&text, "{").end);

        let mut parts = Vec::new();
        let call = &block.body.attribute("a").unwrap().value;
        call.walk(&mut |part| parts.push(part.span.text(&text)));
        assert_eq!(parts, ["f(x.y[0], /* in */ 1)", "x.y[0]", "x", "0", "1"]);
        assert!(
            block
                .body
                .attribute("h")
                .unwrap()
                .span
                .text(&text)
                .ends_with("\tE")
        );
    }
}

#[test]
fn operators_group_as_in_the_engine() {
    for (bare, grouped) in [
        (
            "a || b && c == d < e + f * -g.h",
            "a || (b && (c == (d < (e + (f * (-(g.h)))))))",
        ),
        ("a - b - c / d % e", "(a - b) - ((c / d) % e)"),
        ("!a == b", "(!a) == b"),
        ("a || b ? c : d ? e : f", "(a || b) ? c : (d ? e : f)"),
    ] {
        assert!(expr(bare).same(&expr(grouped)), "{bare}");
    }
}

#[test]
fn sameness_is_structure() {
    for (one, other) in [
        ("\"${(a.b)}\"", "(a).b"),
        ("{ a = 1 }", "{ \"a\" : 1 }"),
        ("<<E\na\nE\n", "\"a\\n\""),
    ] {
        assert!(expr(one).same(&expr(other)), "{one}");
    }
    for (one, other) in [
        ("a - b - c", "a - (b - c)"),
        ("a[*].b[0]", "(a[*].b)[0]"),
        ("{ a = 1 }", "{ (a) = 1 }"),
        ("\"${a}\"", "\"${a~} \""),
        ("f(a)", "f(a...)"),
        ("[for a in b : c]", "[for d in b : c]"),
    ] {
        assert!(!expr(one).same(&expr(other)), "{one}");
    }
}

#[test]
fn readers_look_through_wrapping() {
    assert_eq!(expr("(\"${-3}\")").as_i64(), Some(-3));
    assert_eq!(expr("1.5").as_i64(), None);
    assert_eq!(expr("\"\"").as_str(), Some(""));
    assert_eq!(expr("\"a${b}\"").as_str(), None);
    assert!(expr("\"${null}\"").is_null());
    let reference = expr("\"${a.b[\"c\"][0]}\"");
    let (root, steps) = reference.as_reference().unwrap();
    let names: Vec<_> = steps.iter().map(Step::name).collect();
    assert_eq!((root, names), ("a", vec![Some("b"), Some("c"), None]));
    let ExprKind::Object(fields) = expr("{ null = 1 }").kind else {
        panic!("not an object");
    };
    assert_eq!(fields[0].key.as_str(), Some("null"));
}

#[test]
fn errors_have_a_title_a_place_and_a_remedy() {
    for (text, place, message, help) in [
        (
            "a {\n  b = 1\n",
            "{",
            "this `{` is never closed",
            "Add the `}`",
        ),
        ("a = [1,\n", "[", "this `[` is never closed", "Add the `]`"),
        (
            "a = \"b\nc = 1\n",
            "\"b",
            "not closed on its line",
            "heredoc",
        ),
        (
            "a = <<END\nb\n",
            "<<END",
            "heredoc is never closed",
            "`END` alone",
        ),
        (
            "a = \"C:\\dir\"",
            "\\d",
            "not an escape sequence",
            "backslash",
        ),
        (
            "a = 'b'",
            "'",
            "expected an expression, found `'`",
            "double quotes",
        ),
        ("a\u{a0}= 1", "\u{a0}", "the character U+00A0", "Remove"),
        ("a = 1.2.3", "1.2.3", "not a number", "quotes"),
        ("b = 1\nb = 2", "b", "`b` is set twice", "Remove"),
        (
            "a {\n\"b\" = 1\n}",
            "\"",
            "expected an argument or a block",
            "no quotes",
        ),
        ("a = [1\nb]", "b", "expected `]`, found `b`", "comma"),
        (
            "<<<<<<< HEAD\n",
            "<",
            "expected an argument or a block",
            "merge conflict",
        ),
        ("a = \"%{ if b }\"", "%{ if b }", "never closed", "endif"),
    ] {
        let error = parse(text).unwrap_err();
        assert_eq!(error.span.text(text), place);
        assert!(error.message.contains(message), "{error}");
        assert!(error.help.unwrap().contains(help), "{text}");
    }
}

/// Each way to nest, as what opens a level and what closes it.
const NESTINGS: [(&str, &str); 12] = [
    ("(", ")"),
    ("[", "]"),
    ("{a=", "}"),
    ("f(", ")"),
    ("a[", "]"),
    ("!", ""),
    ("", "+1"),
    ("(", ").a+1+1"),
    ("a?b:", ""),
    ("[for a in b:", "]"),
    ("\"a${", "}\""),
    ("\"%{if a}${", "}%{endif}\""),
];

fn nested((open, close): (&str, &str), levels: usize) -> String {
    format!("{}1{}", open.repeat(levels), close.repeat(levels))
}

#[test]
fn the_deepest_tree_is_safe_on_a_small_stack_and_a_deeper_one_is_refused() {
    fn height(expr: &Expr) -> u32 {
        1 + expr.children().into_iter().map(height).max().unwrap_or(0)
    }
    let work = || {
        for nesting in NESTINGS {
            let levels: Vec<usize> = (1..=MAX_DEPTH as usize).collect();
            let most = levels.partition_point(|&count| parse_expr(&nested(nesting, count)).is_ok());
            let text = nested(nesting, most);
            let deepest = expr(&text);
            assert!(
                most >= 45 && height(&deepest) <= MAX_DEPTH,
                "{nesting:?}: {most}"
            );
            assert!(deepest.detached().same(&deepest) && expr(&deepest.to_string()).same(&deepest));
            assert_eq!(deepest.code(&text).render(&text), text);
            let error = parse_expr(&nested(nesting, 100_000)).unwrap_err();
            assert!(error.message.contains("nested more than"));
        }
        for text in [
            "a {\n".repeat(100_000),
            format!("a = \"{}\"", "%{if a}".repeat(100_000)),
        ] {
            assert!(
                parse(&text)
                    .unwrap_err()
                    .message
                    .contains("nested more than")
            );
        }
    };
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    thread.spawn(work).unwrap().join().unwrap();
}

#[test]
fn wide_files_are_read_and_a_huge_one_is_refused() {
    let lines: String = (0..50_000)
        .map(|n| format!("a{n} = \"${{b}}\" # c\n"))
        .collect();
    for text in [
        format!("a = {{\n{lines}}}\n"),
        format!("a = <<E\n{lines}E\n"),
        lines,
    ] {
        assert!(parse(&format(&text)).is_ok());
    }
    let error = parse(&" ".repeat(MAX_SIZE + 1)).unwrap_err();
    assert_eq!(error.message, "the file is larger than 32 MiB");
}
