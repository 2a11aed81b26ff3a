//! Moves the rest of a request's body along, as fast as its reader takes it.

use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use handoff_engine::{Handle, Timeout};
use handoff_wire::AbortReason;

use super::intake::Intake;
use super::native::NativeReader;
use super::progress::{Continuation, DRAIN_BYTES, Progress, UploadStatus};
use crate::body::{BodyToJs, IncomingBody, MAX_INPUT_AFTER_CLOSE};
use crate::peer::Demand;

/// The bytes of a request's body that are sent to JS before it has a reader.
pub(crate) const UNASKED_BYTES: u32 = 64 * 1024;

/// The reader of a request's body: a JS handler, or a native route's handler.
pub(crate) enum Sink {
    Js(BodyToJs),
    Native(NativeReader),
}

/// Whom an upload is waiting for.
#[derive(PartialEq, Eq)]
enum Wait {
    /// The upload waits for the client. The number is the connection's progress, and a change in it
    /// restarts the timeout.
    Client(u64),
    Reader,
}

/// A request's body that is still arriving. The task of its connection or stream owns and polls it,
/// and it may outlast the response.
///
/// Dropping it before the end fails the body for its reader.
pub(crate) struct Upload {
    intake: Intake,
    sink: Sink,
    progress: Rc<Progress>,
    timeout: Timeout<Wait>,
    /// Whether the request shares its connection. JS then gives credit for each chunk that it
    /// reads.
    is_shared: bool,
    has_ended: bool,
}

impl Upload {
    pub fn new(
        engine: &Handle,
        intake: Intake,
        sink: Sink,
        remaining: Option<u64>,
        is_shared: bool,
    ) -> Box<Self> {
        let continuation = match intake.expects_continue {
            true => Continuation::AwaitsReader,
            false => Continuation::SentOrUnwanted,
        };
        let progress = Progress { remaining: remaining.into(), continuation: continuation.into() };
        let (progress, timeout) = (progress.into(), Timeout::new(engine));
        Box::new(Self { intake, sink, progress, timeout, is_shared, has_ended: false })
    }

    /// Forwards the body, and is ready when all of it has been passed on or it has failed. By then
    /// the reader has been told of any failure.
    pub fn poll(
        &mut self,
        cx: &mut Context<'_>,
        body: &mut impl IncomingBody,
        stall_limit: Option<Duration>,
    ) -> Poll<Result<(), AbortReason>> {
        let outcome = match self.forward(cx, body) {
            Ok(None) => Ok(()),
            Ok(Some(wait)) => Err(ready!(self.poll_timeout(cx, wait, stall_limit))),
            Err(reason) => Err(reason),
        };
        self.end(outcome);
        Poll::Ready(outcome)
    }

    /// Returns whether something is reading the body.
    pub fn has_reader(&self, cx: &mut Context<'_>) -> bool {
        self.demand(cx).is_ok_and(|demand| demand.has_reader())
    }

    /// Abandons the body, and tells its reader why.
    pub fn abandon(&mut self, reason: AbortReason) {
        self.end(Err(reason));
    }

    pub fn status(&self) -> UploadStatus {
        UploadStatus::Uploading(self.progress.clone())
    }

    /// Passes on as much of the body as it can. Returns why it has paused, or `None` once the body
    /// has ended.
    fn forward(
        &mut self,
        cx: &mut Context<'_>,
        body: &mut impl IncomingBody,
    ) -> Result<Option<Pause>, AbortReason> {
        loop {
            let mut chunk = Bytes::new();
            if !body.is_end_stream() {
                let demand = self.demand(cx)?;
                if let Some(pause) = self.lack_of_credit(demand, body)? {
                    return Ok(Some(pause));
                }
                let Poll::Ready(next) = self.intake.poll_chunk(cx, body)? else {
                    return Ok(Some(self.lack_of_input(demand, body)));
                };
                chunk = next;
                self.timeout.restart();
            }
            let is_last = body.is_end_stream();
            self.progress.remaining.set(if is_last { Some(0) } else { body.size_hint().exact() });
            match &mut self.sink {
                Sink::Js(sink) => sink.send(chunk, is_last),
                Sink::Native(reader) => {
                    reader.receive(&chunk, is_last);
                    chunk.try_into_mut().into_iter().for_each(handoff_buffers::recycle);
                }
            }
            if is_last {
                return Ok(None);
            }
        }
    }

