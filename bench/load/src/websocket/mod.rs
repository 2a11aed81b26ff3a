//! WebSocket echo: a request is a text message, and its response is the next message back. In a
//! broadcast, one connection sends each message, and every connection receives it.

mod handshake;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{iter, mem};

use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Utf8Bytes};

use crate::endpoint::Endpoint;
use crate::http1::{Http1, request};
use crate::options::Options;
use crate::tcp::{Outbox, Protocol, Session};
use crate::transport::{Flow, Reply, Verdict, malformed};
use handshake::Handshake;

/// tungstenite zeroes this many bytes before each read, so its default of 128 KiB would be costly.
const READ_BUFFER_BYTES: usize = 1024;

/// The upgrade request, the message and the expected echo of a WebSocket load, which all
/// connections share. In a broadcast, the first session to start is the only sender.
pub struct WebSocket {
    open_head: Vec<u8>,
    message: String,
    expected: String,
    is_broadcast: bool,
    has_publisher: AtomicBool,
}

impl WebSocket {
    pub fn new(endpoint: &Endpoint, options: &Options) -> io::Result<Self> {
        let message = (options.body.clone())
            .ok_or_else(|| io::Error::other("ws and wss need --body, the message to send"))?;
        let expected = options.expect_body.clone().unwrap_or_else(|| message.clone());
        Ok(Self {
            open_head: request::open_head(endpoint, options),
            message,
            expected,
            is_broadcast: options.broadcast,
            has_publisher: false.into(),
        })
    }
}

impl Protocol for WebSocket {
    type Session<'a> = WebSocketSession<'a>;

    const ALPN: &'static str = Http1::ALPN;

    fn start(&self) -> WebSocketSession<'_> {
        let mut outbox = Outbox::default();
        // tungstenite gets no write buffer, since the outbox already joins writes.
        let config =
            WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
        WebSocketSession {
            message: self.message.as_str().into(),
            expected: &self.expected,
            handshake: Some(Handshake::start(&self.open_head, &mut outbox.bytes)),
            framing: WebSocketContext::new(Role::Client, Some(config)),
            is_broadcast: self.is_broadcast,
            sends: !self.is_broadcast || !self.has_publisher.swap(true, Relaxed),
            outbox,
            unsent: 0,
            in_flight: VecDeque::new(),
        }
    }
}

/// The state of one WebSocket connection, which matches each incoming message to the oldest message
/// in flight.
pub struct WebSocketSession<'a> {
    /// The message to send. Each session has a copy, so that threads share no reference count.
    message: Utf8Bytes,
    expected: &'a str,
    /// The handshake, which is `None` once the server has accepted.
    handshake: Option<Handshake>,
    framing: WebSocketContext,
    is_broadcast: bool,
    sends: bool,
    outbox: Outbox,
    /// How many of the messages in flight have yet to be framed.
    unsent: usize,
    in_flight: VecDeque<Instant>,
}

impl Session for WebSocketSession<'_> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        self.in_flight.extend(iter::repeat_n(started, count));
        // A broadcast begins only when all connections have joined, so the handshake counts as a
        // session's first reply.
        if self.sends && !(self.is_broadcast && self.handshake.is_some()) {
            self.unsent += count;
        }
    }

    fn output(&mut self) -> io::Result<&[u8]> {
        if self.handshake.is_none() {
            let mut pipe = Pipe { input: &[], output: &mut self.outbox.bytes };
            for _ in 0..mem::take(&mut self.unsent) {
                let message = Message::Text(self.message.clone());
                self.framing.write(&mut pipe, message).map_err(io::Error::other)?;
            }
        }
        Ok(self.outbox.unsent())
    }

    fn sent(&mut self, length: usize) {
        self.outbox.advance(length);
    }

    fn receive(&mut self, mut input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow> {
        if let Some(handshake) = &mut self.handshake {
            let Some(frames) = handshake.receive(input)? else { return Ok(Flow::Open) };
            (input, self.handshake) = (frames, None);
            if self.is_broadcast {
                let joined = |started| Reply { started, verdict: Verdict::Correct, request: 0 };
                replies.extend(self.in_flight.drain(..).map(joined));
            }
        }
        let mut pipe = Pipe { input, output: &mut self.outbox.bytes };
        loop {
            let verdict = match self.framing.read(&mut pipe) {
                Ok(Message::Text(text)) if text == self.expected => Verdict::Correct,
                Ok(Message::Text(_) | Message::Binary(_)) => Verdict::WrongBody,
                Ok(Message::Close(_)) => return self.end_of_stream(replies).map(|()| Flow::Ended),
                // The next read answers a ping.
                Ok(_) => continue,
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    return Ok(Flow::Open);
                }
                Err(error) => return Err(malformed(error)),
            };
            if self.in_flight.len() > self.unsent
                && let Some(started) = self.in_flight.pop_front()
            {
                replies.push(Reply { started, verdict, request: 0 });
            } else {
                return Err(malformed("an echo of no message"));
            }
        }
    }

    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.in_flight.iter().copied()
    }
}

/// Stands in for the socket that tungstenite expects.
struct Pipe<'a> {
    input: &'a [u8],
    output: &'a mut Vec<u8>,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.input.is_empty() {
            Err(ErrorKind::WouldBlock.into())
        } else {
            self.input.read(buffer)
        }
    }
}

impl Write for Pipe<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
