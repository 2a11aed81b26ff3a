//! Drives the h2 crate over a connection, and keeps the time on it.
//!
//! hyper's wrapper around h2 would hide what a server needs: when a stream stalls on its window,
//! whether answers are still queued, and a way to send "100 Continue".

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::Bytes;
use h2::Reason;
use h2::server::Builder;

use super::link::LinkIo;
use super::{
    Alarm, Connection, Fault, InFlight, Link, NOT_READING, STOP_GRACE, fault, http2_stream,
};
use crate::server::Phase;
use crate::{Http2Config, Socket};

type H2<'a> = h2::server::Connection<LinkIo<'a>, Bytes>;

/// What the connection is waiting for. The numbers count progress, which restarts the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Streams,
    NextRequest(u64),
    LastRequest(u64),
    ClientToRead(u64),
}

pub(super) async fn serve(
    connection: &Rc<Connection>,
    socket: Box<dyn Socket>,
    limits: Http2Config,
) -> Result<(), Fault> {
    let config = &connection.server.config;
    let link = Link::new(socket, connection);
    link.borrow_mut().join_frames();
    let outcome = {
        let mut handshake = Builder::new()
            .initial_window_size(limits.stream_window)
            .initial_connection_window_size(limits.connection_window)
            .max_frame_size(limits.max_frame_bytes)
            .max_concurrent_streams(limits.max_streams)
            // A browser that leaves a page cancels all of its streams at once.
            .max_pending_accept_reset_streams(limits.max_streams as usize)
            .max_header_list_size(config.max_head_bytes as u32)
            .handshake(LinkIo(&link));
        let mut h2 = None;
        let mut alarm = Alarm::new();
        let mut draining = false;
        poll_fn(|cx| {
            if h2.is_none()
                && let Poll::Ready(ready) = Pin::new(&mut handshake).poll(cx)
            {
                h2 = Some(ready.map_err(fault)?);
            }
            if let Some(h2) = &mut h2 {
                if !draining && connection.server.phase() > Phase::Serving {
                    draining = true;
                    h2.graceful_shutdown();
                }
                if let Poll::Ready(outcome) = poll_streams(cx, connection, h2) {
                    return Poll::Ready(Ok(outcome));
                }
            }
            let has_streams = h2.as_ref().is_some_and(H2::has_streams);
            let idle = poll_idle(cx, connection, &link, has_streams, &mut alarm)?;
            if let (Poll::Ready(()), Some(h2)) = (idle, &mut h2) {
                // GOAWAY tells the client which of its requests it can safely send again.
                h2.abrupt_shutdown(Reason::NO_ERROR);
                _ = h2.poll_closed(cx);
            }
            idle.map(|()| Ok::<_, Fault>(Ok(())))
        })
        .await?
    };
    Link::close(link).await;
    outcome.map_err(fault)
}

/// Starts a task for each new stream. Ready when the connection has ended.
fn poll_streams(
    cx: &mut Context<'_>,
    connection: &Rc<Connection>,
    h2: &mut H2<'_>,
) -> Poll<Result<(), h2::Error>> {
    while let Some((request, responder)) = std::task::ready!(h2.poll_accept(cx)).transpose()? {
        let in_flight = InFlight::new(connection, &request);
        connection.server.spawn(http2_stream::serve(in_flight, request, responder));
    }
    Poll::Ready(Ok(()))
}

/// Sends what h2 wrote. Ready when the connection has been idle for too long.
fn poll_idle(
    cx: &mut Context<'_>,
    connection: &Connection,
    link: &Rc<RefCell<Link>>,
    has_streams: bool,
    alarm: &mut Alarm<Wait>,
) -> Poll<Result<(), Fault>> {
    Link::flush_soon(link, cx).map_err(fault)?;
    let link = link.borrow();
    let config = &connection.server.config;
    let begun = connection.requests_begun.get();
    let (wait, limit) = if link.waits_for_client() {
        (Wait::ClientToRead(link.writes), config.idle_timeout)
    } else if connection.requests_open.get() > 0 {
        (Wait::Streams, None)
    } else if connection.server.phase() > Phase::Serving && !has_streams {
        // A stream that outlives its request has a last frame waiting for its window.
        (Wait::LastRequest(begun), Some(STOP_GRACE))
    } else {
        (Wait::NextRequest(begun), connection.patience())
    };
    match wait {
        _ if !alarm.expired(cx, wait, limit) => Poll::Pending,
        Wait::ClientToRead(_) => Poll::Ready(Err(NOT_READING)),
        _ => Poll::Ready(Ok(())),
    }
}
