//! The body of an upstream's response, together with the connection or stream that carries it.
//!
//! Whichever task polls the body drives that connection. So a server's task can take the body over
//! from the call's task, and pass it from socket to socket.

use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use handoff_buffers::Buffer;
use handoff_engine::{Handle, Timeout};
use handoff_wire::window::CHUNK_COST;
use handoff_wire::{Kind, Payload, flags};
use http::HeaderMap;
use http_body::{Body, Frame};

use super::error::CallError;
use super::http1::Http1;
use super::http2::Stream;
use super::pool::Origin;
use super::request::Answer;
use crate::body::BodyError;
use crate::peer::Exchange;
use crate::transport::Transport;

/// A body of up to 64 KiB is read even if it has no reader, which frees its connection. The margin
/// covers the cost of its chunks, and the read that finds its end.
pub(super) const READ_AHEAD_BYTES: usize = (64 + 4) * 1024;
/// A whole body up to this size goes to JS with its head. A larger body waits in the core, because
/// JS may join it to a served response.
const MAX_BYTES_WITH_HEAD: usize = 12 * 1024;
/// The most bytes that are gathered for a reader that wants the whole body. The body then often
/// crosses to JS as one piece, and needs no copy.
pub(super) const MAX_GATHERED_BYTES: usize = 1024 * 1024;
/// The limit on the wait for each chunk, as in undici.
const BODY_TIMEOUT: Duration = Duration::from_secs(300);

/// The HTTP/1 connection or HTTP/2 stream that carries one call, and that the call owns. Dropping
/// the source closes that connection, or resets that stream if it has not ended.
pub(super) enum BodySource {
    Http1(Box<Http1>),
    Http2(Box<Stream>),
}

impl BodySource {
    pub fn poll_head(&mut self, cx: &mut Context<'_>) -> Poll<Result<Answer, CallError>> {
        match self {
            Self::Http1(connection) => connection.poll_head(cx),
            Self::Http2(stream) => stream.poll_head(cx),
        }
    }

    /// Returns a number that grows as the upstream takes the request.
    pub fn upload_progress(&self) -> u64 {
        match self {
            // The engine writes without waking this task, so progress is measured by the bytes that
            // the task has queued.
            Self::Http1(connection) => connection.transport().sent().cast_unsigned(),
            Self::Http2(stream) => stream.uploaded_bytes,
        }
    }

    fn poll_frame(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Option<Frame<Bytes>>, CallError>> {
        match self {
            Self::Http1(connection) => connection.poll_frame(cx),
            Self::Http2(stream) => stream.poll_frame(cx),
        }
    }

    fn drive(&mut self, cx: &mut Context<'_>) {
        match self {
            Self::Http1(connection) => connection.drive(cx),
            Self::Http2(stream) => stream.drive(cx),
        }
    }
}

/// The state of the part of the body that has not been read yet.
enum Rest {
    Arriving(BodySource),
    /// The connection has switched protocols, so its input is not a body.
    Tunnel(Box<Transport>),
    Nothing,
    Failed(CallError),
}

/// The parcel that a `Join` message leaves with a served exchange: the body of a call, or `None` if
/// the call has just failed.
pub(crate) struct Joined(pub Option<Box<UpstreamBody>>);

/// The body of an upstream's response, with the chunks that have been read ahead. The call's task
/// owns it, unless JS joins it to a served response. When the body ends, a reusable HTTP/1
/// connection goes back to the pool.
///
/// Dropping the body cancels the call if it is still arriving, and tells JS how the call ended
/// unless JS already knows.
pub(crate) struct UpstreamBody {
    call: Rc<Exchange>,
    origin: Rc<Origin>,
    engine: Handle,
    chunks: VecDeque<Bytes>,
    /// The size of `chunks` for the limit on reading ahead: their bytes, plus `CHUNK_COST` each.
    cost: usize,
    trailers: Option<Box<HeaderMap>>,
    rest: Rest,
    length: Option<u64>,
    received_bytes: u64,
    timeout: Option<Timeout<u64>>,
    has_told_js: bool,
}

impl UpstreamBody {
    pub(super) fn new(
        engine: &Handle,
        call: Rc<Exchange>,
        origin: Rc<Origin>,
        source: BodySource,
        answer: &Answer,
    ) -> Self {
        let rest = match source {
            BodySource::Http1(connection) if answer.status == 101 => {
                let transport = connection.into_transport().map(Box::new);
                transport.map_or(Rest::Failed(CallError::Closed), Rest::Tunnel)
            }
            source => Rest::Arriving(source),
        };
        Self {
            call,
            origin,
            engine: engine.clone(),
            chunks: VecDeque::new(),
            cost: 0,
            trailers: None,
            rest,
            length: answer.length,
            received_bytes: 0,
            timeout: None,
            has_told_js: false,
        }
    }

    /// Returns the length that the upstream has announced.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// Returns the connection, if the response has switched protocols.
    pub fn into_tunnel(mut self: Box<Self>) -> Option<Box<Transport>> {
        match std::mem::replace(&mut self.rest, Rest::Nothing) {
            Rest::Tunnel(transport) => Some(transport),
            _ => None,
        }
    }

    /// Takes the whole body, if it is small, all of it has come and it has no trailers.
    pub(super) fn take_whole(&mut self) -> Option<Bytes> {
        let is_whole = matches!(self.rest, Rest::Nothing) && self.trailers.is_none();
        (is_whole && self.received_bytes <= MAX_BYTES_WITH_HEAD as u64).then(|| self.take_chunks())
    }

