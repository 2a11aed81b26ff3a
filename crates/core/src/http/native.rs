//! Routes that the core's caller answers in Rust, with the limits and logs of any other request.

use std::io;
use std::iter::Peekable;
use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_wire::AbortReason;
use http::Response;
use http::request::Parts;

use super::response_body::{Rest, Source};
use super::upload::Upload;
use super::{Content, Outcome, Refusal, RequestBody};
use crate::connection::InFlight;

/// A response's body. No chunk may be empty.
pub type Chunks = Box<dyn Iterator<Item = Bytes>>;
/// An error from the request's body becomes the response that it calls for.
pub type Answering<'a> = Pin<Box<dyn Future<Output = Result<Response<Chunks>, AbortReason>> + 'a>>;

#[derive(Clone, Copy)]
pub struct NativeRoute {
    pub prefix: &'static str,
    pub respond: for<'a> fn(&'a Parts, &'a mut NativeBody) -> Answering<'a>,
}

pub struct NativeBody(Upload<Box<dyn RequestBody>>);

impl NativeBody {
    /// `None` at the end.
    pub async fn next_chunk(&mut self) -> Result<Option<Bytes>, AbortReason> {
        if self.0.is_complete() {
            return Ok(None);
        }
        self.0.next_chunk(|_| false).await.map(Some)
    }
}

impl NativeRoute {
    pub(super) fn start(
        self,
        in_flight: &InFlight,
        head: Parts,
        body: Box<dyn RequestBody>,
    ) -> impl Future<Output = Outcome> + use<> {
        let has_body = !body.is_complete();
        let mut body = NativeBody(Upload::new(body, &head, in_flight));
        async move {
            let as_content = |chunks: Chunks| {
                Content::new(Bytes::new(), Rest::Native(Box::new(Pulled::new(chunks))))
            };
            match (self.respond)(&head, &mut body).await {
                Ok(response) => (response.map(as_content), has_body && !body.0.is_complete()),
                Err(reason) => Refusal::from(reason).and_close(),
            }
        }
    }
}

struct Pulled {
    chunks: Peekable<Chunks>,
    drained: bool,
}

impl Pulled {
    fn new(chunks: Chunks) -> Self {
        let mut chunks = chunks.peekable();
        Self { drained: chunks.peek().is_none(), chunks }
    }
}

impl Source for Pulled {
    fn poll_chunk(&mut self, _: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        let chunk = self.chunks.next();
        self.drained = self.chunks.peek().is_none();
        Poll::Ready(Ok(chunk))
    }

    fn is_drained(&self) -> bool {
        self.drained
    }
}
