//! What happens to a request, whichever version of HTTP brought it.

mod origin;
mod request_head;
mod response_body;
mod response_head;
mod routes;
mod upload;

use std::convert::Infallible;
use std::future::poll_fn;

use bytes::Bytes;
use handoff_wire::{AbortReason, Kind, flags};
use http::header::{CONNECTION, CONTENT_TYPE};
use http::{HeaderValue, Method, Request, Response, StatusCode, Version};
use hyper::body::{Body, Incoming};

pub(crate) use origin::Origin;
use response_body::{Content, Download, ResponseBody};
pub(crate) use response_head::ResponseHead;
pub use routes::FixedResponse;
pub(crate) use routes::Routes;
use upload::Upload;

use crate::connection::InFlight;
use crate::exchange::Ending;
use crate::server::Phase;

/// A response that the core gives by itself, and after which it closes the connection.
pub(crate) struct Refusal(pub StatusCode, pub &'static str);

const TOO_LARGE: Refusal = Refusal(StatusCode::PAYLOAD_TOO_LARGE, "The request body is too large");

pub(crate) async fn respond(
    in_flight: InFlight,
    request: Request<Incoming>,
) -> Result<Response<ResponseBody>, Infallible> {
    let version = request.version();
    let (mut response, close) = match answer(&in_flight, request).await {
        Ok(answer) => answer,
        Err(refusal) => (refusal.into(), true),
    };
    let stopping = in_flight.connection().server.phase() > Phase::Serving;
    let ends_by_close = version == Version::HTTP_10 && !response.body().is_whole();
    if (close || stopping || ends_by_close) && version < Version::HTTP_2 {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        // Or hyper would add "keep-alive" for an HTTP/1.0 client that asked for it.
        *response.version_mut() = version;
    }
    Ok(response.map(|content| ResponseBody::new(content, in_flight)))
}

/// The response, and whether the connection must close after it.
async fn answer(
    in_flight: &InFlight,
    request: Request<Incoming>,
) -> Result<(Response<Content>, bool), Refusal> {
    let connection = in_flight.connection();
    let server = &connection.server;
    let (mut head, body) = request.into_parts();
    connection.origin.borrow_mut().update(&head, connection.local)?;
    if body.size_hint().lower() > server.config.max_body_bytes {
        return Err(TOO_LARGE);
    }
    if let Some(fixed) = server.routes.borrow().find(head.uri.path()) {
        return Ok((fixed.respond(head), !body.is_end_stream()));
    }
    let load = server.stats.borrow().requests_in_flight as usize + server.exchanges.unreleased();
    if load > server.config.max_requests {
        return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, "Too many requests are in flight"));
    }

    let mut upload = Upload::new(body, &head, connection);
    let first_chunk = poll_fn(|cx| upload.poll_arrived(cx)).await.map_err(refusal_for)?;
    let is_head = head.method == Method::HEAD;
    let (download, rest_of_upload) = {
        let text = &mut *server.scratch.borrow_mut();
        let (value, mut marks) = request_head::encode(&head, connection, text);
        head.headers.clear();
        let exchange = server.exchanges.open(head.headers);
        if upload.is_complete() {
            marks |= flags::END | if first_chunk.is_ascii() { flags::ASCII } else { 0 };
        }
        exchange.send(exchange.header(Kind::Request, value).with(marks), text, first_chunk);
        let rest_of_upload = upload.forward_rest(&exchange);
        (Download::new(exchange), rest_of_upload)
    };
    // It shares hyper's read buffer, which cannot be reused until every part of it is dropped.
    drop(head.uri);

    let answer = poll_fn(|cx| download.exchange().poll_answer(cx)).await;
    let answer = answer.map_err(|ending| match ending {
        Ending::ByCore(reason) => refusal_for(reason),
        Ending::ByJs => refusal_for(AbortReason::InvalidResponse),
    })?;
    let close = rest_of_upload.is_some_and(|rest| rest.forces_close(answer.whole));
    let content = Content::new(answer.body, (!answer.whole).then_some(download));
    Ok((answer.head.into_response(content, is_head), close))
}

fn refusal_for(reason: AbortReason) -> Refusal {
    match reason {
        AbortReason::BodyTooLarge => TOO_LARGE,
        AbortReason::BodyTimedOut => {
            Refusal(StatusCode::REQUEST_TIMEOUT, "The request body stalled")
        }
        AbortReason::InvalidResponse => {
            Refusal(StatusCode::INTERNAL_SERVER_ERROR, "Internal Server Error")
        }
        AbortReason::Disconnected | AbortReason::BodyMalformed | AbortReason::BodyUnread => {
            Refusal(StatusCode::BAD_REQUEST, "The request body is malformed or incomplete")
        }
    }
}

impl From<Refusal> for Response<Content> {
    fn from(Refusal(status, text): Refusal) -> Self {
        let mut response = Response::new(Content::new(Bytes::from_static(text.as_bytes()), None));
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, response_head::TEXT_TYPE);
        response
    }
}
