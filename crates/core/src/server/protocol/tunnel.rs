//! Relays a WebSocket between a client and an upstream, byte for byte.
//!
//! No frame is parsed, so the two ends agree on extensions, pings and close codes by themselves.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use crate::server::connection::{Connection, ConnectionError};
use crate::transport::{LingeringClose, Transport, TransportError};

/// Relays bytes until either side has closed or the server stops. Each side is then sent what is
/// still queued for it, and closed.
pub(super) async fn serve(
    connection: &Connection,
    client: &Transport,
    upstream: &Transport,
) -> Result<(), ConnectionError> {
    let (stall_limit, websockets) =
        (connection.timeouts().stall, &connection.server().counts.websockets);
    let _counted = Counted::new(websockets);
    poll_fn(|cx| {
        upstream.set_waker(cx.waker());
        let outward = pass(cx, client, upstream, stall_limit);
        let inward = pass(cx, upstream, client, stall_limit);
        match outward.is_ready() || inward.is_ready() || connection.server_is_stopping() {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    })
    .await;
    let close = |side| Transport::close(side, LingeringClose::SHORT, stall_limit);
    Ok(tokio::join!(close(client), close(upstream)).0?)
}

/// Moves input from `from` to `to`. It is ready when `from` has ended, or sending to `to` has
/// failed.
fn pass(
    cx: &mut Context<'_>,
    from: &Transport,
    to: &Transport,
    stall_limit: Option<Duration>,
) -> Poll<Result<(), TransportError>> {
    from.receive();
    let length = from.input().len();
    if length > 0 && to.has_room() {
        to.output().push(from.input().take(length));
    }
    to.send(cx, stall_limit)?;
    if from.input().is_empty() {
        if from.input_has_ended() {
            return Poll::Ready(Ok(()));
        }
        from.read_more();
    }
    Poll::Pending
}

/// A guard that adds one to a count until it is dropped, which also happens when the connection is
/// cut off.
struct Counted<'a>(&'a Cell<usize>);

impl<'a> Counted<'a> {
    fn new(count: &'a Cell<usize>) -> Self {
        count.update(|count| count + 1);
        Self(count)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.update(|count| count - 1);
    }
}
