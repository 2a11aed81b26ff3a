//! Waits for a response's head, and applies the rules that hold on every protocol.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::{Kind, flags};
use http::header::{ALT_SVC, CONTENT_TYPE};
use http::{HeaderName, HeaderValue, Method, StatusCode};

use super::body::{Content, ResponseBody, Rest};
use super::delivery::Delivery;
use super::receipt::Receipt;
use crate::body::BodyFromJs;
use crate::client::Joined;
use crate::head::{RequestHead, ResponseHead};
use crate::peer::{Ending, HeadFromJs, Receiver};
use crate::server::affinity::set_cookie;
use crate::server::compression::{Offer, compress};
use crate::server::conditions::remove_content_fields;
use crate::server::connection::Connection;
use crate::server::files::{NamedFile, NoFile, with_slot};
use crate::server::in_flight::InFlight;
use crate::server::refusal::{BAD_GATEWAY, INVALID_RESPONSE, Refusal};
use crate::server::response::Response;
use crate::server::routes::FixedResponse;
use crate::server::upload::UploadStatus;
use crate::server::websocket_handshake::{Deflate, Handshake};
use crate::syntax::essence_of;
use crate::trace::Timing;
use crate::transport::Transport;

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// A function for the protocol to call once the kernel has the response's head.
pub(crate) type WhenWritten = Option<Box<dyn FnOnce()>>;

/// The producer that a `PendingResponse` waits for.
pub(crate) enum Source {
    /// A JS handler, with the request's WebSocket handshake if it is a valid one.
    Js(Receiver, Option<Box<Handshake>>),
    /// The core itself, as for a refusal, a fixed route or a file.
    Core(Pin<Box<dyn Future<Output = Response>>>),
    /// A native route's handler, which is timed as a JS handler is.
    Native(Pin<Box<dyn Future<Output = Response>>>, Option<Box<Timing>>),
    /// The core is opening a file that JS has named.
    FileForJs(Pin<Box<dyn Future<Output = Result<Response, NoFile>>>>, Receiver),
}

impl Source {
    pub fn ready(response: Response) -> Self {
        Self::Core(Box::pin(std::future::ready(response)))
    }
}

/// What a protocol must send next.
pub(crate) enum Step {
    /// The client waits for "100 Continue". The final response is still to be polled for.
    Continue,
    Response(OutgoingResponse),
    /// The exchange goes on as a WebSocket, once this head has been sent.
    WebSocket(Box<ResponseHead>, Upgrade),
}

/// A final response that is ready for its protocol to send. The parts are boxed because each is
/// moved many times on its way to the protocol.
pub(crate) struct OutgoingResponse {
    /// The head, whose `length` is the length to announce. If that is `None`, the body's length is
    /// unknown until it ends.
    pub head: Box<ResponseHead>,
    pub body: Box<ResponseBody>,
    pub when_written: WhenWritten,
}

/// The server's end of an accepted WebSocket: a JS handler, or an upstream that the connection is
/// relayed to.
pub(crate) enum Upgrade {
    Js { receiver: Receiver, deflate: Option<Deflate> },
    Upstream(Box<Transport>),
}

/// A response that has no head yet, which the task of its connection or stream owns and polls.
/// Dropping it while JS is still answering tells JS that the client has left.
pub(crate) struct PendingResponse {
    /// `source` and `in_flight` are both `None` once `poll` has returned the final head.
    source: Option<Source>,
    in_flight: Option<InFlight>,
    request_body: UploadStatus,
    alt_svc: Option<HeaderValue>,
    is_head: bool,
    /// The coding that the client accepts. It is empty unless the server compresses.
    offer: Offer,
    when_written: WhenWritten,
    delivery: Option<Box<Delivery>>,
    receipt: Option<Box<Receipt>>,
}

impl PendingResponse {
    pub fn new(
        source: Source,
        in_flight: InFlight,
        request: &RequestHead,
        request_body: UploadStatus,
        alt_svc: Option<HeaderValue>,
    ) -> Self {
        let compression = in_flight.connection().config().compression.as_ref();
        Self {
            offer: compression.map(|config| Offer::of(request, config)).unwrap_or_default(),
            source: Some(source),
            in_flight: Some(in_flight),
            request_body,
            alt_svc,
            is_head: request.method == Method::HEAD,
            when_written: None,
            delivery: None,
            receipt: None,
        }
    }

