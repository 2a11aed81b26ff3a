//! Putting a request to JS, and making a response of its answer.

use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::{Kind, flags};
use http::Method;
use http::request::Parts;

use super::refusal::INVALID_RESPONSE;
use super::response_body::Rest;
use super::upload::{RestOfUpload, Upload};
use super::{Content, Download, Outcome, Refusal, RequestBody, request_head};
use crate::connection::{Connection, InFlight};
use crate::exchange::Ending;
use crate::trace::{Moment, Timing};
use crate::websocket::Handshake;

/// A request with a body, before JS has heard of it.
pub(super) struct Question<B> {
    head: Parts,
    upload: Upload<B>,
    timing: Option<Box<Timing>>,
}

impl<B: RequestBody> Question<B> {
    pub fn new(in_flight: &InFlight, head: Parts, body: B, timing: Option<Box<Timing>>) -> Self {
        Self { upload: Upload::new(body, &head, in_flight), head, timing }
    }

    /// Sends whatever has come of the body with the head, so that a small POST is one message.
    pub fn ask(mut self, cx: &mut Context<'_>, connection: &Connection) -> Result<Asked, Refusal> {
        let first_chunk = self.upload.take_arrived(cx)?;
        let marks = match self.upload.is_complete() {
            true if first_chunk.is_ascii() => flags::END | flags::ASCII,
            true => flags::END,
            false => 0,
        };
        let mut asked = Asked::send(connection, self.head, self.timing, marks, first_chunk);
        if let Some(download) = &asked.download {
            asked.rest_of_upload = self.upload.forward_rest(download.exchange()).map(Box::new);
        }
        Ok(asked)
    }
}

pub(super) struct Asked {
    /// Until the answer has come.
    download: Option<Download>,
    rest_of_upload: Option<Box<RestOfUpload>>,
    handshake: Option<Handshake>,
    is_head: bool,
}

impl Asked {
    pub fn without_body(connection: &Connection, head: Parts, timing: Option<Box<Timing>>) -> Self {
        let handshake = connection.server.config.websocket.and_then(|_| Handshake::of(&head));
        let marks = flags::END | if handshake.is_some() { flags::UPGRADABLE } else { 0 };
        let mut asked = Self::send(connection, head, timing, marks, Bytes::new());
        asked.handshake = handshake;
        asked
    }

    #[inline(always)]
    fn send(
        connection: &Connection,
        mut head: Parts,
        mut timing: Option<Box<Timing>>,
        mut marks: u32,
        first_chunk: Bytes,
    ) -> Self {
        let server = &connection.server;
        let text = &mut *server.scratch.borrow_mut();
        let (value, url_marks) = request_head::encode(&head, connection, text);
        head.headers.clear();
        if let Some(timing) = &mut timing {
            timing.mark(Moment::HandedOff);
            marks |= flags::TIMED;
        }
        let exchange = server.exchanges.open(head.headers, timing);
        exchange.send(
            exchange.header(Kind::Request, value).with(marks | url_marks),
            text,
            first_chunk,
        );
        Self {
            download: Some(Download::new(exchange)),
            rest_of_upload: None,
            handshake: None,
            is_head: head.method == Method::HEAD,
        }
    }

    #[inline(always)]
    pub fn poll(
        &mut self,
        cx: &mut Context<'_>,
        connection: &Connection,
    ) -> Poll<Result<Outcome, Refusal>> {
        let Some(download) = &self.download else { return Poll::Pending };
        let answer =
            ready!(download.exchange().poll_answer(cx)).map_err(|ending| match ending {
                Ending::ByCore(reason) => reason.into(),
                Ending::ByJs => INVALID_RESPONSE,
            })?;
        if answer.head.accepts_websocket() {
            let mut response = answer.head.into_response(Content::whole(Bytes::new()), false);
            let handshake = self.handshake.take().ok_or(INVALID_RESPONSE)?;
            handshake.accept(response.headers_mut()).or(Err(INVALID_RESPONSE))?;
            connection.upgraded.set(self.download.take());
            return Poll::Ready(Ok((response, false)));
        }

        let close = self.rest_of_upload.take().is_some_and(|rest| rest.forces_close(answer.whole));
        let rest = self.download.take().filter(|_| !answer.whole).map_or(Rest::None, Rest::FromJs);
        let mut response = answer.head.into_response(Content::new(answer.body, rest), self.is_head);
        if let Some(timing) = answer.timing {
            if timing.in_header {
                timing.add_header(response.headers_mut());
            }
            if timing.is_sampled() {
                connection.unwritten.borrow_mut().push(*timing);
            }
        }
        Poll::Ready(Ok((response, close)))
    }
}
