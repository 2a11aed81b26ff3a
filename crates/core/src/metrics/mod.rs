//! A server's figures, in Prometheus's text format. The core's thread adds to them, and another
//! reads them, so that they answer while JS is blocked.

mod workers;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use handoff_wire::METHODS;

pub use workers::Workers;

/// In seconds.
const BOUNDS: [f64; 14] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

/// What a route for metrics answers with. Reading it may block.
#[derive(Clone)]
pub enum Source {
    Own(Arc<Metrics>),
    Workers(Arc<Workers>),
}

impl Source {
    pub(crate) fn read(&self) -> String {
        match self {
            Self::Own(metrics) => metrics.lock().to_text(),
            Self::Workers(workers) => workers.read(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Metrics(Mutex<Figures>);

#[derive(Debug, Default)]
struct Figures {
    routes: BTreeMap<Arc<str>, RouteFigures>,
    wait_for_js: Histogram,
    requests_in_flight: u64,
    open_connections: u64,
    connections: u64,
}

#[derive(Debug, Default)]
struct RouteFigures {
    /// By method and status.
    counts: BTreeMap<(&'static str, u16), u64>,
    duration: Histogram,
}

#[derive(Debug, Default)]
struct Histogram {
    /// The last is for all beyond the bounds.
    counts: [u64; BOUNDS.len() + 1],
    sum: f64,
}

impl Metrics {
    pub(crate) fn note_connection(&self, has_opened: bool) {
        let figures = &mut *self.lock();
        figures.connections += u64::from(has_opened);
        figures.open_connections = figures.open_connections + 2 * u64::from(has_opened) - 1;
    }

    pub(crate) fn begin_request(&self) {
        self.lock().requests_in_flight += 1;
    }

    /// A client chooses the method, so rare ones share a label. `status` is 0 for no response.
    pub(crate) fn end_request(&self, route: Arc<str>, method: &str, status: u16, took: Duration) {
        let method = METHODS.into_iter().find(|&known| known == method).unwrap_or("other");
        let figures = &mut *self.lock();
        figures.requests_in_flight -= 1;
        let route = figures.routes.entry(route).or_default();
        *route.counts.entry((method, status)).or_default() += 1;
        route.duration.add(took);
    }

    pub(crate) fn note_wait_for_js(&self, wait: Duration) {
        self.lock().wait_for_js.add(wait);
    }

    fn lock(&self) -> MutexGuard<'_, Figures> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Figures {
    fn to_text(&self) -> String {
        let mut text = String::new();
        let label = |route: &str| {
            let escaped = route.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
            format!("route=\"{escaped}\"")
        };
        let name = family(&mut text, "requests_total", "counter", "Requests that have ended.");
        for (route, figures) in &self.routes {
            for ((method, status), count) in &figures.counts {
                let labels = format!("method=\"{method}\",{},status=\"{status}\"", label(route));
                writeln!(text, "{name}{{{labels}}} {count}").ok();
            }
        }
        let help = "From a request's arrival until its response has been handed to the socket.";
        let name = family(&mut text, "request_duration_seconds", "histogram", help);
        for (route, figures) in &self.routes {
            figures.duration.write(&mut text, &name, &label(route));
        }
        let help = "From a request's arrival until the JS thread takes it.";
        let name = family(&mut text, "js_wait_seconds", "histogram", help);
        self.wait_for_js.write(&mut text, &name, "");
        for (name, kind, help, value) in [
            ("requests_in_flight", "gauge", "Requests that are open.", self.requests_in_flight),
            ("open_connections", "gauge", "Connections that are open.", self.open_connections),
            ("connections_total", "counter", "Connections that were accepted.", self.connections),
            ("processes", "gauge", "Processes that these figures come from.", 1),
        ] {
            let name = family(&mut text, name, kind, help);
            writeln!(text, "{name} {value}").ok();
        }
        text
    }
}

/// Begins one, and gives its full name.
fn family(text: &mut String, name: &str, kind: &str, help: &str) -> String {
    writeln!(text, "# HELP handoff_{name} {help}\n# TYPE handoff_{name} {kind}").ok();
    format!("handoff_{name}")
}

impl Histogram {
    fn add(&mut self, time: Duration) {
        let seconds = time.as_secs_f64();
        self.counts[BOUNDS.partition_point(|&bound| bound < seconds)] += 1;
        self.sum += seconds;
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
