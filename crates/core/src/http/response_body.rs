//! A response's body, as hyper pulls it.

use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};

use crate::connection::InFlight;
use crate::exchange::Exchange;

/// The receiving half of an exchange. Dropping it early tells JS that the client has left.
pub(super) struct Download {
    exchange: Rc<Exchange>,
    flushed_before_error: bool,
}

impl Download {
    pub fn new(exchange: Rc<Exchange>) -> Self {
        Self { exchange, flushed_before_error: false }
    }

    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        match ready!(self.exchange.poll_chunk(cx)) {
            Ok(chunk) => Poll::Ready(Ok(chunk)),
            Err(_) if self.flushed_before_error => {
                Poll::Ready(Err(io::ErrorKind::UnexpectedEof.into()))
            }
            // On an error hyper drops what it has buffered, so let it write that first.
            Err(_) => {
                self.flushed_before_error = true;
                cx.waker().wake_by_ref();
                Poll::Pending
            }
        }
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        self.exchange.stop_receiving();
    }
}

/// Bytes at hand, and perhaps more to come.
pub(crate) struct Content {
    first: Bytes,
    rest: Option<Download>,
}

impl Content {
    pub(super) fn new(first: Bytes, rest: Option<Download>) -> Self {
        Self { first, rest }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.rest.is_none()
    }
}

pub(crate) struct ResponseBody {
    content: Content,
    _in_flight: InFlight,
}

impl ResponseBody {
    pub(super) fn new(content: Content, in_flight: InFlight) -> Self {
        Self { content, _in_flight: in_flight }
    }
}

impl Body for ResponseBody {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        let Content { first, rest } = &mut self.content;
        let chunk = match rest {
            _ if !first.is_empty() => Some(std::mem::take(first)),
            Some(download) => ready!(download.poll_chunk(cx))?,
            None => None,
        };
        Poll::Ready(chunk.map(|chunk| Ok(Frame::data(chunk))))
    }

    fn is_end_stream(&self) -> bool {
        let Content { first, rest } = &self.content;
        first.is_empty() && rest.as_ref().is_none_or(|rest| rest.exchange.is_drained())
    }

    fn size_hint(&self) -> SizeHint {
        match self.content.rest {
            None => SizeHint::with_exact(self.content.first.len() as u64),
            Some(_) => SizeHint::new(),
        }
    }
}
