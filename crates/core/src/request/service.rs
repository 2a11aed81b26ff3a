//! Decides who answers a request: a refusal, a fixed response, a folder, a native route, or JS.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::task::Context;

use bytes::Bytes;
use handoff_wire::{Kind, Payload, RequestText, flags, peer_text};

use super::Routes;
use super::head::{RequestHead, Target};
use super::in_flight::{Counts, InFlight};
use super::native::Reading;
use super::origin::{Origin, is_plain_target};
use super::refusal::{self, Refusal};
use super::reply::{Reply, Responder};
use super::upload::{BodySource, Intake, Sink, Upload};
use super::websocket_handshake::Handshake;
use crate::connection::Connection;
use crate::exchange::{Exchange, Exchanges, Receiver};
use crate::trace::{Sample, Timing};

/// What all of a server's requests share.
pub(crate) struct Dispatcher {
    pub exchanges: Rc<Exchanges>,
    pub routes: RefCell<Routes>,
    pub sample: Option<Rc<Sample>>,
    pub counts: Rc<Counts>,
    /// Where a `Request` message's text is put together.
    text: RefCell<Vec<u8>>,
}

impl Dispatcher {
    pub fn new(exchanges: Exchanges, traces: bool) -> Self {
        Self {
            exchanges: exchanges.into(),
            routes: RefCell::default(),
            sample: traces.then(Rc::default),
            counts: Rc::default(),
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
}

impl Service {
    pub fn new(connection: Rc<Connection>, dispatcher: Rc<Dispatcher>) -> Rc<Self> {
        let peer_text = peer_text(connection.peer, connection.slot());
        let origin = Origin::new(&connection).into();
        Rc::new(Self { connection, dispatcher, peer_text, origin })
    }

    /// A request for JS is on its way when this returns, with whatever `body` had at hand, so that
    /// a small POST is one message.
    pub fn call(
        self: &Rc<Self>,
        cx: &mut Context<'_>,
        head: &RequestHead<'_>,
        body: &mut impl BodySource,
    ) -> (Reply, Option<Box<Upload>>) {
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
        if let Some(fixed) = routes.fixed.get(path) {
            return Ok((Responder::ready(fixed.respond(head)), None));
        }
        self.check_load()?;
        if let Some(folder) = routes.folder(head.method, path) {
            let responding = folder.respond(connection.engine(), head, target);
            return Ok((Responder::Working(Box::pin(responding)), None));
        }

        let route = routes.native.filter(|route| path.starts_with(route.prefix.as_bytes()));
        let timing = route.map_or_else(|| self.begin_timing(head.method, path), |_| None);
        let mut intake = Intake::new(config, head, in_flight);
        let first = intake.take_arrived(cx, body)?;
        let (responder, sink) = match route {
            Some(route) => {
                let mut reading = Reading::start(route, head, target);
                reading.receive(&first, body.is_complete());
                let responder = Responder::Working(Box::pin(reading.response()));
                (responder, (!reading.has_answered()).then_some(Sink::Native(reading)))
            }
            None => {
                let is_whole = body.is_complete() && body.trailers().is_empty();
                let may_upgrade = config.websocket.is_some() && is_whole && first.is_empty();
                let handshake = may_upgrade.then(|| Handshake::of(head)).flatten();
                let marks = if is_whole { flags::END } else { 0 }
                    | if is_whole && !first.is_empty() && first.is_ascii() {
                        flags::ASCII
                    } else {
                        0
                    }
                    | if handshake.is_some() { flags::UPGRADABLE } else { 0 };
                let exchange = self.send_to_js(head, target, marks, first, timing);
                let sink = (!is_whole).then(|| Sink::Js(exchange.clone()));
                (Responder::Js(Receiver(exchange), handshake), sink)
            }
        };
        Ok((responder, sink.map(|sink| Upload::new(connection, intake, sink, body.remaining()))))
    }

    fn check_load(&self) -> Result<(), Refusal> {
        let Dispatcher { counts, exchanges, .. } = &*self.dispatcher;
        let limit = self.connection.config().max_requests;
        let has_room = || counts.in_flight.get() + exchanges.unreleased() <= limit;
        if !has_room()
            && let Some(abandoned) = self.connection.timeouts().abandoned
        {
            exchanges.release_abandoned(abandoned);
        }
        if has_room() { Ok(()) } else { Err(refusal::OVERLOADED) }
    }

    pub(super) fn begin_timing(&self, method: &str, path: &[u8]) -> Option<Box<Timing>> {
        let in_header = self.connection.config().server_timing.includes(path);
        let arrival = || self.connection.socket()?.arrival();
        Timing::begin(self.dispatcher.sample.as_deref(), in_header, arrival, method, path)
    }

    fn send_to_js(
        &self,
        head: &RequestHead<'_>,
        target: Target<'_>,
        mut marks: u32,
        body: Bytes,
        mut timing: Option<Box<Timing>>,
    ) -> Rc<Exchange> {
        let (origin, rest) = (self.origin(), target.path_and_query);
        let url = [origin.as_bytes(), if rest.starts_with(b"/") { b"" } else { b"/" }, rest];
        marks |= if origin.is_plain() && is_plain_target(rest) { flags::PLAIN_URL } else { 0 };
        let RequestHead { bytes, method, version, .. } = *head;
        let text = &mut *self.dispatcher.text.borrow_mut();
        let peer = &self.peer_text;
        let value = RequestText { url, peer, head: bytes, method, version }.write(text);
        marks |= timing.as_mut().map_or(0, |timing| timing.hand_off());
        let exchange = self.dispatcher.exchanges.open(timing);
        exchange.send(
            exchange.header(Kind::Request, value).with(marks),
            text,
            Payload::Owned(body),
        );
        exchange
    }
}
