//! Checks packs against the schemas that they name.

mod coverage;
mod guide;
mod labels;
mod rule;
mod template;
mod types;

use std::collections::{BTreeMap, HashSet};

use underpin_interface::{Catalog, Change, ChangeKind, Kind, Name, Schema, diff};

use self::coverage::Coverage;
pub use self::coverage::is_derived;
use self::rule::{Hop, Setting};
use crate::load::type_id;
use crate::{File, Op, Pack, Rule};

/// Every fault of these packs, each given as its files. A sound set of packs has none.
pub fn check(packs: &[Vec<File>], catalog: &Catalog) -> Vec<String> {
    let mut faults = Vec::new();
    let mut loaded = Vec::new();
    for files in packs {
        match Pack::read(files) {
            Ok((pack, errors)) => {
                faults.extend(errors.iter().map(ToString::to_string));
                loaded.push(pack);
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    // The catalog holds no modules.
    for pack in loaded.iter().filter(|pack| !pack.info.source.is_module()) {
        let info = &pack.info;
        let schema = |version| catalog.schema(&info.source, version).ok_or(version);
        match schema(&info.from).and_then(|from| Ok((from, schema(&info.to)?))) {
            Ok((from, to)) => {
                let earlier = loaded
                    .iter()
                    .filter(|it| it.info.source == info.source && it.info.to < info.to);
                let checker = Checker {
                    pack,
                    earlier: earlier.collect(),
                    catalog,
                    changes: by_entry(diff(&from, &to)),
                    from,
                    to,
                };
                checker.run(&mut faults);
            }
            Err(version) => faults.push(format!(
                "{}: the catalog does not have {} {version}",
                info.id, info.source
            )),
        }
    }
    // A wildcard meets the same fault at many paths.
    let mut seen = HashSet::new();
    faults.retain(|fault| seen.insert(fault.clone()));
    faults
}

type Changes = BTreeMap<(Kind, Name), Vec<Change>>;

fn by_entry(changes: Vec<Change>) -> Changes {
    let mut grouped = Changes::new();
    for change in changes {
        let entry = change.entry.clone().expect("`diff` names the entry");
        grouped.entry(entry).or_default().push(change);
    }
    grouped
}

struct Checker<'a> {
    pack: &'a Pack,
    earlier: Vec<&'a Pack>,
    catalog: &'a Catalog,
    from: Schema,
    to: Schema,
    changes: Changes,
}

impl Checker<'_> {
    fn run(&self, faults: &mut Vec<String>) {
        for (kind, name, rules) in self.pack.types() {
            for rule in rules {
                self.rule(kind, name, rule, faults);
            }
        }
        for rule in self.pack.all_rules().filter(|rule| !rule.deprecated) {
            let (since, info) = (&rule.since, &self.pack.info);
            if *since != info.first_release() && (*since <= info.from || *since > info.to) {
                let (id, from, to) = (&rule.id, &info.from, &info.to);
                faults.push(format!("{id}: `since` must be after {from}, up to {to}"));
            }
        }
        for (_, _, rules) in self.pack.types() {
            let is_edition = |source| self.pack.info.also.contains(source);
            let stray = rules.iter().filter(|it| !it.except.iter().all(is_edition));
            let inner = rules.iter().flat_map(Rule::inner);
            for rule in stray.chain(inner.filter(|it| !it.except.is_empty())) {
                let id = &rule.id;
                faults.push(format!(
                    "{id}: `except` is for an outer rule, and names from `also`"
                ));
            }
        }
        for ((kind, name), changes) in &self.changes {
            self.covered(*kind, name, changes, faults);
        }
        guide::check(self.pack, &self.changes, faults);
    }

    fn rule(&self, kind: Kind, name: &Name, rule: &Rule, faults: &mut Vec<String>) {
        let siblings = self.siblings(kind, name, rule.deprecated);
        let mut against = |from: &Schema, to: &Schema| {
            let Some(old) = from.get(kind, name) else {
                return faults.push(format!("{}: {} has no such type", rule.id, release(from)));
            };
            let setting = Setting {
                hop: Hop {
                    catalog: self.catalog,
                    from,
                    to,
                    later: to.version() != self.to.version(),
                },
                kind,
                new: to.get(kind, name),
                instance: to.get(kind, name),
                old,
                siblings: &siblings,
                has_next: false,
            };
            setting.check(rule, faults);
        };
        if !rule.deprecated {
            against(&self.from, &self.to);
            return self.check_safe(kind, name, rule, faults);
        }
        // Such a rule runs after the last hop, so on whatever version the user goes to.
        against(&self.to, &self.to);
        let source = &self.pack.info.source;
        for version in self.catalog.versions(source) {
            let later = self.catalog.schema(source, &version);
            let later = later.filter(|it| version > *self.to.version() && it.has(kind, name));
            later.inspect(|later| against(later, later));
        }
    }

    fn siblings(&self, kind: Kind, name: &str, deprecated: bool) -> Vec<&Rule> {
        let rules = self.pack.rules(kind, name).iter();
        rules.filter(|it| it.deprecated == deprecated).collect()
    }

    fn check_safe(&self, kind: Kind, name: &Name, rule: &Rule, faults: &mut Vec<String>) {
        let mut changes = self
            .changes
            .get(&(kind, name.clone()))
            .into_iter()
            .flatten();
        // Below a block that moves, the difference is with the block's new place.
        let moves = |other: &Rule| {
            matches!(other.op, Op::Move(_)) && labels::covers(&other.path, &rule.path)
        };
        if matches!(rule.op, Op::Safe)
            && !changes.any(|change| labels::covers(&rule.path, &change.path))
            && !self.pack.rules(kind, name).iter().any(moves)
        {
            faults.push(format!("{}: `safe`, but the schemas agree here", rule.id));
        }
    }

    fn covered(&self, kind: Kind, name: &Name, changes: &[Change], faults: &mut Vec<String>) {
        // The language has no rules for these. At run time the new schema still finds a break.
        if kind == Kind::Ephemeral {
            return;
        }
        let rules = self.siblings(kind, name, false);
        let open = changes.iter().filter(|change| {
            let unwritable = |pack: &&Pack| coverage::was_refused(pack.rules(kind, name), change);
            change.kind != ChangeKind::MemberRemoved || !self.earlier.iter().any(unwritable)
        });
        let id = format!("{}/{}", self.pack.info.id, type_id(kind, name));
        for (path, fault) in Coverage::new(&rules).gaps(open) {
            let slash = if path.is_empty() { "" } else { "/" };
            faults.push(format!("{id}{slash}{}: {fault}", path.join(".")));
        }
    }
}

/// Such as `aws 5.100.0`.
fn release(schema: &Schema) -> String {
    format!("{} {}", schema.source().name(), schema.version())
}
