//! Counts, logs and times a tunnel's requests. Their responses are bytes that the core does not
//! read, so JS marks where each begins and ends.

use std::collections::VecDeque;

use handoff_wire::flags;

use super::delivery::Delivery;
use super::in_flight::InFlight;
use super::source::WhenWritten;
use super::{RequestHead, Service};
use crate::trace::{Moment, Timing};

/// Empty unless there is a log or a trace.
#[derive(Default)]
pub(crate) struct Records {
    open: VecDeque<(InFlight, Option<Box<Timing>>)>,
    /// Since the last mark.
    bytes_sent: u64,
    delivery: Option<Box<Delivery>>,
}

impl Records {
    /// Gives the flags that tell JS what to do for the request.
    pub fn begin(&mut self, service: &Service, head: &RequestHead<'_>, received: usize) -> u32 {
        let (connection, counts) = (&service.connection, &service.dispatcher.counts);
        let is_logged = !connection.config().logged.is_empty();
        if is_logged || connection.config().trace {
            let target = head.split_target().unwrap_or_default();
            let mut timing = service.begin_timing(head.method, target.path());
            if is_logged || timing.is_some() {
                let marks = timing.as_mut().map_or(flags::TIMED, |timing| timing.hand_off());
                self.open.push_back((InFlight::new(counts, connection, head, target), timing));
                self.note_received(received);
                return marks;
            }
        }
        connection.requests_begun.update(|count| count + 1);
        counts.total.update(|count| count + 1);
        0
    }

    pub fn note_sent(&mut self, bytes: usize) {
        self.bytes_sent += bytes as u64;
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(bytes));
    }

    /// Whether the response now waits for the client, or else for JS.
    pub fn note_pace(&self, is_blocked: impl FnOnce() -> bool) {
        let Some(delivery) = &self.delivery else { return };
        if is_blocked() { delivery.times.note_sending(0) } else { delivery.times.note_starved() }
    }

    pub fn note_received(&self, bytes: usize) {
        let record = self.open.back().and_then(|(in_flight, _)| in_flight.record.as_ref());
        record.inspect(|record| record.received.update(|total| total + bytes as u64));
    }

    /// `times` is the body of a `Times` message. The result is for after the next bytes.
    pub fn begin_response(&mut self, service: &Service, times: &[u8]) -> WhenWritten {
        let mut timing = self.open.front_mut()?.1.take()?;
        self.bytes_sent = 0;
        timing.add_from_js(times);
        timing.mark(Moment::SeenByRust);
        let sample = service.dispatcher.sample.clone()?;
        self.delivery = Some(Delivery::new(&timing.body, &service.connection));
        Some(Box::new(move || sample.keep_as_written(*timing)))
    }

    pub fn end_response(&mut self, status: u16, head_bytes: u64) {
        let sent = std::mem::take(&mut self.bytes_sent).saturating_sub(head_bytes);
        self.delivery.take().inspect(|delivery| delivery.times.bytes.set(sent));
        if let Some(record) = self.open.pop_front().and_then(|(it, _)| it.record.clone()) {
            record.status.set(status);
            record.sent.set(sent);
            record.is_complete.set(true);
        }
    }
}
