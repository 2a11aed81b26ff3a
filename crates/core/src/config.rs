use std::time::Duration;

/// Limits and timeouts. A timeout of `None` never ends.
#[derive(Clone, Debug)]
pub struct Config {
    pub max_head_bytes: usize,
    pub max_body_bytes: u64,
    pub max_connections: usize,
    pub max_requests: usize,
    /// For a request's head to arrive.
    pub head_timeout: Option<Duration>,
    /// For a client that is between requests, or has stalled in sending or receiving a body.
    pub idle_timeout: Option<Duration>,
    /// For open work to finish in a graceful stop.
    pub stop_timeout: Option<Duration>,
}
