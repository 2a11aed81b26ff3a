//! Decides who answers a request: a refusal, one of the core's routes, a native route, or JS.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Context;

use bytes::Bytes;
use handoff_wire::{Kind, Payload, RequestText, flags, sender_text};
use http::StatusCode;
use http::header::CONTENT_TYPE;

use super::origin::{Origin, is_plain_target};
use crate::body::{BodyToJs, IncomingBody};
use crate::budget::{Budget, Reservation};
use crate::head::{RequestHead, ResponseHead, Target};
use crate::metrics;
use crate::peer::{Exchange, MAX_CONNECTION_GROWTH, Receiver};
use crate::server::connection::Connection;
use crate::server::files::{NoFile, with_slot};
use crate::server::in_flight::InFlight;
use crate::server::native_route::NativeRoute;
use crate::server::outgoing::{PendingResponse, Source};
use crate::server::refusal::{self, Refusal};
use crate::server::response::Response;
use crate::server::routes::{Handler, Route, Routes};
use crate::server::threads::{Job, Threads};
use crate::server::upload::{
    Intake, Messages, NativeReader, Sink, UNASKED_BYTES, Upload, UploadStatus,
};
use crate::server::websocket_handshake::Handshake;
use crate::trace::Timing;

/// The routes of a server, and its scheduler if it has several JS threads. All of the server's
/// connections share it.
pub(crate) struct Dispatcher {
    /// The current routes. With several threads, these are the newest routes of a seated thread.
    routes: RefCell<Rc<Routes>>,
    pub threads: Option<Threads>,
    native_route: Cell<Option<NativeRoute>>,
    /// A scratch buffer in which the text of a `Request` message is put together.
    text: RefCell<Vec<u8>>,
}

impl Dispatcher {
    pub fn new(threads: Option<Threads>) -> Self {
        let (routes, native_route, text) = Default::default();
        Self { routes, threads, native_route, text }
    }

    pub fn set_routes(&self, routes: Rc<Routes>) {
        self.routes.replace(routes);
    }

    pub fn set_native_route(&self, route: Option<NativeRoute>) {
        self.native_route.set(route);
    }
}

/// One connection's entry to the dispatcher: its protocol passes each request to `call`. The
/// connection's task and the tasks of its streams share it.
pub(crate) struct Service {
    pub connection: Rc<Connection>,
    dispatcher: Rc<Dispatcher>,
    sender_text: String,
    origin: RefCell<Origin>,
    window_growth: Rc<Budget>,
}

/// A request that is under way. Its protocol polls both parts from one task, the upload first.
pub(crate) struct Dispatched {
    pub response: PendingResponse,
    /// The upload, if more of the request's body is due and something may read it.
    pub upload: Option<Box<Upload>>,
}

/// The outcome of routing: who makes the response, and the upload that feeds it.
struct Taken {
    source: Source,
    upload: Option<Box<Upload>>,
}

impl From<Source> for Taken {
    fn from(source: Source) -> Self {
        Self { source, upload: None }
    }
}

/// A request that has passed the checks.
struct Admitted<'a> {
    head: &'a RequestHead,
    target: Target<'a>,
    route: Option<&'a Route>,
    in_flight: &'a InFlight,
}

impl Service {
    pub fn new(connection: Rc<Connection>, dispatcher: Rc<Dispatcher>) -> Rc<Self> {
        let growth = Some(&connection.server().window_growth);
        Rc::new(Self {
            sender_text: sender_text(connection.remote(), connection.id()),
            origin: Origin::new(&connection).into(),
            window_growth: Budget::new(MAX_CONNECTION_GROWTH, growth),
            connection,
            dispatcher,
        })
    }

    /// Dispatches a request. A request for JS is on its way when this returns, with whatever `body`
    /// had at hand, so that a small POST is one message.
    pub fn call(
        &self,
        cx: &mut Context<'_>,
        head: RequestHead,
        body: &mut impl IncomingBody,
    ) -> Dispatched {
        let target = head.split_target();
        let in_flight = InFlight::new(&self.connection, &head, target.unwrap_or_default());
        let Taken { source, upload } = self
            .route(cx, &head, target, body, &in_flight)
            .unwrap_or_else(|refusal| Source::ready(refusal.and_close()).into());
        let request_body = match &upload {
            Some(upload) => upload.status(),
            None if body.is_end_stream() => UploadStatus::Complete,
            None => UploadStatus::Ignored,
        };
        let alt_svc = self.origin.borrow().alt_svc();
        let response = PendingResponse::new(source, in_flight, &head, request_body, alt_svc);
        Dispatched { response, upload }
    }

