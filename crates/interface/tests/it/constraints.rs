use proptest::prelude::*;
use underpin_interface::{Constraint, Source, Version};

use crate::{seeded, source, version};

#[test]
fn versions_sort_as_semver_says() {
    let ascending = [
        "0.9.0",
        "1.0.0-2",
        "1.0.0-a",
        "1.0.0-a.2",
        "1.0.0-a.10",
        "1.0.0-a.b",
        "1.0.0",
        "1.9.0",
        "1.10.0",
    ];
    assert!(ascending.map(version).is_sorted_by(|a, b| a < b));
    assert_eq!(ascending.map(|text| version(text).to_string()), ascending);
    assert_eq!(version("v6.4+build"), Version::new(6, 4, 0));
    for bad in [
        "",
        "1.",
        "1.2.3.4",
        "x",
        "1.x",
        "1.0.0-",
        "+1",
        "1.+2",
        "99999999999",
        " 1",
    ] {
        assert!(bad.parse::<Version>().is_err(), "{bad}");
    }
    for bad in ["=> 1", "~>", "1 2", ",", "1,", "^1.0"] {
        assert!(bad.parse::<Constraint>().is_err(), "{bad}");
    }
}

#[test]
fn the_default_registries_are_one_source() {
    for same in [
        "aws",
        "HashiCorp/AWS",
        "registry.terraform.io/hashicorp/aws",
        "registry.opentofu.org/-/aws",
    ] {
        assert_eq!(source(same).to_string(), "hashicorp/aws");
    }
    assert_eq!(
        source("Example.com:8443/a/aws").to_string(),
        "example.com:8443/a/aws"
    );
    for bad in ["", "a/", "a/b/c/d", "../aws", "../a/b", "a b", "aws@6"] {
        assert!(bad.parse::<Source>().is_err(), "{bad}");
    }
}

#[test]
fn a_constraint_moves_in_its_own_style() {
    for (before, floor, after) in [
        ("~> 3.74", "6.0.0", Some("~> 6.46")),
        ("~> 3.74.1", "6.0.0", Some("~> 6.46.0")),
        ("~>3", "6.0.0", Some("~>6")),
        ("~> 6", "6.2.0", Some("~> 6.46")),
        ("3.1.0", "6.0.0", Some("6.46.0")),
        ("= 3.1", "6.0.0", Some("= 6.46.0")),
        (">= 3.0", "6.0.0", Some(">= 6.0")),
        (">= 3", "6.2.1", Some(">= 6.2.1")),
        ("> 3.0.0", "6.0.0", Some(">= 6.0.0")),
        (">= 3.40, < 4.0", "6.0.0", Some(">= 6.0, < 7.0")),
        (">=3.40,<=3.74.1", "6.0.0", Some(">=6.0,<=6.46.0")),
        ("< 4.0", "6.0.0", Some(">= 6.0, < 7.0")),
        (">= 3.0, >= 3.5", "6.0.0", Some(">= 6.0")),
        (
            ">= 3.0, != 3.5.0, != 6.1.0",
            "6.0.0",
            Some(">= 6.0, != 6.1.0"),
        ),
        (">= 6.0, != 6.46.0", "6.0.0", Some(">= 6.0")),
        ("", "6.0.0", Some(">= 6.0")),
        ("~> 6.0", "6.0.0", None),
        (">= 3.0, ~> 6.1", "6.0.0", None),
        (">= 3.0", "0.0.0", None),
    ] {
        let moved = Constraint::moved(before, &version("6.46.0"), &version(floor));
        assert_eq!(moved.as_deref(), after, "{before}");
    }
}

fn releases() -> impl Strategy<Value = Version> {
    (0..3u32, 0..3u32, 0..3u32).prop_map(|(major, minor, patch)| Version::new(major, minor, patch))
}

/// Past every bound that `TERMS` can write.
fn all_releases() -> impl Iterator<Item = Version> {
    (0..125).map(|n| Version::new(n / 25, n / 5 % 5, n % 5))
}

fn constraints() -> impl Strategy<Value = String> {
    const TERMS: &str = r"(|=|!=|>|>=|<|<=|~>) ?[0-2](\.[0-2]){0,2}";
    prop::collection::vec(TERMS, 0..4).prop_map(|terms| terms.join(", "))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn lowest_in_agrees_with_a_search(text in constraints(), from in releases(), below in prop::option::of(releases())) {
        let constraint: Constraint = text.parse().unwrap();
        let in_range = |it: &Version| *it >= from && below.as_ref().is_none_or(|below| it < below);
        let found = all_releases().find(|it| in_range(it) && constraint.admits(it));
        prop_assert_eq!(constraint.lowest_in(&from, below.as_ref()), found);
    }

    #[test]
    fn a_moved_constraint_fits_and_stays(text in constraints(), one in releases(), other in releases()) {
        let (floor, target) = ((&one).min(&other), (&one).max(&other));
        let moved = Constraint::moved(&text, target, floor).unwrap_or(text);
        let constraint: Constraint = moved.parse().unwrap();
        prop_assert!(constraint.admits(target), "{moved}");
        prop_assert!(!all_releases().any(|it| it < *floor && constraint.admits(&it)), "{moved}");
        prop_assert_eq!(Constraint::moved(&moved, target, floor), None);
    }
}
