//! Provider binaries: starting one in isolation, and talking to it.
//!
//! No program starts here outside a [`Sandbox`], and none outlives its [`Process`]. Messages are
//! carried as bytes, so a field that this crate does not know is never lost.

mod error;
pub mod grpc;
mod launch;
pub mod netrpc;
pub mod platform;
mod protocol;
mod sandbox;
pub mod schema;
pub mod wire;

use std::path::Path;

pub use error::Error;
pub use launch::{Handshake, Plugin, Schemas};
pub use platform::scratch_dir;
pub use protocol::{Method, Protocol};
pub use sandbox::{Isolation, Process, Sandbox, View};
use underpin_interface::Provider;

/// Starts a provider with no network and no credentials, and asks it for its schema.
pub fn read_schema(binary: &Path) -> Result<Provider, Error> {
    let scratch = scratch_dir()?;
    let sandbox = Sandbox::new(scratch.path())?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let mut plugin = Plugin::spawn(&sandbox, binary, scratch.path(), &[])?;
        let handshake = plugin.handshake().await?;
        if handshake.version == 4 {
            let socket = platform::connect(&handshake.socket).await?.into_std()?;
            socket.set_nonblocking(false)?;
            socket.set_read_timeout(Some(launch::PATIENCE))?;
            return Ok(netrpc::read_schema(socket)?);
        }
        let protocol = handshake.protocol()?;
        let replies = Schemas::ask(&handshake.connect().await?, protocol).await?;
        let mut provider = schema::decode(protocol, &replies.types)?;
        schema::decode_identities(&replies.identities, &mut provider)?;
        Ok(provider)
    })
}
