//! A route that is answered in Rust, with no JS. The lab has one as its control.

use bytes::Bytes;
use http::{HeaderMap, StatusCode};

use crate::head::RequestHead;

/// Answers all the paths that start with `prefix`, under the limits and logs of any other request.
#[derive(Clone, Copy)]
pub struct NativeRoute {
    pub prefix: &'static str,
    pub start: fn(&RequestHead) -> Box<dyn NativeHandler>,
}

/// Serves one request. It is dropped once it has answered, or when the client leaves.
pub trait NativeHandler {
    /// Gets each chunk of the request's body until it answers, which it must by the last. The
    /// first call comes at once, and any chunk may be empty.
    fn receive(&mut self, chunk: &[u8], is_last: bool) -> Option<NativeResponse>;
}

/// A handler's response, whose chunks are made only as the client takes them.
pub struct NativeResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub length: u64,
    pub body: Box<dyn Iterator<Item = Bytes>>,
}
