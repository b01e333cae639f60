//! Catalog files, and what providers send: protobuf, and gob inside yamux.

#![no_main]

use std::io::{self, Read, Write};

use underpin_interface::Catalog;
use underpin_plugin::wire::Message;
use underpin_plugin::{Protocol, netrpc, schema};

/// A provider that says these bytes, whatever it is asked.
struct Replay<'a>(&'a [u8]);

impl Read for Replay<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for Replay<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut catalog = Catalog::default();
    if catalog.add(bytes.to_vec()).is_ok() {
        for source in catalog.sources() {
            for version in catalog.versions(&source) {
                _ = catalog.schema(&source, &version).map(|it| it.to_provider());
            }
        }
    }
    if let Ok(reply) = Message::parse(bytes.to_vec().into()) {
        for protocol in [5, 6].into_iter().filter_map(Protocol::from_number) {
            _ = schema::decode(protocol, &reply);
        }
    }
    _ = netrpc::read_schema(Replay(bytes));
});
