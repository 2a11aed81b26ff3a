//! The rest of a request's body, moved along as fast as its reader takes it.

use std::cell::Cell;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::Timeout;
use handoff_wire::{AbortReason, Kind, Payload, flags};

use super::grpc::Messages;
use super::head::RequestHead;
use super::in_flight::{InFlight, Record};
use super::native::Reading;
use crate::config::Config;
use crate::connection::Connection;
use crate::exchange::{Demand, Exchange};

/// How far past its credit a client's input is read once that client has closed. Only the end of
/// the input shows whether it is whole, and the kernel holds no more than this.
pub(crate) const LAST_INPUT_BYTES: i64 = 8 * 1024 * 1024;

/// A request's body, as its protocol decodes it.
pub(crate) trait BodySource {
    /// As much as is at hand, in one piece. It may be empty when only the end has come.
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>>;
    fn is_complete(&self) -> bool;
    /// `None` if the client has not said.
    fn remaining(&self) -> Option<u64>;

    /// As the text of a `Trailers` message. It is empty if there are none, or none yet.
    fn trailers(&self) -> &[u8] {
        &[]
    }

    /// The client has shut its side, behind input that may not have been read.
    fn client_has_closed(&self) -> bool {
        false
    }

    /// Says whether something takes the body, and at most how much of what has been taken from this
    /// source still waits for that.
    fn note_reader(&mut self, _has_reader: bool, _waiting_bytes: usize) {}

    /// A number that changes as the connection's other uploads arrive. A body that waits behind
    /// those has not stalled.
    fn connection_progress(&self) -> u64 {
        0
    }
}

/// Takes chunks from a source, counting them against the limit and for the log.
pub(super) struct Intake {
    record: Option<Rc<Record>>,
    /// Bytes left before the limit.
    allowance: u64,
    /// The client sends nothing until it gets "100 Continue".
    expects_continue: bool,
    messages: Option<Box<Messages>>,
}

impl Intake {
    pub fn new(
        config: &Config,
        head: &RequestHead<'_>,
        in_flight: &InFlight,
        messages: Option<Box<Messages>>,
    ) -> Self {
        let (record, allowance) = (in_flight.record.clone(), config.max_body_bytes);
        let expects_continue = head.expects_continue;
        Self { record, allowance, expects_continue, messages }
    }

    /// What came along with the head.
    pub fn take_arrived(
        &mut self,
        cx: &mut Context<'_>,
        source: &mut impl BodySource,
    ) -> Result<Bytes, AbortReason> {
        if !source.is_complete()
            && !self.expects_continue
            && let Poll::Ready(chunk) = self.poll_chunk(cx, source)
        {
            return chunk;
        }
        Ok(Bytes::new())
    }

    fn poll_chunk(
        &mut self,
        cx: &mut Context<'_>,
        source: &mut impl BodySource,
    ) -> Poll<Result<Bytes, AbortReason>> {
        let chunk = ready!(source.poll_chunk(cx))?;
        let length = chunk.len() as u64;
        self.record.iter().for_each(|record| record.received.update(|bytes| bytes + length));
        let largest = self.messages.as_mut().map_or(0, |messages| messages.advance(&chunk));
        if !self.messages.as_ref().is_some_and(|messages| messages.is_declared) {
            self.allowance = self.allowance.checked_sub(length).ok_or(AbortReason::BodyTooLarge)?;
        } else if largest as u64 > self.allowance {
            return Poll::Ready(Err(AbortReason::BodyTooLarge));
        }
        Poll::Ready(Ok(chunk))
    }
}

pub(super) enum Sink {
    Js(Rc<Exchange>),
    Native(Reading),
}

/// What a request's reply must know of its upload. One task polls both, the upload first.
pub(super) struct Progress {
    /// `None` if the client has not said.
    pub remaining: Cell<Option<u64>>,
    pub continuation: Cell<Continuation>,
}

/// Where "100 Continue" stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Continuation {
    AwaitsReader,
    Due,
    SentOrUnwanted,
}

#[derive(PartialEq, Eq)]
enum Wait {
    /// With the connection's progress.
    Client(u64),
    Reader,
}

/// It may outlast the response. Dropping it before the end fails the body for its reader.
pub(crate) struct Upload {
    connection: Rc<Connection>,
    intake: Intake,
    sink: Sink,
    progress: Rc<Progress>,
    timeout: Timeout<Wait>,
    /// JS gives credit for each chunk that is read, since the request shares its connection.
    is_shared: bool,
    has_ended: bool,
}

impl Upload {
    pub(super) fn new(
        connection: &Rc<Connection>,
        intake: Intake,
        sink: Sink,
        remaining: Option<u64>,
    ) -> Box<Self> {
        let mut continuation = Continuation::AwaitsReader;
        if !intake.expects_continue {
            continuation = Continuation::SentOrUnwanted;
            if let Sink::Js(exchange) = &sink {
                exchange.grant(connection.config().policy.unasked_bytes.into());
            }
        }
        let progress = Progress { remaining: remaining.into(), continuation: continuation.into() };
        Box::new(Self {
            connection: connection.clone(),
            intake,
            sink,
            progress: progress.into(),
            timeout: Timeout::new(connection.engine()),
            is_shared: connection.open_streams() > 1,
            has_ended: false,
        })
    }

    /// Ready when the body has been passed on whole, or never will be. The reader has been told.
    pub fn poll(
        &mut self,
        cx: &mut Context<'_>,
        source: &mut impl BodySource,
    ) -> Poll<Result<(), AbortReason>> {
        let outcome = ready!(self.poll_forward(cx, source));
        self.end(outcome);
        Poll::Ready(outcome)
    }

