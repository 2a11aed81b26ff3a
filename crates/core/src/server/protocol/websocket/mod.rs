//! A WebSocket: the exchange that accepted it goes on, with a `Data` message for each of its own.

mod closure;
mod deflate;
mod reader;
mod session;
mod writer;

pub(super) use session::serve;
