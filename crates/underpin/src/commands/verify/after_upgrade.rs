//! `upgrade --verify`: each root that the upgrade touched, against its code from a moment before.

use std::collections::BTreeMap;

use anyhow::Result;
use underpin_interface::{Source, Version};
use underpin_terraform::{Target, VersionSpec};
use underpin_verify::{Base, Request};

use super::estate::refuse_unit;
use super::{Planning, Verdicts, local_state, read_state_text};
use crate::disk::Disk;
use crate::front::terraform::Analysed;
use crate::output::{Exit, Format};

pub fn after_upgrade(analysed: Analysed, planning: &Planning, format: Format) -> Result<Exit> {
    let Analysed {
        report,
        outcome,
        state,
        known,
    } = analysed;
    let upgrade = &outcome.upgrade;
    let files = upgrade.files.iter().chain(&outcome.foreign_files);
    let changes = BTreeMap::from_iter(files.map(|file| (&file.path, file)));
    let verify = || {
        let common = planning.request(".".as_ref(), known)?;
        let dirs = Vec::from_iter(upgrade.roots.iter().map(|root| root.dir.clone()));
        let request = |position: usize| {
            let root = &upgrade.roots[position];
            refuse_unit(&root.dir)?;
            let target = |source: &Source, version: &Version| Target {
                source: source.clone(),
                version: VersionSpec::Exact(version.clone()),
            };
            let providers = || root.moves.iter().filter(|it| !it.source.is_module());
            let files = || {
                outcome.changed_under[&root.dir]
                    .iter()
                    .map(|path| changes[path])
            };
            let given = state
                .clone()
                .filter(|_| outcome.state_root.as_ref() == Some(&root.dir));
            Ok(Request {
                dir: root.dir.clone(),
                base: Base::Before(
                    files()
                        .map(|it| (it.path.clone(), it.before.clone()))
                        .collect(),
                ),
                edits: files()
                    .map(|it| (it.path.clone(), Some(it.after.clone())))
                    .collect(),
                state: given
                    .map(Ok)
                    .or_else(|| local_state(&root.dir).as_deref().map(read_state_text))
                    .transpose()?,
                from: providers()
                    .filter_map(|it| Some(target(&it.source, it.from.as_ref()?)))
                    .collect(),
                to: providers().map(|it| target(&it.source, &it.to)).collect(),
                ..common.clone()
            })
        };
        Verdicts::of(&dirs, request, planning.memory, &Disk::new(&[])?)
    };
    // The files may be written, so their report is due whatever becomes of the verdicts.
    let verdicts = verify().or_else(|error| report.print(format).and(Err(error)))?;
    verdicts.print_after(&report, format)
}
