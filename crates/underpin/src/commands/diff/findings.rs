//! The differences of a pair, each with its place and the likeliest successor.

use std::collections::{BTreeSet, HashMap};

use underpin_edit::Place;
use underpin_interface::module::Module;
use underpin_interface::{
    ChangeKind, Difference, Fact, Name, Subject, diff_modules, diff_providers,
};

use super::guess;
use super::release::{Pair, Release};
use crate::location::Location;

/// From this many on, one change at the end of many deep paths is one finding.
const MANY_PATHS: usize = 10;

pub struct Finding {
    pub difference: Difference,
    /// The folder of a submodule, or nothing.
    pub folder: String,
    /// At how many more paths of the type the last two names have the same change.
    pub repeats: usize,
    pub location: Option<Location>,
    /// Whether `location` is in the old code, since the new has no such thing.
    pub is_in_old: bool,
    /// A guess at what takes its place: a name beside it, a type or an address.
    pub successor: Option<String>,
    /// The old input that this one is compared with, on the guess that it was renamed.
    pub former: Option<Name>,
    /// The maintainer's reason.
    pub accepted: Option<String>,
    /// What only its format knows, as further fields of its JSON form.
    pub details: serde_json::Map<String, serde_json::Value>,
}

impl Finding {
    pub fn new(folder: &str, difference: Difference) -> Self {
        Self {
            difference,
            folder: folder.into(),
            repeats: 0,
            location: None,
            is_in_old: false,
            successor: None,
            former: None,
            accepted: None,
            details: serde_json::Map::new(),
        }
    }

    /// What reports and files of accepted breaks call it.
    pub fn path(&self) -> String {
        match (self.folder.as_str(), &self.difference.subject) {
            ("", _) => self.difference.name(),
            (folder, Subject::Module) => folder.into(),
            (folder, _) => format!("{folder}:{}", self.difference.name()),
        }
    }

    /// What holds it, such as a resource type or a module's inputs.
    pub fn subject(&self) -> String {
        match (self.folder.as_str(), &self.difference.subject) {
            ("", subject) => subject.to_string(),
            (folder, _) => folder.into(),
        }
    }

    pub fn breaking(&self) -> bool {
        self.difference.fact.breaking()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.difference.fact.kind() == kind
    }

    pub fn message(&self) -> String {
        let mut message = format!("`{}` {}.", self.path(), self.difference.fact.summary());
        if self.repeats > 0 {
            message += &format!(
                " The same holds at {} more paths that end alike.",
                self.repeats
            );
        }
        if let Some(successor) = &self.successor {
            message += &format!(" Perhaps `{successor}` takes its place.");
        }
        if let Some(former) = &self.former {
            message += &format!(" This compares it with `var.{former}`.");
        }
        message
    }
}

pub fn find(pair: &Pair, probed: Vec<Difference>) -> Vec<Finding> {
    let mut findings = match pair.old.provider().zip(pair.new.provider()) {
        Some((old, new)) => {
            let mut all = diff_providers(old, new);
            if !probed.is_empty() {
                all.extend(probed);
                all.sort_by(|a, b| a.subject.cmp(&b.subject));
            }
            folded(all)
        }
        None => of_packages(pair),
    };
    guess::successors(pair, &mut findings);
    let with_inner = |finding: Finding| {
        let inner = inside_renamed(pair, &finding).unwrap_or_default();
        std::iter::once(finding).chain(inner)
    };
    findings.into_iter().flat_map(with_inner).collect()
}

/// A rename would otherwise hide every change to the input's keys.
fn inside_renamed(pair: &Pair, removal: &Finding) -> Option<Vec<Finding>> {
    let (Subject::Input, [name]) = (&removal.difference.subject, &removal.difference.path[..])
    else {
        return None;
    };
    let (folder, successor) = (&removal.folder, removal.successor.as_ref()?);
    let old = pair.old.module(folder)?.input_as(name, successor);
    let new = pair.new.module(folder)?.input_as(successor, successor);
    let inner = diff_modules(&old, &new)
        .into_iter()
        .filter(|it| it.path.len() > 1 && it.fact.breaking());
    let finding = |difference| Finding {
        former: Some(name.clone()),
        ..located(pair, folder, difference)
    };
    Some(inner.map(finding).collect())
}

fn folded(all: Vec<Difference>) -> Vec<Finding> {
    type Likeness<'a> = (&'a [Name; 2], &'static str, bool);
    fn likeness(it: &Difference) -> Option<Likeness<'_>> {
        let end = it.path.last_chunk().filter(|_| it.path.len() > 4)?;
        Some((end, it.fact.kind(), it.fact.breaking()))
    }
    let mut findings = Vec::new();
    for of_subject in all.chunk_by(|a, b| a.subject == b.subject) {
        // The shortest path stands for the rest.
        let mut groups = HashMap::<Likeness, (&Difference, usize)>::new();
        for (key, one) in of_subject.iter().filter_map(|it| Some((likeness(it)?, it))) {
            let (shortest, count) = groups.entry(key).or_insert((one, 0));
            *count += 1;
            if one.path.len() < shortest.path.len() {
                *shortest = one;
            }
        }
        for one in of_subject {
            let repeats = match likeness(one).map(|key| groups[&key]) {
                Some((shortest, MANY_PATHS..)) if !std::ptr::eq(shortest, one) => continue,
                Some((_, count @ MANY_PATHS..)) => count - 1,
                _ => 0,
            };
            findings.push(Finding {
                repeats,
                ..Finding::new("", one.clone())
            });
        }
    }
    std::mem::forget(all);
    findings
}

fn of_packages(pair: &Pair) -> Vec<Finding> {
    let packages = [&pair.old, &pair.new]
        .into_iter()
        .filter_map(Release::package);
    let folders: BTreeSet<_> = packages.flat_map(|it| it.modules.keys()).collect();
    let mut findings = Vec::new();
    for folder in folders {
        let differences = match (pair.old.module(folder), pair.new.module(folder)) {
            (Some(old), Some(new)) => diff_modules(old, new),
            (None, _) => vec![Difference::whole(Subject::Module, ChangeKind::EntryAdded)],
            (_, None) => vec![Difference::whole(Subject::Module, ChangeKind::EntryRemoved)],
        };
        findings.extend(differences.into_iter().map(|it| located(pair, folder, it)));
    }
    findings
}

fn located(pair: &Pair, folder: &str, difference: Difference) -> Finding {
    let [in_old, in_new] = [&pair.old, &pair.new].map(|side| {
        let place = place(side.module(folder)?, &difference)?;
        side.package()?.locate(place)
    });
    Finding {
        is_in_old: in_new.is_none() && in_old.is_some(),
        location: in_new.or(in_old),
        ..Finding::new(folder, difference)
    }
}

fn place<'a>(module: &'a Module, difference: &Difference) -> Option<&'a Place> {
    let path = &difference.path;
    match &difference.subject {
        Subject::Input => module.input_details.get(path)?.place.as_ref(),
        Subject::Output => module.output_details.get(path)?.place.as_ref(),
        Subject::Engine => module.engine.place.as_ref(),
        Subject::RequiredProvider(source) => module.providers.get(source)?.place.as_ref(),
        Subject::Object(address) => match difference.fact {
            Fact::Moved(_) | Fact::MoveDropped(_) => {
                let found = module.moves.iter().find(|it| it.from == *address);
                found.map(|it| &it.place)
            }
            _ => module.objects.get(address).map(|it| &it.place),
        },
        _ => None,
    }
}
