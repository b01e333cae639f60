//! The table in `docs/coverage.md`, which also defines what is counted.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use underpin_interface::{Catalog, Change, ChangeKind, Kind, diff};
use underpin_rules::{File, Op, Pack, Packs, Rule, is_derived, path_matches};

use crate::shipped::folders;

const DOC: &str = "../../docs/coverage.md";
const HEAD: &str = "\
| hop | breaking changes | automatic | of them, guarded | need a person | retired | share automatic |
| --- | ---: | ---: | ---: | ---: | ---: | ---: |
";

#[derive(Default)]
struct Tally {
    automatic: usize,
    guarded: usize,
    person: usize,
    retired: usize,
}

impl Tally {
    fn add_pack(&mut self, pack: &Pack, folder: &Path, catalog: &Catalog) {
        let retired = retired_ids(folder);
        let mut by_id = BTreeMap::<_, Vec<_>>::new();
        let rules = pack.types().flat_map(|(_, _, rules)| rules);
        for rule in rules.filter(|rule| is_counted(rule)) {
            by_id.entry(&rule.id).or_default().push(rule);
        }
        for (id, rules) in by_id {
            let rewrites: Vec<_> = rules.iter().filter(|rule| rewrites(rule)).collect();
            if !rewrites.is_empty() {
                self.automatic += 1;
                self.guarded += usize::from(rewrites.iter().all(|rule| rule.when.is_some()));
            } else if rules[0].path.is_empty() && retired.contains(id) {
                self.retired += 1;
            } else {
                self.person += 1;
            }
        }
        self.add_schemas(pack, catalog);
        let guide = underpin_hcl::parse(&text(folder, "guide.hcl")).unwrap();
        let entries = guide.body.blocks("entry");
        let unchecked = entries.filter(|entry| entry.body.attribute("unchecked").is_some());
        self.person += unchecked.count();
    }

    /// The differences that no rule stands for.
    fn add_schemas(&mut self, pack: &Pack, catalog: &Catalog) {
        let info = &pack.info;
        let [from, to] = [&info.from, &info.to].map(|it| catalog.schema(&info.source, it).unwrap());
        let changes = diff(&from, &to);
        let mut seen = BTreeSet::new();
        for change in changes.iter().filter(|change| change.breaking()) {
            let (kind, name) = change.entry.as_ref().unwrap();
            let is_ruled = |rule: &Rule| is_counted(rule) && covers(rule, change);
            let end = &change.path[change.path.len().saturating_sub(2)..];
            if change.kind == ChangeKind::KeyAdded || pack.rules(*kind, name).iter().any(is_ruled) {
                continue;
            }
            if *kind == Kind::Ephemeral {
                self.person += usize::from(seen.insert((kind, name, end)));
            } else if is_derived(change) {
                self.automatic += usize::from(seen.insert((kind, name, end)));
            }
        }
    }

    fn row(&self, title: &str, table: &mut String) {
        let Self {
            automatic,
            guarded,
            person,
            retired,
        } = self;
        let all = automatic + person + retired;
        let share = (100 * automatic).checked_div(automatic + person);
        let share = share.map_or("n/a".into(), |share| format!("{share}%"));
        let figures = format!("{all} | {automatic} | {guarded} | {person} | {retired} | {share}");
        writeln!(table, "| {title} | {figures} |").unwrap();
    }
}

fn is_counted(rule: &Rule) -> bool {
    !rule.deprecated && rule.op.is_about_code() && !matches!(rule.op, Op::Note { .. })
}

fn rewrites(rule: &Rule) -> bool {
    !matches!(rule.op, Op::Manual { .. } | Op::Meaning { back: None })
}

fn covers(rule: &Rule, change: &Change) -> bool {
    (0..=change.path.len()).any(|end| path_matches(&rule.path, &change.path[..end]))
}

/// Empty for a file that the pack does not have.
fn text(folder: &Path, name: &str) -> String {
    let path = folder.join(name);
    match path.exists() {
        true => fs::read_to_string(path).unwrap(),
        false => String::new(),
    }
}

fn retired_ids(folder: &Path) -> BTreeSet<String> {
    let text = text(folder, "pack.hcl") + &text(folder, "retired.hcl");
    let mut packs = Packs::default();
    let path = folder;
    packs.add(&[File { path, text: &text }]).unwrap();
    let rules = packs.all().flat_map(Pack::all_rules);
    rules.map(|rule| rule.id.clone()).collect()
}

#[test]
fn the_table_is_that_of_the_packs() {
    let (packs, catalog) = (Packs::embedded(), Catalog::embedded());
    let (mut table, mut total) = (String::from(HEAD), Tally::default());
    for (pack, folder) in packs.all().zip(folders()) {
        let (info, mut tally) = (&pack.info, Tally::default());
        tally.add_pack(pack, &folder, &catalog);
        let title = format!("{} {} to {}", info.source.name(), info.from, info.to);
        tally.row(&title, &mut table);
        total.automatic += tally.automatic;
        total.guarded += tally.guarded;
        total.person += tally.person;
        total.retired += tally.retired;
    }
    total.row("all", &mut table);

    let doc = fs::read_to_string(DOC).unwrap();
    let start = doc.find("| hop |").expect("the page has its table");
    let end = start + doc[start..].find("\n\n").expect("text follows the table") + 1;
    if env::var_os("UNDERPIN_BLESS").is_some() {
        return fs::write(DOC, [&doc[..start], &table, &doc[end..]].concat()).unwrap();
    }
    assert!(
        doc[start..end] == table,
        "docs/coverage.md is stale, and UNDERPIN_BLESS=1 writes it anew:\n{table}"
    );
}
