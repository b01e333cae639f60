//! `upgrade --verify`: each root that the upgrade touched, against its code from a moment before.

use anyhow::{Result, ensure};
use underpin_terraform::{RootReport, Target, VersionSpec};
use underpin_verify::{Base, Request, Verdict};

use super::{Planning, formats, local_state, read_state_text, verify};
use crate::disk::Disk;
use crate::front::terraform::Analysed;
use crate::output::{self, BOLD, Exit, Format, printable};
use crate::report::Mode;

pub fn after_upgrade(
    analysed: Analysed,
    planning: &Planning,
    mode: Mode,
    format: Format,
) -> Result<Exit> {
    let Analysed {
        report,
        upgrade,
        state,
        known,
    } = analysed;
    if matches!(format, Format::Text | Format::Markdown) {
        report.print(format)?;
    }
    let files = || upgrade.files.iter();
    let common = Request {
        base: Base::Before(
            files()
                .map(|file| (file.path.clone(), file.before.clone()))
                .collect(),
        ),
        edits: files()
            .map(|file| (file.path.clone(), Some(file.after.clone())))
            .collect(),
        ..planning.request(".".as_ref(), known)?
    };
    let disk = Disk::new(&[])?;
    let verify_root = |root: &RootReport| {
        let target = |source: &underpin_interface::Source,
                      version: &underpin_interface::Version| Target {
            source: source.clone(),
            version: VersionSpec::Exact(version.clone()),
        };
        ensure!(
            state.is_none() || upgrade.roots.len() == 1,
            "a state belongs to one root, and this upgrade has several"
        );
        let providers = || root.moves.iter().filter(|it| !it.source.is_module());
        let request = Request {
            dir: root.dir.clone(),
            state: state
                .clone()
                .map(Ok)
                .or_else(|| local_state(&root.dir).as_deref().map(read_state_text))
                .transpose()?,
            from: providers()
                .filter_map(|it| Some(target(&it.source, it.from.as_ref()?)))
                .collect(),
            to: providers().map(|it| target(&it.source, &it.to)).collect(),
            ..common.clone()
        };
        Ok(verify(&request, &disk)?.0)
    };

    let (mut verified, mut exits) = (Vec::new(), vec![report.exit()]);
    for root in &upgrade.roots {
        match verify_root(root) {
            Ok(report) => verified.push(report),
            Err(error) => {
                output::print_error(
                    &error.context(format!("cannot verify {}", root.dir.display())),
                );
                exits.push(Exit::Failed);
                break;
            }
        }
    }
    let verdicts = verified.iter().map(|report| report.verdict);
    let unfinished = exits
        .contains(&Exit::Failed)
        .then_some(Verdict::Inconclusive);
    let verdict = verdicts
        .chain(unfinished)
        .max()
        .unwrap_or(Verdict::NoDestroy);
    match format {
        Format::Json => {
            let mut document = serde_json::to_value(&report)?;
            (document["verdict"], document["verified"]) = (
                serde_json::to_value(verdict)?,
                serde_json::to_value(&verified)?,
            );
            output::print_json(&document)?;
        }
        Format::Sarif => {
            let mut log = formats::sarif(&verified);
            log["runs"] = vec![report.sarif()["runs"][0].take(), log["runs"][0].take()].into();
            log["runs"][1]["automationDetails"] = serde_json::json!({ "id": "verify/" });
            output::print_json(&log)?;
        }
        Format::Markdown => verified
            .iter()
            .try_for_each(|it| output::print(&format!("\n{}", formats::markdown(it))))?,
        Format::Text => {
            for it in &verified {
                let page = format!(
                    "\n{BOLD}Verifying {}{BOLD:#}\n{}",
                    printable(&it.root),
                    formats::text(it)
                );
                // A dry run's standard output is the diff alone.
                if mode == Mode::DryRun {
                    output::print_aside(&page)
                } else {
                    output::print_styled(&page)?
                }
            }
        }
    }
    exits.extend(verified.iter().map(|report| report.exit()));
    let gravest = [Exit::Failed, Exit::Attention, Exit::Undecided]
        .into_iter()
        .find(|exit| exits.contains(exit));
    Ok(gravest.unwrap_or(Exit::Done))
}
