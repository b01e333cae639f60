//! Programs, as text in and text out.
//!
//! In a test's files, `«old»new»` is rewritten, and `‹here›` needs a person.

mod go;
mod node;
mod packs;
mod projects;
mod properties;
mod python;
mod real;
mod yaml;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use underpin_edit::files::Memory;
use underpin_edit::{Error, Outcome};
use underpin_pulumi::pack::Packs;
use underpin_pulumi::project::{Route, Scope, Upgraded, upgrade};

type Files = BTreeMap<PathBuf, String>;

fn shelf(from: Option<&str>) -> Route {
    let mut packs = Packs::default();
    packs
        .add(&[("shelf.hcl".into(), include_str!("shelf.hcl"))])
        .unwrap();
    Route::of_packs(&packs, "shelf", from, "2").unwrap()
}

fn aws(from: Option<&str>, to: &str) -> Route {
    Route::of_packs(&Packs::embedded(), "aws", from, to).unwrap()
}

fn run(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)], route: &Route) -> Result<Upgraded, Error> {
    let scope = Scope {
        paths: &[".".into()],
        ignores: &|_| false,
    };
    upgrade(&Memory::new(files), &scope, route)
}

/// The files after an upgrade that must have no error.
fn upgraded(files: &Files, route: &Route) -> (Files, Upgraded) {
    let result = run(&Vec::from_iter(files), route).unwrap();
    assert_eq!(result.errors, []);
    let mut after = files.clone();
    after.extend(
        result
            .upgrade
            .files
            .iter()
            .map(|it| (it.path.clone(), it.after.clone())),
    );
    (after, result)
}

/// One side of the marks in a text.
fn side(marked: &str, is_new: bool) -> String {
    let mut parts = marked.split('«');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let [old, new, rest] = part.splitn(3, '»').collect::<Vec<_>>()[..] else {
            panic!("a mark is not closed: {part}");
        };
        text += if is_new { new } else { old };
        text += rest;
    }
    text
}

/// Also checks the files with CRLF and a BOM, and that a second run changes nothing.
fn check_with(files: &[(&str, &str)], route: fn(Option<&str>) -> Route, from: &str) {
    for is_windows in [false, true] {
        let make = |is_new, marks: &[char]| -> Files {
            let file = |(path, marked): &(&str, &str)| {
                let text = side(marked, is_new).replace(marks, "");
                match is_windows && *path != "go.mod" {
                    true => (
                        path.into(),
                        format!("\u{feff}{}", text.replace('\n', "\r\n")),
                    ),
                    false => (path.into(), text),
                }
            };
            files.iter().map(file).collect()
        };
        let (after, result) = upgraded(&make(false, &['‹', '›']), &route(None));
        let mut marked = after.clone();
        let manual = result
            .upgrade
            .findings
            .iter()
            .filter(|it| matches!(it.outcome, Outcome::Manual { .. }));
        let mut marks: Vec<_> = manual
            .flat_map(|it| {
                [
                    (it.after.span.start, '‹', &it.after.file),
                    (it.after.span.end, '›', &it.after.file),
                ]
            })
            .collect();
        marks.sort();
        for (at, mark, file) in marks.into_iter().rev() {
            marked.get_mut(file).unwrap().insert(at as usize, mark);
        }
        for (path, expected) in make(true, &[]) {
            assert!(
                marked[&path] == expected,
                "{} became\n{}\nand not\n{expected}",
                path.display(),
                marked[&path]
            );
        }
        for from in [None, Some(from)] {
            assert_eq!(
                upgraded(&after, &route(from)).0,
                after,
                "a second run from {from:?}"
            );
        }
    }
}

fn check(files: &[(&str, &str)]) {
    check_with(files, shelf, "1.0.0");
}
