//! HCL, its templates and its layout.

#![no_main]

use underpin_hcl::{format, parse, parse_expr, parse_template};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = parse_expr(text);
    _ = parse_template(text);
    if parse(text).is_ok() {
        assert!(parse(&format(text)).is_ok(), "layout broke the file");
    }
});
