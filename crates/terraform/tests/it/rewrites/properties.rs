//! However a block is laid out, the harness's invariants hold, and the result is valid.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use underpin_edit::Outcome;

use super::{DEPRECATED, ON_6};
use crate::support::Run;

/// Types with the settings that they may have, each of which some rule rewrites or leaves.
const TYPES: &[(&str, &[&str])] = &[
    (
        "aws_instance",
        &[
            "ami = \"ami-1\"",
            "cpu_core_count = var.any",
            "cpu_threads_per_core = (\n1\n)",
            "root_block_device {\nvolume_size = 8\n}",
            "lifecycle {\nignore_changes = [cpu_core_count, ami]\n}",
        ],
    ),
    (
        "aws_vpc",
        &[
            "cidr_block = \"10.0.0.0/16\"",
            "enable_classiclink = false",
            "enable_classiclink_dns_support = var.any",
            "tags = {\nName = \"größe\"\n}",
            "lifecycle {\nignore_changes = [\nenable_classiclink,\n]\n}",
        ],
    ),
    (
        "aws_s3_bucket",
        &[
            "count = var.any",
            "acl = var.any",
            "policy = <<EOF\n  {}\nEOF\n",
            "versioning { enabled = true }",
            "website {\nindex_document = \"index.html\"\n}",
            "dynamic \"cors_rule\" {\nfor_each = var.any\ncontent {\nallowed_methods = [\"GET\"]\nallowed_origins = cors_rule.value\n}\n}",
            "lifecycle_rule {\nid = \"a\"\nenabled = true\nexpiration {\ndays = 1\n}\n}",
            "force_destroy = true",
        ],
    ),
];

/// What may end a line. `@` becomes a number, so that each comment is its own.
const ENDINGS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n\n",
    " # c@\n",
    "\n# c@\n",
    "\n\n// c@\n\n",
    " /* c@ */\n",
    "\n/* c@\n   on */\n",
];

fn resource() -> impl Strategy<Value = (&'static str, String)> {
    prop::sample::select(TYPES).prop_flat_map(|(name, settings)| {
        let settings = prop::sample::subsequence(settings, 0..=settings.len()).prop_shuffle();
        let endings = prop::collection::vec(prop::sample::select(ENDINGS), 40);
        (settings, endings).prop_map(move |(settings, endings)| {
            let mut endings = endings.into_iter().cycle();
            let mut body = endings.next().unwrap().to_owned();
            for setting in settings {
                for line in setting.lines() {
                    body += line;
                    body += if setting.contains("<<") {
                        "\n"
                    } else {
                        endings.next().unwrap()
                    };
                }
            }
            (name, body)
        })
    })
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_layout_is_upgraded_whole(resources in prop::collection::vec(resource(), 1..3), is_tidy: bool, is_crlf: bool) {
        let mut text = "variable \"any\" {}\n".to_owned();
        for (number, (name, body)) in resources.iter().enumerate() {
            text += &format!("resource \"{name}\" \"r{number}\" {{{body}}}\n");
        }
        let mut text: String = text.split('@').enumerate().map(|(number, part)| format!("{}{part}", if number > 0 { number.to_string() } else { String::new() })).collect();
        if is_tidy {
            text = underpin_hcl::format(&text);
        }
        if is_crlf {
            text = text.replace('\n', "\r\n");
        }
        let upgraded = Run { from: &["aws@3.74.1"], ..DEPRECATED }.upgrade([("main.tf", &*text), ("versions.tf", ON_6)]);
        let is_invalid = |finding: &&underpin_edit::Finding| matches!(finding.outcome, Outcome::Manual { invalid: true, .. });
        prop_assert_eq!(upgraded.findings.iter().find(is_invalid), None);
        let after = &upgraded.files[std::path::Path::new("main.tf")];
        prop_assert_eq!(after.matches('\n').count() == after.matches("\r\n").count(), is_crlf);
    }
}
