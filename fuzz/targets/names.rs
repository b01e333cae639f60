//! Versions, constraints, addresses, states and packs.

#![no_main]

use underpin_interface::{Constraint, Provider, Source, Version};
use underpin_rules::{File, Packs};
use underpin_terraform::{State, Target};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(version) = text.parse::<Version>() {
        assert_eq!(version.to_string().parse().ok(), Some(version));
    }
    if let Ok(constraint) = text.parse::<Constraint>() {
        _ = constraint.to_string();
    }
    _ = (text.parse::<Source>(), Source::module(text));
    _ = text.parse::<Target>();
    _ = State::parse(text);
    _ = Provider::from_json(text.as_bytes());
    let path = "pack.hcl".as_ref();
    _ = Packs::embedded().add(&[File { path, text }]);
});
