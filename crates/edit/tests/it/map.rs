use underpin_edit::{Edit, Span};

use crate::{apply, find, wrap};

const TEXT: &str = "a = one\nb = two\nc = three\n";

fn at(part: &str) -> Span {
    find(TEXT, part)
}

#[test]
fn a_span_grows_with_the_edits_inside_it() {
    let inner = vec![wrap(at("two"), "f"), Edit::replace(at("b"), "bee")];
    let patched = apply(TEXT, inner, vec![Edit::insert(1, "  ")]);
    let went = |part| patched.map.forward(at(part)).text(&patched.text);
    assert_eq!(went("a = one"), "a   = one");
    assert_eq!(went("b = two"), "bee = f(two)");
    assert_eq!(went("two"), "two");
    assert_eq!(went("b"), "bee");
    assert_eq!(went("c = three"), "c = three");
}

#[test]
fn moved_text_is_found_both_ways_and_is_not_kept() {
    let line = at("c = three\n");
    let patched = apply(
        TEXT,
        vec![],
        vec![Edit::insert(0, line), Edit::delete(line)],
    );
    let moved = patched.map.forward(at("three"));
    assert_eq!(moved, find(&patched.text, "three"));
    assert_eq!(patched.map.backward(moved), at("three"));
    assert_eq!(patched.map.kept(moved.start), None);
    assert_eq!(patched.map.kept(line.range().len() as u32), Some(0));
}

#[test]
fn deleted_text_maps_to_where_it_was() {
    let patched = apply(TEXT, vec![], vec![Edit::delete(at("b = two\n"))]);
    let place = Span::at(find(&patched.text, "c =").start);
    assert_eq!(patched.map.forward(at("two")), place);
}

#[test]
fn written_text_maps_back_to_what_it_replaced() {
    let patched = apply(TEXT, vec![], vec![Edit::replace(at("two"), "1 + 1")]);
    assert_eq!(patched.map.backward(find(&patched.text, "+")), at("two"));
}

#[test]
fn a_hundred_thousand_edits_are_applied_and_mapped() {
    let text = "x ".repeat(100_000);
    let spans = || (0..100_000).map(|word| Span::new(2 * word, 2 * word + 1));
    let patched = apply(&text, spans().map(|span| wrap(span, "f")).collect(), vec![]);
    assert_eq!(patched.text, "f(x) ".repeat(100_000));
    assert!(spans().all(|span| patched.map.forward(span).start == span.start / 2 * 5 + 2));
}
