//! What the core takes from its caller. Timers come from the tokio runtime that is current.

use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use handoff_wire::Message;
use tokio::io::{AsyncRead, AsyncWrite};

pub type Task = Pin<Box<dyn Future<Output = ()>>>;

/// Carries messages to JS, in order and without loss. It must not call back into the core.
pub trait Outbox {
    fn send(&self, message: Message<'_>);
}

pub trait Runtime {
    fn spawn(&self, task: Task);
    fn listen(&self, listener: TcpListener) -> io::Result<Box<dyn Listener>>;
    fn adopt(&self, stream: TcpStream) -> io::Result<Box<dyn Socket>>;
}

pub trait Listener {
    fn poll_accept(&self, cx: &mut Context<'_>) -> Poll<io::Result<Accepted>>;
    fn into_std(self: Box<Self>) -> io::Result<TcpListener>;
}

pub struct Accepted {
    pub socket: Box<dyn Socket>,
    pub local: SocketAddr,
    pub peer: SocketAddr,
}

pub trait Socket: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Socket for T {}

/// Runs the core on the current thread's tokio `LocalRuntime`.
pub struct TokioRuntime;

impl Runtime for TokioRuntime {
    fn spawn(&self, task: Task) {
        tokio::task::spawn_local(task);
    }

    fn listen(&self, listener: TcpListener) -> io::Result<Box<dyn Listener>> {
        Ok(Box::new(tokio::net::TcpListener::from_std(listener)?))
    }

    fn adopt(&self, stream: TcpStream) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(tokio::net::TcpStream::from_std(stream)?))
    }
}

impl Listener for tokio::net::TcpListener {
    fn poll_accept(&self, cx: &mut Context<'_>) -> Poll<io::Result<Accepted>> {
        let (stream, peer) = ready!(self.poll_accept(cx))?;
        Poll::Ready(Ok(Accepted { local: stream.local_addr()?, peer, socket: Box::new(stream) }))
    }

    fn into_std(self: Box<Self>) -> io::Result<TcpListener> {
        (*self).into_std()
    }
}
