//! One HTTP/1 connection to an upstream, on hyper's client.
//!
//! The connection has no task of its own: whichever task holds its call polls it. hyper frames the
//! request's body and reads the response. The head that hyper writes is replaced by JS's, because
//! hyper would change the case of names, and refuses targets that a URL allows.

use std::cell::{Cell, RefCell};
use std::io::{self, IoSlice, Write as _};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use bytes::Bytes;
use http::header::CONNECTION;
use http::{HeaderMap, HeaderName, Method, StatusCode};
use http_body::{Body, Frame, SizeHint};
use hyper::body::Incoming;
use hyper::client::conn::http1::{Builder, Connection, SendRequest};
use hyper::rt::{Read, ReadBufCursor, Write};
use memchr::memmem;

use super::error::CallError;
use super::head_tap::HeadTap;
use super::request::{Answer, Facts, Request, RequestBody};
use crate::body::{BodyError, size_hint};
use crate::syntax::{decimal, lists};
use crate::transport::Transport;

/// The three constants for idle connections have undici's values. A server's Keep-Alive hint is
/// shortened by `HINT_MARGIN`, so that no request is sent just as the server closes.
pub(super) const IDLE_TIMEOUT: Duration = Duration::from_secs(4);
const HINT_MARGIN: Duration = Duration::from_secs(2);
const MAX_IDLE_TIMEOUT: Duration = Duration::from_secs(600);

const KEEP_ALIVE: HeaderName = HeaderName::from_static("keep-alive");
const MAX_FIELDS: usize = 1000;
/// The most that hyper reads of a body at once, unless a head may be larger.
const MAX_READ_BYTES: usize = 128 * 1024;

type Response = Pin<Box<dyn Future<Output = hyper::Result<http::Response<Incoming>>>>>;

/// The state that the connection shares with the `Io` through which hyper reads and writes.
struct Link {
    transport: Transport,
    /// JS's request head, which is written in place of hyper's.
    head: RefCell<Vec<u8>>,
    tap: RefCell<HeadTap>,
    has_read_end: Cell<bool>,
}

enum Stage {
    Idle,
    Head(Response),
    Body(Incoming),
}

/// An HTTP/1 connection to an upstream, which carries one call at a time. That call owns the
/// connection, and the pool owns it between calls. Dropping it closes the socket.
pub(super) struct Http1 {
    link: Rc<Link>,
    facts: Facts,
    sender: SendRequest<RequestBody>,
    hyper: Connection<Io, RequestBody>,
    hyper_has_ended: bool,
    stage: Stage,
    streams_upload: bool,
    skips_continue: bool,
    /// How long the connection may wait for another call. Zero means that it cannot be reused.
    idle_timeout: Duration,
}

impl Http1 {
    pub async fn new(transport: Transport, facts: Facts) -> Result<Box<Self>, CallError> {
        let (head, tap, has_read_end) = Default::default();
        let link = Rc::new(Link { transport, head, tap, has_read_end });
        // hyper also counts the bytes between names and values, so it gets a loose limit, and
        // `HeadTap` applies the exact limit.
        let max_head_bytes = 2 * facts.max_head_bytes + 1024;
        let handshake = Builder::new()
            .writev(true)
            .max_headers(MAX_FIELDS)
            .max_header_size(max_head_bytes)
            .max_buf_size(max_head_bytes.max(MAX_READ_BYTES))
            .handshake(Io(link.clone()));
        let (sender, hyper) = handshake.await.or(Err(CallError::Closed))?;
        Ok(Box::new(Self {
            link,
            facts,
            sender,
            hyper,
            hyper_has_ended: false,
            stage: Stage::Idle,
            streams_upload: false,
            skips_continue: false,
            idle_timeout: Duration::ZERO,
        }))
    }

    pub fn transport(&self) -> &Transport {
        &self.link.transport
    }

