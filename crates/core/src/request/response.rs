//! A response that the core makes by itself.

use std::io;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_engine::Socket;

use crate::exchange::ResponseHead;

pub(super) struct Response {
    pub head: ResponseHead,
    /// The body, or its start.
    pub first: Bytes,
    pub rest: Option<Box<dyn BodyProducer>>,
}

impl Response {
    pub fn whole(head: ResponseHead, body: Bytes) -> Self {
        Self { head, first: body, rest: None }
    }
}

/// The rest of a body, piece by piece.
pub(super) trait BodyProducer {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>>;
    fn is_drained(&self) -> bool;
    /// Has the kernel send some of it, with no copy. That is 0 bytes if the socket is blocked, and
    /// `None` if the next chunk must be polled for.
    fn send_directly(&mut self, _socket: &Socket) -> io::Result<Option<usize>> {
        Ok(None)
    }
}
