//! The times at which one request passes each stage.

use std::fmt::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use handoff_wire::flags;

use super::body::BodyTimes;
use super::clock::{epoch, micros, now};

/// The names of the stages. Stage `n` runs from `Timing::times[n]` to `Timing::times[n + 1]`.
pub const STAGES: [&str; 6] = ["socket", "encode", "to-js", "handler", "to-rust", "write"];

const MAX_LABEL: usize = 100;

/// A boundary between two stages of a request. Its value is an index into `Timing::times`.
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

/// A request's place in the sample, which `Sample::draw` has given it at random.
#[derive(Clone, Copy)]
pub struct Draw {
    /// The request stays in a sample until that sample has been halved more than `rank` times.
    pub(super) rank: u32,
    pub(super) shape: u64,
    /// Whether the request may be in its shape's sample, for which JS must record when it runs.
    pub(super) is_watched: bool,
}

/// The record of one request's stages, in microseconds on the clock of traces. It travels with the
/// request, and `Sample` keeps it afterwards if the request was drawn.
pub struct Timing {
    pub times: [f64; STAGES.len() + 1],
    /// The method and path, or an empty string if the request was not drawn for the sample.
    pub label: String,
    /// The id that the client gave the request in its query, if the server is set to keep such ids.
    pub id: Option<String>,
    /// Whether JS handles the request. For a native route, the stages to and from JS take no time.
    pub runs_js: bool,
    /// The thread that was sent the request, if the server has several threads.
    pub thread: Option<ThreadTiming>,
    pub body: Rc<BodyTimes>,
    pub(super) draw: Option<Draw>,
    pub(crate) in_header: bool,
    /// How many requests this request stands for in the metric of waits for JS.
    pub(crate) weight_in_metrics: u32,
}

/// The thread that was last sent a request, on a server that has several threads.
#[derive(Clone, Copy)]
pub struct ThreadTiming {
    /// The index of the thread's peer.
    pub peer: usize,
    /// The time at which the thread was sent the request. The wait until then is the stage `queue`,
    /// which is taken out of `to-js`.
    pub offered_at: f64,
}

impl Timing {
    /// Starts to time a request whose head has just been parsed. Returns `None` unless the request
    /// was drawn for the sample or `is_wanted_unsampled` is set.
    #[inline]
    pub fn begin(
        draw: Option<Draw>,
        is_wanted_unsampled: bool,
        arrival: impl FnOnce() -> Option<Instant>,
        method: &str,
        path: &[u8],
    ) -> Option<Box<Self>> {
        if draw.is_none() && !is_wanted_unsampled {
            return None;
        }
        let mut timing = Box::new(Self {
            times: [now(); STAGES.len() + 1],
            label: String::new(),
            id: None,
            runs_js: true,
            thread: None,
            body: Rc::default(),
            draw,
            in_header: false,
            weight_in_metrics: 0,
        });
        if let Some(arrival) = arrival() {
            timing.times[Moment::Arrived as usize] = micros(arrival);
        }
        if draw.is_some() {
            timing.label = format!("{} {:.MAX_LABEL$}", method, String::from_utf8_lossy(path));
        }
        Some(timing)
    }

    pub(crate) fn mark(&mut self, moment: Moment) {
        self.times[moment as usize] = now();
    }

    pub(crate) fn note_thread(&mut self, peer: usize) {
        self.thread = Some(ThreadTiming { peer, offered_at: now() });
    }

    /// Takes the request's id from the parameter `name` of `query`, which starts with its "?".
    pub(crate) fn take_id(&mut self, query: &[u8], name: &str) {
        let mut fields = query.get(1..).unwrap_or_default().split(|&byte| byte == b'&');
        let id = fields.find_map(|field| field.strip_prefix(name.as_bytes())?.strip_prefix(b"="));
        self.id = id.map(|id| format!("{:.MAX_LABEL$}", String::from_utf8_lossy(id)));
    }

    /// Notes that a native route's handler has answered. The handler counts as having begun when
    /// the head was parsed.
    pub(crate) fn end_native_handler(&mut self) {
        self.runs_js = false;
        self.times[Moment::HandlerDone as usize..].fill(now());
    }

    /// Records the two times in the body of a `Times` message.
    pub(crate) fn add_from_js(&mut self, body: &[u8]) {
        if let ([seen, done], []) = body.as_chunks() {
            self.times[Moment::SeenByJs as usize] = f64::from_ne_bytes(*seen);
            self.times[Moment::HandlerDone as usize] = f64::from_ne_bytes(*done);
        }
    }

    pub(crate) fn wait_for_js(&self) -> Duration {
        let micros = self.times[Moment::SeenByJs as usize] - self.times[Moment::Arrived as usize];
        Duration::try_from_secs_f64(micros / 1e6).unwrap_or_default()
    }

    pub(crate) fn is_sampled(&self) -> bool {
        self.draw.is_some()
    }

    /// Returns whether JS is to record when its thread runs for this request.
    pub fn is_watched(&self) -> bool {
        self.draw.is_some_and(|draw| draw.is_watched)
    }

    /// Marks the request as handed off, and returns the flags that tell JS to time it.
    pub(crate) fn hand_off(&mut self) -> u32 {
        self.mark(Moment::HandedOff);
        flags::TIMED | if self.is_watched() { flags::WATCHED } else { 0 }
    }

    /// Returns the value of a Server-Timing header. The write has not happened yet, so that stage
    /// is left out. A request with an id is also told the Unix time of its arrival, by which its
    /// client can put the stages on its own clock.
    pub(crate) fn as_server_timing(&self) -> String {
        let mut text = String::new();
        let mut add = |name: &str, from: f64, to: f64| {
            let separator = if text.is_empty() { "" } else { ", " };
            write!(text, "{separator}{name};dur={:.4}", (to - from) / 1000.0).ok();
        };
        for (name, span) in STAGES.iter().zip(self.times[..Moment::Written as usize].windows(2)) {
            match self.thread.filter(|_| *name == "to-js") {
                Some(ThreadTiming { offered_at, .. }) => {
                    add("queue", span[0], offered_at);
                    add(name, offered_at, span[1]);
                }
                None => add(name, span[0], span[1]),
            }
        }
        if self.id.is_some() {
            let unix_ms = (epoch() + self.times[Moment::Arrived as usize]) / 1000.0;
            write!(text, ", arrival;desc={unix_ms:.3}").ok();
        }
        text
    }
}
