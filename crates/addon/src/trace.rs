//! A trace's sample of requests, as JS sees it.

use std::rc::Rc;

use handoff_core::trace::{self, BodyTimes, Sample, Sampled};
use napi_derive::napi;

/// The times and sizes of one sampled request, copied out for JS. Times are in microseconds on the
/// clock of traces.
#[napi(object, object_from_js = false)]
pub struct Timing {
    pub label: String,
    pub id: Option<String>,
    pub runs_js: bool,
    pub times: Vec<f64>,
    /// On a server with several threads, the peer index of the thread that ran the request.
    /// `offered_at` is when the request was sent to that thread.
    pub peer: Option<u32>,
    pub offered_at: Option<f64>,
    pub weight: f64,
    pub is_in_even_sample: bool,
    pub body_bytes: f64,
    pub starved_us: f64,
    pub ended_at: f64,
}

impl From<Sampled> for Timing {
    fn from(Sampled { timing, weight, is_in_even_sample }: Sampled) -> Self {
        Self {
            label: timing.label,
            id: timing.id,
            runs_js: timing.runs_js,
            times: timing.times.into(),
            peer: timing.thread.map(|thread| thread.peer as u32),
            offered_at: timing.thread.map(|thread| thread.offered_at),
            weight,
            is_in_even_sample,
            body_bytes: timing.body.bytes.get() as f64,
            starved_us: timing.body.starved(),
            ended_at: timing.body.ended_at(),
        }
    }
}

/// The sample of requests for a face that reads its own requests, and so times them on JS's thread.
#[napi]
#[derive(Default)]
pub struct RequestSample(Rc<Sample>);

#[napi]
impl RequestSample {
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a request, and begins to time it. Returns `None` if the request is not in the sample.
    #[napi(catch_unwind)]
    pub fn draw(&self, method: String, path: String) -> Option<SampledRequest> {
        let timing = trace::Timing::begin(
            self.0.draw(&method, path.as_bytes()),
            false,
            || None,
            &method,
            path.as_bytes(),
        )?;
        Some(SampledRequest {
            is_watched: timing.is_watched(),
            sample: self.0.clone(),
            body: timing.body.clone(),
            timing: Some(timing),
        })
    }

    /// Returns the requests that were kept, and starts afresh.
    #[napi(catch_unwind)]
    pub fn take(&self) -> Vec<Timing> {
        self.0.take().into_iter().map(Timing::from).collect()
    }
}

/// One request that [`RequestSample::draw`] chose, on which JS records its progress. The request
/// enters the sample only when `keep` is called.
#[napi]
pub struct SampledRequest {
    /// Whether JS is to record when its thread runs for this request.
    #[napi(readonly)]
    pub is_watched: bool,
    sample: Rc<Sample>,
    body: Rc<BodyTimes>,
    /// The request's timing, until `keep` moves it into the sample.
    timing: Option<Box<trace::Timing>>,
}

#[napi]
impl SampledRequest {
    /// Adds the request to the sample. Call this when the response's first bytes have been written,
    /// with the times of the stages before that.
    #[napi(catch_unwind)]
    pub fn keep(&mut self, times: Vec<f64>) {
        let Some(mut timing) = self.timing.take() else { return };
        timing.times.iter_mut().zip(times).for_each(|(place, time)| *place = time);
        self.sample.keep_as_written(*timing);
    }

    /// Records that the body is being sent, or waits for the client. `total_bytes` of it have been
    /// written.
    #[napi(catch_unwind)]
    pub fn note_sending(&self, total_bytes: f64) {
        self.body.note_sending(0);
        self.body.bytes.set(total_bytes as u64);
    }

    /// Records that the client could take more of the body, but the app has given none.
    #[napi(catch_unwind)]
    pub fn note_starved(&self) {
        self.body.note_starved();
    }

    #[napi(catch_unwind)]
    pub fn end(&self) {
        self.body.end();
    }
}
