//! Decides who answers a request: a refusal, one of the core's routes, another addon, or JS.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Context;

use bytes::Bytes;
use handoff_route::NativeRoute;
use handoff_wire::{Kind, Payload, RequestText, flags, peer_text};
use tokio::sync::Semaphore;

use super::file_slots::{CONNECTION_SLOTS, SERVER_SLOTS, with_slot};
use super::grpc::Messages;
use super::head::{RequestHead, Target};
use super::in_flight::{Counts, InFlight};
use super::native::Reading;
use super::origin::{Origin, is_plain_target};
use super::refusal::{self, Refusal};
use super::reply::Reply;
use super::response::Response;
use super::routes::{Handler, Routes};
use super::source::Responder;
use super::upload::{BodySource, Intake, Sink, Upload};
use super::websocket_handshake::Handshake;
use crate::budget::{Budget, Reservation};
use crate::connection::Connection;
use crate::exchange::{
    Exchange, Exchanges, MAX_CONNECTION_GROWTH, MAX_SERVER_GROWTH, Receiver, ResponseHead,
};
use crate::metrics::Source;
use crate::trace::{Sample, Timing};

/// What HTTP/2 and HTTP/3 may keep of uploads that wait for their readers, on all connections.
const MAX_UNREAD_BYTES: usize = 256 * 1024 * 1024;

/// What all of a server's requests share.
pub(crate) struct Dispatcher {
    pub exchanges: Rc<Exchanges>,
    pub routes: RefCell<Routes>,
    pub native_route: Cell<Option<NativeRoute>>,
    pub sample: Option<Rc<Sample>>,
    pub counts: Rc<Counts>,
    pub unread_uploads: Rc<Budget>,
    window_growth: Rc<Budget>,
    file_slots: Arc<Semaphore>,
    /// Where a `Request` message's text is put together.
    text: RefCell<Vec<u8>>,
}

impl Dispatcher {
    pub fn new(exchanges: Exchanges, traces: bool) -> Self {
        Self {
            exchanges: exchanges.into(),
            routes: RefCell::default(),
            native_route: Cell::default(),
            sample: traces.then(Rc::default),
            counts: Rc::default(),
            unread_uploads: Budget::new(MAX_UNREAD_BYTES, None),
            window_growth: Budget::new(MAX_SERVER_GROWTH, None),
            file_slots: Semaphore::new(SERVER_SLOTS).into(),
            text: RefCell::default(),
        }
    }
}

/// The dispatcher, as one connection uses it.
pub(crate) struct Service {
    pub connection: Rc<Connection>,
    pub dispatcher: Rc<Dispatcher>,
    peer_text: String,
    origin: RefCell<Origin>,
    window_growth: Rc<Budget>,
    file_slots: OnceCell<Arc<Semaphore>>,
}

impl Service {
    pub fn new(connection: Rc<Connection>, dispatcher: Rc<Dispatcher>) -> Rc<Self> {
        let peer_text = peer_text(connection.peer, connection.id());
        let origin = Origin::new(&connection).into();
        let window_growth = Budget::new(MAX_CONNECTION_GROWTH, Some(&dispatcher.window_growth));
        let file_slots = OnceCell::new();
        Rc::new(Self { connection, dispatcher, peer_text, origin, window_growth, file_slots })
    }

    /// A request for JS is on its way when this returns, with whatever `body` had at hand, so that
    /// a small POST is one message.
    pub fn call(
        self: &Rc<Self>,
        cx: &mut Context<'_>,
        head: &RequestHead<'_>,
        body: &mut impl BodySource,
    ) -> (Reply, Option<Box<Upload>>) {
        self.connection.begin_request();
        let target = head.split_target();
        let counts = &self.dispatcher.counts;
        let in_flight = InFlight::new(counts, &self.connection, head, target.unwrap_or_default());
        let (responder, upload) = self
            .route(cx, head, target, body, &in_flight)
            .unwrap_or_else(|refusal| (Responder::ready(refusal.and_close()), None));
        let progress = upload.as_ref().map(|upload| upload.progress());
        let leaves_body = upload.is_none() && !body.is_complete();
        (Reply::new(self, in_flight, head, responder, progress, leaves_body), upload)
    }

