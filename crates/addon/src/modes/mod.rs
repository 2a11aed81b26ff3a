//! The handoff modes. A mode carries frames and wakes the other side, and knows nothing of HTTP.

pub mod batched;
pub mod channel;
pub mod inline;
pub mod ring;

use std::task::Context;

use handoff_wire::{Frame, Malformed};
use napi::Status;
use napi::threadsafe_function::{ThreadsafeFunction, ThreadsafeFunctionCallMode};

pub type Deliver<'a> = &'a dyn Fn(&[u8]) -> Result<(), Malformed>;

/// A mode's end on the core's thread.
pub trait Carrier {
    fn send(&self, frame: &Frame<'_>);

    /// Delivers what JS has sent, and wakes JS if need be. It runs in a task of its own, which
    /// `send` can wake: the task then runs after all others that are ready, at the turn's end.
    fn pump(&self, cx: &mut Context<'_>, deliver: Deliver<'_>) -> Result<(), Malformed>;
}

/// A mode's end on the JS thread. Each mode uses only some of these calls.
pub trait JsEnd {
    /// Copies waiting frames into `inbox` and returns their length. If that is more than `inbox`
    /// holds, nothing was copied.
    fn take(&self, _inbox: &mut [u8]) -> usize {
        0
    }

    fn give(&self, _frames: &[u8]) {}

    fn wake(&self) {}
}

/// Tells JS that there is something to read.
pub trait Bell {
    fn ring(&self);
}

/// Wakes the JS thread. It carries no payload, since napi-rs leaks one that cannot be delivered. It is weak:
/// JS decides whether the server keeps the process alive.
pub struct Doorbell(pub ThreadsafeFunction<(), (), (), Status, false, true>);

impl Bell for Doorbell {
    fn ring(&self) {
        // This fails only when the environment is closing, and then no one is left to wake.
        self.0.call((), ThreadsafeFunctionCallMode::NonBlocking);
    }
}
