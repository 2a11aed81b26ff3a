//! Ends a connection without losing the end of what was sent.
//!
//! Input that meets a closed socket is answered with a reset, which destroys what the kernel has
//! yet to deliver, and can make the client drop what it has yet to read. So a socket stays open
//! until the client has everything and is unlikely to send more.

use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use handoff_engine::{TELLS_ACKNOWLEDGED, Timeout};

use super::Transport;
use super::error::TransportError;

/// No event says that output was acknowledged, so the kernel is asked at growing intervals.
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const MAX_PAUSE: Duration = Duration::from_secs(1);
/// The bytes that a client's kernel accepts even if the client reads nothing. This is used on
/// Windows, which does not tell what was acknowledged.
const DELIVERED_AT_ONCE: i64 = 64 * 1024;

/// The limits on the wait for the client to close, once the client's kernel has all the output.
#[derive(Clone, Copy)]
pub(crate) struct LingeringClose {
    /// The limit on the time without input.
    quiet: Duration,
    total: Duration,
}

impl LingeringClose {
    /// No wait, for a client that has no reason to send more.
    pub const NONE: Self = Self { quiet: Duration::ZERO, total: Duration::ZERO };
    /// A short wait, for a client that may be in the middle of a request.
    pub const SHORT: Self = Self { quiet: Duration::from_secs(2), total: Duration::from_secs(30) };

    /// Returns a long wait, for a client that sends pings or window updates while it reads.
    pub fn long(idle_limit: Option<Duration>) -> Self {
        let limit = idle_limit.unwrap_or_default().max(Self::SHORT.total);
        Self { quiet: limit, total: limit }
    }
}

impl Transport {
    /// Shuts the output down, waits for as long as the client goes on taking it, and then lingers
    /// for the client to close.
    pub async fn close(
        &self,
        linger: LingeringClose,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        poll_fn(|cx| {
            self.discard_input();
            self.poll_shut_down(cx, stall_limit)
        })
        .await?;
        self.wait_for_close(linger, stall_limit).await
    }

    /// Writes the queued output, and leaves the client to close first.
    pub async fn leave_open(
        &self,
        linger: LingeringClose,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        self.flush(stall_limit).await?;
        self.wait_for_close(linger, stall_limit).await
    }

    async fn wait_for_close(
        &self,
        linger: LingeringClose,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        self.wait_for_delivery(stall_limit).await?;
        let may_be_undelivered = !TELLS_ACKNOWLEDGED && self.sent() > DELIVERED_AT_ONCE;
        let is_extended = may_be_undelivered && !linger.total.is_zero();
        let linger = if is_extended { LingeringClose::long(stall_limit) } else { linger };
        let (mut quiet, mut total) = (Timeout::new(&self.engine), Timeout::new(&self.engine));
        poll_fn(|cx| {
            self.discard_input();
            let is_over = self.input_has_ended()
                || quiet.expired(cx, self.received(), Some(linger.quiet))
                || total.expired(cx, (), Some(linger.total));
            if is_over { Poll::Ready(Ok(())) } else { Poll::Pending }
        })
        .await
    }

    /// Ends a connection in the middle of a response, so that the client can tell that the response
    /// is incomplete.
    pub async fn break_off(&self, stall_limit: Option<Duration>) -> Result<(), TransportError> {
        if !self.ends_message.get() {
            return self.close(LingeringClose::SHORT, stall_limit).await;
        }
        self.flush(stall_limit).await?;
        self.wait_for_delivery(stall_limit).await
    }

    /// Writes the queued output, and then tells the client that no more will come. The input stays
    /// open.
    fn poll_shut_down(
        &self,
        cx: &mut Context<'_>,
        stall_limit: Option<Duration>,
    ) -> Poll<Result<(), TransportError>> {
        if let Some(tls) = &self.tls {
            tls.borrow_mut().close_after_output();
        }
        std::task::ready!(self.poll_flush(cx, stall_limit))?;
        if self.ends_message.take() {
            self.socket.reset_on_close(false);
        }
        self.socket.shut_down_output();
        Poll::Ready(Ok(()))
    }

    async fn flush(&self, stall_limit: Option<Duration>) -> Result<(), TransportError> {
        poll_fn(|cx| {
            self.discard_input();
            self.poll_flush(cx, stall_limit)
        })
        .await
    }

    fn poll_flush(
        &self,
        cx: &mut Context<'_>,
        stall_limit: Option<Duration>,
    ) -> Poll<Result<(), TransportError>> {
        self.send(cx, stall_limit)?;
        if self.backlog() == 0 {
            return Poll::Ready(Ok(()));
        }
        self.socket.wake_below(1);
        Poll::Pending
    }

    async fn wait_for_delivery(&self, stall_limit: Option<Duration>) -> Result<(), TransportError> {
        let (mut timer, mut pause) = (Timeout::new(&self.engine), FIRST_PAUSE);
        poll_fn(|cx| {
            self.discard_input();
            // After the client's own close, nothing can come that would cause a reset.
            if self.socket.input_has_ended() || self.socket.unacknowledged() == 0 {
                return Poll::Ready(Ok(()));
            }
            self.fail_if_stalled(cx, stall_limit)?;
            while timer.expired(cx, (), Some(pause)) {
                timer.restart();
                pause = (pause * 2).min(MAX_PAUSE);
            }
            Poll::Pending
        })
        .await
    }

    /// Reads and drops the input, because a client that is still writing may not read until its
    /// writes are done.
    fn discard_input(&self) {
        // The input is still decrypted, since it may hold TLS's close_notify.
        self.receive();
        std::mem::take(&mut *self.input());
        std::mem::take(&mut *self.socket.input());
        self.socket.read_more();
    }
}
