//! The latencies and errors that a run has counted.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use hdrhistogram::Histogram;
use hdrhistogram::serialization::{Serializer, V2DeflateSerializer};

use crate::transport::{Reply, Verdict};

/// The largest latency that can be recorded. It is above the longest run plus the longest timeout.
const MAX_LATENCY_NS: u64 = 3 * 3600 * 1_000_000_000;
/// Values are kept to 1%, which keeps a saved histogram near a kilobyte.
const SIGNIFICANT_DIGITS: u8 = 2;

/// The results of one phase of a run. Each thread fills a tally of its own, and `add` merges them.
#[derive(Default)]
pub struct Tally {
    /// For each request of the mix, the latency of each correct response, in nanoseconds. Wrong
    /// responses count only as errors.
    pub latencies: Vec<Histogram<u64>>,
    pub varied: u64,
    /// Failed requests, by kind.
    pub errors: BTreeMap<&'static str, u64>,
    pub first_error: Option<String>,
    pub last_reply: Option<Instant>,
    /// Time spent spinning with nothing to do.
    pub idle: Duration,
}

fn new_histogram() -> Histogram<u64> {
    Histogram::new_with_max(MAX_LATENCY_NS, SIGNIFICANT_DIGITS)
        .expect("the histogram's constants are valid")
}

impl Tally {
    pub fn count_reply(&mut self, reply: &Reply, now: Instant) {
        self.last_reply = Some(now);
        match reply.verdict {
            Verdict::Correct | Verdict::Varied => {
                self.varied += u64::from(reply.verdict == Verdict::Varied);
                let nanos = (now - reply.started).as_nanos() as u64;
                self.latency_of(reply.request).saturating_record(nanos);
            }
            Verdict::WrongStatus(status) => {
                self.count_errors("status", 1, || format!("unexpected status {status}"));
            }
            Verdict::WrongBody => self.count_errors("body", 1, || "unexpected body".into()),
            Verdict::Reset(code) => {
                self.count_errors("reset", 1, || format!("stream reset with code {code}"));
            }
        }
    }

    pub fn count_failure(&mut self, error: &io::Error, requests: u64) {
        let kind = match error.kind() {
            ErrorKind::TimedOut => "timeout",
            ErrorKind::InvalidData => "protocol",
            _ => "socket",
        };
        self.count_errors(kind, requests, || error.to_string());
    }

    fn count_errors(&mut self, kind: &'static str, count: u64, describe: impl FnOnce() -> String) {
        if count > 0 {
            *self.errors.entry(kind).or_default() += count;
            self.first_error.get_or_insert_with(describe);
        }
    }

    pub fn add(&mut self, other: Self) {
        for (request, latency) in other.latencies.iter().enumerate() {
            *self.latency_of(request) += latency;
        }
        self.varied += other.varied;
        self.idle += other.idle;
        for (kind, count) in other.errors {
            *self.errors.entry(kind).or_default() += count;
        }
        self.first_error = self.first_error.take().or(other.first_error);
        self.last_reply = self.last_reply.max(other.last_reply);
    }

    /// Returns the latencies of all the requests of the mix, in one histogram.
    pub fn latency(&self) -> Histogram<u64> {
        self.latencies.iter().fold(new_histogram(), |sum, latency| sum + latency)
    }

    pub fn latency_of(&mut self, request: usize) -> &mut Histogram<u64> {
        if self.latencies.len() <= request {
            self.latencies.resize_with(request + 1, new_histogram);
        }
        &mut self.latencies[request]
    }
}

/// Returns `histogram` in HdrHistogram's compressed V2 encoding, as Base64.
pub fn encode(histogram: &Histogram<u64>) -> io::Result<String> {
    let mut bytes = Vec::new();
    V2DeflateSerializer::new().serialize(histogram, &mut bytes).map_err(io::Error::other)?;
    Ok(BASE64_STANDARD.encode(bytes))
}
