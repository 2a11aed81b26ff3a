//! Finds which descriptors are ready, by epoll, kqueue or a completion port.

use std::cell::{Ref, RefCell};
use std::io;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::Duration;

use mio::event::Event;
use mio::{Events, Interest, Registry, Token};
use slab::Slab;

use crate::sys::Polled;

const BELL: Token = Token(usize::MAX);
/// The most events that one poll returns. It bounds a turn, so that the memory that the turn
/// touches stays in the cache.
const EVENTS_PER_TURN: usize = 128;

/// The receiver of each change in a descriptor's readiness. It is called on the engine's thread,
/// while the reactor's table is borrowed, so it must not register or deregister a socket.
pub(crate) trait Source {
    fn on_event(self: Rc<Self>, event: &Event);
}

/// One engine's poller, with the table that leads from each event to its [`Source`]. The table
/// holds sources weakly, and so keeps no socket open.
pub(crate) struct Reactor {
    poll: RefCell<mio::Poll>,
    events: RefCell<Events>,
    sources: RefCell<Slab<Weak<dyn Source>>>,
}

impl Reactor {
    /// Returns the reactor, and a waker that ends a `wait` from any thread.
    pub fn new() -> io::Result<(Self, mio::Waker)> {
        let poll = mio::Poll::new()?;
        let bell = mio::Waker::new(poll.registry(), BELL)?;
        let events = Events::with_capacity(EVENTS_PER_TURN).into();
        Ok((Self { poll: poll.into(), events, sources: RefCell::default() }, bell))
    }

    pub fn registry(&self) -> Ref<'_, Registry> {
        Ref::map(self.poll.borrow(), mio::Poll::registry)
    }

    pub fn wait(&self, timeout: Option<Duration>) {
        // The poll fails only when a signal interrupts it, which leaves no events.
        self.poll.borrow_mut().poll(&mut self.events.borrow_mut(), timeout).ok();
    }

    pub fn has_events(&self) -> bool {
        !self.events.borrow().is_empty()
    }

    /// Passes the events that `wait` found to their sources. Returns true if the list of events was
    /// full, so that more may be waiting.
    pub fn dispatch(&self) -> bool {
        let (sources, mut count) = (self.sources.borrow(), 0);
        for event in self.events.borrow().iter() {
            count += 1;
            if let Some(source) = sources.get(event.token().0).and_then(Weak::upgrade) {
                source.on_event(event);
            }
        }
        count == EVENTS_PER_TURN
    }

    /// Polls and dispatches until every source that is ready now has had its event.
    pub fn dispatch_the_rest(&self) {
        let rounds = self.sources.borrow().len().div_ceil(EVENTS_PER_TURN);
        for _ in 0..rounds {
            self.wait(Some(Duration::ZERO));
            if !self.dispatch() {
                break;
            }
        }
    }
}

/// A socket that the engine closes, or one that it only uses while another owner keeps it open.
pub(crate) enum Held {
    Owned(Polled),
    Borrowed(ManuallyDrop<Polled>),
}

impl From<socket2::Socket> for Held {
    fn from(socket: socket2::Socket) -> Self {
        Self::Owned(Polled::new(socket))
    }
}

impl From<ManuallyDrop<socket2::Socket>> for Held {
    fn from(socket: ManuallyDrop<socket2::Socket>) -> Self {
        Self::Borrowed(ManuallyDrop::new(Polled::new(ManuallyDrop::into_inner(socket))))
    }
}

impl Deref for Held {
    type Target = Polled;

    fn deref(&self) -> &Polled {
        match self {
            Self::Owned(polled) => polled,
            Self::Borrowed(polled) => polled,
        }
    }
}

/// A socket, and its place in the reactor. Events come once `start` has been called. Dropping this
/// deregisters the socket, and closes it unless it is borrowed.
pub(crate) struct Registered {
    polled: Held,
    reactor: Rc<Reactor>,
    key: usize,
}

impl Registered {
    pub fn new(reactor: &Rc<Reactor>, socket: impl Into<Held>, source: Weak<dyn Source>) -> Self {
        let key = reactor.sources.borrow_mut().insert(source);
        Self { polled: socket.into(), reactor: reactor.clone(), key }
    }

    pub fn socket(&self) -> &socket2::Socket {
        self.polled.socket()
    }

    pub fn start(&self, interest: Interest) -> io::Result<()> {
        self.polled.register(&self.reactor.registry(), Token(self.key), interest)
    }

    /// Asks for the next event. Call this on finding that the socket is not ready, or some systems
    /// will not report when it is ready again.
    pub fn rearm(&self, interest: Interest) {
        self.polled.rearm(&self.reactor.registry(), Token(self.key), interest);
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        // Closing is not enough: another process may hold a copy of the descriptor.
        self.polled.deregister(&self.reactor.registry());
        self.reactor.sources.borrow_mut().remove(self.key);
    }
}

impl Source for RefCell<Waker> {
    fn on_event(self: Rc<Self>, _: &Event) {
        self.borrow().wake_by_ref();
    }
}
