//! The types by which a protocol reports to the code that paces and counts requests, which knows no
//! protocol.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::time::Instant;

/// Whether a connection can go on after the input that it has just handled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Open,
    /// The server ended the connection in good order. Unanswered requests may be sent again.
    Ended,
}

/// The result of one request: when its latency began to count, and the verdict on its response.
pub struct Reply {
    pub started: Instant,
    pub verdict: Verdict,
    /// The request's place in the mix.
    pub request: usize,
}

/// How a response compares with the expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Correct,
    /// The response counts as correct, though its body differs from the expected one.
    Varied,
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