    pub fn waits_for_js(&self) -> bool {
        matches!(self.source, Some(Source::Js(..)))
    }

    pub fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Step> {
        if self.request_body.take_continue() {
            return Poll::Ready(Step::Continue);
        }
        let response = match &mut self.source {
            None => return Poll::Pending,
            Some(Source::Js(receiver, _)) => match ready!(receiver.0.poll_head(cx)) {
                Ok(from_js) => return self.take_from_js(cx, from_js),
                Err(Ending::ByCore(reason)) => Refusal::from(reason).and_close(),
                Err(Ending::ByJs) => INVALID_RESPONSE.and_close(),
            },
            Some(Source::Core(work)) => ready!(work.as_mut().poll(cx)),
            Some(Source::Native(work, timing)) => {
                let mut response = ready!(work.as_mut().poll(cx));
                if let (Some(mut timing), Some(in_flight)) = (timing.take(), &self.in_flight) {
                    timing.end_native_handler();
                    self.take_timing(&in_flight.connection().clone(), *timing, &mut response.head);
                }
                response
            }
            Some(Source::FileForJs(opening, _)) => match ready!(opening.as_mut().poll(cx)) {
                Ok(response) => response,
                Err(NoFile) => {
                    self.ask_js_again();
                    return self.poll(cx);
                }
            },
        };
        self.take_from_core(response)
    }

    fn take_from_js(&mut self, cx: &mut Context<'_>, from_js: HeadFromJs) -> Poll<Step> {
        let HeadFromJs { mut head, flags, body } = from_js;
        let (Some(Source::Js(receiver, handshake)), Some(in_flight)) =
            (self.source.take(), &self.in_flight)
        else {
            return Poll::Pending;
        };
        receiver.0.take_new_seat().inspect(|&seat| set_cookie(&mut head, seat));
        let joined = receiver.0.take_parcel::<Joined>().map(|joined| joined.0);
        if head.status == StatusCode::SWITCHING_PROTOCOLS {
            let upgrade = match joined {
                Some(body) => body.and_then(|body| body.into_tunnel()).map(Upgrade::Upstream),
                None => handshake.map(|it| Upgrade::Js { deflate: it.accept(&mut head), receiver }),
            };
            return self.switch_protocols(head, upgrade);
        }
        let connection = in_flight.connection().clone();
        if let Some(timing) = receiver.0.take_timing() {
            self.take_timing(&connection, *timing, &mut head);
        }
        self.receipt = (flags & flags::RECEIPT != 0).then(|| Receipt::new(&receiver.0));
        if let Some(body) = joined {
            let Some(body) = body else { return self.take_from_core(BAD_GATEWAY.and_close()) };
            self.receipt.iter_mut().for_each(|receipt| receipt.status = Some(head.status));
            head.length = body.length();
            head.closes |= self.request_body.forces_close(false);
            return self.finish(head, Content::new(Bytes::new(), Rest::Upstream(body)), false);
        }
        if flags & (flags::FILE | flags::FIXED) != 0 {
            let source = match flags & flags::FILE {
                0 => FixedResponse::respond_once(*head, &body).map(Source::ready),
                _ => open_file(&connection, *head, &body, receiver),
            };
            self.source = source.or_else(|| Some(Source::ready(INVALID_RESPONSE.and_close())));
            return self.poll(cx);
        }
        let is_whole = receiver.0.is_drained();
        head.closes |= self.request_body.forces_close(is_whole && flags & flags::READING == 0);
        let rest = Rest::Js(BodyFromJs::new(receiver, connection.engine()));
        self.finish(head, Content::new(body, rest), is_whole)
    }

    fn take_from_core(&mut self, Response { mut head, first, rest }: Response) -> Poll<Step> {
        self.source = None;
        self.receipt.iter_mut().for_each(|receipt| receipt.status = Some(head.status));
        let is_whole = rest.is_none();
        head.closes |= self.request_body.forces_close(is_whole);
        let content = Content::new(first, rest.map_or(Rest::Nothing, Rest::Native));
        let mut step = self.finish(head.into(), content, is_whole);
        if let Poll::Ready(Step::Response(OutgoingResponse { head, .. })) = &mut step
            && head.status == StatusCode::NOT_MODIFIED
        {
            remove_content_fields(head);
        }
        step
    }

