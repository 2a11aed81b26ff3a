//! HTTP/3 over a QUIC connection, from its handshake to its GOAWAY.
//!
//! The h3 crate keeps the control streams and codes the heads. Request streams are read and written
//! here, because h3 buffers any frame whole however large, takes an empty DATA frame for the end of
//! a body, ignores Content-Length, and does not show that a client has cancelled.

mod control;
mod frames;
mod heads;
mod responder;
mod stream;

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use h3::error::Code;
use h3::quic::StreamId;
use quinn::{Connecting, ConnectionError, RecvStream, SendStream, VarInt};
use tokio::time::{sleep, timeout};

use super::{Alarm, Busy, Connection, Fault, NOT_READING, SLOW_HANDSHAKE, STOP_GRACE, fault};
use crate::quic::Handshakes;
use crate::server::Phase;
use control::Control;
use frames::Frames;
use heads::HeadReader;
use responder::Responder;

/// h3 panics when its map of headers is full, which no head of this size can bring about.
const MOST_HEAD_BYTES: usize = 192 * 1024;
/// A GOAWAY with this ID warns the client, and turns no request away.
const LAST_STREAM: u64 = (1 << 62) - 4;
/// From one request's stream ID to the next.
const STREAM_STEP: u64 = 4;

/// Dropping it closes the connection.
type H3 = h3::server::Connection<Control, Bytes>;

fn quic_code(code: Code) -> VarInt {
    VarInt::from_u64(code.value()).unwrap_or_default()
}

pub(super) async fn serve(
    connection: &Rc<Connection>,
    connecting: Connecting,
    handshake: Handshakes,
) -> Result<(), Fault> {
    let limit = connection.server.config.head_timeout.unwrap_or(Duration::MAX);
    let opened = timeout(limit, connecting).await.or(Err(SLOW_HANDSHAKE));
    let opened = opened.and_then(|quic| quic.map_err(|error| format!("QUIC: {error}").into()));
    drop(handshake);
    connection.alpn.set(if opened.is_ok() { "h3" } else { "" });
    connection.log_opening("");
    let quic = opened?;
    // It is kept until the cause is known, since closing replaces that.
    let mut session = Session::open(connection, &quic).await?;
    match session.run().await {
        Err(_) if client_has_left(&quic) => Ok(()),
        // A stream's task that closes the connection leaves its reason.
        Err(cause) => {
            Err(Some(connection.fault.take()).filter(|it| !it.is_empty()).unwrap_or(cause))
        }
        Ok(()) => Ok(()),
    }
}

fn client_has_left(quic: &quinn::Connection) -> bool {
    let code: u64 = match quic.close_reason() {
        Some(ConnectionError::ApplicationClosed(close)) => close.error_code.into(),
        Some(ConnectionError::ConnectionClosed(close)) => close.error_code.into(),
        _ => return false,
    };
    code == 0 || code == Code::H3_NO_ERROR.value()
}

struct Session<'a> {
    connection: &'a Rc<Connection>,
    quic: &'a quinn::Connection,
    h3: H3,
    max_head_bytes: usize,
    next_stream: u64,
    /// What the last GOAWAY said: this stream and those after it are not served.
    first_refused: Option<StreamId>,
}

impl<'a> Session<'a> {
    async fn open(
        connection: &'a Rc<Connection>,
        quic: &'a quinn::Connection,
    ) -> Result<Self, Fault> {
        let config = &connection.server.config;
        let max_head_bytes = config.max_head_bytes.min(MOST_HEAD_BYTES);
        let mut builder = h3::server::builder();
        // Some clients stumble over h3's frames of reserved types.
        builder.send_grease(false).max_field_section_size(max_head_bytes as u64);
        let opening = builder.build(Control::new(quic.clone()));
        let h3 = timeout(config.head_timeout.unwrap_or(Duration::MAX), opening).await;
        let h3 = h3.or(Err(NOT_READING))?.map_err(fault)?;
        Ok(Self { connection, quic, h3, max_head_bytes, next_stream: 0, first_refused: None })
    }

    async fn run(&mut self) -> Result<(), Fault> {
        let connection = self.connection;
        let is_stopping = || connection.server.phase() > Phase::Serving;
        let is_idle = || connection.requests_open.get() == 0;
        let mut alarm = Alarm::new();
        let mut has_waited = |cx: &mut Context<'_>| {
            let limit = connection.patience().filter(|_| is_idle());
            alarm.expired(cx, connection.requests_begun.get(), limit)
        };
        self.serve_until(when(|cx| is_stopping() || has_waited(cx))).await?;
        if is_stopping() {
            self.go_away(LAST_STREAM).await?;
            self.serve_until(sleep(STOP_GRACE)).await?;
        }
        self.go_away(self.next_stream).await?;
        self.serve_until(when(|_| is_idle())).await?;
        // Closing would discard the GOAWAY, which tells the client what it can safely send again.
        self.serve_until(sleep(self.quic.rtt().min(STOP_GRACE))).await
    }

    async fn serve_until(&mut self, end: impl Future<Output = ()>) -> Result<(), Fault> {
        let mut end = pin!(end);
        loop {
            // This keeps the control streams going. `Control` offers h3 no request to accept.
            let failure = poll_fn(|cx| match self.h3.poll_accept_request_stream(cx) {
                Poll::Ready(Err(error)) => Poll::Ready(error),
                _ => Poll::Pending,
            });
            tokio::select! {
                biased;
                error = failure => return Err(fault(error)),
                () = &mut end => return Ok(()),
                streams = self.quic.accept_bi() => self.start_request(streams.map_err(fault)?),
            }
            // Or a client that opens streams without pause could keep the thread.
            tokio::task::coop::consume_budget().await;
        }
    }

    fn start_request(&mut self, (mut send, mut receive): (SendStream, RecvStream)) {
        let id = u64::from(send.id());
        if self.first_refused.is_some_and(|first| id >= first.into_inner()) {
            receive.stop(quic_code(Code::H3_REQUEST_REJECTED)).ok();
            send.reset(quic_code(Code::H3_REQUEST_REJECTED)).ok();
            return;
        }
        self.next_stream = id + STREAM_STEP;
        self.connection.server.spawn(stream::serve(
            HeadReader::new(&self.h3),
            Frames::new(receive, self.max_head_bytes, self.connection, self.quic),
            Responder::new(send, Busy::new(self.connection), self.quic),
        ));
    }

    async fn go_away(&mut self, first_refused: u64) -> Result<(), Fault> {
        let id = StreamId::try_from(first_refused).map_err(fault)?;
        let limit = self.connection.server.config.idle_timeout.unwrap_or(Duration::MAX);
        let sending = self.h3.inner.shutdown(&mut self.first_refused, id);
        timeout(limit, sending).await.or(Err(NOT_READING))?.map_err(fault)
    }
}

/// A stop, and the end of the last open request, both wake the connection's task.
fn when(mut condition: impl FnMut(&mut Context<'_>) -> bool) -> impl Future<Output = ()> {
    poll_fn(move |cx| if condition(cx) { Poll::Ready(()) } else { Poll::Pending })
}
