//! Running a program that is not trusted with a network, credentials or the user's files.

#![allow(
    unsafe_code,
    reason = "the standard library has none of these system calls"
)]

#[cfg(target_os = "linux")]
mod namespaces;
#[cfg(target_os = "linux")]
mod seccomp;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use crate::platform::{self, in_own_group};

/// What the system lets us take from a program. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Isolation {
    /// An empty environment and an empty home folder.
    Environment,
    /// No socket but a Unix one.
    Network,
    /// Namespaces: no other process in sight, and no file but those granted.
    Full,
}

/// The files that a program can read, under [`Isolation::Full`]. It writes only to the scratch
/// folder.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// These, and the system's programs and libraries.
    Only(&'a [PathBuf]),
    Everything,
}

#[derive(Clone, Debug)]
pub struct Sandbox {
    isolation: Isolation,
    scratch: PathBuf,
    /// Engines and providers are Go programs with short lives, much of them spent collecting garbage.
    heap_growth_percent: u32,
}

impl Sandbox {
    /// The strongest sandbox that this system allows.
    pub fn new(scratch: &Path) -> io::Result<Self> {
        Self::at_most(Isolation::Full, scratch)
    }

    pub fn at_most(limit: Isolation, scratch: &Path) -> io::Result<Self> {
        for folder in ["bin", "home", "tmp", "root"] {
            std::fs::create_dir_all(scratch.join(folder))?;
        }
        let at = |isolation| Self {
            isolation,
            scratch: scratch.into(),
            heap_growth_percent: 300,
        };
        let strongest = [Isolation::Full, Isolation::Network]
            .into_iter()
            .filter(|level| cfg!(target_os = "linux") && *level <= limit)
            .map(at)
            .find(Self::works);
        Ok(strongest.unwrap_or_else(|| at(Isolation::Environment)))
    }

    fn works(&self) -> bool {
        self.command("/bin/sh".as_ref(), &self.scratch, View::Only(&[]))
            .and_then(|mut command| command.args(["-c", ":"]).status())
            .is_ok_and(|status| status.success())
    }

    pub fn isolation(&self) -> Isolation {
        self.isolation
    }

    /// The same sandbox, for a program that would otherwise take much memory.
    #[must_use]
    pub fn thrifty(&self) -> Self {
        Self {
            heap_growth_percent: 50,
            ..self.clone()
        }
    }

    /// A folder at the head of each command's path.
    pub fn programs(&self) -> PathBuf {
        self.scratch.join("bin")
    }

    /// A command that runs in `dir`, which must be inside the scratch folder.
    pub fn command(&self, program: &Path, dir: &Path, view: View) -> io::Result<Command> {
        let mut command = Command::new(program);
        in_own_group(&mut command)
            .current_dir(dir)
            .env_clear()
            .env(
                "PATH",
                format!("{}:/usr/bin:/bin", self.programs().display()),
            )
            .env("HOME", self.scratch.join("home"))
            .env("TMPDIR", self.scratch.join("tmp"))
            .env("AWS_EC2_METADATA_DISABLED", "true")
            .env("GOGC", self.heap_growth_percent.to_string())
            .stdin(Stdio::null());
        match self.isolation {
            #[cfg(target_os = "linux")]
            Isolation::Full => namespaces::confine(&mut command, &self.scratch, dir, view)?,
            #[cfg(target_os = "linux")]
            Isolation::Network => seccomp::confine(&mut command),
            _ => _ = view,
        }
        Ok(command)
    }

    /// Starts a command that [`Self::command`] made. On Linux it dies with the calling thread.
    pub fn spawn(&self, command: &mut Command) -> io::Result<Process> {
        Ok(Process {
            child: command.spawn()?,
            supervised: self.isolation == Isolation::Full,
            status: None,
        })
    }
}

/// A program and all that it starts. Dropping it kills them, and waits.
pub struct Process {
    child: Child,
    supervised: bool,
    status: Option<ExitStatus>,
}

impl Process {
    /// Starts a trusted program with no isolation.
    pub fn unconfined(command: &mut Command) -> io::Result<Self> {
        Ok(Self {
            child: in_own_group(command).spawn()?,
            supervised: false,
            status: None,
        })
    }

    /// Takes standard output and standard error, which must both be piped.
    pub fn pipes(&mut self) -> (ChildStdout, ChildStderr) {
        let pipes = self.child.stdout.take().zip(self.child.stderr.take());
        pipes.expect("both outputs are piped, and taken once")
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.status = self.child.try_wait()?;
        Ok(self.status)
    }

    pub fn stop(&self) {
        if self.status.is_none() {
            platform::stop(&self.child, self.supervised);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
        let _ = self.child.wait();
    }
}

#[cfg(target_os = "linux")]
fn check(result: impl Into<i64>) -> io::Result<()> {
    match result.into() {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Between `fork` and `exec`: gain no privilege, leave no core dump, and die with the parent.
#[cfg(target_os = "linux")]
fn restrain() -> io::Result<()> {
    let none = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: plain system calls, on values that outlive them.
    unsafe {
        check(libc::setrlimit(libc::RLIMIT_CORE, &none))?;
        check(libc::prctl(
            libc::PR_SET_NO_NEW_PRIVS,
            1_usize,
            0_usize,
            0_usize,
            0_usize,
        ))?;
        check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as usize))
    }
}
