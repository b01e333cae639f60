//! The upgraded fixtures under real type checkers, against the real SDKs.

use std::path::Path;
use std::process::Command;

use underpin_testkit::{copy_of, stdout_of};

use super::packs::folder;

fn each_result(language: &str, check: impl Fn(&Path)) {
    for major in ["6", "7"] {
        check(copy_of(&folder(major, language).join("after")).path());
    }
}

fn run(mut command: Command, dir: &Path, arguments: &str) {
    stdout_of(command.current_dir(dir).args(arguments.split(' ')));
}

#[test]
#[ignore = "installs two releases of the aws SDK from npm, which takes minutes"]
fn tsc_accepts_the_fixtures() {
    each_result("typescript", |dir| {
        run(
            Command::new("npm"),
            dir,
            "install --ignore-scripts --no-audit typescript@5.5.4",
        );
        run(
            Command::new("npx"),
            dir,
            "tsc --strict --noEmit --skipLibCheck --target es2020 --module commonjs index.ts",
        );
    });
}

#[test]
#[ignore = "installs two releases of the aws SDK from PyPI, which takes minutes"]
fn mypy_accepts_the_fixtures() {
    each_result("python", |dir| {
        let python = || Command::new(dir.join("env/bin/python"));
        run(Command::new("python3"), dir, "-m venv env");
        run(
            python(),
            dir,
            "-m pip install --no-compile -r requirements.txt mypy==2.5.0",
        );
        run(python(), dir, "-m mypy __main__.py");
    });
}

#[test]
#[ignore = "compiles two releases of the aws SDK for Go, which takes minutes"]
fn go_vet_accepts_the_fixtures() {
    each_result("go", |dir| {
        run(underpin_testkit::go(dir), dir, "mod tidy");
        run(underpin_testkit::go(dir), dir, "vet -gcflags=all=-N .");
    });
}
