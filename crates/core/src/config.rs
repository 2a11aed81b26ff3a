use std::time::Duration;

use http::Uri;

/// Protocols, limits and timeouts. A timeout of `None` never ends.
#[derive(Clone, Debug)]
pub struct Config {
    pub http1: bool,
    pub http2: Option<Http2Config>,
    pub http3: Option<Http3Config>,
    pub websocket: Option<WebSocketConfig>,
    /// The requests to tell JS of. Unless that is none, it also hears of each connection.
    pub logged: Paths,
    /// Whether to keep a sample of requests' stages.
    pub trace: bool,
    /// The requests whose responses get their stages in a header.
    pub server_timing: Paths,
    pub max_head_bytes: usize,
    pub max_body_bytes: u64,
    pub max_connections: usize,
    pub max_requests: usize,
    /// For a request's head to arrive, and for a TLS handshake.
    pub head_timeout: Option<Duration>,
    /// For a client that is between requests, or has stalled in sending or receiving a body.
    pub idle_timeout: Option<Duration>,
    /// For open work to finish in a graceful stop.
    pub stop_timeout: Option<Duration>,
}

impl Config {
    pub(crate) fn head_limit(&self) -> Duration {
        self.head_timeout.unwrap_or(Duration::MAX)
    }

    pub(crate) fn stall_limit(&self) -> Duration {
        self.idle_timeout.unwrap_or(Duration::MAX)
    }
}

/// The paths that start with any of these. An empty string stands for all.
#[derive(Clone, Debug, Default)]
pub struct Paths(pub Vec<String>);

impl Paths {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn includes(&self, uri: &Uri) -> bool {
        self.0.iter().any(|prefix| uri.path().starts_with(prefix))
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
}
