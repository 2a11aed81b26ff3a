//! Reads an HTTP/1 request's body, as hyper decodes it.
//!
//! hyper yields one frame each time that it is polled, and one for each chunk however small. Each
//! frame would cost JS a message, so this module keeps polling and joins the frames that are at
//! hand.
//!
//! hyper also copies all that it reads. A long body of known length needs no decoding, so it is
//! taken straight from the transport's buffer.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use bytes::Bytes;
use handoff_engine::Input;
use handoff_wire::AbortReason;
use http_body::{Body, Frame, SizeHint};
use hyper::body::Incoming;

use super::codec::Codec;
use super::feed::MIN_BYPASSED_BYTES;
use crate::body::{IncomingBody, size_hint};
use crate::transport::Transport;

/// Frames are joined until they have this many bytes. A larger frame is passed on with no copy.
const JOINED_BYTES: usize = 64 * 1024;
/// Other tasks get a turn after this many polls of hyper. A body of tiny chunks soon gets there.
const POLLS_PER_TURN: u32 = 1024;

/// The state of an HTTP/1 request's body between polls. Reading the body also needs the codec and
/// the transport, which `with` borrows.
pub(super) struct RequestBody {
    /// hyper's handle to the body. The codec takes it when a bypass begins.
    incoming: Option<Incoming>,
    /// The bytes that are still due, if the body bypasses hyper.
    bypassed: Option<u64>,
    has_ended: bool,
    polls: u32,
}

impl RequestBody {
    pub fn new(incoming: Incoming) -> Self {
        let bypassed = incoming.size_hint().exact().filter(|&it| it >= MIN_BYPASSED_BYTES);
        Self { has_ended: incoming.is_end_stream(), incoming: Some(incoming), bypassed, polls: 0 }
    }

    /// Pairs the body with the codec that decodes it, so that it can be polled.
    pub fn with<'a>(&'a mut self, codec: &'a mut Codec, transport: &'a Transport) -> Decoding<'a> {
        Decoding { body: self, codec, transport }
    }
}

/// A request's body, borrowed together with its codec and transport so that it is a `Body`.
pub(super) struct Decoding<'a> {
    body: &'a mut RequestBody,
    codec: &'a mut Codec,
    transport: &'a Transport,
}

impl Decoding<'_> {
    /// Returns the next data that hyper has decoded, or `None` if there is none at hand.
    fn next_data(&mut self, cx: &mut Context<'_>) -> Result<Option<Bytes>, AbortReason> {
        let (body, mut reads_before) = (&mut *self.body, None);
        while let Some(incoming) = body.incoming.as_mut().filter(|_| !body.has_ended) {
            match Pin::new(&mut *incoming).poll_frame(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(None) => body.has_ended = true,
                Poll::Ready(Some(Ok(frame))) => {
                    body.has_ended = incoming.is_end_stream() || frame.is_trailers();
                    return Ok(frame.into_data().ok());
                }
                Poll::Ready(Some(Err(_))) if !self.codec.feed().borrow().has_given_end() => {
                    return Err(AbortReason::BodyMalformed);
                }
                Poll::Pending if !self.codec.has_ended() => {
                    let reads = self.codec.feed().borrow().reads();
                    if reads_before.replace(reads) == Some(reads) {
                        break;
                    }
                    body.polls += 1;
                    if body.polls.is_multiple_of(POLLS_PER_TURN) {
                        cx.waker().wake_by_ref();
                        break;
                    }
                    self.codec.feed().borrow_mut().allow_more();
                    self.codec.decode_more(cx);
                }
                _ => return Err(AbortReason::Disconnected),
            }
        }
        Ok(None)
    }

    /// Takes as many of the `due` bytes as have arrived, straight from the transport.
    fn poll_bypassed(
        &mut self,
        cx: &mut Context<'_>,
        due: u64,
    ) -> Poll<Result<Bytes, AbortReason>> {
        if let Some(incoming) = self.body.incoming.take() {
            self.codec.bypass(incoming, cx);
        }
        let length = due.min(self.transport.input().len() as u64);
        if length == 0 && self.transport.input_has_ended() {
            return Poll::Ready(Err(AbortReason::Disconnected));
        } else if length == 0 {
            self.transport.read_more();
            return Poll::Pending;
        }
        (self.body.bypassed, self.body.has_ended) = (Some(due - length), length == due);
        Poll::Ready(Ok(self.transport.input().take(length as usize)))
    }

    fn must_yield(&self) -> bool {
        self.body.polls >= POLLS_PER_TURN
    }
}

impl Body for Decoding<'_> {
    type Data = Bytes;
    type Error = AbortReason;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, AbortReason>>> {
        if let Some(due @ 1..) = self.body.bypassed {
            return self.poll_bypassed(cx, due).map(|data| Some(data.map(Frame::data)));
        }
        if self.must_yield() {
            self.body.polls = 0;
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let Some(mut data) = self.next_data(cx)? else {
            return if self.body.has_ended { Poll::Ready(None) } else { Poll::Pending };
        };
        let mut joined = Input::default();
        while joined.len() + data.len() < JOINED_BYTES
            && let Some(next) = self.next_data(cx)?
        {
            joined.append(&std::mem::replace(&mut data, next));
        }
        if !joined.is_empty() {
            joined.append(&data);
            data = joined.take(joined.len());
        }
        Poll::Ready(Some(Ok(Frame::data(data))))
    }

    fn is_end_stream(&self) -> bool {
        self.body.has_ended
    }

    fn size_hint(&self) -> SizeHint {
        size_hint(self.body.bypassed.or_else(|| self.body.incoming.as_ref()?.size_hint().exact()))
    }
}

impl IncomingBody for Decoding<'_> {
    fn sender_has_closed(&self) -> bool {
        self.transport.remote_has_closed()
    }
}
