//! The syntax of Terraform 0.11, with the language in its strings.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = underpin_hcl::legacy::parse(text);
});
