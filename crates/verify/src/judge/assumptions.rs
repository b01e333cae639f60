//! What the verdict rests on.

use std::collections::BTreeSet;

use underpin_rules::Path as Names;

use super::{Case, Judge};
use crate::Assumption;
use crate::side::Run;
use crate::standin::Seen;

pub(super) fn list(judge: &Judge, run: &Run, uncompared: BTreeSet<String>) -> Vec<Assumption> {
    let (trial, log) = (judge.trial, &run.log);
    let paths = |owner: fn(&Case) -> String, paths: fn(&Seen) -> &Vec<Names>| -> BTreeSet<String> {
        let cases = judge
            .cases
            .iter()
            .filter_map(|case| Some((owner(case), case.seen?)));
        cases
            .flat_map(|(owner, seen)| {
                paths(seen)
                    .iter()
                    .map(move |path| format!("{owner}.{}", path.join(".")))
            })
            .collect()
    };
    let imported = judge
        .cases
        .iter()
        .filter(|case| case.known.is_some())
        .map(|case| case.change.address.clone());
    let mut whole = vec![match trial.world.is_made_up {
        true => "No state was given. This is about one made by applying the old code offline, with made-up ids, and not about any real deployment.".to_owned(),
        false => "The state is current: nothing has changed outside it since its last refresh.".into(),
    }];
    if trial.is_unchanged {
        whole.push("The old code is the same as the new, so the plan is judged as it stands. To judge a commit, give its parent with `--base`.".into());
    }
    whole.extend(trial.old_errors.first().map(|error| {
        format!("No setting was dropped in silence. The old code could not be planned, so the new plan is judged against the state alone: {}", trial.describe(error))
    }));
    let about: [(&str, BTreeSet<String>); 10] = [
        (
            "Placeholders stand for these variables and files, which have no value.",
            trial.new.placeholders.names(),
        ),
        (
            "The first real plan refreshes, and finds these values where the new version keeps them.",
            paths(|case| case.change.address.clone(), |seen| &seen.filled),
        ),
        (
            "A refresh gives these attributes, which the state lacks, their defaults.",
            paths(
                |case| case.change.type_name.to_string(),
                |seen| &seen.defaulted,
            ),
        ),
        (
            "Each of these imports finds the object that the old state describes.",
            imported.collect(),
        ),
        (
            "Data sources of these types answer as the state recorded.",
            log.recalled.iter().map(ToString::to_string).collect(),
        ),
        (
            "These data sources could not be read offline, so all that they give counted as unknown.",
            trial.new.deferred.clone(),
        ),
        (
            "These values, which could not be worked out offline, stay as they were.",
            uncompared,
        ),
        (
            "The charts of these types exist, and suit their values. They could not be fetched offline.",
            log.without_chart.iter().map(ToString::to_string).collect(),
        ),
        (
            "These lists used to be sets. The plan was judged with each of them in two orders.",
            log.unordered.clone(),
        ),
        (
            "These provider settings are not in the code. They are what the state suggests, or else the usual default.",
            log.inferred.clone(),
        ),
    ];
    let about = about
        .into_iter()
        .filter(|(_, subjects)| !subjects.is_empty());
    let whole = whole.into_iter().map(|text| Assumption {
        text,
        subjects: Vec::new(),
    });
    whole
        .chain(about.map(|(text, subjects)| Assumption {
            text: text.into(),
            subjects: subjects.into_iter().collect(),
        }))
        .collect()
}
