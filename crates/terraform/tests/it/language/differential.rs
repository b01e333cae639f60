//! Terraform 0.11.14 on the original and a current engine on the result must give the same values.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::Value;
use underpin_testkit::{Engine, TERRAFORM, TERRAFORM_0_11};

use super::generate::{Case, case};
use super::{FROM_0_11, write};
use crate::support::{Files, applied};

const BATCH: u64 = 250;

#[derive(Debug, Default)]
struct Tally {
    /// 0.11 itself fails on these, so they have no value to keep.
    refused: usize,
    same: usize,
    reported: usize,
    /// Of the reported ones.
    differing: usize,
    faults: Vec<String>,
}

fn files(cases: &BTreeMap<u64, Case>) -> Files {
    let all = |part: fn(&Case) -> &str| cases.values().map(part).collect::<String>();
    let shared = [
        ("terraform.tfvars", all(|case| &case.values)),
        ("child/main.tf", all(|case| &case.module) + "\n"),
        (
            "main.tf",
            format!(
                "module \"child\" {{\nsource = \"./child\"\n{}}}\n",
                all(|case| &case.arguments)
            ),
        ),
    ];
    let own = cases
        .iter()
        .map(|(seed, case)| (format!("case_{seed}.tf").into(), case.root.clone()));
    own.chain(shared.map(|(name, text)| (name.into(), text)))
        .collect()
}

/// The value of each output, or what the engine said.
fn outputs(engine: Engine, files: &Files) -> Result<Value, String> {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), files);
    let root = engine.root(dir.path(), &[]);
    for arguments in [
        &["get"][..],
        &["apply", "-auto-approve", "-refresh=false", "-input=false"],
    ] {
        let output = root.command(arguments).output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
    }
    Ok(serde_json::from_str(&root.run(&["output", "-json"])).unwrap())
}

/// The seeds in the names that a text mentions.
fn seeds(text: &str) -> BTreeSet<u64> {
    let words = text.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
    let seed = |word: &str| {
        word.strip_prefix("case_")
            .or_else(|| Some(word.strip_prefix('n')?.split_once('_')?.0))?
            .parse()
            .ok()
    };
    words.filter_map(seed).collect()
}

fn compare(range: Range<u64>, tally: &mut Tally) {
    let mut cases: BTreeMap<u64, Case> = range.map(|seed| (seed, case(seed))).collect();
    let expected = loop {
        match outputs(TERRAFORM_0_11, &files(&cases)) {
            Ok(values) => break values,
            Err(message) => {
                let refused = seeds(&message)
                    .into_iter()
                    .filter(|seed| cases.remove(seed).is_some())
                    .count();
                assert!(refused > 0, "{message}");
                tally.refused += refused;
            }
        }
    };
    let before = files(&cases);
    let upgraded = FROM_0_11.once(&before).unwrap();
    let after = applied(&before, &upgraded);
    let open = upgraded
        .findings
        .iter()
        .filter(|finding| finding.outcome.needs_person());
    let reported: BTreeSet<u64> = open
        .flat_map(|finding| {
            let text = &before[&finding.before.file];
            seeds(&format!(
                "{} {}",
                finding.before.file.display(),
                finding.before.span.lines(text).text(text)
            ))
        })
        .collect();
    let actual = outputs(TERRAFORM, &after).unwrap_or_else(|message| panic!("{message}"));
    for (seed, case) in &cases {
        let name = format!("case_{seed}");
        let (old, new) = (&expected[&name]["value"], &actual[&name]["value"]);
        assert!(!old.is_null(), "0.11 gave no value for {name}");
        match (reported.contains(seed), old == new) {
            (true, is_same) => {
                (tally.reported, tally.differing) =
                    (tally.reported + 1, tally.differing + usize::from(!is_same))
            }
            (false, true) => tally.same += 1,
            (false, false) => {
                let after = &after[&std::path::PathBuf::from(format!("{name}.tf"))];
                tally.faults.push(format!(
                    "{old} became {new}\n{}{}{}{}\n{after}",
                    case.root, case.values, case.module, case.arguments
                ));
            }
        }
    }
}

fn run(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for first in seeds.clone().step_by(BATCH as usize) {
        compare(first..seeds.end.min(first + BATCH), &mut tally);
    }
    let Tally {
        refused,
        same,
        reported,
        differing,
        faults,
    } = &tally;
    println!(
        "{same} the same, {reported} reported ({differing} of them differ), {} silent; 0.11 refused {refused}",
        faults.len()
    );
    assert!(
        faults.is_empty(),
        "{}",
        faults[..faults.len().min(12)].join("\n")
    );
    tally
}

#[test]
fn a_sample_of_expressions_keeps_its_values() {
    assert!(run(0..BATCH).same >= 220);
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_expressions_keep_their_values() {
    let first = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let tally = run(first..first + 5500);
    assert!(tally.same + tally.reported >= 5000);
    assert!(tally.reported * 50 <= tally.same + tally.reported);
}
