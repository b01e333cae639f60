//! Starting a provider, as the engine does.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::oneshot;

use crate::grpc::{Client, Status};
use crate::wire::Message;
use crate::{Error, Method, Process, Protocol, Sandbox, View};

/// The engine waits as long for a provider's greeting.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// Every provider asks for this public constant, to tell an engine from a shell.
const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

const MAX_LINE: u64 = 4096;

/// A running provider. Dropping it ends the process.
pub struct Plugin {
    process: Process,
    greeting: oneshot::Receiver<String>,
    crash: Arc<OnceLock<String>>,
}

/// What a provider prints once it listens.
#[derive(Clone, Debug)]
pub struct Handshake {
    pub version: u32,
    pub socket: PathBuf,
}

impl Plugin {
    /// Starts a provider in `dir`, and returns at once. It can read `readable`, and is killed when
    /// the calling thread ends.
    pub fn spawn(
        sandbox: &Sandbox,
        binary: &Path,
        dir: &Path,
        readable: &[PathBuf],
    ) -> Result<Self, Error> {
        let failed = |source| Error::Start {
            program: binary.into(),
            source,
        };
        let program = binary.canonicalize().map_err(failed)?;
        let readable = [readable, std::slice::from_ref(&program)].concat();
        let mut command = sandbox.command(&program, dir, View::Only(&readable))?;
        command
            .env("TF_PLUGIN_MAGIC_COOKIE", COOKIE)
            .env("PLUGIN_PROTOCOL_VERSIONS", "4,5,6")
            // No such port exists, so a request fails at once, and is not retried as a lost one is.
            .envs(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, "http://offline.invalid:99999")))
            .env("ARM_PROVIDER_ENHANCED_VALIDATION", "false")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // Left on, the SDKs format a trace of every call for the engine to throw away.
        for logger in ["", "_PROTO", "_MUX", "_FRAMEWORK", "_HELPER_SCHEMA"] {
            command.env(format!("TF_LOG_SDK{logger}"), "off");
        }
        let mut process = sandbox.spawn(&mut command).map_err(failed)?;
        let (stdout, stderr) = process.pipes();

        let (greet, greeting) = oneshot::channel();
        std::thread::spawn(move || {
            let mut lines = lines(stdout);
            let _ = greet.send(lines.next().unwrap_or_default());
            lines.for_each(drop);
        });
        let crash = Arc::new(OnceLock::new());
        let first_crash = crash.clone();
        std::thread::spawn(move || {
            let is_crash = |line: &String| line.starts_with("panic:") || line.starts_with("fatal");
            for line in lines(stderr).filter(is_crash) {
                first_crash.get_or_init(|| line);
            }
        });
        Ok(Self {
            process,
            greeting,
            crash,
        })
    }

    /// Waits until the provider listens. Call it once.
    pub async fn handshake(&mut self) -> Result<Handshake, Error> {
        let line = tokio::time::timeout(PATIENCE, &mut self.greeting)
            .await
            .map_err(|_| Error::Silent(PATIENCE))?
            .unwrap_or_default();
        match line.split('|').collect::<Vec<_>>()[..] {
            ["1", version, "unix", socket, ..] if let Ok(version) = version.parse() => {
                let socket = socket.into();
                Ok(Handshake { version, socket })
            }
            _ => Err(Error::NotAProvider(self.crash())),
        }
    }

    /// The first line of the provider's panic, if it had one. It may quote a value.
    pub fn crash(&self) -> Option<String> {
        self.crash.get().cloned()
    }

    /// Tells the process to end, without waiting for it.
    pub fn stop(&self) {
        self.process.stop();
    }
}

impl Handshake {
    pub fn protocol(&self) -> Result<Protocol, Error> {
        Protocol::from_number(self.version.into()).ok_or(Error::Protocol(self.version))
    }

    pub async fn connect(&self) -> Result<Client, Error> {
        let client = Client::connect(&self.socket).await?;
        // A provider blocks on what it prints until this stream is read.
        let reader = client.clone();
        tokio::spawn(async move { reader.drain("/plugin.GRPCStdio/StreamStdio").await });
        Ok(client)
    }
}

/// A provider's replies to the two calls for schemas.
pub struct Schemas {
    pub types: Message,
    /// Empty where the provider is older than resource identities.
    pub identities: Message,
}

impl Schemas {
    pub async fn ask(client: &Client, protocol: Protocol) -> Result<Self, Error> {
        let ask = async |method| {
            let path = protocol.path(method);
            let reply = tokio::time::timeout(PATIENCE, client.call(&path, Bytes::new())).await;
            Message::parse(reply.map_err(|_| Error::Silent(PATIENCE))??)
        };
        let types = ask(Method::Schema).await?;
        let identities = match ask(Method::IdentitySchemas).await {
            Err(Error::Call(status)) if status.code == Status::UNIMPLEMENTED => Message::new(),
            reply => reply?,
        };
        Ok(Self { types, identities })
    }
}

/// The lines of a pipe until it closes. A long one comes in pieces.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut pipe).take(MAX_LINE).read_until(b'\n', &mut line);
        (read.ok()? > 0).then(|| String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
    })
}
