//! What JS passes to the addon. JS has already checked it and filled in the defaults.

use std::time::Duration;

use bytes::Bytes;
use handoff_core::{
    Config, FixedResponse, Folder, Http2Config, Http3Config, Paths, Policy, Routes, Timeouts,
    WebSocketConfig,
};
use napi::bindgen_prelude::Uint8Array;
use napi::{Error, Result};
use napi_derive::napi;

#[napi(object, object_to_js = false)]
pub struct Options {
    pub has_own_thread: bool,
    pub allows_io_uring: bool,
    pub policy: PolicyOptions,
    pub http1: bool,
    pub http2: Option<Http2Options>,
    pub http3: Option<Http3Options>,
    pub websocket: Option<WebSocketOptions>,
    pub logged_paths: Vec<String>,
    pub timed_paths: Vec<String>,
    pub trace: bool,
    pub max_header_size: u32,
    pub max_request_body_size: f64,
    pub max_connections: u32,
    pub max_requests: u32,
}

#[napi(object, object_to_js = false)]
pub struct PolicyOptions {
    pub tunnels: bool,
    pub allowed_hosts: Option<Vec<String>>,

    pub unasked_bytes: u32,
    pub drain_bytes: f64,
}

/// In seconds. Zero means none.
#[napi(object, object_to_js = false)]
pub struct TimeoutOptions {
    pub head: f64,
    pub keep_alive: f64,
    pub stall: f64,
    pub half_close: f64,
    pub abandoned: f64,
    pub stop: f64,
}

#[napi(object, object_to_js = false)]
pub struct TlsOptions {
    pub cert: String,
    pub key: String,
    pub ticket_secret: Option<Uint8Array>,
}

#[napi(object, object_to_js = false)]
pub struct Http2Options {
    pub stream_window_size: u32,
    pub connection_window_size: u32,
    pub max_frame_size: u32,
    pub max_concurrent_streams: u32,
}

#[napi(object, object_to_js = false)]
pub struct Http3Options {
    pub stream_window_size: u32,
    pub connection_window_size: u32,
    pub send_window_size: u32,
    pub max_concurrent_streams: u32,
}

#[napi(object, object_to_js = false)]
pub struct WebSocketOptions {
    pub max_payload_length: u32,
    pub idle_timeout: f64,
    pub send_pings: bool,
}

impl Options {
    pub fn engine(&self) -> handoff_engine::Options {
        let arrival_times = self.trace || !self.timed_paths.is_empty();
        handoff_engine::Options { io_uring: self.allows_io_uring, arrival_times }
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
            }),
            policy: self.policy.to_core()?,
            logged: Paths(self.logged_paths.clone()),
            trace: self.trace,
            server_timing: Paths(self.timed_paths.clone()),
            max_head_bytes: self.max_header_size as usize,
            max_body_bytes: self.max_request_body_size as u64,
            max_connections: self.max_connections as usize,
            max_requests: self.max_requests as usize,
        })
    }
}

impl PolicyOptions {
    fn to_core(&self) -> Result<Policy> {
        Ok(Policy {
            tunnels: self.tunnels,
            allowed_hosts: self.allowed_hosts.clone(),

            unasked_bytes: self.unasked_bytes,
            drain_bytes: self.drain_bytes as u64,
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
        }
    }
}

/// One of over a century is none, since adding it to the clock could overflow.
fn timeout(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds)
        .ok()
        .filter(|t| !t.is_zero() && t.as_secs() <= u32::MAX.into())
}

/// A fixed response, or with `dir`, a folder whose files get the headers of `head`.
#[napi(object, object_to_js = false)]
pub struct Route {
    pub path: String,
    pub status: u32,
    pub head: Uint8Array,
    pub body: Uint8Array,
    pub dir: Option<String>,
    pub index: Option<String>,
}

pub fn routes(list: Vec<Route>) -> Result<Routes> {
    let mut routes = Routes::default();
    for Route { path, status, head, body, dir, index } in list {
        let added = match dir {
            None => FixedResponse::new(status, &head, Bytes::copy_from_slice(&body))
                .map(|response| _ = routes.fixed.insert(path.clone().into(), response)),
            Some(dir) => Folder::new(path.clone(), dir.into(), index, &head)
                .map(|folder| routes.folders.push(folder.into())),
        };
        let reason = || format!("the route {path} has a header that HTTP cannot carry");
        added.ok_or_else(|| Error::from_reason(reason()))?;
    }
    Ok(routes)
}
