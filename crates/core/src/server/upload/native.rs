//! Feeds a request's body to a route that is answered in Rust.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_wire::AbortReason;
use http_body::{Body, Frame};

use crate::body::BodyError;
use crate::head::{RequestHead, ResponseHead};
use crate::server::native_route::{NativeHandler, NativeResponse, NativeRoute};
use crate::server::refusal::{INVALID_RESPONSE, Refusal};
use crate::server::response::{NativeBody, Response};

/// Feeds one request's body to a native handler, and keeps the handler's response for the future
/// that `response` returns.
pub(crate) struct NativeReader {
    /// The handler, or `None` once there is a response.
    handler: Option<Box<dyn NativeHandler>>,
    response: Rc<RefCell<Option<Response>>>,
}

impl NativeReader {
    pub fn start(route: NativeRoute, head: &RequestHead) -> Self {
        Self { handler: Some((route.start)(head)), response: Rc::default() }
    }

    /// Returns a future for the handler's response. It needs no waking, since the task that feeds
    /// this reader polls the future next.
    pub fn response(&self) -> impl Future<Output = Response> + use<> {
        let response = self.response.clone();
        poll_fn(move |_| response.take().map_or(Poll::Pending, Poll::Ready))
    }

    pub fn has_responded(&self) -> bool {
        self.handler.is_none()
    }

    pub fn receive(&mut self, chunk: &[u8], is_last: bool) {
        match self.handler.as_mut().and_then(|handler| handler.receive(chunk, is_last)) {
            Some(response) => self.respond(response.into(), !is_last),
            None if is_last => self.respond(INVALID_RESPONSE.into(), false),
            None => {}
        }
    }

    pub fn fail(&mut self, reason: AbortReason) {
        self.respond(Refusal::from(reason).into(), true);
    }

    fn respond(&mut self, mut response: Response, closes: bool) {
        if self.handler.take().is_some() {
            response.head.closes = closes;
            self.response.replace(Some(response));
        }
    }
}

impl From<NativeResponse> for Response {
    fn from(NativeResponse { status, headers, length, mut body }: NativeResponse) -> Self {
        let head = ResponseHead { headers, length: Some(length), ..ResponseHead::new(status) };
        let rest = Chunks { next: body.next(), later: body };
        Self { head, first: Bytes::new(), rest: Some(Box::new(rest)) }
    }
}

/// An iterator's chunks as a body. It reads one chunk ahead, so that it knows when it has ended.
struct Chunks {
    next: Option<Bytes>,
    later: Box<dyn Iterator<Item = Bytes>>,
}

impl NativeBody for Chunks {}

impl Body for Chunks {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        let following = self.later.next();
        Poll::Ready(std::mem::replace(&mut self.next, following).map(Frame::data).map(Ok))
    }

    fn is_end_stream(&self) -> bool {
        self.next.is_none()
    }
}
