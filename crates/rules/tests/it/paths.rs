use proptest::prelude::*;
use underpin_interface::{Kind, Name};
use underpin_rules::{Op, Packs, Path, label_descends, path_matches};

use crate::{file, pack_text};

fn path(text: &str) -> Path {
    text.split('.').map(Name::from).collect()
}

#[test]
fn a_target_takes_what_the_wildcards_matched() {
    let rules = r#"resource "a" {;move "rule.**.*.old" { to = "rule.**.*.inner.new" };}"#;
    let mut packs = Packs::default();
    packs.add(&[file(&pack_text("1", "2", rules))]).unwrap();
    let rule = &packs.all().next().unwrap().rules(Kind::Resource, "a")[0];
    let Op::Move(moving) = &rule.op else {
        panic!("{rule:?}");
    };
    assert!(!path_matches(&rule.path, &path("rule.old")));
    for (old, new) in [
        ("rule.a.old", "rule.a.inner.new"),
        ("rule.a.old.b.old", "rule.a.old.b.inner.new"),
    ] {
        assert_eq!(rule.target(&moving.to, &path(old)), path(new));
    }
}

fn paths(of: &'static [&'static str]) -> impl Strategy<Value = Path> {
    prop::collection::vec(prop::sample::select(of).prop_map(Name::from), 0..4)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_label_descends_where_a_longer_path_matches(
        label in paths(&["a", "b", "*", "**"]),
        start in paths(&["a", "b"]),
    ) {
        let longer = (1..=3).flat_map(|length| (0..1 << length).map(move |bits| (length, bits)));
        let matched = longer.into_iter().any(|(length, bits): (usize, usize)| {
            let more = (0..length).map(|at| Name::from(["a", "b"][bits >> at & 1]));
            path_matches(&label, &start.iter().cloned().chain(more).collect::<Path>())
        });
        prop_assert_eq!(label_descends(&label, &start), matched);
    }
}
