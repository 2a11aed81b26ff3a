//! The settings that a server is given when it starts. The core has no defaults: they belong to the
//! face.

use std::sync::Arc;
use std::time::Duration;

use crate::metrics::Metrics;

/// The protocols, limits and reporting of a server, which are fixed for its life. A feature whose
/// settings are `None` is off.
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
    /// The paths whose requests are logged. Unless this is empty, each connection is logged too.
    pub logged: Paths,
    /// The request fields whose values the log gets. If there are any, the log also gets the
    /// client's address, and the response's request id and trace id.
    pub logged_fields: Vec<String>,
    /// Whether to keep a sample of requests' stages.
    pub trace: bool,
    /// The query parameter that a trace records as a request's id. A trace records no other
    /// parameter.
    pub id_parameter: Option<String>,
    /// The paths whose responses report their stages in a Server-Timing header.
    pub server_timing: Paths,
    pub max_head_bytes: usize,
    pub max_body_bytes: u64,
    pub max_connections: usize,
    pub max_requests: usize,
    /// The settings for several JS threads. Without them, the runtime's first peer takes every
    /// request.
    pub threads: Option<ThreadsConfig>,
}

/// The settings of a server whose requests go to several JS threads.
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
    /// Returns the protocols to offer in a TLS handshake, with the preferred protocol first.
    pub fn alpn_protocols(&self) -> Vec<&'static str> {
        let http1 = ["http/1.1", "http/1.0"].into_iter().filter(|_| self.http1);
        self.http2.map(|_| "h2").into_iter().chain(http1).collect()
    }
}

/// A server's timeouts, which can change while it runs. `None` means no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timeouts {
    /// The time allowed for a request's head to arrive, and for a TLS handshake.
    pub head: Option<Duration>,
    /// How long an idle connection waits for its next request.
    pub keep_alive: Option<Duration>,
    /// How long a body may make no progress, in either direction.
    pub stall: Option<Duration>,
    /// How long a handler may send nothing once its client has shut its sending side. Such a client
    /// may still want its response, as `nc` does, but looks the same as a client that has left.
    pub half_close: Option<Duration>,
    /// How long a handler whose client has left goes on counting against the request limit.
    pub abandoned: Option<Duration>,
    /// The time allowed for open work to finish in a graceful stop.
    pub stop: Option<Duration>,
    /// The time that a graceful stop allows event streams, WebSockets and stalled clients, if
    /// `stop` is `None`.
    pub endless: Option<Duration>,
}

/// A set of paths, given by their prefixes. An empty prefix matches every path.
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

/// The limits of each HTTP/2 connection. The windows are receive windows, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Http2Config {
    pub stream_window: u32,
    pub connection_window: u32,
    pub max_frame_bytes: u32,
    pub max_streams: u32,
}

/// The limits of each HTTP/3 connection. `stream_window` and `connection_window` are receive
/// windows, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Http3Config {
    pub stream_window: u32,
    pub connection_window: u32,
    /// The most bytes that a connection keeps while it waits for the client to acknowledge them.
    pub send_window: u32,
    pub max_streams: u32,
}

/// The limits and options that apply to each WebSocket that JS accepts.
#[derive(Clone, Copy, Debug)]
pub struct WebSocketConfig {
    pub max_message_bytes: usize,
    pub idle_timeout: Option<Duration>,
    /// Whether to ping a quiet client halfway through the idle timeout.
    pub send_pings: bool,
    /// Whether to agree to permessage-deflate, if the client offers it.
    pub deflates: bool,
    /// A client with more unsent bytes than this misses what other threads publish.
    pub max_unsent_bytes: usize,
}

/// The settings for compressing responses as they are sent.
#[derive(Clone, Debug)]
pub struct Compression {
    /// The codings on offer, each with its level. If the client has no preference, the first is
    /// used.
    pub codings: Vec<(Coding, u32)>,
    /// The size in bytes below which a body of known length is not compressed.
    pub threshold: u64,
}

/// A content coding that the server can apply, or find a precompressed file in.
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
