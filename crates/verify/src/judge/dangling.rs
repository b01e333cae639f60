//! Objects that outlive something they point at.

use std::collections::{BTreeMap, BTreeSet};

use super::{Judge, listed};
use crate::{Action, Finding, FindingKind, Verdict};

impl Judge<'_> {
    pub(super) fn dangling(&self, findings: &[Finding]) -> Vec<Finding> {
        let lost = findings
            .iter()
            .filter(|finding| finding.kind.verdict() == Verdict::Destroys);
        let lost: BTreeSet<_> = lost.map(|finding| &finding.address).collect();
        let changes = || self.cases.iter().map(|case| case.change);
        // An id that the cloud chose never comes back. One that is a name may.
        let mut gone = BTreeMap::new();
        for change in changes().filter(|change| lost.contains(&change.address)) {
            let id = change.before.get("id");
            let is_a_name = change
                .before
                .fields()
                .any(|(name, value)| value == id && name != "id" && name != "arn");
            gone.extend(
                id.text()
                    .filter(|_| !is_a_name)
                    .map(|id| (id, &change.address)),
            );
        }

        let mut dangling = Vec::new();
        for case in self.cases.iter().filter(|case| {
            !gone.is_empty() && matches!(case.change.action, Action::Keep | Action::Update)
        }) {
            let (change, Some(seen)) = (case.change, case.seen) else {
                continue;
            };
            let mut paths = BTreeMap::<_, Vec<_>>::new();
            // What the code does not state only mirrors other resources, as a table does its routes.
            for (name, _) in seen.config.fields().filter(|(_, value)| !value.is_blank()) {
                let targets = change
                    .after
                    .value
                    .get(name)
                    .strings()
                    .filter_map(|text| gone.get(text));
                targets
                    .for_each(|target| paths.entry(target).or_default().push(vec![name.clone()]));
            }
            for (target, paths) in paths {
                let message = format!(
                    "is left with the old id of `{target}` in {}. Refer to that object by its id, so that the plan updates it.",
                    listed(&paths)
                );
                dangling.push(self.finding(
                    FindingKind::Dangling,
                    &change.address,
                    &paths,
                    message,
                ));
            }
        }
        dangling
    }
}
