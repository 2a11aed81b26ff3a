//! The carriers, which are the ways of moving frames. packages/pipe has the JS half of each.

pub mod batched;
pub mod channel;
pub mod ring;

use crate::{Frame, Malformed};

/// The callback to which a carrier passes a run of encoded frames from JS. An error ends delivery.
pub type Deliver<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Malformed>;

/// A carrier's native end, which the [`crate::Pipe`] owns. That type describes each call.
pub trait Carrier: Send {
    fn send(&self, frame: &Frame<'_>);
    fn flush(&self, doorbell: &mut dyn FnMut());
    fn receive(&self, deliver: Deliver<'_>) -> Result<bool, Malformed>;
    fn park(&self) -> bool;

    /// Undoes `park`, for a carrier whose ends can see each other's messages with no wake-up.
    fn unpark(&self) {}
}

/// A carrier's end on the JS thread. [`crate::JsEnd`] describes each call.
pub trait JsCarrier {
    fn take(&self, _inbox: &mut [u8]) -> usize {
        0
    }

    fn give(&self, _frames: &[u8]) {}
}
