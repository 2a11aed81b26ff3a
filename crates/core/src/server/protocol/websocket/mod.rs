//! Serves a WebSocket. The exchange that accepted it goes on, and carries each WebSocket message as
//! one `Data` message.

mod closure;
mod deflate;
mod reader;
mod session;
mod writer;

pub(super) use session::serve;
