//! Counts a request from its head until its response has been handed to the protocol, and then
//! gives it to the log and the metrics.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use super::head::{RequestHead, Target, Version};
use crate::config::Config;
use crate::connection::Connection;

/// A connection's requests beyond this many are its surplus, which cannot shut other clients out.
const MAX_FAIR_STREAMS: u32 = 32;

#[derive(Default)]
pub(crate) struct Counts {
    pub in_flight: Cell<usize>,
    /// The part of `in_flight` that is some connection's surplus.
    pub surplus: Cell<usize>,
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
    pub is_surplus: bool,
    /// Present if the request is logged, or there are metrics.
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
        let is_surplus = connection.open_streams() > MAX_FAIR_STREAMS;
        counts.surplus.update(|count| count + usize::from(is_surplus));
        let Config { logged, metrics, .. } = connection.config();
        let is_logged = !logged.is_empty() && logged.includes(target.path());
        let record = (is_logged || metrics.is_some()).then(|| {
            metrics.iter().for_each(|metrics| metrics.begin_request());
            Rc::new(Record {
                connection: connection.clone(),
                version: head.version,
                method: head.method.into(),
                target: is_logged.then(|| [target.path(), target.query()].concat()),
                route: Cell::default(),
                arrived: connection.socket().and_then(|socket| socket.arrival()),
                started: Instant::now(),
                status: Cell::default(),
                received: Cell::default(),
                sent: Cell::default(),
                is_complete: Cell::default(),
            })
        });
        Self { counts: counts.clone(), is_surplus, record }
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.counts.in_flight.update(|count| count - 1);
        self.counts.surplus.update(|count| count - usize::from(self.is_surplus));
    }
}

/// Shared by a request's two bodies, and logged when both are done with.
pub(super) struct Record {
    connection: Rc<Connection>,
    version: Version,
    method: String,
    /// Present if it is logged.
    target: Option<Vec<u8>>,
    /// Its pattern.
    pub route: Cell<Option<Arc<str>>>,
    arrived: Option<Instant>,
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
        if let Some(metrics) = &self.connection.config().metrics {
            let (route, took) = (self.route.take(), self.arrived.unwrap_or(self.started).elapsed());
            metrics.end_request(route.unwrap_or_default(), &self.method, self.status.get(), took);
        }
        let (Some(log), Some(target)) = (self.connection.log(), &self.target) else { return };
        let (status, received, sent) = (self.status.get(), self.received.get(), self.sent.get());
        let (micros, is_complete) = (self.started.elapsed().as_micros(), self.is_complete.get());
        let (version, method) = (self.version.as_str(), &self.method);
        log.write(
            "request",
            self.connection.number,
            format_args!(
                "{version}\n{method}\n{status}\n{received}\n{sent}\n{micros}\n{is_complete}"
            ),
            target,
        );
    }
}
