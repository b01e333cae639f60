use underpin_edit::{Code, Edit, Hole, Overlap, Patch, Span};

use crate::{apply, find, wrap};

const TEXT: &str = "one two three";

fn at(part: &str) -> Span {
    find(TEXT, part)
}

fn substituted(part: &str, substitutions: Vec<Edit>) -> Hole {
    Hole {
        span: at(part),
        substitutions,
    }
}

#[test]
fn inner_edits_nest_and_the_later_wraps_the_earlier() {
    let inner = vec![
        wrap(at("two"), "f"),
        wrap(at("two three"), "h"),
        wrap(at("two"), "g"),
        Edit::replace(at("three"), "3"),
    ];
    assert_eq!(apply(TEXT, inner, vec![]).text, "one h(g(f(two)) 3)");
}

#[test]
fn inner_edits_travel_with_every_copy_and_go_with_deleted_text() {
    let inner = vec![wrap(at("two"), "f"), wrap(at("three"), "g")];
    let twice = Code::from(at("two ")).then(at("two "));
    let outer = vec![Edit::insert(0, twice), Edit::delete(at(" two three"))];
    assert_eq!(apply(TEXT, inner, outer).text, "f(two) f(two) one");
}

#[test]
fn an_inner_edit_carries_the_edits_of_text_from_elsewhere() {
    let inner = vec![
        Edit::replace(at("one"), at("three")),
        wrap(at("three"), "f"),
    ];
    assert_eq!(apply(TEXT, inner, vec![]).text, "f(three) two f(three)");
}

#[test]
fn edits_that_carry_each_other_come_to_an_end() {
    let inner = vec![
        Edit::replace(at("one"), at("two")),
        Edit::replace(at("two"), at("one")),
    ];
    assert_eq!(apply(TEXT, inner, vec![]).text, TEXT);
}

#[test]
fn insertions_keep_their_order_in_both_layers_and_at_both_ends() {
    let end = TEXT.len() as u32;
    let edits = || {
        [(0, "a"), (0, "b"), (end, "c"), (end, "d")]
            .map(|(offset, text)| Edit::insert(offset, text))
            .to_vec()
    };
    assert_eq!(apply(TEXT, edits(), vec![]).text, "abone two threecd");
    assert_eq!(apply(TEXT, vec![], edits()).text, "abone two threecd");
}

#[test]
fn an_insertion_before_an_edit_is_written_once() {
    let insertion = Edit::insert(at("two").start, "!");
    let replaced = vec![Edit::replace(at("two"), "2"), insertion.clone()];
    assert_eq!(apply(TEXT, replaced, vec![]).text, "one !2 three");
    let wrapped = vec![wrap(at("two"), "f"), insertion];
    let outer = vec![wrap(at("two three"), "g")];
    assert_eq!(apply(TEXT, wrapped, outer).text, "one g(!f(two) three)");
}

#[test]
fn a_substitution_changes_one_copy_and_has_holes_of_its_own() {
    let copy = substituted("one two", vec![Edit::replace(at("one"), at("three"))]);
    let inner = vec![wrap(at("three"), "f"), wrap(at("one two"), "g")];
    let outer = vec![Edit::insert(0, Code::from(copy).then("; "))];
    assert_eq!(
        apply(TEXT, inner, outer).text,
        "g(f(three) two); g(one two) f(three)"
    );
}

#[test]
fn an_inner_edit_wraps_a_substitution_on_its_range_once() {
    let copy = substituted("one two", vec![wrap(at("two"), "s")]);
    let outer = vec![Edit::replace(at(TEXT), copy)];
    let patched = apply(TEXT, vec![wrap(at("two"), "f")], outer);
    assert_eq!(patched.text, "one f(s(two))");
}

#[test]
fn edits_that_cross_are_refused() {
    let (left, right) = (Edit::delete(at("one two")), Edit::delete(at("two three")));
    let carry = Edit::replace(at(TEXT), at("one two"));
    for (inner, outer) in [
        (vec![left.clone(), right.clone()], vec![]),
        (vec![], vec![left.clone(), right.clone()]),
        (vec![right.clone()], vec![left]),
        (vec![right.clone()], vec![carry]),
        (vec![right.clone()], vec![Edit::delete(at("two"))]),
        (vec![right.clone()], vec![Edit::delete(at("three"))]),
    ] {
        let error = Patch { inner, outer }.apply(TEXT).unwrap_err();
        assert_eq!(error, Overlap(right.span));
    }
}

#[test]
fn new_lines_take_the_ending_of_the_file() {
    let text = "a\r\nb\r\n";
    let rendered = Code::from("x\n").then(find(text, "a\r\n")).render(text);
    assert_eq!(rendered, "x\r\na\r\n");
    let outer = vec![Edit::insert(0, rendered + "y\n")];
    assert_eq!(apply(text, vec![], outer).text, "x\r\na\r\ny\r\na\r\nb\r\n");
}

#[test]
fn a_hole_keeps_its_own_line_endings_inside_a_substitution() {
    for (text, other) in [("a\r\nx\ny", "x\ny"), ("a\nx\r\ny", "x\r\ny")] {
        let span = find(text, "a");
        let substitutions = vec![Edit::replace(span, find(text, other))];
        let hole = Hole {
            span,
            substitutions,
        };
        assert_eq!(Code::from(hole).render(text), other);
    }
}

#[test]
fn code_knows_what_it_keeps() {
    let copy = substituted("one two", vec![Edit::replace(at("two"), at("three"))]);
    let code = Code::from("two").then(copy);
    assert!(code.keeps(at("one")) && code.keeps(at("three")));
    assert!(!code.keeps(at("two")));
}

#[test]
fn whole_lines_leave_out_the_byte_order_mark_and_the_next_line() {
    let text = "\u{feff}a = 1\r\nb = 2\nc = 3";
    for (part, lines) in [
        ("1", "a = 1\r\n"),
        ("2\n", "b = 2\n"),
        ("2\nc", "b = 2\nc = 3"),
    ] {
        assert_eq!(find(text, part).lines(text).text(text), lines);
    }
}
