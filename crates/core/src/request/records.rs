//! Counts, logs and times a tunnel's requests. Their responses are bytes that the core does not
//! read, so JS marks where each begins and ends.

use std::collections::VecDeque;

use super::in_flight::InFlight;
use super::reply::WhenWritten;
use super::{RequestHead, Service};
use crate::trace::{Moment, Timing};

/// Empty unless there is a log or a trace.
#[derive(Default)]
pub(crate) struct Records {
    open: VecDeque<(InFlight, Option<Box<Timing>>)>,
    /// Since the last response ended.
    pub bytes_sent: u64,
}

impl Records {
    /// True if the request is timed.
    pub fn begin(&mut self, service: &Service, head: &RequestHead<'_>, received: usize) -> bool {
        let (connection, counts) = (&service.connection, &service.dispatcher.counts);
        if !connection.config().trace && connection.config().logged.is_empty() {
            connection.requests_begun.update(|count| count + 1);
            counts.total.update(|count| count + 1);
            return false;
        }
        let target = head.split_target().unwrap_or_default();
        let mut timing = service.begin_timing(head.method, target.path());
        timing.iter_mut().for_each(|timing| timing.mark(Moment::HandedOff));
        let is_timed = timing.is_some();
        self.open.push_back((InFlight::new(counts, connection, head, target), timing));
        self.note_received(received);
        is_timed
    }

    pub fn note_received(&self, bytes: usize) {
        let record = self.open.back().and_then(|(in_flight, _)| in_flight.record.as_ref());
        record.inspect(|record| record.received.update(|total| total + bytes as u64));
    }

    /// `times` is the body of a `Times` message. The result is for after the next bytes.
    pub fn begin_response(&mut self, service: &Service, times: &[u8]) -> WhenWritten {
        let mut timing = self.open.front_mut()?.1.take()?;
        timing.add_from_js(times);
        timing.mark(Moment::SeenByRust);
        let sample = service.dispatcher.sample.clone()?;
        Some(Box::new(move || sample.keep_as_written(*timing)))
    }

    pub fn end_response(&mut self, status: u16, head_bytes: u64) {
        let sent = std::mem::take(&mut self.bytes_sent).saturating_sub(head_bytes);
        if let Some(record) = self.open.pop_front().and_then(|(it, _)| it.record.clone()) {
            record.status.set(status);
            record.sent.set(sent);
            record.is_complete.set(true);
        }
    }
}
