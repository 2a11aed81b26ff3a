//! The interface of a body that arrives from the network, whichever protocol decodes it.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::AbortReason;
use http_body::{Body, Frame, SizeHint};

/// The bytes by which a connection's input may be read past its credit once the other end has
/// closed. Only the end of the input shows whether the body is whole, and the kernel holds no more
/// than this.
pub(crate) const MAX_INPUT_AFTER_CLOSE: i64 = 8 * 1024 * 1024;

/// A `Body` that can also take part in its connection's flow control.
///
/// Each frame should hold all the data that is at hand, since each costs a message to JS. The body
/// has no trailers, because no handler can read them. `is_end_stream` is true from its end on.
pub(crate) trait IncomingBody: Body<Data = Bytes, Error = AbortReason> + Unpin {
    /// Returns whether the sender has shut its side of the connection. Input that it sent before
    /// may still be unread.
    fn sender_has_closed(&self) -> bool {
        false
    }

    /// Tells the body whether it has a reader. `waiting_bytes` is an upper bound on the bytes that
    /// have been taken from the body and that the reader has not yet used.
    fn note_reader(&mut self, _has_reader: bool, _waiting_bytes: usize) {}

    /// Returns a number that changes as the connection's other bodies arrive. A body that waits
    /// behind other bodies has not stalled.
    fn connection_progress(&self) -> u64 {
        0
    }
}

/// Polls for the body's next bytes. They are empty if only the body's end has come.
pub(crate) fn poll_data(
    body: &mut impl IncomingBody,
    cx: &mut Context<'_>,
) -> Poll<Result<Bytes, AbortReason>> {
    let frame = ready!(Pin::new(body).poll_frame(cx)).transpose()?;
    Poll::Ready(Ok(frame.and_then(|frame| frame.into_data().ok()).unwrap_or_default()))
}

/// Returns the size hint for a body that has `remaining` bytes left, if that number is known.
pub(crate) fn size_hint(remaining: Option<u64>) -> SizeHint {
    remaining.map(SizeHint::with_exact).unwrap_or_default()
}

/// The empty body of a message that has no content.
pub(crate) struct NoBody;

impl IncomingBody for NoBody {}

impl Body for NoBody {
    type Data = Bytes;
    type Error = AbortReason;

    fn poll_frame(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, AbortReason>>> {
        Poll::Ready(None)
    }

    fn is_end_stream(&self) -> bool {
        true
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(0)
    }
}
