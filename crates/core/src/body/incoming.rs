//! A body that arrives from the network, whichever protocol decodes it.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::AbortReason;
use http_body::{Body, Frame, SizeHint};

/// How far past its credit a connection's input is read once the other end has closed. Only the end
/// of the input shows whether it is whole, and the kernel holds no more than this.
pub(crate) const MAX_INPUT_AFTER_CLOSE: i64 = 8 * 1024 * 1024;

/// A `Body` that can also take part in its connection's flow control.
///
/// Each frame should hold all the data that is at hand, since each costs a message to JS. The body
/// has no trailers, because no handler can read them. `is_end_stream` is true from its end on.
pub(crate) trait IncomingBody: Body<Data = Bytes, Error = AbortReason> + Unpin {
    /// Whether the sender has shut its side, behind input that may not have been read.
    fn sender_has_closed(&self) -> bool {
        false
    }

    /// Says whether something takes the body, and at most how much of what has been taken from it
    /// still waits for that.
    fn note_reader(&mut self, _has_reader: bool, _waiting_bytes: usize) {}

    /// A number that changes as the connection's other bodies arrive. A body that waits behind
    /// those has not stalled.
    fn connection_progress(&self) -> u64 {
        0
    }
}

/// Gives the next data, which is empty if only the end has come.
pub(crate) fn poll_data(
    body: &mut impl IncomingBody,
    cx: &mut Context<'_>,
) -> Poll<Result<Bytes, AbortReason>> {
    let frame = ready!(Pin::new(body).poll_frame(cx)).transpose()?;
    Poll::Ready(Ok(frame.and_then(|frame| frame.into_data().ok()).unwrap_or_default()))
}

/// The hint of a body that has `remaining` bytes left, if that is known.
pub(crate) fn size_hint(remaining: Option<u64>) -> SizeHint {
    remaining.map(SizeHint::with_exact).unwrap_or_default()
}

/// The body of a message that has none.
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
