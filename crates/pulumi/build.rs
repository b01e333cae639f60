//! Embeds the files of every Pulumi pack, so that a new pack needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let manifest = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let repository = manifest.join("../..");
    let packs = repository.join("packs/pulumi");
    println!("cargo::rerun-if-changed={}", packs.display());

    let mut table = String::new();
    for package in below(&packs)? {
        for pack in below(&package)? {
            let files = below(&pack)?.into_iter();
            let files = files.filter(|it| it.extension().is_some_and(|it| it == "hcl"));
            let row = |file: PathBuf| {
                let shown = file.strip_prefix(&repository).expect("found below it");
                format!("({shown:?}, include_str!({file:?})),")
            };
            table += &format!("&[{}],\n", files.map(row).collect::<String>());
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    fs::write(out.join("packs.rs"), format!("&[{table}]"))
}

fn below(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(dir)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
