//! The Pulumi engine, with its Python host and a `file://` backend.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::moto::python_with;
use crate::{package, sealed, stdout_of};

const VERSION: &str = "3.125.0";

/// One stack of a Python program. Each command is sealed, and downloads no plugin.
pub struct Stack {
    dir: PathBuf,
    /// The folders in which the engine finds its host and providers.
    path: Vec<PathBuf>,
}

impl Stack {
    /// Makes a project of `program` in `dir`. `providers` are binaries named `pulumi-resource-NAME`.
    pub fn new(dir: &Path, program: &str, providers: &[&Path]) -> Self {
        let engine = package("pulumi-core", VERSION, "pulumi");
        let host = package("pulumi-sdk-python", VERSION, "pulumi-language-python");
        let python = python_with("pulumi", include_str!("../pulumi.txt")).join("python");
        let programs = [&*engine, &host, &python]
            .into_iter()
            .chain(providers.iter().copied());
        let mut path = Vec::from_iter(programs.filter_map(Path::parent).map(PathBuf::from));
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        fs::create_dir_all(dir.join("backend")).expect("make the backend's folder");
        for (name, text) in [
            ("Pulumi.yaml", "name: test\nruntime: python\n"),
            ("__main__.py", program),
        ] {
            fs::write(dir.join(name), text).expect("write the project");
        }
        let stack = Self {
            dir: dir.into(),
            path,
        };
        stack.run(&["stack", "init", "test"]);
        stack
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = sealed("pulumi");
        command.current_dir(&self.dir).args(arguments).envs([
            ("PULUMI_CONFIG_PASSPHRASE", "test"),
            ("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true"),
            ("PULUMI_SKIP_UPDATE_CHECK", "true"),
        ]);
        let backend = format!("file://{}", self.dir.join("backend").display());
        (command.env("PULUMI_BACKEND_URL", backend))
            .env("PULUMI_HOME", self.dir.join("home"))
            .env(
                "PATH",
                env::join_paths(&self.path).expect("folders with no colon"),
            );
        command
    }

    /// Runs a command that must succeed, and returns its standard output.
    pub fn run(&self, arguments: &[&str]) -> String {
        stdout_of(&mut self.command(arguments))
    }

    /// How many resources the next update would give each step, such as `same` or `replace`.
    pub fn preview(&self) -> BTreeMap<String, usize> {
        let preview = self.run(&["preview", "--json"]);
        let mut preview: serde_json::Value =
            serde_json::from_str(&preview).expect("a preview in JSON");
        serde_json::from_value(preview["changeSummary"].take()).expect("the counts of a preview")
    }
}