    fn route(
        &self,
        cx: &mut Context<'_>,
        head: &RequestHead,
        target: Option<Target<'_>>,
        body: &mut impl IncomingBody,
        in_flight: &InFlight,
    ) -> Result<Taken, Refusal> {
        let connection = &self.connection;
        let target = self.origin.borrow_mut().update(head, target, connection)?;
        if body.size_hint().lower() > connection.config().max_body_bytes {
            return Err(refusal::TOO_LARGE);
        }
        let routes = self.dispatcher.routes.borrow();
        let route = routes.find(head.method.as_str(), target.path());
        if let (Some(record), Some(route)) = (in_flight.record(), route) {
            record.set_route(&route.pattern);
        }
        let handler = route.map(|route| &route.handler);
        if !matches!(handler, Some(Handler::Fixed(_))) {
            self.check_load(in_flight)?;
        }
        let engine = connection.engine();
        let source = match handler {
            None | Some(Handler::Js(_)) => {
                return self.give_to_handler(cx, Admitted { head, target, route, in_flight }, body);
            }
            Some(Handler::Fixed(fixed)) => Source::ready(fixed.respond(head)),
            Some(Handler::File(fixed, file)) => {
                self.open_file(file.clone().respond(engine, fixed.head().clone(), head.clone()))
            }
            Some(Handler::Folder(folder)) => {
                self.open_file(folder.clone().respond(engine, head.clone()))
            }
            Some(Handler::Metrics(source)) => self.read_metrics(source.clone()),
        };
        Ok(source.into())
    }

    /// Starts the handler that reads the request's body, which is the native route's or JS's.
    fn give_to_handler(
        &self,
        cx: &mut Context<'_>,
        request: Admitted<'_>,
        body: &mut impl IncomingBody,
    ) -> Result<Taken, Refusal> {
        let (head, path) = (request.head, request.target.path());
        let native = self.dispatcher.native_route.get();
        let native = native.filter(|route| path.starts_with(route.prefix.as_bytes()));
        let timing = self.begin_timing(head.method.as_str(), request.target);
        let messages = match body.size_hint().exact() {
            None => Messages::of(head, path, request.route.map(|route| &*route.pattern)),
            Some(_) => None,
        };
        let mut intake = Intake::new(head, request.in_flight, messages);
        let first = intake.take_arrived(cx, body)?;
        let is_whole = body.is_end_stream();
        let (source, sink) = if let Some(route) = native {
            let mut reader = NativeReader::start(route, head);
            reader.receive(&first, is_whole);
            let source = Source::Native(Box::pin(reader.response()), timing);
            (source, (!reader.has_responded()).then_some(Sink::Native(reader)))
        } else {
            let websocket = self.connection.config().websocket;
            let websocket = websocket.filter(|_| is_whole && first.is_empty());
            let handshake = websocket.and_then(|it| Handshake::of(head, it.deflates));
            let is_ascii = is_whole && !first.is_empty() && first.is_ascii();
            let marks = flag_if(is_whole, flags::END)
                | flag_if(is_ascii, flags::ASCII)
                | flag_if(handshake.is_some(), flags::UPGRADABLE);
            let exchange = self.send_to_js(&request, marks, first, timing);
            let unasked = if head.expects_continue { 0 } else { UNASKED_BYTES };
            let sink = (!is_whole).then(|| Sink::Js(BodyToJs::new(exchange.clone(), unasked)));
            (Source::Js(Receiver(exchange), handshake), sink)
        };
        let (engine, is_shared) = (self.connection.engine(), self.connection.is_shared());
        let upload =
            sink.map(|sink| Upload::new(engine, intake, sink, body.size_hint().exact(), is_shared));
        Ok(Taken { source, upload })
    }

