//! The core's `Runtime` and `Listener`, on the reactor.

use std::any::Any;
use std::io;
use std::net::{self, SocketAddr};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};

use handoff_core::{Accepted, Listener, Runtime, SocketFacts, Task};
use mio::Interest;
use mio::net::{TcpListener, TcpStream};

use super::batcher::Batcher;
use super::reactor::{Reactor, Readiness, Registration, Watched};
use super::{receive, socket};

#[derive(Clone)]
pub(super) struct Sockets {
    pub reactor: Rc<Reactor>,
    pub batcher: Rc<Batcher>,
    /// Whether to ask the kernel when data arrived.
    pub stamps: bool,
}

impl Runtime for Sockets {
    fn spawn(&self, task: Task) {
        tokio::task::spawn_local(task);
    }

    fn write_together(&self, work: &mut dyn FnMut()) {
        self.batcher.write_together(work);
    }

    fn listen(&self, listener: net::TcpListener) -> io::Result<Box<dyn Listener>> {
        if self.stamps {
            // Accepted sockets inherit this.
            receive::ask_for_stamps(listener.as_fd());
        }
        let readiness = Rc::<Readiness>::default();
        let watched = Rc::downgrade(&readiness);
        let registration =
            Registration::new(&self.reactor, listener.as_raw_fd(), Interest::READABLE, watched)?;
        let listener = TcpListener::from_std(listener);
        Ok(Box::new(Accepting { listener, readiness, registration, sockets: self.clone() }))
    }

    fn adopt(&self, stream: net::TcpStream, peer: SocketAddr) -> io::Result<Accepted> {
        stream.set_nonblocking(true)?;
        socket::open(self, TcpStream::from_std(stream), peer)
    }

    fn watch(&self, socket: OwnedFd, waker: Waker) -> io::Result<Box<dyn Any>> {
        let arrivals = Rc::new(Arrivals(Readiness::default()));
        arrivals.0.read.wake_when_ready(&waker);
        let watched = Rc::downgrade(&arrivals);
        let registration =
            Registration::new(&self.reactor, socket.as_raw_fd(), Interest::READABLE, watched)?;
        Ok(Box::new((registration, arrivals, socket)))
    }

    fn socket_facts(&self, peer: SocketAddr) -> Option<SocketFacts> {
        self.reactor.facts_of(peer)
    }
}

/// A socket that the core reads by itself, and so must hear of at every arrival.
struct Arrivals(Readiness);

impl Watched for Arrivals {
    fn readiness(&self) -> &Readiness {
        &self.0
    }

    fn read_early(self: Rc<Self>) {
        self.0.read.set_blocked();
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
        Poll::Ready(socket::open(&self.sockets, stream, peer))
    }

    fn into_std(self: Box<Self>) -> io::Result<net::TcpListener> {
        drop(self.registration);
        Ok(self.listener.into())
    }
}
