//! What the core takes from its caller. Timers come from the tokio runtime that is current.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use handoff_wire::Message;
use tokio::io::{AsyncRead, AsyncWrite};

pub type Task = Pin<Box<dyn Future<Output = ()>>>;

/// Carries messages to JS, in order and without loss. It must not call back into the core.
pub trait Outbox {
    fn send(&self, message: Message<'_>);
}

pub trait Runtime {
    fn spawn(&self, task: Task);

    /// May hold back what `work` writes to sockets, to send it all at once when `work` returns.
    /// Each of those sockets must be flushed afterwards.
    fn write_together(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn listen(&self, listener: TcpListener) -> io::Result<Box<dyn Listener>>;
    fn adopt(&self, stream: TcpStream, peer: SocketAddr) -> io::Result<Accepted>;

    /// Wakes `waker` whenever more comes in on `socket`, for as long as the result is kept.
    fn watch(&self, socket: OwnedFd, waker: Waker) -> io::Result<Box<dyn Any>>;

    /// `None` if that peer has no open socket.
    fn socket_facts(&self, _peer: SocketAddr) -> Option<SocketFacts> {
        None
    }
}

pub struct SocketFacts {
    pub local: SocketAddr,
    /// As much of Linux's `struct tcp_info` as the kernel has, and so nothing on other systems.
    pub tcp_info: Vec<u8>,
}

pub trait Listener {
    fn poll_accept(&self, cx: &mut Context<'_>) -> Poll<io::Result<Accepted>>;
    fn into_std(self: Box<Self>) -> io::Result<TcpListener>;
}

pub struct Accepted {
    pub socket: Box<dyn Socket>,
    pub local: SocketAddr,
    pub peer: SocketAddr,
    /// When the kernel got what the socket last read, if the runtime keeps track of that.
    pub arrival: Option<Rc<Cell<Instant>>>,
}

pub trait Socket: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Socket for T {}
