//! Sets a connection's receive window, so that unread uploads never starve the other requests.
//!
//! quinn keeps the bytes that have arrived for an upload until they are read, and does not say how
//! many it has. So the connection's window is widened by all that each paused upload could hold. An
//! upload for which the server's budget has no room is abandoned.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Context;
use std::time::Duration;

use handoff_engine::{Handle, Timeout};
use quinn::VarInt;

use crate::budget::Reservation;
use crate::server::config::Http3Config;
use crate::server::connection::Connection;
use crate::server::protocol::multiplexed::connection_window;

const MIN_FIRST_STREAM_WINDOW: u32 = 64 * 1024;
/// The room below which the server's budget counts as spent. Reservations are refused whole, so a
/// budget that is in effect spent still has some room.
const MIN_ROOM: usize = 8 * 1024 * 1024;
/// How long an upload may stay paused while the budget has no room for it.
const SHED_TIMEOUT: Duration = Duration::from_secs(5);

/// Returns how much a client may send on a stream before any of it is read. quinn announces the
/// whole window once an eighth of it has been read, so the first window can be no smaller than an
/// eighth.
pub(crate) fn first_stream_window(limits: Http3Config) -> u32 {
    (limits.stream_window / 8).max(MIN_FIRST_STREAM_WINDOW).min(limits.stream_window)
}

pub(crate) fn first_connection_window(limits: Http3Config) -> u32 {
    connection_window(limits.connection_window, 0) as u32
}

/// The receive flow control of one HTTP/3 connection, which each upload reports to through a
/// `Share`. It reserves what paused uploads could hold from the server's budget.
pub(super) struct Inflow {
    engine: Handle,
    quic: quinn::Connection,
    limits: Http3Config,
    /// The bytes that the paused uploads could hold.
    reserved: Cell<usize>,
    /// The part of `reserved` that the server's budget pays for. A connection always has one
    /// stream's window for free.
    reservation: Reservation,
    /// Bytes that have reached a reader.
    read: Cell<usize>,
    /// The bytes that readers have taken so far, which stall timeouts take as progress.
    progress: Cell<u64>,
    /// The connection's receive window. It only grows, because QUIC cannot take back a window that
    /// it has announced.
    window: Cell<usize>,
}

impl Inflow {
    pub fn new(connection: &Connection, quic: &quinn::Connection, limits: Http3Config) -> Self {
        Self {
            engine: connection.engine().clone(),
            quic: quic.clone(),
            limits,
            reserved: Cell::default(),
            reservation: Reservation::new(&connection.server().unread_uploads),
            read: Cell::default(),
            progress: Cell::default(),
            window: Cell::new(first_connection_window(limits) as usize),
        }
    }

    /// Replaces one upload's reservation. Returns false if the budget has no room for `new`.
    fn reserve(&self, old: usize, new: usize) -> bool {
        let reserved = self.reserved.get() - old + new;
        let leased = reserved.saturating_sub(self.limits.stream_window as usize);
        let fits = leased <= self.reservation.bytes() + self.reservation.room();
        if fits {
            self.reserved.set(reserved);
            self.reservation.resize(leased);
        }
        fits
    }

    fn widen(&self) {
        let free = connection_window(self.limits.connection_window, self.read.get());
        // quinn announces credit in steps of an eighth of the window, and a step may be pending.
        let wanted = free + self.reserved.get() + self.reserved.get() / 4;
        if wanted > self.window.get() {
            self.window.set(wanted);
            self.quic.set_receive_window(VarInt::try_from(wanted).unwrap_or(VarInt::MAX));
        }
    }
}

/// One upload's part in its connection's `Inflow`. Dropping it releases the upload's reservation.
pub(super) struct Share {
    inflow: Rc<Inflow>,
    has_reader: bool,
    /// The bytes that have been passed on and still wait for the reader.
    passed_on: usize,
    /// Whether quinn had no more data when it was last asked.
    is_empty: bool,
    reserved: usize,
    timeout: Option<Timeout<u64>>,
}

impl Share {
    pub fn new(inflow: &Rc<Inflow>) -> Self {
        Self {
            inflow: inflow.clone(),
            has_reader: false,
            passed_on: 0,
            is_empty: false,
            reserved: 0,
            timeout: None,
        }
    }

    pub fn note_reader(&mut self, has_reader: bool, waiting_bytes: usize) {
        (self.has_reader, self.passed_on) = (has_reader, waiting_bytes);
    }

    /// Returns whether the server has no room for bytes that would only wait in JS.
    pub fn is_overloaded(&self) -> bool {
        self.inflow.reservation.room() < MIN_ROOM
    }

    /// Returns whether the upload must wait until the reader has taken what was passed on.
    pub fn must_pause(&self) -> bool {
        self.passed_on > 0 && self.is_overloaded()
    }

    pub fn connection_progress(&self) -> u64 {
        self.inflow.progress.get()
    }

    pub fn note_empty(&mut self) {
        self.is_empty = true;
    }

    pub fn note_taken(&mut self, bytes: usize) {
        let inflow = &self.inflow;
        if self.has_reader {
            inflow.read.update(|read| read.saturating_add(bytes));
            inflow.progress.update(|progress| progress + bytes as u64);
            inflow.widen();
        }
    }

    /// Reserves room for what the paused upload could hold. Returns false if the upload must be
    /// abandoned, because it has had no room for `SHED_TIMEOUT`.
    ///
    /// Call this each time that the upload has gone as far as it can. `offset` is how much of its
    /// stream has been read, and `remaining` is the rest of its declared length.
    pub fn keep(&mut self, cx: &mut Context<'_>, offset: u64, remaining: Option<u64>) -> bool {
        let inflow = &self.inflow;
        let first = u64::from(first_stream_window(inflow.limits));
        let whole = u64::from(inflow.limits.stream_window);
        let window = match std::mem::take(&mut self.is_empty) {
            true => 0,
            false if offset < whole / 8 => first - offset,
            false => whole,
        };
        let wanted = window.min(remaining.unwrap_or(u64::MAX)) as usize + self.passed_on;
        if inflow.reserve(self.reserved, wanted) {
            (self.reserved, self.timeout) = (wanted, None);
            inflow.widen();
            return true;
        }
        let timeout = self.timeout.get_or_insert_with(|| Timeout::new(&inflow.engine));
        !timeout.expired(cx, offset, Some(SHED_TIMEOUT))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.inflow.reserve(self.reserved, 0);
    }
}
