//! A response's body, as a protocol pulls it.

use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};

use crate::connection::InFlight;
use crate::exchange::Exchange;

/// The receiving half of an exchange. Dropping it early tells JS that the client has left.
pub(crate) struct Download {
    exchange: Rc<Exchange>,
    flushed_before_error: bool,
    pace: Pace,
}

/// Only a client that has proved this fast gains from a wider window, and so is given its memory.
const FAST_BYTES: usize = 16 * 1024 * 1024;
const FAST_WITHIN: Duration = Duration::from_millis(50);

enum Pace {
    Unknown,
    Measuring { since: Instant, bytes: usize },
    Fast,
}

impl Download {
    pub fn new(exchange: Rc<Exchange>) -> Self {
        Self { exchange, flushed_before_error: false, pace: Pace::Unknown }
    }

    pub fn exchange(&self) -> &Rc<Exchange> {
        &self.exchange
    }

    fn note_taken(&mut self, length: usize) {
        match &mut self.pace {
            Pace::Fast => {}
            Pace::Measuring { bytes, .. } if *bytes < FAST_BYTES => *bytes += length,
            Pace::Measuring { since, .. } if since.elapsed() < FAST_WITHIN => {
                self.pace = Pace::Fast;
                self.exchange.widen_download();
            }
            _ => self.pace = Pace::Measuring { since: Instant::now(), bytes: length },
        }
    }

    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        match ready!(self.exchange.poll_chunk(cx)) {
            Ok(chunk) => {
                self.note_taken(chunk.as_ref().map_or(0, |chunk| chunk.bytes.len()));
                Poll::Ready(Ok(chunk.map(|chunk| chunk.bytes)))
            }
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

/// A body that the core makes by itself, piece by piece.
pub(crate) trait Source {
    /// Chunks are never empty.
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>>;
    fn is_drained(&self) -> bool;
}

pub(super) enum Rest {
    None,
    FromJs(Download),
    Native(Box<dyn Source>),
}

/// Bytes at hand, and perhaps more to come.
pub(crate) struct Content {
    first: Bytes,
    rest: Rest,
}

impl Content {
    pub(super) fn new(first: Bytes, rest: Rest) -> Self {
        Self { first, rest }
    }

    pub(super) fn whole(bytes: Bytes) -> Self {
        Self::new(bytes, Rest::None)
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(self.rest, Rest::None)
    }
}

pub(crate) struct ResponseBody {
    content: Content,
    in_flight: InFlight,
}

impl ResponseBody {
    pub(super) fn new(content: Content, in_flight: InFlight) -> Self {
        Self { content, in_flight }
    }

    pub fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        let Content { first, rest } = &mut self.content;
        let chunk = match rest {
            _ if !first.is_empty() => Some(std::mem::take(first)),
            Rest::FromJs(download) => ready!(download.poll_chunk(cx))?,
            Rest::Native(source) => ready!(source.poll_chunk(cx))?,
            Rest::None => None,
        };
        if let (Some(record), Some(chunk)) = (&self.in_flight.record, &chunk) {
            record.sent.update(|bytes| bytes + chunk.len() as u64);
        }
        Poll::Ready(Ok(chunk))
    }

    pub fn is_drained(&self) -> bool {
        self.content.first.is_empty()
            && match &self.content.rest {
                Rest::FromJs(download) => download.exchange.is_drained(),
                Rest::Native(source) => source.is_drained(),
                Rest::None => true,
            }
    }

    /// `None` unless all of it is at hand.
    pub(super) fn length(&self) -> Option<usize> {
        self.content.is_whole().then_some(self.content.first.len())
    }

    pub(super) fn discard(&mut self) {
        self.content = Content::whole(Bytes::new());
    }
}

impl Drop for ResponseBody {
    fn drop(&mut self) {
        if let Some(record) = &self.in_flight.record {
            record.complete.set(self.is_drained());
        }
    }
}

impl Body for ResponseBody {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        self.poll_chunk(cx).map(|chunk| chunk.map(|chunk| chunk.map(Frame::data)).transpose())
    }

    fn is_end_stream(&self) -> bool {
        self.is_drained()
    }

    fn size_hint(&self) -> SizeHint {
        self.length().map_or_else(SizeHint::new, |length| SizeHint::with_exact(length as u64))
    }
}
