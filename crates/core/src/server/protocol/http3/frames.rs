//! Reads a request's stream, frame by frame, and no further than its reader has asked.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h3::error::Code;
use h3::proto::varint::VarInt;
use quinn::RecvStream;

use super::codes::quic_code;
use super::heads::BadHead;
use super::shared::Shared;
use crate::server::connection::ConnectionError;

pub(super) const DATA: u64 = 0x0;
const HEADERS: u64 = 0x1;
/// The frame types that belong to the control stream, to a server, or to HTTP/2. Unknown types are
/// skipped.
const MISPLACED: [u64; 9] = [0x2, 0x3, 0x4, 0x5, 0x6, 0x7, 0x8, 0x9, 0xd];
/// Huffman coding can make a head this many times longer, where an encoder uses it regardless.
const WORST_EXPANSION: u64 = 4;

/// The error for a request stream that cannot be read: the client has reset it, or the connection
/// has ended.
pub(super) struct Cut;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Head,
    Body,
    /// The part after the trailers, which handlers do not see.
    Tail,
    Ended,
}

/// The reading half of a request stream, which its task owns. A misplaced or truncated frame closes
/// the whole connection. Dropping it asks the client to stop sending.
pub(super) struct Frames {
    stream: RecvStream,
    shared: Rc<Shared>,
    part: Part,
    /// The bytes that have arrived of the next frame's type and length.
    prefix: Vec<u8>,
    /// The bytes that are left of the current frame's payload, which is either wanted or skipped.
    wanted: u64,
    skipped: u64,
    /// Counts the steps of parsing. Other tasks get a turn whenever it wraps.
    steps: u8,
    /// The number of bytes that have been read from the stream.
    pub offset: u64,
}

impl Frames {
    pub fn new(stream: RecvStream, shared: &Rc<Shared>) -> Self {
        Self {
            stream,
            shared: shared.clone(),
            part: Part::Head,
            prefix: Vec::new(),
            wanted: 0,
            skipped: 0,
            steps: 0,
            offset: 0,
        }
    }

    /// Reads the payload of the first HEADERS frame.
    pub async fn head(&mut self) -> Result<Bytes, BadHead> {
        const INCOMPLETE: BadHead = BadHead::Reset(Code::H3_REQUEST_INCOMPLETE);
        while self.part == Part::Head {
            poll_fn(|cx| self.poll_step(cx)).await.or(Err(INCOMPLETE))?;
        }
        if self.has_ended() {
            return Err(INCOMPLETE);
        }
        if self.wanted > self.shared.max_head_bytes() * WORST_EXPANSION {
            return Err(BadHead::TooLarge);
        }
        let mut block = Vec::new();
        while self.wanted > 0 {
            block.extend_from_slice(&poll_fn(|cx| self.poll_wanted(cx)).await.or(Err(INCOMPLETE))?);
        }
        Ok(block.into())
    }

    /// Polls for the next bytes of the body, or `None` at its end.
    pub fn poll_data(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, Cut>> {
        ready!(self.poll_seek(cx))?;
        if self.has_ended() {
            return Poll::Ready(Ok(None));
        }
        self.poll_wanted(cx).map_ok(Some)
    }

    /// Reads on until the next bytes are the body's, or the stream has ended.
    pub fn poll_seek(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Cut>> {
        while self.wanted == 0 && !self.has_ended() {
            ready!(self.poll_step(cx))?;
        }
        Poll::Ready(Ok(()))
    }

    pub fn has_ended(&self) -> bool {
        self.part == Part::Ended
    }

    pub fn stop(&mut self, code: Code) {
        self.stream.stop(quic_code(code)).ok();
    }

    fn poll_wanted(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, Cut>> {
        let chunk = ready!(self.poll_read(cx, self.wanted))?.ok_or_else(|| self.truncated())?;
        self.wanted -= chunk.len() as u64;
        Poll::Ready(Ok(chunk))
    }

    /// Reads some of what lies between wanted payloads.
    fn poll_step(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Cut>> {
        // A whole window of empty frames would otherwise be read in one turn.
        self.steps = self.steps.wrapping_add(1);
        if self.steps == 0 {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let most = self.skipped.max(1);
        match ready!(self.poll_read(cx, most))? {
            None if self.skipped == 0 && self.prefix.is_empty() => self.part = Part::Ended,
            None => return Poll::Ready(Err(self.truncated())),
            Some(chunk) if self.skipped > 0 => self.skipped -= chunk.len() as u64,
            Some(byte) => {
                self.prefix.extend_from_slice(&byte);
                let mut prefix = &self.prefix[..];
                let mut number = || VarInt::decode(&mut prefix).ok().map(VarInt::into_inner);
                if let Some((kind, length)) = number().and_then(|kind| Some((kind, number()?))) {
                    self.prefix.clear();
                    self.begin_frame(kind, length)?;
                }
            }
        }
        Poll::Ready(Ok(()))
    }

    fn begin_frame(&mut self, kind: u64, length: u64) -> Result<(), Cut> {
        match (kind, self.part) {
            (HEADERS, Part::Head) => (self.part, self.wanted) = (Part::Body, length),
            (HEADERS, Part::Body) => (self.part, self.skipped) = (Part::Tail, length),
            (DATA, Part::Body) => self.wanted = length,
            _ if kind > HEADERS && !MISPLACED.contains(&kind) => self.skipped = length,
            _ => return Err(self.close(Code::H3_FRAME_UNEXPECTED, ConnectionError::MisplacedFrame)),
        }
        Ok(())
    }

    fn poll_read(&mut self, cx: &mut Context<'_>, most: u64) -> Poll<Result<Option<Bytes>, Cut>> {
        let reading = self.stream.read_chunk(most.try_into().unwrap_or(usize::MAX), true);
        let chunk = ready!(pin!(reading).poll(cx)).or(Err(Cut))?;
        self.offset += chunk.as_ref().map_or(0, |chunk| chunk.bytes.len() as u64);
        Poll::Ready(Ok(chunk.map(|chunk| chunk.bytes)))
    }

    fn truncated(&self) -> Cut {
        self.close(Code::H3_FRAME_ERROR, ConnectionError::TruncatedFrame)
    }

    fn close(&self, code: Code, cause: ConnectionError) -> Cut {
        self.shared.quic.close(quic_code(code), cause.to_string().as_bytes());
        self.shared.connection().note_error(cause);
        Cut
    }
}

impl Drop for Frames {
    /// Stops the stream with `H3_NO_ERROR`, which tells a client that is still sending to keep the
    /// response.
    fn drop(&mut self) {
        self.stop(Code::H3_NO_ERROR);
    }
}
