//! A WebSocket: the exchange that accepted it goes on, with a `Data` message for each of its own.

mod handshake;
mod reader;
mod writer;

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::{Kind, Opcode, flags, window};
use tungstenite::protocol::frame::coding::CloseCode;

pub(crate) use handshake::Handshake;
use reader::{Incoming, Reader};
use writer::Writer;

use crate::connection::{Alarm, Fault, Link, NOT_READING, fault};
use crate::exchange::{Chunk, Exchange};
use crate::http::Download;
use crate::server::Phase;
use crate::{Server, WebSocketConfig};

/// A client that sends pings and reads no pongs is itself not read, past this many bytes of them.
const MAX_UNSENT_PONGS: usize = 64 * 1024;

#[derive(Clone)]
struct Closure {
    code: u16,
    reason: Bytes,
}

impl Closure {
    fn new(code: CloseCode, reason: &'static str) -> Self {
        Self { code: code.into(), reason: reason.into() }
    }
}

/// What the socket is waiting for. The numbers count progress, which restarts the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    ClientToRead(u64),
    Activity(u64),
    Pong(u64),
}

pub(crate) async fn serve(
    server: &Server,
    link: Rc<RefCell<Link>>,
    unread: Vec<u8>,
    accepted: Download,
) -> Result<(), Fault> {
    let Some(config) = server.config.websocket else { return Ok(()) };
    server.stats.borrow_mut().open_websockets += 1;
    let counted = Counted(server);
    let exchange = accepted.exchange();
    exchange.grant(window::UPLOAD.into());
    let mut session = Session {
        server,
        config,
        exchange,
        link,
        reader: Reader::new(unread, config.max_message_bytes),
        writer: Writer::default(),
        alarm: Alarm::new(),
        closure: None,
        close_started: false,
        pinged_at: None,
    };
    poll_fn(|cx| session.poll(cx)).await?;
    drop(counted);
    Link::close(session.link).await;
    Ok(())
}

struct Counted<'a>(&'a Server);

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.stats.borrow_mut().open_websockets -= 1;
    }
}

struct Session<'a> {
    server: &'a Server,
    config: WebSocketConfig,
    exchange: &'a Exchange,
    link: Rc<RefCell<Link>>,
    reader: Reader,
    writer: Writer,
    alarm: Alarm<Wait>,
    /// The close that JS has been told of. Its frame waits for JS's answer, so that replies to
    /// earlier messages go out first.
    closure: Option<Closure>,
    close_started: bool,
    /// The count of reads when the last ping was sent.
    pinged_at: Option<u64>,
}

impl Session<'_> {
    /// Ready when the link has the close frame.
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Fault>> {
        if self.server.phase() > Phase::Serving {
            self.tell_js_of(Closure::new(CloseCode::Away, "The server is stopping"));
        }
        loop {
            let throttled = self.receive(cx)?;
            let pongs_held_up_reading = self.writer.control.len() >= MAX_UNSENT_PONGS;
            if self.poll_send(cx)?.is_ready() {
                return Poll::Ready(Ok(()));
            }
            Link::flush_soon(&self.link, cx).map_err(fault)?;
            let can_read_again = pongs_held_up_reading && self.writer.control.is_empty();
            if !can_read_again && !self.keep_time(cx, throttled)? {
                return Poll::Pending;
            }
        }
    }

    /// Forwards what the client has sent. True if it is the server that has stopped listening.
    fn receive(&mut self, cx: &mut Context<'_>) -> Result<bool, Fault> {
        while self.closure.is_none() && self.writer.control.len() < MAX_UNSENT_PONGS {
            let wanted = self.exchange.poll_demand(cx, |js| js.credit > 0 || js.response_finished);
            let Poll::Ready(Ok(js)) = wanted else { break };
            let next =
                self.reader.poll_next(cx, &mut self.link.borrow_mut(), &mut self.writer.control)?;
            match next {
                Poll::Pending => return Ok(false),
                Poll::Ready(Incoming::End(closure)) => self.tell_js_of(closure),
                Poll::Ready(Incoming::Message(..)) if js.response_finished => {}
                Poll::Ready(Incoming::Message(opcode, bytes)) => {
                    let ascii = opcode == Opcode::Text && bytes.is_ascii();
                    let header = self.exchange.header(Kind::Data, opcode as u32);
                    self.exchange.send(
                        header.with(if ascii { flags::ASCII } else { 0 }),
                        &[],
                        bytes,
                    );
                }
            }
        }
        Ok(true)
    }

    fn tell_js_of(&mut self, closure: Closure) {
        if self.closure.is_none() {
            let value = u32::from(closure.code) << 8 | Opcode::Close as u32;
            let header = self.exchange.header(Kind::Data, value).with(flags::END);
            self.exchange.send(header, &[], closure.reason.clone());
            self.closure = Some(closure);
        }
    }

    /// Writes what JS has sent. Ready after the close frame.
    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Fault>> {
        const TERMINATED: Fault = Fault::Borrowed("the app ended the WebSocket");
        loop {
            if self.writer.poll_idle(cx, &mut self.link.borrow_mut()).map_err(fault)?.is_pending() {
                return self.exchange.poll_demand(cx, |_| false).map(|_| Err(TERMINATED));
            }
            if self.close_started {
                return Poll::Ready(Ok(()));
            }
            let Ok(Some(Chunk { value, bytes })) = ready!(self.exchange.poll_chunk(cx)) else {
                _ = self.link.borrow_mut().poll_flush(cx);
                return Poll::Ready(Err(TERMINATED));
            };
            match Opcode::from_code(value as u8).ok_or(TERMINATED)? {
                Opcode::Close => {
                    let from_js = Closure { code: (value >> 8) as u16, reason: bytes };
                    self.writer.start_close(self.closure.get_or_insert(from_js));
                    self.close_started = true;
                }
                opcode => self.writer.start(opcode, bytes),
            }
        }
    }

    /// True if it has queued a ping.
    fn keep_time(&mut self, cx: &mut Context<'_>, throttled: bool) -> Result<bool, Fault> {
        let WebSocketConfig { idle_timeout, send_pings, .. } = self.config;
        let (reads, link) = (self.reader.reads, self.link.borrow());
        let half = idle_timeout.map(|timeout| timeout / 2);
        let (wait, limit) = if link.waits_for_client() {
            (Wait::ClientToRead(link.writes), idle_timeout)
        } else if !send_pings {
            (Wait::Activity(reads + self.writer.frames), idle_timeout.filter(|_| !throttled))
        } else if throttled {
            // A pong would not be read, but writing a ping still finds a client that has gone.
            self.pinged_at = None;
            (Wait::Activity(reads + self.writer.frames), half)
        } else if self.pinged_at == Some(reads) {
            (Wait::Pong(reads), half)
        } else {
            (Wait::Activity(reads), half)
        };
        match wait {
            _ if !self.alarm.expired(cx, wait, limit) => Ok(false),
            Wait::ClientToRead(_) => Err(NOT_READING),
            Wait::Activity(_) if send_pings => {
                self.pinged_at = Some(reads);
                self.writer.ping();
                Ok(true)
            }
            _ => Err("the WebSocket was idle for its idleTimeout".into()),
        }
    }
}
