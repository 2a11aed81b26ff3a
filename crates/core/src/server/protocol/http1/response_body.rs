//! Passes a response's body through hyper, and hyper's output on to the transport.
//!
//! hyper writes borrowed slices of what it was given. Recognising those slices allows three things
//! that hyper has no interface for: a large chunk is queued with no copy, a file goes by
//! `sendfile`, and trailers are sent even if the head did not announce them and the client did not
//! ask for them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::IoSlice;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::LazyLock;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::{MIN_SHARED_BYTES, Output};
use http::HeaderMap;
use http_body::{Body, Frame, SizeHint};

use crate::body::{BodyError, size_hint};
use crate::server::files::MAX_SENT_DIRECTLY;
use crate::server::outgoing::{ResponseBody, WhenWritten};
use crate::transport::Transport;

/// A placeholder for bytes that `sendfile` has sent, so that hyper counts them. Its content is
/// never read.
static ALREADY_SENT: LazyLock<Vec<u8>> = LazyLock::new(|| vec![0; MAX_SENT_DIRECTLY]);
const LAST_CHUNK: &[u8] = b"0\r\n";

/// How the client will find the end of a body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Length(u64),
    Chunked,
    Close,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    /// hyper is polling the body.
    Lent(Box<ResponseBody>),
    /// hyper has sent all that it expected. A body that announced no bytes may not have ended yet.
    Returned(Box<ResponseBody>),
    /// The body has failed. hyper is not told, since it would drop the output that came before the
    /// failure.
    Failed(BodyError),
}

/// The state of the response that a codec is sending. It owns the response's body while hyper polls
/// a `LentBody`, and it moves what hyper writes to the transport.
#[derive(Default)]
pub(super) struct Sender {
    stage: Stage,
    /// The large chunks that hyper has been given and has not written.
    large_chunks: VecDeque<Bytes>,
    /// The bytes that hyper has been given and has not written. A head counts as one byte.
    unwritten: usize,
    trailers: Option<Box<HeaderMap>>,
    when_written: WhenWritten,
}

impl Sender {
    pub fn begin(&mut self, body: Option<Box<ResponseBody>>, when_written: WhenWritten) {
        self.stage = body.map_or(Stage::Idle, Stage::Lent);
        (self.unwritten, self.when_written) = (1, when_written);
    }

    pub fn is_lent(&self) -> bool {
        matches!(self.stage, Stage::Lent(_))
    }

    pub fn waits_for_js(&self) -> bool {
        matches!(&self.stage, Stage::Lent(body) | Stage::Returned(body) if body.is_from_js())
    }

    /// Polls for the response's end, and is ready when the transport has all of the response.
    pub fn poll_end(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), BodyError>> {
        match &mut self.stage {
            Stage::Lent(_) => return Poll::Pending,
            Stage::Returned(body) => {
                while !body.is_end_stream() {
                    ready!(Pin::new(&mut *body).poll_frame(cx)).transpose()?;
                }
            }
            Stage::Idle | Stage::Failed(_) => {}
        }
        Poll::Ready(match std::mem::take(&mut self.stage) {
            Stage::Failed(error) => Err(error),
            _ => Ok(()),
        })
    }

    /// Moves all that hyper has encoded to the transport. If the head is due, it is the first part.
    pub fn write(&mut self, transport: &Transport, parts: &[IoSlice<'_>]) {
        let Some((last, others)) = parts.split_last() else { return };
        let trailers = self.trailers.take();
        for part in if trailers.is_some() { others } else { parts } {
            self.write_part(&mut transport.output(), part);
            self.when_written.take().into_iter().for_each(|it| transport.when_written(it));
        }
        if let Some(trailers) = trailers {
            debug_assert!(last.starts_with(LAST_CHUNK));
            write_last_chunk(&mut transport.output(), &trailers);
        }
        self.unwritten = 0;
    }

    fn write_part(&mut self, output: &mut Output, part: &[u8]) {
        if self.large_chunks.front().is_none_or(|chunk| !std::ptr::eq(&**chunk, part)) {
            return output.append(part);
        }
        let is_due = |chunk: &Bytes| chunk.as_ptr() != ALREADY_SENT.as_ptr();
        self.large_chunks.pop_front().filter(is_due).into_iter().for_each(|it| output.push(it));
    }

    fn poll_data(
        &mut self,
        cx: &mut Context<'_>,
        transport: &Transport,
        framing: Framing,
    ) -> Poll<Result<Option<Bytes>, BodyError>> {
        let Stage::Lent(body) = &mut self.stage else { return Poll::Pending };
        if !transport.has_room_after(self.unwritten) {
            return Poll::Pending;
        }
        let is_unframed_file = matches!(framing, Framing::Length(_)) && body.is_file();
        if let Some(socket) = transport.plain_socket().filter(|_| is_unframed_file) {
            // What hyper holds must reach the socket ahead of the file.
            let sent = if self.unwritten > 0 { Some(0) } else { body.send_directly(socket)? };
            if let Some(bytes @ 1..) = sent {
                let placeholder = Bytes::from_static(&ALREADY_SENT[..bytes]);
                self.large_chunks.push_back(placeholder.clone());
                self.unwritten = 1;
                return Poll::Ready(Ok(Some(placeholder)));
            } else if sent.is_some() {
                if !transport.is_blocked() {
                    cx.waker().wake_by_ref();
                }
                return Poll::Pending;
            }
        }
        match ready!(Pin::new(body).poll_frame(cx)).transpose()?.map(Frame::into_data) {
            Some(Ok(data)) => {
                self.unwritten += data.len();
                if data.len() >= MIN_SHARED_BYTES {
                    self.large_chunks.push_back(data.clone());
                }
                return Poll::Ready(Ok(Some(data)));
            }
            Some(Err(trailers)) if framing == Framing::Chunked => {
                self.trailers = trailers.into_trailers().ok().map(Box::new);
            }
            _ => {}
        }
        Poll::Ready(Ok(None))
    }
}

fn write_last_chunk(output: &mut Output, trailers: &HeaderMap) {
    output.append(LAST_CHUNK);
    for (name, value) in trailers {
        [name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"]
            .iter()
            .for_each(|it| output.append(it));
    }
    output.append(b"\r\n");
}

/// The transport and the sender, which hyper's I/O and each `LentBody` share.
pub(super) struct Outlet {
    pub transport: Rc<Transport>,
    pub sender: RefCell<Sender>,
}

/// The handle through which hyper polls a response's body. Dropping it gives the body back to the
/// `Sender`.
pub(super) struct LentBody {
    pub outlet: Rc<Outlet>,
    pub framing: Framing,
}

impl Body for LentBody {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let sender = &mut *self.outlet.sender.borrow_mut();
        match ready!(sender.poll_data(cx, &self.outlet.transport, self.framing)) {
            Ok(data) => Poll::Ready(data.map(Frame::data).map(Ok)),
            Err(error) => {
                sender.stage = Stage::Failed(error);
                Poll::Pending
            }
        }
    }

    fn is_end_stream(&self) -> bool {
        match &self.outlet.sender.borrow().stage {
            Stage::Lent(body) => body.is_end_stream(),
            _ => true,
        }
    }

    fn size_hint(&self) -> SizeHint {
        size_hint(if let Framing::Length(length) = self.framing { Some(length) } else { None })
    }
}

impl Drop for LentBody {
    fn drop(&mut self) {
        let stage = &mut self.outlet.sender.borrow_mut().stage;
        *stage = match std::mem::take(stage) {
            Stage::Lent(body) => Stage::Returned(body),
            other => other,
        };
    }
}
