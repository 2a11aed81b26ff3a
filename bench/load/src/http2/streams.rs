//! One connection's streams, settings and flow control (RFC 9113).

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::time::Instant;
use std::{iter, mem};

use super::Http2;
use super::frame::{self, *};
use super::hpack::TABLE_BYTES;
use super::status::StatusDecoder;
use crate::expected::Check;
use crate::tcp::Outbox;
use crate::transport::{Flow, Reply, Verdict, malformed};

const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";

const HEADER_TABLE_SIZE: u16 = 1;
const ENABLE_PUSH: u16 = 2;
const MAX_CONCURRENT_STREAMS: u16 = 3;
const INITIAL_WINDOW_SIZE: u16 = 4;
const SETTING_BYTES: usize = 6;

const NO_ERROR: u32 = 0;
const CANCEL: u32 = 8;

const DEFAULT_WINDOW: u32 = 65_535;
/// The window of the connection and of each stream. It is topped up when half is used, which leaves
/// more than loopback ever has in transit, so no server waits for credit.
const RECEIVE_WINDOW: u32 = 16 << 20;
const MAX_HEADER_BLOCK: usize = 256 * 1024;

struct Stream<'a> {
    started: Instant,
    id: u32,
    unsent_body: &'a [u8],
    /// The stream's send window, which is negative if the server has shrunk its windows.
    send_window: i64,
    /// Bytes received that have not been given back as credit.
    owed: u32,
    /// The check of the response, which is `None` until the response's head arrives.
    check: Option<Check<'a>>,
}

/// The client's side of one HTTP/2 connection. It does no I/O: it takes frames, reports replies,
/// and appends the frames to send to `outbox`.
pub struct Streams<'a> {
    pub outbox: Outbox,
    protocol: &'a Http2,
    /// Every unanswered request, oldest first. The first `open` of them have been sent.
    queue: VecDeque<Stream<'a>>,
    open: usize,
    /// The server's limit on open streams. It is `None` until the server's settings arrive, and no
    /// stream is opened before then.
    most_open: Option<usize>,
    next_id: u32,
    /// Whether this connection may open no more streams.
    is_draining: bool,
    has_table: bool,
    initial_send_window: i64,
    send_window: i64,
    owed: u32,
    decoder: StatusDecoder,
    /// The stream and flags of a HEADERS frame that awaits a CONTINUATION, and the block so far.
    continued: Option<(u32, u8, Vec<u8>)>,
}

impl<'a> Streams<'a> {
    pub fn new(protocol: &'a Http2) -> Self {
        let mut outbox = Outbox::default();
        let output = &mut outbox.bytes;
        output.extend(PREFACE);
        let settings = [(ENABLE_PUSH, 0), (INITIAL_WINDOW_SIZE, RECEIVE_WINDOW)]
            .map(|(id, value)| [&id.to_be_bytes()[..], &value.to_be_bytes()].concat());
        frame::write(output, SETTINGS, 0, 0, &settings.concat());
        frame::write(output, WINDOW_UPDATE, 0, 0, &(RECEIVE_WINDOW - DEFAULT_WINDOW).to_be_bytes());
        Self {
            outbox,
            protocol,
            queue: VecDeque::new(),
            open: 0,
            most_open: None,
            next_id: 1,
            is_draining: false,
            has_table: true,
            initial_send_window: DEFAULT_WINDOW.into(),
            send_window: DEFAULT_WINDOW.into(),
            owed: 0,
            decoder: StatusDecoder::default(),
            continued: None,
        }
    }

    pub fn enqueue(&mut self, started: Instant, count: usize) {
        let unsent_body = &self.protocol.body[..];
        let waiting =
            || Stream { started, id: 0, unsent_body, send_window: 0, owed: 0, check: None };
        self.queue.extend(iter::repeat_with(waiting).take(count));
    }

