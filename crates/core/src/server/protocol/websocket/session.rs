//! Runs an open WebSocket: its messages in both directions, its pings and its close.

use std::future::poll_fn;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_engine::Timeout;
use handoff_wire::{Kind, Opcode, Payload, flags, packing, window};
use tungstenite::protocol::frame::coding::CloseCode;

use super::closure::Closure;
use super::reader::{Incoming, Reader};
use super::writer;
use crate::body::MAX_INPUT_AFTER_CLOSE;
use crate::peer::{Exchange, PeerPhase, Receiver};
use crate::server::config::WebSocketConfig;
use crate::server::connection::{Connection, ConnectionError};
use crate::server::dispatch::Service;
use crate::server::topics::messages_in;
use crate::server::websocket_handshake::Deflate;
use crate::transport::{LingeringClose, Transport};

/// The bytes of unsent pongs at which the server stops reading from a client that sends pings and
/// reads no pongs.
const MAX_UNSENT_PONGS: usize = 64 * 1024;

/// What the WebSocket is waiting for. Each number counts progress, and a change in it restarts the
/// timeout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Activity(u64),
    Pong(u64),
}

pub(crate) async fn serve(
    service: &Service,
    transport: &Transport,
    receiver: Receiver,
    deflate: Option<Deflate>,
) -> Result<(), ConnectionError> {
    let connection = &service.connection;
    let Some(config) = connection.config().websocket else { return Ok(()) };
    receiver.0.grant(window::TO_JS.into());
    receiver.0.set_window_growth(None);
    connection.server().counts.websockets.update(|count| count + 1);
    let mut session = Session {
        connection,
        config,
        exchange: &receiver.0,
        transport,
        reader: Reader::new(config.max_message_bytes, deflate.is_some()),
        window_bits: deflate.map(Deflate::window_bits),
        timeout: Timeout::new(connection.engine()),
        closure: None,
        unsent_pongs: 0,
        pinged_at: None,
        delivered: 0,
        is_behind: receiver.0.missed_flush(),
        has_missed: false,
    };
    poll_fn(|cx| session.poll(cx)).await?;
    drop(session);
    drop(receiver);
    Ok(transport.close(LingeringClose::long(config.idle_timeout), config.idle_timeout).await?)
}

struct Session<'a> {
    connection: &'a Connection,
    config: WebSocketConfig,
    exchange: &'a Exchange,
    transport: &'a Transport,
    reader: Reader,
    /// The bits of the compression window, if the client accepts compressed messages.
    window_bits: Option<u8>,
    timeout: Timeout<Wait>,
    /// The close that JS has been told of. Its frame waits for JS's answer, so that replies to
    /// earlier messages go out first.
    closure: Option<Closure>,
    /// Bytes of pongs that were added while the output was full.
    unsent_pongs: usize,
    /// The bytes that had been received when the last ping was sent, and that ping's position in
    /// the output.
    pinged_at: Option<(u64, i64)>,
    delivered: i64,
    /// Whether JS has been told that the kernel has refused some of the output.
    is_behind: bool,
    has_missed: bool,
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.connection.server().counts.websockets.update(|count| count - 1);
    }
}

