//! What is known of one open connection, whichever protocol it speaks.

mod registry;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::task::Waker;
use std::time::{Duration, Instant};

use handoff_engine::{Handle, SocketView};
use handoff_wire::{Header, Id, Kind, Message};

use crate::config::{Config, Timeouts};
use crate::log::Log;
pub(crate) use registry::{Connections, Phase};

/// How long an idle connection outlives a stop, in case a request is on its way.
pub(crate) const STOP_GRACE: Duration = Duration::from_millis(250);

/// Why a connection did not end in the ordinary way, for the log.
pub(crate) type Fault = Cow<'static, str>;

pub(crate) fn fault(error: impl ToString) -> Fault {
    error.to_string().into()
}

pub(crate) const STOPPED: Fault = Cow::Borrowed("the server stopped");
pub(crate) const NOT_READING: Fault = Cow::Borrowed("the client stopped reading");
pub(crate) const SLOW_HANDSHAKE: Fault =
    Cow::Borrowed("the TLS handshake did not end within headerTimeout");

/// What the connection runs over.
pub(crate) enum Channel {
    Stream(SocketView),
    /// With the address that the client sent to.
    #[cfg(feature = "http3")]
    Quic(SocketAddr),
}

/// It counts as open for as long as anything holds it, so a stop also waits for its requests.
pub(crate) struct Connection {
    all: Rc<Connections>,
    id: Id,
    /// Counts from 1, for the log.
    pub number: u64,
    /// `None` on a Unix socket.
    pub peer: Option<SocketAddr>,
    pub is_secure: bool,
    channel: Channel,
    opened: Instant,
    alpn: Cell<&'static str>,
    is_announced: Cell<bool>,
    /// The client has shown a certificate, so JS hears of the opening and the closing.
    has_certificate: Cell<bool>,
    is_idle: Cell<bool>,
    /// What a handler has put in the place of the server's `stall` timeout.
    own_stall: Cell<Option<Duration>>,
    pub fault: Cell<Fault>,
    pub requests_begun: Cell<u64>,
    requests_open: Cell<u32>,
    pub requests_in_flight: Cell<u32>,
    closes_when_idle: Cell<bool>,
    is_cut_off: Cell<bool>,
    task: RefCell<Waker>,
}

impl Connection {
    pub fn engine(&self) -> &Handle {
        &self.all.engine
    }

    pub fn config(&self) -> &Config {
        &self.all.config
    }

    pub fn timeouts(&self) -> Timeouts {
        let all = self.all.timeouts.get();
        let own = |limit: Duration| Some(limit).filter(|limit| !limit.is_zero());
        let stall = self.own_stall.get().map_or(all.stall, own);
        match all.endless.filter(|_| self.server_is_stopping()) {
            Some(most) => Timeouts { stall: Some(stall.unwrap_or(most).min(most)), ..all },
            None => Timeouts { stall, ..all },
        }
    }

    /// Zero is no limit. Requests that share the connection get the most lenient of theirs.
    pub fn set_stall_timeout(&self, limit: Duration) {
        let others = self.own_stall.get().filter(|_| self.requests_open.get() > 1);
        let is_looser = |other: &Duration| other.is_zero() || (*other > limit && !limit.is_zero());
        self.own_stall.set(others.filter(is_looser).or(Some(limit)));
        self.wake();
    }

    pub fn begin_request(&self) {
        self.is_idle.set(false);
        if self.requests_open.get() <= 1 {
            self.own_stall.set(None);
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn log(&self) -> Option<&Log> {
        self.all.log.as_ref()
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

    /// The task that drives the protocol. It is woken whenever one of the answers below changes.
    pub fn set_task(&self, task: &Waker) {
        self.task.borrow_mut().clone_from(task);
    }

    pub fn wake(&self) {
        self.task.borrow().wake_by_ref();
    }

    pub fn server_is_stopping(&self) -> bool {
        self.all.phase() > Phase::Serving
    }

    /// It should finish what is open, and take no more requests.
    pub fn is_winding_down(&self) -> bool {
        self.server_is_stopping() || self.all.closes_idle() || self.closes_when_idle.get()
    }

    pub fn must_close(&self) -> bool {
        self.all.phase() >= Phase::Closing || self.is_cut_off.get()
    }

    /// A stop no longer waits for what has no end of its own.
    pub fn is_overdue(&self) -> bool {
        self.all.phase() >= Phase::Overdue
    }

    /// Closes it for a stop's deadline.
    pub fn cut_off(&self) {
        let (taken, sent) = self.progress();
        // A request that is still in flight counts itself.
        if !self.is_cut_off.replace(true) && !self.has_requests() && taken < sent {
            self.note_cut_request();
        }
        self.wake();
    }

    pub fn note_cut_request(&self) {
        self.all.note_cut_request();
    }

    pub fn has_requests(&self) -> bool {
        self.requests_in_flight.get() > 0 || self.is_busy()
    }

    /// The bytes that the client has taken, and those that it was sent. QUIC tells neither.
    pub fn progress(&self) -> (u64, u64) {
        self.socket().and_then(SocketView::progress).unwrap_or_default()
    }

    pub fn is_busy(&self) -> bool {
        self.requests_open.get() > 0
    }

    /// Counts the streams of HTTP/2 and HTTP/3, and so is always 0 on HTTP/1.
    pub fn open_streams(&self) -> u32 {
        self.requests_open.get()
    }

    /// Call when it has no request open. Gives the limit on its wait for one.
    pub fn become_idle(&self) -> Option<Duration> {
        self.is_idle.set(true);
        let timeouts = self.timeouts();
        if self.requests_begun.get() == 0 { timeouts.head } else { timeouts.keep_alive }
    }

    /// Call once, when the handshake has ended. `handshake` is that of TLS: "full", "resumed", or
    /// empty if that is not known. `client` describes the client's certificate, if it has one.
    pub fn announce(&self, alpn: &'static str, handshake: &str, client: Option<String>) {
        self.alpn.set(alpn);
        self.is_announced.set(true);
        let peer = || address_text(self.peer);
        if let Some(log) = self.log() {
            log.write(
                "open",
                self.number,
                format_args!("{}\n{alpn}", peer()),
                handshake.as_bytes(),
            );
        }
        if let Some(client) = client {
            self.has_certificate.set(true);
            let message = Header::new(Kind::Open, self.id, 0).into();
            (self.all.outbox)(Message { text: client.as_bytes(), ..message });
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.is_announced.get() {
            self.announce("", "", None);
        }
        let fault = self.fault.take();
        if let Some(log) = self.log() {
            let (peer, alpn) = (address_text(self.peer), self.alpn.get());
            let (requests, micros) = (self.requests_begun.get(), self.opened.elapsed().as_micros());
            log.write(
                "close",
                self.number,
                format_args!("{peer}\n{alpn}\n{requests}\n{micros}"),
                fault.as_bytes(),
            );
        }
        if self.has_certificate.get() {
            (self.all.outbox)(Header::new(Kind::Close, self.id, 0).into());
        }
        self.all.remove(self.id);
    }
}

fn address_text(address: Option<SocketAddr>) -> String {
    address.map(|address| address.to_string()).unwrap_or_default()
}

/// Keeps a connection from counting as idle, while a stream's own task serves it.
pub(crate) struct Busy(Rc<Connection>);

impl Busy {
    pub fn new(connection: &Rc<Connection>) -> Self {
        connection.requests_open.update(|count| count + 1);
        Self(connection.clone())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.requests_open.update(|count| count - 1);
        if !self.0.is_busy() {
            self.0.wake();
        }
    }
}
