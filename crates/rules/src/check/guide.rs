//! The guide's entries name real rules, and changes that really are derived.

use std::collections::HashSet;

use underpin_interface::{ChangeKind, Name};

use super::Changes;
use super::coverage::is_derived;
use super::labels::covers;
use crate::load::type_id;
use crate::{Account, Pack};

pub(super) fn check(pack: &Pack, changes: &Changes, faults: &mut Vec<String>) {
    let pack_id = &pack.info.id;
    let entries = &pack.contents().guide;
    if pack.info.guide.is_some() && entries.is_empty() {
        faults.push(format!("{pack_id}: it names a guide, and has no `entry`"));
    }
    let ids: HashSet<_> = pack.all_rules().map(|rule| rule.id.as_str()).collect();
    let mut titles = HashSet::new();
    for entry in entries {
        let mut fault = |cause| faults.push(format!("{pack_id}: entry {:?}: {cause}", entry.title));
        if !titles.insert(&entry.title) {
            fault("another entry has this title".into());
        }
        for account in &entry.accounts {
            match account {
                Account::Rule(id) if !ids.contains(format!("{pack_id}/{id}").as_str()) => {
                    fault(format!("there is no rule `{id}`"));
                }
                Account::Derived(id) if !has_derived(changes, id) => {
                    fault(format!("the schemas show no derived change at `{id}`"));
                }
                _ => {}
            }
        }
    }
}

fn has_derived(changes: &Changes, id: &str) -> bool {
    let Some((owner, path)) = id.split_once('/') else {
        return false;
    };
    let label: Vec<Name> = path.split('.').map(Name::from).collect();
    changes
        .iter()
        .filter(|((kind, name), _)| type_id(*kind, name) == owner)
        .flat_map(|(_, changes)| changes)
        .filter(|change| change.kind != ChangeKind::Deprecated && covers(&label, &change.path))
        .any(is_derived)
}
