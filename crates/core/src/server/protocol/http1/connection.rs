//! Serves one HTTP/1 connection: reads its requests, and writes their responses in the same order.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use handoff_engine::Timeout;
use handoff_wire::AbortReason;
use http::header::CONNECTION;
use http::{HeaderValue, StatusCode, Version};
use http_body::Body;

use super::codec::{Codec, ParsedRequest};
use super::raw_head::{Found, HeadFinder};
use super::request_body::RequestBody;
use crate::head::{RequestHead, ResponseHead};
use crate::server::connection::{ConnectionError, STOP_GRACE};
use crate::server::dispatch::{Dispatched, Service};
use crate::server::outgoing::{OutgoingResponse, PendingResponse, Step, Upgrade};
use crate::server::upload::Upload;
use crate::transport::Transport;

/// How long finished responses wait to share a write with those pipelined behind them.
const PIPELINE_HOLD: Duration = Duration::from_millis(4);
/// How long an idle connection keeps its codec. hyper's buffers take 16 KiB or more, and never
/// shrink.
const IDLE_CODEC_TIMEOUT: Duration = Duration::from_millis(100);

/// What the caller of `serve` must do with the connection once HTTP/1 is done with it.
pub(crate) enum Ending {
    /// The client has nothing under way, so the connection can close without lingering.
    Idle,
    Close,
    Failed(ConnectionError),
    WebSocket(Upgrade),
}

/// What the connection is waiting for. Each number counts progress, and a change in it restarts the
/// timeout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Work,
    Head(u64),
    NextRequest(u64),
    LastRequest(u64),
    PipelinedResponse(u64),
    ResponseAfterHalfClose(u64),
}

/// How far the response to the last request has come.
enum Writing {
    Done,
    Head(PendingResponse),
    Body,
}

/// Whether a step of the connection has ended its part of an exchange, so that others may go on.
#[derive(PartialEq, Eq)]
enum Progress {
    Waiting,
    Finished,
}

struct Http1<'a> {
    service: &'a Service,
    transport: &'a Rc<Transport>,
    heads: HeadFinder,
    codec: Option<Box<Codec>>,
    /// The body of the last request, while more of it is due.
    upload: Option<(Box<Upload>, RequestBody)>,
    writing: Writing,
    /// The version of the last request.
    version: Version,
    /// How the connection will end after the open request. Once this is set, no further request is
    /// read.
    ending: Option<Ending>,
    /// The output's total size when the output was last sent.
    sent_until: u64,
    /// The output's total size when the last request began.
    last_began_at: u64,
    timeout: Timeout<Wait>,
    idle_codec: Timeout<u64>,
}

pub(crate) async fn serve(
    service: &Service,
    transport: &Rc<Transport>,
) -> Result<Ending, ConnectionError> {
    let mut http1 = Http1 {
        service,
        transport,
        heads: HeadFinder::default(),
        codec: None,
        upload: None,
        writing: Writing::Done,
        version: Version::HTTP_11,
        ending: None,
        sent_until: 0,
        last_began_at: 0,
        timeout: Timeout::new(service.connection.engine()),
        idle_codec: Timeout::new(service.connection.engine()),
    };
    poll_fn(|cx| http1.poll(cx)).await
}