    /// Reads what has arrived, until the body holds `limit` bytes. The task is woken when there may
    /// be more.
    pub(super) fn fill(&mut self, cx: &mut Context<'_>, limit: usize) {
        while let Rest::Arriving(source) = &mut self.rest {
            let is_complete = self.length == Some(self.received_bytes);
            if self.cost >= limit && !is_complete {
                self.timeout.iter_mut().for_each(Timeout::restart);
                return source.drive(cx);
            }
            match source.poll_frame(cx) {
                Poll::Ready(Ok(Some(frame))) => self.keep(frame),
                Poll::Ready(Ok(None)) => self.finish(cx),
                Poll::Ready(Err(error)) => self.rest = Rest::Failed(error),
                Poll::Pending => {
                    let timeout = self.timeout.get_or_insert_with(|| Timeout::new(&self.engine));
                    if !timeout.expired(cx, self.received_bytes, Some(BODY_TIMEOUT)) {
                        return;
                    }
                    self.rest = Rest::Failed(CallError::BodyTimeout);
                }
            }
        }
    }

    /// Returns whether the body has arrived in full or failed, and so holds no connection.
    pub(super) fn has_arrived(&self) -> bool {
        matches!(self.rest, Rest::Nothing | Rest::Failed(_))
    }

    pub(super) fn has_chunks(&self) -> bool {
        !self.chunks.is_empty()
    }

    pub(super) fn holds(&self, bytes: usize) -> bool {
        self.cost >= bytes
    }

    /// Sends JS the chunks that have been read, in one message. The caller must drop the body once
    /// JS has had all of it.
    pub(super) fn send_to_js(&mut self) {
        self.has_told_js = matches!(self.rest, Rest::Nothing);
        let end = if self.has_told_js { flags::END } else { 0 };
        let data = Payload::Owned(self.take_chunks());
        self.call.send(self.call.header(Kind::Data, 0).with(end), &[], data);
    }

    /// Notes that JS already knows of the call's end, so that dropping the body sends no message.
    pub(super) fn note_told(&mut self) {
        self.has_told_js = true;
    }

    /// Detaches the body from the call's task. Call this before another task polls the body.
    pub(super) fn dismiss_task(&mut self) {
        self.timeout = None;
        self.call.note_joined();
        self.call.wake_task();
    }

    fn keep(&mut self, frame: Frame<Bytes>) {
        match frame.into_data() {
            Ok(data) if data.is_empty() => {}
            Ok(data) => {
                self.received_bytes += data.len() as u64;
                self.cost += data.len() + CHUNK_COST as usize;
                self.chunks.push_back(data);
            }
            Err(frame) => self.trailers = frame.into_trailers().ok().map(Box::new),
        }
    }

    fn finish(&mut self, cx: &mut Context<'_>) {
        match std::mem::replace(&mut self.rest, Rest::Nothing) {
            Rest::Arriving(BodySource::Http1(mut connection)) => {
                if let Some(idle_timeout) = connection.finish(cx) {
                    self.origin.give_back(connection, idle_timeout);
                }
            }
            Rest::Arriving(BodySource::Http2(stream)) => {
                stream.finish_upload(&self.engine, &self.call)
            }
            _ => {}
        }
    }

    fn take_chunks(&mut self) -> Bytes {
        // Only an unshared buffer can be lent to JS, so the chunks are copied into a new buffer. A
        // single small chunk is exempt, because the pipe copies it in any case.
        if std::mem::take(&mut self.cost) <= MAX_BYTES_WITH_HEAD && self.chunks.len() <= 1 {
            return self.chunks.pop_front().unwrap_or_default();
        }
        let mut all = Buffer::with_capacity(self.chunks.iter().map(Bytes::len).sum());
        self.chunks.drain(..).for_each(|chunk| all.extend_from_slice(&chunk));
        all.into_unique()
    }
}

impl Body for UpstreamBody {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        let this = self.get_mut();
        if this.call.demand(cx).is_err() {
            this.rest = Rest::Failed(CallError::Aborted);
        } else if !this.has_chunks() {
            this.fill(cx, READ_AHEAD_BYTES);
        }
        if let Some(chunk) = this.chunks.pop_front() {
            this.cost -= chunk.len() + CHUNK_COST as usize;
            return Poll::Ready(Some(Ok(Frame::data(chunk))));
        }
        Poll::Ready(match this.rest {
            Rest::Arriving(_) => return Poll::Pending,
            Rest::Nothing => this.trailers.take().map(|trailers| Ok(Frame::trailers(*trailers))),
            Rest::Tunnel(_) | Rest::Failed(_) => Some(Err(BodyError::Aborted)),
        })
    }

    fn is_end_stream(&self) -> bool {
        matches!(self.rest, Rest::Nothing) && !self.has_chunks() && self.trailers.is_none()
    }
}

impl Drop for UpstreamBody {
    fn drop(&mut self) {
        match std::mem::replace(&mut self.rest, Rest::Nothing) {
            _ if self.has_told_js => {}
            Rest::Nothing => {
                let end = self.call.header(Kind::Data, 0).with(flags::END);
                self.call.send(end, &[], Payload::Borrowed(&[]));
            }
            Rest::Failed(error) => error.tell_js(&self.call),
            Rest::Arriving(_) | Rest::Tunnel(_) => CallError::Abandoned.tell_js(&self.call),
        }
    }
}
