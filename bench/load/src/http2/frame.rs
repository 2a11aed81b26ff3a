//! Reads and writes HTTP/2 frames (RFC 9113, sections 4 and 6).

use std::io;

use crate::transport::malformed;

pub const DATA: u8 = 0;
pub const HEADERS: u8 = 1;
pub const RST_STREAM: u8 = 3;
pub const SETTINGS: u8 = 4;
pub const PUSH_PROMISE: u8 = 5;
pub const PING: u8 = 6;
pub const GOAWAY: u8 = 7;
pub const WINDOW_UPDATE: u8 = 8;
pub const CONTINUATION: u8 = 9;

pub const ACK: u8 = 0x1;
pub const END_STREAM: u8 = 0x1;
pub const END_HEADERS: u8 = 0x4;
const PADDED: u8 = 0x8;
const PRIORITY: u8 = 0x20;

/// The largest payload that every peer accepts. This client never raises the limit.
pub const MAX_PAYLOAD: usize = 16_384;
/// The largest stream id, and the mask of any 31-bit field.
pub const MAX_31_BITS: u32 = u32::MAX >> 1;

const HEAD_BYTES: usize = 9;
const PRIORITY_BYTES: usize = 5;

/// One received frame, whose payload is borrowed from the input.
pub struct Frame<'a> {
    pub kind: u8,
    pub flags: u8,
    pub stream: u32,
    pub payload: &'a [u8],
}

impl<'a> Frame<'a> {
    /// Takes a frame from the front of `input`, if a whole one is there.
    fn take(input: &mut &'a [u8]) -> io::Result<Option<Self>> {
        let Some((&head, rest)) = input.split_first_chunk::<HEAD_BYTES>() else { return Ok(None) };
        let [high, middle, low, kind, flags, stream @ ..] = head;
        let length = u32::from_be_bytes([0, high, middle, low]) as usize;
        if length > MAX_PAYLOAD {
            return Err(malformed("not HTTP/2, or a frame that is too long"));
        }
        let Some((payload, rest)) = rest.split_at_checked(length) else { return Ok(None) };
        *input = rest;
        Ok(Some(Self { kind, flags, stream: u32::from_be_bytes(stream) & MAX_31_BITS, payload }))
    }

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Returns the payload of a DATA or HEADERS frame, without its padding and priority.
    pub fn content(&self) -> io::Result<&'a [u8]> {
        let (mut start, mut padding) = (0, 0);
        if self.has(PADDED) {
            (start, padding) = (1, self.payload.first().map_or(0, |&length| usize::from(length)));
        }
        if self.kind == HEADERS && self.has(PRIORITY) {
            start += PRIORITY_BYTES;
        }
        let end = self.payload.len().saturating_sub(padding);
        self.payload.get(start..end).ok_or_else(|| malformed("more padding than payload"))
    }

    /// Returns the 32-bit number at `offset` in the payload.
    pub fn number(&self, offset: usize) -> io::Result<u32> {
        let bytes = self.payload.get(offset..).and_then(<[u8]>::first_chunk);
        Ok(u32::from_be_bytes(*bytes.ok_or_else(|| malformed("a frame that is too short"))?))
    }
}

/// A reader that finds frames in bytes that arrive in any pieces. It copies only a frame that a
/// read cut short.
#[derive(Default)]
pub struct FrameReader {
    partial: Vec<u8>,
}

impl FrameReader {
    pub fn read(
        &mut self,
        mut input: &[u8],
        mut handle: impl FnMut(Frame) -> io::Result<()>,
    ) -> io::Result<()> {
        while !self.partial.is_empty() {
            if let Some(frame) = Frame::take(&mut &self.partial[..])? {
                handle(frame)?;
                self.partial.clear();
            } else if input.is_empty() {
                return Ok(());
            } else {
                let (piece, rest) = input.split_at(self.missing().min(input.len()));
                self.partial.extend_from_slice(piece);
                input = rest;
            }
        }
        while let Some(frame) = Frame::take(&mut input)? {
            handle(frame)?;
        }
        self.partial.extend_from_slice(input);
        Ok(())
    }

    /// Returns how many more bytes would complete the partial frame's head, or else its payload.
    fn missing(&self) -> usize {
        let payload = match self.partial.first_chunk::<HEAD_BYTES>() {
            Some(&[high, middle, low, ..]) => u32::from_be_bytes([0, high, middle, low]) as usize,
            None => 0,
        };
        HEAD_BYTES + payload - self.partial.len()
    }
}

pub fn write(output: &mut Vec<u8>, kind: u8, flags: u8, stream: u32, payload: &[u8]) {
    let [_, high, middle, low] = (payload.len() as u32).to_be_bytes();
    output.extend_from_slice(&[high, middle, low, kind, flags]);
    output.extend_from_slice(&stream.to_be_bytes());
    output.extend_from_slice(payload);
}

/// Writes a header block as a HEADERS frame, and as many CONTINUATION frames as it needs.
pub fn write_headers(output: &mut Vec<u8>, stream: u32, block: &[u8], ends_stream: bool) {
    let (mut kind, mut flags) = (HEADERS, if ends_stream { END_STREAM } else { 0 });
    let mut pieces = block.chunks(MAX_PAYLOAD);
    while let Some(piece) = pieces.next() {
        let end = if pieces.len() == 0 { END_HEADERS } else { 0 };
        write(output, kind, flags | end, stream, piece);
        (kind, flags) = (CONTINUATION, 0);
    }
}
