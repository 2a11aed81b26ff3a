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
use super::{Connection, InFlight};
use crate::server::Phase;
use crate::{Socket, http};

/// How long finished responses wait to share a write with those pipelined behind them.
const PIPELINE_HOLD: Duration = Duration::from_millis(4);
/// How long a handler has to answer a client that has shut its sending side.
const HALF_CLOSE_GRACE: Duration = Duration::from_millis(100);
/// How long an idle connection outlives a stop, in case a request is on its way.
const STOP_GRACE: Duration = Duration::from_millis(250);
/// Bounds one read, and what hyper queues for writing.
const BUFFER_BYTES: usize = 256 * 1024;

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

enum Exit {
    /// hyper is done, and the client should get all that was written.
    Close,
    /// The client is gone, silent or not reading.
    Abandon,
}

pub(super) async fn serve(connection: &Rc<Connection>, socket: Box<dyn Socket>) {
    let config = &connection.server.config;
    let link = RefCell::new(Link::new(socket, connection));
    let exit = {
        let service = service_fn(|request| http::respond(InFlight::new(connection), request));
        let mut hyper = Builder::new()
            .header_read_timeout(None)
            .max_header_size(config.max_head_bytes)
            .max_buf_size(BUFFER_BYTES.max(config.max_head_bytes))
            .serve_connection(TokioIo::new(LinkIo(&link)), service);
        let mut alarm = Alarm::new();
        poll_fn(|cx| {
            // hyper has already answered the errors that have an answer.
            if Pin::new(&mut hyper).poll(cx).is_ready() {
                return Poll::Ready(Exit::Close);
            }
            poll_upkeep(cx, connection, &mut link.borrow_mut(), &mut alarm)
        })
        .await
    };
    if let Exit::Close = exit {
        Box::pin(link.into_inner().close(config.idle_timeout)).await;
    }
}

/// Runs after each turn of hyper: sends what it wrote, and acts on what has taken too long.
fn poll_upkeep(
    cx: &mut Context<'_>,
    connection: &Connection,
    link: &mut Link,
    alarm: &mut Alarm<Wait>,
) -> Poll<Exit> {
    let begun = connection.requests_begun.get();
    let busy = connection.requests_open.get() > 0;
    let more_follows = link.dirty && !link.blocked && busy && begun > link.requests_at_write;
    if more_follows && !alarm.expired(cx, Wait::PipelinedAnswer(link.writes), Some(PIPELINE_HOLD)) {
        return Poll::Pending;
    }
    if link.dirty && matches!(link.poll_flush(cx), Poll::Ready(Err(_))) {
        return Poll::Ready(Exit::Abandon);
    }

    let config = &connection.server.config;
    let (wait, limit) = if link.dirty || link.blocked {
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
    if expired { Poll::Ready(Exit::Abandon) } else { Poll::Pending }
}
