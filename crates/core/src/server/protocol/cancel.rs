//! Ends a connection's work at once when the server closes it.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

use crate::server::connection::{Connection, ConnectionError};

/// Runs `work`, but fails with `Stopped` as soon as the connection must close. `work` is borrowed
/// so that the connection's future does not hold room for it twice.
pub(super) fn unless_closing<T>(
    connection: &Connection,
    mut work: Pin<&mut impl Future<Output = Result<T, ConnectionError>>>,
) -> impl Future<Output = Result<T, ConnectionError>> {
    poll_fn(move |cx| match connection.must_close() {
        true => Poll::Ready(Err(ConnectionError::Stopped)),
        false => work.as_mut().poll(cx),
    })
}
