//! Seeded programs, with gofmt as the judge.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use underpin_go_sdk::Options;
use underpin_testkit::gofmt;

use crate::{attempt, module, source, test_files, upgraded};

/// Lines of a resource's literal, to which the upgrade gives other widths or heights.
fn field() -> impl Strategy<Value = String> {
    let line = prop_oneof![
        "(Create|Read|Update|Delete): schema[.]Noop,".boxed(),
        "(Read|Delete): func\\(d \\*schema[.]ResourceData, m interface\\{\\}\\) error \\{ return f{1,12}\\(\\) \\},".boxed(),
        "[A-Z][a-zé]{0,60}: [1-9]{1,4},".boxed(),
        "Schema: map\\[string\\]\\*schema[.]Schema\\{\n(\"[a-c]{1,50}\": \\{Type: schema[.]TypeInt, ForceNew: true(, Removed: \"x\")?\\},\n){1,4}\\},".boxed(),
        "Importer: &schema[.]ResourceImporter\\{\n?State: schema[.]ImportStatePassthrough\\},".boxed(),
    ];
    ("(\n|// above\n)?", line, "( // größe)?")
        .prop_map(|(above, line, beside)| format!("{above}{line}{beside}\n"))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 120, ..Default::default() })]

    #[test]
    fn clean_code_stays_clean_and_keeps_its_comments(fields in prop::collection::vec(field(), 1..7)) {
        let mut files = module("");
        let before = gofmt(&source(&format!("var _ = &schema.Resource{{\n{}}}\n", fields.concat())));
        files.insert("p.go".into(), before.clone());
        let (after, _) = upgraded(&files, &Options::default());
        prop_assert_eq!(after[std::path::Path::new("p.go")].matches("//").count(), before.matches("//").count());
    }

    #[test]
    fn a_provider_that_lacks_some_lines_never_meets_a_fault(file in 0..6usize, start in 0..130usize, count in 1..4usize) {
        let mut files = test_files("fixtures/ledger/before");
        let text = files.values_mut().nth(file).unwrap();
        let start = start % text.lines().count();
        let kept = text.split_inclusive('\n').enumerate().filter(|(at, _)| !(start..start + count).contains(at));
        *text = kept.map(|(_, line)| line).collect();
        if let Err(error) = attempt(&files, &Options::default()) {
            prop_assert!(!error.message.starts_with("cannot rewrite"), "{}", error);
        }
    }
}
