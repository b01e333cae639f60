//! Reads the schema of a provider that speaks only protocol 4, for Terraform 0.11: Go's `net/rpc`,
//! encoded with gob, over yamux.
//!
//! That protocol tells less than later ones: no `timeouts` blocks, no state versions and no
//! deprecations.

mod gob;
mod probe;
mod schema;
mod yamux;

use std::io::{self, Read, Write};
use std::sync::Arc;

use serde_json::Value;
use underpin_interface::{Kind, Provider};

use gob::{Decoder, id, malformed};
use yamux::Session;

const HEADER: i64 = id::FIRST_FREE;
const NAMES: i64 = HEADER + 1;
const REQUEST: i64 = HEADER + 2;
const ARGUMENTS: i64 = HEADER + 3;
const BODY: i64 = HEADER + 4;
const BODIES: i64 = HEADER + 5;
const CONFIG: i64 = HEADER + 6;
const VALIDATION: i64 = HEADER + 7;

/// `connection` leads to the address in the provider's handshake.
pub fn read_schema(connection: impl Read + Write) -> io::Result<Provider> {
    let mut session = Session::new(connection);
    dispense(&mut session)?;
    let mut client = Client::new(&mut session)?;
    let mut names = |method| {
        let listed = client.call(method, &gob::single(id::INTERFACE, &gob::string("")))?;
        let listed = listed
            .as_array()
            .ok_or_else(|| malformed("a list of names"))?;
        io::Result::Ok(gob::slice(
            listed
                .iter()
                .filter_map(|it| it["Name"].as_str())
                .map(gob::string),
        ))
    };
    let request = gob::structure(&[names("Plugin.Resources")?, names("Plugin.DataSources")?]);
    let reply = client.call(
        "Plugin.GetSchema",
        &gob::message(ARGUMENTS, &gob::structure(&[request])),
    )?;
    if let Some(error) = reply["Error"]["Message"].as_str() {
        return Err(io::Error::other(format!(
            "the provider gave no schema: {error}"
        )));
    }
    let mut provider = schema::provider(&reply["Schema"]).ok_or_else(|| malformed("the schema"))?;
    for ((kind, name), entry) in &mut provider.entries {
        probe::correct(Arc::make_mut(&mut entry.block), &mut |path| {
            client.errors(*kind, name, path)
        })?;
    }
    Ok(provider)
}

/// Asks the plugin for its provider, and leaves the session on the stream that serves it.
fn dispense(session: &mut Session<impl Read + Write>) -> io::Result<()> {
    session.open()?;
    // The plugin's standard output and standard error.
    session.open_unused()?;
    session.open_unused()?;
    let name = gob::single(id::STRING, &gob::string("provider"));
    let ticket = Client::new(&mut *session)?.call("Dispenser.Dispense", &name)?;
    let ticket = ticket
        .as_u64()
        .and_then(|it| u32::try_from(it).ok())
        .ok_or_else(|| malformed("a stream's number"))?;
    session.open()?;
    session.write_all(&ticket.to_le_bytes())?;
    session.read_exact(&mut [0; 4])
}

/// One call at a time, so replies need no matching.
struct Client<S>(Decoder<S>);

impl<S: Read + Write> Client<S> {
    fn new(mut stream: S) -> io::Result<Self> {
        let types = [
            gob::define_struct(HEADER, &[("ServiceMethod", id::STRING)]),
            gob::define_slice(NAMES, id::STRING),
            gob::define_struct(REQUEST, &[("ResourceTypes", NAMES), ("DataSources", NAMES)]),
            gob::define_struct(ARGUMENTS, &[("Req", REQUEST)]),
            gob::define_map(BODY, id::STRING, id::INTERFACE),
            gob::define_slice(BODIES, BODY),
            gob::define_struct(CONFIG, &[("Config", BODY)]),
            gob::define_struct(VALIDATION, &[("Config", CONFIG), ("Type", id::STRING)]),
        ];
        stream.write_all(&types.concat())?;
        Ok(Self(Decoder::new(stream)))
    }

    /// The provider's errors for code that holds the blocks of `path`, one within another.
    fn errors(&mut self, kind: Kind, name: &str, path: &[probe::Step]) -> io::Result<Vec<String>> {
        let body = path.iter().rfold(gob::uint(0), |inner, (name, count)| {
            let bodies = gob::slice(std::iter::repeat_n(inner, *count));
            let bodies = gob::interface("[]map[string]interface {}", BODIES, &bodies);
            [gob::uint(1), gob::string(name), bodies].concat()
        });
        let config = gob::structure(&[body]);
        let method = match kind {
            Kind::Provider => "Plugin.Validate",
            Kind::Data => "Plugin.ValidateDataSource",
            Kind::Resource | Kind::Ephemeral => "Plugin.ValidateResource",
        };
        let reply = self.call(
            method,
            &gob::message(VALIDATION, &gob::structure(&[config, gob::string(name)])),
        )?;
        let errors = reply["Errors"].as_array().into_iter().flatten();
        Ok(errors
            .filter_map(|error| Some(error["Message"].as_str()?.to_owned()))
            .collect())
    }

    fn call(&mut self, method: &str, arguments: &[u8]) -> io::Result<Value> {
        let header = gob::message(HEADER, &gob::structure(&[gob::string(method)]));
        self.0.stream.write_all(&[&header, arguments].concat())?;
        match self.0.decode()?["Error"].as_str() {
            Some("rpc: can't find method Plugin.GetSchema") => Err(io::Error::other(
                "the provider is too old to give its schema: it has no `GetSchema` call",
            )),
            Some(error) => Err(io::Error::other(format!(
                "the provider refused {method}: {error}"
            ))),
            None => self.0.decode(),
        }
    }
}
