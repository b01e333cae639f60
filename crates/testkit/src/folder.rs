//! Folders of code that a test may change.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

/// A writable copy of a folder, without what `init` installed in it.
pub fn copy_of(dir: &Path) -> TempDir {
    let top = tempfile::tempdir().expect("a temporary folder");
    copy(dir, top.path()).unwrap_or_else(|error| panic!("cannot copy {}: {error}", dir.display()));
    top
}

fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if !from.is_dir() {
            fs::write(to, fs::read(from)?)?;
        } else if name != ".terraform" {
            fs::create_dir(&to)?;
            copy(&from, &to)?;
        }
    }
    Ok(())
}