    pub fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.queue.iter().map(|stream| stream.started)
    }

    pub fn flow(&self) -> Flow {
        if self.is_draining && self.open == 0 { Flow::Ended } else { Flow::Open }
    }

    /// Opens as many streams, and sends as much of their bodies, as the server allows.
    pub fn write_requests(&mut self) {
        let Http2 { blocks, body, .. } = self.protocol;
        while self.open < self.queue.len().min(self.most_open.unwrap_or(0)) && !self.is_draining {
            let stream = &mut self.queue[self.open];
            (stream.id, stream.send_window) = (self.next_id, self.initial_send_window);
            let block = match stream.id {
                _ if !self.has_table => &blocks.without_table,
                1 => &blocks.first,
                _ => &blocks.later,
            };
            frame::write_headers(&mut self.outbox.bytes, stream.id, block, body.is_empty());
            self.open += 1;
            self.next_id += 2;
            self.is_draining = self.next_id > MAX_31_BITS;
        }
        if !body.is_empty() {
            self.write_bodies();
        }
    }

    fn write_bodies(&mut self) {
        for stream in self.queue.range_mut(..self.open) {
            let credit = self.send_window.min(stream.send_window).max(0) as usize;
            let allowed = &stream.unsent_body[..credit.min(stream.unsent_body.len())];
            for piece in allowed.chunks(MAX_PAYLOAD) {
                stream.unsent_body = &stream.unsent_body[piece.len()..];
                let flags = if stream.unsent_body.is_empty() { END_STREAM } else { 0 };
                frame::write(&mut self.outbox.bytes, DATA, flags, stream.id, piece);
            }
            self.send_window -= allowed.len() as i64;
            stream.send_window -= allowed.len() as i64;
        }
    }

    pub fn handle(&mut self, frame: &Frame, replies: &mut Vec<Reply>) -> io::Result<()> {
        if self.continued.is_some() || frame.kind == CONTINUATION {
            return self.on_continuation(frame, replies);
        }
        match frame.kind {
            DATA => self.on_data(frame, replies)?,
            HEADERS if frame.has(END_HEADERS) => {
                self.on_header_block(frame.stream, frame.flags, frame.content()?, replies)?;
            }
            HEADERS => self.continued = Some((frame.stream, frame.flags, frame.content()?.into())),
            // A reset may also follow a whole response, to say that the request is no longer
            // wanted.
            RST_STREAM => {
                if let Some(position) = self.find(frame.stream) {
                    replies.push(self.close(position, Verdict::Reset(frame.number(0)?)));
                }
            }
            SETTINGS if !frame.has(ACK) => self.on_settings(frame)?,
            PING if !frame.has(ACK) => {
                frame::write(&mut self.outbox.bytes, PING, ACK, 0, frame.payload);
            }
            GOAWAY => self.on_goaway(frame)?,
            WINDOW_UPDATE => {
                let credit = i64::from(frame.number(0)? & MAX_31_BITS);
                if frame.stream == 0 {
                    self.send_window += credit;
                } else if let Some(position) = self.find(frame.stream) {
                    self.queue[position].send_window += credit;
                }
            }
            PUSH_PROMISE => return Err(malformed("a push, which was turned off")),
            _ => {}
        }
        Ok(())
    }

    fn on_continuation(&mut self, frame: &Frame, replies: &mut Vec<Reply>) -> io::Result<()> {
        let (id, flags, mut block) = (self.continued.take())
            .filter(|&(id, ..)| frame.kind == CONTINUATION && frame.stream == id)
            .ok_or_else(|| malformed("a header block out of order"))?;
        block.extend_from_slice(frame.payload);
        if frame.has(END_HEADERS) {
            return self.on_header_block(id, flags, &block, replies);
        }
        if block.len() > MAX_HEADER_BLOCK {
            return Err(malformed("a header block with no end"));
        }
        self.continued = Some((id, flags, block));
        Ok(())
    }

    fn on_header_block(
        &mut self,
        id: u32,
        flags: u8,
        block: &[u8],
        replies: &mut Vec<Reply>,
    ) -> io::Result<()> {
        let position = self.find_answered(id)?;
        let ends_stream = flags & END_STREAM != 0;
        let check = &mut self.queue[position].check;
        match (self.decoder.decode(block)?, check.is_some()) {
            (Some(..200), false) if !ends_stream => {}
            (Some(status @ 200..), false) => *check = Some(self.protocol.expected.check(status)),
            (None, true) if ends_stream => {}
            _ => return Err(malformed("neither a response's head nor its trailers")),
        }
        if ends_stream && let Some(verdict) = check.as_ref().map(Check::verdict) {
            replies.push(self.finish(position, verdict));
        }
        Ok(())
    }

    fn on_data(&mut self, frame: &Frame, replies: &mut Vec<Reply>) -> io::Result<()> {
        let position = self.find_answered(frame.stream)?;
        let stream = &mut self.queue[position];
        let check = stream.check.as_mut().ok_or_else(|| malformed("a body before its head"))?;
        check.body(frame.content()?);
        repay(&mut self.owed, frame.payload.len(), 0, &mut self.outbox);
        if frame.has(END_STREAM) {
            let verdict = check.verdict();
            replies.push(self.finish(position, verdict));
        } else {
            repay(&mut stream.owed, frame.payload.len(), stream.id, &mut self.outbox);
        }
        Ok(())
    }

    fn on_settings(&mut self, frame: &Frame) -> io::Result<()> {
        let (settings, []) = frame.payload.as_chunks::<SETTING_BYTES>() else {
            return Err(malformed("part of a setting"));
        };
        let most_open = self.most_open.get_or_insert(usize::MAX);
        for &[high, low, value @ ..] in settings {
            let value = u32::from_be_bytes(value);
            match u16::from_be_bytes([high, low]) {
                HEADER_TABLE_SIZE => self.has_table &= value as usize >= TABLE_BYTES,
                MAX_CONCURRENT_STREAMS => *most_open = value as usize,
                INITIAL_WINDOW_SIZE => {
                    let before = mem::replace(&mut self.initial_send_window, value.into());
                    for stream in self.queue.range_mut(..self.open) {
                        stream.send_window += self.initial_send_window - before;
                    }
                }
                _ => {}
            }
        }
        frame::write(&mut self.outbox.bytes, SETTINGS, ACK, 0, &[]);
        Ok(())
    }

    /// Handles a GOAWAY. Streams that the server will not answer go back to waiting, for the next
    /// connection.
    fn on_goaway(&mut self, frame: &Frame) -> io::Result<()> {
        let (last_id, code) = (frame.number(0)? & MAX_31_BITS, frame.number(4)?);
        // Reconnecting at once to a server that takes no request would spin.
        if code != NO_ERROR || last_id == 0 {
            let cause = format!("GOAWAY with code {code} after stream {last_id}");
            return Err(io::Error::new(ErrorKind::ConnectionAborted, cause));
        }
        self.open = self.queue.range(..self.open).take_while(|each| each.id <= last_id).count();
        self.is_draining = true;
        Ok(())
    }

    /// Servers answer nearly in order, so the search ends at or near the front.
    fn find(&self, id: u32) -> Option<usize> {
        self.queue.range(..self.open).position(|stream| stream.id == id)
    }

    fn find_answered(&self, id: u32) -> io::Result<usize> {
        self.find(id).ok_or_else(|| malformed("a response to no request"))
    }

    fn finish(&mut self, position: usize, verdict: Verdict) -> Reply {
        let Stream { id, unsent_body, .. } = self.queue[position];
        // An early answer leaves the stream half open, and counting against the server's limit.
        if !unsent_body.is_empty() {
            frame::write(&mut self.outbox.bytes, RST_STREAM, 0, id, &CANCEL.to_be_bytes());
        }
        self.close(position, verdict)
    }

    fn close(&mut self, position: usize, verdict: Verdict) -> Reply {
        let stream = self.queue.remove(position).expect("the position is of an open stream");
        self.open -= 1;
        Reply { started: stream.started, verdict, request: 0 }
    }
}

/// Counts `length` bytes received, and gives credit back once half of the window is used.
fn repay(owed: &mut u32, length: usize, stream: u32, outbox: &mut Outbox) {
    *owed += length as u32;
    if *owed >= RECEIVE_WINDOW / 2 {
        frame::write(&mut outbox.bytes, WINDOW_UPDATE, 0, stream, &mem::take(owed).to_be_bytes());
    }
}
