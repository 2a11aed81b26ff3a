//! The server's options, as JS passes them to the addon. JS has already checked them and filled in
//! the defaults.

use std::time::Duration;

use handoff_core::{
    Affinity, Coding, Compression, Config, Http2Config, Http3Config, Paths, ThreadsConfig,
    Timeouts, WebSocketConfig,
};
use napi::{Error, Result};
use napi_derive::napi;

/// The settings that are fixed when a `NativeServer` is made. They choose the host, and become the
/// engine's options and the core's `Config`. A feature whose options are absent is off.
#[napi(object, object_to_js = false)]
pub struct Options {
    pub has_own_thread: bool,
    pub allows_io_uring: bool,
    pub allowed_hosts: Option<Vec<String>>,
    pub http1: bool,
    pub http2: Option<Http2Options>,
    pub http3: Option<Http3Options>,
    pub websocket: Option<WebSocketOptions>,
    pub compression: Option<CompressionOptions>,
    pub keeps_metrics: bool,
    pub logged_paths: Vec<String>,
    pub logged_fields: Option<Vec<String>>,
    pub timed_paths: Vec<String>,
    pub trace: bool,
    pub id_parameter: Option<String>,
    pub max_header_size: u32,
    pub max_request_body_size: f64,
    pub max_connections: u32,
    pub max_requests: u32,
    pub threads: Option<ThreadsOptions>,
    /// The number that `NativeServer::share` returned on another thread. With it, the server joins
    /// that core and starts none of its own.
    pub joins: Option<u32>,
}

/// The number of JS threads that run the app, and whether a client sticks to one of them. `sticky`
/// is `cookie` to stick by a cookie, and any other value sticks by address.
#[napi(object, object_to_js = false)]
pub struct ThreadsOptions {
    pub count: u16,
    pub sticky: Option<String>,
}

/// The server's timeouts, in seconds. Zero means no timeout. The core's `Timeouts` describes each.
#[napi(object, object_to_js = false)]
pub struct TimeoutOptions {
    pub head: f64,
    pub keep_alive: f64,
    pub stall: f64,
    pub half_close: f64,
    pub abandoned: f64,
    pub stop: f64,
    pub endless: f64,
}

/// The content codings that responses may be compressed with, and the size in bytes from which they
/// are.
#[napi(object, object_to_js = false)]
pub struct CompressionOptions {
    pub codings: Vec<CodingOptions>,
    pub threshold: f64,
}

/// One content coding and its compression level. A coding whose name the core does not know is
/// ignored.
#[napi(object, object_to_js = false)]
pub struct CodingOptions {
    pub name: String,
    pub level: u32,
}

impl CompressionOptions {
    fn to_core(&self) -> Compression {
        let coding = |it: &CodingOptions| {
            Some((Coding::ALL.into_iter().find(|coding| coding.name() == it.name)?, it.level))
        };
        let codings = self.codings.iter().filter_map(coding).collect();
        Compression { codings, threshold: self.threshold as u64 }
    }
}

/// The flow-control windows and the limits of an HTTP/2 connection. Sizes are in bytes.
#[napi(object, object_to_js = false)]
pub struct Http2Options {
    pub stream_window_size: u32,
    pub connection_window_size: u32,
    pub max_frame_size: u32,
    pub max_concurrent_streams: u32,
}

/// The flow-control windows and the stream limit of an HTTP/3 connection. Sizes are in bytes.
#[napi(object, object_to_js = false)]
pub struct Http3Options {
    pub stream_window_size: u32,
    pub connection_window_size: u32,
    pub send_window_size: u32,
    pub max_concurrent_streams: u32,
}

/// The limits and features of the server's WebSockets. Sizes are in bytes, and the timeout is in
/// seconds.
#[napi(object, object_to_js = false)]
pub struct WebSocketOptions {
    pub max_payload_length: u32,
    pub idle_timeout: f64,
    pub send_pings: bool,
    pub deflates: bool,
    /// The most bytes that a WebSocket may have unsent. Zero means no limit.
    pub backpressure_limit: f64,
}

impl Options {
    pub fn engine(&self) -> handoff_engine::Options {
        let rough_times = !self.trace && self.timed_paths.is_empty();
        let arrival_times = self.keeps_metrics || !rough_times;
        let fits_waves = !self.has_own_thread;
        handoff_engine::Options {
            io_uring: self.allows_io_uring,
            arrival_times,
            rough_times,
            fits_waves,
        }
    }

    pub fn config(&self) -> Result<Config> {
        if self.http3.is_some() && !cfg!(feature = "http3") {
            return Err(Error::from_reason("this addon was built without its http3 feature"));
        }
        Ok(Config {
            http1: self.http1,
            http2: self.http2.as_ref().map(|http2| Http2Config {
                stream_window: http2.stream_window_size,
                connection_window: http2.connection_window_size,
                max_frame_bytes: http2.max_frame_size,
                max_streams: http2.max_concurrent_streams,
            }),
            http3: self.http3.as_ref().map(|http3| Http3Config {
                stream_window: http3.stream_window_size,
                connection_window: http3.connection_window_size,
                send_window: http3.send_window_size,
                max_streams: http3.max_concurrent_streams,
            }),
            websocket: self.websocket.as_ref().map(|websocket| WebSocketConfig {
                max_message_bytes: websocket.max_payload_length as usize,
                idle_timeout: timeout(websocket.idle_timeout),
                send_pings: websocket.send_pings,
                deflates: websocket.deflates,
                max_unsent_bytes: match websocket.backpressure_limit as usize {
                    0 => usize::MAX,
                    limit => limit,
                },
            }),
            compression: self.compression.as_ref().map(CompressionOptions::to_core),
            metrics: self.keeps_metrics.then(Default::default),
            allowed_hosts: self.allowed_hosts.clone(),
            logged: Paths(self.logged_paths.clone()),
            logged_fields: self.logged_fields.clone().unwrap_or_default(),
            trace: self.trace,
            id_parameter: self.id_parameter.clone(),
            server_timing: Paths(self.timed_paths.clone()),
            max_head_bytes: self.max_header_size as usize,
            max_body_bytes: self.max_request_body_size as u64,
            max_connections: self.max_connections as usize,
            max_requests: self.max_requests as usize,
            threads: self.threads.as_ref().map(|threads| ThreadsConfig {
                count: threads.count.max(1),
                affinity: threads.sticky.as_deref().map(|name| match name {
                    "cookie" => Affinity::Cookie,
                    _ => Affinity::Address,
                }),
            }),
        })
    }
}

impl From<TimeoutOptions> for Timeouts {
    fn from(seconds: TimeoutOptions) -> Self {
        Self {
            head: timeout(seconds.head),
            keep_alive: timeout(seconds.keep_alive),
            stall: timeout(seconds.stall),
            half_close: timeout(seconds.half_close),
            abandoned: timeout(seconds.abandoned),
            stop: timeout(seconds.stop),
            endless: timeout(seconds.endless),
        }
    }
}

/// Converts seconds to a timeout. Zero gives no timeout, and so does a value of over a century,
/// since adding it to the clock could overflow.
fn timeout(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds)
        .ok()
        .filter(|t| !t.is_zero() && t.as_secs() <= u32::MAX.into())
}
