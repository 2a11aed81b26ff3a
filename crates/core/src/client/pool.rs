//! The pool of connections to upstreams. Calls that have the same *pool key*, which JS makes, may
//! use the same connections.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use handoff_engine::{Handle, Sleep};
use tokio::sync::Notify;

use super::http1::{Http1, IDLE_TIMEOUT};
use super::http2::Http2;

/// The reusable connections of one client, grouped by pool key. While the pool has any origin, a
/// task closes the idle connections that have expired, and removes the origins that are unused.
pub(super) struct Pool {
    engine: Handle,
    origins: RefCell<HashMap<Box<[u8]>, Rc<Origin>>>,
    /// The waker of the task that closes idle connections. The sockets of those connections wake it
    /// too.
    sweeper: RefCell<Waker>,
    next_sweep: Cell<Option<Instant>>,
}

/// The connections of one pool key. The pool keeps an origin while it has a connection, or a call
/// refers to it.
#[derive(Default)]
pub(super) struct Origin {
    pool: Weak<Pool>,
    /// The idle HTTP/1 connections, each with the time at which it expires. The most recently used
    /// comes last.
    idle: RefCell<Vec<(Box<Http1>, Instant)>>,
    shared: RefCell<Vec<Rc<Http2>>>,
    /// How many connections have ever been in `shared`.
    shared_total: Cell<u64>,
    /// Whether the newest connection chose HTTP/1, in which case no call need wait for another
    /// call's connection.
    speaks_http1: Cell<bool>,
    /// The notifier of the *leader*, which is the call that is making a connection that could be
    /// shared.
    leader: RefCell<Option<Arc<Notify>>>,
}

/// A connection that can take a request. The holder owns an HTTP/1 connection, and shares an HTTP/2
/// connection with other calls.
pub(super) enum Connection {
    Http1(Box<Http1>),
    Http2(Rc<Http2>),
}

impl Pool {
    pub fn new(engine: &Handle) -> Rc<Self> {
        let (origins, next_sweep) = Default::default();
        let sweeper = Waker::noop().clone().into();
        Rc::new(Self { engine: engine.clone(), origins, sweeper, next_sweep })
    }

    pub fn origin(self: &Rc<Self>, key: &[u8]) -> Rc<Origin> {
        let mut origins = self.origins.borrow_mut();
        if let Some(origin) = origins.get(key) {
            return origin.clone();
        }
        if origins.is_empty() {
            let (pool, mut timer) = (self.clone(), None);
            self.engine.spawn(poll_fn(move |cx| pool.sweep(cx, &mut timer)));
        }
        let origin = Origin { pool: Rc::downgrade(self), ..Origin::default() };
        origins.entry(key.into()).or_insert(origin.into()).clone()
    }

    fn sweep(&self, cx: &mut Context<'_>, timer: &mut Option<Sleep>) -> Poll<()> {
        self.sweeper.borrow_mut().clone_from(cx.waker());
        let (now, origins) = (self.engine.now(), &mut *self.origins.borrow_mut());
        let mut next = now + IDLE_TIMEOUT;
        origins.retain(|_, origin| {
            let (mut idle, mut shared) = (origin.idle.borrow_mut(), origin.shared.borrow_mut());
            idle.retain(|(connection, until)| now < *until && stays_quiet(connection, cx.waker()));
            next = idle.iter().map(|&(_, until)| until).fold(next, Instant::min);
            shared.retain(|connection| connection.is_open());
            Rc::strong_count(origin) > 1 || !idle.is_empty() || !shared.is_empty()
        });
        self.next_sweep.set(Some(next));
        if Pin::new(timer.insert(self.engine.timers().sleep_until(next))).poll(cx).is_ready() {
            cx.waker().wake_by_ref();
        }
        if origins.is_empty() { Poll::Ready(()) } else { Poll::Pending }
    }
}

/// Has the socket wake `sweeper`, and returns whether the idle connection is still open and silent.
/// Apart from TLS's own messages, anything that arrives on it answers no request.
fn stays_quiet(connection: &Http1, sweeper: &Waker) -> bool {
    let transport = connection.transport();
    transport.set_waker(sweeper);
    transport.receive();
    transport.read_more();
    transport.input().is_empty() && !transport.remote_has_closed()
}

impl Origin {
    /// Returns a connection that can take a request now.
    pub fn take(&self, now: Instant) -> Option<Connection> {
        if let Some(shared) = self.shared.borrow().iter().find(|it| it.has_room()) {
            return Some(Connection::Http2(shared.clone()));
        }
        let idle = &mut *self.idle.borrow_mut();
        // `has_news` asks the kernel, because the engine may not have polled since the upstream
        // closed the connection, as when JS has blocked its thread.
        std::iter::from_fn(|| idle.pop())
            .find(|(connection, until)| now < *until && !connection.transport().has_news())
            .map(|(connection, _)| Connection::Http1(connection))
    }

    pub fn give_back(&self, connection: Box<Http1>, idle_timeout: Duration) {
        let Some(pool) = self.pool.upgrade() else { return };
        let (until, sweeper) = (pool.engine.now() + idle_timeout, pool.sweeper.borrow());
        if stays_quiet(&connection, &sweeper) {
            self.idle.borrow_mut().push((connection, until));
        }
        if pool.next_sweep.get().is_none_or(|next| until < next) {
            sweeper.wake_by_ref();
        }
    }

    pub fn shared_total(&self) -> u64 {
        self.shared_total.get()
    }

    pub fn has_leader(&self) -> bool {
        self.leader.borrow().is_some()
    }

    pub fn note_new(&self, connection: &Connection) {
        self.speaks_http1.set(matches!(connection, Connection::Http1(_)));
        if let Connection::Http2(shared) = connection {
            self.shared.borrow_mut().push(shared.clone());
            self.shared_total.update(|total| total + 1);
        }
    }

    /// Returns a future after which a shared connection may have room. It waits for the leader, or
    /// for the settings of a new connection. Returns `None` if there is neither to wait for.
    pub fn follow(&self) -> Option<impl Future + use<>> {
        let settings = || self.shared.borrow().iter().find_map(|it| it.awaited_settings());
        self.leader.borrow().clone().or_else(settings).map(Notify::notified_owned)
    }

    /// Makes the caller the leader, so that other calls wait for its connection until the result is
    /// dropped. Returns `None` if there is a leader already, or the upstream speaks HTTP/1.
    pub fn lead(&self) -> Option<Lead<'_>> {
        let mut leader = self.leader.borrow_mut();
        let leads = leader.is_none() && !self.speaks_http1.get();
        leads.then(|| *leader = Some(Arc::default())).map(|()| Lead(self))
    }
}

/// The guard that a call holds while it makes a connection for which other calls wait. Dropping it
/// wakes those calls, whether or not the connection was made.
pub(super) struct Lead<'a>(&'a Origin);

impl Drop for Lead<'_> {
    fn drop(&mut self) {
        self.0.leader.take().inspect(|leader| leader.notify_waiters());
    }
}
