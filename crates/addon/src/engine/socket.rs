//! The core's listener and sockets, on the reactor.

use std::cell::Cell;
use std::io::{self, IoSlice, Write};
use std::net::{self, Shutdown, SocketAddr};
use std::os::fd::AsFd;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use handoff_core::{Accepted, Listener, Runtime, Task};
use mio::net::{TcpListener, TcpStream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::reactor::{Reactor, Registration};
use super::receive;

#[derive(Clone)]
pub(super) struct Sockets {
    pub reactor: Rc<Reactor>,
    /// Whether to ask the kernel when data arrived.
    pub stamps: bool,
}

impl Sockets {
    fn open(&self, mut stream: TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
        let local = stream.local_addr()?;
        let registration = Registration::new(&self.reactor, &mut stream)?;
        let arrival = self.stamps.then(|| Rc::new(Cell::new(Instant::now())));
        let socket = Box::new(Socket { stream, registration, arrival: arrival.clone() });
        Ok(Accepted { socket, local, peer, arrival })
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
        let mut listener = TcpListener::from_std(listener);
        let registration = Registration::new(&self.reactor, &mut listener)?;
        Ok(Box::new(Accepting { listener, registration, sockets: self.clone() }))
    }

    fn adopt(&self, stream: net::TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
        stream.set_nonblocking(true)?;
        self.open(TcpStream::from_std(stream), peer)
    }
}

struct Accepting {
    listener: TcpListener,
    registration: Registration,
    sockets: Sockets,
}

impl Listener for Accepting {
    fn poll_accept(&self, cx: &mut Context<'_>) -> Poll<io::Result<Accepted>> {
        let (stream, peer) =
            ready!(self.registration.readiness.read.poll(cx, || self.listener.accept()))?;
        Poll::Ready(self.sockets.open(stream, peer))
    }

    fn into_std(mut self: Box<Self>) -> io::Result<net::TcpListener> {
        self.registration.end(&mut self.listener);
        Ok(self.listener.into())
    }
}

struct Socket {
    stream: TcpStream,
    registration: Registration,
    arrival: Option<Rc<Cell<Instant>>>,
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.registration.end(&mut self.stream);
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let readiness = &self.registration.readiness;
        let read = || receive::receive(self.stream.as_fd(), buffer, self.arrival.as_deref());
        let length = ready!(readiness.read.poll(cx, read))?;
        // A short read has emptied the socket, which spares the call that would say so.
        if length > 0 && buffer.remaining() > 0 && !readiness.ended.get() {
            readiness.read.set_blocked();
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
        self.registration.readiness.write.poll(cx, || (&self.stream).write(bytes))
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        // `writev` passes through the file layer, which `send` skips.
        self.registration.readiness.write.poll(cx, || match parts {
            [only] => (&self.stream).write(only),
            _ => (&self.stream).write_vectored(parts),
        })
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(self.stream.shutdown(Shutdown::Write))
    }
}
