//! Embeds the rules of every pack, so that a new pack needs no Rust.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let manifest = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let repository = manifest.join("../..");
    let providers = repository.join("packs/providers");
    let modules = repository.join("packs/modules");
    println!("cargo::rerun-if-changed={}", providers.display());
    println!("cargo::rerun-if-changed={}", modules.display());

    let mut table = String::from("&[\n");
    for provider in [
        entries(&providers, Path::is_dir)?,
        entries(&modules, Path::is_dir)?,
    ]
    .concat()
    {
        let is_module = provider.starts_with(&modules);
        for pack in entries(&provider, Path::is_dir)? {
            let name = provider.file_name().expect("an entry has a name");
            writeln!(
                table,
                "Folder {{ provider: {name:?}, is_module: {is_module}, files: &["
            )
            .unwrap();
            for file in entries(&pack, holds_rules)? {
                let shown = file.strip_prefix(&repository).expect("found below it");
                writeln!(table, "({shown:?}, include_str!({file:?})),").unwrap();
            }
            table.push_str("] },\n");
        }
    }
    table.push(']');
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    fs::write(out.join("packs.rs"), table)
}

/// Only the pack checker reads `guide.hcl`.
fn holds_rules(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "hcl") && !path.ends_with("guide.hcl")
}

fn entries(dir: &Path, keep: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(dir)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| keep(path));
    paths.sort();
    Ok(paths)
}
