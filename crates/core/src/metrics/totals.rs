//! Sums the metrics of one or more processes, and writes them in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, MetricEncoder, NoLabelSet, text};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

use super::layout::{
    BOUNDS, BUCKETS, CELL, CONNECTIONS, HISTOGRAM_SUM, Kind, OPEN_CONNECTIONS, REQUESTS_IN_FLIGHT,
    WAIT_FOR_JS, cell, is_in_use, records,
};

/// A snapshot of the summed metrics of one or more processes. The keys of its maps are the labels
/// of their series.
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    requests: BTreeMap<String, u64>,
    durations: BTreeMap<String, Histogram>,
    upstream_durations: BTreeMap<String, Histogram>,
    upstream_calls: BTreeMap<String, u64>,
    /// The series and values of each family, in the order that JS gave. The key is the family's
    /// comment lines.
    readings: BTreeMap<String, Vec<(String, f64)>>,
    wait_for_js: Histogram,
    connections: u64,
    requests_in_flight: u64,
    open_connections: u64,
    processes: u64,
}

#[derive(Clone, Debug, Default)]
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
        for (_, labels, cells) in records(bytes).filter(|&(kind, ..)| kind == Kind::Reading) {
            let (comments, series) = labels.rsplit_once('\n').unwrap_or_default();
            let family = self.readings.entry(comments.into()).or_default();
            // During a reload two workers have the same number, and so the same series. The newer
            // worker's value is kept.
            family.retain(|(known, _)| known != series);
            family.push((series.into(), f64::from_bits(cell(cells, 0))));
        }
    }

    /// Adds a process's counters and histograms. The gauges are left out, because they mean nothing
    /// once their process has ended.
    pub fn add_counters(&mut self, bytes: &[u8]) {
        self.connections += cell(bytes, CONNECTIONS);
        self.wait_for_js.add(bytes.get(WAIT_FOR_JS..).unwrap_or_default());
        for (kind, labels, cells) in records(bytes) {
            match kind {
                Kind::Reading => {}
                Kind::Requests => {
                    *self.requests.entry(labels.into()).or_default() += cell(cells, 0)
                }
                Kind::Duration => self.durations.entry(labels.into()).or_default().add(cells),
                Kind::UpstreamDuration => {
                    self.upstream_durations.entry(labels.into()).or_default().add(cells)
                }
                Kind::UpstreamCalls => {
                    *self.upstream_calls.entry(labels.into()).or_default() += cell(cells, 0)
                }
            }
        }
    }

    fn encode_upstreams(&self, encoder: &mut DescriptorEncoder<'_>) -> fmt::Result {
        if self.upstream_calls.is_empty() {
            return Ok(());
        }
        let help = "From the start of an outbound call until JS has its response's head.";
        let name = "upstream_duration_seconds";
        let mut family = encoder.encode_descriptor(name, help, None, MetricType::Histogram)?;
        for (labels, histogram) in &self.upstream_durations {
            let (route, upstream) = labels.split_once('\n').unwrap_or_default();
            histogram.encode(family.encode_family(&[("route", route), ("upstream", upstream)])?)?;
        }
        let help = "Outbound calls, by their connection, or by why Node's fetch made them.";
        let name = "upstream_calls_total";
        let mut family = encoder.encode_descriptor(name, help, None, MetricType::Counter)?;
        for (labels, count) in &self.upstream_calls {
            let (upstream, way) = labels.split_once('\n').unwrap_or_default();
            family.encode_family(&[("upstream", upstream), ("way", way)])?.encode_gauge(count)?;
        }
        Ok(())
    }

    pub fn into_text(mut self) -> String {
        let readings = std::mem::take(&mut self.readings);
        let (mut registry, mut text) = (Registry::with_prefix("handoff"), String::new());
        registry.register_collector(Box::new(self));
        // Writing to a string cannot fail.
        text::encode_registry(&mut text, &registry).ok();
        for (comments, family) in readings {
            writeln!(text, "{comments}").ok();
            family.iter().try_for_each(|(series, value)| writeln!(text, "{series} {value}")).ok();
        }
        text
    }
}

// A counter's value is encoded as a gauge's, with `_total` in the family's own name. That gives
// Prometheus's text format, which every scraper reads, where the library's default is OpenMetrics.
impl Collector for Totals {
    fn encode(&self, mut encoder: DescriptorEncoder<'_>) -> fmt::Result {
        use MetricType::{Counter, Gauge, Histogram};
        let help = "Requests that have ended.";
        let mut family = encoder.encode_descriptor("requests_total", help, None, Counter)?;
        for (labels, count) in &self.requests {
            let [method, status, route] = labels.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let labels = [("method", method), ("route", route), ("status", status)];
            family.encode_family(&labels)?.encode_gauge(count)?;
        }
        let help = "From a request's arrival until its response has been handed to the socket.";
        let mut family =
            encoder.encode_descriptor("request_duration_seconds", help, None, Histogram)?;
        for (route, histogram) in &self.durations {
            histogram.encode(family.encode_family(&[("route", route.as_str())])?)?;
        }
        let help = "From a request's arrival until the JS thread takes it.";
        let family = encoder.encode_descriptor("js_wait_seconds", help, None, Histogram)?;
        self.wait_for_js.encode(family)?;
        self.encode_upstreams(&mut encoder)?;
        for (name, kind, help, value) in [
            ("requests_in_flight", Gauge, "Requests that are open.", self.requests_in_flight),
            ("open_connections", Gauge, "Connections that are open.", self.open_connections),
            ("connections_total", Counter, "Connections that were accepted.", self.connections),
            ("processes", Gauge, "Processes that these figures come from.", self.processes),
        ] {
            encoder.encode_descriptor(name, help, None, kind)?.encode_gauge(&value)?;
        }
        Ok(())
    }
}

impl Histogram {
    fn add(&mut self, cells: &[u8]) {
        for (index, count) in self.counts.iter_mut().enumerate() {
            *count += cell(cells, index * CELL);
        }
        self.sum += f64::from_bits(cell(cells, HISTOGRAM_SUM));
    }

    fn encode(&self, mut encoder: MetricEncoder<'_>) -> fmt::Result {
        let buckets: Vec<_> = BOUNDS.into_iter().chain([f64::INFINITY]).zip(self.counts).collect();
        encoder.encode_histogram::<NoLabelSet>(self.sum, self.counts.iter().sum(), &buckets, None)
    }
}
