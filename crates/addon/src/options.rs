//! What JS passes to the addon. JS has already checked it and filled in the defaults.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use handoff_core::{
    Config, FixedResponse, Folder, Http2Config, Http3Config, Paths, Routes, Tls, WebSocketConfig,
};
use napi::bindgen_prelude::Uint8Array;
use napi::{Error, Result};
use napi_derive::napi;

#[napi(object, object_to_js = false)]
pub struct Options {
    pub hostname: String,
    pub port: u16,
    pub reuse_port: bool,
    pub tls: Option<TlsOptions>,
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
    /// In seconds, like the other timeouts. Zero means none.
    pub header_timeout: f64,
    pub idle_timeout: f64,
    pub stop_timeout: f64,
}

#[napi(object)]
pub struct TlsOptions {
    pub cert: String,
    pub key: String,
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
    pub fn config(&self) -> Config {
        let timeout = |seconds| Duration::try_from_secs_f64(seconds).ok().filter(|t| !t.is_zero());
        Config {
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
            logged: Paths(self.logged_paths.clone()),
            trace: self.trace,
            server_timing: Paths(self.timed_paths.clone()),
            max_head_bytes: self.max_header_size as usize,
            max_body_bytes: self.max_request_body_size as u64,
            max_connections: self.max_connections as usize,
            max_requests: self.max_requests as usize,
            head_timeout: timeout(self.header_timeout),
            idle_timeout: timeout(self.idle_timeout),
            stop_timeout: timeout(self.stop_timeout),
        }
    }
}

impl TlsOptions {
    pub fn load(&self, config: &Config) -> Result<Tls, String> {
        Tls::new(&self.cert, &self.key, config).map_err(|cause| Error::new("TLS".into(), cause))
    }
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
        let Some(response) = FixedResponse::new(status, &head, Bytes::copy_from_slice(&body))
        else {
            let reason = format!("the route {path} has a header that HTTP cannot carry");
            return Err(Error::from_reason(reason));
        };
        match dir {
            None => _ = routes.fixed.insert(path, response),
            Some(dir) => routes.folders.push(Arc::new(Folder {
                prefix: path,
                root: dir.into(),
                index,
                headers: response.into_headers(),
            })),
        }
    }
    Ok(routes)
}
