//! The messages that cross between the Rust core and JavaScript, their bytes, and the shared ring.

mod frame;
mod message;
pub mod ring;

pub use frame::{Frame, Frames, HEADER_BYTES, Malformed, read_messages};
pub use message::{
    AbortReason, Header, Id, Kind, METHODS, Message, Opcode, Payload, flags, window,
};
