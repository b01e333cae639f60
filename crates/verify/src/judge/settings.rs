//! What happens to the objects that stay: members that vanish, and settings that change or lapse.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use underpin_interface::{Block, Form, Kind, Name, Syntax, Type};
use underpin_rules::Path as Names;

use super::{Case, Judge, listed};
use crate::carry::{Carried, Choice};
use crate::plan::{Change, Plan};
use crate::value::{Difference, Sort, Value, differences, overlap};
use crate::{Action, Finding, FindingKind};

/// Maps whose keys describe an object, and are no part of it.
const LABELS: &[&str] = &["tag", "tags", "labels", "annotations"];

/// The paths of one object that came out differently.
#[derive(Default)]
struct Tally {
    emptied: Vec<Names>,
    changed: Vec<Names>,
    unmanaged: Vec<Names>,
    uncompared: Vec<Names>,
}

impl<'a> Judge<'a> {
    pub(super) fn block(&self, change: &Change) -> Arc<Block> {
        let provider = self.trial.new.providers.get(&change.source);
        provider
            .map(|provider| provider.block(Kind::Resource, &change.type_name))
            .unwrap_or_default()
    }

    pub(super) fn settings(&self, uncompared: &mut BTreeSet<String>) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        self.cases.iter().for_each(|case| {
            by_type
                .entry(&case.change.type_name)
                .or_default()
                .push(case)
        });
        let wholes = self
            .cases
            .iter()
            .filter_map(|case| Some((case.known.filter(|known| !known.is_part)?.number, case)));
        let reimported: BTreeMap<_, _> = wholes.collect();

        let mut expectations = BTreeMap::new();
        for (case, number) in self
            .cases
            .iter()
            .filter_map(|case| Some((case, case.number?)))
        {
            let heir = match case.change.action {
                Action::Keep | Action::Update => case,
                Action::Forget if let Some(heir) = reimported.get(&number) => heir,
                Action::Forget
                    if case
                        .old_change
                        .is_none_or(|old| old.action != Action::Forget) =>
                {
                    let message =
                        "is no longer managed: it leaves the state, and nothing imports it.".into();
                    findings.push(self.finding(
                        FindingKind::Unmanaged,
                        &case.change.address,
                        &[],
                        message,
                    ));
                    continue;
                }
                _ => continue,
            };
            // With no old code to go by, the state still tells which parts exist.
            let stated = self.expected(case, number, heir);
            let is_stated = stated.is_some();
            let mut expected =
                stated.unwrap_or_else(|| self.trial.world.carry_object(number, true));
            for mut part in std::mem::take(&mut expected.extracted) {
                for result in &part.reads {
                    part.value.take(result);
                }
                let is_it = |other: &&&Case| match &other.change.import {
                    Some(_) => other.known.is_some_and(|known| {
                        known.number == number && known.carried.import == part.import
                    }),
                    None => part.ties.iter().all(|name| {
                        is_same_object(
                            other.change.after.value.get(name),
                            part.value.get(name),
                            &case.change.before,
                        )
                    }),
                };
                match by_type
                    .get(&part.type_name)
                    .into_iter()
                    .flatten()
                    .find(is_it)
                {
                    None => findings.extend(is_stated.then(|| self.lapsed(case, &part))),
                    Some(other)
                        if other.change.action == Action::Create && part.import.is_some() =>
                    {
                        let message = format!(
                            "is created, but it exists already, as {} of `{}`. Import it.",
                            listed(std::slice::from_ref(&part.origin)),
                            case.change.address
                        );
                        findings.push(self.finding(
                            FindingKind::Duplicated,
                            &other.change.address,
                            &[],
                            message,
                        ));
                    }
                    Some(other) => {
                        expectations.extend(is_stated.then_some((&other.change.address, part)))
                    }
                }
            }
            expectations.extend(is_stated.then_some((&heir.change.address, expected)));
        }

