//! Counts a request from its head until its response has been handed to the protocol, and logs it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use super::head::{RequestHead, Target};
use crate::connection::Connection;

#[derive(Default)]
pub(crate) struct Counts {
    pub in_flight: Cell<usize>,
    pub total: Cell<u64>,
    pub websockets: Cell<usize>,
}

impl Counts {
    /// It counts as open for as long as the result is kept.
    pub fn count_websocket(&self) -> impl Drop {
        struct Counted<'a>(&'a Cell<usize>);
        impl Drop for Counted<'_> {
            fn drop(&mut self) {
                self.0.update(|count| count - 1);
            }
        }
        self.websockets.update(|count| count + 1);
        Counted(&self.websockets)
    }
}

pub(super) struct InFlight {
    counts: Rc<Counts>,
    /// Present if the request is logged.
    pub record: Option<Rc<Record>>,
}

impl InFlight {
    pub fn new(
        counts: &Rc<Counts>,
        connection: &Rc<Connection>,
        head: &RequestHead<'_>,
        target: Target<'_>,
    ) -> Self {
        connection.requests_begun.update(|count| count + 1);
        counts.total.update(|count| count + 1);
        counts.in_flight.update(|count| count + 1);
        let logged = &connection.config().logged;
        let record = (!logged.is_empty() && logged.includes(target.path())).then(|| {
            Rc::new(Record {
                connection: connection.clone(),
                version_and_method: format!("{}\n{}", head.version.as_str(), head.method),
                target: [target.path(), target.query()].concat(),
                started: Instant::now(),
                status: Cell::default(),
                received: Cell::default(),
                sent: Cell::default(),
                is_complete: Cell::default(),
            })
        });
        Self { counts: counts.clone(), record }
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.counts.in_flight.update(|count| count - 1);
    }
}

/// Shared by a request's two bodies, and logged when both are done with.
pub(super) struct Record {
    connection: Rc<Connection>,
    version_and_method: String,
    target: Vec<u8>,
    started: Instant,
    /// 0 until there is a response.
    pub status: Cell<u16>,
    pub received: Cell<u64>,
    pub sent: Cell<u64>,
    /// All of the response was handed to the protocol.
    pub is_complete: Cell<bool>,
}

impl Drop for Record {
    fn drop(&mut self) {
        let Some(log) = self.connection.log() else { return };
        let (status, received, sent) = (self.status.get(), self.received.get(), self.sent.get());
        let (micros, is_complete) = (self.started.elapsed().as_micros(), self.is_complete.get());
        let start = &self.version_and_method;
        log.write(
            "request",
            self.connection.number,
            format_args!("{start}\n{status}\n{received}\n{sent}\n{micros}\n{is_complete}"),
            &self.target,
        );
    }
}
