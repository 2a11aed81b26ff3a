//! The seam between a byte stream and the protocol spoken over it, which does no I/O.

use std::io;
use std::time::Instant;

use crate::transport::{Flow, Reply, closed_early};

/// What all connections share: the request, prebuilt, and what to expect.
pub trait Protocol: Sync {
    type Session<'a>: Session + Send
    where
        Self: 'a;

    /// Its name in a TLS handshake.
    const ALPN: &'static str;

    fn start(&self) -> Self::Session<'_>;
}

/// One connection's state.
pub trait Session {
    /// Queues `count` requests whose latency counts from `started`.
    fn enqueue(&mut self, started: Instant, count: usize);

    /// The next bytes to send, or none if nothing can be sent yet.
    fn output(&mut self) -> io::Result<&[u8]>;

    /// Drops `length` bytes from the front of the output.
    fn sent(&mut self, length: usize);

    /// Takes the next bytes from the server, cut anywhere, and appends each finished reply.
    fn receive(&mut self, input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow>;

    /// The server has closed its side.
    fn end_of_stream(&mut self, _replies: &mut Vec<Reply>) -> io::Result<()> {
        if self.unanswered().len() == 0 { Ok(()) } else { Err(closed_early()) }
    }

    /// When each unanswered request started, oldest first.
    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant>;
}

/// The output of a session that has to encode each request afresh.
#[derive(Default)]
pub struct Outbox {
    /// Append to this. What has been sent stays at its front until all of it has.
    pub bytes: Vec<u8>,
    sent: usize,
}

impl Outbox {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes[self.sent..]
    }

    pub fn advance(&mut self, length: usize) {
        self.sent += length;
        if self.sent == self.bytes.len() {
            self.bytes.clear();
            self.sent = 0;
        }
    }
}
