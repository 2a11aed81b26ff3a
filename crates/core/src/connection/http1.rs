//! Drives hyper's HTTP/1 over a connection, and keeps the time on it.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use hyper::server::conn::http1::Builder;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;

use super::alarm::Alarm;
use super::link::{Eof, Link, LinkIo};
use super::{Connection, Fault, InFlight, NOT_READING, STOP_GRACE, fault};
use crate::server::Phase;
use crate::{Socket, http, websocket};

/// How long finished responses wait to share a write with those pipelined behind them.
const PIPELINE_HOLD: Duration = Duration::from_millis(4);
/// How long a handler has to answer a client that has shut its sending side.
const HALF_CLOSE_GRACE: Duration = Duration::from_millis(100);
/// Bounds one read, and what hyper queues for writing.
const BUFFER_BYTES: usize = 512 * 1024;

/// What the connection is waiting for. The numbers count progress, which restarts the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Handler,
    Head(u64),
    NextRequest(u64),
    LastRequest(u64),
    ClientToRead(u64),
    PipelinedAnswer(u64),
    AnswerAfterEof,
}

pub(super) async fn serve(
    connection: &Rc<Connection>,
    socket: Box<dyn Socket>,
) -> Result<(), Fault> {
    let config = &connection.server.config;
    let link = Link::new(socket, connection);
    link.borrow_mut().withholds_eof = true;
    let (outcome, unread) = {
        let service =
            service_fn(|request| http::respond(InFlight::new(connection, &request), request));
        let mut hyper = Builder::new()
            .header_read_timeout(None)
            .max_header_size(config.max_head_bytes)
            .max_buf_size(BUFFER_BYTES.max(config.max_head_bytes))
            .serve_connection(TokioIo::new(LinkIo(&link)), service);
        let mut alarm = Alarm::new();
        let outcome = poll_fn(|cx| match Pin::new(&mut hyper).poll(cx) {
            Poll::Ready(outcome) => Poll::Ready(Ok(outcome)),
            Poll::Pending => poll_upkeep(cx, connection, &link, &mut alarm).map(Err),
        });
        (outcome.await?, hyper.into_parts().read_buf.to_vec())
    };
    if let (Ok(()), Some(accepted)) = (&outcome, connection.upgraded.take()) {
        link.borrow_mut().withholds_eof = false;
        return Box::pin(websocket::serve(&connection.server, link, unread, accepted)).await;
    }
    // hyper has already answered the errors that have an answer.
    Box::pin(Link::close(link)).await;
    outcome.map_err(fault)
}

/// Runs after each turn of hyper: sends what it wrote, and acts on what has taken too long.
/// Ready if the client is gone, silent or not reading.
fn poll_upkeep(
    cx: &mut Context<'_>,
    connection: &Connection,
    shared_link: &Rc<RefCell<Link>>,
    alarm: &mut Alarm<Wait>,
) -> Poll<Fault> {
    let begun = connection.requests_begun.get();
    let busy = connection.requests_open.get() > 0;
    let link = shared_link.borrow();
    let more_follows = link.has_unsent() && busy && begun > link.requests_at_write;
    if more_follows && !alarm.expired(cx, Wait::PipelinedAnswer(link.writes), Some(PIPELINE_HOLD)) {
        return Poll::Pending;
    }
    drop(link);
    if let Err(error) = Link::flush_soon(shared_link, cx) {
        return Poll::Ready(fault(error));
    }

    let link = &mut *shared_link.borrow_mut();
    let config = &connection.server.config;
    let (wait, limit) = if link.waits_for_client() {
        (Wait::ClientToRead(link.writes), config.idle_timeout)
    } else if link.eof == Eof::Withheld {
        (Wait::AnswerAfterEof, Some(HALF_CLOSE_GRACE))
    } else if busy {
        (Wait::Handler, None)
    } else if link.requests_at_idle_read == Some(begun) {
        (Wait::Head(begun), config.head_timeout)
    } else if connection.server.phase() > Phase::Serving {
        (Wait::LastRequest(begun), Some(STOP_GRACE))
    } else if begun == 0 {
        (Wait::Head(begun), config.head_timeout)
    } else {
        (Wait::NextRequest(begun), config.idle_timeout)
    };
    let expired = alarm.expired(cx, wait, limit);
    if wait == Wait::AnswerAfterEof && (expired || !busy) {
        link.eof = Eof::Told;
        cx.waker().wake_by_ref();
        return Poll::Pending;
    }
    match wait {
        _ if !expired => Poll::Pending,
        Wait::ClientToRead(_) => Poll::Ready(NOT_READING),
        Wait::Head(_) => Poll::Ready("a request's head did not come within headerTimeout".into()),
        // Closing an idle connection is no fault.
        _ => Poll::Ready(Fault::default()),
    }
}
