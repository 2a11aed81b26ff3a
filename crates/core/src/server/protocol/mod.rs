//! Turns a connection's bytes into requests, and responses back into bytes.
//!
//! TCP and Unix connections enter at `serve`, and QUIC connections at `http3`.

mod cancel;
mod date;
mod http1;
mod http2;
#[cfg(feature = "http3")]
pub(crate) mod http3;
mod multiplexed;
mod opening;
mod serve;
mod tunnel;
mod websocket;

pub(crate) use serve::serve;
