//! From two plans to a verdict. The old plan is what the change is not to blame for.

mod assumptions;
mod dangling;
mod destroy;
mod settings;

use std::collections::{BTreeMap, BTreeSet};

use underpin_interface::{Kind, Name};

use crate::code::{Code, Places};
use crate::engine::Engine;
use crate::plan::{Change, Diagnostic, Plan};
use crate::redact::Secrets;
use crate::side::{Attempt, Run, Side};
use crate::standin::Seen;
use crate::value::Value;
use crate::world::{Known, World};
use crate::{Action, Finding, FindingKind, Instance, Outcome, Snapshot, Verdict, Versions};

/// The engine stops each branch at its first error, and the rest mostly repeat it.
const MAX_ERRORS: usize = 20;

pub struct Trial<'a> {
    pub world: &'a World,
    pub old_code: Option<&'a Code>,
    pub old_plan: Option<&'a Plan>,
    pub old_errors: &'a [Diagnostic],
    pub new: &'a Side<'a>,
    pub secrets: &'a Secrets,
    pub engine: &'a Engine,
    pub is_upgrade: bool,
    /// The two sides are one, so the plan is judged as it stands.
    pub is_unchanged: bool,
}

/// One plan of the new code, under judgement.
struct Judge<'a> {
    trial: &'a Trial<'a>,
    cases: Vec<Case<'a>>,
    places: &'a Places<'a>,
    old_places: Option<&'a Places<'a>>,
}

/// One instance, with all that both runs tell of it.
struct Case<'a> {
    change: &'a Change,
    seen: Option<&'a Seen>,
    /// Its number in the state, if it is there.
    number: Option<usize>,
    old_change: Option<&'a Change>,
    old_seen: Option<&'a Seen>,
    /// What the state tells of an imported object.
    known: Option<&'a Known>,
}

pub fn outcome(trial: &Trial, runs: &[Attempt<Run>], providers: Vec<Versions>) -> Outcome {
    let (places, old_places) = (Places::new(trial.new.code), trial.old_code.map(Places::new));
    let mut uncompared = BTreeSet::new();
    let mut rulings = runs.iter().map(|run| match run {
        Ok(run) => {
            Judge::new(trial, run, &places, old_places.as_ref()).findings(run, &mut uncompared)
        }
        Err(errors) => failures(trial, "The new code", errors, Some(&places)),
    });
    let mut findings = match (rulings.next(), rulings.next()) {
        (Some(first), Some(reordered)) => in_any_order(first, reordered),
        (Some(only), None) => only,
        (None, _) => failures(
            trial,
            "With no state, the old code",
            trial.old_errors,
            old_places.as_ref(),
        ),
    };
    findings.sort_by(|a, b| (a.kind, &a.address).cmp(&(b.kind, &b.address)));

    let mut verdicts = BTreeMap::new();
    for finding in &findings {
        let verdict = verdicts
            .entry(finding.address.as_str())
            .or_insert(Verdict::NoDestroy);
        *verdict = finding.kind.verdict().max(*verdict);
    }
    let run = runs.first().and_then(|run| run.as_ref().ok());
    let instance = |change: &Change| Instance {
        address: change.address.clone(),
        action: change.action,
        verdict: verdicts
            .get(change.address.as_str())
            .copied()
            .unwrap_or(Verdict::NoDestroy),
        moved_from: change.moved_from.clone(),
        imported: change.import.is_some(),
    };
    Outcome {
        verdict: verdicts
            .values()
            .copied()
            .max()
            .unwrap_or(Verdict::NoDestroy),
        is_upgrade: trial.is_upgrade,
        state_is_made_up: trial.world.is_made_up,
        engine: trial.engine.name.clone(),
        isolation: trial.engine.sandbox.isolation(),
        providers,
        instances: run
            .iter()
            .flat_map(|run| &run.plan.changes)
            .map(instance)
            .collect(),
        assumptions: run
            .map(|run| assumptions::list(&Judge::new(trial, run, &places, None), run, uncompared))
            .unwrap_or_default(),
        snapshot: run.map(|run| {
            Snapshot::of(
                &run.plan,
                trial.world,
                &trial.engine.scratch.to_string_lossy(),
            )
        }),
        findings,
    }
}

fn failures(
    trial: &Trial,
    what: &str,
    errors: &[Diagnostic],
    places: Option<&Places>,
) -> Vec<Finding> {
    let finding = |error: &Diagnostic| Finding {
        kind: FindingKind::Undecided,
        address: error.address.clone(),
        arguments: Vec::new(),
        message: match error.address.as_str() {
            "" => format!(
                "{what} cannot be planned offline: {}",
                trial.describe(error)
            ),
            _ => format!(
                "cannot be planned offline. {what} gives: {}",
                trial.describe(error)
            ),
        },
        location: error
            .place()
            .and_then(|(file, span)| places?.range(file, span)),
        mend: None,
        needs_person: true,
    };
    errors.iter().take(MAX_ERRORS).map(finding).collect()
}

