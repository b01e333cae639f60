//! Enough of a yamux client to hold one conversation at a time on a connection.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

const DATA: u8 = 0;
const WINDOW_UPDATE: u8 = 1;
const PING: u8 = 2;

const SYN: u16 = 1;
const ACK: u16 = 2;
const FIN: u16 = 4;
const RST: u16 = 8;

/// What a peer may send before it is told to go on.
const INITIAL_WINDOW: u32 = 256 * 1024;

/// Reads and writes the current stream. What arrives for another is dropped.
pub struct Session<C> {
    connection: C,
    /// A client's streams are odd.
    next: u32,
    current: u32,
    received: VecDeque<u8>,
    closed: bool,
    send_window: u32,
}

impl<C: Read + Write> Session<C> {
    pub fn new(connection: C) -> Self {
        Self {
            connection,
            next: 1,
            current: 0,
            received: VecDeque::new(),
            closed: false,
            send_window: 0,
        }
    }

    /// Opens a stream and makes it the current one.
    pub fn open(&mut self) -> io::Result<()> {
        self.open_unused()?;
        (self.current, self.closed, self.send_window) = (self.next - 2, false, INITIAL_WINDOW);
        self.received.clear();
        Ok(())
    }

    /// Opens a stream that the peer expects and we never read.
    pub fn open_unused(&mut self) -> io::Result<()> {
        self.next += 2;
        self.send_header(WINDOW_UPDATE, SYN, self.next - 2, 0)
    }

    fn send_header(&mut self, kind: u8, flags: u16, stream: u32, length: u32) -> io::Result<()> {
        let header = [
            &[0, kind][..],
            &flags.to_be_bytes(),
            &stream.to_be_bytes(),
            &length.to_be_bytes(),
        ];
        self.connection.write_all(&header.concat())
    }

    fn receive_frame(&mut self) -> io::Result<()> {
        let mut header = [0; 12];
        self.connection.read_exact(&mut header)?;
        let [_version, kind, f0, f1, s0, s1, s2, s3, length @ ..] = header;
        let flags = u16::from_be_bytes([f0, f1]);
        let stream = u32::from_be_bytes([s0, s1, s2, s3]);
        let length = u32::from_be_bytes(length);
        let ours = stream == self.current;
        self.closed |= ours && flags & (FIN | RST) != 0;
        match kind {
            DATA => {
                let mut payload = (&mut self.connection).take(length.into());
                if ours {
                    io::copy(&mut payload, &mut self.received)?;
                } else {
                    io::copy(&mut payload, &mut io::sink())?;
                }
                self.send_header(WINDOW_UPDATE, 0, stream, length)
            }
            WINDOW_UPDATE if ours => {
                self.send_window = self.send_window.saturating_add(length);
                Ok(())
            }
            PING if flags & SYN != 0 => self.send_header(PING, ACK, 0, length),
            WINDOW_UPDATE | PING => Ok(()),
            _ => Err(io::Error::other("the provider ended the session")),
        }
    }
}

impl<C: Read + Write> Read for Session<C> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.received.is_empty() && !self.closed {
            self.receive_frame()?;
        }
        self.received.read(buffer)
    }
}

impl<C: Read + Write> Write for Session<C> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        while self.send_window == 0 && !self.closed {
            self.receive_frame()?;
        }
        let bytes = &bytes[..bytes.len().min(self.send_window as usize)];
        self.send_window -= bytes.len() as u32;
        self.send_header(DATA, 0, self.current, bytes.len() as u32)?;
        self.connection.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.connection.flush()
    }
}