    pub(super) fn origin(&self) -> Ref<'_, Origin> {
        self.origin.borrow()
    }

    /// `opening` must open nothing before it is polled.
    pub(super) fn open_file(&self, opening: impl Future<Output = Response> + 'static) -> Responder {
        if !self.is_shared() {
            return Responder::working(opening);
        }
        let own = self.file_slots.get_or_init(|| Semaphore::new(CONNECTION_SLOTS).into());
        Responder::working(with_slot(own.clone(), self.dispatcher.file_slots.clone(), opening))
    }

    /// Several requests are open on the connection.
    fn is_shared(&self) -> bool {
        self.connection.open_streams() > 1
    }

    fn route(
        &self,
        cx: &mut Context<'_>,
        head: &RequestHead<'_>,
        target: Option<Target<'_>>,
        body: &mut impl BodySource,
        in_flight: &InFlight,
    ) -> Result<(Responder, Option<Box<Upload>>), Refusal> {
        let (connection, config) = (&self.connection, self.connection.config());
        let target = self.origin.borrow_mut().update(head, target, connection)?;
        if body.remaining().is_some_and(|bytes| bytes > config.max_body_bytes) {
            return Err(refusal::TOO_LARGE);
        }
        let (routes, path) = (self.dispatcher.routes.borrow(), target.path());
        let found = routes.find(head.method, path);
        if let (Some(record), Some(route)) = (&in_flight.record, found) {
            record.route.set(Some(route.pattern.clone()));
        }
        if !matches!(found, Some(route) if matches!(route.handler, Handler::Fixed(_))) {
            self.check_load(in_flight)?;
        }
        let engine = connection.engine();
        let js_route = match found.map(|route| &route.handler) {
            None => 0,
            Some(Handler::Js(number)) => *number,
            Some(Handler::Fixed(fixed)) => {
                return Ok((Responder::ready(fixed.respond(head)), None));
            }
            Some(Handler::File(fixed, file)) => {
                let responding = file.clone().respond(engine, fixed.head.clone(), head.bytes);
                return Ok((self.open_file(responding), None));
            }
            Some(Handler::Folder(folder)) => {
                return Ok((self.open_file(folder.clone().respond(engine, head, target)), None));
            }
            Some(Handler::Metrics(source)) => return Ok((self.read_metrics(source.clone()), None)),
        };

        let route = self.dispatcher.native_route.get();
        let route = route.filter(|route| path.starts_with(route.prefix.as_bytes()));
        let timing = route.map_or_else(|| self.begin_timing(head.method, path), |_| None);
        let messages = match body.remaining() {
            None => Messages::of(head, path, found.map(|route| &*route.pattern)),
            Some(_) => None,
        };
        let mut intake = Intake::new(config, head, in_flight, messages);
        let first = intake.take_arrived(cx, body)?;
        let (responder, sink) = match route {
            Some(route) => {
                let mut reading = Reading::start(route, head, target);
                reading.receive(&first, body.is_complete());
                let responder = Responder::working(reading.response());
                (responder, (!reading.has_answered()).then_some(Sink::Native(reading)))
            }
            None => {
                let is_whole = body.is_complete() && body.trailers().is_empty();
                let websocket = config.websocket.filter(|_| is_whole && first.is_empty());
                let handshake = websocket.and_then(|it| Handshake::of(head, it.deflates));
                let marks = if is_whole { flags::END } else { 0 }
                    | if is_whole && !first.is_empty() && first.is_ascii() {
                        flags::ASCII
                    } else {
                        0
                    }
                    | if handshake.is_some() { flags::UPGRADABLE } else { 0 };
                let exchange = self.send_to_js(head, (target, js_route), marks, first, timing);
                let sink = (!is_whole).then(|| Sink::Js(exchange.clone()));
                (Responder::Js(Receiver(exchange), handshake), sink)
            }
        };
        Ok((responder, sink.map(|sink| Upload::new(connection, intake, sink, body.remaining()))))
    }

    fn read_metrics(&self, source: Source) -> Responder {
        let reading = self.connection.engine().spawn_blocking(move || Ok(source.read()));
        Responder::working(async {
            let mut head = ResponseHead::new(200);
            head.add("content-type", "text/plain; version=0.0.4; charset=utf-8");
            let text = reading.await.map(|text| Response::whole(head, text.into()));
            text.unwrap_or_else(|_| refusal::INVALID_RESPONSE.into())
        })
    }

    /// Surplus requests count only against each other, and so cannot take every place.
    fn check_load(&self, request: &InFlight) -> Result<(), Refusal> {
        let Dispatcher { counts, exchanges, .. } = &*self.dispatcher;
        let limit = self.connection.config().max_requests;
        let ignored = if request.is_surplus { 0 } else { counts.surplus.get() };
        let has_room = || counts.in_flight.get() - ignored + exchanges.unreleased() <= limit;
        if !has_room()
            && let Some(abandoned) = self.connection.timeouts().abandoned
        {
            exchanges.release_abandoned(abandoned);
        }
        if has_room() { Ok(()) } else { Err(refusal::OVERLOADED) }
    }

    pub(super) fn begin_timing(&self, method: &str, path: &[u8]) -> Option<Box<Timing>> {
        let config = self.connection.config();
        let in_header = config.server_timing.includes(path);
        let arrival = || self.connection.socket()?.arrival();
        let (sample, is_wanted) = (self.dispatcher.sample.as_deref(), config.metrics.is_some());
        let mut timing = Timing::begin(sample, is_wanted || in_header, arrival, method, path)?;
        timing.in_header = in_header;
        Some(timing)
    }

    fn send_to_js(
        &self,
        head: &RequestHead<'_>,
        (target, route): (Target<'_>, u32),
        mut marks: u32,
        body: Bytes,
        mut timing: Option<Box<Timing>>,
    ) -> Rc<Exchange> {
        let (origin, rest) = (self.origin(), target.path_and_query);
        let url = [origin.as_bytes(), if rest.starts_with(b"/") { b"" } else { b"/" }, rest];
        marks |= if origin.is_plain() && is_plain_target(rest) { flags::PLAIN_URL } else { 0 };
        let RequestHead { bytes, method, .. } = *head;
        let text = &mut *self.dispatcher.text.borrow_mut();
        let peer = &self.peer_text;
        marks |= if route > 0 { flags::ROUTED } else { 0 };
        let value = RequestText { url, peer, route, head: bytes, method }.write(text);
        marks |= timing.as_mut().map_or(0, |timing| timing.hand_off());
        if self.is_shared() {
            let compresses = self.connection.config().compression.is_some();
            marks |= flags::SHARED | if compresses { flags::COMPRESSIBLE } else { 0 };
        }
        let exchange = self.dispatcher.exchanges.open(timing);
        exchange.set_window_growth(Some(Reservation::new(&self.window_growth)));
        exchange.send(
            exchange.header(Kind::Request, value).with(marks),
            text,
            Payload::Owned(body),
        );
        exchange
    }
}