    /// Tells JS that the file that it named is missing, and waits for another response. The app's
    /// `error` handler must hear of a missing file, and may answer in its place.
    fn ask_js_again(&mut self) {
        if let Some(Source::FileForJs(_, receiver)) = self.source.take() {
            self.receipt.take().iter_mut().for_each(|receipt| receipt.cancel());
            receiver.0.expect_another_head();
            receiver.0.signal(Kind::NoFile, 0);
            self.source = Some(Source::Js(receiver, None));
        }
    }

    fn switch_protocols(
        &mut self,
        head: Box<ResponseHead>,
        upgrade: Option<Upgrade>,
    ) -> Poll<Step> {
        let Some(upgrade) = upgrade else {
            return self.take_from_core(INVALID_RESPONSE.and_close());
        };
        self.finish(head, Content::new(Bytes::new(), Rest::Nothing), true).map(|step| match step {
            Step::Response(response) => Step::WebSocket(response.head, upgrade),
            other => other,
        })
    }

    fn take_timing(&mut self, connection: &Connection, timing: Timing, head: &mut ResponseHead) {
        if timing.in_header {
            head.add(SERVER_TIMING, timing.as_server_timing());
        }
        if let Some(metrics) = connection.config().metrics.as_ref().filter(|_| timing.runs_js) {
            metrics.note_wait_for_js(timing.wait_for_js(), timing.weight_in_metrics);
        }
        if let Some(sample) = connection.server().sample.clone().filter(|_| timing.is_sampled()) {
            self.delivery = Some(Delivery::new(&timing.body, connection));
            self.when_written = Some(Box::new(move || sample.keep_as_written(timing)));
        }
    }

    /// Completes a response's head and body. The final head of every request passes here, from JS
    /// or from the core, and on any protocol. A request head that is too large or malformed is
    /// never dispatched, and its protocol refuses it.
    #[inline]
    fn finish(
        &mut self,
        mut head: Box<ResponseHead>,
        mut content: Content,
        is_whole: bool,
    ) -> Poll<Step> {
        let Some(in_flight) = self.in_flight.take() else { return Poll::Pending };
        in_flight.record().inspect(|record| record.note_response(&mut head));
        if let Some(offer) = self.alt_svc.take() {
            head.add_unless_present(ALT_SVC, offer);
        }
        // These rules for the length are from RFC 9110 sections 8.6 and 15.
        let (status, at_hand) = (head.status.as_u16(), content.first.len() as u64);
        head.length = match status {
            101 | 204 => None,
            // Compression needs the length of the content that a 304 stands for.
            304 => head.length.filter(|&length| length > 0),
            205 => Some(0),
            _ if is_whole && (at_hand > 0 || !self.is_head) => Some(at_hand),
            _ => head.length,
        };
        let (declared, config) = (head.length, &in_flight.connection().config().compression);
        let mut compressor = config.as_ref().and_then(|config| {
            compress(config, self.offer, &mut head, &mut content.first, is_whole)
        });
        content.remaining = if is_whole { Some(content.first.len() as u64) } else { declared };
        if status == 304 {
            head.length = None;
        }
        if self.is_head || matches!(status, 101 | 204 | 205 | 304) {
            (content, compressor) = (Content::new(Bytes::new(), Rest::Nothing), None);
        }
        content.delivery = self.delivery.take();
        let is_event_stream = !is_whole && head.field(CONTENT_TYPE).is_some_and(is_event_stream);
        let _receipt = self.receipt.take();
        let body =
            Box::new(ResponseBody { in_flight, content, compressor, is_event_stream, _receipt });
        let when_written = self.when_written.take();
        Poll::Ready(Step::Response(OutgoingResponse { head, body, when_written }))
    }
}

/// Starts to open the file that JS has named. `order` is the body of a `FILE` response. Returns
/// `None` if `order` is malformed.
fn open_file(
    connection: &Rc<Connection>,
    head: ResponseHead,
    order: &[u8],
    receiver: Receiver,
) -> Option<Source> {
    let (file, request) = NamedFile::decode(order)?;
    let opening = file.respond(connection.engine(), head, RequestHead::from_js(request));
    Some(Source::FileForJs(Box::pin(with_slot(connection, opening)), receiver))
}

fn is_event_stream(media_type: &[u8]) -> bool {
    essence_of(media_type).eq_ignore_ascii_case(b"text/event-stream")
}
