//! Which sockets are ready, and which tasks wait for them.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::os::fd::{AsRawFd, RawFd};
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use handoff_core::SocketFacts;
use mio::unix::SourceFd;
use mio::{Events, Interest, Token};
use slab::Slab;
use tokio::task::coop;

const BELL: Token = Token(usize::MAX);
/// Bounds a batch, so that what it touches stays in the cache.
const EVENTS_PER_TURN: usize = 128;

pub(super) struct Reactor {
    poll: RefCell<mio::Poll>,
    events: RefCell<Events>,
    sources: RefCell<Slab<Weak<dyn Watched>>>,
}

impl Reactor {
    pub fn new() -> io::Result<(Rc<Self>, mio::Waker)> {
        let poll = mio::Poll::new()?;
        let bell = mio::Waker::new(poll.registry(), BELL)?;
        let events = Events::with_capacity(EVENTS_PER_TURN).into();
        Ok((Rc::new(Self { poll: poll.into(), events, sources: RefCell::default() }), bell))
    }

    pub fn descriptor(&self) -> RawFd {
        self.poll.borrow().as_raw_fd()
    }

    pub fn poll(&self, wait: bool) {
        let timeout = (!wait).then_some(Duration::ZERO);
        // It fails only when a signal interrupts it, which leaves no events.
        self.poll.borrow_mut().poll(&mut self.events.borrow_mut(), timeout).ok();
    }

    pub fn facts_of(&self, peer: SocketAddr) -> Option<SocketFacts> {
        self.sources
            .borrow()
            .iter()
            .find_map(|(_, source)| source.upgrade()?.facts_if_peer_is(peer))
    }

    pub fn dispatch(&self) {
        let sources = self.sources.borrow();
        for event in self.events.borrow().iter() {
            let Some(watched) = sources.get(event.token().0).and_then(Weak::upgrade) else {
                continue;
            };
            let source = watched.readiness();
            if event.is_read_closed() || event.is_error() {
                source.ended.set(true);
            }
            if event.is_readable() || source.ended.get() {
                let was_awaited = source.read.set_ready();
                if was_awaited {
                    watched.clone().read_early();
                }
            }
            if event.is_writable() || event.is_write_closed() || event.is_error() {
                source.write.set_ready();
            }
        }
    }
}

pub(super) trait Watched {
    fn readiness(&self) -> &Readiness;

    /// Called for every source that has become readable, before any of their tasks runs.
    fn read_early(self: Rc<Self>) {}

    fn facts_if_peer_is(&self, _peer: SocketAddr) -> Option<SocketFacts> {
        None
    }
}

impl Watched for Readiness {
    fn readiness(&self) -> &Readiness {
        self
    }
}

#[derive(Default)]
pub(super) struct Readiness {
    pub read: Direction,
    pub write: Direction,
    /// An end or an error waits behind the data, and no further event will announce it.
    pub ended: Cell<bool>,
}

#[derive(Default)]
pub(super) struct Direction {
    /// A new socket is tried at once, as its first request has often come with it.
    blocked: Cell<bool>,
    task: Cell<Option<Waker>>,
}

impl Direction {
    /// Tries `operation`, unless it is known that it would block.
    pub fn poll<T>(
        &self,
        cx: &mut Context<'_>,
        operation: impl FnOnce() -> io::Result<T>,
    ) -> Poll<io::Result<T>> {
        if !self.blocked.get() {
            // Or one fast connection could keep the thread to itself.
            ready!(coop::poll_proceed(cx)).made_progress();
            match operation() {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                outcome => return Poll::Ready(outcome),
            }
        }
        self.wake_when_ready(cx.waker());
        Poll::Pending
    }

    pub fn wake_when_ready(&self, waker: &Waker) {
        self.set_blocked();
        let known = self.task.take().filter(|task| task.will_wake(waker));
        self.task.set(known.or_else(|| Some(waker.clone())));
    }

    pub fn set_blocked(&self) {
        self.blocked.set(true);
    }

    /// True if that woke a task. Its waker is kept, since the same task will wait next time.
    fn set_ready(&self) -> bool {
        if self.blocked.replace(false)
            && let Some(task) = self.task.take()
        {
            task.wake_by_ref();
            self.task.set(Some(task));
            return true;
        }
        false
    }
}

/// A source's place in the reactor. It must be dropped before the source is closed.
pub(super) struct Registration {
    reactor: Rc<Reactor>,
    key: usize,
    descriptor: RawFd,
}

impl Registration {
    pub fn new(
        reactor: &Rc<Reactor>,
        descriptor: RawFd,
        interest: Interest,
        watched: Weak<dyn Watched>,
    ) -> io::Result<Self> {
        let key = reactor.sources.borrow_mut().insert(watched);
        let this = Self { reactor: reactor.clone(), key, descriptor };
        reactor.poll.borrow().registry().register(
            &mut SourceFd(&descriptor),
            Token(key),
            interest,
        )?;
        Ok(this)
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // Closing is not enough: a child process may hold a copy of the descriptor for a moment.
        self.reactor.poll.borrow().registry().deregister(&mut SourceFd(&self.descriptor)).ok();
        self.reactor.sources.borrow_mut().remove(self.key);
    }
}
