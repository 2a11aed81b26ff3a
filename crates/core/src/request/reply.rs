//! A response as a protocol pulls it: any interim heads, the final one, and then its body.
//! What holds for a response on every protocol is applied here, in `finish_head`.

use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::Socket;
use handoff_wire::{Kind, Payload};

use super::compression::{Compressor, Offer, compress, fit_to_compressed_bytes};
use super::conditions::remove_content_fields;
use super::delivery::Delivery;
use super::files::NamedFile;
use super::head::RequestHead;
use super::in_flight::InFlight;
use super::refusal::{INVALID_RESPONSE, Refusal};
use super::response::Response;
use super::routes::FixedResponse;
use super::service::Service;
use super::source::{Broken, Responder, Source, WhenWritten};
use super::upload::{Continuation, Progress};
use super::websocket_handshake::Deflate;
use crate::exchange::{Answer, Chunk, Ending, Exchange, Receiver, ResponseHead};
use crate::trace::Timing;

pub(crate) enum Head {
    Interim(ResponseHead),
    /// Its `length` is the one to announce. With none, the body is unknown until it ends.
    Final(ResponseHead, WhenWritten),
    /// The exchange goes on as a WebSocket, once this has been sent.
    WebSocket(ResponseHead, Accepted),
}

pub(crate) struct Accepted {
    pub receiver: Receiver,
    pub deflate: Option<Deflate>,
}

pub(crate) enum Piece {
    Data(Bytes),
    Trailers(ResponseHead),
}

pub(crate) struct Reply {
    service: Rc<Service>,
    in_flight: InFlight,
    source: Source,
    upload: Option<Rc<Progress>>,
    /// The request has a body that nothing will read.
    leaves_body: bool,
    alt_svc: Option<Rc<str>>,
    is_head: bool,
    /// Empty unless the server compresses.
    offer: Offer,
    compressor: Option<Box<Compressor>>,
    /// For the head, while JS's file is being opened.
    when_written: WhenWritten,
    status_report: Option<Box<StatusReport>>,
    sent: u64,
    is_event_stream: bool,
    has_head: bool,
}

/// Tells JS, when it is dropped, the status of a response that JS left the core to complete.
struct StatusReport {
    exchange: Rc<Exchange>,
    status: u16,
}

