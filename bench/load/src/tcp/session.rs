//! The seam between a byte stream and the protocol spoken over it, which does no I/O.

use std::io;
use std::time::Instant;

use crate::transport::{Flow, Reply, closed_early};

/// A protocol's data that all connections and threads share: the prebuilt request, and the response
/// to expect.
pub trait Protocol: Sync {
    type Session<'a>: Session + Send
    where
        Self: 'a;

    /// The protocol's name in a TLS handshake.
    const ALPN: &'static str;

    fn start(&self) -> Self::Session<'_>;
}

/// A protocol's state for one connection. It turns requests into bytes and bytes into replies, and
/// does no I/O.
pub trait Session {
    /// Queues `count` requests whose latency counts from `started`.
    fn enqueue(&mut self, started: Instant, count: usize);

    /// Returns the next bytes to send, which are empty if nothing can be sent yet.
    fn output(&mut self) -> io::Result<&[u8]>;

    /// Drops `length` bytes from the front of the output.
    fn sent(&mut self, length: usize);

    /// Takes the next bytes from the server, cut anywhere, and appends each finished reply.
    fn receive(&mut self, input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow>;

    /// Handles the server's close of its side. That is an error if it leaves a request unanswered.
    fn end_of_stream(&mut self, _replies: &mut Vec<Reply>) -> io::Result<()> {
        if self.unanswered().len() == 0 { Ok(()) } else { Err(closed_early()) }
    }

    /// Returns when each unanswered request started, oldest first.
    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant>;
}

/// A buffer of bytes to send, which remembers how many of them have been sent.
#[derive(Default)]
pub struct Outbox {
    /// The buffer to append to. The bytes that have been sent stay at its front until all have been
    /// sent.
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
