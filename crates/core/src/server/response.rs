//! A response that the core makes by itself.

use std::io;

use bytes::Bytes;
use handoff_engine::Socket;
use http_body::Body;

use crate::body::BodyError;
use crate::head::ResponseHead;

/// A response that the core has made, such as a refusal or a file, before the rules that all
/// responses share have been applied to it.
pub(crate) struct Response {
    pub head: ResponseHead,
    /// The body, or its start.
    pub first: Bytes,
    /// The remainder of the body, or `None` if `first` is all of it.
    pub rest: Option<Box<dyn NativeBody>>,
}

impl Response {
    pub fn whole(head: ResponseHead, body: Bytes) -> Self {
        Self { head, first: body, rest: None }
    }
}

/// A `Body` that the core produces with no JS.
pub(crate) trait NativeBody: Body<Data = Bytes, Error = BodyError> + Unpin {
    /// Returns whether `send_directly` is worth trying.
    fn is_file(&self) -> bool {
        false
    }

    /// Has the kernel send some of the body with no copy, and returns the number of bytes sent.
    /// That is 0 if the socket is blocked, and `None` if the next frame must be polled for.
    fn send_directly(&mut self, _socket: &Socket) -> io::Result<Option<usize>> {
        Ok(None)
    }
}
