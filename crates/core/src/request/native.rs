//! Runs a route that is answered in Rust, with the limits and logs of any other request.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io;
use std::iter::Peekable;
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_route::{NativeHandler, NativeRequest, NativeResponse, NativeRoute};
use handoff_wire::AbortReason;

use super::head::{RequestHead, Target};
use super::refusal::{INVALID_RESPONSE, Refusal};
use super::response::{BodyProducer, Response};
use crate::exchange::ResponseHead;

/// A handler that is taking a request's body.
pub(super) struct Reading {
    /// Until it has answered.
    handler: Option<Box<dyn NativeHandler>>,
    response: Rc<RefCell<Option<Response>>>,
}

impl Reading {
    pub fn start(route: NativeRoute, head: &RequestHead<'_>, target: Target<'_>) -> Self {
        let (method, path, query) = (head.method, target.path(), target.query());
        let field = &|name: &str| head.values(name).next();
        let handler = (route.start)(&NativeRequest { method, path, query, field });
        Self { handler: Some(handler), response: Rc::default() }
    }

    /// It needs no waking, since the task that feeds this polls the response next.
    pub fn response(&self) -> impl Future<Output = Response> + use<> {
        let response = self.response.clone();
        poll_fn(move |_| response.take().map_or(Poll::Pending, Poll::Ready))
    }

    pub fn has_answered(&self) -> bool {
        self.handler.is_none()
    }

    pub fn receive(&mut self, chunk: &[u8], is_last: bool) {
        match self.handler.as_mut().and_then(|handler| handler.receive(chunk, is_last)) {
            Some(response) => self.answer(response.into(), !is_last),
            None if is_last => self.answer(INVALID_RESPONSE.into(), false),
            None => {}
        }
    }

    pub fn fail(&mut self, reason: AbortReason) {
        self.answer(Refusal::from(reason).into(), true);
    }

    fn answer(&mut self, mut response: Response, closes: bool) {
        if self.handler.take().is_some() {
            response.head.closes = closes;
            self.response.replace(Some(response));
        }
    }
}

impl From<NativeResponse> for Response {
    fn from(NativeResponse { status, fields, length, body }: NativeResponse) -> Self {
        let mut head = ResponseHead::new(status);
        fields.into_iter().for_each(|(name, value)| head.add(name, value));
        head.length = Some(length);
        let mut chunks = body.peekable();
        let rest = Pulled { is_drained: chunks.peek().is_none(), chunks };
        Self { head, first: Bytes::new(), rest: Some(Box::new(rest)) }
    }
}

struct Pulled {
    chunks: Peekable<Box<dyn Iterator<Item = Bytes>>>,
    is_drained: bool,
}

impl BodyProducer for Pulled {
    fn poll_chunk(&mut self, _: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        let chunk = self.chunks.next();
        self.is_drained = self.chunks.peek().is_none();
        Poll::Ready(Ok(chunk))
    }

    fn is_drained(&self) -> bool {
        self.is_drained
    }
}
