//! Wraps hyper's server connection, and provides the service and I/O that hyper needs.
//!
//! The connection's task polls hyper whenever there is something for hyper to act on: a head, room
//! for more of a request's body, or a response. So the service only passes values in and out, and
//! needs no waker.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use http::header::{CONNECTION, CONTENT_LENGTH, EXPECT, HOST, TRANSFER_ENCODING};
use http::request::Parts;
use http::{HeaderValue, Request, Response, Version};
use http_body::Body;
use hyper::body::Incoming;
use hyper::ext::ReasonPhrase;
use hyper::rt::{Read, ReadBufCursor, Write};
use hyper::server::conn::http1::{Builder, Connection};

use super::feed::Feed;
use super::raw_head::{Limits, RawHead, USUAL_FIELDS};
use super::response_body::{Framing, LentBody, Outlet, Sender};
use crate::body::BodyError;
use crate::head::{HostField, RequestHead, ResponseHead, recycle};
use crate::server::outgoing::{ResponseBody, WhenWritten};
use crate::syntax::lists;
use crate::transport::Transport;

/// The most that hyper reads of a body at once, unless a head may be larger.
const MAX_READ_BYTES: usize = 256 * 1024;

/// A request that hyper has parsed.
pub(super) struct ParsedRequest {
    pub head: RequestHead,
    pub body: Incoming,
    pub keeps_alive: bool,
    /// Whether the head has a Content-Length or a Transfer-Encoding.
    pub has_framing: bool,
}

/// A response that hyper has yet to poll for. The `Sender` holds its body.
struct DueResponse {
    head: Box<ResponseHead>,
    framing: Framing,
    /// The version of the request.
    version: Version,
}

/// What passes between the codec and hyper.
struct Shared {
    outlet: Rc<Outlet>,
    feed: RefCell<Feed>,
    request: Cell<Option<Box<ParsedRequest>>>,
    response: Cell<Option<DueResponse>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    /// A response that keeps the connection has begun before the end of a chunked request.
    RespondingEarly,
    /// hyper serves no further request, though the connection goes on.
    Ending,
    Ended,
}

/// One of hyper's server connections, which the HTTP/1 connection's task owns. It never reads past
/// the current request. So between requests it can be dropped to free its buffers, which leaves the
/// socket open for another codec.
pub(super) struct Codec {
    hyper: Connection<Io, Service>,
    shared: Rc<Shared>,
    limits: Limits,
    state: State,
    error: Option<hyper::Error>,
    /// hyper's handle to a body that is read without hyper. If the handle were dropped, hyper would
    /// announce a close.
    bypassed: Option<Incoming>,
}

impl Codec {
    pub fn new(transport: &Rc<Transport>, limits: Limits) -> Box<Self> {
        let outlet = Outlet { transport: transport.clone(), sender: Sender::default().into() };
        let (feed, request, response) = Default::default();
        let shared = Rc::new(Shared { outlet: outlet.into(), feed, request, response });
        let mut builder = Builder::new();
        // hyper's own timeout would also run while the connection is idle.
        builder.header_read_timeout(None).half_close(true).writev(true);
        builder.max_header_size(limits.bytes).max_buf_size(limits.bytes.max(MAX_READ_BYTES));
        if limits.fields != USUAL_FIELDS {
            builder.max_headers(limits.fields);
        }
        let hyper = builder.serve_connection(Io(shared.clone()), Service(shared.clone()));
        Box::new(Self { hyper, shared, limits, state: State::Open, error: None, bypassed: None })
    }

    pub fn can_take(&self, limits: Limits) -> bool {
        self.state == State::Open && self.limits == limits
    }

    pub fn has_ended(&self) -> bool {
        self.state == State::Ended
    }

    pub fn feed(&self) -> &RefCell<Feed> {
        &self.shared.feed
    }

    pub fn waits_for_js(&self) -> bool {
        self.shared.outlet.sender.borrow().waits_for_js()
    }

    /// Has hyper parse `head`. Returns `None` if hyper needs more of the head. After an error,
    /// hyper has written its refusal.
    pub fn parse(&mut self, head: RawHead) -> Result<Option<Box<ParsedRequest>>, hyper::Error> {
        self.shared.feed.borrow_mut().give_head(head);
        self.poll(&mut Context::from_waker(Waker::noop()));
        self.error.take().map_or(Ok(self.shared.request.take()), Err)
    }

    /// Hands hyper a response, which `poll_sent` then sends.
    pub fn respond(
        &mut self,
        mut head: Box<ResponseHead>,
        body: Option<Box<ResponseBody>>,
        when_written: WhenWritten,
        version: Version,
    ) {
        let framing = match head.length {
            Some(length) => Framing::Length(length),
            None if version == Version::HTTP_10 => Framing::Close,
            None => Framing::Chunked,
        };
        // hyper announces a length only for a body that it sends, and so not in a response to HEAD.
        if let Some(length) = head.length.filter(|_| body.as_ref().is_none_or(Body::is_end_stream))
        {
            head.headers.insert(CONTENT_LENGTH, length.into());
        }
        if head.closes {
            head.headers.insert(CONNECTION, const { HeaderValue::from_static("close") });
        } else if self.state == State::Open && self.feed().borrow().is_in_chunked_body() {
            self.state = State::RespondingEarly;
        }
        self.shared.outlet.sender.borrow_mut().begin(body, when_written);
        self.shared.response.set(Some(DueResponse { head, framing, version }));
    }

