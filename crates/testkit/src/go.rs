//! Go's compiler and formatter.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::{package, stdout_of};

static GOFMT: LazyLock<PathBuf> = LazyLock::new(|| {
    let link = package("go", "1.26.3", "gofmt");
    link.canonicalize().expect("gofmt in its package")
});

/// `go` at work in `dir`. It is not sealed, since it downloads the modules that the code requires.
pub fn go(dir: &Path) -> Command {
    let mut command = Command::new(GOFMT.with_file_name("go"));
    command.current_dir(dir).env_remove("GOROOT");
    command.envs([
        ("GOTOOLCHAIN", "local"),
        ("CGO_ENABLED", "0"),
        ("GOFLAGS", "-buildvcs=false"),
    ]);
    command
}

/// What gofmt makes of `code`, which must be valid.
pub fn gofmt(code: &str) -> String {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    file.write_all(code.as_bytes())
        .expect("write a temporary file");
    stdout_of(Command::new(&*GOFMT).arg(file.path()))
}
