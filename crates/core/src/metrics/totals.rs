//! The sum of some processes' figures, and its text in Prometheus's format.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::layout::{
    BOUNDS, BUCKETS, CELL, CONNECTIONS, HISTOGRAM_SUM, Kind, OPEN_CONNECTIONS, REQUESTS_IN_FLIGHT,
    WAIT_FOR_JS, cell, is_in_use, records,
};

/// The maps' keys are the labels of their series.
#[derive(Clone, Default)]
pub(super) struct Totals {
    requests: BTreeMap<String, u64>,
    durations: BTreeMap<String, Histogram>,
    wait_for_js: Histogram,
    connections: u64,
    requests_in_flight: u64,
    open_connections: u64,
    processes: u64,
}

#[derive(Clone, Default)]
struct Histogram {
    counts: [u64; BUCKETS],
    sum: f64,
}

impl Totals {
    pub fn of(bytes: &[u8]) -> Self {
        let mut totals = Self::default();
        totals.add_running(bytes);
        totals
    }

    /// Adds all the figures of a process that is running.
    pub fn add_running(&mut self, bytes: &[u8]) {
        self.add_counters(bytes);
        self.requests_in_flight += cell(bytes, REQUESTS_IN_FLIGHT);
        self.open_connections += cell(bytes, OPEN_CONNECTIONS);
        self.processes += u64::from(is_in_use(bytes));
    }

    /// Leaves out the gauges, which mean nothing once their process has ended.
    pub fn add_counters(&mut self, bytes: &[u8]) {
        self.connections += cell(bytes, CONNECTIONS);
        self.wait_for_js.add(bytes.get(WAIT_FOR_JS..).unwrap_or_default());
        for (kind, labels, cells) in records(bytes) {
            match kind {
                Kind::Requests => {
                    *self.requests.entry(labels.into()).or_default() += cell(cells, 0)
                }
                Kind::Duration => self.durations.entry(labels.into()).or_default().add(cells),
            }
        }
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        let name = family(&mut text, "requests_total", "counter", "Requests that have ended.");
        for (labels, count) in &self.requests {
            writeln!(text, "{name}{{{labels}}} {count}").ok();
        }
        let help = "From a request's arrival until its response has been handed to the socket.";
        let name = family(&mut text, "request_duration_seconds", "histogram", help);
        for (label, histogram) in &self.durations {
            histogram.write(&mut text, &name, label);
        }
        let help = "From a request's arrival until the JS thread takes it.";
        let name = family(&mut text, "js_wait_seconds", "histogram", help);
        self.wait_for_js.write(&mut text, &name, "");
        for (name, kind, help, value) in [
            ("requests_in_flight", "gauge", "Requests that are open.", self.requests_in_flight),
            ("open_connections", "gauge", "Connections that are open.", self.open_connections),
            ("connections_total", "counter", "Connections that were accepted.", self.connections),
            ("processes", "gauge", "Processes that these figures come from.", self.processes),
        ] {
            let name = family(&mut text, name, kind, help);
            writeln!(text, "{name} {value}").ok();
        }
        text
    }
}

/// Begins a family of series, and gives its full name.
fn family(text: &mut String, name: &str, kind: &str, help: &str) -> String {
    writeln!(text, "# HELP handoff_{name} {help}\n# TYPE handoff_{name} {kind}").ok();
    format!("handoff_{name}")
}

impl Histogram {
    fn add(&mut self, cells: &[u8]) {
        for (index, count) in self.counts.iter_mut().enumerate() {
            *count += cell(cells, index * CELL);
        }
        self.sum += f64::from_bits(cell(cells, HISTOGRAM_SUM));
    }

    fn write(&self, text: &mut String, name: &str, label: &str) {
        let (before, alone) = match label {
            "" => Default::default(),
            _ => (format!("{label},"), format!("{{{label}}}")),
        };
        let bounds = BOUNDS.iter().map(f64::to_string).chain(["+Inf".to_owned()]);
        let mut total = 0;
        for (bound, count) in bounds.zip(self.counts) {
            total += count;
            writeln!(text, "{name}_bucket{{{before}le=\"{bound}\"}} {total}").ok();
        }
        writeln!(text, "{name}_sum{alone} {}\n{name}_count{alone} {total}", self.sum).ok();
    }
}
