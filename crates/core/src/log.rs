//! Events for the access log. JS formats and writes them; packages/server/src/log.ts reads these.

use std::cell::Cell;
use std::fmt::Arguments;
use std::rc::Rc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use handoff_wire::{Header, Id, Kind, Message, window};
use http::{Request, StatusCode};

use crate::Server;
use crate::connection::Connection;

#[derive(Default)]
pub(crate) struct Log {
    unread: Cell<u32>,
    dropped: Cell<u32>,
}

impl Log {
    pub fn mark_read(&self, events: u32) {
        self.unread.update(|unread| unread.saturating_sub(events));
    }
}

/// `fields` has a line for each field of this kind of event.
pub(crate) fn write(server: &Server, event: &str, connection: u64, fields: Arguments<'_>) {
    let Some(log) = &server.log else { return };
    // Clients that need no JS could otherwise fill the pipe while JS is blocked.
    if log.unread.get() >= window::LOG_EVENTS {
        return log.dropped.update(|dropped| dropped.saturating_add(1));
    }
    log.unread.update(|unread| unread + 1);
    let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
    let text = format!("{event}\n{time}\n{connection}\n{fields}");
    let header = Header::new(Kind::Log, Id::default(), log.dropped.take());
    server.exchanges.send(Message { text: text.as_bytes(), ..Message::bare(header) });
}

/// Shared by a request's two bodies, and logged when both are done with.
pub(crate) struct RequestRecord {
    connection: Rc<Connection>,
    request_fields: String,
    started: Instant,
    pub status: Cell<Option<StatusCode>>,
    pub received: Cell<u64>,
    pub sent: Cell<u64>,
    /// All of the response was handed to the protocol.
    pub complete: Cell<bool>,
}

impl RequestRecord {
    pub fn new<B>(connection: &Rc<Connection>, request: &Request<B>) -> Self {
        let target = request.uri().path_and_query().map_or("", |target| target.as_str());
        Self {
            connection: connection.clone(),
            request_fields: format!("{:?}\n{}\n{target}", request.version(), request.method()),
            started: Instant::now(),
            status: Cell::new(None),
            received: Cell::new(0),
            sent: Cell::new(0),
            complete: Cell::new(false),
        }
    }
}

impl Drop for RequestRecord {
    fn drop(&mut self) {
        let fields = format_args!(
            "{}\n{}\n{}\n{}\n{}\n{}",
            self.request_fields,
            self.status.get().map_or(0, u16::from),
            self.received.get(),
            self.sent.get(),
            self.started.elapsed().as_micros(),
            self.complete.get(),
        );
        write(&self.connection.server, "request", self.connection.id, fields);
    }
}
