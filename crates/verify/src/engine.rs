//! Running Terraform or OpenTofu.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use underpin_interface::Version;
use underpin_plugin::{Isolation, Process, Sandbox, View};

use crate::{Error, Request, Result};

const OLDEST: Version = Version::new(1, 5, 0);
const POLL: Duration = Duration::from_millis(3);

/// A provider can be a download of several hundred megabytes.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(1800);

/// What the engine, and a version manager in front of it, may see of the environment.
const KEPT: &[&str] = &[
    "PATH",
    "HOME",
    "TF_VAR_",
    "TFENV_",
    "TOFUENV_",
    "ASDF_",
    "MISE_",
    "XDG_",
    "TERRAFORM_CLI_PATH",
    "TOFU_CLI_PATH",
];

pub struct Engine {
    binary: PathBuf,
    /// Such as `Terraform 1.15.5`.
    pub name: String,
    pub is_tofu: bool,
    pub sandbox: Sandbox,
    pub scratch: PathBuf,
    pub timeout: Duration,
    files: AtomicUsize,
}

pub struct Ran {
    pub succeeded: bool,
    pub stdout: Vec<u8>,
    /// It may quote values.
    stderr: String,
}

impl Ran {
    /// What a run that failed printed, on one line. Source lines may hold a token, and are left out.
    pub fn complaint(&self) -> String {
        let is_source = |line: &&str| {
            line.starts_with(' ') && line.trim_start().starts_with(|c: char| c.is_ascii_digit())
        };
        let lines = self.stderr.lines().filter(|line| !is_source(line));
        match lines.clone().find(|line| line.starts_with("panic:")) {
            Some(panic) => format!("the engine crashed: {panic}"),
            None if self.stderr.trim().is_empty() => "the engine crashed".into(),
            None => lines
                .flat_map(str::split_whitespace)
                .take(200)
                .collect::<Vec<_>>()
                .join(" "),
        }
    }
}

impl Engine {
    pub async fn find(request: &Request, scratch: &Path) -> Result<Self> {
        let (given, isolation) = (request.engine.as_deref(), request.isolation);
        Self::open(given, &request.dir, isolation, request.timeout, scratch).await
    }

    /// The `given` engine, or else the one that the code in `dir` is written for.
    pub async fn open(
        given: Option<&Path>,
        dir: &Path,
        isolation: Isolation,
        timeout: Duration,
        scratch: &Path,
    ) -> Result<Self> {
        let binary = match given {
            Some(given) => on_path(given)
                .ok_or_else(|| Error::new(format!("cannot find the engine {}", given.display())))?,
            None => default_binary(dir)?,
        };
        let sandbox = Sandbox::at_most(isolation, scratch)?;
        fs::write(scratch.join("settings.tfrc"), "disable_checkpoint = true\n")?;
        let scratch = scratch.to_owned();
        let mut engine = Self {
            binary,
            name: String::new(),
            is_tofu: false,
            sandbox,
            scratch,
            timeout,
            files: 0.into(),
        };

        let ran = engine
            .run(&engine.scratch, &["version".into()], &[], &|| None)
            .await?;
        let greeting = String::from_utf8_lossy(&ran.stdout);
        let found = greeting.lines().find_map(|line| {
            let (name, version) = line.split_once(" v")?;
            matches!(name, "Terraform" | "OpenTofu")
                .then_some((name, version.trim().parse::<Version>().ok()?))
        });
        let Some((name, version)) = found else {
            let binary = engine.binary.display();
            return Err(Error::new(format!(
                "{binary} did not answer `version` as Terraform or OpenTofu does\nGive the real binary with `--engine`."
            )));
        };
        if version.release() < OLDEST {
            return Err(Error::new(format!(
                "{name} {version} is too old: verify needs 1.5 or later\nGive a newer one with `--engine`."
            )));
        }
        (engine.name, engine.is_tofu) = (format!("{name} {version}"), name == "OpenTofu");
        Ok(engine)
    }

    /// A new path in the scratch folder.
    pub fn temporary(&self, extension: &str) -> PathBuf {
        self.scratch.join(format!(
            "{}.{extension}",
            self.files.fetch_add(1, Ordering::Relaxed)
        ))
    }

