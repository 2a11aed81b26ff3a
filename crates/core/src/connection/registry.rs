//! All of a server's open connections, and its way from serving to stopped.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::Instant;

use handoff_engine::Handle;
use handoff_wire::{Header, Id, Kind};
use slab::Slab;

use super::{Channel, Connection};
use crate::config::{Config, Timeouts};
use crate::log::{Log, LogQueue};
use crate::outbox::Outbox;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Serving,
    /// Open work may finish.
    Draining,
    /// Only work that has an end of its own may.
    Overdue,
    Closing,
    Stopped,
}

pub(crate) struct Connections {
    pub engine: Handle,
    pub config: Config,
    pub(super) timeouts: Cell<Timeouts>,
    pub outbox: Outbox,
    pub(super) log: Option<Log>,
    open: RefCell<Slab<Weak<Connection>>>,
    total: Cell<u64>,
    phase: Cell<Phase>,
    closes_idle: Cell<bool>,
    /// The requests that have not finished since a stop's deadline passed.
    cut_requests: Cell<Option<u32>>,
    /// The task that accepts, for as long as the listener is open.
    acceptor: RefCell<Option<Waker>>,
}

impl Connections {
    pub fn new(engine: &Handle, config: Config, outbox: Outbox, queue: LogQueue) -> Self {
        Self {
            engine: engine.clone(),
            log: (!config.logged.is_empty()).then(|| Log { queue, outbox: outbox.clone() }),
            config,
            timeouts: Cell::default(),
            outbox,
            open: RefCell::default(),
            total: Cell::default(),
            phase: Phase::Serving.into(),
            closes_idle: false.into(),
            cut_requests: Cell::default(),
            acceptor: RefCell::default(),
        }
    }

    pub fn add(
        self: &Rc<Self>,
        peer: Option<SocketAddr>,
        channel: Channel,
        is_secure: bool,
    ) -> Rc<Connection> {
        self.total.update(|total| total + 1);
        self.config.metrics.iter().for_each(|metrics| metrics.note_connection(true));
        let (mut open, number) = (self.open.borrow_mut(), self.total.get());
        let connection = Rc::new(Connection {
            all: self.clone(),
            id: Id { slot: open.vacant_key() as u32, generation: number as u32 & i32::MAX as u32 },
            number,
            peer,
            is_secure,
            channel,
            opened: Instant::now(),
            alpn: "".into(),
            is_announced: false.into(),
            has_certificate: false.into(),
            is_idle: true.into(),
            own_stall: Cell::default(),
            fault: Cell::default(),
            requests_begun: Cell::default(),
            requests_open: Cell::default(),
            requests_in_flight: Cell::default(),
            closes_when_idle: Cell::default(),
            is_cut_off: Cell::default(),
            task: Waker::noop().clone().into(),
        });
        open.insert(Rc::downgrade(&connection));
        connection
    }

    pub fn count(&self) -> usize {
        self.open.borrow().len()
    }

    pub fn total(&self) -> u64 {
        self.total.get()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= self.config.max_connections
    }

    pub fn find(&self, is_wanted: impl Fn(&Connection) -> bool) -> Option<Rc<Connection>> {
        self.open.borrow().iter().filter_map(|(_, open)| open.upgrade()).find(|it| is_wanted(it))
    }

    pub fn for_each(&self, mut visit: impl FnMut(&Connection)) {
        self.open.borrow().iter().filter_map(|(_, open)| open.upgrade()).for_each(|it| visit(&it));
    }

    /// From now on, for `Stopped` to tell.
    pub fn count_cut_requests(&self) {
        self.cut_requests.set(Some(0));
    }

    pub(super) fn note_cut_request(&self) {
        self.cut_requests.update(|count| count.map(|count| count + 1));
    }

    pub fn phase(&self) -> Phase {
        self.phase.get()
    }

    pub fn set_phase(&self, phase: Phase) {
        self.phase.set(phase);
        self.wake_all();
        self.report_if_empty();
    }

    pub fn timeouts(&self) -> Timeouts {
        self.timeouts.get()
    }

    pub fn set_timeouts(&self, timeouts: Timeouts) {
        self.timeouts.set(timeouts);
        self.wake_all();
    }

    pub fn closes_idle(&self) -> bool {
        self.closes_idle.get()
    }

    /// While this is on, no connection is kept for a further request. When none is left, JS gets
    /// `Idle` and it goes off.
    pub fn set_closes_idle(&self, is_on: bool) {
        self.closes_idle.set(is_on);
        self.wake_all();
        self.report_if_empty();
    }

    /// Gives their count. A request that is on its way is still answered.
    pub fn close_idle(&self) -> usize {
        let mut count = 0;
        self.for_each(|connection| {
            if connection.is_idle.get() && !connection.closes_when_idle.replace(true) {
                connection.wake();
                count += 1;
            }
        });
        count
    }

    pub fn get(&self, id: Id) -> Option<Rc<Connection>> {
        self.open.borrow().get(id.slot as usize)?.upgrade().filter(|it| it.id == id)
    }

    /// It is woken when there is room for another connection. `None` says that it has ended.
    pub fn set_acceptor(&self, task: Option<&Waker>) {
        self.acceptor.replace(task.cloned());
        self.report_if_empty();
    }

    pub(super) fn remove(&self, id: Id) {
        self.config.metrics.iter().for_each(|metrics| metrics.note_connection(false));
        if self.is_full() {
            self.acceptor.borrow().iter().for_each(Waker::wake_by_ref);
        }
        self.open.borrow_mut().remove(id.slot as usize);
        self.report_if_empty();
    }

    fn wake_all(&self) {
        self.for_each(Connection::wake);
    }

    fn report_if_empty(&self) {
        if self.count() > 0 {
            return;
        }
        let report = |kind, value| (self.outbox)(Header::new(kind, Id::default(), value).into());
        if self.closes_idle.take() {
            report(Kind::Idle, 0);
        }
        let is_stopping = (Phase::Draining..Phase::Stopped).contains(&self.phase());
        if is_stopping && self.acceptor.borrow().is_none() {
            self.phase.set(Phase::Stopped);
            report(Kind::Stopped, self.cut_requests.get().unwrap_or(0));
        }
    }
}
