//! The socket as a protocol sees it: small writes are joined, and the connection decides when they go.
//!
//! hyper's own `pipeline_flush` can close with a response unsent, which this cannot.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::time::timeout;

use super::Connection;
use crate::Socket;

/// Larger writes go straight to the socket. This is also the size of a TLS record.
const JOIN_LIMIT: usize = 16 * 1024;
/// HTTP/2 cuts a large body into small frames, each of which would cost a system call.
const FRAMED_JOIN_LIMIT: usize = 256 * 1024;
/// What a connection keeps of its join buffer between writes.
const KEPT_CAPACITY: usize = 4096;
/// A closing connection is given up when the client has been quiet, or has gone on, this long.
const LINGER_QUIET: Duration = Duration::from_secs(2);
const LINGER_TOTAL: Duration = Duration::from_secs(30);

pub(crate) struct Link {
    socket: Box<dyn Socket>,
    connection: Rc<Connection>,
    joined: Vec<u8>,
    join_limit: usize,
    /// Something was written since the last complete flush.
    dirty: bool,
    /// It waits in the flusher's queue.
    queued: bool,
    /// The flusher could not finish, so the connection's own task must.
    stalled: bool,
    /// The socket refused the last write.
    blocked: bool,
    /// Writes that the socket took.
    pub writes: u64,
    /// How many requests had begun at the last write, and at the last read between requests.
    pub requests_at_write: u64,
    pub requests_at_idle_read: Option<u64>,
    pub(super) eof: Eof,
    /// Whether to keep an end of input from the protocol while a request is open.
    pub withholds_eof: bool,
}

/// A client that has shut its sending side may still want its answer, as `nc` does, and looks
/// the same as one that has left. hyper would drop the request at once, so it hears of it late.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Eof {
    NotSeen,
    Withheld,
    Told,
}

impl Link {
    pub fn new(socket: Box<dyn Socket>, connection: &Rc<Connection>) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self {
            socket,
            connection: connection.clone(),
            joined: Vec::new(),
            join_limit: JOIN_LIMIT,
            dirty: false,
            queued: false,
            stalled: false,
            blocked: false,
            writes: 0,
            requests_at_write: 0,
            requests_at_idle_read: None,
            eof: Eof::NotSeen,
            withholds_eof: false,
        }))
    }

    pub(super) fn join_frames(&mut self) {
        self.join_limit = FRAMED_JOIN_LIMIT;
    }

    pub fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_send_joined(cx))?;
        if self.joined.capacity() > KEPT_CAPACITY {
            self.joined = Vec::new();
        }
        ready!(Pin::new(&mut self.socket).poll_flush(cx))?;
        (self.dirty, self.stalled) = (false, false);
        self.connection.note_write();
        Poll::Ready(Ok(()))
    }

    /// Sees to it that what was written goes out in this turn.
    pub fn flush_soon(this: &Rc<RefCell<Self>>, cx: &mut Context<'_>) -> io::Result<()> {
        let link = &mut *this.borrow_mut();
        if link.waits_for_client() {
            _ = link.poll_flush(cx)?;
        } else if link.dirty && !link.queued {
            link.queued = true;
            link.connection.server.flusher.add(this);
        }
        Ok(())
    }

    pub(super) fn start_queued_flush(&mut self) {
        if !self.waits_for_client() {
            // What goes wrong here does so again when the flush is finished.
            _ = self.poll_send_joined(&mut Context::from_waker(Waker::noop()));
            self.blocked = false;
        }
    }

    pub(super) fn finish_queued_flush(&mut self) {
        self.queued = false;
        // The socket would forget the task that is waiting for it.
        if self.waits_for_client() {
            return;
        }
        if !matches!(self.poll_flush(&mut Context::from_waker(Waker::noop())), Poll::Ready(Ok(())))
        {
            self.stalled = true;
            self.connection.task.borrow().wake_by_ref();
        }
    }

    /// Holds what has not been offered to the socket yet.
    pub fn has_unsent(&self) -> bool {
        self.dirty && !self.waits_for_client()
    }

    pub fn waits_for_client(&self) -> bool {
        self.stalled || self.blocked
    }

    /// Sends what is left, then waits for the client to close. Closing on unread input sends a
    /// reset, which can destroy the last response before the client has read it.
    pub async fn close(this: Rc<RefCell<Self>>) {
        let Some(mut link) = Rc::into_inner(this).map(RefCell::into_inner) else { return };
        let stall_limit = link.connection.server.config.stall_limit();
        let sent = async {
            poll_fn(|cx| link.poll_flush(cx)).await?;
            link.socket.shutdown().await
        };
        if !matches!(timeout(stall_limit, sent).await, Ok(Ok(()))) {
            return;
        }
        if link.eof == Eof::NotSeen {
            let mut discarded = Vec::with_capacity(64 * 1024);
            let draining = async {
                while let Ok(Ok(1..)) =
                    timeout(LINGER_QUIET, link.socket.read_buf(&mut discarded)).await
                {
                    discarded.clear();
                }
            };
            timeout(LINGER_TOTAL, draining).await.ok();
        }
    }

    pub fn poll_read(
        &mut self,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        match self.eof {
            Eof::NotSeen => {}
            Eof::Withheld if self.withholds_eof => return Poll::Pending,
            Eof::Withheld | Eof::Told => return Poll::Ready(Ok(())),
        }
        let room = buf.remaining();
        match ready!(Pin::new(&mut self.socket).poll_read(cx, buf)) {
            // Many clients close TLS without notice. HTTP's own framing shows what was cut short.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {}
            read => read?,
        }
        let idle = self.connection.requests_open.get() == 0;
        if buf.remaining() == room && room > 0 {
            self.eof = if idle { Eof::Told } else { Eof::Withheld };
            return self.poll_read(cx, buf);
        }
        if idle {
            self.requests_at_idle_read = Some(self.connection.requests_begun.get());
        }
        Poll::Ready(Ok(()))
    }

    pub fn poll_write(
        &mut self,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.dirty = true;
        self.requests_at_write = self.connection.requests_begun.get();
        let len: usize = bufs.iter().map(|buf| buf.len()).sum();
        if self.joined.len() + len > self.join_limit {
            ready!(self.poll_send_joined(cx))?;
        }
        if len > self.join_limit {
            let written = Pin::new(&mut self.socket).poll_write_vectored(cx, bufs);
            return self.note(written);
        }
        self.joined.reserve(len);
        bufs.iter().for_each(|buf| self.joined.extend_from_slice(buf));
        Poll::Ready(Ok(len))
    }

    fn poll_send_joined(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.joined.is_empty() {
            let written = Pin::new(&mut self.socket).poll_write(cx, &self.joined);
            match ready!(self.note(written))? {
                0 => return Poll::Ready(Err(ErrorKind::WriteZero.into())),
                written => self.joined.drain(..written),
            };
        }
        Poll::Ready(Ok(()))
    }

    fn note(&mut self, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        self.blocked = written.is_pending();
        if written.is_ready() {
            self.writes += 1;
            if !self.queued {
                self.connection.note_write();
            }
        }
        written
    }
}

/// The handle that hyper or h2 owns. Flushing and closing are left to the connection.
pub(super) struct LinkIo<'a>(pub &'a RefCell<Link>);

impl AsyncRead for LinkIo<'_> {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.0.borrow_mut().poll_read(cx, buf)
    }
}

impl AsyncWrite for LinkIo<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(buf)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.0.borrow_mut().poll_write(cx, bufs)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
