//! A client's socket, on the reactor.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, IoSlice, Write};
use std::net::{Shutdown, SocketAddr};
use std::os::fd::{AsFd, AsRawFd};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use handoff_core::{Accepted, SocketFacts};
use mio::Interest;
use mio::net::TcpStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::batcher::{BUFFER_BYTES, Batcher};
use super::listener::Sockets;
use super::reactor::{Readiness, Registration, Watched};
use super::{receive, tcp_info};

pub(super) fn open(sockets: &Sockets, stream: TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
    let local = stream.local_addr()?;
    let arrival = sockets.stamps.then(|| Rc::new(Cell::new(Instant::now())));
    let state = Rc::new(SocketState {
        stream,
        peer,
        arrival: arrival.clone(),
        unread: RefCell::default(),
        unsent: RefCell::default(),
        read_error: Cell::new(None),
        readiness: Readiness::default(),
        in_bulk: Cell::new(false),
        batcher: sockets.batcher.clone(),
    });
    let (interest, watched) = (Interest::READABLE | Interest::WRITABLE, Rc::downgrade(&state));
    let registration =
        Registration::new(&sockets.reactor, state.stream.as_raw_fd(), interest, watched)?;
    Ok(Accepted {
        socket: Box::new(Socket { _registration: registration, state }),
        local,
        peer,
        arrival,
    })
}

struct Socket {
    _registration: Registration,
    state: Rc<SocketState>,
}

pub(super) struct SocketState {
    pub stream: TcpStream,
    peer: SocketAddr,
    pub arrival: Option<Rc<Cell<Instant>>>,
    /// What the batcher read before the task asked for it.
    pub unread: RefCell<Vec<u8>>,
    /// What the task wrote for the batcher to send.
    pub unsent: RefCell<Vec<u8>>,
    /// The kernel reports an error once, and that was to the batcher.
    read_error: Cell<Option<io::Error>>,
    readiness: Readiness,
    /// The last read was too large for the batcher's buffers to be of use.
    in_bulk: Cell<bool>,
    batcher: Rc<Batcher>,
}

impl SocketState {
    /// `outcome` is `None` if the read is still to be made.
    pub fn finish_early_read(&self, outcome: Option<io::Result<usize>>) {
        let unread = &mut *self.unread.borrow_mut();
        let read = || receive::receive_onto(self.stream.as_fd(), unread, self.arrival.as_deref());
        match outcome.unwrap_or_else(read) {
            Ok(length) => self.note_read(length, BUFFER_BYTES),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.readiness.read.set_blocked()
            }
            Err(error) => self.read_error.set(Some(error)),
        }
        if unread.is_empty() {
            self.batcher.take_back(unread);
        }
    }

    fn note_read(&self, length: usize, room: usize) {
        self.in_bulk.set(length >= BUFFER_BYTES);
        // A short read has emptied the socket, which spares the call that would say so.
        if 0 < length && length < room && !self.readiness.ended.get() {
            self.readiness.read.set_blocked();
        }
    }

    fn poll_send_unsent(&self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let unsent = &mut *self.unsent.borrow_mut();
        while !unsent.is_empty() {
            match ready!(self.readiness.write.poll(cx, || (&self.stream).write(unsent)))? {
                0 => return Poll::Ready(Err(ErrorKind::WriteZero.into())),
                written => unsent.drain(..written),
            };
        }
        if unsent.capacity() > 0 {
            self.batcher.take_back(unsent);
        }
        Poll::Ready(Ok(()))
    }
}

impl Watched for SocketState {
    fn readiness(&self) -> &Readiness {
        &self.readiness
    }

    fn read_early(self: Rc<Self>) {
        if !self.in_bulk.get() && self.unread.borrow().is_empty() {
            self.batcher.add_reader(self.clone());
        }
    }

    fn facts_if_peer_is(&self, peer: SocketAddr) -> Option<SocketFacts> {
        // JS is not told an IPv6 address's scope, so that is not compared.
        if (self.peer.ip(), self.peer.port()) != (peer.ip(), peer.port()) {
            return None;
        }
        let local = self.stream.local_addr().ok()?;
        Some(SocketFacts { local, tcp_info: tcp_info::read(self.stream.as_fd()) })
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let state = &*self.state;
        let unread = &mut *state.unread.borrow_mut();
        if !unread.is_empty() {
            let length = unread.len().min(out.remaining());
            out.put_slice(&unread[..length]);
            if length == unread.len() {
                state.batcher.take_back(unread);
            } else {
                unread.drain(..length);
            }
            return Poll::Ready(Ok(()));
        }
        state.readiness.read.poll(cx, || {
            state.read_error.take().map_or(Ok(()), Err)?;
            let room = out.remaining();
            let length = receive::receive(state.stream.as_fd(), out, state.arrival.as_deref())?;
            state.note_read(length, room);
            Ok(())
        })
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let state = &self.state;
        if state.batcher.gathers_writes() {
            let length: usize = parts.iter().map(|part| part.len()).sum();
            let unsent = &mut *state.unsent.borrow_mut();
            if unsent.is_empty() && (1..=BUFFER_BYTES).contains(&length) {
                *unsent = state.batcher.lend_buffer();
                parts.iter().for_each(|part| unsent.extend_from_slice(part));
                state.batcher.add_writer(state.clone());
                return Poll::Ready(Ok(length));
            }
        }
        ready!(state.poll_send_unsent(cx))?;
        // `writev` passes through the file layer, which `send` skips.
        state.readiness.write.poll(cx, || match parts {
            [only] => (&state.stream).write(only),
            _ => (&state.stream).write_vectored(parts),
        })
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.state.poll_send_unsent(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.state.poll_send_unsent(cx))?;
        Poll::Ready(self.state.stream.shutdown(Shutdown::Write))
    }
}
