//! A request's body, whichever version of HTTP brings it.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::AbortReason;
use http::HeaderMap;
use http::header::{CONTENT_LENGTH, EXPECT};
use hyper::body::{Body, Incoming};

pub(crate) trait RequestBody: Unpin + 'static {
    /// `None` at the end. The first poll sends "100 Continue" to a client that waits for it.
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, AbortReason>>;
    fn is_complete(&self) -> bool;
    /// `None` if the client has not said.
    fn remaining(&self) -> Option<u64>;
}

pub(crate) fn expects_continue(headers: &HeaderMap) -> bool {
    headers.get(EXPECT).is_some_and(|value| value.as_bytes().eq_ignore_ascii_case(b"100-continue"))
}

pub(crate) fn declared_length(headers: &HeaderMap) -> Option<u64> {
    headers.get(CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

impl RequestBody for Incoming {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, AbortReason>> {
        let frame = ready!(Pin::new(self).poll_frame(cx)).transpose().map_err(abort_reason)?;
        // Trailers count as an empty chunk.
        Poll::Ready(Ok(frame.map(|frame| frame.into_data().unwrap_or_default())))
    }

    fn is_complete(&self) -> bool {
        self.is_end_stream()
    }

    fn remaining(&self) -> Option<u64> {
        self.size_hint().exact()
    }
}

impl RequestBody for Box<dyn RequestBody> {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, AbortReason>> {
        (**self).poll_chunk(cx)
    }

    fn is_complete(&self) -> bool {
        (**self).is_complete()
    }

    fn remaining(&self) -> Option<u64> {
        (**self).remaining()
    }
}

fn abort_reason(error: hyper::Error) -> AbortReason {
    match error.source().and_then(|source| source.downcast_ref()).map(io::Error::kind) {
        Some(ErrorKind::InvalidInput | ErrorKind::InvalidData) => AbortReason::BodyMalformed,
        _ => AbortReason::Disconnected,
    }
}
