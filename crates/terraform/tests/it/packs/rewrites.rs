//! `upgrade` turns each `before` into its `after`, and uses every rule on the way.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use underpin_rules::Packs;

use super::{Fixture, assert_none, packs, write};
use crate::support::{Run, Upgraded, difference};

impl Fixture {
    /// A broken invariant has printed its cause, and does not hide those of other fixtures.
    fn upgrade(&self) -> Result<Upgraded, String> {
        let info = &self.pack.info;
        let [from, to] = [&info.from, &info.to].map(|it| format!("{}@{it}", info.source));
        let run = Run {
            from: &[&from],
            to: &[&to],
            deprecated: self.name == "deprecated",
            ..Run::default()
        };
        eprintln!("upgrading {}", self.dir.display());
        catch_unwind(AssertUnwindSafe(|| run.upgrade(self.side("before"))))
            .map_err(|_| format!("{}: the upgrade failed, as shown above", self.dir.display()))
    }

    fn compare(&self) -> Result<(), String> {
        let made = self.upgrade()?.files;
        let dir = self.dir.join("after");
        if env::var_os("UNDERPIN_BLESS").is_some() && !(dir.exists() && self.side("after") == made)
        {
            if dir.exists() {
                fs::remove_dir_all(&dir).unwrap();
            }
            write(&dir, &made);
        }
        let fault = |cause| {
            format!(
                "{}: {cause}\nUNDERPIN_BLESS=1 writes it anew.",
                dir.display()
            )
        };
        if !dir.exists() {
            return Err(fault("it is missing".into()));
        }
        let expected = self.side("after");
        let mut paths = expected.keys().chain(made.keys());
        let Some(path) = paths.find(|&path| expected.get(path) != made.get(path)) else {
            return Ok(());
        };
        let [old, new] = [&expected, &made].map(|it| it.get(path).map_or("", String::as_str));
        Err(fault(format!(
            "{} differs {}",
            path.display(),
            difference(old, new)
        )))
    }
}

#[test]
fn each_fixture_becomes_its_after() {
    let fixtures = packs().into_iter().flat_map(Fixture::of);
    let faults: Vec<_> = fixtures.filter_map(|it| it.compare().err()).collect();
    assert_none(&faults);
}

#[test]
fn every_rule_fires_in_a_fixture() {
    let mut faults = Vec::new();
    for pack in packs() {
        let rules = pack.all_rules().filter(|rule| rule.op.is_about_code());
        let mut idle: BTreeSet<_> = rules.map(|rule| rule.id.as_str()).collect();
        for fixture in Fixture::of(pack) {
            match fixture.upgrade() {
                Ok(upgraded) => {
                    (upgraded.findings.iter()).for_each(|it| _ = idle.remove(&*it.rule))
                }
                Err(fault) => {
                    // Which rules that fixture uses is not known.
                    idle.clear();
                    faults.push(fault);
                }
            }
        }
        faults.extend(idle.iter().map(|id| format!("{id} fires in no fixture")));
    }
    assert_none(&faults);
}

#[test]
fn a_project_on_aws_parses_no_other_pack() {
    let packs = Packs::embedded();
    let run = Run {
        from: &["aws@3.74.1"],
        to: &["aws@6"],
        packs: Some(&packs),
        ..Run::default()
    };
    let code = "resource \"aws_eip\" \"it\" {\n  vpc = true\n}\n";
    assert!(run.upgrade([("main.tf", code)]).files[Path::new("main.tf")].contains("domain"));
    let parsed: BTreeSet<_> = packs.parsed().map(|info| info.source.name()).collect();
    assert_eq!(parsed, ["aws"].into());
}
