//! The seam between pacing and counting, which know no protocol, and the protocols themselves.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::time::Instant;

use mio::event::Event;
use mio::{Registry, Token};

/// Opens connections that all repeat one request.
pub trait Transport: Sync {
    type Connection<'a>: Connection + Send
    where
        Self: 'a;

    /// Starts to connect, without blocking. The connection accepts requests at once.
    fn connect(&self, registry: &Registry, token: Token) -> io::Result<Self::Connection<'_>>;
}

pub trait Connection {
    /// Queues `count` requests whose latency counts from `started`.
    fn enqueue(&mut self, started: Instant, count: usize);

    /// Writes as much of the queue as the socket takes.
    fn flush(&mut self) -> io::Result<()>;

    /// Reads what `event` announced, by way of `scratch`, and appends each finished reply.
    /// An error of the kind `InvalidData` means that the server broke the protocol.
    fn receive(
        &mut self,
        event: &Event,
        scratch: &mut [u8],
        replies: &mut Vec<Reply>,
    ) -> io::Result<Flow>;

    /// When each unanswered request started, oldest first.
    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Open,
    /// The server ended the connection in good order. Unanswered requests may be sent again.
    Ended,
}

pub struct Reply {
    pub started: Instant,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Correct,
    WrongStatus(u16),
    WrongBody,
    /// The server reset the request's stream with this error code, and kept the connection.
    Reset(u32),
}

pub fn malformed(cause: impl Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("malformed response: {cause}"))
}

pub fn closed_early() -> io::Error {
    io::Error::new(ErrorKind::UnexpectedEof, "closed before it answered")
}
