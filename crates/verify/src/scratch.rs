//! The private folder that holds the copies, and its removal however the run ends.

use std::path::Path;
use std::process::{Command, Stdio};

use underpin_plugin::platform::interruption;
use underpin_plugin::{Process, scratch_dir};

use crate::{Error, Result};

/// Waits for our end of its input to close, which happens even when we are killed outright.
const SWEEPER: &str = r#"trap '' INT HUP TERM; read -r _; sleep 1; rm -rf -- "$1""#;

pub fn run<T>(work: impl AsyncFnOnce(&Path) -> Result<T>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let entered = runtime.enter();
    let stopped = interruption()?;
    drop(entered);

    let scratch = scratch_dir()
        .map_err(|cause| Error::new(format!("cannot make a temporary folder: {cause}")))?;
    let mut sweeper = Command::new("/bin/sh");
    sweeper.args(["-c", SWEEPER, "sweeper"]).arg(scratch.path());
    let _sweeper = Process::unconfined(
        sweeper
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null()),
    )?;

    let result = runtime.block_on(async {
        tokio::select! {
            biased;
            () = stopped => Err(Error::new("interrupted")),
            result = work(scratch.path()) => result,
        }
    });
    // Its tasks hold the last handles to the providers, which must end before their folder goes.
    drop(runtime);
    let path = scratch.path().to_owned();
    scratch.close().map_err(|cause| {
        Error::new(format!(
            "cannot remove {}, which holds a copy of the state: {cause}",
            path.display()
        ))
    })?;
    result
}