        for case in self
            .cases
            .iter()
            .filter(|case| matches!(case.change.action, Action::Keep | Action::Update))
        {
            let address = &case.change.address;
            let tally = self.tally(case, expectations.get(address));
            uncompared.extend(
                tally
                    .uncompared
                    .iter()
                    .map(|path| format!("{address}.{}", path.join("."))),
            );
            let changed = if self.trial.is_upgrade {
                tally.changed
            } else {
                Vec::new()
            };
            for (kind, paths, message) in [
                (
                    FindingKind::Emptied,
                    tally.emptied,
                    "is updated in place, and loses members of {}.",
                ),
                (
                    FindingKind::Changed,
                    changed,
                    "gets another value for {}, which an upgrade should not bring.",
                ),
                (
                    FindingKind::Unmanaged,
                    tally.unmanaged,
                    "no longer states {}. The plan shows no change, but that is no longer managed.",
                ),
            ] {
                findings.extend((!paths.is_empty()).then(|| {
                    self.finding(
                        kind,
                        address,
                        &paths,
                        message.replace("{}", &listed(&paths)),
                    )
                }));
            }
        }
        findings
    }

    /// What the old code's arguments are in the new version.
    fn expected(&self, case: &Case, number: usize, heir: &Case) -> Option<Carried> {
        let world = self.trial.world;
        let object = &world.state.objects[number];
        let arguments = case
            .old_seen?
            .config
            .written(&world.old_block(Kind::Resource, &object.type_name));
        let choice = Choice {
            keeps_type: heir.change.type_name == object.type_name,
            keeps: &heir.seen?.config,
        };
        Some(world.carry(
            &object.source,
            (Kind::Resource, &object.type_name),
            arguments,
            &world.written(number),
            choice,
        ))
    }

    fn lapsed(&self, case: &Case, part: &Carried) -> Finding {
        let paths = std::slice::from_ref(&part.origin);
        let message = format!(
            "no longer states {}, and no `{}` takes it over. That is no longer managed.",
            listed(paths),
            part.type_name
        );
        self.finding(FindingKind::Unmanaged, &case.change.address, paths, message)
    }

    fn tally(&self, case: &Case, expected: Option<&Carried>) -> Tally {
        let (change, block) = (case.change, self.block(case.change));
        let (before, after) = (
            change.before.written(&block),
            change.after.value.written(&block),
        );
        let mut planned = differences(&before, &after);
        planned.retain(|it| it.sort != Sort::Unknown && !self.trial.names_the_copy(it.new));
        let mut tally = Tally::default();
        let config = case
            .seen
            .map(|seen| seen.config.written(&block))
            .unwrap_or_default();
        if let Some(expected) = expected {
            compare_arguments(expected, &config, &planned, &block, &mut tally);
        }
        if planned.is_empty() {
            return tally;
        }

        let carried = case
            .number
            .map(|number| self.trial.world.carry_object(number, true))
            .unwrap_or_default();
        let drift = case
            .old_change
            .filter(|old| old.action == Action::Update)
            .map(|old| {
                let block = self.trial.world.old_block(Kind::Resource, &old.type_name);
                (old.before.written(&block), old.after.value.written(&block))
            });
        let drift = drift
            .as_ref()
            .map(|(before, after)| differences(before, after))
            .unwrap_or_default();
        let drift: BTreeSet<_> = drift
            .iter()
            .map(|it| (it.path.names(), it.old.normal(), it.new.normal()))
            .collect();
        for difference in &planned {
            let path = difference.path.names();
            let is_settable = (1..=path.len()).all(|depth| {
                block
                    .find(&path[..depth])
                    .is_none_or(|member| member.settable())
            });
            let is_explained = drift.contains(&(
                path.clone(),
                difference.old.normal(),
                difference.new.normal(),
            )) || carried
                .vacated
                .iter()
                .any(|vacated| path.starts_with(vacated) && !config.states(vacated))
                || carried.redefined.contains_key(&path[0])
                || path[0] == "tags_all"
                // A state upgrader can lose what the old state had. The next refresh brings it back.
                || (difference.sort == Sort::Added && carried.value.all_at(&path).iter().any(|had| had.is_like(difference.new)));
            if !is_settable || is_explained {
                continue;
            }
            // A value that neither side states, and that changes all the same, is a new default.
            let is_recorded = case.number.is_some_and(|number| {
                !self.trial.world.state.objects[number]
                    .attributes
                    .lacks(&path[..1])
            });
            let is_guess = self.lacks_defaults(case)
                || case.seen.is_some_and(|seen| {
                    seen.unjudged.is_some() && expected.is_some_and(|it| !it.value.states(&path))
                })
                || case.seen.is_some_and(|seen| seen.defaulted.contains(&path))
                || (self.trial.world.is_made_up
                    && self.trial.world.is_computed(case.number, &path));
            if loses_a_member(difference, &block)
                && !(is_guess && expected.is_some_and(|it| !it.value.states(&path)))
            {
                tally.emptied.push(path);
            } else if is_recorded
                && !is_guess
                && !carried.value.lacks(&path[..1])
                && (expected.is_none() || !config.states(&path))
                && !is_new_member(case, self, &path)
            {
                tally.changed.push(path);
            }
        }
        tally
            .changed
            .retain(|path| !tally.emptied.iter().any(|emptied| overlap(emptied, path)));
        tally
    }

    pub(super) fn outputs(&self, plan: &Plan, uncompared: &mut BTreeSet<String>) -> Vec<Finding> {
        let trial = self.trial;
        let old: Vec<_> = match trial.old_plan {
            _ if !trial.is_upgrade => Vec::new(),
            Some(old) => old
                .outputs
                .iter()
                .map(|(name, output)| (name.as_str(), &output.value))
                .collect(),
            None => trial
                .world
                .state
                .outputs
                .fields()
                .map(|(name, value)| (name.as_str(), value))
                .collect(),
        };
        let mut findings = Vec::new();
        for (name, was) in old {
            let (address, now) = (
                format!("output.{name}"),
                plan.outputs.get(name).map(|output| &output.value),
            );
            let found = now.map(|now| differences(was, now)).unwrap_or_default();
            let message = match now {
                None if !was.is_null() => "is gone.",
                _ if found
                    .iter()
                    .any(|it| it.sort != Sort::Unknown && !trial.names_the_copy(it.new)) =>
                {
                    "gets another value, which an upgrade should not bring."
                }
                _ => {
                    uncompared.extend((!found.is_empty() && was.is_known()).then_some(address));
                    continue;
                }
            };
            let location = self
                .places
                .output(name)
                .or_else(|| self.old_places?.output(name));
            findings.push(Finding {
                location,
                ..self.finding(FindingKind::Changed, &address, &[], message.into())
            });
        }
        findings
    }
}

