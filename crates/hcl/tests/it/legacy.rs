//! The syntax of Terraform 0.11.

use proptest::prelude::*;
use underpin_hcl::MAX_DEPTH;
use underpin_hcl::legacy::{PartKind, Text, ValueKind, parse, whole_number};

fn text(value: &str) -> Text {
    match parse(&format!("a = {value}\n"))
        .unwrap()
        .items
        .remove(0)
        .value
        .kind
    {
        ValueKind::Text(text) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn whole_numbers_have_three_bases() {
    let read = ["010", "-0x1F", "+7", "0", "08", "0x", "--1"].map(whole_number);
    assert_eq!(
        read,
        [Some(8), Some(-31), Some(7), Some(0), None, None, None]
    );
}

#[test]
fn heredocs_read_as_they_did() {
    assert_eq!(text("<<E\r\n a\r\nE\r").plain, " a\n");
    assert_eq!(text("<<E\n  a\n  E").plain, "  a\n  ");
    assert_eq!(text("<<-E\n    a\n  E").plain, "  a\n");
    assert_eq!(text("<<-E\n  a\n\n  E").plain, "  a\n\n");
}

#[test]
fn an_interpolation_has_its_place_in_the_file() {
    let value = r#""\u00e9\"$$${f("}{\"", 1)}""#;
    let parts = text(&value.replace("}{", "{}")).parts.unwrap();
    assert!(matches!(&parts[0].kind, PartKind::Text(text) if text == "é\"$"));
    assert_eq!(
        parts[1].span.text(&format!("a = {value}")),
        r#"${f("}{\"", 1)}"#
    );
}

#[test]
fn deep_nesting_is_refused() {
    let depth = MAX_DEPTH as usize * 50;
    assert!(
        parse(&format!("a = {}", "[".repeat(depth)))
            .unwrap_err()
            .message
            .contains("nested")
    );
    for inside in ["(".repeat(depth), "1+".repeat(depth), "!".repeat(depth)] {
        assert!(
            text(&format!("\"${{{inside}1}}\""))
                .parts
                .unwrap_err()
                .message
                .contains("nested")
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn every_span_lies_in_the_text(source in r##"a = ("|\$\{|\}|<<-?E\n|E\n|\\|é|\r\n| |a\.b|\[|\]|\{|=|1|,|#|/\*|\*/){0,14}"##) {
        match parse(&source) {
            Ok(file) => prop_assert!(file.items.iter().map(|item| item.span()).chain(file.comments).all(|span| source.get(span.range()).is_some())),
            Err(error) => prop_assert!(source.get(error.span.range()).is_some()),
        }
    }
}
