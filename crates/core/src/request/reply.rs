//! A response as a protocol pulls it: any interim heads, the final one, and then its body.
//! What holds for a response on every protocol is applied here, in `finish_head`.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::Bytes;

use super::delivery::Delivery;
use super::head::RequestHead;
use super::in_flight::InFlight;
use super::refusal::{INVALID_RESPONSE, Refusal};
use super::response::{BodyProducer, Response};
use super::service::Service;
use super::upload::{Continuation, Progress};
use super::websocket_handshake::Handshake;
use crate::exchange::{Answer, Chunk, Ending, Receiver, ResponseHead};
use crate::trace::Timing;

/// A larger chunk from JS is taken in pieces, so that its credit returns as the client reads it.
const LARGEST_PIECE: usize = 1024 * 1024;
/// Only a client that has proved this fast gains from a wider window, and so is given its memory.
const FAST_BYTES: u64 = 16 * 1024 * 1024;
const FAST_WITHIN: Duration = Duration::from_millis(50);

/// To be called once the kernel has what came with it.
pub(crate) type WhenWritten = Option<Box<dyn FnOnce()>>;

pub(crate) enum Head {
    Interim(ResponseHead),
    /// Its `length` is the one to announce. With none, the body is unknown until it ends.
    Final(ResponseHead, WhenWritten),
    /// The exchange goes on as a WebSocket, once this has been sent.
    WebSocket(ResponseHead, Receiver),
}

pub(crate) enum Piece {
    Data(Bytes, WhenWritten),
    Trailers(ResponseHead),
}

/// The body has failed, and the client must be able to tell that from its end.
pub(crate) struct Broken;

impl<E: std::error::Error> From<E> for Broken {
    fn from(_: E) -> Self {
        Self
    }
}

/// Who makes the response.
pub(super) enum Responder {
    Js(Receiver, Option<Handshake>),
    Working(Pin<Box<dyn Future<Output = Response>>>),
    Ready(Box<Response>),
    Producing(Box<dyn BodyProducer>),
    Done,
}

impl Responder {
    pub fn ready(response: Response) -> Self {
        Self::Ready(Box::new(response))
    }
}

pub(crate) struct Reply {
    service: Rc<Service>,
    in_flight: InFlight,
    responder: Responder,
    upload: Option<Rc<Progress>>,
    /// The request has a body that nothing will read.
    leaves_body: bool,
    alt_svc: Option<Rc<str>>,
    is_head: bool,
    first: Chunk,
    sent: u64,
    length: Option<u64>,
    /// When `sent` last passed a multiple of `FAST_BYTES`. `None` once the window is wide.
    lap_start: Option<Instant>,
    /// Present if the request is traced.
    delivery: Option<Box<Delivery>>,
}

impl Reply {
    pub(super) fn new(
        service: &Rc<Service>,
        in_flight: InFlight,
        request: &RequestHead<'_>,
        responder: Responder,
        upload: Option<Rc<Progress>>,
        leaves_body: bool,
    ) -> Self {
        Self {
            service: service.clone(),
            in_flight,
            responder,
            upload,
            leaves_body,
            alt_svc: service.origin().alt_svc(),
            is_head: request.method == "HEAD",
            first: Chunk::default(),
            sent: 0,
            length: None,
            lap_start: Some(service.connection.engine().now()),
            delivery: None,
        }
    }

    pub fn waits_for_js(&self) -> bool {
        matches!(self.responder, Responder::Js(..))
    }

    /// Poll it until it gives a head that is not interim.
    pub fn poll_head(&mut self, cx: &mut Context<'_>) -> Poll<Head> {
        if let Some(upload) = &self.upload
            && upload.continuation.get() == Continuation::Due
        {
            upload.continuation.set(Continuation::SentOrUnwanted);
            return Poll::Ready(Head::Interim(ResponseHead::new(100)));
        }
        let response = match &mut self.responder {
            Responder::Js(receiver, _) => match ready!(receiver.0.poll_answer(cx)) {
                Ok(answer) => return Poll::Ready(self.take_answer(answer)),
                Err(Ending::ByCore(reason)) => Refusal::from(reason).and_close(),
                Err(Ending::ByJs) => INVALID_RESPONSE.and_close(),
            },
            Responder::Working(work) => ready!(work.as_mut().poll(cx)),
            _ => match std::mem::replace(&mut self.responder, Responder::Done) {
                Responder::Ready(response) => *response,
                _ => return Poll::Pending,
            },
        };
        Poll::Ready(self.take_response(response))
    }

