//! One HTTP/2 connection to an upstream, on h2, and the streams that calls open on it.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io::Write;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use bytes::Bytes;
use h2::client::{Builder, Connection, ResponseFuture, SendRequest};
use h2::{Reason, RecvStream, SendStream};
use handoff_engine::{Handle, Timeout, own_waker};
use handoff_wire::Kind;
use http::header::{CONNECTION, CONTENT_LENGTH, HOST, TRANSFER_ENCODING};
use http::uri::Scheme;
use http::{HeaderName, HeaderValue, Uri, Version};
use http_body::{Body, Frame};
use tokio::sync::Notify;

use super::error::CallError;
use super::http1::IDLE_TIMEOUT;
use super::request::{Answer, Facts, Request, RequestBody};
use crate::body::BodyFromJs;
use crate::head::MAX_FIELDS;
use crate::peer::Exchange;
use crate::syntax::decimal;
use crate::transport::{FrameIo, Transport};

/// The receive window of a stream, which bounds the memory that one unread response can hold.
const STREAM_WINDOW: u32 = 1024 * 1024;
/// The connection's window is as large as HTTP/2 allows, so that unread responses never hold up
/// other responses.
const CONNECTION_WINDOW: u32 = i32::MAX as u32;
const MAX_FRAME_BYTES: u32 = 64 * 1024;
/// h2 charges for each small DATA frame that it holds, and ends the connection when the charges
/// exceed this budget.
const SMALL_FRAME_BUDGET: usize = 32 * 1024 * 1024;

/// An HTTP/2 connection to an upstream, shared by the pool, its streams, and a task of its own that
/// drives h2. That task ends when the connection fails, closes, or has been idle for
/// `IDLE_TIMEOUT`. The socket closes when the last reference is dropped.
pub(super) struct Http2 {
    transport: Rc<Transport>,
    facts: Facts,
    /// The handle that opens streams, or `None` once the connection takes no more calls.
    sender: RefCell<Option<SendRequest<Bytes>>>,
    task: RefCell<Waker>,
    open_streams: Cell<usize>,
    total_streams: Cell<u64>,
    /// The notifier for calls that wait for the server's settings, which say how many streams the
    /// server allows. It is `None` once the settings have come.
    awaited_settings: RefCell<Option<Arc<Notify>>>,
    has_answered: Cell<bool>,
}

impl Http2 {
    pub async fn start(
        engine: &Handle,
        transport: Transport,
        facts: Facts,
    ) -> Result<Rc<Self>, CallError> {
        let transport = Rc::new(transport);
        let handshake = Builder::new()
            .enable_push(false)
            // Further streams wait for the server's settings, because a server with a low limit
            // would refuse them.
            .initial_max_send_streams(1)
            .initial_window_size(STREAM_WINDOW)
            .initial_connection_window_size(CONNECTION_WINDOW)
            .max_frame_size(MAX_FRAME_BYTES)
            .max_header_list_size(4 * facts.max_head_bytes.min(1 << 28) as u32)
            .data_frame_budget(SMALL_FRAME_BUDGET)
            .max_local_error_reset_streams(None)
            .handshake(FrameIo::new(transport.clone(), ()));
        let (sender, connection) = handshake.await.map_err(|_| CallError::of_end(&transport))?;
        let this = Rc::new(Self {
            transport,
            facts,
            sender: Some(sender).into(),
            task: Waker::noop().clone().into(),
            open_streams: Cell::new(0),
            total_streams: Cell::new(0),
            awaited_settings: Some(Arc::default()).into(),
            has_answered: Cell::new(false),
        });
        engine.spawn(this.clone().run(connection, Timeout::new(engine)));
        Ok(this)
    }

    pub fn is_open(&self) -> bool {
        self.sender.borrow().is_some()
    }

    pub fn has_room(&self) -> bool {
        let limit = self.sender.borrow().as_ref().map(SendRequest::current_max_send_streams);
        limit.is_some_and(|limit| self.open_streams.get() < limit)
    }

    /// Returns a notifier that fires when the server's settings have come or the connection has
    /// ended, or `None` if either has already happened.
    pub fn awaited_settings(&self) -> Option<Arc<Notify>> {
        self.awaited_settings.borrow().clone()
    }

    /// Returns whether an idle connection has input that its task has yet to see. That input may be
    /// the connection's end.
    pub fn has_news(&self) -> bool {
        self.open_streams.get() == 0 && self.has_answered.get() && self.transport.has_news()
    }

