//! The HTTP server, up to the seam: it turns connections into messages, and messages into
//! responses. It runs on one thread, which its caller provides along with sockets and a spawner.

#![forbid(unsafe_code)]

mod config;
mod connection;
mod exchange;
mod heap;
mod http;
mod listener;
mod log;
mod quic;
mod runtime;
mod server;
mod tls;
pub mod trace;
mod websocket;

pub use config::{Config, Http2Config, Http3Config, Paths, WebSocketConfig};
pub use heap::keep_freed_memory;
pub use http::{Answering, Chunks, FixedResponse, Folder, NativeBody, NativeRoute, Routes};
pub use listener::{bind, bind_twins, bind_udp};
pub use runtime::{Accepted, Listener, Outbox, Runtime, Socket, SocketFacts, Task};
pub use server::{Server, Stats};
pub use tls::Tls;
