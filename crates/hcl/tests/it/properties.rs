use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Body, Expr, ExprKind, Item, format, parse, parse_template, quote};

use crate::generate::{file, leaf, text, tree};
use crate::{applied, expr, tidied, value};

/// Its parts make awkward holes.
const SOURCE: &str = "[a ? b : c, 1-d, e\n  || f, <<E\n${g}\nE\n, h[*].i, j.0, { k = 1, for = l }, m\n.n, !<<E\nE\n]";

fn hole() -> impl Strategy<Value = Expr> {
    let mut parts = Vec::new();
    expr(SOURCE).walk(&mut |part| parts.push(part.clone()));
    select(parts)
}

fn items(body: &Body) -> Vec<&Item> {
    let blocks = body.all_blocks().flat_map(|block| items(&block.body));
    body.items.iter().chain(blocks).collect()
}

/// One edit of a kind that rewrites make, and the lines that it may change.
fn edit(text: &str, item: Index, kind: u8) -> Option<(Vec<Edit>, Span)> {
    let document = parse(text).unwrap();
    let items = items(&document.body);
    let item = *items.get(item.index(items.len().max(1)))?;
    let lines = item.span().lines(text);
    let edits = match kind {
        0 => vec![Edit::replace(item.name().span, "a_much_longer_name")],
        1 => vec![Edit::delete(lines)],
        2 => vec![Edit::insert(
            lines.start,
            "new = [\n1,\n]\nnewer = 2 # why\n",
        )],
        3 => vec![Edit::insert(item.span().start, "new = 1\n")],
        4 => vec![Edit::replace(
            lines,
            Code::from("outer {\n").then(lines).then("}\n"),
        )],
        _ => vec![Edit::delete(lines), Edit::insert(text.len() as u32, lines)],
    };
    Some((edits, lines))
}

fn without_space(text: &str) -> String {
    text.replace([' ', '\t'], "")
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_printed_tree_parses_as_itself(made in tree(leaf())) {
        for code in [made.to_string(), made.code("").render("")] {
            let parsed = value(&code);
            prop_assert!(parsed.same(&made) && parsed.detached().same(&made), "{code}");
        }
    }

    #[test]
    fn holes_keep_their_meaning_anywhere(made in tree(prop_oneof![leaf(), hole()])) {
        let code = made.code(SOURCE).render(SOURCE);
        prop_assert!(value(&code).same(&made), "{code}");
    }

    #[test]
    fn a_substitution_keeps_its_meaning_anywhere(
        mut outer in hole(),
        path in any::<[Index; 2]>(),
        inner in tree(prop_oneof![leaf(), hole()]),
    ) {
        let mut node = &mut outer;
        for step in path {
            let count = node.children().len();
            if count > 0 {
                node = node.children_mut().swap_remove(step.index(count));
            }
        }
        node.kind = ExprKind::Substituted(Box::new(inner));
        let code = outer.code(SOURCE).render(SOURCE);
        prop_assert!(value(&code).same(&outer), "{code}");
    }

    #[test]
    fn made_strings_stay_text(text in prop_oneof![text(), any::<String>()]) {
        prop_assert_eq!(value(&quote(&text)).as_str().map(str::to_owned), Some(text.clone()));
        let template = parse_template(&Expr::string(&text).to_template()).unwrap();
        prop_assert_eq!(template.as_str(), Some(&*text));
    }

    #[test]
    fn damaged_files_get_an_error_with_a_place(
        text in file(),
        at in any::<Index>(),
        damage in "[\"${}%<\\\\(\\[/*\r\n.é]{0,3}",
        cut in any::<bool>(),
    ) {
        let (head, tail) = text.split_at(text.floor_char_boundary(at.index(text.len())));
        let text = format!("{head}{damage}{}", if cut { "" } else { tail });
        if let Err(error) = parse(&text) {
            prop_assert!(text.get(error.span.range()).is_some() && error.help.is_some());
        }
        prop_assert_eq!(without_space(&format(&text)), without_space(&text));
    }

    #[test]
    fn tidy_keeps_clean_code_clean(text in file(), item in any::<Index>(), kind in 0..6_u8) {
        let text = format(&text);
        if let Some((edits, _)) = edit(&text, item, kind) {
            let wanted = format(&applied(&text, edits.clone()).text);
            prop_assert_eq!(tidied(&text, edits), wanted);
        }
    }

    #[test]
    fn tidy_leaves_untidy_lines_alone(text in file(), item in any::<Index>(), kind in 0..6_u8) {
        prop_assert_eq!(&tidied(&text, Vec::new()), &text);
        // With this, no line is aligned as `fmt` would have it.
        let text = text.replace("= ", "=").replace('=', "\t=").replace("\t=\t=", "==").replace("\t=>", "=>");
        let text = text.replace("# ", "\t# ").replace("// ", "\t// ");
        if let Some((edits, lines)) = edit(&text, item, kind) {
            let result = tidied(&text, edits);
            prop_assert!(result.starts_with(&text[..lines.start as usize]), "{result}");
            prop_assert!(result.contains(&text[lines.end as usize..]), "{result}");
        }
    }
}