impl Http1<'_> {
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<Ending, ConnectionError>> {
        self.transport.receive();
        loop {
            self.begin_request(cx);
            let upload = self.move_upload(cx);
            match self.send_response(cx) {
                Err(error) => return Poll::Ready(Ok(Ending::Failed(error))),
                Ok(Progress::Waiting) if upload == Progress::Waiting => break,
                Ok(_) => {}
            }
        }
        if let Some(ending) = self.take_ending() {
            return Poll::Ready(Ok(ending));
        }
        // The socket is read even while a request is open, so that TLS's close_notify is seen.
        let max_head_bytes = self.service.connection.config().max_head_bytes;
        if self.upload.is_none() && self.transport.input().len() <= max_head_bytes {
            self.transport.read_more();
        }
        self.send_and_keep_time(cx)
    }

    fn is_between_requests(&self) -> bool {
        self.upload.is_none() && matches!(self.writing, Writing::Done)
    }

    fn begin_request(&mut self, cx: &mut Context<'_>) {
        let transport = self.transport;
        let is_held = self.ending.is_some() || !self.is_between_requests();
        if is_held || transport.input().is_empty() || !transport.has_room() {
            return;
        }
        let max_bytes = self.service.connection.config().max_head_bytes;
        let (raw, is_whole) = match self.heads.find(&mut transport.input(), max_bytes) {
            Found::Nothing => return,
            Found::Start(raw) => (raw, false),
            Found::Whole(raw) => (raw, true),
        };
        let limits = raw.limits(max_bytes);
        self.codec.take_if(|codec| !codec.can_take(limits));
        let codec = self.codec.get_or_insert_with(|| Codec::new(transport, limits));
        match codec.parse(raw) {
            Ok(Some(request)) => self.dispatch(cx, *request),
            // The next codec is given this head from its start, once all of it has come.
            Ok(None) if !is_whole => self.codec = None,
            Ok(None) => self.ending = Some(Ending::Failed(ConnectionError::LeftInHead)),
            Err(error) => self.ending = Some(Ending::Failed(error.into())),
        }
    }

    fn dispatch(&mut self, cx: &mut Context<'_>, request: ParsedRequest) {
        let ParsedRequest { head, body, keeps_alive, has_framing } = request;
        let Some(codec) = &mut self.codec else { return };
        self.version = head.version;
        self.last_began_at = self.transport.output().total();
        if has_framing && let Err((status, error)) = check_framing(&head) {
            let refusal = ResponseHead { closes: true, ..ResponseHead::new(status) };
            codec.respond(refusal.into(), None, None, head.version);
            (self.writing, self.ending) = (Writing::Body, Some(Ending::Failed(error)));
            return;
        }
        let mut body = RequestBody::new(body);
        let decoding = &mut body.with(codec, self.transport);
        let Dispatched { response, upload } = self.service.call(cx, head, decoding);
        if !keeps_alive || (upload.is_none() && !decoding.is_end_stream()) {
            self.ending = Some(Ending::Close);
        }
        if upload.is_none() {
            codec.feed().borrow_mut().stop();
        }
        (self.upload, self.writing) = (upload.zip(Some(body)), Writing::Head(response));
    }

    fn move_upload(&mut self, cx: &mut Context<'_>) -> Progress {
        let (Some((upload, body)), Some(codec)) = (&mut self.upload, &mut self.codec) else {
            return Progress::Waiting;
        };
        let is_finished_and_closing =
            self.ending.is_some() && matches!(self.writing, Writing::Done);
        let stall_limit = self.service.connection.timeouts().stall;
        match upload.poll(cx, &mut body.with(codec, self.transport), stall_limit) {
            Poll::Ready(Ok(())) => {}
            Poll::Ready(Err(_)) => self.ending = Some(Ending::Close),
            Poll::Pending if is_finished_and_closing && !upload.has_reader(cx) => {
                upload.abandon(AbortReason::BodyUnread);
            }
            Poll::Pending => return Progress::Waiting,
        }
        codec.feed().borrow_mut().stop();
        self.upload = None;
        Progress::Finished
    }

    fn send_response(&mut self, cx: &mut Context<'_>) -> Result<Progress, ConnectionError> {
        while let Writing::Head(pending) = &mut self.writing {
            match pending.poll(cx) {
                Poll::Pending => return Ok(Progress::Waiting),
                // hyper sends "100 Continue" by itself, when the request's body is first polled.
                Poll::Ready(Step::Continue) => {}
                Poll::Ready(Step::Response(response)) => self.begin_response(response),
                Poll::Ready(Step::WebSocket(head, upgrade)) => self.switch_protocols(head, upgrade),
            }
        }
        let (Writing::Body, Some(codec)) = (&self.writing, &mut self.codec) else {
            return Ok(Progress::Waiting);
        };
        if codec.poll_sent(cx)?.is_pending() {
            return Ok(Progress::Waiting);
        }
        self.writing = Writing::Done;
        Ok(Progress::Finished)
    }

    fn begin_response(&mut self, response: OutgoingResponse) {
        let OutgoingResponse { mut head, body, when_written } = response;
        if self.version == Version::HTTP_10 && head.length.is_none() && !body.is_end_stream() {
            head.closes = true;
            self.transport.end_will_delimit_message();
        }
        head.closes |= self.ending.is_some() || self.service.connection.is_winding_down();
        if head.closes {
            self.ending.get_or_insert(Ending::Close);
        }
        if let Some(codec) = &mut self.codec {
            codec.respond(head, Some(body), when_written, self.version);
        }
        self.writing = Writing::Body;
    }

    fn switch_protocols(&mut self, mut head: Box<ResponseHead>, upgrade: Upgrade) {
        head.headers.insert(CONNECTION, HeaderValue::from_static("Upgrade"));
        head.closes = false;
        if let Some(codec) = &mut self.codec {
            codec.respond(head, None, None, self.version);
        }
        (self.writing, self.ending) = (Writing::Body, Some(Ending::WebSocket(upgrade)));
    }

    fn take_ending(&mut self) -> Option<Ending> {
        let transport = self.transport;
        if !self.is_between_requests() {
            None
        } else if self.ending.is_some() || !transport.input_has_ended() || !transport.has_room() {
            self.ending.take()
        } else if transport.input().is_empty() {
            Some(Ending::Idle)
        } else {
            Some(Ending::Failed(ConnectionError::LeftInHead))
        }
    }

    fn send_and_keep_time(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Ending, ConnectionError>> {
        let (transport, connection) = (self.transport, &self.service.connection);
        let total = transport.output().total();
        let more_follows = total > self.sent_until
            && total == self.last_began_at
            && matches!(self.writing, Writing::Head(_))
            && !connection.is_winding_down()
            && !transport.is_blocked()
            && transport.has_room();
        let hold = Wait::PipelinedResponse(self.sent_until);
        if more_follows && !self.timeout.expired(cx, hold, Some(PIPELINE_HOLD)) {
            return Poll::Pending;
        }
        self.sent_until = total;
        transport.send(cx, connection.timeouts().stall)?;

        if self.codec.is_some()
            && self.is_between_requests()
            && self.idle_codec.expired(cx, connection.requests_begun(), Some(IDLE_CODEC_TIMEOUT))
        {
            self.codec = None;
        }
        let (wait, limit) = self.wait(total);
        if !self.timeout.expired(cx, wait, limit) {
            return Poll::Pending;
        }
        Poll::Ready(Ok(match wait {
            Wait::Head(_) => Ending::Failed(ConnectionError::HeadTimedOut),
            Wait::ResponseAfterHalfClose(_) => Ending::Failed(ConnectionError::LeftBeforeResponse),
            _ => Ending::Idle,
        }))
    }

    fn wait(&self, total: u64) -> (Wait, Option<Duration>) {
        let (connection, transport) = (&self.service.connection, self.transport);
        let begun = connection.requests_begun();
        let after_half_close = |waits_for_js: bool| {
            let may_have_left = waits_for_js && transport.remote_has_closed();
            let progress = Wait::ResponseAfterHalfClose(total + transport.received());
            (progress, connection.timeouts().half_close.filter(|_| may_have_left))
        };
        match &self.writing {
            _ if transport.is_blocked() => (Wait::Work, None),
            Writing::Head(pending) => after_half_close(pending.waits_for_js()),
            Writing::Body => after_half_close(self.codec.iter().any(|it| it.waits_for_js())),
            _ if self.upload.is_some() => (Wait::Work, None),
            _ if !transport.input().is_empty() => (Wait::Head(begun), connection.timeouts().head),
            _ if connection.is_winding_down() => (Wait::LastRequest(begun), Some(STOP_GRACE)),
            _ if begun == 0 => (Wait::Head(0), connection.become_idle()),
            _ => (Wait::NextRequest(begun), connection.become_idle()),
        }
    }
}

/// Refuses two kinds of head that hyper accepts. With two lengths, a proxy could frame the body in
/// another way. With a second transfer coding, a handler would take the still compressed body for
/// the content.
fn check_framing(head: &RequestHead) -> Result<(), (StatusCode, ConnectionError)> {
    let mut fields = head.values("transfer-encoding").chain(head.values("content-length"));
    match (fields.next(), fields.next()) {
        (_, Some(_)) => Err((StatusCode::BAD_REQUEST, ConnectionError::TwoLengths)),
        (Some(only), _) if only.contains(&b',') => {
            Err((StatusCode::NOT_IMPLEMENTED, ConnectionError::UnknownTransferCoding))
        }
        _ => Ok(()),
    }
}
