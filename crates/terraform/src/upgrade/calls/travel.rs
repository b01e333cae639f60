//! Takes the calls through their packs, and points each at its new version.

use std::collections::BTreeMap;

use underpin_edit::{Outcome, Patch, Span};
use underpin_interface::Version;
use underpin_rules::Part;

use super::address::{Address, respelled};
use super::{CallId, Calls, Destination, Journey, Leg, Respelling, derived};
use crate::project::{FileId, Project};
use crate::rewrite::{CallHop, Found, rewrite_calls};
use crate::upgrade::run::Run;
use crate::{Error, VersionMove};

/// A finding that a person must settle, at a call's version or else at its source.
pub(super) fn at_call(
    project: &Project,
    (caller, name): &CallId,
    rule: &str,
    problem: String,
    next: String,
    invalid: bool,
) -> Found {
    let call = &project.module(*caller).calls[name];
    let written = call.attribute("version").or(call.attribute("source"));
    let (file, span) = written.map_or((call.sites[0].file, Span::default()), |(file, written)| {
        (file, written.span)
    });
    Found {
        rule: rule.into(),
        since: None,
        file,
        span,
        problem,
        outcome: Outcome::Manual { next, invalid },
        silent: false,
    }
}

impl Run<'_> {
    pub(in crate::upgrade) fn move_calls(
        &mut self,
        calls: &Calls,
        journeys: &[Journey],
    ) -> Result<(), Error> {
        // Calls take a leg together, since one read may reach several of them.
        let mut steps: BTreeMap<_, (&Leg, &Journey, Vec<CallId>)> = BTreeMap::new();
        for journey in journeys {
            for leg in &journey.legs {
                let (info, first) = (&leg.pack.info, Version::new(leg.pack.info.to.major, 0, 0));
                let after = (leg.after >= first).then_some(&leg.after);
                let key = (
                    derived::is_derived(leg.pack),
                    &info.to,
                    &journey.source,
                    std::ptr::from_ref(leg.pack),
                    &journey.submodule,
                    after,
                );
                steps
                    .entry(key)
                    .or_insert((leg, journey, Vec::new()))
                    .2
                    .push(journey.call.clone());
            }
        }
        for (leg, journey, together) in steps.values() {
            self.take_leg(leg, &journey.submodule, together)?;
        }
        self.repoint(journeys)?;
        if calls.has_targets() && journeys.is_empty() {
            let roots = self.sources.roots().to_vec();
            self.note(
                &roots,
                "No module call here is on an earlier version of a module that --to names.",
            );
        }
        Ok(())
    }

    fn take_leg(&mut self, leg: &Leg, submodule: &str, calls: &[CallId]) -> Result<(), Error> {
        let [inputs, outputs, state] = Part::ALL.map(|part| leg.rules(submodule, part));
        let info = &leg.pack.info;
        let step = CallHop {
            source: &info.source,
            release: Version::new(info.to.major, 0, 0),
            packs: vec![leg.pack],
            inputs,
            outputs,
            state,
        };
        let catalog = self.request.catalog;
        let newest = |source| {
            Some((
                catalog.schema(&source, catalog.versions(&source).last()?)?,
                source,
            ))
        };
        let providers = catalog
            .sources()
            .into_iter()
            .filter_map(newest)
            .map(|(schema, source)| (source, schema));
        let project = Project::new(&self.sources);
        let mut rewrite = rewrite_calls(
            &project,
            &step,
            calls,
            &providers.collect(),
            self.request.state,
        );
        drop(project);
        if derived::is_derived(leg.pack) {
            rewrite.found.iter_mut().for_each(derived::relabel);
        }
        self.report(rewrite.found);
        self.apply(rewrite.patches)
    }

    fn repoint(&mut self, journeys: &[Journey]) -> Result<(), Error> {
        let project = Project::new(&self.sources);
        let (mut found, mut moves) = (Vec::new(), Vec::new());
        let mut patches: BTreeMap<FileId, Patch> = BTreeMap::new();
        for journey in journeys {
            if let Some((problem, next)) = journey.refusal.clone() {
                found.push(at_call(
                    &project,
                    &journey.call,
                    "module-version",
                    problem,
                    next,
                    false,
                ));
                continue;
            }
            let edits = journey.respelling(&project);
            if !edits.is_empty() {
                moves.extend(
                    journey
                        .roots(&project)
                        .into_iter()
                        .map(|root| (root, journey)),
                );
            }
            for (file, edit, action) in edits {
                let version = journey
                    .to
                    .as_ref()
                    .map(|to| format!(" {to}"))
                    .unwrap_or_default();
                found.push(Found {
                    rule: "version".into(),
                    since: None,
                    file,
                    span: edit.span,
                    problem: format!("The call is to run on {}{version}.", journey.source),
                    outcome: Outcome::Fixed {
                        action,
                        notable: false,
                    },
                    silent: false,
                });
                patches.entry(file).or_default().outer.push(edit);
            }
        }
        drop(project);
        self.report(found);
        self.apply(patches)?;
        for (root, journey) in moves {
            let report = self.root(root);
            if let Some(to) = journey.to.clone() {
                let moved = VersionMove {
                    source: journey.source.clone(),
                    from: journey.from.clone(),
                    to,
                };
                report
                    .moves
                    .extend((!report.moves.contains(&moved)).then_some(moved));
            } else {
                let step = "Run `terraform get`, or `tofu get`, since a module has another source."
                    .to_owned();
                report
                    .steps
                    .extend((!report.steps.contains(&step)).then_some(step));
                self.sources.forget_call(journey.call.0, &journey.call.1);
            }
        }
        Ok(())
    }
}

impl Journey<'_> {
    fn respelling(&self, project: &Project) -> Respelling {
        let call = &project.module(self.call.0).calls[&self.call.1];
        match (&self.destination, Address::of(call).zip(self.to.as_ref())) {
            (Destination::Folder(source), _) => respelled(call, "source", |_| Some(source.clone())),
            (Destination::Version, Some((address, to))) => address.moved(call, to),
            _ => Vec::new(),
        }
    }
}
