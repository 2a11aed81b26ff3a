//! The state of one open connection, whichever protocol it speaks.

use std::cell::{Cell, OnceCell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use handoff_engine::{Handle, SocketView};
use handoff_wire::{Header, Id, Kind};
use slab::Slab;
use tokio::sync::Semaphore;

use super::error::ConnectionError;
use crate::peer::Peer;
use crate::server::config::{Config, Timeouts};
use crate::server::state::{Phase, ServerState};
use crate::slots::Slots;

/// A connection may always have this many files open, even when the server's are all taken.
const OWN_FILE_SLOTS: usize = 4;
/// How long an idle connection outlives a stop, in case a request is on its way.
pub(crate) const STOP_GRACE: Duration = Duration::from_millis(250);

/// The transport that a connection runs over: a TCP or Unix socket, or QUIC.
pub(crate) enum Channel {
    Stream(SocketView),
    /// A QUIC connection, with the local address that the client sent to.
    #[cfg(feature = "http3")]
    Quic(SocketAddr),
}

/// A client's connection, which its tasks and requests share on the engine's thread.
///
/// It counts as open for as long as anything holds it, so a stop also waits for its requests.
/// Dropping it writes its last line in the log, and frees its place under the connection limit.
pub(crate) struct Connection {
    server: Rc<ServerState>,
    all: Rc<Slots<Self>>,
    id: Id,
    number: u64,
    remote: Option<SocketAddr>,
    is_secure: bool,
    channel: Channel,
    opened: Instant,
    /// The protocol that TLS agreed on, or "". It is `None` until the connection is announced.
    alpn: Cell<Option<&'static str>>,
    /// The text of the `Open` message, which describes the client's certificate. JS is sent `Open`
    /// and `Close` only for a client that has a certificate.
    certificate: OnceCell<Box<str>>,
    is_idle: Cell<bool>,
    /// The timeout that a handler has set in place of the server's `stall` timeout.
    own_stall: Cell<Option<Duration>>,
    error: OnceCell<Box<ConnectionError>>,
    requests_begun: Cell<u64>,
    requests_in_flight: Cell<u32>,
    /// The task of each open stream, on HTTP/2 and HTTP/3.
    streams: RefCell<Slab<Waker>>,
    file_slots: OnceCell<Arc<Semaphore>>,
    closes_when_idle: Cell<bool>,
    is_cut_off: Cell<bool>,
    task: RefCell<Waker>,
}

impl Connection {
    pub(super) fn open(
        server: &Rc<ServerState>,
        all: &Rc<Slots<Self>>,
        remote: Option<SocketAddr>,
        channel: Channel,
        is_secure: bool,
    ) -> Rc<Self> {
        all.insert(|id| Self {
            server: server.clone(),
            all: all.clone(),
            id,
            number: server.note_opened(),
            remote,
            is_secure,
            channel,
            opened: Instant::now(),
            alpn: Cell::default(),
            certificate: OnceCell::new(),
            is_idle: true.into(),
            own_stall: Cell::default(),
            error: OnceCell::new(),
            requests_begun: Cell::default(),
            requests_in_flight: Cell::default(),
            streams: RefCell::default(),
            file_slots: OnceCell::new(),
            closes_when_idle: Cell::default(),
            is_cut_off: Cell::default(),
            task: Waker::noop().clone().into(),
        })
    }

    pub fn server(&self) -> &ServerState {
        &self.server
    }

    pub fn engine(&self) -> &Handle {
        &self.server.engine
    }

    pub fn config(&self) -> &Config {
        &self.server.config
    }

    /// Returns the connection's number in the log, which counts from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Returns the client's address, or `None` on a Unix socket.
    pub fn remote(&self) -> Option<SocketAddr> {
        self.remote
    }

    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub fn file_slots(&self) -> &Arc<Semaphore> {
        self.file_slots.get_or_init(|| Semaphore::new(OWN_FILE_SLOTS).into())
    }

    /// Keeps the first cause of the connection's end, for the log.
    pub fn note_error(&self, error: ConnectionError) {
        self.error.get_or_init(|| error.into());
    }

    pub fn timeouts(&self) -> Timeouts {
        let all = self.server.timeouts.get();
        let own = |limit: Duration| Some(limit).filter(|limit| !limit.is_zero());
        let stall = self.own_stall.get().map_or(all.stall, own);
        match all.endless.filter(|_| self.server_is_stopping()) {
            Some(most) => Timeouts { stall: Some(stall.unwrap_or(most).min(most)), ..all },
            None => Timeouts { stall, ..all },
        }
    }

    /// Overrides the stall timeout for a request. Zero means no limit. Requests that share the
    /// connection all get the most lenient of their timeouts.
    pub fn set_stall_timeout(&self, limit: Duration) {
        let others = self.own_stall.get().filter(|_| self.is_shared());
        let is_looser = |other: &Duration| other.is_zero() || (*other > limit && !limit.is_zero());
        self.own_stall.set(others.filter(is_looser).or(Some(limit)));
        self.wake();
    }

    pub fn begin_request(&self) {
        self.is_idle.set(false);
        self.requests_begun.update(|count| count + 1);
        self.requests_in_flight.update(|count| count + 1);
        if !self.is_shared() {
            self.own_stall.set(None);
        }
    }

    pub fn end_request(&self) {
        self.requests_in_flight.update(|count| count - 1);
    }

    pub fn requests_begun(&self) -> u64 {
        self.requests_begun.get()
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn local(&self) -> Option<SocketAddr> {
        match &self.channel {
            Channel::Stream(socket) => socket.local(),
            #[cfg(feature = "http3")]
            Channel::Quic(local) => Some(*local),
        }
    }

    pub fn socket(&self) -> Option<&SocketView> {
        match &self.channel {
            Channel::Stream(socket) => Some(socket),
            #[cfg(feature = "http3")]
            Channel::Quic(_) => None,
        }
    }

    /// Sets the task that drives the protocol. The task is woken when the timeouts change, when the
    /// connection should close, and when its last stream ends.
    pub fn set_task(&self, task: &Waker) {
        self.task.borrow_mut().clone_from(task);
    }

    pub fn wake(&self) {
        self.task.borrow().wake_by_ref();
    }

    /// Wakes the connection's task and those of its streams, whose deadlines may have changed.
    pub fn wake_with_streams(&self) {
        self.wake();
        self.streams.borrow().iter().for_each(|(_, task)| task.wake_by_ref());
    }

    /// Asks the connection to close if it has no request. Returns false if it is busy or has been
    /// asked already. A request that is on its way is still answered.
    pub fn close_if_idle(&self) -> bool {
        let is_news = self.is_idle.get() && !self.closes_when_idle.replace(true);
        if is_news {
            self.wake();
        }
        is_news
    }

    pub fn server_is_stopping(&self) -> bool {
        self.server.phase() > Phase::Serving
    }

    /// Returns whether the connection should finish its open requests and take no more.
    pub fn is_winding_down(&self) -> bool {
        self.server_is_stopping() || self.server.closes_idle() || self.closes_when_idle.get()
    }

    pub fn must_close(&self) -> bool {
        self.server.phase() >= Phase::Closing || self.is_cut_off.get()
    }

    /// Returns whether a stop no longer waits for endless work, such as event streams.
    pub fn is_overdue(&self) -> bool {
        self.server.phase() >= Phase::Overdue
    }

    /// Closes the connection because a stop's deadline has passed.
    pub fn cut_off(&self) {
        let (taken, sent) = self.progress();
        // An undelivered response counts as cut. A request still in flight is counted by its own
        // `InFlight`.
        if !self.is_cut_off.replace(true) && !self.has_requests() && taken < sent {
            self.server.note_cut_request();
        }
        self.wake();
    }

    pub fn has_requests(&self) -> bool {
        self.requests_in_flight.get() > 0 || self.has_open_streams()
    }

    /// Returns how many bytes the client has taken, and how many it was sent. Both are 0 on QUIC.
    pub fn progress(&self) -> (u64, u64) {
        self.socket().and_then(SocketView::progress).unwrap_or_default()
    }

    pub fn has_open_streams(&self) -> bool {
        self.open_streams() > 0
    }

    /// Counts the streams of HTTP/2 and HTTP/3, and so is always 0 on HTTP/1.
    pub fn open_streams(&self) -> usize {
        self.streams.borrow().len()
    }

    /// Returns whether several requests are open on the connection.
    pub fn is_shared(&self) -> bool {
        self.open_streams() > 1
    }

    /// Marks the connection as having no open request, and returns how long it may wait for one.
    pub fn become_idle(&self) -> Option<Duration> {
        self.is_idle.set(true);
        let timeouts = self.timeouts();
        if self.requests_begun.get() == 0 { timeouts.head } else { timeouts.keep_alive }
    }

    /// Reports the connection to the log, and any client certificate to JS. Call this once, when
    /// the handshake has ended.
    ///
    /// `handshake` is the kind of TLS handshake: "full", "resumed", or empty if that is not known.
    /// `client` describes the client's certificate, if it has one.
    pub fn announce(&self, alpn: &'static str, handshake: &str, client: Option<String>) {
        self.alpn.set(Some(alpn));
        let remote = || address_text(self.remote);
        if let Some(log) = &self.server.log {
            log.write("open", self.number, format_args!("{}\n{alpn}", remote()), &[handshake]);
        }
        if let Some(client) = client {
            let text = self.certificate.get_or_init(|| client.into());
            self.server.peers.broadcast(Header::new(Kind::Open, self.id, 0), text.as_bytes());
        }
    }

    /// Sends the client's certificate, if there is one, to a peer that joined after the handshake.
    pub fn introduce_to(&self, peer: &Peer) {
        if let Some(text) = self.certificate.get() {
            peer.tell(Header::new(Kind::Open, self.id, 0), text.as_bytes());
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.alpn.get().is_none() {
            self.announce("", "", None);
        }
        if let Some(log) = &self.server.log {
            let (remote, alpn) = (address_text(self.remote), self.alpn.get().unwrap_or(""));
            let error = self.error.get().map(ToString::to_string).unwrap_or_default();
            let (requests, micros) = (self.requests_begun.get(), self.opened.elapsed().as_micros());
            log.write(
                "close",
                self.number,
                format_args!("{remote}\n{alpn}\n{requests}\n{micros}"),
                &[error],
            );
        }
        if self.certificate.get().is_some() {
            self.server.peers.broadcast(Header::new(Kind::Close, self.id, 0), &[]);
        }
        self.all.remove(self.id);
        self.server.note_closed();
    }
}

fn address_text(address: Option<SocketAddr>) -> String {
    address.map(|address| address.to_string()).unwrap_or_default()
}

/// A guard for one open stream of HTTP/2 or HTTP/3, which keeps its connection from counting as
/// idle. Dropping the last guard wakes the connection's task.
pub(crate) struct OpenStream {
    connection: Rc<Connection>,
    key: usize,
}

impl OpenStream {
    pub fn new(connection: &Rc<Connection>) -> Self {
        let key = connection.streams.borrow_mut().insert(Waker::noop().clone());
        Self { connection: connection.clone(), key }
    }

    /// Sets the stream's task, which is woken when the server's timeouts or its phase change.
    pub fn set_task(&self, task: Waker) {
        self.connection.streams.borrow_mut()[self.key] = task;
    }
}

impl Drop for OpenStream {
    fn drop(&mut self) {
        self.connection.streams.borrow_mut().remove(self.key);
        if !self.connection.has_open_streams() {
            self.connection.wake();
        }
    }
}
