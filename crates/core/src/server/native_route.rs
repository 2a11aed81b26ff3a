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

/// The Rust handler of one request to a `NativeRoute`, which runs on the engine's thread. It is
/// dropped once it has answered, or when the request's body fails or the client leaves.
pub trait NativeHandler {
    /// Takes the next chunk of the request's body. It is called until it returns a response, which
    /// it must do by the last chunk. The first call comes at once, and any chunk may be empty.
    fn receive(&mut self, chunk: &[u8], is_last: bool) -> Option<NativeResponse>;
}

/// A native handler's response, whose chunks are made only as the client takes them.
pub struct NativeResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub length: u64,
    pub body: Box<dyn Iterator<Item = Bytes>>,
}
