//! Each file in `tests/cases` is the body of a Go file, as a diff. A line `! RULE KIND` names a
//! finding on the line above that `upgrade` does not fix.

use underpin_go_sdk::Options;

use crate::{assert_same, left, module, source, test_files, upgraded};

#[derive(Default)]
pub struct Case {
    pub name: String,
    pub before: String,
    after: String,
    /// With the line in the body.
    pub left: Vec<(usize, String)>,
}

pub fn all() -> Vec<Case> {
    let cases = test_files("cases").into_iter().map(|(path, diff)| {
        let mut case = Case {
            name: path.file_stem().unwrap().display().to_string(),
            ..Case::default()
        };
        for line in diff.lines() {
            let (sign, text) = line.split_at(line.len().min(1));
            if sign == "!" {
                case.left
                    .push((case.before.lines().count(), text.trim().into()));
                continue;
            }
            for (side, other_sign) in [(&mut case.before, "+"), (&mut case.after, "-")] {
                if sign != other_sign {
                    *side += &format!("{text}\n");
                }
            }
        }
        case
    });
    cases.collect()
}

#[test]
fn each_case_gives_its_code_and_its_findings() {
    let is_right = |case: &Case| {
        let check = || {
            let files = module(&case.before);
            let (after, upgrade) = upgraded(&files, &Options::default());
            let (_, body) = after[std::path::Path::new("p.go")]
                .split_once(")\n\n")
                .unwrap();
            assert_same(body, &case.after);
            let header = source(&case.before).lines().count() - case.before.lines().count();
            let expected = case
                .left
                .iter()
                .map(|(line, what)| format!("{} {what}", header + line));
            assert_eq!(left(&files, &upgrade), expected.collect::<Vec<_>>());
        };
        std::panic::catch_unwind(check).is_ok()
    };
    let cases = all();
    let wrong: Vec<_> = cases
        .iter()
        .filter(|case| !is_right(case))
        .map(|case| &case.name)
        .collect();
    assert!(!cases.is_empty() && wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_whole_provider_becomes_its_fixture() {
    let (mut after, _) = upgraded(&test_files("fixtures/ledger/before"), &Options::default());
    after.retain(|path, _| !path.starts_with("internal/sdkv1"));
    let expected = test_files("fixtures/ledger/after");
    assert!(after.keys().eq(expected.keys()));
    for (path, text) in after {
        assert_same(&text, &expected[&path]);
    }
}