    /// Opens a stream for the request. Returns `None`, having sent nothing, if the connection turns
    /// out to be closing.
    pub fn send(
        self: &Rc<Self>,
        request: &Request,
        begin_body: impl FnOnce() -> RequestBody,
    ) -> Result<Option<Box<Stream>>, CallError> {
        let uncarriable = || CallError::Undelivered("HTTP/2 cannot carry the head".into());
        let head = head_of(request).ok_or_else(uncarriable)?;
        let is_bodiless = request.whole_body.as_ref().is_some_and(Bytes::is_empty);
        // The handle is cloned, because each handle can have only one stream that waits to open.
        let Some(mut sender) = self.sender.borrow().clone() else { return Ok(None) };
        let (response, mut output) = match sender.send_request(head, is_bodiless) {
            Ok(both) => both,
            Err(error) if error.is_go_away() || error.is_io() || self.has_answered.get() => {
                self.retire();
                return Ok(None);
            }
            Err(_) => return Err(uncarriable()),
        };
        let upload = match begin_body() {
            RequestBody::Whole(_) if is_bodiless => None,
            RequestBody::Whole(bytes) => output.send_data(bytes, true).ok().and(None),
            RequestBody::Streamed(body, _) => Some(body),
        };
        self.open_streams.update(|count| count + 1);
        self.total_streams.update(|count| count + 1);
        let (connection, input) = (self.clone(), Input::Head(response));
        Ok(Some(Box::new(Stream { connection, input, output, upload, uploaded_bytes: 0 })))
    }

    /// Stops taking calls. With no handle left, h2 sends GOAWAY once the open streams have ended.
    fn retire(&self) {
        self.sender.take();
        self.task.borrow().wake_by_ref();
    }

