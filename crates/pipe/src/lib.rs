//! An ordered two-way pipe of messages between native code and JavaScript. The pipe gives the
//! messages no meaning.
//!
//! Most addons want a `port::Port`, which carries bytes with backpressure for a thread of their
//! own. The rest of the crate is the layer below the port, for an addon with its own event loop and
//! flow control.
//!
//! A *carrier* is one way of moving messages: [`Pipe::channel`], [`Pipe::batched`] or
//! [`Pipe::ring`]. The pipe starts no thread and calls no JS. Its owner chooses where it runs, and
//! how JS is woken.

mod attachments;
pub mod block;
mod carrier;
mod cores;
mod frame;
mod linger;
#[cfg(feature = "napi")]
mod loan;
mod message;
#[cfg(feature = "napi")]
pub mod node;
mod pipe;
pub mod port;
pub mod ring;

pub use frame::{Frame, Frames, HEADER_BYTES, Malformed};
pub use message::{Header, Id, Message, Payload, flags};
pub use pipe::{JsEnd, Pipe};

/// Locks `mutex` and ignores poisoning. The data behind this crate's locks is valid between any two
/// steps, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
