use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::process::{Child, Command};

pub use tokio::net::{TcpListener as Listener, TcpStream as Stream};

fn refuse<T>() -> io::Result<T> {
    Err(io::Error::new(
        io::ErrorKind::Unsupported,
        "engines and providers are started only on Linux and macOS: run this command in WSL",
    ))
}

pub fn scratch_dir() -> io::Result<tempfile::TempDir> {
    refuse()
}

pub async fn connect(_: &Path) -> io::Result<Stream> {
    refuse()
}

pub fn listen(_: &Path) -> io::Result<Listener> {
    refuse()
}

pub fn interruption() -> io::Result<std::future::Pending<()>> {
    refuse()
}

pub fn make_executable(_: &Path) -> io::Result<()> {
    refuse()
}

pub fn symlink(_: impl AsRef<Path>, _: impl AsRef<Path>) -> io::Result<()> {
    refuse()
}

/// Git for Windows writes paths in UTF-8.
pub fn path_of(bytes: &[u8]) -> &Path {
    str::from_utf8(bytes).unwrap_or_default().as_ref()
}

pub fn inode(_: &Metadata) -> u64 {
    0
}

pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
    command
}

pub(crate) fn stop(_: &Child, _: bool) {}
