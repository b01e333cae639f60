//! Network namespaces that hold loopback alone. A user namespace lets any user make one.

use std::ffi::OsStr;
use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use crate::install::cached;

/// A command in a network of its own, with none of the caller's credentials or settings.
pub fn sealed(program: impl AsRef<OsStr>) -> Command {
    let mut command = bare("unshare");
    let script = r#"PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@""#;
    command
        .args([
            "--user",
            "--map-root-user",
            "--net",
            "sh",
            "-c",
            script,
            "sealed",
        ])
        .arg(program);
    command
}

/// A sealed network that several commands share, for as long as this lives.
pub struct Network(Companion);

impl Network {
    #[expect(clippy::new_without_default, reason = "it starts a process")]
    pub fn new() -> Self {
        let mut command = sealed("sh");
        let mut holder = Companion::start(
            command
                .args(["-c", "echo; exec cat"])
                .stdout(Stdio::piped()),
        );
        let ready = holder.0.stdout.take().expect("a pipe").read_exact(&mut [0]);
        ready.expect("make a network namespace, which takes `unshare`, `ip` and user namespaces");
        Self(holder)
    }

    /// Like [`sealed`], in this network.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = bare("nsenter");
        command.arg(format!("--target={}", self.0.0.id()));
        command
            .args(["--user", "--net", "--preserve-credentials"])
            .arg(program);
        command
    }
}

/// A process that ends when its standard input closes, so it cannot outlive even a killed test.
pub(crate) struct Companion(Child);

impl Companion {
    pub(crate) fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::piped()).spawn();
        Self(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }
}

impl Drop for Companion {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        let _ = self.0.wait();
    }
}

fn bare(program: &str) -> Command {
    let home = cached("home", |folder| {
        fs::create_dir(folder).expect("make an empty home folder")
    });
    let mut command = Command::new(program);
    command
        .env_clear()
        .envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "TMPDIR"));
    command.env("HOME", home).envs([
        ("CHECKPOINT_DISABLE", "1"),
        ("TF_IN_AUTOMATION", "1"),
        ("TF_INPUT", "0"),
        ("AWS_EC2_METADATA_DISABLED", "true"),
    ]);
    command
}

/// Runs a command that must succeed. A failure shows all that it printed.
pub fn stdout_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success(),
        "{command:?} ended with {}\n{stdout}\n{stderr}",
        output.status
    );
    stdout.into_owned()
}
