//! HTTP/3 over a QUIC connection, from its handshake to its close.
//!
//! The h3 crate keeps the control streams and codes the heads. Request streams are read and written
//! here, because h3 buffers any frame whole however large, takes an empty DATA frame for the end of
//! a body, ignores Content-Length, and does not show that a client has cancelled.

mod control;
mod frames;
mod heads;
mod responder;
mod session;
mod stream;
mod turns;

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use h3::error::Code;
use quinn::{Connecting, ConnectionError, VarInt};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::{Connection, Fault, SLOW_HANDSHAKE, STOP_GRACE, STOPPED, unless_closing};
use crate::quic::Handshakes;
use crate::server::Phase;
use control::Control;
use session::Session;
use turns::Turns;

/// h3 panics when its map of headers is full, which no head of this size can bring about.
const MOST_HEAD_BYTES: usize = 192 * 1024;
/// The longest that a client usually holds back an acknowledgement.
const ACK_DELAY: Duration = Duration::from_millis(25);

/// Dropping it closes the connection.
type H3 = h3::server::Connection<Control, Bytes>;

/// What a connection's streams have in common.
struct Shared {
    connection: Rc<Connection>,
    quic: quinn::Connection,
    turns: Arc<Turns>,
    /// Responses that were not delivered.
    resets: Cell<u64>,
    closing: Notify,
}

impl Shared {
    fn max_head_bytes(&self) -> u64 {
        self.connection.server.config.max_head_bytes.min(MOST_HEAD_BYTES) as u64
    }

    /// Ends when the server closes its connections.
    async fn cut_off(&self) {
        if self.connection.server.phase() < Phase::Closing {
            self.closing.notified().await;
        }
    }

    /// quinn sends no close while data waits for room in the congestion window, and reads no
    /// acknowledgement once closed. So streams are reset first, and the path gets time to empty.
    async fn empty_the_path(&self) {
        self.closing.notify_waiters();
        if self.connection.requests_open.get() > 0 {
            sleep((2 * self.quic.rtt() + ACK_DELAY).min(2 * STOP_GRACE)).await;
        }
    }

    fn client_has_left(&self) -> bool {
        let code: u64 = match self.quic.close_reason() {
            Some(ConnectionError::ApplicationClosed(close)) => close.error_code.into(),
            Some(ConnectionError::ConnectionClosed(close)) => close.error_code.into(),
            _ => return false,
        };
        code == 0 || code == Code::H3_NO_ERROR.value()
    }
}

pub(super) async fn serve(
    connection: &Rc<Connection>,
    connecting: Connecting,
    handshake: Handshakes,
) -> Result<(), Fault> {
    let opening = async {
        let opened = timeout(connection.server.config.head_limit(), connecting).await;
        opened.or(Err(SLOW_HANDSHAKE))?.map_err(|error| format!("QUIC: {error}").into())
    };
    let opened = unless_closing(connection, pin!(opening)).await;
    drop(handshake);
    connection.alpn.set(if opened.is_ok() { "h3" } else { "" });
    connection.log_opening("");
    let shared = Rc::new(Shared {
        connection: connection.clone(),
        quic: opened?,
        turns: Arc::default(),
        resets: Cell::new(0),
        closing: Notify::new(),
    });
    // It is kept to the end, since dropping it closes the connection and replaces the cause.
    let mut session = unless_closing(connection, pin!(Session::open(&shared))).await?;
    let Err(cause) = unless_closing(connection, pin!(session.run())).await else { return Ok(()) };
    if cause == STOPPED {
        shared.empty_the_path().await;
    }
    // A stream's task that closes the connection leaves its reason.
    let cause = Some(connection.fault.take()).filter(|left| !left.is_empty()).unwrap_or(cause);
    if shared.client_has_left() { Ok(()) } else { Err(cause) }
}

/// A stop, and the end of the last open request, both wake the connection's task.
fn when(mut condition: impl FnMut(&mut Context<'_>) -> bool) -> impl Future<Output = ()> {
    poll_fn(move |cx| if condition(cx) { Poll::Ready(()) } else { Poll::Pending })
}

fn quic_code(code: Code) -> VarInt {
    VarInt::from_u64(code.value()).unwrap_or_default()
}
