//! The core, which speaks HTTP between sockets and JavaScript. It turns requests into messages for
//! JS, and JS's messages into responses. It runs as tokio tasks on one engine, and so shares its
//! state by `Rc`.
//!
//! The modules are layers, listed here from the top. Each imports only those below it.
//!
//! | Module      | Job                                                                   |
//! |-------------|-----------------------------------------------------------------------|
//! | `runtime`   | What a host calls: it holds the peers, the server and the client      |
//! | `server`    | Accepting, HTTP/1 by hyper, HTTP/2 and 3, routes, dispatch and topics |
//! | `client`    | Calls to upstreams, by HTTP/1 and 2, and their pool of connections    |
//! | `transport` | A socket with TLS or without: its buffers, its stalls, its close      |
//! | `body`      | Bodies to and from JS, paced by credit                                |
//! | `peer`      | One JS thread: its outbox, its exchanges and its load                 |
//! | `head`      | The heads of requests and responses                                   |
//!
//! `trace`, `metrics`, `budget`, `slots` and `syntax` serve all of them.

#![forbid(unsafe_code)]

mod body;
mod budget;
mod client;
mod head;
pub mod metrics;
mod peer;
mod runtime;
mod server;
mod slots;
mod syntax;
pub mod trace;
mod transport;

pub use client::{Client, Dialed};
pub use handoff_wire::Claims;
pub use head::RequestHead;
pub use peer::{Leases, Outbox, Peer};
pub use runtime::{Runtime, UnknownKind};
pub use server::{
    Affinity, Coding, Compression, Config, FixedResponse, Folder, Handler, Http2Config,
    Http3Config, LogQueue, NamedFile, NativeHandler, NativeResponse, NativeRoute, Paths, Route,
    Routes, Server, SocketFacts, Stats, StopMode, ThreadsConfig, Timeouts, WebSocketConfig,
    media_type_of,
};
pub use transport::{
    Algorithms, Certificate, CertificateError, ClientRules, ClientTls, HandshakeSignature,
    Identity, Negotiated, PeerVerifier, Tls, TlsVersion, TransportError,
};
