//! The state that all of a server's connections share, and the phases from serving to stopped.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;

use handoff_engine::Handle;
use handoff_wire::{Header, Id, Kind};
use tokio::sync::{Notify, Semaphore};

use super::config::{Config, Timeouts};
use super::log::{Log, LogQueue};
use crate::budget::Budget;
use crate::metrics::WaitSample;
use crate::peer::{MAX_SERVER_GROWTH, Peers};
use crate::trace::Sample;

/// The most bytes of unread uploads that HTTP/2 and HTTP/3 may keep, over all connections.
const MAX_UNREAD_BYTES: usize = 256 * 1024 * 1024;
/// The files that streams may have open, beyond those that each connection has to itself.
const MAX_SHARED_FILES: usize = 2048;

/// How far a server has come in stopping. The phases are ordered, and a server only moves forward.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Serving,
    /// A graceful stop has begun, and open work may finish.
    Draining,
    /// Only work that will end by itself may finish. Event streams, for example, are ended.
    Overdue,
    /// Every connection must close at once.
    Closing,
    /// The listener and the last connection have closed, and JS has been sent `Stopped`.
    Stopped,
}

/// A server's counts of what is open now, and its totals since it started.
#[derive(Default)]
pub(crate) struct Counts {
    pub open_connections: Cell<usize>,
    pub total_connections: Cell<u64>,
    pub in_flight: Cell<usize>,
    /// The requests in `in_flight` that are beyond their connection's fair share.
    pub surplus: Cell<usize>,
    pub total_requests: Cell<u64>,
    pub websockets: Cell<usize>,
}

/// The settings, counts, budgets and phase of one server. The server and each of its connections
/// share it on the engine's thread. It tells JS when the server is idle or has stopped.
pub(crate) struct ServerState {
    pub engine: Handle,
    pub peers: Rc<Peers>,
    pub config: Config,
    pub timeouts: Cell<Timeouts>,
    pub log: Option<Log>,
    pub sample: Option<Rc<Sample>>,
    pub counts: Counts,
    pub wait_sample: WaitSample,
    pub unread_uploads: Rc<Budget>,
    pub window_growth: Rc<Budget>,
    pub file_slots: Arc<Semaphore>,
    phase: Cell<Phase>,
    closes_idle: Cell<bool>,
    /// Counts the requests that have been cut short since a stop's deadline. It is `None` until
    /// that deadline.
    cut_requests: Cell<Option<u32>>,
    /// Notified when a stop has ended, so that the QUIC endpoint frees its port. The runtime may go
    /// on running after that, to finish outbound calls.
    pub stopped: Notify,
    /// The task that accepts, for as long as the listener is open.
    acceptor: RefCell<Option<Waker>>,
}

impl ServerState {
    pub fn new(engine: &Handle, peers: &Rc<Peers>, config: Config, queue: LogQueue) -> Self {
        Self {
            engine: engine.clone(),
            peers: peers.clone(),
            timeouts: Cell::default(),
            log: (!config.logged.is_empty()).then(|| Log::new(queue, peers)),
            sample: config.trace.then(Rc::default),
            config,
            counts: Counts::default(),
            wait_sample: WaitSample::default(),
            unread_uploads: Budget::new(MAX_UNREAD_BYTES, None),
            window_growth: Budget::new(MAX_SERVER_GROWTH, None),
            file_slots: Semaphore::new(MAX_SHARED_FILES).into(),
            phase: Phase::Serving.into(),
            closes_idle: false.into(),
            cut_requests: Cell::default(),
            stopped: Notify::new(),
            acceptor: RefCell::default(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.counts.open_connections.get() >= self.config.max_connections
    }

    /// Counts a new connection, and returns its number, which counts from 1.
    pub fn note_opened(&self) -> u64 {
        self.config.metrics.iter().for_each(|metrics| metrics.open_connection());
        self.counts.open_connections.update(|count| count + 1);
        self.counts.total_connections.update(|count| count + 1);
        self.counts.total_connections.get()
    }

    pub fn note_closed(&self) {
        self.config.metrics.iter().for_each(|metrics| metrics.close_connection());
        if self.is_full() {
            self.acceptor.borrow().iter().for_each(Waker::wake_by_ref);
        }
        self.counts.open_connections.update(|count| count - 1);
        self.report_if_empty();
    }

    /// Starts to count the requests that are cut short, which the `Stopped` message reports.
    pub fn count_cut_requests(&self) {
        self.cut_requests.set(Some(0));
    }

    pub fn note_cut_request(&self) {
        self.cut_requests.update(|count| count.map(|count| count + 1));
    }

    pub fn phase(&self) -> Phase {
        self.phase.get()
    }

    pub fn set_phase(&self, phase: Phase) {
        self.phase.set(phase);
        self.report_if_empty();
    }

    pub fn closes_idle(&self) -> bool {
        self.closes_idle.get()
    }

    /// Sets whether connections close instead of waiting for a further request. When no connection
    /// is left, JS gets `Idle` and the setting turns off.
    pub fn set_closes_idle(&self, is_on: bool) {
        self.closes_idle.set(is_on);
        self.report_if_empty();
    }

    /// Sets the accepting task, which is woken when there is room for another connection. `None`
    /// says that the listener has closed.
    pub fn set_acceptor(&self, task: Option<&Waker>) {
        self.acceptor.replace(task.cloned());
        self.report_if_empty();
    }

    fn report_if_empty(&self) {
        if self.counts.open_connections.get() > 0 {
            return;
        }
        if self.closes_idle.take() {
            self.peers.broadcast(Header::new(Kind::Idle, Id::default(), 0), &[]);
        }
        let is_stopping = (Phase::Draining..Phase::Stopped).contains(&self.phase());
        if is_stopping && self.acceptor.borrow().is_none() {
            self.phase.set(Phase::Stopped);
            self.stopped.notify_one();
            // Only the first peer hears of the requests that were cut, so that they are reported
            // once.
            let cut =
                Header::new(Kind::Stopped, Id::default(), self.cut_requests.get().unwrap_or(0));
            self.peers.first().inspect(|first| first.tell(cut, &[]));
            self.peers.tell_all_but_first(Header { value: 0, ..cut });
        }
    }
}
