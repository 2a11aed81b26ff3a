//! The HTTP server, up to the pipe: it turns connections into messages, and messages into
//! responses. It runs as tasks on one engine, and so shares its state by `Rc`.
//!
//! The modules are layers, listed here from the top. Each imports only those below it.
//!
//! | Module       | Job                                                              |
//! |--------------|------------------------------------------------------------------|
//! | `server`     | What a host calls: start, stop, and messages from JS             |
//! | `leases`     | Reads sockets that JS owns, for the node:http face               |
//! | `accept`     | Lets clients in, and starts a task for each connection           |
//! | `protocol`   | HTTP/1, 2 and 3, and WebSocket: bytes to requests, and back      |
//! | `transport`  | A socket with TLS or without: its buffers, its stalls, its close |
//! | `request`    | What every request goes through: checks, routes, files, or JS    |
//! | `connection` | What is known of each open connection                            |
//! | `exchange`   | Each conversation with JS: ids, queues and credit                |
//! | `log`, `trace`, `metrics`, `outbox`, `config`, `budget`, `syntax` | What all of them use                       |

#![forbid(unsafe_code)]

mod accept;
mod budget;
mod config;
mod connection;
mod exchange;
mod leases;
mod log;
pub mod metrics;
mod outbox;
mod protocol;
mod request;
mod server;
mod stop;
mod syntax;
pub mod trace;
mod transport;

pub use config::{
    Coding, Compression, Config, Http2Config, Http3Config, Paths, Policy, Timeouts, WebSocketConfig,
};
pub use leases::Leases;
pub use log::LogQueue;
pub use outbox::Outbox;
pub use request::{FixedResponse, Folder, Handler, NamedFile, Route, Routes, media_type_of};
pub use server::{Server, SocketFacts, Stats};
pub use transport::tls::{Negotiated, Tls};
pub use transport::{
    Algorithms, Certificate, ClientRules, ClientVerifier, HandshakeSignature, Identity, TlsVersion,
};
