//! The fixtures beside each pack: `fixtures/NAME/before` and `after`.

mod engines;
mod legacy;
mod rewrites;

use std::fs;
use std::path::{Path, PathBuf};

use underpin_rules::Pack;

use crate::support::{Files, PACKS};

struct Fixture {
    pack: &'static Pack,
    name: String,
    dir: PathBuf,
}

impl Fixture {
    fn of(pack: &'static Pack) -> Vec<Self> {
        let folder = pack.info.id.replace('@', "/");
        let folder = format!("../../packs/providers/{folder}/fixtures");
        let fixture = |dir: PathBuf| Self {
            pack,
            name: dir.file_name().unwrap().to_str().unwrap().into(),
            dir,
        };
        entries(folder.as_ref()).into_iter().map(fixture).collect()
    }

    fn side(&self, side: &str) -> Files {
        let top = self.dir.join(side);
        let mut files = Files::new();
        let mut pending = vec![top.clone()];
        while let Some(path) = pending.pop() {
            if path == top || path.is_dir() {
                pending.extend(entries(&path));
            } else {
                let text = fs::read_to_string(&path).unwrap();
                files.insert(path.strip_prefix(&top).unwrap().into(), text);
            }
        }
        files
    }
}

/// The embedded packs, or the one that `UNDERPIN_PACK` names, such as `aws@5`.
fn packs() -> Vec<&'static Pack> {
    let only = std::env::var("UNDERPIN_PACK").ok();
    let wanted = |pack: &&Pack| only.as_ref().is_none_or(|id| *id == pack.info.id);
    let packs: Vec<_> = PACKS.all().filter(wanted).collect();
    assert!(!packs.is_empty(), "there is no pack {only:?}");
    packs
}

fn entries(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).unwrap_or_else(|error| panic!("{}: {error}", dir.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn write(dir: &Path, files: &Files) {
    for (path, text) in files {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.join("\n")
    );
}
