//! From Terraform 0.11 to 0.15, to a current engine.

mod differential;
mod engines;
mod generate;
mod later;
mod recognition;
mod syntax;
mod values;

use std::fs;
use std::path::Path;

use expect_test::Expect;
use underpin_edit::Finding;

use crate::rewrites::files;
use crate::support::{Files, Run, Upgraded};

const TO_1: Run = Run {
    from: &[],
    ..FROM_0_11
};
const FROM_0_11: Run = Run {
    to: &["terraform@1"],
    from: &["terraform@0.11"],
    deprecated: false,
    state: None,
    packs: None,
    catalog: None,
};

fn write(dir: &Path, files: &Files) {
    for (path, text) in files {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The files that changed, but for a new `versions.tf`, and then what needs a person.
#[track_caller]
fn check(run: Run, text: &str, expected: Expect) -> Upgraded {
    let before = files(text);
    let upgraded = run.upgrade(before.clone());
    let is_shown = |path: &Path, text: &String| match before.iter().find(|(own, _)| path == own) {
        Some((_, old)) => old != text,
        None => text.contains("required_providers") && run.from != FROM_0_11.from,
    };
    let changed = upgraded
        .files
        .iter()
        .filter(|(path, text)| is_shown(path, text));
    let open = upgraded
        .findings
        .iter()
        .filter(|it| it.outcome.needs_person());
    let place = |it: &Finding| it.after.span.text(&upgraded.files[&it.after.file]);
    let files = changed.map(|(path, text)| format!("--- {}\n{text}", path.display()));
    expected.assert_eq(
        &files
            .chain(open.map(|it| format!("! {} at `{}`\n", it.rule, place(it))))
            .collect::<String>(),
    );
    upgraded
}
