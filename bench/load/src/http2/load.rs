//! What each request of an HTTP/2 load sends and expects.

use std::io;

use super::request::HeaderBlocks;
use crate::endpoint::Endpoint;
use crate::expected::Expected;
use crate::options::Options;

/// The prebuilt request of an HTTP/2 load and its expected response, which all connections and
/// threads share.
pub struct Http2 {
    pub(super) blocks: HeaderBlocks,
    pub(super) body: Vec<u8>,
    pub(super) expected: Expected,
}

impl Http2 {
    pub fn new(endpoint: &Endpoint, options: &Options) -> io::Result<Self> {
        Ok(Self {
            blocks: HeaderBlocks::new(endpoint, options)?,
            body: options.body.clone().unwrap_or_default().into_bytes(),
            expected: Expected::new(options),
        })
    }
}