    pub fn send(&mut self, request: &Request, body: RequestBody) {
        self.streams_upload = matches!(body, RequestBody::Streamed(..));
        self.skips_continue = request.skips_continue;
        let closes = request.head.values("connection").next().is_some_and(|it| lists(it, "close"));
        self.idle_timeout = if closes { Duration::ZERO } else { IDLE_TIMEOUT };
        self.link.head.borrow_mut().extend_from_slice(&request.head.text);
        self.link.tap.borrow_mut().listen(&self.facts.address_line);
        // hyper needs the method only to know whether the response has a body.
        let mut stand_in = http::Request::new(body);
        let is_head = request.head.method == Method::HEAD;
        *stand_in.method_mut() = if is_head { Method::HEAD } else { Method::POST };
        self.stage = Stage::Head(Box::pin(self.sender.send_request(stand_in)));
    }

    pub fn poll_head(&mut self, cx: &mut Context<'_>) -> Poll<Result<Answer, CallError>> {
        self.drive(cx);
        if !self.skips_continue && self.link.tap.borrow().has_seen_continue() {
            return Poll::Ready(Err(CallError::UnexpectedStatus(StatusCode::CONTINUE.as_u16())));
        }
        let Stage::Head(response) = &mut self.stage else { return Poll::Pending };
        let (head, body) = match response.as_mut().poll(&mut unwakeable()) {
            Poll::Pending if !self.hyper_has_ended => return Poll::Pending,
            Poll::Ready(Ok(response)) => response.into_parts(),
            Poll::Ready(Err(error)) if error.is_parse_too_large() => Err(CallError::HeadTooLarge)?,
            Poll::Ready(Err(error)) if error.is_parse() => {
                Err(self.link.tap.borrow().as_malformed())?
            }
            _ => Err(CallError::of_end(self.transport()))?,
        };
        let text = self.link.tap.borrow_mut().finish(self.facts.max_head_bytes)?;
        if !self.idle_timeout.is_zero() {
            self.idle_timeout = idle_timeout_of(&head.headers);
        }
        let length = body.size_hint().exact();
        self.stage = Stage::Body(body);
        Poll::Ready(Ok(Answer { status: head.status.as_u16(), text, length }))
    }

    /// Polls for the next frame of the response's body, and yields `None` at the body's end.
    pub fn poll_frame(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Option<Frame<Bytes>>, CallError>> {
        let mut next = self.take_frame();
        if next.is_pending() {
            self.drive(cx);
            next = self.take_frame();
        }
        let has_read_end = self.link.has_read_end.get();
        Poll::Ready(ready!(next).transpose().map_err(|_| match has_read_end {
            true => CallError::of_end(self.transport()),
            false => CallError::MalformedBody,
        }))
    }

    /// Sends more of the request, and has hyper read as much of the response as has been asked for.
    pub fn drive(&mut self, cx: &mut Context<'_>) {
        let transport = &self.link.transport;
        transport.set_waker(cx.waker());
        transport.receive();
        if !self.hyper_has_ended {
            // Given the task's waker, hyper would wake the task for each frame that the task itself
            // takes. Only a streamed upload needs that waker.
            let waker = if self.streams_upload { cx.waker() } else { Waker::noop() };
            let ending = self.hyper.poll_without_shutdown(&mut Context::from_waker(waker));
            self.hyper_has_ended = ending.is_ready();
        }
        // A write error is ignored here. It shows again in the input, after any response that came
        // before it.
        transport.send(cx, None).ok();
    }

    /// Ends the call, once the response's body has ended. Returns how long the connection may wait
    /// for another call, or `None` if it cannot be reused.
    pub fn finish(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        (self.stage, self.streams_upload) = (Stage::Idle, false);
        self.drive(cx);
        let transport = self.transport();
        let is_clean = transport.input().is_empty() && transport.backlog() == 0;
        let is_ready = !self.hyper_has_ended && self.sender.is_ready();
        Some(self.idle_timeout).filter(|timeout| is_clean && is_ready && !timeout.is_zero())
    }

    /// Returns the transport after a response with status 101. Its input holds the bytes that
    /// followed the response's head.
    pub fn into_transport(self: Box<Self>) -> Option<Transport> {
        let Self { link, hyper, .. } = *self;
        let read_ahead = hyper.into_parts().read_buf;
        let transport = Rc::into_inner(link)?.transport;
        let rest = std::mem::take(&mut *transport.input());
        [&read_ahead[..], &rest].iter().for_each(|bytes| transport.input().append(bytes));
        Some(transport)
    }

    fn take_frame(&mut self) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        match &mut self.stage {
            Stage::Body(body) if !body.is_end_stream() => {
                Pin::new(body).poll_frame(&mut unwakeable())
            }
            _ => Poll::Ready(None),
        }
    }
}

