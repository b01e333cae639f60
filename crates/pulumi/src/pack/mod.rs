//! Rule packs for Pulumi packages: one hop each, in a folder of HCL files.

mod block;
mod load;

use std::path::{Path, PathBuf};

use underpin_edit::{Error, FileSystem};
use underpin_interface::Version;

use crate::rules::{Advice, Rules};

/// What a target or a pack's `source` starts with.
pub const PREFIX: &str = "pulumi:";

const EMBEDDED: &[&[(&str, &str)]] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub rules: Rules,
    /// The release that brought the changes.
    pub since: Version,
    pub companions: Vec<Companion>,
    /// Each rule as it is written.
    pub entries: Vec<Entry>,
}

/// Another package that is built on this one, and has to move with it.
#[derive(Clone, Debug)]
pub struct Companion {
    pub name: String,
    pub minimum: Version,
    pub advice: Advice,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub advice: Advice,
    pub text: String,
}

/// In the order of their releases.
#[derive(Debug, Default)]
pub struct Packs(Vec<Pack>);

impl Packs {
    pub fn embedded() -> Self {
        let mut packs = Self::default();
        for files in EMBEDDED {
            let files: Vec<_> = files
                .iter()
                .map(|(path, text)| (path.into(), *text))
                .collect();
            packs
                .add(&files)
                .expect("the tests load every embedded pack");
        }
        packs
    }

    pub fn add(&mut self, files: &[(PathBuf, &str)]) -> Result<(), Error> {
        let pack = load::pack(files)?;
        if self.0.iter().any(|known| known.rules.id == pack.rules.id) {
            return Err(Error::new(format!(
                "there is already a pack for {}",
                pack.rules.id
            )));
        }
        self.0.push(pack);
        self.0.sort_by(|a, b| a.since.cmp(&b.since));
        Ok(())
    }

    /// Passes over a folder that holds no pack for Pulumi.
    pub fn add_folder(&mut self, fs: &dyn FileSystem, dir: &Path) -> Result<(), Error> {
        if !holds_pack(fs, dir) {
            return Ok(());
        }
        let paths = hcl_files(fs, dir);
        let texts: Vec<_> = paths
            .iter()
            .map(|it| fs.text(it))
            .collect::<Result<_, _>>()?;
        self.add(&Vec::from_iter(
            paths.into_iter().zip(texts.iter().map(String::as_str)),
        ))
    }

    pub fn all(&self) -> &[Pack] {
        &self.0
    }

    pub fn of(&self, package: &str) -> impl DoubleEndedIterator<Item = &Pack> {
        self.0
            .iter()
            .filter(move |pack| pack.rules.package == package)
    }

    /// The rules that lie between two versions, in order.
    pub fn hops(&self, package: &str, from: &Version, to: &Version) -> Vec<&Rules> {
        let between = self
            .of(package)
            .filter(|it| *from < it.since && it.since <= *to);
        between.map(|pack| &pack.rules).collect()
    }

    /// A version in full. One that is given in part is the newest such that a pack names.
    pub fn version(&self, package: &str, text: &str) -> Result<Version, Error> {
        let (version, written) =
            Version::parse_partial(text).map_err(|it| Error::new(it.to_string()))?;
        let known = self
            .of(package)
            .flat_map(|it| [&it.rules.from, &it.rules.to]);
        let fits = |it: &&Version| {
            it.major == version.major && (written == 1 || it.minor == version.minor)
        };
        Ok(known
            .filter(|_| written < 3)
            .filter(fits)
            .max()
            .unwrap_or(&version)
            .clone())
    }
}

pub fn holds_pack(fs: &dyn FileSystem, dir: &Path) -> bool {
    let is_header = |file: &PathBuf| fs.text(file).is_ok_and(|text| load::is_for_pulumi(&text));
    hcl_files(fs, dir).iter().any(is_header)
}

fn hcl_files(fs: &dyn FileSystem, dir: &Path) -> Vec<PathBuf> {
    let entries = fs.list(dir).unwrap_or_default().into_iter();
    let mut paths: Vec<_> = entries.map(|entry| dir.join(entry.name)).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "hcl"));
    paths.sort();
    paths
}