    fn open_file(
        &self,
        opening: impl Future<Output = Result<Response, NoFile>> + 'static,
    ) -> Source {
        let opening = with_slot(&self.connection, opening);
        Source::Core(Box::pin(async {
            opening.await.unwrap_or_else(|NoFile| refusal::NOT_FOUND.into())
        }))
    }

    fn read_metrics(&self, source: metrics::Source) -> Source {
        let reading = self.connection.engine().spawn_blocking(move || Ok(source.read()));
        Source::Core(Box::pin(async {
            let mut head = ResponseHead::new(StatusCode::OK);
            head.add(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8");
            let text = reading.await.map(|text| Response::whole(head, text.into()));
            text.unwrap_or_else(|_| refusal::INVALID_RESPONSE.into())
        }))
    }

    /// Refuses a request if too many are in flight. Surplus requests, which are those beyond a
    /// connection's fair share, count only against other surplus requests and so cannot shut other
    /// clients out.
    fn check_load(&self, request: &InFlight) -> Result<(), Refusal> {
        let server = self.connection.server();
        let ignored = if request.is_surplus() { 0 } else { server.counts.surplus.get() };
        let has_room = || {
            let load = server.counts.in_flight.get() - ignored + server.peers.abandoned_requests();
            load <= server.config.max_requests
        };
        if has_room() {
            return Ok(());
        }
        if let Some(limit) = self.connection.timeouts().abandoned {
            server.peers.release_abandoned(server.engine.now(), limit);
        }
        if has_room() { Ok(()) } else { Err(refusal::OVERLOADED) }
    }

    fn begin_timing(&self, method: &str, target: Target<'_>) -> Option<Box<Timing>> {
        let (server, path) = (self.connection.server(), target.path());
        let in_header = server.config.server_timing.includes(path);
        let arrival = || self.connection.socket()?.arrival();
        let weight = server
            .config
            .metrics
            .as_ref()
            .map_or(0, |_| server.wait_sample.next_weight(server.engine.now()));
        let is_wanted = weight > 0 || in_header;
        let draw = server.sample.as_ref().and_then(|sample| sample.draw(method, path));
        let mut timing = Timing::begin(draw, is_wanted, arrival, method, path)?;
        (timing.in_header, timing.weight_in_metrics) = (in_header, weight);
        if let Some(name) = &server.config.id_parameter {
            timing.take_id(target.query(), name);
        }
        Some(timing)
    }

    fn send_to_js(
        &self,
        &Admitted { head, target, route, .. }: &Admitted<'_>,
        mut marks: u32,
        body: Bytes,
        mut timing: Option<Box<Timing>>,
    ) -> Rc<Exchange> {
        let (origin, rest) = (self.origin.borrow(), target.path_and_query);
        let url = [origin.as_bytes(), if rest.starts_with(b"/") { b"" } else { b"/" }, rest];
        // Each of several threads has its own numbers for its routes.
        let threads = self.dispatcher.threads.as_ref();
        let route = Route::number_in_js(route).filter(|_| threads.is_none()).unwrap_or(0);
        let (sender, method) = (&self.sender_text, head.method.as_str());
        let text = &mut *self.dispatcher.text.borrow_mut();
        let value = RequestText { url, sender, route, head: &head.text, method }.write(text);
        let is_shared = self.connection.is_shared();
        let compresses = self.connection.config().compression.is_some();
        marks |= flags::REPLY
            | flag_if(origin.is_plain() && is_plain_target(rest), flags::PLAIN_URL)
            | flag_if(route > 0, flags::ROUTED)
            | flag_if(is_shared, flags::SHARED)
            | flag_if(is_shared && compresses, flags::COMPRESSIBLE)
            | timing.as_mut().map_or(0, |timing| timing.hand_off());
        let peers = &self.connection.server().peers;
        let exchange = peers.open_exchange(timing);
        exchange.set_window_growth(Some(Reservation::new(&self.window_growth)));
        let header = exchange.header(Kind::Request, value).with(marks);
        if let Some(threads) = threads {
            threads.submit(Job::new(&self.connection, &exchange, head, header, text, body));
        } else if let Some(peer) = peers.first() {
            peer.adopt(&exchange);
            exchange.send(header, text, Payload::Owned(body));
        }
        exchange
    }
}

fn flag_if(condition: bool, flag: u32) -> u32 {
    if condition { flag } else { 0 }
}
