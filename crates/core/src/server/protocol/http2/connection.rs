//! Drives h2's connection: accepts its streams, keeps its timeouts, and closes it.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::Bytes;
use h2::Reason;
use h2::server::Builder;
use handoff_engine::Timeout;

use super::inflow::Inflow;
use super::io::ClientFrames;
use super::outflow::Outflow;
use super::shared::Shared;
use super::stream;
use crate::server::config::Http2Config;
use crate::server::connection::{ConnectionError, STOP_GRACE};
use crate::server::dispatch::Service;
use crate::server::protocol::multiplexed::connection_window;
use crate::transport::{FrameIo, LingeringClose, Stall, Transport};

/// h2's budget for small DATA frames, each of which it charges up to 256 bytes while it holds it.
/// Streams take their frames out at once, so h2 holds only those of a read or two.
const SMALL_FRAME_BUDGET: usize = 32 * 1024 * 1024;
/// h2's limit on a head's size, as a multiple of the server's limit. A head between the two gets a
/// 431 from the `stream` module, whereas h2 would end the connection.
const HEAD_HEADROOM: usize = 4;
/// A client may still be reading at the close if it was sent more than `READ_AT_ONCE` bytes, and
/// the connection was busy within `RECENTLY`.
const READ_AT_ONCE: i64 = 64 * 1024;
const RECENTLY: Duration = Duration::from_secs(2);

type H2<'a> = h2::server::Connection<FrameIo<ClientFrames<'a>>, Bytes>;

/// What the connection is waiting for. Each number counts progress, and a change in it restarts the
/// timeout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Streams,
    NextRequest(u64),
    LastRequest(u64),
}

pub(crate) async fn serve(
    service: &Rc<Service>,
    transport: Rc<Transport>,
    limits: Http2Config,
) -> Result<(), ConnectionError> {
    let connection = &service.connection;
    let shared = Rc::new(Shared {
        service: service.clone(),
        transport: Rc::downgrade(&transport),
        callbacks: RefCell::default(),
        inflow: Inflow::new(service, limits).into(),
        outflow: Outflow::default(),
    });
    let mut last_busy = None;
    let outcome = drive(&shared, &transport, limits, &mut last_busy).await?;
    let stall_limit = connection.timeouts().stall;
    let was_just_busy = last_busy.is_some_and(|time| connection.engine().now() < time + RECENTLY);
    let mut linger = LingeringClose::SHORT;
    if outcome.is_ok() && was_just_busy && transport.sent() > READ_AT_ONCE {
        // Node's client drops what its app has yet to read when the connection ends. The client has
        // been sent GOAWAY, and so closes by itself when it is done.
        transport.leave_open(LingeringClose::long(stall_limit), stall_limit).await?;
        linger = LingeringClose::NONE;
    }
    transport.close(linger, stall_limit).await.ok();
    Ok(outcome.map_err(Box::new)?)
}

/// Runs h2 until the connection ends. The outer error means that the transport has failed, and the
/// inner error is h2's.
async fn drive(
    shared: &Rc<Shared>,
    transport: &Rc<Transport>,
    limits: Http2Config,
    last_busy: &mut Option<Instant>,
) -> Result<Result<(), h2::Error>, ConnectionError> {
    let connection = &shared.service.connection;
    let max_frame_bytes = limits.max_frame_bytes as usize;
    let io = FrameIo::new(transport.clone(), ClientFrames { shared, max_frame_bytes });
    let mut handshake = builder(limits, connection.config().max_head_bytes).handshake(io);
    let (mut h2, mut is_draining, mut was_busy) = (None, false, false);
    let (mut timeout, mut stall) =
        (Timeout::new(connection.engine()), Stall::new(connection.engine()));
    poll_fn(|cx| {
        transport.receive();
        if std::mem::take(&mut was_busy) {
            *last_busy = Some(connection.engine().now());
        }
        if h2.is_none()
            && let Poll::Ready(ready) = Pin::new(&mut handshake).poll(cx)
        {
            match ready {
                Ok(ready) => h2 = Some(ready),
                Err(error) => return Poll::Ready(Ok(Err(error))),
            }
        }
        if let Some(h2) = &mut h2 {
            if connection.is_winding_down() && !std::mem::replace(&mut is_draining, true) {
                h2.graceful_shutdown();
            }
            shared.inflow.apply(h2);
            if let Poll::Ready(outcome) = poll_streams(cx, shared, h2) {
                return Poll::Ready(Ok(outcome));
            }
        }
        shared.outflow.after_writing(transport);
        // If the transport has room left, h2 has written all that the windows allow.
        if transport.has_room() {
            shared
                .callbacks
                .take()
                .into_iter()
                .for_each(|callback| transport.when_written(callback));
        }
        let stall_limit = connection.timeouts().stall;
        transport.send(cx, stall_limit)?;

        // A stream that outlives its task has a last frame waiting for its window.
        let has_leftovers =
            !connection.has_open_streams() && h2.as_ref().is_some_and(H2::has_streams);
        let begun = connection.requests_begun();
        was_busy = connection.has_open_streams() || has_leftovers || transport.is_blocked();
        let (wait, limit) = if was_busy {
            (Wait::Streams, None)
        } else if connection.is_winding_down() {
            (Wait::LastRequest(begun), Some(STOP_GRACE))
        } else {
            (Wait::NextRequest(begun), connection.become_idle())
        };
        let progress = || begun as i64 + shared.outflow.progress(transport);
        let is_stalled = stall.expired(cx, stall_limit.filter(|_| has_leftovers), progress);
        if !timeout.expired(cx, wait, limit) && !is_stalled {
            return Poll::Pending;
        }
        if let Some(h2) = &mut h2 {
            // GOAWAY tells the client which of its requests it can safely send again.
            h2.abrupt_shutdown(Reason::NO_ERROR);
            _ = h2.poll_closed(cx);
        }
        Poll::Ready(Ok(Ok(())))
    })
    .await
}

fn builder(limits: Http2Config, max_head_bytes: usize) -> Builder {
    let mut builder = Builder::new();
    builder
        .initial_window_size(limits.stream_window)
        .initial_connection_window_size(connection_window(limits.connection_window, 0) as u32)
        .max_frame_size(limits.max_frame_bytes)
        .max_concurrent_streams(limits.max_streams)
        .max_header_list_size((max_head_bytes * HEAD_HEADROOM) as u32)
        .data_frame_budget(SMALL_FRAME_BUDGET)
        // Streams are accepted after each read, which bounds those that were reset while waiting.
        // No handler runs for them.
        .max_pending_accept_reset_streams(usize::MAX)
        // h2's limit would count malformed requests over a connection's whole life. A flood of
        // resets gains nothing here, since a handler counts against the request limit until it
        // ends.
        .max_local_error_reset_streams(None);
    builder
}

/// Starts a task for each new stream, and is ready when the connection has ended.
fn poll_streams(
    cx: &mut Context<'_>,
    shared: &Rc<Shared>,
    h2: &mut H2<'_>,
) -> Poll<Result<(), h2::Error>> {
    while let Some((request, responder)) = ready!(h2.poll_accept(cx)).transpose()? {
        stream::begin(shared, request, responder);
    }
    Poll::Ready(Ok(()))
}