    /// Gives up unless the body has a reader, for when no further request needs it out of the way.
    pub fn abandon_if_unread(&mut self, cx: &mut Context<'_>) -> bool {
        if !self.demand(cx).is_ok_and(has_reader) {
            self.end(Err(AbortReason::BodyUnread));
        }
        self.has_ended
    }

    /// Gives the body up, and tells its reader that the server has no memory to keep it in.
    #[cfg(feature = "http3")]
    pub fn shed(&mut self) {
        self.end(Err(AbortReason::Overloaded));
    }

    pub(super) fn progress(&self) -> Rc<Progress> {
        self.progress.clone()
    }

    fn poll_forward(
        &mut self,
        cx: &mut Context<'_>,
        source: &mut impl BodySource,
    ) -> Poll<Result<(), AbortReason>> {
        loop {
            let mut chunk = Bytes::new();
            if !source.is_complete() {
                ready!(self.poll_credit(cx, source))?;
                let Poll::Ready(next) = self.intake.poll_chunk(cx, source)? else {
                    return self.wait_for_client(cx, source.connection_progress());
                };
                chunk = next;
                self.timeout.restart();
            }
            let is_last = source.is_complete();
            self.progress.remaining.set(if is_last { Some(0) } else { source.remaining() });
            match &mut self.sink {
                Sink::Js(exchange) => send_to_js(exchange, chunk, is_last, source.trailers()),
                Sink::Native(reading) => reading.receive(&chunk, is_last),
            }
            if is_last {
                return Poll::Ready(Ok(()));
            }
        }
    }

    fn poll_credit(
        &mut self,
        cx: &mut Context<'_>,
        source: &mut impl BodySource,
    ) -> Poll<Result<(), AbortReason>> {
        let demand = self.demand(cx)?;
        let continuation = &self.progress.continuation;
        if demand.has_asked && continuation.get() == Continuation::AwaitsReader {
            continuation.set(Continuation::Due);
        }
        if demand.collects {
            self.intake.messages = None;
        }
        let is_draining = demand.is_finished && !has_reader(demand);
        let is_counted = !is_draining && (self.is_shared || !demand.has_asked);
        let waiting = if is_counted { (demand.window - demand.credit).max(0) } else { 0 };
        source.note_reader(demand.has_asked || is_draining, waiting as usize);
        let overdraft = if source.client_has_closed() { LAST_INPUT_BYTES } else { 0 };
        let mut credit = demand.credit + overdraft;
        if demand.is_finished && continuation.get() != Continuation::AwaitsReader {
            // Twice, because chunks cost more credit than their length.
            let drain = self.connection.config().policy.drain_bytes.saturating_mul(2);
            credit = credit.saturating_add_unsigned(drain);
        }
        if credit > 0 {
            Poll::Ready(Ok(()))
        } else if !demand.is_finished {
            self.timeout.restart();
            Poll::Pending
        } else if has_reader(demand) {
            self.wait(cx, Wait::Reader, AbortReason::BodyUnread)
        } else {
            Poll::Ready(Err(AbortReason::BodyUnread))
        }
    }

    fn demand(&self, cx: &mut Context<'_>) -> Result<Demand, AbortReason> {
        match &self.sink {
            Sink::Js(exchange) => exchange.demand(cx).or(Err(AbortReason::Disconnected)),
            Sink::Native(reading) if reading.has_answered() => Err(AbortReason::BodyUnread),
            Sink::Native(_) => Ok(Demand { credit: 1, has_asked: true, ..Demand::default() }),
        }
    }

    fn wait_for_client(
        &mut self,
        cx: &mut Context<'_>,
        progress: u64,
    ) -> Poll<Result<(), AbortReason>> {
        // A call may be quiet for as long as it is open, as a response's stream may.
        let is_quiet = self.intake.messages.as_ref().is_some_and(|it| it.is_between_messages());
        if is_quiet && !self.demand(cx)?.is_finished {
            self.timeout.restart();
            return Poll::Pending;
        }
        self.wait(cx, Wait::Client(progress), AbortReason::BodyTimedOut)
    }

    fn wait(
        &mut self,
        cx: &mut Context<'_>,
        wait: Wait,
        reason: AbortReason,
    ) -> Poll<Result<(), AbortReason>> {
        let is_over = self.timeout.expired(cx, wait, self.connection.timeouts().stall);
        if is_over { Poll::Ready(Err(reason)) } else { Poll::Pending }
    }

    fn end(&mut self, outcome: Result<(), AbortReason>) {
        if let (false, Err(reason)) = (std::mem::replace(&mut self.has_ended, true), outcome) {
            self.progress.remaining.set(None);
            match &mut self.sink {
                Sink::Js(exchange) => exchange.abort(reason),
                Sink::Native(reading) => reading.fail(reason),
            }
        }
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.end(Err(AbortReason::Disconnected));
    }
}

fn has_reader(demand: Demand) -> bool {
    demand.has_asked && !demand.has_discarded
}

fn send_to_js(exchange: &Exchange, chunk: Bytes, is_last: bool, trailers: &[u8]) {
    let has_trailers = is_last && !trailers.is_empty();
    let end = if is_last && !has_trailers { flags::END } else { 0 };
    exchange.send(exchange.header(Kind::Data, 0).with(end), &[], Payload::Owned(chunk));
    if has_trailers {
        let header = exchange.header(Kind::Trailers, 0).with(flags::END);
        exchange.send(header, trailers, Payload::Borrowed(&[]));
    }
}
