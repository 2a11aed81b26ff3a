//! Which descriptors are ready, by epoll or kqueue.

use std::cell::RefCell;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::Duration;

use mio::event::Event;
use mio::unix::SourceFd;
use mio::{Events, Interest, Token};
use slab::Slab;

use crate::Handle;

const BELL: Token = Token(usize::MAX);
/// Bounds a turn, so that what it touches stays in the cache.
const EVENTS_PER_TURN: usize = 128;

/// Hears of each change in a descriptor's readiness.
pub(crate) trait Source {
    fn on_event(self: Rc<Self>, event: &Event);
}

pub(crate) struct Reactor {
    poll: RefCell<mio::Poll>,
    events: RefCell<Events>,
    sources: RefCell<Slab<Weak<dyn Source>>>,
}

impl Reactor {
    /// The waker ends a `wait`.
    pub fn new() -> io::Result<(Self, mio::Waker)> {
        let poll = mio::Poll::new()?;
        let bell = mio::Waker::new(poll.registry(), BELL)?;
        let events = Events::with_capacity(EVENTS_PER_TURN).into();
        Ok((Self { poll: poll.into(), events, sources: RefCell::default() }, bell))
    }

    pub fn descriptor(&self) -> RawFd {
        self.poll.borrow().as_raw_fd()
    }

    pub fn wait(&self, timeout: Option<Duration>) {
        // It fails only when a signal interrupts it, which leaves no events.
        self.poll.borrow_mut().poll(&mut self.events.borrow_mut(), timeout).ok();
    }

    pub fn has_events(&self) -> bool {
        !self.events.borrow().is_empty()
    }

    /// Passes on what `wait` found. True if there may be more than it had room for.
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

    /// Goes on until every source that is ready now has been heard.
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

/// A socket, and its place in the reactor.
pub(crate) struct Registered {
    pub socket: socket2::Socket,
    reactor: Rc<Reactor>,
    key: usize,
}

impl Registered {
    pub fn new(reactor: &Rc<Reactor>, socket: socket2::Socket, source: Weak<dyn Source>) -> Self {
        let key = reactor.sources.borrow_mut().insert(source);
        Self { socket, reactor: reactor.clone(), key }
    }

    pub fn start(&self, interest: Interest) -> io::Result<()> {
        let source = &mut SourceFd(&self.socket.as_raw_fd());
        self.reactor.poll.borrow().registry().register(source, Token(self.key), interest)
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        // Closing is not enough: another process may hold a copy of the descriptor.
        let source = &mut SourceFd(&self.socket.as_raw_fd());
        self.reactor.poll.borrow().registry().deregister(source).ok();
        self.reactor.sources.borrow_mut().remove(self.key);
    }
}

/// Wakes a task at each arrival on a socket that the task reads by itself.
pub struct Watch {
    pub(crate) registered: Registered,
    waker: Rc<RefCell<Waker>>,
}

impl Watch {
    pub fn new(engine: &Handle, socket: OwnedFd) -> io::Result<Self> {
        let waker = Rc::new(RefCell::new(Waker::noop().clone()));
        let source = Rc::downgrade(&waker);
        let registered = Registered::new(engine.reactor(), socket.into(), source);
        registered.start(Interest::READABLE)?;
        Ok(Self { registered, waker })
    }

    pub fn set_waker(&self, waker: &Waker) {
        self.waker.borrow_mut().clone_from(waker);
    }
}

impl Source for RefCell<Waker> {
    fn on_event(self: Rc<Self>, _: &Event) {
        self.borrow().wake_by_ref();
    }
}
