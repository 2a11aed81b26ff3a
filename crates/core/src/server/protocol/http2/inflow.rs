//! Sets a connection's receive windows, so that unread uploads never starve an upload that is being
//! read.
//!
//! Streams start with the whole `streamWindowSize`, which a lone upload needs on a long path. A few
//! unread uploads can then fill the connection's window. When that is about to happen, a SETTINGS
//! frame narrows every stream's window, and the connection's window is reopened for the uploads
//! that wait. Only the streams that are being read can then use it for long.

use std::cell::Cell;
use std::rc::Rc;

use bytes::Bytes;
use tokio::io::{AsyncRead, AsyncWrite};

use crate::budget::Reservation;
use crate::server::config::Http2Config;
use crate::server::dispatch::Service;
use crate::server::protocol::multiplexed::connection_window;

const MIN_STREAM_WINDOW: usize = 64 * 1024;
/// The smallest stream window while the server's budget for unread uploads is spent.
const MIN_STREAM_WINDOW_OVERLOADED: usize = 16 * 1024;
const MAX_WINDOW: usize = i32::MAX as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Windows {
    stream: usize,
    connection: usize,
}

/// The receive flow control of one HTTP/2 connection. Each upload reports to it through a `Share`,
/// and the connection's task passes the resulting windows to h2 by `apply`.
pub(super) struct Inflow {
    service: Rc<Service>,
    limits: Http2Config,
    /// Bytes that have arrived and have not reached a reader.
    held: Reservation,
    /// Bytes that have reached a reader.
    read: Cell<usize>,
    /// The bytes of uploads that have arrived so far, which stall timeouts take as progress.
    progress: Cell<u64>,
    uploads: Cell<usize>,
    readers: Cell<usize>,
    /// The windows that h2 was last given.
    windows: Cell<Windows>,
    /// Whether the client has yet to acknowledge the last stream window. Until it does, h2 does not
    /// enforce that window.
    awaits_settings_ack: Cell<bool>,
}

impl Inflow {
    pub fn new(service: &Rc<Service>, limits: Http2Config) -> Self {
        let connection = connection_window(limits.connection_window, 0);
        Self {
            service: service.clone(),
            limits,
            held: Reservation::new(&service.connection.server().unread_uploads),
            read: Cell::default(),
            progress: Cell::default(),
            uploads: Cell::default(),
            readers: Cell::default(),
            windows: Windows { stream: limits.stream_window as usize, connection }.into(),
            awaits_settings_ack: true.into(),
        }
    }

    pub fn note_settings_ack(&self) {
        self.awaits_settings_ack.set(false);
        self.wake_if_due();
    }

    pub fn note_read(&self, bytes: usize) {
        self.read.update(|read| read.saturating_add(bytes));
    }

    /// Gives h2 the windows that are now wanted. The connection's task calls this before it polls
    /// h2.
    pub fn apply(
        &self,
        h2: &mut h2::server::Connection<impl AsyncRead + AsyncWrite + Unpin, Bytes>,
    ) {
        let (current, wanted) = (self.windows.get(), self.wanted());
        if wanted.stream != current.stream {
            if h2.set_initial_window_size(wanted.stream as u32).is_err() {
                return;
            }
            self.awaits_settings_ack.set(true);
        }
        if wanted.connection != current.connection {
            h2.set_target_window_size(wanted.connection as u32);
        }
        self.windows.set(wanted);
    }

    fn wanted(&self) -> Windows {
        let (current, held, uploads) = (self.windows.get(), self.held.bytes(), self.uploads.get());
        if self.awaits_settings_ack.get() {
            return current;
        }
        let (read, max) = (self.read.get(), self.limits.connection_window);
        let (full_size, min_stream) = match self.held.room() {
            0 => (connection_window(max, 0), MIN_STREAM_WINDOW_OVERLOADED),
            _ => (max as usize, MIN_STREAM_WINDOW),
        };
        let (size, max_stream) =
            (connection_window(max, read).min(full_size), self.limits.stream_window as usize);
        // The gap between a half and a quarter keeps SETTINGS frames rare.
        let calm_below = if current.stream == max_stream { size / 2 } else { size / 4 };
        if uploads <= 1 || held <= calm_below {
            return Windows { stream: max_stream, connection: size };
        }
        let share = ((2 * full_size).saturating_sub(held) / uploads).max(min_stream);
        let stream = (1 << share.ilog2()).min(max_stream);
        if stream < current.stream || stream >= 4 * current.stream {
            return Windows { stream, ..current };
        }
        let connection = if self.readers.get() > 0 { size.max(held + size / 2) } else { size };
        Windows { connection: connection.min(MAX_WINDOW), ..current }
    }

    fn wake_if_due(&self) {
        if self.wanted() != self.windows.get() {
            self.service.connection.wake();
        }
    }
}

/// One upload's part in its connection's `Inflow`. Dropping it takes the upload and its unread
/// bytes out of the counts.
pub(super) struct Share {
    inflow: Rc<Inflow>,
    held: usize,
    has_reader: bool,
}

impl Share {
    pub fn new(inflow: &Rc<Inflow>) -> Self {
        inflow.uploads.update(|count| count + 1);
        Self { inflow: inflow.clone(), held: 0, has_reader: false }
    }

    pub fn connection_progress(&self) -> u64 {
        self.inflow.progress.get()
    }

    pub fn begin_reading(&mut self) {
        if !std::mem::replace(&mut self.has_reader, true) {
            self.inflow.readers.update(|count| count + 1);
            self.inflow.wake_if_due();
        }
    }

    pub fn note_arrived(&mut self, bytes: usize) {
        self.inflow.progress.update(|progress| progress + bytes as u64);
        self.set_held(self.held + bytes);
    }

    pub fn note_read(&mut self, bytes: usize) {
        self.inflow.note_read(bytes);
        self.set_held(self.held - bytes);
    }

    fn set_held(&mut self, bytes: usize) {
        let all = &self.inflow.held;
        all.resize(all.bytes() - std::mem::replace(&mut self.held, bytes) + bytes);
        self.inflow.wake_if_due();
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.inflow.uploads.update(|count| count - 1);
        self.inflow.readers.update(|count| count - usize::from(self.has_reader));
        self.set_held(0);
    }
}
