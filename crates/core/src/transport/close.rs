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

/// No event says that output was acknowledged, so that is asked at growing intervals.
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const MAX_PAUSE: Duration = Duration::from_secs(1);
/// Windows does not tell what was acknowledged. A client's kernel takes this much unasked.
const DELIVERED_AT_ONCE: i64 = 64 * 1024;

/// How long to wait for the client's own close, once its kernel has everything.
#[derive(Clone, Copy)]
pub(crate) struct Linger {
    /// Without input.
    quiet: Duration,
    total: Duration,
}

impl Linger {
    /// For a client that has no reason to send more.
    pub const NONE: Self = Self { quiet: Duration::ZERO, total: Duration::ZERO };
    /// For a client that may be in the middle of a request.
    pub const SHORT: Self = Self { quiet: Duration::from_secs(2), total: Duration::from_secs(30) };

    /// For a client that sends now and then while it reads, as pings and window updates.
    pub fn long(idle_limit: Option<Duration>) -> Self {
        let limit = idle_limit.unwrap_or_default().max(Self::SHORT.total);
        Self { quiet: limit, total: limit }
    }
}

impl Transport {
    /// Ends the output, and waits as long as the client goes on taking it.
    pub async fn close(
        &self,
        linger: Linger,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        poll_fn(|cx| {
            self.discard_input();
            self.poll_shut_down(cx, stall_limit)
        })
        .await?;
        self.wait_for_close(linger, stall_limit).await
    }

    /// Writes what waits, and leaves the client to close first.
    pub async fn leave_open(
        &self,
        linger: Linger,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        self.flush(stall_limit).await?;
        self.wait_for_close(linger, stall_limit).await
    }

    async fn wait_for_close(
        &self,
        linger: Linger,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        self.wait_for_delivery(stall_limit).await?;
        let may_be_undelivered = !TELLS_ACKNOWLEDGED && self.sent() > DELIVERED_AT_ONCE;
        let is_extended = may_be_undelivered && !linger.total.is_zero();
        let linger = if is_extended { Linger::long(stall_limit) } else { linger };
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

    /// Ends a connection in the middle of a response, in a way that the client can tell from its end.
    pub async fn break_off(&self, stall_limit: Option<Duration>) -> Result<(), TransportError> {
        if !self.ends_message.get() {
            return self.close(Linger::SHORT, stall_limit).await;
        }
        self.flush(stall_limit).await?;
        self.wait_for_delivery(stall_limit).await
    }

    /// Writes what waits, and then tells the client that no more will come. The input stays open.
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

    /// A client that is still writing may not read until it is done.
    fn discard_input(&self) {
        // Decrypting is how a close_notify is seen.
        self.receive();
        std::mem::take(&mut *self.input());
        std::mem::take(&mut *self.socket.input());
        self.socket.read_more();
    }
}
