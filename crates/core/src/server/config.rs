//! What a server is told when it starts. The core has no defaults: they belong to the face.

use std::sync::Arc;
use std::time::Duration;

use crate::metrics::Metrics;

#[derive(Clone, Debug)]
pub struct Config {
    pub http1: bool,
    pub http2: Option<Http2Config>,
    pub http3: Option<Http3Config>,
    pub websocket: Option<WebSocketConfig>,
    pub compression: Option<Compression>,
    pub metrics: Option<Arc<Metrics>>,
    /// The only hosts that are served. The entry "loopback" stands for every loopback address and
    /// every name under `localhost`.
    pub allowed_hosts: Option<Vec<String>>,
    /// The requests to log. Unless that is none, each connection is logged too.
    pub logged: Paths,
    /// The request fields whose values the log gets. With any, it also gets the peer, and the
    /// response's request id and trace id.
    pub logged_fields: Vec<String>,
    /// Whether to keep a sample of requests' stages.
    pub trace: bool,
    /// The query parameter that a trace records as a request's id. It records no other.
    pub id_parameter: Option<String>,
    /// The requests whose responses get their stages in a header.
    pub server_timing: Paths,
    pub max_head_bytes: usize,
    pub max_body_bytes: u64,
    pub max_connections: usize,
    pub max_requests: usize,
    /// Without it, the runtime's first peer takes every request.
    pub threads: Option<ThreadsConfig>,
}

/// For a server whose requests go to several JS threads.
#[derive(Clone, Copy, Debug)]
pub struct ThreadsConfig {
    /// The number of seats. A thread that is replaced leaves its seat to its successor.
    pub count: u16,
    pub affinity: Option<Affinity>,
}

/// What keeps a client's requests on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Affinity {
    /// The client's IP address.
    Address,
    /// A cookie, which the server sets.
    Cookie,
}

impl Config {
    /// The protocols to offer in a TLS handshake, the favourite first.
    pub fn alpn_protocols(&self) -> Vec<&'static str> {
        let http1 = ["http/1.1", "http/1.0"].into_iter().filter(|_| self.http1);
        self.http2.map(|_| "h2").into_iter().chain(http1).collect()
    }
}

/// They can change while the server runs. `None` never ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timeouts {
    /// For a request's head to arrive, and for a TLS handshake.
    pub head: Option<Duration>,
    /// For the next request on a connection.
    pub keep_alive: Option<Duration>,
    /// For a body that has stopped moving, in either direction.
    pub stall: Option<Duration>,
    /// For a quiet handler whose client has shut its sending side. Such a client may still want
    /// its answer, as `nc` does, but looks the same as one that has left.
    pub half_close: Option<Duration>,
    /// For a handler whose client has left to go on counting against the limit on requests.
    pub abandoned: Option<Duration>,
    /// For open work to finish in a graceful stop.
    pub stop: Option<Duration>,
    /// Without `stop`: for event streams, WebSockets and stalled clients in a graceful stop.
    pub endless: Option<Duration>,
}

/// The paths that start with any of these. An empty string stands for all.
#[derive(Clone, Debug, Default)]
pub struct Paths(pub Vec<String>);

impl Paths {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn includes(&self, path: &[u8]) -> bool {
        self.0.iter().any(|prefix| path.starts_with(prefix.as_bytes()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Http2Config {
    pub stream_window: u32,
    pub connection_window: u32,
    pub max_frame_bytes: u32,
    pub max_streams: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Http3Config {
    pub stream_window: u32,
    pub connection_window: u32,
    /// The most that a connection keeps of what it has sent, until the client acknowledges it.
    pub send_window: u32,
    pub max_streams: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct WebSocketConfig {
    pub max_message_bytes: usize,
    pub idle_timeout: Option<Duration>,
    /// Ping a quiet client halfway through the idle timeout.
    pub send_pings: bool,
    /// Agree to permessage-deflate, if the client offers it.
    pub deflates: bool,
    /// A client with more than this unsent misses what other threads publish.
    pub max_unsent_bytes: usize,
}

#[derive(Clone, Debug)]
pub struct Compression {
    /// With their levels. Where the client has no favourite, the first is used.
    pub codings: Vec<(Coding, u32)>,
    /// A body that is known to be shorter is left as it is.
    pub threshold: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coding {
    Gzip,
    Brotli,
    Zstd,
}

impl Coding {
    pub const ALL: [Self; 3] = [Self::Gzip, Self::Brotli, Self::Zstd];

    pub fn name(self) -> &'static str {
        ["gzip", "br", "zstd"][self as usize]
    }

    pub(crate) fn extension(self) -> &'static str {
        [".gz", ".br", ".zst"][self as usize]
    }
}
