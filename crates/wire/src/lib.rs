//! HTTP as messages on the pipe between the core and JS: their kinds, their flags, and the texts
//! that they carry.
//!
//! A *face* is the JS that gives the messages an API, as `fetch` does. An *exchange* is one request
//! and its response, or the WebSocket that they became.

#![forbid(unsafe_code)]

mod claims;
mod message;
mod text;

pub use claims::Claims;
pub use handoff_pipe::{Header, Id, Message, Payload};
pub use message::{AbortReason, Failure, Kind, METHODS, Opcode, Release, flags, packing, window};
pub use text::{BadField, CallText, RequestText, read_fields, sender_text};
