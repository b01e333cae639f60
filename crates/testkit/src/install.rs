//! Installs pinned packages into a cache that all test processes share.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use serde::Deserialize;

use crate::stdout_of;

const PACKAGES: &str = include_str!("../packages.txt");

/// `UNDERPIN_TEST_CACHE`, else `underpin-tests` in the user's cache folder.
pub fn cache() -> PathBuf {
    env::var_os("UNDERPIN_TEST_CACHE")
        .map(PathBuf::from)
        .unwrap_or_else(|| {
            let home = || env::home_dir().expect("a home folder").join(".cache");
            env::var_os("XDG_CACHE_HOME")
                .map_or_else(home, PathBuf::from)
                .join("underpin-tests")
        })
}

/// The folder `name` in the cache, which `fill` makes unless an earlier call finished doing so.
pub(crate) fn cached(name: &str, fill: impl FnOnce(&Path)) -> PathBuf {
    let folder = cache().join(name);
    let done = folder.join(".complete");
    if !done.exists() {
        let _lock = lock(name);
        if !done.exists() {
            if folder.exists() {
                fs::remove_dir_all(&folder).expect("remove an unfinished install");
            }
            fill(&folder);
            fs::write(done, "").expect("write to the test cache");
        }
    }
    folder
}

fn lock(name: &str) -> File {
    let path = cache().join(format!("{name}.lock"));
    let locked = || -> io::Result<File> {
        fs::create_dir_all(path.parent().expect("a folder in the cache"))?;
        let file = File::create(&path)?;
        file.lock()?;
        Ok(file)
    };
    locked().unwrap_or_else(|error| panic!("cannot lock {}: {error}", path.display()))
}

/// Installs conda-forge packages in a new folder.
pub(crate) fn micromamba(folder: &Path, arguments: &[&str]) {
    // Its own package cache takes one writer at a time.
    let _lock = lock("micromamba");
    assert!(
        Command::new("micromamba").arg("--version").output().is_ok(),
        "the tests install engines and providers with micromamba, which is not on PATH"
    );
    let mut command = Command::new("micromamba");
    command.args([
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "--channel",
        "conda-forge",
    ]);
    stdout_of(command.arg("--prefix").arg(folder).args(arguments));
}

/// What conda records of an installed package.
#[derive(Deserialize)]
struct Record {
    sha256: String,
    files: Vec<PathBuf>,
}

/// The path of the program whose name starts with `program`, in a package from `packages.txt`.
pub fn package(name: &str, version: &str, program: &str) -> PathBuf {
    let pin = PACKAGES.lines().find_map(|line| {
        line.strip_prefix(&format!("{name} {version} "))?
            .split_once(' ')
    });
    let (build, sha256) =
        pin.unwrap_or_else(|| panic!("{name} {version} is not in crates/testkit/packages.txt"));
    let id = format!("{name}-{version}-{build}");
    // Old providers depend on Terraform 0.12, which they do not need.
    let install = |folder: &Path| {
        micromamba(
            folder,
            &["--no-deps", &format!("{name}=={version}={build}")],
        )
    };
    let folder = cached(&format!("packages/{id}"), install);
    let record =
        fs::read(folder.join(format!("conda-meta/{id}.json"))).expect("a record of the install");
    let record: Record = serde_json::from_slice(&record).expect("a record in conda's format");
    assert_eq!(
        record.sha256, sha256,
        "{id} is not the package that packages.txt pins"
    );
    let is_program = |file: &&PathBuf| {
        file.file_name()
            .is_some_and(|it| it.to_string_lossy().starts_with(program))
    };
    folder.join(
        record
            .files
            .iter()
            .find(is_program)
            .unwrap_or_else(|| panic!("{id} has no {program}")),
    )
}
