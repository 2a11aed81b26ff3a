//! Yields a response's body to its protocol. The body is held to its declared length, compressed if
//! need be, and counted.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::Socket;
use http::HeaderMap;
use http_body::{Body, Frame, SizeHint};

use super::delivery::Delivery;
use super::receipt::Receipt;
use crate::body::{BodyError, BodyFromJs, size_hint};
use crate::client::UpstreamBody;
use crate::server::compression::{Compressor, fit_to_compressed_bytes};
use crate::server::in_flight::InFlight;
use crate::server::response::NativeBody;

/// Where a body comes from, after the bytes that came with its head.
pub(super) enum Rest {
    Nothing,
    Js(BodyFromJs),
    Native(Box<dyn NativeBody>),
    Upstream(Box<UpstreamBody>),
}

/// A response's own bytes, before any compression.
pub(super) struct Content {
    pub first: Bytes,
    pub rest: Rest,
    /// The bytes that are still due, if the response declares a length.
    pub remaining: Option<u64>,
    /// The tracker of the body's delivery, if the request is traced.
    pub delivery: Option<Box<Delivery>>,
    trailers: Option<Box<HeaderMap>>,
}

impl Content {
    pub fn new(first: Bytes, rest: Rest) -> Self {
        Self { first, rest, remaining: None, delivery: None, trailers: None }
    }

    /// Polls for the next chunk, which is never empty, or `None` at the end.
    #[inline]
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, BodyError>> {
        let mut chunk = std::mem::take(&mut self.first);
        while chunk.is_empty() {
            match ready!(self.poll_rest(cx)).transpose()?.map(Frame::into_data) {
                Some(Ok(data)) => chunk = data,
                Some(Err(frame)) => self.trailers = frame.into_trailers().ok().map(Box::new),
                None if self.is_short() => return Poll::Ready(Err(BodyError::WrongLength)),
                None => return Poll::Ready(Ok(None)),
            }
        }
        self.count(chunk.len())?;
        Poll::Ready(Ok(Some(chunk)))
    }

    fn poll_rest(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        match &mut self.rest {
            Rest::Nothing => Poll::Ready(None),
            Rest::Native(body) => Pin::new(&mut **body).poll_frame(cx),
            Rest::Upstream(body) => Pin::new(&mut **body).poll_frame(cx),
            Rest::Js(body) => {
                let next = Pin::new(body).poll_frame(cx);
                if next.is_pending() {
                    self.delivery.iter().for_each(|delivery| delivery.times.note_starved());
                }
                next
            }
        }
    }

    fn is_short(&self) -> bool {
        self.remaining.is_some_and(|bytes| bytes > 0)
    }

    fn is_drained(&self) -> bool {
        let has_no_more = match &self.rest {
            Rest::Nothing => true,
            Rest::Js(body) => body.is_end_stream(),
            Rest::Native(body) => body.is_end_stream(),
            Rest::Upstream(body) => body.is_end_stream(),
        };
        has_no_more && self.first.is_empty() && self.trailers.is_none() && !self.is_short()
    }

    fn count(&mut self, bytes: usize) -> Result<(), BodyError> {
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(bytes));
        if let Some(remaining) = &mut self.remaining {
            *remaining = remaining.checked_sub(bytes as u64).ok_or(BodyError::WrongLength)?;
        }
        Ok(())
    }
}

/// The body of any response, which the protocol owns while it sends. No data frame is empty, and
/// `is_end_stream` is true from the body's end on.
///
/// Dropping it ends the request's time in flight. If JS is still sending, that also aborts the
/// exchange.
pub(crate) struct ResponseBody {
    pub(super) in_flight: InFlight,
    pub(super) content: Content,
    pub(super) compressor: Option<Box<Compressor>>,
    pub(super) is_event_stream: bool,
    pub(super) _receipt: Option<Box<Receipt>>,
}

impl ResponseBody {
    /// Returns whether the body comes at the pace of JS, or of an upstream that JS has called.
    pub fn is_from_js(&self) -> bool {
        matches!(self.content.rest, Rest::Js(_) | Rest::Upstream(_))
    }

    /// Returns whether the body is a file's unchanged bytes, so that `send_directly` is worth
    /// trying.
    pub fn is_file(&self) -> bool {
        self.compressor.is_none() && matches!(&self.content.rest, Rest::Native(it) if it.is_file())
    }

    /// Calls [`NativeBody::send_directly`], and counts what it sent. The body must need no framing.
    pub fn send_directly(&mut self, socket: &Socket) -> Result<Option<usize>, BodyError> {
        let Rest::Native(body) = &mut self.content.rest else { return Ok(None) };
        let Some(sent) = body.send_directly(socket)? else { return Ok(None) };
        self.content.count(sent)?;
        self.note_sent(sent);
        Ok(Some(sent))
    }

    fn is_overdue(&self) -> bool {
        self.in_flight.connection().is_overdue()
            || matches!(&self.content.rest, Rest::Js(body) if body.is_overdue())
    }

    fn note_sent(&self, bytes: usize) {
        self.in_flight.record().inspect(|record| record.note_sent(bytes));
    }
}

impl Body for ResponseBody {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        let this = self.get_mut();
        let connection = this.in_flight.connection();
        if this.is_event_stream && this.is_overdue() && !this.is_end_stream() {
            return Poll::Ready(Some(Err(BodyError::Overdue)));
        }
        let mut plain = |cx: &mut Context<'_>| this.content.poll_chunk(cx);
        let next = match &mut this.compressor {
            None => ready!(plain(cx))?,
            Some(compressor) => ready!(compressor.poll_chunk(cx, connection.engine(), plain))?,
        };
        let Some(data) = next else {
            let mut trailers = this.content.trailers.take().map(|trailers| *trailers);
            if this.compressor.is_some() {
                trailers.iter_mut().for_each(fit_to_compressed_bytes);
            }
            return Poll::Ready(trailers.map(Frame::trailers).map(Ok));
        };
        this.note_sent(data.len());
        Poll::Ready(Some(Ok(Frame::data(data))))
    }

    fn is_end_stream(&self) -> bool {
        self.content.is_drained() && self.compressor.as_ref().is_none_or(|it| it.is_drained())
    }

    fn size_hint(&self) -> SizeHint {
        size_hint(self.content.remaining.filter(|_| self.compressor.is_none()))
    }
}

impl Drop for ResponseBody {
    fn drop(&mut self) {
        self.content.delivery.iter().for_each(|delivery| delivery.times.note_sending(0));
        if self.is_end_stream() {
            self.in_flight.complete();
        }
    }
}
