//! The connections that calls can use, by their pool key.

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

pub(super) struct Pool {
    engine: Handle,
    origins: RefCell<HashMap<Box<[u8]>, Rc<Origin>>>,
    /// The task that closes idle connections, which their sockets wake. It runs while there is any origin.
    sweeper: RefCell<Waker>,
    next_sweep: Cell<Option<Instant>>,
}

/// The connections of one pool key.
#[derive(Default)]
pub(super) struct Origin {
    pool: Weak<Pool>,
    /// Each with the time at which it closes. The last to be used comes last.
    idle: RefCell<Vec<(Box<Http1>, Instant)>>,
    shared: RefCell<Vec<Rc<Http2>>>,
    /// How many connections have ever been in `shared`.
    shared_total: Cell<u64>,
    /// Its last handshake chose HTTP/1, so no call need wait for another's.
    speaks_http1: Cell<bool>,
    /// Present while a call makes a connection that could be shared.
    leader: RefCell<Option<Arc<Notify>>>,
}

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

/// Whatever an upstream sends on an idle connection answers no request, apart from TLS's own messages.
fn stays_quiet(connection: &Http1, sweeper: &Waker) -> bool {
    let transport = connection.transport();
    transport.set_waker(sweeper);
    transport.receive();
    transport.read_more();
    transport.input().is_empty() && !transport.remote_has_closed()
}

impl Origin {
    /// Gives a connection that can take a request now.
    pub fn take(&self, now: Instant) -> Option<Connection> {
        if let Some(shared) = self.shared.borrow().iter().find(|it| it.has_room()) {
            return Some(Connection::Http2(shared.clone()));
        }
        let idle = &mut *self.idle.borrow_mut();
        // The engine may not have polled since the upstream closed one, as when JS has blocked its thread.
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

    /// Gives a wait that may end with room on a shared connection: for the call that leads, or for
    /// the settings of a new connection. Gives `None` if there is neither.
    pub fn follow(&self) -> Option<impl Future + use<>> {
        let settings = || self.shared.borrow().iter().find_map(|it| it.awaited_settings());
        self.leader.borrow().clone().or_else(settings).map(Notify::notified_owned)
    }

    /// Has other calls wait for the caller's connection until the result is dropped, if that could be shared.
    pub fn lead(&self) -> Option<Lead<'_>> {
        let mut leader = self.leader.borrow_mut();
        let leads = leader.is_none() && !self.speaks_http1.get();
        leads.then(|| *leader = Some(Arc::default())).map(|()| Lead(self))
    }
}

pub(super) struct Lead<'a>(&'a Origin);

impl Drop for Lead<'_> {
    fn drop(&mut self) {
        self.0.leader.take().inspect(|leader| leader.notify_waiters());
    }
}
