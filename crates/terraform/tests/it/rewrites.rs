//! Code in, code out, on the real aws packs. `UPDATE_EXPECT=1` writes the expectations anew.

mod calls;
mod extracts;
mod layout;
mod maps;
mod properties;
mod reads;
mod sensitive;
mod unset;
mod versions;
mod writes;

use std::fmt::Write;

use expect_test::Expect;
use underpin_edit::Outcome;

use crate::support::{Run, Upgraded};

const FROM_3: Run = Run {
    from: &["aws@3.74.1"],
    ..TO_6
};
const FROM_4: Run = Run {
    from: &["aws@4.67.0"],
    ..TO_6
};
const FROM_5: Run = Run {
    from: &["aws@5.100.0"],
    ..TO_6
};
const DEPRECATED: Run = Run {
    deprecated: true,
    ..TO_6
};
const TO_6: Run = Run {
    to: &["aws@6"],
    from: &[],
    deprecated: false,
    state: None,
    packs: None,
    catalog: None,
};

const ON_6: &str = "terraform {\n  required_providers {\n    aws = { source = \"hashicorp/aws\", version = \"~> 6.46\" }\n  }\n}\n";

/// Splits a text into files at lines such as `--- modules/db/main.tf`. The first is `main.tf`.
pub fn files(text: &str) -> Vec<(String, String)> {
    let indent = text.lines().filter(|line| !line.trim().is_empty());
    let indent = indent
        .map(|line| line.len() - line.trim_start().len())
        .min()
        .unwrap_or(0);
    let mut files = vec![("main.tf".to_owned(), String::new())];
    for line in text
        .trim_start_matches('\n')
        .trim_end()
        .lines()
        .map(|line| line.get(indent..).unwrap_or_default())
    {
        match line.strip_prefix("--- ") {
            Some(path) => files.push((path.to_owned(), String::new())),
            None => writeln!(files.last_mut().unwrap().1, "{line}").unwrap(),
        }
    }
    files
}

/// The files that changed, and then what needs a person.
#[track_caller]
fn check(run: Run, text: &str, expected: Expect) -> Upgraded {
    let mut before = files(text);
    if !text.contains("required_providers") {
        before.push(("versions.tf".into(), ON_6.into()));
    }
    let upgraded = run.upgrade(before.clone());
    let mut shown = String::new();
    for (path, text) in &upgraded.files {
        if !before
            .iter()
            .any(|(own, old)| *path == **own && old == text)
        {
            write!(shown, "--- {}\n{text}", path.display()).unwrap();
        }
    }
    for finding in &upgraded.findings {
        if let Outcome::Manual { invalid, .. } = finding.outcome {
            let text = &upgraded.files[&finding.after.file];
            let kind = if invalid { "invalid" } else { "valid" };
            writeln!(
                shown,
                "! {} at `{}` ({kind})",
                finding.rule,
                finding.after.span.text(text)
            )
            .unwrap();
        }
    }
    expected.assert_eq(&shown);
    upgraded
}