    async fn run(self: Rc<Self>, mut h2: Connection<FrameIo<()>, Bytes>, mut idle: Timeout<u64>) {
        let waker = own_waker().await;
        self.transport.set_waker(&waker);
        self.task.replace(waker);
        poll_fn(|cx| {
            self.transport.receive();
            // A server's first frame is its settings.
            let has_settings = !self.transport.input().is_empty();
            let is_idle = self.open_streams.get() == 0;
            let is_over = Pin::new(&mut h2).poll(cx).is_ready()
                || (is_idle && !self.is_open())
                || idle.expired(cx, self.total_streams.get(), is_idle.then_some(IDLE_TIMEOUT));
            if has_settings || is_over {
                self.awaited_settings.take().inspect(|waiters| waiters.notify_waiters());
            }
            // A failed write shows again in the input, behind any response that came before it.
            self.transport.send(cx, None).ok();
            if is_over { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        self.sender.take();
    }

    fn error_of(&self, error: &h2::Error) -> CallError {
        match error.reason() {
            Some(reason) if error.is_reset() => CallError::StreamReset(reason),
            Some(reason) => CallError::GoAway(reason),
            None => CallError::of_end(&self.transport),
        }
    }
}

fn head_of(request: &Request) -> Option<http::Request<()>> {
    let mut head = http::Request::new(());
    let scheme = if request.is_secure { Scheme::HTTPS } else { Scheme::HTTP };
    let mut uri = Uri::builder().scheme(scheme).path_and_query(request.head.target_in_text());
    for (name, value) in request.head.fields() {
        match HeaderName::from_bytes(name).ok().filter(|_| head.headers().len() < MAX_FIELDS)? {
            HOST => uri = uri.authority(value),
            CONNECTION | TRANSFER_ENCODING => {}
            http::header::TE if value != b"trailers" => return None,
            name if name == "proxy-connection" => return None,
            name => _ = head.headers_mut().append(name, HeaderValue::from_bytes(value).ok()?),
        }
    }
    (*head.method_mut(), *head.version_mut()) = (request.head.method.clone(), Version::HTTP_2);
    *head.uri_mut() = uri.build().ok()?;
    Some(head)
}

enum Input {
    Head(ResponseFuture),
    Body(RecvStream),
    Done,
}

/// One call's stream on an HTTP/2 connection. It counts against the connection's limit on streams
/// until it is dropped, and dropping it before its end resets it.
pub(super) struct Stream {
    connection: Rc<Http2>,
    input: Input,
    output: SendStream<Bytes>,
    upload: Option<Box<BodyFromJs>>,
    pub uploaded_bytes: u64,
}

impl Stream {
    pub fn poll_head(&mut self, cx: &mut Context<'_>) -> Poll<Result<Answer, CallError>> {
        self.drive(cx);
        let (connection, Input::Head(response)) = (&self.connection, &mut self.input) else {
            return Poll::Pending;
        };
        let response = ready!(Pin::new(response).poll(cx)).map_err(|error| {
            // h2 gives a stream the server's GOAWAY only if that frame leaves the stream out.
            let is_refusal = error.is_go_away() || error.reason() == Some(Reason::REFUSED_STREAM);
            let is_displaced = error.is_go_away() && self.output.stream_id().as_u32() > 1;
            match connection.error_of(&error) {
                cause if is_displaced && error.is_remote() => CallError::Displaced(cause.into()),
                cause if is_refusal && error.is_remote() => CallError::Refused(cause.into()),
                cause => cause,
            }
        })?;
        connection.has_answered.set(true);
        let (head, body) = response.into_parts();
        let (status, mut size) = (head.status.as_u16(), 0);
        let mut text = Vec::with_capacity(512);
        write!(text, "{}HTTP/2.0 {status}\r\n", connection.facts.address_line).ok();
        for (name, value) in &head.headers {
            size += name.as_str().len() + value.len();
            let line = [name.as_str().as_bytes(), b":", value.as_bytes(), b"\r\n"];
            line.iter().for_each(|part| text.extend_from_slice(part));
        }
        text.extend_from_slice(b"\r\n");
        if size >= 4 * connection.facts.max_head_bytes {
            return Poll::Ready(Err(CallError::HeadTooLarge));
        }
        let length = head.headers.get(CONTENT_LENGTH).and_then(|it| decimal(it.as_bytes()));
        self.input = Input::Body(body);
        Poll::Ready(Ok(Answer { status, text, length }))
    }

    /// Polls for the next frame of the response's body, and yields `None` at the body's end.
    pub fn poll_frame(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Option<Frame<Bytes>>, CallError>> {
        self.drive(cx);
        let Input::Body(body) = &mut self.input else { return Poll::Ready(Ok(None)) };
        let error_of = |error| self.connection.error_of(&error);
        if let Some(data) = ready!(body.poll_data(cx)).transpose().map_err(error_of)? {
            body.flow_control().release_capacity(data.len()).ok();
            return Poll::Ready(Ok(Some(Frame::data(data))));
        }
        let trailers = ready!(body.poll_trailers(cx)).map_err(error_of)?;
        self.input = Input::Done;
        Poll::Ready(Ok(trailers.map(Frame::trailers)))
    }

    /// Sends more of the request's body. An error is ignored here, because reading the response
    /// reports why the stream failed.
    pub fn drive(&mut self, cx: &mut Context<'_>) {
        if self.upload.is_some() && self.poll_upload(cx).is_ready() {
            self.upload = None;
        }
    }

    /// Moves an unfinished upload to a task of its own. Call this at the response's end.
    ///
    /// HTTP/2 lets a server answer first and read afterwards, so the upload goes on until it ends
    /// or the server resets the stream. JS then gets `Discard`.
    pub fn finish_upload(mut self: Box<Self>, engine: &Handle, call: &Rc<Exchange>) {
        if self.upload.is_none() {
            return;
        }
        let call = call.clone();
        engine.spawn(poll_fn(move |cx| {
            ready!(call.poll_as_second_task(|| {
                let is_cut = call.demand(cx).is_err() || self.output.poll_reset(cx).is_ready();
                if is_cut { Poll::Ready(()) } else { self.poll_upload(cx).map(drop) }
            }));
            call.signal(Kind::Discard, 0);
            Poll::Ready(())
        }));
    }

    fn poll_upload(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), h2::Error>> {
        while let Some(body) = &mut self.upload {
            // h2 buffers whatever it is given, so the next chunk waits until the stream has
            // capacity.
            self.output.reserve_capacity(1);
            while self.output.capacity() == 0 {
                if ready!(self.output.poll_capacity(cx)).transpose()?.is_none() {
                    return Poll::Ready(Ok(()));
                }
            }
            let Ok(frame) = ready!(Pin::new(&mut **body).poll_frame(cx)).transpose() else { break };
            let is_last = frame.is_none() || body.is_end_stream();
            let data = frame.and_then(|frame| frame.into_data().ok()).unwrap_or_default();
            self.uploaded_bytes += data.len() as u64;
            self.output.send_data(data, is_last)?;
            if is_last {
                break;
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.connection.open_streams.update(|count| count - 1);
        if self.connection.open_streams.get() == 0 {
            self.connection.task.borrow().wake_by_ref();
        }
    }
}
