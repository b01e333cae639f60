use std::ffi::OsStr;
use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use tokio::signal::unix::{SignalKind, signal};

pub use std::os::unix::fs::symlink;
pub use tokio::net::{UnixListener as Listener, UnixStream as Stream};

/// A private folder whose path is short enough to hold Unix sockets.
pub fn scratch_dir() -> io::Result<tempfile::TempDir> {
    const LONGEST_PARENT: usize = 60;
    let parent = std::env::temp_dir().canonicalize().ok();
    let parent = parent.filter(|dir| dir.as_os_str().len() <= LONGEST_PARENT);
    tempfile::Builder::new()
        .prefix("underpin-")
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(parent.unwrap_or_else(|| "/tmp".into()))
}

pub async fn connect(socket: &Path) -> io::Result<Stream> {
    Stream::connect(socket).await
}

pub fn listen(socket: &Path) -> io::Result<Listener> {
    Listener::bind(socket)
}

/// Catches the signals that ask a program to end, from this call on.
pub fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

pub fn make_executable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, Permissions::from_mode(0o755))
}

pub fn path_of(bytes: &[u8]) -> &Path {
    OsStr::from_bytes(bytes).as_ref()
}

pub fn inode(file: &Metadata) -> u64 {
    file.ino()
}

pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// A supervisor kills its program and waits for it, so that nothing is left when it ends.
#[allow(unsafe_code, reason = "the standard library signals no group")]
pub(crate) fn stop(child: &Child, is_supervisor: bool) {
    let id = child.id() as libc::pid_t;
    let (target, signal) = match is_supervisor {
        true => (id, libc::SIGTERM),
        false => (-id, libc::SIGKILL),
    };
    // SAFETY: the child has not been reaped, so the id is still its own.
    unsafe { libc::kill(target, signal) };
}
