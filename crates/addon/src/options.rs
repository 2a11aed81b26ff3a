//! What JS passes to the addon. JS has already checked it and filled in the defaults.

use std::time::Duration;

use bytes::Bytes;
use handoff_core::{Config, FixedResponse};
use napi::bindgen_prelude::Uint8Array;
use napi::{Error, Result};
use napi_derive::napi;

#[napi(object, object_to_js = false)]
pub struct Options {
    pub hostname: String,
    pub port: u16,
    pub reuse_port: bool,
    pub max_header_size: u32,
    pub max_request_body_size: f64,
    pub max_connections: u32,
    pub max_requests: u32,
    /// In seconds, like the other timeouts. Zero means none.
    pub header_timeout: f64,
    pub idle_timeout: f64,
    pub stop_timeout: f64,
}

impl Options {
    pub fn config(&self) -> Config {
        let timeout = |seconds| Duration::try_from_secs_f64(seconds).ok().filter(|t| !t.is_zero());
        Config {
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

#[napi(object, object_to_js = false)]
pub struct Route {
    pub path: String,
    pub status: u32,
    pub head: Uint8Array,
    pub body: Uint8Array,
}

impl Route {
    pub fn into_fixed(self) -> Result<(String, FixedResponse)> {
        match FixedResponse::new(self.status, &self.head, Bytes::copy_from_slice(&self.body)) {
            Some(response) => Ok((self.path, response)),
            None => Err(Error::from_reason(format!(
                "the route {} has a header that HTTP cannot carry",
                self.path
            ))),
        }
    }
}