    /// `None` at the end. No data is empty, unless it comes for its callback.
    pub fn poll_piece(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Piece>, Broken>> {
        let mut chunk = std::mem::take(&mut self.first);
        while chunk.bytes.is_empty() && !chunk.wants_receipt {
            let next = match &mut self.responder {
                Responder::Js(receiver, _) => {
                    let next = receiver.0.poll_chunk(cx, LARGEST_PIECE);
                    if let Some(delivery) = self.delivery.as_ref().filter(|_| next.is_pending()) {
                        delivery.times.note_starved();
                    }
                    ready!(next).or(Err(Broken))?
                }
                Responder::Producing(producer) => ready!(producer.poll_chunk(cx))?.map(Chunk::from),
                _ => None,
            };
            let Some(next) = next else { return Poll::Ready(self.end_body()) };
            chunk = next;
        }
        self.count(chunk.bytes.len() as u64)?;
        let receipt = match &self.responder {
            Responder::Js(receiver, _) if chunk.wants_receipt => Some(receiver.0.receipt()),
            _ => None,
        };
        Poll::Ready(Ok(Some(Piece::Data(chunk.bytes, receipt))))
    }

    /// The body has been taken whole, so `poll_piece` would only say so.
    pub fn is_drained(&self) -> bool {
        let has_no_more = match &self.responder {
            Responder::Js(receiver, _) => receiver.0.is_drained(),
            Responder::Producing(producer) => producer.is_drained(),
            Responder::Done => true,
            Responder::Working(_) | Responder::Ready(_) => false,
        };
        let has_first = !self.first.bytes.is_empty() || self.first.wants_receipt;
        has_no_more && !has_first && self.length.is_none_or(|length| length == self.sent)
    }

    fn take_answer(&mut self, answer: Answer) -> Head {
        let (mut head, first, timing) = match answer {
            Answer::Interim(head) => return Head::Interim(head),
            Answer::Final(head, first, timing) => (head, first, timing),
        };
        if head.switches_protocols() {
            return self.accept_websocket(head);
        }
        let when_written = timing.and_then(|timing| self.take_timing(*timing, &mut head));
        let is_whole = matches!(&self.responder, Responder::Js(it, _) if it.0.is_drained());
        self.first = first;
        Head::Final(self.finish_head(head, is_whole), when_written)
    }

    fn take_response(&mut self, Response { head, first, rest }: Response) -> Head {
        let is_whole = rest.is_none();
        self.responder = rest.map_or(Responder::Done, Responder::Producing);
        self.first = first.into();
        Head::Final(self.finish_head(head, is_whole), None)
    }

    fn accept_websocket(&mut self, mut head: ResponseHead) -> Head {
        match std::mem::replace(&mut self.responder, Responder::Done) {
            Responder::Js(receiver, Some(handshake)) => {
                handshake.accept(&mut head);
                Head::WebSocket(self.finish_head(head, true), receiver)
            }
            _ => self.take_response(INVALID_RESPONSE.and_close()),
        }
    }

    fn take_timing(&mut self, timing: Timing, head: &mut ResponseHead) -> WhenWritten {
        if timing.in_header {
            head.add("server-timing", timing.as_server_timing());
        }
        let sample = self.service.dispatcher.sample.clone().filter(|_| timing.is_sampled())?;
        self.delivery = Some(Delivery::new(&timing.body, &self.service.connection));
        Some(Box::new(move || sample.keep_as_written(timing)))
    }

    /// The final head of every request passes here, from JS or from the core, and on any protocol.
    /// A head that is too large or malformed makes no request, and its protocol refuses it.
    fn finish_head(&mut self, mut head: ResponseHead, is_whole: bool) -> ResponseHead {
        self.in_flight.record.iter().for_each(|record| record.status.set(head.status));
        head.closes |= self.leaves_body || self.upload_forces_close(&head, is_whole);
        if let Some(offer) = &self.alt_svc {
            head.add_unless_present("alt-svc", &**offer);
        }
        // RFC 9110 sections 8.6 and 15.
        let at_hand = self.first.bytes.len() as u64;
        head.length = match head.status {
            101 | 204 | 304 => None,
            205 => Some(0),
            _ if is_whole && (at_hand > 0 || !self.is_head) => Some(at_hand),
            _ => head.length,
        };
        if self.is_head || matches!(head.status, 101 | 204 | 205 | 304) {
            self.first.bytes.clear();
            if !is_whole {
                self.responder = Responder::Done;
            }
        } else {
            self.length = head.length;
        }
        head
    }

    /// Whether the rest of the request's body may never be out of the next request's way.
    fn upload_forces_close(&self, head: &ResponseHead, is_whole: bool) -> bool {
        let Some(upload) = &self.upload else { return false };
        let drain = self.service.connection.config().policy.drain_bytes;
        let may_not_drain = upload.remaining.get().unwrap_or(u64::MAX) > drain;
        upload.continuation.get() == Continuation::AwaitsReader
            || (is_whole && may_not_drain && !head.is_reading())
    }

    fn count(&mut self, bytes: u64) -> Result<(), Broken> {
        let lap = self.sent / FAST_BYTES;
        self.sent += bytes;
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(bytes as usize));
        if self.length.is_some_and(|length| self.sent > length) {
            return Err(Broken);
        }
        if self.sent / FAST_BYTES > lap
            && let (Responder::Js(receiver, _), Some(start)) = (&self.responder, self.lap_start)
        {
            let now = self.service.connection.engine().now();
            self.lap_start = Some(now).filter(|_| now - start >= FAST_WITHIN);
            if self.lap_start.is_none() {
                receiver.0.widen_window();
            }
        }
        Ok(())
    }

    fn end_body(&mut self) -> Result<Option<Piece>, Broken> {
        if self.length.is_some_and(|length| self.sent < length) {
            return Err(Broken);
        }
        let Responder::Js(receiver, _) = &self.responder else { return Ok(None) };
        Ok(receiver.0.take_trailers().map(Piece::Trailers))
    }
}

impl Drop for Reply {
    fn drop(&mut self) {
        if let Responder::Js(receiver, _) = &self.responder
            && self.first.wants_receipt
        {
            // A receipt that is dropped tells JS that its bytes were never written.
            drop(receiver.0.receipt());
        }
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(0));
        if let Some(record) = &self.in_flight.record {
            record.sent.set(self.sent);
            record.is_complete.set(record.status.get() != 0 && self.is_drained());
        }
    }
}
