//! What the protocols report to the pacing and counting, which know none of them.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Open,
    /// The server ended the connection in good order. Unanswered requests may be sent again.
    Ended,
}

pub struct Reply {
    pub started: Instant,
    pub verdict: Verdict,
    /// Its request's place in the mix.
    pub request: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Correct,
    /// Correct, though with another body than the expected one.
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