/// Whether the old version had no such member, at any depth.
fn is_new_member(case: &Case, judge: &Judge, path: &[Name]) -> bool {
    let (world, new) = (judge.trial.world, judge.block(case.change));
    let old = case
        .number
        .map(|number| world.old_block(Kind::Resource, &world.state.objects[number].type_name))
        .unwrap_or_default();
    !old.members.is_empty() && new.find(path).is_some() && old.find(path).is_none()
}

/// An argument may name its parent by the id or by the name, where a made-up state tells them apart.
fn is_same_object(one: &Value, other: &Value, parent: &Value) -> bool {
    let names_parent =
        |value: &Value| value.text().is_some() && parent.fields().any(|(_, own)| own == value);
    one.is_like(other)
        || (names_parent(one) && names_parent(other) && crate::standin::invent::is_made_up(other))
}

/// Sets what the old code stated against what the new code states.
fn compare_arguments(
    expected: &Carried,
    config: &Value,
    planned: &[Difference],
    block: &Block,
    tally: &mut Tally,
) {
    let found = differences(&expected.value, config);
    let added: BTreeSet<_> = found
        .iter()
        .filter(|it| it.sort == Sort::Added)
        .flat_map(|it| it.new.leaves())
        .filter_map(Value::text)
        .collect();
    tally.uncompared.extend(expected.undecided.iter().cloned());
    for difference in &found {
        let path = difference.path.names();
        let lapses = (1..=path.len()).any(|depth| match block.find(&path[..depth]) {
            // The older SDK cannot say that a block is computed. If its loss plans nothing, it is.
            Some(member) => {
                member.computed
                    || (member.nested().is_some_and(|it| it.syntax == Syntax::Block)
                        && !config.states(&path[..depth]))
            }
            None => {
                depth == 1
                    || block
                        .find(&path[..depth - 1])
                        .is_some_and(|parent| parent.nested().is_some())
            }
        });
        // With no rule for it, a value that turns up under a new name has moved there.
        let has_moved = difference
            .old
            .leaves()
            .iter()
            .filter(|leaf| !leaf.is_blank())
            .all(|leaf| leaf.text().is_some_and(|text| added.contains(text)));
        // Inside a block, one argument often takes another's place, as an id does a name's.
        let is_sibling = |other: &Difference| {
            other.old.is_blank()
                && other.path.names().split_last().map(|(_, parent)| parent)
                    == path.split_last().map(|(_, parent)| parent)
        };
        let has_moved = has_moved || (path.len() > 1 && found.iter().any(is_sibling));
        match difference.sort {
            Sort::Unknown if difference.old.is_known() => tally.uncompared.push(path),
            Sort::Unknown => {}
            _ if planned.iter().any(|it| overlap(&it.path.names(), &path)) => {
                tally.changed.push(path)
            }
            Sort::Lost | Sort::Vanished if lapses && !has_moved => tally.unmanaged.push(path),
            _ => {}
        }
    }
}

fn loses_a_member(difference: &Difference, block: &Block) -> bool {
    let path = difference.path.names();
    let is_label = path.iter().any(|name| {
        LABELS
            .iter()
            .any(|label| name == label || name.ends_with(&format!("_{label}")))
    });
    let is_map = |depth| {
        block
            .find(&path[..depth])
            .is_some_and(|member| matches!(member.form, Form::Value(Type::Map(_))))
    };
    let loses_a_key =
        difference.sort == Sort::Lost && difference.new.is_null() && (1..path.len()).any(is_map);
    // The schema of `terraform_data` is not at hand, and it holds nothing but a copy of its input.
    !is_label && !block.members.is_empty() && (difference.sort == Sort::Vanished || loses_a_key)
}
