//! The engines and providers that two modules ask for.

use super::provider::paired;
use super::{Difference, Fact, Subject};
use crate::ChangeKind;
use crate::module::{Module, Requirement};

pub(super) fn diff(old: &Module, new: &Module) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut add = |subject: &Subject, fact| found.push(Difference::new(subject.clone(), &[], fact));
    if let Some(fact) = versions(&old.engine, &new.engine) {
        add(&Subject::Engine, fact);
    }
    let mut added = Vec::new();
    for (source, old, new) in paired(&old.providers, &new.providers) {
        let subject = Subject::RequiredProvider(source.clone());
        match (old, new) {
            (Some(old), Some(new)) => {
                (versions(old, new).into_iter()).for_each(|it| add(&subject, it))
            }
            (None, _) => added.push(Difference::whole(subject.clone(), ChangeKind::EntryAdded)),
            (_, None) => add(&subject, Fact::Unneeded),
        }
        for alias in new.iter().flat_map(|new| &new.aliases) {
            if !old.is_some_and(|old| old.aliases.contains(alias)) {
                add(&subject, Fact::AliasRequired(alias.clone()));
            }
        }
    }
    [found, added].concat()
}

fn versions(old: &Requirement, new: &Requirement) -> Option<Fact> {
    let (old, new) = (&old.versions, &new.versions);
    let fits = new.covers(old);
    (!fits || !old.covers(new)).then(|| Fact::Versions {
        old: old.simplified(),
        new: new.simplified(),
        fits,
    })
}