    /// Runs the engine in the sandbox. `last_sign` tells when it last called a provider.
    pub async fn run(
        &self,
        dir: &Path,
        arguments: &[OsString],
        environment: &[(String, String)],
        last_sign: &dyn Fn() -> Option<Instant>,
    ) -> Result<Ran> {
        let mut command = self.sandbox.command(&self.binary, dir, View::Everything)?;
        let is_kept = |name: &OsString| {
            KEPT.iter().any(|kept| {
                name == kept || (kept.ends_with('_') && name.to_string_lossy().starts_with(kept))
            })
        };
        command
            .args(arguments)
            .envs(std::env::vars_os().filter(|(name, _)| is_kept(name)))
            .envs(environment.iter().cloned())
            .env("TF_CLI_CONFIG_FILE", self.scratch.join("settings.tfrc"))
            .env("CHECKPOINT_DISABLE", "1")
            .env("TF_IN_AUTOMATION", "1");
        self.wait(
            command,
            |command| self.sandbox.spawn(command),
            self.timeout,
            last_sign,
        )
        .await
    }

    /// Has the engine download modules or providers, with the user's network and settings. It runs
    /// none of what it fetches.
    pub async fn install(&self, dir: &Path, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(&self.binary);
        command
            .args(arguments)
            .current_dir(dir)
            .stdin(Stdio::null())
            .env("TF_INPUT", "0");
        for (name, _) in std::env::vars_os() {
            let redirects = [
                "TF_CLI_ARGS",
                "TF_DATA_DIR",
                "TF_LOG",
                "TF_REATTACH",
                "TF_WORKSPACE",
            ];
            if redirects
                .iter()
                .any(|start| name.to_string_lossy().starts_with(start))
            {
                command.env_remove(name);
            }
        }
        let ran = self
            .wait(command, Process::unconfined, DOWNLOAD_TIMEOUT, &|| None)
            .await?;
        ran.succeeded
            .then_some(())
            .ok_or_else(|| Error::new(ran.complaint()))
    }

    async fn wait(
        &self,
        mut command: Command,
        spawn: impl Fn(&mut Command) -> std::io::Result<Process>,
        timeout: Duration,
        last_sign: &dyn Fn() -> Option<Instant>,
    ) -> Result<Ran> {
        let (stdout, stderr) = (self.temporary("out"), self.temporary("err"));
        command
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        let binary = self.binary.display();
        let mut process = spawn(&mut command)
            .map_err(|cause| Error::new(format!("cannot start {binary}: {cause}")))?;
        let started = Instant::now();
        let status = loop {
            if let Some(status) = process.try_wait()? {
                break status;
            }
            if last_sign().unwrap_or(started).max(started).elapsed() > timeout {
                let seconds = timeout.as_secs();
                return Err(Error::new(format!(
                    "{binary} hung: it made no progress in {seconds} seconds\nIf it is only slow, raise `--timeout`."
                )));
            }
            tokio::time::sleep(POLL).await;
        };
        let stderr = String::from_utf8_lossy(&fs::read(stderr)?).into();
        Ok(Ran {
            succeeded: status.success(),
            stdout: fs::read(stdout)?,
            stderr,
        })
    }
}

/// OpenTofu where the folder shows signs of it, and else whichever is installed.
fn default_binary(dir: &Path) -> Result<PathBuf> {
    let lock = fs::read_to_string(dir.join(".terraform.lock.hcl")).unwrap_or_default();
    let mut files = fs::read_dir(dir).into_iter().flatten().flatten();
    let prefers_tofu = lock.contains("registry.opentofu.org")
        || files.any(|file| file.path().extension() == Some("tofu".as_ref()));
    let names = if prefers_tofu {
        ["tofu", "terraform"]
    } else {
        ["terraform", "tofu"]
    };
    let found = names.iter().find_map(|name| on_path(name.as_ref()));
    found.ok_or_else(|| Error::new("neither `terraform` nor `tofu` is on the path\nInstall one, or give it with `--engine`."))
}

/// Links are not followed: a version manager goes by the name that it is called by.
fn on_path(program: &Path) -> Option<PathBuf> {
    let found = match program.components().count() {
        1 => std::env::split_paths(&std::env::var_os("PATH")?)
            .map(|dir| dir.join(program))
            .find(|path| path.is_file()),
        _ => None,
    };
    std::path::absolute(found.or_else(|| program.is_file().then(|| program.into()))?).ok()
}
