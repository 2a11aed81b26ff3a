//! Checks each answer, and keeps the transfer's figures. Any wrong answer fails the transfer.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Instant;

use handoff_lab::pattern;
use serde_json::{Value, json};

const MAX_ANSWER: usize = 4096;

/// The progress and timings of a whole transfer, which its streams share on one thread.
pub struct Tally {
    is_upload: bool,
    size: u64,
    requests: u32,
    begun: u32,
    started: Instant,
    /// The longest that any request's second half took, on the receiver's clock.
    second_half_ms: f64,
    latencies: crate::tally::Tally,
}

impl Tally {
    pub fn new(is_upload: bool, size: u64, requests: u32) -> Self {
        // The first use builds the pattern, which must happen before the clock starts.
        pattern::chunks(0).count();
        Self {
            is_upload,
            size,
            requests,
            begun: 0,
            started: Instant::now(),
            second_half_ms: 0.0,
            latencies: crate::tally::Tally::default(),
        }
    }

    pub fn started(self) -> Self {
        Self { started: Instant::now(), ..self }
    }

    pub fn to_json(&self) -> io::Result<Value> {
        Ok(json!({
            "ms": ms_since(self.started),
            "bytes": self.size.saturating_mul(self.requests.into()),
            "secondHalfMs": self.second_half_ms,
            "latencyNs": crate::tally::encode(&self.latencies.latency())?,
        }))
    }
}

/// The check of one request's response as it arrives. `finish` adds its timings to the [`Tally`].
pub struct Reception {
    tally: Rc<RefCell<Tally>>,
    started: Instant,
    status: u16,
    bytes: u64,
    halfway: Option<Instant>,
    /// The start of the response's body, which is kept for an upload or an error status.
    text: Vec<u8>,
}

impl Reception {
    /// Begins the next request, or returns `None` once every request has begun.
    pub fn begin(shared: &Rc<RefCell<Tally>>) -> Option<Self> {
        let mut tally = shared.borrow_mut();
        tally.begun = Some(tally.begun + 1).filter(|&begun| begun <= tally.requests)?;
        let (tally, started) = (shared.clone(), Instant::now());
        Some(Self { tally, started, status: 0, bytes: 0, halfway: None, text: Vec::new() })
    }

    pub fn head(&mut self, status: u16) {
        self.status = status;
    }

    pub fn body(&mut self, chunk: &[u8]) -> io::Result<()> {
        let tally = self.tally.borrow();
        if tally.is_upload || self.status != 200 {
            self.text.extend(chunk.iter().take(MAX_ANSWER - self.text.len()));
            return Ok(());
        }
        if !pattern::matches(self.bytes, chunk) {
            let cause = format!("the download differs from the pattern after byte {}", self.bytes);
            return Err(io::Error::other(cause));
        }
        self.bytes += chunk.len() as u64;
        if self.bytes * 2 >= tally.size {
            self.halfway.get_or_insert_with(Instant::now);
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        let tally = &mut *self.tally.borrow_mut();
        if self.status != 200 {
            let text = String::from_utf8_lossy(&self.text);
            return Err(io::Error::other(format!("the server answered {}: {text:?}", self.status)));
        }
        let (bytes, second_half_ms) = if tally.is_upload {
            let answer: Value = serde_json::from_slice(&self.text)?;
            let ms = |name: &str| answer[name].as_f64().unwrap_or(0.0);
            (answer["bytes"].as_u64().unwrap_or(0), ms("ms") - ms("halfwayMs"))
        } else {
            (self.bytes, self.halfway.map_or(0.0, ms_since))
        };
        if bytes != tally.size {
            return Err(io::Error::other(format!("{bytes} of {} bytes arrived", tally.size)));
        }
        tally.second_half_ms = tally.second_half_ms.max(second_half_ms);
        tally.latencies.latency_of(0).saturating_record(self.started.elapsed().as_nanos() as u64);
        Ok(())
    }
}

fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
