//! Lists the blobs in `catalog/`, so that a new provider needs no Rust.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../catalog");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut blobs = Vec::new();
    for file in fs::read_dir(&folder)? {
        let path = file?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "catalog")
        {
            blobs.push(format!("include_bytes!({path:?})"));
        }
    }
    blobs.sort();
    let out = Path::new(&env::var("OUT_DIR")?).join("embedded.rs");
    Ok(fs::write(out, format!("&[{}]", blobs.join(", ")))?)
}