/// What happens in only one order of the lists that were sets may or may not happen.
fn in_any_order(first: Vec<Finding>, second: Vec<Finding>) -> Vec<Finding> {
    let key = |finding: &Finding| (finding.address.clone(), finding.kind);
    let (in_first, in_second): (BTreeSet<_>, BTreeSet<_>) = (
        first.iter().map(key).collect(),
        second.iter().map(key).collect(),
    );
    let all = first.into_iter().chain(
        second
            .into_iter()
            .filter(|finding| !in_first.contains(&key(finding))),
    );
    all.map(|mut finding| {
        if !(in_first.contains(&key(&finding)) && in_second.contains(&key(&finding))) {
            finding.message += " That depends on the order of a list that used to be a set, which only the cloud knows. \
                                Read the list through `toset` to keep the old order.";
            if finding.kind.verdict() == Verdict::Destroys {
                finding.kind = FindingKind::Undecided;
            }
        }
        finding
    })
    .collect()
}

impl Trial<'_> {
    fn describe(&self, error: &Diagnostic) -> String {
        // The detail of these is the user's own `error_message`, which can be made of any value.
        let is_custom = error.summary.ends_with("condition failed")
            || error.detail.contains("checked by the validation rule");
        let parts = [
            error.summary.trim_end_matches('.'),
            if is_custom { "" } else { &error.detail },
        ];
        self.scrub(
            &parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(". "),
        )
    }

    fn scrub(&self, message: &str) -> String {
        let copies = [Some(self.new.code), self.old_code].into_iter().flatten();
        self.secrets
            .scrub(&copies.fold(message.into(), |text: String, code| {
                text.replace(&*code.copy.base.to_string_lossy(), "")
            }))
    }

    /// Whether a value names the copy, where the real one would name the user's folder.
    fn names_the_copy(&self, value: &Value) -> bool {
        value
            .strings()
            .any(|text| text.contains(&*self.engine.scratch.to_string_lossy()))
    }
}

impl<'a> Judge<'a> {
    fn new(
        trial: &'a Trial,
        run: &'a Run,
        places: &'a Places,
        old_places: Option<&'a Places>,
    ) -> Self {
        let (world, objects) = (trial.world, &trial.world.state.objects);
        let managed = objects
            .iter()
            .enumerate()
            .filter(|(_, object)| object.kind == Kind::Resource);
        let numbers: BTreeMap<_, _> = managed
            .map(|(number, object)| (object.address.as_str(), number))
            .collect();
        let imports: BTreeMap<_, _> = run
            .log
            .imports
            .iter()
            .zip(objects.len()..)
            .map(|((type_name, wanted), number)| ((type_name, wanted.normal()), number))
            .collect();
        let old_changes: BTreeMap<_, _> = trial
            .old_plan
            .iter()
            .flat_map(|plan| &plan.changes)
            .map(|change| (change.origin(), change))
            .collect();
        let case = |change: &'a Change| {
            let is_in_state = change.import.is_none() && change.action != Action::Create;
            let number = numbers
                .get(change.origin())
                .copied()
                .filter(|_| is_in_state);
            let import = change
                .import
                .as_ref()
                .and_then(|wanted| imports.get(&(&change.type_name, wanted.normal())).copied());
            Case {
                change,
                seen: number
                    .or(import)
                    .and_then(|number| run.log.seen.get(&number)),
                number,
                old_change: old_changes
                    .get(change.origin())
                    .copied()
                    .filter(|_| !trial.is_unchanged),
                old_seen: number.and_then(|number| world.old.as_ref()?.seen.get(&number)),
                known: change
                    .import
                    .as_ref()
                    .and_then(|wanted| world.importable(&change.type_name, wanted)),
            }
        };
        Self {
            trial,
            cases: run.plan.changes.iter().map(case).collect(),
            places,
            old_places,
        }
    }

    fn findings(&self, run: &Run, uncompared: &mut BTreeSet<String>) -> Vec<Finding> {
        let mut findings = self.destroyed();
        findings.extend(self.dangling(&findings));
        findings.extend(self.settings(uncompared));
        findings.extend(self.outputs(&run.plan, uncompared));
        findings
    }

    fn finding(
        &self,
        kind: FindingKind,
        address: &str,
        paths: &[Vec<Name>],
        message: String,
    ) -> Finding {
        let path = paths.first().map_or(&[][..], Vec::as_slice);
        let arguments: BTreeSet<_> = paths.iter().map(|path| path.join(".")).collect();
        Finding {
            kind,
            address: address.into(),
            arguments: arguments.into_iter().collect(),
            message,
            location: self
                .places
                .resource(address, path)
                .or_else(|| self.old_places?.resource(address, path)),
            mend: None,
            needs_person: match kind {
                FindingKind::Changed | FindingKind::Unmanaged => self.trial.is_upgrade,
                FindingKind::AlreadyDestroyed => !self.trial.world.is_made_up,
                _ => true,
            },
        }
    }
}

/// Such as "`a`, `b.c`".
fn listed(paths: &[Vec<Name>]) -> String {
    let names: BTreeSet<_> = paths
        .iter()
        .map(|path| format!("`{}`", path.join(".")))
        .collect();
    names.into_iter().collect::<Vec<_>>().join(", ")
}
