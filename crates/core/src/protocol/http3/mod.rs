//! HTTP/3 over a QUIC connection, from its handshake to its close.
//!
//! The h3 crate keeps the control streams and codes the heads. Request streams are read and written
//! here, because h3 buffers any frame whole however large, takes an empty DATA frame for the end of
//! a body, ignores Content-Length, and does not show that a client has cancelled.

mod control;
mod fairness;
mod frames;
mod heads;
mod inflow;
mod response;
mod session;
mod stream;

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
use rustls::pki_types::CertificateDer;
use tokio::sync::Notify;

use super::unless_closing;
use crate::connection::{Connection, Fault, SLOW_HANDSHAKE, STOP_GRACE, STOPPED};
use crate::request::Service;
use crate::transport::{Certificate, Stall};
use control::Control;
use fairness::WriterQueue;
use inflow::Inflow;
pub(crate) use inflow::{first_connection_window, first_stream_window};
use session::Session;

/// What a connection may keep unacknowledged before its path has shown that it needs more.
pub(crate) const LEAST_SEND_WINDOW: u64 = 256 * 1024;
/// h3 panics when its map of headers is full, which no head of this size can bring about.
const MOST_HEAD_BYTES: usize = 192 * 1024;
/// The longest that a client usually holds back an acknowledgement.
const ACK_DELAY: Duration = Duration::from_millis(25);

/// Dropping it closes the connection.
type H3 = h3::server::Connection<Control, Bytes>;

/// What a connection's streams have in common.
struct Shared {
    service: Rc<Service>,
    quic: quinn::Connection,
    writers: Arc<WriterQueue>,
    /// Counts the large writes that quinn has taken, on any stream.
    writes: Cell<i64>,
    inflow: Inflow,
    /// Responses that were not delivered.
    resets: Cell<u64>,
    closing: Notify,
}

impl Shared {
    fn connection(&self) -> &Connection {
        &self.service.connection
    }

    /// Lets the send window follow the congestion window, as TCP's buffer does. A slow client then
    /// holds little memory, and the next round trip's data is always at hand for a fast one.
    fn fit_send_window(&self) -> usize {
        let limits = self.connection().config().http3;
        let most = limits.map_or(LEAST_SEND_WINDOW, |limits| limits.send_window.into());
        let window = self.quic.stats().path.cwnd.saturating_mul(3).max(LEAST_SEND_WINDOW).min(most);
        self.quic.set_send_window(window);
        window as usize
    }

    /// `None` if the client takes none of the connection's bodies for the stall timeout. A stream that
    /// waits behind the others, in our queue or in the client's order of reading, has not stalled.
    async fn unless_stalled<T>(&self, waiting: impl Future<Output = T>) -> Option<T> {
        let connection = self.connection();
        let mut stall = Stall::new(connection.engine());
        let mut is_stalled = |cx: &mut Context<'_>| {
            stall.expired(cx, connection.timeouts().stall, || self.writes.get())
        };
        tokio::select! {
            biased;
            outcome = waiting => Some(outcome),
            () = when(&mut is_stalled) => None,
        }
    }

    fn max_head_bytes(&self) -> u64 {
        self.connection().config().max_head_bytes.min(MOST_HEAD_BYTES) as u64
    }

    /// Ends when the server closes its connections.
    async fn cut_off(&self) {
        if !self.connection().must_close() {
            self.closing.notified().await;
        }
    }

    /// quinn sends no close while data waits for room in the congestion window, and reads no
    /// acknowledgement once closed. So streams are reset first, and the path gets time to empty.
    async fn empty_the_path(&self) {
        self.closing.notify_waiters();
        if self.connection().is_busy() {
            self.connection()
                .engine()
                .sleep((2 * self.quic.rtt() + ACK_DELAY).min(2 * STOP_GRACE))
                .await;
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

/// `handshake` is dropped when that has ended.
pub(crate) async fn serve(
    service: &Rc<Service>,
    (connecting, certificate): (Connecting, Certificate),
    handshake: Rc<()>,
) -> Result<(), Fault> {
    let connection = &service.connection;
    let Some(limits) = connection.config().http3 else { return Ok(()) };
    let opening = async {
        let opened = connection.engine().timeout(connection.timeouts().head, connecting).await;
        opened.ok_or(SLOW_HANDSHAKE)?.map_err(|error| format!("QUIC: {error}").into())
    };
    let opened = unless_closing(connection, pin!(opening)).await;
    drop(handshake);
    // quinn does not tell a resumed handshake from a full one.
    let identity = opened.as_ref().ok().and_then(quinn::Connection::peer_identity);
    let chain = identity.and_then(|it| it.downcast::<Vec<CertificateDer<'static>>>().ok());
    let client = chain.and_then(|chain| certificate.describe_client(&chain));
    connection.announce(if opened.is_ok() { "h3" } else { "" }, "", client);
    let shared = Rc::new(Shared {
        service: service.clone(),
        quic: opened?,
        writers: Arc::default(),
        writes: Cell::new(0),
        inflow: Inflow::new(service, limits),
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