/// Returns a context for polling hyper's channels. They need no waker, because the task that polls
/// them also drives their other ends.
fn unwakeable() -> Context<'static> {
    Context::from_waker(Waker::noop())
}

fn idle_timeout_of(headers: &HeaderMap) -> Duration {
    if headers.get_all(CONNECTION).iter().any(|value| lists(value.as_bytes(), "close")) {
        return Duration::ZERO;
    }
    let hint = headers.get(KEEP_ALIVE).and_then(|value| {
        let rest = &value.as_bytes()[memmem::find(value.as_bytes(), b"timeout=")? + 8..];
        decimal(rest.split(|byte| !byte.is_ascii_digit()).next()?)
    });
    hint.map_or(IDLE_TIMEOUT, |seconds| {
        Duration::from_secs(seconds).saturating_sub(HINT_MARGIN).min(MAX_IDLE_TIMEOUT)
    })
}

impl Body for RequestBody {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        match self.get_mut() {
            Self::Whole(bytes) if bytes.is_empty() => Poll::Ready(None),
            Self::Whole(bytes) => Poll::Ready(Some(Ok(Frame::data(std::mem::take(bytes))))),
            Self::Streamed(body, _) => Pin::new(&mut **body).poll_frame(cx),
        }
    }

    fn is_end_stream(&self) -> bool {
        match self {
            Self::Whole(bytes) => bytes.is_empty(),
            Self::Streamed(body, _) => body.is_end_stream(),
        }
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Whole(bytes) => SizeHint::with_exact(bytes.len() as u64),
            Self::Streamed(_, length) => size_hint(*length),
        }
    }
}

/// The transport as hyper reads and writes it. The transport wakes the task, so no waker is kept
/// here.
struct Io(Rc<Link>);

impl Read for Io {
    fn poll_read(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        mut room: ReadBufCursor<'_>,
    ) -> Poll<io::Result<()>> {
        let Link { transport, tap, has_read_end, .. } = &*self.0;
        let input = &mut *transport.input();
        if input.is_empty() && !transport.input_has_ended() {
            transport.read_more();
            return Poll::Pending;
        }
        if input.is_empty() {
            has_read_end.set(true);
            // A reset must not pass for the close that ends a body of unknown length.
            return Poll::Ready(transport.error().map_or(Ok(()), |it| Err(io::Error::other(it))));
        }
        let bytes = &input[..input.len().min(room.remaining())];
        tap.borrow_mut().observe(bytes);
        room.put_slice(bytes);
        let length = bytes.len();
        input.consume(length);
        Poll::Ready(Ok(()))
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

    /// Writes JS's head in place of hyper's, which is always the whole of the first slice.
    fn poll_write_vectored(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let (transport, head) = (&self.0.transport, &mut *self.0.head.borrow_mut());
        if !transport.has_room() {
            return Poll::Pending;
        }
        let output = &mut *transport.output();
        let body = &parts[usize::from(!head.is_empty()).min(parts.len())..];
        output.append(head);
        head.clear();
        Poll::Ready(output.write_vectored(body).and(Ok(parts.iter().map(|it| it.len()).sum())))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
