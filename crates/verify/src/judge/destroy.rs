//! Objects that a plan destroys or replaces, and those of which that cannot be told.

use std::collections::BTreeMap;

use underpin_interface::Name;

use super::{Case, Judge, listed};
use crate::plan::Change;
use crate::providers::offline;
use crate::standin::{Seen, Unjudged, invent};
use crate::value::{Path, Sort, Value, differences, overlap};
use crate::{Action, Finding, FindingKind};

const FROM_UNKNOWN: &str = "its value is not known offline";
const UNKNOWN_IMPORT: &str = "is imported, and the state tells of no object with that id. If the \
                              real one differs from the code, it may be replaced.";

impl Judge<'_> {
    pub(super) fn destroyed(&self) -> Vec<Finding> {
        let mut findings: Vec<_> = self
            .cases
            .iter()
            .filter_map(|case| self.unjudged(case))
            .collect();
        let replaced = || {
            self.cases
                .iter()
                .filter(|case| case.change.action == Action::Replace)
        };
        // A value that is unknown until the apply is a real cause, unless a doubt may be its source.
        let is_in_doubt =
            |case: &Case| self.replacement(case, false).kind == FindingKind::Undecided;
        let has_doubts = !findings.is_empty()
            || !self.trial.new.deferred.is_empty()
            || replaced().any(is_in_doubt);
        findings.extend(replaced().map(|case| self.replacement(case, has_doubts)));

        let with = |action| {
            self.cases
                .iter()
                .filter(move |case| case.change.action == action)
        };
        let created: Vec<_> = with(Action::Create).map(|case| case.change).collect();
        let twins: Vec<_> = with(Action::Destroy)
            .map(|case| (case, twin(case.change, &created)))
            .collect();
        let mut claims = BTreeMap::<_, usize>::new();
        for twin in twins.iter().filter_map(|(_, twin)| *twin) {
            *claims.entry(&twin.address).or_default() += 1;
        }
        for (case, twin) in &twins {
            let is_only_claim = |twin: &&Change| claims[&twin.address] == 1;
            findings.push(self.removal(case, twin.filter(is_only_claim), &created));
        }
        for finding in findings.iter_mut().filter(|finding| {
            matches!(finding.kind, FindingKind::Destroyed | FindingKind::Replaced)
        }) {
            if self.places.prevents_destroy(&finding.address) {
                finding.message += " It has `prevent_destroy`, so a real plan would fail.";
            }
        }
        findings
    }

    fn unjudged(&self, case: &Case) -> Option<Finding> {
        let change = case.change;
        let seen = case
            .seen
            .filter(|_| !matches!(change.action, Action::Destroy | Action::Forget))?;
        let is_as_before = !self.trial.is_upgrade
            && case
                .old_seen
                .is_some_and(|old| old.config == seen.config && old.config.is_known());
        let cannot = |what: &str, why: &str| {
            let (source, why) = (&change.source, self.trial.scrub(why));
            format!("cannot be judged, because {source} cannot {what} offline: {why}")
        };
        let message = match &seen.unjudged {
            Some(Unjudged::NotConfigured(why)) => cannot("be configured", why),
            Some(Unjudged::Failed(why)) if !is_as_before => cannot("plan it", why),
            Some(Unjudged::UnknownImport) => UNKNOWN_IMPORT.into(),
            _ => format!(
                "has a provider with another {}. A real plan may not find it there, and \
                 create it anew.",
                listed(&other_whereabouts(case.old_seen?, seen)?)
            ),
        };
        Some(self.finding(FindingKind::Undecided, &change.address, &[], message))
    }

    fn removal(&self, case: &Case, twin: Option<&Change>, created: &[&Change]) -> Finding {
        let change = case.change;
        if case
            .old_change
            .is_some_and(|old| old.action == Action::Destroy)
        {
            return self.finding(
                FindingKind::AlreadyDestroyed,
                &change.address,
                &[],
                "is destroyed by the old code's plan too.".into(),
            );
        }
        let why = match change.reason.as_str() {
            "delete_because_no_resource_config" | "delete_because_no_move_target" => {
                ": the new code has no block for it"
            }
            "delete_because_no_module" => ": the new code has no such module instance",
            "delete_because_wrong_repetition" => {
                ": its `count` or `for_each` gives another kind of key"
            }
            "delete_because_count_index" => ": `count` no longer reaches its index",
            "delete_because_each_key" => ": `for_each` no longer has its key",
            _ => "",
        };
        let mut finding = self.finding(
            FindingKind::Destroyed,
            &change.address,
            &[],
            format!("is destroyed{why}."),
        );
        let successor = case
            .number
            .map(|number| self.trial.world.carry_object(number, false).type_name);
        if let Some(twin) = twin {
            finding.message += &format!(" The plan creates its like as `{}`.", twin.address);
            finding.mend = Some(format!(
                "moved {{\n  from = {}\n  to   = {}\n}}\n",
                change.origin(),
                twin.address
            ));
        } else if let Some(successor) = successor.filter(|name| {
            *name != change.type_name && created.iter().any(|new| new.type_name == *name)
        }) {
            finding.message += &format!(
                " To keep it as `{successor}`, add an `import` block, and a `removed` block with `destroy = false`."
            );
        }
        finding
    }

    fn replacement(&self, case: &Case, doubts_unknowns: bool) -> Finding {
        let change = case.change;
        // The older SDK lists the id beside the real causes.
        let mut forcing: Vec<_> = change.forcing.iter().collect();
        if forcing.iter().any(|path| path.names() != ["id"]) {
            forcing.retain(|path| path.names() != ["id"]);
        }
        let names = |paths: &[&Path]| paths.iter().map(|path| path.names()).collect::<Vec<_>>();
        let finding = |kind, paths: &[&Path], message| {
            self.finding(kind, &change.address, &names(paths), message)
        };

        let is_unknown = |path: &Path| {
            !case
                .seen
                .map_or(&change.after.value, |seen| &seen.config)
                .at(path)
                .is_known()
        };
        let doubt = |path: &Path| {
            self.doubt(case, path)
                .or((doubts_unknowns && is_unknown(path)).then_some(FROM_UNKNOWN))
        };
        let is_as_before = case.old_change.is_some_and(|old| {
            let is_same = |path: &&Path| {
                old.forcing.contains(path)
                    && old.after.value.at(path).normal() == change.after.value.at(path).normal()
                    && doubt(path) != Some(FROM_UNKNOWN)
            };
            old.action == Action::Replace
                && old.reason == change.reason
                && forcing.iter().all(is_same)
        });
        if is_as_before {
            return finding(
                FindingKind::AlreadyDestroyed,
                &forcing,
                "is replaced by the old code's plan too.".into(),
            );
        }
        let certain: Vec<_> = forcing
            .iter()
            .copied()
            .filter(|path| doubt(path).is_none())
            .collect();
        let message = match (
            change.reason.as_str(),
            forcing.first().and_then(|path| doubt(path)),
        ) {
            ("replace_because_tainted", _) => "is replaced, because it is tainted.".into(),
            ("replace_by_triggers", _) => "is replaced, because of `replace_triggered_by`.".into(),
            (_, Some(doubt)) if certain.is_empty() => {
                return finding(
                    FindingKind::Undecided,
                    &forcing,
                    format!(
                        "is replaced if {} changes, and {doubt}.",
                        listed(&names(&forcing))
                    ),
                );
            }
            _ if certain.is_empty() => "is replaced.".into(),
            _ if certain.iter().all(|path| is_unknown(path)) => format!(
                "is replaced, because {} is not known until the apply.",
                listed(&names(&certain))
            ),
            _ => format!("is replaced, because {} changes.", listed(&names(&certain))),
        };
        finding(FindingKind::Replaced, &certain, message)
    }

    /// Why a path that forces a replacement here may not do so in a real plan.
    fn doubt(&self, case: &Case, path: &Path) -> Option<&'static str> {
        let (change, world, names) = (case.change, self.trial.world, path.names());
        let (before, after) = (
            change.before.at(path),
            case.seen
                .map_or(&change.after.value, |seen| &seen.config)
                .at(path),
        );
        let among = |paths: &[Vec<Name>]| paths.iter().any(|other| overlap(other, &names));
        if self.trial.names_the_copy(after) {
            return Some("its value holds the path of the folder");
        }
        let (old_marks, new_marks) = (invent::marks_in(before), invent::marks_in(after));
        let was_stated = case.old_seen.is_none_or(|old| {
            let is_made_up = |path: &Vec<Name>| names.starts_with(path);
            let made_up = case.number.map(|number| world.made_up_arguments(number));
            old.config.states(&names[..names.len().min(1)])
                && !made_up.unwrap_or_default().iter().any(is_made_up)
        });
        // Two made-up values differ for certain only if they stand for different objects.
        let stands_for_others = !old_marks.is_empty()
            && !new_marks.is_empty()
            && old_marks != new_marks
            && !invent::marks(invent::UNKNOWN)
                .any(|it| old_marks.contains(it) || new_marks.contains(it));
        let is_same_but_for_marks = old_marks == new_marks
            && differences(before, after)
                .iter()
                .all(|it| !invent::is_made_up(it.old) && !invent::is_made_up(it.new));
        let is_certain = !after.is_known() || stands_for_others || is_same_but_for_marks;
        if !is_certain
            || (world.is_made_up
                && !was_stated
                && !case.seen.is_some_and(|seen| among(&seen.filled))
                && world.is_computed(case.number, &names))
        {
            return Some("only a real read gives its value");
        }
        if self.lacks_defaults(case) && case.old_seen.is_some_and(|old| !old.config.states(&names))
        {
            return Some(
                "the old version could not plan it offline, which leaves its defaults open",
            );
        }
        let seen = case.seen?;
        if among(&seen.unordered) && before.normal() == after.normal() {
            return Some("the order of its elements is not known offline");
        }
        let is_unrecorded = match (case.number, case.known) {
            (Some(number), _) => {
                world.state.objects[number]
                    .attributes
                    .lacks(&names[..self.schema_depth(case, &names)])
                    && !among(&seen.filled)
            }
            (None, known) => known.is_none_or(|known| !known.carried.value.states(&names)),
        };
        let is_refreshed = offline::is_self_contained(&change.source, &change.type_name);
        (is_unrecorded && !is_refreshed).then_some("the state does not record its value")
    }

    /// Whether an object was made up from its arguments alone.
    pub(super) fn lacks_defaults(&self, case: &Case) -> bool {
        self.trial.world.is_made_up && case.old_seen.is_some_and(|old| old.unjudged.is_some())
    }

    /// How much of a path names members. The rest names the keys of a map.
    fn schema_depth(&self, case: &Case, names: &[Name]) -> usize {
        let block = self.block(case.change);
        (0..=names.len())
            .rfind(|&depth| block.find(&names[..depth]).is_some())
            .unwrap_or(0)
    }
}

