//! `verify`, with real engines and real providers.

mod code;
mod differential;
mod estate;
mod faults;
mod many;
mod output;
mod packs;
mod upgrades;
mod verdicts;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use underpin_testkit::{Engine, Mirror, Provider, TERRAFORM, cache, provider, sealed};

/// A folder with the code in `old` and `new`, and with its own `tmp`.
struct Bench {
    folder: tempfile::TempDir,
    providers: Vec<Provider>,
    engine: Engine,
}

struct Ran(Output);

impl Bench {
    fn new(providers: &[Provider]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Self {
            folder,
            providers: providers.into(),
            engine: TERRAFORM,
        }
    }

    /// Both sides on random 3.9.0, with a state from a real apply of `old`.
    fn applied(old: &str, new: &str) -> Self {
        let bench = Self::random(old, new);
        bench.apply();
        bench
    }

    fn random(old: &str, new: &str) -> Self {
        let bench = Self::new(&[provider("random", "3.9.0")]);
        bench.write("old/main.tf", old);
        bench.write("new/main.tf", new);
        bench
    }

    /// Leaves the state in `old`, where `verify` finds it, and nothing else.
    fn apply(&self) {
        let root = self.engine.root(&self.path("old"), &self.providers);
        root.init();
        root.run(&["apply", "-auto-approve"]);
        _ = fs::remove_dir_all(self.path("old/.terraform"));
        _ = fs::remove_file(self.path("old/.terraform.lock.hcl"));
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{name} has no {from}");
        self.write(name, &self.read(name).replace(from, to));
    }

    /// Every file in the folder, with its bytes.
    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut walk = ignore::WalkBuilder::new(self.folder.path());
        let paths = walk
            .standard_filters(false)
            .build()
            .map(|entry| entry.unwrap().into_path());
        paths
            .map(|path| (path.clone(), fs::read(path).unwrap_or_default()))
            .collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// `underpin`, with the engine on its path and the providers in a mirror.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = sealed(env!("CARGO_BIN_EXE_underpin"));
        let path = format!(
            "{}:{}",
            self.engine.binary().parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        command
            .current_dir(self.folder.path())
            .args(arguments)
            .env("PATH", path);
        command.env(
            "TF_CLI_CONFIG_FILE",
            Mirror::of(&self.providers).cli_config(),
        );
        command
            .env("XDG_CACHE_HOME", cache().join("verify"))
            .env("TMPDIR", self.path("tmp"));
        command
    }

    fn verify_command(&self, more: &[&str]) -> Command {
        let mut command = self.command(&["verify", "new", "--base", "old"]);
        command.args(more);
        if !more.contains(&"--format") {
            command.args(["--format", "json"]);
        }
        if !more.contains(&"--engine") {
            command.arg("--engine").arg(self.engine.binary());
        }
        command
    }

    fn verify(&self, more: &[&str]) -> Ran {
        self.run(&mut self.verify_command(more))
    }

    /// Every run must clean up after itself.
    fn run(&self, command: &mut Command) -> Ran {
        let ran = Ran(command.output().unwrap());
        assert_eq!(
            fs::read_dir(self.path("tmp")).unwrap().count(),
            0,
            "{}",
            ran.all()
        );
        ran
    }
}

impl Ran {
    /// Each finding is `KIND ADDRESS [ARGUMENTS] FILE:LINE`, or a start of that.
    #[track_caller]
    fn gives(&self, verdict: &str, exit: i32, findings: &[&str]) -> &Self {
        let report = self.json();
        let line = |it: &Value| {
            let (file, line) = (&it["location"]["file"], &it["location"]["line"]);
            format!(
                "{} {} {} {file}:{line}",
                it["kind"], it["address"], it["arguments"]
            )
            .replace(['"', '\\'], "")
        };
        let found: Vec<_> = report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect();
        let agrees = found.len() == findings.len()
            && found
                .iter()
                .zip(findings)
                .all(|(found, wanted)| found.starts_with(wanted));
        assert!(
            agrees && report["verdict"] == verdict && self.0.status.code() == Some(exit),
            "{found:#?}\n{}",
            self.all()
        );
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.all().contains(text), "no {text:?} in {}", self.all());
        self
    }

    #[track_caller]
    fn fails(&self, text: &str) {
        assert_eq!(self.says(text).0.status.code(), Some(2), "{}", self.all());
    }

    fn all(&self) -> String {
        String::from_utf8_lossy(&[&self.0.stdout[..], &self.0.stderr].concat()).into()
    }

    fn json(&self) -> Value {
        assert!(!self.0.stdout.is_empty(), "{}", self.all());
        crate::schema::parse(str::from_utf8(&self.0.stdout).unwrap())
    }
}

fn requirement(name: &str, version: &str) -> String {
    format!(
        "terraform {{\n  required_providers {{\n    {name} = {{ source = \"hashicorp/{name}\", version = \"{version}\" }}\n  }}\n}}\n"
    )
}

fn pet(name: &str, arguments: &str) -> String {
    format!("resource \"random_pet\" \"{name}\" {{\n  {arguments}\n}}\n")
}

/// The ids of the processes whose temporary folder is this test's own.
fn processes(bench: &Bench, name: &str) -> Vec<String> {
    let own = format!("TMPDIR={}", bench.path("tmp").display());
    let has = |id: &String, file, text: &str| {
        fs::read(format!("/proc/{id}/{file}"))
            .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    };
    let ids = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    ids.filter(|id| has(id, "environ", &own) && has(id, "cmdline", name))
        .collect()
}
