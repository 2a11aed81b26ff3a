//! A body that JS streams to the core.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use bytes::Bytes;
use handoff_engine::{Handle, Timeout};
use http_body::{Body, Frame};

use super::error::BodyError;
use crate::peer::{PeerPhase, Receiver};

/// A larger chunk from JS is split into frames of this size, so that its credit returns as the
/// client reads it.
const MAX_FRAME_BYTES: usize = 256 * 1024;
/// Only a reader that takes `FAST_BYTES` within `FAST_WITHIN` gains from a wider window, so only
/// such a reader is given the memory for that window.
const FAST_BYTES: usize = 16 * 1024 * 1024;
const FAST_WITHIN: Duration = Duration::from_millis(50);
/// A window that JS has not filled for this long shrinks back to its first size.
const UNUSED_WINDOW_TIMEOUT: Duration = Duration::from_secs(1);

/// The part of a body that JS streams after the head. Each poll earns JS credit for the frames that
/// were taken before it.
///
/// Dropping it before its end aborts the exchange, and JS then cancels the stream.
pub(crate) struct BodyFromJs {
    receiver: Receiver,
    engine: Handle,
    /// When the count of `lap_bytes` began.
    lap_start: Instant,
    lap_bytes: usize,
    unused_window: Option<Box<Timeout<u32>>>,
}

impl BodyFromJs {
    pub fn new(receiver: Receiver, engine: &Handle) -> Self {
        let (engine, lap_start) = (engine.clone(), engine.now());
        Self { receiver, engine, lap_start, lap_bytes: 0, unused_window: None }
    }

    /// Returns whether the thread that sends the body has been replaced, and no longer waits for
    /// endless bodies.
    pub fn is_overdue(&self) -> bool {
        self.receiver.0.peer_phase() >= PeerPhase::Overdue
    }

    fn widen_window_if_fast(&mut self, bytes: usize) {
        self.lap_bytes += bytes;
        if self.lap_bytes >= FAST_BYTES {
            let now = self.engine.now();
            if now - self.lap_start < FAST_WITHIN {
                self.receiver.0.allow_wide_window();
            }
            (self.lap_start, self.lap_bytes) = (now, 0);
        }
    }

    /// Shrinks a grown window that JS has stopped filling. An event stream that began with a burst
    /// would otherwise keep its part of the budget for ever.
    fn shrink_unused_window(&mut self, cx: &mut Context<'_>) {
        let Some(fills) = self.receiver.0.window_fills() else { return };
        let timeout = self.unused_window.get_or_insert_with(|| Timeout::new(&self.engine).into());
        if timeout.expired(cx, fills, Some(UNUSED_WINDOW_TIMEOUT)) {
            self.receiver.0.shrink_window();
        }
    }
}

impl Body for BodyFromJs {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        let Poll::Ready(next) = self.receiver.0.poll_chunk(cx, MAX_FRAME_BYTES) else {
            self.shrink_unused_window(cx);
            return Poll::Pending;
        };
        let frame = match next.or(Err(BodyError::Aborted))? {
            Some(chunk) => {
                self.widen_window_if_fast(chunk.bytes.len());
                Some(Frame::data(chunk.bytes))
            }
            None => self.receiver.0.take_trailers().map(Frame::trailers),
        };
        Poll::Ready(frame.map(Ok))
    }

    fn is_end_stream(&self) -> bool {
        self.receiver.0.is_drained()
    }
}
