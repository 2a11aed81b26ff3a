//! A server's metrics. The core's thread updates them, and another thread or process reads them. So
//! they can be read while JS is blocked, and they outlast a worker that is killed.

mod layout;
mod totals;
mod wait_sample;
mod workers;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use handoff_wire::METHODS;

pub use layout::Memory;
use layout::{CONNECTIONS, Cells, Kind, OPEN_CONNECTIONS, REQUESTS_IN_FLIGHT, WAIT_FOR_JS};
use totals::Totals;
pub(crate) use wait_sample::WaitSample;
pub use workers::Workers;

/// The figures that a metrics route answers with: those of this process, or the sum of all
/// workers'. Reading them may block.
#[derive(Clone)]
pub enum Source {
    Own(Arc<Metrics>),
    Workers(Arc<Workers>),
}

impl Source {
    /// Returns the figures in Prometheus's text format.
    pub(crate) fn read(&self) -> String {
        match self {
            Self::Own(metrics) => Totals::of(metrics.lock().cells.bytes()),
            Self::Workers(workers) => workers.read(),
        }
        .into_text()
    }
}

/// The counters, gauges and histograms of one process. They are behind a lock, so any thread may
/// update or read them.
#[derive(Debug, Default)]
pub struct Metrics(Mutex<Figures>);

#[derive(Debug, Default)]
struct Figures {
    cells: Cells,
    routes: BTreeMap<Box<str>, RouteOffsets>,
    /// The offsets of the two kinds of series about upstreams, by their labels.
    upstream_durations: BTreeMap<String, usize>,
    upstream_calls: BTreeMap<String, usize>,
    readings: BTreeMap<String, Option<usize>>,
}

/// The offsets of a route's series among the cells. A series has no offset until the memory has
/// room for it.
#[derive(Debug, Default)]
struct RouteOffsets {
    /// The counters, by method and status.
    requests: BTreeMap<(&'static str, u16), Option<usize>>,
    duration: Option<usize>,
}

impl Metrics {
    /// Keeps the figures in `memory` from now on. Returns false if they do not fit there.
    pub fn move_to(&self, memory: Box<dyn Memory>) -> bool {
        self.lock().cells.move_to(memory)
    }

    /// Sets figures that JS has measured of its process. Each comes with its text in Prometheus's
    /// format: the comment lines of its family, and then its series.
    pub fn set_readings(&self, values: impl Iterator<Item = (String, f64)>) {
        let Figures { cells, readings, .. } = &mut *self.lock();
        for (text, value) in values {
            let offset =
                readings.entry(text).or_insert_with_key(|it| cells.append(Kind::Reading, it));
            offset.inspect(|&offset| cells.set(offset, value.to_bits()));
        }
    }

    pub fn open_connection(&self) {
        let cells = &mut self.lock().cells;
        cells.add(CONNECTIONS, 1);
        cells.add(OPEN_CONNECTIONS, 1);
    }

    pub fn close_connection(&self) {
        self.lock().cells.add(OPEN_CONNECTIONS, -1);
    }

    pub fn begin_request(&self) {
        self.lock().cells.add(REQUESTS_IN_FLIGHT, 1);
    }

    /// Counts a request that has ended. `status` is 0 if it had no response. Rare methods share one
    /// label, because a client could otherwise add series without bound.
    pub fn end_request(&self, route: &str, method: &str, status: u16, took: Duration) {
        let method = METHODS.into_iter().find(|&known| known == method).unwrap_or("other");
        let Figures { cells, routes, .. } = &mut *self.lock();
        cells.add(REQUESTS_IN_FLIGHT, -1);
        let offsets = match routes.get_mut(route) {
            Some(known) => known,
            None => routes.entry(route.into()).or_default(),
        };

        let counter = offsets.requests.entry((method, status)).or_default();
        *counter =
            counter.or_else(|| cells.append(Kind::Requests, &format!("{method} {status} {route}")));
        if let Some(offset) = *counter {
            cells.add(offset, 1);
        }

        let histogram = &mut offsets.duration;
        *histogram = histogram.or_else(|| cells.append(Kind::Duration, route));
        if let Some(offset) = *histogram {
            cells.observe(offset, took);
        }
    }

    /// Counts a call, given the labels of its `CallTime` message. JS bounds the number of
    /// upstreams.
    pub(crate) fn end_call(&self, text: &str, took: Duration) {
        let (Some((_, upstream_and_way)), Some((route_and_upstream, _))) =
            (text.split_once('\n'), text.rsplit_once('\n'))
        else {
            return;
        };
        let Figures { cells, upstream_durations, upstream_calls, .. } = &mut *self.lock();
        let mut find = |known: &mut BTreeMap<String, usize>, kind, labels: &str| {
            known.get(labels).copied().or_else(|| {
                cells
                    .append(kind, labels)
                    .inspect(|&offset| _ = known.insert(labels.into(), offset))
            })
        };
        let histogram = find(upstream_durations, Kind::UpstreamDuration, route_and_upstream);
        let counter = find(upstream_calls, Kind::UpstreamCalls, upstream_and_way);
        histogram.into_iter().for_each(|offset| cells.observe(offset, took));
        counter.into_iter().for_each(|offset| cells.add(offset, 1));
    }

    /// Adds `wait` to the histogram of waits for JS, `weight` times.
    pub(crate) fn note_wait_for_js(&self, wait: Duration, weight: u32) {
        let cells = &mut self.lock().cells;
        (0..weight).for_each(|_| cells.observe(WAIT_FOR_JS, wait));
    }

    fn lock(&self) -> MutexGuard<'_, Figures> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
