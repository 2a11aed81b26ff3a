//! The times at which a request passes each stage, and a bounded, even sample of them.

use std::cell::RefCell;
use std::fmt::Write;
use std::sync::LazyLock;
use std::time::Instant;

/// Stage `n` runs from time `n` to time `n + 1`.
pub const STAGES: [&str; 6] = ["socket", "encode", "to-js", "handler", "to-rust", "write"];

/// At this many samples, half are dropped, and requests are sampled half as often.
const MOST_SAMPLES: usize = 8192;
const LONGEST_LABEL: usize = 100;

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Microseconds on the one clock that both sides use.
pub fn now() -> f64 {
    micros(Instant::now())
}

fn micros(instant: Instant) -> f64 {
    instant.saturating_duration_since(*EPOCH).as_secs_f64() * 1e6
}

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    Arrived = 0,
    // Time 1 is when the head has been parsed, which is when timing begins.
    HandedOff = 2,
    SeenByJs,
    HandlerDone,
    SeenByRust,
    Written,
}

pub struct Timing {
    pub times: [f64; STAGES.len() + 1],
    /// The method and path, if it is in the sample.
    pub label: String,
    /// It stays in the sample until that has been halved more often than this.
    rank: u32,
    pub(crate) in_header: bool,
}

impl Timing {
    /// `None` for a request that nobody wants timed.
    #[inline]
    pub(crate) fn begin(
        sample: Option<&Sample>,
        in_header: bool,
        arrival: impl FnOnce() -> Option<Instant>,
        method: &str,
        path: &[u8],
    ) -> Option<Box<Self>> {
        let rank = sample.and_then(Sample::draw);
        if rank.is_none() && !in_header {
            return None;
        }
        let mut timing = Box::new(Self {
            times: [now(); STAGES.len() + 1],
            label: String::new(),
            rank: 0,
            in_header,
        });
        if let Some(arrival) = arrival() {
            timing.times[Moment::Arrived as usize] = micros(arrival);
        }
        if let Some(rank) = rank {
            timing.rank = rank;
            timing.label = format!("{} {:.LONGEST_LABEL$}", method, String::from_utf8_lossy(path));
        }
        Some(timing)
    }

    pub(crate) fn mark(&mut self, moment: Moment) {
        self.times[moment as usize] = now();
    }

    /// Takes the body of a `Times` message.
    pub(crate) fn add_from_js(&mut self, body: &[u8]) {
        if let ([seen, done], []) = body.as_chunks() {
            self.times[Moment::SeenByJs as usize] = f64::from_ne_bytes(*seen);
            self.times[Moment::HandlerDone as usize] = f64::from_ne_bytes(*done);
        }
    }

    pub(crate) fn is_sampled(&self) -> bool {
        !self.label.is_empty()
    }

    /// The write has not happened yet, so it is left out.
    pub(crate) fn as_server_timing(&self) -> String {
        let mut text = String::new();
        for (name, span) in STAGES.iter().zip(self.times[..Moment::Written as usize].windows(2)) {
            let separator = if text.is_empty() { "" } else { ", " };
            write!(text, "{separator}{name};dur={:.4}", (span[1] - span[0]) / 1000.0).ok();
        }
        text
    }
}

#[derive(Default)]
pub(crate) struct Sample(RefCell<Kept>);

#[derive(Default)]
struct Kept {
    timings: Vec<Timing>,
    halvings: u32,
}

impl Sample {
    /// By chance, since every nth request could always be the first of its batch.
    fn draw(&self) -> Option<u32> {
        Some(fastrand::u64(..).trailing_zeros()).filter(|&rank| rank >= self.0.borrow().halvings)
    }

    /// Call when the kernel has taken the response's first bytes.
    pub fn keep_as_written(&self, mut timing: Timing) {
        timing.mark(Moment::Written);
        let Kept { timings, halvings } = &mut *self.0.borrow_mut();
        if timing.rank >= *halvings {
            timings.push(timing);
        }
        if timings.len() >= MOST_SAMPLES {
            *halvings += 1;
            timings.retain(|timing| timing.rank >= *halvings);
        }
    }

    /// Starts afresh.
    pub fn take(&self) -> Vec<Timing> {
        self.0.take().timings
    }
}
