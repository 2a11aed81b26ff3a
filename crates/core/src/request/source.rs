//! A response's own bytes, as they come from JS or from the core, held to their declared length.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::Bytes;
use handoff_engine::{Handle, Socket, Timeout};

use super::delivery::Delivery;
use super::response::{BodyProducer, Response};
use super::websocket_handshake::Handshake;
use crate::exchange::{Chunk, Exchange, Receiver, ResponseHead};

/// A larger chunk from JS is taken in pieces, so that its credit returns as the client reads it.
const LARGEST_PIECE: usize = 256 * 1024;
/// Only a client that has proved this fast gains from a wider window, and so is given its memory.
const FAST_BYTES: u64 = 16 * 1024 * 1024;
const FAST_WITHIN: Duration = Duration::from_millis(50);
/// A body that has not filled its window for this long gives back what that has grown by.
const UNUSED_WINDOW_TIMEOUT: Duration = Duration::from_secs(1);

/// To be called once the kernel has what came with it.
pub(crate) type WhenWritten = Option<Box<dyn FnOnce()>>;

/// The body has failed, and the client must be able to tell that from its end.
pub(crate) struct Broken;

impl<E: std::error::Error> From<E> for Broken {
    fn from(_: E) -> Self {
        Self
    }
}

/// Who makes the response.
pub(super) enum Responder {
    Js(Receiver, Option<Box<Handshake>>),
    Working(Pin<Box<dyn Future<Output = Response>>>),
    Ready(Box<Response>),
    Producing(Box<dyn BodyProducer>),
    Done,
}

impl Responder {
    pub fn ready(response: Response) -> Self {
        Self::Ready(Box::new(response))
    }

    pub fn working(work: impl Future<Output = Response> + 'static) -> Self {
        Self::Working(Box::pin(work))
    }
}

pub(super) struct Source {
    pub responder: Responder,
    pub first: Chunk,
    pub taken: u64,
    pub length: Option<u64>,
    /// Present if the request is traced.
    pub delivery: Option<Box<Delivery>>,
    /// When `taken` last passed a multiple of `FAST_BYTES`. `None` once the window is wide.
    lap_start: Option<Instant>,
    unused_window: Option<Box<Timeout<u32>>>,
}

impl Source {
    pub fn new(responder: Responder, engine: &Handle) -> Self {
        let (first, lap_start) = (Chunk::default(), Some(engine.now()));
        let (length, delivery, unused_window) = (None, None, None);
        Self { responder, first, taken: 0, length, delivery, lap_start, unused_window }
    }

    /// `None` at the end. No chunk is empty.
    #[inline]
    pub fn poll_chunk(
        &mut self,
        cx: &mut Context<'_>,
        engine: &Handle,
    ) -> Poll<Result<Option<Bytes>, Broken>> {
        let mut chunk = std::mem::take(&mut self.first);
        while chunk.bytes.is_empty() {
            let next = match &mut self.responder {
                Responder::Js(receiver, _) => {
                    let next = receiver.0.poll_chunk(cx, LARGEST_PIECE);
                    if next.is_pending() {
                        self.delivery.iter().for_each(|delivery| delivery.times.note_starved());
                        shrink_unused_window(cx, &receiver.0, &mut self.unused_window, engine);
                    }
                    ready!(next).or(Err(Broken))?
                }
                Responder::Producing(producer) => ready!(producer.poll_chunk(cx))?.map(Chunk::from),
                _ => None,
            };
            let Some(next) = next else {
                let is_short = self.length.is_some_and(|length| self.taken < length);
                return Poll::Ready(if is_short { Err(Broken) } else { Ok(None) });
            };
            chunk = next;
        }
        self.count(chunk.bytes.len(), engine)?;
        Poll::Ready(Ok(Some(chunk.bytes)))
    }

    /// As [`BodyProducer::send_directly`], and gives the bytes.
    pub fn send_directly(
        &mut self,
        socket: &Socket,
        engine: &Handle,
    ) -> Result<Option<usize>, Broken> {
        let Responder::Producing(producer) = &mut self.responder else { return Ok(None) };
        let sent = producer.send_directly(socket)?;
        self.count(sent.unwrap_or(0), engine).map(|()| sent)
    }

    pub fn take_trailers(&self) -> Option<ResponseHead> {
        let Responder::Js(receiver, _) = &self.responder else { return None };
        receiver.0.take_trailers()
    }

    /// The body has been taken whole, and no trailers follow it.
    pub fn is_drained(&self) -> bool {
        let has_no_more = match &self.responder {
            Responder::Js(receiver, _) => receiver.0.is_drained(),
            Responder::Producing(producer) => producer.is_drained(),
            Responder::Done => true,
            Responder::Working(_) | Responder::Ready(_) => false,
        };
        let has_first = !self.first.bytes.is_empty();
        has_no_more && !has_first && self.length.is_none_or(|length| length == self.taken)
    }

    fn count(&mut self, bytes: usize, engine: &Handle) -> Result<(), Broken> {
        let lap = self.taken / FAST_BYTES;
        self.taken += bytes as u64;
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(bytes));
        if self.length.is_some_and(|length| self.taken > length) {
            return Err(Broken);
        }
        if self.taken / FAST_BYTES > lap
            && let (Responder::Js(receiver, _), Some(start)) = (&self.responder, self.lap_start)
        {
            let now = engine.now();
            self.lap_start = Some(now).filter(|_| now - start >= FAST_WITHIN);
            if self.lap_start.is_none() {
                receiver.0.allow_wide_window();
            }
        }
        Ok(())
    }
}

/// An event stream that began with a burst would otherwise keep its part of the budget for ever.
fn shrink_unused_window(
    cx: &mut Context<'_>,
    exchange: &Exchange,
    timeout: &mut Option<Box<Timeout<u32>>>,
    engine: &Handle,
) {
    let Some(fills) = exchange.window_fills() else { return };
    let timeout = timeout.get_or_insert_with(|| Timeout::new(engine).into());
    if timeout.expired(cx, fills, Some(UNUSED_WINDOW_TIMEOUT)) {
        exchange.shrink_window();
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        self.delivery.iter().for_each(|delivery| delivery.times.note_sending(0));
    }
}
