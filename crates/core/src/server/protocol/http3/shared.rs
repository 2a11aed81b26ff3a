//! What the streams of one HTTP/3 connection have in common.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use h3::error::Code;
use quinn::ConnectionError;
use tokio::sync::Notify;

use super::fairness::WriterQueue;
use super::inflow::Inflow;
use crate::server::connection::{Connection, STOP_GRACE};
use crate::server::dispatch::Service;
use crate::transport::Stall;

/// The bytes that a connection may keep unacknowledged before its path has shown that it needs
/// more.
pub(crate) const MIN_SEND_WINDOW: u64 = 256 * 1024;
/// A cap on the configured head size. h3 panics when its map of headers is full, which no head of
/// this size can bring about.
const MAX_HEAD_BYTES: usize = 192 * 1024;
/// The longest that a client usually holds back an acknowledgement.
const ACK_DELAY: Duration = Duration::from_millis(25);

/// The state that an HTTP/3 connection's task shares with the tasks of its streams.
pub(super) struct Shared {
    pub service: Rc<Service>,
    pub quic: quinn::Connection,
    pub writers: Arc<WriterQueue>,
    /// Counts the large writes that quinn has taken, on any stream.
    pub writes: Cell<i64>,
    pub inflow: Rc<Inflow>,
    /// Counts the responses that were not delivered.
    pub resets: Cell<u64>,
    /// Notified when the server cuts the connection off, so that its streams end.
    pub closing: Notify,
}

impl Shared {
    pub fn connection(&self) -> &Connection {
        &self.service.connection
    }

    /// Lets the send window follow the congestion window, as TCP's buffer does. A slow client then
    /// holds little memory, and the next round trip's data is always at hand for a fast one.
    pub fn fit_send_window(&self) -> usize {
        let limits = self.connection().config().http3;
        let most = limits.map_or(MIN_SEND_WINDOW, |limits| limits.send_window.into());
        let window = self.quic.stats().path.cwnd.saturating_mul(3).max(MIN_SEND_WINDOW).min(most);
        self.quic.set_send_window(window);
        window as usize
    }

    /// Awaits `waiting`, or returns `None` if the client takes none of the connection's bodies for
    /// the stall timeout. A stream that waits behind the others, in the server's queue or in the
    /// client's order of reading, has not stalled.
    pub async fn unless_stalled<T>(&self, waiting: impl Future<Output = T>) -> Option<T> {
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

    pub fn max_head_bytes(&self) -> u64 {
        self.connection().config().max_head_bytes.min(MAX_HEAD_BYTES) as u64
    }

    /// Waits until the server closes the connection.
    pub async fn until_cut_off(&self) {
        if !self.connection().must_close() {
            self.closing.notified().await;
        }
    }

    /// Resets the open streams, and gives the packets in flight time to arrive before the close.
    /// quinn sends no close while data waits for room in the congestion window, and reads no
    /// acknowledgement once closed.
    pub async fn empty_the_path(&self) {
        self.closing.notify_waiters();
        if self.connection().has_open_streams() {
            self.connection()
                .engine()
                .sleep((2 * self.quic.rtt() + ACK_DELAY).min(2 * STOP_GRACE))
                .await;
        }
    }

    pub fn client_has_closed_cleanly(&self) -> bool {
        let code: u64 = match self.quic.close_reason() {
            Some(ConnectionError::ApplicationClosed(close)) => close.error_code.into(),
            Some(ConnectionError::ConnectionClosed(close)) => close.error_code.into(),
            _ => return false,
        };
        code == 0 || code == Code::H3_NO_ERROR.value()
    }
}

/// Waits until `condition` holds. This registers no waker, so something else must wake the task. A
/// stop, and the end of the last open request, both wake the connection's task.
pub(super) fn when(
    mut condition: impl FnMut(&mut Context<'_>) -> bool,
) -> impl Future<Output = ()> {
    poll_fn(move |cx| if condition(cx) { Poll::Ready(()) } else { Poll::Pending })
}
