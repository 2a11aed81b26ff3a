//! The times at which one request passes each stage.

use std::fmt::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use handoff_wire::flags;

use super::body::BodyTimes;
use super::clock::{epoch, micros, now};

/// Stage `n` runs from time `n` to time `n + 1`.
pub const STAGES: [&str; 6] = ["socket", "encode", "to-js", "handler", "to-rust", "write"];

const MAX_LABEL: usize = 100;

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

/// A request's place in a sample, which chance has given it.
#[derive(Clone, Copy)]
pub struct Draw {
    /// It stays in a sample until that has been halved more often than this.
    pub(super) rank: u32,
    pub(super) shape: u64,
    /// It may be in its shape's sample, for which JS must watch it.
    pub(super) is_watched: bool,
}

/// One request's stages, in microseconds on the clock of traces.
pub struct Timing {
    pub times: [f64; STAGES.len() + 1],
    /// The method and path, if it is in the sample.
    pub label: String,
    /// What the client calls the request, where the server keeps that.
    pub id: Option<String>,
    /// False for a native route, whose crossings take no time.
    pub runs_js: bool,
    /// Present on a server that has several threads.
    pub thread: Option<ThreadTiming>,
    pub body: Rc<BodyTimes>,
    pub(super) draw: Option<Draw>,
    pub(crate) in_header: bool,
    /// How many requests its wait for JS stands for.
    pub(crate) weight_in_metrics: u32,
}

/// Which of several threads has run a request.
#[derive(Clone, Copy)]
pub struct ThreadTiming {
    /// The index of the thread's peer.
    pub peer: usize,
    /// When it was sent the request. The wait until then is the stage `queue`, which is taken out of `to-js`.
    pub offered_at: f64,
}

impl Timing {
    /// `None` for a request that nobody wants timed.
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

    /// Call when a native route's handler has answered. It began when the head was parsed.
    pub(crate) fn end_native_handler(&mut self) {
        self.runs_js = false;
        self.times[Moment::HandlerDone as usize..].fill(now());
    }

    /// Takes the body of a `Times` message.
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

    /// Whether JS is to record when its thread runs for this request.
    pub fn is_watched(&self) -> bool {
        self.draw.is_some_and(|draw| draw.is_watched)
    }

    /// Marks it as handed off, and gives the flags that tell JS of it.
    pub(crate) fn hand_off(&mut self) -> u32 {
        self.mark(Moment::HandedOff);
        flags::TIMED | if self.is_watched() { flags::WATCHED } else { 0 }
    }

    /// The write has not happened yet, so it is left out. A request with an id is also told the
    /// Unix time of its arrival, by which its client can put the stages on its own clock.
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
