//! Serves HTTP/3 over a QUIC connection, from its handshake to its close.
//!
//! The h3 crate keeps the control streams and codes the heads. Request streams are read and written
//! here, because h3 buffers any frame whole however large, takes an empty DATA frame for the end of
//! a body, ignores Content-Length, and does not show that a client has cancelled.

mod codes;
mod connection;
mod control;
mod fairness;
mod frames;
mod heads;
mod inflow;
mod memory_stream;
mod response;
mod session;
mod shared;
mod stream;

pub(crate) use connection::serve;
pub(crate) use inflow::{first_connection_window, first_stream_window};
pub(crate) use shared::MIN_SEND_WINDOW;
