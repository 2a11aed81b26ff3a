use std::time::Duration;

/// Protocols, limits and timeouts. A timeout of `None` never ends.
#[derive(Clone, Debug)]
pub struct Config {
    pub http1: bool,
    pub http2: Option<Http2Config>,
    pub websocket: Option<WebSocketConfig>,
    /// Whether to tell JS of each connection and request.
    pub log: bool,
    /// Whether to keep a sample of requests' stages.
    pub trace: bool,
    /// Whether to give each response its stages in a header.
    pub server_timing: bool,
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

#[derive(Clone, Copy, Debug)]
pub struct Http2Config {
    pub stream_window: u32,
    pub connection_window: u32,
    pub max_frame_bytes: u32,
    pub max_streams: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct WebSocketConfig {
    pub max_message_bytes: usize,
    pub idle_timeout: Option<Duration>,
    /// Ping a quiet client halfway through the idle timeout.
    pub send_pings: bool,
}