    /// Returns the pause that a lack of credit calls for, or `None` if another chunk may be sent.
    fn lack_of_credit(
        &mut self,
        demand: Demand,
        body: &mut impl IncomingBody,
    ) -> Result<Option<Pause>, AbortReason> {
        let continuation = &self.progress.continuation;
        if demand.has_asked && continuation.get() == Continuation::AwaitsReader {
            continuation.set(Continuation::Due);
        }
        if demand.collects {
            self.intake.messages = None;
        }
        let is_draining = demand.is_finished && !demand.has_reader();
        let is_counted = !is_draining && (self.is_shared || !demand.has_asked);
        let waiting = if is_counted { (demand.window - demand.credit).max(0) } else { 0 };
        body.note_reader(demand.has_asked || is_draining, waiting as usize);
        let overdraft = if body.sender_has_closed() { MAX_INPUT_AFTER_CLOSE } else { 0 };
        let mut credit = demand.credit + overdraft;
        if demand.is_finished && continuation.get() != Continuation::AwaitsReader {
            // The allowance is doubled, because chunks cost more credit than their length.
            credit = credit.saturating_add_unsigned(2 * DRAIN_BYTES);
        }
        if credit > 0 {
            Ok(None)
        } else if !demand.is_finished {
            Ok(Some(Pause::Unlimited))
        } else if demand.has_reader() {
            Ok(Some(Pause::Limited(Wait::Reader)))
        } else {
            Err(AbortReason::BodyUnread)
        }
    }

    fn lack_of_input(&self, demand: Demand, body: &impl IncomingBody) -> Pause {
        // A gRPC call may be quiet between messages for as long as it is open, as a streamed
        // response may.
        let is_quiet = self.intake.messages.as_ref().is_some_and(|it| it.is_between_messages());
        match is_quiet && !demand.is_finished {
            true => Pause::Unlimited,
            false => Pause::Limited(Wait::Client(body.connection_progress())),
        }
    }

    fn demand(&self, cx: &mut Context<'_>) -> Result<Demand, AbortReason> {
        match &self.sink {
            Sink::Js(sink) => sink.demand(cx),
            Sink::Native(reader) if reader.has_responded() => Err(AbortReason::BodyUnread),
            Sink::Native(_) => Ok(Demand { credit: 1, has_asked: true, ..Demand::default() }),
        }
    }

    fn poll_timeout(
        &mut self,
        cx: &mut Context<'_>,
        pause: Pause,
        limit: Option<Duration>,
    ) -> Poll<AbortReason> {
        let Pause::Limited(wait) = pause else {
            self.timeout.restart();
            return Poll::Pending;
        };
        let reason = match wait {
            Wait::Client(_) => AbortReason::BodyTimedOut,
            Wait::Reader => AbortReason::BodyUnread,
        };
        if self.timeout.expired(cx, wait, limit) { Poll::Ready(reason) } else { Poll::Pending }
    }

    fn end(&mut self, outcome: Result<(), AbortReason>) {
        if let (false, Err(reason)) = (std::mem::replace(&mut self.has_ended, true), outcome) {
            self.progress.remaining.set(None);
            match &mut self.sink {
                Sink::Js(sink) => sink.fail(reason),
                Sink::Native(reader) => reader.fail(reason),
            }
        }
    }
}

/// Whether the stall timeout applies while an upload cannot go on.
enum Pause {
    Unlimited,
    Limited(Wait),
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.end(Err(AbortReason::Disconnected));
    }
}