impl Drop for StatusReport {
    fn drop(&mut self) {
        let header = self.exchange.header(Kind::Written, self.status.into());
        self.exchange.send(header, b"", Payload::Owned(Bytes::new()));
    }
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
        let compression = service.connection.config().compression.as_ref();
        let offer = compression.map(|config| Offer::of(request, config)).unwrap_or_default();
        service.connection.requests_in_flight.update(|count| count + 1);
        Self {
            service: service.clone(),
            in_flight,
            source: Source::new(responder, service.connection.engine()),
            upload,
            leaves_body,
            alt_svc: service.origin().alt_svc(),
            is_head: request.method == "HEAD",
            offer,
            compressor: None,
            when_written: None,
            status_report: None,
            sent: 0,
            is_event_stream: false,
            has_head: false,
        }
    }

    pub fn waits_for_js(&self) -> bool {
        matches!(self.source.responder, Responder::Js(..))
    }

    /// Poll it until it gives a head that is not interim.
    pub fn poll_head(&mut self, cx: &mut Context<'_>) -> Poll<Head> {
        if let Some(upload) = &self.upload
            && upload.continuation.get() == Continuation::Due
        {
            upload.continuation.set(Continuation::SentOrUnwanted);
            return Poll::Ready(Head::Interim(ResponseHead::new(100)));
        }
        let response = match &mut self.source.responder {
            Responder::Js(receiver, _) => match ready!(receiver.0.poll_answer(cx)) {
                Ok(answer) => {
                    return self
                        .take_answer(answer)
                        .map_or_else(|| self.poll_head(cx), Poll::Ready);
                }
                Err(Ending::ByCore(reason)) => Refusal::from(reason).and_close(),
                Err(Ending::ByJs) => INVALID_RESPONSE.and_close(),
            },
            Responder::Working(work) => ready!(work.as_mut().poll(cx)),
            other => match std::mem::replace(other, Responder::Done) {
                Responder::Ready(response) => *response,
                _ => return Poll::Pending,
            },
        };
        Poll::Ready(self.take_response(response))
    }

    /// `None` at the end. No data is empty.
    pub fn poll_piece(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Piece>, Broken>> {
        if self.is_event_stream && self.service.connection.is_overdue() && !self.is_drained() {
            return Poll::Ready(Err(Broken));
        }
        let (source, engine) = (&mut self.source, self.service.connection.engine());
        let next = match &mut self.compressor {
            None => ready!(source.poll_chunk(cx, engine))?,
            Some(compressor) => {
                let plain = |cx: &mut Context<'_>| source.poll_chunk(cx, engine);
                ready!(compressor.poll_chunk(cx, engine, plain))?
            }
        };
        let Some(bytes) = next else {
            let mut trailers = source.take_trailers();
            if self.compressor.is_some() {
                trailers.iter_mut().for_each(fit_to_compressed_bytes);
            }
            return Poll::Ready(Ok(trailers.map(Piece::Trailers)));
        };
        self.sent += bytes.len() as u64;
        Poll::Ready(Ok(Some(Piece::Data(bytes))))
    }

    /// For a body that needs no framing: has the kernel send some of it, if it is a file. False
    /// means that the next piece must come by `poll_piece`.
    pub fn send_directly(&mut self, socket: &Socket) -> Result<bool, Broken> {
        let sent = match self.compressor {
            Some(_) => None,
            None => self.source.send_directly(socket, self.service.connection.engine())?,
        };
        self.sent += sent.unwrap_or(0) as u64;
        Ok(sent.is_some())
    }

    /// The body has been taken whole, so `poll_piece` would only say so.
    pub fn is_drained(&self) -> bool {
        self.source.is_drained() && self.compressor.as_ref().is_none_or(|it| it.is_drained())
    }

    /// `None` if the core is to make the response from it.
    fn take_answer(&mut self, answer: Answer) -> Option<Head> {
        let (mut head, first, timing) = match answer {
            Answer::Interim(head) => return Some(Head::Interim(head)),
            Answer::Final(head, first, timing) => (head, first, timing),
        };
        if head.switches_protocols() {
            return Some(self.accept_websocket(head));
        }
        let when_written = timing.and_then(|timing| self.take_timing(*timing, &mut head));
        if head.is_for_a_file() || head.is_for_a_fixed_route() {
            self.when_written = when_written;
            self.take_order(head, first);
            return None;
        }
        let is_whole = matches!(&self.source.responder, Responder::Js(it, _) if it.0.is_drained());
        self.source.first = first;
        Some(Head::Final(self.finish_head(head, is_whole), when_written))
    }

    /// Takes over from JS, which has named a file or stands in for a fixed route.
    fn take_order(&mut self, head: ResponseHead, order: Chunk) {
        if let (Responder::Js(receiver, _), true) = (&self.source.responder, order.wants_receipt) {
            // The status stays 0 if the client leaves before there is a head.
            self.status_report =
                Some(StatusReport { exchange: receiver.0.clone(), status: 0 }.into());
        }
        let engine = self.service.connection.engine();
        let responder = if head.is_for_a_file() {
            NamedFile::decode(&order.bytes)
                .map(|(file, request)| self.service.open_file(file.respond(engine, head, request)))
        } else {
            FixedResponse::respond_once(head, &order.bytes).map(Responder::ready)
        };
        self.source.responder =
            responder.unwrap_or_else(|| Responder::ready(INVALID_RESPONSE.and_close()));
    }

    fn take_response(&mut self, Response { head, first, rest }: Response) -> Head {
        let is_whole = rest.is_none();
        self.source.responder = rest.map_or(Responder::Done, Responder::Producing);
        self.source.first = first.into();
        let mut head = self.finish_head(head, is_whole);
        if head.status == 304 {
            remove_content_fields(&mut head);
        }
        self.status_report.iter_mut().for_each(|report| report.status = head.status);
        Head::Final(head, self.when_written.take())
    }

    fn accept_websocket(&mut self, mut head: ResponseHead) -> Head {
        match std::mem::replace(&mut self.source.responder, Responder::Done) {
            Responder::Js(receiver, Some(handshake)) => {
                let deflate = handshake.accept(&mut head);
                Head::WebSocket(self.finish_head(head, true), Accepted { receiver, deflate })
            }
            _ => self.take_response(INVALID_RESPONSE.and_close()),
        }
    }

    fn take_timing(&mut self, timing: Timing, head: &mut ResponseHead) -> WhenWritten {
        if timing.in_header {
            head.add("server-timing", timing.as_server_timing());
        }
        if let Some(metrics) = &self.service.connection.config().metrics {
            metrics.note_wait_for_js(timing.wait_for_js());
        }
        let sample = self.service.dispatcher.sample.clone().filter(|_| timing.is_sampled())?;
        self.source.delivery = Some(Delivery::new(&timing.body, &self.service.connection));
        Some(Box::new(move || sample.keep_as_written(timing)))
    }

    /// The final head of every request passes here, from JS or from the core, and on any protocol.
    /// A head that is too large or malformed makes no request, and its protocol refuses it.
    fn finish_head(&mut self, mut head: ResponseHead, is_whole: bool) -> ResponseHead {
        self.in_flight.record.iter().for_each(|record| record.status.set(head.status));
        self.has_head = true;
        self.is_event_stream = !is_whole && head.field("content-type").is_some_and(is_event_stream);
        head.closes |= self.leaves_body || self.upload_forces_close(&head, is_whole);
        if let Some(offer) = &self.alt_svc {
            head.add_unless_present("alt-svc", &**offer);
        }
        // RFC 9110 sections 8.6 and 15.
        let source = &mut self.source;
        let at_hand = source.first.bytes.len() as u64;
        head.length = match head.status {
            101 | 204 => None,
            // Compression needs the length of the content that a 304 stands for.
            304 => head.length.filter(|&length| length > 0),
            205 => Some(0),
            _ if is_whole && (at_hand > 0 || !self.is_head) => Some(at_hand),
            _ => head.length,
        };
        source.length = head.length.filter(|_| !is_whole);
        if let Some(config) = &self.service.connection.config().compression {
            let body = (&mut source.first.bytes, is_whole);
            self.compressor = compress(config, self.offer, &mut head, body);
        }
        if head.status == 304 {
            head.length = None;
        }
        if self.is_head || matches!(head.status, 101 | 204 | 205 | 304) {
            source.first.bytes.clear();
            (source.length, self.compressor) = (None, None);
            if !is_whole {
                source.responder = Responder::Done;
            }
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
}

impl Drop for Reply {
    fn drop(&mut self) {
        let (connection, is_complete) =
            (&self.service.connection, self.has_head && self.is_drained());
        connection.requests_in_flight.update(|count| count - 1);
        if !is_complete {
            connection.note_cut_request();
        }
        if let Some(record) = &self.in_flight.record {
            record.sent.set(self.sent);
            record.is_complete.set(is_complete);
        }
    }
}

fn is_event_stream(media_type: &[u8]) -> bool {
    let essence = media_type.split(|&byte| byte == b';').next().unwrap_or_default();
    essence.trim_ascii().eq_ignore_ascii_case(b"text/event-stream")
}
