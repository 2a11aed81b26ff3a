//! A request's body, forwarded to JS as fast as JS has credit for it.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use handoff_wire::{AbortReason, Kind, flags, window};
use http::request::Parts;
use tokio::time::timeout;

use super::{RequestBody, expects_continue, join_chunks};
use crate::connection::{Busy, InFlight};
use crate::exchange::{Demand, Exchange};
use crate::log::RequestRecord;

/// After the response, this much more of a body is taken in to keep the connection usable.
const DRAIN_BYTES: u64 = 1024 * 1024;
/// After the response, a handler that leaves the body alone this long has abandoned it.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);
const JOINED_BYTES: usize = 256 * 1024;

pub(super) struct Upload<B> {
    body: B,
    record: Option<Rc<RequestRecord>>,
    busy: Busy,
    complete: bool,
    /// Bytes left before the size limit.
    allowance: u64,
    /// The client waits for "100 Continue", which is sent when the body is first polled.
    expects_continue: bool,
}

impl<B: RequestBody> Upload<B> {
    pub fn new(body: B, head: &Parts, in_flight: &InFlight) -> Self {
        let connection = in_flight.connection();
        Self {
            expects_continue: expects_continue(&head.headers),
            record: in_flight.record.clone(),
            allowance: connection.server.config.max_body_bytes,
            busy: Busy::new(connection),
            complete: false,
            body,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What came along with the head.
    pub fn take_arrived(&mut self, cx: &mut Context<'_>) -> Result<Bytes, AbortReason> {
        if !self.expects_continue
            && let Poll::Ready(chunk) = self.poll_chunk(cx)
        {
            return chunk;
        }
        Ok(Bytes::new())
    }

    /// Forwards what is left from a task of its own, as it may outlast the response.
    pub fn forward_rest(self, exchange: &Rc<Exchange>) -> Option<RestOfUpload> {
        if self.complete {
            return None;
        }
        if !self.expects_continue {
            exchange.grant(window::UPLOAD_UNASKED.into());
        }
        let rest = RestOfUpload {
            exchange: exchange.clone(),
            remaining: Rc::new(Cell::new(self.body.remaining())),
            expects_continue: self.expects_continue,
        };
        let (exchange, remaining) = (exchange.clone(), rest.remaining.clone());
        self.busy.0.server.clone().spawn(async move {
            if let Err(reason) = self.forward(&exchange, &remaining).await {
                exchange.abort(reason);
            }
        });
        Some(rest)
    }

    async fn forward(
        mut self,
        exchange: &Exchange,
        remaining: &Cell<Option<u64>>,
    ) -> Result<(), AbortReason> {
        while !self.complete {
            self.wait_for_credit(exchange).await?;
            let chunk =
                self.next_chunk(|cx| exchange.poll_demand(cx, |_| false).is_ready()).await?;
            let mut first = Some(chunk);
            let join =
                poll_fn(|cx| Poll::Ready(self.join_arrived(cx, first.take().unwrap_or_default())));
            let chunk = join.await?;
            remaining.set(if self.complete { Some(0) } else { self.body.remaining() });
            let end = if self.complete { flags::END } else { 0 };
            exchange.send(exchange.header(Kind::Data, 0).with(end), &[], chunk);
        }
        Ok(())
    }

    /// Waits up to the idle timeout, unless the exchange `has_ended` first.
    pub async fn next_chunk(
        &mut self,
        has_ended: impl Fn(&mut Context<'_>) -> bool,
    ) -> Result<Bytes, AbortReason> {
        let idle_timeout = self.busy.0.server.config.stall_limit();
        let next = poll_fn(|cx| match has_ended(cx) {
            true => Poll::Ready(Err(AbortReason::Disconnected)),
            false => self.poll_chunk(cx),
        });
        timeout(idle_timeout, next).await.unwrap_or(Err(AbortReason::BodyTimedOut))
    }

    /// Adds to `first` what else has arrived. HTTP/2 and 3 bring a body in small frames, and each
    /// would cost JS a buffer and a turn of its stream.
    fn join_arrived(&mut self, cx: &mut Context<'_>, first: Bytes) -> Result<Bytes, AbortReason> {
        join_chunks(first, JOINED_BYTES, || {
            let next = if self.complete { Poll::Pending } else { self.poll_chunk(cx)? };
            Ok(if let Poll::Ready(chunk) = next { Some(chunk) } else { None })
        })
    }

    async fn wait_for_credit(&self, exchange: &Exchange) -> Result<(), AbortReason> {
        let wait_until = async |enough: fn(Demand) -> bool| {
            poll_fn(|cx| exchange.poll_demand(cx, enough)).await.or(Err(AbortReason::Disconnected))
        };
        // Twice, because chunks cost more credit than their length.
        let can_drain = |demand: Demand| demand.credit + 2 * DRAIN_BYTES as i64 > 0;
        let demand = wait_until(|demand| demand.credit > 0 || demand.response_finished).await?;
        if can_drain(demand) && (demand.asked || !self.expects_continue) {
            return Ok(());
        }
        if !demand.asked {
            return Err(AbortReason::BodyUnread);
        }
        let resumed = timeout(ABANDONED_AFTER, wait_until(can_drain)).await;
        resumed.unwrap_or(Err(AbortReason::BodyUnread)).map(drop)
    }

    /// The chunk is empty for trailers, and for an end that comes by itself.
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
        let chunk = ready!(self.body.poll_chunk(cx))?;
        self.complete = chunk.is_none() || self.body.is_complete();
        let chunk = chunk.unwrap_or_default();
        if let Some(record) = &self.record {
            record.received.update(|bytes| bytes + chunk.len() as u64);
        }
        self.allowance =
            self.allowance.checked_sub(chunk.len() as u64).ok_or(AbortReason::BodyTooLarge)?;
        Poll::Ready(Ok(chunk))
    }
}

/// A view of an upload that was still under way when the handler got its head.
pub(super) struct RestOfUpload {
    exchange: Rc<Exchange>,
    /// `None` if the client has not said.
    remaining: Rc<Cell<Option<u64>>>,
    expects_continue: bool,
}

impl RestOfUpload {
    /// Whether a response that starts now should warn that no request can follow it.
    pub fn forces_close(&self, response_is_whole: bool) -> bool {
        let never_invited = self.expects_continue && !self.exchange.demand().asked;
        let may_not_drain = self.remaining.get().is_none_or(|bytes| bytes > DRAIN_BYTES);
        never_invited || (response_is_whole && may_not_drain)
    }
}
