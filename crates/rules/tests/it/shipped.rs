//! The packs of this repository.

use std::fs;
use std::path::{Path, PathBuf};

use underpin_interface::Catalog;
use underpin_rules::{File, Packs, check};

pub fn entries(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// `packs/providers/NAME/MAJOR`
pub fn folders() -> Vec<PathBuf> {
    let providers = entries("../../packs/providers".as_ref());
    let providers = providers.iter().filter(|path| path.is_dir());
    let packs = providers.flat_map(|provider| entries(provider));
    packs.filter(|path| path.is_dir()).collect()
}

#[test]
fn every_pack_agrees_with_the_catalog() {
    let read = |folder: &PathBuf| -> Vec<(PathBuf, String)> {
        let paths = entries(folder).into_iter();
        paths
            .filter(|path| path.extension().is_some_and(|it| it == "hcl"))
            .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
            .collect()
    };
    let texts: Vec<_> = folders().iter().map(read).collect();
    let packs: Vec<Vec<_>> = texts
        .iter()
        .map(|files| {
            files
                .iter()
                .map(|(path, text)| File { path, text })
                .collect()
        })
        .collect();
    let faults = check(&packs, &Catalog::embedded());
    assert!(
        faults.is_empty(),
        "the packs have {} faults:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

#[test]
fn every_folder_is_embedded_under_its_own_id() {
    let id = |folder: &PathBuf| {
        let mut names = folder.iter().rev().map(|name| name.to_str().unwrap());
        let major = names.next().unwrap();
        format!("{}@{major}", names.next().unwrap())
    };
    let expected: Vec<_> = folders().iter().map(id).collect();
    let packs = Packs::embedded();
    let embedded: Vec<_> = packs.all().map(|pack| pack.info.id.clone()).collect();
    assert!(!expected.is_empty());
    assert_eq!(embedded, expected);
    for pack in packs.all() {
        let rule = pack.all_rules().next().expect("a pack has rules");
        assert!(!packs.find(&rule.id).is_empty(), "{}", rule.id);
    }
}
