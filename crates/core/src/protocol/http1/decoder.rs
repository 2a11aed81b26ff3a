//! A request's body out of its framing: a length, or chunks (RFC 9112 section 7.1).

use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_buffers::Buffer;
use handoff_wire::{AbortReason, write_field};
use httparse::{EMPTY_HEADER, Status};

use super::parser::Framing;
use crate::request::BodySource;
use crate::transport::Transport;

const MALFORMED: AbortReason = AbortReason::BodyMalformed;
/// Extensions are ignored, and so count toward no limit. They may exceed the data by this much.
const EXTENSION_BYTES: i64 = 16 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Sized(u64),
    ChunkSize,
    ChunkData(u64),
    ChunkEnd,
    Trailers,
    Complete,
}

pub(super) struct Decoder {
    state: State,
    extension_allowance: i64,
    trailers: Vec<u8>,
    max_trailer_bytes: usize,
}

impl Decoder {
    pub fn new(framing: Framing, max_trailer_bytes: usize) -> Self {
        let state = match framing {
            Framing::Length(0) => State::Complete,
            Framing::Length(length) => State::Sized(length),
            Framing::Chunked => State::ChunkSize,
        };
        Self {
            state,
            extension_allowance: EXTENSION_BYTES,
            trailers: Vec::new(),
            max_trailer_bytes,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.state == State::Complete
    }

    /// The body, as far as it came along with its head.
    pub fn first_bytes<'a>(&'a mut self, rest: &'a [u8]) -> FirstBytes<'a> {
        FirstBytes { decoder: self, rest }
    }

    fn remaining(&self) -> Option<u64> {
        match self.state {
            State::Sized(left) => Some(left),
            State::Complete => Some(0),
            _ => None,
        }
    }

    /// How many of `available` bytes are data with no framing among them. They count as taken.
    fn take_data(&mut self, available: usize) -> usize {
        let (State::Sized(left) | State::ChunkData(left)) = &mut self.state else { return 0 };
        let length = (*left).min(available as u64);
        *left -= length;
        self.extension_allowance += length as i64;
        match self.state {
            State::Sized(0) => self.state = State::Complete,
            State::ChunkData(0) => self.state = State::ChunkEnd,
            _ => {}
        }
        length as usize
    }

    /// Joins the data of all the chunks in `input`, so that tiny ones cost no more than their bytes.
    fn decode(&mut self, input: &mut &[u8]) -> Result<Bytes, AbortReason> {
        if let State::Sized(_) = self.state {
            let length = self.take_data(input.len());
            return Ok(handoff_buffers::copy(input.split_off(..length).unwrap_or_default()));
        }
        let mut data = Buffer::with_capacity(input.len());
        while !self.is_complete() && !input.is_empty() {
            if let State::ChunkData(_) = self.state {
                let length = self.take_data(input.len());
                data.extend_from_slice(input.split_off(..length).unwrap_or_default());
            } else if !self.take_line(input)? {
                break;
            }
        }
        Ok(data.into_bytes())
    }

    /// False if the line has not come whole. Here a bare LF is no line's end.
    fn take_line(&mut self, input: &mut &[u8]) -> Result<bool, AbortReason> {
        let longest = match self.state {
            State::ChunkEnd => 2,
            State::Trailers => self.max_trailer_bytes.saturating_sub(self.trailers.len()),
            _ => EXTENSION_BYTES as usize,
        };
        let Some(end) = memchr::memchr(b'\n', &input[..input.len().min(longest)]) else {
            return if input.len() < longest { Ok(false) } else { Err(MALFORMED) };
        };
        let whole = input.split_off(..=end).unwrap_or_default();
        let line = whole.strip_suffix(b"\r\n").ok_or(MALFORMED)?;
        self.state = match self.state {
            State::ChunkEnd => State::ChunkSize,
            State::Trailers if line.is_empty() => State::Complete,
            State::Trailers => self.add_trailer(whole).map(|()| State::Trailers)?,
            _ => match self.chunk_size(line).ok_or(MALFORMED)? {
                0 => State::Trailers,
                size => State::ChunkData(size),
            },
        };
        Ok(true)
    }

    fn chunk_size(&mut self, line: &[u8]) -> Option<u64> {
        let digits = line.iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
        let (size, extensions) = line.split_at(digits);
        self.extension_allowance -= (extensions.len() + digits.saturating_sub(16)) as i64;
        let is_valid = matches!(extensions.trim_ascii_start(), [] | [b';', ..])
            && !extensions.iter().any(|&byte| byte.is_ascii_control() && byte != b'\t')
            && self.extension_allowance >= 0;
        u64::from_str_radix(str::from_utf8(size).ok()?, 16).ok().filter(|_| is_valid)
    }

    fn add_trailer(&mut self, line: &[u8]) -> Result<(), AbortReason> {
        let (section, mut room) = ([line, b"\r\n"].concat(), [EMPTY_HEADER]);
        let Ok(Status::Complete((_, [field]))) = httparse::parse_headers(&section, &mut room)
        else {
            return Err(MALFORMED);
        };
        write_field(&mut self.trailers, field.name.as_bytes(), field.value);
        Ok(())
    }

    fn ready_if_any(&self, data: Bytes) -> Poll<Result<Bytes, AbortReason>> {
        if data.is_empty() && !self.is_complete() { Poll::Pending } else { Poll::Ready(Ok(data)) }
    }
}

pub(super) struct FirstBytes<'a> {
    decoder: &'a mut Decoder,
    /// What has not been used.
    pub rest: &'a [u8],
}

impl BodySource for FirstBytes<'_> {
    fn poll_chunk(&mut self, _: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
        let data = self.decoder.decode(&mut self.rest)?;
        self.decoder.ready_if_any(data)
    }

    fn is_complete(&self) -> bool {
        self.decoder.is_complete()
    }

    fn remaining(&self) -> Option<u64> {
        self.decoder.remaining()
    }

    fn trailers(&self) -> &[u8] {
        &self.decoder.trailers
    }
}

/// The body as it goes on arriving.
pub(super) struct Body<'a> {
    pub decoder: &'a mut Decoder,
    pub transport: &'a Transport,
}

impl BodySource for Body<'_> {
    fn poll_chunk(&mut self, _: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
        let input = &mut *self.transport.input();
        let data = match self.decoder.state {
            _ if input.is_empty() => Bytes::new(),
            // Bulk data leaves in the buffer that it was read into.
            State::Sized(_) => input.take(self.decoder.take_data(input.len())),
            State::ChunkData(left) if left >= input.len() as u64 / 2 => {
                input.take(self.decoder.take_data(input.len()))
            }
            _ => {
                let mut rest = &input[..];
                let data = self.decoder.decode(&mut rest)?;
                let used = input.len() - rest.len();
                input.consume(used);
                data
            }
        };
        let poll = self.decoder.ready_if_any(data);
        if poll.is_pending() {
            if self.transport.input_has_ended() {
                return Poll::Ready(Err(AbortReason::Disconnected));
            }
            self.transport.read_more();
        }
        poll
    }

    fn is_complete(&self) -> bool {
        self.decoder.is_complete()
    }

    fn remaining(&self) -> Option<u64> {
        self.decoder.remaining()
    }

    fn trailers(&self) -> &[u8] {
        &self.decoder.trailers
    }

    fn client_has_closed(&self) -> bool {
        self.transport.peer_has_closed()
    }
}
