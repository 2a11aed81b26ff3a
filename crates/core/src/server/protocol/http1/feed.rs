//! Decides how much of the input hyper may read.
//!
//! hyper would read ahead, and begin the next request by itself. Then that request's head could
//! not be kept as it came, and what follows a WebSocket's handshake would be in hyper's buffer. So
//! each read ends where the message could: at a blank line, or at the length that hyper has reported.

use std::task::Poll;

use hyper::rt::ReadBufCursor;
use memchr::memmem;

use super::raw_head::RawHead;
use crate::transport::Transport;

/// hyper gets nothing of a body this long, which gains more from sparing a copy than it costs to
/// give the next request a new codec.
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

    /// Call when hyper has parsed the head. `length` is the body's, if hyper has reported one.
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

    /// Call only when hyper has shown that the body has not ended.
    pub fn allow_more(&mut self) {
        if self.is_in_chunked_body {
            self.allowance = Allowance::UntilBlankLine;
        }
    }

    /// Call when the body has ended, or has been given up.
    pub fn stop(&mut self) {
        (self.allowance, self.is_in_chunked_body) = (Allowance::Nothing, false);
    }

    pub fn is_in_chunked_body(&self) -> bool {
        self.is_in_chunked_body
    }

    pub fn reads(&self) -> u64 {
        self.reads
    }

    /// Whether hyper has been told that the client closed in the middle of a body.
    pub fn has_given_end(&self) -> bool {
        self.has_given_end
    }

    /// The transport wakes the connection's task, so no waker is kept here.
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

/// The last read may have ended within the blank line, or just before it.
fn end_of_blank_line(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => memmem::find(bytes, b"\n\r\n").map(|start| start + 3),
    }
}
