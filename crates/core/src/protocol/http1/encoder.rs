//! A response into HTTP/1's bytes.

use std::io::Write;
use std::task::{Context, Poll, ready};

use handoff_engine::Output;
use http::StatusCode;

use super::parser::{BadHead, Parsed};
use crate::exchange::ResponseHead;
use crate::protocol::date;
use crate::request::{Accepted, Head, Piece, Reply, Version};
use crate::transport::Transport;

pub(super) enum Sent {
    Whole,
    /// No response may follow it.
    WholeAndLast,
    Broken,
    WebSocket(Accepted),
}

#[derive(PartialEq, Eq)]
enum Stage {
    Head,
    Body,
    ChunkedBody,
}

pub(super) struct Encoder {
    reply: Reply,
    stage: Stage,
    /// The client speaks HTTP/1.1, and not 1.0.
    is_modern: bool,
    closes: bool,
}

impl Encoder {
    pub fn new(reply: Reply, request: &Parsed<'_>) -> Self {
        let is_modern = request.head.version == Version::Http11;
        Self { reply, stage: Stage::Head, is_modern, closes: !request.keeps_alive }
    }

    pub fn waits_for_js(&self) -> bool {
        self.reply.waits_for_js()
    }

    /// `is_last` has the head say that the connection closes, if it has yet to be written.
    pub fn poll(
        &mut self,
        cx: &mut Context<'_>,
        transport: &Transport,
        is_last: bool,
    ) -> Poll<Sent> {
        while self.stage == Stage::Head {
            match ready!(self.reply.poll_head(cx)) {
                Head::Interim(_) if !self.is_modern => {}
                Head::Interim(head) => write_head(&mut transport.output(), &head, &[]),
                Head::WebSocket(head, accepted) => {
                    write_head(&mut transport.output(), &head, &[b"connection: Upgrade\r\n"]);
                    return Poll::Ready(Sent::WebSocket(accepted));
                }
                Head::Final(head, when_written) => {
                    self.closes |= head.closes || is_last;
                    self.write_final_head(&head, transport);
                    when_written.into_iter().for_each(|callback| transport.when_written(callback));
                }
            }
        }
        let mut trailers = None;
        while !self.reply.is_drained() {
            if !transport.has_room() {
                return Poll::Pending;
            }
            let socket = transport.plain_socket().filter(|_| self.stage == Stage::Body);
            match socket.map_or(Ok(false), |socket| self.reply.send_directly(socket)) {
                Err(_) => return Poll::Ready(Sent::Broken),
                Ok(false) => {}
                Ok(true) if self.reply.is_drained() => break,
                Ok(true) => {
                    if !transport.is_blocked() {
                        cx.waker().wake_by_ref();
                    }
                    return Poll::Pending;
                }
            }
            match ready!(self.reply.poll_piece(cx)) {
                Err(_) => return Poll::Ready(Sent::Broken),
                Ok(None) => break,
                Ok(Some(Piece::Trailers(fields))) => trailers = Some(fields),
                Ok(Some(Piece::Data(bytes))) => {
                    let is_chunk = self.stage == Stage::ChunkedBody;
                    let mut output = transport.output();
                    if is_chunk {
                        write!(output, "{:x}\r\n", bytes.len()).ok();
                    }
                    output.push(bytes);
                    output.append(if is_chunk { b"\r\n" } else { b"" });
                }
            }
            if trailers.is_some() {
                break;
            }
        }
        if self.stage == Stage::ChunkedBody {
            let [implied, lines] = trailers.as_ref().map(ResponseHead::lines).unwrap_or_default();
            append(&mut transport.output(), &[b"0\r\n", implied, lines, b"\r\n"]);
        }
        Poll::Ready(if self.closes { Sent::WholeAndLast } else { Sent::Whole })
    }

    fn write_final_head(&mut self, head: &ResponseHead, transport: &Transport) {
        self.stage = Stage::Body;
        let mut digits = itoa::Buffer::new();
        let framing: [&[u8]; 3] = match head.length {
            Some(length) => [b"content-length: ", digits.format(length).as_bytes(), b"\r\n"],
            None if self.reply.is_drained() => Default::default(),
            None if self.is_modern => {
                self.stage = Stage::ChunkedBody;
                [b"transfer-encoding: chunked\r\n", b"", b""]
            }
            None => {
                self.closes = true;
                transport.end_will_delimit_message();
                Default::default()
            }
        };
        let connection: [&[u8]; 3] = match head.connection() {
            _ if self.closes => [b"connection: close\r\n", b"", b""],
            _ if !self.is_modern => [b"connection: keep-alive\r\n", b"", b""],
            Some(value) => [b"connection: ", value, b"\r\n"],
            None => Default::default(),
        };
        let today = date::now();
        let date: [&[u8]; 3] =
            if head.has_date { Default::default() } else { [b"date: ", &today, b"\r\n"] };
        write_head(&mut transport.output(), head, [framing, connection, date].as_flattened());
    }
}

/// For a head that could not be parsed.
pub(super) fn write_refusal(output: &mut Output, BadHead { status, .. }: BadHead) {
    let fields: [&[u8]; 3] =
        [b"connection: close\r\ncontent-length: 0\r\ndate: ", &date::now(), b"\r\n"];
    write_head(output, &ResponseHead::new(status), &fields);
}

/// `added` are pieces of whole lines, which follow the head's own.
fn write_head(output: &mut Output, head: &ResponseHead, added: &[&[u8]]) {
    if head.status == 200 && head.reason().is_none() {
        output.append(b"HTTP/1.1 200 OK\r\n");
    } else {
        let status = StatusCode::from_u16(head.status).unwrap_or_default();
        let reason = head.reason().unwrap_or(status.canonical_reason().unwrap_or("").as_bytes());
        append(output, &[b"HTTP/1.1 ", status.as_str().as_bytes(), b" ", reason, b"\r\n"]);
    }
    append(output, &head.lines());
    append(output, added);
    output.append(b"\r\n");
}

fn append(output: &mut Output, pieces: &[&[u8]]) {
    pieces.iter().filter(|piece| !piece.is_empty()).for_each(|piece| output.append(piece));
}