impl Session<'_> {
    /// Moves messages in both directions, and is ready when the output has the close frame.
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), ConnectionError>> {
        self.transport.receive();
        if self.connection.server_is_stopping() || self.exchange.peer_phase() > PeerPhase::Serving {
            self.tell_js_of(Closure::new(CloseCode::Away, "The server is stopping"));
        }
        let is_throttled = self.receive(cx)?;
        if self.send(cx)? {
            return Poll::Ready(Ok(()));
        }
        while self.keep_time(cx, is_throttled)? {}
        if self.exchange.is_asked_to_flush() {
            self.transport.send_now(cx, self.config.idle_timeout)?;
            self.exchange.report_flushed(self.transport.backlog());
        } else {
            self.transport.send(cx, self.config.idle_timeout)?;
        }
        self.report_backlog();
        Poll::Pending
    }

    /// Tells JS when the client falls behind, and when the kernel has all of the output again.
    fn report_backlog(&mut self) {
        let transport = self.transport;
        let is_behind = (self.is_behind || transport.is_blocked()) && transport.backlog() > 0;
        if is_behind {
            transport.wake_when_written();
        }
        if std::mem::replace(&mut self.is_behind, is_behind) != is_behind {
            self.exchange.signal(Kind::Behind, is_behind.into());
        }
    }

    /// Forwards what the client has sent. Returns false if it waits for more input, and true if the
    /// server itself has stopped reading, for backpressure or a close.
    fn receive(&mut self, cx: &mut Context<'_>) -> Result<bool, ConnectionError> {
        let transport = self.transport;
        let overdraft = if transport.remote_has_closed() { MAX_INPUT_AFTER_CLOSE } else { 0 };
        while self.closure.is_none() {
            if self.unsent_pongs >= MAX_UNSENT_PONGS && !transport.has_room() {
                break;
            }
            let Ok(js) = self.exchange.demand(cx) else { break };
            if js.credit + overdraft <= 0 && !js.is_finished {
                break;
            }
            let next = self.reader.next(&mut transport.input(), |opcode, payload| {
                if opcode == Opcode::Ping {
                    let before = if transport.has_room() { 0 } else { self.unsent_pongs };
                    self.unsent_pongs = before + payload.len() + 2;
                    writer::write(&mut transport.output(), Opcode::Pong, payload.to_vec().into());
                }
                if !js.is_finished {
                    let is_ascii = opcode == Opcode::Text && payload.is_ascii();
                    let header = self.exchange.header(Kind::Data, opcode as u32);
                    let header = header.with(if is_ascii { flags::ASCII } else { 0 });
                    self.exchange.send(header, &[], payload);
                }
            });
            match next {
                Incoming::Message => {}
                Incoming::End(closure) => self.tell_js_of(closure),
                Incoming::Nothing if !transport.input_has_ended() => {
                    transport.read_more();
                    return Ok(false);
                }
                // A client that has only shut its sending side must still get what the app sent
                // before its close.
                Incoming::Nothing if js.is_finished => break,
                Incoming::Nothing => return Err(ConnectionError::LeftWithoutCloseFrame),
            }
        }
        Ok(true)
    }

    fn tell_js_of(&mut self, closure: Closure) {
        if self.closure.is_none() {
            let value = u32::from(closure.code) << packing::CLOSE_CODE | Opcode::Close as u32;
            let header = self.exchange.header(Kind::Data, value).with(flags::END);
            self.exchange.send(header, &[], Payload::Borrowed(&closure.reason));
            self.closure = Some(closure);
        }
    }

    /// Returns whether a message that another thread published must be skipped, because too much is
    /// unsent. JS cannot apply the limit to such messages, so the core does, and tells JS the first
    /// time.
    fn misses_foreign_message(&mut self) -> bool {
        let is_full = self.is_behind && self.transport.backlog() > self.config.max_unsent_bytes;
        if is_full && !std::mem::replace(&mut self.has_missed, true) {
            self.exchange.signal(Kind::Missed, 0);
        }
        is_full
    }

    /// Moves all that JS has sent to the output, where a small message costs only its own bytes. JS
    /// keeps the output within `backpressureLimit`. Returns true once the close frame is queued.
    fn send(&mut self, cx: &mut Context<'_>) -> Result<bool, ConnectionError> {
        loop {
            let Poll::Ready(next) = self.exchange.poll_chunk(cx, usize::MAX) else {
                return Ok(false);
            };
            let Ok(Some(chunk)) = next else { return Err(self.terminate(cx)) };
            if chunk.is_foreign() && self.misses_foreign_message() {
                continue;
            }
            let output = &mut self.transport.output();
            if let Some(messages) = messages_in(&chunk) {
                // Subscribers that are behind share the frames, since each would otherwise keep its
                // own copy for a long time.
                match self.window_bits.is_some() || self.is_behind {
                    true => writer::write_shared(output, &chunk.bytes, messages, self.window_bits),
                    false => writer::write_copies(&mut **output, messages, None),
                }
                continue;
            }
            let (opcode, wants_deflate) =
                writer::split_opcode(chunk.value).ok_or(ConnectionError::WebSocketTerminated)?;
            if let Some(bits) = self.window_bits.filter(|_| wants_deflate) {
                let message = (chunk.value as u8, &chunk.bytes[..]);
                writer::write_shared(output, &chunk.bytes, [message].into_iter(), Some(bits));
                continue;
            }
            match opcode {
                Opcode::Close => {
                    // A close with no code is JS's answer to the close that JS was told of.
                    let code = (chunk.value >> packing::CLOSE_CODE) as u16;
                    let own = Closure { code, reason: chunk.bytes };
                    writer::write_close(
                        output,
                        self.closure.as_ref().filter(|_| code == 0).unwrap_or(&own),
                    );
                    self.closure = Some(own);
                    return Ok(true);
                }
                opcode => writer::write(output, opcode, chunk.bytes),
            }
        }
    }

    fn terminate(&self, cx: &mut Context<'_>) -> ConnectionError {
        self.transport
            .send(cx, None)
            .map_or_else(Into::into, |()| ConnectionError::WebSocketTerminated)
    }

    /// Sends pings, and enforces the idle timeout. Returns true if the timeout has been restarted,
    /// in which case the caller must call this again to arm it.
    fn keep_time(
        &mut self,
        cx: &mut Context<'_>,
        is_throttled: bool,
    ) -> Result<bool, ConnectionError> {
        let (WebSocketConfig { idle_timeout, send_pings, .. }, transport) =
            (self.config, self.transport);
        // The transport has its own stall timeout for a client that is behind in its reading.
        let limit = idle_timeout.filter(|_| !transport.is_blocked());
        let half = limit.map(|limit| limit / 2);
        let received = transport.received();
        let either_way = Wait::Activity(received + transport.output().total());
        let (wait, limit) = if !send_pings {
            (either_way, limit.filter(|_| !is_throttled))
        } else if is_throttled {
            // A pong would not be read, but writing a ping still finds a client that has gone.
            self.pinged_at = None;
            (either_way, half)
        } else if self.pinged_at.is_some_and(|(then, _)| then == received) {
            (Wait::Pong(received), half)
        } else {
            (Wait::Activity(received), half)
        };
        if !self.timeout.expired(cx, wait, limit) {
            return Ok(false);
        }
        self.timeout.restart();
        if send_pings && matches!(wait, Wait::Activity(_)) {
            self.pinged_at = Some((received, transport.sent()));
            writer::write(&mut transport.output(), Opcode::Ping, Bytes::new());
            self.delivered = transport.delivered();
            return Ok(true);
        }
        // A slow client cannot answer a ping before it has read what was sent ahead of it.
        let delivered =
            transport.delivered().min(self.pinged_at.map_or(i64::MAX, |(_, place)| place));
        if std::mem::replace(&mut self.delivered, delivered) < delivered {
            return Ok(true);
        }
        Err(ConnectionError::WebSocketIdle)
    }
}
