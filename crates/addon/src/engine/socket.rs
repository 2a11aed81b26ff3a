//! The core's listener and sockets, on the reactor.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, IoSlice, Write};
use std::net::{self, Shutdown, SocketAddr};
use std::ops::Range;
use std::os::fd::{AsFd, AsRawFd};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use handoff_core::{Accepted, Listener, Runtime, Task};
use mio::net::{TcpListener, TcpStream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::reactor::{EVENTS_PER_TURN, Reactor, Readiness, Registration, Watched};
use super::receive;

/// Enough for a browser's request. An odd size keeps the buffers out of each other's cache sets.
const EARLY_BYTES: usize = 2500;

type SpareBuffers = Rc<RefCell<Vec<Box<[u8; EARLY_BYTES]>>>>;

#[derive(Clone)]
pub(super) struct Sockets {
    reactor: Rc<Reactor>,
    spare_buffers: SpareBuffers,
    /// Whether to ask the kernel when data arrived.
    stamps: bool,
}

impl Sockets {
    pub fn new(reactor: Rc<Reactor>, stamps: bool) -> Self {
        Self { reactor, stamps, spare_buffers: Rc::default() }
    }

    fn open(&self, stream: TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
        let local = stream.local_addr()?;
        let arrival = self.stamps.then(|| Rc::new(Cell::new(Instant::now())));
        let state = Rc::new(SocketState {
            stream,
            readiness: Readiness::default(),
            arrival: arrival.clone(),
            early: RefCell::default(),
            in_bulk: Cell::new(false),
            spare_buffers: self.spare_buffers.clone(),
        });
        let watched = Rc::downgrade(&state);
        let registration = Registration::new(&self.reactor, state.stream.as_raw_fd(), watched)?;
        Ok(Accepted {
            socket: Box::new(Socket { _registration: registration, state }),
            local,
            peer,
            arrival,
        })
    }
}

impl Runtime for Sockets {
    fn spawn(&self, task: Task) {
        tokio::task::spawn_local(task);
    }

    fn listen(&self, listener: net::TcpListener) -> io::Result<Box<dyn Listener>> {
        if self.stamps {
            // Accepted sockets inherit this.
            receive::ask_for_stamps(listener.as_fd());
        }
        let readiness = Rc::<Readiness>::default();
        let watched = Rc::downgrade(&readiness);
        let registration = Registration::new(&self.reactor, listener.as_raw_fd(), watched)?;
        let listener = TcpListener::from_std(listener);
        Ok(Box::new(Accepting { listener, readiness, registration, sockets: self.clone() }))
    }

    fn adopt(&self, stream: net::TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
        stream.set_nonblocking(true)?;
        self.open(TcpStream::from_std(stream), peer)
    }
}

struct Accepting {
    registration: Registration,
    listener: TcpListener,
    readiness: Rc<Readiness>,
    sockets: Sockets,
}

impl Listener for Accepting {
    fn poll_accept(&self, cx: &mut Context<'_>) -> Poll<io::Result<Accepted>> {
        let (stream, peer) = ready!(self.readiness.read.poll(cx, || self.listener.accept()))?;
        Poll::Ready(self.sockets.open(stream, peer))
    }

    fn into_std(self: Box<Self>) -> io::Result<net::TcpListener> {
        drop(self.registration);
        Ok(self.listener.into())
    }
}

struct Socket {
    _registration: Registration,
    state: Rc<SocketState>,
}

struct SocketState {
    stream: TcpStream,
    readiness: Readiness,
    arrival: Option<Rc<Cell<Instant>>>,
    /// What was read before the task asked for it.
    early: RefCell<Option<EarlyRead>>,
    /// The last read was too large for an early one to be of use.
    in_bulk: Cell<bool>,
    spare_buffers: SpareBuffers,
}

struct EarlyRead {
    buffer: Box<[u8; EARLY_BYTES]>,
    unread: io::Result<Range<usize>>,
}

impl SocketState {
    fn receive(&self, buffer: &mut ReadBuf<'_>) -> io::Result<usize> {
        let length = receive::receive(self.stream.as_fd(), buffer, self.arrival.as_deref())?;
        self.in_bulk.set(length >= EARLY_BYTES);
        // A short read has emptied the socket, which spares the call that would say so.
        if length > 0 && buffer.remaining() > 0 && !self.readiness.ended.get() {
            self.readiness.read.set_blocked();
        }
        Ok(length)
    }
}

impl Watched for SocketState {
    fn readiness(&self) -> &Readiness {
        &self.readiness
    }

    /// With a turn's reads in one loop, the kernel's code and hyper's each stay in the CPU's caches.
    fn read_early(&self) {
        let early = &mut *self.early.borrow_mut();
        if early.is_none() && !self.in_bulk.get() {
            let spare = self.spare_buffers.borrow_mut().pop();
            let mut buffer = spare.unwrap_or_else(|| Box::new([0; EARLY_BYTES]));
            match self.receive(&mut ReadBuf::new(&mut buffer[..])) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.readiness.read.set_blocked()
                }
                read => *early = Some(EarlyRead { buffer, unread: read.map(|length| 0..length) }),
            }
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let state = &*self.state;
        let Some(EarlyRead { buffer, unread }) = state.early.take() else {
            return state.readiness.read.poll(cx, || state.receive(out).map(drop));
        };
        let Range { start, end } = unread?;
        let taken = end.min(start + out.remaining());
        out.put_slice(&buffer[start..taken]);
        let mut spares = state.spare_buffers.borrow_mut();
        if taken < end {
            state.early.replace(Some(EarlyRead { buffer, unread: Ok(taken..end) }));
        } else if spares.len() < EVENTS_PER_TURN {
            spares.push(buffer);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.state.readiness.write.poll(cx, || (&self.state.stream).write(bytes))
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        // `writev` passes through the file layer, which `send` skips.
        self.state.readiness.write.poll(cx, || match parts {
            [only] => (&self.state.stream).write(only),
            _ => (&self.state.stream).write_vectored(parts),
        })
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(self.state.stream.shutdown(Shutdown::Write))
    }
}
