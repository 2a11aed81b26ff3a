//! Tracing: the times at which a request passes each stage, and a bounded sample of those timings.

mod body;
mod clock;
mod sample;
mod timing;

pub use body::BodyTimes;
pub(crate) use clock::micros;
pub use clock::{epoch, now};
pub use sample::{Sample, Sampled};
pub(crate) use timing::Moment;
pub use timing::{STAGES, Timing};
