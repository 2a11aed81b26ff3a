//! What happens to a request, whichever version of HTTP brought it.

mod asking;
mod folder;
mod joining;
mod native;
mod origin;
mod refusal;
mod request_body;
mod request_head;
mod response_body;
mod response_head;
mod routes;
mod stream_head;
mod upload;

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use http::header::{ALT_SVC, CONNECTION};
use http::{HeaderValue, Request, Response, Version};

use asking::{Asked, Question};
pub use folder::Folder;
pub(crate) use joining::join_chunks;
pub use native::{Answering, Chunks, NativeBody, NativeRoute};
pub(crate) use origin::Origin;
use refusal::Refusal;
pub(crate) use request_body::{RequestBody, declared_length, expects_continue};
use response_body::Content;
pub(crate) use response_body::{Download, ResponseBody};
pub(crate) use response_head::ResponseHead;
pub use routes::{FixedResponse, Routes};
pub(crate) use stream_head::{for_streams, is_for_http1};

use crate::connection::InFlight;
use crate::server::Phase;
use crate::trace::Timing;

/// A response, and whether the connection must close after it.
type Outcome = (Response<Content>, bool);

/// The future of a response. It is written by hand: as an `async fn` it would be several times
/// the size, and hyper moves it for every request.
pub(crate) struct Responding<B> {
    in_flight: Option<InFlight>,
    version: Version,
    stage: Stage<B>,
}

enum Stage<B> {
    Answered(Option<Box<Outcome>>),
    /// The core is working on it, without JS.
    Native(Pin<Box<dyn Future<Output = Outcome>>>),
    /// Its first poll will show what came of the body along with the head.
    AwaitingBody(Option<Box<Question<B>>>),
    Asked(Asked),
}

/// A request with no body is on its way to JS when this returns. It has then let go of hyper's
/// read buffer, which hyper would otherwise replace before its next read.
pub(crate) fn respond<B: RequestBody>(in_flight: InFlight, request: Request<B>) -> Responding<B> {
    let version = request.version();
    let stage = route(&in_flight, request)
        .unwrap_or_else(|refusal| Stage::Answered(Some(Box::new(refusal.and_close()))));
    Responding { in_flight: Some(in_flight), version, stage }
}

fn route<B: RequestBody>(in_flight: &InFlight, request: Request<B>) -> Result<Stage<B>, Refusal> {
    let connection = in_flight.connection();
    let server = &connection.server;
    let (head, body) = request.into_parts();
    let timing = Timing::begin(connection, &head);
    connection.origin.borrow_mut().update(&head, connection.local)?;
    let has_body = !body.is_complete();
    if has_body && body.remaining().is_some_and(|bytes| bytes > server.config.max_body_bytes) {
        return Err(refusal::TOO_LARGE);
    }
    let routes = server.routes.borrow();
    if let Some(fixed) = routes.fixed.get(head.uri.path()) {
        return Ok(Stage::Answered(Some(Box::new((fixed.respond(head), has_body)))));
    }
    let load = server.stats.borrow().requests_in_flight as usize + server.exchanges.unreleased();
    if load > server.config.max_requests {
        return Err(refusal::OVERLOADED);
    }
    if let Some(folder) = routes.folder(&head) {
        return Ok(Stage::Native(Box::pin(async move { (folder.respond(head).await, has_body) })));
    }
    if let Some(route) = routes.native.filter(|route| head.uri.path().starts_with(route.prefix)) {
        return Ok(Stage::Native(Box::pin(route.start(in_flight, head, Box::new(body)))));
    }
    Ok(match has_body {
        true => Stage::AwaitingBody(Some(Box::new(Question::new(in_flight, head, body, timing)))),
        false => Stage::Asked(Asked::without_body(connection, head, timing)),
    })
}

impl<B: RequestBody> Future for Responding<B> {
    type Output = Result<Response<ResponseBody>, Infallible>;

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        const FINISHED: &str = "a response's future is not polled after its end";
        let this = self.get_mut();
        let connection = this.in_flight.as_ref().expect(FINISHED).connection();
        let (mut response, close) = loop {
            match &mut this.stage {
                Stage::Asked(asked) => {
                    break ready!(asked.poll(cx, connection)).unwrap_or_else(Refusal::and_close);
                }
                Stage::AwaitingBody(question) => {
                    match question.take().expect(FINISHED).ask(cx, connection) {
                        Ok(asked) => this.stage = Stage::Asked(asked),
                        Err(refusal) => break refusal.and_close(),
                    }
                }
                Stage::Answered(outcome) => break *outcome.take().expect(FINISHED),
                Stage::Native(work) => break ready!(work.as_mut().poll(cx)),
            }
        };

        let stopping = connection.server.phase() > Phase::Serving;
        let ends_by_close = this.version == Version::HTTP_10 && !response.body().is_whole();
        let stays_http1 = this.version < Version::HTTP_2 && !response.status().is_informational();
        if (close || stopping || ends_by_close) && stays_http1 {
            response.headers_mut().try_insert(CONNECTION, HeaderValue::from_static("close")).ok();
            // Or hyper would add "keep-alive" for an HTTP/1.0 client that asked for it.
            *response.version_mut() = this.version;
        }
        if let Some(offer) = connection.origin.borrow().alt_svc()
            && let Ok(entry) = response.headers_mut().try_entry(ALT_SVC)
        {
            entry.or_try_insert_with(|| offer.clone()).ok();
        }
        let in_flight = this.in_flight.take().expect(FINISHED);
        if let Some(record) = &in_flight.record {
            record.status.set(Some(response.status()));
        }
        Poll::Ready(Ok(response.map(|content| ResponseBody::new(content, in_flight))))
    }
}
