//! What happens to a request, whichever version of HTTP brought it.

mod folder;
mod origin;
mod request_body;
mod request_head;
mod response_body;
mod response_head;
mod routes;
mod stream_head;
mod upload;

use std::cell::Cell;
use std::convert::Infallible;
use std::future::poll_fn;

use bytes::Bytes;
use handoff_wire::{AbortReason, Kind, flags};
use http::header::{CONNECTION, CONTENT_TYPE};
use http::{HeaderValue, Method, Request, Response, StatusCode, Version};

pub use folder::Folder;
pub(crate) use origin::Origin;
pub(crate) use request_body::{RequestBody, declared_length, expects_continue};
use response_body::{Content, Rest};
pub(crate) use response_body::{Download, ResponseBody};
pub(crate) use response_head::ResponseHead;
pub use routes::{FixedResponse, Routes};
pub(crate) use stream_head::for_streams;
use upload::Upload;

use crate::connection::InFlight;
use crate::exchange::Ending;
use crate::server::Phase;
use crate::trace::{Moment, Timing};
use crate::websocket::Handshake;

/// A response that the core gives by itself.
pub(crate) struct Refusal(pub StatusCode, pub &'static str);

const TOO_LARGE: Refusal = Refusal(StatusCode::PAYLOAD_TOO_LARGE, "The request body is too large");

/// Where the exchange of an accepted WebSocket is left, for a protocol that can switch to one.
type UpgradeSlot<'a> = Option<&'a Cell<Option<Download>>>;

pub(crate) async fn respond(
    in_flight: InFlight,
    request: Request<impl RequestBody>,
    upgrade: UpgradeSlot<'_>,
) -> Result<Response<ResponseBody>, Infallible> {
    let version = request.version();
    let (mut response, close) = match answer(&in_flight, request, upgrade).await {
        Ok(answer) => answer,
        // What is left of a refused request could be taken for the next one.
        Err(refusal) => (refusal.into(), true),
    };
    if let Some(record) = &in_flight.record {
        record.status.set(Some(response.status()));
    }
    let stopping = in_flight.connection().server.phase() > Phase::Serving;
    let ends_by_close = version == Version::HTTP_10 && !response.body().is_whole();
    let stays_http1 = version < Version::HTTP_2 && !response.status().is_informational();
    if (close || stopping || ends_by_close) && stays_http1 {
        response.headers_mut().try_insert(CONNECTION, HeaderValue::from_static("close")).ok();
        // Or hyper would add "keep-alive" for an HTTP/1.0 client that asked for it.
        *response.version_mut() = version;
    }
    Ok(response.map(|content| ResponseBody::new(content, in_flight)))
}

/// The response, and whether the connection must close after it.
async fn answer(
    in_flight: &InFlight,
    request: Request<impl RequestBody>,
    upgrade: UpgradeSlot<'_>,
) -> Result<(Response<Content>, bool), Refusal> {
    let connection = in_flight.connection();
    let server = &connection.server;
    let (mut head, body) = request.into_parts();
    let mut timing = Timing::begin(connection, &head);
    connection.origin.borrow_mut().update(&head, connection.local)?;
    if body.remaining().is_some_and(|bytes| bytes > server.config.max_body_bytes) {
        return Err(TOO_LARGE);
    }
    if let Some(fixed) = server.routes.borrow().fixed.get(head.uri.path()) {
        return Ok((fixed.respond(head), !body.is_complete()));
    }
    let load = server.stats.borrow().requests_in_flight as usize + server.exchanges.unreleased();
    if load > server.config.max_requests {
        return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, "Too many requests are in flight"));
    }
    let folder = server.routes.borrow().folder(&head);
    if let Some(folder) = folder {
        return Ok((Box::pin(folder.respond(head)).await, !body.is_complete()));
    }

    let can_upgrade = server.config.websocket.is_some() && body.is_complete();
    let handshake =
        upgrade.filter(|_| can_upgrade).and_then(|slot| Some((slot, Handshake::of(&head)?)));
    let mut upload = Upload::new(body, &head, in_flight);
    let first_chunk = poll_fn(|cx| upload.poll_arrived(cx)).await.map_err(refusal_for)?;
    let is_head = head.method == Method::HEAD;
    let (download, rest_of_upload) = {
        let text = &mut *server.scratch.borrow_mut();
        let (value, mut marks) = request_head::encode(&head, connection, text);
        head.headers.clear();
        if let Some(timing) = &mut timing {
            timing.mark(Moment::HandedOff);
            marks |= flags::TIMED;
        }
        let exchange = server.exchanges.open(head.headers, timing);
        if upload.is_complete() {
            marks |= flags::END | if first_chunk.is_ascii() { flags::ASCII } else { 0 };
        }
        if handshake.is_some() {
            marks |= flags::UPGRADABLE;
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
    if answer.head.accepts_websocket() {
        let (slot, handshake) = handshake.ok_or(refusal_for(AbortReason::InvalidResponse))?;
        let mut response = answer.head.into_response(Content::whole(Bytes::new()), false);
        handshake
            .accept(response.headers_mut())
            .or(Err(refusal_for(AbortReason::InvalidResponse)))?;
        slot.set(Some(download));
        return Ok((response, false));
    }
    let close = rest_of_upload.is_some_and(|rest| rest.forces_close(answer.whole));
    let rest = if answer.whole { Rest::None } else { Rest::FromJs(download) };
    let mut response = answer.head.into_response(Content::new(answer.body, rest), is_head);
    if let Some(timing) = answer.timing {
        if server.config.server_timing {
            timing.add_header(response.headers_mut());
        }
        if timing.is_sampled() {
            connection.unwritten.borrow_mut().push(*timing);
        }
    }
    Ok((response, close))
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
        let mut response = Response::new(Content::whole(Bytes::from_static(text.as_bytes())));
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, response_head::TEXT_TYPE);
        response
    }
}