    /// Drives the response, and is ready when the transport has all of it.
    pub fn poll_sent(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), BodyError>> {
        self.poll(cx);
        match self.error {
            Some(_) => Poll::Ready(Err(BodyError::Aborted)),
            None => self.shared.outlet.sender.borrow_mut().poll_end(cx),
        }
    }

    /// Leaves hyper waiting for a body that the caller will take from the transport itself. Call
    /// this when the body is first wanted, since hyper then sends any "100 Continue".
    pub fn bypass(&mut self, mut body: Incoming, cx: &mut Context<'_>) {
        _ = Pin::new(&mut body).poll_frame(&mut Context::from_waker(Waker::noop()));
        self.decode_more(cx);
        self.bypassed = Some(body);
        if !self.has_ended() {
            self.state = State::Ending;
        }
    }

    /// Has hyper decode what it may read of the request's body.
    pub fn decode_more(&mut self, cx: &mut Context<'_>) {
        // Given the task's waker, hyper would wake the task for each frame that the task takes.
        let is_sending = self.shared.outlet.sender.borrow().is_lent();
        let waker = if is_sending { cx.waker() } else { Waker::noop() };
        self.poll(&mut Context::from_waker(waker));
    }

    fn poll(&mut self, cx: &mut Context<'_>) {
        if !self.has_ended()
            && let Poll::Ready(outcome) = Pin::new(&mut self.hyper).poll(cx)
        {
            (self.state, self.error) = (State::Ended, outcome.err());
        }
        // Once its response has ended, hyper goes from a request's trailers straight to the next
        // head, and never reports the end of the request's body. It does report that end if it is
        // shutting down.
        if self.state == State::RespondingEarly && !self.shared.outlet.sender.borrow().is_lent() {
            self.state = State::Ending;
            Pin::new(&mut self.hyper).graceful_shutdown();
        }
    }
}

struct Service(Rc<Shared>);

impl hyper::service::Service<Request<Incoming>> for Service {
    type Response = Response<LentBody>;
    type Error = Infallible;
    type Future = NextResponse;

    /// Keeps the parsed request for the codec. The request's parts point into hyper's buffer, which
    /// hyper can reuse only once they are dropped, so they are not kept.
    fn call(&self, request: Request<Incoming>) -> NextResponse {
        let (parts, body) = request.into_parts();
        let raw = self.0.feed.borrow_mut().take_head(body.size_hint().exact());
        self.0.request.set(raw.map(|raw| Box::new(parsed_request(raw, parts, body))));
        NextResponse(self.0.clone())
    }
}

fn parsed_request(raw: RawHead, parts: Parts, body: Incoming) -> ParsedRequest {
    let Parts { method, version, headers, .. } = parts;
    let (mut hosts, mut closes, mut stays) = (0, false, version == Version::HTTP_11);
    let (mut expects_continue, mut has_framing) = (false, false);
    for (name, value) in &headers {
        match *name {
            HOST => hosts += 1,
            CONNECTION => {
                closes |= lists(value.as_bytes(), "close");
                stays |= lists(value.as_bytes(), "keep-alive");
            }
            // This is hyper's rule, since it is hyper that sends "100 Continue".
            EXPECT => {
                expects_continue = version == Version::HTTP_11
                    && value.as_bytes().eq_ignore_ascii_case(b"100-continue");
            }
            CONTENT_LENGTH | TRANSFER_ENCODING => has_framing = true,
            _ => {}
        }
    }
    recycle(headers);
    let host = match hosts {
        0 => HostField::Missing,
        1 => HostField::Single,
        _ => HostField::Ambiguous,
    };
    let RawHead { text, target, .. } = raw;
    let head = RequestHead { text, method, target, version, host, expects_continue };
    ParsedRequest { head, body, keeps_alive: stays && !closes, has_framing }
}

struct NextResponse(Rc<Shared>);

impl Future for NextResponse {
    type Output = Result<Response<LentBody>, Infallible>;

    fn poll(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Self::Output> {
        let Some(DueResponse { head, framing, version }) = self.0.response.take() else {
            return Poll::Pending;
        };
        let ResponseHead { status, headers, reason, closes, .. } = *head;
        let mut response = Response::new(LentBody { outlet: self.0.outlet.clone(), framing });
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        if closes {
            // hyper would add "keep-alive" for an HTTP/1.0 client that has asked for it.
            *response.version_mut() = version;
        }
        // hyper has a placeholder for the phrase of a status that it does not know.
        let unknown =
            || status.canonical_reason().is_none().then(|| ReasonPhrase::from_static(b""));
        if let Some(reason) = reason.map(|reason| *reason).or_else(unknown) {
            response.extensions_mut().insert(reason);
        }
        Poll::Ready(Ok(response))
    }
}

/// The transport as hyper reads and writes it. A write is always taken whole, because backpressure
/// is applied to the response's body instead. The connection's task sends the output, and closes
/// the socket.
struct Io(Rc<Shared>);

impl Read for Io {
    fn poll_read(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        room: ReadBufCursor<'_>,
    ) -> Poll<io::Result<()>> {
        self.0.feed.borrow_mut().poll_read(&self.0.outlet.transport, room).map(Ok)
    }
}

impl Write for Io {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Outlet { transport, sender } = &*self.0.outlet;
        sender.borrow_mut().write(transport, parts);
        Poll::Ready(Ok(parts.iter().map(|part| part.len()).sum()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