/// The provider settings that make the new code look for an object elsewhere, if there are any.
fn other_whereabouts(old: &Seen, new: &Seen) -> Option<Vec<Vec<Name>>> {
    // An object's own `region` or `project` beats its provider's.
    let place = |seen: &Seen, name: &str| {
        let values = [seen.config.get(name), seen.whereabouts.get(name)];
        let stated = values.into_iter().find(|it| !it.is_blank());
        stated.cloned().unwrap_or_default()
    };
    let differs = |name: &&Name| {
        let (was, now) = (place(old, name), place(new, name));
        old.whereabouts.get(name) != new.whereabouts.get(name)
            && was != now
            && was.is_known()
            && now.is_known()
    };
    let settings = old.whereabouts.fields().chain(new.whereabouts.fields());
    let moved = settings.map(|(name, _)| name).filter(differs);
    Some(Vec::from_iter(moved.map(|name| vec![name.clone()]))).filter(|all| !all.is_empty())
}

/// The created object that is the destroyed one in all but its address, if just one is.
fn twin<'a>(destroyed: &Change, created: &[&'a Change]) -> Option<&'a Change> {
    let is_alike = |new: &&&Change| {
        let agrees = |(name, value): (&Name, &Value)| {
            differences(destroyed.before.get(name), value)
                .iter()
                .all(|it| matches!(it.sort, Sort::Unknown | Sort::Lost))
        };
        new.type_name == destroyed.type_name && new.after.value.fields().all(agrees)
    };
    let mut alike: Vec<_> = created.iter().filter(is_alike).collect();
    if alike.len() > 1 {
        let key = |change: &'_ Change| {
            change
                .address
                .strip_suffix(']')
                .and_then(|rest| rest.rsplit_once('['))
                .map(|(_, key)| key.to_owned())
        };
        alike.retain(|new| key(new) == key(destroyed));
    }
    (alike.len() == 1 && !destroyed.address.ends_with(')')).then(|| *alike[0])
}
