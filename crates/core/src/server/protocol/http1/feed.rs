//! Decides how much of the input hyper may read.
//!
//! Left alone, hyper would read ahead and begin the next request by itself. Then that request's
//! head could not be kept as it came, and what follows a WebSocket's handshake would be in hyper's
//! buffer. So each read ends where the message could end: at a blank line, or at the length that
//! hyper has reported.

use std::task::Poll;

use hyper::rt::ReadBufCursor;
use memchr::memmem;

use super::raw_head::RawHead;
use crate::transport::Transport;

/// The length from which a body bypasses hyper. Such a body gains more from sparing a copy than it
/// costs to give the next request a new codec.
pub(super) const MIN_BYPASSED_BYTES: u64 = 32 * 1024;

/// What hyper may read next.
#[derive(Default)]
enum Allowance {
    #[default]
    Nothing,
    Head {
        head: RawHead,
        given: usize,
    },
    Bytes(u64),
    /// Every chunked body ends with a blank line, though not every blank line ends one.
    UntilBlankLine,
}

/// The gate between a transport's input and hyper's reads. It passes on one head, and then no more
/// than that request's body.
#[derive(Default)]
pub(super) struct Feed {
    allowance: Allowance,
    is_in_chunked_body: bool,
    /// Counts the reads that gave hyper something of a body.
    reads: u64,
    has_given_end: bool,
}

impl Feed {
    pub fn give_head(&mut self, head: RawHead) {
        self.allowance = Allowance::Head { head, given: 0 };
    }

    /// Takes back the head once hyper has parsed it, and prepares for the body. `length` is the
    /// body's length, if hyper has reported one.
    pub fn take_head(&mut self, length: Option<u64>) -> Option<RawHead> {
        self.is_in_chunked_body = length.is_none();
        let body = length
            .filter(|&it| it < MIN_BYPASSED_BYTES)
            .map_or(Allowance::Nothing, Allowance::Bytes);
        match std::mem::replace(&mut self.allowance, body) {
            Allowance::Head { head, .. } => Some(head),
            _ => None,
        }
    }

    /// Lets hyper read a chunked body up to its next blank line. Call this only when hyper has
    /// shown that the body has not ended.
    pub fn allow_more(&mut self) {
        if self.is_in_chunked_body {
            self.allowance = Allowance::UntilBlankLine;
        }
    }

    /// Lets hyper read nothing more. Call this when the body has ended, or has been abandoned.
    pub fn stop(&mut self) {
        (self.allowance, self.is_in_chunked_body) = (Allowance::Nothing, false);
    }

    pub fn is_in_chunked_body(&self) -> bool {
        self.is_in_chunked_body
    }

    pub fn reads(&self) -> u64 {
        self.reads
    }

    /// Returns whether hyper has been told that the client closed in the middle of a body.
    pub fn has_given_end(&self) -> bool {
        self.has_given_end
    }

    /// Copies the input that hyper may read into `room`. The transport wakes the connection's task,
    /// so no waker is kept here.
    pub fn poll_read(&mut self, transport: &Transport, mut room: ReadBufCursor<'_>) -> Poll<()> {
        match &mut self.allowance {
            Allowance::Nothing | Allowance::Bytes(0) => Poll::Pending,
            Allowance::Head { head, given } => {
                let rest = &head.for_hyper()[*given..];
                let length = rest.len().min(room.remaining());
                room.put_slice(&rest[..length]);
                *given += length;
                if length > 0 { Poll::Ready(()) } else { Poll::Pending }
            }
            _ => self.poll_read_body(transport, room),
        }
    }

    fn poll_read_body(&mut self, transport: &Transport, mut room: ReadBufCursor<'_>) -> Poll<()> {
        let input = &mut *transport.input();
        if input.is_empty() && !transport.input_has_ended() {
            transport.read_more();
            return Poll::Pending;
        }
        let mut length = input.len().min(room.remaining());
        if let Allowance::Bytes(left) = &mut self.allowance {
            length = (*left).min(length as u64) as usize;
            *left -= length as u64;
        } else if let Some(end) = end_of_blank_line(&input[..length]) {
            (length, self.allowance) = (end, Allowance::Nothing);
        }
        room.put_slice(&input[..length]);
        input.consume(length);
        self.reads += 1;
        self.has_given_end = length == 0;
        Poll::Ready(())
    }
}

/// Returns the offset just past the first possible blank line. The previous read may have ended
/// within that line or just before it, so a line ending at the start counts too.
fn end_of_blank_line(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => memmem::find(bytes, b"\n\r\n").map(|start| start + 3),
    }
}
