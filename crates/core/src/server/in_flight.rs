//! Counts a request from its head until its response has been handed to the protocol, and then
//! reports the request to the log and the metrics.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use http::{HeaderName, Method, StatusCode, Version};

use super::config::Config;
use super::connection::Connection;
use crate::head::{RequestHead, ResponseHead, Target, version_name};

/// A connection's requests beyond this many are its surplus, which cannot shut other clients out.
const MAX_FAIR_STREAMS: usize = 32;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// The response field in which JS gives the log a request's trace id. No client should get it, so
/// `Record::note_response` removes it.
const TRACE_ID: HeaderName = HeaderName::from_static("handoff-trace-id");

/// A guard that counts one request as in flight. The pending response owns it, and then the
/// response's body. Dropping it before `complete` counts the request as cut short.
pub(crate) struct InFlight {
    connection: Rc<Connection>,
    is_surplus: bool,
    is_complete: bool,
    /// The request's record, if the request is logged or the server keeps metrics.
    record: Option<Rc<Record>>,
}

impl InFlight {
    pub fn new(connection: &Rc<Connection>, head: &RequestHead, target: Target<'_>) -> Self {
        connection.begin_request();
        let counts = &connection.server().counts;
        counts.total_requests.update(|count| count + 1);
        counts.in_flight.update(|count| count + 1);
        let is_surplus = connection.open_streams() > MAX_FAIR_STREAMS;
        counts.surplus.update(|count| count + usize::from(is_surplus));
        let Config { logged, metrics, .. } = connection.config();
        let is_logged = !logged.is_empty() && logged.includes(target.path());
        let record = (is_logged || metrics.is_some()).then(|| {
            metrics.iter().for_each(|metrics| metrics.begin_request());
            let arrived = connection.socket().and_then(|socket| socket.arrival());
            Rc::new(Record {
                connection: connection.clone(),
                version: head.version,
                method: head.method.clone(),
                texts: is_logged.then(|| texts_for_log(connection, head, target).into()),
                route: Cell::default(),
                arrived,
                // Only the log needs a time of its own, and reading the clock is not free.
                started: arrived.filter(|_| !is_logged).unwrap_or_else(Instant::now),
                status: Cell::default(),
                received: Cell::default(),
                sent: Cell::default(),
                is_complete: Cell::default(),
            })
        });
        Self { connection: connection.clone(), is_surplus, is_complete: false, record }
    }

    pub fn connection(&self) -> &Rc<Connection> {
        &self.connection
    }

    pub fn is_surplus(&self) -> bool {
        self.is_surplus
    }

    pub fn record(&self) -> Option<&Rc<Record>> {
        self.record.as_ref()
    }

    /// Marks the request as complete. Call this when the protocol has all of the response.
    pub fn complete(&mut self) {
        self.is_complete = true;
        self.record.iter().for_each(|record| record.is_complete.set(true));
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        let server = self.connection.server();
        self.connection.end_request();
        server.counts.in_flight.update(|count| count - 1);
        server.counts.surplus.update(|count| count - usize::from(self.is_surplus));
        if !self.is_complete {
            server.note_cut_request();
        }
    }
}

/// What the log and the metrics are told of a request. The request's `InFlight` and its upload
/// share the record, which is reported when both have dropped it.
pub(crate) struct Record {
    connection: Rc<Connection>,
    version: Version,
    method: Method,
    /// The request's target, and then the fields that the log asks for. It is `None` unless the
    /// request is logged.
    texts: Option<RefCell<Vec<Vec<u8>>>>,
    /// The pattern of the request's route.
    route: Cell<Option<Arc<str>>>,
    /// The time at which the kernel received the request, if that is known.
    arrived: Option<Instant>,
    started: Instant,
    /// The response's status, or 0 until there is a response.
    status: Cell<u16>,
    received: Cell<u64>,
    sent: Cell<u64>,
    is_complete: Cell<bool>,
}

impl Record {
    pub fn set_route(&self, pattern: &Arc<str>) {
        self.route.set(Some(pattern.clone()));
    }

    pub fn set_status(&self, status: StatusCode) {
        self.status.set(status.as_u16());
    }

    /// Records the response's status. If fields are logged, this also records the request id, and
    /// moves the trace id out of `head`.
    pub fn note_response(&self, head: &mut ResponseHead) {
        self.set_status(head.status);
        let wants_fields = !self.connection.config().logged_fields.is_empty();
        let Some(texts) = self.texts.as_ref().filter(|_| wants_fields) else { return };
        let values = [head.headers.get(REQUEST_ID).cloned(), head.headers.remove(TRACE_ID)];
        texts.borrow_mut().extend(values.map(|it| it.map_or(vec![], |it| it.as_bytes().into())));
    }

    pub fn note_received(&self, bytes: usize) {
        self.received.update(|total| total + bytes as u64);
    }

    pub fn note_sent(&self, bytes: usize) {
        self.sent.update(|total| total + bytes as u64);
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let (server, method) = (self.connection.server(), self.method.as_str());
        if let Some(metrics) = &server.config.metrics {
            let (route, took) = (self.route.take(), self.arrived.unwrap_or(self.started).elapsed());
            metrics.end_request(
                route.as_deref().unwrap_or_default(),
                method,
                self.status.get(),
                took,
            );
        }
        let (Some(log), Some(texts)) = (&server.log, &self.texts) else { return };
        let (status, received, sent) = (self.status.get(), self.received.get(), self.sent.get());
        let (micros, is_complete) = (self.started.elapsed().as_micros(), self.is_complete.get());
        let version = version_name(self.version);
        log.write(
            "request",
            self.connection.number(),
            format_args!(
                "{version}\n{method}\n{status}\n{received}\n{sent}\n{micros}\n{is_complete}"
            ),
            &texts.borrow(),
        );
    }
}

fn texts_for_log(connection: &Connection, head: &RequestHead, target: Target<'_>) -> Vec<Vec<u8>> {
    let mut texts = vec![[target.path(), target.query()].concat()];
    let names = &connection.config().logged_fields;
    if !names.is_empty() {
        texts.push(connection.remote().map(|it| it.ip().to_string()).unwrap_or_default().into());
        texts.extend(names.iter().map(|name| head.values(name).collect::<Vec<_>>().join(&b',')));
    }
    texts
}
